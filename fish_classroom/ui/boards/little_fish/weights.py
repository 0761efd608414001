"""The names of the coach's extra weights."""

from fish_classroom.drawing import theme
from fish_classroom.drawing.geometry import Rect
from fish_classroom.drawing.looks import Align
from fish_classroom.drawing.theme import HAIR, THIN
from fish_classroom.games.little_fish.ladder import Weight
from fish_classroom.games.little_fish.worth import Factor
from fish_classroom.language.message import Message
from fish_classroom.ui.shell.scene import Scene


def weight_name(factor: Factor) -> Message:
    return Message(f"little_fish_coach.weight.{factor.name.lower()}")


def draw_weight_name(scene: Scene, line: Rect, weight: Weight, align: Align) -> None:
    """On the side of the pan that the weight lies on."""
    glyph, words = line.cut_left(line.h, THIN) if align == "left" else line.cut_right(line.h, THIN)
    scene.glyph("weight", glyph.inset(HAIR), theme.MUTED)
    # Not bold, or it would read as one phrase with the pan's name under it.
    scene.text(weight_name(weight.factor), words, theme.LABEL, align=align)
