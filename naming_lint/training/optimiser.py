"""Muon for the matrices, AdamW for the rest."""

import torch
from torch import Tensor
from torch.optim import Optimizer

from naming_lint.training.networks import Network


class Muon(Optimizer):
    """Momentum whose updates are made nearly orthogonal.

    torch's own Muon always computes in bfloat16, which most processors only emulate.
    """

    def __init__(self, matrices: list[Tensor], rate: float, decay: float) -> None:
        super().__init__(matrices, {"lr": rate, "decay": decay})

    @torch.no_grad()
    def step(self) -> None:  # type: ignore[override]
        for group in self.param_groups:
            for matrix in group["params"]:
                if matrix.grad is None:
                    continue
                momentum = self.state[matrix].setdefault("momentum", torch.zeros_like(matrix))
                momentum.lerp_(matrix.grad, 0.07)
                update = _orthogonalise(matrix.grad.lerp(momentum, 0.93))
                matrix.mul_(1 - group["lr"] * group["decay"])
                matrix.sub_(update, alpha=group["lr"] * 0.2 * max(matrix.shape) ** 0.5)


def _orthogonalise(matrix: Tensor) -> Tensor:
    """Newton-Schulz steps, taken on the Gram matrix, which is the smaller."""
    if len(matrix) > matrix.shape[1]:
        return _orthogonalise(matrix.T).T
    gram = matrix @ matrix.T
    scale = gram.norm() + 1e-20
    gram = gram / scale
    identity = torch.eye(len(gram), device=gram.device)
    product = identity
    for remaining in range(3, -1, -1):
        factor = torch.addmm(3.4445 * identity - 4.775 * gram, gram, gram, alpha=2.0315)
        product = factor if product is identity else factor @ product
        if remaining:
            gram = factor @ gram @ factor
    return product @ matrix / torch.sqrt(scale)


def make_optimisers(network: Network) -> list[Optimizer]:
    """Each group's `peak` is its learning rate at the top of the schedule."""
    matrices, tables, others = [], [], []
    for name, parameter in network.named_parameters():
        if name.endswith(("table.weight", "marks.weight", "positions", "word_bias")):
            tables.append(parameter)
        elif parameter.ndim == 2 and min(parameter.shape) > 16:
            matrices.append(parameter)
        else:
            others.append(parameter)
    groups = [
        {"params": tables, "lr": 0.015, "weight_decay": 0.01},
        {"params": others, "lr": 0.003},
    ]
    optimisers = [
        Muon(list(matrices), rate=0.003, decay=0.08),
        torch.optim.AdamW(groups, betas=(0.9, 0.99), weight_decay=0, fused=True),
    ]
    for optimiser in optimisers:
        for group in optimiser.param_groups:
            group["peak"] = group["lr"]
    return optimisers
