"""One visit to the lab, as an activity: the guess, the trials, and what the guide makes of them."""

from dataclasses import dataclass, replace
from math import sqrt
from random import Random

from fish_classroom.language.message import Argument, Message, Sentences
from fish_classroom.teaching.guidance.activity import Activity
from fish_classroom.teaching.guidance.chance import TRIES, Chance
from fish_classroom.teaching.guidance.prompt import Emphasis, Option, Prompt
from fish_classroom.teaching.guidance.slices import Work
from fish_classroom.teaching.guidance.spots import NamedSpot, Spot
from fish_classroom.teaching.lab.inquiry import Inquiry, topic_title
from fish_classroom.teaching.lab.trials import Run, RunSpot

SIZES = (1, 10, 100, 10_000)
ENOUGH = 100
"""Fewer trials say too little to compare with the guess."""
_CLEAR_LEAD = 2
"""In standard deviations."""

START_AGAIN = NamedSpot("again")
HALT = NamedSpot("stop")


@dataclass(frozen=True)
class GuessSpot(Spot):
    prefix = "guess"
    guess: int


class LabVisit(Activity):
    def __init__(self, inquiry: Inquiry, luck: Random | None = None) -> None:
        self.inquiry = inquiry
        self._luck = luck or Random()
        self.run = Run(inquiry.experiment, self._luck)
        self.guess: int | None = None
        self.begun_at = 0
        """The trials that there were before the latest request."""

    def work(self) -> Work:
        return self.run.work()

    def act(self, spot: Spot) -> None:
        if isinstance(spot, GuessSpot):
            self.guess = spot.guess
        elif isinstance(spot, RunSpot):
            self.begun_at = self.run.done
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
        prompt = Prompt(
            title=topic_title(self.inquiry.topic),
            subtitle=Message("lab.title"),
            sentences=self.sentences,
            moment=(self.guess, run.wanted),
        )
        if self.guess is None:
            guesses = self._guesses()
            return replace(prompt, options=guesses, ballot=guesses, lead=guesses[len(guesses) // 2].spot)
        if run.is_running:
            done = Message("chance.out_of", hits=run.done - self.begun_at, total=run.wanted - self.begun_at)
            halt = Option(HALT, Message("lab.stop"), "stop")
            return replace(prompt, subtitle=done, help=halt)
        suggested = next((size for size in SIZES if size > run.done), SIZES[-1])
        sizes = [
            Option(
                RunSpot(size),
                Message("lab.trials.add", number=size),
                emphasis=Emphasis.LEADS if size == suggested else Emphasis.PLAIN,
                number=number,
            )
            for number, size in enumerate(SIZES, 1)
        ]
        again = Option(START_AGAIN, Message("lab.again"), "again")
        return replace(prompt, options=sizes, lead=RunSpot(suggested), help=again)

    def _guesses(self) -> list[Option]:
        labels: list[Argument] = [*range(TRIES + 1)]
        picks_bar = self.inquiry.guessed_bar is None
        if picks_bar:
            labels = [bar.label for bar in self.run.bars]
        return [
            Option(GuessSpot(guess), label, emphasis=Emphasis.LEADS, number=guess + picks_bar)
            for guess, label in enumerate(labels)
        ]

    def observed(self, bar: int) -> Message:
        """Told so that it compares with the chance. Trials never prove "impossible", so they get no word."""
        run = self.run
        counted, chance = Chance.out_of(run.hits[bar], run.done), run.bars[bar].chance
        if run.done < ENOUGH or chance is None or counted.is_sure:
            return counted.count
        if not chance.counted:
            return Chance.about(counted.value).count
        total = chance.counted[1]
        return Message("chance.about_out_of", hits=round(counted.value * total), total=total)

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
            return Message("lab.guessed", guess=run.bars[self.guess].label), _lead(run), inquiry.moral
        guess = Message("chance.out_of", hits=self.guess, total=TRIES)
        found = Chance.about(run.share(inquiry.guessed_bar)).count
        is_sure = all(bar.chance and bar.chance.is_sure for bar in run.bars)
        return Message("lab.compare", guess=guess, found=found), Message(
            "lab.sure"
        ) if is_sure else inquiry.moral


def _lead(run: Run) -> Message:
    """Names a leader only when luck alone would seldom give such a lead."""
    worth = [bar.cards_won or 1 for bar in run.bars]
    totals = [hits * each for hits, each in zip(run.hits, worth, strict=True)]
    first, second = sorted(range(len(run.bars)), key=lambda bar: -totals[bar])[:2]
    # Both bars come from the same trials and tend to rise together, so this doubt is on the wide side.
    doubt = sqrt(sum(worth[bar] * totals[bar] * (1 - run.share(bar)) for bar in (first, second)))
    if totals[first] - totals[second] > _CLEAR_LEAD * doubt:
        return Message("lab.leads", leader=run.bars[first].label)
    return Message("lab.close", first=run.bars[first].label, second=run.bars[second].label)
