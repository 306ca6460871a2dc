"""Prototypes that reproduce a clustering, whichever algorithm made it."""

from typing import NamedTuple

import numpy as np
from scipy import sparse

from lingo.core.blocks import joined, row_blocks
from lingo.core.corpus import Bools, Floats, Ints
from lingo.core.graph import unit_length
from lingo.core.matrices import only_columns, some_rows
from lingo.saved.calibration import LEAST_THRESHOLD, centroids, marks, strangers_scores, thresholds
from lingo.util.threads import on_cores

ROUNDS = 150
MISTAKES = 0.01
"""The share of documents that may miss their own cluster."""
MARGIN = 0.03
ROUNDING = 1e-4
"""How far a score may move when the file rounds its weights."""
FEW, OF_THE_WEAKEST = 10, 0.6
"""A topic of fewer members, all placed by hand, asks for this part of its weakest one's score."""
COMMON = 0.1
"""The share of the topics from which a feature's weights are quicker to use as a dense row."""


class Goal(NamedTuple):
    """An item for each row of the matrix."""

    homes: Ints
    """-1 for none."""
    copies: Ints
    certain: Bools
    """However few the mistakes, correcting goes on while one of these is among them."""


def goal_of(matrix: sparse.csr_array, rows: Ints, homes: Ints, placed_by_hand: Bools) -> Goal:
    """From each document's row and home. Those that the features cannot tell apart go with most."""
    fingerprints = matrix @ np.random.default_rng(0).random(matrix.shape[1])
    kinds = np.unique(fingerprints.round(9), return_inverse=True)[1]
    votes = sparse.csr_array((1 + placed_by_hand / 2, (kinds[rows], homes + 1)))  # it breaks ties
    winners = votes.argmax(axis=1)[kinds] - 1
    certain = np.bincount(rows, placed_by_hand & (homes == winners[rows])) > 0
    return Goal(winners, np.bincount(rows), certain)


def learn(
    matrix: sparse.csr_array, dimensions: int, goal: Goal, count: int
) -> tuple[sparse.csr_array, Floats]:
    """Features by clusters, and the score that each cluster asks of a document."""
    members = (goal.homes >= 0).nonzero()[0]
    if not len(members):
        return sparse.csr_array((matrix.shape[1], count)), np.ones(count)
    homes = goal.homes[members]
    weights, scores = centroids(matrix[members], dimensions, homes, count)
    strangers = strangers_scores(matrix, weights, goal.homes)
    least = thresholds(scores, homes, strangers, unplaced=1 - len(members) / len(goal.homes))
    weights, least = _stricter_where_few(weights, least, matrix, goal)
    return _corrected(weights, least, matrix, goal), least


def _stricter_where_few(
    weights: sparse.csr_array, least: Floats, matrix: sparse.csr_array, goal: Goal
) -> tuple[sparse.csr_array, Floats]:
    """Where a person picked few members, a stray word of one would weigh enough for a match.

    So there a word counts by the square of the share of the members that have it.
    """
    homes, count = goal.homes + 1, len(least)
    sizes, picked = (np.bincount(homes, w, count + 1)[1:] for w in (None, goal.certain))
    if not (is_few := (sizes > 0) & (sizes < FEW) & (picked == sizes)).any():
        return weights, least
    members = np.append(False, is_few)[homes].nonzero()[0]
    own, homes = matrix[members], goal.homes[members]
    holders = (own != 0).T.astype(float) @ marks(homes, 1 / sizes[homes], count)
    shared = unit_length(sparse.csr_array((weights * holders.power(2)).T))
    weights = sparse.csr_array(weights * ~is_few + shared.T)
    weakest = np.where(is_few, np.inf, 0)
    np.minimum.at(weakest, homes, (own @ weights)[np.arange(len(homes)), homes])
    return weights, np.where(is_few, (OF_THE_WEAKEST * weakest).clip(LEAST_THRESHOLD), least)


def _corrected(
    weights: sparse.csr_array, least: Floats, matrix: sparse.csr_array, goal: Goal
) -> sparse.csr_array:
    """Centroids get most documents right; a perceptron corrects them for the rest."""
    (homes, copies, certain), count = goal, len(least)
    squares = matrix.power(2).sum(axis=1)
    doubt = np.where(homes < 0, -ROUNDING, ROUNDING)
    best, fewest = weights, np.inf
    columns, scores = best_columns(matrix, weights)
    for _ in range(ROUNDS):
        given = np.where(scores >= least[columns] + doubt, columns, -1)
        wrong = ((given != homes) & (squares > 0)).nonzero()[0]
        mistakes = copies[wrong].sum()
        if mistakes <= MISTAKES * copies.sum() and not certain[wrong].any():
            return weights
        if mistakes <= fewest:  # where documents contradict each other, the weights never settle
            best, fewest = weights, mistakes
        rows, wanted = matrix[wrong], homes[wrong]
        cells = rows.tocoo()
        products = cells.data * weights[cells.col, wanted[cells.row]]
        own = np.bincount(cells.row, products, len(wrong))
        short = np.maximum(scores[wrong], least[wanted]) - own
        gaps = np.where(wanted >= 0, short, scores[wrong] - least[columns[wrong]])
        steps = (gaps + MARGIN) / (2 * squares[wrong] + 0.1)
        moves = marks(wanted, steps, count) - marks(given[wrong], steps, count)
        # Each weight takes the mean of the corrections to it, so that common words stay steady.
        voters = (rows != 0).T.astype(float) @ (moves != 0).astype(float)
        weights = sparse.csr_array(weights + (rows.T @ moves) * voters.power(-1))
        columns, scores = _best_again(matrix, weights, np.unique(moves.indices), columns, scores)
    return best


def _best_again(
    matrix: sparse.csr_array,
    weights: sparse.csr_array,
    changed: Ints,
    columns: Ints,
    scores: Floats,
) -> tuple[Ints, Floats]:
    """`best_columns` after a change to few of many columns: only they can overtake the rest."""
    rivals, theirs = best_columns(matrix, weights[:, changed])
    fallen = (np.isin(columns, changed) & (theirs < scores)).nonzero()[0]
    columns, scores = (
        np.where(theirs >= scores, changed[rivals], columns),
        np.maximum(theirs, scores),
    )
    columns[fallen], scores[fallen] = best_columns(matrix[fallen], weights)
    return columns, scores


def best_columns(matrix: sparse.csr_array, weights: sparse.csr_array) -> tuple[Ints, Floats]:
    # A sparse product is slow to meet the features that many topics have, such as stop words.
    common = np.diff(weights.indptr) > COMMON * weights.shape[1]
    usual, dense, rare = matrix[:, common], weights[common].toarray(), only_columns(matrix, ~common)

    def best(rows: slice) -> tuple[Ints, Floats]:
        block = some_rows(usual, rows) @ dense + (some_rows(rare, rows) @ weights).toarray()
        columns = block.argmax(axis=1)
        return columns, block[np.arange(len(block)), columns].astype(float)

    return on_cores(best, row_blocks(matrix.shape[0], weights.shape[1]), joined)
