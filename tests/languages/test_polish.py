import random
import re
import sys

import pytest

import lingo
from lingo.errors import MissingExtraError
from lingo_languages.pl import accents
from lingo_languages.pl.table import StemTable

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


def configured(stemmer):
    if stemmer.startswith("morfeusz"):
        pytest.importorskip("morfeusz2")
    return lingo.Clusterer(settings={"languages.pl.stemmer": stemmer})


@pytest.fixture(scope="module")
def morfeusz():
    return configured("morfeusz-unaccented").catalog.get("pl")


@pytest.fixture
def without_morfeusz(monkeypatch):
    monkeypatch.setitem(sys.modules, "morfeusz2", None)
    for module in "morfeusz", "dictionary":
        monkeypatch.delitem(sys.modules, f"lingo_languages.pl.{module}", raising=False)


@pytest.fixture(params=["with Morfeusz", "without"])
def default(request):
    """The default, on each kind of platform."""
    if request.param == "without":
        request.getfixturevalue("without_morfeusz")
    return lingo.Clusterer()


@pytest.fixture
def polish(default):
    return default.catalog.get("pl")


def clusters(texts, clusterer=lingo):
    result = clusterer.cluster(texts.split(" | "), language="pl")
    return {cluster.label: sorted(cluster.documents) for cluster in result.clusters}


@pytest.mark.parametrize(
    "stemmer", ["stempel", "morfeusz", "stempel-unaccented", "morfeusz-unaccented"]
)
def test_forms_fall_together_and_words_stay_apart(stemmer):
    polish = configured(stemmer).catalog.get("pl")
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
    assert StemTable().lemmas(list(expected)) == list(expected.values())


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
        ({"bazy danych": 3, "bazie danych": 5, "baza danych": 1}, "Baza danych"),
        ({"odkrywania wiedzy": 9, "odkrywanie wiedzy": 2}, "Odkrywanie wiedzy"),
        ({"drukarek": 5, "drukarki": 1}, "Drukarki"),
        ({"banków": 5, "bankach": 5, "banki": 1}, "Banki"),
        ({"danych": 9, "dane": 2}, "Dane"),
        ({"filmowy": 3, "film": 1}, "Film"),
    ],
)
def test_a_nominative_that_was_seen_is_the_label(polish, spellings, label):
    assert polish.label(spellings) == label


def test_without_morfeusz_stempel_is_the_default_and_invents_no_form(without_morfeusz):
    polish = lingo.Clusterer().catalog.get("pl")
    assert polish.parts["stemmer"] == "stempel-unaccented"
    assert polish.label({"Krakowie": 2}) == "Krakowie"


def test_morfeusz_is_the_default(morfeusz):
    assert lingo.Clusterer().catalog.get("pl").parts == morfeusz.parts


@pytest.mark.parametrize(
    ("seen", "label"),
    [
        ("Krakowie", "Kraków"),
        ("hasła", "Hasło"),
        ("hasla", "Hasło"),
        ("sztucznej inteligencji", "Sztuczna inteligencja"),
        ("danych osobowych", "Dane osobowe"),
        ("sił zbrojnych", "Siły zbrojne"),
        ("kartą kredytową", "Karta kredytowa"),
        ("Adama Mickiewicza", "Adam Mickiewicz"),
        ("Marii Kowalskiej", "Maria Kowalska"),
        ("prezydenta Kowalskiego", "Prezydent Kowalski"),
        ("prezesem NBP", "Prezes NBP"),
        ("odkrywania wiedzy", "Odkrywanie wiedzy"),
        ("hotelach w Krakowie", "Hotele w Krakowie"),
        ("baz danych", "Bazy danych"),
        ("opinii uczonych", "Opinia uczonych"),
        ("kredytów i pożyczek", "Kredyty i pożyczki"),
        ("ochronie polskiej przyrody", "Ochrona polskiej przyrody"),
        ("muzycznego Opole", "Opole"),
        ("prawa człowieka", "Prawa człowieka"),
        ("Chmur", "Chmury"),
        ("Łodzi", "Łódź"),
        ("RAM", "RAM"),
        ("Arsenal", "Arsenal"),
        ("data mining", "Data mining"),
    ],
)
def test_a_label_is_put_in_the_nominative(morfeusz, seen, label):
    assert morfeusz.label({seen: 2}) == label


@pytest.mark.parametrize(
    ("kind", "words"),
    [
        ("noun", "drukarka gra prawa logowanie Polska Niemcy platnosc"),
        ("verb", "doszło doszlo Zmarł działa kupić wykryto szybko lepiej siedem ur"),
        ("adjective", "lotniczych prosty olimpijska zepsuta polskie"),
        (None, "github 2024 PIT ZUS"),
    ],
)
def test_word_classes(morfeusz, kind, words):
    found = dict(zip(words.split(), morfeusz.classify(words.split()), strict=True))
    assert found == dict.fromkeys(found, kind)


@pytest.mark.parametrize(
    "family",
    [
        "błąd blad bledu bledy",
        "płatność platnosc platnosci",
        "połączenie polaczenie polaczenia",
        "zamówienie zamowienia zamowien",
        "źródło zrodlo zrodla",
        "Łódź lodz",
        "linux linuksa",
        "film filmowy filmowej",
    ],
)
def test_variants_join_their_family(morfeusz, family):
    assert len(set(morfeusz.stem(family.lower().split()))) == 1


def test_an_accent_still_tells_words_apart(polish):
    assert len(set(polish.stem(["sąd", "sad", "łoś", "los"]))) == 4


def test_a_stem_does_not_depend_on_its_batch(morfeusz):
    words = ["coś", "co", "czyżby", "czyż", "gdybyście", "ście", "hasla", "a b", "\ud800", "x"]
    alone = [morfeusz.stem([word])[0] for word in words]
    for seed in range(20):
        order = random.Random(seed).sample(range(len(words)), len(words))
        morfeusz.stem([f"nowe{seed}"])
        assert morfeusz.stem([words[at] for at in order]) == [alone[at] for at in order]


def test_a_phrase_seen_only_inflected_is_a_topic(morfeusz):
    found = clusters(
        "Ceny linii lotniczych | Strajk linii lotniczych | Upadek linii lotniczych"
        " | nowy rower | stary rower"
    )
    assert found == {"Linie lotnicze": [0, 1, 2], "Rower": [3, 4]}


def test_texts_typed_without_accents(default):
    texts = (
        "zmiana hasła | brak hasla | reset hasla | nowe hasło | drukarka stoi | drukarka hałasuje"
    )
    assert clusters(texts, default) == {"Hasło": [0, 1, 2, 3], "Drukarka": [4, 5]}


def test_a_changed_root(morfeusz):
    found = clusters(
        "centrum miasta | korki w mieście | miasto nocą | pies szczeka | karma dla psa"
    )
    assert found == {"Miasto": [0, 1, 2], "Pies": [3, 4]}


@pytest.mark.parametrize("start", ["Doszło do", "Ostrzegano przed skutkami"])
def test_verbs_are_no_labels(default, start):
    events = "wypadku na moście", "pożaru w szkole", "strajku w porcie"
    texts = " | ".join([*(f"{start} {event}" for event in events), "rower stoi", "rower jedzie"])
    found = clusters(texts, default)
    assert "Rower" in found
    assert not re.search("(?i)doszło|ostrzegano", " ".join(found))


@pytest.mark.parametrize("padding", ["W marcu", "We wtorek", "W tej sytuacji"])
def test_dates_and_vague_words_give_way(default, padding):
    events = "pożar szkoły", "pożar lasu", "pożar hali", "dym"
    texts = " | ".join([*(f"{padding}: {event}" for event in events), "rower stoi", "rower jedzie"])
    assert set(clusters(texts, default)) == {"Pożar", "Rower"}


def test_one_plural_does_not_make_every_genitive_plural(morfeusz):
    assert morfeusz.label({"umowy": 6, "umów": 1}) == "Umowa"


def test_morfeusz_names_its_extra(without_morfeusz):
    with pytest.raises(MissingExtraError, match=r"\[morfeusz\]"):
        lingo.cluster(["kot"], language="pl", settings={"languages.pl.stemmer": "morfeusz"})


def test_accents_are_restored_alike_once_the_remembered_words_are_dropped(monkeypatch):
    dictionary = pytest.importorskip("lingo_languages.pl.dictionary")
    monkeypatch.setattr(accents, "MAX_REMEMBERED", 1)
    restore = accents.Restorer(dictionary.shared_dictionary().look_up)
    assert restore(["ksiazka", "dom"]).meant == ["książka", "dom"]
    assert restore(["ksiazka", "miesiac"]).meant == ["książka", "miesiąc"]
