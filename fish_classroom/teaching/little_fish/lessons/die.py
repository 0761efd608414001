"""Rolls that win nothing, and the roll that costs a card."""

from fish_classroom.games.little_fish import events
from fish_classroom.language.message import Message
from fish_classroom.language.names import cards
from fish_classroom.teaching.guidance.spots import RowSpot
from fish_classroom.teaching.lessons.common import yes_or_no
from fish_classroom.teaching.lessons.facts import told
from fish_classroom.teaching.lessons.script import PauseOn
from fish_classroom.teaching.lessons.tasks import Alternative, Choose, Say, Touch
from fish_classroom.teaching.little_fish.lessons.kit import ROLLED, LittleFishLesson, call, roll
from fish_classroom.teaching.little_fish.presenter import LITTLE_FISH_PRESENTER
from fish_classroom.teaching.little_fish.staging import deal

LESSON = LittleFishLesson(
    id="little_fish.die",
    presenter=LITTLE_FISH_PRESENTER,
    title=Message("lesson_little_fish.die.title"),
    picture="die-minus",
    rules=("steal_missed", "steal_minus"),
    script=[
        deal("cuttlefish", catches=("1:2 6:3", "8:4 3:3 4:1"), row=1),
        call(3, die=1),
        PauseOn(events.StealCalled),
        Touch(told("little_fish.brief.roll", number=lambda match: roll(match).count)),
        Choose(
            told("lesson_little_fish.read.ask", number=lambda match: roll(match).count),
            lambda match: roll(match).rule,
            (
                Alternative(
                    "steal_won",
                    Message("lesson_little_fish.read.too_low"),
                    Message("lesson_little_fish.read.take"),
                ),
                Alternative("steal_missed", label=Message("lesson_little_fish.read.nothing")),
                Alternative(
                    "steal_minus",
                    Message("lesson_little_fish.read.only_minus"),
                    Message("lesson_little_fish.read.lose"),
                ),
            ),
            show=ROLLED,
            rule="steal_missed",
        ),
        deal("cuttlefish", catches=("2:3 7:1", "5:2 10:4"), row=1),
        call(1, die=-1, picked="7:1", lines=told("lesson_little_fish.call_anew", cards=cards(1))),
        PauseOn(events.DieRolled),
        Say(Message("lesson_little_fish.die.where"), lit=(RowSpot(0),)),
        deal("cuttlefish", catches=("", "9:3 4:4"), row=1),
        call(2, die=-1, lines=told("lesson_little_fish.call_anew", cards=cards(2))),
        PauseOn(events.DieRolled),
        yes_or_no(
            Message("lesson_little_fish.die.no_catch"),
            lambda match: bool(roll(match).cards),
            Message("little_fish.steal.nothing_to_lose"),
            None,
        ),
    ],
    summary=Message("lesson_little_fish.die.summary"),
)
