"""The shape of the code. Each check lists its faults, and is shown to find planted ones."""

import ast
from collections import defaultdict
from collections.abc import Callable, Iterator
from graphlib import CycleError, TopologicalSorter
from importlib.util import resolve_name

import pytest

from fish_classroom.games.registry import GAMES
from tests.source import Function, Source, argument, last_name, package

LAYERS = (
    ("resources.py", "terminal.py", "version.py"),
    ("language/",),
    ("games/",),
    ("storage/",),
    ("teaching/",),
    ("classroom/",),
    ("drawing/",),
    ("printing/",),
    ("ui/",),
    ("__init__.py", "__main__.py", "cli.py", "class_commands.py"),
)
KNOW_TK = ("ui/shell/", "ui/launch.py", "cli.py")
OPEN_SCREENS = ("ui/routes.py", "ui/screen_list.py")
SCREEN_BASES = ("Screen", "Scenery", "SceneryWrapper")
FOR_ANY_GAME = (
    *(f"teaching/{part}/" for part in ("guidance", "table", "lessons", "puzzles", "lab", "plans")),
    *("games/", "ui/shell/", "ui/widgets/", "ui/screens/guided.py"),
)
JUDGE_AND_READERS = ("teaching/guidance/attempt.py", "teaching/ideas.py")
MAY_USE_ANY = (
    *("__init__.py", "games/fields.py", "games/record.py"),
    *("storage/reading.py", "teaching/lessons/state.py"),
)
"""Where JSON comes in or goes out."""
ONE_TO_A_GAME = {"Position", "View", "_Referee"}
"""Each means the same in both games, and in the protocol."""

Check = Callable[[Source], Iterator[str]]


def dotted(path: str) -> str:
    return f"fish_classroom/{path}".removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def imported_names(source: Source) -> Iterator[tuple[str, str]]:
    """Each file with each full name that it imports, wherever in it the import stands."""
    for path, node in source.nodes:
        if isinstance(node, ast.Import):
            yield from ((path, alias.name) for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            folder = ".".join(["fish_classroom", *path.split("/")[:-1]])
            module = resolve_name("." * node.level + (node.module or ""), folder)
            yield from ((path, f"{module}.{alias.name}") for alias in node.names)


def imported_files(source: Source) -> list[tuple[str, str]]:
    files = {dotted(path): path for path in source.trees}
    found = (
        (path, files.get(name) or files.get(name.rpartition(".")[0])) for path, name in imported_names(source)
    )
    return sorted({(path, other) for path, other in found if other})


def is_within(name: str, *modules: str) -> bool:
    return any(f"{name}.".startswith(f"{module}.") for module in modules)


def game_of(path: str) -> str | None:
    return next((part for part in dotted(path).split(".") if part in GAMES), None)


def imports_go_downwards(source: Source) -> Iterator[str]:
    level = {path: n for path in source.trees for n, layer in enumerate(LAYERS) if path.startswith(layer)}
    yield from (f"{path} is in none of LAYERS" for path in source.trees if path not in level)
    for path, other in imported_files(source):
        if path in level and level.get(other, 0) > level[path]:
            yield f"{path} imports {other}"


def drawing_knows_no_teaching(source: Source) -> Iterator[str]:
    for path, other in imported_files(source):
        if path.startswith("drawing/") and other.startswith(("teaching/", "classroom/")):
            yield f"{path} imports {other}"


def rules_know_no_words_files_clocks_or_global_luck(source: Source) -> Iterator[str]:
    unknown = "os", "pathlib", "time", "datetime", "secrets", "random", "fish_classroom.language"
    for path, name in imported_names(source):
        if path.startswith("games/") and is_within(name, *unknown) and name != "random.Random":
            yield f"{path} imports {name}"


def imports_make_no_circle(source: Source) -> Iterator[str]:
    order: TopologicalSorter[str] = TopologicalSorter()
    for path, other in imported_files(source):
        order.add(other, path)
    try:
        order.prepare()
    except CycleError as error:
        yield " imports ".join(error.args[1])


def screens_do_not_import_each_other(source: Source) -> Iterator[str]:
    """Nor through a helper: only the routes import a screen or a scenery."""
    screens = {
        path
        for path, node in source.nodes
        if isinstance(node, ast.ClassDef)
        for base in node.bases
        if last_name(base.value if isinstance(base, ast.Subscript) else base).endswith(SCREEN_BASES)
        and node.name not in SCREEN_BASES
    }
    for path, other in imported_files(source):
        if other in screens and path not in OPEN_SCREENS:
            yield f"{path} imports {other}"


def only_the_shell_knows_tk(source: Source) -> Iterator[str]:
    for path, name in imported_names(source):
        if is_within(name, "tkinter", "_tkinter") and not path.startswith(KNOW_TK):
            yield f"{path} imports {name}"


def risky_modules_stay_out(source: Source) -> Iterator[str]:
    # A thread that collects a Tk object ends the process, and ImageTk does not load everywhere.
    for path, name in imported_names(source):
        # `launch` holds the window until the loudspeaker's threads have ended.
        if (path, name) == ("ui/shell/loudspeaker.py", "threading"):
            continue
        if is_within(name, "threading", "concurrent", "PIL.ImageTk", "socket", "pickle"):
            yield f"{path} imports {name}"


def generic_parts_import_no_game(source: Source) -> Iterator[str]:
    for path, other in imported_files(source):
        is_generic = path.startswith(FOR_ANY_GAME) and not game_of(path) and path != "games/registry.py"
        if is_generic and game_of(other):
            yield f"{path} imports {other}"


def the_guided_screen_knows_no_plan_or_vote(source: Source) -> Iterator[str]:
    for path, other in imported_files(source):
        if path == "ui/screens/guided.py" and ("plan" in other or "vot" in other):
            yield f"{path} imports {other}"


def only_an_attempt_records_a_first_try(source: Source) -> Iterator[str]:
    for path, node in source.nodes:
        is_a_try = isinstance(node, ast.Attribute) and last_name(node.value) == "Did" and node.attr == "RIGHT"
        if is_a_try and path.startswith(("teaching/", "ui/")) and path not in JUDGE_AND_READERS:
            yield f"{path} uses Did.RIGHT"


def any_stays_with_json(source: Source) -> Iterator[str]:
    for path, node in source.nodes:
        name = node.name if isinstance(node, ast.alias) else last_name(node)
        if name == "Any" and path not in MAY_USE_ANY:
            yield f"{path} uses Any"


def text_sizes_come_from_the_theme(source: Source) -> Iterator[str]:
    """A text size is a `float` parameter named `size` or `smallest`. A share of another length is fine."""
    for path, size in _text_sizes(source):
        if path.startswith("ui/"):
            yield from (f"{path}:{n.lineno} has the text size {n.value!r}" for n in _numbers(source, size))


def _text_sizes(source: Source) -> Iterator[tuple[str, ast.expr]]:
    for path, node in source.nodes:
        if not isinstance(node, Function):
            continue
        ordered = [each for each in node.args.posonlyargs + node.args.args if each.arg != "self"]
        defaults = dict(zip(reversed(ordered), reversed(node.args.defaults), strict=False))
        defaults |= {k: v for k, v in zip(node.args.kwonlyargs, node.args.kw_defaults, strict=True) if v}
        for each in ordered + node.args.kwonlyargs:
            if each.arg in ("size", "smallest") and each.annotation and last_name(each.annotation) == "float":
                place = ordered.index(each) if each in ordered else None
                sizes = [(file, argument(call, place, each.arg)) for file, call in source.calls(node.name)]
                yield from ((file, size) for file, size in [*sizes, (path, defaults.get(each))] if size)


def _numbers(source: Source, size: ast.expr) -> Iterator[ast.Constant]:
    for origin in source.origins(size):
        match origin:
            case ast.Constant(value=value) if value != 1:  # At size 1, a width is measured in ems.
                yield origin
            case ast.Call(func=ast.Name(id="min" | "max"), args=bounds):
                yield from (number for bound in bounds for number in _numbers(source, bound))
            case ast.BinOp(left=left, op=ast.Add() | ast.Sub(), right=right):
                yield from (*_numbers(source, left), *_numbers(source, right))


def a_class_name_has_one_meaning(source: Source) -> Iterator[str]:
    homes = defaultdict(list)
    for path, node in source.nodes:
        if isinstance(node, ast.ClassDef):
            homes[node.name].append(path)
    for name, paths in homes.items():
        is_one_to_a_game = name in ONE_TO_A_GAME and len(set(map(game_of, paths))) == len(paths)
        if paths[1:] and not (is_one_to_a_game and len({path.split("/")[0] for path in paths}) == 1):
            yield f"{name} is a class in {' and '.join(paths)}"


_TEXT = {
    "drawing/sheet.py": "class Sheet:\n def text(self, words, size: float, *, smallest: float = 14): ..."
}
_SCREEN = {"ui/screens/who.py": "class WhoScreen(Screen): ..."}
PLANTED: dict[Check, list[dict[str, str]]] = {
    imports_go_downwards: [
        {"games/a.py": "import fish_classroom.ui.b", "ui/b.py": ""},
        {"games/a.py": "from ..storage import b", "storage/b.py": ""},
        {"games/go_fish/__init__.py": "from ...storage.b import Save", "storage/b.py": ""},
        {"teaching/a.py": "def f():\n from fish_classroom.classroom.b import x", "classroom/b.py": ""},
        {"drawing/a.py": "if TYPE_CHECKING:\n from ..printing.b import X", "printing/b.py": ""},
        {"ui/a.py": "from fish_classroom import explain", "__init__.py": ""},
        {"sound/a.py": ""},
    ],
    drawing_knows_no_teaching: [{"drawing/a.py": "from ..teaching.b import Lesson", "teaching/b.py": ""}],
    rules_know_no_words_files_clocks_or_global_luck: [
        {"games/a.py": "from random import shuffle"},
        {"games/a.py": "from ..language.message import Message"},
    ],
    imports_make_no_circle: [
        {
            "ui/a.py": "from . import b",
            "ui/b.py": "def f():\n from .c import x",
            "ui/c.py": "if TYPE_CHECKING:\n from fish_classroom.ui.a import X",
        }
    ],
    screens_do_not_import_each_other: [
        {"ui/screens/home.py": "from .who import WhoScreen\nclass HomeScreen(Screen): ...", **_SCREEN},
        {"ui/screens/helper.py": "from . import who", **_SCREEN},
        {"ui/screens/a.py": "from . import b", "ui/screens/b.py": "class B(Scenery[P]): ..."},
    ],
    only_the_shell_knows_tk: [{"ui/screens/window.py": "def f():\n from tkinter import filedialog"}],
    risky_modules_stay_out: [{"ui/shell/a.py": "from PIL import ImageTk"}],
    generic_parts_import_no_game: [
        {"teaching/lab/a.py": "from ..go_fish import b", "teaching/go_fish/b.py": ""},
        {"games/match.py": "from .little_fish.b import Card", "games/little_fish/b.py": ""},
    ],
    the_guided_screen_knows_no_plan_or_vote: [
        {"ui/screens/guided.py": "from ...teaching.plans import run", "teaching/plans/run.py": ""}
    ],
    only_an_attempt_records_a_first_try: [{"teaching/lab/a.py": "pupil.record(Did.RIGHT, topic)"}],
    any_stays_with_json: [
        {"ui/a.py": "from typing import Any as Whatever"},
        {"ui/a.py": "import typing\nx: typing.Any"},
    ],
    text_sizes_come_from_the_theme: [
        {"ui/a.py": code, **_TEXT}
        for code in (
            "scene.text(words, 22)",
            "scene.text(words, theme.BODY, smallest=12)",
            "scene.text(words, theme.BODY - 2)",
            "scene.text(words, max(16, rect.h / 4))",
            "_SIZE = 22\ndef f():\n scene.text(words, size=_SIZE)",
            "def f():\n line, size = (40, 17) if narrow else (30, theme.LABEL)\n scene.text(words, size)",
            "def label(size: float = 22): ...",
        )
    ],
    a_class_name_has_one_meaning: [
        {"ui/a.py": "class Page: ...", "printing/b.py": "class Page: ..."},
        {"games/go_fish/a.py": "class Prospect: ...", "games/little_fish/a.py": "class Prospect: ..."},
        {"games/go_fish/a.py": "class View: ...", "games/go_fish/b.py": "class View: ..."},
        {"games/go_fish/a.py": "class View: ...", "ui/b.py": "class View: ..."},
    ],
}


@pytest.mark.parametrize("check", PLANTED)
def test_the_package_keeps_its_shape(check: Check) -> None:
    assert sorted(set(check(package()))) == []


@pytest.mark.parametrize(
    ("check", "files"), [(check, files) for check in PLANTED for files in PLANTED[check]]
)
def test_a_planted_fault_is_found(check: Check, files: dict[str, str]) -> None:
    assert len(list(check(Source(files)))) == 1


def test_the_lists_above_name_only_what_is_there() -> None:
    source = package()
    for place in (*sum(LAYERS, ()), *KNOW_TK, *OPEN_SCREENS, *FOR_ANY_GAME):
        assert any(path.startswith(place) for path in source.trees), place
    assert {path for path, node in source.nodes if last_name(node) == "Any"} >= set(MAY_USE_ANY)
    classes = [node.name for _, node in source.nodes if isinstance(node, ast.ClassDef)]
    assert [name for name in ONE_TO_A_GAME if classes.count(name) < 2] == []
