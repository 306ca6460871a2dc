"""The HTML report."""

from typing import BinaryIO

from lingo import Result
from lingo.report.report import render_report


def write(result: Result, stream: BinaryIO) -> None:
    stream.write(render_report(result).encode(errors="replace"))
