"""CSV that a spreadsheet opens without running any of it."""

from __future__ import annotations

import re

_FORMULA = r"[\t\r]|\s*[=+\-@＝＋－＠]"
_NUMBER = r"[+-]?(\d+([.,]\d*)?|[.,]\d+)([eE][+-]?\d+)?"


def as_text(field: str) -> str:
    """Put an apostrophe before whatever a spreadsheet would take for a formula."""
    if re.match(_FORMULA, field) and not re.fullmatch(_NUMBER, field):
        return "'" + field
    return field
