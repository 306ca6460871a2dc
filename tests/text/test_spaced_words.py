"""Words that hold spaces or marks."""

import random
import re

import pytest

import lingo
import lingo.testing


class Plugin:
    whole_sentences = True

    def __call__(self, sentences):
        return [re.findall(r"(?i)(?:hot dog|dog house)s?|\w+|\S", s) for s in sentences]

    @lingo.hookimpl
    def lingo_tokenizers(self):
        return {"joining": lambda spec: self}

    @lingo.hookimpl
    def lingo_stop_words(self):
        return {"long": lambda spec: ["Mind You"]}


def groups(result):
    return {cluster.label: sorted(cluster.documents) for cluster in result.clusters}


def clustered(texts, **parts):
    settings = {f"languages.en.{kind}": name for kind, name in parts.items()}
    return lingo.cluster(texts, language="en", settings=settings, plugins=[Plugin()])


def test_a_tokenizer_joins_across_spaces():
    texts = [
        "cheap hot dogs",
        "Wow. A hot\ndog stand",
        "dog  house paint",
        "wooden dog house",
        "my dog",
    ]
    result = clustered(texts, tokenizer="joining")
    found = {label.lower().removesuffix("s"): members for label, members in groups(result).items()}
    assert found == {"hot dog": [0, 1], "dog house": [2, 3]}
    [span] = result.spans(next(c for c in result.clusters if 1 in c.documents), 1)
    assert texts[1][span.start : span.end] == "hot\ndog"


def test_a_stop_word_of_several_words_goes_only_as_a_whole():
    texts = [
        "mind you ferry late",
        "ferry sank",
        "mind you visa slow",
        "visa lost",
        "mind you tuba",
    ]
    texts += ["mind reader", "mind games"]
    expected = {"Ferry": [0, 1], "Visa": [2, 3], "Mind": [5, 6]}
    assert groups(clustered(texts, stop_words="long")) == expected


def test_a_comma_counts_after_a_vowel_sign_or_a_dot(tmp_path):
    (tmp_path / "words.txt").write_text("और भी,\no. fl.,", encoding="utf-8")
    assert lingo.host.spec.LanguageSpec(code="xx", folder=tmp_path).words("words") == [
        "और भी",
        "o. fl.",
    ]


def test_commas_let_a_list_hold_spaces(tmp_path):
    (tmp_path / "words.txt").write_text("a b\nc  d, e,\nf g,\n+,s,ed\nh i, j\nk l ,")
    spec = lingo.host.spec.LanguageSpec(code="xx", folder=tmp_path)
    assert spec.words("words") == [
        "a",
        "b",
        "c d",
        "e",
        "f g",
        "+,s,ed",
        "h",
        "i,",
        "j",
        "k",
        "l",
        ",",
    ]


def test_vietnamese_takes_the_longest_listed_word():
    vietnamese = lingo.Clusterer().catalog.get("vi")
    tokens = vietnamese.tokens("Thiết bị của huấn luyện viên, hoá đơn và máy-in")
    assert tokens == ["Thiết bị", "của", "huấn luyện viên", ",", "hoá đơn", "và", "máy", "in"]


def test_joined_syllables_are_pieces_of_the_text():
    rng, vietnamese = random.Random(0), lingo.Clusterer().catalog.get("vi")
    parts = [
        "máy",
        "in",
        "Máy",
        "tính",
        "cơ sở",
        "dữ liệu",
        "TP.",
        " ",
        " ",
        " ",
        " ",
        "-",
        ",",
        "\n",
    ]
    texts = ["".join(rng.choices(parts, k=20)) for _ in range(200)]
    lingo.testing.check_offsets(vietnamese, texts)


@pytest.mark.parametrize(
    ("code", "spellings"),
    [
        ("de", "Kunden Kund:innen Kund*innen Kund_innen Kund/-innen Kund:in"),
        ("fr", "salariés salarié·e·s salarié.e.s salarié·es"),
        ("fr", "directeur directeur·rice·s"),
        ("es", "alumnos alumnos/as"),
    ],
)
def test_an_inclusive_spelling_is_its_word(code, spellings):
    vocabulary = lingo.Clusterer().dictionary(code).vocabulary
    assert len(set(map(vocabulary.stems, spellings.split()))) == 1


def test_a_label_prefers_the_plain_spelling():
    assert lingo.Clusterer().catalog.get("de").label({"Kund:innen": 3, "Kunden": 1}) == "Kunden"


def test_other_marks_still_part_words():
    german = lingo.Clusterer().catalog.get("de")
    assert german.tokens("Thema:Inland 10:in") == ["Thema", ":", "Inland", "10", ":", "in"]
    assert german.fold(["Makefile.in"]) == ["makefile.in"]
