"""Naming a player and a number, and a roll that is high enough."""

from fish_classroom.games.little_fish import events
from fish_classroom.games.little_fish.moves import HIGHEST_CALL
from fish_classroom.language.message import Message
from fish_classroom.language.names import cards
from fish_classroom.teaching.guidance.spots import SeatSpot
from fish_classroom.teaching.lessons.questions import ROBOT, latest
from fish_classroom.teaching.lessons.script import (
    Answer,
    Choose,
    Dice,
    Do,
    Find,
    PauseAfter,
    Say,
    TryForbidden,
    told,
)
from fish_classroom.teaching.little_fish.lessons.kit import (
    ALL_FACES,
    LittleFishLesson,
    call,
    faces_that_win,
    read_the_die,
)
from fish_classroom.teaching.little_fish.spots import CallSpot
from fish_classroom.teaching.little_fish.staging import deal
from fish_classroom.teaching.little_fish.teacher import LITTLE_FISH_TEACHER

RIGHT = 2

LESSON = LittleFishLesson(
    id="little_fish.steal",
    teacher=LITTLE_FISH_TEACHER,
    title=Message("lesson_little_fish.steal.title"),
    picture="die-3",
    rules=("steal_call", "steal_won"),
    script=[
        deal("cuttlefish", catches=("1:2", "8:4 3:3"), row=1),
        Say(
            (
                Message("lesson_little_fish.steal.after"),
                told("lesson_little_fish.steal.name_number", most=HIGHEST_CALL),
            ),
            lit=(SeatSpot(ROBOT),),
        ),
        Find(
            (
                Message("lesson_little_fish.steal.must_reach"),
                told("lesson_little_fish.steal.mark_faces", number=2),
            ),
            faces_that_win(2),
            because=told("lesson_little_fish.steal.faces", number=2),
            otherwise=told("lesson_little_fish.steal.too_low", number=2),
            show=ALL_FACES,
            arrow=True,
        ),
        TryForbidden(
            (
                told(
                    "lesson_little_fish.steal.robot_has",
                    cards=lambda match: cards(len(match.position.catches[ROBOT])),
                ),
                told("lesson_little_fish.steal.try_more", cards=cards(3)),
            ),
            CallSpot(3),
        ),
        call(2, die=2, picked="8:4 3:3", arrow=True),
        *read_the_die(Message("lesson_little_fish.steal.equal")),
        deal("cuttlefish", catches=("1:2", "5:1", "6:3 4:2 9:1"), row=1),
        Do((told("lesson.new_cards"), Message("lesson_little_fish.steal.whom")), SeatSpot(RIGHT)),
        call(1, die=3, picked="6:3"),
        PauseAfter(events.StealCalled),
        Choose(
            told(
                "lesson_little_fish.steal.how_many",
                number=lambda match: latest(match, events.DieRolled).count,
            ),
            lambda match: len(latest(match, events.DieRolled).cards),
            (
                Answer(0, Message("lesson_little_fish.steal.more_is_fine")),
                Answer(1, Message("lesson_little_fish.steal.as_called")),
                Answer(3, Message("lesson_little_fish.steal.not_the_die")),
            ),
            show=Dice(
                Message("lesson_little_fish.read.caption"),
                lambda match: (latest(match, events.DieRolled).die,),
            ),
            rule="steal_won",
        ),
    ],
    summary=Message("lesson_little_fish.steal.summary"),
)
