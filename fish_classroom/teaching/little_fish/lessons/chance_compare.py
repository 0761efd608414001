"""Two chances out of different totals. The small deck is taken twice, as in the puzzle."""

from collections.abc import Callable
from fractions import Fraction

from fish_classroom.games.little_fish.cards import CUTTLEFISH
from fish_classroom.games.little_fish.game import LittleFishMatch
from fish_classroom.language.message import Message, Sentences
from fish_classroom.teaching.lab.trials import Experiment
from fish_classroom.teaching.lessons.facts import Heaps, Results, told
from fish_classroom.teaching.lessons.script import Stage
from fish_classroom.teaching.lessons.tasks import HUNDRED, Alternative, Choose, Guess, Say, Trials
from fish_classroom.teaching.little_fish.lessons.kit import LittleFishLesson, flipping_cuttlefish
from fish_classroom.teaching.little_fish.presenter import LITTLE_FISH_PRESENTER
from fish_classroom.teaching.little_fish.puzzles.comparing import (
    DECKS,
    FIRST,
    LABELS,
    VERDICTS,
    Count,
    deck_heap,
    greater,
)
from fish_classroom.teaching.little_fish.puzzles.decks import SmallDeck
from fish_classroom.teaching.little_fish.staging import cards_named, deal

Pair = tuple[Count, Count]
"""One deck has twice the cards of the other."""

FIRST_PAIR = Count(3, 6), Count(4, 12)
FISH = cards_named("1:2 6:3 4:1 8:4 3:2 9:1 2:3 5:2")
MADE_EQUAL = Message("puzzles.comparing.made_equal.2")


def deck(count: Count) -> SmallDeck:
    """With no row on the table, only a cuttlefish is risky."""
    return SmallDeck((), (*(CUTTLEFISH,) * count.risky, *FISH[: count.cards - count.risky]))


def staged(count: Count) -> Stage[LittleFishMatch]:
    return deal(" ".join(map(str, deck(count).cards)), is_last=True)


def flipping(place: int) -> Callable[[LittleFishMatch], Experiment]:
    """Each deck is flipped at a table of its own."""
    label = Message("puzzles.comparing.deck", number=place + 1)
    return lambda _: flipping_cuttlefish(label)(staged(FIRST_PAIR[place]).match())


def riskier(pair: Pair) -> int:
    return greater(*(Fraction(*count) for count in pair))


def as_they_are(pair: Pair, solved: Heaps | None = None) -> Heaps:
    heaps = (deck_heap(number, deck(count), count) for number, count in enumerate(pair, 1))
    return Heaps(tuple(heaps), solved=solved)


def made_equal(pair: Pair, lit: int) -> Heaps:
    most = max(count.cards for count in pair)
    heaps = (
        deck_heap(number, deck(count), count, most // count.cards) for number, count in enumerate(pair, 1)
    )
    return Heaps(tuple(heaps), DECKS[lit])


def which_is_riskier(question: Message, pair: Pair) -> Choose[LittleFishMatch]:
    right, imagine = riskier(pair), Message("puzzles.comparing.imagine.2")

    def why(place: int) -> Sentences:
        if place == right:
            return MADE_EQUAL, VERDICTS[right]
        counts_only_risky_cards = place == greater(*(count.risky for count in pair))
        return (Message("puzzles.comparing.sizes_differ"), imagine) if counts_only_risky_cards else (imagine,)

    answers: tuple[Alternative[LittleFishMatch], ...] = tuple(
        Alternative(place, why(place), label) for place, label in enumerate(LABELS)
    )
    return Choose(question, right, answers, show=as_they_are(pair, made_equal(pair, right)), keeps_order=True)


LESSON = LittleFishLesson(
    id="chance.compare",
    presenter=LITTLE_FISH_PRESENTER,
    title=Message("lesson_chance.compare.title"),
    picture="creature-otter",
    rules=(),
    script=[
        staged(FIRST_PAIR[0]),
        Say(Message("lesson_chance.compare.two_decks"), show=as_they_are(FIRST_PAIR)),
        Guess(
            (told("lesson_chance.count.hundred", number=HUNDRED), Message("lesson_chance.compare.guess")),
            LABELS,
            answer=riskier(FIRST_PAIR),
            show=as_they_are(FIRST_PAIR),
            keeps_order=True,
        ),
        Trials((Message("lesson_chance.count.dot"), told("lesson.trials.press")), (flipping(0), flipping(1))),
        Say(
            (Message("lesson_chance.compare.fewer_but_likelier"), Message("lesson_chance.compare.see_why")),
            show=Results(),
        ),
        Say(
            (MADE_EQUAL, Message("lesson_chance.compare.still_half")), show=made_equal(FIRST_PAIR, lit=FIRST)
        ),
        Say(
            told(
                "lesson_chance.compare.now_count", first=2 * FIRST_PAIR[0].risky, second=FIRST_PAIR[1].risky
            ),
            show=made_equal(FIRST_PAIR, lit=FIRST),
        ),
        which_is_riskier(Message("lesson_chance.compare.same_risky"), pair=(Count(2, 8), Count(2, 4))),
        which_is_riskier(Message("lesson_chance.compare.new_decks"), pair=(Count(2, 5), Count(4, 10))),
        # Here the large deck is the riskier one, or she would learn to pick the small one.
        which_is_riskier(Message("lesson_chance.compare.last_decks"), pair=(Count(5, 8), Count(1, 4))),
    ],
    summary=Message("lesson_chance.compare.summary"),
)
