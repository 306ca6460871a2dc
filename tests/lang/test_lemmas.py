import json
import subprocess
import sys

import pytest

import lingo
from lingo.errors import LanguageError, MissingExtraError, ProfileError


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


STREETS = ["mapa Ostravy", "tramvaje v Ostravě", "kniha o psech", "krmení pro psa", "můj pes kouše"]


def groups(texts, **options):
    return {c.label: sorted(c.documents) for c in lingo.cluster(texts, **options).clusters}


@pytest.fixture
def without_simplemma(monkeypatch):
    monkeypatch.setitem(sys.modules, "simplemma.strategies.dictionaries.dictionary_factory", None)


def test_the_dictionary_joins_irregular_forms_and_gives_forms_that_no_text_has():
    assert groups(STREETS, language="cs") == {"Ostrava": [0, 1], "Pes": [2, 3, 4]}


def test_without_the_extra_a_label_is_the_best_form_seen(without_simplemma):
    czech = lingo.Clusterer().catalog.get("cs")
    assert czech.label({"barevnou tiskárnou": 3, "barevná tiskárna": 1}) == "Barevná tiskárna"
    assert czech.label({"knihou": 1}) == "Knihou"
    asking = lingo.Clusterer(settings={"languages.cs.lemmatizer": "simplemma"})
    with pytest.raises(MissingExtraError, match=r"lingo-clustering\[lemmas\]"):
        asking.catalog.get("cs")


def test_one_line_gives_an_added_language_its_dictionary(tmp_path):
    for code in "is", "qaa":
        (tmp_path / code).mkdir()
        (tmp_path / code / "language.yaml").write_text(f"code: {code}\nlemmatizer: simplemma")
    settings = {f"languages.{code}.folder": tmp_path / code for code in ("is", "qaa")}
    catalog = lingo.Clusterer(settings=settings).catalog
    assert catalog.get("is").label({"hestinum": 1, "hesta": 1}) == "Hestur"
    with pytest.raises(LanguageError, match="no dictionary of qaa"):
        catalog.get("qaa")


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("fr", "œil yeux"),
        ("de", "sprache sprachen"),  # also a form of "sprechen"
        ("it", "richiesta richieste"),  # the first is listed under a verb
        ("es", "estado estados"),  # and here under a stop word
        ("hr", "pas psima"),
        ("fi", "data datan"),
    ],
)
def test_the_dictionary_keeps_the_forms_of_a_word_together(get, code, words):
    assert len(set(get(code).stem(words.split()))) == 1


@pytest.mark.parametrize(
    ("code", "forms", "label"),
    [
        ("fi", {"tulostimen": 2}, "Tulostin"),
        ("bg", {"пари": 1, "парите": 2}, "Пари"),  # listed under the word for steam
        ("cs", {"Petra": 3}, "Petra"),
        ("lt", {"Trakų": 1, "Trakuose": 1}, "Trakų"),  # a town, listed under a common noun
        ("fi", {"uuden tulostimen": 2, "uusi tulostin": 1}, "Uusi tulostin"),
        ("fr", {"données": 2}, "Données"),
        ("sk", {"Jave": 2}, "Jave"),  # a name, though "jave" is a form of "jav"
        ("cs", {"logu": 2, "logy": 1, "log": 1}, "Log"),  # they lead to different lemmas
    ],
)
def test_a_label_changes_only_where_the_dictionary_is_sure(get, code, forms, label):
    assert get(code).label(forms) == label


def test_a_chosen_stemmer_gets_the_words_themselves():
    czech = lingo.Clusterer(settings={"languages.cs.stemmer": "none"}).catalog.get("cs")
    assert czech.stem(["psech"]) == ["psech"]


def test_saved_topics_read_words_as_they_were_made(tmp_path):
    for lemmatizer, expected in ("simplemma", "Pes"), ("none", None):
        texts = [*STREETS, "pes štěká"]
        result = lingo.cluster(
            texts, language="cs", settings={"languages.cs.lemmatizer": lemmatizer}
        )
        data = json.loads(result.topics().to_bytes())
        del data["profile"]["languages"]
        (path := tmp_path / "topics.json").write_text(json.dumps(data))
        assert lingo.Topics.load(path).assign(["se psem"])[0].label == expected


def test_english_and_polish_load_no_dictionary():
    script = """
import sys, lingo
lingo.cluster(["the printer is broken", "the printer is loud", "nie mam już hasła"])
assert "simplemma" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", script], check=True)
