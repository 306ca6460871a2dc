import pytest
from hypothesis import given
from hypothesis import strategies as st

from lingo.testing import check_offsets

TRICKY = st.text(st.sampled_from("al'’.-_&+# \n\r!。\"1,İßą\u0301\u200b\u200f😀猫のกั\ud800\0"))


@pytest.mark.parametrize(
    ("code", "text", "tokens"),
    [
        ("en", "(C++, C# and .NET)", "( C++ , C# and .NET )"),
        ("en", "don't e-mail R&D: Node.js", "don't e mail R&D : Node.js"),
        ("en", "the U.S. Army, Dr. No.", "the U.S Army , Dr No ."),
        ("en", "_snake_case_ 1,000 (m²) a,b", "_ snake_case _ 1,000 ( m² ) a , b"),
        ("en", "wait...WHAT", "wait . . . WHAT"),
        ("en", "(cafe\u0301) a\u200bb", "( cafe\u0301 ) a b"),
        ("fr", "L'eau qu’il jusqu'à aujourd'hui", "L eau qu il jusqu à aujourd'hui"),
        ("it", "dell'arte un'altra po'", "dell arte un altra po '"),
        ("ca", "d'intel·ligència", "d intel·ligència"),
        ("de", "am 3. Mai 2020.", "am 3 Mai 2020 ."),
        ("hi", "हिन्दी किताबें।", "हिन्दी किताबें ।"),
        ("ar", "\u200fكِتَاب،\u200f", "كِتَاب ،"),
        ("zh", "😀机器学习C++入门。", "😀 机器 学习 C++ 入门 。"),
        ("ja", "iPhoneのバッテリー", "iPhone の バッテリー"),
        ("th", "แมวกินปลา", "แมว กิน ปลา"),
    ],
)
def test_tokens(get, code, text, tokens):
    assert get(code).tokens(text) == tokens.split()


@pytest.mark.parametrize(
    ("code", "marked"),
    [
        ("en", 'Dr. Smith met J. Doe (e.g. at 3.30). |"Why?" |No idea… |Fine'),
        ("en", "A wrapped\nline, and a wrapped\r\none\n|A heading\n\n|lower case"),
        ("en", "Ask the Dr.\n\n|then leave"),
        ("en", "Stop!\n|now"),
        ("pl", "Prof. Nowak, m.in. z ul. Długiej. |Koniec."),
        ("de", "Am 3. Mai 2020. |Dann."),
        ("zh", "你好。|“真的？！”|是的"),
        ("hi", "यह घर है। |वह नहीं।"),
        ("ar", "كيف حالك؟ |بخير"),
    ],
)
def test_sentences(get, code, marked):
    assert get(code).segment([marked.replace("|", "")]) == [marked.split("|")]


@pytest.mark.parametrize("code", ["en", "fr", "tr", "pl", "ja"])
def test_any_text_keeps_its_offsets_and_gets_stems(get, code):
    language = get(code)

    @given(TRICKY | st.text())
    def check(text):
        check_offsets(language, [text])
        words = [*language.tokens(text), text]
        folded = language.fold(words)
        assert folded == [language.fold([word])[0] for word in words]
        assert list(map(bool, language.stem(folded))) == list(map(bool, folded))

    check()


@pytest.mark.parametrize("code", ["de", "fr", "pl", "zh"])
@pytest.mark.parametrize("unit", ["a", ".", ". ", "a.", "l'", "_", "\u0301\u0323", "\u200f", "猫"])
def test_long_runs_finish(get, code, unit):
    """Anything quadratic would take minutes."""
    language, text = get(code), "a" + unit * 100_000
    assert "".join(language.segment([text])[0]) == text
    tokens = list(set(language.tokens(text)))
    assert all(language.stem(language.fold(tokens)))


def test_one_string_is_not_a_batch(get):
    english = get("en")
    for tool in (english.segment, english.tokenize, english.fold, english.stem):
        with pytest.raises(TypeError, match="list"):
            tool("cats")
