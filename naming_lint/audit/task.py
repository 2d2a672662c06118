"""The unit of work: one district, with all that a worker on another machine needs."""

import json
import zlib
from collections.abc import Mapping, Sequence
from concurrent.futures import Future
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import NamedTuple, Protocol

from naming_lint.analysis.checking import Verdict, verdicts_on
from naming_lint.analysis.district import District
from naming_lint.analysis.model import Model
from naming_lint.analysis.rating import questions_on, rate
from naming_lint.analysis.survey import Files
from naming_lint.errors import LintError
from naming_lint.findings import Finding, Rating
from naming_lint.workspace.cache import Cache, digest


@dataclass
class Task:
    files: Files
    rules: Mapping[str, Sequence[str]]
    """For each of the district's files that is audited."""
    modules: set[str]
    model_folder: str
    """Not a Path, which could not be unpickled on another operating system."""
    model_identity: str

    @property
    def key(self) -> str:
        """Covers all that the answer depends on, apart from this tool's code."""
        rest = json.dumps([self.rules, self.files.skipped, sorted(self.modules)])
        return digest(self.model_identity, self.files.digest, rest)


class Workers(Protocol):
    def capacity(self) -> int:
        """How many tasks to have under way. The others' files are not yet read."""

    def submit(self, task: Task) -> Future[bytes]:
        """Start `examine` on a task."""


class Examined(NamedTuple):
    lines: int
    verdict: Verdict
    ratings: list[Rating]


def examine(task: Task) -> bytes:
    """The answer is packed, because it travels between processes and is kept in the cache."""
    model = Model(Path(task.model_folder))
    if model.bundle.identity != task.model_identity:
        raise model.bundle.error("was replaced during the audit")
    no_cache = Cache(Path(), "", is_enabled=False)
    district = District(task.files, model, no_cache, task.modules, changes=None)
    answer = {
        path: Examined(len(task.files.contents.get(path, b"").splitlines()), verdict, [])
        for path, verdict in verdicts_on(district, task.rules).items()
    }
    for rating in rate(district, questions_on(district, list(task.rules))):
        answer[rating.path].ratings.append(rating)
    return zlib.compress(json.dumps(answer, default=asdict).encode())


def unpack(answer: bytes) -> dict[str, Examined]:
    stored = json.loads(zlib.decompress(answer))
    return {
        path: Examined(
            lines,
            Verdict([Finding(**claim) for claim in claims], *rest),
            [Rating(**rating) for rating in ratings],
        )
        for path, (lines, (claims, *rest), ratings) in stored.items()
    }


def describe_failure(error: BaseException) -> str:
    is_explained = isinstance(error, LintError | OSError)
    return str(error) if is_explained else f"{type(error).__name__}: {error}"
