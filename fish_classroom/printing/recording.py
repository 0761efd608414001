"""The sheet on which a group tallies the experiments at its desk."""

from collections.abc import Iterator, Sequence

from fish_classroom.drawing.cards import die_picture
from fish_classroom.drawing.geometry import Rect
from fish_classroom.games.little_fish.moves import HIGHEST_CALL
from fish_classroom.language.message import Message
from fish_classroom.printing.page import PaperPage

FLIPS, ROLLS = 10, 12
_LABELS, _TOTAL = 230, 130
_HEAD, _ROW = 44, 108


def recording_pages(language: str) -> Iterator[PaperPage]:
    page = PaperPage(language)
    room = page.heading(Message("print.title.recording"), Message("print.score.subtitle"), "guide")
    room = page.paragraph(Message("print.recording.group"), room.cut_top(20)[1], 24, gap=36)
    room = _introduce(
        page,
        room,
        Message("print.recording.flips"),
        Message("print.recording.flips.how"),
        Message("print.recording.flips.guess", number=FLIPS),
    )
    flips = ("fish-2", Message("print.recording.safe")), ("cuttlefish", Message("print.recording.risky"))
    room = _draw_tally(page, room, FLIPS, flips)
    room = _introduce(
        page,
        room.cut_top(56)[1],
        Message("print.recording.rolls"),
        Message("print.recording.rolls.how"),
        Message("print.recording.rolls.guess"),
    )
    calls = [
        (die_picture(call), Message("print.recording.call", number=call))
        for call in range(1, HIGHEST_CALL + 1)
    ]
    _draw_tally(page, room, ROLLS, [(None, Message("print.recording.rolled")), *calls])
    yield page


def _introduce(page: PaperPage, room: Rect, title: Message, how: Message, guess: Message) -> Rect:
    room = page.paragraph(how, page.paragraph(title, room, 32, bold=True, gap=4), 22, gap=22)
    return page.paragraph(guess, room, 24, bold=True, gap=20)


def _draw_tally(page: PaperPage, room: Rect, tries: int, rows: Sequence[tuple[str | None, Message]]) -> Rect:
    """A row with a picture is ticked, and has a total."""

    def ruled(row: Rect) -> tuple[Rect, list[Rect], Rect]:
        first, rest = row.cut_left(_LABELS)
        last, middle = rest.cut_right(_TOTAL)
        page.table([first, *middle.columns(tries), last])
        return first, middle.columns(tries), last

    head, room = room.cut_top(_HEAD)
    _, cells, total = ruled(head)
    for number, cell in enumerate(cells, 1):
        page.text(number, cell, 20)
    page.text(Message("print.score.total"), total, 22, bold=True)
    for picture, label in rows:
        row, room = room.cut_top(_ROW)
        first, _, total = ruled(row)
        words = first.inset(10, 4)
        if picture:
            badge, words = words.cut_left(56, 10)
            page.picture(picture, badge)
            page.text(Message("print.recording.out_of", number=tries), total.inset(8), 22, align="right")
        page.text(label, words, 22, bold=True, align="left")
    return room
