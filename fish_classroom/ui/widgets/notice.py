"""A calm message over the screen, or a question with two answers."""

import errno
from dataclasses import dataclass

from fish_classroom.language.message import Message, Words
from fish_classroom.storage.documents import NewerFormatError
from fish_classroom.ui.shell.scene import Action, Scene
from fish_classroom.ui.widgets.buttons import GAP, button, panel


@dataclass(frozen=True)
class Notice:
    title: Words
    lines: tuple[Words, ...]
    offer: tuple[Words, Action] | None = None
    """A second button. The first, which only closes the notice, stays the default."""


def storage_problem(error: OSError) -> Message:
    if isinstance(error, NewerFormatError):
        return Message("ui.unsaved.newer")
    if error.errno in (errno.ENOSPC, errno.EDQUOT):
        return Message("ui.unsaved.full")
    if isinstance(error, PermissionError) or error.errno == errno.EROFS:
        return Message("ui.unsaved.locked")
    return Message("ui.unsaved.other", reason=error.strerror or type(error).__name__)


def damage_notice(recovered: bool) -> Notice:
    outcome = Message("ui.damaged.recovered" if recovered else "ui.damaged.lost")
    return Notice(Message("ui.damaged.title"), (Message("ui.damaged.kept"), outcome))


def draw_notice(scene: Scene, notice: Notice, close: Action) -> None:
    scene.veil()
    text, width = "\n".join(map(scene.say, notice.lines)), 780
    card = scene.rect.centred(width, min(700, 215 + scene.text_height(text, width - 56, 26)))
    panel(scene, card)
    heading, rest = card.inset(28, 22).cut_top(72, GAP)
    guide, title = heading.cut_left(72, 14)
    scene.picture("guide", guide)
    scene.text(notice.title, title, 34, bold=True, align="left")
    buttons, body = rest.cut_bottom(68, GAP)
    scene.text(text, body, 26, align="left", top=True)
    other, last = buttons.columns(2, 16)
    if notice.offer:
        label, action = notice.offer

        def accept() -> None:
            close()
            action()

        button(scene, "notice.offer", other, label, accept)
    dismiss = Message("ui.cancel" if notice.offer else "ui.ok")
    button(scene, "notice.close", last, dismiss, close, style="accent", keys=("Escape", "Next"))
