"""Facts and questions that the lessons of both games share."""

from collections.abc import Callable
from typing import TypeVar

from fish_classroom.games.protocol import Event
from fish_classroom.language.message import Message
from fish_classroom.teaching.guidance.chance import Chance
from fish_classroom.teaching.lessons.script import CHILD, Answer, Choose, Figure, Line, Lines, M, Played, read

E = TypeVar("E", bound=Event)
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


def next_to_move(match: Played) -> int:
    return match.position.turn


def latest(match: Played, kind: type[E]) -> E:
    """The latest event of this kind."""
    return [happening.event for happening in match.happenings() if isinstance(happening.event, kind)][-1]


def counted(chance: Callable[[M], Chance]) -> Callable[[M], Message]:
    """As "3 out of 10"."""
    return lambda match: chance(match).count


def me_or_robot(
    lines: Lines[M], truth: Callable[[M], int], why: Line[M], why_not: Line[M], rule: str | None = None
) -> Choose[M]:
    def reason(seat: int) -> Line[M]:
        return lambda match: read(why if truth(match) == seat else why_not, match)

    me = Answer(CHILD, reason(CHILD), Message("lesson.me"))
    return Choose(lines, truth, (me, Answer(ROBOT, reason(ROBOT), Message("table.robot"))), rule=rule)


def who_goes_next(why: Line[M], why_not: Line[M], *opening: Line[M], rule: str | None = None) -> Choose[M]:
    return me_or_robot((*opening, Message("lesson.who_next")), next_to_move, why, why_not, rule)


def who_wins(lines: Lines[M], why: Line[M]) -> Choose[M]:
    answers = (
        Answer((CHILD,), why, Message("lesson.me")),
        Answer((ROBOT,), why, Message("table.robot")),
        Answer((CHILD, ROBOT), why, Message("lesson.both")),
    )
    return Choose(lines, lambda match: match.position.winners, answers, rule="game_end")


def yes_or_no(
    lines: Lines[M],
    truth: Callable[[M], bool],
    if_yes: Line[M],
    if_no: Line[M],
    show: Figure[M] | None = None,
    rule: str | None = None,
) -> Choose[M]:
    answers = Answer(True, if_yes, Message("lesson.yes")), Answer(False, if_no, Message("lesson.no"))
    return Choose(lines, truth, answers, show=show, rule=rule)


def total(seat: int) -> Callable[[Played], int]:
    return lambda match: match.position.scores[seat]
