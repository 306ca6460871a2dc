"""Turning texts into arrays of tokens. Each distinct chunk between spaces is analysed once."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, count, pairwise
from typing import Any

import numpy as np

from lingo.core.arrays import ranges
from lingo.core.corpus import Flag, Ints
from lingo.text.markup import clean
from lingo.text.vocabulary import Token, Vocabulary

BATCH = 20_000


def numbering() -> defaultdict[str, int]:
    """Gives each new key the next number."""
    return defaultdict(count().__next__)


def numbers(keys: Iterable[str], numbered: defaultdict[str, int]) -> Ints:
    return np.fromiter(map(numbered.__getitem__, keys), np.int32)


def lengths(items: Sequence[Sequence[object]]) -> Ints:
    return np.fromiter(map(len, items), np.intp, len(items))


@dataclass(frozen=True)
class Encoded:
    """Texts in one language. A piece is one token of one distinct chunk."""

    chunks: list[str]
    tokens: list[tuple[Token, ...]]
    """The tokens of each distinct chunk."""
    words: Sequence[str]
    """Each piece as it was written."""
    piece_chunks: Ints
    piece_ranks: Ints
    pieces: Ints
    """The piece of each token of the texts; `stems`, `flags` and `texts` run parallel."""
    stems: Ints
    flags: Ints
    texts: Ints

    def spell(self, pieces: Sequence[int]) -> str:
        """The stretch of text that consecutive pieces came from."""
        text = self.words[pieces[0]]
        for piece, following in pairwise(pieces):
            text += self._gap(piece, following) + self.words[following]
        return text

    def _gap(self, piece: int, following: int) -> str:
        owner = self.piece_chunks.item(piece)
        chunk, rest = self.chunks[owner], ""
        if chunk != self.words[piece]:
            *_, (_, end) = offsets(chunk, self.tokens[owner][: self.piece_ranks.item(piece) + 1])
            rest = chunk[end:]
        if not self.piece_ranks.item(following):
            rest += " " + self.chunks[self.piece_chunks.item(following)]
            return rest[: rest.find(self.words[following], rest.index(" "))]
        return rest[: max(rest.find(self.words[following]), 0)]


def offsets(chunk: str, tokens: Iterable[Token]) -> Iterator[tuple[int, int]]:
    end = 0
    for word, _, _ in tokens:
        start = max(chunk.find(word, end), end)
        end = start + len(word)
        yield start, end


def encode(
    texts: Sequence[str],
    vocabulary: Vocabulary,
    stem_ids: defaultdict[str, int],
    advance: Callable[[int], None],
) -> Encoded:
    """Tokens of `texts`; `advance` is told how many more texts are done."""
    chunk_ids = numbering()
    batches = []
    for start in range(0, len(texts), BATCH):
        batch = texts[start : start + BATCH]
        sentences = list(vocabulary.language.segment(list(map(clean, batch))))
        split = list(map(str.split, chain.from_iterable(sentences)))
        ids = numbers(chain.from_iterable(split), chunk_ids)
        batches.append((ids, lengths(split), lengths(sentences)))
        advance(len(batch))
    chunks, sentence_lengths, sentence_counts = map(np.concatenate, zip(*batches, strict=True))

    distinct = list(chunk_ids)
    tokens = vocabulary.analyze(distinct)
    flat: list[Any] = list(chain.from_iterable(chain.from_iterable(tokens)))
    words = flat[::3]
    stems, flags = numbers(flat[1::3], stem_ids), np.fromiter(flat[2::3], np.int32)
    widths = lengths(tokens)
    first_pieces = widths.cumsum() - widths
    pieces = ranges(first_pieces[chunks], widths[chunks]).astype(np.int32)

    token_ends = np.concatenate([[0], widths[chunks].cumsum()])
    bounds = token_ends[np.concatenate([[0], sentence_lengths.cumsum()])]
    token_flags = flags[pieces]
    token_flags[bounds[bounds < len(pieces)]] |= Flag.SENTENCE_START | Flag.RUN_START
    sentence_texts = np.arange(len(texts), dtype=np.int32).repeat(sentence_counts)
    return Encoded(
        chunks=distinct,
        tokens=tokens,
        words=words,
        piece_chunks=np.arange(len(distinct)).repeat(widths),
        piece_ranks=np.arange(len(words)) - first_pieces.repeat(widths),
        pieces=pieces,
        stems=stems[pieces],
        flags=token_flags,
        texts=sentence_texts.repeat(bounds[1:] - bounds[:-1]),
    )
