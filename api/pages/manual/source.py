"""Finds the files that the manual is made of, and their names under /manual."""

from functools import cache
from pathlib import Path

INDEX = ""

# A wheel has the files here, by pyproject.toml's force-include. A clone has them at its top.
_SHIPPED = Path(__file__).resolve().with_name("source")
_ROOT = _SHIPPED if _SHIPPED.is_dir() else _SHIPPED.parents[3]
_README = _ROOT / "README.md"
_PATTERNS = (
    "CHANGELOG.md",
    "openapi.yaml",
    "docs/*",
    "examples/*",
    "examples/*/*",
    "examples/clients/*/*",
)


def _name(file: Path) -> str:
    return file.relative_to(_ROOT).as_posix().removeprefix("docs/").removesuffix(".md")


@cache
def files() -> dict[str, Path]:
    found = (file for pattern in _PATTERNS for file in sorted(_ROOT.glob(pattern)))
    return {INDEX: _README} | {_name(file): file for file in found if file.is_file()}


@cache
def names() -> dict[Path, str]:
    return {file: name for name, file in files().items()}


@cache
def titles() -> dict[str, str]:
    """Return the title of each page of docs/, in the order of the README's table of contents."""
    readme = _README.read_text(encoding="utf-8")
    pages = sorted(_ROOT.glob("docs/*.md"), key=lambda page: readme.rfind(f"(docs/{page.name})"))
    return {
        _name(page): page.read_text(encoding="utf-8").partition("\n")[0].removeprefix("# ")
        for page in pages
    }
