"""The four slots under a pile, and the line that gives the chance of one ask."""

from fish_classroom.drawing import theme
from fish_classroom.drawing.geometry import Rect
from fish_classroom.drawing.theme import GAP, HAIR, SNUG, THIN
from fish_classroom.drawing.typeset import text_width
from fish_classroom.games.go_fish.events import Asked
from fish_classroom.games.go_fish.known import Four
from fish_classroom.games.go_fish.rules import SET_SIZE, Ask, Position
from fish_classroom.language.message import Message
from fish_classroom.teaching.guidance.chance import Chance
from fish_classroom.teaching.guidance.steps import Shown
from fish_classroom.ui.boards.board import seat_avatar
from fish_classroom.ui.shell.scene import Scene

WIDEST_FOUR = 216
CHANCE_HEIGHT = 34
FACE_OVERHANG = 14
"""How far a player's face hangs below the slots."""
_NARROWEST_IN_A_ROW = 132
"""A narrower four stands in two rows."""
_WIDEST_IN_TWO_ROWS = 88
_SLOT_ASPECT = 0.8
_FACE_SHARE = 0.6
_SMALLEST_FACE = 20
_NUMBERED_FACE = 1.7
"""The width of a face with its number, in heights."""


def four_size(width: float) -> tuple[float, float]:
    """The width and height that four slots take, in a room of this width."""
    if width >= _NARROWEST_IN_A_ROW:
        return width, (width - (SET_SIZE - 1) * THIN) / SET_SIZE / _SLOT_ASPECT
    width = min(width, _WIDEST_IN_TWO_ROWS)
    return width, width + SNUG


def draw_four(scene: Scene, rect: Rect, four: Four, asked: int, shown: Shown[Position]) -> None:
    """Only her own cards and those of the player to be asked look filled."""
    columns = SET_SIZE if rect.w > rect.h else 2
    slots = rect.grid(columns, SET_SIZE // columns, THIN if columns == SET_SIZE else HAIR)
    seats = sorted(range(len(four.theirs)), key=lambda seat: seat != asked)
    holders = [seat for seat in seats for _ in range(four.theirs[seat])]
    picture, theirs = f"animal-{four.kind}", slots[four.mine :][: len(holders)]
    for slot in slots[: four.mine]:
        _slot(scene, slot, theme.GAIN, theme.SAFE)
        scene.picture(picture, slot.inset(HAIR))
    for seat, slot in zip(holders, theirs, strict=True):
        if seat == asked:
            _slot(scene, slot, theme.KNOWN_FILL, theme.ACCENT_EDGE)
        else:
            _slot(scene, slot, None, theme.LIT)
        scene.picture(picture, slot.inset(HAIR), faded=seat != asked)
    for place, slot in enumerate(slots[four.mine + len(holders) :]):
        _slot(scene, slot, None, theme.LIT)
        if place < four.in_pond:
            scene.picture("pond", slot.inset(HAIR))
        else:
            scene.text("?", slot, theme.BODY, bold=True, colour=theme.MUTED)
    for seat, slot in zip(holders, theirs, strict=True):
        side = max(slot.w * _FACE_SHARE, _SMALLEST_FACE)
        overhang = FACE_OVERHANG if columns == SET_SIZE else HAIR
        _draw_face(scene, Rect(slot.x, slot.bottom - side + overhang, slot.w, side), shown, seat)


def _slot(scene: Scene, rect: Rect, fill: str | None, outline: str) -> None:
    scene.box(rect, fill, outline, rect.w / 6, 2.5 if fill else 1)


def _robots_number(shown: Shown[Position], seat: int) -> int | None:
    """Robots of one skill look alike, so where there are several robots, each shows its number too."""
    name = shown.names[seat]
    number = dict(name.arguments).get("number") if isinstance(name, Message) else None
    return number if shown.computers[seat] and isinstance(number, int) else None


def _draw_face(scene: Scene, room: Rect, shown: Shown[Position], seat: int) -> None:
    face, number = room.fitted(), _robots_number(shown, seat)
    if number is None:
        scene.mark("disc", face.inset(-1), theme.INK)
    else:
        pill = room.centred(min(room.w + HAIR, room.h * _NUMBERED_FACE), room.h)
        scene.box(pill, theme.SEATS[shown.look_of(seat)], theme.INK, pill.h / 2, 1)
        digit, face = pill.inset(HAIR, 0).cut_right(pill.h * 0.6)
        scene.text(number, digit, theme.LABEL, bold=True)
    seat_avatar(scene, face, shown, seat)


def draw_chance_line(
    scene: Scene, row: Rect, middle: float, chance: Chance, ask: Ask, shown: Shown[Position]
) -> None:
    """Under `middle`, as far as the row allows. The animal leads it, and the player if there are several."""
    words = _chance_words(chance, is_answered=shown.event is not None and not isinstance(shown.event, Asked))
    face = row.h * _NUMBERED_FACE if len(shown.names) > 2 else 0
    width = min(text_width(scene.say(words), theme.BODY, True) + GAP + face + row.h, row.w)
    line = row._replace(x=min(max(middle - width / 2, row.x), row.right - width), w=width)
    if face:
        place, line = line.cut_left(face)
        _draw_face(scene, place.inset(HAIR), shown, ask.target)
    animal, line = line.cut_left(row.h)
    scene.picture(f"animal-{ask.kind}", animal)
    scene.text(words, line, theme.BODY, bold=True)


def _chance_words(chance: Chance, is_answered: bool) -> Message:
    if not chance.is_sure:
        return Message("board.yes.chance_was" if is_answered else "board.yes.chance", chance=chance.count)
    if chance.value:
        return Message("board.yes.was_certain" if is_answered else "board.yes.certain")
    return Message("board.yes.was_impossible" if is_answered else "board.yes.impossible")
