"""`naming-lint explain`"""

import textwrap
from pathlib import Path

import click

from naming_lint.cli import options
from naming_lint.rules import RULE_NAMES, load_rule


@click.command()
@click.argument("rule_name", metavar="[RULE]", required=False, type=click.Choice(RULE_NAMES))
@options.model
def explain(rule_name: str | None, model: Path | None) -> None:
    """Describe a rule with examples, or list the rules."""
    from naming_lint.analysis.model import Model
    from naming_lint.languages import LANGUAGES

    calibration = Model(model).calibration
    for name in [rule_name] if rule_name else RULE_NAMES:
        on_in = [each.name for each in LANGUAGES if name in calibration.default_rules(each.name)]
        state = "on by default" if on_in else "off by default"
        if 0 < len(on_in) < len(LANGUAGES):
            state += f" for {', '.join(on_in)}"
        click.echo(f"{name} ({state}): {load_rule(name).summary}")
    if rule_name is None:
        return
    rule = load_rule(rule_name)
    click.echo(f"\n{textwrap.fill(rule.explanation, 80)}")
    for example in rule.examples:
        if example.earlier:
            _show("Before the change:", example.earlier)
        _show(f"Reports `{example.flagged}`:" if example.flagged else "Leaves alone:", example.code)


def _show(heading: str, code: str) -> None:
    click.echo(f"\n{heading}\n\n{textwrap.indent(textwrap.dedent(code).strip(), '    ')}")
