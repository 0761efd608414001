"""Facts and questions that the lessons of both games share."""

from collections.abc import Callable
from typing import Any

from fish_classroom.games.match import Match
from fish_classroom.language.message import Message
from fish_classroom.teaching.guidance.chance import Chance
from fish_classroom.teaching.lessons.script import CHILD, Answer, Choose, Figure, Line, Lines, read

ROBOT = 1
CHANCE_WORDS = (
    Message("chance.impossible"),
    Message("chance.unlikely"),
    Message("chance.even"),
    Message("chance.likely"),
    Message("chance.certain"),
)


def robot(seat: int) -> Message:
    """Its name where there are several."""
    return Message("table.numbered_robot", number=seat + 1)


def next_to_move(match: Match) -> int:
    return int(match.position.turn)


def latest(match: Match, kind: type) -> Any:
    """The latest event of this kind."""
    return [happening.event for happening in match.happenings() if isinstance(happening.event, kind)][-1]


def counted(chance: Callable[[Match], Chance]) -> Callable[[Match], Message]:
    """As "3 out of 10"."""
    return lambda match: chance(match).count


def me_or_robot(
    lines: Lines, truth: Callable[[Match], int], why: Line, why_not: Line, rule: str | None = None
) -> Choose:
    def reason(seat: int) -> Line:
        return lambda match: read(why if truth(match) == seat else why_not, match)

    me = Answer(CHILD, reason(CHILD), Message("lesson.me"))
    return Choose(lines, truth, (me, Answer(ROBOT, reason(ROBOT), Message("table.robot"))), rule=rule)


def who_goes_next(why: Line, why_not: Line, *opening: Line, rule: str | None = None) -> Choose:
    return me_or_robot((*opening, Message("lesson.who_next")), next_to_move, why, why_not, rule)


def who_wins(lines: Lines, why: Line) -> Choose:
    answers = (
        Answer((CHILD,), why, Message("lesson.me")),
        Answer((ROBOT,), why, Message("table.robot")),
        Answer((CHILD, ROBOT), why, Message("lesson.both")),
    )
    return Choose(lines, lambda match: match.position.winners, answers, rule="game_end")


def yes_or_no(
    lines: Lines,
    truth: Callable[[Match], bool],
    if_yes: Line,
    if_no: Line,
    show: Figure | None = None,
    rule: str | None = None,
) -> Choose:
    answers = Answer(True, if_yes, Message("lesson.yes")), Answer(False, if_no, Message("lesson.no"))
    return Choose(lines, truth, answers, show=show, rule=rule)


def total(seat: int) -> Callable[[Match], int]:
    return lambda match: int(match.position.scores[seat])
