"""Unfinished games, and records to and from files."""

from functools import partial
from typing import NamedTuple

from fish_classroom.drawing import theme
from fish_classroom.drawing.geometry import Rect
from fish_classroom.drawing.theme import GAP, WIDE
from fish_classroom.games.registry import LITTLE_FISH
from fish_classroom.games.slices import Sliced
from fish_classroom.language.message import Message, Words
from fish_classroom.storage.disk import json_bytes, write_whole
from fish_classroom.storage.reading import read_json
from fish_classroom.storage.saves import Save, SaveKind
from fish_classroom.teaching.guidance.activity import Activity
from fish_classroom.teaching.guidance.presenter import game_title
from fish_classroom.teaching.guidance.problems import RECORD_ERRORS, problem
from fish_classroom.teaching.guidance.slices import Chore, Work
from fish_classroom.teaching.restoring import read_table, restore
from fish_classroom.teaching.table.table import Table
from fish_classroom.ui.boards.registry import BOARDS
from fish_classroom.ui.screens.resuming import reopened
from fish_classroom.ui.shell import destinations as to
from fish_classroom.ui.shell.navigator import Navigator
from fish_classroom.ui.shell.notices import Notice
from fish_classroom.ui.shell.scene import Scene
from fish_classroom.ui.shell.screen import Screen
from fish_classroom.ui.widgets.buttons import button, panel
from fish_classroom.ui.widgets.pager import Pager
from fish_classroom.ui.widgets.top_bar import top_bar

_TO_A_PAGE = 6


class _Row(NamedTuple):
    game: str
    heading: Message
    names: tuple[Words, ...] = ()


def _row_of(activity: Activity) -> _Row:
    if not isinstance(activity, Table):
        return _Row(LITTLE_FISH.name, Message("real_cards.title"))
    game, moves = activity.match.game, len(activity.match.turns)
    return _Row(
        game.name, Message("ui.saved.moves", game=game_title(game), count=moves), activity.steps.names
    )


class SavedGamesScreen(Screen):
    def __init__(self, navigator: Navigator) -> None:
        self.navigator = navigator
        self.pager = Pager()
        self.returned()

    def returned(self) -> None:
        self._saves: list[Save] = []
        self._rows: dict[Save, _Row] = {}
        self._listing = Chore(self._list())
        self._listing.work()

    def _list(self) -> Sliced[None]:
        """Counts the saves. There may be thousands, so each is read only when its page shows."""
        for save in self.navigator.session.learner.saves.listing((SaveKind.GAME, SaveKind.REAL_CARDS)):
            if save:
                self._saves.append(save)
            yield

    def work(self) -> Work:
        listed, work = len(self._saves), self._listing.work()
        # The first page does not wait for the count.
        return Work.SHOWN if listed < min(len(self._saves), _TO_A_PAGE) else work

    def refresh(self) -> None:
        learner = self.navigator.session.learner
        while unread := [
            save for save in self.pager.shown(self._saves, _TO_A_PAGE) if save not in self._rows
        ]:
            for save in unread:
                if save.load(partial(restore, pupil=learner)) and (activity := restore(save.data, learner)):
                    self._rows[save] = _row_of(activity)
                else:
                    self._saves.remove(save)

    def draw(self, scene: Scene) -> None:
        whose = self.navigator.session.learner.name or Message("ui.who.guest")
        page = top_bar(self.navigator, scene, Message("ui.menu.saved.title"), whose)
        footer, page = page.centred(min(page.w, 1100), page.h).cut_bottom(72, WIDE)
        pages, footer = footer.cut_right(270, GAP)
        label = Message("ui.saved.open")
        button(scene, "open", footer._replace(w=380), label, self._open_file, glyph="folder", default=True)
        shown = self.pager.draw(scene, pages, self._saves, _TO_A_PAGE)
        for save, row in zip(shown, page.rows(_TO_A_PAGE, GAP), strict=False):
            self._draw_game(scene, row, self._saves.index(save), save)
        if not shown and self._listing.is_done:
            scene.picture("guide", page.centred(180, 180).moved(0, -60))
            scene.text(Message("ui.saved.none"), page.centred(page.w, 60).moved(0, 80), theme.HEADING)

    def _draw_game(self, scene: Scene, row: Rect, number: int, save: Save) -> None:
        panel(scene, row)
        room, (game, heading, names) = row.inset(12, 8), self._rows[save]
        card, room = room.cut_left(room.h * 0.75, WIDE)
        BOARDS[game].draw_card(None, scene, card)
        for id, glyph, label, action, width in (
            ("delete", "trash", Message("ui.saved.delete"), partial(self._ask_to_delete, save), 100),
            ("export", "save", Message("ui.saved.export"), partial(self._export, save, game), 100),
            ("play", "play", Message("ui.continue"), partial(self._continue, save), 130),
        ):
            cell, room = room.cut_right(width, GAP)
            button(scene, f"{id}.{number}", cell, label, action, glyph=glyph)
        title, players = room.cut_top(room.h * 0.45)
        scene.text(heading, title, theme.BODY, bold=True, align="left")
        scene.text(names or "", players, theme.LABEL, colour=theme.MUTED, align="left")

    def _continue(self, save: Save) -> None:
        if destination := reopened(save, self.navigator.session.learner):
            self.navigator.open(destination)

    def _export(self, save: Save, game: str) -> None:
        path = self.navigator.host.ask_new_file(Message("ui.saved.export"), f"{game}.json")
        if path:
            self.navigator.attempt(lambda: write_whole(path, json_bytes(save.data)))

    def _ask_to_delete(self, save: Save) -> None:
        def delete() -> None:
            save.discard()
            self._saves.remove(save)

        offer = Message("ui.saved.delete"), delete
        self.navigator.notify(Notice(Message("ui.saved.sure"), (Message("ui.saved.for_good"),), offer))

    def _open_file(self) -> None:
        path = self.navigator.host.ask_file(Message("ui.saved.open"), "*.json")
        if path:
            try:
                self.navigator.open(to.Guided(read_table(read_json(path), self.navigator.session.learner)))
            except RECORD_ERRORS as error:
                self.navigator.notify(Notice(Message("ui.saved.refused"), (path.name, problem(error))))
