"""Little Fish on paper: its cards, and what each kind of puzzle shows."""

from collections.abc import Callable, Sequence

from fish_classroom.drawing.cards import fish_card
from fish_classroom.drawing.geometry import Rect
from fish_classroom.drawing.sheet import Sheet
from fish_classroom.games.little_fish.box import STANDARD_BOX, Box
from fish_classroom.games.little_fish.cards import Card, best_values
from fish_classroom.games.little_fish.rules import Position
from fish_classroom.games.little_fish.view import View
from fish_classroom.games.protocol import SomeCard
from fish_classroom.language.message import Message
from fish_classroom.language.names import cards
from fish_classroom.printing.excerpt import Excerpt
from fish_classroom.teaching.puzzles.puzzle import SomePuzzle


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


def _row_and_catch(puzzle: SomePuzzle, *lines: Sequence[Message]) -> Excerpt:
    assert isinstance(puzzle.view, View)
    best = [Card(*card) for card in sorted(best_values(puzzle.view.catch).items())]
    catch = Message("print.worksheet.best" if best else "print.worksheet.no_catch"), best
    return Excerpt([_row(puzzle), catch], lines)


EXCERPTS: dict[str, Callable[[SomePuzzle], Excerpt]] = {
    "keep": lambda puzzle: Excerpt([_row(puzzle)]),
    "score": lambda puzzle: Excerpt([(Message("puzzles.catch"), puzzle.spread)]),
    "which_call": lambda puzzle: Excerpt(faces=STANDARD_BOX.die),
    "stop_or_flip": lambda puzzle: _row_and_catch(puzzle, [Message("print.worksheet.pocket")]),
    "why_stop": _row_and_catch,
}
