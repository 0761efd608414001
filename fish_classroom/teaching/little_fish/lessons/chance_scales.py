"""The scales: what the deck's cards could add, against what they could take."""

from fish_classroom.games.little_fish.game import LittleFishMatch
from fish_classroom.games.little_fish.ladder import scales_at
from fish_classroom.games.little_fish.stakes import stakes_at
from fish_classroom.games.protocol import Level
from fish_classroom.language.message import Message
from fish_classroom.language.names import points
from fish_classroom.teaching.guidance.spots import RowSpot
from fish_classroom.teaching.lessons.common import yes_or_no
from fish_classroom.teaching.lessons.facts import Chances, told
from fish_classroom.teaching.lessons.tasks import Alternative, Choose, Find, Say
from fish_classroom.teaching.little_fish.lessons.deciding import after_flip, after_stop, decide
from fish_classroom.teaching.little_fish.lessons.kit import LittleFishLesson, odds
from fish_classroom.teaching.little_fish.presenter import LITTLE_FISH_PRESENTER
from fish_classroom.teaching.little_fish.spots import COULD_LOSE, COULD_WIN, RISKY, RiskySpot
from fish_classroom.teaching.little_fish.staging import deal

LEVEL = Level.SCALES
HELD = Chances(LEVEL)
STILL_HELD = Chances(LEVEL, stays_held=True)
RAY = RiskySpot(6)


def is_clear(match: LittleFishMatch) -> bool:
    return not scales_at(match.view, LEVEL).is_close


LESSON = LittleFishLesson(
    id="chance.scales",
    presenter=LITTLE_FISH_PRESENTER,
    title=Message("lesson_chance.scales.title"),
    picture="scales",
    rules=(),
    script=[
        deal("1:2 6:4 8:1 3:2 4:1 6:1 9:1 cuttlefish 1:1", catches=("5:3", "7:2"), row=1, is_last=True),
        Choose(
            (Message("lesson_chance.scales.deck"), Message("lesson_chance.scales.count_safe")),
            lambda match: odds(match).safe,
            (
                Alternative(2, Message("lesson_chance.scales.those_are_risky")),
                Alternative(6, Message("lesson_chance.scales.one_will_come")),
                Alternative(8, Message("lesson_chance.scales.that_is_all")),
            ),
            show=STILL_HELD,
            lit=(RISKY,),
        ),
        Say(
            (Message("lesson_chance.scales.same_cards"), Message("lesson_chance.scales.left")),
            show=HELD,
            lit=(COULD_WIN,),
        ),
        Choose(
            Message("lesson_chance.scales.add_up"),
            lambda match: stakes_at(match.view).win,
            (
                Alternative(4, Message("lesson_chance.scales.one_string")),
                Alternative(6, Message("lesson_chance.scales.not_cards")),
                Alternative(10, Message("lesson_chance.scales.could_win")),
            ),
            show=STILL_HELD,
            lit=(COULD_WIN,),
        ),
        Say(
            (Message("lesson_chance.scales.risky_pan"), Message("lesson_chance.scales.right")),
            show=HELD,
            lit=(COULD_LOSE, RowSpot(0)),
        ),
        decide(LEVEL, Message("lesson_chance.scales.rule")),
        *after_flip(LEVEL, Message("lesson_chance.scales.let_go"), Message("lesson_chance.scales.needle")),
        Find(
            (Message("lesson_chance.scales.new_twin"), Message("lesson_chance.scales.touch")),
            (RAY,),
            otherwise=Message("lesson.follow_arrow"),
            arrow=True,
            show=STILL_HELD,
        ),
        Say(
            (
                told(
                    "lesson_chance.scales.twin_takes",
                    points=lambda match: points(odds(match).twins[-1].lost_points),
                ),
                Message("lesson_chance.scales.touch_any"),
            ),
            show=HELD,
            lit=(RAY, RowSpot(1)),
        ),
        decide(LEVEL, Message("lesson_chance.scales.most_safe")),
        *after_stop(LEVEL, Message("lesson_chance.scales.not_enough")),
        deal("2:3 8:2 4:1 3:3 cuttlefish 2:1", catches=("5:3", "7:2"), row=1, is_last=True),
        yes_or_no(
            (Message("lesson_chance.scales.level"), Message("lesson_chance.scales.is_one_wrong")),
            is_clear,
            Message("lesson_chance.scales.count_both"),
            Message("lesson_chance.scales.either"),
            show=HELD,
        ),
        deal("1:1 6:2 3:1 8:1 5:3", catches=("1:3 6:4 3:2", "4:2"), row=4),
        Say(Message("lesson_chance.scales.bar"), show=HELD, lit=(RISKY,)),
        decide(LEVEL, Message("lesson_chance.scales.long_row")),
        *after_flip(LEVEL, Message("lesson_chance.scales.sees_more")),
    ],
    summary=Message("lesson_chance.scales.summary"),
)
