"""The wheel carries the model, and lints away from the checkout."""

import json
import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

ROOT = Path(__file__).parents[2]


def test_the_wheel_has_the_bundle_but_not_the_trainable_weights(repo, tmp_path):
    build = [sys.executable, "-m", "pip", "wheel", "--no-deps", "--wheel-dir", tmp_path, ROOT]
    subprocess.run(build, check=True, capture_output=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        assert not [name for name in wheel.namelist() if "safetensors" in name]
        wheel.extractall(tmp_path / "installed")
    shutil.copy(ROOT / "examples/billing.py", repo.root)
    script = (
        "from naming_lint.scoring.bundle import default_folder; print(default_folder())\n"
        "from naming_lint.cli import main; main(['check', '--format', 'json'])"
    )
    environment = os.environ | {"PYTHONPATH": str(tmp_path / "installed")}
    done = subprocess.run(
        [sys.executable, "-c", script], env=environment, capture_output=True, text=True
    )
    folder, rows = done.stdout.split("\n", 1)
    assert Path(folder) == tmp_path / "installed/naming_lint/bundle"
    assert "tmp2" in [row["name"] for row in json.loads(rows)]
