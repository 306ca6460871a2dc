import subprocess
import sys
from pathlib import Path

import pytest
import snowballstemmer

from lingo import testing


def test_conformance(language, clusterer, topics):
    code = language.spec.code
    texts = [text for topic in topics[code] for text in topic]
    testing.check_stop_words(language)
    testing.check_offsets(language, texts)
    testing.check_stems(language, texts)
    testing.check_grammar(language, texts)
    testing.check_threads(language, texts)
    testing.check_clustering(clusterer, code, topics[code])
    assert len(language.stop_words) >= 50


def test_every_language_is_tested_and_documented(clusterer, topics):
    codes = set(clusterer.catalog.codes())
    assert codes == {*topics, "und"}
    page = (Path(__file__).parents[2] / "docs" / "languages.md").read_text(encoding="utf-8")
    assert {code for code in codes if f"`{code}`" not in page} == set()


def test_every_snowball_language_is_shipped(clusterer):
    variants = {"porter", "dutch_porter", "earlymodernenglish"}
    files = Path(snowballstemmer.__file__).parent.glob("*_stemmer.py")
    for name in {file.stem.removesuffix("_stemmer") for file in files} - variants:
        assert clusterer.catalog.spec(clusterer.catalog.code(name)).stemmer in (
            name,
            "stempel",
            "polish-best",
        )


def test_a_named_language_loads_nothing_else():
    script = """
import sys, lingo
opened = []
sys.addaudithook(lambda event, args: event == "open" and opened.append(str(args[0])))
lingo.cluster(["Haus am See", "Haus im Wald"], language="de")
assert sum(path.endswith("language.yaml") for path in opened) == 1, opened
assert not {"gcld3", "icu4py", "morfeusz2", "lingo_languages.pl"} & set(sys.modules)
"""
    subprocess.run([sys.executable, "-c", script], check=True)


@pytest.mark.parametrize(
    ("code", "spellings"),
    [
        ("tr", "IŞIK Işık ışık"),
        ("tr", "İZMİR İzmir izmir I\u0307zmir"),
        ("en", "İzmir Izmir"),
        ("el", "ΟΔΟΣ Οδός οδός"),
        ("ru", "Ёлка елка"),
        ("ro", "ştiri Știri"),
        ("ar", "كِتَاب كتـاب كتاب"),
        ("fa", "كتاب‌هاي کتابهای"),
        ("de", "Druck\u00ader Drucker"),
        ("en", "CAFÉ cafe\u0301 ｃａｆé"),
    ],
)
def test_spellings_fold_together(get, code, spellings):
    assert len(set(get(code).fold(spellings.split()))) == 1


@pytest.mark.parametrize(
    ("code", "spellings", "label"),
    [
        ("en", {"iphone": 2, "iPhone": 1}, "iPhone"),
        ("en", {"macOS update": 1}, "macOS update"),
        ("en", {".NET": 1}, ".NET"),
        ("en", {"AI": 5, "ai": 1}, "AI"),
        ("en", {"CAT FOOD": 5, "cat food": 1}, "Cat food"),
        ("en", {"PRINTERS": 5, "printer": 1}, "Printer"),
        ("en", {"credit card": 2, "Credit card": 2, "credit cards": 3}, "Credit card"),
        ("en", {"New York": 3, "new york": 2}, "New York"),
        ("en", {"anti-NATO": 1}, "Anti-NATO"),
        ("tr", {"istanbul'da": 3, "istanbul": 1}, "İstanbul"),
        ("nl", {"ijs": 1}, "IJs"),
        ("ko", {"프린터가": 3, "프린터": 1}, "프린터"),
    ],
)
def test_labels(get, code, spellings, label):
    assert get(code).label(spellings) == label
    assert get(code).label(dict(reversed(spellings.items()))) == label
