"""The faces of the die, beside the table."""

from fish_classroom.drawing import theme
from fish_classroom.drawing.cards import die_picture
from fish_classroom.drawing.geometry import Rect
from fish_classroom.drawing.theme import SNUG
from fish_classroom.games.little_fish.rules import Position
from fish_classroom.language.message import Message
from fish_classroom.teaching.guidance.steps import Aid, Shown
from fish_classroom.teaching.little_fish.aids import DieFaces
from fish_classroom.teaching.little_fish.spots import DIE
from fish_classroom.ui.boards.board import tile
from fish_classroom.ui.shell.scene import Scene


def draw_aid(scene: Scene, rect: Rect, aid: Aid, shown: Shown[Position]) -> None:
    assert isinstance(aid, DieFaces)
    title, room = rect.centred(rect.w, min(rect.h, 270)).cut_top(40, SNUG)
    scene.text(Message("puzzles.die"), title, theme.BODY, bold=True)
    tile(scene, room, DIE in shown.lit)
    for face, cell in zip(aid.die, room.inset(10).tiles(len(aid.die), 1, SNUG, 100), strict=True):
        scene.picture(die_picture(face), cell)
