"""From a manifest of real git repositories to a bundle that lints, on this project's own code."""

import json
import shutil
import subprocess
from pathlib import Path

import pytest
import yaml

import naming_lint
from naming_lint.training.metrics import score
from naming_lint.training.shards import load_split

PACKAGE = Path(naming_lint.__file__).parent
PROJECTS = {
    "alpha": ("train", ["rules", "reports"]),
    "beta": ("train", ["scoring", "analysis"]),
    "gamma": ("train", ["workspace", "encoding"]),
    "delta": ("validation", ["cli"]),
    "zeta": ("test", ["encoding"]),
}


def publish(folder, packages):
    for package in packages:
        shutil.copytree(
            PACKAGE / package, folder / package, ignore=shutil.ignore_patterns("__pycache__")
        )
    identity = ["-c", "user.name=Test", "-c", "user.email=test@example.com"]
    for command in (
        ["init"],
        ["add", "."],
        [*identity, "commit", "-m", "Start"],
        ["rev-parse", "HEAD"],
    ):
        done = subprocess.run(
            ["git", *command], cwd=folder, check=True, capture_output=True, text=True
        )
    return done.stdout.strip()


def write_manifest(entries):
    common = {"licence": "MIT", "language": "python"}
    Path("manifest.yaml").write_text(
        yaml.safe_dump({"repositories": [common | each for each in entries]})
    )


def test_corpus_train_resume_evaluate_lint(repo, lint, tmp_path_factory):
    torch = pytest.importorskip("torch")
    remote = tmp_path_factory.mktemp("owner")
    write_manifest(
        {
            "address": (remote / name).as_uri(),
            "commit": publish(remote / name, packages),
            "split": split,
        }
        for name, (split, packages) in PROJECTS.items()
    )
    assert lint("corpus", "manifest.yaml", process=True).exit_code == 0
    training, test = (set(load_split(Path("corpus"), split).units) for split in ("train", "test"))
    assert test and training and not test & training
    words = json.loads(Path("corpus/vocabulary.json").read_bytes())
    assert "path" in words and "ballot" not in words  # One project alone has that word.

    def train(*budget):
        outcome = lint("train", *budget, process=True, env={"OMP_NUM_THREADS": "1"})
        assert outcome.exit_code == 0, outcome.stderr
        return torch.load("runs/checkpoint.pt")["record"]

    paused = train("--minutes", "100", "--stop-after", "0.0001")
    assert paused["steps"] == 1 and not Path("runs/bundle").exists()
    finished = train("--minutes", (paused["seconds"] + 15) / 60)
    assert finished["steps"] > 1 and finished["seconds"] >= paused["seconds"] + 14.9

    figures = json.loads(lint("evaluate", "--model", "runs/bundle", "--format", "json").stdout)
    assert figures["kinds"]["all"]["top5"] >= figures["sps"] > 0
    repo.write("own.py", "def read(path):\n    return open(path)\n")
    rows = lint("suggest", "own.py", "--model", "runs/bundle", "--format", "json").rows
    assert [row["name"] for row in rows] == ["read", "path"]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"address": "file:///nowhere/RQ.git"}, "reserved"),
        ({"commit": "main"}, "full commit hash"),
        ({"split": "dev"}, "split 'dev'"),
        ({"licnese": "MIT"}, "licnese"),
        ({}, "cannot get nowhere/alpha"),
    ],
)
def test_a_bad_manifest_is_refused(repo, lint, change, cause):
    write_manifest(
        [{"address": "file:///nowhere/alpha", "commit": "a" * 40, "split": "train"} | change]
    )
    result = lint("corpus", "manifest.yaml")
    assert result.exit_code == 2
    assert cause in result.stderr


@pytest.mark.parametrize(
    ("guess", "expected"),
    [
        ("is integer test", [0, 100, 100, 100]),
        ("test integer", [0, 100, 67, 80]),
        ("test is number", [0, 67, 67, 67]),
        ("test is integer number", [0, 75, 100, 86]),
        ("test is integer", [100, 100, 100, 100]),
    ],
)
def test_metrics_match_the_worked_examples_of_zaitsevs_thesis(guess, expected):
    scores = score([tuple(guess.split())], ("test", "is", "integer"))
    assert [round(100 * value) for value in scores[:4]] == expected
