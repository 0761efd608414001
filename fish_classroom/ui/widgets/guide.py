"""The guide and what it says. On the projector it says one sentence at a time, large."""

from collections.abc import Hashable
from functools import partial

from fish_classroom.drawing import theme
from fish_classroom.drawing.geometry import Rect
from fish_classroom.drawing.theme import GAP, SNUG, TARGET, THIN
from fish_classroom.drawing.typeset import X_HEIGHT, text_width
from fish_classroom.language.catalog import translate
from fish_classroom.language.message import Sentences
from fish_classroom.storage.session import Session
from fish_classroom.teaching.guidance.prompt import Prompt
from fish_classroom.ui.shell.scene import Action, Scene
from fish_classroom.ui.widgets.buttons import panel

GUIDE_HEIGHT = 2 * TARGET + THIN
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
        self._is_thought = False
        self._page = 0

    def hear(self, sentences: Sentences) -> None:
        self.hear_prompt(Prompt(title="", sentences=sentences))

    def hear_prompt(self, prompt: Prompt) -> None:
        """A new moment, or new sentences, start from the first one. A reply, advice or a thought is set apart."""
        thought = (prompt.thought,) if prompt.thought else ()
        sentences, apart = prompt.sentences, prompt.reply or prompt.advice or thought
        if prompt.reply and thought:
            sentences = thought
        key = prompt.moment, tuple(sentence.id for sentence in sentences), prompt.reply
        if key != self._key:
            self._page = len(sentences) if prompt.reply else 0
        self._page = max(0, min(self._page, len(sentences + apart) - 1))
        self._key, self._sentences, self._advice = key, sentences, apart
        self._is_thought = bool(thought) and apart == thought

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

    def draw(self, scene: Scene, page: Rect, picture: str | None = None, face: str = "guide") -> Rect:
        """Takes its band from the bottom of `page` and returns the rest."""
        if self._is_projected and self.saying:
            return self._draw_projected(scene, page, is_tip=self._page >= len(self._sentences))
        band, rest = page.cut_bottom(GUIDE_HEIGHT, GAP)
        crab, band = band.cut_left(104, SNUG)
        is_robots = self._is_thought and not self._sentences
        scene.picture("robot" if is_robots else face, crab.cut_bottom(104)[0])
        if self.saying:
            self._draw_bubble(scene, band, picture)
        return rest

    def _draw_bubble(self, scene: Scene, band: Rect, picture: str | None) -> None:
        main, apart = (" ".join(map(scene.say, part)) for part in (self._sentences, self._advice))
        is_two = bool(main and apart)
        fits_a_line = not is_two and text_width(main or apart, theme.HEADING) < band.w - 150
        bubble = band.cut_bottom(84)[0].moved(0, -GAP) if fits_a_line else band
        scene.box(bubble, theme.LIT_FILL if self._is_thought and not main else theme.PAPER, radius=30)
        room = bubble.inset(_PAD + GAP, SNUG)
        if picture:
            beside, room = room.cut_right(72, SNUG)
            scene.picture(picture, beside)
        if is_two:
            said, room = room.cut_top(room.h * (0.5 if len(main) > len(apart) else 0.36))
            scene.text(main, said, theme.BODY, align="left")
            scene.box(room.inset(-GAP, 0), theme.LIT_FILL if self._is_thought else theme.CREAM, radius=22)
        if apart and (is_two or not self._is_thought):
            icon, room = room.cut_left(40, SNUG)
            scene.picture("robot", icon) if self._is_thought else scene.glyph(
                "hint", icon.inset(THIN), theme.LIT
            )
        scene.text(apart or main, room, theme.BODY if is_two else theme.HEADING, align="left")

    def _draw_projected(self, scene: Scene, page: Rect, is_tip: bool) -> Rect:
        sentence = self.saying[0]
        size = scene.rect.h * _LOWERCASE_SHARE / X_HEIGHT
        width = page.w - 2 * _PAD - 24
        height = max(scene.text_height(sentence, width, size), GUIDE_HEIGHT - 10)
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
