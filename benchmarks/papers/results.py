"""The results file, to which each system adds its figures when it finishes."""

import json
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import click

from naming_lint.workspace.atomic import write_atomically

Figures = dict[str, Any]


def percent(share: float) -> float:
    return round(100 * share, 2)


def cpu_minutes_since(started: float) -> Figures:
    return {"cpu_minutes": round((time.process_time() - started) / 60, 1)}


@dataclass(frozen=True)
class Results:
    path: Path

    def read(self) -> dict[str, Figures]:
        return json.loads(self.path.read_bytes()) if self.path.exists() else {}

    def record(self, table: str, row: str, figures: Figures) -> None:
        tables = self.read()
        tables.setdefault(table, {})[row] = figures
        self.path.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(self.path, f"{json.dumps(tables, indent=1)}\n".encode())
        flat = (
            f"{key} {value}" for key, value in figures.items() if isinstance(value, int | float)
        )
        click.echo(f"{table} {row}: {', '.join(flat)}")
