"""Train within a time budget, on a GPU if there is one, and resume after an interruption."""

import json
import time
from dataclasses import asdict, dataclass
from itertools import islice
from pathlib import Path
from pickle import UnpicklingError

import torch
from rich.console import Console
from rich.progress import Progress

from naming_lint.encoding.batches import Indexes
from naming_lint.errors import LintError
from naming_lint.languages.source import Role
from naming_lint.training.balance import balanced_batches, names_by_language, thinned
from naming_lint.training.corpus import WRITTEN_WORDS
from naming_lint.training.handover import take_over
from naming_lint.training.networks import Network, Sizes
from naming_lint.training.optimiser import make_optimisers
from naming_lint.training.shards import Examples, estrange, load_split

_BATCH_NAMES = 896
_NAMER_WEIGHT = 1.5
_CHECKPOINT_SECONDS = 240
_VALIDATION_BATCHES = 8


@dataclass
class Record:
    """How far a run has come."""

    steps: int = 0
    names: int = 0
    seconds: float = 0


class Learner:
    """A network with its optimisers."""

    def __init__(self, words: list[str], start: Path | None = None, seed: int = 0) -> None:
        """`start` is the output of an earlier run, whose weights this one begins with."""
        self.words = words
        self.device = torch.device("cuda" if torch.cuda.is_available() else "cpu")
        torch.manual_seed(seed)
        torch.set_flush_denormal(True)
        sizes = Sizes(len(self.words), min(WRITTEN_WORDS, len(self.words)))
        self.network = Network(sizes)
        if start:
            take_over(self.network, self.words, start)
        self.network.to(self.device)
        self.optimisers = make_optimisers(self.network)
        self.record = Record()

    def _losses(self, examples: Examples, names: Indexes) -> tuple[torch.Tensor, torch.Tensor]:
        """Each name's loss, and whether it is the namer's."""
        batch, targets = examples.batch(names)
        if self.network.training:
            batch, targets = estrange(batch, targets, len(self.words), self.record.steps)
        with torch.autocast(self.device.type, torch.bfloat16, has_bfloat16(self.device)):
            losses = -self.network.log_likelihoods(batch, targets)
        return losses, torch.from_numpy(batch.roles >= Role.METHOD).to(self.device)

    def learn(self, examples: Examples, names: Indexes, progress: float) -> float:
        """One step, which gives its loss. The learning rate falls to zero at a progress of 1."""
        rate = min((self.record.steps + 1) / 40, 1) * min(1, 1.4 * (1 - progress))
        losses, is_namer = self._losses(examples, names)
        loss = torch.where(is_namer, losses * _NAMER_WEIGHT, losses).mean()
        torch.autograd.backward(loss)
        torch.nn.utils.clip_grad_norm_(self.network.parameters(), 3.0)
        for optimiser in self.optimisers:
            for group in optimiser.param_groups:
                group["lr"] = group["peak"] * rate
            optimiser.step()
            optimiser.zero_grad()
        self.record.steps += 1
        self.record.names += len(names)
        return losses.mean().item()


class Run(Learner):
    def __init__(self, corpus: Path, checkpoint: Path, start: Path | None = None) -> None:
        self.corpus, self.checkpoint = corpus, checkpoint
        self.training = load_split(corpus, "train")
        self._languages = names_by_language(corpus)
        self.validation = load_split(corpus, "validation")
        super().__init__(json.loads((corpus / "vocabulary.json").read_bytes()), start)
        if checkpoint.exists():
            self._resume()

    def train(self, budget: float, stop_after: float) -> None:
        """The learning rate falls to zero at `budget` seconds, counted over all resumptions."""
        record = self.record
        stop = min(budget, record.seconds + stop_after)
        saved = record.seconds
        batches = balanced_batches(self.training, self._languages, _BATCH_NAMES)
        with Progress(console=Console(stderr=True), transient=True) as progress:
            bar = progress.add_task("Training", total=budget)
            for names in islice(thinned(batches, self.corpus), record.steps, None):
                if record.seconds >= stop:
                    break
                started = time.monotonic()
                loss = self.learn(self.training, names, record.seconds / budget)
                record.seconds += time.monotonic() - started
                progress.update(bar, completed=record.seconds, description=f"Loss {loss:.2f}")
                if record.seconds >= min(stop, saved + _CHECKPOINT_SECONDS):
                    self._save()
                    saved = record.seconds
                    progress.console.print(self._status(loss), highlight=False, soft_wrap=True)

    @torch.no_grad()
    def _status(self, loss: float) -> str:
        batches = self.validation.shuffled(0, _BATCH_NAMES)[:_VALIDATION_BATCHES]
        self.network.eval()
        parts = [self._losses(self.validation, names) for names in batches]
        self.network.train()
        losses, is_namer = (torch.cat(column) for column in zip(*parts, strict=True))
        passes = self.record.names / len(self.training)
        return (
            f"{self.record.seconds / 60:.1f} min, {passes:.2f} passes, "
            f"loss per name {loss:.2f}; on validation: namer {losses[is_namer].mean():.2f}, "
            f"identifier model {losses[~is_namer].mean():.2f}"
        )

    def _save(self) -> None:
        state = {
            "words": self.words,
            "sizes": asdict(self.network.sizes),
            "record": asdict(self.record),
            "network": self.network.state_dict(),
            "optimisers": [optimiser.state_dict() for optimiser in self.optimisers],
        }
        self.checkpoint.parent.mkdir(parents=True, exist_ok=True)
        partial = self.checkpoint.with_suffix(".partial")
        torch.save(state, partial)
        partial.replace(self.checkpoint)

    def _resume(self) -> None:
        try:
            state = torch.load(self.checkpoint, self.device, weights_only=True)
        except (RuntimeError, EOFError, UnpicklingError) as error:
            raise LintError(
                f"{self.checkpoint} is damaged: move it away to start afresh"
            ) from error
        if state["words"] != self.words or state["sizes"] != asdict(self.network.sizes):
            raise LintError(f"{self.checkpoint} was made from another corpus: use another --output")
        self.network.load_state_dict(state["network"])
        for optimiser, saved in zip(self.optimisers, state["optimisers"], strict=True):
            optimiser.load_state_dict(saved)
        self.record = Record(**state["record"])


def has_bfloat16(device: torch.device) -> bool:
    if device.type == "cuda":
        return bool(torch.cuda.is_bf16_supported())
    return bool(torch.cpu.get_capabilities().get("avx512_bf16"))
