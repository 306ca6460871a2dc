"""Running a sentence model with ONNX Runtime."""

import os
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import groupby
from pathlib import Path

import numpy as np
import onnxruntime
from tokenizers import Tokenizer

from lingo_plugins.embedders.bert import Array, Feed, convert
from lingo_plugins.embedders.files import SAFETENSORS, ModelFiles

MOST_THREADS = 16
TOKENS = 160
"""In one run: enough to pay for reading the weights, and few enough for the processor's cache."""


class Runtime:
    """Texts of one length run together, on as many threads as there are processors.

    In another maker's graph they run one by one: they could share their 8-bit scales, so that a
    text's vector depended on its company.
    """

    def __init__(self, files: ModelFiles) -> None:
        self._files = files
        self._tokenizer = Tokenizer.from_file(str(files.folder / "tokenizer.json"))
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(files.max_tokens)
        graph: bytes | Path = files.weights
        self._feed: Feed = self._usual_feed
        self._tokens_a_run = TOKENS if files.weights.name == SAFETENSORS else 1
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
        if not (rows := list(map(self._tokens, texts))):
            return np.empty(0)
        order, batches = sorted(range(len(rows)), key=lambda at: len(rows[at])), []
        for _, same in groupby(map(rows.__getitem__, order), len):
            table = np.array(list(same), np.int64)
            batches += np.array_split(table, min(len(table), table.size // self._tokens_a_run + 1))
        with ThreadPoolExecutor(min(os.cpu_count() or 1, MOST_THREADS)) as pool:
            vectors: Array = np.vstack(list(pool.map(self._vectors, batches)))[np.argsort(order)]
        return vectors

    def _tokens(self, text: str) -> list[int]:
        text = text.encode(errors="replace").decode()  # the tokenizer refuses lone surrogates
        tokens: list[int] = self._tokenizer.encode(
            text.lower() if self._files.lower_case else text
        ).ids
        return tokens

    def _vectors(self, tokens: Array) -> Array:
        states = self._session.run(None, self._feed(tokens))[0]
        states = states.reshape(len(tokens), -1, states.shape[-1])  # if it pooled
        vectors: Array = states[:, 0] if self._files.pooling == "cls" else states.mean(axis=1)
        return vectors

    def _usual_feed(self, ids: Array) -> dict[str, Array]:
        known = {"input_ids": ids, "attention_mask": ids * 0 + 1, "token_type_ids": ids * 0}
        return {wanted.name: known[wanted.name] for wanted in self._session.get_inputs()}
