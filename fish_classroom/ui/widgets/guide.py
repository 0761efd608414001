"""The guide and what it says. On the projector it says one sentence at a time, large."""

from collections.abc import Hashable
from functools import partial

from fish_classroom.drawing import theme
from fish_classroom.drawing.geometry import Rect
from fish_classroom.drawing.theme import GAP, SNUG
from fish_classroom.drawing.typeset import LINE_HEIGHT, X_HEIGHT
from fish_classroom.language.catalog import translate
from fish_classroom.language.message import Sentences
from fish_classroom.storage.session import Session
from fish_classroom.ui.shell.scene import Action, Scene
from fish_classroom.ui.widgets.buttons import panel

GUIDE_HEIGHT = 118
_LOWERCASE_SHARE = 0.0308
"""Of the screen's height, on the projector: 3%, and a little for rounding."""
_PAD = 14


class Guide:
    """Which sentences are being said. `hear` moves it on, and `draw` only shows it."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._key: Hashable = None
        self._sentences: Sentences = ()
        self._advice: Sentences = ()
        self._page = 0

    def hear(self, sentences: Sentences, advice: Sentences = (), moment: Hashable = None) -> None:
        """A new `moment`, or new sentences, start from the first one. `advice` is set apart under them."""
        key = moment, tuple(sentence.id for sentence in sentences)
        self._page = min(self._page, len(sentences + advice) - 1) if key == self._key else 0
        self._key, self._sentences, self._advice = key, sentences, advice

    @property
    def _is_projected(self) -> bool:
        return self._session.settings.projector

    @property
    def saying(self) -> Sentences:
        everything = self._sentences + self._advice
        return everything[self._page : self._page + 1] if self._is_projected else everything

    @property
    def utterance(self) -> Hashable:
        """New whenever a sentence begins."""
        return self._key, self.saying

    @property
    def has_more(self) -> bool:
        return self._is_projected and self._page + 1 < len(self._sentences + self._advice)

    def then(self, action: Action) -> Action:
        """The next sentence while there is one, then the action."""
        return partial(self.turn_to, self._page + 1) if self.has_more else action

    def back_then(self, action: Action) -> Action:
        return partial(self.turn_to, self._page - 1) if self._is_projected and self._page else action

    def turn_to(self, page: int) -> None:
        self._page = page

    def draw(self, scene: Scene, page: Rect, picture: str | None = None) -> Rect:
        """Takes its band from the bottom of `page` and returns the rest."""
        sentences, tip = self._sentences, self._advice
        if self._is_projected:
            return self._draw_projected(scene, page, is_tip=self._page >= len(sentences))
        band, rest = page.cut_bottom(GUIDE_HEIGHT, GAP)
        room = self._bubble(scene, band)
        if picture:
            beside, room = room.cut_right(room.h, SNUG)
            scene.picture(picture, beside.inset(3))
        main = " ".join(map(scene.say, sentences))
        if not tip:
            stacked = "\n".join(map(scene.say, sentences))
            fits = scene.text_height(stacked, room.w, theme.HEADING) <= room.h
            scene.text(stacked if fits else main, room, theme.HEADING, align="left")
            return rest
        said, below = room.cut_top(36)
        scene.text(main, said, theme.BODY, align="left")
        scene.box(below.inset(-6, 0), theme.CREAM, radius=12)
        bulb, below = below.cut_left(32, SNUG)
        scene.glyph("hint", bulb)
        scene.text(" ".join(map(scene.say, tip)), below, theme.BODY, align="left")
        return rest

    def _bubble(self, scene: Scene, band: Rect) -> Rect:
        crab, bubble = band.cut_left(96, SNUG)
        scene.picture("guide", crab)
        panel(scene, bubble)
        return bubble.inset(_PAD + 4, 6)

    def _draw_projected(self, scene: Scene, page: Rect, is_tip: bool) -> Rect:
        sentence = self.saying[0]
        size = scene.rect.h * _LOWERCASE_SHARE / X_HEIGHT
        width = page.w - 2 * _PAD - 24
        height = max(scene.text_height(sentence, width, size), 2 * LINE_HEIGHT * size + 2)
        second = self._session.settings.second_language
        echo = translate(sentence, second) if second and second != scene.language else ""
        echo_height = scene.text_height(echo, width, size / 2) if echo else 0
        band, rest = page.cut_bottom(height + echo_height + 10, GAP)
        panel(scene, band, theme.CREAM if is_tip else theme.PAPER)
        pages, room = band.inset(_PAD, 4).cut_right(24)
        if echo:
            below, room = room.cut_bottom(echo_height + 2)
            scene.text(echo, below, size / 2, colour=theme.MUTED, align="left", top=True)
        scene.text(sentence, room, size, align="left", smallest=size)
        count = len(self._sentences + self._advice)
        if count > 1:
            for number, dot in enumerate(pages.centred(13, count * 19 - 6).rows(count, SNUG)):
                scene.mark("disc" if number == self._page else "ring", dot, theme.INK)
            scene.target("guide", band, self.then(partial(self.turn_to, 0)))
        return rest
