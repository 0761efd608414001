"""A picture for each rule of Little Fish, and for what only a paper game needs."""

from collections.abc import Callable

from fish_classroom.drawing import theme
from fish_classroom.drawing.sketch import CRAB, ROBOT, STEP, YOU, Sketch
from fish_classroom.games.little_fish.cards import CUTTLEFISH, Card, score
from fish_classroom.games.little_fish.rules import FULL_TARGET

_BACK = "back-little-fish"
_CLOWNFISH, _PUFFERFISH, _SEAHORSE, _SHARK = Card(1, 2), Card(3, 1), Card(4, 3), Card(8, 3)
_ROW = _SEAHORSE, _CLOWNFISH, _SHARK
_TOP, _BOTTOM = 42, 162


def _into_catch(sketch: Sketch, x: float, cards: int) -> None:
    sketch.glyph("down", x, 104, 34)
    sketch.player(YOU, x - 38, _BOTTOM)
    sketch.backs(_BACK, cards, x + 20, _BOTTOM, 9)


def _into_discard(sketch: Sketch, x: float) -> None:
    sketch.glyph("down", x, 104, 34)
    sketch.glyph("trash", x, _BOTTOM, 60)


def _calling(sketch: Sketch, count: int, face: int) -> None:
    sketch.player(YOU, 30, 54)
    sketch.bubble(108, 40, 68)
    sketch.figure(count, 108, 40, 36)
    sketch.die(face, 220, 44, 76)


def _first_player(sketch: Sketch) -> None:
    sketch.backs(_BACK, 4, 34, 50)
    for x, side in ((100, 76), (150, 56)):
        sketch.glyph("child", x, 190 - side / 2, side, theme.SHADOW)
    sketch.glyph("child", 186, 171, 38)
    sketch.glyph("next", 226, 168, 34)
    sketch.going_round(284, 100)


def _flip(sketch: Sketch) -> None:
    sketch.backs(_BACK, 4, 30, 124)
    sketch.move("flip", 104, 62, 76)
    sketch.fish(_ROW[:2], 176, 124)
    sketch.frame(286, 124, 1)
    sketch.fish(_ROW[2:], 286, 124)
    sketch.glyph("down", 286, 58, 36)


def _stop(sketch: Sketch) -> None:
    sketch.move("stop", 56, 56, 84)
    sketch.frame(170, _TOP, len(_ROW))
    sketch.fish(_ROW, 170, _TOP)
    _into_catch(sketch, 220, len(_ROW))


def _twin(sketch: Sketch) -> None:
    sketch.frame(50, _TOP, 2)
    sketch.fish((_PUFFERFISH, _SEAHORSE), 50, _TOP)
    _into_catch(sketch, 75, 2)
    sketch.frame(210, _TOP, 3, good=False)
    sketch.fish((_CLOWNFISH, _SHARK, _CLOWNFISH._replace(value=3)), 210, _TOP)
    for x in (210, 210 + 2 * STEP):
        sketch.twin_mark(x, 92)
    _into_discard(sketch, 260)


def _cuttlefish(sketch: Sketch) -> None:
    sketch.frame(32, _TOP, len(_ROW) + 1, good=False)
    sketch.fish((*_ROW, CUTTLEFISH), 32, _TOP)
    _into_discard(sketch, 107)
    sketch.picture("cuttlefish", 274, 46, 84)
    sketch.die(2, 346, 52, 52)
    sketch.player(YOU, 250, _BOTTOM)
    sketch.backs(_BACK, 3, 308, _BOTTOM, 9)
    sketch.yes(352, _BOTTOM - 28)


def _steal_call(sketch: Sketch) -> None:
    sketch.player(YOU, 30, 54)
    sketch.bubble(204, 40, 260)
    sketch.player(ROBOT, 112, 40, 44)
    for count in (1, 2, 3):
        x = 118 + count * 58
        sketch.box(x, 40, 44, 42, theme.CREAM, theme.INK)
        sketch.figure(count, x, 40)
    sketch.glyph("down", 96, 96)
    sketch.die(3, 96, 154, 68)
    sketch.player(ROBOT, 196, 154)
    sketch.backs(_BACK, 3, 254, 154, STEP)


def _steal_pass(sketch: Sketch) -> None:
    sketch.player(YOU, 30, 54)
    sketch.bubble(108, 40, 68)
    sketch.glyph("close", 108, 40)
    sketch.player(ROBOT, 30, _BOTTOM - 8)
    sketch.gap(108, _BOTTOM - 8)
    for y in (62, 138):
        sketch.glyph("next", 190, y, 36)
    sketch.die(2, 290, 100, 96)
    sketch.badge("close", 334, 56, 46)


def _steal_won(sketch: Sketch) -> None:
    _calling(sketch, 2, 3)
    sketch.yes(256, 18)
    sketch.die(2, 322, 44, 76)
    sketch.yes(358, 18)
    sketch.player(YOU, 30, 150)
    sketch.frame(100, 150, 2)
    sketch.fish(_ROW[:2], 100, 150)
    sketch.glyph("back", 210, 150, 38)
    sketch.backs(_BACK, 3, 266, 150, 9)
    sketch.player(ROBOT, 346, 150)


def _steal_missed(sketch: Sketch) -> None:
    _calling(sketch, 3, 1)
    sketch.no(256, 18)
    sketch.die(2, 322, 44, 76)
    sketch.no(358, 18)
    sketch.player(ROBOT, 40, 150)
    sketch.backs(_BACK, 3, 102, 150, 20)
    sketch.next_turn(False, 290, 150)


def _steal_minus(sketch: Sketch) -> None:
    sketch.die(-1, 190, 46, 84)
    sketch.player(YOU, 30, 150)
    sketch.backs(_BACK, 3, 88, 150, 9)
    sketch.badge("eye-closed", 126, 116, 34)
    sketch.glyph("next", 168, 150, 36)
    sketch.frame(226, 150, 1, good=False)
    sketch.fish([_CLOWNFISH], 226, 150)
    sketch.glyph("next", 284, 150, 36)
    sketch.glyph("trash", 344, 150, 60)


def _last_card(sketch: Sketch) -> None:
    sketch.gap(36, _TOP)
    sketch.move("flip", 108, _TOP, 60)
    sketch.frame(190, _TOP, len(_ROW))
    sketch.fish(_ROW, 190, _TOP)
    sketch.yes(322, 72)
    _into_catch(sketch, 240, len(_ROW))


def _round_score(sketch: Sketch) -> None:
    catch = [_CLOWNFISH._replace(value=value) for value in (2, 3, 2, 4, 3)]
    for place, card in enumerate(catch):
        x = 70 + place * 60
        if card == max(catch):
            sketch.frame(x, 48, 1)
            sketch.glyph("down", x, 108, 34)
            sketch.box(x, 162, 100, 62, theme.CREAM, theme.INK, 31)
            sketch.bead(x - 20, 162, 28)
            sketch.figure(score(catch), x + 18, 162, 40)
        sketch.fish([card], x, 48, faded=card != max(catch))


def _next_round(sketch: Sketch) -> None:
    sketch.glyph("again", 50, 38, 52)
    sketch.backs(_BACK, 4, 44, 120)
    sketch.standing(ROBOT, 27, 164, 124)
    sketch.standing(CRAB, 22, 248, 88)
    sketch.standing(YOU, 16, 332, 52)
    sketch.badge("play", 332, 60, 42, theme.SAFE)


def _game_end(sketch: Sketch) -> None:
    sketch.figure(FULL_TARGET, 26, 100)
    for x in range(60, 380, 18):
        sketch.box(x, 100, 11, 4, theme.INK, None, 2)
    sketch.standing(CRAB, 65, 112, 38)
    sketch.standing(YOU, 82, 204, 132)
    sketch.standing(ROBOT, 78, 296, 110)
    sketch.picture("trophy", 140, 36, 68)


def _shuffle(sketch: Sketch) -> None:
    for x, y in ((30, 62), (84, 50), (56, 84)):
        sketch.backs(_BACK, 1, x, y)
    sketch.glyph("again", 58, 158, 52)
    sketch.glyph("next", 146, 100, 38)
    sketch.box(280, 112, 140, 92, theme.SAND, theme.INK, 40)
    sketch.backs(_BACK, 4, 254, 112)
    sketch.die(3, 316, 112, 34)
    sketch.player(YOU, 200, 172, 50)
    sketch.player(ROBOT, 280, 32, 50)
    sketch.player(CRAB, 352, 172, 50)


def _write_down(sketch: Sketch) -> None:
    best = _CLOWNFISH._replace(value=4), _SEAHORSE, _PUFFERFISH
    for place, card in enumerate(best):
        x = 26 + place * 74
        sketch.fish([card], x, 60)
        if place:
            sketch.glyph("plus", x - 37, 60, 20)
    sketch.bead(84, 146, 28)
    sketch.figure(score(best), 120, 146, 40)
    sketch.glyph("next", 186, 146, 38)
    sketch.box(302, 100, 148, 192, theme.CREAM, theme.INK, 6)
    sketch.box(302, 100, 2, 172, theme.INK, None, 1)
    sketch.box(302, 68, 132, 2, theme.INK, None, 1)
    for who, points, x in ((YOU, score(best), 266), (ROBOT, 6, 338)):
        sketch.player(who, x, 38, 44)
        sketch.bead(x - 14, 98, 18)
        sketch.figure(points, x + 12, 98)


PICTURES: dict[str, Callable[[Sketch], None]] = {
    "first_player": _first_player,
    "flip": _flip,
    "stop": _stop,
    "twin": _twin,
    "cuttlefish": _cuttlefish,
    "steal_call": _steal_call,
    "steal_pass": _steal_pass,
    "steal_won": _steal_won,
    "steal_missed": _steal_missed,
    "steal_minus": _steal_minus,
    "last_card": _last_card,
    "round_score": _round_score,
    "next_round": _next_round,
    "game_end": _game_end,
    "shuffle": _shuffle,
    "write_down": _write_down,
}
