"""A game at the table."""

from fish_classroom.drawing.geometry import Rect
from fish_classroom.language.message import Message, Words
from fish_classroom.storage.saves import Save
from fish_classroom.teaching.guidance.steps import Shown
from fish_classroom.teaching.guidance.teacher import game_title
from fish_classroom.teaching.table.saved import write_table
from fish_classroom.teaching.table.table import Phase, Table
from fish_classroom.ui import routes
from fish_classroom.ui.boards.actions import ENDING_HEIGHT, Actions
from fish_classroom.ui.boards.board import send_flying
from fish_classroom.ui.boards.layout import lay_out
from fish_classroom.ui.boards.puzzle_aids import draw_clues
from fish_classroom.ui.boards.registry import BOARDS
from fish_classroom.ui.boards.side_panel import draw_result, draw_rule, draw_thought
from fish_classroom.ui.screens.settings import settings_tool
from fish_classroom.ui.shell.app import App
from fish_classroom.ui.shell.scene import Scene
from fish_classroom.ui.shell.screen import Screen
from fish_classroom.ui.widgets.buttons import GAP, Style, button, panel
from fish_classroom.ui.widgets.guide import Guide
from fish_classroom.ui.widgets.top_bar import Tool, home_tool, top_bar
from fish_classroom.ui.widgets.vote_panel import draw_count

_CLUE_HEIGHT = 74


class TableScreen(Screen):
    def __init__(self, app: App, table: Table, save: Save | None = None) -> None:
        super().__init__(app)
        self.table = table
        self.board = BOARDS[table.match.game.name]
        self.guide = Guide(app)
        self._actions = Actions(app, table, self.guide)
        self._save = save or app.saves.new()
        self._flown: object = None if not table.match.turns and not save else self._moment
        self._kept: object = None
        self._studied: object = None

    @property
    def _moment(self) -> object:
        return id(self.table.match.latest), len(self.table.match.turns), self.table.cursor

    @property
    def _is_studied(self) -> bool:
        return self._studied is self.table.match

    @property
    def _is_covered(self) -> bool:
        table = self.table
        return self.app.settings.cover_chances and not table.revealed and len(table.match.legal) > 1

    def keep(self) -> None:
        if self._kept != self._moment:
            self._save.keep(write_table(self.table))
            self._kept = self._moment

    def left(self) -> None:
        if self.table.phase is Phase.OVER:
            self._save.discard()

    def work(self) -> bool:
        if self._is_studied:
            return False
        self._studied = self.table.match
        self.table.study(self.app.level)
        return self.table.shows_chances

    def draw(self, scene: Scene) -> None:
        table, level = self.table, self.app.level
        table.fewer_steps, table.warns = self.app.settings.fewer_steps, self.app.settings.warnings
        shown = table.shown(level)
        page = top_bar(self.app, scene, self._title(shown), self._subtitle(), self._tools())
        tip = table.suggestion(level) if self._is_studied and not self._is_covered else ()
        places = lay_out(
            scene, page, self.guide, table.remark(level).sentences, tip, self._moment, table.picture
        )
        if not (table.topic and self.board.draw_origin(scene, places.cards, table.match.view, table.topic)):
            self.board.draw(scene, places.cards, shown, self._actions.click)
        self._draw_side(scene, places.side, shown)
        self._actions.draw(scene, places, self._is_covered)
        if self._flown != self._moment and table.step:
            send_flying(scene, self.board, table.step.flights)
        self._flown = self._moment

    def _title(self, shown: Shown) -> Words:
        if self.table.phase is Phase.OVER:
            return game_title(self.table.match.game)
        return Message("ui.table.turn", name=shown.names[shown.actor])

    def _subtitle(self) -> Words:
        deal = self.table.match.deal
        size = self.table.teacher.size_label(deal.size)
        if self.table.seating.staged:
            return Message("ui.table.staged", size=size)
        if deal.decks and deal.decks[0] != deal.shuffled(0):
            return Message("ui.table.from_file", size=size)
        return Message("ui.table.deal", size=size, number=str(deal.seed))

    def _tools(self) -> list[Tool]:
        style: Style = "plain" if self.table.can_undo else "dim"
        return [
            home_tool(self.app),
            Tool("rules", "book", Message("ui.rules"), self._open_rules, ("F1",)),
            Tool("undo", "undo", Message("ui.undo"), self.table.undo, ("BackSpace", "Control-z"), style),
            Tool("lab", "lab", Message("ui.lab.short"), self._open_lab),
            settings_tool(self.app),
        ]

    def _open_lab(self) -> None:
        """From this very position, unless its cards are a secret or its choice is already made."""
        from fish_classroom.ui.screens.lab.experiment import open_lab_at

        table = self.table
        if table.shows_chances:
            open_lab_at(self.app, table.match.game, table.match.view, table.names, table.selected)
        else:
            routes.open_lab_menu(self.app)

    def _open_rules(self) -> None:
        from fish_classroom.ui.screens.play.rule_book import RuleBookScreen

        self.app.open(RuleBookScreen(self.app, self.table.match.game, self.table.rule))

    def _draw_side(self, scene: Scene, rect: Rect, shown: Shown) -> None:
        table, settings = self.table, self.app.settings
        panel(scene, rect)
        room = rect.inset(8)
        if shown.thought and not table.vote:
            room = draw_thought(scene, room, shown.thought)
        if table.phase is Phase.OVER:
            draw_result(scene, room.cut_bottom(ENDING_HEIGHT, GAP)[1], shown)
        elif table.vote and table.vote.counting is not None:
            draw_count(scene, room, table.vote)
        elif table.phase is Phase.COVER and (missed := table.teacher.recap(table.match)):
            draw_clues(scene, room, missed[-int((room.h - 34) // _CLUE_HEIGHT) :], shown)
        elif not table.shows_chances:
            draw_rule(scene, room, table.match.game, table.rule, title_only=settings.projector)
        elif self._is_covered:
            question, below = room.centred(room.w - 16, min(room.h, 260)).cut_top(min(room.h - 80, 170), GAP)
            scene.text(Message("ui.table.guess"), question, 34, bold=True)
            button(
                scene, "reveal", below._replace(h=70), Message("ui.table.reveal"), table.reveal, glyph="eye"
            )
        elif self._is_studied or table.teacher.has_instant_odds:
            self.board.draw_chances(scene, room, table.match.view, shown, self.app.level, table.open_number)
