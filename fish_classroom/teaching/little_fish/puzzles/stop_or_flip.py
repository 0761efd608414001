"""The puzzle "Stop or flip?", only where every rung of the ladder gives the same answer."""

from fish_classroom.games.little_fish.game import LittleFishMatch
from fish_classroom.games.little_fish.ladder import pocket_at, suggested
from fish_classroom.games.little_fish.moves import Flip, Stop
from fish_classroom.games.little_fish.rules import ONE_ROUND, Position
from fish_classroom.games.little_fish.view import View
from fish_classroom.games.protocol import Level
from fish_classroom.language.message import Message
from fish_classroom.teaching.guidance.question import Answer
from fish_classroom.teaching.little_fish.presenter import LITTLE_FISH_PRESENTER
from fish_classroom.teaching.little_fish.puzzles.rungs import beside_picture, explained, level_for
from fish_classroom.teaching.little_fish.reasons import Reason, reason_at
from fish_classroom.teaching.puzzles.puzzle import Difficulty, Puzzle, PuzzleKind, Wish

_SHORTEST_ROW = 2


def _pose(match: LittleFishMatch, wish: Wish) -> Puzzle[Position, View] | None:
    view, level = match.view, level_for(wish.idea)
    if len(view.row) < _SHORTEST_ROW or reason_at(view, level) != wish.idea:
        return None
    better, pocket = suggested(view, level), pocket_at(view)
    # With most cards safe every time, counting them never gives the answer.
    if pocket.safe <= pocket.risky or any(suggested(view, rung) != better for rung in Level):
        return None
    why = explained(match, wish.idea)
    options = (
        Answer(Message("puzzles.stop_or_flip.flip"), why, better == Flip()),
        Answer(Message("puzzles.stop_or_flip.stop"), why, better == Stop()),
    )
    return beside_picture(match, level, (Message("puzzles.stop_or_flip.question"),), options)


STOP_OR_FLIP = PuzzleKind(
    "stop_or_flip",
    LITTLE_FISH_PRESENTER,
    "stop",
    (
        Difficulty(2, ONE_ROUND, (Reason.SMALL_ROW, Reason.MANY_POINTS)),
        Difficulty(
            2, ONE_ROUND, (Reason.SMALL_ROW, Reason.MANY_POINTS, Reason.NOTHING_TO_LOSE, Reason.MANY_FISH)
        ),
        Difficulty(2, ONE_ROUND, (Reason.MORE_TO_WIN, Reason.MORE_TO_LOSE)),
    ),
    _pose,
)
