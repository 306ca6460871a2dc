"""Parquet, as pandas, Polars and Spark write it."""

import io
from collections.abc import Iterator
from datetime import date, time, timedelta
from decimal import Decimal
from typing import Any

from lingo.errors import InputError, needs_extra
from lingo.io.parts import Input, Record
from lingo.util.headings import distinct


def read(file: Input) -> Iterator[Record]:
    with needs_extra("parquet", "Reading Parquet"):
        from arro3.io import read_parquet

    if not (data := file.data()).endswith(b"PAR1"):
        raise file.error("not Parquet, or a file that is cut short or encrypted.")
    size = 0
    try:
        for batch in read_parquet(io.BytesIO(data)):
            file.check_size(size := size + batch.nbytes)
            names = distinct(batch.column_names)
            columns = [map(_plain, column.to_pylist()) for column in batch.columns]
            yield from (dict(zip(names, row, strict=True)) for row in zip(*columns, strict=True))
    except (InputError, MemoryError, KeyboardInterrupt, SystemExit, GeneratorExit):
        raise
    except BaseException as error:  # a panic of Rust's is no Exception, and has no name to import
        raise file.error(f"a damaged Parquet file ({str(error)[:100]}).") from error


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
    return str(value) if isinstance(value, date | time | timedelta | Decimal) else value
