"""Every public name of `rules` is promised for good, so none may go and none come by accident."""

import ast
import importlib
from pathlib import Path

from tests.support.programs import ROOT

PINNED = Path(__file__).with_name("public_names.txt")


def defined_in(source):
    for node in ast.parse(source).body:
        match node:
            case ast.FunctionDef(name=name) | ast.ClassDef(name=name):
                yield name
            case ast.Assign(targets=[target]) | ast.AnnAssign(target=target):
                yield from (it.id for it in ast.walk(target) if isinstance(it, ast.Name))


def public_modules():
    for path in sorted((ROOT / "rules").rglob("*.py")):
        name = ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")
        if "._" not in name:
            yield importlib.import_module(name), path.read_text()


def public_names():
    return {
        f"{module.__name__}.{name}"
        for module, source in public_modules()
        for name in (*defined_in(source), *getattr(module, "__all__", ()))
        if not name.startswith("_")
    }


def test_the_public_names_are_the_pinned_ones():
    """To add one on purpose, put it on the list. Otherwise begin it with an underscore."""
    assert public_names() == set(PINNED.read_text().split())


def test_the_manual_has_every_name_that_is_meant_for_use():
    manual = (ROOT / "docs/python.md").read_text()
    for name in ("rules", "rules.bots", "rules.coach", "rules.review"):
        meant = importlib.import_module(name).__all__
        assert [each for each in meant if f"`{each}" not in manual] == []
