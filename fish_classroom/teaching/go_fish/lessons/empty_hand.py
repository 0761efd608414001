"""A hand that runs out, on your own turn and on another's."""

from fish_classroom.games.go_fish import events
from fish_classroom.games.go_fish.game import GoFishMatch
from fish_classroom.games.go_fish.rules import HAND_SIZE, Ask
from fish_classroom.language.message import Message
from fish_classroom.language.names import of_animals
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
    ask,
    deal,
    hand_size,
)
from fish_classroom.teaching.go_fish.teacher import GO_FISH_TEACHER
from fish_classroom.teaching.guidance.spots import DECK
from fish_classroom.teaching.lessons.questions import ROBOT
from fish_classroom.teaching.lessons.script import (
    CHILD,
    Answer,
    Choose,
    Find,
    PauseAfter,
    RobotPlays,
    Say,
    told,
)

ANSWERS: tuple[Answer[GoFishMatch], ...] = (
    Answer(0, Message("lesson_go_fish.empty_hand.not_out"), Message("lesson_go_fish.empty_hand.wait")),
    Answer(1, Message("lesson_go_fish.empty_hand.just_one"), Message("lesson_go_fish.empty_hand.draw_one")),
    Answer(
        HAND_SIZE,
        Message("lesson_go_fish.empty_hand.not_five"),
        told("lesson_go_fish.empty_hand.draw_many", number=HAND_SIZE),
    ),
)

LESSON = GoFishLesson(
    id="go_fish.empty_hand",
    teacher=GO_FISH_TEACHER,
    title=Message("lesson_go_fish.empty_hand.title"),
    picture="animal-4",
    rules=("empty_own_turn",),
    script=[
        deal((DOG, DOG, DOG, DOG, CAT), (CAT, CAT, CAT, FROG, OWL), pond=(FOX,)),
        *ask(
            CAT,
            (
                Message("lesson_go_fish.empty_hand.one_left"),
                told("lesson_go_fish.pick", animals=of_animals(CAT)),
            ),
        ),
        PauseAfter(events.SetLaid),
        Choose(Message("lesson_go_fish.empty_hand.what_now"), hand_size, ANSWERS, rule="empty_own_turn"),
        deal((DOG, DOG, DOG, DOG, CAT), (CAT, BUNNY, HEDGEHOG, FROG, OWL), pond=(TURTLE,), first=ROBOT),
        Say((told("lesson.new_cards"), Message("lesson_go_fish.empty_hand.robot_first"))),
        RobotPlays(Ask(CHILD, CAT)),
        PauseAfter(events.GivenNoSet),
        Find(
            (Message("lesson_go_fish.empty_hand.your_turn"), Message("lesson_go_fish.empty_hand.where")),
            (DECK,),
            because=Message("lesson_go_fish.empty_hand.then_ask"),
            otherwise=Message("lesson_go_fish.empty_hand.nothing_to_ask"),
            rule="empty_other_turn",
        ),
        deal((CAT, CAT, CAT, DOG, BUNNY), (OWL, OWL, OWL, OWL, CAT), pond=(DUCK,), asks=[(ROBOT, CAT)]),
        *ask(
            DOG,
            (
                Message("lesson_go_fish.empty_hand.robot_empty"),
                Message("lesson_go_fish.empty_hand.ask_anyway"),
            ),
        ),
    ],
    summary=Message("lesson_go_fish.empty_hand.summary"),
)
