"""Checks for a language, whether shipped or your own. Each raises AssertionError with the cause."""

import random
from collections.abc import Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor

from lingo.clustering.clusterer import Clusterer
from lingo.errors import PluginError
from lingo.lang.language import Language
from lingo.profile import ProfileLike

__all__ = [
    "check_clustering",
    "check_language",
    "check_offsets",
    "check_stems",
    "check_stop_words",
    "check_threads",
]

AWKWARD_TEXTS = (
    "",
    " \n\t",
    '...?! (a) "b" c-d e\'f 1,5 C++',
    "cafe\u0301 😀x😀 𠮷野家です。 ไทย עברית\u200f हिन्दी",
    "x" * 500,
)
THREADS = 4


def check_language(
    code: str,
    topics: Sequence[Sequence[str]],
    *,
    profile: ProfileLike = "default",
    plugins: Iterable[object] = (),
) -> None:
    """Run every check. `topics` holds two or more lists of texts, each of which is one cluster."""
    clusterer = Clusterer(profile, plugins=plugins)
    language = clusterer.catalog.get(code)
    texts = [text for topic in topics for text in topic]
    check_stop_words(language)
    check_offsets(language, texts)
    check_stems(language, texts)
    check_threads(language, texts)
    check_clustering(clusterer, code, topics)


def check_stop_words(language: Language) -> None:
    """Every stop word can match: the tokenizer leaves it whole, or cuts it into stop words."""
    lost = [
        word
        for word in sorted(language.stop_words)
        if not language.stop_words.issuperset(language.fold(language.tokens(word)) or [""])
    ]
    _require(not lost, f"The tokenizer cuts up these stop words, so they never match: {lost}")


def check_offsets(language: Language, texts: Sequence[str]) -> None:
    """Sentences and tokens are pieces of the text, in order, and no letter or digit is lost."""
    texts = [*texts, *AWKWARD_TEXTS]
    for text, sentences in zip(texts, language.segment(texts), strict=True):
        _check_pieces("segmenter", text, sentences)
    chunks = " ".join(texts).split()
    for chunk, tokens in zip(chunks, language.tokenize(chunks), strict=True):
        _check_pieces("tokenizer", chunk, tokens)


def check_stems(language: Language, texts: Sequence[str]) -> None:
    """A word's stem does not depend on the words that come with it."""
    words = _words(language, [*texts, *AWKWARD_TEXTS])
    for word, stem in zip(words, language.stem(words), strict=True):
        (alone,) = language.stem([word])
        _require(
            stem == alone, f"The stem of {word!r} is {stem!r} in a batch, but {alone!r} alone."
        )


def check_threads(language: Language, texts: Sequence[str]) -> None:
    """Several threads at once get the answers that one gets."""

    def analyze(seed: int) -> object:
        shuffled = random.Random(seed).sample(list(texts), len(texts)) * 5
        words = _words(language, shuffled)
        return language.segment(shuffled), words, language.stem(words)

    seeds = range(4 * THREADS)
    expected = list(map(analyze, seeds))
    try:
        with ThreadPoolExecutor(THREADS) as pool:
            found = list(pool.map(analyze, seeds))
    except PluginError as error:
        raise AssertionError(f"The language's parts are not thread-safe: {error}") from error
    _require(found == expected, "The language's parts are not thread-safe.")


def check_clustering(clusterer: Clusterer, code: str, topics: Sequence[Sequence[str]]) -> None:
    """Clustering the texts gives back the topics."""
    _require(len(topics) >= 2, "Give two or more topics.")
    texts = [text for topic in topics for text in topic]
    result = clusterer.cluster(texts, language=code)
    found = {c.label: sorted(texts[position] for position in c.documents) for c in result.clusters}
    _require(
        sorted(found.values()) == sorted(map(sorted, topics)),
        f"The clusters are not the topics; `lingo analyze` shows the stems. Found: {found}",
    )


def _check_pieces(part: str, whole: str, pieces: Sequence[str]) -> None:
    at, skipped = 0, ""
    for piece in pieces:
        start = whole.find(piece, at)
        _require(bool(piece) and start >= 0, f"The {part} gave {piece!r}, not next in {whole!r}.")
        skipped += whole[at:start]
        at = start + len(piece)
    lost = "".join(filter(str.isalnum, skipped + whole[at:]))
    _require(not lost, f"The {part} lost {lost!r} from {whole!r}.")


def _words(language: Language, texts: Sequence[str]) -> list[str]:
    return language.fold(language.tokens(" ".join(texts)))


def _require(condition: bool, problem: str) -> None:
    if not condition:  # not `assert`, which -O removes
        raise AssertionError(problem)
