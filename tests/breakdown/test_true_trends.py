"""Seeded simulations of two months, with topics that were made from one of them."""

import random

import pytest

import lingo

SEEDS = range(20)
pytestmark = pytest.mark.filterwarnings("ignore::lingo.LingoWarning")


def month(chance, date, subjects, words):
    def text(subject):
        own = (f"t{subject}w{chance.randrange(words)}" for _ in range(2))
        return " ".join([f"t{subject}x"] * (words < 40) + [*own, f"n{chance.randrange(300)}"])

    return [{"text": text(s), "kind": f"K{s}", "date": date} for s in subjects]


def months(seed, first, second, words):
    chance = random.Random(seed)
    return month(chance, "2025-03-15", first, words), month(chance, "2025-04-15", second, words)


def found(march, april):
    return lingo.cluster(march, text="text", language="en").topics().compare(march + april)


def discovered(march, april):
    topics = lingo.cluster(march, text="text", language="en").topics()
    return topics.compare(april, discover=True).topics().compare(march + april)


def made_by_hand(march, april):
    result = lingo.categorize(march, labels="kind", text="text", language="en")
    return result.topics().compare(march + april)


def learnt(march, april):
    rows = march + [row | {"kind": ""} for row in april]
    return lingo.categorize(rows, labels="kind", text="text", language="en")


WAYS = pytest.mark.parametrize("way", [found, discovered, made_by_hand, learnt])


@WAYS
def test_months_from_one_source_show_no_trend(way):
    subjects = [at % 10 for at in range(300)]
    tables = (way(*months(seed, subjects, subjects, 40)).breakdown("date") for seed in SEEDS)
    moved = [any(row.trend in ("rising", "falling") for row in table.rows) for table in tables]
    assert sum(moved) <= 1


@WAYS
@pytest.mark.parametrize(("trend", "sizes"), [("rising", (50, 100)), ("falling", (100, 50))])
def test_a_topic_that_doubles_or_halves_is_reported(way, trend, sizes):
    def is_reported(seed):
        subjects = ([0] * size + [1 + at % 11 for at in range(1000 - size)] for size in sizes)
        result = way(*months(seed, *subjects, 30))
        labels = {row.label for row in getattr(result.breakdown("date"), trend)}
        return any(c.label in labels and 0 in c.documents for c in result.clusters)

    assert sum(map(is_reported, range(5))) >= 4


def test_a_new_subject_makes_no_old_one_rise():
    old = [at % 10 for at in range(500)]
    for seed in range(5):
        table = made_by_hand(*months(seed, old, old + [10] * 150, 30)).breakdown("date")
        assert (table.rising, table.rows[-1].trend) == ([], None)


def test_filled_cells_are_tested_as_they_are_whatever_the_texts_say():
    march, april = months(0, [0] * 500, [0] * 500, 30)
    for rows, count in (march, 25), (april, 70):
        rows[:count] = [row | {"kind": "Urgent"} for row in rows[:count]]
    april[-1]["kind"] = ""
    result = lingo.categorize(march + april, labels="kind", text="text", language="en")
    assert [row.label for row in result.breakdown("date").rising] == ["Urgent"]
    assert result.breakdown("date", period="month").later_from == "2025-04"
