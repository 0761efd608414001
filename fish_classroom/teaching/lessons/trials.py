"""Real trials of a lesson's experiments. The seed and the counts bring the same ones back."""

from itertools import islice
from random import Random
from typing import NamedTuple

from fish_classroom.games.match import Match
from fish_classroom.language.message import Message
from fish_classroom.teaching.guidance.chance import Chance
from fish_classroom.teaching.lessons.script import Outcome, Trials, read

HUNDRED = 100


class Tally(NamedTuple):
    label: Message
    outcomes: tuple[Outcome, ...]
    chance: Chance
    cards_won: int | None

    @property
    def hits(self) -> int:
        return sum(outcome.hit for outcome in self.outcomes)


def run_trials(trials: Trials, match: Match, seed: str, done: int) -> tuple[Tally, ...]:
    """`done` counts all the trials so far. Only those of the latest hundred are kept."""
    hundreds = max(done - 1, 0) // HUNDRED
    tallies = []
    for number, experiment in enumerate(trials.experiments):
        stream = experiment.trials(match, Random(f"{seed} {number} {hundreds}"))
        outcomes = tuple(islice(stream, done - hundreds * HUNDRED))
        won = sum(outcome.hit for outcome in outcomes) * experiment.cards_won
        label, chance = read(experiment.label, match), experiment.chance(match)
        tallies.append(Tally(label, outcomes, chance, won if experiment.cards_won else None))
    return tuple(tallies)
