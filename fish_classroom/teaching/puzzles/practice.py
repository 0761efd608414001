"""One puzzle after another, as an activity: which one is due, the tries and hints, and what is recorded."""

from typing import Generic

from fish_classroom.games.protocol import C, P, V
from fish_classroom.games.slices import Sliced
from fish_classroom.language.message import Message
from fish_classroom.storage.progress import Did, Progress
from fish_classroom.teaching.guidance.activity import Activity, Pupil
from fish_classroom.teaching.guidance.advice import Advice, Odds
from fish_classroom.teaching.guidance.attempt import Attempt, FirstTry
from fish_classroom.teaching.guidance.prompt import (
    HINT,
    NEXT,
    Actions,
    Option,
    Prompt,
    Rule,
    Saying,
    Timing,
    TopBar,
    hint_option,
)
from fish_classroom.teaching.guidance.remark import Remark
from fish_classroom.teaching.guidance.slices import Chore, Work
from fish_classroom.teaching.guidance.spots import Spot
from fish_classroom.teaching.puzzles.puzzle import DIFFICULTIES, Puzzle, PuzzleKind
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
        self.attempt: Attempt | None = None
        self.hints_given = 0
        self.remark = Remark((Message("puzzles.looking"),))
        self._search = Chore(self._find(seed))
        self.work()

    def _find(self, seed: int) -> Sliced[None]:
        for puzzle in search(self.kind, self.difficulty, seed, self.idea):
            if puzzle:
                was_missed = bool(self._pupil.progress.owed[self.kind.name])
                self.puzzle, self.attempt = puzzle, Attempt(puzzle.question, is_judged=was_missed)
                self.back()
                return
            yield

    def work(self) -> Work:
        return self._search.work()

    @property
    def is_solved(self) -> bool:
        return self.attempt is not None and self.attempt.is_solved

    def back(self) -> None:
        if self.puzzle and not self.is_solved:
            self.remark = Remark(self.puzzle.question.asks, self.puzzle.shown.lit)

    def act(self, spot: Spot) -> None:
        attempt = self.attempt
        if self.is_solved and spot == NEXT:
            self._begin()
        elif not attempt or self.is_solved:
            return
        elif spot == HINT:
            self.hints_given = self.hints_given % len(attempt.question.hints) + 1
            self.remark = attempt.question.hints[self.hints_given - 1]
            self._press(attempt, spot)
        elif answer := attempt.question.answer_at(spot):
            why = answer.why.sentences
            said = (
                (Message("puzzles.right"), *why) if answer.is_right else (*why, Message("puzzles.try_again"))
            )
            self.remark = Remark(said, answer.why.lit)
            self._press(attempt, spot)
        else:
            self.back()

    def _press(self, attempt: Attempt, spot: Spot) -> None:
        """An idea that was missed, or needed a hint, comes back in another puzzle."""
        first_try, idea = attempt.press(spot, self._pupil), f"{self.kind.name}.{self.idea}"
        if first_try in (FirstTry.WRONG, FirstTry.HELPED):
            self._pupil.record(Did.MISSED, idea)
        if attempt.is_solved:
            self.solved += 1
            self._pupil.record(Did.SOLVED if first_try is FirstTry.RIGHT else Did.MENDED, idea)

    @property
    def prompt(self) -> Prompt:
        puzzle = self.puzzle
        top = TopBar(
            puzzle.question.asks[-1] if puzzle else self.kind.title,
            Message("puzzles.comes_back" if self.comes_back else f"puzzles.difficulty.{self.difficulty}"),
            rule=Rule(self.kind.game.name, puzzle.rule if puzzle else self.kind.cover),
        )
        timing = Timing((self.solved, self.remark))
        return Prompt(top, Saying(self.remark.sentences), timing, self._actions, self._advice)

    @property
    def _actions(self) -> Actions:
        attempt = self.attempt
        if not attempt:
            return Actions()
        if attempt.is_solved:
            return Actions(attempt.buttons, next=Option(NEXT, Message("puzzles.another"), "next"))
        # There is no lead, so that a hurried second Enter never gives an answer.
        hint = hint_option(self.hints_given, len(attempt.question.hints))
        return Actions(attempt.buttons, choices=attempt.choices, hint=hint)

    @property
    def _advice(self) -> Advice:
        """The chances take the place of a puzzle's aid once it is solved."""
        puzzle = self.puzzle
        if puzzle and puzzle.view and (self.is_solved or not puzzle.aid):
            return Advice(Odds(puzzle.view, puzzle.level), is_held_back=not self.is_solved)
        return Advice()
