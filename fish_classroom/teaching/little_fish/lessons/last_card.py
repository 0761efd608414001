"""The last card of the deck, and who starts the next round."""

from fish_classroom.games.little_fish import events
from fish_classroom.games.little_fish.rules import FULL_TARGET
from fish_classroom.language.message import Message
from fish_classroom.teaching.lessons.questions import (
    ROBOT,
    latest,
    me_or_robot,
    next_to_move,
    total,
    yes_or_no,
)
from fish_classroom.teaching.lessons.script import CHILD, Answer, Choose, PauseAfter, PauseOn, told
from fish_classroom.teaching.little_fish.lessons.kit import LittleFishLesson, call, catch, flip
from fish_classroom.teaching.little_fish.staging import deal
from fish_classroom.teaching.little_fish.teacher import LITTLE_FISH_TEACHER

LESSON = LittleFishLesson(
    id="little_fish.last_card",
    teacher=LITTLE_FISH_TEACHER,
    title=Message("lesson_little_fish.last_card.title"),
    picture="fish-4",
    rules=("last_card", "next_round"),
    script=[
        deal("4:3 9:2", catches=("1:4 6:3", "2:3 8:2"), row=1, is_last=True),
        flip((Message("lesson_little_fish.last_card.one_left"), told("lesson_little_fish.score.flip_last"))),
        PauseOn(events.Flipped),
        Choose(
            (
                Message("lesson_little_fish.last_card.no_deck"),
                Message("lesson_little_fish.last_card.row_goes"),
            ),
            lambda match: set(latest(match, events.RowKept).kept) <= set(catch(match)),
            (
                Answer(
                    True,
                    Message("lesson_little_fish.last_card.no_stop_needed"),
                    Message("lesson_little_fish.last_card.to_catch"),
                ),
                Answer(
                    False,
                    Message("lesson_little_fish.last_card.was_safe"),
                    told("lesson_little_fish.die.to_discard"),
                ),
            ),
            rule="last_card",
        ),
        deal("cuttlefish", catches=("1:4 6:3 3:2", "2:3 8:2 5:1"), is_last=True, target=FULL_TARGET),
        flip((Message("lesson_little_fish.last_card.long_game"), told("lesson_little_fish.score.flip_last"))),
        PauseOn(events.Flipped),
        yes_or_no(
            (told("little_fish.cuttlefish.comes"), Message("lesson_little_fish.last_card.may_steal")),
            lambda match: match.position.stealing,
            Message("lesson_little_fish.last_card.in_full"),
            Message("lesson_little_fish.last_card.in_full"),
            rule="last_card",
        ),
        call(1, die=2, picked="8:2"),
        PauseAfter(events.CatchScored),
        PauseAfter(events.CatchScored),
        me_or_robot(
            (
                told("lesson.totals", mine=total(CHILD), theirs=total(ROBOT)),
                Message("lesson_little_fish.last_card.who_starts"),
            ),
            next_to_move,
            Message("lesson_little_fish.last_card.lowest"),
            Message("lesson_little_fish.last_card.not_leader"),
            rule="next_round",
        ),
    ],
    summary=Message("lesson_little_fish.last_card.summary"),
)
