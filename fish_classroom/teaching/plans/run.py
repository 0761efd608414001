"""A lesson plan under way, as an activity: a slide for each step of each part."""

import json
from dataclasses import dataclass
from pathlib import Path

from fish_classroom.games.fields import Json, is_whole
from fish_classroom.language.message import Message
from fish_classroom.storage.saves import SaveKind
from fish_classroom.teaching.guidance.activity import Activity
from fish_classroom.teaching.guidance.prompt import DONE, FINISH, GO_ON, NEXT, Emphasis, Option, Prompt
from fish_classroom.teaching.guidance.spots import NamedSpot, Spot
from fish_classroom.teaching.plans.plan import Plan, PlanPart

OPEN_PART = NamedSpot("open_part")
PREVIOUS = NamedSpot("previous")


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


class PlanRun(Activity):
    save_kind = SaveKind.PLAN

    def __init__(self, plan: Plan, saved: Json | None = None) -> None:
        """A saved part that the plan no longer has gives way to the latest one before it that it has."""
        self.plan = plan
        self._slides = [(part, step) for part in plan.parts for step in range(len(part.steps))]
        self._index = 0
        self._is_finished, self._is_begun = False, bool(saved)
        saved = saved or {}
        passed = saved["passed"] if "passed" in saved else _passed_in_format_1(plan, saved)
        for name in (*(passed if isinstance(passed, list) else ()), saved.get("part")):
            self.act(PartSpot(str(name)))
        is_same_part = self.part.name == saved.get("part")
        if is_same_part and is_whole(step := saved.get("step")):
            self._index += min(max(step, 0), len(self.part.steps) - 1)
        self.is_opened: bool = is_same_part and self.part.is_at_screen and saved.get("opened") is True
        """Whether the part's own activity is showing."""

    @property
    def part(self) -> PlanPart:
        return self._slides[self._index][0]

    @property
    def step(self) -> int:
        return self._slides[self._index][1]

    @property
    def saved(self) -> Json:
        if not self._is_begun:
            return {}
        passed = [part.name for part in self.plan.parts[: self.plan.parts.index(self.part)]]
        place = {"part": self.part.name, "step": self.step, "opened": self.is_opened, "passed": passed}
        return {"plan": self.plan.name, **place}

    @property
    def is_finished(self) -> bool:
        return self._is_finished

    def act(self, spot: Spot) -> None:
        self.is_opened, self._is_finished = spot == OPEN_PART, spot == DONE
        if isinstance(spot, PartSpot):
            names = [part.name for part, _ in self._slides]
            self._index = names.index(spot.name) if spot.name in names else self._index
        elif spot in (NEXT, PREVIOUS):
            self._index = min(max(self._index + (1 if spot == NEXT else -1), 0), len(self._slides) - 1)
        self._is_begun = self._is_begun or self.is_opened or self._index > 0

    def back(self) -> None:
        self.act(PREVIOUS)

    def resume(self) -> None:
        if self.is_opened:
            self.act(NEXT)

    @property
    def prompt(self) -> Prompt:
        previous = Option(PREVIOUS, glyph="back", emphasis=Emphasis.PLAIN if self._index else Emphasis.DIM)
        parts = (
            Option(
                PartSpot(part.name), number, emphasis=Emphasis.CHOSEN if part is self.part else Emphasis.PLAIN
            )
            for number, part in enumerate(self.plan.parts, 1)
        )
        onward = FINISH if self._index == len(self._slides) - 1 else GO_ON
        return Prompt(
            title=self.plan.title,
            sentences=(self.part.steps[self.step],),
            moment=self._index,
            options=[previous, *parts],
            next=Option(OPEN_PART, Message("plans.open"), "play") if self.part.is_at_screen else onward,
        )
