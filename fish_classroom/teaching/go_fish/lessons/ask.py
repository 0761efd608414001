"""Asking for an animal, and handing over all its cards."""

from fish_classroom.games.go_fish import events
from fish_classroom.games.go_fish.rules import Ask
from fish_classroom.language.message import Message
from fish_classroom.language.names import animals
from fish_classroom.teaching.go_fish.lessons.kit import (
    BUNNY,
    CAT,
    ELEPHANT,
    FROG,
    HAMSTER,
    OWL,
    GoFishLesson,
    deal,
    hand,
    pick,
)
from fish_classroom.teaching.go_fish.narration import question
from fish_classroom.teaching.go_fish.presenter import GO_FISH_PRESENTER
from fish_classroom.teaching.go_fish.spots import PileSpot
from fish_classroom.teaching.lessons.facts import CHILD
from fish_classroom.teaching.lessons.script import GoOn, PauseOn, RobotPlays
from fish_classroom.teaching.lessons.tasks import Alternative, Choose, Say, Touch

LESSON = GoFishLesson(
    id="go_fish.ask",
    presenter=GO_FISH_PRESENTER,
    title=Message("lesson_go_fish.ask.title"),
    picture="animal-10",
    rules=("ask", "give_all", "given_no_set"),
    script=[
        deal((CAT, CAT, BUNNY, FROG, HAMSTER), (HAMSTER, HAMSTER, CAT, FROG, OWL)),
        pick(HAMSTER),
        PauseOn(events.Asked),
        Say(question(HAMSTER), lit=(PileSpot(HAMSTER),)),
        PauseOn(events.Given),
        Say(Message("lesson_go_fish.ask.all"), lit=(PileSpot(HAMSTER),)),
        PauseOn(events.GivenNoSet),
        Say(Message("lesson_go_fish.ask.passes"), lit=(PileSpot(HAMSTER),)),
        RobotPlays(Ask(CHILD, CAT)),
        PauseOn(events.Asked),
        Touch(Message("lesson_go_fish.ask.hand_over")),
        GoOn(),
        Choose(
            Message("lesson_go_fish.ask.which"),
            lambda match: next(kind for kind in (ELEPHANT, FROG, CAT) if kind in hand(match)),
            (
                Alternative(ELEPHANT, Message("lesson_go_fish.ask.no_elephant"), animals(ELEPHANT)),
                Alternative(FROG, label=animals(FROG)),
                Alternative(CAT, Message("lesson_go_fish.ask.no_cats"), animals(CAT)),
            ),
            rule="ask",
        ),
        pick(FROG, Message("lesson_go_fish.ask.alone")),
        PauseOn(events.Given),
        Say(Message("lesson_go_fish.ask.got_frog"), lit=(PileSpot(FROG),)),
    ],
    summary=Message("lesson_go_fish.ask.summary"),
)
