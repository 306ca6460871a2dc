import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.stats import hypergeom

from lingo.breakdown import chance


@given(st.integers(4, 200_000), st.floats(0, 1), st.floats(0, 1), st.floats(0, 6))
def test_the_tail_is_the_hypergeometric_one(whole, size, total, deviations):
    size, total = (min(max(round(part * whole), 1), whole - 1) for part in (size, total))
    law = hypergeom(whole, total, size)
    count = min(
        int(np.ceil(law.mean() + deviations * (size * total * (whole - total)) ** 0.5 / whole)),
        size,
        total,
    )
    [tail] = chance._at_least(*np.array([[count], [size], [total]]), whole)
    assert tail == pytest.approx(law.sf(count - 1), rel=1e-6)


def test_a_mark_needs_more_where_there_are_more_cells():
    def marks(quiet_rows):
        counts = np.array([[63, 37]] + [[50, 50]] * quiet_rows)
        return chance.marks(counts, counts.sum(axis=1), np.array([5000, 5000]), 10_000)[0].tolist()

    assert marks(0) == [1, -1]
    assert marks(40) == [0, 0]


@pytest.mark.parametrize("weights", [[1] * 12, [50, 10, 5, 2, 1, 1], [30, 1]], ids=str)
def test_noise_is_marked_in_about_one_table_of_twenty_at_most(weights):
    draw, sizes = np.random.default_rng(0), np.array([3, 5, 8, 12, 20, 40, 80, 200] * 4)
    marked = drifting = 0
    for _ in range(200):
        values = draw.choice(len(weights), 1500, p=np.divide(weights, sum(weights)))
        groups = [draw.choice(1500, size, replace=False) for size in sizes]
        counts = np.array([np.bincount(values[g], minlength=len(weights)) for g in groups])
        marked += chance.marks(counts, sizes, np.bincount(values), 1500).any()
        drifting += chance.drifts(groups, values).any()
    assert marked <= 15
    assert drifting <= 15


def test_drifts():
    times = np.repeat(np.arange(10), 100)
    groups = [np.arange(700, 1000, 5), np.arange(0, 300, 5), np.arange(0, 1000, 9), np.arange(0)]
    assert chance.drifts(groups, times).tolist() == [1, -1, 0, 0]


def test_many_small_groups_do_not_drown_a_large_one():
    times = np.arange(2000) // 1000
    small = [np.array([at, at + 1, 1000 + at, 1001 + at]) for at in range(200, 600)]
    assert chance.drifts([np.r_[:75, 1000:1125], *small], times)[0] == 1
