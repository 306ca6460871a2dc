"""One call of a hook, made by pluggy, in which no plugin can spoil the others' parts."""

from collections.abc import Callable, Generator, Mapping
from types import SimpleNamespace
from typing import Any, NamedTuple, cast

import pluggy

from lingo.host import parts
from lingo.host.hookspecs import hookimpl

Parts = dict[str, Any]
"""The parts of one plugin, by name."""

SHAPES: dict[str, type] = {
    "lingo_languages": object,  # the catalog names a broken language when it is asked for
    "lingo_readers": parts.ReaderShape,
    "lingo_sources": parts.SourceShape,
    "lingo_writers": parts.WriterShape,
}
"""The parts of all other hooks are factories."""


class Offered(NamedTuple):
    name: str
    value: Any
    maker: pluggy.HookImpl


def call(hook: pluggy.HookCaller, report: Callable[[str], None]) -> list[Offered]:
    """Every part on offer, in pluggy's order."""
    guard, stand_ins = _Guard(hook.name, report), pluggy.PluginManager(hookimpl.project_name)
    for maker in hook.get_hookimpls():
        stand_ins.register(guard.stand_in(maker))
    offers: list[Parts] = getattr(stand_ins.hook, hook.name, list)()
    return [guard.seen[name, id(value)] for offer in offers for name, value in offer.items()]


class _Guard:
    """Stands between pluggy and the plugins, since pluggy would stop at the first failure."""

    def __init__(self, hook: str, report: Callable[[str], None]) -> None:
        self._hook, self._report = hook, report
        self.seen: dict[tuple[str, int], Offered] = {}

    def stand_in(self, maker: pluggy.HookImpl) -> SimpleNamespace:
        """A plugin that does what `maker` does, and never fails."""

        def plain() -> Parts | None:
            return self._plain(maker)

        def wrapper() -> Generator[None, Any, Any]:
            return (yield from self._wrapper(maker))

        mark = hookimpl(wrapper=maker.wrapper, hookwrapper=maker.hookwrapper)
        function = wrapper if maker.wrapper or maker.hookwrapper else plain
        return SimpleNamespace(**{self._hook: mark(function)})

    def _plain(self, maker: pluggy.HookImpl) -> Parts | None:
        try:
            offer = dict(cast(Parts | None, maker.function()) or {})
        except Exception as error:
            self._blame(maker, repr(error))
            return None
        return self._admit(maker, offer)

    def _wrapper(self, maker: pluggy.HookImpl) -> Generator[None, Any, Any]:
        """A wrapper that fails, before its `yield` or after, changes nothing."""
        try:
            next(steps := cast(Generator[None, Any, Any], maker.function()))
        except Exception as error:
            self._blame(maker, repr(error))
            return (yield)
        outcome = yield  # for an old-style wrapper, a box that holds the offers
        offers = list(map(dict, outcome.get_result() if maker.hookwrapper else outcome))
        try:
            returned = _finish(steps, outcome)
            offers = _offers(outcome.get_result() if maker.hookwrapper else returned)
        except Exception as error:
            self._blame(maker, repr(error))
        offers = [self._admit(maker, offer) for offer in offers]
        if maker.hookwrapper:
            outcome.force_result(offers)
        return offers

    def _admit(self, maker: pluggy.HookImpl, offer: Parts) -> Parts:
        """The parts of the right type. One that is seen for the first time is this maker's."""
        shape, admitted = SHAPES.get(self._hook), {}
        for name, value in offer.items():
            if isinstance(name, str) and (isinstance(value, shape) if shape else callable(value)):
                admitted[name] = value
                self.seen.setdefault((name, id(value)), Offered(name, value, maker))
            elif isinstance(name, str):
                wanted = (
                    f"lingo.io.parts.{shape.__name__.removesuffix('Shape')}" if shape else "factory"
                )
                self._blame(maker, f"'{name}' is a {type(value).__name__}, not a {wanted}.")
            else:
                self._blame(maker, f"the name {name!r:.40} is not text.")
        return admitted

    def _blame(self, maker: pluggy.HookImpl, problem: str) -> None:
        self._report(f"Plugin '{maker.plugin_name}' failed in {self._hook}: {problem}")


def _finish(steps: Generator[None, Any, Any], outcome: object) -> Any:
    try:
        steps.send(outcome)
    except StopIteration as end:
        return end.value
    raise RuntimeError("a wrapper must yield only once")


def _offers(returned: object) -> list[Parts]:
    if not isinstance(returned, list | tuple) or not all(isinstance(o, Mapping) for o in returned):
        raise TypeError("a wrapper must return a list of mappings, like the one it was given")
    return list(map(dict, returned))
