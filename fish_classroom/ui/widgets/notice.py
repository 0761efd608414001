"""A calm message over the screen, or a question with two answers."""

from fish_classroom.drawing import theme
from fish_classroom.drawing.theme import GAP, WIDE
from fish_classroom.language.message import Message
from fish_classroom.ui.shell.notices import Notice
from fish_classroom.ui.shell.scene import Action, Scene
from fish_classroom.ui.widgets.buttons import button, panel


def draw_notice(scene: Scene, notice: Notice, close: Action) -> None:
    scene.veil()
    text, width = "\n".join(map(scene.say, notice.lines)), 780
    card = scene.rect.centred(width, min(700, 215 + scene.text_height(text, width - 56, theme.BODY)))
    panel(scene, card)
    heading, rest = card.inset(28, 22).cut_top(72, GAP)
    guide, title = heading.cut_left(72, WIDE)
    scene.picture("guide", guide)
    scene.text(notice.title, title, theme.HEADING, bold=True, align="left")
    buttons, body = rest.cut_bottom(68, GAP)
    scene.text(text, body, theme.BODY, align="left", top=True)
    other, last = buttons.columns(2, WIDE)
    if notice.offer:
        label, action = notice.offer

        def accept() -> None:
            close()
            action()

        button(scene, "notice.offer", other, label, accept)
    dismiss = Message("ui.cancel" if notice.offer else "ui.ok")
    button(scene, "notice.close", last, dismiss, close, style="accent", keys=("Escape",))
