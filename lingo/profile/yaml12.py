"""PyYAML, taught YAML 1.2: `no` is text, 010 is ten, and a key stands once."""

import re
from collections.abc import Sequence
from typing import Any

import yaml
from yaml.composer import ComposerError
from yaml.constructor import ConstructorError

from lingo.errors import ProfileError

MAX_CHARACTERS = 4_000_000
"""Of a file, and again of all that its aliases repeat."""

TAG = "tag:yaml.org,2002:"
PLAIN_SCALARS = {
    "null": r"~|null|Null|NULL|",
    "bool": r"true|True|TRUE|false|False|FALSE",
    "int": r"[-+]?([0-9][0-9_]*|0b[01_]+|0o[0-7_]+|0x[0-9a-fA-F_]+)",
    "float": r"[-+]?([0-9][0-9_]*(\.[0-9_]*)?|\.[0-9][0-9_]*)([eE][-+]?[0-9]+)?"
    r"|[-+]?\.(inf|Inf|INF)|\.(nan|NaN|NAN)",
    "merge": r"<<",
}


class Loader(yaml.SafeLoader):
    yaml_implicit_resolvers: dict[Any, Any] = {}  # noqa: RUF012

    def __init__(self, text: str) -> None:
        super().__init__(text)
        self._sizes: dict[yaml.Node, int] = {}
        self._size = self._repeated = 0
        self._in_plain = False

    def compose_node(self, parent: Any, index: Any) -> Any:
        """Keeps count of what aliases stand for, since they can make a short file enormous."""
        event, start = self.peek_event(), self._size  # type: ignore[no-untyped-call]
        if not isinstance(event, yaml.AliasEvent):
            self.anchors.pop(event.anchor, None)  # a name may be used again
            node: Any = super().compose_node(parent, index)
            self._size += 1 + len(getattr(event, "value", ""))
            self._sizes[node] = self._size - start
            return node
        node = super().compose_node(parent, index)
        size = self._sizes.get(node, MAX_CHARACTERS + 1)  # an unfinished node holds itself
        self._size += size
        self._repeated += size
        if self._repeated > MAX_CHARACTERS:
            problem = f"its aliases repeat more than {MAX_CHARACTERS:,} characters"
            raise ComposerError(problem=problem, problem_mark=event.start_mark)  # type: ignore[arg-type]
        return node

    def compose_mapping_node(self, anchor: Any) -> yaml.MappingNode:
        node = super().compose_mapping_node(anchor)
        seen: dict[str, yaml.Node] = {}
        for key in (key for key, _ in node.value if isinstance(key, yaml.ScalarNode)):
            if first := seen.get(key.value):
                problem = f"duplicate key '{key.value}', first on line {first.start_mark.line + 1}"
                raise ComposerError(problem=problem, problem_mark=key.start_mark)
            seen[key.value] = key
        return node

    def scan_plain(self) -> Any:
        self._in_plain = True
        token = super().scan_plain()
        self._in_plain = False
        return token

    def peek(self, index: int = 0) -> str:
        """Inside brackets, allows tabs as JSON does, and texts such as `[how to ?, re:]`."""
        character: str = super().peek(index)
        if character in "?:\t" and self.flow_level:
            last_colon = character == ":" and super().peek(index + 1) in ",]"
            if self._in_plain and (character == "?" or last_colon):
                return "x"  # a text is cut from the source, so it keeps the true character
            return character.replace("\t", " ")
        return character

    def construct_object(self, node: yaml.Node, deep: bool = False) -> Any:
        try:
            return super().construct_object(node, deep)
        except (ValueError, LookupError, AttributeError) as error:  # as from `!!int many`
            problem = f"{node.value!r:.40} is not a valid {node.tag.removeprefix(TAG)}"
            raise ConstructorError(problem=problem, problem_mark=node.start_mark) from error


class Dumper(yaml.SafeDumper):
    """Quotes any text that either version of YAML would take for something else."""

    def ignore_aliases(self, data: Any) -> bool:
        return True

    def represent_text(self, text: str) -> yaml.ScalarNode:
        return self.represent_scalar(f"{TAG}str", text, None if text.isprintable() else '"')


def _integer(loader: Loader, node: yaml.ScalarNode) -> int:
    digits = node.value.replace("_", "")
    return int(digits, 10 if digits.lstrip("+-").isdigit() else 0)


for _kind, _pattern in PLAIN_SCALARS.items():
    for _class in Loader, Dumper:
        _class.add_implicit_resolver(TAG + _kind, re.compile(f"(?:{_pattern})$"), None)
Loader.add_constructor(f"{TAG}int", _integer)
Dumper.add_representer(str, Dumper.represent_text)


def parse(text: str, name: str) -> tuple[Any, yaml.Node | None]:
    """The data, and the tree that knows its lines."""
    if len(text) > MAX_CHARACTERS:
        raise ProfileError(f"{name}: larger than {MAX_CHARACTERS:,} characters.")
    try:
        loader = Loader(text)
        tree = loader.get_single_node()
        return loader.construct_document(tree) if tree else None, tree
    except RecursionError:
        line, problem = loader.line, "nested too deeply"
    except yaml.reader.ReaderError as error:
        line = text.count("\n", 0, error.position)
        problem = f"the character U+{error.character:04X} is not allowed"
    except yaml.MarkedYAMLError as error:
        line, problem = error.problem_mark.line if error.problem_mark else 0, str(error.problem)
        if (start := error.context_mark) and start.line != line:
            problem += f" ({error.context} from line {start.line + 1})"
    except (ValueError, OverflowError) as error:  # an escape that is no character
        line, problem = loader.line, str(error)
    raise ProfileError(f"{name}, line {line + 1}: invalid YAML: {problem}.")


def line_of(node: yaml.Node, key: Sequence[object]) -> int:
    """The line of the value that these names and positions lead to, or of its nearest holder."""
    mark = node.start_mark
    for step in key:
        if isinstance(node, yaml.MappingNode) and isinstance(step, int) and len(node.value) == 1:
            node = node.value[0][1]  # the list inside {add: [...]}
        if isinstance(node, yaml.MappingNode):
            # Keys that a merge brought in come first, and give way to the mapping's own.
            name, node = {k.value: (k, v) for k, v in node.value}.get(str(step), (None, node))
            if name is None:
                break
            mark = name.start_mark
        elif isinstance(node, yaml.SequenceNode) and isinstance(step, int):
            node = node.value[step]
            mark = node.start_mark
    return mark.line + 1


def dump(data: Any) -> str:
    return yaml.dump(data, Dumper=Dumper, sort_keys=False, allow_unicode=True, width=100)
