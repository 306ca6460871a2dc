"""Running a sentence model with ONNX Runtime."""

import os
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import onnxruntime
from tokenizers import Tokenizer

from lingo_plugins.embedders.bert import Array, Feed, convert
from lingo_plugins.embedders.files import SAFETENSORS, ModelFiles

MOST_THREADS = 16


class Runtime:
    """Texts run one by one, on as many threads as there are processors.

    In a batch they would need padding and would share their 8-bit scales, so that a text's vector
    depended on its company.
    """

    def __init__(self, files: ModelFiles) -> None:
        self._files = files
        self._tokenizer = Tokenizer.from_file(str(files.folder / "tokenizer.json"))
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(files.max_tokens)
        graph: bytes | Path = files.weights
        self._feed: Feed = self._usual_feed
        if files.weights.name == SAFETENSORS:
            graph, self._feed = convert(files.weights, files.config)
        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        self._session = onnxruntime.InferenceSession(
            graph,
            options,
            ["CPUExecutionProvider"],
            disabled_optimizers=["SkipLayerNormFusion"],  # several times slower than its parts
        )

    def __call__(self, texts: Sequence[str]) -> Array:
        with ThreadPoolExecutor(min(os.cpu_count() or 1, MOST_THREADS)) as pool:
            return np.array(list(pool.map(self._vector, texts)))

    def _vector(self, text: str) -> Array:
        text = text.encode(errors="replace").decode()  # the tokenizer refuses lone surrogates
        tokens = self._tokenizer.encode(text.lower() if self._files.lower_case else text).ids
        states = np.atleast_2d(self._session.run(None, self._feed(tokens))[0][0])  # if it pooled
        vector: Array = states[0] if self._files.pooling == "cls" else states.mean(axis=0)
        return vector

    def _usual_feed(self, tokens: list[int]) -> dict[str, Array]:
        ids = np.array([tokens], np.int64)
        known = {"input_ids": ids, "attention_mask": ids * 0 + 1, "token_type_ids": ids * 0}
        return {wanted.name: known[wanted.name] for wanted in self._session.get_inputs()}
