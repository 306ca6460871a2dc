import os
import subprocess
import sys

import pytest

import lingo

WORDS = ["colour chart", "color wheel", "dog leash"]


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
