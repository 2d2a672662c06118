"""Rename Python locals without changing the program. Importing this loads LibCST."""

from naming_lint.rename.patch import print_patch
from naming_lint.rename.plan import Plan, plan_renames
from naming_lint.rename.request import Rename

__all__ = ["Plan", "Rename", "plan_renames", "print_patch"]
