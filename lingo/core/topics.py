"""The default algorithm: find the regions that hold together, and topics within and beside them."""

from dataclasses import dataclass

import numpy as np

from lingo.core.candidates import label_candidates
from lingo.core.census import HANDFUL
from lingo.core.corpus import Corpus
from lingo.core.cutting import cut_forest
from lingo.core.forest import Grower, Node
from lingo.core.groups import Cut, Group, Progress, Wording
from lingo.core.labels import LabelChooser
from lingo.core.meaning import LANDMARK_FITNESS, Meaning, with_meaning
from lingo.core.naming import Namer
from lingo.core.noise import is_noise
from lingo.core.phrases import MAX_WORDS, bind_particles, find_phrases
from lingo.core.regions import find_regions
from lingo.core.terms import Terms, term_matrix
from lingo.core.translation import translated, without_accents
from lingo.core.verdicts import join_verdicts
from lingo.core.wholeness import whole_regions


@dataclass(frozen=True)
class Model:
    """All that the algorithm learns about a collection before any setting cuts or words it."""

    corpus: Corpus
    title_weight: float
    meaning: Meaning | None
    terms: Terms
    grower: Grower
    roots: list[Node]


def learn(
    corpus: Corpus, title_weight: float, meaning: Meaning | None, progress: Progress
) -> Model:
    progress("finding phrases", 0.3)
    corpus = join_verdicts(bind_particles(corpus))
    if meaning and meaning.embed and meaning.languages is not None:
        vectors = without_accents(meaning.vectors, meaning.languages, meaning.unit)
        corpus = translated(corpus, meaning.languages, vectors, meaning.embed)
        meaning = meaning._replace(vectors=vectors)
    terms, namer = _describe(corpus, title_weight, MAX_WORDS)
    linking = with_meaning(terms, meaning) if meaning and corpus.size > 1 else terms
    fitness = np.full(linking.matrix.shape[1], LANDMARK_FITNESS)
    fitness[: terms.matrix.shape[1]] = 0
    fitness[: len(terms.phrases)] = namer.candidates.fitness
    # Long texts have lower cosines, and among few texts there are few chances of a coincidence.
    few = 2 * HANDFUL / corpus.size
    scale = (terms.uses / corpus.size + 1) ** (1 / 3) * (1 + few + few**2)
    grower, roots = Grower(linking, namer, scale), []
    if namer.candidates.says.any() and not is_noise(corpus):
        roots = grower.roots(*whole_regions(linking, find_regions(linking, fitness, progress)))
    return Model(corpus, title_weight, meaning, terms, grower, roots)


def topic_groups(model: Model, cut: Cut, wording: Wording) -> list[Group]:
    nodes = cut_forest(model.grower, model.roots, model.corpus, cut)
    namer = model.grower.namer
    if wording.max_words != MAX_WORDS:
        namer = _describe(model.corpus, model.title_weight, wording.max_words)[1]
    return LabelChooser(namer, model.grower.namer.candidates, model.meaning, wording).groups(nodes)


def _describe(corpus: Corpus, title_weight: float, max_words: int) -> tuple[Terms, Namer]:
    phrases = find_phrases(corpus, max_words, 2)
    terms = term_matrix(corpus, phrases, title_weight)
    return terms, Namer(terms, label_candidates(corpus, phrases, terms.phrases))
