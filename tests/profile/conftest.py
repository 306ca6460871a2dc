import pytest

import lingo


@pytest.fixture
def load(tmp_path):
    def load(text):
        (tmp_path / "mine.yaml").write_text(text, encoding="utf-8")
        return lingo.load_profile(tmp_path / "mine.yaml")

    return load
