"""The first rung: count the fish and the points."""

from fish_classroom.games.little_fish.ladder import MOST_FISH, MOST_POINTS
from fish_classroom.games.protocol import Level
from fish_classroom.language.message import Message
from fish_classroom.teaching.lessons.facts import Chances
from fish_classroom.teaching.lessons.tasks import Say
from fish_classroom.teaching.little_fish.lessons.deciding import decide, good_flip, good_stop
from fish_classroom.teaching.little_fish.lessons.kit import LittleFishLesson
from fish_classroom.teaching.little_fish.presenter import LITTLE_FISH_PRESENTER
from fish_classroom.teaching.little_fish.spots import ROW_FISH, ROW_POINTS
from fish_classroom.teaching.little_fish.staging import deal

LEVEL = Level.POCKET

LESSON = LittleFishLesson(
    id="chance.pocket",
    presenter=LITTLE_FISH_PRESENTER,
    title=Message("lesson_chance.pocket.title"),
    picture="why-fish",
    rules=(),
    script=[
        deal("1:1 6:2 3:1 8:1", row=2),
        Say(Message("lesson_chance.pocket.fish", number=MOST_FISH), show=Chances(LEVEL), lit=(ROW_FISH,)),
        Say(
            Message("lesson_chance.pocket.points", number=MOST_POINTS), show=Chances(LEVEL), lit=(ROW_POINTS,)
        ),
        decide(LEVEL),
        decide(LEVEL),
        decide(LEVEL),
        *good_stop(LEVEL),
        deal("5:3 2:4", row=1),
        decide(LEVEL, Message("lesson_chance.pocket.new_row")),
        decide(LEVEL),
        *good_stop(LEVEL),
        deal("1:1 6:2 3:1 8:1 5:3", catches=("1:3 6:4 3:2 8:2", "4:2"), row=4),
        decide(LEVEL, Message("lesson_chance.pocket.owned")),
        *good_flip(Message("lesson_chance.pocket.nothing_to_lose")),
    ],
    summary=Message("lesson_chance.pocket.summary"),
)
