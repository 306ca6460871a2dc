"""A summary as the data that static/overview.js shows."""

from typing import Any

from lingo.summary.content import Summary, Topic
from lingo.summary.wording import VERDICTS, Wording
from lingo.util.terminal import printable


def overview_data(summary: Summary) -> dict[str, Any]:
    """A topic is given by its `row`, as in a breakdown."""
    words = Wording(summary, printable)

    def card(topic: Topic) -> dict[str, Any]:
        return {
            "row": topic.row,
            "label": printable(topic.label),
            "means": words.means(topic),
            "remarks": " ".join(words.remarks(topic)),
            "examples": [example.text for example in topic.examples],
        }

    sections = [(words.heading(s), s.topics, s.further, s.unnamed) for s in summary.sections]
    sections += [(VERDICTS, [], summary.verdicts, 0)] if summary.verdicts else []
    return {
        "lines": [*words.overview(), *([printable(str(summary.check))] if summary.check else [])],
        "sections": [
            {
                "heading": heading,
                "topics": list(map(card, topics)),
                "further": list(map(card, further)),
                "unnamed": unnamed,
            }
            for heading, topics, further, unnamed in sections
        ],
        "method": " ".join(words.method()),
    }
