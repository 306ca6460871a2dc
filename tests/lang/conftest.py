import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

import lingo
from lingo.cli import main
from lingo.errors import MissingExtraError
from lingo.profile.datafiles import read_list

TOPICS = {
    line[:2]: [topic.split(" | ") for topic in line[3:].split(" || ")]
    for line in read_list(Path(__file__).with_name("topics.txt"))
}


@pytest.fixture(scope="session")
def topics():
    return TOPICS


@pytest.fixture(scope="session")
def clusterer():
    return lingo.Clusterer()


@pytest.fixture(scope="session")
def get(clusterer):
    def language(code):
        try:
            return clusterer.catalog.get(code)
        except MissingExtraError as error:
            pytest.skip(str(error))

    return language


@pytest.fixture(params=TOPICS)
def language(request, get):
    return get(request.param)


@pytest.fixture
def without_icu(monkeypatch):
    monkeypatch.setitem(sys.modules, "icu4py.breakers", None)


@pytest.fixture
def run():
    return lambda *arguments, **options: CliRunner().invoke(main, map(str, arguments), **options)
