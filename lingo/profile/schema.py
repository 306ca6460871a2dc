"""The profile and the settings of the algorithms."""

from typing import Annotated, Literal

from msgspec import Meta, field

from lingo.profile.dictionary import DictionarySettings
from lingo.profile.io import Fields, InputSettings, SourceSettings
from lingo.profile.languages import LanguageSettings
from lingo.profile.section import Section
from lingo.profile.semantic import LabellerSettings, SemanticSettings
from lingo.profile.service import ServiceSettings
from lingo.profile.text import TextSettings

VERSION = 2


class ClusterSettings(Section, frozen=True):
    """How many clusters there are, and how large."""

    granularity: Annotated[
        float, Meta(ge=0.1, le=10, description="Multiplies the number of large clusters.")
    ] = 1.0
    max_count: Annotated[
        Annotated[int, Meta(ge=1)] | None, Meta(description="The most top-level clusters.")
    ] = None
    min_size: Annotated[int, Meta(ge=2, description="The fewest documents in a cluster.")] = 2
    depth: Annotated[int, Meta(ge=1, le=4, description="Levels; 1 gives no subclusters.")] = 2
    overlap: Annotated[bool, Meta(description="Let a document on two topics be in both.")] = True


class LabelSettings(Section, frozen=True):
    """What labels look like."""

    max_words: Annotated[
        int,
        Meta(
            ge=1,
            le=12,
            description="The most words in a label's phrase. With the default alone, it may have "
            "up to eight, to finish a name.",
        ),
    ] = 4
    alternatives: Annotated[
        int, Meta(ge=0, le=10, description="The most alternative labels for a cluster.")
    ] = 3


class ClassicSettings(Section, frozen=True):
    """The thresholds of the published algorithm."""

    term_frequency: Annotated[
        int, Meta(ge=2, description="How often a term or phrase must occur.")
    ] = 2
    candidate_label: Annotated[
        float, Meta(gt=0, le=1, description="The share of the matrix norm that concepts keep.")
    ] = 0.775
    label_similarity: Annotated[
        float, Meta(ge=0, le=1, description="The cosine above which the weaker label goes.")
    ] = 0.3
    assignment: Annotated[
        float, Meta(gt=0, le=1, description="The cosine at which a document joins a label.")
    ] = 0.225


class Profile(Section, frozen=True):
    """A complete, checked set of settings."""

    version: Annotated[
        Literal[1, 2], Meta(description="The version of this format; 1 in a file that states none.")
    ] = 2
    extends: Annotated[
        str | tuple[str, ...] | None,
        Meta(description="The shipped profiles or files that this one changes; later ones win."),
    ] = None
    language: Annotated[
        str, Meta(description="A language's code or name, or 'auto' to detect it.")
    ] = "auto"
    algorithm: Annotated[
        Literal["topics", "classic"],
        Meta(description="Whole topics with subclusters, or Lingo as published."),
    ] = "topics"
    fields: Fields = Fields()
    input: InputSettings = InputSettings()
    text: TextSettings = TextSettings()
    clusters: ClusterSettings = ClusterSettings()
    labels: LabelSettings = LabelSettings()
    classic: ClassicSettings = ClassicSettings()
    semantic: SemanticSettings = SemanticSettings()
    labeller: LabellerSettings = LabellerSettings()
    dictionary: DictionarySettings = DictionarySettings()
    service: ServiceSettings = ServiceSettings()
    languages: Annotated[
        dict[str, LanguageSettings], Meta(description="Changes to languages, by code.")
    ] = field(default_factory=dict)
    sources: Annotated[
        dict[str, SourceSettings], Meta(description="Search sources, by a name of your choice.")
    ] = field(default_factory=dict)
