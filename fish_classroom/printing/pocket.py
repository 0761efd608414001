"""The pocket rule in pictures, on cards that fit a pocket."""

from collections.abc import Iterable, Iterator

from fish_classroom.drawing import theme
from fish_classroom.drawing.geometry import Rect
from fish_classroom.drawing.plan_pictures import draw_plan_picture
from fish_classroom.drawing.sketch import ROBOT, Sketch
from fish_classroom.games.go_fish.rules import SET_SIZE
from fish_classroom.games.registry import GAMES, GO_FISH, LITTLE_FISH
from fish_classroom.language.message import Message
from fish_classroom.printing.page import GREY, MARGIN, PaperPage
from fish_classroom.teaching.guidance.presenter import game_title
from fish_classroom.teaching.plans.plan import POCKET_RULE

_ACROSS, _DOWN = 2, 3
CARDS_TO_A_PAGE = _ACROSS * _DOWN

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
    note, room = room.cut_bottom(58, 4)
    draw_plan_picture(page, _step(page, room, POCKET_RULE), LITTLE_FISH.name, "pocket_rule")
    page.text(Message("plans.pocket_adds"), note, _SIZE - 3, align="left")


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
