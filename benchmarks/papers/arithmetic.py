"""The papers' networks are small, and run on the processor."""

import torch

from naming_lint.training.loop import has_bfloat16


def fast_arithmetic() -> torch.autocast:
    torch.set_flush_denormal(True)
    return torch.autocast("cpu", torch.bfloat16, has_bfloat16(torch.device("cpu")))
