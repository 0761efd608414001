"""A child at one puzzle: which one is due, the tries and hints, and what is remembered of them."""

from collections.abc import Callable
from itertools import islice

from fish_classroom.language.message import Message
from fish_classroom.storage.progress import Progress
from fish_classroom.teaching.guidance.coach import Remark
from fish_classroom.teaching.puzzles.puzzle import DIFFICULTIES, Kind, Puzzle
from fish_classroom.teaching.puzzles.search import idea_for, search

TO_A_DIFFICULTY = 4
"""So many puzzles solved at the first try lead to harder ones."""
_MOVES_TO_A_SLICE = 40
_SEEDS_TO_A_MISS = 1_000_003

Record = Callable[[Callable[[Progress], object]], object]


def difficulty_of(kind: Kind, progress: Progress) -> int:
    return min(progress.solved[kind.name] // TO_A_DIFFICULTY, DIFFICULTIES[-1])


class Practice:
    """The puzzle depends only on the progress, and that part of it changes only when it is solved.

    In `Progress.owed`, a kind's own name marks a miss on the puzzle still in hand. When that puzzle
    is solved the mark moves to `kind.idea`, which brings the idea back until it is right at once.
    """

    def __init__(self, kind: Kind, progress: Progress, record: Record) -> None:
        self.kind = kind
        self.difficulty = difficulty_of(kind, progress)
        misses = {idea: progress.owed[f"{kind.name}.{idea}"] for idea in kind.stages[self.difficulty].ideas}
        seed = progress.solved[kind.name] + _SEEDS_TO_A_MISS * sum(misses.values())
        self.comes_back = any(misses.values())
        self.idea = (
            max(misses, key=misses.__getitem__) if self.comes_back else idea_for(kind, self.difficulty, seed)
        )
        self.puzzle: Puzzle | None = None
        self.tried: set[int] = set()
        self.hints_given = 0
        self.is_solved = False
        self.remark = Remark((Message("puzzles.looking"),))
        self._search = search(kind, self.difficulty, seed, self.idea)
        self._missed = progress.owed[kind.name] > 0
        self._record = record

    def look_further(self) -> None:
        """A short slice of the search."""
        self.puzzle = next(filter(None, islice(self._search, _MOVES_TO_A_SLICE)), self.puzzle)
        self.ask_again()

    def ask_again(self) -> None:
        if self.puzzle and not self.is_solved:
            self.remark = Remark(self.puzzle.question, self.puzzle.shown.lit)

    def hint(self) -> None:
        if self.puzzle and not self.is_solved:
            self.hints_given = self.hints_given % len(self.puzzle.hints) + 1
            self.remark = self.puzzle.hints[self.hints_given - 1]

    def answer(self, place: int) -> None:
        if not self.puzzle or self.is_solved:
            return
        option = self.puzzle.options[place]
        self.tried.add(place)
        self.is_solved = option.is_right
        why = option.why.sentences
        said = (Message("puzzles.right"), *why) if option.is_right else (*why, Message("puzzles.try_again"))
        self.remark = Remark(said, option.why.lit)
        if option.is_right or not self._missed:
            self._remember(f"{self.kind.game.name}.{self.puzzle.rule}", option.is_right)
        self._missed |= not option.is_right

    def _remember(self, topic: str, is_right: bool) -> None:
        kind, idea, first_try = self.kind.name, f"{self.kind.name}.{self.idea}", not self._missed

        def edit(progress: Progress) -> None:
            if first_try:
                progress.note(topic, is_right)
            if not is_right:
                progress.owed[kind] = 1
            elif first_try:
                progress.solved[kind] += 1
                del progress.owed[idea]
            else:
                progress.owed[idea] += 1
                del progress.owed[kind]

        self._record(edit)
