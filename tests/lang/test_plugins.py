import os
import pickle
import shutil
import subprocess
import sys
import time
from types import SimpleNamespace

import pytest

import lingo
from lingo.errors import LanguageError, PluginError, ProfileError
from lingo.host.spec import LanguageSpec
from lingo.testing import check_language

TOPICS = [["alfa bravo", "alfa charlie"], ["kilo lima", "kilo mike"]]


def plugin(**parts):
    hooks = {f"lingo_{kind}": lingo.hookimpl(lambda p=named: p) for kind, named in parts.items()}
    return SimpleNamespace(__name__="mine", **hooks)


def each(function):
    return lambda spec: lambda items: list(map(function, items))


class Truncating:
    @lingo.hookimpl
    def lingo_stemmers(self):
        return {"two": each(lambda word: word[:2])}


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "language.yaml").write_text("code: qq\nnames: [Quux]\nstemmer: suffixes")
    (tmp_path / "suffixes.txt").write_text("is a")
    (tmp_path / "stop_words.txt").write_text("UN ir")
    return tmp_path


def test_a_folder_in_a_profile_is_a_language(folder):
    (folder / "profile.yaml").write_text("language: quux\nlanguages: {qq: {folder: .}}")
    result = lingo.cluster(
        ["kakis un suns", "kaka un pele", "un ir"], profile=folder / "profile.yaml"
    )
    assert [sorted(cluster.documents) for cluster in result.clusters] == [[0, 1]]
    assert result.languages == {"qq": 3}


def test_parts_are_replaced_by_code_and_then_by_the_profile():
    plugins = [plugin(stop_words={"de": lambda spec: ["Haus"]}, stemmers={"de": each(str.upper)})]
    settings = {"languages.German.stemmer": "none"}
    german = lingo.Clusterer(plugins=plugins, settings=settings).catalog.get("de")
    assert german.stop_words == {"haus"}
    assert german.parts == {
        "segmenter": "punctuation",
        "tokenizer": "words",
        "stemmer": "none",
        "stop_words": "de",
        "grammar": "german",
    }


def test_settings_for_an_unknown_language_are_refused():
    with pytest.raises(ProfileError, match=r"languages\.polsh"):
        lingo.Clusterer(settings={"languages.polsh.stemmer": "none"})


@pytest.mark.parametrize(
    ("kind", "factory", "problem"),
    [
        ("stemmers", lambda spec: 1 / 0, "ZeroDivisionError"),
        ("stemmers", each(lambda word: 1 / 0), "ZeroDivisionError"),
        ("stemmers", lambda spec: lambda words: [], "0 answers"),
        ("stemmers", each(len), "int"),
        ("tokenizers", each(str), "str"),
        ("tokenizers", each(lambda chunk: [1]), "int"),
        ("segmenters", lambda spec: None, "not callable"),
        ("stop_words", lambda spec: [1], "TypeError"),
    ],
)
def test_a_failing_part_names_its_plugin(kind, factory, problem):
    clusterer = lingo.Clusterer(plugins=[plugin(**{kind: {"en": factory}})])
    with pytest.raises(PluginError, match=f"plugin 'mine'.*{problem}"):
        clusterer.cluster(TOPICS[0], language="en")
    assert clusterer.cluster(TOPICS[0], language="de").languages == {"de": 2}


@pytest.mark.parametrize("content", ["code: [", "code: other", "code: aa\nstemer: none"])
def test_a_broken_language_spares_the_others(tmp_path, run, content):
    (tmp_path / "language.yaml").write_text(content)
    catalog = lingo.Clusterer(plugins=[plugin(languages={"aa": tmp_path})]).catalog
    with pytest.raises(LanguageError, match=r"'aa' \(from mine\)"):
        catalog.get("aa")
    assert catalog.code("Armenian") == "hy"
    listing = run("languages", "--set", f"languages.aa.folder={tmp_path}")
    assert listing.exit_code == 0
    assert "profile (unavailable)" in listing.stdout
    assert "Polish" in listing.stdout
    assert "'aa' (from profile)" in listing.stderr


def test_languages_survive_pickling(folder):
    settings = {"languages.qq": {"folder": folder, "stemmer": "two"}}
    clusterer = lingo.Clusterer(settings=settings, plugins=[Truncating()])
    assert clusterer.catalog.get("qq").stem(["kakis"]) == ["ka"]
    assert pickle.loads(pickle.dumps(clusterer)).catalog.get("qq").stem(["kakis"]) == ["ka"]


def not_thread_safe(spec):
    shared = []

    def stem(words):
        shared[:] = words
        time.sleep(0.002)
        return list(shared)

    return stem


@pytest.mark.parametrize(
    ("parts", "problem"),
    [
        ({"stop_words": {"und": lambda spec: ["de-facto"]}}, "never match"),
        ({"tokenizers": {"und": each(lambda chunk: [chunk.upper()])}}, "not next"),
        ({"segmenters": {"und": each(lambda text: text.split()[:1])}}, "lost"),
        ({"stemmers": {"und": lambda spec: sorted}}, "in a batch"),
        ({"stemmers": {"und": not_thread_safe}}, "thread-safe"),
        ({"stemmers": {"und": each(lambda word: "same")}}, "not the topics"),
    ],
)
def test_the_conformance_checks_can_fail(parts, problem):
    with pytest.raises(AssertionError, match=problem):
        check_language("und", TOPICS, plugins=[plugin(**parts)])


def test_a_new_language_installs_and_passes_its_tests(tmp_path, run):
    pytest.importorskip("hatchling")
    project = tmp_path / "lingo-is"
    assert run("new-language", "IS", project).exit_code == 0

    def python(*arguments, **options):
        return subprocess.check_output([sys.executable, "-m", *arguments], text=True, **options)

    python("hatchling", "build", "-t", "wheel", cwd=project)
    (wheel,) = (project / "dist").iterdir()
    shutil.unpack_archive(wheel, tmp_path / "site", "zip")
    installed = os.environ | {"PYTHONPATH": str(tmp_path / "site")}
    assert "Icelandic (is)" in python(
        "lingo", "analyze", "-l", "Icelandic", "hundur", env=installed
    )
    assert "1 passed" in python("pytest", "-q", cwd=project)


class Shouting:
    def __call__(self, words):
        return ["noun" if word.istitle() else None for word in words]

    def base_form(self, forms):
        return max(forms).upper()


def test_a_grammar_classes_words_as_written_and_spells_labels_before_the_stemmer():
    plugins = [plugin(grammars={"pl": lambda spec: Shouting()})]
    polish = lingo.Clusterer(plugins=plugins).catalog.get("pl")
    assert polish.classify(["Kot", "śpi"]) == ["noun", None]
    assert polish.label({"kot": 1, "kota": 1}) == "KOTA"
    off = lingo.Clusterer(plugins=plugins, settings={"languages.pl.grammar": "none"})
    assert off.catalog.get("pl").classify(["Kot", "śpi"]) == [None, None]


def test_a_grammar_that_gives_an_unknown_class_is_named():
    plugins = [plugin(grammars={"de": each(lambda word: "nouns")})]
    with pytest.raises(PluginError, match=r"grammar 'de' of plugin 'mine'.*Did you mean 'noun'"):
        lingo.Clusterer(plugins=plugins).catalog.get("de").classify(["Haus"])


def test_saved_topics_do_not_need_the_grammar(tmp_path):
    plugins = [plugin(grammars={"loud": lambda spec: Shouting()})]
    clusterer = lingo.Clusterer({"languages.en.grammar": "loud"}, plugins=plugins)
    clusterer.cluster(TOPICS[0] + TOPICS[1], language="en").topics().save(tmp_path / "t.json")
    assert lingo.Topics.load(tmp_path / "t.json").assign(["alfa"])[0].label == "ALFA"


@pytest.mark.filterwarnings("error")
def test_an_installed_language_replaces_a_shipped_one():
    plugins = [plugin(languages={"lv": LanguageSpec(code="lv", stemmer="none")})]
    assert lingo.Clusterer(plugins=plugins).catalog.get("lv").parts["stemmer"] == "none"
