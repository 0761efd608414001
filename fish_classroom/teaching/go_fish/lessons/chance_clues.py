"""What an ask tells everybody."""

from fish_classroom.games.go_fish import events
from fish_classroom.games.go_fish.rules import Ask
from fish_classroom.language.message import Message
from fish_classroom.language.names import animals
from fish_classroom.teaching.go_fish.lessons.kit import (
    BUNNY,
    CAT,
    DOG,
    DUCK,
    FOX,
    FROG,
    HEDGEHOG,
    OWL,
    SNAIL,
    TURTLE,
    GoFishLesson,
    ask_seat,
    deal,
    holding,
    pick,
)
from fish_classroom.teaching.go_fish.presenter import GO_FISH_PRESENTER
from fish_classroom.teaching.go_fish.spots import AskSpot, PileSpot
from fish_classroom.teaching.lessons.common import robot
from fish_classroom.teaching.lessons.facts import CHILD, Chances, Results, told
from fish_classroom.teaching.lessons.script import GoOn, PauseAfter, RobotPlays
from fish_classroom.teaching.lessons.tasks import Alternative, Choose, Do, Guess, Say, Trials

LEFT, RIGHT = 1, 2
OWLS_LEFT = holding(told("lesson_chance.clues.has", name=robot(LEFT), animals=animals(OWL)), LEFT, OWL)
OWLS_RIGHT = holding(told("lesson_chance.clues.has", name=robot(RIGHT), animals=animals(OWL)), RIGHT, OWL)
CATS_RIGHT = holding(told("lesson_chance.clues.has", name=robot(RIGHT), animals=animals(CAT)), RIGHT, CAT)

LESSON = GoFishLesson(
    id="chance.clues",
    presenter=GO_FISH_PRESENTER,
    title=Message("lesson_chance.clues.title"),
    picture="animal-8",
    rules=(),
    script=[
        deal(
            (OWL, OWL, OWL, CAT, BUNNY),
            (DOG, DOG, HEDGEHOG, FROG, FOX),
            (OWL, CAT, TURTLE, DUCK, DUCK),
            pond=(SNAIL,),
            first=RIGHT,
        ),
        Say((Message("lesson_chance.clues.listen"), Message("lesson_chance.clues.clue"))),
        RobotPlays(Ask(LEFT, OWL)),
        GoOn(),
        Guess(
            Message("lesson_chance.clues.guess"),
            (robot(LEFT), robot(RIGHT), Message("lesson_chance.clues.unknown")),
            answer=1,
            keeps_order=True,
        ),
        Trials(
            (
                Message("lesson_chance.clues.redeal"),
                Message("lesson_chance.clues.dot"),
                told("lesson.trials.press"),
            ),
            (OWLS_LEFT, OWLS_RIGHT, CATS_RIGHT),
        ),
        Say(
            (Message("lesson_chance.clues.asker_has"), Message("lesson_chance.clues.refuser_has_none")),
            show=Results(),
        ),
        Say((Message("lesson_chance.clues.no_clue"), Message("lesson_chance.clues.maybe")), show=Results()),
        Do(
            (Message("lesson_chance.clues.four"), Message("lesson_chance.clues.use_it")),
            PileSpot(OWL),
            show=Chances(),
            wrong={
                PileSpot(CAT): Message("lesson_chance.clues.not_sure"),
                PileSpot(BUNNY): Message("lesson_chance.clues.not_sure"),
            },
        ),
        Do(
            (Message("lesson_chance.clues.faces"), told("go_fish.prompt.whom")),
            AskSpot(RIGHT),
            wrong={AskSpot(LEFT): told("lesson_chance.clues.said_no", name=robot(LEFT))},
            show=Chances(),
        ),
        pick(CAT),
        ask_seat(RIGHT, CAT),
        PauseAfter(events.Asked),
        Choose(
            Message("lesson_chance.clues.what_they_know"),
            lambda match: CAT in match.turns[-1].before.hands[CHILD],
            (
                Alternative(
                    False, Message("lesson_chance.clues.they_hear"), Message("lesson_chance.clues.nothing")
                ),
                Alternative(
                    True, Message("lesson_chance.clues.you_too"), Message("lesson_chance.clues.i_have_cat")
                ),
            ),
        ),
    ],
    summary=Message("lesson_chance.clues.summary"),
)
