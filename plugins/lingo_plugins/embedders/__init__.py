"""Embedders, which give the `semantic` profiles their vectors."""

import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from numpy.typing import ArrayLike

from lingo import LingoError, hookimpl
from lingo.errors import PluginError, needs_extra
from lingo.host.parts import Embedder
from lingo_plugins.embedders.files import ModelFiles, find_model

METHOD = 2
"""Raise it with any change to the vectors that the `onnx` embedder gives."""
BATCH = 16  # on a CPU, up to a fifth faster than the usual 32


@hookimpl
def lingo_embedders() -> dict[str, Callable[[str], Embedder]]:
    return {"onnx": onnx_model, "sentence-transformers": sentence_transformer}


def onnx_model(name: str) -> Embedder:
    """A model that ONNX Runtime cannot run goes to sentence-transformers."""
    with _loading(name), needs_extra("semantic", "Embedding texts"):
        if files := find_model(name):
            return _OnnxModel(name, files)
    return sentence_transformer(name)


class _OnnxModel:
    """Loads at the first call, which never comes if all vectors are in the word cache."""

    def __init__(self, name: str, files: ModelFiles) -> None:
        self._name, self._files, self.dimensions = name, files, files.dimensions
        self._runtime: Embedder | None = None
        self._lock = threading.Lock()
        found = map(Path.stat, [files.weights, *map(files.folder.joinpath, files.external)])
        self.revision = f"{METHOD} {files} {[(f.st_size, f.st_mtime_ns) for f in found]}"

    def __call__(self, texts: Sequence[str]) -> ArrayLike:
        with self._lock, _loading(self._name), needs_extra("semantic", "Embedding texts"):
            from lingo_plugins.embedders.runtime import Runtime

            self._runtime = self._runtime or Runtime(self._files)
        with _loading(self._name):  # a graph of another kind fails only when it runs
            return self._runtime(texts)


def sentence_transformer(name: str) -> Embedder:
    with needs_extra("torch", f"Running '{name}' with sentence-transformers"):
        from sentence_transformers import SentenceTransformer
    with _loading(name):
        model = SentenceTransformer(name, trust_remote_code=False)
    lock = threading.Lock()  # its tokenizer is not thread-safe

    def embed(texts: Sequence[str]) -> ArrayLike:
        with lock:
            vectors: ArrayLike = model.encode(
                list(texts), batch_size=BATCH, show_progress_bar=False
            )
        return vectors

    return embed


@contextmanager
def _loading(name: str) -> Iterator[None]:
    try:
        yield
    except LingoError:
        raise
    except Exception as error:  # these libraries' errors have no narrower base
        reason = str(error).strip().partition("\n")[0]
        raise PluginError(f"Cannot load the model '{name}': {reason}") from error
