"""The place in a running plan, and the bookmark that keeps it through a power cut."""

from dataclasses import dataclass
from pathlib import Path

from fish_classroom.language.message import Message
from fish_classroom.storage.documents import Document
from fish_classroom.teaching.plans import PLANS
from fish_classroom.teaching.plans.plan import Part, Plan

FORMAT = 1


@dataclass(frozen=True)
class Place:
    plan: Plan
    index: int = 0
    """Counts the steps of all the parts."""

    @property
    def _steps(self) -> list[tuple[Part, int]]:
        return [(part, step) for part in self.plan.parts for step in range(len(part.steps))]

    @property
    def part(self) -> Part:
        return self._steps[self.index][0]

    @property
    def step(self) -> int:
        return self._steps[self.index][1]

    @property
    def sentence(self) -> Message:
        return self.part.steps[self.step]

    @property
    def is_last(self) -> bool:
        return self.index == len(self._steps) - 1

    def moved(self, by: int) -> "Place":
        return Place(self.plan, min(max(self.index + by, 0), len(self._steps) - 1))

    def at(self, part: Part, step: int = 0) -> "Place":
        return Place(self.plan, self._steps.index((part, step)))


class Bookmark:
    def __init__(self, folder: Path) -> None:
        self._document = Document(folder / "plan.json", FORMAT)

    def read(self) -> Place | None:
        """None if no plan is under way, or it is one that this release does not have."""
        data = self._document.read() or {}
        mark = data.get("plan"), data.get("part"), data.get("step")
        for plan in PLANS.values():
            for part in plan.parts:
                for step in range(len(part.steps)):
                    if mark == (plan.name, part.name, step):
                        return Place(plan).at(part, step)
        return None

    def keep(self, place: Place | None) -> None:
        """Raises `OSError`."""
        data = {"plan": place.plan.name, "part": place.part.name, "step": place.step} if place else {}
        self._document.change(lambda _: data)
