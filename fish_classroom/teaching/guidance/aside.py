"""Remarks that stand in for a step's own for a while: a hint, a refusal, a verdict, a number's origin."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from fish_classroom.language.message import Message
from fish_classroom.teaching.guidance.chance import Level
from fish_classroom.teaching.guidance.coach import Remark


@dataclass
class Aside:
    remarks: Callable[[Level], Sequence[Remark]]
    """Worded when shown, so that the level can change meanwhile."""
    rule: str | None = None
    """The rule that refused a click."""
    topic: Any = None
    """The number whose origin is being told."""
    doubted: Any = None
    """A poor choice that waits for "Are you sure?"."""
    place: int = 0

    @classmethod
    def saying(cls, *sentences: Message, rule: str | None = None) -> "Aside":
        return cls(lambda _: [Remark(sentences)], rule)

    def remark(self, level: Level) -> Remark:
        remarks = self.remarks(level)
        return remarks[min(self.place, len(remarks) - 1)]

    def go_on(self, level: Level) -> bool:
        """Whether there was another remark."""
        self.place += 1
        return self.place < len(self.remarks(level))
