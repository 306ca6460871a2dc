"""What Lingo demands of parts of any kind."""

import operator
import random
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from typing import Any

from lingo.host.manager import Host, Kind

AWKWARD_TEXTS = (
    "",
    " \n\t",
    '...?! (a) "b" c-d e\'f 1,5 C++',
    "cafe\u0301 😀x😀 𠮷野家です。 ไทย עברית\u200f हिन्दी",
    "x" * 500,
)
THREADS = 4

BatchFunction = Callable[[Sequence[str]], Sequence[Any]]
Same = Callable[[Any, Any], bool]


def require(condition: object, problem: str) -> None:
    if not condition:  # not `assert`, which -O removes
        raise AssertionError(problem)


@contextmanager
def must_not_fail(problem: str) -> Iterator[None]:
    try:
        yield
    except AssertionError:
        raise
    except Exception as error:
        raise AssertionError(f"{problem}: {type(error).__name__}: {error}") from error


def offered(host: Host, kind: Kind, name: str) -> Any:
    """The part, or else why the plugins do not offer it."""
    host.parts(kind)
    with must_not_fail(" ".join([*host.problems, "The part is not on offer"])):
        return host.part(kind, name).value


def require_independent(
    part: str, answer: BatchFunction, items: Sequence[str], same: Same = operator.eq
) -> None:
    """An item's answer does not depend on the items that come with it."""
    with must_not_fail(f"The {part} failed"):
        for item, together in zip(items, answer(items), strict=True):
            (alone,) = answer([item])
            require(
                same(together, alone),
                f"For {item!r:.80}, the {part} gives {together!r:.80} in a batch, "
                f"but {alone!r:.80} alone.",
            )


def require_thread_safe(
    part: str, answer: BatchFunction, items: Sequence[str], same: Same = operator.eq
) -> None:
    """Several threads at once get the answers that one gets."""
    batches = [random.Random(seed).sample(list(items), len(items)) for seed in range(4 * THREADS)]
    with must_not_fail(f"The {part} failed"):
        expected = list(map(answer, batches))
    problem = f"The {part} is not thread-safe"
    with must_not_fail(problem), ThreadPoolExecutor(THREADS) as pool:
        for one, many in zip(expected, pool.map(answer, batches), strict=True):
            require(len(one) == len(many) and all(map(same, one, many)), f"{problem}.")
