import itertools
import multiprocessing
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor

import pytest
from distributed import Client

import lingo
from lingo.saved import model

PLUGIN = """
import lingo

@lingo.hookimpl
def lingo_stemmers():
    return {"us": lambda spec: lambda words: [word.replace("our", "or") for word in words]}
"""


@pytest.fixture(params=["threads", "processes", "dask"])
def executor(request, tmp_path, monkeypatch):
    (tmp_path / "us_spelling.py").write_text(PLUGIN)
    monkeypatch.syspath_prepend(tmp_path)
    if request.param == "dask":
        local = {"host": "127.0.0.1", "dashboard_address": None, "local_directory": tmp_path}
        with Client(n_workers=2, threads_per_worker=1, **local) as client:
            yield client.get_executor()
    elif request.param == "processes":
        with ProcessPoolExecutor(2, multiprocessing.get_context("spawn")) as pool:
            yield pool
    else:
        with ThreadPoolExecutor(2) as pool:
            yield pool


def test_plugins_and_profiles_reach_the_workers(executor, tmp_path, monkeypatch):
    import us_spelling

    (tmp_path / "stop.txt").write_text("dog")
    settings = {
        "languages.en.stemmer": "us",
        "dictionary.stop_words": [{"file": tmp_path / "stop.txt"}],
    }
    clusterer = lingo.Clusterer({"language": "en"}, settings=settings, plugins=[us_spelling])
    (tmp_path / "stop.txt").unlink()
    lists = [
        [*["?"] * n, "colour chart", "color wheel", "dog leash", "dog bowl"] for n in range(30)
    ]
    results = list(clusterer.cluster_many(lists, executor=executor))
    assert [[sorted(c.documents) for c in r.clusters] for r in results] == [
        [[n, n + 1]] for n in range(30)
    ]

    monkeypatch.setattr(model, "BATCH", 100)
    topics, documents = results[0].topics(), ["colour", "dog", "violin"] * 300
    assigned = list(topics.stream(documents, executor=executor))
    assert [a.label is not None for a in assigned] == [True, False, False] * 300


def test_input_is_read_only_as_results_are_taken():
    taken = itertools.count()
    lists = (["cat food", "cat toy"] for _ in taken)
    with ThreadPoolExecutor(2) as pool:
        results = lingo.Clusterer().cluster_many(lists, executor=pool, in_flight=2)
        assert next(results).clusters[0].label == "Cat"
        results.close()
    assert next(taken) <= 32


def test_each_list_has_its_query():
    lists = [["cat food", "cat toy"]] * 2
    results = lingo.Clusterer().cluster_many(lists, queries=["cat", None])
    assert [len(result.clusters) for result in results] == [0, 1]
    with pytest.raises(lingo.LingoError, match="fewer queries"):
        list(lingo.Clusterer().cluster_many(lists, queries=["cat"]))
