"""Regular expressions that come in a request, under limits on their size and time."""

import functools
import json
import re
import subprocess
import sys
import time
from collections.abc import Iterable, Sequence

import regex

from lingo.errors import InputError

MAX_PATTERNS, MAX_CHARACTERS, MAX_COMPILED_BYTES = 200, 20_000, 10_000_000
MAX_SECONDS = 2
JAVA_QUOTE = re.compile(r"\\Q(.*?)(?:\\E|\Z)|\\.", re.DOTALL)
# A few characters can take gigabytes and minutes to compile, and only a process can be stopped.
TRIAL = """
import contextlib, json, sys, regex
with contextlib.suppress(ImportError, ValueError, OSError):
    import resource
    resource.setrlimit(resource.RLIMIT_DATA, (200 << 20,) * 2)
size = 0
for pattern in json.load(sys.stdin):
    try:
        size += sys.getsizeof(regex.compile(pattern, regex.IGNORECASE))
    except (regex.error, ValueError, LookupError) as error:
        print(json.dumps(f"{pattern!r:.200}: {error}"))
        break
else:
    print(size)
"""


@functools.lru_cache(maxsize=16)
def checked(patterns: tuple[str, ...]) -> list[str]:
    """Java's patterns in Python's syntax, once they have proved cheap to compile."""
    if len(patterns) > MAX_PATTERNS or sum(map(len, patterns)) > MAX_CHARACTERS:
        raise InputError(
            f"regexp: each kind of filter may have {MAX_PATTERNS} patterns, of "
            f"{MAX_CHARACTERS:,} characters in all."
        )
    ours = [
        JAVA_QUOTE.sub(lambda q: q[0] if q[1] is None else re.escape(q[1]), p) for p in patterns
    ]
    if ours:
        _try_compiling(ours)
        regex.purge()  # or the library would keep those of hundreds of earlier requests
    return ours


def matching(patterns: Sequence[str], words: Iterable[str]) -> list[str]:
    """The words that one of some `checked` patterns matches in full."""
    compiled = [regex.compile(pattern, regex.IGNORECASE) for pattern in patterns]
    deadline = time.process_time() + MAX_SECONDS

    def left() -> float:
        return max(deadline - time.process_time(), 0)

    try:
        return [word for word in words if any(p.fullmatch(word, timeout=left()) for p in compiled)]
    except (TimeoutError, MemoryError):
        raise InputError(
            f"regexp: the word filters took over {MAX_SECONDS} seconds; simplify them."
        ) from None


def _try_compiling(patterns: list[str]) -> None:
    too_large = InputError("regexp: the patterns are too large to compile; use smaller counts.")
    command, given = [sys.executable, "-P", "-c", TRIAL], json.dumps(patterns).encode()
    try:
        done = subprocess.run(
            command, input=given, capture_output=True, timeout=MAX_SECONDS, check=True
        )
    except subprocess.SubprocessError:
        raise too_large from None
    if isinstance(outcome := json.loads(done.stdout), str):
        raise InputError(f"regexp: {outcome}.")
    if outcome > MAX_COMPILED_BYTES:
        raise too_large
