"""Playing on when the pond is empty."""

from fish_classroom.games.go_fish import events
from fish_classroom.language.message import Message
from fish_classroom.language.names import of_animals
from fish_classroom.teaching.go_fish.lessons.kit import CAT, DOG, GoFishLesson, ask_seat, deal, pick
from fish_classroom.teaching.go_fish.presenter import GO_FISH_PRESENTER
from fish_classroom.teaching.guidance.spots import SeatSpot
from fish_classroom.teaching.lessons.common import next_to_move, robot
from fish_classroom.teaching.lessons.facts import CHILD, told
from fish_classroom.teaching.lessons.script import PauseOn
from fish_classroom.teaching.lessons.tasks import Find, Say

LEFT, RIGHT = 1, 2

LESSON = GoFishLesson(
    id="go_fish.empty_pond",
    presenter=GO_FISH_PRESENTER,
    title=Message("lesson_go_fish.empty_pond.title"),
    picture="animal-9",
    rules=("empty_pond", "sit_out"),
    script=[
        deal(
            (1, 2, 4, 5, 6),
            (4, 4, 5, 5, 5),
            (1, 1, 1, 3, 3),
            pond=(2, 2, 3, 4, 3, 2, 6, 6, 6),
            kinds=6,
            asks=[(2, 6), (2, 5), (0, 1), (1, 3), (2, 6), (2, 2), (1, 3), (1, 2), (2, 6), (2, 5), (1, 2)],
        ),
        pick(DOG, Message("lesson_go_fish.empty_pond.is_over"), rule="empty_pond"),
        ask_seat(LEFT, DOG),
        PauseOn(events.Refused),
        Say(Message("lesson_go_fish.empty_pond.what_now")),
        deal(
            (1, 2, 2, 2, 6),
            (1, 3, 4, 4, 5),
            (3, 5, 5, 6, 6),
            pond=(4, 3, 6, 2, 3, 1, 4, 5, 1),
            kinds=6,
            asks=[
                (1, 6),
                (0, 5),
                (1, 3),
                (1, 4),
                (0, 5),
                (1, 6),
                (2, 1),
                (2, 5),
                (0, 3),
                (0, 6),
                (0, 1),
                (1, 4),
                (1, 5),
            ],
        ),
        pick(CAT, told("lesson_go_fish.pick_anew", animals=of_animals(CAT))),
        ask_seat(LEFT, CAT),
        PauseOn(events.SatOut),
        Say(told("lesson_go_fish.empty_pond.skipped", name=robot(LEFT)), lit=(SeatSpot(LEFT),)),
        Find(
            Message("lesson_go_fish.empty_pond.who_next"),
            lambda match: (SeatSpot(next_to_move(match)),),
            otherwise=Message("lesson_go_fish.empty_pond.has_cards"),
            wrong={
                SeatSpot(CHILD): Message("lesson_go_fish.whom.ended"),
                SeatSpot(LEFT): Message("lesson_go_fish.empty_pond.cannot_draw"),
            },
        ),
    ],
    summary=Message("lesson_go_fish.empty_pond.summary"),
)
