"""An activity's options, as buttons."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from fish_classroom.drawing import theme
from fish_classroom.drawing.button_looks import Style, button_face
from fish_classroom.drawing.cards import CARD_ASPECT
from fish_classroom.drawing.geometry import Rect
from fish_classroom.drawing.sheet import Sheet
from fish_classroom.drawing.theme import HAIR, SNUG, THIN, WIDE
from fish_classroom.drawing.typeset import text_width
from fish_classroom.games.protocol import SomeCard
from fish_classroom.teaching.guidance.prompt import Emphasis, Option
from fish_classroom.teaching.guidance.spots import Spot
from fish_classroom.ui.shell.scene import Action, Scene
from fish_classroom.ui.widgets.buttons import button, button_row

DrawCard = Callable[[SomeCard | None, Sheet, Rect], None]

WIDEST_OPTION = 300
_ICON = 36
_STYLES: dict[Emphasis, Style] = {
    Emphasis.LEADS: "accent",
    Emphasis.CHOSEN: "chosen",
    Emphasis.DIM: "dim",
    Emphasis.RIGHT: "right",
    Emphasis.WRONG: "dim",
}


def style_of(option: Option) -> Style:
    if option.is_move and option.emphasis is Emphasis.PLAIN:
        return "accent"
    return _STYLES.get(option.emphasis, "plain")


def option_cells(row: Rect, options: Sequence[Option]) -> list[Rect]:
    """From the left, so that an option keeps its place whatever follows it."""
    cells = iter(button_row(row, sum(1 + option.is_wide for option in options), WIDEST_OPTION))
    firsts = ((next(cells), option) for option in options)
    return [
        cell._replace(w=next(cells).right - cell.x) if option.is_wide else cell for cell, option in firsts
    ]


def answer_button(scene: Scene, rect: Rect, option: Option, action: Action) -> None:
    """For a class: its number is what the children show on their fingers."""
    face, ink = button_face(scene, rect, style_of(option))
    room = face.inset(SNUG, HAIR)
    if option.number is not None and option.label != option.number:
        is_narrow = rect.w < 170 and not option.picture
        badge, room = room.cut_top(40) if is_narrow else room.cut_left(min(56, room.w / 2), THIN)
        disc, is_dark = badge.fitted(), ink == theme.INK
        scene.box(disc, ink, radius=disc.h / 2)
        scene.text(
            option.number, disc, theme.HEADING, bold=True, colour=theme.PAPER if is_dark else theme.INK
        )
    if option.is_move and option.glyph:
        icon, room = room.cut_left(_ICON, HAIR)
        scene.glyph(option.glyph, icon, ink)
    if option.picture:
        scene.picture(option.picture, room)
    else:
        scene.text(
            option.label,
            room,
            theme.TITLE if isinstance(option.label, int) else theme.HEADING,
            bold=True,
            colour=ink,
        )
    id = answer_id(option.spot)
    scene.places[id] = rect
    scene.target(id, rect, action, (str(option.number),), name=option.name)


def answer_id(spot: Spot) -> str:
    """Its card on the table may be a target too."""
    return f"fingers.{spot.id}"


def draw_cards(scene: Scene, rect: Rect, option: Option, draw_card: DrawCard) -> Rect:
    """Returns the room that is left for the option's label."""
    width = min(len(option.cards) * (rect.h * CARD_ASPECT + 3), rect.w * 0.75)
    row, room = rect.cut_left(width, THIN) if option.label != "" else (rect, rect)
    for card, cell in zip(option.cards, row.tiles(len(option.cards), CARD_ASPECT, HAIR, row.h), strict=True):
        draw_card(card, scene, cell)
    return room


def option_button(
    scene: Scene, rect: Rect, option: Option, action: Action, draw_card: DrawCard | None = None
) -> None:
    id, style = option.spot.id, style_of(option)
    keys = () if option.number is None else (str(option.number),)
    size = theme.HEADING if isinstance(option.label, int) else theme.BODY
    label = "" if option.cards or option.picture else option.label
    text, width = scene.say(label), rect.w - WIDE - (_ICON + THIN if option.glyph else 0)
    ink = theme.PAPER if style == "chosen" else theme.INK
    # One line of smaller letters crowds a button less than two lines.
    smaller = (size, theme.LABEL, *((theme.LABEL - HAIR,) if option.is_move else ()))
    size = next((each for each in smaller if text_width(text, each, True) <= width), size)
    button(
        scene,
        id,
        rect,
        label,
        action,
        glyph=option.glyph,
        style=style,
        keys=keys,
        size=size,
        default=False,
        is_counter=option.is_counter,
    )
    if option.picture:
        picture, room = rect.inset(SNUG, THIN).moved(0, -2).cut_left(rect.h - 2 * THIN, THIN)
        scene.picture(option.picture, picture)
        scene.text(option.label, room, theme.LABEL, bold=True, colour=ink)
    if option.cards and draw_card:
        room = draw_cards(scene, rect.inset(10, 6).moved(0, -2), option, draw_card)
        scene.text(option.label, room, size, bold=True, colour=ink)
    scene.targets[id] = replace(scene.targets[id], name=option.name)
    if option.emphasis in (Emphasis.RIGHT, Emphasis.WRONG):
        badge, is_right = Rect(rect.right - 26, rect.y - 8, 30, 30), option.emphasis is Emphasis.RIGHT
        with scene.badge():
            scene.mark("disc", badge, theme.SAFE if is_right else theme.INK)
            scene.glyph("check" if is_right else "close", badge.inset(7), theme.PAPER)
