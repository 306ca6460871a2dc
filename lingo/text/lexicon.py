"""Numbers for all the text that one language has met, so that each piece is analysed only once.

A chunk is the text between two spaces, or a sentence if words may hold spaces. The tokenizer cuts
it into pieces, each of which is an occurrence of a word or a punctuation mark; a word has a stem,
and a stem has a family.
"""

import re
import threading
from array import array
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache, lru_cache
from itertools import chain, groupby, islice, pairwise, repeat
from typing import NamedTuple
from unicodedata import normalize
from zlib import crc32

import numpy as np

from lingo.core.arrays import ranges
from lingo.core.corpus import Flag, Ints
from lingo.lang.language import Language
from lingo.text.scanner import Scanner

FAMILY_LETTERS = 5
"""Stems that begin with the same letters are often kin that the stemmer missed, or compounds."""
BOUNDARY = "\x7f"
"""Chunk, piece, word and stem 0: the punctuation that opens a sentence."""
CHUNK = re.compile(r"[^\s\0-\x20]+")
NEGATED = "¬"
"""Ends the stem of a word that is denied."""
HYPHENS = ("-", "‐", "‑")
LONGEST_HYPHENATED = 200

Token = tuple[str, str, int]
"""A word as it was written, its stem and its flags."""


class Numbering:
    """Gives each new string the next number."""

    def __init__(self) -> None:
        self.numbers: dict[str, int] = {}
        self.keys: list[str] = []

    def add(self, keys: Iterable[str]) -> tuple[Ints, list[str]]:
        """The number of each key, and the keys that were new."""
        sizes = map(len, repeat(self.numbers))
        numbers = np.fromiter(map(self.numbers.setdefault, keys, sizes), np.int32)
        new = list(islice(reversed(self.numbers), len(self.numbers) - len(self.keys)))[::-1]
        self.keys += new
        return numbers, new

    def truncate(self, size: int) -> None:
        del self.keys[size:]
        while len(self.numbers) > size:
            self.numbers.popitem()


class Pieces(NamedTuple):
    """Parallel arrays over a stream of text."""

    pieces: Ints
    stems: Ints
    flags: Ints


class Lexicon:
    """Its tables only grow, so a number stays valid while other threads add more."""

    def __init__(
        self, language: Language, describe: Callable[[list[str]], tuple[list[str], list[int]]]
    ) -> None:
        self._tokenize, self._describe = language.tokenize, describe
        self._lock = threading.RLock()
        self._scan = self._scan_sentences if language.whole_sentences else Scanner(self._add_chunks)
        self._word_ends = cache(self._find_word_ends)  # without spaces, a chunk can be a book
        self.normal_spelling = lru_cache(10_000)(self._normal_spelling)
        self._joined: dict[int, int] = {}
        self.characters = 0
        self._chunks, self._words, self.stems = Numbering(), Numbering(), Numbering()
        for numbering in self._chunks, self._words, self.stems:
            numbering.add([BOUNDARY])
        self._chunk_ends = array("i", [0, 1])
        self._piece_chunks, self._piece_words = array("i", [0]), array("i", [0])
        self._word_stems, self._word_flags = array("i", [0]), array("i", [Flag.PUNCTUATION])
        self._stem_families = array("i", [0])

    def encode(self, text: str) -> Pieces:
        with self._lock:
            numbers = self._scan(text)
            starts, ends = _take(self._chunk_ends, np.array([numbers, numbers + 1]))
            pieces = ranges(starts, ends - starts)
            words = _take(self._piece_words, pieces)
            stems, flags = _take(self._word_stems, words), _take(self._word_flags, words)
            return Pieces(pieces.astype(np.int32), stems, flags)

    def _scan_sentences(self, text: str) -> Ints:
        runs = groupby(CHUNK.findall(text), BOUNDARY.__eq__)
        return self._add_chunks(
            [c for opens, run in runs for c in (run if opens else [" ".join(run)])]
        )

    def tokens(self, chunks: Sequence[str]) -> list[list[Token]]:
        """The tokens of each chunk."""
        with self._lock:
            numbers = self._add_chunks(chunks).tolist()
        ends, words, stems = self._chunk_ends, self._words.keys, self.stems.keys
        return [
            [
                (words[word], stems[self._word_stems[word]], self._word_flags[word])
                for word in self._piece_words[ends[chunk] : ends[chunk + 1]]
            ]
            for chunk in numbers
        ]

    def stem_numbers(self, stems: Iterable[str]) -> Ints:
        with self._lock, self._all_or_nothing():
            numbers, new = self.stems.add(stems)
            openings = [stem if stem[-1:] == NEGATED else stem[:FAMILY_LETTERS] for stem in new]
            self._stem_families.extend([crc32(o.encode(errors="replace")) >> 1 for o in openings])
            return numbers

    def families(self, stems: Ints) -> Ints:
        with self._lock:
            return _take(self._stem_families, stems)

    def chunks_of(self, pieces: Ints) -> Ints:
        with self._lock:
            return _take(self._piece_chunks, pieces)

    def joined(self, pieces: list[int]) -> tuple[Ints, Ints]:
        """The stem and flags of each piece written together with the one before it in its chunk.

        The stem is 0 unless a hyphen stood between them, and they make one word.
        """
        with self._lock:
            new = dict.fromkeys(set(pieces).difference(self._joined), 0)
            wholes = {piece: whole for piece in new if (whole := self._without_hyphen(piece))}
            chunks, ends = self._add_chunks(list(wholes.values())).tolist(), self._chunk_ends
            for piece, chunk in zip(wholes, chunks, strict=True):
                if ends[chunk + 1] - ends[chunk] == 1:
                    new[piece] = self._piece_words[ends[chunk]]
            self._joined |= new
            words = np.fromiter(map(self._joined.__getitem__, pieces), np.int32, len(pieces))
            return _take(self._word_stems, words), _take(self._word_flags, words)

    def _without_hyphen(self, piece: int) -> str | None:
        chunk, words = self._chunks.keys[self._piece_chunks[piece]], self._words.keys
        first, second = words[self._piece_words[piece - 1]], words[self._piece_words[piece]]
        if first.isalpha() and len(chunk) <= LONGEST_HYPHENATED:
            for hyphen in HYPHENS:
                if first + hyphen + second in chunk:
                    return first + second
        return None

    def spell(self, pieces: Sequence[int]) -> str:
        """The stretch of text that consecutive pieces came from."""
        words, numbers = self._words.keys, self._piece_words
        text = words[numbers[pieces[0]]]
        for piece, following in pairwise(pieces) if len(pieces) > 1 else ():
            text += self._gap(piece, following) + words[numbers[following]]
        return text

    def _normal_spelling(self, pieces: bytes) -> str:
        return normalize("NFC", self.spell(memoryview(pieces).cast("i")))

    def _gap(self, piece: int, following: int) -> str:
        owner, next_owner = self._piece_chunks[piece], self._piece_chunks[following]
        chunk, first = self._chunks.keys[owner], self._chunk_ends[owner]
        word = self._words.keys[self._piece_words[following]]
        alone = chunk == self._words.keys[self._piece_words[piece]]
        if alone and self._chunks.keys[next_owner].startswith(word):
            return " "
        end = len(chunk) if alone else self._word_ends(owner)[piece - first]
        if piece + 1 < self._chunk_ends[owner + 1]:
            return chunk[end : max(chunk.find(word, end), end)]
        next_chunk = self._chunks.keys[next_owner]
        return f"{chunk[end:]} {next_chunk[: max(next_chunk.find(word), 0)]}"

    def _find_word_ends(self, chunk: int) -> list[int]:
        numbers = self._piece_words[self._chunk_ends[chunk] : self._chunk_ends[chunk + 1]]
        words = map(self._words.keys.__getitem__, numbers)
        return [end for _, end in offsets(self._chunks.keys[chunk], words)]

    def _add_chunks(self, chunks: Sequence[str]) -> Ints:
        with self._all_or_nothing():
            first = len(self._chunks.keys)
            numbers, new = self._chunks.add(chunks)
            if new:
                split = list(self._tokenize(new))
                words, new_words = self._words.add(chain.from_iterable(split))
                stems, flags = self._describe(new_words)
                self._word_stems.frombytes(self.stem_numbers(stems).tobytes())
                self._word_flags.extend(flags)
                widths = np.fromiter(map(len, split), np.int32, len(split))
                ends = widths.cumsum(dtype=np.int32) + len(self._piece_words)
                owners = np.arange(first, first + len(new), dtype=np.int32).repeat(widths)
                self._chunk_ends.frombytes(ends.tobytes())
                self._piece_words.frombytes(words.tobytes())
                self._piece_chunks.frombytes(owners.tobytes())
                self.characters += sum(map(len, new))
            return numbers

    @contextmanager
    def _all_or_nothing(self) -> Iterator[None]:
        """A failing plugin or Ctrl-C must not leave the tables out of step."""
        numberings = self._chunks, self._words, self.stems
        chunks, words, stems = sizes = [len(numbering.keys) for numbering in numberings]
        pieces = len(self._piece_words)
        try:
            yield
        except BaseException:
            for numbering, size in zip(numberings, sizes, strict=True):
                numbering.truncate(size)
            del self._chunk_ends[chunks + 1 :], self._stem_families[stems:]
            del self._piece_chunks[pieces:], self._piece_words[pieces:]
            del self._word_stems[words:], self._word_flags[words:]
            raise


def offsets(chunk: str, words: Iterable[str]) -> Iterator[tuple[int, int]]:
    end = 0
    for word in words:
        start = max(chunk.find(word, end), end)
        end = start + len(word)
        yield start, end


def _take(table: "array[int]", indexes: Ints) -> Ints:
    return np.frombuffer(table, np.int32).take(indexes)
