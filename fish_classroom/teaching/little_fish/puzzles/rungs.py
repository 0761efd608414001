"""What the puzzles about stopping share. Their ideas are the reasons of the ladder."""

from fish_classroom.games.little_fish.game import LittleFishMatch
from fish_classroom.games.little_fish.rules import Position
from fish_classroom.games.little_fish.view import View
from fish_classroom.games.protocol import Level
from fish_classroom.language.message import Message, Sentences
from fish_classroom.teaching.guidance.question import Answer
from fish_classroom.teaching.guidance.remark import Remark, says
from fish_classroom.teaching.little_fish.presenter import LITTLE_FISH_PRESENTER
from fish_classroom.teaching.little_fish.reasons import Reason, advice
from fish_classroom.teaching.puzzles.puzzle import Puzzle, hinted, seen_from

_IDEAS: dict[str, tuple[Level, Message]] = {
    Reason.SMALL_ROW: (Level.POCKET, Message("puzzles.reason.small_row")),
    Reason.NOTHING_TO_LOSE: (Level.POCKET, Message("puzzles.reason.nothing_to_lose")),
    Reason.MANY_FISH: (Level.POCKET, Message("puzzles.reason.many_fish")),
    Reason.MANY_POINTS: (Level.POCKET, Message("puzzles.reason.many_points")),
    Reason.NO_SAFE: (Level.POCKET, Message("puzzles.reason.no_safe")),
    Reason.MORE_TO_WIN: (Level.SCALES, Message("puzzles.reason.more_to_win")),
    Reason.MORE_TO_LOSE: (Level.SCALES, Message("puzzles.reason.more_to_lose")),
    Reason.AHEAD: (Level.COACH, Message("puzzles.reason.ahead")),
}


def level_for(idea: str) -> Level:
    return _IDEAS[idea][0]


def explained(match: LittleFishMatch, idea: str) -> Remark:
    level, sentence = _IDEAS[idea]
    return says(sentence, lit=advice(match.view, match.deal.players, level).lit)


def beside_picture(
    match: LittleFishMatch, level: Level, question: Sentences, options: tuple[Answer, ...]
) -> Puzzle[Position, View]:
    shown = seen_from(match.position, match.position.turn)
    look, count, _ = LITTLE_FISH_PRESENTER.coach.hints(match.view, shown.names, level)
    return Puzzle("stop", shown, hinted(question, options, look, count), view=match.view, level=level)
