import json
import random
from pathlib import Path

import pytest
from click.testing import CliRunner
from hypothesis import settings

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


@pytest.fixture
def run(tmp_path, monkeypatch):
    """Run the command line in an empty folder."""
    monkeypatch.chdir(tmp_path)
    return lambda *arguments, input=None: CliRunner().invoke(
        main, list(map(str, arguments)), input=input, catch_exceptions=False
    )
