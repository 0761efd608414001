"""The second rung: what the deck could win, against what it could lose."""

from fish_classroom.games.little_fish.ladder import scales_at
from fish_classroom.games.protocol import Level
from fish_classroom.language.message import Message
from fish_classroom.teaching.lessons.facts import Chances
from fish_classroom.teaching.lessons.tasks import Alternative, Choose, Say
from fish_classroom.teaching.little_fish.lessons.chance_count import DECK
from fish_classroom.teaching.little_fish.lessons.deciding import decide, good_flip, good_stop
from fish_classroom.teaching.little_fish.lessons.kit import LittleFishLesson
from fish_classroom.teaching.little_fish.presenter import LITTLE_FISH_PRESENTER
from fish_classroom.teaching.little_fish.spots import COULD_LOSE, COULD_WIN
from fish_classroom.teaching.little_fish.staging import deal

LEVEL = Level.SCALES

LESSON = LittleFishLesson(
    id="chance.scales",
    presenter=LITTLE_FISH_PRESENTER,
    title=Message("lesson_chance.scales.title"),
    picture="why-scales",
    rules=(),
    script=[
        deal("1:2 6:4 8:3 cuttlefish", catches=("5:3", "7:2"), row=1, is_last=True),
        Choose(
            Message("lesson_chance.scales.add_up"),
            lambda match: scales_at(match.view, LEVEL).win,
            (
                Alternative(2, Message("lesson_chance.scales.not_cards")),
                Alternative(4, Message("lesson_chance.scales.both")),
                Alternative(7, Message("lesson_chance.scales.could_win")),
            ),
            show=DECK,
        ),
        Say(Message("lesson_chance.scales.left"), show=Chances(LEVEL), lit=(COULD_WIN,)),
        Say(Message("lesson_chance.scales.right"), show=Chances(LEVEL), lit=(COULD_LOSE,)),
        decide(LEVEL, Message("lesson_chance.scales.rule")),
        decide(LEVEL),
        *good_stop(LEVEL),
        deal("1:2 6:3 8:4", row=3),
        decide(LEVEL, Message("lesson_chance.scales.most_safe")),
        *good_stop(LEVEL, Message("lesson_chance.scales.not_enough")),
        deal("1:1 6:2 3:1 8:1 5:3", catches=("1:3 6:4 3:2", "4:2"), row=4),
        decide(LEVEL, Message("lesson_chance.scales.long_row")),
        *good_flip(Message("lesson_chance.scales.sees_more")),
    ],
    summary=Message("lesson_chance.scales.summary"),
)
