"""Every rule of a game, opened at the one in play."""

from functools import partial

from fish_classroom.games.protocol import Game
from fish_classroom.language.message import Message
from fish_classroom.teaching.teacher import game_title, rule_title
from fish_classroom.ui.app import App
from fish_classroom.ui.scene import Scene
from fish_classroom.ui.screen import Screen
from fish_classroom.ui.tables.side_panel import draw_rule
from fish_classroom.ui.widgets.buttons import Style, button, panel
from fish_classroom.ui.widgets.top_bar import top_bar


class RuleBookScreen(Screen):
    def __init__(self, app: App, game: Game, rule: str | None = None) -> None:
        super().__init__(app)
        self.game = game
        self.rule = rule or game.rules[0]

    def draw(self, scene: Scene) -> None:
        page = top_bar(self.app, scene, Message("ui.rules"), game_title(self.game))
        index, leaf = page.cut_left(440, 14)
        for rule, cell in zip(self.game.rules, index.grid(2, 9, 6), strict=False):
            style: Style = "chosen" if rule == self.rule else "plain"
            turn_to = partial(setattr, self, "rule", rule)
            button(scene, f"rule.{rule}", cell, rule_title(self.game, rule), turn_to, style=style, size=20)
        close, leaf = leaf.cut_bottom(72, 10)
        panel(scene, leaf)
        draw_rule(scene, leaf.inset(16), self.game, self.rule, title_only=False)
        button(scene, "close", close, Message("ui.close"), self.app.back, glyph="close", style="accent")
