"""The audit as one HTML file that needs no network."""

import base64
import hashlib

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from naming_lint.audit.schema import Audit
from naming_lint.audit.tally import LOWEST_CONFIDENCE


def render_page(audit: Audit) -> str:
    loader = PackageLoader(__package__, "assets")
    environment = Environment(loader=loader, autoescape=True, undefined=StrictUndefined)
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":")}

    def asset(name: str) -> Markup:
        return Markup(loader.get_source(environment, name)[0].replace("\r\n", "\n"))

    scripts = [asset(name) for name in ("vendor/chart.umd.min.js", "charts.js", "page.js")]
    return environment.get_template("index.html").render(
        audit=audit,
        lowest_confidence=LOWEST_CONFIDENCE,
        licences=str(asset("vendor/LICENSE.txt")),
        style=asset("page.css"),
        scripts=scripts,
        allowed_scripts=" ".join(map(_permit, scripts)),
    )


def _permit(script: str) -> str:
    """The content security policy lets only these exact scripts run."""
    return f"'sha256-{base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()}'"
