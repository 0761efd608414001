"""The piles of a paper game, and a key for every card, so that a card takes one click."""

from collections import Counter
from functools import partial

from fish_classroom.drawing import theme
from fish_classroom.drawing.cards import CARD_ASPECT, fish_card, fish_picture
from fish_classroom.drawing.geometry import Rect
from fish_classroom.games.little_fish.cards import CUTTLEFISH, SPECIES, VALUES, Card, best_values, score
from fish_classroom.language.message import Message, Words
from fish_classroom.language.names import cards, points
from fish_classroom.teaching.guidance import spots
from fish_classroom.teaching.little_fish.real_cards import CATCH, OUT, ROW, Entry
from fish_classroom.ui.shell.scene import Scene
from fish_classroom.ui.widgets.buttons import TARGET, light

NARROWEST_DESK = (len(SPECIES) + 1) * TARGET
_VALUES = sorted(set(VALUES))
_LOWEST_TWO_LINES = 150


def draw_desk(scene: Scene, rect: Rect, entry: Entry, lit: frozenset[str]) -> None:
    keys, room = rect.cut_bottom(len(_VALUES) * TARGET, 6)
    others = [CATCH, OUT, *range(CATCH + 1, len(entry.desk.piles))]
    if room.h >= _LOWEST_TWO_LINES:
        row, rest = room.cut_top(room.h * 0.52, 6)
    else:
        row, rest = room.cut_left(room.w * 0.38, 6)
    _draw_pile(scene, row, entry, ROW, lit)
    for pile, cell in zip(others, rest.columns(len(others), 6), strict=True):
        _draw_pile(scene, cell, entry, pile, lit)
    _draw_keys(scene, keys, entry)


def _draw_pile(scene: Scene, rect: Rect, entry: Entry, pile: int, lit: frozenset[str]) -> None:
    held, chosen = entry.desk.piles[pile], pile == entry.pile
    scene.box(
        rect,
        theme.PAPER if chosen else theme.MIST,
        theme.INK if chosen else theme.LINE,
        16,
        4 if chosen else 1.5,
    )
    scene.target(f"pile.{pile}", rect, partial(entry.choose_pile, pile), (str(_key_of(pile)),))
    is_long = rect.w > 5 * rect.h
    heading, room = rect.inset(8, 6).cut_left(96, 4) if is_long else rect.inset(6, 5).cut_top(25, 2)
    if chosen:
        scene.box(heading, theme.INK, radius=10)
    colour = theme.PAPER if chosen else theme.INK
    scene.text(
        _pile_name(entry, pile),
        heading.inset(3, 0),
        30 if is_long else 19,
        bold=True,
        colour=colour,
        smallest=12,
    )
    if pile == ROW:
        room = room.inset(4, 0)
        for place, (card, cell) in enumerate(
            zip(held, room.tiles(len(held), CARD_ASPECT, 4, 96, left=True), strict=True)
        ):
            if spots.row(place) in lit:
                light(scene, cell.inset(2), 6)
            _small_card(scene, cell, card)
        return
    summary: Words = cards(len(held))
    if pile != OUT and held and room.w > 150:
        summary = Message("board.catch_summary", cards=summary, points=points(score(held)))
    shown = sorted(held) if pile == OUT else [Card(*best) for best in sorted(best_values(held).items())]
    if room.h > 44 and shown:
        count, room = room.cut_bottom(20)
        for card, cell in zip(shown, room.tiles(len(shown), 1, 1, 48), strict=True):
            scene.picture(fish_picture(card.species), cell)
        room = count
    scene.text(summary, room, 17, colour=theme.MUTED, smallest=12)


def _small_card(scene: Scene, rect: Rect, card: Card) -> None:
    """Too narrow for its number, a card is only its fish."""
    if rect.w < 38:
        scene.picture(fish_picture(card.species), rect)
    else:
        fish_card(scene, rect, card)


def _key_of(pile: int) -> int:
    """Its place on the screen."""
    return {CATCH: 2, OUT: 3}.get(pile, pile + 1)


def _pile_name(entry: Entry, pile: int) -> Words:
    if pile > CATCH:
        return entry.names[pile - CATCH]
    return {
        ROW: Message("real_cards.row"),
        OUT: Message("real_cards.out"),
        CATCH: Message("real_cards.catch"),
    }[pile]


def _draw_keys(scene: Scene, rect: Rect, entry: Entry) -> None:
    """A key's little backs count the cards that a click could take: from the deck, or back from the pile."""
    left = Counter(entry.desk.piles[entry.pile] if entry.taking_back else entry.desk.view.unseen)
    *columns, last = rect.columns(len(SPECIES) + 1)
    keys = {CUTTLEFISH: last}
    for species, column in zip(SPECIES, columns, strict=True):
        keys |= {
            Card(species, value): cell for value, cell in zip(_VALUES, column.rows(len(_VALUES)), strict=True)
        }
    for card, cell in sorted(keys.items(), key=lambda key: key[1]):
        _draw_key(scene, cell.inset(2), card, left[card])
        scene.target(f"card.{card}", cell, partial(entry.click, card))


def _draw_key(scene: Scene, rect: Rect, card: Card, left: int) -> None:
    scene.box(rect, theme.CARD if left else theme.MIST, theme.INK if left else theme.LINE, 10, 1.5)
    if card == CUTTLEFISH:
        picture, marks = rect.inset(4, 8).cut_top(rect.w, 6)
        for place in marks.rows(6, 4)[:left]:
            scene.mark("cross", place.centred(20, 20), theme.CUTTLEFISH)
    else:
        picture = rect.part(0.2, 0.27, 0.76, 0.7)
        for copy in range(left):
            scene.box(Rect(rect.right - 14 - 10 * copy, rect.y + 5, 8, 11), theme.LIT, radius=2)
    scene.picture(fish_picture(card.species), picture, faded=not left)
    if card != CUTTLEFISH:
        scene.text(
            card.value,
            Rect(rect.x + 3, rect.y, 18, 29),
            22,
            bold=True,
            colour=theme.INK if left else theme.MUTED,
        )
