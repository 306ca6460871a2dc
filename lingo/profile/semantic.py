"""The settings for models."""

from importlib.util import find_spec
from pathlib import Path
from typing import Annotated, Any, Literal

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
    prefix: Annotated[
        Annotated[str, Meta(max_length=200)] | None,
        Meta(description="Put before each text; unset, 'query: ' for E5 models."),
    ] = None
    dimensions: Annotated[
        Annotated[int, Meta(ge=0)] | None,
        Meta(description="Cuts vectors; 0 keeps all; unset, the model decides."),
    ] = None
    unit: Annotated[
        Literal["text", "word"],
        Meta(description="What the model reads: each text, or each distinct word once."),
    ] = "text"
    weight: Annotated[
        float,
        Meta(
            ge=0,
            le=1,
            description="The share of meaning for short texts; it falls as they share more words.",
        ),
    ] = 0.35


class LabellerSettings(Section, frozen=True):
    """Labels worded by a language model, which is sent the openings of documents."""

    name: Annotated[
        str | None, Meta(description="The plugin part that words labels, such as 'openai'.")
    ] = None
    url: Annotated[
        str | None, Meta(description="The address of its API, such as http://localhost:8080/v1.")
    ] = None
    model: Annotated[str | None, Meta(description="The model to ask for.")] = None
    timeout: Annotated[
        float, Meta(gt=0, le=3600, description="The most seconds to wait for one label.")
    ] = 30.0


def keep_vectors(stored: dict[str, Any]) -> None:
    """Makes a stored profile give the vectors that it gave, even where torch is absent."""
    semantic = stored.get("semantic", {})
    semantic.setdefault("prefix", "")  # it is older than the setting
    if semantic.get("embedder") == "onnx":
        semantic.setdefault("dimensions", 0)  # and than the cutting of vectors
    if semantic.get("embedder") == "sentence-transformers" and not find_spec(
        "sentence_transformers"
    ):
        semantic["embedder"] = "onnx"
