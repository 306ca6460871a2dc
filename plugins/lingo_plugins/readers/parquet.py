"""Parquet, as pandas, Polars and Spark write it."""

import io
from collections.abc import Iterator
from typing import Any

from lingo.errors import InputError, needs_extra
from lingo.io.parts import Input, Record
from lingo.util.headings import distinct

BATCH = 1024


def read(file: Input) -> Iterator[Record]:
    with needs_extra("parquet", "Reading Parquet"):
        from pyarrow import ArrowException
        from pyarrow.parquet import ParquetFile

    if not (data := file.data()).endswith(b"PAR1"):
        raise file.error("not Parquet, or a file that is cut short or encrypted.")
    size = 0
    try:
        for batch in ParquetFile(io.BytesIO(data)).iter_batches(BATCH, use_threads=False):
            file.check_size(size := size + batch.nbytes)
            batch.validate(full=True)
            names, columns = distinct(batch.schema.names), map(_values, batch.columns)
            yield from (dict(zip(names, row, strict=True)) for row in zip(*columns, strict=True))
    except (InputError, MemoryError):
        raise
    except NotImplementedError as error:
        raise file.error(f"Parquet of a kind that pyarrow does not read ({error}).") from error
    except (ArrowException, OSError, ValueError, OverflowError, LookupError) as error:
        raise file.error(f"a damaged Parquet file ({str(error).strip()!r:.100}).") from error


def _values(column: Any) -> Iterator[Any]:
    try:
        return map(_plain, column.to_pylist())
    except (ValueError, OverflowError):  # a time that Python has no room for
        return map(_plain, column.cast("string").to_pylist())


def _plain(value: Any) -> Any:
    """As the other formats give it. Bytes that are no text, such as a picture, are left out."""
    if type(value) is str:
        return value
    if isinstance(value, dict):
        return {key: _plain(inner) for key, inner in value.items()}
    if isinstance(value, list | tuple):
        return list(map(_plain, value))
    if isinstance(value, bytes):
        text = value.decode(errors="replace")
        return None if "\ufffd" in text else text
    return value if isinstance(value, int | float | None) else str(value)
