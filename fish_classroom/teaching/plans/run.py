"""A lesson plan under way, as an activity: a slide for each step of each part, and the time used."""

import json
from dataclasses import dataclass, replace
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
    UNDO,
    Emphasis,
    Option,
    Prompt,
    Rule,
    undo_option,
)
from fish_classroom.teaching.guidance.spots import NamedSpot, Spot
from fish_classroom.teaching.plans.plan import DeskTrials, Plan, PlanPart
from fish_classroom.teaching.plans.tally import MOST_GROUPS, GroupResults, ResultSpot

OPEN_PART = NamedSpot("open_part")
CLOSE_PART = NamedSpot("close_part")
"""Back to the part's own slide."""
SKIP_PART = NamedSpot("skip_part")
PREVIOUS = NamedSpot("previous")
MINUTE = 60
_DIGITS = 10
_LONGEST_MINUTES = 999


@dataclass(frozen=True)
class PartSpot(Spot):
    prefix = "part"
    name: str


def _passed_in_format_1(plan: Plan, saved: Json) -> list[str]:
    """It named only the part in hand, so the parts that each plan had then are kept in a file."""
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
        self._now: float | None = None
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
        self.seconds = _seconds(saved.get("minutes"))
        self.part_seconds: float = _seconds(saved.get("part_minutes")) * is_same_part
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
        """It is the last step of an experiment at the desks. A plan has one of those at most."""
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
            "minutes": int(self.seconds // MINUTE),
            "part_minutes": int(self.part_seconds // MINUTE),
            "results": list(self._results),
        }

    @property
    def is_finished(self) -> bool:
        return self._is_finished

    def see_clock(self, now: float) -> None:
        """Time is only shown. It never moves the plan on."""
        passed, self._now = 0 if self._now is None else now - self._now, now
        self.seconds += passed
        self.part_seconds += passed

    @property
    def time_used(self) -> Message:
        return Message("plans.time_used", used=int(self.seconds // MINUTE), minutes=self.plan.minutes)

    @property
    def seconds_left(self) -> int | None:
        """On the timer of work at the desks."""
        return None if self.part.is_at_screen else max(0, self.part.minutes * MINUTE - int(self.part_seconds))

    def act(self, spot: Spot) -> None:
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
            self.part_seconds = 0
        self._is_begun = self._is_begun or self.is_opened or self._index > 0

    def back(self) -> None:
        self.act(PREVIOUS)

    def resume(self) -> None:
        if self.is_opened:
            self.act(SKIP_PART)

    @property
    def prompt(self) -> Prompt:
        previous = Option(PREVIOUS, glyph="back", emphasis=Emphasis.PLAIN if self._index else Emphasis.DIM)
        parts = (
            Option(
                PartSpot(part.name), number, emphasis=Emphasis.CHOSEN if part is self.part else Emphasis.PLAIN
            )
            for number, part in enumerate(self.plan.parts, 1)
        )
        is_last_part = self.part is self.plan.parts[-1]
        prompt = Prompt(
            title=self.plan.title,
            sentences=(self.part.steps[self.step],),
            moment=self._index,
            rule=Rule(self.plan.game, self.part.rule),
            options=[previous, *parts],
            next=FINISH if is_last_part and self._is_last_step else GO_ON,
            help=None if is_last_part else Option(SKIP_PART, Message("plans.skip"), "skip"),
        )
        if tally := self.tally:
            return _with_tally(prompt, tally)
        if self.part.is_at_screen:
            prompt = replace(prompt, next=Option(OPEN_PART, Message("plans.open"), "play"))
        return prompt if self.step or is_last_part else replace(prompt, reachable=[SKIP_PART])


def _with_tally(prompt: Prompt, tally: GroupResults) -> Prompt:
    emphasis = Emphasis.PLAIN if len(tally.results) < MOST_GROUPS else Emphasis.DIM
    numbers = [
        Option(ResultSpot(hits), hits, emphasis=emphasis, number=hits if hits < _DIGITS else None)
        for hits in range(tally.tries_each + 1)
    ]
    return replace(
        prompt,
        options=numbers,
        reachable=[*(option.spot for option in numbers), UNDO],
        undo=undo_option(bool(tally.results)),
        help=Option(PREVIOUS, Message("ui.back"), "back"),
    )
