"""Take each repository's districts from the cache or from the workers, and tally them."""

from collections.abc import Iterator, Mapping
from concurrent.futures import FIRST_COMPLETED, Future, wait
from functools import cache
from typing import NamedTuple

from naming_lint.analysis.checking import Options
from naming_lint.analysis.model import Model
from naming_lint.analysis.survey import Survey
from naming_lint.audit.selection import Selected
from naming_lint.audit.tally import Tally
from naming_lint.audit.task import Task, Workers, describe_failure, unpack
from naming_lint.errors import LintError
from naming_lint.rules import RULE_NAMES
from naming_lint.workspace.baseline import load_baseline
from naming_lint.workspace.cache import Cache


class _Job(NamedTuple):
    repository: str
    task: Task
    cache: Cache
    tally: Tally

    @property
    def slot(self) -> str:
        return f"audit {min(self.task.rules)}"


class Run:
    def __init__(self, selection: Mapping[str, Selected], options: Options) -> None:
        self.selection, self._options = selection, options
        self.tallies: dict[str, Tally] = {}
        self.errors = {name: each.error for name, each in selection.items() if each.error}
        self._model_at = cache(Model)
        self._caches: list[Cache] = []

    def advance(self, workers: Workers) -> Iterator[list[str]]:
        """Do the work, and give the files of each district as it is finished."""
        running: dict[Future[bytes], _Job] = {}
        for job in self._jobs():
            if answer := job.cache.get(job.slot, job.task.key):
                job.tally.add(unpack(answer))
                yield list(job.task.rules)
                continue
            running[workers.submit(job.task)] = job
            while len(running) >= workers.capacity():
                yield from self._collect(running)
        while running:
            yield from self._collect(running)
        for used in self._caches:
            used.trim()

    def _jobs(self) -> Iterator[_Job]:
        for name, selected in self.selection.items():
            try:
                yield from self._jobs_of(name, selected)
            except (LintError, OSError) as error:
                self.errors[name] = str(error)

    def _jobs_of(self, name: str, selected: Selected) -> Iterator[_Job]:
        if (project := selected.project) is None:
            return
        model = self._model_at(self._options.model or project.settings.model)
        survey = Survey(project, model, self._options.use_cache)
        tally = self.tallies[name] = Tally(project, model, load_baseline(project.root))
        self._caches.append(survey.cache)
        bundle = model.bundle
        for files, paths in survey.districts(selected.targets):
            # Rules that are off by default run too. They give the lower-confidence findings.
            rules = {path: project.settings.policy_for(path).rules(RULE_NAMES) for path in paths}
            task = Task(files, rules, survey.modules, str(bundle.folder), bundle.identity)
            yield _Job(name, task, survey.cache, tally)

    def _collect(self, running: dict[Future[bytes], _Job]) -> Iterator[list[str]]:
        for future in wait(running, return_when=FIRST_COMPLETED).done:
            job = running.pop(future)
            if future.cancelled():
                raise LintError("the cluster dropped the work; run the audit again to resume it")
            if error := future.exception():
                self.errors.setdefault(job.repository, describe_failure(error))
            else:
                job.cache.put(job.slot, job.task.key, future.result())
                job.tally.add(unpack(future.result()))
            yield list(job.task.rules)
