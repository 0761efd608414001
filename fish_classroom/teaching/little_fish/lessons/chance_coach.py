"""The third rung: extra weights on the scales."""

from fish_classroom.games.protocol import Level
from fish_classroom.language.message import Message
from fish_classroom.teaching.lessons.facts import Chances
from fish_classroom.teaching.lessons.tasks import Say
from fish_classroom.teaching.little_fish.lessons.deciding import decide, good_flip, good_stop
from fish_classroom.teaching.little_fish.lessons.kit import LittleFishLesson
from fish_classroom.teaching.little_fish.presenter import LITTLE_FISH_PRESENTER
from fish_classroom.teaching.little_fish.spots import COULD_LOSE, COULD_WIN
from fish_classroom.teaching.little_fish.staging import deal

LEVEL = Level.COACH

LESSON = LittleFishLesson(
    id="chance.coach",
    presenter=LITTLE_FISH_PRESENTER,
    title=Message("lesson_chance.coach.title"),
    picture="trophy",
    rules=(),
    script=[
        deal("1:2 6:2 8:1 3:3", catches=("5:1", "7:4 2:4 9:4 4:3"), row=3),
        Say(Message("lesson_chance.coach.plain"), show=Chances(Level.SCALES), lit=(COULD_LOSE,)),
        Say(
            (Message("lesson_chance.coach.steal"), Message("lesson_chance.coach.weight")),
            show=Chances(LEVEL),
            lit=(COULD_WIN,),
        ),
        decide(LEVEL),
        *good_flip(Message("lesson_chance.coach.tipped")),
        deal("1:4 6:3 1:1", catches=("5:1", "7:4 2:2"), row=1, is_last=True),
        decide(LEVEL, Message("lesson_chance.coach.last_cards")),
        *good_flip(Message("lesson_chance.coach.taken")),
        deal("1:4 10:2 10:2 10:4 1:2", catches=("5:4 2:4", "7:2 9:4"), row=1, is_last=True),
        decide(LEVEL, Message("lesson_chance.coach.ahead")),
        *good_stop(LEVEL),
    ],
    summary=Message("lesson_chance.coach.summary"),
)
