"""Which number to call."""

from fish_classroom.games.little_fish.cards import DIE_FACES
from fish_classroom.games.little_fish.moves import HIGHEST_CALL
from fish_classroom.games.little_fish.odds import winning_faces
from fish_classroom.games.registry import LITTLE_FISH
from fish_classroom.language.message import Message
from fish_classroom.teaching.lessons.script import (
    Answer,
    Choose,
    Find,
    Guess,
    Lesson,
    Results,
    Say,
    Trials,
    told,
)
from fish_classroom.teaching.little_fish.lessons.kit import ALL_FACES, calling, faces_that_win
from fish_classroom.teaching.little_fish.origins import call_chance
from fish_classroom.teaching.little_fish.staging import deal

CALLS = range(1, HIGHEST_CALL + 1)


LESSON = Lesson(
    id="chance.call",
    game=LITTLE_FISH,
    place=140,
    title=Message("lesson_chance.call.title"),
    picture="die-2",
    rules=(),
    script=(
        deal("cuttlefish", catches=("1:2", "8:4 3:3 4:1 6:2"), row=1),
        Find(
            told("lesson_little_fish.steal.mark_faces", number=3),
            faces_that_win(3),
            because=told("lesson_chance.call.chance", number=3, chance=call_chance(3).count),
            otherwise=told("lesson_little_fish.steal.too_low", number=3),
            show=ALL_FACES,
        ),
        Choose(
            Message("lesson_chance.call.surest"),
            max(CALLS, key=winning_faces),
            tuple(
                Answer(
                    count, told("lesson_chance.call.chance", number=count, chance=call_chance(count).count)
                )
                for count in CALLS
            ),
            show=ALL_FACES,
        ),
        Guess(
            Message("lesson_chance.call.guess"),
            (
                *(told("lesson_chance.call.label", number=count) for count in CALLS),
                Message("lesson_chance.call.alike"),
            ),
            show=ALL_FACES,
        ),
        Trials((Message("lesson_chance.call.dot"), told("lesson.trials.press")), tuple(map(calling, CALLS))),
        Say((Message("lesson_chance.call.small"), Message("lesson_chance.call.large")), show=Results()),
        *(
            Say(
                told(
                    "lesson_chance.call.in_six",
                    number=count,
                    rolls=len(DIE_FACES),
                    won=count * winning_faces(count),
                ),
                show=ALL_FACES,
                lit=faces_that_win(count),
            )
            for count in CALLS
        ),
        Say(Message("lesson_chance.call.close"), show=Results()),
        Choose(
            (Message("lesson_chance.call.one_is_enough"), Message("lesson_chance.call.which")),
            max(CALLS, key=winning_faces),
            (
                Answer(1, Message("lesson_chance.call.safest")),
                *(
                    Answer(
                        count, told("lesson_chance.call.only", number=count, chance=call_chance(count).count)
                    )
                    for count in CALLS[1:]
                ),
            ),
            show=ALL_FACES,
        ),
    ),
    summary=Message("lesson_chance.call.summary"),
)
