"""The goal, the deal, who starts, and a set that comes with the deal."""

from fish_classroom.games.go_fish import events
from fish_classroom.games.go_fish.rules import HAND_SIZE, SET_SIZE
from fish_classroom.language.message import Message
from fish_classroom.teaching.go_fish.lessons.kit import (
    BUNNY,
    CAT,
    DOG,
    DUCK,
    FOX,
    FROG,
    HAMSTER,
    OWL,
    GoFishLesson,
    deal,
    hand,
    hand_size,
)
from fish_classroom.teaching.go_fish.spots import PileSpot
from fish_classroom.teaching.go_fish.teacher import GO_FISH_TEACHER
from fish_classroom.teaching.guidance.spots import DECK, SeatSpot
from fish_classroom.teaching.lessons.questions import ROBOT, me_or_robot, next_to_move, yes_or_no
from fish_classroom.teaching.lessons.script import CHILD, Find, GoOn, PauseAfter, PauseOn, Say, Spread, told

LESSON = GoFishLesson(
    id="go_fish.deal",
    teacher=GO_FISH_TEACHER,
    title=Message("lesson_go_fish.deal.title"),
    picture="back-go-fish",
    rules=("deal", "first_player", "dealt_set"),
    script=[
        deal((CAT, CAT, BUNNY, FROG, HAMSTER), (DOG, DOG, OWL, FOX, DUCK), told=True),
        PauseAfter(events.Dealt),
        Say(
            (Message("lesson_go_fish.deal.yours"), Message("lesson_go_fish.deal.secret")),
            lit=(SeatSpot(CHILD),),
        ),
        Find(
            Message("lesson_go_fish.deal.find_pond"),
            (DECK,),
            because=Message("lesson_go_fish.deal.pond"),
            otherwise=Message("lesson_go_fish.deal.not_pond"),
            arrow=True,
        ),
        Say(
            (told("lesson_go_fish.deal.goal"), told("lesson_go_fish.deal.set", number=SET_SIZE)),
            show=Spread(Message("lesson_go_fish.deal.a_set"), (CAT,) * SET_SIZE),
        ),
        Find(
            Message("lesson_go_fish.deal.find_pair"),
            (PileSpot(CAT),),
            because=told("lesson_go_fish.deal.pair", number=lambda match: hand(match).count(CAT)),
            otherwise=Message("lesson_go_fish.deal.not_pair"),
        ),
        GoOn(),
        deal((OWL, OWL, OWL, OWL, DOG), (CAT, DOG, BUNNY, FOX, DUCK), first=ROBOT, told=True),
        PauseOn(events.Dealt),
        Find(
            (Message("lesson_go_fish.deal.again"), Message("lesson_go_fish.deal.find_set")),
            (PileSpot(OWL),),
            because=Message("lesson_go_fish.deal.dealt_set"),
            otherwise=told("lesson_go_fish.deal.set", number=SET_SIZE),
            rule="dealt_set",
        ),
        PauseOn(events.SetLaid),
        yes_or_no(
            (Message("lesson_go_fish.deal.laid"), Message("lesson_go_fish.deal.refill")),
            lambda match: hand_size(match) == HAND_SIZE,
            Message("lesson_go_fish.deal.no_refill"),
            Message("lesson_go_fish.deal.play_on"),
        ),
        me_or_robot(
            (Message("lesson_go_fish.deal.birthdays"), Message("lesson_go_fish.deal.who_starts")),
            next_to_move,
            Message("lesson_go_fish.deal.sooner"),
            Message("lesson_go_fish.deal.not_sets"),
            rule="first_player",
        ),
    ],
    summary=Message("lesson_go_fish.deal.summary"),
)
