"""What a topics file may tell: only words that several distinct members of its clusters have."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import chain, combinations_with_replacement, compress, pairwise, product
from typing import Any

from msgspec.structs import replace

from lingo.clusters.cluster import Cluster
from lingo.core.corpus import Flag
from lingo.documents import Document
from lingo.pipeline.toolkit import Toolkit
from lingo.profile.dictionary import DictionarySettings, WordLists, entries
from lingo.profile.schema import VERSION
from lingo.saved.file import Layer, TopicsFile
from lingo.text.analysis import analyze
from lingo.text.cleaning import WORD_STEPS, Cleaning


def with_lists_cut(data: TopicsFile, toolkit: Toolkit) -> tuple[TopicsFile, Toolkit]:
    """Both with only those entries of the toolkit's word lists that bear on the file's words."""
    lists = SharedWords(data.layers, toolkit).word_lists(toolkit.profile.dictionary)
    stored: dict[str, Any] = lists | {"banned_labels": {"exact": [], "glob": [], "regex": []}}
    profile = data.profile | {"version": VERSION, "dictionary": stored}  # they are migrated already
    return replace(data, profile=profile), toolkit.with_settings({"dictionary": lists})


class SharedWords:
    """Takes out of labels and word lists whatever the features do not tell already."""

    def __init__(self, layers: Sequence[Layer], toolkit: Toolkit) -> None:
        self._features, self._steps = [layer.features for layer in layers], toolkit.cleaning.steps
        codes = [code for layer in layers for code in layer.languages]
        self._dictionaries = {code: toolkit.dictionary(code) for code in codes}
        self._same: dict[str, str] = {}
        for dictionary in self._dictionaries.values():
            self._same |= toolkit.cleaning.same_stems(dictionary.vocabulary.language)
        self._stems = {stem for f in self._features for stem in self._plain(f.stems)}

    def label(self, cluster: Cluster, languages: Sequence[str]) -> str | None:
        """The shared phrases of the cluster's label, or else a part of one, or an alternative.

        `languages` has that of each document. The label is taken to be in that of most members.
        """
        spoken = Counter(map(languages.__getitem__, cluster.documents))
        own = sorted(self._dictionaries, key=lambda code: -spoken[code])[:1]
        parts = chain.from_iterable(self._parts(p, own) for p in cluster.label.split(", "))
        for label in chain(
            [cluster.label, ", ".join(cluster.phrases)], parts, cluster.alternatives
        ):
            if phrases := list(filter(self._has_phrase, label.split(", "))):
                return ", ".join(phrases)
        return None

    def word_lists(self, settings: DictionarySettings) -> dict[str, Any]:
        """The entries that bear on shared words. Bans play no part in assigning."""
        by_language = {name: self._shared(lists) for name, lists in settings.languages.items()}
        return self._shared(settings) | {"languages": by_language}

    @cached_property
    def _pairs(self) -> set[tuple[str, str]]:
        layers = ((self._plain(f.stems), f.pairs) for f in self._features)
        return {(stems[a], stems[b]) for stems, pairs in layers for a, b in pairs}

    @cached_property
    def _joining(self) -> Cleaning:
        """No cleaners: what they ignored in a label would be saved unchecked."""
        steps = [step for step in self._steps if step in WORD_STEPS]
        return Cleaning(None, steps, [term for f in self._features for term in f.terms])

    def _shared(self, settings: WordLists) -> dict[str, Any]:
        lists = {
            name: list(filter(self._has_words, entries(getattr(settings, name))))
            for name in ("stop_words", "keep_words", "preferred_labels")
        }
        synonyms = entries(settings.synonyms)
        lists["synonyms"] = [s for s in synonyms if any(map(self._has_words, s.split(",")))]
        return lists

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
        return any(
            terms and self._stems.issuperset(terms) and self._pairs.issuperset(pairwise(telling))
            for terms, telling in self._readings(text, self._dictionaries)
        )

    def _parts(self, phrase: str, codes: Iterable[str]) -> Iterator[str]:
        """Runs of its words: the longest first and then the last, where a name's head often is."""
        words = phrase.split()
        is_stop = [not any(telling for _, telling in self._readings(w, codes)) for w in words]
        spans = combinations_with_replacement(reversed(range(len(words))), 2)
        for last, first in sorted(spans, key=lambda span: span[1] - span[0]):
            # Without a stop word before it, such as "not" or "too", a run may say the opposite.
            if is_stop[last] or (first and any(is_stop[: first + 1])):
                continue
            head, *rest = words[first : last + 1]
            yield " ".join([head.capitalize() if first and head.islower() else head, *rest])

    def _readings(self, text: str, codes: Iterable[str]) -> Iterator[tuple[list[str], list[str]]]:
        """Terms with and without stop words. As in a document, "Not working" gives its own."""
        dictionary_for = self._dictionaries.__getitem__
        for code, spelling in product(codes, _spellings(text)):
            analysis = analyze(
                [Document(text=spelling)], [code], dictionary_for, cleaning=self._joining
            )
            names, corpus = self._plain(analysis.stem_names()), analysis.corpus
            terms = [names[stem] for stem in corpus.stems.tolist()]
            yield terms, list(compress(terms, ~corpus.has(Flag.STOP)))


def _spellings(text: str) -> set[str]:
    return {text, text.replace("-", "")}
