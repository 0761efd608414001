"""The result of a game."""

from fish_classroom.drawing import theme
from fish_classroom.drawing.geometry import Rect
from fish_classroom.drawing.theme import HAIR, THIN
from fish_classroom.games.protocol import Position
from fish_classroom.teaching.guidance.steps import Shown
from fish_classroom.ui.boards.board import name_plate
from fish_classroom.ui.shell.scene import Scene


def draw_result(scene: Scene, rect: Rect, shown: Shown[Position]) -> None:
    scores = shown.position.scores
    lines, trophy = rect.cut_bottom(min(rect.h * 0.8, len(scores) * 62), THIN)
    scene.picture("trophy", trophy.centred(trophy.w, min(trophy.h, 220)))
    by_score = sorted(range(len(scores)), key=lambda seat: -scores[seat])
    for seat, line in zip(by_score, lines.rows(len(scores), THIN), strict=True):
        won = seat in shown.position.winners
        scene.box(line, theme.CREAM if won else theme.MIST, theme.ACCENT_EDGE if won else None)
        figure, name = line.inset(8, 4).cut_right(54, HAIR)
        name_plate(scene, name.centred(name.w, min(name.h, 42)), shown, seat)
        scene.text(scores[seat], figure, theme.HEADING, bold=True, align="right")
