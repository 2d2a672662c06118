"""Run the thesis's systems and ours on its data."""

import time
from collections import Counter
from collections.abc import Collection, Sequence
from functools import partial

import click

from benchmarks.papers.projects import Projects
from benchmarks.papers.results import Figures, Results, cpu_minutes_since
from benchmarks.papers.thesis import naturalness
from benchmarks.papers.thesis.baselines import random_names, tfidf_names
from benchmarks.papers.thesis.gru import Gru
from benchmarks.papers.thesis.measures import exact_by_length, measure
from benchmarks.papers.thesis.methods import Method, keep_informative, read_methods
from benchmarks.papers.thesis.namer import Namer
from benchmarks.papers.thesis.splits import Split, at_random, by_project
from naming_lint.progress import track
from naming_lint.training.manifest import Repository

PARTS = ("naturalness", "random", "tfidf", "gru", "ours_single", "ours")
SPLITS = {"random": "thesis", "project": "thesis_by_project"}
"""Each split's table in the results."""

_PHARO_GROUPS = ("pharo_train", "pharo_validation", "pharo_test")
_NETWORKS = {"gru": Gru, "ours_single": Namer, "ours": partial(Namer, networks=2)}
_PASSES = {
    "random": {"gru": 5, "ours_single": 11, "ours": 6},
    "project": {"gru": 3, "ours_single": 3, "ours": 2},
}
_CURVE_METHODS = 2000


def run_study(
    projects: Projects,
    results: Results,
    parts: Collection[str],
    splits: Collection[str],
    passes: int | None,
) -> None:
    clones = [clone for group in _PHARO_GROUPS for clone in projects.group(group)]
    found = [method for clone in track(clones, "Reading") for method in read_methods(clone)]
    if "naturalness" in parts:
        _count_words(found, projects, results)
    methods = keep_informative(found)
    held_out = (projects.groups[group] for group in _PHARO_GROUPS[1:])
    made = {"random": at_random(methods), "project": by_project(methods, *held_out)}
    for name in splits:
        split, table = made[name], SPLITS[name]
        sizes = {part: len(each) for part, each in split._asdict().items()}
        results.record("data", table, {"found": len(found), "kept": len(methods)} | sizes)
        for system in (each for each in PARTS[1:] if each in parts):
            figures = _run_system(system, split, passes or _PASSES[name].get(system, 0))
            results.record(table, system, figures)


def _run_system(system: str, split: Split, passes: int) -> Figures:
    started, curve = time.process_time(), []
    if system == "random":
        return measure(random_names(split.train, len(split.test)), split.test)
    if system == "tfidf":
        return measure(tfidf_names(split.train, [each.body for each in split.test]), split.test)
    network, sample = _NETWORKS[system](split.train), split.validation[:_CURVE_METHODS]
    for done, _ in enumerate(network.train(passes), 1):
        curve.append(measure(network.name(sample), sample))
        click.echo(f"{system}, pass {done}: exact {curve[-1]['exact']} on validation", err=True)
    guesses = network.name(split.test)
    return measure(guesses, split.test) | {
        "by_length": exact_by_length(guesses, split.test, split.train),
        "validation_curve": {key: [each[key] for each in curve] for key in ("exact", "f1")},
        **cpu_minutes_since(started),
    }


def _count_words(methods: Sequence[Method], projects: Projects, results: Results) -> None:
    java = {each.repository.slug: naturalness.java_words(each) for each in projects.group("java")}
    for language, counts in (("pharo", naturalness.pharo_words(methods)), ("java", java)):
        whole = sum(counts.values(), Counter())
        results.record("vocabulary", language, naturalness.vocabulary_of(whole))
        results.record("novel_words", language, naturalness.novel_words(counts))
    english = projects.clone(Repository(**projects.groups["english"]))
    for corpus, words in naturalness.english_words(english).items():
        results.record("vocabulary", corpus, naturalness.vocabulary_of(words))
