"""Checks for a language and for the parts that belong to one."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import Literal

from lingo.api.clusterer import Clusterer
from lingo.host.manager import Host
from lingo.host.parts import Edit
from lingo.lang.assembly import ALL_KINDS
from lingo.lang.language import Language
from lingo.profile import ProfileLike
from lingo.testing.demands import (
    AWKWARD_TEXTS,
    must_not_fail,
    offered,
    require,
    require_independent,
    require_thread_safe,
)


def check_language(
    code: str,
    topics: Sequence[Sequence[str]],
    *,
    profile: ProfileLike = "default",
    plugins: Iterable[object] = (),
) -> None:
    """Run every check. `topics` holds two or more lists of texts, each of which is one cluster."""
    clusterer = Clusterer(profile, plugins=plugins)
    with must_not_fail("The language failed to load"):
        language = clusterer.catalog.get(code)
    check_stop_words(language)
    _check_parts(language, [text for topic in topics for text in topic])
    check_clustering(clusterer, code, topics)


def check_language_part(
    kind: Literal["stemmer", "stop_words", "tokenizer", "segmenter", "grammar"],
    name: str,
    texts: Sequence[str],
    *,
    language: str = "en",
    plugins: Iterable[object] = (),
) -> None:
    """Run the checks that need no topics, with this part in place of the language's own."""
    offered(Host(plugins := tuple(plugins)), ALL_KINDS[kind], name)
    clusterer = Clusterer(settings={f"languages.{language}.{kind}": name}, plugins=plugins)
    with must_not_fail("The part failed to load"):
        assembled = clusterer.catalog.get(language)
    if kind == "stop_words":
        check_stop_words(assembled)
    _check_parts(assembled, texts)


def check_cleaner(
    name: str, texts: Sequence[str], *, language: str = "en", plugins: Iterable[object] = ()
) -> None:
    """The cleaner finds something in the texts; each edit lies in its text and depends on it."""
    clusterer = Clusterer(plugins=plugins)
    factory = offered(clusterer.host, "cleaners", name)
    with must_not_fail("The cleaner failed to load"):
        cleaner = factory(clusterer.catalog.get(language).spec)

    def edits(batch: Sequence[str]) -> list[list[tuple[int, int, str]]]:
        found: list[list[tuple[int, int, str]]] = [[] for _ in batch]
        for edit in cleaner(batch):
            require(_fits(edit, batch), f"The cleaner gave {edit!r:.80}, which fits no text.")
            found[edit[0]].append(edit[1:])
        return list(map(sorted, found))

    require_independent("cleaner", edits, [text for text in [*texts, *AWKWARD_TEXTS] if text])
    with must_not_fail("`same_words` is no mapping"):
        same = dict(getattr(cleaner, "same_words", {}))
    for word in [*same, *same.values()]:
        require(isinstance(word, str) and word, f"`same_words` holds {word!r:.80}.")
    require(same or any(edits(texts)), "The cleaner finds nothing in these texts.")
    require_thread_safe("cleaner", edits, texts)


def check_stop_words(language: Language) -> None:
    """Every stop word can match: the tokenizer leaves it whole, or cuts it into stop words."""
    single = sorted(word for word in language.stop_words if " " not in word)
    pieces = {word: language.fold(language.tokens(word)) for word in single}
    lost = {w: cut for w, cut in pieces.items() if not language.stop_words.issuperset(cut or [""])}
    require(not lost, f"These stop words never match; list the tokens in their place: {lost}")


def check_offsets(language: Language, texts: Sequence[str]) -> None:
    """Sentences and tokens are pieces of the text, in order, and no letter or digit is lost."""
    texts = [*texts, *AWKWARD_TEXTS]
    for text, sentences in zip(texts, language.segment(texts), strict=True):
        _check_pieces("segmenter", text, sentences)
    chunks = [chunk for text in texts for chunk in language.chunks(text)]
    for chunk, tokens in zip(chunks, language.tokenize(chunks), strict=True):
        _check_pieces("tokenizer", chunk, tokens)


def check_stems(language: Language, texts: Sequence[str]) -> None:
    """A word's stem does not depend on the words that come with it."""
    words = language.fold(language.tokens(" ".join([*texts, *AWKWARD_TEXTS])))
    require_independent("stemmer", language.stem, words)


def check_grammar(language: Language, texts: Sequence[str]) -> None:
    """A word's class does not depend on the words that come with it, and any word has a label."""
    tokens = language.tokens(" ".join([*texts, *AWKWARD_TEXTS]))
    words = [word for word in dict.fromkeys(tokens) if any(map(str.isalnum, word))]
    require_independent("grammar", language.classify, words)
    if base_form := language.base_form:
        for phrase in [*words, *map(" ".join, pairwise(words))]:
            with must_not_fail(f"`base_form` failed on {phrase!r:.80}"):
                form = base_form({phrase: 1})
            require(
                isinstance(form, str) and form.strip(),
                f"`base_form` gave {form!r:.80} for {phrase!r:.80}.",
            )


def check_threads(language: Language, texts: Sequence[str]) -> None:
    """Several threads at once get the answers that one gets."""

    def analyze(batch: Sequence[str]) -> list[object]:
        tokens = language.tokens(" ".join(batch))
        stems = language.stem(language.fold(tokens))
        return [language.segment(batch), tokens, stems, language.classify(tokens)]

    require_thread_safe("language", analyze, list(texts) * 5)


def check_clustering(clusterer: Clusterer, code: str, topics: Sequence[Sequence[str]]) -> None:
    """Clustering the texts gives back the topics."""
    require(len(topics) >= 2, "Give two or more topics.")
    texts = [text for topic in topics for text in topic]
    result = clusterer.cluster(texts, language=code)
    found = {c.label: sorted(texts[position] for position in c.documents) for c in result.clusters}
    require(
        sorted(found.values()) == sorted(map(sorted, topics)),
        f"The clusters are not the topics; `lingo analyze` shows the stems. Found: {found}",
    )


def _check_parts(language: Language, texts: Sequence[str]) -> None:
    with must_not_fail("The language failed"):
        check_offsets(language, texts)
        check_stems(language, texts)
        check_grammar(language, texts)
        check_threads(language, texts)


def _fits(edit: Edit, texts: Sequence[str]) -> bool:
    number, start, end, replacement = edit
    inside = 0 <= number < len(texts) and 0 <= start < end <= len(texts[number])
    return inside and isinstance(replacement, str)


def _check_pieces(part: str, whole: str, pieces: Sequence[str]) -> None:
    at, skipped = 0, ""
    for piece in pieces:
        start = whole.find(piece, at)
        require(bool(piece) and start >= 0, f"The {part} gave {piece!r}, not next in {whole!r}.")
        skipped += whole[at:start]
        at = start + len(piece)
    lost = "".join(filter(str.isalnum, skipped + whole[at:]))
    require(not lost, f"The {part} lost {lost!r} from {whole!r}.")
