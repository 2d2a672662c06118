"""One module per rule. Each has RULE, which holds its description and its examples."""

from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from naming_lint.rules.base import Rule

RULE_NAMES = ("drifted", "misleading", "misspelt", "vague", "inconsistent", "cryptic", "unrelated")


@cache
def load_rule(name: str) -> Rule:
    rule: Rule = import_module(f"{__name__}.{name}").RULE
    return rule
