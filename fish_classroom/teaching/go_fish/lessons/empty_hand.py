"""A hand that runs out, on your own turn and on another's."""

from fish_classroom.games.go_fish import events
from fish_classroom.games.go_fish.rules import Ask
from fish_classroom.language.message import Message
from fish_classroom.teaching.go_fish.lessons.kit import (
    BUNNY,
    CAT,
    DOG,
    FOX,
    FROG,
    OWL,
    TURTLE,
    GoFishLesson,
    deal,
    pick,
)
from fish_classroom.teaching.go_fish.presenter import GO_FISH_PRESENTER
from fish_classroom.teaching.go_fish.spots import PileSpot
from fish_classroom.teaching.lessons.common import ROBOT, next_to_move, yes_or_no
from fish_classroom.teaching.lessons.facts import CHILD
from fish_classroom.teaching.lessons.script import PauseOn, RobotPlays
from fish_classroom.teaching.lessons.tasks import Say, Touch

LESSON = GoFishLesson(
    id="go_fish.empty_hand",
    presenter=GO_FISH_PRESENTER,
    title=Message("lesson_go_fish.empty_hand.title"),
    picture="animal-4",
    rules=("empty_own_turn", "empty_other_turn"),
    script=[
        deal((DOG, DOG, DOG, DOG, CAT), (CAT, CAT, CAT, FROG, OWL), pond=(FOX,)),
        pick(CAT),
        PauseOn(events.SetLaid),
        Touch(Message("lesson_go_fish.empty_hand.what_now"), rule="empty_own_turn"),
        PauseOn(events.Drew),
        Say(Message("lesson_go_fish.empty_hand.can_ask"), lit=(PileSpot(FOX),)),
        deal((DOG, DOG, DOG, DOG, CAT), (CAT, BUNNY, TURTLE, FROG, OWL), pond=(TURTLE,), first=ROBOT),
        RobotPlays(Ask(CHILD, CAT)),
        PauseOn(events.Asked),
        Touch(Message("lesson_go_fish.empty_hand.robot_first")),
        PauseOn(events.GivenNoSet),
        yes_or_no(
            Message("lesson_go_fish.empty_hand.still_in"),
            lambda match: next_to_move(match) == CHILD,
            None,
            Message("lesson_go_fish.empty_hand.pond_has_cards"),
            rule="empty_other_turn",
        ),
        Touch(Message("lesson_go_fish.empty_hand.where"), rule="empty_other_turn"),
        pick(TURTLE, Message("lesson_go_fish.empty_hand.then_ask")),
    ],
    summary=Message("lesson_go_fish.empty_hand.summary"),
)
