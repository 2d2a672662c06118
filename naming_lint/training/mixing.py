"""Fit the mixers on projects that the network was not trained on."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn

from naming_lint.errors import LintError
from naming_lint.languages.source import Role
from naming_lint.scoring.mixer import Table
from naming_lint.training.evaluation import sample_questions
from naming_lint.training.projects import in_processes, model_at

_NAMES = 48_000
_HIDDEN = 32
_STEPS = 3000

Scorer = Callable[[Tensor], Tensor]


def fit_mixer(bundle: Path, projects: Sequence[Path]) -> dict[str, Any]:
    """Learns to pick the author's name from among the candidates."""
    found = list(_gather(partial(_candidates, bundle), projects, most_projects=60))
    if not found:
        raise LintError("the model guesses no name of the validation projects: train it longer")
    evidence = nn.utils.rnn.pad_sequence([torch.tensor(rows).float() for rows, _ in found], True)
    absent = evidence.abs().sum(2) == 0
    answers = torch.tensor([answer for _, answer in found])

    def loss(scorer: Scorer) -> Tensor:
        batch = torch.randint(len(found), (256,))
        scores = scorer(evidence[batch]).masked_fill(absent[batch], -1e4)
        return nn.functional.cross_entropy(scores, answers[batch])

    return _fit(evidence.shape[2], loss)


def fit_word_mixer(bundle: Path, projects: Sequence[Path]) -> dict[str, Any]:
    """Learns which words of a function's or class's candidates are in the author's name."""
    found = list(_gather(partial(_words, bundle), projects, most_projects=200))
    if not found:
        return {}
    evidence, answers = (
        torch.tensor(np.concatenate(column)).float() for column in zip(*found, strict=True)
    )

    def loss(scorer: Scorer) -> Tensor:
        batch = torch.randint(len(answers), (2048,))
        scores = scorer(evidence[batch])
        return nn.functional.binary_cross_entropy_with_logits(scores, answers[batch])

    return _fit(evidence.shape[1], loss)


def _gather[Example](
    examples_in: Callable[[Path, int], list[Example]], projects: Sequence[Path], most_projects: int
) -> Iterator[Example]:
    projects = projects[:: 1 + len(projects) // most_projects]
    jobs = [partial(examples_in, root, _NAMES // len(projects)) for root in projects]
    for examples in in_processes(jobs, "Mixing"):
        yield from examples


def _fit(width: int, loss: Callable[[Scorer], Tensor]) -> dict[str, Any]:
    torch.manual_seed(0)
    weights = {
        "hidden": torch.randn(width, _HIDDEN) * 0.2,
        "bias": torch.zeros(_HIDDEN),
        "output": torch.zeros(_HIDDEN),
        "direct": torch.eye(width)[0] * 2,
    }
    optimiser = torch.optim.AdamW(
        [each.requires_grad_() for each in weights.values()], 0.02, weight_decay=0.02
    )
    schedule = torch.optim.lr_scheduler.LinearLR(optimiser, 1, 0.01, _STEPS)
    for _ in range(_STEPS):
        torch.autograd.backward(loss(partial(_scores, weights)))
        optimiser.step()
        optimiser.zero_grad()
        schedule.step()
    return {key: tensor.double().round(decimals=4).tolist() for key, tensor in weights.items()}


def _scores(weights: dict[str, Tensor], evidence: Tensor) -> Tensor:
    hidden = torch.tanh(evidence @ weights["hidden"] + weights["bias"])
    return hidden @ weights["output"] + evidence @ weights["direct"]


def _candidates(bundle: Path, root: Path, count: int) -> list[tuple[Table, int]]:
    """The evidence on each candidate, and which is right, for names that are among them."""
    return [
        (prediction.evidence, list(prediction.likelihoods).index(question.spellings[0]))
        for district, questions in sample_questions(model_at(bundle), root, count)
        for question, prediction in zip(questions, district.gather(questions), strict=True)
        if question.spellings[0] in prediction.guesses
    ]


def _words(bundle: Path, root: Path, count: int) -> list[tuple[Table, list[bool]]]:
    """The evidence on each word of the candidates, and whether the name has it."""
    examples = []
    roles = [role for role in Role if role.has_body]
    for district, questions in sample_questions(model_at(bundle), root, count, roles):
        for question, prediction in zip(questions, district.predict(questions), strict=True):
            if prediction.guesses:
                words, evidence = district.word_evidence(question, prediction)
                examples.append((evidence, [word in question.spellings[0] for word in words]))
    return examples
