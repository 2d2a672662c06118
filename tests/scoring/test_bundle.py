"""The bundle matches the trainable weights, stays offline, and is checked when loaded."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from naming_lint.encoding.batches import cut_batch
from naming_lint.encoding.contexts import encode_names
from naming_lint.encoding.vocabulary import END, PAD, Vocabulary
from naming_lint.languages import language_for
from naming_lint.scoring.bundle import VOCABULARY, Bundle, default_folder, seal
from naming_lint.scoring.network import Network

ROOT = Path(__file__).parents[2]
EXAMPLE = ROOT / "examples/billing.py"


def test_onnx_agrees_with_torch():
    torch = pytest.importorskip("torch")
    from naming_lint.training.export import load_weights

    reference = load_weights(ROOT / "models/weights.safetensors")
    vocabulary = Vocabulary(Bundle().read_json(VOCABULARY))
    source = language_for("x.py").parse(
        (ROOT / "naming_lint/workspace/settings.py").read_text("utf-8")
    )
    spellings = {name: vocabulary.encode_text(name.text) for name in source.names}
    names = [name for name, words in spellings.items() if 0 < max(words, default=0) < 4096]
    batch = cut_batch(encode_names(source, "settings.py", names, vocabulary), np.arange(len(names)))
    targets = np.array([(*spellings[name], END, *[PAD] * 8)[:8] for name in names])
    with torch.no_grad():
        expected = reference.log_likelihoods(batch, targets).numpy()
        keys = reference.memory_key(reference.encoder(*map(torch.from_numpy, batch))[0]).numpy()
    network = Network(Bundle())
    encoded = network.encode(batch)
    scores = network.score(encoded, [(row, spellings[name]) for row, name in enumerate(names)])
    assert len(names) > 50
    assert np.abs(expected - scores).mean() < 0.06
    assert np.abs(expected - scores).max() < 0.4
    assert (keys * encoded.keys / 127).sum(1).min() > 0.98


def test_the_bundle_is_within_its_size():
    assert sum(path.stat().st_size for path in default_folder().iterdir()) <= 25_000_000


def test_linting_needs_no_torch_and_no_network(repo, tmp_path_factory):
    """onnxruntime's telemetry, if it starts, keeps an identifier in the home folder."""
    shutil.copy(EXAMPLE, "billing.py")
    home = tmp_path_factory.mktemp("home")
    script = (
        "import sys; sys.modules.update(torch=None, onnx=None, sklearn=None, socket=None)\n"
        "from naming_lint.cli import main; main(['check', '--format', 'json'])"
    )
    inherited = {
        key: value
        for key, value in os.environ.items()
        if not key.startswith(("ORT_", "XDG_", "CI"))
    }
    done = subprocess.run(
        [sys.executable, "-c", script], env=inherited | {"HOME": str(home)}, capture_output=True
    )
    assert "tmp2" in [row["name"] for row in json.loads(done.stdout)]
    assert list(home.iterdir()) == []


@pytest.fixture
def own_bundle(repo, tmp_path_factory):
    shutil.copy(EXAMPLE, "billing.py")
    return shutil.copytree(default_folder(), tmp_path_factory.mktemp("own") / "bundle")


def test_a_users_bundle_of_format_1_is_used_for_python_alone(repo, lint, own_bundle):
    calibration = json.loads((own_bundle / "calibration.json").read_bytes())
    python = calibration.pop("languages")["python"] | {"default_rules": ["misspelt"]}
    (own_bundle / "calibration.json").write_text(json.dumps(calibration | python))
    seal(own_bundle)
    index = json.loads((own_bundle / "bundle.json").read_bytes())
    (own_bundle / "bundle.json").write_text(json.dumps(index | {"format": 1}))
    repo.write("frame.js", "function read(frame) { const lenght = frame.length; return lenght; }")
    rows = lint("check", "--format", "json", "--model", str(own_bundle)).rows
    assert {(row["language"], row["rule"]) for row in rows} == {("python", "misspelt")}


def test_a_users_bundle_without_a_word_mixer_still_names_functions(repo, lint, own_bundle):
    mixer = json.loads((own_bundle / "mixer.json").read_bytes())
    del mixer["words"]
    (own_bundle / "mixer.json").write_text(json.dumps(mixer))
    seal(own_bundle)
    repo.write("io.py", "def do_stuff(config_path):\n    return json.load(open(config_path))")
    rows = lint("suggest", "io.py", "--format", "json", "--model", str(own_bundle)).rows
    first = next(row for row in rows if row["kind"] == "function")["suggestions"][0]
    assert first in ("load_config", "load_json", "read_config", "read_json")


@pytest.mark.parametrize(
    ("file", "content", "cause"),
    [
        ("encoder.onnx", b"cut short", "encoder.onnx that is damaged"),
        ("vocabulary.json", b'["other"]', "vocabulary.json that is damaged or comes from another"),
        ("namer.onnx", None, "no readable namer.onnx"),
        ("bundle.json", b"[1", "damaged bundle.json"),
        ("bundle.json", b'{"format": 99}', "has format 99"),
    ],
)
def test_a_bad_bundle_gets_a_clear_error(lint, own_bundle, file, content, cause):
    (own_bundle / file).unlink()
    if content:
        (own_bundle / file).write_bytes(content)
    result = lint("check", "--model", str(own_bundle))
    assert result.exit_code == 2
    assert cause in result.stderr
