"""Failures that are explained to the user instead of shown as a traceback."""


class LintError(Exception):
    """The tool cannot do its job. The message names the cause; the exit status is 2."""


class UnreadableError(LintError):
    """One file cannot be checked. The others still are."""
