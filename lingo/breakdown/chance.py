"""Whether groups of documents differ from the whole by more than chance."""

from collections.abc import Sequence

import numpy as np
import scipy  # which loads `special`, a slow import, only when it is used

from lingo.core.corpus import Floats, Ints

FALSE_ALARMS = 0.05  # the chance of any mark at all in a table of pure noise


def marks(counts: Ints, sizes: Ints, totals: Ints, whole: int) -> Ints:
    """1 or -1 where a group (row) has more or less of a value (column) than chance explains.

    Fisher's exact test, since many cells are small. Groups may overlap, and so may values.
    """
    size, total = np.broadcast_arrays(sizes[:, None], totals[None, :])
    sign: Ints = np.sign(counts * whole - size * total)
    # Having few of a value is having many of the rest.
    count, total = np.where(sign < 0, [size - counts, whole - total], [counts, total])
    tested = (size > 0) & (total > 0) & (total < whole)
    chances = 2 * _at_least(count[tested], size[tested], total[tested], whole)
    sign[tested] *= _beyond_chance(chances, np.ones(len(chances)))
    return sign


def drifts(groups: Sequence[Ints], times: Ints) -> Ints:
    """1 or -1 for a group whose documents are later or earlier than the rest (Wilcoxon's test)."""
    counts = np.bincount(times)
    ranks = (np.cumsum(counts) - (counts + len(times)) / 2)[times]  # their mean is zero
    sums = np.array([ranks[group].sum() for group in groups])
    sizes = np.array([len(group) for group in groups])
    variance = (ranks @ ranks) * sizes * (len(times) - sizes) / max(len(times) ** 2 - len(times), 1)
    # A sum moves in steps, which are long if there are few periods; half of one is taken off.
    step = np.diff(np.unique(ranks)).max(initial=0)
    z = np.maximum(np.abs(sums) - step / 2, 0) / np.sqrt(np.maximum(variance, 1e-9))
    # Where one period holds most documents, a small group's sum is skewed, as a gamma law is.
    skew = np.sign(sums) * np.mean(ranks**3) * sizes / np.maximum(variance, 1e-9) ** 1.5
    shape = (
        4 / np.maximum(skew * (1 - sizes / len(times)) * (1 - 2 * sizes / len(times)), 0.01) ** 2
    )
    chances = 2 * scipy.special.gammaincc(shape, shape + z * np.sqrt(shape))
    # A large topic's change matters more, and would be drowned in the tests of many small ones.
    return np.asarray(np.sign(sums) * _beyond_chance(chances, sizes.clip(1)), np.int64)


def _at_least(count: Ints, size: Ints, total: Ints, whole: int) -> Floats:
    """The upper tail of the hypergeometric law; scipy.stats takes a second to import."""

    def log_choose(n: Ints | int, k: Ints) -> Floats:
        gammaln = scipy.special.gammaln
        return np.asarray(gammaln(n + 1) - gammaln(k + 1) - gammaln(n - k + 1))

    rest = whole - total
    term = np.exp(
        log_choose(total, count) + log_choose(rest, size - count) - log_choose(whole, size)
    )
    tail: Floats = term.copy()
    cells = np.arange(len(tail))
    while len(cells):
        term *= (total - count) * (size - count) / ((count + 1) * (rest - size + count + 1))
        tail[cells] += term
        going = term > 1e-9 * tail[cells]
        cells, term, count, size, total, rest = (
            each[going] for each in (cells, term, count + 1, size, total, rest)
        )
    return tail


def _beyond_chance(chances: Floats, weights: Floats) -> Ints:
    """Holm's correction for the number of tests, each of which gets its weight's share of risk."""
    order = np.argsort(chances / weights)
    passed = np.zeros(len(chances), np.int64)
    limits = FALSE_ALARMS * weights[order] / weights[order][::-1].cumsum()[::-1]
    passed[order] = np.logical_and.accumulate(chances[order] <= limits)
    return passed
