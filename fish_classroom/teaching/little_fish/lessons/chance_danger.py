"""Why the danger grows with the row."""

from dataclasses import replace

from fish_classroom.games.little_fish.box import STANDARD_BOX
from fish_classroom.language.message import Message
from fish_classroom.teaching.guidance.advice import Help
from fish_classroom.teaching.lessons.common import counted
from fish_classroom.teaching.lessons.facts import Chances, Results, told
from fish_classroom.teaching.lessons.tasks import Alternative, Choose, Guess, Say, Trials
from fish_classroom.teaching.little_fish.lessons.kit import (
    LittleFishLesson,
    danger,
    flip,
    flipping_danger,
    odds,
)
from fish_classroom.teaching.little_fish.presenter import LITTLE_FISH_PRESENTER
from fish_classroom.teaching.little_fish.spots import RISKY
from fish_classroom.teaching.little_fish.staging import deal

NOW = told("lesson_chance.danger.now", chance=counted(danger))
RISKY_CARDS = Chances(help=Help.CHANCE)
FLIP_ON = replace(flip(), show=RISKY_CARDS)

LESSON = LittleFishLesson(
    id="chance.danger",
    presenter=LITTLE_FISH_PRESENTER,
    title=Message("lesson_chance.danger.title"),
    picture="fish-5",
    rules=(),
    script=[
        deal("1:2 6:3 8:1", row=1),
        Say((Message("lesson_chance.danger.risky"), NOW), show=RISKY_CARDS, lit=(RISKY,)),
        Guess(
            Message("lesson_chance.danger.guess"),
            (
                Message("lesson_chance.danger.less"),
                Message("lesson_chance.danger.same"),
                Message("lesson_chance.danger.more"),
            ),
            answer=2,
            show=RISKY_CARDS,
        ),
        FLIP_ON,
        Say(NOW, show=RISKY_CARDS, lit=(RISKY,)),
        FLIP_ON,
        Say((NOW, Message("lesson_chance.danger.try_rows")), show=RISKY_CARDS, lit=(RISKY,)),
        Trials(
            (Message("lesson_chance.danger.dot"), told("lesson.trials.press")),
            tuple(
                flipping_danger(told("lesson_chance.danger.row", count=length), moves_ago=3 - length)
                for length in (1, 2, 3)
            ),
        ),
        Say(
            (
                Message("lesson_chance.danger.grows"),
                told("lesson_chance.danger.each_adds", number=len(STANDARD_BOX.values) - 1),
            ),
            show=Results(),
        ),
        Choose(
            Message("lesson_chance.danger.which_grew"),
            Message("lesson_chance.danger.label.twins"),
            (
                Alternative(
                    Message("lesson_chance.danger.label.safe"), Message("lesson_chance.danger.safe_shrinks")
                ),
                Alternative(
                    Message("lesson_chance.danger.label.twins"),
                    told("lesson_chance.danger.twins", number=lambda match: odds(match).twin),
                ),
                Alternative(
                    Message("lesson_chance.danger.label.cuttlefish"),
                    told("lesson_chance.danger.still", number=lambda match: odds(match).cuttlefish),
                ),
            ),
            show=RISKY_CARDS,
            lit=(RISKY,),
        ),
    ],
    summary=Message("lesson_chance.danger.summary"),
)
