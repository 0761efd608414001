"""A question that the lab puts to a child, with the experiment that answers it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from fish_classroom.language.message import Argument, Message, Sentences
from fish_classroom.storage.settings import Settings
from fish_classroom.teaching.guidance.chance import TRIES
from fish_classroom.teaching.guidance.question import Answer, Question
from fish_classroom.teaching.guidance.steps import Aid
from fish_classroom.teaching.lab.trials import Experiment, Run


@dataclass(frozen=True)
class Inquiry:
    game: str
    topic: str
    opening: Sentences
    """What one trial is. The last sentence asks for the guess."""
    experiment: Experiment
    guessed_bar: int | None
    """The guess is this bar's hits in ten trials. With None, the guess is the bar that will do best."""
    moral: Callable[[Run], Sentences]
    """Said once there are enough trials."""
    setting: Aid
    """What the game's board draws beside the bars."""
    sizes: tuple[int, ...] = (1, 10, 100, 10_000)
    """One press runs on to the next multiple of one of these, so that totals stay round."""
    guesses: tuple[int, ...] | None = None
    """The places of the answers that are offered, or None for all. With none, nothing is guessed."""

    @property
    def question(self) -> Question:
        labels: Sequence[Argument] = range(TRIES + 1)
        if self.guessed_bar is None:
            labels = [bar.label for bar in self.experiment.bars]
        return Question(self.opening, tuple(map(Answer, labels)), is_guess=True)


class Preset(NamedTuple):
    name: str
    """A topic's own name is its usual preset."""
    label: Message
    build: Callable[[Settings], Inquiry]
    """The settings hold the laptop's box."""

    @property
    def topic(self) -> str:
        return self.name.partition(".")[0]


def settling(run: Run) -> Sentences:
    is_sure = all(bar.chance and bar.chance.is_sure for bar in run.bars)
    return (Message("lab.sure") if is_sure else Message("lab.settles"),)


def topic_title(topic: str) -> Message:
    return Message(f"lab.title.{topic}")
