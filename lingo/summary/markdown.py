"""A summary as Markdown, in which users' words stay text."""

import re
from collections.abc import Iterator

from lingo.breakdown.numbers import spelt
from lingo.breakdown.text import figure
from lingo.io.records import counted
from lingo.summary.content import Example, Kind, Summary, Topic
from lingo.text.display import shortened
from lingo.util.terminal import printable

HEADINGS: dict[Kind, str] = {
    "low and growing": "Rated low and growing",
    "new": "Newly found",
    "low": "Rated low",
    "growing": "Growing",
    "largest": "Largest topics",
}
LONGEST, LONGEST_ID = 200, 24
# Viewers make links of bare addresses, some even of escaped ones, but none does in a code span.
ACTIVE = re.compile(
    r"(?P<address>[^\s`]*(?://|www\.|[^\s`]@\w)[^\s`]*)|[\\`*_\[\]|~$<]|&(?=#?\w+;)|#$", re.I
)
ENTITIES = {"<": "&lt;", "&": "&amp;"}


def as_markdown(summary: Summary) -> str:
    return "\n\n".join(filter(None, _paragraphs(summary))) + "\n"


def _paragraphs(summary: Summary) -> Iterator[str]:
    query = f" for “{_text(summary.query)}”" if summary.query else ""
    where = f" where {_text(summary.where)}" if summary.where else ""
    yield f"# Summary of {counted(summary.size, 'document')}{query}{where}"
    yield "\n".join(f"- {line}" for line in _overview(summary))
    for section in summary.sections:
        is_rest = section.kind == "largest" and len(summary.sections) > 1
        yield f"## {'Other large topics' if is_rest else HEADINGS[section.kind]}"
        for topic in section.topics:
            yield f"**{_text(topic.label)}**: {' '.join(_facts(topic, summary))}"
            yield "\n".join(map(_example, topic.examples))
        rest = f" and {section.unnamed:,} more" if section.unnamed else ""
        yield f"Also: {_named(section.further, summary)}{rest}." if section.further else ""
    if summary.sections:
        yield f"---\n\n{' '.join(_method(summary))}"


def _overview(summary: Summary) -> Iterator[str]:
    for field, mean in summary.means.items():
        low = summary.low if summary.low and summary.low.field == field else None
        share = f"; {low.share:.0%} are low ({spelt(low.highest)} or less)" if low else ""
        yield f"The mean {_text(field)} is {figure(mean)}{share}."
    if not (kinds := {section.kind for section in summary.sections}):
        yield "No topics were found."
    elif summary.date_field and summary.low and "low and growing" not in kinds:
        yield "No topic is shown to be both rated low and growing."
    elif summary.date_field and kinds.isdisjoint(["low and growing", "growing", "new"]):
        yield "No topic grows by more than chance."
    if summary.verdicts:
        share, named = _share(summary.verdict_size, summary), _named(summary.verdicts, summary)
        yield f"Praise, scorn and other labels that name no subject: {share}, such as {named}."
    yield f"In no topic: {_share(summary.other, summary, summary.other_saved_share)}."
    if summary.duplicates:
        yield f"Duplicates, which are counted too: {summary.duplicates:,}."
    if summary.check:
        yield str(summary.check)


def _facts(topic: Topic, summary: Summary) -> Iterator[str]:
    figures = [_share(topic.size, summary, topic.saved_share)]
    figures += [f"mean {_text(field)} {figure(mean)}" for field, mean in topic.means.items()]
    figures += [f"{topic.low_share:.0%} low"] if topic.low_share else []
    yield f"{', '.join(figures)}."
    if topic.is_new:
        yield "Found among what fits no known topic."
    if trend := topic.trend:
        yield f"{trend.direction.capitalize()} from {trend.earlier:.1%} to {trend.later:.1%}."
    for excess in topic.excesses:
        value = f"{_text(excess.field)} {_text(excess.value)}"
        yield f"Has {value} in {excess.share:.0%}, against {excess.share_of_all:.0%} of all."
    if topic.parts:
        yield f"Includes {', '.join(f'{_text(label)} ({size:,})' for label, size in topic.parts)}."


def _example(example: Example) -> str:
    source = [example.record]
    source += [f"id {_text(example.id)}"] if example.id and len(example.id) <= LONGEST_ID else []
    source += [] if example.rating is None else [f"rated {spelt(example.rating)}"]
    return f"- “{_text(example.text)}” ({', '.join(source)})"


def _method(summary: Summary) -> Iterator[str]:
    if summary.low:
        yield "“Rated low” means more low ratings than chance explains."
    if (field := summary.date_field) and (start := summary.later_from):
        yield f"Trends are beyond chance. The later half starts with {_text(field)} {start}."
    yield "A document may be in two topics. The format `json` lists the records of each."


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
