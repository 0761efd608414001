"""One puzzle after another, on the real table."""

from dataclasses import replace
from functools import partial

from fish_classroom.drawing import theme
from fish_classroom.drawing.cards import CARD_ASPECT
from fish_classroom.drawing.geometry import Rect
from fish_classroom.language.message import Message
from fish_classroom.teaching.guidance import spots
from fish_classroom.teaching.guidance.chance import Level
from fish_classroom.teaching.guidance.steps import Shown
from fish_classroom.teaching.puzzles.practice import Practice
from fish_classroom.teaching.puzzles.puzzle import Aid, Kind, Puzzle
from fish_classroom.ui.boards.layout import lay_out
from fish_classroom.ui.boards.puzzle_aids import draw_clues, draw_die, draw_reminder
from fish_classroom.ui.boards.registry import BOARDS
from fish_classroom.ui.shell.app import App
from fish_classroom.ui.shell.scene import Scene
from fish_classroom.ui.shell.screen import Screen
from fish_classroom.ui.widgets.buttons import GAP, Style, button, button_face, button_row, light, panel
from fish_classroom.ui.widgets.clicker import answer_by_clicker
from fish_classroom.ui.widgets.guide import Guide
from fish_classroom.ui.widgets.top_bar import Tool, home_tool, top_bar


class PuzzleScreen(Screen):
    def __init__(self, app: App, kind: Kind) -> None:
        super().__init__(app)
        self.kind = kind
        self.board = BOARDS[kind.game.name]
        self.guide = Guide(app)
        self._begin()

    def _begin(self) -> None:
        self.practice = Practice(self.kind, self.app.progress, self.app.record)
        self.practice.look_further()
        self.app.focus = None

    def work(self) -> bool:
        if self.practice.puzzle:
            return False
        self.practice.look_further()
        return True

    def draw(self, scene: Scene) -> None:
        practice, puzzle = self.practice, self.practice.puzzle
        subtitle = Message(
            "puzzles.comes_back" if practice.comes_back else f"puzzles.difficulty.{practice.difficulty}"
        )
        page = top_bar(
            self.app, scene, puzzle.question[-1] if puzzle else self.kind.title, subtitle, self._tools()
        )
        places = lay_out(scene, page, self.guide, practice.remark.sentences, moment=practice.remark)
        panel(scene, places.side)
        scene.shortcuts["Next"] = self.guide.forward
        scene.shortcuts["Prior"] = self.guide.back_then(practice.ask_again)
        if not puzzle:
            panel(scene, places.cards)
            self.board.draw_card(None, scene, places.cards.centred(130, 130 / CARD_ASPECT))
            return
        outcome = puzzle.outcome if practice.is_solved else None
        shown = replace(outcome or puzzle.shown, lit=practice.remark.lit)
        # The table is only looked at, so it keeps none of its targets.
        targets = dict(scene.targets)
        if puzzle.spread and not outcome:
            self._draw_spread(scene, places.cards, puzzle, shown)
        else:
            self.board.draw(scene, places.cards, shown, lambda spot: None)
        self._draw_aid(scene, places.side.inset(8), puzzle, shown)
        scene.targets = targets
        for place, cell in enumerate(button_row(places.choices, len(puzzle.options), 300)):
            self._draw_option(scene, cell, puzzle, place)
        self._draw_tools(scene, places.tools, puzzle)
        answer_by_clicker(
            self.app, scene, self.guide, "option.", [f"option.{place}" for place in practice.tried]
        )

    def _tools(self) -> list[Tool]:
        return [
            home_tool(self.app),
            Tool("back", "back", Message("ui.back"), self.app.back, ("BackSpace",)),
            Tool("rules", "book", Message("ui.rules"), self._open_rules, ("F1",)),
        ]

    def _open_rules(self) -> None:
        from fish_classroom.ui.screens.play.rule_book import RuleBookScreen

        puzzle = self.practice.puzzle
        self.app.open(RuleBookScreen(self.app, self.kind.game, puzzle.rule if puzzle else self.kind.cover))

    def _draw_spread(self, scene: Scene, rect: Rect, puzzle: Puzzle, shown: Shown) -> None:
        panel(scene, rect)
        title, room = rect.inset(18, 12).cut_top(40, 8)
        scene.text(Message("puzzles.catch"), title, 30, bold=True)
        places = room.inset(0, 4).tiles(len(puzzle.spread), CARD_ASPECT, 14, 140)
        for number, (card, place) in enumerate(zip(puzzle.spread, places, strict=True)):
            if spots.row(number) in shown.lit:
                light(scene, place, place.w / 10)
            self.board.draw_card(card, scene, place)

    def _draw_aid(self, scene: Scene, rect: Rect, puzzle: Puzzle, shown: Shown) -> None:
        practice = self.practice
        if puzzle.aid is Aid.CLUES:
            draw_clues(scene, rect, puzzle.clues, shown)
        elif puzzle.aid is Aid.DIE and not practice.is_solved:
            draw_die(scene, rect, shown)
        elif puzzle.view:
            # In counts at every level, because the explanations speak in counts.
            self.board.draw_chances(scene, rect, puzzle.view, shown, Level.COUNTS, lambda topic: None)
        else:
            draw_reminder(scene, rect, self.kind.game, puzzle, bool(practice.tried or practice.hints_given))

    def _draw_option(self, scene: Scene, rect: Rect, puzzle: Puzzle, place: int) -> None:
        option, is_tried = puzzle.options[place], place in self.practice.tried
        style: Style = "dim" if is_tried or self.practice.is_solved else "accent"
        face, ink = button_face(scene, rect, style)
        if is_tried and option.is_right:
            scene.box(face, theme.SAFE_FILL, theme.SAFE, thickness=4)
        room = face.inset(10, 5)
        cards_width = len(option.cards) * (room.h * CARD_ASPECT + 3)
        row, room = room.cut_left(cards_width, 4) if option.label != "" else (room, room)
        for card, cell in zip(option.cards, row.tiles(len(option.cards), CARD_ASPECT, 3, row.h), strict=True):
            self.board.draw_card(card, scene, cell)
        scene.text(
            option.label,
            room,
            40 if isinstance(option.label, int) else 28,
            bold=True,
            colour=ink,
            smallest=15,
        )
        if is_tried:
            badge = Rect(rect.right - 26, rect.y - 8, 30, 30)
            scene.mark("disc", badge, theme.SAFE if option.is_right else theme.INK)
            scene.glyph("check" if option.is_right else "close", badge.inset(7), theme.PAPER)
        if self.practice.is_solved:
            return
        answer = partial(self._answer, place)
        # Where the options are numbers, a digit key would seem to name one.
        scene.target(
            f"option.{place}", rect, answer, () if isinstance(option.label, int) else (str(place + 1),)
        )
        if option.spot:
            scene.target(option.spot, scene.places[option.spot], answer, quiet=True)

    def _answer(self, place: int) -> None:
        self.practice.answer(place)
        self.app.focus = None

    def _draw_tools(self, scene: Scene, rect: Rect, puzzle: Puzzle) -> None:
        practice, has_more = self.practice, self.guide.has_more
        if practice.is_solved:
            label, go_on = Message("ui.next" if has_more else "puzzles.another"), self.guide.then(self._begin)
            button(scene, "next", rect, label, go_on, glyph="next", style="accent", keys=("Next",))
            return
        small, hint = rect.cut_left(96, GAP)
        if has_more:
            button(scene, "next", small, Message("ui.next"), self.guide.forward, glyph="next", style="accent")
        elif practice.remark.sentences != puzzle.question:
            button(
                scene, "question", small, Message("puzzles.question"), practice.ask_again, glyph="question"
            )
        label = Message("ui.hint")
        if practice.hints_given:
            label = Message("ui.hint_step", step=practice.hints_given, steps=len(puzzle.hints))
        # No option is the default, so that a hurried second Enter never gives an answer.
        button(
            scene,
            "hint",
            hint,
            label,
            practice.hint,
            glyph="hint",
            keys=("h",),
            size=24,
            default=not has_more,
        )
