"""Build a vocabulary and training shards from a manifest."""

import gc
import hashlib
import json
import math
import shutil
from collections import Counter, defaultdict
from collections.abc import Iterable
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np

from naming_lint.encoding import contexts as columns
from naming_lint.encoding.contexts import encode_names
from naming_lint.encoding.vocabulary import SPECIAL_WORDS, Vocabulary
from naming_lint.errors import LintError
from naming_lint.languages.source import Name, Source
from naming_lint.languages.words import possible_singulars, split_words
from naming_lint.progress import track
from naming_lint.scoring.bundle import LEXICON, VOCABULARY
from naming_lint.training.lexicon import FEWEST_PROJECTS, build_lexicon, words_of
from naming_lint.training.manifest import SPLITS, load_manifest
from naming_lint.training.repositories import Clone
from naming_lint.training.shards import LONGEST_TARGET, Examples, join, pad_targets

WRITTEN_WORDS = 4096
_KNOWN_WORDS = 14_000
_VOCABULARY_SAMPLE_BYTES = 500_000
_NOT_PLURALS = frozenset({"as", "has", "was", "does", "news", "https", "alias", "bias", "canvas"})


def build_corpus(
    manifest: Path, output: Path, clones_folder: Path, project_bytes: int, dictionary: Iterable[str]
) -> dict[str, int]:
    """Gives the number of names in each split."""
    clones = [Clone.within(clones_folder, each) for each in load_manifest(manifest)]
    for clone in track(clones, "Fetching"):
        clone.download()
    for stale in (output / "shards", output / "sources"):
        if stale.exists() and not (output / VOCABULARY).exists():
            raise LintError(f"{stale} is in the way, and no part of a corpus: use another --output")
        shutil.rmtree(stale, ignore_errors=True)
    output.mkdir(parents=True, exist_ok=True)
    (output / "manifest.yaml").write_bytes(manifest.read_bytes())
    training = [clone for clone in clones if clone.repository.split == "train"]
    totals = dict.fromkeys(SPLITS, 0)
    seen: set[int] = set()
    with ProcessPoolExecutor(initializer=gc.set_threshold, initargs=(200_000,)) as pool:
        words = choose_words(track(pool.map(_count_words, training), "Words", len(training)))
        (output / VOCABULARY).write_text(json.dumps(words), encoding="utf-8")
        lexicon = build_lexicon(pool.map(partial(words_of, project_bytes), training), dictionary)
        (output / LEXICON).write_text(json.dumps(lexicon, indent=0), encoding="utf-8")
        encoded = pool.map(partial(_encode_project, words, project_bytes), clones)
        for clone, examples in zip(track(clones, "Encoding"), encoded, strict=True):
            split, folder_name = clone.repository.split, clone.repository.folder_name
            if split != "train":
                clone.write_sources(output / "sources" / split / folder_name)
            if examples:
                examples = _without_repeats(examples, seen)
                examples.save(output / "shards" / split / f"{folder_name}.npz")
                totals[split] += len(examples)
    return totals


def _count_words(clone: Clone) -> tuple[Counter[str], Counter[str]]:
    """How often each word stands in the code, and in names."""
    tokens: Counter[str] = Counter()
    in_code: Counter[str] = Counter()
    in_names: Counter[str] = Counter()
    for _, source in clone.sample(_VOCABULARY_SAMPLE_BYTES):
        tokens.update(source.tokens)
        for name in source.names:
            in_names.update(split_words(name.text))
            in_code.update(split_words(name.summary[:80]))
    for token, count in tokens.items():
        for word in split_words(token)[: columns.SPELLING_WIDTH]:
            in_code[word] += count
    return in_code, in_names


def choose_words(projects: Iterable[tuple[Counter[str], Counter[str]]]) -> list[str]:
    """The words of names come first. Being in many projects counts for more than being frequent."""
    spread: Counter[str] = Counter()
    in_code: dict[str, float] = defaultdict(float)
    in_names: dict[str, float] = defaultdict(float)
    for counts in projects:
        spread.update(counts[0].keys())
        for weights, words in zip((in_code, in_names), counts, strict=True):
            for word, count in words.items():
                weights[word] += math.sqrt(count)
    shared = {word for word, count in spread.items() if count >= FEWEST_PROJECTS}
    for word in sorted(shared - _NOT_PLURALS):
        stems = [stem for stem in possible_singulars(word) if in_code[stem] > in_code[word] / 20]
        stem = next(
            (stem for stem in stems if (stem in shared and len(stem) > 2) or stem == "id"), None
        )
        if stem:
            shared.remove(word)
            in_code[stem] += in_code[word]
            in_names[stem] += in_names[word]
    by_names = sorted(shared, key=lambda word: (-in_names[word], word))
    written = WRITTEN_WORDS - len(SPECIAL_WORDS)
    by_code = sorted(by_names[written:], key=lambda word: (-in_code[word], word))
    return [*SPECIAL_WORDS, *by_names[:written], *by_code][:_KNOWN_WORDS]


def _encode_project(words: list[str], budget: int, clone: Clone) -> Examples | None:
    vocabulary = Vocabulary(words)
    files = []
    for path, source in clone.sample(budget):
        units = {
            name: unit for name, unit in _units_of(source).items() if _teaches(name, vocabulary)
        }
        if units:
            targets = pad_targets(vocabulary.encode_text(name.text) for name in units)
            contexts = encode_names(source, path, list(units), vocabulary)
            files.append(Examples(contexts, targets, np.array([*units.values()])))
    return _share_tables(join(files)) if files else None


def _teaches(name: Name, vocabulary: Vocabulary) -> bool:
    is_special = name.text.startswith("__") and name.text.endswith("__")
    return not is_special and 0 < len(vocabulary.encode_text(name.text)) < LONGEST_TARGET


def _units_of(source: Source) -> dict[Name, int]:
    def digest(start: int, end: int) -> int:
        code = "\0".join(source.tokens[start:end] + source.gaps[start + 1 : end]).encode()
        return int.from_bytes(hashlib.blake2b(code, digest_size=8).digest(), signed=True)

    digests = {routine: digest(routine.start, routine.end) for routine in source.routines}
    owned = {routine.owner: routine for routine in reversed(source.routines)}
    units = {}
    for name in sorted(source.names, key=lambda name: (name.routine or owned.get(name)) is None):
        routine = name.routine or owned.get(name)
        units[name] = digests[routine] if routine else digest(name.definition, name.definition + 8)
    return units


def _share_tables(examples: Examples) -> Examples:
    """Store each spelling and gap once for the project, not once for each file."""
    old = examples.contexts
    spellings, spelling_rows = np.unique(old.spellings, axis=0, return_inverse=True)
    gaps, gap_rows = np.unique(old.gaps, axis=0, return_inverse=True)
    steps = old.steps.copy()
    steps[:, columns.SPELLING] = spelling_rows[steps[:, columns.SPELLING]]
    for column in (columns.GAP_BEFORE, columns.GAP_AFTER):
        steps[:, column] = gap_rows[steps[:, column]]
    return replace(examples, contexts=replace(old, spellings=spellings, gaps=gaps, steps=steps))


def _without_repeats(examples: Examples, seen: set[int]) -> Examples:
    """Keep only the first copy of each unit, in this project or an earlier one."""
    kept, previous, is_new = [], None, False
    for unit in examples.units.tolist():
        if unit != previous:
            previous, is_new = unit, unit not in seen
            seen.add(unit)
        kept.append(is_new)
    return examples.only(np.array(kept))
