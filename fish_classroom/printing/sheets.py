"""Voting cards and the score sheet."""

from collections.abc import Iterator, Sequence

from fish_classroom.drawing.cards import blank_card, fish_picture
from fish_classroom.drawing.geometry import Rect
from fish_classroom.drawing.move_icon import draw_move_icon
from fish_classroom.games.little_fish.box import Box
from fish_classroom.games.little_fish.moves import HIGHEST_CALL
from fish_classroom.games.protocol import C, Game, P, V
from fish_classroom.games.registry import GO_FISH, LITTLE_FISH
from fish_classroom.language.message import Message
from fish_classroom.language.names import cards, fish
from fish_classroom.printing.decks import CELLS, mark_cuts
from fish_classroom.printing.page import PaperPage
from fish_classroom.teaching.guidance.presenter import game_title

_VOTES: tuple[tuple[str | int, Message], ...] = (
    ("flip", Message("print.voting.flip")),
    ("stop", Message("print.voting.stop")),
    ("check", Message("print.voting.yes")),
    ("close", Message("print.voting.no")),
    *((call, cards(call)) for call in range(1, HIGHEST_CALL + 1)),
    ("skip", Message("print.voting.pass")),
)
"""A glyph or a figure that shows across a room, and its word."""
_MOVES = "flip", "stop"
VOTERS_TO_A_PAGE = len(CELLS) // len(_VOTES)
_ROUNDS, _GAMES = 5, 3
_ROW = 47
_LABELS = 270


def voting_pages(language: str) -> Iterator[PaperPage]:
    page = PaperPage(language)
    for cell, (sign, word) in zip(CELLS, _VOTES * VOTERS_TO_A_PAGE, strict=True):
        card = cell.inset(10, 14)
        blank_card(page, card)
        label, above = card.inset(10, 14).cut_bottom(62)
        if isinstance(sign, int):
            page.text(sign, above, 160, bold=True)
        elif sign in _MOVES:
            draw_move_icon(page, above, sign)
        else:
            page.glyph(sign, above.inset(22))
        page.text(word, label, 30, bold=True)
    mark_cuts(page, len(CELLS), Message("print.title.voting"), Message("print.voting.how"))
    yield page


def score_pages(box: Box, language: str) -> Iterator[PaperPage]:
    page = PaperPage(language)
    room = page.heading(Message("print.title.score"), Message("print.score.subtitle"), "trophy")
    rounds = [Message("print.score.round", number=number) for number in range(1, _ROUNDS + 1)]
    rows: list[tuple[str | None, Message]] = [(fish_picture(kind), fish(kind)) for kind in box.all_species]
    rows += [(None, label) for label in (*rounds, Message("print.score.total"))]
    room = _draw_table(page, room, LITTLE_FISH, rows)
    games = [(None, Message("print.score.game", number=number)) for number in range(1, _GAMES + 1)]
    _draw_table(page, room, GO_FISH, games)
    yield page


def _draw_table(
    page: PaperPage, room: Rect, game: Game[P, C, V], rows: Sequence[tuple[str | None, Message]]
) -> Rect:
    room = page.paragraph(game_title(game), room, 28, bold=True)
    room = page.paragraph(Message(f"print.score.how.{game.name}"), room, 18, gap=8)
    for picture, label in ((None, Message("print.score.name")), *rows):
        row, room = room.cut_top(_ROW)
        first, rest = row.cut_left(_LABELS)
        page.table([first, *rest.columns(game.most_players(game.full_size))])
        words = first.inset(10, 2)
        if picture:
            badge, words = words.cut_left(words.h, 10)
            page.picture(picture, badge)
        page.text(label, words, 22, bold=not picture, align="left")
    return room.cut_top(24)[1]
