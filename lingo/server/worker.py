"""A worker process: takes jobs from standard input and writes their replies to standard output."""

import functools
import gc
import os
import pickle
import signal
import sys
import traceback
import warnings
from collections.abc import Callable
from typing import Any

from lingo.errors import LimitError, LingoError, LingoWarning, SourceError
from lingo.server.messages import LENGTH, Call, Reply, framed, refusal
from lingo.server.offer import Offer

Job = Callable[[Offer, Call], Reply]

YOUNG_OBJECTS = 200_000


def answer(offer: Offer, job: Job, call: Call) -> Reply:
    try:
        with warnings.catch_warnings(record=True, action="always") as caught:
            reply = job(offer, call)
        ours = [
            str(warning.message) for warning in caught or () if warning.category is LingoWarning
        ]
        return reply.with_header("lingo-warnings", *dict.fromkeys(ours))
    except LimitError as error:
        return refusal(413, str(error))
    except SourceError as error:
        return refusal(502, str(error))
    except LingoError as error:
        return refusal(400, str(error))
    except RecursionError:
        return refusal(400, "The request is nested too deeply.")
    except Exception:
        traceback.print_exc()
        return refusal(500, "Lingo failed on this request; the server's log has the details.")


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the server decides when to stop
    # Whatever a plugin prints goes to the log, not among the replies.
    replies = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)

    def receive() -> Any:
        if not (header := sys.stdin.buffer.read(LENGTH.size)):
            sys.exit()
        return pickle.loads(sys.stdin.buffer.read(*LENGTH.unpack(header)))

    def send(message: Reply | str) -> None:
        replies.write(framed(message))
        replies.flush()

    # A full collection walks all that the worker keeps, which takes longer than an edit.
    gc.set_threshold(YOUNG_OBJECTS)
    offer = Offer(receive())
    while True:
        job, call = receive()
        tell = functools.lru_cache(maxsize=1)(send)  # a stage is told when it begins
        send(answer(offer, job, call._replace(tell=tell)))
