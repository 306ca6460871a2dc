"""The plugin host: finds plugins, calls each hook once, and knows who provides what."""

import threading
import warnings
from collections.abc import Iterable, Mapping
from importlib.metadata import entry_points
from typing import Any, Literal, NamedTuple, get_args

import pluggy

from lingo.errors import LingoWarning, PluginError, suggest
from lingo.host import hookspecs

Kind = Literal[
    "languages",
    "stemmers",
    "stop_words",
    "tokenizers",
    "segmenters",
    "readers",
    "sources",
    "writers",
    "embedders",
]
KINDS: tuple[Kind, ...] = get_args(Kind)
HOOKS = [f"lingo_{kind}" for kind in KINDS]


class Part(NamedTuple):
    value: Any
    plugin: str


class Host:
    """The installed plugins plus `plugins`, whose parts take precedence over installed ones."""

    def __init__(self, plugins: Iterable[object] = ()) -> None:
        self.problems: list[str] = []
        self._manager = pluggy.PluginManager("lingo")
        self._manager.add_hookspecs(hookspecs)
        self._parts: dict[Kind, dict[str, Part]] = {}
        self._lock = threading.RLock()
        self._given: list[str] = []
        # Ours go first so that no installed package can take their names; pluggy's own loader
        # would stop at the first broken plugin.
        installed = [(e.dist.name if e.dist else "", e) for e in entry_points(group="lingo")]
        installed.sort(key=lambda pair: (pair[0] != "lingo-clustering", pair[0], pair[1].name))
        for distribution, entry in installed:
            name = f"{distribution}:{entry.name}"
            try:
                self._register(entry.load(), name)
            except Exception as error:
                self._report(f"Plugin '{name}' failed to load: {error!r}")
        for plugin in plugins:
            name = getattr(plugin, "__name__", type(plugin).__name__)
            name += f" #{len(self._given) + 1}" if name in self._given else ""
            try:
                self._register(plugin, name)
            except Exception as error:
                self._report(f"Plugin '{name}' failed to load: {error!r}")
            self._given.append(name)

    def parts(self, kind: Kind) -> Mapping[str, Part]:
        """All parts of one kind by name, in the order of their plugins."""
        with self._lock:
            if kind not in self._parts:
                self._parts[kind] = self._collect(kind)
            return self._parts[kind]

    def part(self, kind: Kind, name: str) -> Part:
        parts = self.parts(kind)
        if name not in parts:
            raise PluginError(f"No plugin has '{name}' among its {kind}. {suggest(name, parts)}")
        return parts[name]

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
        parts: dict[str, Part] = {}
        for hook in getattr(self._manager.hook, f"lingo_{kind}").get_hookimpls():
            plugin = hook.plugin_name
            try:
                offered = dict(hook.function() or {})
            except Exception as error:
                self._report(f"Plugin '{plugin}' failed in lingo_{kind}: {error!r}")
                continue
            for name, value in offered.items():
                rival = parts[name].plugin if name in parts else None
                if rival and (plugin in self._given) == (rival in self._given):
                    self._report(
                        f"Plugins '{rival}' and '{plugin}' both have '{name}' among their {kind}; "
                        "the first is used."
                    )
                else:
                    parts[name] = Part(value, plugin)
        return parts

    def _report(self, problem: str) -> None:
        self.problems.append(problem)
        warnings.warn(problem, LingoWarning, stacklevel=2)
