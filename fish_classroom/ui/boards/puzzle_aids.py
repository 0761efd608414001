"""What stands beside the table in a puzzle."""

from collections.abc import Sequence

from fish_classroom.drawing import theme
from fish_classroom.drawing.cards import die_picture
from fish_classroom.drawing.geometry import Rect
from fish_classroom.drawing.rule_pictures import draw_rule_picture
from fish_classroom.games.little_fish.cards import DIE_FACES
from fish_classroom.games.protocol import Game
from fish_classroom.language.message import Message
from fish_classroom.language.names import animal, animals
from fish_classroom.teaching.go_fish.asks import Clue
from fish_classroom.teaching.guidance import spots
from fish_classroom.teaching.guidance.steps import Shown
from fish_classroom.teaching.guidance.teacher import rule_title
from fish_classroom.teaching.puzzles.puzzle import Puzzle, clue_spot
from fish_classroom.ui.shell.scene import Scene


def _tile(scene: Scene, rect: Rect, lit: bool) -> None:
    scene.box(rect, theme.LIT_FILL if lit else theme.MIST, theme.LIT if lit else None, 14, 3)


def draw_clues(scene: Scene, rect: Rect, clues: Sequence[Clue], shown: Shown) -> None:
    """The asks in the order that they were made, each with its answer."""
    title, rect = rect.cut_top(32, 2)
    scene.text(Message("puzzles.clues"), title, 23, bold=True)
    rows = rect._replace(h=min(rect.h, 120 * len(clues))).rows(len(clues), 6)
    for place, (clue, row) in enumerate(zip(clues, rows, strict=True)):
        _tile(scene, row, clue_spot(place) in shown.lit)
        picture, lines = row.inset(6, 2).cut_left(54, 6)
        if clues[1:]:
            number, picture = picture.centred(picture.w, min(picture.h, 80)).cut_top(22)
            scene.text(place + 1, number, 17, bold=True, colour=theme.MUTED)
        scene.picture(f"animal-{clue.kind}", picture)
        asker, target = shown.names[clue.asker], shown.names[clue.target]
        ask, answer = lines.centred(lines.w, min(lines.h, 72)).rows(2)
        scene.text(
            Message("puzzles.clue.ask", name=asker, animals=animals(clue.kind)),
            ask,
            23,
            bold=True,
            align="left",
        )
        given = Message("puzzles.clue.given", name=target, number=clue.given)
        scene.text(
            given if clue.given else Message("puzzles.clue.refused", name=target), answer, 23, align="left"
        )
        if clue.drawn:
            _draw_drawn(scene, row.moved(0, row.h + 6), clue.drawn)


def _draw_drawn(scene: Scene, rect: Rect, kind: int) -> None:
    _tile(scene, rect, False)
    picture, line = rect.inset(6, 2).cut_left(54, 6)
    scene.picture(f"animal-{kind}", picture)
    scene.text(Message("puzzles.clue.drawn", animal=animal(kind)), line, 23, bold=True, align="left")


def draw_die(scene: Scene, rect: Rect, shown: Shown) -> None:
    title, room = rect.centred(rect.w, min(rect.h, 270)).cut_top(40, 6)
    scene.text(Message("puzzles.die"), title, 25, bold=True)
    _tile(scene, room, spots.DIE in shown.lit)
    for face, cell in zip(DIE_FACES, room.inset(10).tiles(len(DIE_FACES), 1, 8, 100), strict=True):
        scene.picture(die_picture(face), cell)


def draw_reminder(scene: Scene, rect: Rect, game: Game, puzzle: Puzzle, shows_rule: bool) -> None:
    """The question, and after a try or a hint the picture of its rule."""
    picture, title = rect.centred(rect.w, min(rect.h, 320)).cut_bottom(170, 6)
    scene.text(rule_title(game, puzzle.rule) if shows_rule else puzzle.question[-1], title, 32, bold=True)
    if shows_rule:
        draw_rule_picture(scene, picture, game.name, puzzle.rule)
    else:
        scene.mark("disc", picture.inset(12), theme.LIT_FILL)
        scene.glyph("question", picture.inset(42), theme.LIT)
