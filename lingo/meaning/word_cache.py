"""The vectors of words, kept between runs in the user's cache folder."""

import os
import sqlite3
from collections.abc import Callable, Mapping, Sequence
from contextlib import closing, suppress
from hashlib import sha256
from pathlib import Path
from zlib import crc32

from platformdirs import user_cache_path

from lingo.errors import warn
from lingo.util.paths import user_path

MAX_WORDS = 400_000
"""Of all models together; the oldest go first."""
BATCH = 900
"""Under SQLite's oldest limit on the parameters of a query."""
SCHEMA = """CREATE TABLE IF NOT EXISTS words
    (model TEXT, word TEXT, vector BLOB, checksum INTEGER, UNIQUE (model, word))"""

Vectors = Mapping[str, bytes]


class WordCache:
    """SQLite makes it safe for several processes. If it fails, words are only embedded again."""

    def __init__(self, revision: str) -> None:
        self._model = sha256(revision.encode(errors="replace")).hexdigest()[:16]

    def read(self, words: Sequence[str]) -> Vectors:
        found: dict[str, bytes] = {}

        def select(database: sqlite3.Connection) -> None:
            for start in range(0, len(words), BATCH):
                batch = words[start : start + BATCH]
                rows = database.execute(
                    "SELECT word, CAST(vector AS BLOB), checksum FROM words "
                    f"WHERE model = ? AND word IN (?{',?' * (len(batch) - 1)})",
                    [self._model, *batch],
                )
                found.update((w, v) for w, v, check in rows if v and check == _checksum(w, v))

        _transact(select)
        return found

    def write(self, vectors: Vectors) -> None:
        def insert(database: sqlite3.Connection) -> None:
            rows = ((self._model, w, v, _checksum(w, v)) for w, v in vectors.items())
            database.executemany("INSERT OR REPLACE INTO words VALUES (?, ?, ?, ?)", rows)
            database.execute(
                "DELETE FROM words WHERE rowid <= (SELECT max(rowid) FROM words) - ?", [MAX_WORDS]
            )

        _transact(insert)


def _checksum(word: object, vector: bytes) -> int:
    return crc32(vector, crc32(str(word).encode()))


def _transact(work: Callable[[sqlite3.Connection], None]) -> None:
    chosen = os.environ.get("LINGO_CACHE_DIR")
    file = (user_path(chosen) if chosen else user_cache_path("lingo")) / "words.sqlite"
    try:
        try:
            _attempt(file, work)
        except sqlite3.DatabaseError as error:
            if "locked" in str(error):
                raise
            file.unlink(missing_ok=True)  # it is damaged
            _attempt(file, work)
    except (OSError, sqlite3.Error) as error:
        reason = getattr(error, "strerror", error)
        warn(f"The word cache cannot be used ({reason}). Set LINGO_CACHE_DIR to a folder.")


def _attempt(file: Path, work: Callable[[sqlite3.Connection], None]) -> None:
    file.parent.mkdir(0o700, parents=True, exist_ok=True)
    # Closing any handle of a file drops this process's locks on it, so open only a new one.
    with suppress(FileExistsError):
        file.touch(0o600, exist_ok=False)
    with closing(sqlite3.connect(file)) as database, database:
        database.execute("PRAGMA synchronous = OFF")
        database.execute(SCHEMA)
        work(database)
