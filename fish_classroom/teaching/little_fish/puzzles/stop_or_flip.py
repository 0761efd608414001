"""The puzzle "Stop or flip?", only where the scales are clear. Its ideas are their reasons."""

from fractions import Fraction

from fish_classroom.games.little_fish.game import LittleFishMatch
from fish_classroom.games.little_fish.ladder import is_slow_to_weigh, scales_at, suggested
from fish_classroom.games.little_fish.moves import Flip, Stop
from fish_classroom.games.little_fish.rules import ONE_ROUND, Position
from fish_classroom.games.little_fish.stakes import stakes_at
from fish_classroom.games.little_fish.view import View
from fish_classroom.games.protocol import Level
from fish_classroom.language.message import Message
from fish_classroom.teaching.guidance.question import Answer
from fish_classroom.teaching.little_fish.presenter import LITTLE_FISH_PRESENTER
from fish_classroom.teaching.little_fish.reasons import Reason, reason_at
from fish_classroom.teaching.puzzles.puzzle import Difficulty, Puzzle, PuzzleKind, Wish, hinted, seen_from

_ROW_LENGTHS = range(2, 6)
_MOST_CARDS, _MOST_BEADS = 18, 7
"""So that the deck's cards, and the beads over each, can be counted, on paper too."""
_LIGHTER_PAN = Fraction(1, 2), Fraction(2, 3), Fraction(2, 3)
"""For each difficulty, the most that it may have of the other pan."""


def _is_clear(view: View, difficulty: int) -> bool:
    """The coach must agree too. The last cards, which it is slow to weigh, are left out."""
    scales = scales_at(view, Level.SCALES)
    if min(scales.pans) > _LIGHTER_PAN[difficulty] * max(scales.pans) or is_slow_to_weigh(view):
        return False
    return suggested(view, Level.COACH) == scales.needle


def _pose(match: LittleFishMatch, wish: Wish) -> Puzzle[Position, View] | None:
    position = match.position
    if len(position.row) not in _ROW_LENGTHS or len(position.deck) > _MOST_CARDS:
        return None
    view = match.view
    if reason_at(view, Level.SCALES) != wish.idea or stakes_at(view).worst_loss > _MOST_BEADS:
        return None
    if not _is_clear(view, wish.difficulty):
        return None
    shown, better = seen_from(position, position.turn), suggested(view, Level.SCALES)
    look, count, why = LITTLE_FISH_PRESENTER.coach.hints(view, shown.names, Level.SCALES)
    buttons = LITTLE_FISH_PRESENTER.options(position, None, shown.names)
    answers = (
        Answer(button.label, why, move == better, move=button.glyph)
        for button, move in zip(buttons, (Flip(), Stop()), strict=True)
    )
    question = hinted(
        (Message("puzzles.stop_or_flip.held"), Message("puzzles.stop_or_flip.question")), answers, look, count
    )
    return Puzzle("stop", shown, question, view=view)


STOP_OR_FLIP = PuzzleKind(
    "stop_or_flip",
    LITTLE_FISH_PRESENTER,
    "stop",
    (
        Difficulty(2, ONE_ROUND, (Reason.LITTLE_TO_LOSE, Reason.SAFE_BUT_COSTLY)),
        Difficulty(
            2,
            ONE_ROUND,
            (Reason.LITTLE_TO_LOSE, Reason.MORE_TO_WIN, Reason.SAFE_BUT_COSTLY, Reason.MORE_TO_LOSE),
        ),
        Difficulty(
            2,
            ONE_ROUND,
            (Reason.MORE_TO_WIN, Reason.RISKY_BUT_RICH, Reason.SAFE_BUT_COSTLY, Reason.LITTLE_TO_WIN),
        ),
    ),
    _pose,
)
