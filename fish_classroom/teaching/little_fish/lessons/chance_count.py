"""A chance as "so many out of so many"."""

from fish_classroom.games.little_fish.cards import CUTTLEFISH, Card
from fish_classroom.games.little_fish.game import LittleFishMatch
from fish_classroom.language.message import Message
from fish_classroom.teaching.guidance.chance import Chance
from fish_classroom.teaching.guidance.spots import RowSpot
from fish_classroom.teaching.lessons.common import counted, yes_or_no
from fish_classroom.teaching.lessons.facts import Results, Spread, told
from fish_classroom.teaching.lessons.tasks import HUNDRED, Alternative, Choose, Find, Guess, Say, Trials
from fish_classroom.teaching.little_fish.lessons.kit import (
    LittleFishLesson,
    cuttlefish_chance,
    flipping_cuttlefish,
    odds,
)
from fish_classroom.teaching.little_fish.presenter import LITTLE_FISH_PRESENTER
from fish_classroom.teaching.little_fish.staging import deal


def left(match: LittleFishMatch) -> list[Card]:
    return sorted(match.position.deck, reverse=True)


DECK = Spread(Message("lesson_chance.count.left"), left)

LESSON = LittleFishLesson(
    id="chance.count",
    presenter=LITTLE_FISH_PRESENTER,
    title=Message("lesson_chance.count.title"),
    picture="fish-3",
    rules=(),
    script=[
        deal(
            "1:2 cuttlefish 6:3 cuttlefish 4:1 8:4 cuttlefish 3:2 9:1 2:3",
            catches=("5:3", "7:2"),
            is_last=True,
        ),
        Say((Message("lesson_chance.count.near_end"), Message("lesson_chance.count.face_up")), show=DECK),
        Find(
            Message("lesson_chance.count.find"),
            lambda match: [RowSpot(place) for place, card in enumerate(left(match)) if card == CUTTLEFISH],
            because=told("lesson_chance.count.found", number=lambda match: odds(match).cuttlefish),
            otherwise=Message("lesson_chance.count.a_fish"),
            show=DECK,
        ),
        Choose(
            Message("lesson_chance.count.chance"),
            lambda match: cuttlefish_chance(match).count,
            (
                Alternative(Chance.out_of(3, 7).count, Message("lesson_chance.count.all_cards")),
                Alternative(Chance.out_of(3, 10).count, Message("lesson_chance.count.hits_of_all")),
                Alternative(Chance.out_of(7, 10).count, Message("lesson_chance.count.that_is_fish")),
            ),
            show=DECK,
        ),
        Guess(
            (told("lesson_chance.count.hundred", number=HUNDRED), Message("lesson_chance.count.guess")),
            tuple(told("lesson.about", number=number) for number in (3, 30, 70)),
            answer=1,
            show=DECK,
        ),
        Trials(
            (Message("lesson_chance.count.dot"), told("lesson.trials.press")),
            (flipping_cuttlefish(Message("board.cuttlefish")),),
        ),
        Say(
            (
                told(
                    "lesson_chance.count.scaled",
                    chance=counted(cuttlefish_chance),
                    number=lambda match: round(cuttlefish_chance(match).value * HUNDRED),
                    total=HUNDRED,
                ),
                Message("lesson_chance.count.varies"),
            ),
            show=Results(),
        ),
        yes_or_no(
            Message("lesson_chance.count.promise"),
            lambda match: cuttlefish_chance(match).value == 0,
            Message("lesson_chance.count.still_can"),
            Message("lesson_chance.count.not_promise"),
            show=DECK,
        ),
    ],
    summary=Message("lesson_chance.count.summary"),
)
