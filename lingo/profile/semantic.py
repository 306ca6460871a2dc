"""The settings for models."""

from pathlib import Path
from typing import Annotated

from msgspec import Meta

from lingo.profile.section import Section


class SemanticSettings(Section, frozen=True):
    """Clustering by meaning as well as by words."""

    embedder: Annotated[
        str | None, Meta(description="The plugin part that embeds texts when no vectors are given.")
    ] = None
    model: Annotated[
        str | None, Meta(description="A model's name on the hub; unset, it suits the language.")
    ] = None
    folder: Annotated[Path | None, Meta(description="A model's folder, used instead.")] = None
    weight: Annotated[
        float, Meta(ge=0, le=1, description="The share of meaning, against words, in similarity.")
    ] = 0.35
