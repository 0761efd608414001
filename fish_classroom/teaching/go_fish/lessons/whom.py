"""Three players: who answers, whom you may ask, and who goes next."""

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
    HEDGEHOG,
    OWL,
    TURTLE,
    GoFishLesson,
    deal,
    pick,
)
from fish_classroom.teaching.go_fish.presenter import GO_FISH_PRESENTER
from fish_classroom.teaching.guidance.spots import SeatSpot
from fish_classroom.teaching.lessons.common import ROBOT, latest, next_to_move, robot
from fish_classroom.teaching.lessons.facts import CHILD, told
from fish_classroom.teaching.lessons.script import GoOn, PauseAfter, PauseOn, RobotPlays
from fish_classroom.teaching.lessons.tasks import Find

LEFT, RIGHT = 1, 2

LESSON = GoFishLesson(
    id="go_fish.whom",
    presenter=GO_FISH_PRESENTER,
    title=Message("lesson_go_fish.whom.title"),
    picture="robot",
    rules=("ask_whom",),
    script=[
        deal(
            (CAT, CAT, BUNNY, FROG, OWL),
            (DOG, DOG, DOG, DOG, HEDGEHOG),
            (HEDGEHOG, CAT, BUNNY, OWL, FOX),
            pond=(TURTLE,),
            first=RIGHT,
        ),
        RobotPlays(Ask(LEFT, HEDGEHOG)),
        PauseOn(events.Asked),
        Find(
            told("lesson_go_fish.whom.who_answers", name=robot(RIGHT), target=robot(LEFT)),
            lambda match: (SeatSpot(latest(match, events.Asked).target),),
            otherwise=Message("lesson_go_fish.whom.only_one"),
            wrong={
                SeatSpot(CHILD): Message("lesson_go_fish.whom.not_you"),
                SeatSpot(RIGHT): Message("lesson_go_fish.whom.asker"),
            },
        ),
        GoOn(),
        Find(
            Message("lesson_go_fish.whom.someone"),
            (SeatSpot(RIGHT),),
            otherwise=Message("lesson_go_fish.whom.look"),
            wrong={SeatSpot(LEFT): Message("lesson_go_fish.whom.has_none")},
            rule="ask_whom",
        ),
        pick(CAT),
        PauseOn(events.GivenNoSet),
        Find(
            Message("lesson_go_fish.whom.who_next"),
            lambda match: (SeatSpot(next_to_move(match)),),
            otherwise=Message("lesson_go_fish.whom.order"),
            wrong={SeatSpot(CHILD): Message("lesson_go_fish.whom.ended")},
            rule="first_player",
        ),
        deal((CAT, CAT, CAT, DOG, BUNNY), (OWL, OWL, OWL, OWL, CAT), pond=(DUCK,), asks=[(ROBOT, CAT)]),
        pick(DOG, Message("lesson_go_fish.whom.ask_anyway"), rule="ask_whom"),
        PauseAfter(events.Drew),
    ],
    summary=Message("lesson_go_fish.whom.summary"),
)
