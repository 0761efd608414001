"""The puzzle "How many out of how many?". At first the risky cards are coloured, and then she finds them."""

from fish_classroom.games.little_fish.rules import Position
from fish_classroom.games.little_fish.view import View
from fish_classroom.language.message import Message
from fish_classroom.language.spoken import LARGEST_WHOLE
from fish_classroom.teaching.guidance.chance import Chance
from fish_classroom.teaching.guidance.heap import Heap
from fish_classroom.teaching.guidance.question import Answer
from fish_classroom.teaching.guidance.remark import says
from fish_classroom.teaching.guidance.spots import RowSpot
from fish_classroom.teaching.ideas import Idea, Mistake
from fish_classroom.teaching.little_fish.presenter import LITTLE_FISH_PRESENTER
from fish_classroom.teaching.little_fish.puzzles.decks import small_deck
from fish_classroom.teaching.puzzles.puzzle import Difficulty, Puzzle, PuzzleKind, Wish, hinted, shuffled

_SIZES = range(5, LARGEST_WHOLE + 1), range(5, 9), range(8, LARGEST_WHOLE + 1)


def _make(wish: Wish) -> Puzzle[Position, View]:
    whim, total = wish.whim, wish.whim.choice(_SIZES[wish.difficulty])
    # Fewer risky cards than safe ones, so that setting one against the other looks like a chance too.
    risky = whim.randint(1, (total - 1) // 2)
    deck = small_deck(risky, total, whim, fish_in_row=max(wish.difficulty, 1) + 1)
    coloured, row = deck.heap(Message("puzzles.decks.left")), Heap(Message("puzzles.decks.row"), deck.row)
    is_coloured = wish.case == "coloured"
    solved = (coloured,) if is_coloured else (row, coloured)
    lit, miscount = [RowSpot(len(solved) - 1)], whim.choice([each for each in (risky - 1, risky + 1) if each])
    again = Message("puzzles.counting.recount_orange") if is_coloured else Message("puzzles.counting.recount")
    recount = says(again, lit=lit)
    answers = (
        Answer(Chance.out_of(risky, total).count, says(Message("puzzles.counting.why"), lit=lit), True),
        Answer(
            Chance.out_of(risky, total - risky).count,
            says(Message("puzzles.counting.all_cards"), lit=lit),
            mistake=Mistake.RISKY_AGAINST_SAFE,
        ),
        Answer(Chance.out_of(miscount, total).count, recount),
        Answer(Chance.out_of(miscount, total - risky).count, recount),
    )
    question = hinted(
        (
            Message("puzzles.decks.colours") if is_coloured else Message("puzzles.counting.which_are_risky"),
            Message("puzzles.counting.question"),
        ),
        shuffled(answers, whim),
        look=says(Message("puzzles.counting.look"), lit=lit),
        count=says(Message("puzzles.counting.count"), lit=lit),
    )
    if is_coloured:
        return Puzzle("twin", question, (risky, total), heaps=solved)
    plain = Heap(coloured.caption, deck.mixed(whim).cards)
    return Puzzle(
        "twin",
        question,
        tuple(deck),
        heaps=(row, plain),
        solved_heaps=solved,
        unwritten=(Message("puzzles.counting.heaps"),),
    )


COUNTING = PuzzleKind(
    "counting",
    Idea.COUNTING,
    LITTLE_FISH_PRESENTER,
    "twin",
    (Difficulty(("coloured", "coloured", "plain")), Difficulty(("plain",)), Difficulty(("plain",))),
    make=_make,
    lesson="chance.count",
    pictures=("cuttlefish", "fish-3", "fish-6"),
)
