"""Writes the tables of field errors, violations and defects in docs/errors.md."""

import re
from collections.abc import Iterable
from pathlib import Path

from api.app import create_app
from api.openapi.meanings import meanings_of, violation_meanings
from api.settings import Settings
from rules.errors import Defect, FieldCode

PAGE = Path(__file__).parents[1] / "docs/errors.md"


def _with_rows(page: str, first_column: str, rows: Iterable[str]) -> str:
    table = re.compile(rf"^(\| {first_column} \|.*\n.*\n)(?:\|.*\n)*", re.MULTILINE)
    return table.sub(lambda found: found[1] + "".join(f"| {row} |\n" for row in rows), page)


def current_page() -> str:
    with create_app(Settings(log_level="error")).app_context():
        violations = [
            f"`{code}` | {where} | {meaning}"
            for where, meanings in violation_meanings().items()
            for code, meaning in meanings.items()
        ]
    page = _with_rows(PAGE.read_text(encoding="utf-8"), "Violation", violations)
    for column, codes in (("Defect", Defect), ("Field error", FieldCode)):
        rows = (f"`{code}` | {meaning}" for code, meaning in meanings_of(codes).items())
        page = _with_rows(page, column, rows)
    return page


if __name__ == "__main__":
    PAGE.write_text(current_page(), encoding="utf-8")
