"""Drafts of a made-up language, whose grammar is known; and the same language as `und`."""

import json
import random
import subprocess
import sys
from itertools import product
from unicodedata import normalize

import pytest
from click.testing import CliRunner

import lingo
from lingo.cli import main
from lingo.documents import Document
from lingo.drafting import spelling
from lingo.drafting.draft import draft
from lingo.drafting.endings import endings_of, has_compounds

FUNCTION_WORDS = ["ka", "po", "vu", "zi", "ŧe"]
BASE, OBLIQUE = "a", ["om", "ut", "ix"]
SUBJECTS = ["brendal", "skovist", "mulgran", "tirpesk"]


def sample(seed, count=300):
    """A sentence opens with a base form; function words come before the others."""
    rng = random.Random(seed)
    roots = [
        "".join(rng.choice("bdglmnprst") + rng.choice("eiou") for _ in "123") + "k"
        for _ in range(600)
    ]
    texts = []
    for number in range(count):
        first, *rest = rng.sample([SUBJECTS[number % 4], *rng.sample(roots, 3)], 4)
        phrases = [f"{rng.choice(FUNCTION_WORDS)} {root}{rng.choice(OBLIQUE)}" for root in rest]
        texts.append(f"{first.title()}{BASE} {' '.join(phrases)}{' hr. 5' * (number % 9 == 0)}.")
    return texts


def run(*arguments):
    return CliRunner().invoke(main, ["new-language", *map(str, arguments)])


@pytest.mark.parametrize("seed", range(3))
def test_a_draft_finds_the_grammar(seed):
    found = draft([Document(text=text) for text in sample(seed)], lingo.Clusterer(), "words")
    assert set(found.stop_words) - {"hr"} == set(FUNCTION_WORDS)
    assert set(found.suffixes) == {BASE, *OBLIQUE}
    assert set(found.oblique_endings) == set(OBLIQUE)
    assert (found.abbreviations, found.letters) == (["hr"], "ŧ")
    assert not found.words and not found.compounds


def test_a_drafted_package_passes_its_test_and_labels_new_texts(tmp_path):
    texts = sample(0)
    (tmp_path / "a.txt").write_text("\n".join(texts[:150]), encoding="utf-8")
    (tmp_path / "b.json").write_text(json.dumps([{"text": text} for text in texts[150:]]))
    done = run("qaa", tmp_path / "new", "--from", tmp_path / "a.txt", tmp_path / "b.json")
    assert done.exit_code == 0 and "from 300 texts" in done.stderr
    written = "".join(p.read_text("utf-8") for p in (tmp_path / "new").rglob("*.*")).lower()
    assert "alfa" not in written and "$" not in written
    assert not any(" ".join(text.lower().split()[:3]) in written for text in texts)
    subprocess.run([sys.executable, "-m", "pytest", "-q"], cwd=tmp_path / "new", check=True)
    result = lingo.cluster(
        sample(1, 200), settings={"languages.qaa.folder": tmp_path / "new/lingo_qaa"}
    )
    assert result.languages == {"qaa": 200}
    assert {c.label for c in result.clusters} >= {subject.title() + BASE for subject in SUBJECTS}


def test_a_language_that_simplemma_has_gets_its_line(tmp_path):
    run("is", tmp_path)
    assert "lemmatizer: simplemma" in (tmp_path / "lingo_is/language.yaml").read_text()
    assert "[lemmas]" in (tmp_path / "pyproject.toml").read_text()


@pytest.mark.parametrize(("option", "message"), [(["--from"], "at least 10"), ([], "after --from")])
def test_a_sample_that_will_not_do_leaves_nothing(tmp_path, option, message):
    (tmp_path / "few.txt").write_text("\n".join(sample(0, 5) * 50), encoding="utf-8")
    done = run("qaa", tmp_path / "new", *option, tmp_path / "few.txt")
    assert (done.exit_code, message in done.stderr) == (2, True)
    assert not (tmp_path / "new").exists()


def test_endings_need_several_roots_and_stop_where_words_part():
    words = [root + ending for root in ("walk", "talk", "bark") for ending in ("", "ed", "s")]
    assert set(endings_of([*words, "planet", "planed", "plan"])) == {"ed", "s"}
    assert not endings_of(words[:6])


def test_compounds_need_to_be_common():
    words = {f"word{one}{other}" for one, other in product("abcdefghij", repeat=2)}
    joined = [word + "wordaa" for word in sorted(words)]
    assert has_compounds(words | {*joined[:5]}) and not has_compounds(words | {*joined[:2]})


def test_a_word_that_only_ends_sentences_is_no_abbreviation():
    text = "It broke. See fig. 2 and a fig tree. Ask Mr. Fox. " * 3
    assert spelling.abbreviations(
        text.replace("Fox. ", "Fox today, ").replace("tree.", "tree,")
    ) == ["mr"]


def test_syllables_that_recur_together_are_words():
    rng = random.Random(0)
    loose = [one + other for one, other in product("bdgklmnpst", "aeiou")]
    loose = [start + end for start, end in product(loose, "cmnt")]
    runs = [
        " ".join(rng.sample([*rng.sample(loose, 4), rng.choice(["xa ving", "hoc ruy"])], 5))
        for _ in range(200)
    ]
    words, bound = spelling.spaced_words("\n".join(runs))
    assert (set(words), bound) == ({"xa ving", "hoc ruy"}, {"xa", "ving", "hoc", "ruy"})
    assert spelling.spaced_words("\n".join(f"{run} banana tomato" for run in runs)) == ([], set())


def words_of_labels(result):
    return {word for cluster in result.clusters for word in cluster.label.lower().split()}


def test_function_words_make_no_labels_in_an_unknown_language():
    texts = [
        "Kifaa cha ndani ni kizuri",
        "Kifaa ni cha zamani",
        "Mvua ni ya leo",
        "Mvua ya jana ni kubwa",
    ]
    texts += ["Gitaa ni ya mwalimu"]
    assert words_of_labels(lingo.cluster(texts, language="und")) == {"kifaa", "mvua"}
    for settings in {"languages.und.stop_words": "none"}, {"dictionary.keep_words": ["ya"]}:
        assert "ya" in words_of_labels(lingo.cluster(texts, language="und", settings=settings))


def test_saved_topics_keep_the_learnt_function_words(tmp_path):
    result = lingo.cluster(sample(0), language="und")
    result.topics().save(path := tmp_path / "topics.json")
    assert {*FUNCTION_WORDS} <= {*json.loads(path.read_bytes())["features"]["function_words"]}
    empty, full = lingo.Topics.load(path).assign(["ka po vu zi", "Brendala ka skovistum"])
    assert (empty.label, empty.score) == (None, 0) and "brendala" in full.label.lower()


def test_a_short_subject_of_a_few_texts_is_no_function_word():
    texts = ["gari langu bovu", "nahitaji gari jipya", "bei za gari", "maji machafu", "maji baridi"]
    assert words_of_labels(lingo.cluster(texts, language="und")) == {"gari", "maji"}
    texts = ["ang aso ay may sakit", "ang aso ay tumahol", "ang tren ay huli", "ang tren ay puno"]
    assert words_of_labels(lingo.cluster(texts, language="und")) == {"aso", "tren"}
    assert not lingo.cluster(["si Ana na", "si Luis pa", "si Rosa ba"], language="und").clusters


@pytest.mark.parametrize(
    ("old", "new", "listed"),
    [
        (" ka ", " bolomi ", "stop_words"),
        (" ka ", " Bolomi ", "neither"),
        (" ka ", " bolominatarunelo ", "doubtful"),
        (".", " bolomi.", "neither"),
    ],
)
def test_long_words_names_and_the_ends_of_clauses_are_less_likely(old, new, listed):
    texts = [text.replace(old, new) for text in sample(0)]
    texts += [text.replace(".", " ek.") for text in texts[:20]]
    found = draft([Document(text=text) for text in texts], lingo.Clusterer(), "words")
    word = new.strip(" .").lower()
    assert (word in found.stop_words, word in found.doubtful) == (
        listed == "stop_words",
        listed == "doubtful",
    )


def test_marks_are_parts_of_letters():
    marked = str.maketrans({"a": "का", "o": "को", "u": "कु", "i": "कि"})
    documents = [Document(text=text.translate(marked)) for text in sample(0)]
    found = draft(documents, lingo.Clusterer(), "words")
    assert "po".translate(marked) in found.stop_words
    assert found.suffixes
    documents = [
        Document(text=normalize("NFD", text.replace("ŧ", "ž") + " é" * (not n)))
        for n, text in enumerate(sample(0, 600))
    ]
    assert draft(documents, lingo.Clusterer(), "words").letters == "ž"


def test_a_rare_alternation_and_a_common_beginning_give_no_endings():
    roots = ["".join(letters) + "ork" for letters in product("bdfglmnpst", repeat=2)]
    words = [root + ending for root in roots for ending in ("", "s")]
    words += [root + "ish" for root in roots[:4]]
    words += [root + chr(letter) for root in roots[:9] for letter in range(ord("а"), ord("я"))]
    assert endings_of(words) == ["s"]


def test_a_language_installed_since_is_read_as_the_topics_knew_it(tmp_path):
    texts = ["tlačiarne nefungujú", "tlačiarne tlačia pomaly", "vlaky meškajú", "vlaky nejazdia"]
    documents = [{"text": text} for text in texts] + [{"text": "поезд", "language": "ru"}]
    topics = lingo.cluster(documents, language="und").topics()
    [found] = topics.assign([{"text": "tlačiarne", "language": "sk"}])
    assert found.label == "Tlačiarne"


def test_a_short_subject_is_spared_however_often_it_comes():
    ends = [a + b + "ishwa" for a in "bdfgkl" for b in ("aro", "elu", "imo", "uta")]
    texts = [f"{noun} {end}" for noun, end in zip(["kaa", "mto"] * 12, ends, strict=True)]
    assert words_of_labels(lingo.cluster(texts, language="und")) == {"kaa", "mto"}
