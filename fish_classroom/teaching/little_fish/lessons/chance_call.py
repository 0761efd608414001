"""Which number to call."""

from fish_classroom.games.little_fish.box import STANDARD_BOX
from fish_classroom.games.little_fish.game import LittleFishMatch
from fish_classroom.games.little_fish.moves import HIGHEST_CALL
from fish_classroom.language.message import Message
from fish_classroom.language.names import cards
from fish_classroom.teaching.lessons.facts import Chances, Results, told
from fish_classroom.teaching.lessons.tasks import Alternative, Choose, Find, Guess, Say, Trials
from fish_classroom.teaching.little_fish.boxes import call_chance
from fish_classroom.teaching.little_fish.lessons.kit import (
    ALL_FACES,
    LittleFishLesson,
    calling,
    faces_that_win,
)
from fish_classroom.teaching.little_fish.presenter import LITTLE_FISH_PRESENTER
from fish_classroom.teaching.little_fish.staging import deal

CALLS = range(1, HIGHEST_CALL + 1)
LUCK = Message("lesson_chance.call.luck")
"""Said whenever the trials show, since their numbers may well go against the answer."""


def in_six_rolls(count: int) -> Say[LittleFishMatch]:
    won = count * STANDARD_BOX.winning_faces(count)
    line = Message("lesson_chance.call.in_six", number=count, rolls=len(STANDARD_BOX.die), won=won)
    each = Message("lesson_chance.call.each_face", cards=cards(count))
    return Say((each, line), show=ALL_FACES, lit=faces_that_win(count))


def less_sure(count: int) -> Alternative[LittleFishMatch]:
    return Alternative(
        count, Message("lesson_chance.call.only", number=count, chance=call_chance(STANDARD_BOX, count).count)
    )


LESSON = LittleFishLesson(
    id="chance.call",
    presenter=LITTLE_FISH_PRESENTER,
    title=Message("lesson_chance.call.title"),
    picture="die-2",
    rules=(),
    script=[
        deal("cuttlefish", catches=("1:2", "8:4 3:3 4:1 6:2"), row=1),
        Find(
            (Message("lesson_chance.call.needs"), told("lesson_little_fish.steal.mark_faces", number=3)),
            faces_that_win(3),
            because=told("lesson_chance.call.chance", number=3, chance=call_chance(STANDARD_BOX, 3).count),
            otherwise=told("lesson_little_fish.steal.too_low", number=3),
            show=ALL_FACES,
        ),
        Choose(
            Message("lesson_chance.call.surest"),
            max(CALLS, key=STANDARD_BOX.winning_faces),
            tuple(
                Alternative(
                    count,
                    told(
                        "lesson_chance.call.chance",
                        number=count,
                        chance=call_chance(STANDARD_BOX, count).count,
                    ),
                )
                for count in CALLS
            ),
            show=ALL_FACES,
        ),
        Guess(
            (Message("lesson_chance.call.only_wins"), Message("lesson_chance.call.guess")),
            (
                *(Message("lesson_chance.call.label", number=count) for count in CALLS),
                Message("lesson_chance.call.alike", numbers=tuple(CALLS[1:])),
            ),
            answer=len(CALLS),
            keeps_order=True,
            show=ALL_FACES,
        ),
        Trials((Message("lesson_chance.call.dot"), told("lesson.trials.press")), tuple(map(calling, CALLS))),
        Say((LUCK, Message("lesson_chance.call.small"), Message("lesson_chance.call.large")), show=Results()),
        *map(in_six_rolls, CALLS),
        Say((LUCK, Message("lesson_chance.call.close")), show=Results()),
        Say(Message("lesson_chance.call.beads"), show=Chances()),
        Choose(
            (Message("lesson_chance.call.one_is_enough"), Message("lesson_chance.call.which")),
            max(CALLS, key=STANDARD_BOX.winning_faces),
            (
                Alternative(1, Message("lesson_chance.call.safest")),
                *map(less_sure, CALLS[1:]),
            ),
            show=ALL_FACES,
        ),
    ],
    summary=Message("lesson_chance.call.summary"),
)
