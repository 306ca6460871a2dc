from dataclasses import replace

import pytest

THEME = "Printer, Scanner"


def shape(result):
    """A theme is a list of its topics, and a topic its size."""
    return {
        c.label: [topic.label for topic in c.topics] if c.is_theme else len(c.documents)
        for c in result.clusters
    }


@pytest.mark.parametrize(
    ("edit", "expected", "other"),
    [
        (lambda r: r.rename(THEME, "Office"), {"Office": ["Printer", "Scanner", "Shredder"]}, 1),
        (lambda r: r.rename("Printer", "Ink"), {"Ink, Scanner": ["Ink", "Scanner", "Shredder"]}, 1),
        (lambda r: r.delete("Shredder"), {THEME: ["Printer", "Scanner"]}, 3),
        (lambda r: r.delete("Printer"), {"Scanner, Shredder": ["Scanner", "Shredder"]}, 5),
        (lambda r: r.delete("Printer").delete("Scanner"), {"Shredder": 2}, 10),
        (lambda r: r.move(range(9), None), {}, 12),
        (lambda r: r.move([14], "Shredder"), {THEME: ["Printer", "Scanner", "Shredder"]}, 0),
        (lambda r: r.split(THEME), {"Printer": 4, "Scanner": 3, "Shredder": 2}, 3),
        (
            lambda r: r.merge(["Printer", "Scanner"]),
            {"Printer, Shredder": ["Printer", "Shredder"]},
            1,
        ),
        (lambda r: r.merge([THEME, "Shredder"]), {THEME: ["Printer", "Scanner"]}, 1),
        (
            lambda r: r.create("Printer"),
            {"Scanner, Shredder": ["Scanner", "Shredder"], "Printer": 4},
            1,
        ),
        (lambda r: r.rename(THEME, "Office").move(range(7), None), {"Office": ["Shredder"]}, 8),
        (lambda r: r.rename(THEME, "Office").move(range(9), None), {"Office": 2}, 10),
        (
            lambda r: r.rename(THEME, "Office").split("Office"),
            {"Printer": 4, "Scanner": 3, "Shredder": 2, "Office": 2},
            1,
        ),
    ],
)
def test_a_theme_stays_true_or_gives_way(themed, edit, expected, other):
    edited = edit(themed)
    assert (shape(edited), len(edited.other)) == (expected | {"Refund": 3}, other)
    assert themed.replay(edited.edits) == (edited, {})


def test_the_first_of_a_merge_keeps_its_kind(themed):
    filed = themed.merge([THEME, "Refund"])
    assert shape(filed) == {THEME: ["Printer", "Scanner", "Shredder", "Refund"]}
    assert shape(themed.merge(["Refund", THEME])) == {"Refund": 14}


def test_two_themes_pool_their_topics(arranged):
    result = arranged({"A, B": {"A": ["a"], "B": ["b"]}, "C, D": {"C": ["c"], "D": ["d"]}})
    assert shape(result.merge(["A, B", "C, D"])) == {"A, B": ["A", "B", "C", "D"]}
    assert shape(result.merge(["A, B", "C"])) == {"A, B": ["A", "B", "C"], "D": 1}


def test_a_topic_that_comes_up_takes_no_label_that_is_there(themed):
    edited = themed.rename("Refund", "Shredder").move(range(7), None)
    assert shape(edited) == {"Shredder (2)": 2, "Shredder": 3}


def test_a_theme_that_never_had_its_topics_stays_one(themed):
    bare = replace(themed, clusters=[replace(themed.clusters[0], subclusters=[])])
    assert shape(bare.move([0], None).rename(THEME, "Office")) == {"Office": []}
