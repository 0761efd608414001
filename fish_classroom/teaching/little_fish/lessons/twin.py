"""A second fish of a species, and which cards it takes."""

from fish_classroom.games.little_fish import events
from fish_classroom.language.message import Message
from fish_classroom.teaching.guidance.spots import RowSpot, SeatSpot
from fish_classroom.teaching.lessons.facts import CHILD
from fish_classroom.teaching.lessons.script import GoOn, PauseOn
from fish_classroom.teaching.lessons.tasks import Alternative, Choose, Find, Say
from fish_classroom.teaching.little_fish.lessons.kit import (
    LittleFishLesson,
    flip,
    spared_by_twin,
    taken_by_twin,
)
from fish_classroom.teaching.little_fish.presenter import LITTLE_FISH_PRESENTER
from fish_classroom.teaching.little_fish.spots import FATES
from fish_classroom.teaching.little_fish.staging import deal

LESSON = LittleFishLesson(
    id="little_fish.twin",
    presenter=LITTLE_FISH_PRESENTER,
    title=Message("lesson_little_fish.twin.title"),
    picture="fish-1",
    rules=("twin",),
    script=[
        deal("6:4 1:2 8:3 1:1", row=2),
        flip(),
        flip(),
        PauseOn(events.Flipped),
        Find(
            Message("lesson_little_fish.twin.find_twins"),
            (RowSpot(1), RowSpot(3)),
            otherwise=Message("lesson_little_fish.twin.look_alike"),
            arrow=True,
        ),
        Find(
            Message("lesson_little_fish.twin.mark_taken"),
            taken_by_twin,
            lit=(FATES,),
            otherwise=Message("lesson_little_fish.twin.in_row"),
            wrong={RowSpot(0): Message("lesson_little_fish.twin.before_is_safe")},
            arrow=True,
        ),
        PauseOn(events.TwinFlipped),
        Say(Message("lesson_little_fish.twin.kept"), lit=(SeatSpot(CHILD),)),
        deal("2:3 4:2 3:1 7:4 3:3", row=4),
        flip(Message("lesson_little_fish.flip_anew")),
        PauseOn(events.Flipped),
        Find(
            Message("lesson_little_fish.twin.mark_kept"),
            spared_by_twin,
            lit=(FATES,),
            because=Message("puzzles.keep.before"),
            otherwise=Message("lesson_little_fish.twin.in_row"),
            wrong={
                RowSpot(2): Message("lesson_little_fish.twin.both_go"),
                RowSpot(3): Message("lesson_little_fish.twin.between_goes"),
                RowSpot(4): Message("lesson_little_fish.twin.both_go"),
            },
        ),
        GoOn(),
        deal("9:2 5:3 10:1 9:2", row=3),
        flip(Message("lesson_little_fish.flip_anew")),
        PauseOn(events.Flipped),
        Choose(
            Message("lesson_little_fish.twin.how_many"),
            lambda match: len(spared_by_twin(match)),
            (
                Alternative(0, Message("puzzles.keep.none_before")),
                Alternative(1, Message("lesson_little_fish.twin.both_go")),
                Alternative(2, Message("lesson_little_fish.twin.between_goes")),
            ),
        ),
        GoOn(),
    ],
    summary=Message("lesson_little_fish.twin.summary"),
)
