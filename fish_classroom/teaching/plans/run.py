"""A lesson plan under way, as an activity: a slide for each step of each part, and the time used."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from fish_classroom.games.fields import Json, is_whole
from fish_classroom.language.message import Message
from fish_classroom.storage.saves import SaveKind
from fish_classroom.teaching.guidance.activity import Activity
from fish_classroom.teaching.guidance.prompt import (
    DONE,
    FINISH,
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
from fish_classroom.teaching.plans.plan import DeskTrials, Plan, PlanPart
from fish_classroom.teaching.plans.tally import MOST_GROUPS, GroupResults, ResultSpot

OPEN_PART = NamedSpot("open_part")
CLOSE_PART = NamedSpot("close_part")
"""Back to the part's own slide."""
SKIP_PART = NamedSpot("skip_part")
PREVIOUS = NamedSpot("previous")
WHAT_IF = NamedSpot("what_if")
RULE_BOOK = NamedSpot("rules")
_DIGITS = 10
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


def _seconds(minutes: object) -> float:
    return MINUTE * min(max(minutes, 0), _LONGEST_MINUTES) if is_whole(minutes) else 0


class PlanRun(Activity):
    save_kind = SaveKind.PLAN

    def __init__(self, plan: Plan, saved: Json | None = None) -> None:
        """A saved part that the plan no longer has gives way to its heir, or to the latest before it."""
        self.plan = plan
        self._slides = [(part, step) for part in plan.parts for step in range(len(part.steps))]
        self._index = 0
        self._is_finished, self._is_begun = False, bool(saved)
        self.time, self.part_time = Stopwatch(), Stopwatch()
        saved = saved or {}
        passed = saved["passed"] if "passed" in saved else _passed_in_format_1(plan, saved)
        heirs = {old: part.name for part in plan.parts for old in part.replaces}
        for name in map(str, (*(passed if isinstance(passed, list) else ()), saved.get("part"))):
            self.act(PartSpot(heirs.get(name, name)))
        is_same_part = self.part.name == saved.get("part")
        if is_same_part and is_whole(step := saved.get("step")):
            self._index += min(max(step, 0), len(self.part.steps) - 1)
        self.is_opened: bool = is_same_part and self.part.is_at_screen and saved.get("opened") is True
        """Whether the part's own activity is showing."""
        self.time = Stopwatch(_seconds(saved.get("minutes")))
        self.part_time = Stopwatch(_seconds(saved.get("part_minutes")) if is_same_part else 0)
        results = saved.get("results")
        results = results[:MOST_GROUPS] if isinstance(results, list) else []
        most = max((part.doing.tries for part in plan.parts if isinstance(part.doing, DeskTrials)), default=0)
        self._results: tuple[int, ...] = tuple(n for n in results if is_whole(n) and 0 <= n <= most)

    @property
    def part(self) -> PlanPart:
        return self._slides[self._index][0]

    @property
    def step(self) -> int:
        return self._slides[self._index][1]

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
        if not self._is_begun:
            return {}
        return {
            "plan": self.plan.name,
            "part": self.part.name,
            "step": self.step,
            "opened": self.is_opened,
            "passed": [part.name for part in self.plan.parts[: self.plan.parts.index(self.part)]],
            # Whole minutes, so that the clock does not write to the disk every second.
            "minutes": self.time.minutes,
            "part_minutes": self.part_time.minutes,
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
        if spot == TICK:
            return
        before = self.part
        self.is_opened, self._is_finished = spot == OPEN_PART, spot == DONE
        if isinstance(spot, PartSpot):
            names = [part.name for part, _ in self._slides]
            self._index = names.index(spot.name) if spot.name in names else self._index
        elif spot in (NEXT, PREVIOUS, SKIP_PART):
            by = len(before.steps) - self.step if spot == SKIP_PART else 1 if spot == NEXT else -1
            self._index = min(max(self._index + by, 0), len(self._slides) - 1)
        elif isinstance(spot, ResultSpot):
            self._results = (*self._results, spot.hits)[:MOST_GROUPS]
        elif spot == UNDO:
            self._results = self._results[:-1]
        if self.part is not before:
            self.part_time.reset()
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
                rule=Rule(self.plan.game, self.part.rule),
                undo=undo_option(bool(self._results)) if self.tally else None,
            ),
            Saying((self.part.steps[self.step],)),
            Timing(self._index, ticks_in=ticks_in),
            actions,
            ring=self._ring(actions),
        )

    @property
    def _is_last_part(self) -> bool:
        return self.part is self.plan.parts[-1]

    @property
    def _actions(self) -> Actions:
        onward = FINISH if self._is_last_part and self._is_last_step else GO_ON
        if tally := self.tally:
            back = Option(PREVIOUS, Message("ui.back"), "back")
            return Actions(_result_options(tally), next=onward, tools=[back])
        if self.part.is_at_screen:
            onward = Option(OPEN_PART, Message("plans.open"), "play")
        previous = Option(PREVIOUS, glyph="back", emphasis=Emphasis.PLAIN if self._index else Emphasis.DIM)
        parts = (
            Option(
                PartSpot(part.name), number, emphasis=Emphasis.CHOSEN if part is self.part else Emphasis.PLAIN
            )
            for number, part in enumerate(self.plan.parts, 1)
        )
        tools = [] if self._is_last_part else [Option(SKIP_PART, Message("plans.skip"), "skip")]
        return Actions([previous, *parts], next=onward, tools=tools)

    def _ring(self, actions: Actions) -> Ring:
        if self.tally:
            results = (option.spot for option in actions.options)
            return Ring(first=[NEXT], last=[*results, UNDO, RULE_BOOK, WHAT_IF], stays_after_press=True)
        if self.step or self._is_last_part:
            return Ring()
        return Ring(first=[NEXT], last=[SKIP_PART, RULE_BOOK, WHAT_IF])


def _result_options(tally: GroupResults) -> list[Option]:
    emphasis = Emphasis.PLAIN if len(tally.results) < MOST_GROUPS else Emphasis.DIM
    return [
        Option(ResultSpot(hits), hits, emphasis=emphasis, number=hits if hits < _DIGITS else None)
        for hits in range(tally.tries_each + 1)
    ]
