"""Numbering the chunks of a text without making a Python string of each.

Splitting a text and looking up every chunk costs more than clustering it. A short chunk's bytes
fit two integers, so arrays can look those up in a cache; only the misses become strings.
"""

from collections.abc import Callable

import numpy as np

from lingo.core.arrays import MULTIPLIER, ranges
from lingo.core.corpus import Ints

SLOT_BITS = 17
KEY_BYTES = 16
MASKS = (np.tri(KEY_BYTES + 1, KEY_BYTES, -1, np.uint8) * 255).view(np.uint64)
"""For each length, a key with so many bytes set."""
OTHER_SPACES = list(filter(str.isspace, map(chr, range(0x80, 0x3001))))


class Scanner:
    def __init__(self, number: Callable[[list[str]], Ints]) -> None:
        self._number = number
        self._slots = np.zeros((1 << SLOT_BITS, 3), np.uint64)

    def __call__(self, text: str) -> Ints:
        """The number of each run of text between spaces or control characters."""
        for space in () if text.isascii() else OTHER_SPACES:
            if space in text:
                text = text.replace(space, " ")
        data = b" " + text.encode(errors="surrogatepass") + b" " * KEY_BYTES
        solid = np.frombuffer(data, np.uint8) > ord(" ")
        edges = (solid[1:] != solid[:-1]).nonzero()[0] + 1
        starts, ends = edges[::2], edges[1::2]
        lengths = ends - starts
        windows = np.ndarray(len(data) - KEY_BYTES + 1, f"V{KEY_BYTES}", data, strides=(1,))
        keys = windows[starts].view(np.uint64).reshape(-1, 2)
        low, high = (keys & MASKS.take(lengths, axis=0, mode="clip")).T
        slots = ((low * MULTIPLIER + high) * MULTIPLIER >> 64 - SLOT_BITS).view(np.int64)
        cached = self._slots.take(slots, axis=0)
        numbers: Ints = cached[:, 2].astype(np.int32)
        missed = ((cached[:, 0] != low) | (cached[:, 1] != high)).nonzero()[0]
        if len(missed):
            missing = np.frombuffer(data, np.uint8)[ranges(starts[missed], lengths[missed] + 1)]
            chunks = np.maximum(missing, ord(" ")).tobytes().decode(errors="surrogatepass")
            numbers[missed] = self._number(chunks.split(" ")[:-1])
            # A chunk that fills its key could pass for a longer one.
            short = missed[lengths[missed] < KEY_BYTES]
            entries = np.array([low[short], high[short], numbers[short]], np.uint64).T
            self._slots[slots[short]] = entries
        return numbers
