"""A lesson plan under way, as an activity: a slide for each step of each part, and the time used."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from fish_classroom.games.fields import Json, is_whole
from fish_classroom.language.message import Message
from fish_classroom.storage.saves import SaveKind
from fish_classroom.teaching.guidance.activity import Activity
from fish_classroom.teaching.guidance.prompt import (
    DONE,
    GO_ON,
    NEXT,
    TICK,
    UNDO,
    Actions,
    Emphasis,
    Option,
    Prompt,
    Ring,
    Rule,
    Saying,
    Timing,
    TopBar,
    undo_option,
)
from fish_classroom.teaching.guidance.spots import NamedSpot, Spot
from fish_classroom.teaching.plans.clock import MINUTE, Stopwatch
from fish_classroom.teaching.plans.plan import DeskTrials, Plan, PlanPart, Slide
from fish_classroom.teaching.plans.tally import MOST_GROUPS, GroupResults, ResultSpot

OPEN_PART = NamedSpot("open_part")
CLOSE_PART = NamedSpot("close_part")
"""Back to the part's own slide."""
SKIP_PART = NamedSpot("skip_part")
PREVIOUS = NamedSpot("previous")
WHAT_IF = NamedSpot("what_if")
RULE_BOOK = NamedSpot("rules")
END = NamedSpot("end")
"""Ends the lesson and stays on its last slide, so that one press too many starts nothing."""
_DIGITS = 10
_TIMER_STEP = 10
"""A desk timer is saved to so many seconds, so that it does not write to the disk at every tick."""
_LONGEST_MINUTES = 999


@dataclass(frozen=True)
class PartSpot(Spot):
    prefix = "part"
    name: str


def _passed_in_format_1(plan: Plan, saved: Json) -> list[str]:
    """Format 1 named only the part in hand, so the parts that each plan had then are kept in a file."""
    if not saved:
        return []
    parts = json.loads(Path(__file__).with_name("format_1_parts.json").read_bytes()).get(plan.name, [])
    return list(parts[: parts.index(saved["part"])]) if saved.get("part") in parts else []


def _seconds(count: object, unit: int = MINUTE) -> float:
    return min(max(count, 0) * unit, _LONGEST_MINUTES * MINUTE) if is_whole(count) else 0


def _timers(plan: Plan, saved: Json) -> dict[str, float]:
    """The seconds used in each part. An earlier release kept only the minutes of the part in hand."""
    timers = saved.get("timers")
    if not isinstance(timers, dict):
        timers = {str(saved.get("part")): int(_seconds(saved.get("part_minutes")))}
    return {part.name: _seconds(timers.get(part.name), 1) for part in plan.parts}


class _PlaceInPlan(NamedTuple):
    part: PlanPart
    step: int
    is_answer: bool


class PlanRun(Activity):
    save_kind = SaveKind.PLAN

    def __init__(self, plan: Plan, saved: Json | None = None) -> None:
        """A saved part that the plan no longer has gives way to its heir, or to the latest before it."""
        saved = saved or {}
        self.plan = plan
        self._places = [
            _PlaceInPlan(part, step, is_answer)
            for part in plan.parts
            for step in range(len(part.steps))
            for is_answer in ((False, True) if part.answers else (False,))
        ]
        self._index = 0
        self._is_finished, self._is_begun = False, bool(saved)
        passed = saved["passed"] if "passed" in saved else _passed_in_format_1(plan, saved)
        heirs = {old: part.name for part in plan.parts for old in part.replaces}
        for name in map(str, (*(passed if isinstance(passed, list) else ()), saved.get("part"))):
            self._index = self._start_of(heirs.get(name, name))
        part, is_same_part = self.part, self.part.name == saved.get("part")
        self.is_opened: bool = is_same_part and part.exercise is not None and saved.get("opened") is True
        """Whether the part's own activity is showing."""
        last = len(part.steps) - 1
        if is_same_part and is_whole(step := last if self.is_opened else saved.get("step")):
            is_answer = bool(part.answers) and saved.get("answered") is True
            self._index = self._places.index(_PlaceInPlan(part, min(max(step, 0), last), is_answer))
        self._timers = _timers(plan, saved)
        self.time = Stopwatch(_seconds(saved.get("minutes")))
        self.part_time = Stopwatch(self._timers[part.name])
        results = saved.get("results")
        results = results[:MOST_GROUPS] if isinstance(results, list) else []
        most = max((part.doing.tries for part in plan.parts if isinstance(part.doing, DeskTrials)), default=0)
        self._results: tuple[int, ...] = tuple(n for n in results if is_whole(n) and 0 <= n <= most)

    def _start_of(self, name: str) -> int:
        """A part that the plan lacks leads nowhere."""
        names = [place.part.name for place in self._places]
        return names.index(name) if name in names else self._index

    @property
    def part(self) -> PlanPart:
        return self._places[self._index].part

    @property
    def step(self) -> int:
        return self._places[self._index].step

    @property
    def is_answered(self) -> bool:
        """Whether the answer to the step's question is showing."""
        return self._places[self._index].is_answer

    @property
    def slide(self) -> Slide:
        return (self.part.answers if self.is_answered else self.part.slides)[self.step]

    @property
    def _is_last_step(self) -> bool:
        return self.step == len(self.part.steps) - 1

    @property
    def tally(self) -> GroupResults | None:
        """The groups' results, at the last step of an experiment at the desks. A plan has one at most."""
        doing = self.part.doing
        return (
            GroupResults(doing.chance, doing.tries, self._results)
            if isinstance(doing, DeskTrials) and self._is_last_step
            else None
        )

    @property
    def saved(self) -> Json:
        used = self._timers | {self.part.name: self.part_time.seconds}
        timers = {
            part.name: int(used[part.name] // _TIMER_STEP) * _TIMER_STEP
            for part in self.plan.parts
            if not part.is_at_screen and used[part.name] >= _TIMER_STEP
        }
        if self._is_finished or not (self._is_begun or timers):
            return {}
        return {
            "plan": self.plan.name,
            "part": self.part.name,
            "step": self.step,
            "answered": self.is_answered,
            "opened": self.is_opened,
            "passed": [part.name for part in self.plan.parts[: self.plan.parts.index(self.part)]],
            # Whole minutes, so that the clock does not write to the disk every second.
            "minutes": self.time.minutes,
            "timers": timers,
            "results": list(self._results),
        }

    @property
    def is_finished(self) -> bool:
        return self._is_finished

    def start_clock(self, clock: Callable[[], float]) -> None:
        self.time.start(clock)
        self.part_time.start(clock)

    @property
    def time_used(self) -> Message:
        return Message("plans.time_used", used=self.time.minutes, minutes=self.plan.minutes)

    @property
    def seconds_left(self) -> int | None:
        """On the timer of work at the desks."""
        if self.part.is_at_screen:
            return None
        return max(0, self.part.minutes * MINUTE - int(self.part_time.seconds))

    def act(self, spot: Spot) -> None:
        if spot in (TICK, DONE):
            return
        before = self.part
        self.is_opened, self._is_finished = spot == OPEN_PART, spot == END
        if isinstance(spot, PartSpot):
            self._index = self._start_of(spot.name)
        elif spot == SKIP_PART and not self._is_last_part:
            self._index = self._start_of(self.plan.parts[self.plan.parts.index(before) + 1].name)
        elif spot in (NEXT, PREVIOUS):
            self._index = min(max(self._index + (1 if spot == NEXT else -1), 0), len(self._places) - 1)
        elif isinstance(spot, ResultSpot):
            self._results = (*self._results, spot.hits)[:MOST_GROUPS]
        elif spot == UNDO:
            self._results = self._results[:-1]
        if self.part is not before:
            self._timers[before.name] = self.part_time.seconds
            self.part_time.reset(self._timers[self.part.name])
        self._is_begun = self._is_begun or self.is_opened or self._index > 0

    def back(self) -> None:
        self.act(PREVIOUS)

    def resume(self) -> None:
        if self.is_opened:
            self.act(SKIP_PART)

    @property
    def prompt(self) -> Prompt:
        is_timed = bool(self.seconds_left)
        ticks_in = self.part_time.seconds_to_next(1) if is_timed else self.time.seconds_to_next(MINUTE)
        actions = self._actions
        return Prompt(
            TopBar(
                self.plan.title,
                self.time_used,
                rule=Rule(self.plan.game, (*self.slide.rules, self.part.rule)[0]),
                undo=undo_option(bool(self._results)) if self.tally else None,
            ),
            Saying((Message("plans.over") if self._is_finished else self.slide.sentence,)),
            Timing((self._index, self._is_finished), ticks_in=ticks_in),
            actions,
            ring=self._ring,
        )

    @property
    def _is_last_part(self) -> bool:
        return self.part is self.plan.parts[-1]

    @property
    def _onward(self) -> Option | None:
        if self._is_finished:
            return None
        if self._index == len(self._places) - 1:
            return Option(END, Message("ui.done"), "check")
        if self.part.exercise and self._is_last_step:
            return Option(OPEN_PART, Message("plans.open"), "play")
        if self.part.answers and not self.is_answered:
            return Option(NEXT, Message("plans.answer"), "eye")
        return GO_ON

    @property
    def _actions(self) -> Actions:
        onward = self._onward
        if tally := self.tally:
            back = Option(PREVIOUS, Message("ui.back"), "back")
            return Actions(_result_options(tally), next=onward, tools=[back])
        previous = Option(PREVIOUS, glyph="back", emphasis=Emphasis.PLAIN if self._index else Emphasis.DIM)
        if self._is_finished:
            # Not on Next, for the reason given at `END`.
            return Actions([previous, Option(DONE, Message("plans.to_the_list"), "teacher")])
        parts = (
            Option(
                PartSpot(part.name), number, emphasis=Emphasis.CHOSEN if part is self.part else Emphasis.PLAIN
            )
            for number, part in enumerate(self.plan.parts, 1)
        )
        tools = [] if self._is_last_part else [Option(SKIP_PART, Message("plans.skip"), "skip")]
        return Actions([previous, *parts], next=onward, tools=tools)

    @property
    def _ring(self) -> Ring:
        if tally := self.tally:
            results = map(ResultSpot, tally.likeliest_first)
            return Ring(first=[NEXT], last=[*results, UNDO, RULE_BOOK], stays_after_press=True)
        if self.step or self.is_answered or self._is_last_part:
            return Ring()
        back = [PREVIOUS] if self._index else []
        return Ring(first=[NEXT], last=[*back, SKIP_PART, RULE_BOOK, WHAT_IF], is_on_at_once=True)


def _result_options(tally: GroupResults) -> list[Option]:
    emphasis = Emphasis.PLAIN if len(tally.results) < MOST_GROUPS else Emphasis.DIM
    return [
        Option(ResultSpot(hits), hits, emphasis=emphasis, number=hits if hits < _DIGITS else None)
        for hits in range(tally.tries_each + 1)
    ]
