"""Settings for where documents come from."""

from typing import Annotated, Literal

from msgspec import Meta, field

from lingo.profile.section import Section


class Fields(Section, frozen=True):
    """Which fields of a record are what. A dotted path reaches a nested field."""

    title: Annotated[str | None, Meta(description="The title; empty text for none.")] = None
    text: Annotated[
        str | tuple[str, ...] | None, Meta(description="The field or fields of body text.")
    ] = None
    url: Annotated[str | None, Meta(description="The link.")] = None
    id: Annotated[str | None, Meta(description="The identifier.")] = None
    language: Annotated[str | None, Meta(description="The record's own language.")] = None

    @property
    def texts(self) -> tuple[str, ...]:
        """The names of the text fields, however `text` was written."""
        names = (self.text,) if isinstance(self.text, str) else self.text or ()
        return tuple(filter(None, names))


class InputSettings(Section, frozen=True):
    """How files are read."""

    encoding: Annotated[
        str | None, Meta(description="The encoding of text files; detected if unset.")
    ] = None
    separator: Annotated[
        Annotated[str, Meta(min_length=1, max_length=1)] | None,
        Meta(description="The character between the cells of a CSV file; detected if unset."),
    ] = None
    header_row: Annotated[
        Annotated[int, Meta(ge=0)] | None,
        Meta(description="The row of a table's column names, or 0 for none; detected if unset."),
    ] = None
    sheet: Annotated[
        str | None,
        Meta(description="The sheet of a workbook; the one with the most text if unset."),
    ] = None
    split: Annotated[
        Literal["auto", "paragraphs", "pages", "none"],
        Meta(description="What texts are cut into; auto cuts a lone file into paragraphs."),
    ] = "auto"
    max_megabytes: Annotated[
        int, Meta(ge=1, description="The most in one file or zip, unpacked, or a folder's text.")
    ] = 512
    max_records: Annotated[
        int, Meta(ge=1, description="The most records in one file or folder.")
    ] = 2_000_000


class SourceSettings(Section, frozen=True):
    """One search source."""

    kind: Annotated[
        str | None, Meta(description="The plugin's name for the service; this name if unset.")
    ] = None
    url: Annotated[
        str | None, Meta(description="The service's address, with the index or collection.")
    ] = None
    fields: Fields = Fields()
    search_fields: Annotated[
        tuple[str, ...], Meta(description="The fields that OpenSearch or Solr searches.")
    ] = ()
    syntax: Annotated[
        bool, Meta(description="Let queries use the operators of OpenSearch or Solr.")
    ] = False
    parameters: Annotated[
        dict[str, str | int | float | bool | tuple[str, ...]],
        Meta(description="More URL parameters for each request, such as a filter."),
    ] = field(default_factory=dict)
    unique_key: Annotated[
        str | None, Meta(description="Solr's unique key; read from its schema if unset.")
    ] = None
    page_size: Annotated[
        Annotated[int, Meta(ge=1)] | None,
        Meta(description="Results to ask for at once, if fewer than the service allows."),
    ] = None
    timeout: Annotated[
        float, Meta(gt=0, le=600, description="The most seconds for one request.")
    ] = 30.0
    retries: Annotated[
        int, Meta(ge=0, le=10, description="How often to repeat a request to a busy service.")
    ] = 2
