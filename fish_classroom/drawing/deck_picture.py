"""The chance of the next flip: the deck of Little Fish, spread out as equal cards to count."""

from collections.abc import Collection, Sequence
from math import ceil

from fish_classroom.drawing import theme
from fish_classroom.drawing.cards import fish_picture
from fish_classroom.drawing.geometry import Rect
from fish_classroom.drawing.looks import Beads
from fish_classroom.drawing.sheet import Sheet
from fish_classroom.drawing.theme import HAIR, SNUG, THIN
from fish_classroom.games.little_fish.cards import Card
from fish_classroom.games.little_fish.stakes import Stakes

MOST_SPREAD = 27
"""A larger deck becomes a bar in two colours."""
_COLUMNS = 9
_MOST_FACES = 22
"""More risky cards than this are drawn as one of each species, with their number."""
_CARD_ASPECT = 0.86
_BAR_SHARE = 0.3


def draw_small_card(sheet: Sheet, rect: Rect, card: Card, is_risky: bool, has_face: bool) -> None:
    fill, edge = (theme.RISKY_FILL, theme.RISKY) if is_risky else (theme.GAIN, theme.SAFE)
    sheet.box(rect, fill, edge, rect.w / 6, 2 if rect.w > 24 else 1)
    if has_face:
        sheet.picture(fish_picture(card.species), rect.inset(rect.w / 20))


def draw_deck(
    sheet: Sheet, rect: Rect, stakes: Stakes, lit_species: Collection[int] = (), came: Card | None = None
) -> dict[int, list[Rect]]:
    """The risky cards come first, with their faces. Returns where those of each species lie."""
    risky = [stake.card for stake in stakes.risky]
    if stakes.cards <= MOST_SPREAD:
        cards = [*risky, *(stake.card for stake in stakes.safe)]
        cells = _cells(rect, MOST_SPREAD, _COLUMNS)
    else:
        bar, rect = rect.cut_bottom(rect.h * _BAR_SHARE, SNUG)
        _draw_bar(sheet, bar, stakes, came)
        cards = risky if len(risky) <= _MOST_FACES else _one_of_each(risky, came)
        columns = max(_COLUMNS, ceil(len(cards) / 2)) if cards is risky else max(_COLUMNS, len(cards))
        cells = _cells(rect, 2 * columns, columns)
    places: dict[int, list[Rect]] = {}
    for number, (card, cell) in enumerate(zip(cards, cells, strict=False)):
        is_risky, has_come = card in risky, card == came and number == cards.index(card)
        if has_come or card.species in lit_species:
            sheet.box(cell.inset(-3), theme.GLOW, radius=cell.w / 5)
        draw_small_card(sheet, cell, card, is_risky, has_face=is_risky or has_come)
        if len(cards) < len(risky):
            copies = sum(each.species == card.species for each in risky)
            sheet.text(copies, cell.moved(0, cell.h + HAIR), theme.BODY, bold=True)
        if is_risky:
            places.setdefault(card.species, []).append(cell)
    return places


def _one_of_each(cards: Sequence[Card], came: Card | None) -> list[Card]:
    by_species = {card.species: card for card in cards}
    return [came if came and came.species == species else card for species, card in by_species.items()]


def _cells(rect: Rect, count: int, columns: int) -> list[Rect]:
    """Places that keep their size however few cards are left."""
    rows = ceil(count / columns)
    width = min((rect.w + THIN) / columns, (rect.h + THIN) / rows * _CARD_ASPECT)
    block = rect.centred(columns * width - THIN, rect.h)._replace(h=rows * width / _CARD_ASPECT - THIN)
    return block.grid(columns, rows, THIN)


def _draw_bar(sheet: Sheet, rect: Rect, stakes: Stakes, came: Card | None) -> None:
    step = rect.w / stakes.cards
    risky, safe = rect.cut_left(step * len(stakes.risky))
    for part, cards, colour in ((risky, stakes.risky, theme.RISKY), (safe, stakes.safe, theme.SAFE)):
        if cards:
            sheet.add(Beads(colour, len(cards), 1, is_round=False), part)
    order = [stake.card for stake in (*stakes.risky, *stakes.safe)]
    if came in order:
        sheet.box(
            Rect(rect.x + step * order.index(came), rect.y, step, rect.h).inset(-HAIR, -THIN),
            theme.GLOW,
            radius=3,
        )
