"""The scenery of a game."""

from functools import partial

from fish_classroom.drawing.geometry import Rect
from fish_classroom.games.protocol import Position
from fish_classroom.language.message import Message
from fish_classroom.storage.saves import SaveKeeper
from fish_classroom.teaching.guidance.advice import Advice
from fish_classroom.teaching.guidance.spots import Spot
from fish_classroom.teaching.lab.visit import LabVisit
from fish_classroom.teaching.registry import course_of
from fish_classroom.teaching.table.levels import note_offer, should_offer_scales
from fish_classroom.teaching.table.look_back import LookBack
from fish_classroom.teaching.table.starting import next_game
from fish_classroom.teaching.table.table import SomeTable
from fish_classroom.teaching.table.telling import AGAIN, PAPER, REVIEW, SKIP
from fish_classroom.ui.boards.board import OnTouch
from fish_classroom.ui.boards.registry import board_of
from fish_classroom.ui.boards.result import draw_result
from fish_classroom.ui.screens.scenery import Scenery
from fish_classroom.ui.shell import destinations as to
from fish_classroom.ui.shell.navigator import Navigator
from fish_classroom.ui.shell.scene import Scene
from fish_classroom.ui.widgets.top_bar import Tool, home_tool

_ENDING_SHARE = 0.33
_FIRST_ENDING_SHARE = 0.6
_CARDS_BESIDE_THE_RESULT = 600
_INTO_OPTIONS_ROW = 48
"""The line of a chance, and the gap above the options."""


class TableScenery(Scenery):
    def __init__(self, navigator: Navigator, table: SomeTable) -> None:
        super().__init__(navigator)
        self.table = table
        self.board = board_of(table.match.game)
        self.draw_card = self.board.draw_card

    @property
    def projected_lines(self) -> int:
        return self.board.projected_lines

    def has_side(self, advice: Advice) -> bool:
        return self.table.is_finished or self.board.has_side(self.table.telling.shown)

    @property
    def position(self) -> Position:
        return self.table.telling.shown.position

    @property
    def narrowest_cards(self) -> float:
        return _CARDS_BESIDE_THE_RESULT if self.table.is_finished else 0

    @property
    def _shares_the_options_row(self) -> bool:
        """Between two players, chances and options take turns. A class needs the row for its vote."""
        table = self.table
        is_taken = table.telling.audience.can_vote or table.is_finished
        return self.board.keeps_foot_for_chances and len(table.match.deal.players) == 2 and not is_taken

    def draw_cards(self, scene: Scene, rect: Rect, touch: OnTouch, advice: Advice) -> None:
        telling, odds = self.table.telling, advice.odds
        if self._shares_the_options_row:
            rect = rect._replace(h=rect.h + _INTO_OPTIONS_ROW)
            if (duty := self.table.steps.duty) and duty.options:
                odds = None
        self.board.draw(scene, rect, telling.shown, touch, odds)

    def draw_side(self, scene: Scene, rect: Rect, touch: OnTouch, advice: Advice) -> None:
        table, telling = self.table, self.table.telling
        if table.is_finished:
            draw_result(scene, rect, telling.shown)
        elif odds := advice.odds:
            self.board.draw_chances(scene, rect, odds, telling.shown, touch)

    def room_for_options(self, row: Rect) -> Rect:
        """The ending lies past the moves, so that a hurried click does not sweep the result away."""
        share = _FIRST_ENDING_SHARE if self.table.history.seating.is_first_game else _ENDING_SHARE
        return row.cut_right(row.w * share)[0] if self.table.is_finished else row

    def ways_out(self) -> list[Tool]:
        return [home_tool(self.navigator)]

    def tools(self, act: OnTouch) -> list[Tool]:
        if self.table.history.seating.is_first_game:
            skip = Tool(SKIP.id, "", Message("ui.table.skip"), partial(act, SKIP), is_worded=True)
            return [] if self.table.is_finished else [skip]
        settings = self.navigator.link(to.Page.SETTINGS)
        return [
            Tool("lab", "lab", Message("ui.lab.short"), self._open_lab),
            Tool("settings", "settings", Message("ui.settings.short"), settings),
        ]

    def _open_lab(self) -> None:
        """From this very position, unless its cards are a secret or its choice is already made."""
        table, inquiry = self.table, None
        if table.telling.shows_chances and table.telling.analysis.has_odds:
            inquiry_at = course_of(table.match.game).inquiry_at
            inquiry = inquiry_at(table.match.view, table.steps.names, table.choosing.selected)
        self.navigator.open(to.Guided(LabVisit(inquiry)) if inquiry else to.Page.LAB)

    def opened(self, keeper: SaveKeeper) -> None:
        if should_offer_scales(self.table) and not self.navigator.leader:
            note_offer(self.table.pupil)
            self.navigator.open(to.LevelChoice(is_offer=True))

    def follow(self, spot: Spot, keeper: SaveKeeper) -> None:
        if spot in (AGAIN, SKIP):
            self.navigator.replace(to.Guided(next_game(self.table)))
        elif spot == PAPER:
            self.navigator.open(to.WithPaperCards(self.table.match.game.name))
        elif spot == REVIEW:
            self.navigator.open(to.Guided(LookBack(self.table)))
