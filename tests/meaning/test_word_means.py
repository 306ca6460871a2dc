import sqlite3
import stat
import sys
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from zlib import crc32

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import lingo
from lingo.meaning import word_cache
from lingo.meaning.word_cache import WordCache
from lingo.meaning.word_means import ASCII_WORD, WORD, WordMeans

TEXTS = ["My dog barks", "the DOG, 4711", "rye bread", "東京都庁", "हिन्दी"]


class Model:
    """Random vectors, and a record of what was asked for."""

    def __init__(self, revision="1"):
        self.asked, self.revision = [], revision

    def __call__(self, texts):
        self.asked += texts
        seeds = (crc32(f"{self.revision}{text}".encode()) for text in texts)
        return np.array([np.random.default_rng(seed).normal(size=16) for seed in seeds])

    @lingo.hookimpl
    def lingo_embedders(self):
        return {"random": lambda name: self}


@pytest.fixture
def file(tmp_path, monkeypatch):
    monkeypatch.setenv("LINGO_CACHE_DIR", str(tmp_path / "cache"))
    return tmp_path / "cache" / "words.sqlite"


def fresh_run(revision="1", texts=TEXTS, prefix=None):
    """The vectors, and the words that the model had to embed."""
    model, settings = Model(revision), {"semantic.embedder": "random", "semantic.prefix": prefix}
    clusterer = lingo.Clusterer("semantic-fast", settings=settings, plugins=[model])
    return clusterer.cluster(texts, language="en").prepared.vectors.tolist(), model.asked


def test_each_word_is_embedded_once_for_each_revision(file):
    vectors, asked = fresh_run()
    words = ["", "my", "dog", "barks", "the", "rye", "bread", "東京", "都庁", "हिन्दी"]
    assert sorted(asked) == sorted(words)
    assert fresh_run() == (vectors, [])
    assert fresh_run(texts=["a rye loaf"])[1] == ["loaf"]
    assert fresh_run("2")[1] == asked
    assert fresh_run(prefix="q: ")[1] == [f"q: {word}" for word in asked]


def test_a_model_with_no_revision_leaves_nothing_on_the_disk(file):
    assert fresh_run(None) == fresh_run(None)
    assert not file.parent.exists()


@pytest.mark.skipif(sys.platform == "win32", reason="has no such modes")
def test_only_its_owner_can_read_it(file):
    fresh_run()
    assert [stat.S_IMODE(path.stat().st_mode) for path in (file.parent, file)] == [0o700, 0o600]


def run_sql(file, statement):
    with closing(sqlite3.connect(file)) as database, database:
        database.execute(statement)


@pytest.mark.filterwarnings("error::lingo.LingoWarning")
@pytest.mark.parametrize(
    "damage",
    [
        lambda file: file.write_bytes(b"nonsense" * 999),
        lambda file: file.write_bytes(file.read_bytes()[:5000]),
        lambda file: run_sql(file, "UPDATE words SET vector = zeroblob(16)"),
        lambda file: run_sql(file, "UPDATE words SET vector = NULL"),
        lambda file: run_sql(file, "ALTER TABLE words DROP COLUMN checksum"),
    ],
)
def test_a_damaged_cache_is_rebuilt(file, damage):
    first = fresh_run()
    damage(file)
    assert fresh_run() == first
    assert fresh_run() == (first[0], [])


def test_the_result_is_the_same_without_a_cache(file, monkeypatch):
    first = fresh_run()
    monkeypatch.setenv("LINGO_CACHE_DIR", str(file / "under a file"))
    with pytest.warns(lingo.LingoWarning, match="LINGO_CACHE_DIR"):
        assert fresh_run() == first


def test_the_oldest_words_go_first(file, monkeypatch):
    monkeypatch.setattr(word_cache, "MAX_WORDS", 3)
    for word in "abcde":
        WordCache("1").write({word: b"x"})
    assert sorted(WordCache("1").read(list("abcde"))) == ["c", "d", "e"]


def test_processes_share_it(file):
    batches = [{f"{n}-{word}": bytes([n, word]) for word in range(200)} for n in range(12)]
    with ProcessPoolExecutor(3) as pool:
        list(pool.map(WordCache("1").write, batches))
    everything = {word: vector for batch in batches for word, vector in batch.items()}
    assert WordCache("1").read(list(everything)) == everything


@given(st.lists(st.text("abc 1é", max_size=30), min_size=1, max_size=6))
def test_a_texts_vector_does_not_depend_on_its_company(texts):
    together = WordMeans(Model(), None)(texts)
    assert np.isfinite(together).all()
    assert (WordMeans(Model(), None)(texts[-1:]) == together[-1]).all()


def test_a_word_near_the_empty_text_counts_for_little():
    table = {"": [1, 0, 0], "the": [1, 0.5, 0], "dog": [0, 0, 1]}
    [vector] = WordMeans(lambda words: np.array([table[word] for word in words]), None)(["the dog"])
    assert vector[2] > 0.99


@given(st.text(st.characters(max_codepoint=127)).map(lambda text: text.lower() + "a" * 31))
def test_plain_text_has_the_same_words_by_either_pattern(text):
    assert ASCII_WORD.findall(text) == WORD.findall(text)
