"""The place in a running plan, to and from a save."""

from dataclasses import dataclass

from fish_classroom.games.errors import RecordError
from fish_classroom.games.fields import Json, quoted
from fish_classroom.language.message import Message
from fish_classroom.storage.saves import Save
from fish_classroom.teaching.plans.listing import PLANS
from fish_classroom.teaching.plans.plan import Part, Plan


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


def write_place(place: Place, opened: bool) -> Json:
    """`opened` means that the part's own screen is showing."""
    return {"plan": place.plan.name, "part": place.part.name, "step": place.step, "opened": opened}


def read_place(data: Json) -> Place:
    """Raises `RecordError`."""
    mark = data.get("plan"), data.get("part"), data.get("step")
    for plan in PLANS.values():
        for part in plan.parts:
            for step in range(len(part.steps)):
                if mark == (plan.name, part.name, step):
                    return Place(plan).at(part, step)
    raise RecordError("lesson_misfit", key="plan", value=quoted(mark[0]))


def place_in(save: Save) -> Place | None:
    try:
        return read_place(save.data)
    except RecordError:
        return None
