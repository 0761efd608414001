"""One visit to the lab, as an activity: the guess, the trials, and what the guide makes of them."""

from fractions import Fraction
from random import Random

from fish_classroom.language.message import Message, Sentences
from fish_classroom.language.names import cards
from fish_classroom.teaching.guidance.activity import Activity
from fish_classroom.teaching.guidance.chance import TRIES
from fish_classroom.teaching.guidance.prompt import Actions, Emphasis, Option, Prompt, Saying, Timing, TopBar
from fish_classroom.teaching.guidance.slices import Work
from fish_classroom.teaching.guidance.spots import AnswerSpot, NamedSpot, Spot
from fish_classroom.teaching.lab.inquiry import Inquiry, topic_title
from fish_classroom.teaching.lab.trials import Run, RunSpot

ENOUGH = 100
"""Fewer trials say too little to compare with the guess."""
LARGEST_SCALE = 100
"""The counts of a longer run are told out of this many trials."""
_SLICES_TO_A_PICTURE = 12
"""Drawing after every slice would take longer than the trials."""

START_AGAIN = NamedSpot("again")
HALT = NamedSpot("stop")


class LabVisit(Activity):
    def __init__(self, inquiry: Inquiry, luck: Random | None = None) -> None:
        self.inquiry = inquiry
        self._luck = luck or Random()
        self.run = Run(inquiry.experiment, self._luck)
        self.guess: int | None = None
        self._slices = 0

    def work(self) -> Work:
        work = self.run.work()
        self._slices += 1
        return Work.UNSEEN if self.run.is_running and self._slices % _SLICES_TO_A_PICTURE else work

    def act(self, spot: Spot) -> None:
        if isinstance(spot, AnswerSpot):
            self.guess = spot.place
        elif isinstance(spot, RunSpot):
            self.run.go_to(self._next_total(spot.times))
        elif spot == START_AGAIN:
            self.run, self.guess = Run(self.inquiry.experiment, self._luck), None
        elif spot == HALT:
            self.run.wanted = self.run.done

    def back(self) -> None:
        if self.run.is_running:
            self.act(HALT)
        else:
            self.run, self.guess = (
                Run(self.inquiry.experiment, self._luck),
                self.guess if self.run.done else None,
            )

    @property
    def prompt(self) -> Prompt:
        run = self.run
        progress = run.done / run.wanted if run.is_running else None
        top = TopBar(topic_title(self.inquiry.topic), Message("lab.title"), progress=progress)
        return Prompt(top, Saying(self.sentences), Timing((self.guess, run.wanted)), self._actions)

    @property
    def _guesses(self) -> list[Option]:
        buttons, offered = self.inquiry.question.buttons, self.inquiry.guesses
        return list(buttons) if offered is None else [buttons[place] for place in offered]

    @property
    def is_guessing(self) -> bool:
        return self.guess is None and bool(self._guesses)

    @property
    def _actions(self) -> Actions:
        run = self.run
        if self.is_guessing:
            guesses = self._guesses
            return Actions(guesses, choices=guesses, lead=guesses[len(guesses) // 2].spot)
        if run.is_running:
            return Actions(tools=[Option(HALT, Message("lab.stop"), "stop")])
        sizes = self.inquiry.sizes
        suggested = next((size for size in sizes if size > run.done), sizes[-1])
        runs = [
            Option(
                RunSpot(size),
                self._run_label(size),
                emphasis=Emphasis.LEADS if size == suggested else Emphasis.PLAIN,
                number=number,
            )
            for number, size in enumerate(sizes, 1)
        ]
        again = Option(START_AGAIN, Message("lab.again"), "again")
        return Actions(runs, lead=RunSpot(suggested), tools=[again])

    def _next_total(self, size: int) -> int:
        return (self.run.done // size + 1) * size

    def _run_label(self, size: int) -> Message:
        if self.run.done % size == 0:
            return Message("lab.trials.add", number=size)
        if self.run.done < size:
            # A size is known beforehand, and so can be spoken however large it is.
            return Message("lab.trials.add_up_to", number=size)
        return Message("lab.trials.up_to", number=self._next_total(size))

    @property
    def scale(self) -> int:
        """What every count on the screen is out of."""
        return min(self.run.done, LARGEST_SCALE)

    def observed(self, bar: int) -> Message:
        share = self.run.share(bar)
        return _out_of(share, self.scale, is_exact=self.run.done == self.scale or share in (0, 1))

    def expected(self, bar: int) -> Message | None:
        """The chance, on the scale of the trials."""
        chance = self.run.bars[bar].chance
        if chance is None or self.run.done < TRIES:
            return None
        return _out_of(chance.value, self.scale, is_exact=chance.is_sure)

    def cards_won(self, bar: int) -> Message:
        """What a call has won, on the scale of the trials."""
        run = self.run
        won = cards(round(run.share(bar) * self.scale) * run.bars[bar].cards_won)
        if run.done == self.scale:
            return Message("lab.die.won", cards=won)
        return Message("lab.die.won_about", cards=won)

    @property
    def sentences(self) -> Sentences:
        inquiry, run = self.inquiry, self.run
        if self.is_guessing:
            return inquiry.opening
        if run.is_running:
            return (Message("lab.running"),)
        if not run.done:
            return inquiry.opening[:-1] if self.guess is None else (Message("lab.try"),)
        if run.done < ENOUGH:
            return (Message("lab.too_few"),)
        if self.guess is None:
            return inquiry.moral(run)
        if inquiry.guessed_bar is None:
            return _lead(run, self.guess), *inquiry.moral(run)
        return _miss(run.share(inquiry.guessed_bar) * TRIES - self.guess), *inquiry.moral(run)


def _out_of(share: Fraction, total: int, is_exact: bool) -> Message:
    """Rounding never makes something that can happen read as never, or as always."""
    hits = round(share * total)
    if is_exact:
        return Message("chance.out_of", hits=hits, total=total)
    if hits == 0:
        return Message("chance.under_out_of", hits=1, total=total)
    if hits == total:
        return Message("chance.over_out_of", hits=total - 1, total=total)
    return Message("chance.about_out_of", hits=hits, total=total)


def _miss(by: Fraction) -> Message:
    if abs(by) < 1:
        return Message("lab.guess.close")
    return Message("lab.guess.low") if by > 0 else Message("lab.guess.high")


def _lead(run: Run, guess: int) -> Message:
    first, *others = run.ranking
    if not all(run.steps(first, other) for other in others):
        return Message("lab.close")
    leader = run.bars[first].label
    return (
        Message("lab.leads_as_guessed", leader=leader)
        if guess == first
        else Message("lab.leads", leader=leader)
    )
