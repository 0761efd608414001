"""The puzzle "Which deck is riskier?". One deck has once, twice or three times the cards of the other."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from itertools import product
from typing import NamedTuple

from fish_classroom.games.little_fish.rules import Position
from fish_classroom.games.little_fish.view import View
from fish_classroom.language.message import Message
from fish_classroom.teaching.guidance.chance import Chance
from fish_classroom.teaching.guidance.heap import Heap
from fish_classroom.teaching.guidance.question import Answer
from fish_classroom.teaching.guidance.remark import says
from fish_classroom.teaching.guidance.spots import RowSpot
from fish_classroom.teaching.ideas import Idea, Mistake
from fish_classroom.teaching.little_fish.presenter import LITTLE_FISH_PRESENTER
from fish_classroom.teaching.little_fish.puzzles.decks import SmallDeck, small_deck
from fish_classroom.teaching.puzzles.puzzle import Difficulty, Puzzle, PuzzleKind, Wish, hinted

_SMALL_SIZES = range(2, 8), range(3, 9), range(3, 10)
_TIMES = (1, 2), (2,), (2, 3)
_MOST_CARDS = 18
_BOTH = RowSpot(0), RowSpot(1)
FIRST, ALIKE, SECOND = range(3)
"""The places of the answers, so that each deck's button stands under that deck."""
LABELS = (
    Message("puzzles.comparing.deck", number=1),
    Message("puzzles.comparing.alike"),
    Message("puzzles.comparing.deck", number=2),
)
VERDICTS = (
    Message("puzzles.comparing.more.1"),
    Message("puzzles.comparing.equal"),
    Message("puzzles.comparing.more.2"),
)
DECKS = (0,), (), (1,)
"""For each answer, the place of the heap that it names."""


class Count(NamedTuple):
    risky: int
    cards: int


def greater(one: Fraction | int, other: Fraction | int) -> int:
    """The place of the answer that says which is greater."""
    return ALIKE if one == other else SECOND if other > one else FIRST


def _case(small: Count, large: Count) -> str:
    right = greater(Fraction(*small), Fraction(*large))
    if small.cards == large.cards:
        return "same_size" if right != ALIKE else ""
    if right == ALIKE:
        return "alike"
    if small.risky == large.risky:
        return "same_risky"
    if right == greater(small.risky, large.risky):
        return "more_is_riskier" if right == SECOND else ""
    return "more_is_safer"


def _pairs(difficulty: int) -> Iterator[tuple[Count, Count]]:
    for cards, times in product(_SMALL_SIZES[difficulty], _TIMES[difficulty]):
        if cards * times <= _MOST_CARDS:
            for few, many in product(range(1, cards), range(1, cards * times)):
                yield Count(few, cards), Count(many, cards * times)


def deck_heap(number: int, deck: SmallDeck, count: Count, times: int = 1) -> Heap:
    """With `times`, so many such decks put together, which leaves their chance as it is."""
    chance = Chance.out_of(count.risky * times, count.cards * times).count
    caption = Message(f"puzzles.comparing.caption.{times}", number=number, chance=chance)
    return deck._replace(cards=deck.cards * times).heap(caption)


def _make(wish: Wish) -> Puzzle[Position, View]:
    whim = wish.whim
    pair = whim.choice([pair for pair in _pairs(wish.difficulty) if _case(*pair) == wish.case])
    counts, most = whim.sample(pair, len(pair)), pair[1].cards
    decks = [(number, small_deck(*count, whim), count) for number, count in enumerate(counts, 1)]
    right = greater(*(Fraction(*count) for count in counts))
    by_risky_cards, times = greater(*(count.risky for count in counts)), most // pair[0].cards
    made_equal = Message(f"puzzles.comparing.made_equal.{times}")
    why = says(made_equal, VERDICTS[right], lit=map(RowSpot, DECKS[right]))
    make_equal = says(Message(f"puzzles.comparing.imagine.{times}"), lit=_BOTH)

    def answer(place: int, label: Message) -> Answer:
        if place == right:
            return Answer(label, why, True)
        if place == by_risky_cards:
            sizes = says(Message("puzzles.comparing.sizes_differ"), *make_equal.sentences, lit=_BOTH)
            return Answer(label, sizes, mistake=Mistake.MORE_IS_RISKIER)
        return Answer(label, make_equal)

    question = hinted(
        (Message("puzzles.decks.colours"), Message("puzzles.comparing.question")),
        (
            replace(answer(*each), spot=spot)
            for each, spot in zip(enumerate(LABELS), (_BOTH[0], None, _BOTH[1]), strict=True)
        ),
        look=says(Message("puzzles.comparing.look"), lit=_BOTH),
        count=make_equal,
    )
    return Puzzle(
        "flip",
        question,
        sorted(pair),
        heaps=tuple(deck_heap(*deck) for deck in decks),
        solved_heaps=tuple(deck_heap(*deck, most // deck[-1].cards) for deck in decks),
    )


_UNEQUAL = "same_risky", "more_is_safer", "alike", "more_is_riskier"

COMPARING = PuzzleKind(
    "comparing",
    Idea.COMPARING,
    LITTLE_FISH_PRESENTER,
    "flip",
    (
        Difficulty((*_UNEQUAL, "same_size", "more_is_safer")),
        Difficulty((*_UNEQUAL, "more_is_riskier", "alike")),
        Difficulty(("more_is_safer", "alike", "more_is_riskier")),
    ),
    make=_make,
    lesson="chance.compare",
    pictures=("back-little-fish", "back-little-fish"),
)
