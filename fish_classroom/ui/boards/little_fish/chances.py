"""The picture that a flip or a stop is decided from: the deck's cards, and under them the scales."""

from functools import partial

from fish_classroom.drawing import theme
from fish_classroom.drawing.deck_picture import draw_deck
from fish_classroom.drawing.geometry import Rect
from fish_classroom.drawing.points import draw_points
from fish_classroom.drawing.scales_picture import draw_scales, scales_places
from fish_classroom.drawing.theme import GAP, SNUG, THIN, WIDE
from fish_classroom.games.little_fish.cards import Card
from fish_classroom.games.little_fish.events import CuttlefishFlipped, Flipped, TwinFlipped
from fish_classroom.games.little_fish.ladder import scales_at
from fish_classroom.games.little_fish.rules import Position
from fish_classroom.games.little_fish.stakes import stakes_at
from fish_classroom.games.little_fish.view import View
from fish_classroom.games.protocol import Level
from fish_classroom.language.message import Message
from fish_classroom.teaching.guidance.advice import Help, Odds
from fish_classroom.teaching.guidance.chance import Chance
from fish_classroom.teaching.guidance.spots import NumberSpot, RowSpot
from fish_classroom.teaching.guidance.steps import Shown
from fish_classroom.teaching.little_fish.spots import (
    COULD_LOSE,
    COULD_WIN,
    FLIP,
    RISKY,
    STOP,
    TOTALS,
    RiskySpot,
)
from fish_classroom.ui.boards.board import OnTouch, explained_area, move_icon
from fish_classroom.ui.boards.little_fish.pocket import draw_pocket_rule
from fish_classroom.ui.boards.little_fish.steal import draw_steal
from fish_classroom.ui.boards.little_fish.weights import draw_weight_name
from fish_classroom.ui.shell.scene import Scene

_HEADING = 54
_DECK_SHARE = 0.29
_WEIGHT_LINE = 28


def draw_chances(scene: Scene, rect: Rect, odds: Odds[View], shown: Shown[Position], touch: OnTouch) -> None:
    if odds.view.stealing:
        draw_steal(scene, rect, odds, shown, touch)
    elif odds.level is Level.POCKET:
        draw_pocket_rule(scene, rect, odds, shown, touch)
    elif odds.view.unseen:
        deck, scales = rect.cut_top(_HEADING + rect.h * _DECK_SHARE, GAP)
        _draw_deck(scene, deck, odds, shown, touch)
        if odds.help is Help.ALL:
            _draw_scales(scene, scales, odds, shown, touch)


def _draw_deck(scene: Scene, rect: Rect, odds: Odds[View], shown: Shown[Position], touch: OnTouch) -> None:
    stakes = stakes_at(odds.view)
    explained_area(scene, rect, RISKY, shown.lit, touch)
    heading, room = rect.inset(THIN, 0).cut_top(_HEADING)
    count = Chance.out_of(len(stakes.risky), stakes.cards).count
    # While a move is told the picture is the one from before it, and says so.
    caption = Message("board.risky_count" if odds.chosen is None else "board.risky_before", chance=count)
    scene.text(caption, heading, theme.TITLE if odds.chosen is None else theme.BODY, bold=True)
    lit = {spot.species for spot in shown.lit if isinstance(spot, RiskySpot)}
    came = _card_that_came(shown.event)
    if came and odds.chosen is None:
        # A safe fish has left the deck already, and has made its twins risky.
        is_spoken_of = shown.lit == {RowSpot(len(odds.view.row) - 1)}
        lit, came = {came.species} if is_spoken_of and not lit else lit, None
    for species, cells in draw_deck(scene, room.cut_bottom(THIN)[1], stakes, lit, came).items():
        spot = NumberSpot(RiskySpot(species))
        scene.places[spot.about.id] = cells[0]
        for number, cell in enumerate(cells):
            scene.target(f"{spot.id}.{number}" if number else spot.id, cell, partial(touch, spot), quiet=True)


def _card_that_came(event: object) -> Card | None:
    match event:
        case Flipped(card=card):
            return card
        case TwinFlipped(discarded=discarded) | CuttlefishFlipped(discarded=discarded):
            return discarded[-1]
    return None


def _draw_scales(scene: Scene, rect: Rect, odds: Odds[View], shown: Shown[Position], touch: OnTouch) -> None:
    scales = scales_at(odds.view, odds.level)
    named, rect = rect.cut_top(_WEIGHT_LINE * len(scales.weights))
    for weight, line in zip(scales.weights, named.rows(len(scales.weights)), strict=True):
        draw_weight_name(scene, line, weight, "left" if weight.points > 0 else "right")
    places = scales_places(rect)
    explained_area(scene, places.win, COULD_WIN, shown.lit, touch)
    explained_area(scene, places.lose, COULD_LOSE, shown.lit, touch)
    # The totals take room, which the pans' names give up before the beads do.
    room, least_bead = (rect.cut_top(_HEADING, GAP)[1], WIDE) if TOTALS in shown.lit else (rect, 0)
    is_hers = odds.chosen is None and not shown.computers[odds.view.seat]
    draw_scales(scene, room, stakes_at(odds.view), scales, not odds.shows_reason, least_bead, is_hers)
    if is_hers:
        # They look like the buttons, so they do what the buttons do.
        for icon, move in ((places.flip, FLIP), (places.stop, STOP)):
            move_icon(scene, icon, move, touch)
    if TOTALS in shown.lit:
        for half, total, colour in (
            (places.win, scales.win, theme.SAFE),
            (places.lose, scales.lose, theme.RISKY),
        ):
            pill = half.cut_top(_HEADING)[0].inset(WIDE, 0).moved(0, SNUG)
            scene.box(pill, theme.PAPER, colour, radius=pill.h / 2)
            draw_points(scene, pill, total, theme.TITLE, colour)
