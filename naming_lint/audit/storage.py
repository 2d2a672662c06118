"""Read an earlier `audit.json`, and write the output folder."""

import json
import math
from functools import cache
from pathlib import Path
from typing import Any, get_args, get_origin, get_type_hints, is_typeddict

from naming_lint.audit.page import render_page
from naming_lint.audit.schema import VERSION, Audit
from naming_lint.audit.trend import continues
from naming_lint.errors import LintError
from naming_lint.terminal import notify
from naming_lint.workspace.atomic import write_atomically
from naming_lint.workspace.cache import digest

DATA_FILE, PAGE_FILE = "audit.json", "index.html"

_fields_of = cache(get_type_hints)


def load_audit(path: Path) -> Audit:
    try:
        audit: Audit = json.loads(path.read_bytes())
        if isinstance(audit, dict) and audit.get("version", VERSION) != VERSION:
            raise LintError(
                f"{path} has version {audit['version']!r}; this release reads {VERSION}"
            )
        _check_shape(audit, Audit, "")
        if not audit["history"]:
            raise ValueError(".history is empty")
    except (ValueError, OverflowError, RecursionError) as error:
        raise LintError(f"{path} is damaged, or is not an {DATA_FILE}: {error}") from error
    return audit


def _check_shape(value: Any, shape: Any, place: str) -> None:
    if is_typeddict(shape) and isinstance(value, dict):
        for key, field_shape in _fields_of(shape).items():
            if key not in value:
                raise ValueError(f"{place}.{key} is missing")
            _check_shape(value[key], field_shape, f"{place}.{key}")
    elif get_origin(shape) is list and isinstance(value, list):
        for index, member in enumerate(value):
            _check_shape(member, get_args(shape)[0], f"{place}[{index}]")
    elif not _is_scalar(value, shape):
        raise ValueError(f"{place or 'the top level'} has the wrong type")


def _is_scalar(value: Any, shape: Any) -> bool:
    if shape is float:
        return type(value) in (int, float) and math.isfinite(value)
    return get_origin(shape) is not list and type(value) in (get_args(shape) or (shape,))


def save_audit(audit: Audit, folder: Path) -> None:
    """The data goes last, so an audit that is cut short leaves the trend where it was."""
    page = render_page(audit).encode(errors="backslashreplace")
    _keep_other_trend(folder / DATA_FILE, audit)
    write_atomically(folder / PAGE_FILE, page)
    write_atomically(folder / DATA_FILE, f"{json.dumps(audit)}\n".encode())


def _keep_other_trend(path: Path, audit: Audit) -> None:
    """A history cannot be computed again, so a forgotten `--previous` must not destroy one."""
    if not path.exists():
        return
    try:
        replaced = load_audit(path)
        is_replaceable = len(replaced["history"]) == 1 or continues(audit, replaced)
    except LintError:
        is_replaceable = False
    if not is_replaceable:
        content = path.read_bytes()
        copy = path.with_stem(f"{path.stem}-{digest(content)[:8]}")
        write_atomically(copy, content)
        notify(f"{path} has history that this audit lacks (see --previous), and is kept as {copy}")
