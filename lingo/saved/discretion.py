"""What a topics file may tell: only words that several distinct members of its clusters have."""

import re
import unicodedata
from collections.abc import Hashable, Iterable, Sequence
from itertools import compress, pairwise, product
from typing import Any

import numpy as np
from scipy import sparse

from lingo.clustering.result import Cluster, Result
from lingo.core.corpus import Flag, Ints
from lingo.documents import Document
from lingo.profile.dictionary import DictionarySettings, WordLists, entries
from lingo.saved.file import Features
from lingo.text.analysis import Encoded, analyze
from lingo.text.cleaning import WORD_STEPS, Cleaning

NO_LETTER = re.compile(r"[\W_]+")


def originals(documents: Sequence[Document], analysis: Encoded) -> Ints:
    """For each document of the corpus, a number that it shares with its copies.

    Copies have the same letters and digits, or the same stems, in the same order.
    """
    corpus = analysis.corpus
    examples = np.unique(analysis.rows, return_index=True)[1].tolist()
    bounds = corpus.documents.searchsorted(np.arange(corpus.size + 1)).tolist()
    letters = [_letters(documents[at].title + documents[at].text) for at in examples]
    names = analysis.stem_names()

    def wording(row: int) -> Hashable:
        stems = corpus.stems[bounds[row] : bounds[row + 1]]
        # A cleaner's word for a whole text, such as "praise", is nobody's own.
        is_stand_in = len(stems) == 1 and _letters(names[stems[0]]) not in letters[row]
        return row if is_stand_in else stems.tobytes()

    alike = _first_alike(letters) + _first_alike(map(wording, range(corpus.size)))
    links = np.ones(len(alike), bool), (np.tile(np.arange(corpus.size), 2), alike)
    graph = sparse.csr_array(links, (corpus.size,) * 2)
    numbers: Ints = sparse.csgraph.connected_components(graph)[1]  # slow to import, so only now
    return numbers


class SharedWords:
    """Takes out of labels and word lists whatever the features do not tell already."""

    def __init__(self, features: Features, result: Result) -> None:
        clusterer = result.origin.clusterer
        self._dictionaries = {code: clusterer.dictionary(code) for code in result.languages}
        self._same: dict[str, str] = {}
        for dictionary in self._dictionaries.values():
            self._same |= clusterer.cleaning.same_stems(dictionary.vocabulary.language)
        stems = self._plain(features.stems)
        self._stems = set(stems)
        self._pairs = {(stems[first], stems[second]) for first, second in features.pairs}
        # No cleaners: what they ignored in a label would be saved unchecked.
        steps = [step for step in clusterer.cleaning.steps if step in WORD_STEPS]
        self._joining = Cleaning(None, steps, features.terms)

    def label(self, cluster: Cluster) -> str | None:
        """The shared phrases of the cluster's label, or else of an alternative."""
        for label in cluster.label, ", ".join(cluster.phrases), *cluster.alternatives:
            if phrases := list(filter(self._has_phrase, label.split(", "))):
                return ", ".join(phrases)
        return None

    def word_lists(self, settings: DictionarySettings) -> dict[str, Any]:
        """The entries that bear on shared words. Bans play no part in assigning."""
        by_language = {name: self._shared(lists) for name, lists in settings.languages.items()}
        return self._shared(settings) | {"languages": by_language}

    def _shared(self, settings: WordLists) -> dict[str, Any]:
        lists = {
            name: list(filter(self._has_words, entries(getattr(settings, name))))
            for name in ("stop_words", "keep_words", "preferred_labels")
        }
        synonyms = entries(settings.synonyms)
        lists["synonyms"] = [s for s in synonyms if any(map(self._has_words, s.split(",")))]
        return lists | {"banned_labels": {"exact": [], "glob": [], "regex": []}}

    def _plain(self, stems: Iterable[str]) -> list[str]:
        """In one spelling; and in small letters, since an acronym's stem is in capitals."""
        return [self._same.get(stem, stem).casefold() for stem in stems]

    def _has_words(self, text: str) -> bool:
        spellings = _spellings(text)
        readings = (
            d.terms(spelling) for d in self._dictionaries.values() for spelling in spellings
        )
        return any(terms and self._stems.issuperset(self._plain(terms)) for terms in readings)

    def _has_phrase(self, text: str) -> bool:
        """Read as a document is, so that "Not working" and "Wi-Fi" give their own terms."""
        dictionary_for = self._dictionaries.__getitem__
        for code, spelling in product(self._dictionaries, _spellings(text)):
            analysis = analyze(
                [Document(text=spelling)], [code], dictionary_for, cleaning=self._joining
            )
            names, corpus = self._plain(analysis.stem_names()), analysis.corpus
            terms = [names[stem] for stem in corpus.stems.tolist()]
            pairs = pairwise(compress(terms, ~corpus.has(Flag.STOP)))
            if terms and self._stems.issuperset(terms) and self._pairs.issuperset(pairs):
                return True
        return False


def _spellings(text: str) -> set[str]:
    return {text, text.replace("-", "")}


def _letters(text: str) -> str:
    text = unicodedata.normalize("NFKD", text)
    return NO_LETTER.sub("", text.upper().casefold())  # by way of capitals, for the dotless i


def _first_alike(keys: Iterable[Hashable]) -> list[int]:
    firsts: dict[Hashable, int] = {}
    return [firsts.setdefault(key, number) for number, key in enumerate(keys)]
