"""Playing on when the pond is empty."""

from fish_classroom.games.go_fish import events
from fish_classroom.language.message import Message
from fish_classroom.language.names import of_animals
from fish_classroom.teaching.go_fish.lessons.kit import CAT, DOG, GoFishLesson, ask_seat, deal, pick
from fish_classroom.teaching.go_fish.teacher import GO_FISH_TEACHER
from fish_classroom.teaching.guidance.spots import SeatSpot
from fish_classroom.teaching.lessons.questions import next_to_move, robot, yes_or_no
from fish_classroom.teaching.lessons.script import CHILD, Answer, Choose, Find, PauseAfter, PauseOn, told

LEFT, RIGHT = 1, 2

LESSON = GoFishLesson(
    id="go_fish.empty_pond",
    teacher=GO_FISH_TEACHER,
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
        yes_or_no(
            (Message("lesson_go_fish.empty_pond.late"), Message("lesson_go_fish.empty_pond.is_over")),
            lambda match: match.over,
            Message("lesson_go_fish.empty_pond.sets_left"),
            Message("lesson_go_fish.empty_pond.keep_asking"),
            rule="empty_pond",
        ),
        pick(DOG),
        ask_seat(LEFT, DOG),
        PauseOn(events.Refused),
        Choose(
            (
                told("go_fish.has_none", name=robot(LEFT), animals=of_animals(DOG)),
                Message("lesson_go_fish.empty_pond.what_now"),
            ),
            lambda match: next_to_move(match) == CHILD,
            (
                Answer(
                    True,
                    Message("lesson_go_fish.empty_pond.no_second"),
                    Message("lesson_go_fish.empty_pond.ask_again"),
                ),
                Answer(
                    False,
                    Message("lesson_go_fish.empty_pond.nothing_to_draw"),
                    Message("lesson_go_fish.empty_pond.turn_ends"),
                ),
            ),
        ),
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
        pick(CAT, (told("lesson.new_cards"), told("lesson_go_fish.pick", animals=of_animals(CAT)))),
        ask_seat(LEFT, CAT),
        PauseAfter(events.GivenNoSet),
        Find(
            told("lesson_go_fish.whom.who_next"),
            lambda match: (SeatSpot(next_to_move(match)),),
            because=Message("lesson_go_fish.empty_pond.skipped"),
            otherwise=told("lesson_go_fish.whom.order"),
            wrong={
                SeatSpot(CHILD): told("lesson_go_fish.whom.ended"),
                SeatSpot(LEFT): Message("lesson_go_fish.empty_pond.cannot_draw"),
            },
            rule="sit_out",
        ),
    ],
    summary=Message("lesson_go_fish.empty_pond.summary"),
)
