"""A lesson in play: which beat is showing, and what a click leads to."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from fish_classroom.games.errors import IllegalMove
from fish_classroom.language.message import Message, Sentences
from fish_classroom.teaching.guidance import spots
from fish_classroom.teaching.guidance.steps import Shown
from fish_classroom.teaching.guidance.teacher import Option, Select, refusal
from fish_classroom.teaching.lessons.beats import SIGHT, Beat, beats_of, seating_of
from fish_classroom.teaching.lessons.script import (
    Choose,
    Do,
    Find,
    Guess,
    Lesson,
    Line,
    Results,
    Trials,
    read,
)
from fish_classroom.teaching.lessons.trials import HUNDRED, Tally, run_trials
from fish_classroom.teaching.registry import TEACHERS

HINT = "hint"
MISTAKES_BEFORE_ARROW = 2


def answer_spot(number: int) -> str:
    return f"answer.{number}"


@dataclass
class Work:
    """All that the child has done in a lesson. The rest follows from it."""

    seed: int
    step: int = 0
    clicks: list[str] = field(default_factory=list)
    """Those made at this step, each spot once, the latest last."""
    tried: set[int] = field(default_factory=set)
    """Steps whose first try is over."""
    guesses: dict[int, int] = field(default_factory=dict)
    trials: dict[int, int] = field(default_factory=dict)


class Tutor:
    def __init__(self, lesson: Lesson, work: Work, child_name: str = "") -> None:
        self.lesson = lesson
        self.work = work
        self.teacher = TEACHERS[lesson.game.name]
        self.beats = beats_of(lesson, child_name)
        self.first_tries: list[tuple[str, bool]] = []
        """Topics, and whether they were right, for whoever keeps the progress to take."""
        self._nudged = False
        self._tallied: tuple[tuple[int, int], tuple[Tally, ...]] | None = None

    @property
    def beat(self) -> Beat:
        return self.beats[self.work.step]

    @property
    def is_over(self) -> bool:
        return self.work.step == len(self.beats) - 1

    @property
    def right_spots(self) -> Sequence[str]:
        task, match = self.beat.task, self.beat.match
        if isinstance(task, Do):
            return (task.spot,)
        if isinstance(task, Find):
            return read(task.right, match)
        if isinstance(task, Choose):
            return (answer_spot([answer.value for answer in task.answers].index(read(task.truth, match))),)
        return ()

    @property
    def found(self) -> list[str]:
        return [spot for spot in self.right_spots if spot in self.work.clicks]

    @property
    def mistakes(self) -> list[str]:
        right = self.right_spots
        return [spot for spot in self.work.clicks if spot != HINT and spot not in right]

    @property
    def is_solved(self) -> bool:
        return bool(self.right_spots) and len(self.found) == len(self.right_spots)

    @property
    def is_mistaken(self) -> bool:
        """Whether the latest click was a wrong one."""
        return bool(self.work.clicks) and self.work.clicks[-1] in self.mistakes

    @property
    def can_advance(self) -> bool:
        task = self.beat.task
        if isinstance(task, Trials):
            return self.trials_done >= HUNDRED
        return not self.is_over and (self.is_solved or not isinstance(task, Do | Find | Choose | Guess))

    @property
    def arrow(self) -> str | None:
        """It points where the script says so, after a hint, and after a second mistake."""
        task = self.beat.task
        asked_for = HINT in self.work.clicks or len(self.mistakes) >= MISTAKES_BEFORE_ARROW
        if asked_for or (isinstance(task, Do | Find) and task.arrow):
            return next((spot for spot in self.right_spots if spot not in self.work.clicks), None)
        return None

    @property
    def lead(self) -> str | None:
        """What is shown as the thing to do: the arrow's spot, or a right button that stands alone."""
        options = [option.spot for option in self.options]
        return self.arrow or (options[0] if options and options == list(self.right_spots) else None)

    @property
    def options(self) -> Sequence[Option]:
        beat, task = self.beat, self.beat.task
        if isinstance(task, Do):
            return self.teacher.options(beat.position, beat.selected, beat.names)
        labels: Sequence[Any] = task.labels if isinstance(task, Guess) else ()
        if isinstance(task, Choose):
            labels = [answer.label or answer.value for answer in task.answers]
        return [Option(answer_spot(number), read(label, beat.match)) for number, label in enumerate(labels)]

    @property
    def sentences(self) -> Sentences:
        beat, task = self.beat, self.beat.task
        if self._nudged:
            return (Message("lesson.press_next"),) if self.can_advance else beat.sentences[-1:]
        if self.is_solved:
            return Message("lesson.right"), self._why(self.right_spots[0])
        if self.is_mistaken:
            return self._why(self.work.clicks[-1]), beat.sentences[-1]
        if self.found:
            return Message("lesson.find_more"), beat.sentences[-1]
        if isinstance(task, Trials) and self.can_advance:
            return Message("lesson.trials.done", number=HUNDRED), Message("lesson.trials.compare")
        return beat.sentences

    def _why(self, spot: str) -> Message:
        task = self.beat.task
        line: Line
        if isinstance(task, Choose):
            line = task.answers[spots.parts(spot)[1]].why
        elif isinstance(task, Find):
            line = task.because if spot in self.right_spots else task.wrong.get(spot, task.otherwise)
        else:
            assert isinstance(task, Do)
            meaning = self._meaning(spot)
            usual = refusal(meaning) if isinstance(meaning, IllegalMove) else Message("lesson.not_now")
            line = next((why for wrong, why in task.wrong.items() if self._mean_alike(spot, wrong)), usual)
        return read(line, self.beat.match)

    def _meaning(self, spot: str) -> Any:
        try:
            return self.teacher.read_click(self.beat.position, self.beat.selected, spot)
        except IllegalMove as reason:
            return reason

    def _mean_alike(self, one: str, other: str) -> bool:
        first, second = self._meaning(one), self._meaning(other)
        if isinstance(first, IllegalMove) and isinstance(second, IllegalMove):
            return first.cause == second.cause and spots.parts(one)[1] == spots.parts(other)[1]
        return bool(first == second)

    def is_allowed(self, spot: str) -> bool:
        return not isinstance(self._meaning(spot), IllegalMove)

    @property
    def rule(self) -> str:
        if isinstance(self.beat.task, Do) and self.is_mistaken:
            meaning = self._meaning(self.work.clicks[-1])
            if isinstance(meaning, IllegalMove):
                return meaning.rule
        return self.beat.rule

    @property
    def shown(self) -> Shown:
        beat = self.beat
        return Shown(
            position=beat.position,
            names=beat.names,
            actor=beat.actor,
            sight=SIGHT,
            computers=seating_of(beat.match).computers,
            event=beat.event,
            lit=beat.lit | frozenset(self.found),
            selected=beat.selected,
            choosing=isinstance(beat.task, Do) and not self.options and not self.arrow,
        )

    def takes(self, spot: str) -> bool:
        """Whether a click here is an answer, right or wrong."""
        if isinstance(self.beat.task, Choose | Guess):
            return any(spot == option.spot for option in self.options)
        return isinstance(self.beat.task, Do | Find)

    def click(self, spot: str) -> None:
        task, work = self.beat.task, self.work
        self._nudged = self.is_solved or not self.takes(spot)
        if self._nudged:
            return
        if isinstance(task, Guess):
            work.guesses[work.step] = spots.parts(spot)[1]
            self._go_to(work.step + 1)
        elif isinstance(task, Do) and self._mean_alike(spot, task.spot):
            self._go_to(work.step + 1)
        elif not (isinstance(task, Do) and self._meaning(spot) == Select(self.beat.selected)):
            self._remember(spot)
            if not isinstance(task, Do) and (self.is_mistaken or self.is_solved):
                self._note_first_try()

    def _remember(self, spot: str) -> None:
        self.work.clicks = [*(earlier for earlier in self.work.clicks if earlier != spot), spot]

    def _note_first_try(self) -> None:
        """An answer that a hint pointed at says nothing about the child."""
        if self.work.step not in self.work.tried and HINT not in self.work.clicks:
            lesson = self.lesson
            topic = lesson.id if lesson.is_about_chance else f"{lesson.game.name}.{self.beat.rule}"
            self.first_tries.append((topic, self.is_solved))
        self.work.tried.add(self.work.step)

    def hint(self) -> None:
        if self.right_spots and not self.is_solved:
            self._nudged = False
            self._remember(HINT)

    def advance(self) -> None:
        if self.can_advance:
            self._go_to(self.work.step + 1)

    def step_back(self) -> None:
        self._go_to(max(self.work.step - 1, 0))

    def _go_to(self, step: int) -> None:
        self.work.step, self.work.clicks, self._nudged = step, [], False

    def _latest(self, kind: type) -> int | None:
        steps = range(self.work.step, -1, -1)
        return next((step for step in steps if isinstance(self.beats[step].task, kind)), None)

    @property
    def trials_done(self) -> int:
        return self.work.trials.get(self.work.step, 0)

    def run(self, times: int) -> None:
        """Trials stop at each full hundred, and the next one starts afresh."""
        if isinstance(self.beat.task, Trials):
            done = self.trials_done
            self.work.trials[self.work.step] = done + min(times, HUNDRED - done % HUNDRED)

    @property
    def tallies(self) -> tuple[Tally, ...]:
        """Empty unless trials or their results are showing."""
        task, step = self.beat.task, self._latest(Trials)
        if step is None or not task or not (isinstance(task, Trials) or isinstance(task.show, Results)):
            return ()
        key, beat = (step, self.work.trials.get(step, 0)), self.beats[step]
        if self._tallied is None or self._tallied[0] != key:
            assert isinstance(beat.task, Trials)
            self._tallied = key, run_trials(beat.task, beat.match, f"{self.work.seed} {step}", key[1])
        return self._tallied[1]

    @property
    def guess(self) -> tuple[Message, Message] | None:
        """The latest prediction that was asked for, and the child's answer."""
        step = self._latest(Guess)
        if step is None or step not in self.work.guesses:
            return None
        beat = self.beats[step]
        assert isinstance(beat.task, Guess)
        return beat.sentences[-1], read(beat.task.labels[self.work.guesses[step]], beat.match)
