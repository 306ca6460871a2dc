"""Vectors that stand for the meaning of texts."""

import re
import threading
from collections.abc import Callable, Sequence
from functools import partial

import numpy as np
from numpy.typing import ArrayLike

from lingo.core.arrays import ordering, unit_rows
from lingo.core.corpus import Floats, Ints
from lingo.core.groups import Progress
from lingo.core.matrices import from_rows
from lingo.core.meaning import FEW_TERMS
from lingo.core.terms import Terms
from lingo.documents import Document
from lingo.errors import InputError
from lingo.host.manager import Host
from lingo.host.parts import Embedder
from lingo.meaning.word_cache import WordCache
from lingo.meaning.word_means import WordMeans
from lingo.profile.semantic import SemanticSettings
from lingo.text.markup import without_tags
from lingo.util.addresses import without_addresses

ENGLISH_MODEL = "sentence-transformers/all-MiniLM-L6-v2"
MULTILINGUAL_MODEL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
E5 = re.compile(r"(?i)\be5-(small|base|large)(?!-instruct)")
"""These were trained with a prefix, which only their cards tell."""
MAX_CHARACTERS = 1000
"""A text's opening tells its topic, and a model's time grows with what it reads."""
BATCH = 1024
MANY_TEXTS = 50

Embed = Callable[[Sequence[str]], Floats]
"""Gives a unit vector for each text."""


class Embedding:
    """The embedder that a profile names, with each model loaded once and only when needed."""

    def __init__(self, host: Host, settings: SemanticSettings) -> None:
        self._host, self._settings = host, settings
        self._loaded: dict[str, Embed] = {}
        self._lock = threading.Lock()

    def embedder(self, languages: Sequence[str]) -> Embed | None:
        """The one for texts in these languages; None if the profile has no embedder."""
        settings = self._settings
        if not settings.embedder:
            return None
        usual = ENGLISH_MODEL if set(languages) == {"en"} else MULTILINGUAL_MODEL
        model = str(settings.folder or settings.model or usual)
        with self._lock:
            if model not in self._loaded:
                self._loaded[model] = self._load(settings.embedder, model)
            return self._loaded[model]

    def of_documents(
        self, documents: Sequence[Document], languages: Sequence[str], progress: Progress
    ) -> Floats | None:
        if not (embed := self.embedder(languages)):
            return None
        return _each_once(embed, openings(documents), progress)

    def _load(self, name: str, model: str) -> Embed:
        embedder: Embedder = self._host.part("embedders", name).value(model)
        if (prefix := self._settings.prefix) is None:
            prefix = "query: " if E5.search(model) else ""
        if (length := self._settings.dimensions) is None:
            length = getattr(embedder, "dimensions", None)

        def checked(texts: Sequence[str]) -> Floats:
            vectors = unit_vectors(embedder([prefix + text for text in texts]), len(texts))
            return unit_rows(vectors[:, :length]) if length else vectors

        embed = partial(_each_once, checked)
        if self._settings.unit == "text":
            return embed
        revision = getattr(embedder, "revision", None)
        cache = WordCache(f"{name} {model} {revision} {length or 0}{prefix}") if revision else None
        return WordMeans(embed, cache)


def openings(documents: Sequence[Document]) -> list[str]:
    """The title and the start of each text, as one plain line."""
    texts = without_tags(f"{d.title}\n{d.text[:MAX_CHARACTERS]}" for d in documents)
    return [" ".join(without_addresses(text).split()) for text in texts]


def _each_once(embed: Embed, texts: Sequence[str], progress: Progress | None = None) -> Floats:
    # By length, which saves padding; and in a fixed order, since batches affect the rounding.
    distinct = sorted(set(texts), key=lambda text: (len(text), text))
    vectors = []
    for start in range(0, len(distinct), BATCH):
        if progress:
            progress("embedding", 0.0)
        vectors.append(embed(distinct[start : start + BATCH]))
    rows = {text: row for row, text in enumerate(distinct)}
    return np.concatenate(vectors)[[rows[text] for text in texts]]


def unit_vectors(embeddings: ArrayLike, count: int) -> Floats:
    """`embeddings` checked to be `count` finite vectors, and scaled to length 1."""
    try:
        vectors = np.asarray(embeddings)
        vectors = np.asarray(vectors.tolist() if vectors.dtype == object else vectors, np.float32)
    except (TypeError, ValueError) as error:
        raise InputError("Embeddings must be rows of numbers, all of one length.") from error
    if vectors.ndim != 2 or len(vectors) != count or not vectors.shape[1]:
        raise InputError(
            f"Expected an embedding for each of {count} texts, not the shape {vectors.shape}."
        )
    if not np.isfinite(vectors).all():
        raise InputError("Embeddings must not hold NaN or infinity.")
    return unit_rows(vectors)


def corpus_vectors(vectors: Floats, rows: Ints) -> Floats:
    """One vector for each document of the corpus: the mean of those of its copies."""
    copies = np.bincount(rows)
    shares = (1 / copies).astype(np.float32).repeat(copies)
    means: Floats = from_rows(copies, ordering(rows), shares, len(rows)) @ vectors
    return means


def advice(terms: Terms) -> list[str]:
    """A note, if words alone are too little to group these texts by."""
    count = terms.matrix.shape[0]
    if count < MANY_TEXTS or terms.uses >= FEW_TERMS * count:
        return []
    return ["These texts share few words; the profile 'semantic-fast' groups by meaning too."]
