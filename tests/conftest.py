import json
import random
from dataclasses import replace
from pathlib import Path

import pytest
from click.testing import CliRunner
from hypothesis import settings

import lingo
from lingo.cli import main

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def samples():
    """A folder of real files that is kept beside the checkout, for those who have it."""
    folder = Path(__file__).parents[2] / "shared" / "samples"
    if not folder.is_dir():
        pytest.skip("the folder of sample files is absent")
    return folder


@pytest.fixture(scope="session")
def examples():
    return Path(__file__).parents[1] / "examples"


@pytest.fixture(scope="session")
def jaguars(examples):
    return json.loads((examples / "search-en.json").read_text(encoding="utf-8"))


@pytest.fixture(scope="session")
def planted():
    """Makes texts of nonsense words on known topics, each with three subtopics, amid noise."""

    def make(count, topics, seed=0):
        names = random.Random(0)

        def words(number):
            return ["".join(names.choices("bcfgkmnpvz", k=7)) for _ in range(number)]

        noise, own = words(300), [(words(8), [words(3) for _ in range(3)]) for _ in range(topics)]
        draw, texts, truth = random.Random(seed), [], []
        for number in range(count):
            general, parts = own[number % topics]
            text = [general[0], *draw.sample(general[1:], 2), *draw.sample(draw.choice(parts), 2)]
            text += draw.sample(noise, 3)
            texts.append(" ".join(draw.sample(text, len(text))))
            truth.append(number % topics)
        return texts, truth

    return make


@pytest.fixture(scope="session")
def arranged():
    """Makes a result by hand, from {label: documents} for topics and {label: {...}} for themes.

    The label None stands for the documents that are in nothing else at its level.
    """

    def make(plan):
        documents = []

        def clusters(level):
            for label, content in level.items():
                start, is_theme = len(documents), isinstance(content, dict)
                topics = list(clusters(content)) if is_theme else []
                documents.extend([] if is_theme else content)
                if label:
                    own, phrases = list(range(start, len(documents))), label.split(", ")
                    scores = [0.9] * len(own)
                    yield lingo.Cluster(
                        label, own, len(own), scores, [], topics, phrases, is_theme=is_theme
                    )

        found = list(clusters(plan))
        return replace(lingo.cluster(documents, language="en"), clusters=found, notes=())

    return make


@pytest.fixture(scope="session")
def themed(arranged):
    """Documents 0 to 10 are in a theme, and 9 and 10 in none of its topics; 14 is in nothing."""
    return arranged(
        {
            "Printer, Scanner": {
                "Printer": [f"office printer {w}" for w in ("jam", "toner", "noise", "smoke")],
                "Scanner": [f"office scanner {w}" for w in ("glass", "lamp", "lid")],
                "Shredder": ["office shredder blade", "office shredder bin"],
                None: ["office furniture wobbles", "office furniture creaks"],
            },
            "Refund": ["refund late", "refund denied", "refund missing"],
            None: ["violin"],
        }
    )


@pytest.fixture(scope="session")
def long_tailed(arranged):
    """60 topics of two documents, and then a theme of 30 more and a large one."""

    def pairs(name, count):
        words = [f"{name}{chr(97 + n // 26)}{chr(97 + n % 26)}x" for n in range(count)]
        return {
            word.title(): [{"text": f"{word} {end}", "via": end} for end in ("up", "down")]
            for word in words
        }

    large = [{"text": f"printer {n}", "via": "chat"} for n in range(6)]
    theme = pairs("in", 30) | {"Printer": large}
    return arranged(pairs("top", 60) | {"Printer, Inaax": theme, None: ["violin"]})


@pytest.fixture
def run(tmp_path, monkeypatch):
    """Run the command line in an empty folder."""
    monkeypatch.chdir(tmp_path)
    return lambda *arguments, input=None: CliRunner().invoke(
        main, list(map(str, arguments)), input=input, catch_exceptions=False
    )
