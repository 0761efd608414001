"""The scenery of a round of puzzles: the real table or some heaps, only to be looked at."""

from collections.abc import Hashable, Sequence
from contextlib import nullcontext
from dataclasses import replace
from functools import partial

from fish_classroom.drawing import theme
from fish_classroom.drawing.cards import CARD_ASPECT
from fish_classroom.drawing.geometry import Rect
from fish_classroom.drawing.heaps import draw_heaps
from fish_classroom.drawing.theme import GAP, WIDE
from fish_classroom.games.protocol import Position
from fish_classroom.language.message import Message
from fish_classroom.storage.evidence import Outcome
from fish_classroom.teaching.guidance.advice import Advice
from fish_classroom.teaching.guidance.spots import NamedSpot, RowSpot
from fish_classroom.teaching.guidance.steps import Shown
from fish_classroom.teaching.puzzles.practice import Practice
from fish_classroom.teaching.puzzles.puzzle import SomePuzzle
from fish_classroom.ui.boards.board import OnTouch, icon_id
from fish_classroom.ui.boards.figures import draw_spread
from fish_classroom.ui.boards.registry import board_of
from fish_classroom.ui.screens.scenery import Scenery
from fish_classroom.ui.shell.navigator import Navigator
from fish_classroom.ui.shell.scene import Scene
from fish_classroom.ui.widgets.pointers import draw_tick

_WIDEST_HEAPS = 1100
_WIDEST_MARK = 130
_PICTURE = NamedSpot("picture")
"""A touch on it is no answer, and she is told where to give one."""


class PuzzleScenery(Scenery):
    def __init__(self, navigator: Navigator, practice: Practice[Position, Hashable, Hashable]) -> None:
        super().__init__(navigator)
        self.practice = practice
        self.board = board_of(practice.kind.game)
        self.draw_card = self.board.draw_card

    def _shown(self, puzzle: SomePuzzle) -> Shown[Position]:
        shown = (puzzle.outcome if self.practice.is_solved else None) or puzzle.shown
        assert shown
        return replace(shown, lit=self.practice.remark.lit)

    def has_side(self, advice: Advice) -> bool:
        puzzle = self.practice.puzzle
        if not puzzle or not puzzle.shown or self.practice.is_over:
            return False
        return bool(puzzle.aid or (advice.odds and self.board.has_side(puzzle.shown)))

    def draw_cards(self, scene: Scene, rect: Rect, touch: OnTouch, advice: Advice) -> None:
        puzzle, is_solved = self.practice.puzzle, self.practice.is_solved
        if not puzzle:
            self.board.draw_card(None, scene, rect.centred(130, 130 / CARD_ASPECT))
            return
        with scene.only_shown():
            if self.practice.is_over:
                _draw_round(scene, rect, self.practice.outcomes)
            elif puzzle.heaps:
                lit = [spot.place for spot in self.practice.remark.lit if isinstance(spot, RowSpot)]
                heaps = (puzzle.solved_heaps if is_solved else ()) or puzzle.heaps
                cells = draw_heaps(scene, rect.centred(min(rect.w, _WIDEST_HEAPS), rect.h - GAP), heaps, lit)
                scene.places |= {RowSpot(place).id: cell for place, cell in enumerate(cells)}
            elif puzzle.spread and not (is_solved and puzzle.outcome):
                draw_spread(
                    scene,
                    rect,
                    self.board,
                    Message("puzzles.catch"),
                    puzzle.spread,
                    self.practice.remark.lit,
                    touch,
                )
            else:
                self.board.draw(scene, rect, self._shown(puzzle), touch, advice.odds)
        if not is_solved:
            scene.target(_PICTURE.id, rect, partial(touch, _PICTURE), quiet=True)
        for spot in (answer.spot for answer in puzzle.question.answers if answer.spot and not is_solved):
            scene.target(spot.id, scene.places[spot.id], partial(touch, spot), quiet=True)

    def draw_side(self, scene: Scene, rect: Rect, touch: OnTouch, advice: Advice) -> None:
        puzzle, odds = self.practice.puzzle, advice.odds
        if not puzzle:
            return
        if is_open := not self.practice.is_solved:
            scene.target(f"{_PICTURE.id}.side", rect, partial(touch, _PICTURE), quiet=True)
        if odds and self.board.has_side(self._shown(puzzle)):
            with nullcontext() if is_open and odds.chosen is None else scene.only_shown():
                self.board.draw_chances(scene, rect, odds, self._shown(puzzle), touch)
        elif puzzle.aid:
            with scene.only_shown():
                self.board.draw_aid(scene, rect, puzzle.aid, self._shown(puzzle))
        for button in puzzle.question.buttons if is_open else ():
            if icon := scene.places.get(id := icon_id(button.glyph or "")):
                scene.target(id, icon, partial(touch, button.spot), quiet=True)


def _draw_round(scene: Scene, rect: Rect, outcomes: Sequence[Outcome]) -> None:
    """Every puzzle ends solved, so each has its piece. Those that she solved at once have a tick too."""
    for outcome, place in zip(outcomes, rect.tiles(len(outcomes), 1, 2 * WIDE, _WIDEST_MARK), strict=True):
        is_right = outcome is Outcome.RIGHT
        scene.mark("disc", place, theme.PAPER)
        scene.glyph("puzzle", place.inset(place.w * 0.22), theme.SAFE)
        if is_right:
            draw_tick(scene, place.part(0.64, -0.04, 0.4, 0.4))
