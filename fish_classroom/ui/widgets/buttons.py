"""Our own buttons, which look the same on every system."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

from fish_classroom.drawing import theme
from fish_classroom.drawing.button_looks import Style as Style
from fish_classroom.drawing.button_looks import button_face as button_face
from fish_classroom.drawing.button_looks import draw_button, draw_round_button
from fish_classroom.drawing.geometry import Rect
from fish_classroom.drawing.theme import GAP, SNUG
from fish_classroom.language.message import Argument, Message
from fish_classroom.ui.shell.scene import Action, Scene

Value = TypeVar("Value")

_ARROWS = {"next": Message("ui.next"), "back": Message("ui.back")}
"""What a button with no label is called."""


def panel(scene: Scene, rect: Rect, fill: str = theme.PAPER) -> None:
    scene.box(rect, fill, theme.LINE, radius=20, thickness=1.5)


def light(scene: Scene, rect: Rect, radius: float = 14, tint: theme.Tint = theme.LOOK_HERE) -> None:
    """The halo behind something that a rule is about. Draw it first."""
    scene.box(rect.inset(-5), *tint, radius=radius + 4, thickness=4)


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
    draw_button(scene, rect, label, glyph, style, size)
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
    draw_round_button(scene, rect, glyph, name, style)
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
