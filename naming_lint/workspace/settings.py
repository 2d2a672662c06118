"""A project's settings, from `.naming-lint.yaml` or `[tool.naming-lint]` in `pyproject.toml`."""

import os
import re
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from naming_lint.errors import LintError
from naming_lint.rules import RULE_NAMES

SETTINGS_FILES = (".naming-lint.yaml", ".naming-lint.yml", "pyproject.toml")
"""Where a folder has several, the first wins."""
_POLICY_KEYS = ("select", "extend-select", "ignore", "allow", "allow-patterns", "min-confidence")

Matcher = Callable[[str], bool]


@dataclass(frozen=True)
class Policy:
    """What to report in one file."""

    select: frozenset[str] | None = None
    """None stands for the rules that the bundle switches on."""
    extend_select: frozenset[str] = frozenset()
    ignore: frozenset[str] = frozenset()
    allow: frozenset[str] = frozenset()
    allow_patterns: tuple[re.Pattern[str], ...] = ()
    min_confidence: float | None = None
    """None stands for each rule's threshold in the bundle."""

    def then(self, later: Policy) -> Policy:
        """A later `select` starts afresh. The other lists add up."""
        base = self
        if later.select is not None:
            base = replace(self, select=later.select, extend_select=frozenset(), ignore=frozenset())
        return Policy(
            base.select,
            base.extend_select | later.extend_select,
            (base.ignore - later.extend_select) | later.ignore,
            base.allow | later.allow,
            base.allow_patterns + later.allow_patterns,
            base.min_confidence if later.min_confidence is None else later.min_confidence,
        )

    def rules(self, defaults: Iterable[str]) -> tuple[str, ...]:
        chosen = {*(defaults if self.select is None else self.select), *self.extend_select}
        return tuple(rule for rule in RULE_NAMES if rule in chosen - self.ignore)

    def allows(self, name: str) -> bool:
        return name in self.allow or any(pattern.fullmatch(name) for pattern in self.allow_patterns)


@dataclass
class Settings:
    """One file's worth. Paths are relative to its folder."""

    policy: Policy = Policy()
    excludes: Matcher = field(default=lambda path: False)
    overrides: list[tuple[Matcher, Policy]] = field(default_factory=list)
    model: Path | None = None

    def policy_for(self, path: str) -> Policy:
        policy = self.policy
        for matches, override in self.overrides:
            if matches(path):
                policy = policy.then(override)
        return policy


class ProjectSettings:
    """Each source file follows the nearest settings above it, and the excludes of all of them."""

    def __init__(self, root: Path) -> None:
        self._root = root
        top = _load(str(root)) or Settings()
        self.model = top.model
        self._chains = {"": [("", top)]}

    def excludes(self, path: str) -> bool:
        return any(each.excludes(path.removeprefix(folder)) for folder, each in self._chain(path))

    def policy_for(self, path: str) -> Policy:
        folder, nearest = self._chain(path)[-1]
        return nearest.policy_for(path.removeprefix(folder))

    def _chain(self, path: str) -> list[tuple[str, Settings]]:
        """The folders with settings above a path, from the root down."""
        folder = path[: path.rstrip("/").rfind("/") + 1]
        if folder not in self._chains:
            chain = self._chain(folder)
            own = None if self.excludes(folder) else _load(f"{self._root}{os.sep}{folder}")
            if own and own.model:
                raise LintError(f"{self._root / folder}: `model` can be set only in {self._root}")
            self._chains[folder] = [*chain, (folder, own)] if own else chain
        return self._chains[folder]


def _load(folder: str) -> Settings | None:
    for name in SETTINGS_FILES:
        if os.path.isfile(f"{folder}{os.sep}{name}"):  # noqa: PTH113 (asked of every folder)
            path = Path(folder, name)
            read = _read_toml if path.suffix == ".toml" else _read_yaml
            try:
                table = read(path.read_text("utf-8-sig"))
                return None if table is None else _settings(table, path.parent)
            except UnicodeError as error:
                raise LintError(f"{path} must be saved as UTF-8: {error}") from error
            except (LintError, ValueError, RecursionError) as error:
                raise LintError(f"{path}: {error}") from error
    return None


def _read_yaml(text: str) -> Any:
    import yaml

    class Loader(yaml.SafeLoader):
        def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> Any:
            keys = [key.value for key, _ in node.value]
            for repeated in (key for key in keys if keys.count(key) > 1):
                raise LintError(f"`{repeated}` is given twice")
            return super().construct_mapping(node, deep)

    try:
        return yaml.load(text, Loader) or {}
    except yaml.YAMLError as error:
        raise LintError(
            " ".join(str(error).replace('in "<unicode string>",', "at").split())
        ) from error


def _read_toml(text: str) -> Any:
    """None if the file has no table of ours."""
    if not re.search("naming[-_]lint", text):
        return None
    import tomllib

    document = tomllib.loads(text)
    tools = document["tool"] if isinstance(document.get("tool"), dict) else {}
    if "naming_lint" in tools or "naming-lint" in document:
        raise LintError("the table must be called [tool.naming-lint]")
    return tools.get("naming-lint")


def _settings(table: Any, root: Path) -> Settings:
    _check_keys(table, (*_POLICY_KEYS, "exclude", "overrides", "model"))
    overrides = table.get("overrides") or []
    if not isinstance(overrides, list):
        raise LintError("`overrides` must be a list of tables")
    for override in overrides:
        _check_keys(override, (*_POLICY_KEYS, "paths"))
        if not _strings(override, "paths"):
            raise LintError("each of the `overrides` needs `paths`")
    if not isinstance(table.get("model", ""), str):
        raise LintError("`model` must be the path of a folder")
    return Settings(
        _policy(table),
        path_matcher(_strings(table, "exclude")),
        [(path_matcher(_strings(each, "paths")), _policy(each)) for each in overrides],
        root / table["model"] if "model" in table else None,
    )


def _policy(table: Mapping[str, Any]) -> Policy:
    confidence = table.get("min-confidence")
    if confidence is not None and not (type(confidence) in (int, float) and 0 <= confidence <= 1):
        raise LintError(f"`min-confidence` must be a number from 0 to 1, not {confidence!r}")
    try:
        patterns = tuple(map(re.compile, _strings(table, "allow-patterns")))
    except re.error as error:
        raise LintError(
            f"`allow-patterns`: {error.pattern!r} is no regular expression: {error}"
        ) from error
    return Policy(
        known_rules(_strings(table, "select")) if table.get("select") is not None else None,
        known_rules(_strings(table, "extend-select")),
        known_rules(_strings(table, "ignore")),
        frozenset(_strings(table, "allow")),
        patterns,
        confidence,
    )


def _strings(table: Mapping[str, Any], key: str) -> list[str]:
    values = table.get(key)
    if values is None:
        return []
    if not isinstance(values, list) or not all(isinstance(value, str) for value in values):
        raise LintError(f'`{key}` must be a list of strings, like ["a", "b"], not {values!r}')
    return values


def _check_keys(table: Any, known: Collection[str]) -> None:
    if not isinstance(table, dict):
        raise LintError("expected a table of keys and values")
    for key in table:
        if key not in known:
            raise LintError(describe_unknown("key", str(key), known))


def known_rules(names: Collection[str]) -> frozenset[str]:
    for name in names:
        if name not in (*RULE_NAMES, "all"):
            raise LintError(describe_unknown("rule", name, RULE_NAMES))
    return frozenset(RULE_NAMES if "all" in names else names)


def describe_unknown(what: str, name: str, known: Collection[str]) -> str:
    from difflib import get_close_matches

    nearest = get_close_matches(name, known, n=1, cutoff=0.5)
    hint = f"did you mean `{nearest[0]}`?" if nearest else f"use one of {', '.join(known)}"
    return f"unknown {what} `{name}`; {hint}"


def path_matcher(patterns: list[str]) -> Matcher:
    """The patterns are written as in `.gitignore`."""
    if not patterns:
        return lambda path: False
    from pathspec import GitIgnoreSpec

    return GitIgnoreSpec.from_lines(re.sub(r"^\./", "/", each) for each in patterns).match_file
