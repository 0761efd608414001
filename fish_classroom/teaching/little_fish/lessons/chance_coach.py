"""The coach's extra weights on the scales."""

from fish_classroom.games.protocol import Level
from fish_classroom.language.message import Message
from fish_classroom.teaching.lessons.facts import Chances
from fish_classroom.teaching.lessons.tasks import Say
from fish_classroom.teaching.little_fish.lessons.deciding import after_flip, after_stop, decide, follow_needle
from fish_classroom.teaching.little_fish.lessons.kit import TIPPED, LittleFishLesson
from fish_classroom.teaching.little_fish.presenter import LITTLE_FISH_PRESENTER
from fish_classroom.teaching.little_fish.spots import COULD_WIN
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
        Say(Message("lesson_chance.coach.plain"), show=TIPPED),
        Say(
            (Message("lesson_chance.coach.steal"), Message("lesson_chance.coach.weight")),
            show=Chances(LEVEL),
            lit=(COULD_WIN,),
        ),
        follow_needle(LEVEL, Message("lesson_chance.coach.tipped")),
        *after_flip(LEVEL, Message("lesson_chance.coach.safe")),
        deal("1:4 6:3 cuttlefish", catches=("5:4", "7:2"), row=1, is_last=True),
        decide(LEVEL, Message("lesson_chance.coach.last_cards")),
        *after_flip(LEVEL, Message("lesson_chance.coach.taken")),
        deal("1:4 10:2 10:2 10:4 1:2", catches=("5:4 2:4", "7:2 9:4"), row=1, is_last=True),
        decide(LEVEL, Message("lesson_chance.coach.ahead")),
        *after_stop(LEVEL, Message("lesson_chance.coach.kept_lead")),
    ],
    summary=Message("lesson_chance.coach.summary"),
)
