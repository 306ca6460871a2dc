import random
import sys

import pytest

import lingo
from lingo.errors import MissingExtraError

ANALYSERS = {
    "ru": "pymorphy3",
    "uk": "pymorphy3_dicts_uk",
    "ja": "fugashi",
    "ko": "kiwipiepy",
    "zh": "rjieba",
}


@pytest.fixture(scope="module")
def clusterer():
    return lingo.Clusterer()


@pytest.fixture
def language(clusterer, code):
    if code in ANALYSERS:
        pytest.importorskip(ANALYSERS[code])
    return clusterer.catalog.get(code)


@pytest.mark.parametrize(
    ("code", "nouns", "adjectives", "verbs"),
    [
        ("ru", "принтера Москве", "новых", "работает быстро"),
        ("uk", "мережі квитків", "нових", "працює швидко"),
        ("ja", "電車 設定", "簡単 今日", "新しい てい"),
        ("ko", "프린터가 사용자들에게", "국제적", "설정합니다 새로운"),
        ("zh", "电脑 天气", "寒冷", "非常 今天"),
        ("cs", "tiskárnou stát", "barevných", "obsahuje"),
        ("de", "zahlung Frankreich", "Wichtige kaputt", "Gekommen funktioniert"),
        ("fr", "santé sécurité cancer", "rapide écrasée", "publié annoncent rapidement modifier"),
        ("es", "mercado mujer", "publicado nuevas", "anunció cambiar rápidamente"),
        ("tr", "ekmek öğrenci", "ücretsiz yeni", "çalışmıyor açıklandı seçin"),
    ],
)
def test_classes(language, nouns, adjectives, verbs):
    for name, words in ("noun", nouns), ("adjective", adjectives), ("verb", verbs):
        assert language.classify(words.split()) == [name] * len(words.split())


@pytest.mark.parametrize(
    ("code", "forms", "label"),
    [
        ("ru", {"кредитной карты": 3, "кредитную карту": 1}, "Кредитная карта"),
        ("ru", {"баз данных": 1}, "Базы данных"),
        ("ru", {"рабочем столе": 1}, "Рабочий стол"),
        ("ru", {"учетных записей": 1}, "Учетные записи"),
        ("ru", {"налогов и сборов": 1}, "Налоги и сборы"),
        ("ru", {"Москве": 1}, "Москва"),
        ("ru", {"СССР": 1}, "СССР"),
        ("ru", {"сервером Linux": 1}, "Сервер Linux"),
        ("uk", {"електронної пошти": 1}, "Електронна пошта"),
        ("uk", {"залізничних квитків": 1}, "Залізничні квитки"),
        ("uk", {"дані": 1}, "Дані"),
        ("ko", {"신용 카드에서는": 1}, "신용 카드"),
        ("de", {"Kindern": 3, "Kinder": 1}, "Kinder"),
        ("de", {"Europäischen Union": 1}, "Europäische Union"),
        ("de", {"Bremen Hauptbahnhof": 1}, "Bremen Hauptbahnhof"),
        ("ru", {"IP-адресов": 1}, "IP-адреса"),
        ("de", {"schweren Verkehrsunfall": 1}, "Schwerer Verkehrsunfall"),
        ("de", {"neue Betriebssystem": 1}, "Neues Betriebssystem"),
        ("de", {"richtige Antwort": 1}, "Richtige Antwort"),
        ("de", {"Olympischen Spielen": 1}, "Olympische Spiele"),
        ("de", {"Vereinigten Staaten": 1}, "Vereinigte Staaten"),
        ("de", {"Europäischen Parlaments": 1}, "Europäisches Parlament"),
        ("de", {"deutschen Städten": 1}, "Deutsche Städte"),
        ("de", {"alter Bäume": 1}, "Alte Bäume"),
        ("de", {"freier Software": 1}, "Freie Software"),
        ("de", {"neuer Drucker": 1}, "Neuer Drucker"),
        ("de", {"Häusern": 1}, "Häuser"),
        ("de", {"Daten": 1}, "Daten"),
        ("de", {"Teams": 1}, "Teams"),
        ("de", {"Steuern": 1}, "Steuern"),
        ("de", {"neue Fenster": 1}, "Neue Fenster"),
        ("sk", {"mladí ľudia": 1}, "Mladí ľudia"),
        ("de", {"Adams": 1}, "Adams"),
        ("cs", {"barevnou tiskárnou": 1}, "Barevná tiskárna"),
        ("cs", {"textového editoru": 1}, "Textový editor"),
        ("cs", {"novém hesle": 1}, "Nové heslo"),
        ("cs", {"Spojených států": 1}, "Spojené státy"),
        ("cs", {"klávesové zkratky": 1}, "Klávesové zkratky"),
        ("cs", {"knihou a časopisem": 1}, "Kniha a časopis"),
        ("cs", {"změnu hesla": 1}, "Změna hesla"),
        ("cs", {"datech": 1}, "Data"),
        ("cs", {"prezidenta Havla": 1}, "Prezidenta Havla"),
        ("cs", {"hrou založenou na Tetrisu": 1}, "Hrou založenou na Tetrisu"),
        ("cs", {"textového módu": 1}, "Textového módu"),
        ("sk", {"farebnej tlačiarni": 1}, "Farebná tlačiareň"),
        ("sk", {"osobných údajov": 1}, "Osobné údaje"),
        ("sl", {"barvnega tiskalnika": 1}, "Barvni tiskalnik"),
        ("sl", {"kreditno kartico": 1}, "Kreditna kartica"),
        ("tr", {"kitabı": 1}, "Kitap"),
        ("tr", {"Ankara'da": 1}, "Ankara"),
        ("tr", {"kredi kartlarında": 1}, "Kredi kartları"),
        ("tr", {"faturayı": 1}, "Fatura"),
        ("tr", {"sanayi": 1}, "Sanayi"),
        ("lv", {"vilcienā": 3, "vilciens": 1}, "Vilciens"),
    ],
)
def test_base_forms(language, forms, label):
    assert language.label(forms) == label


@pytest.mark.parametrize(
    ("code", "texts", "label"),
    [
        ("ru", "сломался экран у ноутбука | сломался замок ноутбука | чехол ноутбуку", "Ноутбук"),
        ("fr", "Publié lundi : le budget | Publié lundi : un budget | Publié lundi", "Budget"),
        ("es", "anunció ayer un puente | anunció hoy otro puente | anunció ya", "Puente"),
        ("de", "Gekommen ist der Zug | Gekommen ist ein Zug | Gekommen ist er", "Zug"),
        ("tr", "yazıcı çalışmıyor | çalışmıyor bu yazıcı | yine çalışmıyor", "Yazıcı"),
    ],
)
def test_a_noun_leads_though_a_verb_is_as_common(clusterer, language, code, texts, label):
    result = clusterer.cluster([*texts.split(" | "), "Xerox A", "Xerox B"], language=code)
    assert {cluster.label for cluster in result.clusters} == {label, "Xerox"}


@pytest.mark.parametrize("code", [*ANALYSERS, "de", "fr", "es", "tr"])
def test_any_word_gets_an_answer(language):
    rng, letters = random.Random(0), "aZß1-'’ \0\ud800\u0301😀İяЁїのー語한이"
    words = ["".join(rng.choices(letters, k=rng.randint(1, 6))).strip() or "a" for _ in range(300)]
    assert language.classify(words) == [language.classify([word])[0] for word in words]
    assert all(language.label({word: 1}) for word in words)


def test_an_analyser_is_needed_only_if_a_profile_asks_for_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "lingo_languages.pymorphy", None)
    russian = lingo.Clusterer(settings={"languages.ru.lemmatizer": "none"}).catalog.get("ru")
    assert "grammar" not in russian.parts
    assert russian.label({"принтера": 1}) == "Принтера"
    with pytest.raises(MissingExtraError, match=r"\[russian\]"):
        lingo.Clusterer({"languages.ru.grammar": "pymorphy"}).catalog.get("ru")


def test_word_lists_of_an_added_language(tmp_path):
    files = {
        "language.yaml": "code: qq\ngrammar: lists",
        "verbs.txt": "-ed +,s walk-",
        "nouns.txt": "shed -seed",
    }
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    language = lingo.Clusterer({"languages.qq.folder": tmp_path}).catalog.get("qq")
    found = language.classify(["Jumped", "walk", "walks", "shed", "linseed", "red", "walker"])
    assert found == ["verb", "verb", "verb", "noun", "noun", None, None]
