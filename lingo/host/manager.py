"""The plugin host: finds plugins, calls each hook once, and knows who provides what."""

import threading
from collections.abc import Iterable, Mapping
from importlib.metadata import entry_points
from typing import Any, Literal, NamedTuple, get_args

import pluggy

from lingo.errors import PluginError, suggest, warn
from lingo.host import hookspecs
from lingo.host.calling import Offered, call

Kind = Literal[
    "languages",
    "stemmers",
    "stop_words",
    "tokenizers",
    "segmenters",
    "grammars",
    "cleaners",
    "readers",
    "sources",
    "writers",
    "embedders",
    "labellers",
]
KINDS: tuple[Kind, ...] = get_args(Kind)
HOOKS = [f"lingo_{kind}" for kind in KINDS]


class Part(NamedTuple):
    value: Any
    plugin: str
    hidden: tuple[Any, ...] = ()
    """What later plugins offer under the same name."""


class Host:
    """The installed plugins plus `plugins`, whose parts take precedence over installed ones."""

    def __init__(self, plugins: Iterable[object] = ()) -> None:
        self.problems: list[str] = []
        self._manager = pluggy.PluginManager("lingo")
        self._manager.add_hookspecs(hookspecs)
        self._parts: dict[Kind, dict[str, Part]] = {}
        self._lock = threading.RLock()
        installed = self._installed()
        self._given = _named([p for p in plugins if not any(p is i for i in installed.values())])
        self._places = {name: place for place, name in enumerate(installed | self._given)}
        # pluggy calls the last registered first, and the first answer wins.
        for name, plugin in reversed([*self._given.items(), *installed.items()]):
            try:
                self._register(plugin, name)
            except Exception as error:
                self._report(f"Plugin '{name}' failed to load: {error!r}")

    def parts(self, kind: Kind) -> Mapping[str, Part]:
        """All parts of one kind by name, in the order of their plugins: `trylast` to `tryfirst`."""
        with self._lock:
            if kind not in self._parts:
                self._parts[kind] = self._collect(kind)
            return self._parts[kind]

    def part(self, kind: Kind, name: str) -> Part:
        parts = self.parts(kind)
        if name not in parts:
            raise PluginError(f"No plugin has '{name}' among its {kind}. {suggest(name, parts)}")
        return parts[name]

    def _installed(self) -> dict[str, object]:
        """Ours first, so that no package takes their names by chance.

        pluggy's own loader would stop at the first broken plugin.
        """
        entries = [(e.dist.name if e.dist else "", e) for e in entry_points(group="lingo")]
        entries.sort(key=lambda pair: (pair[0] != "lingo-clustering", pair[0], pair[1].name))
        plugins = {}
        for distribution, entry in entries:
            name = f"{distribution}:{entry.name}"
            try:
                plugins[name] = entry.load()
            except Exception as error:
                self._report(f"Plugin '{name}' failed to load: {error!r}")
        return plugins

    def _register(self, plugin: object, name: str) -> None:
        if self._manager.is_registered(plugin):
            return
        plugin = plugin() if isinstance(plugin, type) else plugin
        try:
            self._manager.register(plugin, name)
        except pluggy.PluginValidationError:
            self._manager.unregister(plugin)
            raise
        hooks = [caller.name for caller in self._manager.get_hookcallers(plugin) or ()]
        if not hooks:
            self._report(f"Plugin '{name}' has no hook; mark its functions with @lingo.hookimpl.")
        for hook in sorted(set(hooks) - set(HOOKS)):
            self._report(f"Plugin '{name}' has an unknown hook '{hook}'. {suggest(hook, HOOKS)}")

    def _collect(self, kind: Kind) -> dict[str, Part]:
        winners: dict[str, Offered] = {}
        values: dict[str, list[Any]] = {}
        for offered in call(getattr(self._manager.hook, f"lingo_{kind}"), self._report):
            name, _, first = winners.setdefault(offered.name, offered)
            values.setdefault(name, []).append(offered.value)
            if first is not offered.maker and self._standing(first) == self._standing(
                offered.maker
            ):
                self._report(
                    f"Plugins '{first.plugin_name}' and '{offered.maker.plugin_name}' both have "
                    f"'{name}' among their {kind}; the first is used."
                )
        ordered = sorted(
            winners.values(),
            key=lambda won: (self._standing(won.maker), self._places[won.maker.plugin_name]),
        )
        return {
            name: Part(value, maker.plugin_name, tuple(values[name][1:]))
            for name, value, maker in ordered
        }

    def _standing(self, maker: pluggy.HookImpl) -> tuple[int, ...]:
        """Between plugins that differ in this, one was meant to win, so there is no clash."""
        wraps = maker.wrapper or maker.hookwrapper
        depth = self._places[maker.plugin_name] + 1 if wraps else 0
        return depth, maker.tryfirst - maker.trylast, maker.plugin_name in self._given

    def _report(self, problem: str) -> None:
        self.problems.append(problem)
        warn(problem)


def _named(plugins: Iterable[object]) -> dict[str, object]:
    named: dict[str, object] = {}
    for plugin in plugins:
        name = getattr(plugin, "__name__", type(plugin).__name__)
        named[f"{name} #{len(named) + 1}" if name in named else name] = plugin
    return named
