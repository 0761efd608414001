"""One visit to the lab, as an activity: the guess, the trials, and what the guide makes of them."""

from fractions import Fraction
from random import Random

from fish_classroom.language.message import Message, Sentences
from fish_classroom.teaching.guidance.activity import Activity
from fish_classroom.teaching.guidance.chance import TRIES
from fish_classroom.teaching.guidance.prompt import Actions, Emphasis, Option, Prompt, Saying, Timing, TopBar
from fish_classroom.teaching.guidance.slices import Work
from fish_classroom.teaching.guidance.spots import AnswerSpot, NamedSpot, Spot
from fish_classroom.teaching.lab.inquiry import Inquiry, topic_title
from fish_classroom.teaching.lab.trials import Run, RunSpot

ENOUGH = 100
"""Fewer trials say too little to compare with the guess."""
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
            self.run.go_to(self.run.done + spot.times)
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
    def _actions(self) -> Actions:
        run = self.run
        if self.guess is None:
            guesses = self.inquiry.question.buttons
            return Actions(guesses, choices=guesses, lead=guesses[len(guesses) // 2].spot)
        if run.is_running:
            return Actions(tools=[Option(HALT, Message("lab.stop"), "stop")])
        sizes = self.inquiry.sizes
        suggested = next((size for size in sizes if size > run.done), sizes[-1])
        runs = [
            Option(
                RunSpot(size),
                Message("lab.trials.add", number=size),
                emphasis=Emphasis.LEADS if size == suggested else Emphasis.PLAIN,
                number=number,
            )
            for number, size in enumerate(sizes, 1)
        ]
        again = Option(START_AGAIN, Message("lab.again"), "again")
        return Actions(runs, lead=RunSpot(suggested), tools=[again])

    def observed(self, bar: int) -> Message:
        return Message("lab.out_of", hits=self.run.hits[bar], total=self.run.done)

    def expected(self, bar: int) -> Message | None:
        """The chance, out of the trials that were made, so that the screen has one scale."""
        chance, total = self.run.bars[bar].chance, self.run.done
        if chance is None or total < TRIES:
            return None
        hits = round(chance.value * total)
        if chance.is_sure:
            return Message("lab.out_of", hits=hits, total=total)
        return Message("lab.about_out_of", hits=hits, total=total)

    @property
    def sentences(self) -> Sentences:
        inquiry, run = self.inquiry, self.run
        if self.guess is None:
            return inquiry.opening
        if run.is_running:
            return (Message("lab.running"),)
        if not run.done:
            return (Message("lab.try"),)
        if run.done < ENOUGH:
            return (Message("lab.too_few"),)
        if inquiry.guessed_bar is None:
            return _lead(run, self.guess), *inquiry.moral(run)
        return _miss(run.share(inquiry.guessed_bar) * TRIES - self.guess), *inquiry.moral(run)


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
