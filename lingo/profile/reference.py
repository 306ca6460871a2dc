"""The JSON Schema and the reference page, both made from the declared settings."""

from collections.abc import Iterator
from typing import Any

import msgspec

from lingo.profile.datafiles import ADD
from lingo.profile.schema import Profile

Schema = dict[str, Any]

BOUNDS = {"minimum": "≥", "exclusiveMinimum": ">", "maximum": "≤", "exclusiveMaximum": "<"}
TYPE_NAMES = {"string": "text", "boolean": "true or false"}


def json_schema() -> Schema:
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **_addable(_declared())}


def _declared() -> Schema:
    return msgspec.json.schema(Profile, schema_hook=lambda path_type: {"type": "string"})


def _addable(schema: Any) -> Any:
    """Wherever a list may stand, so may `{add: LIST}`."""
    if isinstance(schema, list):
        return list(map(_addable, schema))
    if not isinstance(schema, dict):
        return schema
    if schema.get("type") != "array":
        return {key: _addable(value) for key, value in schema.items()}
    adding = {"properties": {ADD: schema}, "required": [ADD], "additionalProperties": False}
    return schema | adding | {"type": ["array", "object"]}


def reference_page() -> str:
    sections = _declared()["$defs"]
    lines = [
        "# Settings",
        "",
        "Every key of a [profile](profiles.md), from `lingo profile schema --markdown`.",
        *_section(sections["Profile"], "", sections, {}),
    ]
    return "\n".join(lines) + "\n"


def _section(section: Schema, prefix: str, sections: Schema, told: dict[str, str]) -> Iterator[str]:
    """`told` has the first place of each set of keys, so that none is listed twice."""
    if prefix:
        yield from ["", f"## {prefix[:-1]}", "", " ".join(section["description"].split())]
    keys = ", ".join(f"`{key}`" for key in section["properties"])
    if first := next((place for known, place in told.items() if keys in known), None):
        yield from ["", f"{keys}, as under `{first[:-1]}`."]
        return
    told[keys] = prefix
    yield from ["", "| key | type | default | meaning |", "|---|---|---|---|"]
    nested = {}
    for key, setting in section["properties"].items():
        if reference := setting.get("$ref"):
            nested[f"{prefix}{key}."] = reference
        elif reference := setting.get("additionalProperties", {}).get("$ref"):
            nested[f"{prefix}{key}.NAME."] = reference
        else:
            default = setting.get("default")
            shown = (
                ""
                if default in (None, (), [], {})
                else f"`{msgspec.json.encode(default).decode()}`"
            )
            yield f"| `{prefix}{key}` | {_kind(setting)} | {shown} | {setting['description']} |"
    for inner, reference in nested.items():
        yield from _section(sections[reference.rpartition("/")[2]], inner, sections, told)


def _kind(setting: Schema) -> str:
    if "anyOf" in setting:
        return " or ".join(_kind(one) for one in setting["anyOf"] if one.get("type") != "null")
    if "enum" in setting:
        return ", ".join(f"`{choice}`" for choice in setting["enum"])
    if "$ref" in setting:
        return "`{file: PATH}`"
    if "items" in setting:
        return f"list of {_kind(setting['items'])}"
    if "additionalProperties" in setting:
        return f"names, each with a {_kind(setting['additionalProperties'])}"
    bounds = [f"{sign} {setting[bound]:,}" for bound, sign in BOUNDS.items() if bound in setting]
    return f"{TYPE_NAMES.get(setting['type'], setting['type'])} {', '.join(bounds)}".strip()
