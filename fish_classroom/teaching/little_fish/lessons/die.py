"""Rolls that win nothing, and the roll that costs a card."""

from fish_classroom.games.little_fish.box import STANDARD_BOX
from fish_classroom.language.message import Message
from fish_classroom.language.names import cards
from fish_classroom.teaching.guidance.spots import RowSpot
from fish_classroom.teaching.lessons.script import Answer, Choose, Find, told
from fish_classroom.teaching.little_fish.lessons.kit import ALL_FACES, LittleFishLesson, call, read_the_die
from fish_classroom.teaching.little_fish.staging import deal
from fish_classroom.teaching.little_fish.teacher import LITTLE_FISH_TEACHER

LESSON = LittleFishLesson(
    id="little_fish.die",
    teacher=LITTLE_FISH_TEACHER,
    title=Message("lesson_little_fish.die.title"),
    picture="die-minus",
    rules=("steal_missed", "steal_minus"),
    script=[
        deal("cuttlefish", catches=("1:2 6:3", "8:4 3:3 4:1"), row=1),
        Find(
            (Message("lesson_little_fish.die.not_always"), Message("lesson_little_fish.die.find_minus")),
            (RowSpot(STANDARD_BOX.die.index(-1)),),
            because=Message("lesson_little_fish.die.minus_costs"),
            otherwise=Message("lesson_little_fish.die.look_for_minus"),
            show=ALL_FACES,
            rule="steal_minus",
        ),
        call(3, die=1),
        *read_the_die(Message("lesson_little_fish.die.too_low")),
        deal("cuttlefish", catches=("2:3 7:1", "5:2 10:4"), row=1),
        call(
            1,
            die=-1,
            picked="7:1",
            lines=(told("lesson.new_cards"), told("lesson_little_fish.call", cards=cards(1))),
        ),
        *read_the_die(Message("lesson_little_fish.die.minus")),
        Choose(
            Message("lesson_little_fish.die.where"),
            lambda match: len(match.position.discard) > len(match.turns[-1].before.discard),
            (
                Answer(
                    False,
                    Message("lesson_little_fish.die.not_robot"),
                    Message("lesson_little_fish.die.to_robot"),
                ),
                Answer(
                    True,
                    Message("lesson_little_fish.die.blind"),
                    Message("lesson_little_fish.die.to_discard"),
                ),
            ),
            rule="steal_minus",
        ),
        deal("cuttlefish", catches=("", "9:3 4:4"), row=1),
        call(
            2,
            die=-1,
            lines=(
                Message("lesson_little_fish.die.no_catch"),
                told("lesson_little_fish.call", cards=cards(2)),
            ),
        ),
    ],
    summary=Message("lesson_little_fish.die.summary"),
)
