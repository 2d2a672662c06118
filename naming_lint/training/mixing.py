"""Fit the mixer on projects that the network was not trained on."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any

import torch
from torch import Tensor, nn

from naming_lint.errors import LintError
from naming_lint.scoring.mixer import Table
from naming_lint.training.evaluation import sample_questions
from naming_lint.training.projects import in_processes, model_at

_MOST_PROJECTS = 60
_NAMES = 48_000
_HIDDEN = 32
_STEPS = 3000


def fit_mixer(bundle: Path, projects: Sequence[Path]) -> dict[str, Any]:
    """Learns to pick the author's name from among the candidates."""
    projects = projects[:: 1 + len(projects) // _MOST_PROJECTS]
    count = _NAMES // len(projects)
    jobs = [partial(_examples, bundle, root, count) for root in projects]
    found = [each for examples in in_processes(jobs, "Mixing") for each in examples]
    if not found:
        raise LintError("the model guesses no name of the validation projects: train it longer")
    evidence = nn.utils.rnn.pad_sequence([torch.tensor(rows).float() for rows, _ in found], True)
    absent = evidence.abs().sum(2) == 0
    answers = torch.tensor([answer for _, answer in found])
    torch.manual_seed(0)
    width = evidence.shape[2]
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
        batch = torch.randint(len(found), (256,))
        scores = _scores(weights, evidence[batch]).masked_fill(absent[batch], -1e4)
        torch.autograd.backward(nn.functional.cross_entropy(scores, answers[batch]))
        optimiser.step()
        optimiser.zero_grad()
        schedule.step()
    return {key: tensor.double().round(decimals=4).tolist() for key, tensor in weights.items()}


def _scores(weights: dict[str, Tensor], evidence: Tensor) -> Tensor:
    hidden = torch.tanh(evidence @ weights["hidden"] + weights["bias"])
    return hidden @ weights["output"] + evidence @ weights["direct"]


def _examples(bundle: Path, root: Path, count: int) -> list[tuple[Table, int]]:
    """The evidence on each candidate, and which is right, for names that are among them."""
    return [
        (prediction.evidence, list(prediction.likelihoods).index(question.spellings[0]))
        for district, questions in sample_questions(model_at(bundle), root, count)
        for question, prediction in zip(questions, district.gather(questions), strict=True)
        if question.spellings[0] in prediction.guesses
    ]
