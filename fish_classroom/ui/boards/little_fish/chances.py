"""The picture that a flip or a stop is decided from: the pocket rule or the scales, over the risky cards."""

from collections.abc import Collection
from math import ceil

from fish_classroom.drawing import theme
from fish_classroom.drawing.cards import fish_picture
from fish_classroom.drawing.geometry import Rect
from fish_classroom.drawing.theme import GAP, HAIR, SNUG, TARGET, THIN
from fish_classroom.drawing.typeset import text_width
from fish_classroom.games.little_fish.ladder import (
    MOST_FISH,
    MOST_POINTS,
    Pocket,
    pocket_at,
    risky_cards,
    scales_at,
)
from fish_classroom.games.little_fish.rules import Position
from fish_classroom.games.little_fish.view import View
from fish_classroom.games.protocol import Level
from fish_classroom.language.message import Argument, Message
from fish_classroom.teaching.guidance.advice import Odds
from fish_classroom.teaching.guidance.chance import Chance
from fish_classroom.teaching.guidance.spots import Spot
from fish_classroom.teaching.guidance.steps import Shown
from fish_classroom.teaching.little_fish.spots import RISKY, ROW_FISH, ROW_POINTS
from fish_classroom.ui.boards.board import OnTouch, number_target
from fish_classroom.ui.boards.little_fish.scales import draw_scales
from fish_classroom.ui.boards.little_fish.steal import draw_steal
from fish_classroom.ui.shell.scene import Scene

_CAPTION = 30


def draw_chances(scene: Scene, rect: Rect, odds: Odds[View], shown: Shown[Position], touch: OnTouch) -> None:
    view = odds.view
    if view.stealing:
        draw_steal(scene, rect, odds, shown, touch)
        return
    if not view.unseen:
        scene.picture("trophy", rect.inset(40))
        return
    pocket, lit = pocket_at(view), set(shown.lit)
    if odds.level is Level.POCKET:
        if odds.shows_reason and pocket.says_stop:
            causes = (
                (ROW_FISH, pocket.has_too_many_fish),
                (ROW_POINTS, pocket.has_too_many_points),
                (RISKY, not pocket.safe),
            )
            lit |= {spot for spot, holds in causes if holds}
        fish, rest = rect.cut_top(max(TARGET + 16, rect.h * 0.22), SNUG)
        points, risky = rest.cut_top(max(TARGET + 16, rect.h * 0.22), SNUG)
        _draw_fish(
            scene,
            _block(scene, fish, ROW_FISH, Message("board.row_fish"), pocket.fish, lit, touch),
            view,
            pocket,
        )
        _draw_points(
            scene,
            _block(scene, points, ROW_POINTS, Message("board.row_points"), pocket.points, lit, touch),
            pocket,
        )
    else:
        risky, above = rect.cut_bottom(max(96, rect.h * 0.29), SNUG)
        draw_scales(scene, above, view, scales_at(view, odds.level), lit, touch)
    count = Chance.out_of(pocket.risky, pocket.safe + pocket.risky).count
    _draw_deck(scene, _block(scene, risky, RISKY, Message("board.risky"), count, lit, touch), view)


def _block(
    scene: Scene,
    rect: Rect,
    spot: Spot,
    title: Message,
    figure: Argument,
    lit: Collection[Spot],
    touch: OnTouch,
) -> Rect:
    if spot in lit:
        scene.box(rect, theme.CREAM, theme.LIT, 20, 4)
    scene.places[spot.id] = rect
    number_target(scene, rect, spot, touch)
    heading, room = rect.inset(GAP, SNUG).cut_top(_CAPTION, HAIR)
    number, words = heading.cut_right(text_width(scene.say(figure), theme.BODY, True) + THIN, THIN)
    scene.text(title, words, theme.LABEL, bold=True, align="left")
    scene.text(figure, number.inset(0, -HAIR), theme.BODY, bold=True, align="right")
    return room


def _draw_limit(scene: Scene, rect: Rect, is_reached: bool) -> Rect:
    """The line, and the hand that stands past it. Returns the room before it."""
    hand, rest = rect.cut_right(32, GAP)
    colour = theme.INK if is_reached else theme.LINE
    scene.box(Rect(rest.right + THIN, rest.y + HAIR, 3, rest.h - THIN), colour, radius=1)
    scene.glyph("stop", hand, colour)
    return rest


def _draw_fish(scene: Scene, rect: Rect, view: View, pocket: Pocket) -> None:
    room = _draw_limit(scene, rect, pocket.has_too_many_fish)
    for place, slot in enumerate(room.columns(MOST_FISH, THIN)):
        scene.mark("disc", slot, theme.WATER_BOTTOM)
        if place < len(view.row):
            scene.picture(fish_picture(view.row[place].species), slot.fitted().inset(HAIR))


def _draw_points(scene: Scene, rect: Rect, pocket: Pocket) -> None:
    room = _draw_limit(scene, rect, pocket.has_too_many_points)
    rows = max(1, ceil(pocket.points / MOST_POINTS))
    slots = room.centred(room.w, min(room.h, rows * room.w / MOST_POINTS)).grid(
        MOST_POINTS, rows, THIN if rows < 3 else 1
    )
    for place, slot in enumerate(slots[: max(MOST_POINTS, pocket.points)]):
        scene.mark("disc", slot, theme.SAFE if place < pocket.points else theme.WATER_BOTTOM)


def _draw_deck(scene: Scene, rect: Rect, view: View) -> None:
    """Every card of the deck: a risky one as the fish it is, and a safe one as a dot."""
    risky, total = risky_cards(view), len(view.unseen)
    columns = max(range(5, 24), key=lambda count: min(rect.w / count, rect.h / ceil(total / count)))
    side = min(rect.w / columns, rect.h / ceil(total / columns))
    for place in range(total):
        cell = Rect(rect.x + side * (place % columns), rect.y + side * (place // columns), side, side)
        if place < len(risky):
            scene.picture(fish_picture(risky[place].species), cell)
        else:
            scene.mark("disc", cell.inset(side * 0.24), theme.SHADOW)
