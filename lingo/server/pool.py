"""Worker processes, each with one job at a time.

Not concurrent.futures, whose pool cannot stop one job and does not outlive one crash.
"""

import asyncio
import os
import pickle
import sys
from asyncio.subprocess import PIPE, Process
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from contextlib import asynccontextmanager, suppress

from lingo.api.clusterer import Clusterer
from lingo.server.messages import LENGTH, Call, Reply, framed, refusal
from lingo.server.worker import Job

# -P keeps the files of the current folder from being imported.
COMMAND = [sys.executable, "-P", "-c", "from lingo.server.worker import main; main()"]
# A worker is one core's worth: the maths libraries' own threads would fight the other workers.
ONE_THREAD = {"OPENBLAS_NUM_THREADS": "1", "MKL_NUM_THREADS": "1", "OMP_NUM_THREADS": "1"}

Tell = Callable[[str], Awaitable[None]]


class Worker:
    """A process that is started anew if it has ended."""

    def __init__(self, setup: bytes) -> None:
        self._setup = setup
        self._process: Process | None = None

    async def start(self) -> tuple[asyncio.StreamWriter, asyncio.StreamReader]:
        if fresh := self._process is None or self._process.returncode is not None:
            self._process = await asyncio.create_subprocess_exec(
                *COMMAND, stdin=PIPE, stdout=PIPE, env=ONE_THREAD | dict(os.environ)
            )
        assert self._process and self._process.stdin and self._process.stdout
        if fresh:
            self._process.stdin.write(self._setup)
        return self._process.stdin, self._process.stdout

    async def run(self, job: Job, call: Call, tell: Tell) -> Reply:
        try:
            jobs, replies = await self.start()
            jobs.write(framed((job, call)))
            while True:
                length = LENGTH.unpack(await replies.readexactly(LENGTH.size))
                message: Reply | str = pickle.loads(await replies.readexactly(*length))
                if isinstance(message, Reply):
                    return message
                await tell(message)
        except BaseException:
            await self.stop()  # or the next caller would get this job's reply
            raise

    async def stop(self) -> None:
        process, self._process = self._process, None
        if process:
            with suppress(ProcessLookupError):
                process.kill()
            await process.wait()


class Pool:
    def __init__(self, clusterers: Mapping[str, Clusterer], size: int, seconds: float) -> None:
        self._workers = [Worker(framed(clusterers)) for _ in range(size)]
        self._seconds = seconds
        # The worker that finished last has the warmest caches.
        self._idle = asyncio.LifoQueue[Worker]()

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        try:
            for worker in self._workers:
                await worker.start()
                self._idle.put_nowait(worker)
            yield
        finally:
            for worker in self._workers:
                await worker.stop()

    async def run(self, job: Job, call: Call, tell: Tell) -> Reply:
        worker = await self._idle.get()
        try:
            async with asyncio.timeout(self._seconds):
                return await worker.run(job, call, tell)
        except TimeoutError:
            return refusal(
                413,
                f"The work was stopped after {self._seconds:g} seconds (service.max_seconds). "
                "Send fewer documents.",
            )
        except (asyncio.IncompleteReadError, ConnectionError):
            return refusal(500, "A worker ended during this request, perhaps for lack of memory.")
        finally:
            self._idle.put_nowait(worker)
