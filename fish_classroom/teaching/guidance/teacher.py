"""What a table needs to know about a game, beyond its rules."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from typing import Protocol

from fish_classroom.games.errors import IllegalMove
from fish_classroom.games.match import Match
from fish_classroom.games.protocol import C, Game, GameEnded, Happening, P, Position, V
from fish_classroom.language.message import Message, Sentences
from fish_classroom.language.names import Names
from fish_classroom.teaching.guidance.coach import Coach, Remark
from fish_classroom.teaching.guidance.prompt import Option
from fish_classroom.teaching.guidance.spots import SeatSpot, Spot
from fish_classroom.teaching.guidance.steps import Aid, Sight, Step


@dataclass(frozen=True)
class Select:
    """A click that makes the first half of a choice."""

    part: int | None


class Teacher(Protocol[P, C, V]):
    always_advises: bool
    """Whether the suggestion shows at every choice, or only as the last hint."""
    has_instant_odds: bool
    """Otherwise the table is drawn first, and the odds join it a moment later."""
    numbers_its_options: bool
    """Whether the digit keys press the buttons. Otherwise the board uses them."""

    @property
    def game(self) -> Game[P, C, V]: ...

    @property
    def coach(self) -> Coach[C, V]: ...

    def size_label(self, size: int) -> Message: ...

    def narrate(self, happening: Happening[P], names: Names, sight: Sight) -> Step[P]: ...

    def prompt(self, position: P, selected: int | None, names: Names) -> Remark: ...

    def rule_at_choice(self, position: P) -> str: ...

    def options(self, position: P, selected: int | None, names: Names) -> Sequence[Option]: ...

    def ballot(self, position: P, selected: int | None, names: Names) -> Sequence[Option]:
        """What there is to choose between right now, be it buttons or cards."""

    def places(self, position: P) -> Sequence[Spot]:
        """The cards and seats that a click may mean something by. A save knows them only by their ids."""

    def read_click(self, position: P, selected: int | None, spot: Spot) -> C | Select:
        """A legal choice or a `Select`. Raises `IllegalMove` with the rule that forbids the click."""

    def recap(self, match: Match[P, C, V]) -> Aid | None:
        """What was said aloud while the player to move was looking away."""

    def seen_before(self, position: P) -> Sentences:
        """What to say when Undo leads back to luck that has been seen."""


SomeTeacher = Teacher[Position, Hashable, Hashable]


def game_title(game: Game[P, C, V]) -> Message:
    return Message(f"rules.{game.name}.title")


def rule_title(game: Game[P, C, V], rule: str) -> Message:
    return Message(f"rules.{game.name}.{rule}.title")


def rule_text(game: Game[P, C, V], rule: str) -> Sentences:
    return Message(f"rules.{game.name}.{rule}.first"), Message(f"rules.{game.name}.{rule}.second")


def refusal(reason: IllegalMove) -> Message:
    return Message(f"refusal.{reason.cause}")


def narrate_end(event: GameEnded, position: P, names: Names, why: Message) -> Step[P]:
    winners = tuple(names[seat] for seat in event.winners)
    who = Message("table.shared_win", names=winners) if winners[1:] else Message("table.win", name=winners[0])
    lit = frozenset(map(SeatSpot, event.winners))
    return Step(event, position, event.winners[0], (why, who), lit, leads_on=True)
