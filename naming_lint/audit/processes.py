"""Run tasks on this machine, each in a process of its own.

A process that ends gives all its memory back, and one that dies takes no other task with it.
"""

import gc
import multiprocessing
import os
import signal
import sys
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from typing import Self

from naming_lint.audit.task import Task, describe_failure, examine
from naming_lint.errors import LintError
from naming_lint.threads import CORES

_MOST_JOBS = 2
"""Each process runs the networks on up to six cores, and then takes about 600 MB."""


class Processes:
    def __init__(self, jobs: int | None = None) -> None:
        self._jobs = jobs or min(CORES, _MOST_JOBS)
        self._waiters = ThreadPoolExecutor(self._jobs)
        self._running: set[BaseProcess] = set()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        for process in list(self._running):
            process.terminate()
        self._waiters.shutdown()

    def capacity(self) -> int:
        return self._jobs

    def submit(self, task: Task) -> Future[bytes]:
        context = multiprocessing.get_context("spawn")
        ours, theirs = context.Pipe()
        tuning = gc.get_threshold()[0], sys.getswitchinterval()
        process = context.Process(target=_serve, args=(theirs, *tuning), daemon=True)
        with theirs, _safe_import_path():
            process.start()
        self._running.add(process)
        return self._waiters.submit(self._converse, process, ours, task)

    def _converse(self, process: BaseProcess, connection: Connection, task: Task) -> bytes:
        answer: bytes | str | None = None
        with connection, suppress(EOFError, OSError):
            connection.send(task)
            answer = connection.recv()
        process.join()
        self._running.discard(process)
        if isinstance(answer, bytes):
            return answer
        raise LintError(answer or f"a worker process died with status {process.exitcode}")


@contextmanager
def _safe_import_path() -> Iterator[None]:
    """A new interpreter would import from the working directory: from the code being audited."""
    setting = os.environ.get("PYTHONSAFEPATH", "")  # Empty means the same as not set.
    os.environ["PYTHONSAFEPATH"] = "1"
    try:
        yield
    finally:
        os.environ["PYTHONSAFEPATH"] = setting


def _serve(connection: Connection, gc_threshold: int, switch_interval: float) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The parent ends this process.
    gc.set_threshold(gc_threshold)
    sys.setswitchinterval(switch_interval)
    answer: bytes | str
    try:
        answer = examine(connection.recv())
    except Exception as error:
        answer = describe_failure(error)
    with suppress(OSError):  # The parent was killed.
        connection.send(answer)
