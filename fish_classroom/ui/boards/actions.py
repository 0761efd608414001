"""The row of buttons under a game's table: what can be done now."""

from functools import partial

from fish_classroom.drawing.geometry import Rect
from fish_classroom.language.message import Message
from fish_classroom.teaching.guidance.vote import Vote
from fish_classroom.teaching.table.table import HINT_STEPS, Phase, Table
from fish_classroom.ui.boards.layout import Places, level_button
from fish_classroom.ui.shell.app import App
from fish_classroom.ui.shell.scene import Action, Scene
from fish_classroom.ui.widgets.buttons import Style, button, button_row
from fish_classroom.ui.widgets.clicker import answer_by_clicker, choose_by_clicker
from fish_classroom.ui.widgets.guide import Guide
from fish_classroom.ui.widgets.vote_panel import draw_digits, draw_finalists, next_label

_MOVES_WIDTH = 450
"""Flip and Stop lie within this, so nothing that follows them may."""
ENDING_HEIGHT = 68


def _past_the_moves(places: Places) -> Rect:
    return places.choices.cut_right(min(300, places.choices.w - _MOVES_WIDTH - 8))[0]


class Actions:
    def __init__(self, app: App, table: Table, guide: Guide) -> None:
        self.app = app
        self.table = table
        self.guide = guide

    def click(self, spot: str) -> None:
        self.table.click(spot, self.app.level)
        self.app.focus = None

    def draw(self, scene: Scene, places: Places, covered: bool) -> None:
        """After the board, whose cards a clicker may have to pick."""
        table, phase = self.table, self.table.phase
        scene.shortcuts["Prior"] = self.guide.back_then(table.step_back)
        if phase is Phase.OVER:
            self._draw_ending(scene, places)
        elif table.is_telling:
            self._next(scene, places.tools, Message("ui.next"), partial(table.continue_aside, self.app.level))
            close = button_row(places.choices, 1, 240)[0]
            button(scene, "close", close, Message("ui.close"), table.close_aside, glyph="close")
        elif table.doubted is not None:
            # A double click on a move lands on "think", never on "insist".
            think = places.choices._replace(w=_MOVES_WIDTH)
            button(scene, "think", think, Message("ui.table.think"), table.think_again, style="accent")
            button(
                scene, "insist", places.tools, Message("ui.table.insist"), partial(table.play, table.doubted)
            )
            choose_by_clicker(self.app, scene, self.guide, ["think", "insist"])
        elif table.vote:
            self._draw_vote(scene, places, table.vote)
        elif phase is Phase.CHOICE:
            self._draw_choices(scene, places)
            choose_by_clicker(self.app, scene, self.guide, table.clicker_order)
            if covered:
                scene.shortcuts["Next"] = self.guide.then(table.reveal)
        elif phase is Phase.COVER:
            # Away from Next, or a double click would show the hand to the last player.
            self._next(
                scene, button_row(places.choices, 1, 340)[0], Message("ui.table.my_cards"), table.advance
            )
        else:
            self._next(scene, places.tools, Message("ui.next"), table.advance)
            if table.can_judge:
                place = _past_the_moves(places)
                button(
                    scene, "judge", place, Message("ui.table.judge"), table.judge, glyph="question", size=22
                )

    def _next(self, scene: Scene, rect: Rect, label: Message, action: Action) -> None:
        label = Message("ui.next") if self.guide.has_more else label
        button(
            scene, "next", rect, label, self.guide.then(action), glyph="next", style="accent", keys=("Next",)
        )

    def _draw_choices(self, scene: Scene, places: Places) -> None:
        table, options = self.table, self.table.options
        allowed = [option.spot for option in options if table.is_allowed(option.spot)]
        cells = button_row(places.choices, len(options), 220 if options[1:] else 280)
        for number, (option, cell) in enumerate(zip(options, cells, strict=True), 1):
            style: Style = "dim" if option.spot not in allowed else "accent" if option.leads else "plain"
            button(
                scene,
                option.spot,
                cell,
                option.label,
                partial(self.click, option.spot),
                glyph=option.glyph,
                style=style,
                keys=(str(number),) if table.teacher.numbers_its_options else (),
                size=26,
                default=option.spot == allowed[0],
            )
        settings = self.app.settings
        level, hint = places.tools.cut_left(88, 8)
        level_button(self.app, scene, level)
        if (settings.projector or settings.cover_chances or table.seating.teams) and len(table.ballot) > 1:
            vote, hint = hint.cut_left(96, 8)
            button(scene, "vote", vote, Message("vote.button"), table.start_vote, glyph="vote", keys=("v",))
        label = Message("ui.hint")
        if table.hints_given:
            label = Message("ui.hint_step", step=table.hints_given, steps=HINT_STEPS)
        button(scene, "hint", hint, label, table.hint, glyph="hint", keys=("h",), size=24)

    def _draw_vote(self, scene: Scene, places: Places, vote: Vote) -> None:
        table = self.table
        close, go_on = places.tools.cut_left(68, 8)
        button(scene, "close", close, "", table.end_vote, glyph="close")
        scene.shortcuts["Prior"] = self.guide.back_then(vote.go_back)
        if vote.counting is not None:
            draw_digits(scene, places.choices, vote)
            self._next(scene, go_on, next_label(vote), table.count_on)
            return
        draw_finalists(scene, places.choices, vote, table.play_vote)
        if vote.winner:
            self._next(scene, go_on, next_label(vote), partial(table.play_vote, vote.winner.spot))
        else:
            answer_by_clicker(self.app, scene, self.guide, "vote.")

    def _draw_ending(self, scene: Scene, places: Places) -> None:
        from fish_classroom.ui.screens.play.review import ReviewScreen
        from fish_classroom.ui.screens.play.setup import SetupScreen

        app, table = self.app, self.table

        def again() -> None:
            app.replace(SetupScreen(app, table.match.game, table))

        def review() -> None:
            app.open(ReviewScreen(app, table))

        # Where no move and no Next was, so that a hurried click does not sweep the result away.
        place = places.side.inset(10).cut_bottom(ENDING_HEIGHT)[0]
        button(
            scene,
            "again",
            place,
            Message("ui.table.again"),
            again,
            glyph="again",
            style="accent",
            default=False,
        )
        if table.judged_moves():
            button(
                scene,
                "review",
                _past_the_moves(places),
                Message("ui.table.review"),
                review,
                glyph="star",
                size=22,
            )
        scene.shortcuts["Next"] = self.guide.then(app.go_home) if app.leader else self.guide.forward
