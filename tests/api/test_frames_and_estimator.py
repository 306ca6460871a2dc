import pickle

import numpy as np
import pandas as pd
import polars as pl
import pytest
from sklearn.base import clone
from sklearn.exceptions import NotFittedError
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GridSearchCV
from sklearn.pipeline import make_pipeline

import lingo
from lingo.estimator import LingoEstimator

BODIES = ["cat food", "dog leash", None, "cat toy", "dog bowl"]
EXPECTED = ["Cat", "Dog", None, "Cat", "Dog"]


@pytest.mark.parametrize("dtype", [object, "string"])
def test_pandas_joins_back_on_its_index(dtype):
    frame = pd.DataFrame({"body": BODIES}, index=list("edcba"), dtype=dtype)
    for result in lingo.cluster(frame, text="body"), lingo.cluster(frame["body"]):
        joined = frame.join(result.to_frame())
        assert list(joined["cluster"].fillna("")) == [label or "" for label in EXPECTED]


def test_polars_joins_back_by_position():
    frame = pl.DataFrame({"body": BODIES})
    for result in lingo.cluster(frame, text="body"), lingo.cluster(frame["body"]):
        assert frame.hstack(result.to_frame())["cluster"].to_list() == EXPECTED


def test_subclusters_in_a_frame(planted):
    result = lingo.cluster(planted(100, 2)[0], language="en")
    pairs = {(c.label, sub.label) for c in result.clusters for sub in c.subclusters}
    rows = result.to_frame("polars").drop_nulls().select("cluster", "subcluster").rows()
    assert rows
    assert set(rows) <= pairs


def test_estimator(planted):
    texts, _ = planted(90, 3)
    estimator = LingoEstimator(language="en")
    with pytest.raises(NotFittedError):
        estimator.predict(texts)
    labels = estimator.fit_predict(texts)
    assert list(estimator.predict([*texts, "violin"])) == [*labels, -1]
    assert list(estimator.transform(texts).argmax(axis=1)) == list(labels)
    assert list(estimator.get_feature_names_out()) == [c.label for c in estimator.clusters_]
    assert list(pickle.loads(pickle.dumps(estimator)).predict(texts)) == list(labels)
    assert clone(estimator).get_params() == estimator.get_params()


def test_pipeline_and_grid_search(planted):
    texts, truth = planted(120, 4)
    pipeline = make_pipeline(LingoEstimator(language="en"), LogisticRegression())
    assert pipeline.fit(texts, truth).score(*planted(40, 4, seed=1)) == 1
    search = GridSearchCV(LingoEstimator(language="en"), {"max_count": np.array([2, 8])}, cv=2)
    assert search.fit(texts, truth).best_params_ == {"max_count": 8}
    assert search.fit(texts).best_params_ == {"max_count": 8}


def test_columns_of_one_name_are_all_kept():
    rows = [["", "cat food", 1, 1], ["cat toy", "red", 2, 2]]
    result = lingo.cluster(pd.DataFrame(rows, columns=["text", "text", "id", "id"]))
    assert [(d.text, d.id) for d in result.documents] == [
        ("cat food", "1"),
        ("cat toy\n\nred", "2"),
    ]
    assert list(result.documents[1].fields.values()) == rows[1]
    named = lingo.cluster(pd.DataFrame(rows, columns=["Note", "Note", "a", "b"]), text="note")
    assert named.clusters == result.clusters


@pytest.mark.parametrize("texts", [["violin", "tulip"], []])
def test_an_estimator_that_finds_no_cluster(texts):
    estimator = LingoEstimator().fit(texts)
    assert list(estimator.labels_) == [-1] * len(texts)
    assert list(estimator.predict(["violin"])) == [-1]
    assert estimator.transform(["violin"]).shape == (1, 0)
    assert estimator.score(["violin"]) == 0


def test_an_estimator_takes_a_generator():
    assert LingoEstimator().fit_transform(body for body in BODIES).shape == (5, 2)


def test_an_estimator_keeps_the_numbers_of_clusters_beside_one_of_copies():
    estimator = LingoEstimator(language="en").fit(["violin lesson"] * 20 + BODIES)
    names = estimator.get_feature_names_out()
    assert list(names) == [cluster.label for cluster in estimator.clusters_]
    assert list(names[estimator.predict(["cat", "dog"])]) == ["Cat", "Dog"]
    assert list(names[estimator.transform(["cat", "dog"]).argmax(axis=1)]) == ["Cat", "Dog"]
