import pytest

import lingo
from lingo.errors import LanguageError, ProfileError


def with_lemmas(path, code="en"):
    return lingo.Clusterer(settings={f"languages.{code}.lemmas": path}).catalog.get(code)


@pytest.mark.parametrize(
    "content",
    [
        b"mice\tmouse\ngeese\tgoose\tnoun\n",
        b"# forms\nMice  Mouse\n\ngeese goose noun",
        b'\xef\xbb\xbf"mice","mouse"\r\n,\r\ngeese, goose\r\n',
        "mice;mouse\ngeese;goose\nmice;other".encode("utf-16"),
    ],
)
def test_listed_forms_get_their_lemma_and_others_their_stem(tmp_path, content):
    (path := tmp_path / "forms.txt").write_bytes(content)
    english = with_lemmas(path)
    words = ["mice", "mouse", "mouses", "geese", "running"]
    assert english.stem(words) == ["mouse", "mouse", "mouse", "goose", "run"]
    assert english.label({"mice": 3, "mouse": 1}) == "Mouse"
    assert english.parts["lemmas"] == "forms.txt"


def test_polish_falls_back_to_stempel(tmp_path):
    (path := tmp_path / "forms.txt").write_text("lwa lew\nlwem lew", encoding="utf-8")
    lion, lion_too, printer, printer_too = with_lemmas(path, "pl").stem(
        ["lwa", "lew", "drukarce", "drukarka"]
    )
    assert lion == lion_too == "lew"
    assert printer == printer_too


def test_a_bad_or_missing_file_is_named(tmp_path):
    with pytest.raises(ProfileError, match=r"absent\.txt"):
        with_lemmas(tmp_path / "absent.txt")
    (path := tmp_path / "forms.txt").write_text("mice mouse\ngeese")
    with pytest.raises(LanguageError, match=r"forms\.txt.*'geese'"):
        with_lemmas(path)
