"""The cuttlefish takes the row, and you may decline to steal."""

from fish_classroom.games.little_fish import events
from fish_classroom.language.message import Message
from fish_classroom.teaching.guidance.spots import SeatSpot
from fish_classroom.teaching.lessons.common import ROBOT, yes_or_no
from fish_classroom.teaching.lessons.script import PauseOn
from fish_classroom.teaching.lessons.tasks import Do, Say
from fish_classroom.teaching.little_fish.lessons.kit import LittleFishLesson, flip
from fish_classroom.teaching.little_fish.narration import fates_of
from fish_classroom.teaching.little_fish.presenter import LITTLE_FISH_PRESENTER
from fish_classroom.teaching.little_fish.spots import PASS
from fish_classroom.teaching.little_fish.staging import cards_named, deal

_ROW = "3:2 5:3 cuttlefish"

LESSON = LittleFishLesson(
    id="little_fish.cuttlefish",
    presenter=LITTLE_FISH_PRESENTER,
    title=Message("lesson_little_fish.cuttlefish.title"),
    picture="cuttlefish",
    rules=("cuttlefish", "steal_pass"),
    script=[
        deal(_ROW, catches=("1:3 6:2", ""), row=2),
        flip(),
        PauseOn(events.Flipped),
        Say(Message("lesson_little_fish.cuttlefish.what_goes"), lit=fates_of(cards_named(_ROW))),
        PauseOn(events.CuttlefishFlipped),
        yes_or_no(
            Message("lesson_little_fish.cuttlefish.anything"),
            lambda match: match.position.stealing,
            Message("lesson_little_fish.cuttlefish.robot_has_none"),
            None,
            rule="steal_pass",
        ),
        PauseOn(events.StealPassed),
        Say(Message("lesson_little_fish.cuttlefish.needs_catch"), lit=(SeatSpot(ROBOT),)),
        deal("cuttlefish", catches=("1:4 8:3", "2:1")),
        flip(Message("lesson_little_fish.flip_anew")),
        Do(Message("lesson_little_fish.cuttlefish.decline"), PASS, arrow=True, rule="steal_pass"),
    ],
    summary=Message("lesson_little_fish.cuttlefish.summary"),
)
