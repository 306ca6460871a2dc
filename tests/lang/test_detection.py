import random

import pytest

import lingo
from lingo import Document, LingoWarning

ENGLISH = [f"the printer on floor {n} is out of paper" for n in range(200)]
POLISH = "nie mam już dostępu do poczty, bo hasło się zmieniło"
ICELANDIC = [
    "Prentarinn á skrifstofunni er bilaður og enginn veit hvernig á að laga hann",
    "Strætó er seinn í dag, svo að farþegarnir bíða á stöðinni og eru reiðir",
    "Ég man ekki lykilorðið mitt og nú kemst ég ekki í póstinn",
    "Á morgun er spáð rigningu um allt land, en um helgina verður sól",
]


@pytest.fixture
def identify(clusterer):
    def codes(texts, language="auto"):
        documents = [Document(text=text) if isinstance(text, str) else text for text in texts]
        return clusterer.catalog.identify(documents, language)

    return codes


def test_four_short_texts_are_enough(identify, language, topics):
    code = language.spec.code
    assert identify([text for topic in topics[code] for text in topic]) == [code] * 4


@pytest.mark.parametrize(
    "titles",
    [
        "cat food | cats sleeping | dog leash | dogs barking",
        "jaguar car dealer | jaguar cat diet",
        "C++ templates | C# delegates | .NET runtime",
        "printer jam",
        "Los Angeles | Las Vegas | San Diego",
        "pasta pizza lasagne | hotel Berlin | hotel Paris",
        "α decay | β decay | half-life",
        "ಠ_ಠ | lol | ok",
        " | 123 | ?!",
    ],
)
def test_short_titles_stay_english(identify, titles):
    assert set(identify(titles.split(" | "))) == {"en"}


def test_a_mixture_in_any_order(identify, topics):
    codes = ("en", "pl", "de", "ru", "el", "ko")
    pairs = [(text, code) for code in codes for text in (map(" ".join, topics[code]))]
    for seed in range(5):
        random.Random(seed).shuffle(pairs)
        assert identify([text for text, _ in pairs]) == [code for _, code in pairs]


def test_one_stranger_among_many(identify):
    assert identify([*ENGLISH, POLISH, "Xerox", ""]) == ["en"] * 200 + ["pl", "en", "en"]


def test_a_large_mixture(identify):
    texts = [f"{text} {n}" for n in range(3000) for text in (ENGLISH[0], POLISH)]
    assert identify(texts) == ["en", "pl"] * 3000


def test_keywords_do_not_follow_one_foreign_sentence(identify):
    keywords = ["printer toner", "paper jam", "password reset", "network outage", "screen flicker"]
    assert identify([*keywords, POLISH]) == ["en"] * 5 + ["pl"]


def test_a_foreign_name_does_not_move_its_text(identify):
    texts = [f"Wałęsa biography: photos of Wałęsa and Wałęsa speeches, part {n}" for n in range(3)]
    assert identify([*ENGLISH[:9], *texts, POLISH, f"{POLISH}!"]) == ["en"] * 12 + ["pl"] * 2


def test_latin_words_in_another_script(identify):
    texts = ["Установка Windows Server 2019 Datacenter", "где купить принтер", "Xerox Phaser и HP"]
    assert identify(texts) == ["ru"] * 3


def test_markup_and_addresses_are_no_evidence(identify):
    link = '<a href="https://example.org/the/way/to/it" title="this is the link to it"></a>'
    assert identify([link * 5 + POLISH]) == ["pl"]


def test_a_documents_own_language_wins(identify):
    documents = [Document(text=POLISH, language="German"), Document(text=POLISH)]
    assert identify(documents) == ["de", "pl"]
    assert identify(documents, "fr") == ["de", "fr"]


def test_an_unknown_own_language_is_named_and_passed_over(identify):
    with pytest.warns(LingoWarning, match="'Python'"):
        assert identify([Document(text=POLISH, language="Python")]) == ["pl"]


@pytest.mark.parametrize(
    ("texts", "message"),
    [
        (ICELANDIC, "not installed: Icelandic .*lingo new-language is"),
        (["პრინტერი არ მუშაობს", "ქაღალდი არ არის"], "not installed: Georgian"),
    ],
)
def test_a_language_that_is_not_installed(clusterer, texts, message):
    with pytest.warns(LingoWarning, match=message):
        assert clusterer.cluster(texts).languages == {"und": len(texts)}


def test_stray_languages_share_one_warning(identify):
    strays = ["პრინტერი არ მუშაობს", "ქაღალდი არ არის", "ప్రింటర్ పనిచేయడం లేదు"]
    with pytest.warns(LingoWarning, match=r"3 of 203 .*Georgian \(2\), Telugu \(1\)") as caught:
        assert identify([*ENGLISH, *strays])[-4:] == ["en", "und", "und", "und"]
    assert len(caught) == 1


def test_a_few_texts_that_need_an_extra_do_not_stop_the_rest(without_icu):
    with pytest.warns(LingoWarning, match=r"\[cjk\]"):
        result = lingo.Clusterer().cluster([*ENGLISH, "办公室的电脑坏了"])
    assert result.languages == {"en": 200, "und": 1}
    with pytest.warns(LingoWarning, match=r"\[cjk\]"):
        result = lingo.Clusterer().cluster([*ENGLISH[:20], *["办公室的电脑坏了"] * 19])
    assert result.languages == {"en": 20, "und": 19}


@pytest.mark.parametrize(
    ("titles", "code"),
    [
        ("Drucker kaputt | Drucker defekt | Rechnung falsch | Rechnung fehlt", "de"),
        ("Lieferung fehlt | Lieferung unvollstaendig | Bildschirm schwarz | Zahlung", "de"),
        ("drukarka zepsuta | drukarka stoi | faktura niepoprawna | przesylka zaginiona", "pl"),
    ],
)
def test_keywords_are_told_by_their_spelling(identify, titles, code):
    assert set(identify(titles.split(" | "))) == {code}


TOK_PISIN = [
    "Printa bilong mipela i no wok gut",
    "Mi laik baim pepa long stua",
    "Dispela kar i bagarap na mipela i wet",
    "Ol pikinini i go long skul",
]
ADDED = [
    (TOK_PISIN, "bilong long na i mi mipela yu em ol dispela no", ""),
    (ICELANDIC, "og en að á í um er eru ég hann ekki svo nú", "ðþæ"),
    (["ᎣᏏᏲ ᎠᎴ ᏙᎯᏧ", "ᎩᏟ ᎠᎴ ᏪᏌ ᎠᏂᏝᎭ"], "ᎠᎴ", ""),
    (["პრინტერი არ მუშაობს", "ქაღალდი არ არის და მელანიც"], "არ და არის", ""),
]


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(("texts", "words", "letters"), ADDED, ids=["tpi", "is", "chr", "ka"])
def test_an_added_language_is_found_by_its_own_lists(tmp_path, topics, texts, words, letters):
    (tmp_path / "language.yaml").write_text(f"code: qq\nletters: '{letters}'", encoding="utf-8")
    (tmp_path / "stop_words.txt").write_text(words, encoding="utf-8")
    catalog = lingo.Clusterer({"languages.qq.folder": tmp_path}).catalog

    def identify(texts):
        return catalog.identify([Document(text=text) for text in texts], "auto")

    assert identify(texts) == ["qq"] * len(texts)
    assert identify([*ENGLISH[:20], *texts]) == ["en"] * 20 + ["qq"] * len(texts)
    assert identify(["long cable", "no signal", "man page", "printer jam"]) == ["en"] * 4
    for code in "en", "es", "id", "it", "lt", "pl":
        assert identify([text for topic in topics[code] for text in topic]) == [code] * 4
