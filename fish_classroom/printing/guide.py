"""The teacher's guide: a page for each plan, and one for the keys."""

from collections.abc import Iterator, Sequence

from fish_classroom.drawing.geometry import Rect
from fish_classroom.language.message import Message
from fish_classroom.printing.page import GREY, PaperPage
from fish_classroom.teaching.plans.guide import Paragraph, Section, key_sections, plan_sections
from fish_classroom.teaching.registry import all_plans

_SIZES = (22, 21, 20, 19, 18, 17, 16)
_HEADING = 44
_HEADS, _BETWEEN = 300, 14
_PAD = 3


def guide_pages(language: str) -> Iterator[PaperPage]:
    for plan in all_plans().values():
        page = PaperPage(language)
        _draw(page, page.heading(plan.title, plan.timing, plan.pictures[0]), plan_sections(plan))
        yield page
    page = PaperPage(language)
    _draw(page, page.heading(Message("plans.keys"), Message("plans.title")), key_sections())
    yield page


def _text(page: PaperPage, entry: Paragraph) -> str:
    return f"{page.say(entry.part.place)}. {page.say(entry.text)}" if entry.part else page.say(entry.text)


def _height(page: PaperPage, entry: Paragraph, width: float, size: float) -> float:
    text = page.text_height(_text(page, entry), width - _HEADS - _BETWEEN, size)
    return max(text, page.text_height(entry.head, _HEADS, size, True)) + 2 * _PAD + 1


def _draw(page: PaperPage, room: Rect, sections: Sequence[Section]) -> None:
    entries = [entry for section in sections for entry in section.entries]

    def spare(size: float) -> float:
        return (
            room.h - _HEADING * len(sections) - sum(_height(page, entry, room.w, size) for entry in entries)
        )

    size = next((size for size in _SIZES if spare(size) >= 0), _SIZES[-1])
    extra = min(max(spare(size), 0) / len(entries), 16)
    for section in sections:
        heading, room = room.cut_top(_HEADING)
        page.text(section.heading, heading.cut_bottom(34)[0], 25, bold=True, align="left")
        for entry in section.entries:
            row, room = room.cut_top(_height(page, entry, room.w, size) + extra)
            page.line([(row.x, row.y), (row.right, row.y)], GREY, 0.9)
            head, text = row.inset(0, _PAD + extra / 2).cut_left(_HEADS, _BETWEEN)
            page.paragraph(entry.head, head, size, bold=True)
            page.paragraph(_text(page, entry), text, size)
