"""The settings for reading words."""

from typing import Annotated

from msgspec import Meta, field

from lingo.profile.section import Section


class TextSettings(Section, frozen=True):
    """How documents become terms."""

    title_weight: Annotated[
        float, Meta(ge=0.1, le=10, description="A title word's weight; a body word's is 1.")
    ] = 2.0
    field_weights: Annotated[
        dict[str, Annotated[float, Meta(ge=0.1, le=10)]],
        Meta(max_length=20, description="A word's weight in each of these fields."),
    ] = field(default_factory=dict)
    drop_boilerplate: Annotated[
        bool, Meta(description="Ignore signatures, site names and other repeated trimmings.")
    ] = True
    join_duplicates: Annotated[
        bool, Meta(description="Count citations of one work once, by DOI, PMID, or title and year.")
    ] = True
    cleaners: Annotated[
        dict[str, bool],
        Meta(
            description="Cleaners to switch on or off, by name; the rest follow `drop_boilerplate`."
        ),
    ] = field(default_factory=dict)
