"""The five places of a table, the same in a game, a lesson and a puzzle."""

from typing import NamedTuple

from fish_classroom.drawing.geometry import Rect
from fish_classroom.language.message import Message, Sentences
from fish_classroom.teaching.guidance.chance import Level
from fish_classroom.ui.shell.app import App
from fish_classroom.ui.shell.scene import Scene
from fish_classroom.ui.widgets.buttons import GAP, button
from fish_classroom.ui.widgets.guide import Guide

_ACTIONS_HEIGHT = 72


class Places(NamedTuple):
    cards: Rect
    side: Rect
    choices: Rect
    """The buttons that make a move."""
    tools: Rect
    """Next and Hint stand apart from the moves, so that a hurried click on Next never plays."""


def lay_out(
    scene: Scene,
    page: Rect,
    guide: Guide,
    sentences: Sentences,
    tip: Sentences = (),
    moment: object = None,
    picture: str | None = None,
) -> Places:
    """Draws the guide, and divides the rest of the page under the top bar."""
    actions, rest = page.cut_bottom(_ACTIONS_HEIGHT, GAP)
    above = guide.draw(scene, rest, sentences, tip, moment, picture)
    side_width = min(380, page.w * 0.31)
    side, cards = above.cut_right(side_width, GAP + 4)
    tools, choices = actions.cut_right(side_width, GAP + 4)
    return Places(cards, side, choices, tools)


def level_button(app: App, scene: Scene, rect: Rect) -> None:
    """Shows how chances are told now, and moves on to the next way."""
    levels = list(Level)
    following = levels[(levels.index(app.level) + 1) % len(levels)]
    label = Message(f"ui.level.{app.level}.short")
    button(scene, "level", rect, label, lambda: app.change(level=following.value), glyph="eye", keys=("F3",))
