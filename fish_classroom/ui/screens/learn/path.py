"""A game's lessons, as stepping stones: what is done, and what is next."""

from collections.abc import Sequence
from functools import partial
from itertools import islice, pairwise
from math import ceil

from fish_classroom.drawing import theme
from fish_classroom.drawing.geometry import Rect
from fish_classroom.games.errors import RecordError
from fish_classroom.games.protocol import Game
from fish_classroom.language.message import Message
from fish_classroom.teaching.guidance.teacher import game_title
from fish_classroom.teaching.lessons.listing import path_of
from fish_classroom.teaching.lessons.script import Lesson
from fish_classroom.ui import routes
from fish_classroom.ui.boards.figures import draw_tick
from fish_classroom.ui.screens.learn.lesson import LessonScreen
from fish_classroom.ui.shell.app import App
from fish_classroom.ui.shell.scene import Scene
from fish_classroom.ui.shell.screen import Screen
from fish_classroom.ui.widgets.buttons import GAP, Style, button
from fish_classroom.ui.widgets.top_bar import top_bar

_HEADING = 36
_BUBBLE_STEP = 22
_SAVES_SEARCHED = 30


class PathScreen(Screen):
    def __init__(self, app: App, game: Game) -> None:
        super().__init__(app)
        self.game = game
        self.lessons = path_of(game.name)

    def _is_done(self, lesson: Lesson) -> bool:
        return self.app.progress.lessons[lesson.id] > 0

    @property
    def next_lesson(self) -> Lesson | None:
        return next((lesson for lesson in self.lessons if not self._is_done(lesson)), None)

    def draw(self, scene: Scene) -> None:
        done = Message(
            "lesson.path.done", done=sum(map(self._is_done, self.lessons)), total=len(self.lessons)
        )
        page = top_bar(self.app, scene, game_title(self.game), done)
        footer, page = page.centred(min(page.w, 1240), min(page.h, 800)).cut_bottom(72, GAP)
        chance, rules = page.cut_bottom(page.h * 0.36, GAP)
        rule_lessons = [lesson for lesson in self.lessons if not lesson.is_about_chance]
        chance_lessons = [lesson for lesson in self.lessons if lesson.is_about_chance]
        self._draw_stretch(scene, rules, Message("lesson.path.rules"), "learn", rule_lessons, 2, theme.MIST)
        self._draw_stretch(scene, chance, Message("lesson.path.chance"), "lab", chance_lessons, 1, theme.SAND)
        self._draw_footer(scene, footer)

    def _draw_stretch(
        self,
        scene: Scene,
        rect: Rect,
        title: Message,
        glyph: str,
        lessons: Sequence[Lesson],
        rows: int,
        ground: str,
    ) -> None:
        scene.box(rect, ground, theme.LINE, 26, 1.5)
        heading, room = rect.inset(16, 6).cut_top(_HEADING)
        icon, heading = heading.cut_left(26, 10)
        scene.glyph(glyph, icon)
        scene.text(title, heading, 25, bold=True, align="left")
        columns = ceil(len(lessons) / rows)
        room = room.centred(min(room.w, columns * 300), room.h)
        cells = room.grid(columns, rows, 2)[: len(lessons)]
        stones = [cell.cut_bottom(52)[1].inset(5).fitted() for cell in cells]
        for one, other in pairwise(stones):
            if one.y == other.y:
                _draw_bubbles(scene, one, other)
        for lesson, cell, stone in zip(lessons, cells, stones, strict=True):
            self._draw_stone(scene, cell, stone, lesson)

    def _draw_stone(self, scene: Scene, cell: Rect, stone: Rect, lesson: Lesson) -> None:
        is_next, is_done = lesson is self.next_lesson, self._is_done(lesson)
        rim = theme.ACCENT_EDGE if is_next else theme.SAFE if is_done else theme.SHADOW
        if is_next:
            scene.mark("disc", stone.inset(-6), theme.ACCENT)
            scene.picture("guide", Rect(stone.right - 8, stone.bottom - 66, 66, 66))
        scene.mark("disc", stone, rim)
        scene.mark("disc", stone.inset(3), theme.SAFE_FILL if is_done else theme.PAPER)
        scene.picture(lesson.picture, stone.inset(stone.w * 0.17))
        badge = Rect(stone.x - 12, stone.y - 2, 36, 36)
        scene.box(badge, theme.INK, radius=18)
        scene.text(self.lessons.index(lesson) + 1, badge, 21, bold=True, colour=theme.PAPER)
        if is_done:
            draw_tick(scene, Rect(stone.right - 26, stone.y - 4, 40, 40))
        scene.text(lesson.title, cell.cut_bottom(52)[0].inset(10, 0), 22, bold=True, top=True, smallest=16)
        scene.target(f"lesson.{lesson.id}", cell, partial(self._open, lesson))

    def _draw_footer(self, scene: Scene, rect: Rect) -> None:
        following = self.next_lesson
        book, play, *start = rect.columns(3 if following else 2, GAP)
        button(
            scene, "rules", book, Message("lesson.path.rule_book"), self._open_rules, glyph="book", size=25
        )
        style: Style = "plain" if following else "accent"
        open_setup = partial(routes.open_setup, self.app, self.game.name)
        button(
            scene, "play", play, Message("lesson.path.play"), open_setup, glyph="play", style=style, size=25
        )
        if following:
            label, action = Message("lesson.path.start"), partial(self._open, following)
            button(scene, "start", start[0], label, action, glyph="next", style="accent", keys=("Next",))

    def _open(self, lesson: Lesson) -> None:
        """A lesson that was left halfway goes on from there."""
        recent = islice(self.app.saves.newest_first(), _SAVES_SEARCHED)
        save = next((save for save in recent if save.data.get("lesson") == lesson.id), None)
        try:
            screen = LessonScreen(self.app, lesson, save)
        except RecordError:
            screen = LessonScreen(self.app, lesson)
        self.app.open(screen)

    def _open_rules(self) -> None:
        from fish_classroom.ui.screens.play.rule_book import RuleBookScreen

        self.app.open(RuleBookScreen(self.app, self.game))


def _draw_bubbles(scene: Scene, one: Rect, other: Rect) -> None:
    """A sagging trail from one stone to the next."""
    start, length = one.right + 12, other.x - one.right - 24
    count = max(2, round(length / _BUBBLE_STEP))
    for number in range(count):
        share = (number + 0.5) / count
        y = one.centre[1] + 56 * share * (1 - share)
        scene.mark("disc", Rect(start + share * length - 5, y - 5, 10, 10), theme.SHADOW)
