"""Large work is done in blocks and on several cores, and small work without scipy's checks."""

import subprocess
import sys
import threading

import numpy as np
import pytest
from scipy import sparse

import lingo
from lingo.core import blocks, matrices, meaning, regions
from lingo.saved import learning
from lingo.text import words
from lingo.util import threads


def shrink_blocks(monkeypatch):
    monkeypatch.setattr(blocks, "CELLS", 300)
    monkeypatch.setattr(blocks, "MEMBERS", 60)
    monkeypatch.setattr(meaning, "BLOCK", 50)
    monkeypatch.setattr(words, "BATCH", 2000)


def tree(clusters):
    return sorted((c.label, sorted(c.documents), tree(c.subclusters)) for c in clusters)


@pytest.mark.parametrize("seed", range(3))
def test_blocks_change_no_group_or_label(messy, monkeypatch, seed):
    texts, _ = messy(600, 8, seed)
    texts += ["", "the", *texts[:20]]
    whole = tree(lingo.cluster(texts, language="en").clusters)
    shrink_blocks(monkeypatch)
    assert len(whole) > 4
    assert tree(lingo.cluster(texts, language="en").clusters) == whole


@pytest.mark.parametrize("with_vectors", [False, True])
def test_the_result_is_the_same_on_any_number_of_cores(messy, monkeypatch, with_vectors):
    texts, truth = messy(600, 8)
    vectors = np.eye(8)[truth] + np.random.default_rng(0).normal(0, 0.2, (600, 8))
    given = {"embeddings": vectors if with_vectors else None}
    shrink_blocks(monkeypatch)
    monkeypatch.setattr(regions, "SAMPLE", 400)
    outcomes = []
    for cores in 1, 2, 5:
        monkeypatch.setattr(threads, "cores", lambda cores=cores: cores)
        result = lingo.cluster(texts, language="en", **given)
        outcomes.append((result.to_dict(), result.topics().assign(texts, **given)))
    assert outcomes[0][0]["clusters"]
    assert outcomes[0] == outcomes[1] == outcomes[2]


def test_work_is_shared_and_starts_no_threads_of_its_own(monkeypatch):
    monkeypatch.setattr(threads, "cores", lambda: 2)
    both = threading.Barrier(2, timeout=30)

    def work(_):
        both.wait()
        inner = threads.on_cores(lambda _: threading.get_ident(), range(4), set)
        return inner == {threading.get_ident()}

    assert threads.on_cores(work, range(2), list) == [True, True]


def test_work_goes_on_in_a_thread_that_outlives_the_main_one():
    script = """
import threading
from lingo.util import threads
def late():
    threading.main_thread().join()
    print(threads.on_cores(abs, [-1, -2], sum))
threads.cores = lambda: 2
threading.Thread(target=late).start()
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "3"


def test_joining_loses_no_fraction_after_a_block_of_whole_numbers():
    empty = np.zeros(0, int), np.zeros((0, 2))
    whole, parts = (np.array([1]), np.eye(2)[:1]), (np.array([0.5, 1.5]), np.triu(np.ones(2)).T)
    numbers, table = blocks.joined([empty, whole, parts])
    assert numbers.tolist() == [1, 0.5, 1.5]
    assert table.tolist() == [[1, 0], [1, 0], [1, 1]]


def random_rows(draw, height, width):
    table = draw.random((height, width)) * (draw.random((height, width)) < 0.3)
    table = table.astype(draw.choice([np.float32, np.float64]))
    rows, columns = table.nonzero()
    columns = columns.astype(draw.choice([np.int32, np.int64]))
    return table, matrices.from_entries(rows, columns, table[table != 0], table.shape)


@pytest.mark.parametrize("seed", range(40))
def test_products_are_those_of_dense_tables(seed):
    draw = np.random.default_rng(seed)
    height, inner, width = draw.integers(0, 7, 3).tolist()
    (left, ours), (right, theirs) = (
        random_rows(draw, height, inner),
        random_rows(draw, inner, width),
    )
    vector = draw.integers(0, 9, inner)
    for found, expected in [
        ((ours @ theirs).toarray(), left @ right),
        ((ours @ sparse.csc_array(right)).toarray(), left @ right),
        (ours @ np.asfortranarray(right), left @ right),
        (ours @ vector, left @ vector),
        (matrices.transposed(theirs) @ left.T, right.T @ left.T),
        (matrices.transposed(theirs) @ vector[::-1], right.T @ vector[::-1]),
    ]:
        np.testing.assert_allclose(found, expected, rtol=1e-5, strict=True)


def test_shapes_that_do_not_fit_reach_no_kernel():
    _, matrix = random_rows(np.random.default_rng(0), 3, 5)
    for other in np.ones(4), np.ones((4, 2)), matrix:
        with pytest.raises(ValueError, match="dimension mismatch"):
            matrix @ other


def test_the_best_topic_is_found_among_common_and_rare_features():
    draw = np.random.default_rng(0)
    table, matrix = random_rows(draw, 50, 30)
    weights = draw.normal(size=(30, 40)) * (
        draw.random((30, 40)) < np.linspace(0, 0.3, 30)[:, None]
    )
    columns, scores = learning.best_columns(matrix, sparse.csr_array(weights))
    assert columns.tolist() == (table @ weights).argmax(axis=1).tolist()
    assert scores == pytest.approx((table @ weights).max(axis=1))
