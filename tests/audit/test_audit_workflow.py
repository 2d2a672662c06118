import os
import shutil
import subprocess
from pathlib import Path

import pytest
import yaml
from audit_samples import fetching, stored

WORKFLOW = Path(__file__).parents[2] / "hooks/github-audit.yml"


@pytest.mark.skipif(not shutil.which("bash"), reason="the workflow's steps are bash scripts")
def test_the_weekly_workflow_keeps_the_trend(repo, tmp_path):
    job = yaml.safe_load(WORKFLOW.read_text())["jobs"]["audit"]
    scripts = [step["run"] for step in job["steps"] if "run" in step]
    assert scripts.pop(0).startswith("pip install")
    for week, name in enumerate(["tmp2", "response"]):
        commit = repo.commit({"api.py": fetching(name)})
        checkout = repo.clone(f"week-{week}/project", "--depth", 1)
        scratch = tmp_path / f"week-{week}"
        summary = scratch / "summary.md"
        runner = {"RUNNER_TEMP": str(scratch), "GITHUB_STEP_SUMMARY": str(summary)}
        for script in scripts:
            subprocess.run(
                ["bash", "-eo", "pipefail", "-c", script],
                cwd=checkout.root,
                env=os.environ | job["env"] | runner | {"GITHUB_SHA": commit},
                check=True,
            )
    assert "0 new, 1 fixed" in summary.read_text()
    repo.git("checkout", "naming-audit")
    assert repo.git("ls-files").stdout.split() == ["audit.json", "index.html"]
    assert [point["findings"] for point in stored(repo.root)["history"]] == [1, 0]
