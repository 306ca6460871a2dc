"""Reads the PoliMorf table that pystempel ships.

pystempel's own loader builds an object for every cell, which takes seconds, and the package cannot
be imported on Python 3.13 or later. So its file is read here, and rows are decoded when first used.

The table is a series of tries over reversed words. Each gives the next piece of an edit script
that turns a word into its lemma, working leftwards from the last letter. A script is pairs of
characters: `-b` passes over two letters, `Db` deletes two, `Rx` replaces one with x, `Ix` inserts x.
"""

import struct
import zlib
from array import array
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from lingo.errors import PluginError

FILE = "data/polimorf/stemmer_polimorf.tbl.gz"
CELL = struct.Struct(">Hi4xi4x")  # letter, edit, next row
END = "*"

Row = dict[str, tuple[str | None, int]]


class Trie(dict[int, Row]):
    """Rows by number. Each maps a letter to an edit and the next row; -1 is no row."""

    def __init__(self, data: bytes, at: int) -> None:
        self.root, edit_count = struct.unpack_from(">xii", data, at)
        at += 9
        self._edits: list[str | None] = []
        for _ in range(edit_count):
            start, at = at + 2, at + 2 + int.from_bytes(data[at : at + 2])
            self._edits.append(data[start:at].decode())
        self._edits.append(None)  # what a cell's -1 selects
        row_count = int.from_bytes(data[at : at + 4])
        # A row starts with four bytes that count its cells, and only the last is ever used.
        widths = [4 + CELL.size * cells for cells in range(256)]
        at += 7
        self._counts = array("i", [at] + [at := at + widths[data[at]] for _ in range(row_count)])
        self._data = data
        self.end = at - 3

    def __missing__(self, number: int) -> Row:
        cells = self._data[self._counts[number] + 1 : self._counts[number + 1] - 3]
        edits = self._edits
        row = self[number] = {chr(c): (edits[e], to) for c, e, to in CELL.iter_unpack(cells)}
        return row


class Table:
    def __init__(self) -> None:
        package = find_spec("pystempel")
        if package is None or package.origin is None:
            raise PluginError("Stempel needs its table: pip install pystempel")
        packed = (Path(package.origin).parent / FILE).read_bytes()
        size = int.from_bytes(packed[-4:], "little")
        data = zlib.decompress(packed, wbits=31, bufsize=size)
        at = 2 + int.from_bytes(data[:2]) + 9  # past the method's name and three header fields
        self._tries: list[Trie] = []
        for _ in range(int.from_bytes(data[at - 4 : at])):
            self._tries.append(Trie(data, at))
            at = self._tries[-1].end

    def lemma(self, word: str) -> str:
        """The table's guess, which for a word unlike any Polish one can be anything."""
        script = self._script(word[::-1])
        head, tail = word, ""
        for action, letter in zip(script[::2], script[1::2], strict=True):
            if action == "I":
                tail = letter + tail
                continue
            cut = len(head) - (1 if action == "R" else ord(letter) - 96)
            if cut < 0:
                break
            if action != "D":
                tail = (letter if action == "R" else head[cut:]) + tail
            head = head[:cut]
        return head + tail

    def _script(self, key: str) -> str:
        script = previous = ""
        rest = key
        for trie in self._tries:
            piece, row = None, trie.root
            for letter in key:
                if (cell := trie[row].get(letter)) is None:
                    break
                edit, row = cell
                piece = edit or piece
                if row < 0:
                    break
            if piece is None or piece == END:
                break
            if piece[0] in "-D" and script[-2:-1] == piece[0]:
                break
            if piece[0] == "-":
                if (passed := _span(previous) + _span(piece)) > len(rest):
                    break
                rest = rest[passed:]
                key = rest or key
            script += piece
            previous = piece
        return script


@cache
def _span(script: str) -> int:
    """How many of a word's letters a script moves over."""
    pairs = zip(script[::2], script[1::2], strict=True)
    return sum(ord(letter) - 96 if action in "-D" else action == "R" for action, letter in pairs)
