"""Unfinished games, and records to and from files."""

from contextlib import suppress
from functools import partial

from fish_classroom.drawing import theme
from fish_classroom.drawing.geometry import Rect
from fish_classroom.games.registry import GAMES
from fish_classroom.language.message import Message
from fish_classroom.storage.documents import json_bytes, write_whole
from fish_classroom.storage.reading import read_json
from fish_classroom.storage.saves import Save
from fish_classroom.teaching.guidance.problems import RECORD_ERRORS, problem
from fish_classroom.teaching.guidance.teacher import game_title
from fish_classroom.teaching.table.saved import read_table
from fish_classroom.teaching.table.table import Table
from fish_classroom.ui.boards.registry import BOARDS
from fish_classroom.ui.screens.play.table import TableScreen
from fish_classroom.ui.shell.app import App
from fish_classroom.ui.shell.scene import Scene
from fish_classroom.ui.shell.screen import Screen
from fish_classroom.ui.widgets.buttons import GAP, button, panel
from fish_classroom.ui.widgets.notice import Notice
from fish_classroom.ui.widgets.pager import Pager
from fish_classroom.ui.widgets.top_bar import top_bar

_TO_A_PAGE = 6


class SavedGamesScreen(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.pager = Pager()
        self.returned()

    def returned(self) -> None:
        self._games: list[tuple[Save, Table]] = []
        self._unread = self.app.saves.newest_first()

    def work(self) -> bool:
        """Replays one save, since there may be hundreds."""
        save = next(self._unread, None)
        if save and save.data.get("game") in tuple(GAMES):
            with suppress(*RECORD_ERRORS):
                self._games.append((save, read_table(save.data, is_own=True)))
        return save is not None

    def draw(self, scene: Scene) -> None:
        whose = self.app.child.name if self.app.child else Message("ui.who.guest")
        page = top_bar(self.app, scene, Message("ui.menu.saved.title"), whose)
        footer, page = page.centred(min(page.w, 1100), page.h).cut_bottom(72, 14)
        pages, footer = footer.cut_right(270, GAP)
        label = Message("ui.saved.open")
        button(scene, "open", footer._replace(w=380), label, self._open_file, glyph="folder", default=True)
        shown = self.pager.draw(scene, pages, list(enumerate(self._games)), _TO_A_PAGE)
        for (number, (save, table)), row in zip(shown, page.rows(_TO_A_PAGE, GAP), strict=False):
            self._draw_game(scene, row, number, save, table)
        if not shown:
            scene.picture("guide", page.centred(180, 180).moved(0, -60))
            scene.text(Message("ui.saved.none"), page.centred(page.w, 60).moved(0, 80), 30)

    def _draw_game(self, scene: Scene, row: Rect, number: int, save: Save, table: Table) -> None:
        panel(scene, row)
        room, game = row.inset(12, 8), table.match.game
        card, room = room.cut_left(room.h * 0.75, 14)
        BOARDS[game.name].draw_card(None, scene, card)
        for id, glyph, label, action, width in (
            ("delete", "trash", Message("ui.saved.delete"), partial(self._ask_to_delete, save), 100),
            ("export", "save", Message("ui.saved.export"), partial(self._export, save, game.name), 100),
            ("play", "play", Message("ui.continue"), partial(self._continue, save), 130),
        ):
            cell, room = room.cut_right(width, GAP)
            button(scene, f"{id}.{number}", cell, label, action, glyph=glyph)
        title, players = room.cut_top(room.h * 0.45)
        moves = Message("ui.saved.moves", game=game_title(game), count=len(table.match.turns))
        scene.text(moves, title, 26, bold=True, align="left")
        scene.text(table.names, players, 21, colour=theme.MUTED, align="left")

    def _continue(self, save: Save) -> None:
        self.app.open(TableScreen(self.app, read_table(save.data, is_own=True), save))

    def _export(self, save: Save, game: str) -> None:
        path = self.app.host.ask_new_file(self.app.say(Message("ui.saved.export")), f"{game}.json")
        if path:
            self.app.attempt(lambda: write_whole(path, json_bytes(save.data)))

    def _ask_to_delete(self, save: Save) -> None:
        def delete() -> None:
            self.app.attempt(save.discard)
            self.returned()

        offer = Message("ui.saved.delete"), delete
        self.app.tell(Notice(Message("ui.saved.sure"), (Message("ui.saved.for_good"),), offer))

    def _open_file(self) -> None:
        path = self.app.host.ask_file(self.app.say(Message("ui.saved.open")), "*.json")
        if path:
            try:
                self.app.open(TableScreen(self.app, read_table(read_json(path))))
            except RECORD_ERRORS as error:
                self.app.tell(Notice(Message("ui.saved.refused"), (path.name, problem(error))))
