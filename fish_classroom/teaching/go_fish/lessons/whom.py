"""Three players: who answers, whom you may ask, and who goes next."""

from fish_classroom.games.go_fish import events
from fish_classroom.games.go_fish.rules import Ask
from fish_classroom.language.message import Message
from fish_classroom.language.names import animals
from fish_classroom.teaching.go_fish.lessons.kit import (
    BUNNY,
    CAT,
    DOG,
    FOX,
    FROG,
    HEDGEHOG,
    OWL,
    TURTLE,
    GoFishLesson,
    deal,
    pick,
)
from fish_classroom.teaching.go_fish.spots import AskSpot
from fish_classroom.teaching.go_fish.teacher import GO_FISH_TEACHER
from fish_classroom.teaching.guidance.spots import SeatSpot
from fish_classroom.teaching.lessons.questions import latest, next_to_move, robot
from fish_classroom.teaching.lessons.script import (
    CHILD,
    Do,
    Find,
    PauseAfter,
    PauseOn,
    RobotPlays,
    Say,
    TryForbidden,
    told,
)

LEFT, RIGHT = 1, 2

LESSON = GoFishLesson(
    id="go_fish.whom",
    teacher=GO_FISH_TEACHER,
    title=Message("lesson_go_fish.whom.title"),
    picture="robot",
    rules=("ask_whom", "empty_other_turn"),
    script=[
        deal(
            (CAT, CAT, BUNNY, FROG, OWL),
            (DOG, DOG, DOG, DOG, HEDGEHOG),
            (HEDGEHOG, CAT, BUNNY, OWL, FOX),
            pond=(TURTLE,),
            first=RIGHT,
        ),
        Say(
            (Message("lesson_go_fish.whom.three"), Message("lesson_go_fish.whom.order")), rule="first_player"
        ),
        RobotPlays(Ask(LEFT, HEDGEHOG)),
        PauseOn(events.Asked),
        Find(
            (
                told(
                    "lesson_go_fish.whom.asks",
                    name=robot(RIGHT),
                    target=robot(LEFT),
                    animals=animals(HEDGEHOG),
                ),
                Message("lesson_go_fish.whom.who_answers"),
            ),
            lambda match: (SeatSpot(latest(match, events.Asked).target),),
            because=Message("lesson_go_fish.whom.only_one"),
            otherwise=told("lesson_go_fish.whom.look", name=robot(LEFT)),
            wrong={
                SeatSpot(CHILD): Message("lesson_go_fish.whom.not_you"),
                SeatSpot(RIGHT): Message("lesson_go_fish.whom.asker"),
            },
        ),
        pick(CAT),
        TryForbidden(told("lesson_go_fish.whom.try_empty", name=robot(LEFT)), SeatSpot(LEFT), arrow=True),
        Do(Message("lesson_go_fish.whom.someone"), AskSpot(RIGHT)),
        PauseAfter(events.GivenNoSet),
        Find(
            told("lesson_go_fish.whom.who_next"),
            lambda match: (SeatSpot(next_to_move(match)),),
            because=Message("lesson_go_fish.whom.left"),
            otherwise=Message("lesson_go_fish.whom.order"),
            wrong={
                SeatSpot(CHILD): Message("lesson_go_fish.whom.ended"),
                SeatSpot(RIGHT): Message("lesson_go_fish.whom.still_in"),
            },
            rule="empty_other_turn",
        ),
    ],
    summary=Message("lesson_go_fish.whom.summary"),
)
