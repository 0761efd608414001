"""The pocket rule in pictures, on cards that fit a pocket."""

from collections.abc import Iterable, Iterator

from fish_classroom.drawing import theme
from fish_classroom.drawing.cards import fish_picture
from fish_classroom.drawing.geometry import Rect
from fish_classroom.drawing.move_icon import draw_move_icon
from fish_classroom.drawing.points import draw_bead
from fish_classroom.drawing.sketch import ROBOT, Sketch
from fish_classroom.games.go_fish.rules import SET_SIZE
from fish_classroom.games.little_fish.cards import Card
from fish_classroom.games.little_fish.ladder import MOST_FISH, MOST_POINTS
from fish_classroom.games.registry import GAMES, GO_FISH, LITTLE_FISH
from fish_classroom.language.message import Message
from fish_classroom.printing.page import GREY, MARGIN, PaperPage
from fish_classroom.teaching.guidance.presenter import game_title

_ACROSS, _DOWN = 2, 3
CARDS_TO_A_PAGE = _ACROSS * _DOWN

_ROW = Card(1, 3), Card(3, 2), Card(4, 3)
_ENOUGH = sum(card.value for card in _ROW)
"""A paper catch lies face down, so nobody can tell which points of a row are new."""
_DOG, _OWL = 2, 6
_SIZE = 22


def pocket_pages(games: Iterable[str], language: str) -> Iterator[PaperPage]:
    for game in games:
        page = PaperPage(language)
        block = page.rect.inset(MARGIN)
        cells = block.grid(_ACROSS, _DOWN)
        for cell in cells:
            top, body = cell.inset(20, 12).cut_top(58, 4)
            badge, words = top.cut_left(44, 12)
            title, subtitle = words.cut_top(35)
            page.glyph("pocket", badge)
            page.text(Message("ui.level.pocket"), title, 28, bold=True, align="left")
            page.text(game_title(GAMES[game]), subtitle, 18, align="left")
            _FACES[game](page, body)
        for x in (*(column.x for column in block.columns(_ACROSS)), block.right):
            page.dashes((x, block.y), (x, block.bottom))
        for y in (*(row.y for row in block.rows(_DOWN)), block.bottom):
            page.dashes((block.x, y), (block.right, y))
        yield page


def _step(page: PaperPage, room: Rect, words: Message) -> Rect:
    """Returns the room for its picture."""
    page.line([(room.x, room.y), (room.right, room.y)], GREY, 0.9)
    return page.paragraph(words, room.inset(0, 6), _SIZE, bold=True, gap=4)


def _strip(page: PaperPage, room: Rect) -> Sketch:
    """A sketch whose middle, at a height of 100, runs along the room."""
    return Sketch(page, room.centred(room.w, room.w))


def _little_fish(page: PaperPage, room: Rect) -> None:
    upper, lower = room.cut_top(room.h * 0.56)
    fish, points = _step(page, upper, Message("print.pocket.stop")).rows(2, 8)
    slots = _gauge(page, fish, Message("print.pocket.fish", number=MOST_FISH))
    for species, slot in enumerate(slots.columns(MOST_FISH, 2), 1):
        page.picture(fish_picture(species), slot)
    slots = _gauge(page, points, Message("print.pocket.points", number=MOST_POINTS))
    for slot in slots.columns(MOST_POINTS, 4):
        draw_bead(page, slot)
    sketch = _strip(page, _step(page, lower, Message("print.pocket.paper", number=_ENOUGH)))
    for order, (card, sign) in enumerate(zip(_ROW, "++=", strict=True)):
        sketch.fish([card], 28 + order * 80, 100)
        sketch.figure(sign, 68 + order * 80, 100)
    sketch.bead(254, 100, 24)
    sketch.figure(_ENOUGH, 286, 100, 44)
    sketch.move("stop", 354, 100, 50)


def _gauge(page: PaperPage, line: Rect, words: Message) -> Rect:
    """One reason to stop, with the Stop icon at its end, as on the screen. Returns the room for its slots."""
    label, room = line.cut_left(140, 6)
    page.text(words, label, _SIZE, align="left")
    icon, room = room.cut_right(56, 14)
    draw_move_icon(page, icon, "stop")
    return room


def _go_fish(page: PaperPage, room: Rect) -> None:
    upper, lower = room.rows(2)
    sketch = _strip(page, _step(page, upper, Message("print.pocket.fullest")))
    _four(sketch, _DOG, mine=2, theirs=1)
    sketch.yes(310, 100)
    sketch = _strip(page, _step(page, lower, Message("print.pocket.no_sure_no")))
    _four(sketch, _OWL, mine=3, in_pond=1)
    sketch.no(310, 100)


def _four(sketch: Sketch, kind: int, mine: int, theirs: int = 0, in_pond: int = 0) -> None:
    """The four slots of an animal, as they lie under a pile on the screen."""
    for place in range(SET_SIZE):
        x = 90 + place * 54
        if place < mine:
            sketch.box(x, 100, 48, 60, theme.GAIN, theme.SAFE, 8)
            sketch.picture(f"animal-{kind}", x, 100, 44)
        elif place < mine + theirs:
            sketch.box(x, 100, 48, 60, theme.KNOWN_FILL, theme.ACCENT_EDGE, 8)
            sketch.picture(f"animal-{kind}", x, 96, 44)
            sketch.player(ROBOT, x, 126, 26)
        elif place < mine + theirs + in_pond:
            sketch.box(x, 100, 48, 60, None, theme.LIT, 8)
            sketch.picture("pond", x, 100, 44)
        else:
            sketch.box(x, 100, 48, 60, None, theme.LIT, 8)
            sketch.figure("?", x, 100)


_FACES = {LITTLE_FISH.name: _little_fish, GO_FISH.name: _go_fish}
