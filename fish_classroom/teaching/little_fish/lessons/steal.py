"""Naming a player and a number, and a roll that is high enough."""

from dataclasses import replace

from fish_classroom.games.little_fish import events
from fish_classroom.language.message import Message
from fish_classroom.language.names import cards
from fish_classroom.teaching.guidance.spots import SeatSpot
from fish_classroom.teaching.lessons.common import ROBOT
from fish_classroom.teaching.lessons.facts import CHILD, told
from fish_classroom.teaching.lessons.script import GoOn, PauseOn
from fish_classroom.teaching.lessons.tasks import Alternative, Choose, Do, Find, Say, Touch
from fish_classroom.teaching.little_fish.lessons.kit import (
    ALL_FACES,
    ROLLED,
    LittleFishLesson,
    call,
    faces_that_win,
    roll,
)
from fish_classroom.teaching.little_fish.presenter import LITTLE_FISH_PRESENTER
from fish_classroom.teaching.little_fish.staging import deal

RIGHT = 2

LESSON = LittleFishLesson(
    id="little_fish.steal",
    presenter=LITTLE_FISH_PRESENTER,
    title=Message("lesson_little_fish.steal.title"),
    picture="die-3",
    rules=("steal_call", "steal_won"),
    script=[
        deal("cuttlefish", catches=("1:2", "8:4 3:3"), row=1),
        call(
            2,
            die=2,
            picked="8:4 3:3",
            lines=told("lesson_little_fish.steal.name_number", cards=cards(2)),
        ),
        PauseOn(events.StealCalled),
        Touch(Message("lesson_little_fish.steal.must_reach")),
        PauseOn(events.DieRolled),
        Say(Message("lesson_little_fish.steal.equal"), lit=(SeatSpot(CHILD),)),
        Find(
            told("lesson_little_fish.steal.mark_faces", number=2),
            faces_that_win(2),
            because=Message("lesson_little_fish.steal.two_or_three"),
            otherwise=told("lesson_little_fish.steal.too_low", number=2),
            show=ALL_FACES,
        ),
        deal("cuttlefish", catches=("1:2", "5:1", "6:3 4:2 9:1"), row=1),
        Do(
            Message("lesson_little_fish.steal.whom"),
            SeatSpot(RIGHT),
            wrong={SeatSpot(ROBOT): Message("lesson_little_fish.steal.fewer")},
        ),
        replace(
            call(1, die=3, picked="6:3", lines=told("lesson_little_fish.steal.at_most", cards=cards(1))),
            lit=(SeatSpot(RIGHT),),
        ),
        PauseOn(events.StealCalled),
        Touch(told("little_fish.brief.roll", number=lambda match: roll(match).count)),
        Choose(
            told("lesson_little_fish.steal.how_many", number=lambda match: roll(match).count),
            lambda match: len(roll(match).cards),
            (
                Alternative(0, Message("lesson_little_fish.steal.more_is_fine")),
                Alternative(1),
                Alternative(3, Message("lesson_little_fish.steal.not_the_die")),
            ),
            show=ROLLED,
            rule="steal_won",
        ),
        GoOn(),
    ],
    summary=Message("lesson_little_fish.steal.summary"),
)
