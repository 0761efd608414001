"""Asking for an animal, and handing over all its cards."""

from fish_classroom.games.go_fish import events
from fish_classroom.games.go_fish.rules import Ask
from fish_classroom.language.message import Message
from fish_classroom.language.names import animals, of_animals
from fish_classroom.teaching.go_fish.lessons.kit import (
    BUNNY,
    CAT,
    ELEPHANT,
    FROG,
    HAMSTER,
    OWL,
    GoFishLesson,
    ask,
    deal,
    hand,
)
from fish_classroom.teaching.go_fish.spots import PileSpot
from fish_classroom.teaching.go_fish.teacher import GO_FISH_TEACHER
from fish_classroom.teaching.lessons.questions import latest, who_goes_next
from fish_classroom.teaching.lessons.script import (
    CHILD,
    Answer,
    Choose,
    Find,
    GoOn,
    PauseAfter,
    RobotPlays,
    told,
)

LESSON = GoFishLesson(
    id="go_fish.ask",
    teacher=GO_FISH_TEACHER,
    title=Message("lesson_go_fish.ask.title"),
    picture="animal-10",
    rules=("ask", "give_all", "given_no_set"),
    script=[
        deal((CAT, CAT, BUNNY, FROG, HAMSTER), (HAMSTER, HAMSTER, CAT, FROG, OWL)),
        *ask(
            HAMSTER,
            (
                Message("lesson_go_fish.ask.your_turn"),
                told("lesson_go_fish.pick", animals=of_animals(HAMSTER)),
            ),
            arrow=True,
        ),
        PauseAfter(events.Given),
        who_goes_next(
            Message("lesson_go_fish.ask.passes"),
            Message("lesson_go_fish.ask.not_enough"),
            rule="given_no_set",
        ),
        RobotPlays(Ask(CHILD, CAT)),
        PauseAfter(events.Asked),
        Find(
            Message("lesson_go_fish.ask.hand_over"),
            (PileSpot(CAT),),
            because=Message("lesson_go_fish.ask.honest"),
            otherwise=Message("lesson_go_fish.ask.only_cats"),
            rule="give_all",
        ),
        Choose(
            Message("lesson_go_fish.ask.how_many"),
            lambda match: latest(match, events.Given).count,
            (
                Answer(1, Message("lesson_go_fish.ask.keep_none")),
                Answer(2, Message("lesson_go_fish.ask.all")),
            ),
        ),
        GoOn(),
        Choose(
            Message("lesson_go_fish.ask.which"),
            lambda match: next(kind for kind in (ELEPHANT, FROG, CAT) if kind in hand(match)),
            (
                Answer(ELEPHANT, Message("lesson_go_fish.ask.no_elephant"), animals(ELEPHANT)),
                Answer(FROG, Message("lesson_go_fish.ask.have_frog"), animals(FROG)),
                Answer(CAT, Message("lesson_go_fish.ask.no_cats"), animals(CAT)),
            ),
            rule="ask",
        ),
        *ask(FROG, Message("lesson_go_fish.ask.alone")),
    ],
    summary=Message("lesson_go_fish.ask.summary"),
)
