"""The chances of Go Fish: for each ask, ten tries to count."""

from math import ceil

from fish_classroom.drawing import theme
from fish_classroom.drawing.geometry import Rect
from fish_classroom.drawing.theme import HAIR, SNUG, TARGET
from fish_classroom.games.go_fish.odds import ask_chances
from fish_classroom.games.go_fish.rules import Ask, Position
from fish_classroom.games.go_fish.view import View
from fish_classroom.language.message import Message, Words
from fish_classroom.language.names import animals
from fish_classroom.teaching.go_fish.spots import AskChanceSpot, PileSpot
from fish_classroom.teaching.guidance.chance import Chance, Level
from fish_classroom.teaching.guidance.spots import CHANCES
from fish_classroom.teaching.guidance.steps import Shown
from fish_classroom.ui.boards.board import Touch, number_target
from fish_classroom.ui.shell.scene import Scene
from fish_classroom.ui.widgets.marks import draw_chance

_NO_DIFFERENCE = 0.005
_NARROWEST_BESIDE = 130
"""On a narrower tile the animal stands under its chance."""


def draw_chances(
    scene: Scene, rect: Rect, view: View, shown: Shown[Position], level: Level, touch: Touch
) -> None:
    """With an animal picked, a line for each player. Before that, each animal's likeliest ask."""
    chances = ask_chances(view)
    several = len({ask.target for ask in chances}) > 1
    title, rect = rect.cut_top(34, HAIR)
    if shown.selected is not None and several:
        asks = [ask for ask in chances if ask.kind == shown.selected]
        scene.text(Message("board.who_has", animals=animals(shown.selected)), title, theme.LABEL, bold=True)
    else:
        by_kind = ([ask for ask in chances if ask.kind == kind] for kind in sorted(set(view.hand)))
        asks = [max(group, key=lambda ask: chances[ask]) for group in by_kind]
        scene.text(
            Message("board.best_chance" if several else "board.chance_of_yes"), title, theme.LABEL, bold=True
        )
    if shown.sight.open_hands:
        note, rect = rect.cut_top(24, HAIR)
        scene.text(Message("board.if_hidden"), note, theme.NOTE, colour=theme.MUTED)

    columns = ceil(len(asks) / max(1, rect.h // (TARGET + 2)))
    rows = ceil(len(asks) / columns)
    cells = rect._replace(h=min(rect.h, rows * 88)).grid(columns, rows, HAIR)
    for ask, cell in zip(asks, cells, strict=False):
        picked = ask.kind == shown.selected and not several
        if picked or {CHANCES, PileSpot(ask.kind)} <= shown.lit:
            scene.box(cell, theme.LIT_FILL, theme.LIT, 14, 3)
        name = shown.names[ask.target] if several else None
        lowest = min(chance for other, chance in chances.items() if other.kind == ask.kind)
        if several and shown.selected is None and chances[ask] - lowest < _NO_DIFFERENCE:
            name = Message("board.anybody")
        line, chance = cell.inset(5 if columns < 3 else 1, 3), Chance.about(chances[ask])
        if columns == 1:
            _draw_line(scene, line, ask, chance, name, level)
        else:
            _draw_tile(scene, line, ask, chance, None if shown.selected is None else name, level)
        number_target(scene, cell, AskChanceSpot(ask.target, ask.kind), touch)


def _draw_line(scene: Scene, rect: Rect, ask: Ask, chance: Chance, name: Words | None, level: Level) -> None:
    picture, room = rect.cut_left(min(rect.h, 58), SNUG)
    scene.picture(f"animal-{ask.kind}", picture)
    room = room.centred(room.w, min(room.h, 74 if name else 56))
    marks, room = room.cut_bottom(min(22, room.h * 0.34))
    if name:
        who, room = room.cut_top(room.h * 0.46)
        scene.text(name, who, theme.NOTE, align="left")
    scene.text(chance.told(level), room, theme.LABEL, bold=True, align="left")
    draw_chance(scene, marks, chance)


def _draw_tile(scene: Scene, rect: Rect, ask: Ask, chance: Chance, name: Words | None, level: Level) -> None:
    """It has room for the player or for the animal, not both."""
    marks, room = rect.cut_bottom(min(14, rect.h * 0.3))
    if name:
        who, room = room.cut_top(room.h * 0.4)
        scene.text(name, who, theme.NOTE, align="left")
    elif rect.w < _NARROWEST_BESIDE:
        room, below = rect.cut_top(rect.h * 0.6)
        picture, marks = below.cut_left(below.h, HAIR)
        scene.picture(f"animal-{ask.kind}", picture)
    else:
        picture, room = room.cut_left(min(room.h, room.w * 0.3), HAIR)
        scene.picture(f"animal-{ask.kind}", picture)
    scene.text(chance.told(level), room, theme.NOTE, bold=True, align="left")
    draw_chance(scene, marks, chance)
