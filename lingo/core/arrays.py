"""Small array idioms that the stages share."""

import numpy as np

from lingo.core.corpus import Bools, Floats, Ints

# Any odd multiplier has an inverse modulo 2**64; this one is 2**64 over the golden ratio.
MULTIPLIER = 0x9E3779B97F4A7C15


def firsts(ordered: Ints) -> Bools:
    """Which items differ from the one before."""
    differs = np.empty(len(ordered), bool)
    differs[:1] = True
    np.not_equal(ordered[1:], ordered[:-1], out=differs[1:])
    return differs


def ordering(keys: Ints) -> Ints:
    """A stable argsort of keys that are not negative."""
    bits = len(keys).bit_length()
    if int(keys.max(initial=0)).bit_length() + bits > 63:
        return keys.argsort(kind="stable")
    # Sorting plain numbers is several times faster, so each key carries its place along.
    packed: Ints = np.left_shift(keys, bits, dtype=np.int64)
    packed |= np.arange(len(keys))
    packed.sort()
    packed &= (1 << bits) - 1
    return packed


def highest(scores: Floats, most: int) -> Ints:
    """The places of the `most` highest scores, best first; of equals, the earlier."""
    least = np.partition(scores, -most)[-most] if len(scores) > most else -np.inf
    places: Ints = (scores >= least).nonzero()[0]
    return places[(-scores[places]).argsort(kind="stable")[:most]]


def tally(keys: Ints, order: Ints | None = None) -> tuple[Ints, Ints]:
    """A number for each key, equal where keys are equal; and how often each number is used."""
    order = keys.argsort() if order is None else order
    ordered = firsts(keys[order]).cumsum()
    ordered -= 1
    numbers = np.empty(len(keys), np.intp)
    numbers[order] = ordered
    return numbers, np.bincount(ordered)


def recurring(keys: Ints, limit: int) -> tuple[Ints, Ints, Ints]:
    """In order, the keys that recur, and how often; and each key's place among them, or -1."""
    counts: Ints
    found: Ints
    if limit <= 16 * len(keys):  # counting beats sorting
        numbers, counts = keys, np.bincount(keys)
        shared = found = (counts > 1).nonzero()[0]
    else:
        numbers, counts = tally(keys, ordering(keys))
        shared, ends = (counts > 1).nonzero()[0], np.empty(len(counts), keys.dtype)
        ends[numbers] = keys
        found = ends[shared]
    counts, places = counts[shared], counts  # a table this large is worth using twice
    places.fill(-1)
    places[shared] = np.arange(len(shared))
    return found, counts, places.take(numbers)


def renumber(keys: Ints) -> tuple[Ints, Ints]:
    """Small keys numbered in the order of their first appearance; and the key of each number."""
    places, table = np.arange(len(keys)), np.full(keys.max(initial=0) + 1, len(keys))
    np.minimum.at(table, keys, places)
    distinct = keys.compress(table.take(keys) == places)
    table[distinct] = places[: len(distinct)]
    return table.take(keys), distinct


def ranges(starts: Ints, lengths: Ints) -> Ints:
    """The ranges [start, start + length), one after another."""
    ends = lengths.cumsum()
    indexes: Ints = (starts - ends + lengths).repeat(lengths)
    indexes += np.arange(len(indexes))
    return indexes


def row_entries(bounds: Ints, rows: Ints) -> tuple[Ints, Ints]:
    """The stored entries of some rows of a sparse matrix, and how many each row has."""
    starts = bounds[rows]
    widths = bounds[1:][rows] - starts
    return ranges(starts, widths), widths


def spaced(size: int, most: int) -> Ints:
    """An evenly spaced sample of at most `most` among `size` items."""
    return np.arange(size) if size <= most else np.arange(most) * size // most


def softmax(scores: Floats, possible: Bools) -> Floats:
    """Shares of one among what is `possible` in each row, in place of `scores`."""
    scores -= ~possible * np.float32(1e6)
    scores -= scores[np.arange(len(scores)), scores.argmax(axis=1), None]  # faster than max
    np.exp(np.maximum(scores, -30, out=scores), out=scores)  # denormal numbers are very slow
    scores *= possible
    scores /= np.einsum("ij->i", scores)[:, None] + 1e-30  # faster than sum
    return scores


def unit_rows(vectors: Floats) -> Floats:
    unit: Floats = vectors / np.sqrt(np.einsum("ij,ij->i", vectors, vectors) + 1e-30)[:, None]
    return unit


class RunHasher:
    """64-bit hashes of any runs of a sequence, each in constant time."""

    def __init__(self, codes: Ints) -> None:
        powers = np.full(len(codes), MULTIPLIER, np.uint64).cumprod()
        self._inverses = powers[::-1] * np.uint64(pow(MULTIPLIER, -len(codes) - 1, 2**64))
        self._sums = np.zeros(len(codes) + 1, np.uint64)
        powers *= np.add(codes, 1, dtype=np.int64).view(np.uint64)
        powers.cumsum(out=self._sums[1:])

    def __call__(self, starts: Ints, ends: Ints) -> Ints:
        hashes: Ints = self._sums.take(ends)
        hashes -= self._sums.take(starts)
        hashes *= self._inverses[starts]
        return hashes


def ranks(ordered: Ints) -> Ints:
    """How many equal items come before each."""
    places = np.arange(len(ordered))
    return places - np.maximum.accumulate(places * firsts(ordered))


def best_of_runs(ordered: Ints, scores: Floats) -> Ints:
    """In each run of equal items, the place of the first that has the highest score."""
    starts = firsts(ordered)
    runs = starts.cumsum() - 1
    best: Ints = (scores == np.maximum.reduceat(scores, starts.nonzero()[0])[runs]).nonzero()[0]
    return best[firsts(runs[best])]


def among(keys: Ints, ordered: Ints) -> Bools:
    """Which keys are in a sorted array."""
    found: Bools = np.append(ordered, -1 << 62)[ordered.searchsorted(keys)] == keys
    return found


def set_hashes(rows: Ints) -> Ints:
    """A 64-bit hash of each row's numbers, whatever their order; -1 is none."""
    mixed = (rows + 1).astype(np.uint64) * np.uint64(MULTIPLIER)
    hashes: Ints = (
        ((mixed ^ mixed >> np.uint64(29)) * np.uint64(MULTIPLIER)).sum(axis=1).view(np.int64)
    )
    return hashes
