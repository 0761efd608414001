"""What a running plan adds to the activities that are opened from it."""

from dataclasses import replace

from fish_classroom.language.message import Message
from fish_classroom.storage.settings import Settings
from fish_classroom.teaching.guidance.activity import Activity, Wrapper
from fish_classroom.teaching.guidance.advice import Help
from fish_classroom.teaching.guidance.audience import Audience, Players
from fish_classroom.teaching.guidance.prompt import (
    DONE,
    TICK,
    Actions,
    Emphasis,
    Option,
    Prompt,
    Ring,
    Rule,
    Saying,
)
from fish_classroom.teaching.guidance.spots import NamedSpot, Spot
from fish_classroom.teaching.plans.clock import MINUTE
from fish_classroom.teaching.plans.exercises import Stretch
from fish_classroom.teaching.plans.run import CLOSE_PART, RULE_BOOK, WHAT_IF, PlanRun
from fish_classroom.teaching.table.telling import JUDGE

PLAY_ON = NamedSpot("play_on")
OTHER_MOVE = NamedSpot("other_move")
TO_PLAN = NamedSpot("home")
GO_BACK = NamedSpot("back")
"""Two buttons of the top bar, which a clicker must be able to reach."""


class DuringPlan(Wrapper):
    """An activity that is open while a plan runs. It shows the plan's clock, and the class guesses first."""

    def __init__(self, inner: Activity, run: PlanRun) -> None:
        super().__init__(inner)
        self.run = run

    def audience(self, settings: Settings) -> Audience:
        return replace(self.inner.audience(settings), guesses_first=True)

    def act(self, spot: Spot) -> None:
        if spot != TICK:
            self.inner.act(spot)

    def _timed(self, prompt: Prompt) -> Prompt:
        run = self.run
        rule = prompt.top.rule or Rule(run.plan.game, run.part.rule)
        return replace(
            prompt,
            top=replace(prompt.top, subtitle=run.time_used, rule=rule, has_levels=False),
            timing=replace(prompt.timing, ticks_in=run.time.seconds_to_next(MINUTE)),
        )

    @property
    def prompt(self) -> Prompt:
        """The way back comes after the activity's own first stops, such as the one that shows the answer."""
        prompt = self._timed(self.inner.prompt)
        return replace(prompt, ring=replace(prompt.ring, last=(GO_BACK, *prompt.ring.last)))


class PartInPlay(DuringPlan):
    """One part of a plan. The class answers on its fingers, and the part ends before its game does."""

    def __init__(self, stretch: Stretch, run: PlanRun) -> None:
        super().__init__(stretch.activity, run)
        self._stretch = stretch
        self._plays_on = False

    def audience(self, settings: Settings) -> Audience:
        return Audience.of(settings, Players.WHOLE_CLASS)

    def act(self, spot: Spot) -> None:
        if spot == PLAY_ON:
            self._plays_on = True
        elif spot == OTHER_MOVE:
            self._stretch.show_the_point()
        elif spot != DONE:
            super().act(spot)

    def back(self) -> None:
        """One step back from the part's beginning closes it, and leads to its slide."""
        if self._stretch.is_at_start():
            self.run.act(CLOSE_PART)
        else:
            self.inner.back()

    @property
    def prompt(self) -> Prompt:
        prompt = self._timed(self.inner.prompt)
        used = self.run.time_used
        subtitle = Message("plans.staged", used=used) if self.run.part.moral else used
        prompt = replace(
            prompt,
            top=replace(prompt.top, subtitle=subtitle, can_redo=False),
            advice=replace(prompt.advice, introduced=self._stretch.help),
        )
        if self._stretch.help is not Help.ALL:
            # A verdict would speak of scales that this class has not met.
            tools = [tool for tool in prompt.actions.tools if tool.spot != JUDGE]
            prompt = replace(prompt, actions=replace(prompt.actions, tools=tools))
        if self._stretch.is_done() and not self._plays_on:
            return self._at_the_end(prompt)
        if prompt.actions.choices[1:]:
            return _on_fingers(prompt, self._stretch.question())
        return _uncovered(prompt)

    def _at_the_end(self, prompt: Prompt) -> Prompt:
        onward, part = Option(DONE, Message("ui.next"), "next"), self.run.part
        if not part.moral:
            calm = [replace(option, emphasis=Emphasis.PLAIN) for option in prompt.actions.options]
            return replace(prompt, actions=replace(prompt.actions, options=calm, next=onward))
        top, last_word = replace(prompt.top, title=part.title), part.moral
        if self._stretch.has_missed_the_point():
            top, last_word = prompt.top, (Message("plans.other_move"),)
            onward = replace(onward, spot=OTHER_MOVE)
        return Prompt(
            top,
            Saying(last_word if prompt.actions.choices else (*prompt.saying.sentences, *last_word)),
            replace(prompt.timing, goes_on_after=None, sound=None),
            Actions([Option(PLAY_ON, Message("plans.play_on"), "play")], next=onward),
            replace(prompt.advice, sentences=(), suggested=None, gives_choice_away=False),
        )


def _uncovered(prompt: Prompt) -> Prompt:
    """With no choice to make, the class has nothing to guess."""
    return replace(prompt, advice=replace(prompt.advice, gives_choice_away=False))


def _on_fingers(prompt: Prompt, question: Message) -> Prompt:
    answers = [
        replace(option, emphasis=Emphasis.PLAIN, number=place if option.number is None else option.number)
        for place, option in enumerate(prompt.actions.choices, 1)
    ]
    sentences = prompt.saying.sentences or (question,)
    return replace(
        prompt,
        saying=replace(prompt.saying, sentences=sentences),
        # With no lead, a hurried Enter counts hands and gives no answer.
        actions=Actions(
            answers, choices=answers, is_half_chosen=prompt.actions.is_half_chosen, is_by_fingers=True
        ),
        ring=Ring(last=(RULE_BOOK, WHAT_IF, TO_PLAN)),
    )
