"""The experiment of Go Fish: one ask, in many deals that fit the clues."""

from collections.abc import Iterator
from fractions import Fraction
from random import Random

from fish_classroom.games.go_fish.odds import ask_chances, sample_hands_with_pauses
from fish_classroom.games.go_fish.view import View
from fish_classroom.language.message import Message, Sentences
from fish_classroom.language.names import Names
from fish_classroom.teaching.guidance.chance import Chance
from fish_classroom.teaching.lab.experiment import Bar, Experiment, Kind, Trial


def experiment_at(view: View, names: Names, selected: int | None) -> Experiment | None:
    """`selected` is the animal to ask for. Without one, it is the animal most in doubt."""
    if not view.legal:
        return None
    if selected is None or selected not in view.hand:
        chances = ask_chances(view)
        selected = min(chances, key=lambda choice: abs(chances[choice] - 0.5)).kind
    return ask(view, names, selected)


def ask(view: View, names: Names, animal: int, clues: Sentences = ()) -> Experiment:
    """A bar for each player who may be asked. With only one, a bar for yes and a bar for no."""
    chances = {
        ask.target: Fraction(chance) for ask, chance in ask_chances(view).items() if ask.kind == animal
    }
    seats = list(chances)
    alone = len(seats) == 1

    def trials(luck: Random) -> Iterator[Trial | None]:
        for hands in sample_hands_with_pauses(view, luck):
            if hands is None:
                yield None
                continue
            holders = tuple(bar for bar, seat in enumerate(seats) if animal in hands[seat])
            yield Trial((1,) if alone and not holders else holders, hands)

    bars = tuple(Bar(names[seat], Chance.about(chance)) for seat, chance in chances.items())
    if alone:
        yes = chances[seats[0]]
        bars = (
            Bar(Message("lab.ask.yes"), Chance.about(yes)),
            Bar(Message("lab.ask.no"), Chance.about(1 - yes)),
        )
    # The answer that is most in doubt makes the best guess.
    guessed = min(range(len(seats)), key=lambda bar: abs(chances[seats[bar]] - Fraction(1, 2)))
    opening = *clues, Message("lab.ask.trial"), Message("lab.ask.guess", name=names[seats[guessed]])
    return Experiment(Kind.ASK, opening, bars, trials, guessed, Message("lab.settles"), view, names, animal)
