"""The arrow that says "here", the mark on a suggested move, and the tick that says "right"."""

from fish_classroom.drawing import theme
from fish_classroom.drawing.geometry import Rect
from fish_classroom.drawing.theme import SNUG
from fish_classroom.ui.shell.scene import Scene

_ARROW = 52
_SMALL_ARROW = 38
_UNDER_TOP_BAR = 74


def draw_arrow(scene: Scene, target: Rect) -> None:
    """A ring round the target, and an arrow that stands on its upper edge."""
    scene.box(target.inset(-7), None, theme.ACCENT_EDGE, 20, 5)
    # Over a button it must keep clear of the guide's words.
    side = _SMALL_ARROW if target.h < 80 else _ARROW
    badge = Rect(target.centre[0] - side / 2, target.y - side * 0.7, side, side)
    if badge.y < _UNDER_TOP_BAR:
        badge = Rect(target.right - side - 4, _UNDER_TOP_BAR, side, side)
    scene.mark("disc", badge, theme.ACCENT_EDGE)
    scene.mark("disc", badge.inset(3), theme.ACCENT)
    scene.glyph("down", badge.inset(side * 0.2))


def draw_suggestion(scene: Scene, target: Rect) -> None:
    scene.box(target.inset(-4), None, theme.LIT, 20, 5)
    badge = Rect(target.right - 20, target.y - 14, 32, 32)
    scene.mark("disc", badge, theme.LIT)
    scene.glyph("hint", badge.inset(SNUG), theme.PAPER)


def draw_tick(scene: Scene, badge: Rect) -> None:
    scene.mark("disc", badge, theme.PAPER)
    scene.mark("disc", badge.inset(badge.w * 0.07), theme.SAFE)
    scene.glyph("check", badge.inset(badge.w * 0.26), theme.PAPER)
