"""One puzzle after another, as an activity: which one is due, the tries and hints, and what is recorded."""

from dataclasses import replace
from typing import Generic

from fish_classroom.games.protocol import C, P, V
from fish_classroom.games.slices import Sliced
from fish_classroom.language.message import Message
from fish_classroom.storage.progress import Did, Progress
from fish_classroom.teaching.guidance.activity import Activity, Pupil
from fish_classroom.teaching.guidance.coach import Remark
from fish_classroom.teaching.guidance.prompt import HINT, NEXT, Emphasis, Option, Prompt, Rule, hint_option
from fish_classroom.teaching.guidance.slices import Chore, Work
from fish_classroom.teaching.guidance.spots import AnswerSpot, Spot
from fish_classroom.teaching.puzzles.puzzle import DIFFICULTIES, Puzzle, PuzzleAnswer, PuzzleKind
from fish_classroom.teaching.puzzles.search import idea_for, search

TO_A_DIFFICULTY = 4
"""So many puzzles solved at the first try lead to harder ones."""
_SEEDS_TO_A_MISS = 1_000_003


def difficulty_of(kind: PuzzleKind[P, C, V], progress: Progress) -> int:
    return min(progress.solved[kind.name] // TO_A_DIFFICULTY, DIFFICULTIES[-1])


class Practice(Activity, Generic[P, C, V]):
    """The puzzle depends only on the progress, and that part of it changes only when it is solved."""

    def __init__(self, kind: PuzzleKind[P, C, V], pupil: Pupil) -> None:
        self.kind = kind
        self._pupil = pupil
        self.solved = 0
        self._begin()

    def _begin(self) -> None:
        kind, progress = self.kind, self._pupil.progress
        self.difficulty = difficulty_of(kind, progress)
        misses = {
            idea: progress.owed[f"{kind.name}.{idea}"] for idea in kind.difficulties[self.difficulty].ideas
        }
        seed = progress.solved[kind.name] + _SEEDS_TO_A_MISS * sum(misses.values())
        self.comes_back = any(misses.values())
        self.idea = (
            max(misses, key=misses.__getitem__) if self.comes_back else idea_for(kind, self.difficulty, seed)
        )
        self.puzzle: Puzzle[P, V] | None = None
        self.tried: set[int] = set()
        self.hints_given = 0
        self.is_solved = False
        self.remark = Remark((Message("puzzles.looking"),))
        self._search = Chore(self._find_puzzle(seed))
        self._is_first_try = not progress.owed[kind.name]
        self.work()

    def work(self) -> Work:
        return self._search.work()

    def _find_puzzle(self, seed: int) -> Sliced[None]:
        for puzzle in search(self.kind, self.difficulty, seed, self.idea):
            if puzzle:
                self.puzzle = puzzle
                self.back()
                return
            yield

    def back(self) -> None:
        if self.puzzle and not self.is_solved:
            self.remark = Remark(self.puzzle.question, self.puzzle.shown.lit)

    def act(self, spot: Spot) -> None:
        puzzle = self.puzzle
        if self.is_solved and spot == NEXT:
            self._begin()
        elif not puzzle or self.is_solved:
            return
        elif spot == HINT:
            self._hint(puzzle)
        else:
            self.back()
            for place, answer in enumerate(puzzle.options):
                if spot in (AnswerSpot(place), answer.spot):
                    self._answer(puzzle, place)

    def _hint(self, puzzle: Puzzle[P, V]) -> None:
        self.hints_given = self.hints_given % len(puzzle.hints) + 1
        self.remark = puzzle.hints[self.hints_given - 1]
        if self.hints_given == len(puzzle.hints):
            # The last hint is the answer, so the next try says nothing about the child.
            self._miss()

    def _answer(self, puzzle: Puzzle[P, V], place: int) -> None:
        answer = puzzle.options[place]
        self.tried.add(place)
        if self._is_first_try:
            self._pupil.record(
                Did.RIGHT if answer.is_right else Did.WRONG, f"{self.kind.game.name}.{puzzle.rule}"
            )
        if answer.is_right:
            self.is_solved, self.solved = True, self.solved + 1
            self._pupil.record(
                Did.SOLVED if self._is_first_try else Did.MENDED, f"{self.kind.name}.{self.idea}"
            )
            self.remark = Remark((Message("puzzles.right"), *answer.why.sentences), answer.why.lit)
        else:
            self._miss()
            self.remark = Remark((*answer.why.sentences, Message("puzzles.try_again")), answer.why.lit)

    def _miss(self) -> None:
        if self._is_first_try:
            self._is_first_try = False
            self._pupil.record(Did.MISSED, f"{self.kind.name}.{self.idea}")

    @property
    def prompt(self) -> Prompt:
        puzzle = self.puzzle
        prompt = Prompt(
            title=puzzle.question[-1] if puzzle else self.kind.title,
            subtitle=Message(
                "puzzles.comes_back" if self.comes_back else f"puzzles.difficulty.{self.difficulty}"
            ),
            sentences=self.remark.sentences,
            moment=(self.solved, self.remark),
            rule=Rule(self.kind.game.name, puzzle.rule if puzzle else self.kind.cover),
        )
        if not puzzle:
            return prompt
        options = [self._option(place, answer) for place, answer in enumerate(puzzle.options)]
        if self.is_solved:
            return replace(prompt, options=options, next=Option(NEXT, Message("puzzles.another"), "next"))
        ballot = [option for place, option in enumerate(options) if place not in self.tried]
        # There is no lead, so that a hurried second Enter never gives an answer.
        return replace(
            prompt, options=options, ballot=ballot, help=hint_option(self.hints_given, len(puzzle.hints))
        )

    def _option(self, place: int, answer: PuzzleAnswer) -> Option:
        emphasis = Emphasis.DIM if self.is_solved else Emphasis.LEADS
        if place in self.tried:
            emphasis = Emphasis.RIGHT if answer.is_right else Emphasis.WRONG
        # Where the answers are numbers, another number would seem to name one.
        number = None if isinstance(answer.label, int) else place + 1
        return Option(
            AnswerSpot(place),
            answer.label,
            emphasis=emphasis,
            number=number,
            picture=answer.picture,
            cards=answer.cards,
            card_names=answer.card_names,
        )
