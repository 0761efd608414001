"""Flipping cards into a row, and stopping to keep it."""

from fish_classroom.games.little_fish import events
from fish_classroom.games.little_fish.cards import score
from fish_classroom.games.little_fish.moves import Flip, Stop
from fish_classroom.language.message import Message
from fish_classroom.teaching.guidance.spots import DECK, SeatSpot
from fish_classroom.teaching.lessons.questions import me_or_robot, next_to_move, who_goes_next
from fish_classroom.teaching.lessons.script import (
    CHILD,
    Answer,
    Choose,
    Do,
    PauseOn,
    RobotPlays,
    Say,
    TryForbidden,
    told,
)
from fish_classroom.teaching.little_fish.lessons.kit import LittleFishLesson, flip
from fish_classroom.teaching.little_fish.spots import FLIP, STOP
from fish_classroom.teaching.little_fish.staging import deal
from fish_classroom.teaching.little_fish.teacher import LITTLE_FISH_TEACHER

LESSON = LittleFishLesson(
    id="little_fish.flip",
    teacher=LITTLE_FISH_TEACHER,
    title=Message("lesson_little_fish.flip.title"),
    picture="back-little-fish",
    rules=("first_player", "flip", "stop"),
    script=[
        deal("1:2 6:3 4:1 8:2 3:4 2:1 9:3", told=True),
        PauseOn(events.RoundBegun),
        Say((Message("little_fish.shuffled"), Message("lesson_little_fish.flip.goal")), lit=(DECK,)),
        Say(
            Message("lesson_little_fish.flip.place"),
            lit=(SeatSpot(CHILD),),
        ),
        me_or_robot(
            (Message("lesson_little_fish.flip.robot_is_old"), Message("lesson_little_fish.flip.who_starts")),
            next_to_move,
            Message("lesson_little_fish.flip.youngest"),
            Message("lesson_little_fish.flip.not_oldest"),
        ),
        flip(Message("lesson_little_fish.flip.first"), arrow=True),
        flip(arrow=True),
        Choose(
            (Message("lesson_little_fish.flip.values"), Message("lesson_little_fish.flip.row_worth")),
            lambda match: score(match.position.row),
            (
                Answer(2, Message("lesson_little_fish.flip.not_cards")),
                Answer(3, Message("lesson_little_fish.flip.both")),
                Answer(
                    5,
                    told(
                        "lesson_little_fish.flip.sum",
                        sum=lambda match: " + ".join(str(card.value) for card in match.position.row),
                        total=lambda match: score(match.position.row),
                    ),
                ),
            ),
        ),
        Do(
            (Message("lesson_little_fish.flip.not_yours_yet"), Message("lesson_little_fish.flip.stop")),
            STOP,
            arrow=True,
        ),
        who_goes_next(
            Message("lesson_little_fish.flip.passes"), Message("lesson_little_fish.flip.stop_ends")
        ),
        RobotPlays(Flip()),
        RobotPlays(Flip()),
        RobotPlays(Stop()),
        TryForbidden(
            (Message("lesson_little_fish.flip.at_once"), Message("lesson_little_fish.flip.try_stop")),
            STOP,
        ),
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
