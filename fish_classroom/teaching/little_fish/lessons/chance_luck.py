"""A good choice can end badly, and a poor one well."""

from fish_classroom.games.little_fish import events
from fish_classroom.games.little_fish.game import LittleFishMatch
from fish_classroom.games.little_fish.ladder import scales_at
from fish_classroom.games.little_fish.moves import Flip
from fish_classroom.games.little_fish.stakes import stakes_at
from fish_classroom.games.protocol import Level
from fish_classroom.language.message import Message
from fish_classroom.language.names import points
from fish_classroom.teaching.lessons.common import ROBOT, counted, yes_or_no
from fish_classroom.teaching.lessons.facts import Chances, Line, Results, told
from fish_classroom.teaching.lessons.script import PauseOn, RobotPlays
from fish_classroom.teaching.lessons.tasks import Guess, Say, Trials
from fish_classroom.teaching.little_fish.lessons.kit import (
    TIPPED,
    LittleFishLesson,
    danger,
    flip,
    flipping_danger,
    odds,
)
from fish_classroom.teaching.little_fish.presenter import LITTLE_FISH_PRESENTER
from fish_classroom.teaching.little_fish.spots import RISKY
from fish_classroom.teaching.little_fish.staging import deal


def flipping_was_best(match: LittleFishMatch) -> bool:
    return scales_at(match.before(-1).view, Level.SCALES).needle == Flip()


def _chance_and_stake(id: str) -> Line[LittleFishMatch]:
    """A sentence about the table that the latest flip was made at."""
    return told(
        id,
        chance=lambda match: danger(match.before(-1)).count,
        points=lambda match: points(stakes_at(match.before(-1).view).worst_loss),
    )


LITTLE = _chance_and_stake("lesson_chance.luck.little")
MUCH = _chance_and_stake("lesson_chance.luck.much")


LESSON = LittleFishLesson(
    id="chance.luck",
    presenter=LITTLE_FISH_PRESENTER,
    title=Message("lesson_chance.luck.title"),
    picture="fish-2",
    rules=(),
    script=[
        deal("2:1 cuttlefish", row=1),
        Say(
            (
                told("lesson_chance.luck.small_row", points=lambda match: points(odds(match).stop_points)),
                told("lesson_chance.danger.now", chance=counted(danger)),
            ),
            show=TIPPED,
            lit=(RISKY,),
        ),
        Guess(
            Message("lesson_chance.luck.guess"),
            (
                Message("lesson_chance.luck.never"),
                Message("lesson_chance.luck.sometimes"),
                Message("lesson_chance.luck.mostly"),
            ),
            answer=1,
            show=Chances(),
        ),
        Trials(
            (told("lesson_chance.danger.dot"), told("lesson.trials.press")),
            (flipping_danger(Message("board.risky")),),
        ),
        Say((Message("lesson_chance.luck.rare"), Message("lesson_chance.luck.worth_it")), show=Results()),
        flip(),
        PauseOn(events.Flipped),
        yes_or_no(
            (told("little_fish.cuttlefish.comes"), Message("lesson_chance.luck.was_good")),
            flipping_was_best,
            (LITTLE, Message("lesson_chance.luck.bad_luck")),
            (LITTLE, Message("lesson_chance.luck.could_not_know")),
            show=Chances(before_move=True),
        ),
        deal("1:4 3:4 4:4 5:1", turn=ROBOT, row=3),
        Say(
            (
                told("lesson_chance.luck.long_row", points=lambda match: points(odds(match).stop_points)),
                told("lesson_chance.danger.now", chance=counted(danger)),
            ),
            show=Chances(),
            lit=(RISKY,),
        ),
        RobotPlays(Flip()),
        PauseOn(events.Flipped),
        yes_or_no(
            (Message("lesson_chance.luck.robot_flips"), Message("lesson_chance.luck.was_robot_good")),
            flipping_was_best,
            (MUCH, Message("lesson_chance.luck.too_much")),
            (MUCH, Message("lesson_chance.luck.good_luck")),
            show=Chances(before_move=True),
        ),
    ],
    summary=Message("lesson_chance.luck.summary"),
)
