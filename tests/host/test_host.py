import os
import subprocess
import sys

import pytest

import lingo
from lingo.host.manager import Host
from lingo.io.parts import Reader

WORDS = ["zourb chart", "zorb wheel", "dog leash"]


class Spelling:
    def __init__(self, name="en"):
        self.name, self.hooks, self.batches = name, 0, 0

    @lingo.hookimpl
    def lingo_stemmers(self):
        self.hooks += 1
        return {self.name: lambda spec: self.stem}

    def stem(self, words):
        self.batches += 1
        return [word.replace("our", "or") for word in words]


def count(plugins, **settings):
    return len(lingo.cluster(WORDS, language="en", plugins=plugins, settings=settings).clusters)


def test_a_part_named_for_a_language_replaces_its_own_for_one_clusterer():
    assert (count([Spelling()]), count([])) == (1, 0)


def test_a_profile_picks_a_part_by_name():
    assert count([Spelling("us")]) == 0
    assert count([Spelling("us")], languages={"en": {"stemmer": "us"}}) == 1


def test_hooks_resolve_once_and_parts_work_in_batches():
    plugin = Spelling()
    clusterer = lingo.Clusterer(plugins=[plugin])
    for round_ in range(3):
        clusterer.cluster([f"word{round_}x{n} text" for n in range(500)], language="en")
    assert plugin.hooks == 1
    assert plugin.batches < 10


class Failing:
    @lingo.hookimpl
    def lingo_stemmers(self):
        raise RuntimeError("boom")


class Misspelt:
    @lingo.hookimpl
    def lingo_stemers(self):
        return {}


class WrongArguments:
    @lingo.hookimpl
    def lingo_stemmers(self, language):
        return {}


@pytest.mark.parametrize(
    ("bad", "message"),
    [
        (Failing(), "Failing.*boom"),
        (Misspelt(), "Misspelt.*Did you mean 'lingo_stemmers'"),
        (WrongArguments(), "WrongArguments"),
        (Spelling(), "both have 'en'"),
        (object(), "has no hook"),
    ],
)
def test_a_bad_plugin_is_named_and_the_rest_work(bad, message):
    with pytest.warns(lingo.LingoWarning, match=message):
        assert count([Spelling(), bad]) == 1


def test_installed_plugins_with_one_that_fails_to_import(tmp_path):
    info = tmp_path / "acme-1.0.dist-info"
    info.mkdir()
    (info / "METADATA").write_text("Metadata-Version: 2.1\nName: acme\nVersion: 1.0\n")
    (info / "entry_points.txt").write_text("[lingo]\nbroken = acme_broken\ngood = acme_good\n")
    (tmp_path / "acme_broken.py").write_text("import missing_dependency")
    (tmp_path / "acme_good.py").write_text(
        "import lingo\n@lingo.hookimpl\ndef lingo_stemmers(): return {'acme': list, 'porter': list}"
    )
    done = subprocess.run(
        [sys.executable, "-m", "lingo", "plugins"],
        env=os.environ | {"PYTHONPATH": str(tmp_path)},
        capture_output=True,
        text=True,
        check=True,
    )
    assert "acme:good\n  stemmers: acme\n" in done.stdout
    assert "'acme:broken' failed to load" in done.stderr
    assert "both have 'porter'" in done.stderr


def plugin(name, function, hook="lingo_stemmers", **options):
    return type(name, (), {hook: staticmethod(lingo.hookimpl(**options)(function))})()


def offering(name, part, **options):
    return plugin(name, lambda: {part: lambda spec: list}, **options)


def owner(part, *plugins):
    host = Host(plugins)
    return host.part("stemmers", part).plugin, host.problems


def test_tryfirst_wins_and_trylast_gives_way_without_a_warning():
    usual, eager = offering("Usual", "mine"), offering("Eager", "mine", tryfirst=True)
    assert owner("mine", usual, eager) == owner("mine", eager, usual) == ("Eager", [])
    assert owner("porter", offering("Usual", "porter")) == ("Usual", [])
    meek = offering("Meek", "porter", trylast=True)
    assert owner("porter", meek) == ("lingo-clustering:languages", [])


def american(offers):
    english = next(offer["english"] for offer in offers if "english" in offer)

    def factory(spec):
        stem = english(spec)
        return lambda words: stem([word.replace("our", "or") for word in words])

    return {"english": factory}


def prepending():
    offers = yield
    return [american(offers), *offers]


def editing():
    offers = yield
    next(offer for offer in offers if "english" in offer).update(american(offers))
    return offers


def old_style():
    outcome = yield
    outcome.force_result([american(outcome.get_result()), *outcome.get_result()])


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("function", [prepending, editing, old_style])
def test_a_wrapper_wraps_the_english_stemmer(function):
    style = "hookwrapper" if function is old_style else "wrapper"
    wrapper, another = (plugin(name, function, **{style: True}) for name in ("Wrapper", "Another"))
    english = lingo.Clusterer(plugins=[wrapper]).catalog.get("en")
    assert english.stem(["colours", "colored"]) == ["color", "color"]
    assert owner("english", wrapper) == owner("english", wrapper, another) == ("Wrapper", [])
    assert owner("porter", wrapper) == ("lingo-clustering:languages", [])


def fails_before():
    raise RuntimeError("boom")
    yield


def fails_after():
    offers = yield
    (offers.get_result() if hasattr(offers, "get_result") else offers)[0].clear()
    raise RuntimeError("boom")


def yields_twice():
    yield
    yield


def returns_nothing():
    yield


@pytest.mark.parametrize(
    ("function", "style"),
    [
        *((f, s) for f in (fails_before, fails_after, yields_twice) for s in ("", "hook")),
        (returns_nothing, ""),
    ],
)
def test_a_broken_wrapper_is_named_and_changes_nothing(function, style):
    with pytest.warns(lingo.LingoWarning, match="'Broken' failed in lingo_stemmers"):
        assert count([Spelling(), plugin("Broken", function, **{f"{style}wrapper": True})]) == 1


def test_a_wrapper_works_around_a_broken_plugin():
    with pytest.warns(lingo.LingoWarning, match="'Failing' failed"):
        assert count([plugin("Wrapper", prepending, wrapper=True), Failing()]) == 1


@pytest.mark.parametrize("kind", ["readers", "sources", "writers", "stemmers", "embedders"])
def test_a_part_of_the_wrong_type_is_named_and_left_out(kind):
    with pytest.warns(lingo.LingoWarning, match="'Odd' failed.*'bad' is a str, not a"):
        parts = Host([plugin("Odd", lambda: {"bad": "text"}, f"lingo_{kind}")]).parts(kind)
    assert set(parts) == set(Host().parts(kind))


def test_the_good_parts_of_a_plugin_outlive_its_bad_one():
    offer = {"bad": lambda file: [], "good": Reader(lambda file: [])}
    with pytest.warns(lingo.LingoWarning, match="not a lingo.io.parts.Reader"):
        assert (
            list(Host([plugin("Odd", lambda: offer, "lingo_readers")]).parts("readers"))[-1]
            == "good"
        )
