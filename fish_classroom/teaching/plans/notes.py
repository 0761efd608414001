"""The teacher's guide in sections, which the window and the paper both show."""

from itertools import accumulate
from typing import NamedTuple

from fish_classroom.language.message import Message
from fish_classroom.teaching.plans.plan import Plan, PlanPart

_MISCONCEPTIONS = range(1, 4)
_KEYS = {
    "projector": ("mode", "second_line", "clock", "full_screen", "language"),
    "clicker": ("forward", "choice", "leave", "aside", "what_if", "blank", "power"),
    "vote": ("fingers", "reveal", "count", "results"),
}


class Paragraph(NamedTuple):
    head: Message
    text: Message
    part: PlanPart | None = None

    @property
    def lines(self) -> tuple[Message, ...]:
        """A part also has what to say, and what to listen for."""
        if not self.part:
            return (self.text,)
        return (
            self.text,
            Message("plans.say", words=self.part.to_say),
            Message("plans.hear", words=self.part.to_hear),
        )


class Section(NamedTuple):
    name: str
    entries: tuple[Paragraph, ...]

    @property
    def heading(self) -> Message:
        return Message(f"plans.section.{self.name}")


def plan_sections(plan: Plan) -> tuple[Section, ...]:
    prepare = (
        Paragraph(Message("plans.head.aim"), plan.aim),
        Paragraph(Message("plans.head.print"), Message(f"plans.plan.{plan.name}.print")),
        Paragraph(Message("plans.head.before"), Message(f"plans.plan.{plan.name}.before")),
        Paragraph(Message("plans.head.run"), Message("plans.how_to_run")),
    )
    parts = tuple(
        Paragraph(Message("plans.span", start=end - part.minutes, end=end, title=part.title), part.note, part)
        for part, end in zip(plan.parts, accumulate(part.minutes for part in plan.parts), strict=True)
    )
    questions = tuple(
        Paragraph(question, answer.sentence)
        for part in plan.parts
        for question, answer in zip(part.steps, part.answers, strict=False)
    )
    misconceptions = tuple(
        Paragraph(
            Message(f"plans.plan.{plan.name}.heard.{number}"),
            Message(f"plans.plan.{plan.name}.truth.{number}"),
        )
        for number in _MISCONCEPTIONS
    )
    return (
        Section("prepare", prepare),
        Section("parts", parts),
        Section("questions", questions),
        Section("misconceptions", misconceptions),
    )


def key_sections() -> tuple[Section, ...]:
    def entry(name: str) -> Paragraph:
        return Paragraph(Message(f"plans.key.{name}.head"), Message(f"plans.key.{name}.text"))

    return tuple(Section(name, tuple(map(entry, entries))) for name, entries in _KEYS.items())
