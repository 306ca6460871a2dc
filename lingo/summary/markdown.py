"""A summary as Markdown, in which users' words stay text."""

import re
from collections.abc import Iterator

from lingo.breakdown.numbers import spelt
from lingo.io.records import counted
from lingo.summary.content import Example, Summary, Topic
from lingo.summary.wording import VERDICTS, Wording
from lingo.text.display import shortened
from lingo.util.terminal import printable

LONGEST, LONGEST_ID = 200, 24
# Viewers make links of bare addresses, some even of escaped ones, but none does in a code span.
ACTIVE = re.compile(
    r"(?P<address>[^\s`]*(?://|www\.|[^\s`]@\w)[^\s`]*)|[\\`*_\[\]|~$<]|&(?=#?\w+;)|#$", re.I
)
ENTITIES = {"<": "&lt;", "&": "&amp;"}


def as_markdown(summary: Summary) -> str:
    return "\n\n".join(filter(None, _paragraphs(summary))) + "\n"


def _paragraphs(summary: Summary) -> Iterator[str]:
    words = Wording(summary, _text)
    query = f" for “{_text(summary.query)}”" if summary.query else ""
    where = f" where {_text(summary.where)}" if summary.where else ""
    yield f"# Summary of {counted(summary.size, 'document')}{query}{where}"
    yield "\n".join(f"- {line}" for line in [*words.overview(), *_remainders(summary)])
    for section in summary.sections:
        yield f"## {words.heading(section)}"
        for topic in section.topics:
            figures = ", ".join(
                [_share(topic.size, summary, topic.saved_share), *words.means(topic)]
            )
            yield " ".join([f"**{_text(topic.label)}**: {figures}.", *words.remarks(topic)])
            yield "\n".join(map(_example, topic.examples))
        rest = f" and {section.unnamed:,} more" if section.unnamed else ""
        yield f"Also: {_named(section.further, summary)}{rest}." if section.further else ""
    if summary.sections:
        yield f"---\n\n{' '.join(words.method())} The format `json` lists the records of each."


def _remainders(summary: Summary) -> Iterator[str]:
    if summary.verdicts:
        share, named = _share(summary.verdict_size, summary), _named(summary.verdicts, summary)
        yield f"{VERDICTS}: {share}, such as {named}."
    yield f"In no topic: {_share(summary.other, summary, summary.other_saved_share)}."
    if summary.duplicates:
        yield f"Duplicates, which are counted too: {summary.duplicates:,}."
    if summary.check:
        yield str(summary.check)


def _example(example: Example) -> str:
    source = [example.record]
    source += [f"id {_text(example.id)}"] if example.id and len(example.id) <= LONGEST_ID else []
    source += [] if example.rating is None else [f"rated {spelt(example.rating)}"]
    return f"- “{_text(example.text)}” ({', '.join(source)})"


def _named(topics: list[Topic], summary: Summary) -> str:
    def figures(topic: Topic) -> Iterator[str]:
        yield f"{topic.size:,}"
        if topic.saved_share is not None:
            yield _percent(topic.size, summary, topic.saved_share)
        if topic.trend:
            yield topic.trend.direction

    return ", ".join(f"{_text(topic.label)} ({', '.join(figures(topic))})" for topic in topics)


def _share(count: int, summary: Summary, saved: float | None = None) -> str:
    return f"{count:,} ({_percent(count, summary, saved)})"


def _percent(count: int, summary: Summary, saved: float | None) -> str:
    then = "" if saved is None else f"; {saved:.1%} when saved"
    return f"{count / max(summary.size, 1):.1%}{then}"


def _text(words: str) -> str:
    """It is never put first in a line, so what would start a heading or a list is harmless."""

    def inert(found: re.Match[str]) -> str:
        return f"`{found[0]}`" if found["address"] else ENTITIES.get(found[0], f"\\{found[0]}")

    return ACTIVE.sub(inert, shortened(printable(words), LONGEST))
