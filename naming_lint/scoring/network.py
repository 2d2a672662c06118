"""Run the exported networks: encode names, score spellings, and search for the likeliest."""

import os
import threading
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from naming_lint.encoding.batches import Batch, Indexes
from naming_lint.encoding.vocabulary import END, PAD, PLURAL, UNKNOWN, Spelling
from naming_lint.languages.source import Role
from naming_lint.scoring import bundle as files
from naming_lint.scoring.bundle import Bundle
from naming_lint.threads import CORES

Floats = NDArray[np.float32]
Keys = NDArray[np.int8]

KEY_BYTES = 128
BRANCHES = 6
"""At each step the decoders offer this many words to write, and as many to copy."""
_DECODERS = {False: files.IDENTIFIER_MODEL, True: files.NAMER}
"""By whether the name has a body."""
_STEP_ROWS = 96
"""Few enough for a step's data to stay in the processor's cache."""
_BEAM = 6
_LONGEST_GUESS = 7
_BEAM_DEPTH = 6.0
"""A prefix is dropped once it is this far, in log-probability, below the best finished name."""
_STRANGER_COST = 7.0
"""UNKNOWN stands for all the words that the model cannot write. This picks one of them."""


@dataclass
class Encoded:
    vectors: Floats
    seen: Floats
    keys: Keys
    """The vectors that project memory compares."""
    copyable: Indexes
    has_body: NDArray[np.bool_]


class Network:
    """Sessions use one thread each and may be called from many. They open in the background."""

    def __init__(self, bundle: Bundle) -> None:
        self._bundle = bundle
        self._sessions: dict[str, Future[Any]] = {}
        self._opener = ThreadPoolExecutor(CORES)
        self._cores = threading.Semaphore(CORES)
        self._lock = threading.Lock()

    def prepare(self, roles: Iterable[Role]) -> None:
        """Start opening the sessions that such names need."""
        for model in dict.fromkeys([files.ENCODER, *(_DECODERS[role.has_body] for role in roles)]):
            self._session(model)

    def encode(self, batch: Batch) -> Encoded:
        vectors, seen, keys = self._run(files.ENCODER, batch._asdict())
        return Encoded(
            vectors,
            seen,
            np.rint(keys * 127).astype(np.int8),
            batch.copyable(),
            batch.roles >= Role.METHOD,
        )

    def score(self, encoded: Encoded, requests: Sequence[tuple[int, Spelling]]) -> list[float]:
        """The log-probability of each spelling, for the name in the given row."""
        scores = np.zeros(len(requests))
        all_names = np.array([name for name, _ in requests], np.int64)
        for model, rows in self._by_model(encoded, all_names):
            spellings = [(*requests[row][1][: 2 * _LONGEST_GUESS], END) for row in rows]
            width = max(map(len, spellings))
            targets = np.array(
                [spelling + (PAD,) * (width - len(spelling)) for spelling in spellings]
            )
            previous = np.zeros(len(rows), np.int64)
            state = np.zeros((len(rows), 2, encoded.vectors.shape[1]), np.float32)
            for position in range(width):
                going = targets[:, position] != PAD
                rows, targets, previous, state = (
                    rows[going],
                    targets[going],
                    previous[going],
                    state[going],
                )
                wanted = targets[:, position]
                state, words, chances = self._step(
                    model, encoded, all_names[rows], previous, state, wanted
                )
                scores[rows] += chances[:, 0] - _STRANGER_COST * (words[:, 0] != wanted)
                previous = wanted
        return list(scores.tolist())

    def search(self, encoded: Encoded) -> list[dict[Spelling, float]]:
        """A beam search for each name: its likeliest spellings, with their log-probabilities."""
        found: list[dict[Spelling, float]] = [{} for _ in encoded.vectors]
        best = np.full(len(found), -np.inf)
        for model, names in self._by_model(encoded, np.arange(len(found))):
            prefixes = np.zeros((len(names), 1), np.int64)
            scores = np.zeros(len(names))
            state = np.zeros((len(names), 2, encoded.vectors.shape[1]), np.float32)
            while len(names) and prefixes.shape[1] <= _LONGEST_GUESS + 1:
                previous = np.ascontiguousarray(prefixes[:, -1])
                state, words, chances = self._step(
                    model, encoded, names, previous, state, np.full_like(names, END)
                )
                totals = scores[:, None] + chances
                if prefixes.shape[1] > 1:
                    np.maximum.at(best, names, totals[:, 0])
                    ended = zip(
                        names.tolist(), prefixes[:, 1:].tolist(), totals[:, 0].tolist(), strict=True
                    )
                    for name, prefix, total in ended:
                        found[name][tuple(prefix)] = total
                allowed = _may_follow(prefixes, words) & (totals > best[names, None] - _BEAM_DEPTH)
                rows, columns = _best_of_each(names, totals, allowed)
                names, state, scores = names[rows], state[rows], totals[rows, columns]
                prefixes = np.column_stack([prefixes[rows], words[rows, columns]])
        return found

    def _by_model(self, encoded: Encoded, names: Indexes) -> Iterator[tuple[str, Indexes]]:
        for has_body, model in _DECODERS.items():
            rows = np.flatnonzero(encoded.has_body[names] == has_body)
            if len(rows):
                yield model, rows

    def _step(
        self,
        model: str,
        encoded: Encoded,
        names: Indexes,
        previous: Indexes,
        state: Floats,
        wanted: Indexes,
    ) -> tuple[Floats, Indexes, Floats]:
        """The next state, and words with their log-probabilities: the wanted one, then the best."""
        inputs = {"vectors": encoded.vectors, "seen": encoded.seen, "copyable": encoded.copyable}
        per_row: dict[str, NDArray[Any]] = {
            "names": names,
            "previous": previous,
            "state": state,
            "wanted": wanted,
        }
        # A matrix of one row is multiplied by other code, which rounds differently.
        order = np.arange(max(len(names), 2)) % len(names)
        parts = [
            self._run(model, inputs | {key: array[rows] for key, array in per_row.items()})
            for rows in np.array_split(order, 1 + len(order) // _STEP_ROWS)
        ]
        next_state, words, chances = (
            np.concatenate(each)[: len(names)] for each in zip(*parts, strict=True)
        )
        return next_state, words, np.log(chances + 1e-12)

    def _run(self, model: str, inputs: dict[str, Any]) -> Any:
        session = self._session(model).result()
        with self._cores:  # Each run under way holds tens of megabytes.
            return session.run(None, inputs)

    def _session(self, model: str) -> Future[Any]:
        with self._lock:
            if model not in self._sessions:
                self._sessions[model] = self._opener.submit(self._open, model)
            return self._sessions[model]

    def _open(self, model: str) -> Any:
        # Without this, onnxruntime reports its use over the network. It is read on import.
        os.environ["ORT_DISABLE_TELEMETRY"] = "1"
        import onnxruntime

        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        options.add_session_config_entry("session.disable_quant_qdq", "1")  # Restore weights once.
        options.intra_op_num_threads = options.inter_op_num_threads = 1
        options.enable_mem_pattern = False
        options.log_severity_level = 4
        content = self._bundle.read(model)
        try:
            return onnxruntime.InferenceSession(content, options, ["CPUExecutionProvider"])
        except Exception as error:  # onnxruntime's errors have no base of their own.
            raise self._bundle.error(f"has a {model} that cannot be loaded: {error}") from error


def _may_follow(prefixes: Indexes, words: Indexes) -> NDArray[np.bool_]:
    """A word is offered once, and stands once in a name. PLURAL needs a word before it."""
    offered_before = np.tril(words[:, :, None] == words[:, None, :], -1).any(2)
    used = (words[:, :, None] == prefixes[:, None, :]).any(2)
    is_sensible = np.where(words == PLURAL, prefixes[:, -1:] > PLURAL, (words > UNKNOWN) & ~used)
    allowed: NDArray[np.bool_] = is_sensible & ~offered_before
    return allowed


def _best_of_each(
    names: Indexes, totals: NDArray[np.float64], allowed: NDArray[np.bool_]
) -> tuple[Indexes, Indexes]:
    rows, columns = np.nonzero(allowed)
    order = np.lexsort((-totals[rows, columns], names[rows]))
    owners = names[rows[order]]
    kept = order[np.arange(len(order)) - np.searchsorted(owners, owners) < _BEAM]
    return rows[kept], columns[kept]
