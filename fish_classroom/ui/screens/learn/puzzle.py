"""The scenery of a puzzle: the real table, only to be looked at."""

from collections.abc import Hashable
from dataclasses import replace
from functools import partial

from fish_classroom.drawing.cards import CARD_ASPECT
from fish_classroom.drawing.geometry import Rect
from fish_classroom.games.protocol import Position
from fish_classroom.language.message import Message
from fish_classroom.teaching.guidance.advice import Advice
from fish_classroom.teaching.guidance.steps import Shown
from fish_classroom.teaching.puzzles.practice import Practice
from fish_classroom.teaching.puzzles.puzzle import SomePuzzle
from fish_classroom.ui.boards.board import OnTouch, icon_id
from fish_classroom.ui.boards.figures import draw_spread
from fish_classroom.ui.boards.registry import board_of
from fish_classroom.ui.screens.scenery import Scenery
from fish_classroom.ui.shell.navigator import Navigator
from fish_classroom.ui.shell.scene import Scene


class PuzzleScenery(Scenery):
    def __init__(self, navigator: Navigator, practice: Practice[Position, Hashable, Hashable]) -> None:
        super().__init__(navigator)
        self.practice = practice
        self.board = board_of(practice.kind.game)
        self.draw_card = self.board.draw_card

    def _shown(self, puzzle: SomePuzzle) -> Shown[Position]:
        outcome = puzzle.outcome if self.practice.is_solved else None
        return replace(outcome or puzzle.shown, lit=self.practice.remark.lit)

    def has_side(self, advice: Advice) -> bool:
        puzzle = self.practice.puzzle
        return bool(puzzle and (puzzle.aid or (advice.odds and self.board.has_side(puzzle.shown))))

    def draw_cards(self, scene: Scene, rect: Rect, touch: OnTouch, advice: Advice) -> None:
        puzzle, is_solved = self.practice.puzzle, self.practice.is_solved
        if not puzzle:
            self.board.draw_card(None, scene, rect.centred(130, 130 / CARD_ASPECT))
            return
        with scene.only_shown():
            if puzzle.spread and not (is_solved and puzzle.outcome):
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
        for spot in (answer.spot for answer in puzzle.question.answers if answer.spot and not is_solved):
            scene.target(spot.id, scene.places[spot.id], partial(touch, spot), quiet=True)

    def draw_side(self, scene: Scene, rect: Rect, touch: OnTouch, advice: Advice) -> None:
        puzzle, odds = self.practice.puzzle, advice.odds
        with scene.only_shown():
            if puzzle and odds and self.board.has_side(puzzle.shown):
                self.board.draw_chances(scene, rect, odds, self._shown(puzzle), touch)
            elif puzzle and puzzle.aid:
                self.board.draw_aid(scene, rect, puzzle.aid, self._shown(puzzle))

        for button in puzzle.question.buttons if puzzle and not self.practice.is_solved else ():
            if icon := scene.places.get(icon_id(button.glyph or "")):
                scene.target(icon_id(button.spot.id), icon, partial(touch, button.spot), quiet=True)
