"""Sheets of cards to cut out. Each sheet of fronts is followed by its backs."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from math import ceil

from fish_classroom.drawing import theme
from fish_classroom.drawing.geometry import Rect
from fish_classroom.drawing.sheet import Sheet
from fish_classroom.games.protocol import C, Game, P, SomeCard, V
from fish_classroom.games.registry import GO_FISH, LITTLE_FISH
from fish_classroom.language.message import Message
from fish_classroom.language.names import cards as counted_cards
from fish_classroom.printing import go_fish, little_fish
from fish_classroom.printing.page import A4, GREY, MARGIN, MM, PaperPage, Pattern
from fish_classroom.teaching.guidance.presenter import game_title

FACES: dict[str, Callable[[Sheet, Rect, SomeCard], None]] = {
    GO_FISH.name: go_fish.draw_face,
    LITTLE_FISH.name: little_fish.draw_face,
}
EMBLEMS = {GO_FISH.name: "pond", LITTLE_FISH.name: "coral"}

_ACROSS = _DOWN = 4
_BLOCK = Rect(0, 0, *A4).centred(_ACROSS * 45 * MM, _DOWN * 63 * MM)
CELLS = _BLOCK.grid(_ACROSS, _DOWN)
_MARK = 5 * MM
_BUBBLES = "#9db7c4"


def deck_note(size: int) -> Message:
    return Message("print.deck.note", cards=counted_cards(size), count=ceil(size / len(CELLS)))


def deck_pages(
    game: Game[P, C, V], deck: Sequence[SomeCard], name: Message, language: str
) -> Iterator[PaperPage]:
    starts = range(0, len(deck), len(CELLS))
    for number, start in enumerate(starts, 1):
        front, back = PaperPage(language), PaperPage(language)
        cards = deck[start : start + len(CELLS)]
        for cell, card in zip(CELLS, cards, strict=False):
            FACES[game.name](front, cell.inset(2 * MM, 2.8 * MM), card)
            _draw_back(back, cell._replace(x=back.rect.w - cell.right), game)
        caption = Message("print.deck.sheet", game=name, sheet=number, sheets=len(starts))
        mark_cuts(front, len(cards), caption, Message("print.deck.how"))
        yield front
        yield back


def mark_cuts(page: PaperPage, cards: int, above: Message, below: Message) -> None:
    """Ticks in the margins for a ruler, and a small cross at each corner for scissors."""
    corners = {(x, y) for cell in CELLS[:cards] for x in (cell.x, cell.right) for y in (cell.y, cell.bottom)}
    for x, y in sorted(corners):
        page.line([(x - 7, y), (x + 7, y)], GREY, 0.9)
        page.line([(x, y - 7), (x, y + 7)], GREY, 0.9)
    for x in sorted({x for x, _ in corners}):
        for y in (_BLOCK.y - _MARK - 10, _BLOCK.bottom + 10):
            page.line([(x, y), (x, y + _MARK)], thickness=0.9)
    for y in sorted({y for _, y in corners}):
        for x in (_BLOCK.x - _MARK - 10, _BLOCK.right + 10):
            page.line([(x, y), (x + _MARK, y)], thickness=0.9)
    room = page.rect.inset(MARGIN, 9 * MM)
    page.text(above, room.cut_top(26)[0], 18, bold=True)
    page.text(below, room.cut_bottom(26)[0], 16)


@cache
def _bubbles() -> Pattern:
    scrap = PaperPage("")
    for place, bubble in enumerate(CELLS[0]._replace(x=0, y=0).inset(4 * MM).grid(7, 10)):
        scrap.mark("ring", bubble.inset(8 if place % 2 else 3), _BUBBLES)
    return Pattern(tuple(scrap.nodes))


def _draw_back(page: PaperPage, cell: Rect, game: Game[P, C, V]) -> None:
    """No frame, and a wide white rim: a printer that shifts the second side still cuts out cleanly."""
    page.add(_bubbles(), cell)
    label = cell.centred(cell.w * 0.6, cell.h * 0.52)
    page.box(label, theme.PAPER, _BUBBLES, 18, 2)
    title, emblem = label.inset(8).cut_bottom(56, 2)
    page.picture(EMBLEMS[game.name], emblem.inset(4))
    page.text(game_title(game), title, 21, bold=True)
