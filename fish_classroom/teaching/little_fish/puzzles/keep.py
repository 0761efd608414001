"""The puzzle "What do you keep?": a twin or a cuttlefish has just come up."""

from dataclasses import replace

from fish_classroom.games.little_fish.cards import CUTTLEFISH, Cards
from fish_classroom.games.little_fish.events import Flipped
from fish_classroom.games.little_fish.game import LittleFishMatch
from fish_classroom.games.little_fish.rules import Position, twin_place
from fish_classroom.games.little_fish.view import View
from fish_classroom.language.message import Message, Words
from fish_classroom.language.names import fish
from fish_classroom.teaching.guidance.question import Answer
from fish_classroom.teaching.guidance.remark import Remark, says
from fish_classroom.teaching.guidance.spots import RowSpot, Spot
from fish_classroom.teaching.ideas import Idea, Mistake
from fish_classroom.teaching.little_fish.narration import fates_of
from fish_classroom.teaching.little_fish.presenter import LITTLE_FISH_PRESENTER
from fish_classroom.teaching.little_fish.spots import FATES
from fish_classroom.teaching.puzzles.puzzle import (
    Difficulty,
    Puzzle,
    PuzzleKind,
    Wish,
    hinted,
    seen_from,
    shuffled,
)

_ROW_LENGTHS = ((3,), (4,), (5, 6))
"""By difficulty, with the card that ends the turn."""
_WRONG_OPTIONS = 2


def _pose(match: LittleFishMatch, wish: Wish) -> Puzzle[Position, View] | None:
    event, position = match.latest[0]
    if not isinstance(event, Flipped) or event.safe or len(position.row) not in _ROW_LENGTHS[wish.difficulty]:
        return None
    row = position.row
    first, last = twin_place(row[:-1], event.card), len(row) - 1
    if _case(first, last) != wish.case:
        return None
    if first is None:
        ends, count = (
            [RowSpot(last)],
            says(Message("puzzles.keep.count_cuttlefish"), lit=_spots(0, last + 1)),
        )
        right, wrong = _after_cuttlefish(row)
    else:
        ends = [RowSpot(first), RowSpot(last)]
        count = says(Message("puzzles.keep.count_twins"), lit=_spots(first, last + 1))
        right, wrong = _after_twin(row, first)
    others = [cards for cards in wrong if cards != right.cards]
    # Keeping nothing is the usual mistake, so it is always on offer.
    picked = sorted(wish.whim.sample(others, len(others)), key=bool)[:_WRONG_OPTIONS]
    return Puzzle(
        rule="cuttlefish" if event.card == CUTTLEFISH else "twin",
        gist=row,
        shown=replace(seen_from(position, event.seat), lit=frozenset({RowSpot(last)})),
        question=hinted(
            (Message("puzzles.keep.flipped"), Message("puzzles.keep.question")),
            shuffled([right, *(_keeping(cards, wrong[cards], False) for cards in picked)], wish.whim),
            look=says(Message("puzzles.keep.look"), lit=ends),
            count=count,
        ),
    )


def _case(first: int | None, last: int) -> str:
    if first is None:
        return "cuttlefish"
    return "twin_first" if not first else "twins_together" if first + 1 == last else "twins_apart"


def _spots(start: int, end: int) -> list[Spot]:
    return [RowSpot(place) for place in range(start, end)]


def _keeping(cards: Cards, why: Remark, is_right: bool) -> Answer:
    label: Words = "" if cards else Message("puzzles.keep.nothing")
    names = tuple(fish(card.species) for card in cards)
    mistake = None if cards or is_right else Mistake.TWIN_TAKES_ALL
    return Answer(label, why, is_right, cards, card_names=names, mistake=mistake)


def _after_cuttlefish(row: Cards) -> tuple[Answer, dict[Cards, Remark]]:
    right = says(Message("puzzles.keep.cuttlefish"), Message("puzzles.keep.catch_safe"), lit=fates_of(row))
    wrong = says(Message("puzzles.keep.not_a_twin"), lit=[RowSpot(len(row) - 1)])
    return _keeping((), right, True), dict.fromkeys((row[:-1], row[:-2], row[:1]), wrong)


def _after_twin(row: Cards, first: int) -> tuple[Answer, dict[Cards, Remark]]:
    last = len(row) - 1
    both = says(Message("puzzles.keep.both_go"), lit=[FATES, RowSpot(first), RowSpot(last)])
    wrong = {
        row[:first] + row[first + 1 : last]: says(
            Message("puzzles.keep.between_go"), lit=[FATES, *_spots(first + 1, last)]
        ),
        row[: first + 1]: both,
        row[:last]: both,
        (): says(Message("puzzles.keep.not_all_lost"), lit=[FATES, *_spots(0, first)]),
    }
    right = says(Message("puzzles.keep.before" if first else "puzzles.keep.none_before"), lit=fates_of(row))
    return _keeping(row[:first], right, True), wrong


KEEP = PuzzleKind(
    "keep",
    Idea.KEEP,
    LITTLE_FISH_PRESENTER,
    "twin",
    (
        Difficulty(("twins_together",) * 4 + ("cuttlefish", "twin_first")),
        Difficulty(("twins_apart", "twins_together") * 2 + ("twin_first", "cuttlefish")),
        Difficulty(("twins_apart", "twins_together", "twin_first")),
    ),
    pose=_pose,
)
