"""Flipping cards into a row, and stopping to keep it."""

from fish_classroom.games.little_fish import events
from fish_classroom.games.little_fish.cards import score
from fish_classroom.games.little_fish.moves import Flip, Stop
from fish_classroom.language.message import Message
from fish_classroom.teaching.guidance.spots import SeatSpot
from fish_classroom.teaching.lessons.facts import CHILD
from fish_classroom.teaching.lessons.script import PauseOn, RobotPlays
from fish_classroom.teaching.lessons.tasks import Alternative, Choose, Do, Say
from fish_classroom.teaching.little_fish.lessons.kit import LittleFishLesson, flip
from fish_classroom.teaching.little_fish.presenter import LITTLE_FISH_PRESENTER
from fish_classroom.teaching.little_fish.spots import FLIP, STOP
from fish_classroom.teaching.little_fish.staging import deal

LESSON = LittleFishLesson(
    id="little_fish.flip",
    presenter=LITTLE_FISH_PRESENTER,
    title=Message("lesson_little_fish.flip.title"),
    picture="back-little-fish",
    rules=("first_player", "flip", "stop"),
    script=[
        deal("1:2 6:3 4:1 8:2 3:4 2:1 9:3", told=True),
        flip(Message("lesson_little_fish.flip.first"), rule="first_player"),
        flip(),
        Choose(
            Message("lesson_little_fish.flip.row_worth"),
            lambda match: score(match.position.row),
            (
                Alternative(2, Message("lesson_little_fish.flip.not_cards")),
                Alternative(3, Message("lesson_little_fish.flip.both")),
                Alternative(5),
            ),
        ),
        Do(Message("lesson_little_fish.flip.stop"), STOP, arrow=True),
        PauseOn(events.RowKept),
        Say(Message("lesson_little_fish.flip.passes"), lit=(SeatSpot(CHILD),)),
        RobotPlays(Flip()),
        RobotPlays(Flip()),
        RobotPlays(Stop()),
        flip(Message("lesson_little_fish.flip.alone")),
        flip(),
        Do(
            Message("lesson_little_fish.flip.keep"),
            STOP,
            wrong={FLIP: Message("lesson_little_fish.flip.flip_keeps_nothing")},
        ),
    ],
    summary=Message("lesson_little_fish.flip.summary"),
)
