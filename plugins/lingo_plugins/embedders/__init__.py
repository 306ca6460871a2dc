"""Embedders, which give the `semantic` profile its vectors."""

import threading
from collections.abc import Callable, Sequence

from numpy.typing import ArrayLike

from lingo import hookimpl
from lingo.errors import PluginError, needs_extra
from lingo.host.parts import Embedder

BATCH = 16  # on a CPU, up to a fifth faster than the usual 32


@hookimpl
def lingo_embedders() -> dict[str, Callable[[str], Embedder]]:
    return {"sentence-transformers": sentence_transformer}


def sentence_transformer(name: str) -> Embedder:
    with needs_extra("semantic", "Embedding texts"):
        from sentence_transformers import SentenceTransformer
    try:
        model = SentenceTransformer(name, trust_remote_code=False)
    except (OSError, ValueError) as error:
        reason = str(error).partition("\n")[0]
        raise PluginError(f"Cannot load the model '{name}': {reason}") from error
    lock = threading.Lock()  # its tokenizer is not thread-safe

    def embed(texts: Sequence[str]) -> ArrayLike:
        with lock:
            vectors: ArrayLike = model.encode(
                list(texts), batch_size=BATCH, show_progress_bar=False
            )
        return vectors

    return embed
