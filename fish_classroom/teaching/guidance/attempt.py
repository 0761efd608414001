"""A child's attempt at one question. Every first try is judged here, by one rule."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto

from fish_classroom.storage.progress import Did
from fish_classroom.teaching.guidance.activity import Pupil
from fish_classroom.teaching.guidance.prompt import HINT, Emphasis, Option
from fish_classroom.teaching.guidance.question import Question
from fish_classroom.teaching.guidance.spots import Spot


class FirstTry(Enum):
    RIGHT = auto()
    WRONG = auto()
    HELPED = auto()
    """A hint or a mark came before the answer, which then says nothing about the child."""


@dataclass
class Attempt:
    question: Question
    presses: Sequence[Spot] = ()
    """Each spot once, the latest last. Hint is among them."""
    is_judged: bool = False
    """Whether the first try is over. It stays so when presses are taken back."""

    def press(self, spot: Spot, pupil: Pupil, occasion: str = "") -> FirstTry | None:
        """Takes an answer or Hint. The press that ends the first try records it, and returns how it went."""
        place = self.question.place_of(spot)
        spot = spot if place is None else self.question.spots[place]
        self.presses = [*(earlier for earlier in self.presses if earlier.id != spot.id), spot]
        first_try = None if self.is_judged else self._first_try()
        if first_try:
            self.is_judged = True
        if first_try in (FirstTry.RIGHT, FirstTry.WRONG) and self.question.topic:
            did = Did.RIGHT if first_try is FirstTry.RIGHT else Did.WRONG
            pupil.record(did, self.question.topic, occasion)
        return first_try

    def _first_try(self) -> FirstTry | None:
        if self.question.is_marked or HINT in self.presses:
            return FirstTry.HELPED
        if self.mistakes:
            return FirstTry.WRONG
        return FirstTry.RIGHT if self.is_solved else None

    @property
    def found(self) -> list[Spot]:
        return [spot for spot in self.question.right_spots if spot in self.presses]

    @property
    def mistakes(self) -> list[Spot]:
        answers = ((spot, self.question.answer_at(spot)) for spot in self.presses)
        return [spot for spot, answer in answers if answer and not answer.is_right]

    @property
    def is_solved(self) -> bool:
        if self.question.needs_every_right_answer:
            return self.found == self.question.right_spots
        return bool(self.found)

    @property
    def buttons(self) -> list[Option]:
        """The question's buttons, with a tick or a cross on those that were pressed."""
        return [replace(button, emphasis=self._emphasis(button)) for button in self.question.buttons]

    def _emphasis(self, button: Option) -> Emphasis:
        if button.spot in self.presses:
            return Emphasis.RIGHT if button.spot in self.found else Emphasis.WRONG
        return Emphasis.DIM if self.is_solved else button.emphasis

    @property
    def choices(self) -> list[Option]:
        """The buttons that are still worth pressing."""
        return [] if self.is_solved else [each for each in self.buttons if each.spot not in self.presses]
