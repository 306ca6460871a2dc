import sys

import pytest

import lingo
from lingo.errors import MissingExtraError
from lingo_languages.pl.table import Table

FAMILIES = [
    "kraków krakowa krakowie krakowem",
    "gdańsk gdańska gdańsku",
    "warszawa warszawy warszawie",
    "poznań poznania poznaniu",
    "wrocław wrocławia wrocławiu",
    "polska polski polsce",
    "kowalski kowalskiego kowalskim kowalscy",
    "jarosław jarosława jarosławem",
    "chopin chopina chopinem",
    "facebook facebooka facebooku",
    "google google'a",
    "drukarka drukarki drukarce drukarek",
    "hasło hasła haśle haseł",
    "zamek zamku zamki zamkach",
    "bank banki banku banków",
    "człowiek ludzie ludzi",
    "joyce",
    "royce",
    "piwko",
]


@pytest.fixture(scope="module")
def morfeusz():
    pytest.importorskip("morfeusz2")
    return lingo.Clusterer(settings={"languages.pl.stemmer": "morfeusz"}).catalog.get("pl")


@pytest.fixture(params=["stempel", "morfeusz"])
def polish(request, get):
    return get("pl") if request.param == "stempel" else request.getfixturevalue("morfeusz")


def test_forms_fall_together_and_words_stay_apart(polish):
    stems = {family: set(polish.stem(family.split())) for family in FAMILIES}
    assert {family: found for family, found in stems.items() if len(found) > 1} == {}
    assert len(set.union(*stems.values())) == len(FAMILIES)


def test_the_table_gives_pystempels_answers():
    """The lemmas are pystempel's own, wild ones included."""
    expected = {
        "drukarce": "drukarka",
        "haseł": "hasło",
        "niemiec": "niemiec",
        "odkrywania": "odkrywać",
        "lat": "rok",
        "najbardziej": "bardzo",
        "wisła": "wisłativus",
        "madrycie": "ć",
    }
    assert Table().lemmas(list(expected)) == list(expected.values())


def test_loading_is_silent(capfd):
    lingo.Clusterer().catalog.get("pl")
    assert capfd.readouterr() == ("", "")
    assert "pystempel" not in sys.modules


@pytest.mark.parametrize(
    ("spellings", "label"),
    [
        ({"Krakowie": 20, "Krakowa": 5, "Kraków": 1}, "Kraków"),
        ({"Gdańsku": 5, "Gdańska": 4, "Gdańsk": 1}, "Gdańsk"),
        ({"Polsce": 9, "Polski": 5, "Polska": 2}, "Polska"),
        ({"Sztucznej Inteligencji": 9, "sztuczna inteligencja": 1}, "Sztuczna inteligencja"),
        ({"Jarosława Kowalskiego": 9, "Jarosław Kowalski": 1}, "Jarosław Kowalski"),
        ({"bazy danych": 3, "baz danych": 5, "baza danych": 1}, "Baza danych"),
        ({"odkrywania wiedzy": 9, "odkrywanie wiedzy": 2}, "Odkrywanie wiedzy"),
        ({"drukarek": 5, "drukarki": 1}, "Drukarki"),
        ({"banków": 5, "bankach": 5, "banki": 1}, "Banki"),
        ({"danych": 9, "dane": 2}, "Dane"),
        ({"filmowy": 3, "film": 1}, "Film"),
    ],
)
def test_a_nominative_that_was_seen_is_the_label(polish, spellings, label):
    assert polish.label(spellings) == label


def test_stempel_invents_no_form(get):
    assert get("pl").label({"Krakowie": 2}) == "Krakowie"


@pytest.mark.parametrize(
    ("seen", "label"),
    [
        ("Krakowie", "Kraków"),
        ("sztucznej inteligencji", "Sztuczna inteligencja"),
        ("danych osobowych", "Dane osobowe"),
        ("Adama Mickiewicza", "Adam Mickiewicz"),
        ("odkrywania wiedzy", "Odkrywanie wiedzy"),
        ("hotelach w Krakowie", "Hotele w Krakowie"),
    ],
)
def test_morfeusz_inflects_what_is_certain(morfeusz, seen, label):
    assert morfeusz.label({seen: 2}) == label


@pytest.mark.parametrize(
    "seen",
    [
        "Baz danych",
        "Opinii uczonych",
        "Prezydenta Kowalskiego",
        "Kredytów i pożyczek",
        "Ochronie polskiej przyrody",
        "Mamy",
        "RAM",
        "Data mining",
    ],
)
def test_morfeusz_leaves_what_is_not(morfeusz, seen):
    assert morfeusz.label({seen: 2}) == seen


def test_morfeusz_names_its_extra(monkeypatch):
    monkeypatch.setitem(sys.modules, "morfeusz2", None)
    monkeypatch.delitem(sys.modules, "lingo_languages.pl.morfeusz", raising=False)
    with pytest.raises(MissingExtraError, match=r"\[morfeusz\]"):
        lingo.cluster(["kot"], language="pl", settings={"languages.pl.stemmer": "morfeusz"})
