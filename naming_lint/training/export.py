"""Write a trained network as ONNX with int8 weights, and as trainable weights."""

import io
import json
import warnings
from dataclasses import asdict
from pathlib import Path

import numpy as np
import onnx
import torch
from onnx import helper, numpy_helper
from safetensors import safe_open
from safetensors.torch import save_file
from torch import Tensor, nn

from naming_lint.encoding.batches import Batch
from naming_lint.encoding.vocabulary import UNKNOWN
from naming_lint.scoring import bundle as files
from naming_lint.scoring.network import BRANCHES
from naming_lint.training.networks import Decoder, Encoded, Network, Sizes

BUNDLE, WEIGHTS = "bundle", "weights.safetensors"
"""What a run leaves in its output folder."""
_SMALLEST_QUANTISED = 20_000


class _EncoderGraph(nn.Module):
    def __init__(self, network: Network) -> None:
        super().__init__()
        self.encoder, self.memory_key = network.encoder, network.memory_key

    def forward(self, *batch: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        vectors, seen = self.encoder(*batch)
        return vectors, seen, self.memory_key(vectors)


class _StepGraph(nn.Module):
    """One step of a decoder, for rows that each continue one of the encoded names."""

    def __init__(self, network: Network, decoder: Decoder) -> None:
        super().__init__()
        self.decoder, self.words = decoder, network.encoder.words
        table = self.words.table.weight
        self.scales = nn.Buffer(table.abs().amax(1, keepdim=True) / 127)
        self.integers = nn.Buffer((table / self.scales).round().to(torch.int8))
        self.table = nn.Parameter(network.written_table().clone())

    def forward(
        self,
        vectors: Tensor,
        seen: Tensor,
        copyable: Tensor,
        names: Tensor,
        previous: Tensor,
        state: Tensor,
        wanted: Tensor,
    ) -> tuple[Tensor, Tensor, Tensor]:
        decoder = self.decoder
        encoded = Encoded(vectors[names], seen[names], copyable[names])
        rows = self.words.rows(previous)  # Few are needed, so the table is not restored whole.
        embedded = self.integers[rows].float() * self.scales[rows]
        gates = decoder.begin(encoded.vectors) + decoder.inputs(embedded)
        hidden, cell = decoder.advance(gates + decoder.recurrent(state[:, 0]), state[:, 1])
        writing, copying = decoder.choices(encoded, hidden[:, None], previous[:, None], self.table)
        in_view = encoded.copyable.flatten(1)
        can_have = (wanted < decoder.written) | ((in_view == wanted[:, None]).sum(1) > 0)
        offers = [
            torch.where(can_have, wanted, UNKNOWN)[:, None],
            writing.squeeze(1).topk(BRANCHES).indices,
            in_view.gather(1, copying.squeeze(1).topk(BRANCHES).indices),
        ]
        words = torch.cat(offers, 1)
        chances = decoder.probability(words[:, None], writing, copying, encoded.copyable)
        return torch.stack([hidden, cell], 1), words, chances.squeeze(1)


@torch.no_grad()
def export_networks(network: Network, sample: Batch, folder: Path) -> None:
    """The sample is any batch; it is only traced."""
    network = network.cpu().eval()
    batch = {key: torch.from_numpy(array) for key, array in sample._asdict().items()}
    _write(_EncoderGraph(network), batch, ["vectors", "seen", "keys"], folder / files.ENCODER)
    vectors, seen = network.encoder(*batch.values())
    step = {
        "vectors": vectors,
        "seen": seen,
        "copyable": torch.from_numpy(sample.copyable()),
        "names": torch.zeros(3, dtype=torch.long),
        "previous": torch.zeros(3, dtype=torch.long),
        "state": torch.zeros(3, 2, vectors.shape[1]),
        "wanted": torch.ones(3, dtype=torch.long),
    }
    for file, decoder in (
        (files.IDENTIFIER_MODEL, network.identifier_model),
        (files.NAMER, network.namer),
    ):
        _write(
            _StepGraph(network, decoder), step, ["next_state", "words", "chances"], folder / file
        )


def _write(graph: nn.Module, inputs: dict[str, Tensor], outputs: list[str], path: Path) -> None:
    axes = {key: {int(key == "rows"): f"{key}_count"} for key in [*inputs, *outputs]}
    buffer = io.BytesIO()
    with warnings.catch_warnings(action="ignore"):
        torch.onnx.export(
            graph,
            tuple(inputs.values()),
            buffer,  # type: ignore[arg-type]
            input_names=list(inputs),
            output_names=outputs,
            dynamic_axes=axes,
            opset_version=18,
            dynamo=False,
        )
    model = onnx.load_from_string(buffer.getvalue())
    _quantise(model.graph)
    path.write_bytes(model.SerializeToString())


def _quantise(graph: onnx.GraphProto) -> None:
    """Store large weights as int8, with a scale for each row or column.

    The arithmetic stays in float32: int8 activations would take their scale from the batch.
    """
    for tensor in list(graph.initializer):
        weights, name = numpy_helper.to_array(tensor), tensor.name
        if weights.dtype != np.float32 or weights.size < _SMALLEST_QUANTISED:
            continue
        user = next(node for node in graph.node if name in node.input)
        axis = weights.ndim - 1 if user.op_type == "LSTM" else 0
        others = tuple(other for other in range(weights.ndim) if other != axis)
        scale = np.abs(weights).max(others, keepdims=True) / 127 + np.float32(1e-12)
        stored = {
            f"{name}.int8": np.rint(weights / scale).astype(np.int8),
            f"{name}.scale": scale.ravel(),
        }
        graph.initializer.remove(tensor)
        graph.initializer.extend(numpy_helper.from_array(stored[key], key) for key in stored)
        graph.node.insert(0, helper.make_node("DequantizeLinear", list(stored), [name], axis=axis))


def save_weights(network: Network, path: Path) -> None:
    weights = {key: tensor.half().cpu() for key, tensor in network.state_dict().items()}
    save_file(weights, path, {"sizes": json.dumps(asdict(network.sizes))})


def load_weights(path: Path) -> Network:
    with safe_open(path, "pt") as stored:
        network = Network(Sizes(**json.loads(stored.metadata()["sizes"])))
        keys = stored.keys()
        network.load_state_dict({key: stored.get_tensor(key) for key in keys})
    return network.eval()
