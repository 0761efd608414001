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
)
from fish_classroom.teaching.go_fish.presenter import GO_FISH_PRESENTER
from fish_classroom.teaching.go_fish.spots import LaidSpot, PileSpot
from fish_classroom.teaching.guidance.spots import DECK, SeatSpot
from fish_classroom.teaching.lessons.common import ROBOT
from fish_classroom.teaching.lessons.facts import Spread, told
from fish_classroom.teaching.lessons.script import PauseOn
from fish_classroom.teaching.lessons.tasks import Find, Say

LESSON = GoFishLesson(
    id="go_fish.deal",
    presenter=GO_FISH_PRESENTER,
    title=Message("lesson_go_fish.deal.title"),
    picture="back-go-fish",
    rules=("deal", "first_player", "dealt_set"),
    script=[
        deal((CAT, CAT, BUNNY, FROG, HAMSTER), (DOG, DOG, OWL, FOX, DUCK), told=True),
        PauseOn(events.Dealt),
        Find(
            told("lesson_go_fish.deal.find_pond", number=HAND_SIZE),
            (DECK,),
            otherwise=Message("lesson_go_fish.deal.not_pond"),
            arrow=True,
        ),
        Find(
            Message("lesson_go_fish.deal.find_pair"),
            (PileSpot(CAT),),
            otherwise=Message("lesson_go_fish.deal.not_pair"),
        ),
        Say(
            told("lesson_go_fish.deal.set", number=SET_SIZE),
            show=Spread(Message("lesson_go_fish.deal.a_set"), (CAT,) * SET_SIZE),
        ),
        deal((OWL, OWL, OWL, OWL, DOG), (CAT, DOG, BUNNY, FOX, DUCK), first=ROBOT, told=True),
        PauseOn(events.Dealt),
        Find(
            Message("lesson_go_fish.deal.find_set"),
            (PileSpot(OWL),),
            otherwise=told("lesson_go_fish.deal.set", number=SET_SIZE),
            rule="dealt_set",
        ),
        PauseOn(events.SetLaid),
        Say(Message("lesson_go_fish.deal.refill"), lit=(LaidSpot(OWL),)),
        PauseOn(events.FirstChosen),
        Say(Message("lesson_go_fish.deal.who_starts"), lit=(SeatSpot(ROBOT),)),
    ],
    summary=Message("lesson_go_fish.deal.summary"),
)
