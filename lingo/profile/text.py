"""The settings for reading words."""

from typing import Annotated

from msgspec import Meta

from lingo.profile.section import Section


class TextSettings(Section, frozen=True):
    """How documents become terms."""

    title_weight: Annotated[
        float, Meta(ge=0.1, le=10, description="A title word's weight; a body word's is 1.")
    ] = 2.0
    drop_boilerplate: Annotated[
        bool, Meta(description="Ignore signatures, site names and other repeated trimmings.")
    ] = True
