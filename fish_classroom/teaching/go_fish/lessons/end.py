"""The last set, counting the sets, and a shared win."""

from fish_classroom.games.go_fish import events
from fish_classroom.language.message import Message
from fish_classroom.teaching.go_fish.lessons.kit import DOG, HEDGEHOG, GoFishLesson, deal, pick
from fish_classroom.teaching.go_fish.presenter import GO_FISH_PRESENTER
from fish_classroom.teaching.lessons.common import ROBOT, total, who_wins
from fish_classroom.teaching.lessons.facts import CHILD, told
from fish_classroom.teaching.lessons.script import PauseOn
from fish_classroom.teaching.lessons.tasks import Alternative, Choose

SETS = told("lesson_go_fish.end.sets", mine=total(CHILD), theirs=total(ROBOT))

LESSON = GoFishLesson(
    id="go_fish.end",
    presenter=GO_FISH_PRESENTER,
    title=Message("lesson_go_fish.end.title"),
    picture="trophy",
    rules=("game_end",),
    script=[
        deal(
            (2, 3, 4, 5, 5),
            (1, 1, 2, 2, 2),
            pond=(3, 6, 3, 6, 3, 5, 6, 6, 1, 4, 1, 4, 5, 4),
            kinds=6,
            asks=[
                (1, 2),
                (1, 4),
                (0, 1),
                (1, 5),
                (0, 6),
                (1, 3),
                (1, 4),
                (0, 1),
                (1, 4),
                (0, 1),
                (1, 5),
                (0, 1),
                (0, 6),
                (0, 4),
                (1, 5),
            ],
        ),
        pick(HEDGEHOG, Message("lesson_go_fish.end.finish")),
        PauseOn(events.SetLaid),
        Choose(
            Message("lesson_go_fish.end.count"),
            total(CHILD),
            (
                Alternative(3, Message("lesson_go_fish.end.last_too")),
                Alternative(4),
                Alternative(6, Message("lesson_go_fish.end.only_yours")),
            ),
            rule="game_end",
        ),
        who_wins(Message("lesson_go_fish.who_wins"), (CHILD,), SETS),
        deal(
            (2, 3, 5, 5, 6),
            (1, 3, 3, 4, 5),
            pond=(6, 5, 6, 1, 4, 3, 4, 1, 2, 1, 4, 6, 2, 2),
            kinds=6,
            asks=[
                (1, 6),
                (0, 1),
                (1, 5),
                (1, 2),
                (0, 1),
                (1, 3),
                (0, 1),
                (1, 6),
                (0, 4),
                (1, 2),
                (0, 1),
                (1, 6),
                (0, 1),
                (0, 4),
                (0, 6),
                (0, 2),
            ],
        ),
        pick(DOG, Message("lesson_go_fish.end.again")),
        PauseOn(events.SetLaid),
        who_wins(Message("lesson_go_fish.end.equal"), (CHILD, ROBOT), SETS),
    ],
    summary=Message("lesson_go_fish.end.summary"),
)
