"""Use all cores. The networks release Python's lock, so threads are enough."""

import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor

CORES = min(os.process_cpu_count() or 1, 6)
"""More would only wait for Python's lock."""


def in_parallel[Answer](
    jobs: Iterable[Callable[[], Answer]], threads: int | None = None
) -> Iterator[Answer]:
    """The jobs' results in order. Only a few jobs are taken ahead, which bounds memory."""
    threads = threads or CORES
    pool = ThreadPoolExecutor(threads)
    running: deque[Future[Answer]] = deque()
    try:
        for job in jobs:
            running.append(pool.submit(job))
            if len(running) > 2 * threads:
                yield running.popleft().result()
        while running:
            yield running.popleft().result()
    finally:
        pool.shutdown(wait=False, cancel_futures=True)
