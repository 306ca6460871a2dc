"""Settings for where documents come from."""

from typing import Annotated

from msgspec import Meta

from lingo.profile.section import Section


class Fields(Section):
    """Which fields of a record are what. A dotted path reaches a nested field."""

    title: Annotated[str | None, Meta(description="The title; empty text for none.")] = None
    text: Annotated[
        str | tuple[str, ...] | None, Meta(description="The field or fields of body text.")
    ] = None
    url: Annotated[str | None, Meta(description="The link.")] = None
    id: Annotated[str | None, Meta(description="The identifier.")] = None


class SourceSettings(Section):
    """One search source."""

    kind: Annotated[str | None, Meta(description="The plugin's name for the service.")] = None
