"""The puzzle "Stop or flip?", only where the simple count and the coach both leave no doubt."""

from fractions import Fraction

from fish_classroom.games.little_fish.game import LittleFishMatch
from fish_classroom.games.little_fish.moves import Choice, Flip, Stop
from fish_classroom.games.little_fish.odds import FlipOdds, flip_odds
from fish_classroom.games.little_fish.rules import ONE_ROUND, Position
from fish_classroom.games.little_fish.view import View
from fish_classroom.games.protocol import Level
from fish_classroom.games.registry import LITTLE_FISH
from fish_classroom.language.message import Message
from fish_classroom.language.names import points
from fish_classroom.teaching.guidance.chance import TRIES, Chance
from fish_classroom.teaching.guidance.coach import Quality
from fish_classroom.teaching.guidance.spots import RowSpot, SeatSpot
from fish_classroom.teaching.little_fish.spots import CUTTLEFISHES, FLIP, STOP, TWINS
from fish_classroom.teaching.little_fish.teacher import LITTLE_FISH_TEACHER
from fish_classroom.teaching.puzzles.puzzle import (
    Difficulty,
    Puzzle,
    PuzzleAnswer,
    PuzzleKind,
    Wish,
    says,
    seen_from,
)

_MARGINS = (Fraction(6, 5), Fraction(9, 10), Fraction(3, 5))
"""By difficulty: the least lead of the better choice in the simple count, in points."""
_SMALLEST_DECK = 16
"""Near the end of a round, who gets the last cards matters more than the count."""
_MUCH = 5
"""Points that a child would call many."""


def _pose(match: LittleFishMatch, wish: Wish) -> Puzzle[Position, View] | None:
    position = match.position
    if not position.row or len(position.deck) < _SMALLEST_DECK:
        return None
    view = match.view
    odds = flip_odds(view)
    lead = odds.flip_points - odds.stop_points
    if abs(lead) < _MARGINS[wish.difficulty] or _idea(view, odds) != wish.idea:
        return None
    shown = seen_from(position, view.seat)
    better, worse = (Flip(), Stop()) if lead > 0 else (Stop(), Flip())
    verdict = LITTLE_FISH_TEACHER.coach.judge(view, worse, shown.names, Level.SCALES)
    if verdict.quality is not Quality.POOR or LITTLE_FISH.advised(view, Level.COACH) != better:
        return None
    keeps = Message("puzzles.stop_or_flip.keeps", points=points(odds.stop_points))
    danger = Message("puzzles.stop_or_flip.danger", chance=Chance.out_of(odds.danger, odds.total).count)
    numbers = STOP, FLIP
    tries = Message(
        "puzzles.stop_or_flip.tries",
        flip=points(round(odds.flip_points * TRIES)),
        stop=odds.stop_points * TRIES,
    )
    right = says(Message(f"puzzles.stop_or_flip.why.{wish.idea}"), tries, lit=numbers)
    wrong = says(keeps, Message(f"puzzles.stop_or_flip.not.{wish.idea}"), lit=numbers)

    def option(choice: Choice, label: Message) -> PuzzleAnswer:
        return PuzzleAnswer(label, right if choice == better else wrong, choice == better)

    return Puzzle(
        rule="stop",
        shown=shown,
        question=(Message("puzzles.stop_or_flip.question"),),
        options=(
            option(Flip(), Message("puzzles.stop_or_flip.flip")),
            option(Stop(), Message("puzzles.stop_or_flip.stop")),
        ),
        look=says(
            Message("puzzles.stop_or_flip.look"),
            lit=[*map(RowSpot, range(len(view.row))), SeatSpot(view.seat)],
        ),
        count=says(keeps, danger, lit=[*numbers, TWINS, CUTTLEFISHES]),
        view=view,
    )


def _idea(view: View, odds: FlipOdds) -> str | None:
    """Each idea's sentence must be true of the position, so some positions have none."""
    if odds.flip_points < odds.stop_points:
        return "much_to_lose" if odds.stop_points >= _MUCH else None
    if sum(card.value for card in view.row) >= odds.stop_points + 3 and odds.stop_points <= 1:
        return "already_caught"
    return "little_to_lose" if odds.stop_points <= 2 and odds.safe > 2 * odds.danger else None


STOP_OR_FLIP = PuzzleKind(
    "stop_or_flip",
    LITTLE_FISH_TEACHER,
    "stop",
    (
        Difficulty(2, ONE_ROUND, ("little_to_lose", "much_to_lose")),
        Difficulty(2, ONE_ROUND, ("little_to_lose", "much_to_lose", "already_caught")),
        Difficulty(2, ONE_ROUND, ("much_to_lose", "already_caught")),
    ),
    _pose,
)
