"""Only the best fish of each species counts."""

from fish_classroom.games.little_fish import events
from fish_classroom.games.little_fish.cards import best_values, score
from fish_classroom.games.little_fish.game import LittleFishMatch
from fish_classroom.language.message import Message
from fish_classroom.teaching.guidance.spots import RowSpot, Spot
from fish_classroom.teaching.lessons.facts import Spread
from fish_classroom.teaching.lessons.script import PauseAfter
from fish_classroom.teaching.lessons.tasks import Alternative, Choose, Find
from fish_classroom.teaching.little_fish.lessons.kit import LittleFishLesson, catch, catch_score, flip
from fish_classroom.teaching.little_fish.presenter import LITTLE_FISH_PRESENTER
from fish_classroom.teaching.little_fish.staging import cards_named, deal

# The rule sheet's own example. A real deck has only one 3 of each species.
EXAMPLE = cards_named("8:2 8:3 8:2 8:4 8:3")
SHEET: Spread[LittleFishMatch] = Spread(Message("lesson_little_fish.score.sheet"), EXAMPLE)
CATCH = Spread(Message("lesson_little_fish.score.your_catch"), catch)


def counting(match: LittleFishMatch) -> list[Spot]:
    best = best_values(catch(match))
    return [RowSpot(place) for place, card in enumerate(catch(match)) if card.value == best[card.species]]


LESSON = LittleFishLesson(
    id="little_fish.score",
    presenter=LITTLE_FISH_PRESENTER,
    title=Message("lesson_little_fish.score.title"),
    picture="fish-8",
    rules=("round_score",),
    script=[
        deal("3:2", catches=("1:1 1:3 6:4 6:2", "2:3 4:2"), is_last=True),
        Find(
            Message("lesson_little_fish.score.find_best"),
            (RowSpot(EXAMPLE.index(max(EXAMPLE))),),
            otherwise=Message("lesson_little_fish.score.bigger"),
            show=SHEET,
            rule="round_score",
        ),
        Choose(
            Message("lesson_little_fish.score.sheet_score"),
            score(EXAMPLE),
            (
                Alternative(score(EXAMPLE)),
                Alternative(len(EXAMPLE), Message("lesson_little_fish.score.not_cards")),
                Alternative(sum(card.value for card in EXAMPLE), Message("lesson_little_fish.score.not_all")),
            ),
            show=SHEET,
        ),
        flip(Message("lesson_little_fish.score.flip_last")),
        PauseAfter(events.RowKept),
        Find(
            Message("lesson_little_fish.score.mark"),
            counting,
            otherwise=Message("lesson_little_fish.score.has_better"),
            show=CATCH,
            rule="round_score",
        ),
        Choose(
            Message("lesson_little_fish.score.add_up"),
            catch_score,
            (
                Alternative(4, Message("lesson_little_fish.score.every_species")),
                Alternative(7, Message("lesson_little_fish.score.lone_too")),
                Alternative(9),
                Alternative(12, Message("lesson_little_fish.score.not_all")),
            ),
            show=CATCH,
            lit=counting,
        ),
        PauseAfter(events.CatchScored),
    ],
    summary=Message("lesson_little_fish.score.summary"),
)
