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
    ask,
    deal,
)
from fish_classroom.teaching.go_fish.spots import PileSpot
from fish_classroom.teaching.go_fish.teacher import GO_FISH_TEACHER
from fish_classroom.teaching.lessons.questions import who_goes_next
from fish_classroom.teaching.lessons.script import PauseOn, told

LESSON = GoFishLesson(
    id="go_fish.set",
    teacher=GO_FISH_TEACHER,
    title=Message("lesson_go_fish.set.title"),
    picture="animal-1",
    rules=("given_set", "drawn_asked_set", "drawn_other_set"),
    script=[
        deal((CAT, CAT, BUNNY, BUNNY, BUNNY), (CAT, CAT, DOG, HEDGEHOG, OWL)),
        *ask(CAT),
        PauseOn(events.SetLaid),
        who_goes_next(
            Message("lesson_go_fish.set.again"),
            Message("lesson_go_fish.set.reward"),
            Message("lesson_go_fish.set.given"),
        ),
        deal((BUNNY, BUNNY, BUNNY, FROG, OWL), (CAT, DOG, DOG, HEDGEHOG, FOX), pond=(BUNNY,)),
        *ask(
            BUNNY,
            (told("lesson.new_cards"), Message("lesson_go_fish.set.nearly")),
            wrong={
                PileSpot(FROG): Message("lesson_go_fish.set.far"),
                PileSpot(OWL): Message("lesson_go_fish.set.far"),
            },
        ),
        PauseOn(events.SetLaid),
        who_goes_next(
            Message("lesson_go_fish.set.again"),
            Message("lesson_go_fish.set.reward"),
            Message("lesson_go_fish.set.drawn"),
        ),
        deal((FROG, FROG, FROG, DOG, OWL), (CAT, CAT, BUNNY, HEDGEHOG, FOX), pond=(FROG,)),
        *ask(DOG, (told("lesson.new_cards"), told("lesson_go_fish.pick", animals=of_animals(DOG)))),
        PauseOn(events.SetLaid),
        who_goes_next(
            Message("lesson_go_fish.set.yours"),
            Message("lesson_go_fish.set.other"),
            Message("lesson_go_fish.set.frogs"),
        ),
    ],
    summary=Message("lesson_go_fish.set.summary"),
)
