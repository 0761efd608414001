"""The puzzles about what a roll wins: as many cards as were called, however high the die."""

from itertools import product
from typing import NamedTuple

from fish_classroom.games.little_fish.moves import HIGHEST_CALL
from fish_classroom.games.little_fish.rules import Position
from fish_classroom.games.little_fish.view import View
from fish_classroom.language.message import Message
from fish_classroom.language.names import cards
from fish_classroom.teaching.guidance.heap import Heap
from fish_classroom.teaching.guidance.question import Answer
from fish_classroom.teaching.guidance.remark import says
from fish_classroom.teaching.guidance.spots import RowSpot
from fish_classroom.teaching.ideas import Mistake
from fish_classroom.teaching.puzzles.puzzle import Puzzle, Wish, hinted, shuffled

CALLS = range(1, HIGHEST_CALL + 1)
_LOOK, _COUNT = Message("puzzles.which_call.look_at_roll"), Message("puzzles.which_call.count_taken")


class Roll(NamedTuple):
    call: int
    face: int

    @property
    def taken(self) -> int:
        return self.call if self.face >= self.call else 0

    @property
    def by_the_die(self) -> int:
        """What a child expects who thinks that a higher roll takes more."""
        return self.face if self.face >= self.call else 0

    @property
    def told(self) -> Message:
        return Message("puzzles.which_call.rolled", call=self.call, face=self.face)

    @property
    def in_words(self) -> Message:
        if self.taken:
            return Message("puzzles.which_call.takes", call=self.call)
        return Message("puzzles.which_call.misses", call=self.call)


_ROLLS = [Roll(*pair) for pair in product(CALLS, CALLS)]


def _heaps(rolls: tuple[Roll, ...]) -> tuple[Heap, ...]:
    return tuple(
        Heap(Message("puzzles.which_call.called", cards=cards(roll.call)), faces=(roll.face,))
        for roll in rolls
    )


def rolls_win(wish: Wish) -> Puzzle[Position, View]:
    """One steal, or two or three whose cards she adds up. Most of them have a roll above the call."""
    whim, steals = wish.whim, int(wish.case.removeprefix("rolls_"))
    rolls = tuple(whim.choices(_ROLLS, [3 if roll.face > roll.call else 1 for roll in _ROLLS], k=steals))
    right, by_the_die = sum(roll.taken for roll in rolls), sum(roll.by_the_die for roll in rolls)
    lit = [RowSpot(place) for place in range(steals)]
    in_all = [Message("puzzles.which_call.in_all", cards=cards(right))] if steals > 1 else []
    why = says(*dict.fromkeys(roll.in_words for roll in rolls), *in_all, lit=lit)
    near = range(max(right - HIGHEST_CALL, 0), min(right + HIGHEST_CALL, steals * HIGHEST_CALL) + 1)
    slips = [number for number in near if number not in (right, by_the_die)]
    numbers = [*dict.fromkeys((right, by_the_die)), *whim.sample(slips, len(slips))][: len(CALLS) + 1]

    def answer(number: int) -> Answer:
        if number == right:
            return Answer(number, why, True)
        if number == by_the_die:
            higher = says(Message("puzzles.which_call.wrong.higher_roll"), lit=lit)
            return Answer(number, higher, mistake=Mistake.HIGHER_ROLL_TAKES_MORE)
        return Answer(number, says(_LOOK, _COUNT, lit=lit))

    if steals == 1:
        asks = rolls[0].told
        question = Message("puzzles.which_call.question.wins")
    else:
        asks, question = (
            Message(f"puzzles.which_call.steals.{steals}"),
            Message("puzzles.which_call.question.in_all"),
        )
    answers = shuffled(map(answer, numbers), whim)
    return Puzzle(
        "steal_won",
        hinted((asks, question), answers, says(_LOOK, lit=lit), says(_COUNT, lit=lit)),
        sorted(rolls),
        heaps=_heaps(rolls),
        unwritten=tuple(roll.told for roll in rolls) if steals > 1 else (),
    )
