"""The pocket rule: a shortcut for paper cards, drawn from where the scales tip."""

from fish_classroom.games.little_fish.box import QUICK_BOX
from fish_classroom.games.little_fish.cards import without
from fish_classroom.games.little_fish.game import LittleFishMatch
from fish_classroom.games.little_fish.ladder import MOST_FISH, MOST_POINTS
from fish_classroom.games.protocol import Level
from fish_classroom.language.message import Message
from fish_classroom.language.names import points
from fish_classroom.teaching.lessons.facts import Chances, Line, told
from fish_classroom.teaching.lessons.script import Stage
from fish_classroom.teaching.lessons.tasks import Say
from fish_classroom.teaching.little_fish.lessons.deciding import after_stop, decide, follow_needle
from fish_classroom.teaching.little_fish.lessons.kit import TIPPED, LittleFishLesson, odds
from fish_classroom.teaching.little_fish.presenter import LITTLE_FISH_PRESENTER
from fish_classroom.teaching.little_fish.spots import COULD_LOSE, ROW_FISH, ROW_POINTS
from fish_classroom.teaching.little_fish.staging import cards_named, deal

LEVEL = Level.POCKET
POCKET = Chances(LEVEL)


def small_deal(top: str, row: int, catches: tuple[str, str] = ("", "")) -> Stage[LittleFishMatch]:
    """The deck holds only the quick box's cards, which are few enough to count."""
    rest = without(QUICK_BOX.deck, cards_named(" ".join((top, *catches))))
    return deal(" ".join((top, *map(str, rest))), catches, row, is_last=True)


def about_row(id: str) -> Line[LittleFishMatch]:
    return told(
        id, count=lambda match: len(match.position.row), points=lambda match: points(odds(match).stop_points)
    )


ROW = about_row("lesson_chance.pocket.row")

LESSON = LittleFishLesson(
    id="chance.pocket",
    presenter=LITTLE_FISH_PRESENTER,
    title=Message("lesson_chance.pocket.title"),
    picture="four-fish",
    rules=(),
    script=[
        small_deal("1:1 6:1 3:1 8:2", row=2),
        Say((Message("lesson_chance.pocket.no_scales"), Message("lesson_chance.pocket.watch")), show=TIPPED),
        follow_needle(Level.SCALES, ROW, Message("lesson_chance.pocket.points_to_flip")),
        follow_needle(Level.SCALES, ROW, Message("lesson_chance.pocket.still_flip")),
        follow_needle(Level.SCALES, ROW, Message("lesson_chance.pocket.tipped_by_fish")),
        small_deal("5:3 2:3", row=1, catches=("1:1 6:1 3:1 8:2", "7:3 4:2")),
        follow_needle(Level.SCALES, ROW, Message("lesson_chance.pocket.big_fish")),
        follow_needle(Level.SCALES, ROW, Message("lesson_chance.pocket.tipped_by_points")),
        *after_stop(Level.SCALES, Message("lesson_chance.pocket.often")),
        small_deal("4:1 7:2 2:3", row=2, catches=("5:2 8:1", "1:3 3:2")),
        Say(Message("lesson_chance.pocket.fish", number=MOST_FISH), show=POCKET, lit=(ROW_FISH,)),
        Say(Message("lesson_chance.pocket.points", number=MOST_POINTS), show=POCKET, lit=(ROW_POINTS,)),
        decide(LEVEL, Message("lesson_chance.pocket.try_it")),
        decide(LEVEL),
        *after_stop(Level.SCALES, Message("lesson_chance.pocket.scales_agree")),
        deal("1:1 6:2 3:1 8:1", catches=("1:3 6:4 3:2 8:2", "4:2"), row=4),
        Say(
            (Message("lesson_chance.pocket.owned"), Message("lesson_chance.pocket.nothing_to_lose")),
            show=TIPPED,
        ),
        deal("2:2 9:3 2:1 9:1 cuttlefish 4:1 2:3", catches=("5:3", "7:2"), row=2, is_last=True),
        Say((ROW, Message("lesson_chance.pocket.rule_says_flip")), show=POCKET, lit=(ROW_FISH, ROW_POINTS)),
        Say(
            (Message("lesson_chance.pocket.scales_say_stop"), Message("lesson_chance.pocket.misses")),
            show=TIPPED,
            lit=(COULD_LOSE,),
        ),
    ],
    summary=Message("lesson_chance.pocket.summary"),
)
