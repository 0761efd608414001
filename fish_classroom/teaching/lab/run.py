"""One visit to an experiment: the guess, the trials so far, and what the guide makes of them."""

from collections import deque
from collections.abc import Callable
from fractions import Fraction
from math import sqrt
from random import Random
from time import perf_counter

from fish_classroom.language.message import Message, Sentences
from fish_classroom.teaching.guidance.chance import TRIES, Chance, Level
from fish_classroom.teaching.lab.experiment import Experiment, Trial

SIZES = (1, 10, 100, 10_000)
ENOUGH = 100
"""Fewer trials say too little to compare with the guess."""
SLICE_SECONDS = 0.014
_LATEST = 10
_CLEAR_LEAD = 2
"""In standard deviations."""


class Run:
    def __init__(self, experiment: Experiment, luck: Random) -> None:
        self.experiment = experiment
        self._trials = experiment.trials(luck)
        self.start_again()

    def start_again(self) -> None:
        """The trials that follow are new ones."""
        self.guess: int | None = None
        self.hits = [0] * len(self.experiment.bars)
        self.done = self._begun_at = self._wanted = 0
        self.latest: deque[Trial] = deque(maxlen=_LATEST)

    @property
    def guesses(self) -> range:
        return range(len(self.hits) if self.experiment.guessed_bar is None else TRIES + 1)

    def predict(self, guess: int) -> None:
        self.guess = guess

    @property
    def is_running(self) -> bool:
        return self.done < self._wanted

    @property
    def progress(self) -> tuple[int, int]:
        """Of the latest request: the trials made, and the trials asked for."""
        return self.done - self._begun_at, self._wanted - self._begun_at

    @property
    def suggested_size(self) -> int:
        return next((size for size in SIZES if size > self.done), SIZES[-1])

    def add(self, trials: int) -> None:
        self._begun_at, self._wanted = self.done, self.done + trials

    def stop(self) -> None:
        self._wanted = self.done

    def work(self, seconds: float = SLICE_SECONDS, clock: Callable[[], float] = perf_counter) -> bool:
        """One slice of the trials asked for. Returns whether there was anything to do."""
        if not self.is_running:
            return False
        deadline = clock() + seconds
        for trial in self._trials:
            if trial:
                self.done += 1
                self.latest.append(trial)
                for bar in trial.hits:
                    self.hits[bar] += 1
            if self.done >= self._wanted or clock() > deadline:
                break
        return True

    def share(self, bar: int) -> Fraction:
        return Fraction(self.hits[bar], self.done or 1)

    def cards_won(self, bar: int) -> int:
        return self.hits[bar] * self.experiment.bars[bar].cards_won

    def observed(self, bar: int, level: Level) -> Message:
        """Told so that it compares with the chance. Trials never prove "impossible", so they get no word."""
        counted, chance = Chance.out_of(self.hits[bar], self.done), self.experiment.bars[bar].chance
        if level is Level.FRACTIONS:
            return counted.percent
        if level is Level.WORDS or self.done < ENOUGH or chance is None or counted.is_sure:
            return counted.count
        if not chance.counted:
            return Chance.about(counted.value).count
        total = chance.counted[1]
        return Message("chance.about_out_of", hits=round(counted.value * total), total=total)

    @property
    def sentences(self) -> Sentences:
        experiment = self.experiment
        if self.guess is None:
            return experiment.opening
        if self.is_running:
            return (Message("lab.running"),)
        if not self.done:
            return (Message("lab.try"),)
        if self.done < ENOUGH:
            return (Message("lab.too_few"),)
        if experiment.guessed_bar is None:
            return (
                Message("lab.guessed", guess=experiment.bars[self.guess].label),
                self._lead,
                experiment.lesson,
            )
        guess = Message("chance.out_of", hits=self.guess, total=TRIES)
        found = Chance.about(self.share(experiment.guessed_bar)).count
        is_sure = all(bar.chance and bar.chance.is_sure for bar in experiment.bars)
        lesson = Message("lab.sure") if is_sure else experiment.lesson
        return Message("lab.compare", guess=guess, found=found), lesson

    @property
    def _lead(self) -> Message:
        """Names a leader only when luck alone would seldom give such a lead."""
        bars = self.experiment.bars
        worth = [bar.cards_won or 1 for bar in bars]
        totals = [hits * each for hits, each in zip(self.hits, worth, strict=True)]
        first, second = sorted(range(len(bars)), key=lambda bar: -totals[bar])[:2]
        # Both bars come from the same trials and tend to rise together, so this doubt is on the wide side.
        doubt = sqrt(sum(worth[bar] * totals[bar] * (1 - self.share(bar)) for bar in (first, second)))
        if totals[first] - totals[second] > _CLEAR_LEAD * doubt:
            return Message("lab.leads", leader=bars[first].label)
        return Message("lab.close", first=bars[first].label, second=bars[second].label)
