import json
import random
import re
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

import lingo
from lingo.summary.choosing import summarize
from lingo.util.terminal import CONTROLS, printable

ENDS = ["on my tablet", "after the holiday", "during lunch", "at the airport", "with headphones"]


def said(subject, stars, months=(1, 2, 3, 4, 5, 6), count=60, field="stars"):
    return [
        {
            "text": f"{subject} {ENDS[n % len(ENDS)]}",
            field: stars[n % len(stars)],
            "date": f"2025-{months[n % len(months)]:02}-15",
        }
        for n in range(count)
    ]


def sections(result):
    return {s.kind: [topic.label for topic in s.topics] for s in summarize(result).sections}


def test_each_finding_is_under_its_heading(arranged):
    plan = {
        "Login": said("login fails", [1, 1, 2, 5], [1, 4, 5, 5, 6, 6]),
        "Refund": said("refund is late", [1, 2]),
        "Stickers": said("stickers shine", [5], [6]),
        "Search": said("search helps", [5, 4], count=300),
        None: ["violin"],
    }
    result = arranged(plan).by("stars").by("date", period="month")
    assert sections(result) == {
        "low and growing": ["Login"],
        "new": ["Stickers"],
        "low": ["Refund"],
        "largest": ["Search"],
    }
    login = summarize(result).sections[0].topics[0]
    assert [example.rating <= 2 for example in login.examples] == [True] * 3
    assert "**Login**: 60 (12.5%), mean stars 2.25, 75% low. Rising from" in result.summary()
    assert "In no topic: 1 (0.2%)." in result.summary()


@pytest.mark.parametrize(
    ("field", "low", "high"),
    [("price", 1, 5), ("risk score", 1, 5), ("stars", 1, 900), ("stars", 4, 5)],
)
def test_only_a_low_rating_is_called_low(arranged, field, low, high):
    plan = {
        "Login": said("login", [low], field=field),
        "Search": said("search", [high], field=field),
    }
    page = arranged(plan).by(field).summary()
    assert "low" not in page and f"mean {field} {low}.00" in page


def test_chance_and_missing_ratings_make_no_findings(arranged):
    draw, names = random.Random(0), [f"topic{letter}" for letter in "abcdefgh"]
    result = arranged({name: said(name, [1], count=30) for name in names})
    alarms = 0
    for _ in range(40):
        rated = [
            lingo.Document(text=d.text, fields={"stars": draw.choice([1, 5] + [None] * (at // 40))})
            for at, d in enumerate(result.documents)
        ]
        drawn = replace(result, prepared=replace(result.prepared, documents=rated))
        alarms += "low" in sections(drawn.by("stars"))
    assert alarms <= 2


def test_a_value_that_is_typical_of_a_topic_is_told(arranged):
    plan = {"Login": said("login", ["chat"], field="via"), None: said("x", ["mail"], field="via")}
    assert "Has via chat in 100%, against 50% of all." in arranged(plan).by("via").summary()


def test_bare_verdicts_are_one_line_unless_they_name_a_subject(arranged):
    plan = {
        "Great app": ["great app", "a great app"],
        "Awful": ["awful", "just awful"],
        "Love": ["love it", "I love this"],
        "Trash": ["trash bins overflow behind the school gym", "trash truck skipped Elm street"],
        "Bad driver": ["bad driver"],
    }
    result = arranged(plan)
    assert sections(result) == {"largest": ["Trash", "Bad driver"]}
    assert "6 (66.7%), such as Great app (2), Awful (2), Love (2)." in result.summary()


def test_examples_are_unlike_and_cut_around_the_label(arranged):
    long = "We went for a walk and " * 20 + "then the printer caught fire near " + "the door " * 30
    texts = ["Printer jams daily", "printer JAMS daily!", "the printer jams daily", long, "toner"]
    [topic] = summarize(arranged({"Printer": texts})).sections[0].topics
    first, second, third = (example.text for example in topic.examples)
    assert (first, third) == (texts[0], "toner")
    assert re.fullmatch("….* printer caught fire .*…", second) and f" {second[1:-1]} " in long


@settings(max_examples=10)
@given(st.integers(0, 1000))
def test_the_figures_are_those_of_the_rows(planted, seed):
    draw, (texts, truth) = random.Random(seed), planted(150, 5, seed)
    rows = [
        {"text": t, "rating": draw.randint(1, 1 + n)} for t, n in zip(texts, truth, strict=True)
    ]
    result = lingo.cluster(rows, language="en").by("rating")
    clusters = {c.label: c for top in result.clusters for c in [top, *top.topics]}
    topics = [topic for section in summarize(result).sections for topic in section.topics]
    assert any(topic.low_share for topic in topics)
    for topic in topics:
        own = clusters[topic.label].documents
        ratings = [rows[at]["rating"] for at in own]
        assert f"{len(own)} ({len(own) / 150:.1%})" in result.summary()
        assert topic.means["rating"] == pytest.approx(sum(ratings) / len(own))
        assert topic.low_share in (None, sum(rating < 3 for rating in ratings) / len(own))
        assert len({example.text for example in topic.examples}) >= 2
        for example in topic.examples:
            at = int(example.record.split()[1]) - 1
            assert at in own and (example.text, example.rating) == tuple(rows[at].values())


PIECES = [
    *"*_`\\|#~$&<>[]()!\n\r\t \x1b\u202e\ud800a",
    *("**", "```", "\n# ", "\n---\n", "![a](b)", "<img src=x>", "<!--", "&amp;", "&#60;"),
    *("http://a.example/_x_", "www.a.example", "a@b.example"),
]


@given(st.lists(st.sampled_from(PIECES), min_size=1, max_size=6).map("".join))
def test_hostile_text_stays_text(arranged, hostile):
    label, field = f"a{hostile}", f"{hostile}f"
    rows = [{"text": f"{hostile}z", "id": hostile[:20], field: 1}]
    result = arranged({"Label": rows}).rename("Label", "x").by(field)
    result = replace(result, clusters=[replace(result.clusters[0], label=label)], where=label)
    page = result.summary()
    assert not CONTROLS.search(page.replace("\n", ""))
    blocks = MarkdownIt("commonmark").enable(["table", "strikethrough"]).parse(page)
    opened = [block.tag for block in blocks if block.nesting >= 0 and block.type != "inline"]
    assert " ".join(opened) == "h1 ul li p li p h2 p ul li p hr p"
    inline = [token for block in blocks for token in block.children or ()]
    kinds = [token.type for token in inline if token.type not in ("text", "code_inline")]
    assert kinds == ["strong_open", "strong_close"]
    assert not any(re.search(r"://|www\.|\w@\w", t.content) for t in inline if t.type == "text")
    shown = "".join(token.content for token in inline)
    assert f"where {printable(label)}The mean {printable(field)} is" in shown
    assert f"{printable(label)}: 1 " in shown and f"“{printable(rows[0]['text'])}”" in shown


def test_nothing_to_say_is_said():
    assert "No topics were found." in lingo.cluster([]).summary()
    assert (
        "In no topic: 1 (100.0%)"
        in lingo.cluster([{"text": "a", "stars": 1}]).by("stars").summary()
    )


def test_categories_have_their_accuracy_and_may_be_empty():
    rows = [{"text": f"{w} {end}", "kind": w} for w in ("printer", "praise") for end in ENDS]
    result = lingo.categorize(rows, ["Parking"], labels="kind")
    page = result.summary()
    assert f"- {result.check}" in page and "on 10 examples" in page
    assert "**praise**: 5 (50.0%)" in page and "**Parking**: 0 (0.0%)" in page


def test_the_command_line_compares_with_saved_topics(run):
    old = ["printer jam", "printer toner", "refund late", "refund denied"]
    new = ["violin", "printer jam", "parcel lost", "tuba", "flute stolen"]
    new += [f"parcel {state}" for state in ("wet", "torn", "opened", "heavy", "empty", "crushed")]
    Path("new.json").write_text(json.dumps([{"text": t, "n": n} for n, t in enumerate(new)]))
    run("cluster", "--save", "t.json", input="\n".join(old))
    run("assign", "t.json", "new.json", "--discover", "--where", "n > 0", "-o", "page.md")
    page = Path("page.md").read_text(encoding="utf-8")
    assert page.startswith("# Summary of 10 documents where n > 0")
    assert re.search(
        r"## Newly found\n\n\*\*Parcel\*\*: 7 \(70.0%\).*\n\n(- .*\n)+\n## Other", page
    )
    assert "“printer jam” (record 2)" in page
    assert "**Refund**: 0 (0.0%; 50.0% when saved)" in page
