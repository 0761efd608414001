"""The game ends after the round in which a total reaches the target."""

from fish_classroom.games.little_fish.cards import score
from fish_classroom.games.little_fish.game import LittleFishMatch
from fish_classroom.games.little_fish.rules import FULL_TARGET
from fish_classroom.games.protocol import GameEnded
from fish_classroom.language.message import Message
from fish_classroom.teaching.guidance.spots import SeatSpot
from fish_classroom.teaching.lessons.common import ROBOT, total, who_wins
from fish_classroom.teaching.lessons.facts import CHILD, told
from fish_classroom.teaching.lessons.script import PauseOn
from fish_classroom.teaching.lessons.tasks import Do, Say
from fish_classroom.teaching.little_fish.lessons.kit import LittleFishLesson, catch, flip
from fish_classroom.teaching.little_fish.presenter import LITTLE_FISH_PRESENTER
from fish_classroom.teaching.little_fish.spots import FLIP, STOP
from fish_classroom.teaching.little_fish.staging import deal


def robots_total(match: LittleFishMatch) -> int:
    return total(ROBOT)(match) + score(match.position.catches[ROBOT])


def total_on_stopping(match: LittleFishMatch) -> int:
    return total(CHILD)(match) + score(catch(match) + match.position.row)


LESSON = LittleFishLesson(
    id="little_fish.end",
    presenter=LITTLE_FISH_PRESENTER,
    title=Message("lesson_little_fish.end.title"),
    picture="trophy",
    rules=("game_end",),
    script=[
        deal(
            "7:3 10:4",
            catches=("1:4 2:3 3:4 4:2 5:3", "1:3 2:4 3:3 4:4 6:4"),
            is_last=True,
            target=FULL_TARGET,
            earlier=[
                ("1:4 2:4 3:4 4:4 5:4 6:4 7:3 8:3", "1:3 2:3 3:3 4:3 7:4 8:4 9:4 10:4"),
                ("1:4 2:4 3:4 4:4 5:4 6:4 7:3", "1:3 2:3 3:3 4:3 5:3 7:4 8:4 9:4 10:4"),
            ],
        ),
        flip(told("lesson_little_fish.end.adds_up", goal=FULL_TARGET)),
        Say(
            told("lesson_little_fish.end.over_now", total=robots_total),
            lit=(SeatSpot(ROBOT),),
            rule="game_end",
        ),
        Do(
            Message("lesson_little_fish.end.more_or_stop"),
            FLIP,
            wrong={STOP: told("lesson_little_fish.end.too_few", mine=total_on_stopping, theirs=robots_total)},
        ),
        PauseOn(GameEnded),
        who_wins(
            told("lesson_little_fish.who_wins", mine=total(CHILD), theirs=total(ROBOT)),
            (CHILD,),
            Message("lesson_little_fish.end.highest"),
        ),
        Say(Message("lesson_little_fish.end.ties")),
    ],
    summary=Message("lesson_little_fish.end.summary"),
)
