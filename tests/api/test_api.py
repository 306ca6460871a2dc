import pickle
import subprocess
import sys

import numpy as np
import pytest
from threadpoolctl import threadpool_info, threadpool_limits

import lingo
from lingo.io import intake

PETS = ["cat food", "cat toy", "dog leash", "dog bowl"]


def labels(result):
    return {cluster.label for cluster in result.clusters}


@pytest.mark.parametrize(
    "shape",
    [
        iter,
        tuple,
        np.array,
        lambda texts: [{"title": t} for t in texts],
        lambda texts: map(lingo.Document, texts),
    ],
)
def test_any_iterable_of_documents(shape):
    assert labels(lingo.cluster(shape(PETS))) == {"Cat", "Dog"}


@pytest.mark.parametrize("wrong", ["one text", {"text": "one"}, 7, None, [b"bytes"], [object()]])
def test_what_is_not_documents_is_refused(wrong):
    with pytest.raises(lingo.LingoError):
        lingo.cluster(wrong)


def test_other_keys_are_carried_and_clustered_only_when_named():
    records = [{"text": "note", "meta": {"body": text}, "id": n} for n, text in enumerate(PETS)]
    assert "Cat" not in labels(lingo.cluster(records))
    result = lingo.cluster(records, text="meta.body")
    assert labels(result) == {"Cat", "Dog"}
    assert (result.documents[1].id, result.documents[1].fields) == ("1", records[1])


def test_a_field_that_no_document_has_is_named():
    records = [{"title": "note", "body": text} for text in PETS]
    with pytest.raises(lingo.LingoError, match="Did you mean 'body'"):
        lingo.cluster(records, text="bdy")
    with pytest.raises(lingo.LingoError, match="no field seems to hold text"):
        lingo.cluster([{"amount": 1}, {"amount": 2}])


def test_spans_point_into_the_original_text():
    documents = [
        {"title": "Big <b>cats</b> &amp; caf&eacute;s", "text": "A big cat."},
        "big cat diet",
    ]
    result = lingo.cluster([*documents, "dog"])
    spans = result.spans(result.clusters[0], 0)
    assert [documents[0][field][start:end] for field, start, end in spans] == [
        "Big",
        "cats",
        "big",
        "cat",
    ]


def test_progress_rises_to_the_end_and_can_stop_the_run(jaguars):
    seen = []
    lingo.cluster(jaguars, progress=lambda stage, done: seen.append(done))
    assert seen == sorted(seen)
    assert (seen[0], seen[-1], len(set(seen)) > 5) == (0, 1, True)

    def interrupt(stage, done):
        if stage == "grouping":
            raise KeyboardInterrupt

    with threadpool_limits(2):
        before = threadpool_info()
        with pytest.raises(KeyboardInterrupt):
            lingo.cluster(jaguars, progress=interrupt)
        assert threadpool_info() == before


def test_limits(monkeypatch):
    with pytest.raises(lingo.LingoError, match="5,000,000 documents"):
        lingo.cluster(range(5_000_001))
    monkeypatch.setattr(intake, "MAX_DOCUMENTS", 10)
    with pytest.raises(lingo.LingoError, match="10 documents"):
        lingo.cluster(iter(lambda: "endless", None))
    monkeypatch.setattr(intake, "MAX_CHARACTERS", 10)
    with pytest.raises(lingo.LingoError, match="10 characters"):
        lingo.cluster(PETS)


def test_clusterers_and_results_pickle(jaguars):
    clusterer = lingo.Clusterer(settings={"clusters.max_count": 2})
    result = pickle.loads(pickle.dumps(clusterer)).cluster(jaguars)
    assert len(result.clusters) == 2
    assert result.topics().labels and result.spans(
        result.clusters[0], result.clusters[0].documents[0]
    )
    assert pickle.loads(pickle.dumps(result)).to_dict() == clusterer.cluster(jaguars).to_dict()


def test_repr():
    assert "Cat (2)" in repr(lingo.cluster(PETS))


def test_import_is_silent_and_changes_nothing():
    code = """
import logging, os, sys, warnings
import numpy, scipy.sparse, threadpoolctl
def state():
    return (dict(os.environ), list(warnings.filters), list(logging.root.handlers), numpy.geterr(),
            sys.getrecursionlimit(), threadpoolctl.threadpool_info())
before = state()
import lingo
lingo.cluster(["drukarka stoi", "naprawa drukarki"], language="pl")
assert state() == before
assert not {"torch", "pandas", "polars", "sklearn", "click"} & set(sys.modules)
"""
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, check=False)
    assert (done.returncode, done.stdout, done.stderr) == (0, b"", b"")
