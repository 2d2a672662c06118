"""The learning curves of both studies, as one picture."""

from collections.abc import Sequence
from pathlib import Path

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from benchmarks.papers.results import Figures

_THESIS_SYSTEMS = {"ours": ("Two namers", "C0"), "gru": ("GRU", "C1")}
_THESIS_SPLITS = {"thesis": ("random split", "-"), "thesis_by_project": ("by project", "--")}
_HU_SYSTEMS = {"lstm_window": ("LSTM, window", "C2"), "lstm_line": ("LSTM, line", "C3")}


def draw_curves(tables: dict[str, Figures], output: Path) -> None:
    figure = Figure((9, 3.4), layout="constrained")
    thesis, hu = figure.subplots(1, 2, width_ratios=(3, 2))
    for table, (split, style) in _THESIS_SPLITS.items():
        for system, (label, colour) in _THESIS_SYSTEMS.items():
            if figures := tables.get(table, {}).get(system):
                _draw(
                    thesis,
                    figures["validation_curve"]["exact"],
                    f"{label}, {split}",
                    colour + style,
                )
    for system, (label, colour) in _HU_SYSTEMS.items():
        if figures := tables.get("hu", {}).get(system):
            _draw(hu, figures["development_curve"], label, f"{colour}-")
    thesis.set(title="Pharo: exact match on validation, %", xlabel="Passes", ylim=(0, None))
    hu.set(title="Python: perplexity on development", xlabel="Epochs")
    figure.savefig(output, dpi=100)


def _draw(axes: Axes, curve: Sequence[float], label: str, style: str) -> None:
    axes.plot(range(1, len(curve) + 1), curve, f"{style}o", label=label, markersize=3)
    axes.xaxis.set_major_locator(MaxNLocator(integer=True))
    axes.legend(frameon=False, fontsize="small")
