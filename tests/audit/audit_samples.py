"""Code to audit, and rows of `audit.json`, for the tests in this folder."""

import json
import textwrap
from pathlib import Path


def fetching(name="tmp2", function="fetch_profile", comment=""):
    """A function whose local, on line 5, is blatantly vague unless another name is given."""
    return textwrap.dedent(f"""\
        import requests


        def {function}(user_id):
            {name} = requests.get(f"https://example.com/users/{{user_id}}", timeout=10){comment}
            {name}.raise_for_status()
            if {name}.status_code == 204:
                return None
            return {name}.json()
        """)


def stored(folder):
    return json.loads(Path(folder, "audit.json").read_bytes())


def undated(audit):
    for owner in (audit, *audit["repositories"]):
        for point in owner["history"]:
            del point["created"]
    return audit


def places(rows):
    return sorted((row["path"], row["name"]) for row in rows)


def finding_row(**changes):
    return {
        "path": "shop/api.py",
        "line": 5,
        "column": 5,
        "language": "python",
        "kind": "variable",
        "name": "tmp2",
        "agreement": 0.01,
        "suggestions": ["response"],
        "scope": "fetch_profile",
        "reach": 4,
        "rule": "vague",
        "message": "`tmp2` says nothing",
        "confidence": 0.9,
        "excerpt": "    tmp2 = fetch()",
        "excerpt_column": 5,
        "baselined": False,
        "new": False,
    } | changes
