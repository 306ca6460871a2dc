"""A summary's sentences, for any format. `text` makes a user's words safe in that format."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from lingo.breakdown.numbers import spelt
from lingo.breakdown.text import figure
from lingo.summary.content import Kind, Section, Summary, Topic

HEADINGS: dict[Kind, str] = {
    "low and growing": "Rated low and growing",
    "new": "Newly found",
    "low": "Rated low",
    "growing": "Growing",
    "largest": "Largest topics",
}
VERDICTS = "Praise, scorn and other labels that name no subject"


class Wording(NamedTuple):
    summary: Summary
    text: Callable[[str], str]

    def heading(self, section: Section) -> str:
        is_rest = section.kind == "largest" and len(self.summary.sections) > 1
        return "Other large topics" if is_rest else HEADINGS[section.kind]

    def overview(self) -> Iterator[str]:
        summary = self.summary
        for field, mean in summary.means.items():
            low = summary.low if summary.low and summary.low.field == field else None
            share = f"; {low.share:.0%} are low ({spelt(low.highest)} or less)" if low else ""
            yield f"The mean {self.text(field)} is {figure(mean)}{share}."
        if not (kinds := {section.kind for section in summary.sections}):
            yield "No topics were found."
        elif summary.date_field and summary.low and "low and growing" not in kinds:
            yield "No topic is shown to be both rated low and growing."
        elif summary.date_field and kinds.isdisjoint(["low and growing", "growing", "new"]):
            yield "No topic grows by more than chance."

    def means(self, topic: Topic) -> list[str]:
        means = [f"mean {self.text(field)} {figure(mean)}" for field, mean in topic.means.items()]
        return means + ([f"{topic.low_share:.0%} low"] if topic.low_share else [])

    def remarks(self, topic: Topic) -> Iterator[str]:
        if topic.is_new:
            yield "Found among what fits no known topic."
        if trend := topic.trend:
            earlier = f"{trend.earlier:.1%} before {self.summary.later_from}"
            yield f"{trend.direction.capitalize()} from {earlier} to {trend.later:.1%} since."
        for excess in topic.excesses:
            value = f"{self.text(excess.field)} {self.text(excess.value)}"
            yield f"Has {value} in {excess.share:.0%}, against {excess.share_of_all:.0%} of all."
        if topic.parts:
            parts = (f"{self.text(label)} ({size:,})" for label, size in topic.parts)
            yield f"Includes {', '.join(parts)}."

    def method(self) -> Iterator[str]:
        if self.summary.low:
            yield "“Rated low” means more low ratings than chance explains."
        if field := self.summary.date_field:
            yield f"Trends are beyond chance, and go by {self.text(field)}."
        yield "A document may be in two topics."
