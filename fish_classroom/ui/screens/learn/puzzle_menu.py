"""A game's kinds of puzzle."""

from functools import partial

from fish_classroom.drawing import theme
from fish_classroom.drawing.geometry import Rect
from fish_classroom.drawing.rule_pictures import draw_rule_picture
from fish_classroom.games.protocol import Game
from fish_classroom.language.message import Message
from fish_classroom.teaching.guidance.teacher import game_title
from fish_classroom.teaching.puzzles.listing import kinds_of
from fish_classroom.teaching.puzzles.practice import difficulty_of
from fish_classroom.teaching.puzzles.puzzle import DIFFICULTIES, Kind
from fish_classroom.ui.screens.learn.puzzle import PuzzleScreen
from fish_classroom.ui.shell.app import App
from fish_classroom.ui.shell.scene import Scene
from fish_classroom.ui.shell.screen import Screen
from fish_classroom.ui.widgets.buttons import GAP, button_face
from fish_classroom.ui.widgets.guide import Guide
from fish_classroom.ui.widgets.top_bar import top_bar


class PuzzleMenuScreen(Screen):
    def __init__(self, app: App, game: Game) -> None:
        super().__init__(app)
        self.game = game
        self.guide = Guide(app)

    def draw(self, scene: Scene) -> None:
        page = top_bar(self.app, scene, Message("ui.puzzles"), game_title(self.game))
        room = self.guide.draw(scene, page, (Message("puzzles.menu.pick"),))
        kinds = kinds_of(self.game.name)
        due = min(kinds, key=lambda kind: difficulty_of(kind, self.app.progress))
        pairs = [kinds[start : start + 2] for start in range(0, len(kinds), 2)]
        for pair, row in zip(pairs, room.rows(len(pairs), GAP), strict=True):
            cells = row.centred((row.w + GAP) / 2 * len(pair) - GAP, row.h).columns(len(pair), GAP)
            for kind, cell in zip(pair, cells, strict=True):
                self._draw_kind(scene, cell, kind, kind is due)

    def _draw_kind(self, scene: Scene, rect: Rect, kind: Kind, is_due: bool) -> None:
        title, rest = button_face(scene, rect)[0].inset(8).cut_bottom(52, 4)
        scene.box(title, theme.ACCENT if is_due else theme.MIST, radius=12)
        scene.text(kind.title, title.inset(8, 0), 32, bold=True)
        standing, picture = rest.cut_right(104, 6)
        draw_rule_picture(scene, picture, self.game.name, kind.cover)
        pieces, solved = standing.centred(standing.w, 104).cut_top(30, 6)
        for difficulty, piece in zip(DIFFICULTIES, pieces.columns(len(DIFFICULTIES), 4), strict=True):
            if difficulty <= difficulty_of(kind, self.app.progress):
                scene.glyph("puzzle", piece, theme.SAFE)
            else:
                scene.mark("ring", piece.inset(8), theme.SHADOW)
        if number := self.app.progress.solved[kind.name]:
            scene.text(
                Message("puzzles.menu.solved", number=number), solved, 19, colour=theme.MUTED, top=True
            )
        scene.target(f"kind.{kind.name}", rect, partial(self._open, kind), default=is_due)

    def _open(self, kind: Kind) -> None:
        self.app.open(PuzzleScreen(self.app, kind))
