"""Imports go one way, and the risky modules stay where they belong."""

import ast

import pytest

from tests.staging import ROOT

LAYERS = ["language", "games", "storage", "teaching", "drawing", "printing", "ui"]
TK_MODULES = {"window.py", "keyboard.py", "dialogs.py", "fullscreen.py", "launch.py"}


def imports(layer):
    for path in (ROOT / "fish_classroom" / layer).rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import):
                yield from ((path.name, alias.name) for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                yield from ((path.name, f"{node.module}.{alias.name}") for alias in node.names)


@pytest.mark.parametrize("layer", LAYERS)
def test_a_layer_imports_only_what_lies_below_it(layer):
    above = tuple(f"fish_classroom.{other}" for other in LAYERS[LAYERS.index(layer) + 1 :])
    # A thread that collects a Tk object ends the process, and ImageTk does not load everywhere.
    nowhere = ("threading", "concurrent", "PIL.ImageTk", "socket", "pickle")
    for file, name in imports(layer):
        assert not name.startswith(above + nowhere), f"{file} imports {name}"
        assert not name.startswith("tkinter") or (layer == "ui" and file in TK_MODULES), file


def test_the_rules_know_no_words_files_clocks_or_global_randomness():
    for file, name in imports("games"):
        assert name.split(".")[0] not in ("os", "pathlib", "time", "datetime", "secrets"), file
        assert not name.startswith("fish_classroom.language"), file
        assert not name.startswith("random") or name == "random.Random", file
