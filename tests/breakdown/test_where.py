import operator
from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lingo import Document
from lingo.breakdown.where import Condition, filtered
from lingo.documents import Collection, Shown, input_positions
from lingo.errors import InputError

SIGNS = {
    "=": operator.eq,
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}


def chosen(cells, *conditions, field="x", order=None):
    documents = Collection(Document(text="a", fields={field: cell}) for cell in cells)
    return filtered(documents, list(map(Condition.parse, conditions)), order)


def kept(*arguments, **options):
    try:
        return input_positions(chosen(*arguments, **options))
    except InputError as error:
        assert str(error).startswith("No record has")
        return []


@given(
    st.lists(st.none() | st.integers(-8, 8), min_size=1).filter(any),
    st.lists(st.tuples(st.sampled_from(list(SIGNS)), st.integers(-8, 8)), min_size=1, max_size=2),
    st.sampled_from(["{}", "${}", "{},00 €"]),
)
def test_numbers_are_kept_as_by_plain_python(numbers, conditions, spelling):
    cells = ["" if number is None else spelling.format(number) for number in numbers]
    expected = [
        at
        for at, number in enumerate(numbers)
        if all(s == "!=" if number is None else SIGNS[s](number, n) for s, n in conditions)
    ]
    assert kept(cells, *(f"x {sign} {number}" for sign, number in conditions)) == expected


DAYS = st.dates(date(2023, 11, 1), date(2025, 2, 28))


@given(st.lists(DAYS, min_size=1), st.sampled_from(list(SIGNS)), DAYS, st.sampled_from([4, 7, 10]))
def test_a_date_stands_for_its_whole_period(days, sign, day, length):
    value, cells = str(day)[:length], [f"{day:%m/%d/%Y} 23:59" for day in days]
    expected = [at for at, day in enumerate(days) if SIGNS[sign](str(day)[:length], value)]
    assert kept(cells, f"x{sign}{value}", order="mdy") == expected


@pytest.mark.parametrize(
    ("cells", "condition", "expected"),
    [
        (["E-mail", " e-MAIL.", "chat", ""], "X = e-mail", [0, 1]),
        (["mail", "chat", ""], "x != mail", [1, 2]),
        (["mail", "chat", ""], "x = ''", [2]),
        (["1", "N/A", ""], 'x != ""', [0]),
        (["a; b", "b", "c"], "x = b", [0, 1]),
        ([["a", "b"], ["b"], ["c"]], "x != a", [1, 2]),
        (["a = b", "<18"], "x = 'a = b'", [0]),
        (["a = b", "<18"], "x = <18", [1]),
        (["1.234,5", "999,5", "2,5"], "x > 1.000", [0]),
        (["1.234,5", "999,5", "2,5"], "x = 2.5", [2]),
        (["1,234.5", "999.5"], "x > 1,000", [0]),
        ([Shown("7%", 0.07), Shown("20%", 0.2)], "x <= 7%", [0]),
        (["28/03/2025", "04/03/2025", "03/04/2025"], "x = 03/04/2025", [2]),
        (["2025-03-31", "2025-04-01"], "x <= March 2025", [0]),
        (["2024-12-31", "2025", "2025-03-02", "2026"], "x >= 2025-03", [2, 3]),
        (["2024-12-31", "2025", "2025-03-02", "2026"], "x >= 2025-01", [1, 2, 3]),
    ],
)
def test_cells_are_read_as_in_a_breakdown(cells, condition, expected):
    assert kept(cells, condition) == expected


def test_a_name_may_hold_spaces_or_in_quotes_a_sign():
    assert kept([1, 2], "star rating>1", field="Star Rating") == [1]
    assert kept([1, 2], "'a>b' > 1", field="a>b") == [1]


def test_the_notes_count_what_was_kept_and_what_could_not_be_read():
    cells = [*"112345", "", "soon"]
    assert chosen(cells, "x <= 2").notes == (
        "x <= 2: empty, unreadable or too vague cells were left out (2).",
        "Kept 3 of 8 records, where x <= 2.",
    )
    assert "count as different (2)" in chosen(cells, "x != 2").notes[0]


def test_a_second_filter_keeps_the_first_positions():
    again = filtered(chosen(range(6), "x > 1"), [Condition("x", "!=", "3")])
    assert (input_positions(again), again.where) == ([2, 4, 5], "x > 1 and x != 3")


@pytest.mark.parametrize(
    ("cells", "conditions", "message"),
    [
        ([1], ["x"], "is no condition"),
        ([1], ["x <="], "is no condition"),
        ([1], ["xx = 1"], "Did you mean 'x'"),
        (["mail", "chat"], ["x > a"], "read as text.*'mail', 'chat'"),
        (["mail", "chat"], ["x = post"], "No record has x = post.*'mail', 'chat'"),
        ([10, 9], ["x > 10"], "runs from 9 to 10"),
        ([1, 5], ["x = low"], "'low' is no number"),
        (["$1", "$5"], ["x < €3"], "'€3' is no number"),
        ([1, 5], ["x = 1", "x = 5"], "at once"),
        (["2025-03-01"], ["x > 2025-13"], "'2025-13' is no date"),
        (["2025-03-01"], ["x > 03/04/2025"], "--date-order"),
    ],
)
def test_mistakes_name_their_cause(cells, conditions, message):
    with pytest.raises(InputError, match=message):
        chosen(cells, *conditions)


@pytest.mark.parametrize(
    "text", ["x ! = 3", "x != a and y < 3", "x = a OR x = b", "x != 'a' and y != 'b'"]
)
def test_a_mistake_is_not_read_as_a_field_or_a_value(text):
    with pytest.raises(InputError, match="condition"):
        Condition.parse(text)


def test_a_field_or_a_quoted_value_may_look_like_one():
    assert Condition.parse("Sent! = 'a and b < c'") == ("Sent!", "=", "a and b < c")


def test_a_note_tells_of_a_condition_that_leaves_out_nothing():
    documents = Collection([Document(text="a", fields={"x": "mail"})])
    assert "leaves out nothing" in filtered(documents, [Condition.parse("x != mial")]).notes[0]
