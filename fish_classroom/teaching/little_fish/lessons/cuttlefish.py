"""The cuttlefish takes the row, and you may decline to steal."""

from fish_classroom.games.little_fish import events
from fish_classroom.games.little_fish.box import STANDARD_BOX
from fish_classroom.games.little_fish.moves import Pass
from fish_classroom.language.message import Message
from fish_classroom.teaching.lessons.questions import latest, who_goes_next, yes_or_no
from fish_classroom.teaching.lessons.script import Answer, Choose, Do, GoOn, PauseAfter, PauseOn, told
from fish_classroom.teaching.little_fish.lessons.kit import LittleFishLesson, flip
from fish_classroom.teaching.little_fish.spots import PASS
from fish_classroom.teaching.little_fish.staging import deal
from fish_classroom.teaching.little_fish.teacher import LITTLE_FISH_TEACHER

LESSON = LittleFishLesson(
    id="little_fish.cuttlefish",
    teacher=LITTLE_FISH_TEACHER,
    title=Message("lesson_little_fish.cuttlefish.title"),
    picture="cuttlefish",
    rules=("cuttlefish", "steal_pass"),
    script=[
        deal("3:2 5:3 cuttlefish", catches=("1:3 6:2", ""), row=2),
        flip(
            (
                told("lesson_little_fish.cuttlefish.hiding", number=STANDARD_BOX.cuttlefish),
                told("lesson_little_fish.flip_more"),
            )
        ),
        PauseOn(events.Flipped),
        Choose(
            (told("little_fish.cuttlefish.comes"), Message("lesson_little_fish.cuttlefish.what_goes")),
            lambda match: len(latest(match, events.CuttlefishFlipped).discarded),
            (
                Answer(
                    1,
                    Message("lesson_little_fish.cuttlefish.not_alone"),
                    Message("lesson_little_fish.cuttlefish.itself"),
                ),
                Answer(
                    3,
                    Message("lesson_little_fish.cuttlefish.whole_row"),
                    Message("lesson_little_fish.cuttlefish.row"),
                ),
                Answer(
                    5,
                    Message("lesson_little_fish.cuttlefish.catch_is_safe"),
                    Message("lesson_little_fish.cuttlefish.row_and_catch"),
                ),
            ),
        ),
        PauseAfter(events.CuttlefishFlipped),
        yes_or_no(
            (
                Message("lesson_little_fish.cuttlefish.may_steal"),
                Message("lesson_little_fish.cuttlefish.anything"),
            ),
            lambda match: match.position.stealing,
            Message("lesson_little_fish.cuttlefish.robot_has_none"),
            Message("lesson_little_fish.cuttlefish.needs_catch"),
            rule="steal_pass",
        ),
        deal("cuttlefish", catches=("1:4 8:3", "2:1")),
        flip((told("lesson.new_cards"), told("little_fish.prompt.flip"))),
        GoOn(),
        yes_or_no(
            (
                Message("lesson_little_fish.cuttlefish.robot_has"),
                Message("lesson_little_fish.cuttlefish.must"),
            ),
            lambda match: Pass() not in match.legal,
            Message("lesson_little_fish.cuttlefish.your_choice"),
            Message("lesson_little_fish.cuttlefish.may_decline"),
            rule="steal_pass",
        ),
        Do(Message("lesson_little_fish.cuttlefish.decline"), PASS),
        who_goes_next(
            Message("lesson_little_fish.cuttlefish.ends_turn"),
            Message("lesson_little_fish.cuttlefish.ends_turn"),
        ),
    ],
    summary=Message("lesson_little_fish.cuttlefish.summary"),
)
