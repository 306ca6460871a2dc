import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from lingo.errors import ProfileError
from lingo.profile.datafiles import parse_yaml
from lingo.profile.yaml12 import dump


@pytest.mark.parametrize(
    ("text", "value"),
    [
        *((text, text) for text in ("no", "ON", "y", "1:30", "2020-01-01", "=", "0x", "1e")),
        ("TRUE", True),
        ("~", None),
        ("010", 10),
        ("-08", -8),
        ("0o17", 15),
        ("0x1F", 31),
        ("1_000", 1000),
        ("1e3", 1000.0),
        (".5", 0.5),
        ("[how to ?, re:, fw:]", ["how to ?", "re:", "fw:"]),
        ("{url: http://a.example/b?c=1}", {"url": "http://a.example/b?c=1"}),
        ('{\n\t"a":[1,\t"b\tc"]\n}', {"a": [1, "b\tc"]}),
        ("[&a 1, &a 2, *a]", [1, 2, 2]),
        ("[&a {x: 1, y: 2}, {y: 3, <<: *a}]", [{"x": 1, "y": 2}, {"x": 1, "y": 3}]),
    ],
)
def test_values(text, value):
    parsed = parse_yaml(text, "text")
    assert (parsed, type(parsed)) == (value, type(value))


def test_pyyaml_itself_is_left_as_it_was():
    assert yaml.safe_load("[no, 010, 1e3]") == [False, 8, "1e3"]
    assert yaml.safe_dump("1e3").startswith("1e3")


texts = st.text() | st.text("0123456789_.eox+-:?~ ") | st.sampled_from(["no", "null", "<<"])
scalars = texts | st.integers() | st.floats(allow_nan=False) | st.booleans() | st.none()


@settings(derandomize=True, deadline=None, database=None)
@given(st.dictionaries(texts, scalars | st.lists(scalars, max_size=4), max_size=4))
def test_what_is_written_reads_back_in_either_version(data):
    assert parse_yaml(dump(data), "text") == yaml.safe_load(dump(data)) == data


def bomb(first, template):
    return f"a0: &a0 {first}\n" + "".join(
        f"a{n + 1}: &a{n + 1} {template % ', '.join([f'*a{n}'] * 9)}\n" for n in range(30)
    )


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("a: 1\nb:\n  c: 1\n  'c': 2", "line 4: .*duplicate key 'c', first on line 3"),
        (bomb("x", "[%s]"), "line 8: .*aliases"),
        (bomb("{x: 1}", "{<<: [%s]}"), "line 8: .*aliases"),
        (f"a: &a {'x' * 10_000}\nb: [{'*a,' * 500}]", "line 2: .*aliases"),
        ("a: 1\nb: &b [*b]", "line 2: .*aliases"),
        ("a: 1\nb: [x\nc: 2", "line 3: .*from line 2"),
        ("a: 1\nb: \x07", "line 2: .*U\\+0007"),
        ("a: 1\nb: !!int many", "line 2: .*not a valid int"),
        ("a: 1\nb: !!bool maybe", "line 2: .*not a valid bool"),
        ('a: 1\nb: "\\UFFFFFFFF"', "line 2"),
        ("a: 1\n---\nb: 2", "line 2"),
        ("a: 1\n[b]: 2", "line 2"),
    ],
    ids=lambda value: ascii(value[:24]),
)
def test_an_error_gives_its_line(text, message):
    with pytest.raises(ProfileError, match=f"^text, {message}"):
        parse_yaml(text, "text")
