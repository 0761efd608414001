"""The mark that says "do this", and the tick that says "right"."""

from fish_classroom.drawing import theme
from fish_classroom.drawing.geometry import Rect
from fish_classroom.ui.shell.scene import Scene

_BADGE = 40
_UNDER_TOP_BAR = 74
_SMALLEST_BADGED = 56
"""An arrow would hide a narrower thing, so it stands under it."""


def draw_suggestion(scene: Scene, target: Rect, glyph: str = "hint") -> None:
    """The one look of "do this": a blue ring with a badge. A lesson's badge is an arrow."""
    scene.box(target.inset(-5), None, theme.SUGGESTED, 20, 5)
    badge = Rect(target.right - _BADGE * 0.7, max(target.y - _BADGE * 0.5, _UNDER_TOP_BAR), _BADGE, _BADGE)
    if glyph == "down" and target.w < _SMALLEST_BADGED:
        badge, glyph = Rect(target.centre[0] - _BADGE / 2, target.bottom + theme.SNUG, _BADGE, _BADGE), "up"
    with scene.badge():
        scene.mark("disc", badge, theme.PAPER)
        scene.mark("disc", badge.inset(2), theme.SUGGESTED)
        scene.glyph(glyph, badge.inset(_BADGE * 0.22), theme.PAPER)


def draw_tick(scene: Scene, badge: Rect) -> None:
    scene.mark("disc", badge, theme.PAPER)
    scene.mark("disc", badge.inset(badge.w * 0.07), theme.SAFE)
    scene.glyph("check", badge.inset(badge.w * 0.26), theme.PAPER)
