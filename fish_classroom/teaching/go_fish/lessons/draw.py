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
    deal,
    pick,
)
from fish_classroom.teaching.go_fish.presenter import GO_FISH_PRESENTER
from fish_classroom.teaching.go_fish.spots import PileSpot
from fish_classroom.teaching.lessons.common import who_goes_next
from fish_classroom.teaching.lessons.facts import CHILD
from fish_classroom.teaching.lessons.script import PauseOn, RobotPlays
from fish_classroom.teaching.lessons.tasks import Say, Touch

LESSON = GoFishLesson(
    id="go_fish.draw",
    presenter=GO_FISH_PRESENTER,
    title=Message("lesson_go_fish.draw.title"),
    picture="pond",
    rules=("go_fish", "drawn_other", "drawn_asked_no_set"),
    script=[
        deal((CAT, CAT, BUNNY, FROG, HAMSTER), (DOG, DOG, HEDGEHOG, OWL, FOX), pond=(TURTLE, DUCK, BUNNY)),
        pick(CAT),
        PauseOn(events.Refused),
        Touch(Message("lesson_go_fish.draw.take")),
        PauseOn(events.Drew),
        Say(Message("lesson_go_fish.draw.other"), lit=(PileSpot(TURTLE),)),
        RobotPlays(Ask(CHILD, DOG)),
        PauseOn(events.Asked),
        Touch(Message("lesson_go_fish.draw.answer")),
        pick(BUNNY),
        PauseOn(events.Drew),
        who_goes_next(Message("lesson_go_fish.who_next"), Message("lesson_go_fish.draw.needs_set")),
    ],
    summary=Message("lesson_go_fish.draw.summary"),
)
