"""Our own buttons, which look the same on every system."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Literal, TypeVar

from fish_classroom.drawing import theme
from fish_classroom.drawing.geometry import Rect
from fish_classroom.drawing.theme import GAP, SNUG, THIN
from fish_classroom.drawing.typeset import text_width
from fish_classroom.language.message import Argument, Message
from fish_classroom.ui.shell.scene import Action, Scene

Style = Literal["plain", "accent", "chosen", "dim", "right"]
Value = TypeVar("Value")

_COLOURS: dict[Style, tuple[str, str, str]] = {
    "plain": (theme.PAPER, theme.SHADOW, theme.INK),
    "accent": (theme.ACCENT, theme.ACCENT_EDGE, theme.INK),
    "chosen": (theme.INK, theme.INK, theme.PAPER),
    "dim": (theme.MIST, theme.LINE, theme.MUTED),
    "right": (theme.SAFE_FILL, theme.SAFE, theme.INK),
}
_ARROWS = {"next": Message("ui.next"), "back": Message("ui.back")}
"""What a button with no label is called."""


def panel(scene: Scene, rect: Rect, fill: str = theme.PAPER) -> None:
    scene.box(rect, fill, theme.LINE, radius=20, thickness=1.5)


def light(scene: Scene, rect: Rect, radius: float = 14) -> None:
    """The halo behind something that a rule is about. Draw it first."""
    scene.box(rect.inset(-5), theme.GLOW_FILL, theme.GLOW, radius=radius + 4, thickness=4)


def button_face(scene: Scene, rect: Rect, style: Style = "plain") -> tuple[Rect, str]:
    """Draw an empty button. Returns the room on it and the colour for its text."""
    fill, edge, ink = _COLOURS[style]
    face = rect if style == "dim" else rect._replace(h=rect.h - 4)
    scene.box(rect, edge)
    scene.box(face, fill, edge, thickness=1.5)
    return face, ink


def button(
    scene: Scene,
    id: str,
    rect: Rect,
    label: Argument,
    action: Action,
    *,
    glyph: str | None = None,
    style: Style = "plain",
    keys: tuple[str, ...] = (),
    size: float = theme.BODY,
    default: bool | None = None,
    is_counter: bool = False,
    state: object = None,
) -> None:
    """An accented button is the default, unless told otherwise. On a narrow one the glyph is on top.

    A slow double tap presses it only once if the first tap changes its label or its `state`.
    """
    face, ink = button_face(scene, rect, style)
    room, text = face.inset(8, 2), scene.say(label)
    fits_beside = 2 * rect.h <= rect.w and text_width(text, theme.LABEL, True) < room.w - 48
    if glyph and not text:
        scene.glyph(glyph, face.centred(32, 32), ink)
    elif glyph and rect.w < 2.1 * rect.h and not fits_beside:
        caption, above = face.inset(3, 2).cut_bottom(22 if face.h < 80 else face.h * 0.45)
        scene.glyph(glyph, above.inset(0, above.h * 0.1).moved(0, 2), ink)
        scene.text(text, caption, min(size, max(theme.FINE, face.h * 0.24)), colour=ink, bold=True)
    elif glyph:
        side = min(34, size * 1.2)
        wide = min(room.w, side + 12 + text_width(text, size, True) + 4)
        icon, room = room.centred(wide, room.h).cut_left(side, GAP)
        scene.glyph(glyph, icon, ink)
        scene.text(text, room, size, colour=ink, bold=True)
    else:
        scene.text(text, room, size, colour=ink, bold=True)
    scene.places[id] = rect
    scene.target(
        id,
        rect,
        action,
        keys,
        style == "accent" if default is None else default,
        is_counter=is_counter,
        name=_ARROWS.get(glyph or "", label) if label == "" else label,
        state=(label, state),
    )


def round_button(
    scene: Scene,
    id: str,
    rect: Rect,
    glyph: str,
    name: Argument,
    action: Action,
    keys: tuple[str, ...] = (),
    style: Style = "plain",
) -> None:
    """With no glyph, it shows its name."""
    fill, _, ink = _COLOURS[style]
    ink = theme.SHADOW if style == "dim" else ink
    scene.mark("disc", rect.moved(0, 2).inset(1), theme.SHADOW)
    scene.mark("disc", rect.inset(1), fill)
    if glyph:
        scene.glyph(glyph, rect.inset(rect.w * 0.24), ink)
    else:
        scene.text(name, rect.inset(THIN), theme.LABEL, bold=True)
    scene.places[id] = rect
    scene.target(id, rect, action, keys, name=name)


def choice_row(
    scene: Scene,
    id: str,
    rect: Rect,
    options: Sequence[tuple[Value, Argument]],
    current: Value,
    choose: Callable[[Value], object],
    size: float = theme.LABEL,
) -> None:
    """One of a few. Each button's id ends in its value."""
    for cell, (value, label) in zip(rect.columns(len(options), SNUG), options, strict=True):
        style: Style = "chosen" if value == current else "plain"
        button(scene, f"{id}.{value}", cell, label, partial(choose, value), style=style, size=size)


def switch(
    scene: Scene, id: str, rect: Rect, label: Argument, on: bool, turn: Callable[[bool], object]
) -> None:
    face, _ = button_face(scene, rect)
    tick, room = face.inset(14, 2).cut_left(36, GAP)
    scene.box(tick.fitted(), theme.INK if on else theme.PAPER, theme.INK, radius=9, thickness=2.5)
    if on:
        scene.glyph("check", tick.fitted().inset(7), theme.PAPER)
    scene.text(label, room, theme.LABEL, align="left")
    scene.target(id, rect, lambda: turn(not on), name=label, state=on)


def button_row(rect: Rect, count: int, widest: float) -> list[Rect]:
    """Places for so many buttons, from the left."""
    return rect._replace(w=min(rect.w, count * (widest + GAP) - GAP)).columns(count, GAP)
