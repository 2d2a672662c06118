"""Run Hu's systems and ours on the same entities of the same files."""

import time
from collections.abc import Collection, Sequence
from pathlib import Path
from statistics import fmean

from benchmarks.papers.hu.characters import CharacterLstm
from benchmarks.papers.hu.files import Exam, Text, draw_exams, read_texts
from benchmarks.papers.hu.kneser_ney import KneserNey
from benchmarks.papers.hu.ours import suggest_with
from benchmarks.papers.hu.sps import measure
from benchmarks.papers.hu.word_lstms import LineLstm, WindowLstm
from benchmarks.papers.hu.word_model import commonest_identifiers
from benchmarks.papers.numbering import UNKNOWN
from benchmarks.papers.projects import Projects
from benchmarks.papers.results import Figures, Results, cpu_minutes_since, percent
from naming_lint.analysis.model import Model
from naming_lint.progress import track

_LSTMS = {"lstm_window": WindowLstm, "lstm_line": LineLstm, "lstm_char": CharacterLstm}
PARTS = ("kn5", *_LSTMS, "ours")

_TRAINING_LINES, _DEVELOPMENT_LINES = 670_536, 302_434
_FILES_PER_PROJECT = 8


def run_study(
    projects: Projects, results: Results, parts: Collection[str], epochs: int, bundle: Path | None
) -> None:
    clones = projects.group("python_test")
    exams = [exam for clone in clones for exam in draw_exams(clone, _FILES_PER_PROJECT)]
    if baselines := [each for each in PARTS if each in parts and each != "ours"]:
        train = read_texts(projects.group("python_train"), _TRAINING_LINES)
        development = read_texts(projects.group("python_development"), _DEVELOPMENT_LINES)
        results.record("data", "hu", _describe(train, development, exams))
        for system in baselines:
            results.record("hu", system, _run_baseline(system, train, development, exams, epochs))
    if "ours" in parts:
        model = Model(bundle)
        figures = measure(exams, suggest_with(model, exams))
        results.record("hu", "ours", figures | {"bundle": model.bundle.identity})


def _run_baseline(
    system: str,
    train: Sequence[Text],
    development: Sequence[Text],
    exams: Sequence[Exam],
    epochs: int,
) -> Figures:
    started = time.process_time()
    if system in _LSTMS:
        model = _LSTMS[system](train, development, epochs)
        training = {"development_curve": model.curve}
    else:
        model, training = KneserNey(train, development), {}
    figures = measure(exams, map(model.suggest, track(exams, "Suggesting")))
    return figures | model.perplexity(exams) | training | cpu_minutes_since(started)


def _describe(train: Sequence[Text], development: Sequence[Text], exams: Sequence[Exam]) -> Figures:
    entities = [entity for exam in exams for entity in exam.entities]
    chosen = [entity.text for entity in entities if entity.is_chosen]
    return {
        "training_lines": sum(len(set(text.lines)) for text in train),
        "training_identifiers": sum(len(text.identifiers) for text in train),
        "development_lines": sum(len(set(text.lines)) for text in development),
        "test_files": len(exams),
        "entities": len(entities),
        "chosen": len(chosen),
        "chosen_in_vocabulary": percent(
            fmean(commonest_identifiers(train).encode(chosen) != UNKNOWN)
        ),
    }
