from types import SimpleNamespace

import pytest

import lingo


@pytest.fixture
def offering():
    """The `plugins` that offer one part of a kind, under the name "mine"."""

    def plugins(kind, part):
        return [SimpleNamespace(**{f"lingo_{kind}": lingo.hookimpl(lambda: {"mine": part})})]

    return plugins
