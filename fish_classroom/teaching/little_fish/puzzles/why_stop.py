"""The puzzle "Why did you stop?", only where one picture is the reason."""

from dataclasses import replace

from fish_classroom.games.little_fish.game import LittleFishMatch
from fish_classroom.games.little_fish.ladder import suggested
from fish_classroom.games.little_fish.moves import Stop
from fish_classroom.games.little_fish.rules import ONE_ROUND, Position
from fish_classroom.games.little_fish.view import View
from fish_classroom.games.protocol import Level
from fish_classroom.language.message import Message
from fish_classroom.teaching.little_fish import questions
from fish_classroom.teaching.little_fish.presenter import LITTLE_FISH_PRESENTER
from fish_classroom.teaching.little_fish.puzzles.rungs import beside_picture, explained, level_for
from fish_classroom.teaching.little_fish.reasons import Reason, reason_at
from fish_classroom.teaching.puzzles.puzzle import Difficulty, Puzzle, PuzzleKind, Wish, shuffled


def _pose(match: LittleFishMatch, wish: Wish) -> Puzzle[Position, View] | None:
    view, level = match.view, level_for(wish.idea)
    if not view.row or reason_at(view, level) != wish.idea or suggested(view, Level.COACH) != Stop():
        return None
    question = questions.why(view, Stop(), level)
    if not question or sum(reply.is_right for reply in question.answers) != 1:
        return None
    right = explained(match, wish.idea)
    options = (replace(each, why=right) if each.is_right else each for each in question.answers)
    asked = Message("puzzles.why_stop.good"), *question.asks
    return beside_picture(match, level, asked, shuffled(options, wish.whim))


WHY_STOP = PuzzleKind(
    "why_stop",
    LITTLE_FISH_PRESENTER,
    "stop",
    (
        Difficulty(2, ONE_ROUND, (Reason.MANY_FISH, Reason.MANY_POINTS)),
        Difficulty(2, ONE_ROUND, (Reason.MANY_FISH, Reason.MANY_POINTS, Reason.NO_SAFE)),
        Difficulty(2, ONE_ROUND, (Reason.MORE_TO_LOSE, Reason.AHEAD, Reason.NO_SAFE)),
    ),
    _pose,
    pictures=("why-fish", "why-points", "why-scales"),
)
