"""Putting a noun phrase in the nominative, where every way to read it gives the same answer."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

NOUNS = {"subst", "ger"}
ADJECTIVES = {"adj", "ppas", "pact"}


class Reading(NamedTuple):
    """One meaning of a word form, with a tag such as subst:sg:loc:m3."""

    form: str
    lemma: str
    tag: tuple[str, ...]
    personal: bool
    """A given name or a surname, and nothing else."""
    rare: bool

    @property
    def base(self) -> str:
        return self.lemma.partition(":")[0] or self.lemma


class Inflection(NamedTuple):
    number: str
    case: str
    gender: str


LookUp = Callable[[str], list[Reading]]


def nominative_of(words: Sequence[str], readings_of: LookUp, forms_of: LookUp) -> str | None:
    """The phrase in the nominative, which may be the phrase as it is; None if that is uncertain."""
    readings = [_likely(word, readings_of(word)) for word in words]
    if not all(readings) or any(word.isupper() and len(word) > 1 for word in words):
        return None
    length, inflections = _agreeing_start(readings)
    if any(inflection.case == "nom" for inflection in inflections):
        return " ".join(words)
    if not inflections or not _is_whole(words, readings, length, inflections):
        return None
    # "Inteligencji" is singular or plural; either nominative is right, and the singular is usual.
    singular = {inflection for inflection in inflections if inflection.number == "sg"}
    inflections = singular or inflections
    result = []
    for word, options in zip(words[:length], readings, strict=False):
        forms = {
            form.form.lower()
            for reading in options
            if _inflection(reading) in inflections
            for form in forms_of(reading.lemma)
            if form.tag == (*reading.tag[:2], "nom", *reading.tag[3:]) and not form.rare
        }
        if len(forms) != 1:
            return None
        result.append(_cased_like(word, forms.pop()))
    return " ".join([*result, *words[length:]])


def _likely(word: str, readings: list[Reading]) -> list[Reading]:
    """Less old words, plural gerunds, names written small, and families: Krakowie, the Kraks."""
    likely = [
        reading
        for reading in readings
        if not reading.rare
        and reading.tag[:2] != ("ger", "pl")
        and not (reading.personal and (word.islower() or reading.tag[1:2] == ("pl",)))
    ]
    return likely or readings


def _inflection(reading: Reading) -> Inflection | None:
    return Inflection(*reading.tag[1:4]) if reading.tag[0] in NOUNS | ADJECTIVES else None


def _inflections(readings: list[Reading], kinds: set[str]) -> set[Inflection]:
    return {Inflection(*reading.tag[1:4]) for reading in readings if reading.tag[0] in kinds}


def _agreeing_start(readings: list[list[Reading]]) -> tuple[int, set[Inflection]]:
    """The longest start that is a noun with its adjectives, or a person's name; and its cases."""
    best: tuple[int, set[Inflection]] = 0, set()
    before = _inflections(readings[0], ADJECTIVES)  # the noun is still to come
    after = _inflections(readings[0], NOUNS)
    for length, word in enumerate(readings, 1):
        if length > 1:
            adjective, noun = _inflections(word, ADJECTIVES), _inflections(word, NOUNS)
            if any(reading.personal for reading in readings[length - 2]):
                adjective |= _inflections([reading for reading in word if reading.personal], NOUNS)
            before, after = before & adjective, (before & noun) | (after & adjective)
        if after:
            best = length, after
    return best


def _is_whole(
    words: Sequence[str], readings: list[list[Reading]], length: int, inflections: set[Inflection]
) -> bool:
    """Whether the start is surely a noun phrase, and what follows stays as it is in every case."""
    if length == 1 and any(_inflection(reading) is None for reading in readings[0]):
        return False  # it may be a verb or an adverb
    if any(map(_may_be_owner, readings[1:length])) and not readings[0][0].personal:
        return False
    if length == len(words):
        return True
    following = readings[length]
    if any(reading.tag[0] == "prep" for reading in following):
        return True
    cases = {(i.number, i.case) for i in inflections}
    nouns = _inflections(following, NOUNS)
    if length > 1 and _inflections(readings[length - 1], ADJECTIVES) & nouns:
        return False  # the adjective may belong to the next noun
    in_apposition = any((noun.number, noun.case) in cases for noun in nouns) and (
        words[length][0].isupper() or any(i.gender == "m1" for i in inflections)
    )
    genitives = _inflections(following, NOUNS | ADJECTIVES)
    return not in_apposition and any(inflection.case == "gen" for inflection in genitives)


def _may_be_owner(readings: list[Reading]) -> bool:
    """Whether an adjective may rather be a noun in the genitive: baz danych, opinii uczonych."""
    return bool(_inflections(readings, ADJECTIVES)) and any(
        r.tag[0] in {"subst", "pact"} and r.tag[2] == "gen" and (r.tag[3] == "m1" or "pt" in r.tag)
        for r in readings
    )


def _cased_like(word: str, form: str) -> str:
    return form.capitalize() if word[0].isupper() else form
