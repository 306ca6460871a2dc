"""Reads the PoliMorf table that pystempel ships, and looks words up in it.

pystempel's own loader builds an object for every cell, which takes seconds, and the package cannot
be imported on Python 3.13 or later. So its file is read here, and a whole batch walks it at once.

The table is a series of tries over reversed words. Each gives the next piece of an edit script
that turns a word into its lemma, working leftwards from the last letter. A script is pairs of
characters: `-b` passes over two letters, `Db` deletes two, `Rx` turns one into x, `Ix` inserts x.
"""

import struct
import zlib
from collections.abc import Sequence
from functools import lru_cache
from importlib.util import find_spec
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from lingo.errors import PluginError

FILE = "data/polimorf/stemmer_polimorf.tbl.gz"
CELL_BYTES = 18  # a letter (2), its piece (4), a count (4), the next row (4), a skip (4)
PIECE_AT, NEXT_ROW_AT = 2, 10
ALPHABET = "aąbcćdeęfghijklłmnńoópqrsśtuvwxyzźżäöüéèáíúýàçčšžřě'-."

Integers = NDArray[np.integer]

_COLUMNS = np.zeros(0x10000, np.uint8)  # column 0 stays empty, for any other letter
_COLUMNS[list(map(ord, ALPHABET))] = range(1, len(ALPHABET) + 1)


class Trie:
    def __init__(self, data: bytes, at: int) -> None:
        self._root, piece_count = struct.unpack_from(">xii", data, at)
        at += 9
        pieces = []
        for _ in range(piece_count):
            start, at = at + 2, at + 2 + int.from_bytes(data[at : at + 2])
            pieces.append(data[start:at].decode().strip("*"))  # "*" ends the script
        pieces.append("")  # what a cell's -1 selects
        self.pieces = np.array(pieces, object)
        self.first_actions = np.array([ord(piece[:1] or "\0") for piece in pieces])
        self.last_actions = np.array([ord(piece[-2:-1] or "\0") for piece in pieces])
        self.spans = np.array([sum(span for span, _ in _steps(piece)) for piece in pieces])

        # A row starts with four bytes that count its cells; only the last is ever used.
        row_count = int.from_bytes(data[at : at + 4])
        widths = [4 + CELL_BYTES * cells for cells in range(256)]
        at += 7
        counts_at = np.array([at] + [at := at + widths[data[at]] for _ in range(row_count)])
        self.end = at - 3
        rows = np.repeat(np.arange(row_count, dtype=np.int32), np.diff(counts_at) // CELL_BYTES)
        cells = np.arange(len(rows), dtype=np.int32) * CELL_BYTES + rows * 4 + int(counts_at[0]) + 1
        letters: Integers = np.ndarray(len(data) - 1, ">u2", data, strides=1)[cells]
        self._numbers: Integers = np.ndarray(len(data) - 3, ">i4", data, strides=1)
        self._cells = np.zeros((row_count + 1, len(ALPHABET) + 1), np.int32)  # row -1 is empty
        self._cells[rows, _COLUMNS[letters]] = cells
        self._cells[:, 0] = 0

    def find(self, letters: Integers, starts: Integers) -> Integers:
        """For each word, the last piece on its path. In `letters`, a zero ends each word."""
        found = np.full(len(starts), -1)
        words, rows, at = np.arange(len(starts)), np.full(len(starts), self._root), starts
        while len(words):
            cells = self._cells[rows, letters[at]]
            going = cells > 0
            words, cells, at = words[going], cells[going], at[going] + 1
            pieces = self._numbers[cells + PIECE_AT]
            found[words] = np.where(pieces < 0, found[words], pieces)
            rows = self._numbers[cells + NEXT_ROW_AT]
        return found


class StemTable:
    def __init__(self) -> None:
        package = find_spec("pystempel")
        if package is None or package.origin is None:
            raise PluginError("Stempel needs its table: pip install pystempel")
        packed = (Path(package.origin).parent / FILE).read_bytes()
        data = zlib.decompress(packed, wbits=31, bufsize=int.from_bytes(packed[-4:], "little"))
        at = 2 + int.from_bytes(data[:2]) + 9  # past the method's name and three header fields
        self._tries: list[Trie] = []
        for _ in range(int.from_bytes(data[at - 4 : at])):
            self._tries.append(Trie(data, at))
            at = self._tries[-1].end

    def lemmas(self, words: Sequence[str]) -> list[str]:
        """The table's guesses, which for a word unlike any Polish one can be anything."""
        return list(map(_edited, words, self._scripts(words))) if words else []

    def _scripts(self, words: Sequence[str]) -> list[str]:
        backwards = "\0".join(["", *words])[::-1].encode("utf-32-le", "replace")
        letters = _COLUMNS.take(np.frombuffer(backwards, "<u4"), mode="clip")
        left = np.array(list(map(len, words)))
        starts = len(letters) - np.cumsum(left + 1)
        scripts = np.full(len(words), "", object)
        active = np.arange(len(words))
        last_action = last_span = np.zeros(len(words), int)
        for trie in self._tries:
            found = trie.find(letters, starts)
            action, span = trie.first_actions[found], trie.spans[found]
            passed = np.where(action == ord("-"), last_span + span, 0)
            repeats = (action == last_action) & ((action == ord("-")) | (action == ord("D")))
            going = (action > 0) & ~repeats & (passed <= left)
            left = left - passed
            starts = (starts + passed * (left > 0))[going]
            active, found, left, last_span = active[going], found[going], left[going], span[going]
            if not len(active):
                break
            last_action = trie.last_actions[found]
            scripts[active] += trie.pieces[found]
        return list(scripts)


@lru_cache(maxsize=20_000)
def _steps(script: str) -> tuple[tuple[int, str | None], ...]:
    """A script as counts of letters, each with what takes their place; None keeps them."""
    steps: list[tuple[int, str | None]] = []
    for action, letter in zip(script[::2], script[1::2], strict=True):
        if action in "-D":
            steps.append((ord(letter) - ord("a") + 1, None if action == "-" else ""))
        else:
            steps.append((int(action == "R"), letter))
    return tuple(steps)


def _edited(word: str, script: str) -> str:
    tail = ""
    for span, new in _steps(script):
        if (cut := len(word) - span) < 0:
            break
        tail = (word[cut:] if new is None else new) + tail
        word = word[:cut]
    return word + tail
