"""A diagram without words for every rule of both games, and for the chores of a paper game."""

from fish_classroom.drawing import go_fish_pictures, little_fish_pictures
from fish_classroom.drawing.geometry import Rect
from fish_classroom.drawing.sheet import Sheet
from fish_classroom.drawing.sketch import HEIGHT, WIDTH, Sketch
from fish_classroom.games.registry import GO_FISH, LITTLE_FISH

PICTURE_ASPECT = WIDTH / HEIGHT
_PICTURES = {GO_FISH.name: go_fish_pictures.PICTURES, LITTLE_FISH.name: little_fish_pictures.PICTURES}


def draw_rule_picture(sheet: Sheet, rect: Rect, game_name: str, rule: str) -> None:
    """Fits inside `rect`, on a light ground. Made for widths of 280 to 720 units."""
    _PICTURES[game_name][rule](Sketch(sheet, rect))
