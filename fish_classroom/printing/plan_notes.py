"""The teacher's guide: the pages of each plan, and one for the keys."""

from collections.abc import Iterator, Sequence

from fish_classroom.language.message import Message
from fish_classroom.printing.page import GREY, PaperPage
from fish_classroom.teaching.plans.notes import Paragraph, Section, key_sections, plan_sections
from fish_classroom.teaching.plans.plan import Plan
from fish_classroom.teaching.registry import all_plans

_SIZES = (22, 21, 20, 19, 18, 17, 16)
_RUNNING_SIZE = 20
_HEADING = 44
_HEADS, _BETWEEN = 300, 14
_PAD = 3


def guide_pages(language: str) -> Iterator[PaperPage | None]:
    for plan in all_plans().values():
        yield from plan_pages(plan, language)
    yield from _pages(Message("plans.keys"), Message("plans.title"), "guide", key_sections(), language)


def plan_pages(plan: Plan, language: str) -> Iterator[PaperPage | None]:
    return _pages(plan.title, plan.timing, plan.pictures[0], plan_sections(plan), language)


def _text(page: PaperPage, entry: Paragraph) -> str:
    text = "\n".join(map(page.say, entry.lines))
    if not entry.part:
        return text
    return f"{page.say(entry.part.place)}. {page.say(Message('plans.age', age=entry.part.age))}. {text}"


def _height(page: PaperPage, entry: Paragraph, width: float, size: float) -> float:
    text = page.text_height(_text(page, entry), width - _HEADS - _BETWEEN, size)
    return max(text, page.text_height(entry.head, _HEADS, size, True)) + 2 * _PAD + 1


def _pages(
    title: Message, subtitle: Message, picture: str, sections: Sequence[Section], language: str
) -> Iterator[PaperPage | None]:
    """One page, if the smallest size allows it. Otherwise the sections run on to the next."""
    page = PaperPage(language)
    room = page.heading(title, subtitle, picture)
    entries = [entry for section in sections for entry in section.entries]
    for size in _SIZES:
        spare = room.h - _HEADING * len(sections) - sum(_height(page, each, room.w, size) for each in entries)
        yield None
        if spare >= 0:
            break
    size = size if spare >= 0 else _RUNNING_SIZE
    extra = min(max(spare, 0) / len(entries), 16)
    for section in sections:
        for place, entry in enumerate(section.entries):
            height = _height(page, entry, room.w, size) + extra
            if height + (0 if place else _HEADING) > room.h + 1:
                yield page
                page = PaperPage(language)
                room = page.heading(title, subtitle, picture)
            if not place:
                heading, room = room.cut_top(_HEADING)
                page.text(section.heading, heading.cut_bottom(34)[0], 25, bold=True, align="left")
            row, room = room.cut_top(height)
            page.line([(row.x, row.y), (row.right, row.y)], GREY, 0.9)
            head, text = row.inset(0, _PAD + extra / 2).cut_left(_HEADS, _BETWEEN)
            page.paragraph(entry.head, head, size, bold=True)
            page.paragraph(_text(page, entry), text, size)
    yield page
