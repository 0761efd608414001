"""The guide and what it says. On the projector it says one sentence at a time, large."""

from fish_classroom.drawing import theme
from fish_classroom.drawing.geometry import Rect
from fish_classroom.drawing.typeset import LINE_HEIGHT, X_HEIGHT
from fish_classroom.language.catalog import translate
from fish_classroom.language.message import Sentences
from fish_classroom.ui.shell.app import App
from fish_classroom.ui.shell.scene import Action, Scene
from fish_classroom.ui.widgets.buttons import GAP, panel

_HEIGHT = 118
_LOWERCASE_SHARE = 0.0308
"""Of the screen's height, on the projector: 3%, and a little for rounding."""
_PAD = 14


class Guide:
    """A screen keeps one, and draws it before the rest, since its height depends on the words."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._said: tuple[object, Sentences] = (None, ())
        self._page = 0

    @property
    def has_more(self) -> bool:
        return self._app.settings.projector and self._page + 1 < len(self._said[1])

    def forward(self) -> None:
        self._page += self.has_more

    def back_then(self, action: Action) -> Action:
        """What PageUp does: the previous sentence while there is one, then the action."""
        return self._backward if self._app.settings.projector and self._page else action

    def _backward(self) -> None:
        self._page -= 1

    def then(self, action: Action) -> Action:
        """What a Next button does: the next sentence while there is one, then the action."""
        return self.forward if self.has_more else action

    def draw(
        self,
        scene: Scene,
        page: Rect,
        sentences: Sentences,
        tip: Sentences = (),
        moment: object = None,
        picture: str | None = None,
    ) -> Rect:
        """Takes its band from the bottom of `page` and returns the rest.

        `tip` is set apart under the sentences. A new `moment`, or new sentences, start from the first one.
        """
        key, everything = (moment, tuple(sentence.id for sentence in sentences)), sentences + tip
        self._page = min(self._page, len(everything) - 1) if key == self._said[0] else 0
        self._said = key, everything
        if self._app.settings.projector:
            return self._draw_projected(scene, page, is_tip=self._page >= len(sentences))
        band, rest = page.cut_bottom(_HEIGHT, GAP)
        room = self._bubble(scene, band)
        if picture:
            beside, room = room.cut_right(room.h, 8)
            scene.picture(picture, beside.inset(3))
        main = " ".join(map(scene.say, sentences))
        if not tip:
            stacked = "\n".join(map(scene.say, sentences))
            fits = scene.text_height(stacked, room.w, 32) <= room.h
            scene.text(stacked if fits else main, room, 34, align="left", smallest=18)
            return rest
        said, below = room.cut_top(36)
        scene.text(main, said, 28, align="left", smallest=16)
        scene.box(below.inset(-6, 0), theme.CREAM, radius=12)
        bulb, below = below.cut_left(32, 8)
        scene.glyph("hint", bulb)
        scene.text(" ".join(map(scene.say, tip)), below, 27, align="left", smallest=16)
        return rest

    def _bubble(self, scene: Scene, band: Rect) -> Rect:
        crab, bubble = band.cut_left(96, 6)
        scene.picture("guide", crab)
        panel(scene, bubble)
        return bubble.inset(_PAD + 4, 6)

    def _draw_projected(self, scene: Scene, page: Rect, is_tip: bool) -> Rect:
        sentence = self._said[1][self._page]
        size = scene.rect.h * _LOWERCASE_SHARE / X_HEIGHT
        width = page.w - 2 * _PAD - 24
        height = max(scene.text_height(sentence, width, size), 2 * LINE_HEIGHT * size + 2)
        second = self._app.settings.second_language
        echo = translate(sentence, second) if second and second != scene.language else ""
        echo_height = scene.text_height(echo, width, size / 2) if echo else 0
        band, rest = page.cut_bottom(height + echo_height + 10, GAP)
        panel(scene, band, theme.CREAM if is_tip else theme.PAPER)
        pages, room = band.inset(_PAD, 4).cut_right(24)
        if echo:
            below, room = room.cut_bottom(echo_height + 2)
            scene.text(echo, below, size / 2, colour=theme.MUTED, align="left", top=True)
        scene.text(sentence, room, size, align="left", smallest=size)
        count = len(self._said[1])
        if count > 1:
            for number, dot in enumerate(pages.centred(13, count * 19 - 6).rows(count, 6)):
                scene.mark("disc" if number == self._page else "ring", dot, theme.INK)
            scene.target("guide", band, self.forward if self.has_more else self._from_the_start)
        return rest

    def _from_the_start(self) -> None:
        self._page = 0
