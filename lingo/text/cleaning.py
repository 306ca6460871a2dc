"""Running the cleaners over copies of the texts."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager
from enum import Enum
from functools import cache
from itertools import groupby
from operator import index, itemgetter
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from lingo.documents import Document
from lingo.errors import LingoError, PluginError, ProfileError, suggest
from lingo.host.manager import Host
from lingo.host.parts import FORMULA, Cleaner, Edit, Formula, Guess
from lingo.lang.language import Language
from lingo.profile.text import TextSettings
from lingo.text import markup
from lingo.text.edits import Locate, apply, locator, through
from lingo.util.addresses import ADDRESS, may_have_address

WORD_STEPS = ("foreign_words", "hyphens", "negations")
"""Steps that work on words rather than edit text. A profile switches them as it does cleaners."""
BEFORE_DETECTION = ("encodings", "translations")
"""The cleaners that change which language a text seems to be in."""
BREAK = "\n\n"
"""Stands for what is set aside, so that no phrase forms across it."""
ADDRESSES = ""
"""The step that is always on, under a name that no cleaner can have."""


class Ruling(Enum):
    FORMULA = "ignored: it is a fixed formula"
    SPARE = "ignored: the document says more, and this is no subject elsewhere"
    RECURS = "ignored: it recurs word for word, in documents that have other subjects"
    SITE = "ignored: it only names the site of the link"
    SUBJECT = "kept: it is a subject in other documents"
    NEEDED = "kept: the document has nothing else to be grouped by"


STAYING = Ruling.SUBJECT, Ruling.NEEDED


class Aside(Struct, gc=False):
    """What a cleaner would leave out of a text."""

    cleaner: str
    text: int
    words: str
    proposal: str
    """The last item of the cleaner's edit."""
    ruling: Ruling = Ruling.FORMULA


class Cleaned(NamedTuple):
    texts: list[str]
    """Without any of the asides."""
    formulas: list[Aside]
    doubtful: list[Aside]
    """The collection has yet to rule on these."""


class Step(NamedTuple):
    cleaner: str
    given: Sequence[str]
    made: list[Edit]
    formulas: list[Edit]
    doubtful: list[Edit]


def chosen_steps(host: Host, settings: TextSettings) -> list[str]:
    steps = list(dict.fromkeys([*host.parts("cleaners"), *WORD_STEPS]))
    for name in sorted(settings.cleaners.keys() - set(steps)):
        raise ProfileError(f"text.cleaners: there is no cleaner '{name}'. {suggest(name, steps)}")
    return [name for name in steps if settings.cleaners.get(name, settings.drop_boilerplate)]


class Cleaning:
    """The steps that are switched on. Markup and addresses go even with none.

    `terms` are those of an earlier clustering, whose way of reading words is to be followed.
    """

    def __init__(
        self, host: Host | None, steps: Iterable[str] = (), terms: Collection[str] | None = None
    ) -> None:
        self.steps = tuple(steps)
        self.terms = None if terms is None else frozenset(terms)
        offered = host.parts("cleaners") if host else {}
        names = [name for name in self.steps if name in offered or name not in WORD_STEPS]
        self._parts = {name: host.part("cleaners", name) for name in names} if host else {}
        self._names = [ADDRESSES, *self._parts]
        self._cleaners: dict[tuple[str, Language], Cleaner] = {}
        self.same_stems = cache(self._same_stems)

    def clean(self, texts: Sequence[str], numbers: Iterable[int], language: Language) -> Cleaned:
        """The asides name their texts by `numbers`."""
        pieces, homes = markup.without_tags(texts), list(numbers)
        formulas: list[Aside] = []
        doubtful: list[tuple[str, int, str]] = []
        for name, given, _, fixed, open in self._run(pieces, language, self._names):
            formulas += [Aside(name, homes[n], given[n][s:e], new) for n, s, e, new in fixed]
            doubtful += [(name, homes[n], new) for n, _, _, new in open]
            homes += [homes[edit[0]] for edit in open]
        left = zip(doubtful, pieces[len(texts) :], strict=True)
        asides = [Aside(name, home, words, new) for (name, home, new), words in left]
        return Cleaned(pieces[: len(texts)], formulas, asides)

    def trace(self, text: str, language: Language) -> list[tuple[str, Locate]]:
        """The cleaned text and then its doubtful asides, each with its way back to `text`."""
        pieces, ways = markup.without_tags([text]), [[locator(markup.edits(text))]]
        for step in self._run(pieces, language, self._names) if pieces[0] else ():
            ways += [[*ways[n], locator([(n, 0, start, "")])] for n, start, _, _ in step.doubtful]
            for number, own in groupby(step.made, itemgetter(0)):
                ways[number].append(locator(list(own)))
        return list(zip(pieces, map(through, ways), strict=True))

    def for_detection(self, documents: Sequence[Document], unknown: Language) -> list[Document]:
        """The documents, as far as they can be cleaned before their language is known."""
        seen = list(documents)
        pieces = [field for document in seen for field in (document.title, document.text)]
        steps = self._run(pieces, unknown, filter(self._parts.__contains__, BEFORE_DETECTION))
        for at in {edit[0] // 2 for step in steps for edit in step.made}:
            if at < len(seen):
                seen[at] = replace(seen[at], title=pieces[2 * at], text=pieces[2 * at + 1])
        return seen

    def _run(self, pieces: list[str], language: Language, names: Iterable[str]) -> Iterator[Step]:
        """Edits the pieces. A doubtful aside becomes one more, since it may yet be read."""
        given = tuple(pieces)
        for name in names:
            found = self._edits(name, given, language) if name else _addresses(given)
            if not found:
                continue
            step = Step(name or "addresses", given, [], [], [])
            gap = BREAK if name else " , "
            for edit in found:
                number, start, end, new = edit
                if isinstance(new, Formula):
                    step.formulas.append(edit)
                elif _sets_aside(new):
                    step.doubtful.append(edit)
                else:
                    step.made.append(edit)
                    continue
                step.made.append((number, start, end, gap))
            apply(pieces, step.made)
            pieces += [given[number][start:end] for number, start, end, _ in step.doubtful]
            given = tuple(pieces)
            yield step

    def _same_stems(self, language: Language) -> dict[str, str]:
        """The stems of the cleaners' `same_words`, each with the one that it counts as."""
        pairs: dict[str, str] = {}
        for name in self._parts:
            with self._cleaner(name, language) as cleaner:
                same = dict(getattr(cleaner, "same_words", {}))
                sides = (language.stem(language.fold(list(s))) for s in (same, same.values()))
                pairs |= {one: other for one, other in zip(*sides, strict=True) if one != other}
        return pairs

    @contextmanager
    def _cleaner(self, name: str, language: Language) -> Iterator[Cleaner]:
        """Whatever fails while it is in use is laid to its plugin."""
        factory, plugin, _ = self._parts[name]
        try:
            if (name, language) not in self._cleaners:
                self._cleaners[name, language] = factory(language.spec)
            yield self._cleaners[name, language]
        except LingoError:
            raise
        except Exception as error:
            message = f"The cleaner '{name}' of plugin '{plugin}' failed: {error!r}"
            raise PluginError(message) from error

    def _edits(self, name: str, texts: tuple[str, ...], language: Language) -> list[Edit]:
        """In order, none empty and none overlapping."""
        edits: list[Edit] = []
        with self._cleaner(name, language) as cleaner:
            for number, start, end, new in sorted(cleaner(texts)):
                if number < 0 or not 0 <= index(start) <= index(end) <= len(texts[number]):
                    raise ValueError(f"{start} to {end} is not within text {number}")
                if not isinstance(new, str):
                    raise TypeError(f"{new!r} is no text")
                if edits and edits[-1][0] == number and start < edits[-1][2]:
                    start = edits[-1][2] if _sets_aside(new) and _sets_aside(edits[-1][3]) else end
                if start < end:
                    edits.append((number, start, end, new))
        return edits


MARKUP_ONLY = Cleaning(None)


def _sets_aside(new: str) -> bool:
    return not new.strip() or isinstance(new, (Formula, Guess))


def _addresses(texts: Sequence[str]) -> list[Edit]:
    if not may_have_address(" ".join(texts)):
        return []
    some = ((number, text) for number, text in enumerate(texts) if may_have_address(text))
    return [(n, *match.span(), FORMULA) for n, text in some for match in ADDRESS.finditer(text)]
