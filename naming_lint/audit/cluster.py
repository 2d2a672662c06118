"""Run tasks on a Dask cluster. The source files and the model travel; no file system is shared."""

from concurrent.futures import Future
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Self

from naming_lint import __version__
from naming_lint.audit.task import Task, examine
from naming_lint.errors import LintError
from naming_lint.scoring.bundle import FILES, INDEX
from naming_lint.terminal import notify


@dataclass
class _ShippedBundle:
    contents: dict[str, bytes]

    def arrive(self) -> Self:
        return self


class Cluster:
    def __init__(self, address: str) -> None:
        try:
            import dask.config
            from distributed import Client
        except ImportError as error:
            raise LintError(f"--scheduler needs naming-lint's `dask` extra: {error}") from error
        connect: Any = Client  # Dask has few type annotations.
        dask.config.set({"distributed.admin.large-graph-warning-threshold": "1 GB"})
        try:
            self._client: Any = connect(address, set_as_default=False)
        except (OSError, ValueError, TypeError) as error:
            raise LintError(f"cannot reach a Dask scheduler at {address}: {error}") from error
        self._executor = self._client.get_executor(pure=False)
        self._bundles: dict[str, Any] = {}
        if not self._client.nthreads():
            notify(f"waiting for a worker to join {address}")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._client.close()

    def capacity(self) -> int:
        """Asked again and again, because workers come and go."""
        if self._client.status != "running":
            raise LintError("lost the Dask scheduler; run the audit again to resume it")
        threads: int = sum(self._client.nthreads().values())
        return 2 * max(threads, 1)

    def submit(self, task: Task) -> Future[bytes]:
        if task.model_identity not in self._bundles:
            contents = {
                name: Path(task.model_folder, name).read_bytes() for name in (INDEX, *FILES)
            }
            # A task, not `scatter`: the scheduler can then replace what a dead worker held.
            self._bundles[task.model_identity] = self._client.submit(
                _ShippedBundle.arrive, _ShippedBundle(contents), pure=False
            )
        future: Future[bytes] = self._executor.submit(
            _examine_with, task, self._bundles[task.model_identity], __version__
        )
        return future


def _examine_with(task: Task, bundle: _ShippedBundle, release: str) -> bytes:
    if release != __version__:
        raise LintError(f"a worker has naming-lint {__version__}, and this is {release}")
    with TemporaryDirectory(prefix="naming-lint-") as folder:
        for name, content in bundle.contents.items():
            Path(folder, name).write_bytes(content)
        return examine(replace(task, model_folder=folder))
