"""The piles of a paper game, and a key for every card, so that a card takes one click."""

from functools import partial

from fish_classroom.drawing import theme
from fish_classroom.drawing.cards import CARD_ASPECT, fish_card, fish_picture
from fish_classroom.drawing.geometry import Rect
from fish_classroom.drawing.theme import HAIR, SNUG, TARGET, THIN
from fish_classroom.games.little_fish.box import Box
from fish_classroom.games.little_fish.cards import (
    CUTTLEFISH,
    HIGHEST_VALUE,
    Card,
    best_values,
    score,
)
from fish_classroom.language.message import Message, Words
from fish_classroom.language.names import cards, points
from fish_classroom.teaching.guidance.spots import RowSpot, Spot
from fish_classroom.teaching.little_fish.desk import CATCH, OUT, ROW
from fish_classroom.teaching.little_fish.real_cards import CardKeySpot, DeskPileSpot, RealCards
from fish_classroom.ui.boards.board import OnTouch
from fish_classroom.ui.shell.scene import Scene
from fish_classroom.ui.widgets.buttons import light

_TALLEST_KEY = 104
_LOWEST_TWO_LINES = 150
_ARROW = 20
"""The mark on the catch of the player to move."""


def narrowest_desk(box: Box) -> float:
    """The cuttlefish's key stands above the others, to leave the scales as much room as can be."""
    return box.species * TARGET


def draw_desk(scene: Scene, rect: Rect, entry: RealCards, lit: frozenset[Spot], touch: OnTouch) -> None:
    lines = len(set(entry.desk.box.values))
    keys, room = rect.cut_bottom(min(HIGHEST_VALUE * TARGET, lines * _TALLEST_KEY), SNUG)
    if entry.desk.box.cuttlefish:
        cuttlefish, room = room.cut_right(TARGET, THIN)
        _draw_key(scene, cuttlefish, entry, CUTTLEFISH, touch)
    others = _piles_in_order(entry)[1:]
    if room.h >= _LOWEST_TWO_LINES:
        row, rest = room.cut_top(room.h * 0.52, SNUG)
    else:
        row, rest = room.cut_left(room.w * 0.38, SNUG)
    _draw_pile(scene, row, entry, ROW, lit, touch)
    for pile, cell in zip(others, rest.columns(len(others), SNUG), strict=True):
        _draw_pile(scene, cell, entry, pile, lit, touch)
    _draw_keys(scene, keys, entry, touch)


def _draw_pile(
    scene: Scene, rect: Rect, entry: RealCards, pile: int, lit: frozenset[Spot], touch: OnTouch
) -> None:
    held, chosen = entry.desk.piles[pile], pile == entry.pile
    scene.box(
        rect,
        theme.PAPER if chosen else theme.MIST,
        theme.INK if chosen else theme.LINE,
        16,
        4 if chosen else 1.5,
    )
    key = str(_piles_in_order(entry).index(pile) + 1)
    scene.target(DeskPileSpot(pile).id, rect, partial(touch, DeskPileSpot(pile)), (key,))
    is_long = rect.w > 5 * rect.h
    heading, room = rect.inset(8, 6).cut_left(96, THIN) if is_long else rect.inset(6, 5).cut_top(25, HAIR)
    if chosen:
        scene.box(heading, theme.INK, radius=10)
    colour = theme.PAPER if chosen else theme.INK
    if pile == ROW and is_long:
        mover, heading = heading.cut_bottom(heading.h * 0.45)
        scene.text(entry.names[entry.desk.turn], mover, theme.NOTE, bold=True, colour=colour, top=True)
    elif pile == entry.desk.own_catch:
        arrow, heading = heading.cut_left(_ARROW)
        scene.glyph("play", arrow.inset(HAIR), colour)
    scene.text(
        _pile_name(entry, pile),
        heading.inset(3, 0),
        theme.HEADING if is_long else theme.NOTE,
        bold=True,
        colour=colour,
    )
    if pile == ROW:
        room = room.inset(4, 0)
        for place, (card, cell) in enumerate(
            zip(held, room.tiles(len(held), CARD_ASPECT, THIN, 96, left=True), strict=True)
        ):
            if RowSpot(place) in lit:
                light(scene, cell.inset(2), 6)
            _small_card(scene, cell, card)
        return
    summary: Words = cards(len(held))
    if pile != OUT and held and room.w > 150:
        summary = Message("board.catch_summary", cards=summary, points=points(score(held)))
    shown = sorted(held) if pile == OUT else [Card(*best) for best in sorted(best_values(held).items())]
    if room.h > 44 and shown:
        count, room = room.cut_bottom(20)
        for card, cell in zip(shown, room.tiles(len(shown), 1, HAIR, 48), strict=True):
            scene.picture(fish_picture(card.species), cell)
        room = count
    scene.text(summary, room, theme.NOTE, colour=theme.MUTED)


def _small_card(scene: Scene, rect: Rect, card: Card) -> None:
    """Too narrow for its number, a card is only its fish."""
    if rect.w < 38:
        scene.picture(fish_picture(card.species), rect)
    else:
        fish_card(scene, rect, card)


def _piles_in_order(entry: RealCards) -> list[int]:
    """The piles as they lie on the screen, which gives each its digit key."""
    return [ROW, *range(CATCH, len(entry.desk.piles)), OUT]


def _pile_name(entry: RealCards, pile: int) -> Words:
    if pile >= CATCH:
        return entry.names[pile - CATCH]
    return Message("real_cards.row") if pile == ROW else Message("real_cards.out")


def _draw_keys(scene: Scene, rect: Rect, entry: RealCards, touch: OnTouch) -> None:
    box = entry.desk.box
    values = sorted(set(box.values))
    for species, column in zip(box.all_species, rect.columns(box.species), strict=True):
        for value, cell in zip(values, column.rows(len(values)), strict=True):
            _draw_key(scene, cell, entry, Card(species, value), touch)


def _draw_key(scene: Scene, cell: Rect, entry: RealCards, card: Card, touch: OnTouch) -> None:
    """A key's little marks count the cards that a click could take: from the deck, or back from the pile."""
    source = entry.desk.piles[entry.pile] if entry.takes_from_pile else entry.desk.view.unseen
    rect, left, copies = cell.inset(HAIR), source.count(card), entry.desk.box.deck.count(card)
    scene.target(CardKeySpot(card).id, cell, partial(touch, CardKeySpot(card)))
    scene.box(rect, theme.CARD if left else theme.MIST, theme.INK if left else theme.LINE, 10, 1.5)
    if card == CUTTLEFISH:
        picture, caption = rect.centred(rect.w, min(rect.h, 2 * rect.w)).inset(HAIR, SNUG).rows(2)
        if not entry.takes_from_pile:
            scene.text(Message("board.cuttlefish_left", number=left), caption, theme.NOTE, bold=True)
    else:
        picture = rect.part(0.2, 0.27, 0.76, 0.7)
        step = min(10, (rect.w - 27) / copies)
        for copy in range(1, left + 1):
            scene.box(Rect(rect.right - 4 - step * copy, rect.y + 5, step - HAIR, 11), theme.LIT, radius=2)
    scene.picture(fish_picture(card.species), picture, faded=not left)
    if card != CUTTLEFISH:
        scene.text(
            card.value,
            Rect(rect.x + 3, rect.y, 18, 29),
            theme.LABEL,
            bold=True,
            colour=theme.INK if left else theme.MUTED,
        )
