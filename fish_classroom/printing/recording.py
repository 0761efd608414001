"""The sheet on which a group tallies the experiments at its desk."""

from collections.abc import Collection, Iterator, Sequence

from fish_classroom.drawing.cards import CARD_ASPECT, die_picture, fish_card
from fish_classroom.drawing.geometry import Rect
from fish_classroom.drawing.plan_pictures import TRIAL_ROW
from fish_classroom.games.little_fish.moves import HIGHEST_CALL
from fish_classroom.language.message import Message
from fish_classroom.printing.page import PaperPage

FLIPS, ROLLS = 10, 12
_LABELS, _TOTAL = 230, 130
_HEAD, _ROW = 44, 108
_ROW_WIDTH, _ROW_HEIGHT = 280, 130
"""Of the row of cards that the group lays out."""


def recording_pages(language: str, parts: Collection[str] | None = None) -> Iterator[PaperPage]:
    """With the names of a plan's parts, the sheet has only their experiments."""
    page = PaperPage(language)
    room = page.heading(Message("print.title.recording"), Message("print.score.subtitle"), "guide")
    room = page.paragraph(Message("print.recording.group"), room.cut_top(20)[1], 24, gap=24)
    for part, draw in {"flip_trials": _draw_flips, "die_trials": _draw_rolls}.items():
        if parts is None or part in parts:
            room = draw(page, room).cut_top(36)[1]
    yield page


def _draw_flips(page: PaperPage, room: Rect) -> Rect:
    beside, words = room.cut_right(_ROW_WIDTH, 20)
    for card, place in zip(
        TRIAL_ROW,
        beside.cut_top(_ROW_HEIGHT)[0].tiles(len(TRIAL_ROW), CARD_ASPECT, 8, _ROW_HEIGHT),
        strict=True,
    ):
        fish_card(page, place, card)
    rest = _introduce(
        page,
        words,
        Message("print.recording.flips"),
        Message("print.recording.flips.how"),
        Message("print.recording.flips.guess", number=FLIPS),
    )
    flips = ("fish-2", Message("print.recording.safe")), ("cuttlefish", Message("print.recording.risky"))
    return _draw_tally(page, room.cut_top(max(rest.y - room.y, _ROW_HEIGHT + 16))[1], FLIPS, flips)


def _draw_rolls(page: PaperPage, room: Rect) -> Rect:
    room = _introduce(
        page,
        room,
        Message("print.recording.rolls"),
        Message("print.recording.rolls.how"),
        Message("print.recording.rolls.guess"),
    )
    calls = [
        (die_picture(call), Message("print.recording.call", number=call))
        for call in range(1, HIGHEST_CALL + 1)
    ]
    return _draw_tally(page, room, ROLLS, [(None, Message("print.recording.rolled")), *calls])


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
