"""Writing the plugin package of a language."""

import json
from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import cycle, islice
from pathlib import Path
from string import Template
from textwrap import fill

from lingo.documents import Document
from lingo.drafting.draft import Draft, draft
from lingo.errors import LingoError, OutputError
from lingo.host.spec import LanguageSpec
from lingo.lang.language import Language
from lingo.pipeline.toolkit import Toolkit

TEMPLATE = Path(__file__).with_name("template")
TEST = "test_language.py.in"
UNSPACED = {"km", "lo", "my", "yue"}
MADE_UP_TOPICS = [
    ["alfa bravo", "alfa charlie", "delta alfa"],
    ["kilo lima", "kilo mike", "oscar kilo"],
]
WIDTH = 96


def write_package(
    folder: Path, code: str, name: str, sample: Sequence[Document] | None, toolkit: Toolkit
) -> tuple[Path, Draft]:
    """The language's own folder within it, and its lists; with no `sample`, they are empty."""
    try:
        if folder.exists() and any(folder.iterdir()):
            raise OutputError(f"{folder} is not empty; choose a new folder.")
        return _write(folder, code, name, sample, toolkit)
    except OSError as error:
        raise OutputError(f"{folder}: {error.strerror}.") from error


def _write(
    folder: Path, code: str, name: str, sample: Sequence[Document] | None, toolkit: Toolkit
) -> tuple[Path, Draft]:
    tokenizer = "icu" if code in UNSPACED else "words"
    lists = Draft() if sample is None else draft(sample, toolkit, tokenizer)
    has_lemmas = _has_lemmas(code, toolkit)
    values = {
        "code": code,
        "name": name,
        "package": f"lingo_{code.replace('-', '_')}",
        "extras": "[lemmas]" * has_lemmas,
        "lemmatizer": "simplemma" if has_lemmas else "none",
        "tokenizer": "syllables" if lists.words else tokenizer,
        "letters": lists.letters,
        "compounds": json.dumps(lists.compounds),
        "repeat_suffixes": json.dumps(bool(lists.suffixes)),
        "oblique_endings": _lines((f'"{ending}",' for ending in lists.oblique_endings), "  "),
        "stop_words": _lines(lists.stop_words),
        "doubtful": _lines(lists.doubtful, "# "),
        "suffixes": _lines(lists.suffixes),
        "abbreviations": _lines(lists.abbreviations),
        "words": _lines(f"{word.replace(' ', '_')}," for word in lists.words).replace("_", " "),
    }
    own, sources = folder / values["package"], sorted(TEMPLATE.rglob("*.in"))
    _fill_in([source for source in sources if source.name != TEST], folder, values)
    topics = MADE_UP_TOPICS
    if lists.stop_words:
        drafted = toolkit.with_settings({f"languages.{code}.folder": own.absolute()})
        topics = _topics(drafted.catalog.get(code), lists) or topics
    rows = (f"    {json.dumps(topic, ensure_ascii=False)}," for topic in topics)
    _fill_in([TEMPLATE / "tests" / TEST], folder, values | {"topics": "\n".join(rows)})
    return own, lists


def _has_lemmas(code: str, toolkit: Toolkit) -> bool:
    try:
        toolkit.host.part("stemmers", "simplemma").value(LanguageSpec(code=code))
    except LingoError:  # the extra is missing, or the language
        return False
    return True


def _topics(language: Language, lists: Draft) -> list[list[str]] | None:
    """Two common words in several forms. No sentence of the sample may get into the package."""
    forms, words = defaultdict(list), lists.common_words
    for word, stem in zip(words, language.stem(words), strict=True):
        forms[stem].append(word)
    # Different first letters, since words that begin alike count as kin.
    keys: dict[str, list[str]] = {}
    for own in sorted(forms.values(), key=lambda own: -min(len(own), 3)):
        keys.setdefault(own[0][0], own)
    topics = [
        [f"{form} {stop}" for form, stop in islice(zip(cycle(own), lists.stop_words), 3)]
        for own in islice(keys.values(), 2)
    ]
    return topics if len(topics) == 2 and len(lists.stop_words) > 1 else None


def _lines(words: Iterable[str], start: str = "") -> str:
    return fill(
        " ".join(words),
        WIDTH,
        initial_indent=start,
        subsequent_indent=start,
        break_long_words=False,
    )


def _fill_in(sources: list[Path], folder: Path, values: dict[str, str]) -> None:
    for source in sources:
        parts = source.relative_to(TEMPLATE).with_suffix("").parts
        target = folder.joinpath(*(values.get(part, part) for part in parts))
        target.parent.mkdir(parents=True, exist_ok=True)
        text = Template(source.read_text(encoding="utf-8")).substitute(values)
        target.write_text(text.rstrip() + "\n", encoding="utf-8")
