"""A round of puzzles on one idea, as an activity: which one is due, the tries and the hints."""

from dataclasses import replace
from typing import Generic
from zlib import crc32

from fish_classroom.games.protocol import C, P, V
from fish_classroom.games.slices import Sliced
from fish_classroom.language.clips import Sound
from fish_classroom.language.message import Message, Sentences
from fish_classroom.storage.evidence import Outcome
from fish_classroom.storage.progress import Did, Progress
from fish_classroom.teaching.guidance.activity import Activity, Pupil
from fish_classroom.teaching.guidance.advice import Advice, Help
from fish_classroom.teaching.guidance.attempt import Attempt
from fish_classroom.teaching.guidance.prompt import (
    FINISH,
    GO_ON,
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
from fish_classroom.teaching.guidance.spots import NamedSpot, NumberSpot, Spot
from fish_classroom.teaching.puzzles.puzzle import DIFFICULTIES, Puzzle, PuzzleKind
from fish_classroom.teaching.puzzles.search import case_for, search

MORE = NamedSpot("more")
TO_A_DIFFICULTY = 4
"""So many puzzles solved at the first try lead to harder ones."""
ROUND = 5
_STARTS = 30
"""Children begin at different puzzles, so that a neighbour's screen gives no answer away."""
_MOST_SEARCHES, _SEEDS_TO_A_SEARCH = 6, 1_000_003


def solved_at_once(kind: PuzzleKind[P, C, V], progress: Progress) -> int:
    answers = progress.answers_on(kind.idea)
    return progress.solved[kind.name] + sum(each.is_right and not each.is_in_game for each in answers)


def difficulty_of(kind: PuzzleKind[P, C, V], progress: Progress) -> int:
    return min(solved_at_once(kind, progress) // TO_A_DIFFICULTY, DIFFICULTIES[-1])


class Practice(Activity, Generic[P, C, V]):
    """The puzzle that is due depends only on the child's progress, so a restart finds it again."""

    def __init__(self, kind: PuzzleKind[P, C, V], pupil: Pupil) -> None:
        self.kind = kind
        self._pupil = pupil
        self.outcomes: list[Outcome] = []
        """Of her first tries in this round."""
        self.is_over = False
        self._begin()

    def _begin(self) -> None:
        self.difficulty = difficulty_of(self.kind, self._pupil.progress)
        self.puzzle: Puzzle[P, V] | None = None
        self.attempt: Attempt | None = None
        self.hints_given = 0
        self.remark = Remark((Message("puzzles.looking"),))
        self._search = Chore(self._find())
        self.work()

    def _find(self) -> Sliced[None]:
        """One that is new to her. If none turns up, an old one is still good practice."""
        kind, progress = self.kind, self._pupil.progress
        asked = sum(not answer.is_in_game for answer in progress.answers_on(kind.idea))
        first = crc32(self._pupil.name.encode(errors="replace")) % _STARTS + asked
        for seed in range(first, _MOST_SEARCHES * _SEEDS_TO_A_SEARCH, _SEEDS_TO_A_SEARCH):
            for puzzle in search(kind, self.difficulty, seed, case_for(kind, self.difficulty, seed)):
                if not puzzle:
                    yield
            assert puzzle and puzzle.question.probe
            if puzzle.question.probe.key not in progress.met:
                break
        assert puzzle
        self.puzzle, self.attempt = puzzle, Attempt(puzzle.question)
        self.back()

    def work(self) -> Work:
        return self._search.work()

    @property
    def is_solved(self) -> bool:
        return self.attempt is not None and self.attempt.is_solved

    def back(self) -> None:
        if self.puzzle and not self.is_solved:
            shown = self.puzzle.shown
            self.remark = Remark(self.puzzle.question.asks, shown.lit if shown else frozenset())

    def act(self, spot: Spot) -> None:
        attempt = self.attempt
        if self.is_over and spot == MORE:
            self.outcomes, self.is_over = [], False
            self._begin()
        elif self.is_solved and spot == NEXT and len(self.outcomes) < ROUND:
            self._begin()
        elif self.is_solved and spot == NEXT:
            self.is_over, self.remark = True, Remark(self._ending)
        elif not attempt or self.is_solved:
            return
        elif spot == HINT:
            self.hints_given = self.hints_given % len(attempt.question.hints) + 1
            self.remark = attempt.question.hints[self.hints_given - 1]
            self._press(attempt, spot)
        elif (
            isinstance(spot, NumberSpot) and self.puzzle and (odds := self.puzzle.odds) and self.puzzle.shown
        ):
            # As at a table, what the picture tells of itself is help.
            coach = self.kind.presenter.coach
            self.remark = coach.origin(odds.view, spot.about, self.puzzle.shown.names, odds.level)[0]
            self._press(attempt, HINT)
        elif answer := attempt.question.answer_at(spot):
            praise = (Message("puzzles.right"),) if answer.is_right else ()
            self.remark = Remark((*praise, *answer.why.sentences), answer.why.lit)
            self._press(attempt, spot)
        elif attempt.buttons:
            self.remark = Remark((Message("lesson.use_buttons"),), self.remark.lit)
        else:
            self.back()

    def _press(self, attempt: Attempt, spot: Spot) -> None:
        if outcome := attempt.press(spot, self._pupil):
            self.outcomes.append(outcome)
            if len(self.outcomes) == ROUND:
                self._pupil.record(Did.FINISHED, self.kind.idea.round_id)

    @property
    def _ending(self) -> Sentences:
        right = self.outcomes.count(Outcome.RIGHT)
        if right == ROUND:
            return Message("puzzles.end.done"), Message("puzzles.end.all")
        how = Message("puzzles.end.some", count=right) if right else Message("puzzles.end.none")
        return Message("puzzles.end.done"), how

    @property
    def is_finished(self) -> bool:
        return self.is_over

    @property
    def prompt(self) -> Prompt:
        puzzle, is_begun = self.puzzle, bool(self.attempt and self.attempt.is_judged)
        number = len(self.outcomes) + (not is_begun)
        top = TopBar(
            self.kind.title,
            Message("puzzles.place", number=number, total=ROUND),
            progress=(number - (not self.is_solved)) / ROUND,
            rule=Rule(self.kind.game.name, puzzle.rule if puzzle else self.kind.cover),
        )
        timing = Timing((number, self.remark), sound=Sound.WIN if self.is_over else None)
        return Prompt(top, self._saying, timing, self._actions, self._advice)

    @property
    def _saying(self) -> Saying:
        """After a wrong answer or a hint the question stays in sight, since she has still to answer it."""
        said = self.remark.sentences
        if not self.puzzle or self.is_solved:
            return Saying(said, face="guide-cheers" if self.is_solved else "guide")
        asks, unwritten = self.puzzle.question.asks, self.puzzle.unwritten
        if said == asks:
            return Saying(asks, unwritten=unwritten)
        return Saying(asks[-1:], reply=said, unwritten=unwritten, face="guide-thinks")

    @property
    def _actions(self) -> Actions:
        attempt = self.attempt
        if not attempt:
            return Actions()
        if self.is_over:
            return Actions([Option(MORE, Message("puzzles.more"), "again")], next=FINISH)
        if attempt.is_solved:
            return Actions(attempt.buttons, next=GO_ON)
        # There is no lead, so that a hurried second Enter never gives an answer.
        hint = hint_option(self.hints_given, len(attempt.question.hints))
        return Actions(attempt.buttons, choices=attempt.choices, hint=hint)

    @property
    def _advice(self) -> Advice:
        puzzle = self.puzzle
        if not puzzle or not puzzle.odds or self.is_over:
            return Advice()
        if self.is_solved:
            return Advice(replace(puzzle.odds, shows_reason=True, help=Help.ALL))
        return Advice(None if puzzle.aid else puzzle.odds)
