import multiprocessing
import os
import sys
import threading
from pathlib import Path

import pytest
from audit_samples import fetching, stored, undated
from distributed import Client, LocalCluster, WorkerPlugin

from naming_lint.analysis import partition
from naming_lint.audit.processes import Processes


def test_an_interrupted_audit_resumes_from_the_cache(repo, lint, monkeypatch):
    monkeypatch.setattr(partition, "DISTRICT_LINES", 10)
    for path in ("a.py", "b.py", "c.py"):
        repo.write(path, fetching())
    submitted, submit = [], Processes.submit

    def interrupt_the_second(self, task):
        submitted.extend(task.rules)
        future = submit(self, task)
        if len(submitted) == 2:
            raise KeyboardInterrupt
        return future

    monkeypatch.setattr(Processes, "submit", interrupt_the_second)
    assert lint("audit", "--output", "resumed", "--jobs", 1).exit_code == 130
    assert not multiprocessing.active_children()
    assert lint("audit", "--output", "resumed").exit_code == 0
    assert submitted == ["a.py", "b.py", "b.py", "c.py"]
    lint("audit", "--output", "fresh", "--no-cache")
    assert undated(stored("resumed")) == undated(stored("fresh"))


def test_a_process_that_dies_costs_only_its_repository(organisation, lint, monkeypatch):
    submit = Processes.submit

    def kill_the_first(self, task):
        future = submit(self, task)
        if "billing/api.py" in task.rules:
            (worker,) = multiprocessing.active_children()
            worker.kill()
        return future

    monkeypatch.setattr(Processes, "submit", kill_the_first)
    assert lint("audit", *organisation, "--output", "out").exit_code == 2
    billing, *others = stored("out")["repositories"]
    assert "a worker process died" in billing["error"]
    assert [repository["totals"]["findings"] for repository in others] == [1, 1]


@pytest.fixture
def cluster(tmp_path_factory):
    with LocalCluster(
        n_workers=2,
        threads_per_worker=1,
        host="127.0.0.1",
        dashboard_address=None,
        worker_dashboard_address="127.0.0.1:0",
        scheduler_kwargs={"dashboard": False, "dashboard_address": "127.0.0.1:0"},
        local_directory=tmp_path_factory.mktemp("dask"),
    ) as started:
        yield started


def test_dask_gives_the_local_results_although_a_worker_dies(
    cluster, organisation, lint, recalibrated, tmp_path_factory
):
    model = recalibrated(0.8)
    hidden = str(model.parent)
    death = tmp_path_factory.mktemp("marks") / "death"

    def watch(event, arguments):
        """The user's files are out of reach, and the first worker to load the model dies."""
        path = str(arguments[0]) if event == "open" else ""
        if path.startswith(hidden + os.sep):
            raise FileNotFoundError(path)
        if path.endswith(".onnx"):
            try:
                death.mkdir()
            except FileExistsError:
                return
            os._exit(1)

    class Fragile(WorkerPlugin):
        def setup(self, worker):
            sys.addaudithook(watch)

    with Client(cluster, set_as_default=False) as client:
        client.register_plugin(Fragile())
    common = ("audit", *organisation, "--model", model, "--no-cache", "--output")
    outcome = lint(*common, "remote", "--scheduler", cluster.scheduler_address)
    assert outcome.exit_code == 0, outcome.stderr
    assert death.exists()
    lint(*common, "local")
    assert undated(stored("remote")) == undated(stored("local"))
    assert stored("remote")["history"][0]["findings"] == 3


def test_a_scheduler_without_dask_installed(repo, lint, monkeypatch):
    repo.write("api.py", fetching())
    monkeypatch.setitem(sys.modules, "distributed", None)
    outcome = lint("audit", "--output", "out", "--scheduler", "tcp://127.0.0.1:0")
    assert outcome.exit_code == 2
    assert "`dask` extra" in outcome.stderr


def test_a_malformed_scheduler_address(repo, lint):
    repo.write("api.py", fetching())
    outcome = lint("audit", "--output", "out", "--scheduler", "nonsense://127.0.0.1:0")
    assert outcome.exit_code == 2
    assert "cannot reach a Dask scheduler at nonsense://" in outcome.stderr


def test_losing_the_scheduler_ends_the_audit(repo, lint, monkeypatch, tmp_path_factory):
    import dask.config

    from naming_lint.audit.cluster import Cluster

    repo.write("api.py", fetching())
    idle = LocalCluster(
        n_workers=0,
        host="127.0.0.1",
        dashboard_address=None,
        scheduler_kwargs={"dashboard": False, "dashboard_address": "127.0.0.1:0"},
    )
    closing, capacity = threading.Thread(target=idle.close), Cluster.capacity

    def close_once_busy(self):
        room = capacity(self)
        closing.start()
        return room

    monkeypatch.setattr(Cluster, "capacity", close_once_busy)
    with dask.config.set({"distributed.comm.timeouts.connect": "5s"}):
        outcome = lint("audit", "--output", "out", "--scheduler", idle.scheduler_address)
    closing.join()
    assert outcome.exit_code == 2
    assert "waiting for a worker" in outcome.stderr
    assert not Path("out/audit.json").exists()
