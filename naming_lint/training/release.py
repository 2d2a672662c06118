"""Turn a trained network into a bundle."""

import json
import shutil
from pathlib import Path
from typing import Any

from naming_lint.scoring import bundle as files
from naming_lint.scoring.bundle import Bundle, seal
from naming_lint.training.export import BUNDLE, WEIGHTS, export_networks, save_weights
from naming_lint.training.memory_key import fit_memory_key
from naming_lint.training.mixing import fit_mixer, fit_word_mixer
from naming_lint.training.networks import Network
from naming_lint.training.projects import projects_of
from naming_lint.training.shards import load_split


def write_bundle(network: Network, corpus: Path, output: Path) -> Path:
    """Fits project memory. The bundle starts with the built-in calibration."""
    folder = output / BUNDLE
    folder.mkdir(parents=True, exist_ok=True)
    fit_memory_key(network.eval(), corpus)
    save_weights(network, output / WEIGHTS)
    export_networks(network, load_split(corpus, "validation").sample(), folder)
    for name in (files.VOCABULARY, files.LEXICON):
        shutil.copyfile(corpus / name, folder / name)
    store(folder, files.CALIBRATION, Bundle().read_json(files.CALIBRATION))
    store(folder, files.MIXER, {})
    projects = list(projects_of(corpus, "validation").values())
    store(folder, files.MIXER, mixer := fit_mixer(folder, projects))
    store(folder, files.MIXER, mixer | {"words": fit_word_mixer(folder, projects)})
    return folder


def store(folder: Path, name: str, content: Any) -> None:
    (folder / name).write_bytes(f"{json.dumps(content, indent=1)}\n".encode())
    seal(folder)
