"""Running the cleaners over copies of the texts, and finding the way back to the originals."""

from bisect import bisect_right
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from itertools import zip_longest
from operator import index

from lingo.errors import LingoError, PluginError, ProfileError, suggest
from lingo.host.manager import Host
from lingo.host.parts import Cleaner, Edit
from lingo.lang.language import Language
from lingo.profile.text import TextSettings
from lingo.text import markup

WORD_STEPS = ("hyphens", "negations")
"""Steps that join words rather than edit text. A profile switches them as it does cleaners."""
BREAK = "\n\n"
"""Stands for what is ignored, so that no phrase forms across it."""

Locate = Callable[[int, int], tuple[int, int]]


def chosen_steps(host: Host, settings: TextSettings) -> list[str]:
    steps = [*host.parts("cleaners"), *WORD_STEPS]
    for name in sorted(settings.cleaners.keys() - set(steps)):
        raise ProfileError(f"text.cleaners: there is no cleaner '{name}'. {suggest(name, steps)}")
    return [name for name in steps if settings.cleaners.get(name, settings.drop_boilerplate)]


class Cleaning:
    """The steps that are switched on. Markup goes even with none.

    `terms` are those of an earlier clustering, whose way of joining words is to be followed.
    """

    def __init__(
        self, host: Host | None, steps: Iterable[str] = (), terms: Collection[str] | None = None
    ) -> None:
        self.steps = tuple(steps)
        self.terms = None if terms is None else frozenset(terms)
        names = [name for name in self.steps if name not in WORD_STEPS]
        self._parts = {name: host.part("cleaners", name) for name in names} if host else {}
        self._cleaners: dict[tuple[str, Language], Cleaner] = {}
        self.same_stems = cache(self._same_stems)

    def clean(
        self, texts: Sequence[str], language: Language
    ) -> tuple[list[str], list[tuple[str, int]]]:
        """The cleaned texts; and each cleaner with the number of a text that it ignored part of."""
        cleaned, ignored = markup.clean(texts), []
        given = tuple(cleaned)
        for name in self._parts:
            found = self._edits(name, given, language)
            if found:
                _edit(cleaned, found)
                ignored += [(name, n) for n in {n: None for n, _, _, new in found if new == BREAK}]
                given = tuple(cleaned)
        return cleaned, ignored

    def trace(self, text: str, language: Language) -> tuple[str, Locate]:
        """A cleaned text, and what maps a range of it to the range of `text` that it came from."""
        steps, texts = [_locator(markup.edits(text))], markup.clean([text])
        for name in self._parts if texts[0] else ():
            if edits := self._edits(name, tuple(texts), language):
                steps.append(_locator(edits))
                _edit(texts, edits)

        def locate(start: int, end: int) -> tuple[int, int]:
            for step in reversed(steps):
                start, end = step(start, end)
            return start, end

        return texts[0], locate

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
                new = new if new.strip() else BREAK
                if edits and edits[-1][0] == number and start < edits[-1][2]:
                    if new == edits[-1][3] == BREAK:
                        edits[-1] = number, edits[-1][1], max(end, edits[-1][2]), BREAK
                elif start < end:
                    edits.append((number, start, end, new))
        return edits


MARKUP_ONLY = Cleaning(None)


def _edit(texts: list[str], edits: list[Edit]) -> None:
    parts: list[str] = []
    done = 0
    for (number, start, end, new), following in zip_longest(edits, edits[1:]):
        parts += texts[number][done:start], new
        done = end
        if not following or following[0] != number:
            texts[number] = "".join(parts) + texts[number][end:]
            parts, done = [], 0


def _locator(edits: list[Edit]) -> Locate:
    """A range that touches a replacement grows to all that it replaced."""
    new_starts, growth = [], 0
    for _, start, end, new in edits:
        new_starts.append(start + growth)
        growth += len(new) - (end - start)

    def source(place: int) -> tuple[int, int]:
        if (last := bisect_right(new_starts, place) - 1) < 0:
            return place, place + 1
        _, start, end, new = edits[last]
        beyond = place - new_starts[last] - len(new)
        return (start, end) if beyond < 0 else (end + beyond, end + beyond + 1)

    return lambda start, end: (source(start)[0], source(end - 1)[1])
