""" "Go fish!", and the cards from the pond that make no set."""

from fish_classroom.games.go_fish import events
from fish_classroom.games.go_fish.rules import Ask
from fish_classroom.language.message import Message
from fish_classroom.teaching.go_fish.lessons.kit import (
    BUNNY,
    CAT,
    DOG,
    DUCK,
    FOX,
    FROG,
    HAMSTER,
    HEDGEHOG,
    OWL,
    TURTLE,
    GoFishLesson,
    ask,
    deal,
    hand,
)
from fish_classroom.teaching.go_fish.teacher import GO_FISH_TEACHER
from fish_classroom.teaching.guidance.spots import DECK
from fish_classroom.teaching.lessons.questions import who_goes_next
from fish_classroom.teaching.lessons.script import (
    CHILD,
    Answer,
    Choose,
    Find,
    PauseAfter,
    PauseOn,
    RobotPlays,
    TryForbidden,
)

LESSON = GoFishLesson(
    id="go_fish.draw",
    teacher=GO_FISH_TEACHER,
    title=Message("lesson_go_fish.draw.title"),
    picture="pond",
    rules=("go_fish", "drawn_other", "drawn_asked_no_set"),
    script=[
        deal((CAT, CAT, BUNNY, FROG, HAMSTER), (DOG, DOG, HEDGEHOG, OWL, FOX), pond=(TURTLE, DUCK, BUNNY)),
        TryForbidden(
            (Message("lesson_go_fish.draw.may_draw"), Message("lesson_go_fish.draw.try_pond")),
            DECK,
            arrow=True,
        ),
        *ask(CAT),
        PauseAfter(events.Refused),
        Find(
            Message("lesson_go_fish.draw.take"),
            (DECK,),
            because=Message("lesson_go_fish.draw.just_one"),
            otherwise=Message("lesson_go_fish.draw.from_pond"),
        ),
        RobotPlays(Ask(CHILD, DOG)),
        PauseAfter(events.Asked),
        Choose(
            Message("lesson_go_fish.draw.answer"),
            lambda match: DOG in hand(match),
            (
                Answer(True, Message("lesson_go_fish.draw.no_dogs"), Message("lesson_go_fish.draw.here")),
                Answer(
                    False, Message("lesson_go_fish.draw.robot_draws"), Message("lesson_go_fish.draw.go_fish")
                ),
            ),
            rule="go_fish",
        ),
        *ask(BUNNY),
        PauseOn(events.Drew),
        who_goes_next(
            Message("lesson_go_fish.draw.no_set"),
            Message("lesson_go_fish.draw.needs_set"),
            Message("lesson_go_fish.draw.lucky"),
        ),
    ],
    summary=Message("lesson_go_fish.draw.summary"),
)
