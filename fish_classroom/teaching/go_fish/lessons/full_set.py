"""The three ways to complete a set, and which of them earn another turn."""

from fish_classroom.games.go_fish import events
from fish_classroom.language.message import Message
from fish_classroom.language.names import of_animals
from fish_classroom.teaching.go_fish.lessons.kit import (
    BUNNY,
    CAT,
    DOG,
    FOX,
    FROG,
    HEDGEHOG,
    OWL,
    GoFishLesson,
    deal,
    pick,
)
from fish_classroom.teaching.go_fish.presenter import GO_FISH_PRESENTER
from fish_classroom.teaching.go_fish.spots import LaidSpot, PileSpot
from fish_classroom.teaching.lessons.common import who_goes_next
from fish_classroom.teaching.lessons.facts import told
from fish_classroom.teaching.lessons.script import PauseOn
from fish_classroom.teaching.lessons.tasks import Say

LESSON = GoFishLesson(
    id="go_fish.set",
    presenter=GO_FISH_PRESENTER,
    title=Message("lesson_go_fish.set.title"),
    picture="animal-1",
    rules=("given_set", "drawn_asked_set", "drawn_other_set"),
    script=[
        deal((CAT, CAT, BUNNY, BUNNY, BUNNY), (CAT, CAT, DOG, HEDGEHOG, OWL)),
        pick(CAT),
        PauseOn(events.SetLaid),
        Say(Message("lesson_go_fish.set.again"), lit=(LaidSpot(CAT),)),
        deal((BUNNY, BUNNY, BUNNY, FROG, OWL), (CAT, DOG, DOG, HEDGEHOG, FOX), pond=(BUNNY,)),
        pick(
            BUNNY,
            Message("lesson_go_fish.set.nearly"),
            wrong={
                PileSpot(FROG): Message("lesson_go_fish.set.far"),
                PileSpot(OWL): Message("lesson_go_fish.set.far"),
            },
        ),
        PauseOn(events.SetLaid),
        Say(Message("lesson_go_fish.set.drawn"), lit=(LaidSpot(BUNNY),)),
        deal((FROG, FROG, FROG, DOG, OWL), (CAT, CAT, BUNNY, HEDGEHOG, FOX), pond=(FROG,)),
        pick(DOG, told("lesson_go_fish.pick_anew", animals=of_animals(DOG))),
        PauseOn(events.SetLaid),
        who_goes_next(Message("lesson_go_fish.set.frogs"), Message("lesson_go_fish.set.other")),
    ],
    summary=Message("lesson_go_fish.set.summary"),
)
