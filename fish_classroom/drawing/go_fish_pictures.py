"""A picture for each rule of Go Fish."""

from collections.abc import Callable
from functools import partial

from fish_classroom.drawing import theme
from fish_classroom.drawing.sketch import CARD_HEIGHT, CARD_WIDTH, CRAB, ROBOT, STEP, YOU, Sketch
from fish_classroom.games.go_fish.rules import HAND_SIZE, SET_SIZE

_BACK = "back-go-fish"
_CAT, _FROG, _OWL = 1, 5, 6
_TOP, _BOTTOM = 48, 154


def _pond(sketch: Sketch, x: float, y: float, empty: bool = False, width: float = 116) -> None:
    sketch.picture("pond", x, y, width)
    if empty:
        sketch.figure(0, x, y)
    else:
        sketch.backs(_BACK, 3, x - 4, y)


def _asking(sketch: Sketch, y: float, kind: int = _OWL) -> None:
    sketch.player(YOU, 29, y + 8)
    sketch.bubble(114, y - 6, 84)
    sketch.picture(f"animal-{kind}", 100, y - 6, 44)
    sketch.glyph("question", 137, y - 6)


def _towards_a_set(sketch: Sketch, kind: int, count: int, x: float = 32) -> None:
    """The four places of a set. A full one is framed and starred."""
    if count == SET_SIZE:
        sketch.frame(x, _BOTTOM, SET_SIZE)
    sketch.animals([kind] * count, x, _BOTTOM)
    for place in range(count, SET_SIZE):
        sketch.box(x + place * STEP, _BOTTOM, CARD_WIDTH, CARD_HEIGHT, None, theme.SHADOW, 5)
    if count == SET_SIZE:
        sketch.badge("star", x + 3.6 * STEP, _BOTTOM - 36, 28, theme.ACCENT_EDGE)


def _deal(sketch: Sketch) -> None:
    for who, y in ((YOU, _TOP), (ROBOT, _BOTTOM)):
        sketch.player(who, 30, y)
        sketch.backs(_BACK, HAND_SIZE, 88, y, 20)
        sketch.figure(HAND_SIZE, 208, y)
    _pond(sketch, 304, 100, width=148)


def _dealt_set(sketch: Sketch) -> None:
    sketch.player(YOU, 30, 38)
    sketch.animals([*[_OWL] * SET_SIZE, _CAT], 92, 38)
    sketch.glyph("down", 142, 93)
    _towards_a_set(sketch, _OWL, SET_SIZE)
    _pond(sketch, 314, _BOTTOM)
    sketch.no(346, _BOTTOM - 28)


def _first_player(sketch: Sketch) -> None:
    for x in (52, 80, 108):
        sketch.box(x, 72, 10, 36, theme.PAPER, theme.INK, 3)
        sketch.box(x, 42, 12, 18, theme.SEATS[3], theme.RISKY, 6)
    sketch.box(80, 106, 92, 40, theme.SEATS[5], theme.INK)
    sketch.box(80, 144, 124, 42, theme.SEATS[0], theme.INK)
    for x in (44, 80, 116):
        sketch.glyph("star", x, 144, 18, theme.PAPER)
    sketch.box(80, 168, 148, 10, theme.PAPER, theme.INK, 5)
    sketch.glyph("next", 198, 160, 44)
    sketch.going_round(280, 100)


def _ask(sketch: Sketch) -> None:
    sketch.player(YOU, 30, 62)
    sketch.bubble(168, 42, 180)
    sketch.picture(f"animal-{_OWL}", 116, 42, 48)
    sketch.figure(_OWL, 172, 42)
    sketch.glyph("question", 224, 42, 36)
    sketch.player(ROBOT, 326, 56, 64)
    sketch.backs(_BACK, 3, 306, 140, 18)
    sketch.frame(96, 146, 1)
    sketch.animals([_CAT], 38, 146)
    sketch.animals([_OWL], 96, 146)
    sketch.animals([_FROG], 154, 146)
    sketch.yes(122, 180)


def _ask_whom(sketch: Sketch) -> None:
    _asking(sketch, 100)
    sketch.yes(190, _TOP)
    sketch.player(ROBOT, 246, _TOP)
    sketch.backs(_BACK, 3, 310, _TOP, 20)
    sketch.no(190, _BOTTOM)
    sketch.player(CRAB, 246, _BOTTOM)
    sketch.gap(330, _BOTTOM)


def _give_all(sketch: Sketch) -> None:
    _asking(sketch, _TOP)
    sketch.player(ROBOT, 349, _TOP)
    for y in (40, 160):
        sketch.frame(190, y, 2)
        sketch.animals([_OWL] * 2, 190, y)
    sketch.animals([_FROG], 296, 40)
    for x in (190, 190 + STEP):
        sketch.glyph("down", x, 100, 34)
    sketch.player(YOU, 70, 160)
    sketch.animals([_OWL], 132, 160)


def _given(count: int, sketch: Sketch) -> None:
    held = 2
    sketch.player(YOU, 29, _TOP)
    sketch.animals([_OWL] * held, 86, _TOP)
    sketch.glyph("plus", 176, _TOP, 24)
    sketch.animals([_OWL] * count, 216, _TOP)
    sketch.glyph("back", 306 - (2 - count) * STEP / 2, _TOP, 26)
    sketch.player(ROBOT, 350, _TOP)
    _towards_a_set(sketch, _OWL, held + count)
    sketch.next_turn(held + count == SET_SIZE, 316, _BOTTOM)


def _refused(sketch: Sketch) -> None:
    _asking(sketch, _TOP)
    sketch.bubble(270, _TOP - 6, 64, tail=1)
    sketch.glyph("close", 270, _TOP - 6)
    sketch.player(ROBOT, 349, _TOP + 8)


def _drawing(sketch: Sketch) -> None:
    _pond(sketch, 62, _BOTTOM)
    sketch.glyph("next", 142, _BOTTOM)
    sketch.backs(_BACK, 1, 188, _BOTTOM)


def _go_fish(sketch: Sketch) -> None:
    _refused(sketch)
    _drawing(sketch)
    sketch.glyph("next", 236, _BOTTOM)
    sketch.player(YOU, 288, _BOTTOM)


def _drawn(kind: int, count: int, sketch: Sketch) -> None:
    _asking(sketch, _TOP)
    _pond(sketch, 232, _TOP)
    sketch.glyph("next", 309, _TOP)
    sketch.animals([kind], 352, _TOP)
    _towards_a_set(sketch, kind, count)
    sketch.next_turn(kind == _OWL and count == SET_SIZE, 316, _BOTTOM)


def _empty_own_turn(sketch: Sketch) -> None:
    sketch.player(YOU, 30, _TOP)
    sketch.gap(90, _TOP)
    sketch.frame(182, _TOP, SET_SIZE)
    sketch.animals([_OWL] * SET_SIZE, 182, _TOP)
    sketch.badge("star", 362, 16, 28, theme.ACCENT_EDGE)
    _drawing(sketch)
    sketch.next_turn(True, 316, _BOTTOM)


def _empty_other_turn(sketch: Sketch) -> None:
    sketch.player(YOU, 30, _TOP)
    sketch.gap(90, _TOP)
    sketch.glyph("next", 146, _TOP)
    sketch.animals([_OWL], 196, _TOP)
    sketch.glyph("next", 246, _TOP)
    sketch.player(ROBOT, 300, _TOP)
    _drawing(sketch)
    sketch.player(YOU, 254, _BOTTOM + 8)
    sketch.bubble(334, _BOTTOM - 6, 72)
    sketch.glyph("question", 334, _BOTTOM - 6, 36)


def _empty_pond(sketch: Sketch) -> None:
    _refused(sketch)
    _pond(sketch, 100, _BOTTOM - 6, empty=True, width=140)
    sketch.next_turn(False, 290, _BOTTOM)


def _sit_out(sketch: Sketch) -> None:
    sketch.player(ROBOT, 40, _TOP)
    sketch.glyph("skip", 110, _TOP, 36)
    sketch.player(YOU, 190, _TOP + 8, 64)
    sketch.badge("eye-closed", 220, _TOP - 22, 36)
    sketch.glyph("skip", 276, _TOP, 36)
    sketch.player(CRAB, 340, _TOP)
    sketch.backs(_BACK, 2, 30, _BOTTOM - 20, 20)
    sketch.backs(_BACK, 2, 330, _BOTTOM - 20, 20)
    sketch.gap(132, _BOTTOM)
    _pond(sketch, 226, _BOTTOM, empty=True)


def _game_end(sketch: Sketch) -> None:
    for who, kinds, y in ((YOU, (_CAT, 3, 6), 34), (ROBOT, (2, _FROG), 100), (CRAB, (4,), 166)):
        sketch.player(who, 30, y)
        for place, kind in enumerate(kinds):
            x = 100 + place * 66
            sketch.box(x, y, 58, 58, theme.SAFE_FILL, theme.SAFE)
            sketch.picture(f"animal-{kind}", x, y, 48)
            sketch.badge("star", x + 24, y - 22, 18, theme.ACCENT_EDGE)
        sketch.figure(len(kinds), 92 + len(kinds) * 66, y)
    sketch.picture("trophy", 344, 38, 72)


PICTURES: dict[str, Callable[[Sketch], None]] = {
    "deal": _deal,
    "dealt_set": _dealt_set,
    "first_player": _first_player,
    "ask": _ask,
    "ask_whom": _ask_whom,
    "give_all": _give_all,
    "given_set": partial(_given, 2),
    "given_no_set": partial(_given, 1),
    "go_fish": _go_fish,
    "drawn_asked_set": partial(_drawn, _OWL, SET_SIZE),
    "drawn_asked_no_set": partial(_drawn, _OWL, 2),
    "drawn_other": partial(_drawn, _FROG, 1),
    "drawn_other_set": partial(_drawn, _FROG, SET_SIZE),
    "empty_own_turn": _empty_own_turn,
    "empty_other_turn": _empty_other_turn,
    "empty_pond": _empty_pond,
    "sit_out": _sit_out,
    "game_end": _game_end,
}
