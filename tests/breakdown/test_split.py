import random
from datetime import date, datetime, timedelta

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from lingo import Document, LingoError
from lingo.breakdown.column import YEAR_NAMES
from lingo.breakdown.dates import _languages_of
from lingo.breakdown.split import offered_fields, split
from lingo.documents import Shown

DAYS = [date(2024, 1, 5), date(2024, 3, 1), date(2024, 3, 28), date(2024, 4, 2)]


def split_of(values, name="x", **options):
    return split([Document(fields={name: value}) for value in values], name, **options)


def sizes(values, name="x", **options):
    found = split_of(values, name, **options)
    return {v: len(m) for v, m in zip(found.values, found.members, strict=True) if len(m)}


def test_values_come_commonest_first_under_their_commonest_spelling():
    found = sizes(["chat", "Email", "email ", "Email", "Ｅmail.", "", None, float("nan"), "NA"])
    assert [*found.items()] == [("Email", 4), ("NA", 1), ("chat", 1), ("(no value)", 3)]


@pytest.mark.parametrize(
    "values",
    [
        [["a", "b"], ["a", "A"], ["b"], []],
        [np.array(["a", "b"]), ("a",), {"b"}, None],
        [[{"name": "a", "id": 1}, {"name": "b", "id": 2}], {"name": "a"}, "b", {}],
        ["a; b", "a", "b", ""],
        ["a|b", "a", "b", ""],
        ["a, b", "a", "b", ""],
        ["['a', 'b']", '["a"]', "['b']", "[]"],
    ],
)
def test_a_document_counts_once_under_each_item_of_a_list(values):
    assert sizes(values) == {"a": 2, "b": 2, "(no value)": 1}


@pytest.mark.parametrize(
    "values",
    [
        ["Austin, TX", "Dallas, TX"],
        ["1.2.10", "1.3.11"],
        ["01234", "02345"],
        ["18-24", "25-34"],
        ["May", "June"],
        ["Windows 10", "Office 2019"],
        ["Sprint 12", "Sprint 13"],
        ["nan", "inf"],
        ["5 MIN", "5 HRS", "30 SEC"],
        ["5 USD", "5 JPY", "30 USD"],
        ["$5", "€5"],
    ],
)
def test_what_only_looks_like_a_list_a_date_or_a_number_stays_as_it_is(values):
    assert sizes(values) == dict.fromkeys(values, 1)


def test_a_scale_keeps_its_order():
    assert split_of(["10+", "10+", "2-9", "1"]).values == ["1", "2-9", "10+"]


def test_what_is_no_number_is_counted_and_noted():
    found = split_of([1, 1, 1, 1, 1, "great"])
    assert found.values == ["1", "(other values)"]
    assert "'great'" in found.notes[0]


def test_codes_are_not_numbers():
    assert sizes(["1.1", "1.10"], "App version") == {"1.1": 1, "1.10": 1}


def test_one_date_among_values_raises_no_question():
    assert len(sizes(["web", "phone", "01/02/2024"])) == 3


def test_rare_values_are_kept_together():
    found = split_of([f"agent {chr(0x4E00 + n)}" for n in range(60)] + ["z", "z"])
    assert (found.values[0], found.values[-1]) == ("z", "(other values)")
    assert len(found.members[-1]) == 11
    assert "61 values" in found.notes[0]


def test_fields_are_found_in_any_case_by_path_and_under_a_repeated_heading():
    documents = [Document(fields={"Tag": "a", "Tag (2)": "b", "user": {"plan": "pro"}})]
    assert split(documents, "tag").values == ["a", "b"]
    assert split(documents, "user.plan").values == ["pro"]
    with pytest.raises(LingoError, match=r"No field is named 'usr'\. Did you mean 'user'"):
        split(documents, "usr")


@pytest.mark.parametrize(
    "values",
    [
        [-2, 1.5, 1200.0, None],
        ["-2", "1.5", "1,200", "N/A"],
        ["−2", "1,5", "1 200", ""],
        ["-2,00 €", "1,50 €", "1.200,00 €", "-"],
        ["(2)", "１．５", "1'200", ""],
        ["-$2", "$1.50", "$1,200.00", ""],
    ],
)
def test_numbers(values):
    found = split_of(values)
    assert found.values == ["-2", "1.5", "1200", "(no value)"]
    assert found.numbers[:3].tolist() == [-2, 1.5, 1200]
    assert not found.notes


def test_a_decimal_mark_that_cannot_be_told_is_noted():
    assert "'1.200'" in split_of(["1.200", "3"]).notes[0]


def test_many_numbers_become_ranges():
    assert sizes(range(1, 101)) == {f"{n + 1} to {n + 20}": 20 for n in range(0, 100, 20)}


@pytest.mark.parametrize(
    "spell",
    [
        *(
            f"{{:{pattern}}}".format
            for pattern in [
                *("%F", "%F 23:59:59", "%FT10:00:00.123Z", "%F 10:00:00 +0100", "%F 10:00 UTC"),
                *("%d/%m/%Y", "%m/%d/%Y 9:05 PM", "%d-%m-%Y 9:47", "%d.%m.%Y", "%d.%m.%y"),
                *("%m/%d/%y", "%Y/%m/%d", "%Y. %m. %d.", "%Y%m%d", "%d.%m.%Y r.", "%Y年%m月%d日"),
                *("%d %b %Y", "%d-%b-%y", "%d/%b/%y 3:15 PM", "%B %d, %Y at 3:15 pm", "%Y %b %d"),
                *("%a, %d %b %Y 10:00:00 GMT", "%a %b %d 10:00:00 +0000 %Y", "%d/%m/%Y, 10:00"),
                "%a %b %d %Y 10:00:00 GMT+0200 (Central European Summer Time)",
            ]
        ),
        lambda day: day,
        lambda day: pd.Timestamp(day, tz="Europe/Warsaw"),
        pd.Timestamp,
        lambda day: np.datetime64(day, "ns"),
        lambda day: f"{day}T21:30:00-05:00",
        lambda day: f"{day}T02:30:00+05:30",
        lambda day: f"{day} 14:00-15:00",
        lambda day: f"{day} 9:00 PM – 11:30 PM EST",
        lambda day: f"{day:%d.%m.%Y} 14:00 to 15:00",
        lambda day: (day - date(1899, 12, 30)).days + 0.75,
        lambda day: (day - date(1970, 1, 1)).days * 86_400,
        lambda day: str((day - date(1970, 1, 1)).days * 86_400_000),
        lambda d: f"{d.day} {['stycznia', '', 'marca', 'kwietnia'][d.month - 1]} {d.year}",
        lambda d: f"{d.day}. {['Januar', '', 'März', 'April'][d.month - 1]} {d.year}",
    ],
    ids=lambda spell: str(spell(DAYS[0])),
)
def test_dates_however_they_are_spelt(spell):
    found = sizes([*map(spell, DAYS), "", pd.NaT], "created_at", period="day")
    assert found == dict.fromkeys(map(str, DAYS), 1) | {"(no value)": 2}


@pytest.mark.parametrize(
    ("values", "names"),
    [
        (["2023-12", "2024-01"], ["2023-12", "2024-01"]),
        (["12/2023", "01/2024"], ["2023-12", "2024-01"]),
        (["Dec-23", "Jan-24"], ["2023-12", "2024-01"]),
        (["2023 Dec", "2024 Jan 5"], ["2023-12", "2024-01"]),
        (["2023 Q4", "2024 Q1"], ["2023 Q4", "2024 Q1"]),
        (["2024-W01", "2024-W02"], ["2024-01-01", "2024-01-08"]),
        ([2021, 2023.0, "2023-05"], ["2021", "2022", "2023"]),
        (["2022 Jan-Feb", "2023 May 4"], ["2022", "2023"]),
    ],
)
def test_a_period_is_no_finer_than_the_dates(values, names):
    assert split_of(values).values == names


def test_a_count_is_a_date_only_where_the_name_says_so():
    assert split_of([45000, 45001], "Salary per year at hire").kind == "numbers"
    assert split_of([45000, 45001], "Date").kind == "dates"


def test_day_and_month_are_asked_about_only_where_the_column_does_not_tell():
    values = ["01/02/2024", "03/02/2024"]
    with pytest.raises(LingoError, match=r"x: '01/02/2024' may be 1 February or 2 January.*dmy"):
        split_of(values)
    assert sizes(values, date_order="dmy", period="month") == {"2024-02": 2}
    assert sizes(values, date_order="mdy", period="month") == {"2024-01": 1, "2024-03": 1}
    assert sizes([*values, "13/02/2024"], period="month") == {"2024-02": 3}
    assert sizes(["01.02.2024"], period="month") == {"2024-02": 1}
    assert sizes(["24/02/01"], date_order="ymd") == {"2024-02-01": 1}


def test_orders_that_contradict_are_refused():
    with pytest.raises(LingoError, match="different orders"):
        split_of(["13/02/2024", "02/14/2024"])
    with pytest.raises(LingoError, match="'13/02/2024' is not a date in the order mdy"):
        split_of(["13/02/2024"], date_order="mdy")


@pytest.mark.parametrize(
    ("days", "period"), [(0, "day"), (30, "day"), (60, "week"), (365, "month"), (3000, "year")]
)
def test_the_period_suits_the_span(days, period):
    assert split_of([datetime(2020, 1, 1) + timedelta(n) for n in (0, days)]).period == period


def test_stray_dates_are_counted_and_do_not_stretch_the_line():
    found = split_of([*DAYS * 10, "1970-01-01", "9999-12-31", "soon"])
    assert (found.period, found.values[0]) == ("week", "2024-01-01")
    assert (found.values[-1], len(found.members[-1])) == ("(other values)", 3)
    assert "'1970-01-01'" in found.notes[0]


@pytest.mark.parametrize("values", [["1950-01-01", "2020-01-01"], ["2020", "2021"]])
def test_a_period_that_is_too_short_is_refused(values):
    with pytest.raises(LingoError, match="choose a longer period"):
        split_of(values, "year", period="day")


@given(
    st.lists(
        st.text("0123456789-/.,:+ TZe;", max_size=22)
        | st.dates()
        | st.floats()
        | st.integers()
        | st.none()
        | st.lists(st.integers(0, 3)),
        max_size=8,
    ),
    st.sampled_from(["x", "date"]),
)
def test_no_document_is_lost(values, name):
    found = split_of(values, name, date_order="dmy")
    assert {int(p) for members in found.members for p in members} == set(range(len(values)))


def test_the_fields_for_a_menu():
    rows = [
        {"id": n, "text": f"text {'x' * n}", "same": "a", "plan": "ab"[n % 2], "on": f"1/{n}/24"}
        for n in range(1, 13)
    ]
    rows = [row | {"html": f"<p style='a: b; c: d; e'>\n{row['id']}"} for row in rows]
    assert offered_fields([Document(fields=row) for row in rows]) == ["plan", "on"]


@pytest.mark.parametrize(
    "text",
    ["5 fevrier 2024", "5 февраля 2024 г.", "05.02.2024 г.", "5 ŞUBAT 2024", "2024년 2월 5일"],
)
def test_a_date_s_language_is_found_by_its_words(text):
    assert sizes([text], period="day") == {"2024-02-05": 1}


def test_names_with_years_are_not_tried_in_every_language():
    names = ["Budget 2023", "Windows Server 2019", "Office 2016"]
    assert sizes(names) == dict.fromkeys(names, 1)
    assert len(_languages_of(names)) < 5


def test_a_weekday_does_not_settle_the_order_of_figures():
    found = sizes(["Mon 05/02/2024", "Tue 13/02/2024"], period="day")
    assert found == {"2024-02-05": 1, "2024-02-13": 1}
    with pytest.raises(LingoError, match="date order"):
        sizes(["Mon 05/02/2024"])


@pytest.mark.parametrize(
    "values", [["2.10", "2.50"], ["2.5", "2.50", "2.05"], ["1 star", "2 stars", "3"], [1.234, 2]]
)
def test_decimals_and_one_unit_are_numbers(values):
    found = split_of(values)
    assert (found.kind, found.notes) == ("numbers", ())


def test_an_amount_in_a_rare_unit_is_left_out_of_the_mean():
    found = split_of(["5 USD"] * 9 + ["900 JPY"])
    assert np.nanmean(found.numbers) == 5
    assert "'900 JPY'" in found.notes[0]


def test_four_digits_are_years_only_with_a_second_sign():
    values = [1999, 2000, 1999, 2049]
    assert split_of(values, "price").kind == "numbers"
    assert split_of(values, "price", period="month").kind == "numbers"
    assert split_of(values, period="year").kind == "dates"
    for name in ("Publication Year", "pubyear", "PY", "Rok wydania", "published"):
        assert split_of(values, name).kind == "dates"


@pytest.mark.parametrize("strays", [["1970-01-01", "2099-12-31"], ["1900-01-01", "1970-01-01"]])
@pytest.mark.parametrize(("days", "copies"), [(6, 1), (6, 2), (20, 8)])
def test_strays_are_known_among_few_dates_and_when_they_recur(strays, days, copies):
    good = [f"2024-03-{day + 1:02}" for day in range(days)]
    assert sizes(good + strays * copies) == dict.fromkeys(good, 1) | {"(other values)": 2 * copies}


def test_the_commonest_date_is_no_stray():
    assert "(other values)" not in sizes([1990] * 9 + [2019, 2020, 2021, 2022], "year")


@pytest.mark.parametrize("pattern", ["%y/%m/%d", "%y-%m-%d", "%d.%m.%y", "%d/%m/%y", "%m/%d/%y"])
def test_short_years_are_read_rightly_or_asked_about(pattern):
    rng = random.Random(1)
    for _ in range(50):
        start = date(rng.randrange(2013, 2030), 1, 1)
        days = [start + timedelta(n) for n in rng.sample(range(360), 12)]
        texts = [f"{day:{pattern}}" for day in days]
        if pattern.startswith("%y"):
            with pytest.raises(LingoError, match="ymd"):
                split_of(texts)
        found = sizes(texts, period="day", date_order="ymd" if pattern[1] == "y" else None)
        assert set(found) == set(map(str, days))


def test_versions_are_no_decimals():
    assert sizes(["2.1", "2.10", "2.1", "2.10", "2.9"]) == {"2.1": 2, "2.9": 1, "2.10": 2}
    assert split_of(["2.8", "2.9", "2.10", "2.11"]).kind == "values"


@pytest.mark.parametrize(
    "values",
    [
        ["9.99", "12.50", "7.5", "20"],
        ["1.5", "2.50", "3", "0.25"],
        ["2.5", "2.50", "2.50"],
        ["7.5", "7.50"] * 2 + [f"{n}.99" for n in range(200)],
    ],
)
def test_prices_of_uneven_decimals_are_numbers(values):
    assert split_of(values, "price").kind == "numbers"


@pytest.mark.parametrize(
    ("cells", "values"),
    [
        ({"Yes": 1, "No": 0}, ["No", "Yes"]),
        ({"10%": 0.1, "7%": 0.07, "25%": 0.254}, ["7%", "10%", "25.4%"]),
        ({"5,00 zł": 5, "- zł": 0}, ["0", "5"]),
    ],
)
def test_a_format_names_the_values_where_their_numbers_would_not(cells, values):
    assert split_of([Shown(*cell) for cell in cells.items()]).values == values


def test_only_a_whole_word_names_years():
    assert {split_of([2019, 2020], f"{name}_1").kind for name in YEAR_NAMES} == {"dates"}
    assert split_of([1999, 2049, 12000], "vintage").values == ["1999", "2049", "12,000"]
    assert split_of([1999, 2000, 1999, 2049], "yearly_fee").kind == "numbers"


def test_dots_mean_day_first_with_short_years_too():
    found = sizes(["15.01.24", "15.01.25", "15.02.24", "15.02.25"], period="year")
    assert found == {"2024": 2, "2025": 2}
