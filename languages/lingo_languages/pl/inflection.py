"""Putting a noun phrase in the nominative, with its adjectives in agreement."""

from collections.abc import Callable, Iterator, Sequence
from itertools import product

from lingo_languages.pl.readings import ADJECTIVES, NOUNS, Inflection, Readings, Sense

Nominatives = Callable[[str], list[tuple[str, Sense]]]
"""For a lemma, its forms in the nominative."""


class Word:
    def __init__(self, text: str, readings: list[tuple[str, Sense]]) -> None:
        self.text, self.readings = text, readings
        self.nouns, self.adjectives = self._inflections(NOUNS), self._inflections(ADJECTIVES)
        self.is_name = text[0].isupper() and any(sense.personal for _, sense in readings)

    def _inflections(self, kinds: frozenset[str]) -> set[Inflection]:
        return set().union(*[s.inflections for _, s in self.readings if s.kind in kinds])


def likely(text: str, readings: Readings) -> Word:
    """Without old words and names written small, if anything else is left."""
    if text.isupper() and len(text) > 1:  # an acronym
        return Word(text, [])
    pairs, small = list(zip(*readings, strict=True)), text.islower()
    kept = [(lemma, s) for lemma, s in pairs if not s.rare and not (small and lemma[0].isupper())]
    return Word(text, kept or pairs)


def _without_names(word: Word) -> Word:
    """Alone, a noun is taken for itself, though almost any of its forms is also a surname."""
    common = Word(word.text, [(lemma, s) for lemma, s in word.readings if not s.personal])
    return common if common.nouns - common.adjectives else word


def nominatives_of(words: Sequence[Word], forms: Nominatives) -> dict[str, bool]:
    """Each nominative that the phrase could be a form of, and whether it is singular."""
    if len(words) == 1 and words[0].is_name:
        words = [_without_names(words[0])]
    length, inflections = _agreeing_start(words)
    cases = set() if length else {i.case for i in words[0].adjectives}
    if cases and "nom" not in cases and len(words) > 1:
        return nominatives_of(words[1:], forms)  # its noun lies outside the phrase
    if not any(i.case == "nom" for i in inflections) and not _ends_well(words[length:]):
        return {}
    rest = " ".join(word.text for word in words[length:])
    if rest.startswith(("i ", "oraz ")) and length + 1 < len(words):
        joined = nominatives_of(words[length + 1 :], forms)
        second = min(joined, key=lambda form: (not rest.endswith(form), form), default=None)
        rest = f"{words[length].text} {second}" if second else rest
    found: dict[str, bool] = {}
    for inflection in sorted(inflections):
        options = [sorted(set(_inflected(w, inflection, forms)))[:2] for w in words[:length]]
        for start in product(*options):
            found[" ".join([*start, rest]).rstrip()] = inflection.number == "sg"
    return found


def _inflected(word: Word, inflection: Inflection, forms: Nominatives) -> Iterator[str]:
    wanted = Inflection(inflection.number, "nom", inflection.gender)
    senses = [(lemma, s) for lemma, s in word.readings if inflection in s.inflections]
    for lemma, sense in senses:
        # People and actions have plurals that nobody means: Krakowie, the Kraks.
        is_single = sense.personal or sense.kind == "ger"
        if is_single and inflection.number == "pl" and len(senses) < len(word.readings):
            continue
        if inflection == wanted:
            yield word.text
            continue
        for form, other in forms(lemma):
            if wanted in other.inflections and (other.kind, other.rest) == (sense.kind, sense.rest):
                yield form.capitalize() if word.text[0].isupper() else form.lower()


def _agreeing_start(words: Sequence[Word]) -> tuple[int, set[Inflection]]:
    """The longest start that is a noun with its adjectives, or a person's name; and its cases."""
    best: tuple[int, set[Inflection]] = 0, set()
    before = words[0].adjectives  # the noun is still to come
    after = words[0].nouns
    for at, word in enumerate(words):
        if at:
            adjective, noun = word.adjectives, word.nouns
            following = set() if _starts_genitive(words[at:], adjective & after) else adjective
            if word.is_name:  # after a title or a given name
                following |= {i for i in noun if i.gender == "m1" or words[at - 1].is_name}
            before, after = before & adjective, (before & noun) | (after & following)
        if after:
            best = at + 1, after
    return best


def _starts_genitive(words: Sequence[Word], agreed: set[Inflection]) -> bool:
    """Whether an adjective only seems to agree: baz danych, ochronie polskiej przyrody."""
    genitives = {i for i in words[0].adjectives if i.case == "gen"}
    if not agreed or not genitives:
        return False
    if len(words) > 1 and genitives & words[1].nouns:
        return True
    senses = [sense for _, sense in words[0].readings]
    return any("pt" in sense.rest for sense in senses) or (
        {"subst", "ppas"} <= {sense.kind for sense in senses}
    )


def _ends_well(rest: Sequence[Word]) -> bool:
    """Whether these words follow a noun unchanged in every case."""
    if not rest or not rest[0].readings:
        return True
    return any(sense.kind in ("prep", "conj") for _, sense in rest[0].readings) or any(
        inflection.case == "gen" for inflection in rest[0].nouns | rest[0].adjectives
    )
