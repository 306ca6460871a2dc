"""A profile's own words: stop words, synonyms, and banned and preferred labels."""

import re
from collections.abc import Sequence

import regex

from lingo.core.corpus import Flag
from lingo.errors import ProfileError
from lingo.lang.foreign import StopWordIndex
from lingo.lang.language import Language
from lingo.profile.dictionary import WordLists, entries, phrases
from lingo.text.vocabulary import Vocabulary
from lingo.util.linking import leaders

Stems = tuple[str, ...]

REGEX_SECONDS = 0.1
GLOB_WILDCARDS = {"*": r"(?:\S++ )*", "+": r"(?:\S++ )+", "?": r"\S++ "}


class Dictionary:
    """The dictionary settings as they apply to one language."""

    def __init__(
        self, language: Language, settings: WordLists, foreign: StopWordIndex | None = None
    ) -> None:
        stops = phrases(entries(settings.stop_words))
        self.vocabulary = Vocabulary(
            language,
            {stop for stop in stops if len(stop.split()) == 1},
            " ".join(phrases(entries(settings.keep_words))).split(),
            foreign or {},
        )
        stems = self.vocabulary.stems
        cut = [stop for stop in stops if len(stop.split()) == 1 and len(stems(stop)) > 1]
        stop_phrases = [*(stop for stop in stops if len(stop.split()) > 1), *cut]
        stop_phrases += sorted(s for s in language.stop_words if " " in s and len(stems(s)) > 1)
        preferred = entries(settings.preferred_labels)
        lines = [line.split(",") for line in entries(settings.synonyms)]
        lines += [[phrase] for phrase in stop_phrases]  # as one term, it is ignored only as a whole
        self.synonyms = _terms_by_phrase([list(filter(None, map(stems, line))) for line in lines])
        self._longest_synonym = max(map(len, self.synonyms), default=0)
        self.stop_terms = {term for phrase in stop_phrases for term in self.terms(phrase)}
        self.cut_terms = {term for stop in cut for term in self.terms(stop)}
        """The stop terms that were written as one word, such as "e-mail"."""
        self.preferred = {
            self.terms(spelling): label
            for label in preferred
            for spelling in (label.replace("-", ""), label)  # "Wi-Fi" may be read as one word
        }
        banned = settings.banned_labels
        self._exact = set(map(self.terms, phrases(entries(banned.exact))))
        self._patterns = [Ban("glob", glob) for glob in phrases(entries(banned.glob))]
        self._patterns += [Ban("regex", pattern) for pattern in entries(banned.regex)]
        self.has_bans = bool(self._exact or self._patterns)

    def synonym_at(self, stems: Sequence[str], start: int, end: int) -> tuple[str, int] | None:
        """The term and length of the longest synonym at `start` that stops short of `end`."""
        for length in range(min(self._longest_synonym, end - start), 0, -1):
            if term := self.synonyms.get(tuple(stems[start : start + length])):
                return term, length
        return None

    def terms(self, text: str) -> Stems:
        """The stems of a short text, each synonym as its one term."""
        stems, terms, start = self.vocabulary.stems(text), [], 0
        while start < len(stems):
            term, length = self.synonym_at(stems, start, len(stems)) or (stems[start], 1)
            terms.append(term)
            start += length
        return tuple(terms)

    def content_terms(self, text: str) -> set[str]:
        """The terms of a short text, less its stop words that are not written as acronyms."""
        tokens = self.vocabulary.tokens(text)
        stops = {stem for _, stem, flags in tokens if flags & (Flag.STOP | Flag.UPPER) == Flag.STOP}
        return set(self.terms(text)) - stops - self.stop_terms

    def bans(self, label: str) -> bool:
        if self._exact and self.terms(label) in self._exact:
            return True
        return any(pattern.matches(label) for pattern in self._patterns)


class Ban:
    """A pattern of banned labels, of the kind 'glob' or 'regex'."""

    def __init__(self, kind: str, pattern: str) -> None:
        self._compiled, self._end = (
            (_glob(pattern), " ") if kind == "glob" else (_compile(pattern), "")
        )

    def matches(self, label: str) -> bool:
        try:
            return bool(self._compiled.fullmatch(label + self._end, timeout=REGEX_SECONDS))
        except TimeoutError:
            raise ProfileError(
                f"dictionary.banned_labels: a pattern is too slow on '{label}'; simplify it."
            ) from None


def _terms_by_phrase(lines: list[list[Stems]]) -> dict[Stems, str]:
    """One term for all the phrases of a line; a phrase that is on two lines joins them."""
    return {phrase: " ".join(leader) for phrase, leader in leaders(lines).items()}


def _glob(pattern: str) -> regex.Pattern[str]:
    def word(text: str) -> str:
        return r"\S*".join(map(re.escape, text.split("*"))) + " "

    return _compile("".join(GLOB_WILDCARDS.get(text) or word(text) for text in pattern.split()))


def _compile(pattern: str) -> regex.Pattern[str]:
    try:
        return regex.compile(pattern, regex.IGNORECASE)
    except regex.error as error:
        raise ProfileError(f"dictionary.banned_labels.regex: '{pattern}': {error}.") from error
