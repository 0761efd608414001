"""What a running plan adds to a guided screen: its clock, answers for a class, and the ends of a part."""

from dataclasses import replace
from functools import partial

from fish_classroom.games.protocol import Position
from fish_classroom.games.registry import GAMES
from fish_classroom.language.message import Message
from fish_classroom.storage.progress import Progress
from fish_classroom.teaching.guidance.activity import Activity, level_of
from fish_classroom.teaching.guidance.prompt import Emphasis, Option, Prompt, Rule
from fish_classroom.teaching.guidance.spots import NamedSpot, Spot
from fish_classroom.teaching.guidance.vote import VOTE
from fish_classroom.teaching.plans.exercises import ClassAsPupil, Share
from fish_classroom.teaching.plans.run import CLOSE_PART, MINUTE, PlanRun
from fish_classroom.teaching.registry import course_of
from fish_classroom.teaching.table.table import Table
from fish_classroom.ui.shell import destinations as to
from fish_classroom.ui.shell.navigator import Navigator
from fish_classroom.ui.shell.scene import Action
from fish_classroom.ui.shell.screen import Pause
from fish_classroom.ui.widgets.top_bar import Tool

WHAT_IF = "what_if"
_TO_PLAN = NamedSpot("to_plan")
_PLAY_ON = NamedSpot("play_on")


class InPlan:
    def __init__(self, navigator: Navigator, run: PlanRun, share: Share | None, keep_run: Action) -> None:
        """`share` is None for the plan's own slides, and for what a teacher opens on the side."""
        self._navigator = navigator
        self._run = run
        self.share = share
        self._keep_run = keep_run
        self._plays_on = False

    def keep_time(self) -> None:
        self._run.see_clock(self._navigator.now)
        self._keep_run()

    @property
    def tick(self) -> Pause:
        """Until a figure changes: each second while the timer shows, otherwise each minute."""
        run = self._run
        is_timed = run.seconds_left and self._navigator.screen.leads_others
        seconds, step = (run.part_seconds, 1) if is_timed else (run.seconds, MINUTE)
        return Pause(("clock", seconds), step - seconds % step, lambda: None)

    def act(self, spot: Spot) -> bool:
        """Whether the act was the plan's own."""
        if spot == _TO_PLAN:
            self._navigator.go_home()
        self._plays_on |= spot == _PLAY_ON
        return spot in (_TO_PLAN, _PLAY_ON)

    def step_out(self) -> bool:
        """One step back from a part's beginning is its slide. Returns whether it led there."""
        if not self.share or not self.share.is_at_start():
            return False
        self._run.act(CLOSE_PART)
        self._navigator.back()
        return True

    def over(self, prompt: Prompt) -> Prompt:
        run = self._run
        used = Message("plans.staged", used=run.time_used) if self.share and run.part.moral else run.time_used
        prompt = replace(prompt, subtitle=used, rule=prompt.rule or Rule(run.plan.game, run.part.rule))
        if not self.share:
            return replace(prompt, has_levels=False)
        prompt = replace(prompt, has_levels=False, can_redo=False)
        if self.share.is_done() and not self._plays_on:
            return self._at_the_end(prompt)
        if not prompt.ballot[1:]:
            return prompt
        answers = [
            replace(option, emphasis=Emphasis.PLAIN, number=place if option.number is None else option.number)
            for place, option in enumerate(prompt.ballot, 1)
        ]
        count = Option(VOTE, Message("vote.count"), "vote")
        # With no lead, a hurried Enter counts hands and gives no answer.
        return replace(
            prompt,
            options=answers,
            ballot=answers,
            help=count,
            lead=None,
            sentences=prompt.sentences or (Message("vote.fingers"),),
        )

    def _at_the_end(self, prompt: Prompt) -> Prompt:
        onward = Option(_TO_PLAN, Message("ui.next"), "next")
        if not (moral := self._run.part.moral):
            calm = [replace(option, emphasis=Emphasis.PLAIN) for option in prompt.options]
            return replace(prompt, options=calm, next=onward)
        return Prompt(
            title=self._run.part.title,
            subtitle=prompt.subtitle,
            sentences=moral if prompt.ballot else (*prompt.sentences, *moral),
            moment=prompt.moment,
            flights=prompt.flights,
            rule=prompt.rule,
            undo=prompt.undo,
            options=[Option(_PLAY_ON, Message("plans.play_on"), "play")],
            next=onward,
        )

    def tools(self, activity: Activity, position: Position | None) -> list[Tool]:
        what_if = course_of(GAMES[self._run.plan.game]).what_if
        if not what_if or not (self.share or activity is self._run):
            return []
        pupil = ClassAsPupil(
            Progress(level=level_of(activity.pupil) if isinstance(activity, Table) else None)
        )
        aside = partial(what_if, position, pupil)
        return [
            Tool(
                WHAT_IF,
                "question",
                Message("plans.what_if"),
                lambda: self._navigator.open(to.Guided(aside())),
            )
        ]
