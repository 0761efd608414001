"""What a table needs to know about a game, beyond its rules."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Protocol

from fish_classroom.games.errors import IllegalMove
from fish_classroom.games.match import Match
from fish_classroom.games.protocol import Game, GameEnded, Happening
from fish_classroom.language.message import Message, Sentences, Words
from fish_classroom.language.names import Names
from fish_classroom.teaching.guidance import spots
from fish_classroom.teaching.guidance.coach import Coach, Remark
from fish_classroom.teaching.guidance.steps import Sight, Step


@dataclass(frozen=True)
class Select:
    """A click that makes the first half of a choice."""

    part: int | None


@dataclass(frozen=True)
class Option:
    """A button under the table. Pressing it is a click on its spot."""

    spot: str
    label: Words
    glyph: str | None = None
    leads: bool = True
    """False for a way out, which gets no accent."""
    picture: str | None = None


class Teacher(Protocol):
    game: Game
    coach: Coach
    always_advises: bool
    """Whether the suggestion shows at every choice, or only as the last hint."""
    has_instant_odds: bool
    """Otherwise the table is drawn first, and the odds join it a moment later."""
    numbers_its_options: bool
    """Whether the digit keys press the buttons. Otherwise the board uses them."""

    def size_label(self, size: int) -> Message: ...

    def narrate(self, happening: Happening[Any, Any], names: Names, sight: Sight) -> Step: ...

    def prompt(self, position: Any, selected: int | None, names: Names) -> Remark: ...

    def rule_at_choice(self, position: Any) -> str: ...

    def options(self, position: Any, selected: int | None, names: Names) -> Sequence[Option]: ...

    def ballot(self, position: Any, selected: int | None, names: Names) -> Sequence[Option]:
        """What there is to choose between right now, be it buttons or cards."""

    def read_click(self, position: Any, selected: int | None, spot: str) -> Any:
        """A legal choice or a `Select`. Raises `IllegalMove` with the rule that forbids the click."""

    def recap(self, match: Match) -> Sequence[Any]:
        """What was said aloud while the player to move was looking away."""

    def seen_before(self, position: Any) -> Sentences:
        """What to say when Undo leads back to luck that has been seen."""


def game_title(game: Game) -> Message:
    return Message(f"rules.{game.name}.title")


def rule_title(game: Game, rule: str) -> Message:
    return Message(f"rules.{game.name}.{rule}.title")


def rule_text(game: Game, rule: str) -> Sentences:
    return Message(f"rules.{game.name}.{rule}.first"), Message(f"rules.{game.name}.{rule}.second")


def refusal(reason: IllegalMove) -> Message:
    return Message(f"refusal.{reason.cause}")


def narrate_end(event: GameEnded, position: Any, names: Names, why: Message) -> Step:
    winners = tuple(names[seat] for seat in event.winners)
    who = Message("table.shared_win", names=winners) if winners[1:] else Message("table.win", name=winners[0])
    lit = frozenset(map(spots.seat, event.winners))
    return Step(event, position, event.winners[0], (why, who), lit, leads_on=True)
