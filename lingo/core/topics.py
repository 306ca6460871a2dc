"""The default algorithm: grow one tree from the phrases, cut it, and label its branches."""

from dataclasses import dataclass, replace

import numpy as np

from lingo.core.candidates import label_candidates
from lingo.core.corpus import Corpus
from lingo.core.cutting import Part, child_parts, top_parts
from lingo.core.groups import Cut, Group, Progress, Wording
from lingo.core.growth import grow_tree
from lingo.core.labels import Label, Labeller
from lingo.core.meaning import LANDMARK_FITNESS, Meaning, with_meaning
from lingo.core.phrases import bind_particles, find_phrases
from lingo.core.terms import Terms, term_matrix
from lingo.core.tree import Tree

PLAIN = Wording(max_words=4, alternatives=0, allows=None)
"""Groups are always found with these labels, so that other wording changes only the labels."""
TRUE_ENOUGH = 0.5
"""A subcluster is shown only if its label is true of most of its members."""


@dataclass(frozen=True)
class Model:
    """All that the algorithm learns about a collection before any setting cuts or words it."""

    corpus: Corpus
    title_weight: float
    terms: Terms
    labeller: Labeller
    tree: Tree | None


def learn(
    corpus: Corpus, title_weight: float, meaning: Meaning | None, progress: Progress
) -> Model:
    progress("finding phrases", 0.3)
    corpus = bind_particles(corpus)
    terms, labeller = _describe(corpus, title_weight, meaning, PLAIN)
    fitness = np.zeros(terms.matrix.shape[1])
    fitness[: len(terms.phrases)] = labeller.candidates.fitness
    linking = terms
    if meaning and corpus.size > 1:
        linking = with_meaning(terms, meaning)
        landmarks = linking.matrix.shape[1] - len(fitness)
        fitness = np.append(fitness, np.full(landmarks, LANDMARK_FITNESS))
    tree = grow_tree(linking, fitness, progress) if fitness.any() else None
    return Model(corpus, title_weight, terms, labeller, tree)


def topic_groups(model: Model, cut: Cut, wording: Wording) -> list[Group]:
    plain = labeller = replace(
        model.labeller, wording=PLAIN._replace(alternatives=wording.alternatives)
    )
    if wording.max_words != PLAIN.max_words:
        labeller = _describe(model.corpus, model.title_weight, plain.meaning, wording)[1]
    elif wording.allows:
        labeller = replace(plain, wording=wording)

    groups: list[Group] = []
    homes, parts = [groups], top_parts(model.tree, model.corpus.copies, cut)
    usual = worded = [Label([], [], 0, [])]
    for level in range(1, cut.depth + 1):
        usual = _labels(plain, parts, usual, level)
        worded = usual if labeller is plain else _labels(labeller, parts, worded, level)
        found = list(map(_group, parts, worded))
        shown = [
            number
            for number, (part, label) in enumerate(zip(parts, usual, strict=True))
            if (label.phrases if level == 1 else label.truth > TRUE_ENOUGH)
            and model.corpus.copies[part.documents].sum() >= cut.min_size
        ]
        for number in sorted(shown, key=lambda number: -round(found[number].score, 4)):
            homes[parts[number].parent].append(found[number])
        if level < cut.depth:
            homes = [group.children for group in found]
            parts = [child for n in shown for child in child_parts(model.tree, n, parts[n], cut)]
    return groups


def _describe(
    corpus: Corpus, title_weight: float, meaning: Meaning | None, wording: Wording
) -> tuple[Terms, Labeller]:
    phrases = find_phrases(corpus, wording.max_words, 2)
    terms = term_matrix(corpus, phrases, title_weight)
    candidates = label_candidates(corpus, phrases, terms.phrases)
    return terms, Labeller(terms.matrix, candidates, meaning, wording)


def _labels(labeller: Labeller, parts: list[Part], above: list[Label], level: int) -> list[Label]:
    if not parts:
        return []
    groups, parents = [part.documents for part in parts], [part.parent for part in parts]
    if level == 1:  # a label must set its cluster apart from Other topics too
        groups.append(np.delete(np.arange(labeller.matrix.shape[0]), np.concatenate(groups)))
        parents.append(0)
    return labeller.labels(groups, np.array(parents), above, len(parts))


def _group(part: Part, label: Label) -> Group:
    score = float(part.matches.sum())
    return Group(label.phrases, label.alternatives, score, part.documents, part.matches, [])
