"""How a child's clicks stand against one beat of a lesson. Nothing here changes them."""

from collections.abc import Sequence
from dataclasses import astuple, dataclass, replace
from functools import cached_property
from typing import Generic

from fish_classroom.games.errors import IllegalMove
from fish_classroom.games.protocol import C, P, V
from fish_classroom.language.message import Argument, Message
from fish_classroom.teaching.guidance.prompt import HINT, Emphasis, Option
from fish_classroom.teaching.guidance.spots import DECK, AnswerSpot, RowSpot, Spot
from fish_classroom.teaching.guidance.steps import Shown
from fish_classroom.teaching.guidance.teacher import Select, Teacher, refusal
from fish_classroom.teaching.lessons.beats import SIGHT, Beat, seating_of
from fish_classroom.teaching.lessons.script import Choose, Do, Find, Guess, Truth, read

MISTAKES_BEFORE_ARROW = 2
_LONGEST_SPREAD = 24


@dataclass(frozen=True)
class Answering(Generic[P, C, V]):
    teacher: Teacher[P, C, V]
    beat: Beat[P, C, V]
    clicks: Sequence[Spot]

    @cached_property
    def right_spots(self) -> Sequence[Spot]:
        task, match = self.beat.task, self.beat.match
        if self.beat.duty:
            return (self.beat.duty.spot,)
        if isinstance(task, Do):
            return (task.spot,)
        if isinstance(task, Find):
            return read(task.right, match)
        if isinstance(task, Choose):
            truth: Truth = task.truth(match) if callable(task.truth) else task.truth
            return (AnswerSpot([answer.value for answer in task.answers].index(truth)),)
        return ()

    @property
    def found(self) -> list[Spot]:
        return [spot for spot in self.right_spots if spot in self.clicks]

    @property
    def mistakes(self) -> list[Spot]:
        return [spot for spot in self.clicks if spot != HINT and spot not in self.right_spots]

    @property
    def is_solved(self) -> bool:
        return bool(self.right_spots) and len(self.found) == len(self.right_spots)

    @property
    def is_mistaken(self) -> bool:
        """Whether the latest click was a wrong one."""
        return bool(self.clicks) and self.clicks[-1] in self.mistakes

    @property
    def arrow(self) -> Spot | None:
        """It points where the script says so, at the pond and the die, after a hint and a second mistake."""
        task, duty = self.beat.task, self.beat.duty
        asked_for = HINT in self.clicks or len(self.mistakes) >= MISTAKES_BEFORE_ARROW
        if asked_for or (isinstance(task, Do | Find) and task.arrow) or (duty and not duty.is_a_question):
            return next((spot for spot in self.right_spots if spot not in self.clicks), None)
        return None

    @property
    def lead(self) -> Spot | None:
        """What is shown as the thing to do: the arrow's spot, or a move's button that stands alone."""
        spots = [option.spot for option in self._buttons if not self.beat.duty]
        return self.arrow or (spots[0] if spots and spots == list(self.right_spots) else None)

    @property
    def candidates(self) -> list[Spot]:
        """All that looks like an answer on the table, so that a clicker can give a wrong one too."""
        if self.lead or self.is_solved or isinstance(self.beat.task, Choose):
            return []
        sorts = {type(spot) for spot in self.right_spots}
        places = *self.teacher.places(self.beat.position), *map(RowSpot, range(_LONGEST_SPREAD))
        if self.beat.duty:
            sorts |= {
                type(option.spot) for option in self.teacher.ballot(self.beat.position, None, self.beat.names)
            }
        spots = *(spot for spot in places if type(spot) in sorts), *(each.spot for each in self._buttons)
        return [spot for spot in dict.fromkeys((*spots, *self.right_spots)) if spot not in self.clicks]

    @cached_property
    def _buttons(self) -> Sequence[Option]:
        beat, task = self.beat, self.beat.task
        labels: list[Argument] = []
        if beat.duty:
            return beat.duty.options
        if isinstance(task, Do):
            return self.teacher.options(beat.position, beat.selected, beat.names)
        if isinstance(task, Guess):
            labels = [read(label, beat.match) for label in task.labels]
        if isinstance(task, Choose):
            labels = [read(each.label, beat.match) if each.label else each.value for each in task.answers]
        return [Option(AnswerSpot(place), label) for place, label in enumerate(labels)]

    @property
    def options(self) -> list[Option]:
        is_numbered = self.teacher.numbers_its_options
        return [
            replace(option, emphasis=self._emphasis(option.spot), number=number if is_numbered else None)
            for number, option in enumerate(self._buttons, 1)
        ]

    def _emphasis(self, spot: Spot) -> Emphasis:
        if spot in self.found:
            return Emphasis.RIGHT
        if spot == self.lead:
            return Emphasis.LEADS
        if isinstance(self.beat.task, Do):
            return Emphasis.DIM if isinstance(self.meaning(spot), IllegalMove) else Emphasis.PLAIN
        return Emphasis.WRONG if spot in self.mistakes else Emphasis.PLAIN

    def takes(self, spot: Spot) -> bool:
        """Whether a click here is an answer, right or wrong."""
        if isinstance(self.beat.task, Choose | Guess):
            return any(spot == option.spot for option in self._buttons)
        return bool(self.right_spots)

    def is_the_move(self, spot: Spot) -> bool:
        """Whether this click is a move or a duty, which leads straight to the next beat."""
        task, duty = self.beat.task, self.beat.duty
        return spot == duty.spot if duty else isinstance(task, Do) and self.mean_alike(spot, task.spot)

    def recognised(self) -> list[Spot]:
        """Clicks that came back from a save as names, as the spots that they were."""
        task = self.beat.task
        if not self.right_spots or not self.clicks:
            return []
        known = [DECK, *self.teacher.places(self.beat.position), *self.right_spots]
        known += (option.spot for option in self._buttons)
        known += task.wrong if isinstance(task, Do | Find) else ()
        by_id = {spot.id: spot for spot in known}
        spots = (by_id.get(spot.id, spot) for spot in self.clicks)
        # After an edit, a click may be one that this step would never have kept.
        return [spot for spot in spots if spot == HINT or (self.takes(spot) and not self.is_the_move(spot))]

    def meaning(self, spot: Spot) -> C | Select | IllegalMove:
        try:
            return self.teacher.read_click(self.beat.position, self.beat.selected, spot)
        except IllegalMove as reason:
            return reason

    def mean_alike(self, one: Spot, other: Spot) -> bool:
        first, second = self.meaning(one), self.meaning(other)
        if isinstance(first, IllegalMove) and isinstance(second, IllegalMove):
            return first.cause == second.cause and astuple(one)[:1] == astuple(other)[:1]
        return first == second

    def why(self, spot: Spot) -> Message | None:
        task, match, duty = self.beat.task, self.beat.match, self.beat.duty
        if duty:
            return duty.correction if duty.is_a_question else Message("lesson.follow_arrow")
        if isinstance(task, Choose) and isinstance(spot, AnswerSpot):
            line = task.answers[spot.place].why
            return read(line, match) if line else None
        if isinstance(task, Find):
            line = task.because if spot in self.right_spots else task.wrong.get(spot, task.otherwise)
            return read(line, match) if line else None
        assert isinstance(task, Do)
        for wrong, line in task.wrong.items():
            if self.mean_alike(spot, wrong):
                return read(line, match)
        meaning = self.meaning(spot)
        return refusal(meaning) if isinstance(meaning, IllegalMove) else Message("lesson.not_now")

    @property
    def rule(self) -> str:
        if isinstance(self.beat.task, Do) and self.is_mistaken:
            meaning = self.meaning(self.clicks[-1])
            if isinstance(meaning, IllegalMove):
                return meaning.rule
        return self.beat.rule

    @property
    def _is_choosing_a_card(self) -> bool:
        buttons, duty = [option.spot for option in self._buttons], self.beat.duty
        is_a_card = duty.spot not in buttons if duty else isinstance(self.beat.task, Do) and not buttons
        return is_a_card and not self.arrow

    @property
    def shown(self) -> Shown[P]:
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
            choosing=self._is_choosing_a_card,
        )
