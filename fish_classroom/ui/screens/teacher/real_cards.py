"""The chances and the advice for a game that is played with paper cards."""

import json
from functools import partial

from fish_classroom.drawing.geometry import Rect
from fish_classroom.games.errors import RecordError
from fish_classroom.games.registry import LITTLE_FISH
from fish_classroom.language.message import Message
from fish_classroom.storage.documents import Document, write_whole
from fish_classroom.storage.reading import read_json
from fish_classroom.teaching.guidance.problems import problem
from fish_classroom.teaching.guidance.steps import Shown, Sight
from fish_classroom.teaching.guidance.teacher import game_title
from fish_classroom.teaching.little_fish.real_cards import CATCH, OUT, ROW, Desk, Entry
from fish_classroom.teaching.little_fish.real_cards_file import FORMAT, read_desk, write_desk
from fish_classroom.ui.boards.layout import level_button
from fish_classroom.ui.boards.little_fish.chances import draw_chances, draw_origin
from fish_classroom.ui.boards.little_fish.desk import NARROWEST_DESK, draw_desk
from fish_classroom.ui.screens.lab.experiment import open_lab_at
from fish_classroom.ui.shell.app import App
from fish_classroom.ui.shell.scene import Scene
from fish_classroom.ui.shell.screen import Screen
from fish_classroom.ui.widgets.buttons import GAP, TARGET, Style, button, panel
from fish_classroom.ui.widgets.guide import Guide
from fish_classroom.ui.widgets.notice import Notice
from fish_classroom.ui.widgets.top_bar import Tool, home_tool, top_bar


class RealCardsScreen(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._document = Document(app.folder / "real-cards.json", FORMAT, read_desk)
        stored = self._document.read()
        self.entry = Entry(read_desk(stored) if stored else Desk())
        self.guide = Guide(app)
        self._kept = self.entry.desk
        if self._document.was_damaged:
            outcome = Message("ui.damaged.recovered" if stored else "ui.damaged.lost")
            app.tell(Notice(Message("ui.damaged.title"), (Message("ui.damaged.kept"), outcome)))

    def keep(self) -> None:
        desk = self.entry.desk
        if desk != self._kept:
            self._document.change(lambda _: write_desk(desk))
            self._kept = desk

    def draw(self, scene: Scene) -> None:
        entry, level = self.entry, self.app.level
        view, remark = entry.desk.view, entry.remark(level)
        page = top_bar(self.app, scene, Message("real_cards.title"), game_title(LITTLE_FISH), self._tools())
        actions, page = page.cut_bottom(TARGET, GAP)
        room = self.guide.draw(scene, page, remark.sentences, moment=entry.desk)
        side, cards = room.cut_right(min(380, room.w - NARROWEST_DESK - 6), 6)
        if not draw_origin(scene, cards, view, entry.topic):
            draw_desk(scene, cards, entry, remark.lit)
        panel(scene, side)
        shown = Shown(None, entry.names, view.seat, Sight(), (None,) * len(entry.names), lit=remark.lit)
        draw_chances(scene, side.inset(6), view, shown, level, entry.open_number)
        self._draw_actions(scene, actions)

    def _tools(self) -> list[Tool]:
        entry = self.entry
        undo: Style = "plain" if entry.can_undo else "dim"
        return [
            home_tool(self.app),
            Tool("back", "back", Message("ui.back"), self.app.back),
            Tool("undo", "undo", Message("ui.undo"), entry.undo, ("BackSpace", "Control-z"), undo),
            Tool("clear", "trash", Message("real_cards.clear"), entry.clear),
        ]

    def _draw_actions(self, scene: Scene, rect: Rect) -> None:
        entry, level = self.entry, self.app.level
        has_next = self.guide.has_more or entry.topic is not None
        with_row: Style = "plain" if entry.desk.piles[ROW] else "dim"
        taking: Style = "chosen" if entry.taking_back else "plain"
        players = Message("real_cards.players", number=len(entry.names))
        tools = (
            Tool(
                "take_back",
                "minus",
                Message("real_cards.take_back"),
                entry.toggle_taking_back,
                ("Delete",),
                taking,
            ),
            Tool(
                "row_to_catch",
                "check",
                Message("real_cards.row_to_catch"),
                partial(entry.move_row, CATCH),
                (),
                with_row,
            ),
            Tool(
                "row_out", "close", Message("real_cards.row_out"), partial(entry.move_row, OUT), (), with_row
            ),
            Tool("players", "people", players, entry.next_player_count),
            Tool("save", "save", Message("real_cards.save"), self._save, ("Control-s",)),
            Tool("open", "folder", Message("real_cards.open"), self._open, ("Control-o",)),
            Tool("lab", "lab", Message("real_cards.lab"), self._open_lab),
        )
        *cells, level_cell, last = rect.columns(len(tools) + 2, 6)
        for tool, cell in zip(tools, cells, strict=True):
            button(
                scene,
                tool.id,
                cell,
                tool.label,
                tool.action,
                glyph=tool.glyph,
                keys=tool.keys,
                style=tool.style,
                size=20,
            )
        level_button(self.app, scene, level_cell)
        forward = self.guide.then(partial(entry.step, 1, level))
        button(
            scene,
            "next",
            last,
            Message("ui.next"),
            forward,
            glyph="next",
            style="accent" if has_next else "dim",
            keys=("Next",),
            default=True,
        )
        scene.shortcuts["Prior"] = self.guide.back_then(partial(entry.step, -1, level))

    def _open_lab(self) -> None:
        open_lab_at(self.app, LITTLE_FISH, self.entry.desk.view, self.entry.names)

    def _save(self) -> None:
        title, name = Message("real_cards.save.title"), Message("real_cards.save.name")
        path = self.app.host.ask_new_file(self.app.say(title), self.app.say(name) + ".json")
        content = json.dumps(write_desk(self.entry.desk), indent=1).encode() + b"\n"
        if path and self.app.attempt(lambda: write_whole(path, content)):
            self.app.tell(Notice(Message("real_cards.save.done"), (path.name,)))

    def _open(self) -> None:
        path = self.app.host.ask_file(self.app.say(Message("real_cards.open.title")), "*.json")
        if not path:
            return
        try:
            self.entry.change(read_desk(read_json(path)))
        except RecordError as error:
            why = Message("record.refused", file=path.name, why=problem(error))
            self.app.tell(
                Notice(Message("real_cards.open.failed"), (why, Message("real_cards.open.unchanged")))
            )
