"""Little Fish on paper: its cards, and what each kind of puzzle shows."""

from collections.abc import Callable, Sequence
from functools import partial

from fish_classroom.drawing import theme
from fish_classroom.drawing.cards import CARD_ASPECT, fish_card
from fish_classroom.drawing.deck_picture import draw_small_card
from fish_classroom.drawing.geometry import Rect
from fish_classroom.drawing.points import draw_points
from fish_classroom.drawing.scales_picture import draw_scales
from fish_classroom.drawing.sheet import Sheet
from fish_classroom.drawing.theme import GAP, HAIR, SNUG, THIN
from fish_classroom.games.little_fish.box import STANDARD_BOX, Box
from fish_classroom.games.little_fish.cards import Card
from fish_classroom.games.little_fish.ladder import scales_at
from fish_classroom.games.little_fish.rules import Position
from fish_classroom.games.little_fish.stakes import row_gains, stakes_at
from fish_classroom.games.little_fish.view import View
from fish_classroom.games.protocol import Level, SomeCard
from fish_classroom.language.message import Message
from fish_classroom.language.names import cards
from fish_classroom.printing.excerpt import Excerpt
from fish_classroom.teaching.guidance.chance import Chance
from fish_classroom.teaching.puzzles.puzzle import SomePuzzle

_COUNTABLE_BEAD = 10
"""Two millimetres on paper."""
_ROW_HEIGHT = 88
_GAIN_HEIGHT = 26
_CAPTION = 136
_HEADING = 30
_DECK_LINE = 38


def draw_face(sheet: Sheet, rect: Rect, card: SomeCard) -> None:
    assert isinstance(card, Card)
    fish_card(sheet, rect, card)


def about(box: Box) -> Message:
    return Message(
        "print.rules.about.little_fish",
        cards=cards(len(box.deck)),
        species=box.species,
        values=box.values,
        cuttlefish=box.cuttlefish,
    )


def _row(puzzle: SomePuzzle) -> tuple[Message, Sequence[Card]]:
    position = puzzle.shown.position
    assert isinstance(position, Position)
    return Message("print.worksheet.row"), position.row


def _draw_stop_or_flip(view: View, sheet: Sheet, rect: Rect) -> None:
    """The row, the deck's cards and the held scales, as on the screen."""
    stakes = stakes_at(view)
    row, room = rect.cut_top(_ROW_HEIGHT, SNUG)
    _draw_row_with_gains(sheet, row, view)
    heading, room = room.cut_top(_HEADING, HAIR)
    count = Chance.out_of(len(stakes.risky), stakes.cards).count
    sheet.text(Message("board.risky_count", chance=count), heading, theme.LABEL, bold=True)
    deck, scales = room.cut_top(_DECK_LINE, GAP)
    spread = [(stake.card, stake in stakes.risky) for stake in (*stakes.risky, *stakes.safe)]
    for (card, is_risky), place in zip(spread, _in_one_line(deck, len(spread)), strict=True):
        draw_small_card(sheet, place, card, is_risky, has_face=is_risky)
    draw_scales(
        sheet, scales, stakes, scales_at(view, Level.SCALES), is_held=True, least_bead=_COUNTABLE_BEAD
    )


def _in_one_line(rect: Rect, count: int) -> list[Rect]:
    width = min(rect.w / count, rect.h * CARD_ASPECT + HAIR)
    return rect.centred(width * count, width / CARD_ASPECT).columns(count, HAIR)


def _draw_row_with_gains(sheet: Sheet, rect: Rect, view: View) -> None:
    """Paper shows no catch, so each fish says what it would add to it."""
    caption, room = rect.cut_left(_CAPTION, SNUG)
    sheet.text(Message("print.worksheet.row_adds"), caption, theme.NOTE, align="left")
    below, above = room.cut_bottom(_GAIN_HEIGHT, HAIR)
    places = above.tiles(len(view.row), CARD_ASPECT, THIN, above.h * CARD_ASPECT, left=True)
    for card, gain, place in zip(view.row, row_gains(view.row, view.catch), places, strict=True):
        fish_card(sheet, place, card)
        under = Rect(place.x, below.y, place.w, below.h)
        draw_points(sheet, under, Message("board.plus", points=gain), theme.NOTE)


def _stop_or_flip(puzzle: SomePuzzle) -> Excerpt:
    assert isinstance(puzzle.view, View)
    return Excerpt(
        lines=[[Message("print.worksheet.beads")]], picture=partial(_draw_stop_or_flip, puzzle.view)
    )


EXCERPTS: dict[str, Callable[[SomePuzzle], Excerpt]] = {
    "keep": lambda puzzle: Excerpt([_row(puzzle)]),
    "score": lambda puzzle: Excerpt([(Message("puzzles.catch"), puzzle.spread)]),
    "which_call": lambda puzzle: Excerpt(faces=STANDARD_BOX.die),
    "stop_or_flip": _stop_or_flip,
}
