"""The pocket rule's picture: the row's fish and points, which is all that a real table shows."""

from functools import partial

from fish_classroom.drawing import theme
from fish_classroom.drawing.cards import fish_picture
from fish_classroom.drawing.geometry import Rect
from fish_classroom.drawing.points import draw_bead
from fish_classroom.drawing.theme import GAP, HAIR, SNUG, THIN, WIDE
from fish_classroom.games.little_fish.ladder import MOST_FISH, MOST_POINTS, marked, pocket_at
from fish_classroom.games.little_fish.moves import Stop
from fish_classroom.games.little_fish.rules import Position
from fish_classroom.games.little_fish.view import View
from fish_classroom.games.protocol import Level
from fish_classroom.language.message import Message
from fish_classroom.teaching.guidance.advice import Odds
from fish_classroom.teaching.guidance.steps import Shown
from fish_classroom.teaching.little_fish.spots import ROW_FISH, ROW_POINTS, STOP
from fish_classroom.ui.boards.board import OnTouch, explained_area
from fish_classroom.ui.shell.scene import Scene

_TALLEST = 190
_HEADING = 54
_HAND = 56


def draw_pocket_rule(
    scene: Scene, rect: Rect, odds: Odds[View], shown: Shown[Position], touch: OnTouch
) -> None:
    view, pocket = odds.view, pocket_at(odds.view)
    # A hand stands out only for a stop that is marked, so the picture never fights the suggestion.
    says_stop = odds.shows_reason and marked(view, Level.POCKET) == Stop()
    fish, points = rect.centred(rect.w, min(rect.h, 2 * _TALLEST)).rows(2, GAP)

    explained_area(scene, fish, ROW_FISH, shown.lit, touch)
    heading = Message("board.row_fish", number=pocket.fish)
    room = _draw_gauge(scene, fish, heading, says_stop and pocket.has_too_many_fish, touch)
    for place, slot in enumerate(room.columns(MOST_FISH, THIN)):
        scene.mark("disc", slot, theme.PAPER)
        if place < len(view.row):
            scene.picture(fish_picture(view.row[place].species), slot.fitted().inset(HAIR))

    explained_area(scene, points, ROW_POINTS, shown.lit, touch)
    heading = Message("board.row_points", number=pocket.points)
    room = _draw_gauge(scene, points, heading, says_stop and pocket.has_too_many_points, touch)
    for place, slot in enumerate(room.columns(MOST_POINTS, THIN)):
        draw_bead(scene, slot, theme.SAFE if place < pocket.points else theme.PAPER)


def _draw_gauge(scene: Scene, rect: Rect, heading: Message, is_the_reason: bool, touch: OnTouch) -> Rect:
    """The heading, and the Stop icon at the end of the slots. Returns the room for the slots."""
    title, room = rect.inset(GAP, SNUG).cut_top(_HEADING, THIN)
    scene.text(heading, title, theme.TITLE, bold=True, align="left")
    end, room = room.cut_right(_HAND, WIDE)
    hand = end.fitted()
    if is_the_reason:
        scene.mark("disc", hand.inset(-THIN), theme.SUGGESTED)
    scene.mark("disc", hand, theme.ACCENT)
    scene.glyph("stop", hand.inset(_HAND * 0.2))
    scene.target(f"{heading.id}.{STOP.id}", hand, partial(touch, STOP), quiet=True)
    return room
