"""A line to type in, set in our own font."""

from collections.abc import Callable

from fish_classroom.drawing import theme
from fish_classroom.drawing.geometry import Rect
from fish_classroom.language.message import Words
from fish_classroom.ui.shell.navigator import Navigator
from fish_classroom.ui.shell.scene import Action, Key, Scene


def text_field(
    navigator: Navigator,
    scene: Scene,
    id: str,
    rect: Rect,
    value: str,
    change: Callable[[str], object],
    *,
    placeholder: Words = "",
    longest: int,
    allows: Callable[[str], bool] = str.isprintable,
    submit: Action | None = None,
) -> None:
    def on_key(key: Key) -> bool:
        if key.name == "BackSpace":
            change("" if key.control else value[:-1])
        elif key.name == "Delete":
            change("")
        elif key.name == "Return" and submit:
            return False
        elif key.name in ("Return", "Escape"):
            navigator.focus = None
        elif key.chord == "Control-v":
            change(
                "".join(filter(allows, value + " ".join(navigator.host.clipboard()[:1000].split())))[:longest]
            )
        elif key.char and key.char.isprintable() and not key.control:
            change("".join(filter(allows, value + key.char))[:longest])
        else:
            return False
        return True

    typing = scene.focus == id
    scene.box(rect, theme.PAPER, theme.LIT if typing else theme.LINE)
    room = rect.inset(14, 4)
    if value or not typing:
        taken = scene.text(value or placeholder, room, theme.BODY, bold=bool(value), align="left")
    else:
        taken = room._replace(w=0)
    if typing and submit:
        scene.shortcuts["Return"] = submit
    if typing:
        space = 7 if value.endswith(" ") else 0
        scene.box(Rect(taken.right + 2 + space, rect.centre[1] - 16, 3, 32), theme.LIT, radius=1)
    scene.target(id, rect, lambda: None, on_key=on_key, name=placeholder)
