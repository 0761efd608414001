"""After a game: the three moments that mattered most."""

from functools import partial

from fish_classroom.drawing import theme
from fish_classroom.drawing.geometry import Rect
from fish_classroom.language.message import Message
from fish_classroom.teaching.guidance.steps import Shown, Sight
from fish_classroom.teaching.table.review import Moment, most_telling, weigh
from fish_classroom.teaching.table.table import Table
from fish_classroom.ui.boards.layout import lay_out
from fish_classroom.ui.boards.registry import BOARDS
from fish_classroom.ui.screens.play.table import TableScreen
from fish_classroom.ui.shell.app import App
from fish_classroom.ui.shell.scene import Scene
from fish_classroom.ui.shell.screen import Screen
from fish_classroom.ui.widgets.buttons import button, button_face, button_row, panel
from fish_classroom.ui.widgets.guide import Guide
from fish_classroom.ui.widgets.top_bar import top_bar


class ReviewScreen(Screen):
    def __init__(self, app: App, table: Table) -> None:
        super().__init__(app)
        self.table = table
        self.guide = Guide(app)
        self._waiting = table.judged_moves()
        self._weighed: list[Moment] = []
        self._place = 0

    def work(self) -> bool:
        if not self._waiting:
            return False
        self._weighed.append(self._weigh(self._waiting.pop()))
        return True

    def _weigh(self, move: int) -> Moment:
        return weigh(self.table.match, move, self.table.names, self.app.level)

    def draw(self, scene: Scene) -> None:
        page = top_bar(self.app, scene, Message("review.title"))
        if self._waiting:
            scene.picture("guide", page.centred(200, 200).moved(0, -60))
            scene.text(Message("review.looking"), page.centred(page.w, 60).moved(0, 90), 34)
            return
        table, moments = self.table, most_telling(self._weighed)
        moment = self._weigh(moments[self._place].move)
        places = lay_out(
            scene, page, self.guide, (moment.outcome, moment.verdict), moment.judgement.reason, self._place
        )
        position = table.match.turns[moment.move].before
        shown = Shown(position, table.names, moment.seat, Sight(moment.seat), table.seating.computers)
        before = dict(scene.targets)
        BOARDS[table.match.game.name].draw(scene, places.cards, shown, lambda spot: None)
        scene.targets = before
        self._draw_moments(scene, places.side, moments)

        replay = button_row(places.choices, 1, 400)[0]
        button(
            scene,
            "replay",
            replay,
            Message("review.replay"),
            partial(self._replay, moment.move),
            glyph="again",
        )
        is_last = self._place + 1 == len(moments)
        go_on = self.guide.then(self.app.back if is_last else partial(self._show, self._place + 1))
        label = Message("ui.done" if is_last and not self.guide.has_more else "ui.next")
        button(scene, "next", places.tools, label, go_on, glyph="next", style="accent", keys=("Next",))
        scene.shortcuts["Prior"] = self.guide.back_then(partial(self._show, max(0, self._place - 1)))

    def _draw_moments(self, scene: Scene, rect: Rect, moments: list[Moment]) -> None:
        panel(scene, rect)
        for place, (moment, cell) in enumerate(zip(moments, rect.inset(10).rows(3, 8), strict=False)):
            face, ink = button_face(scene, cell, "chosen" if place == self._place else "plain")
            who, rest = face.inset(10, 5).cut_top(face.h * 0.22)
            judged, label = rest.cut_bottom(face.h * 0.24)
            scene.text(self.table.names[moment.seat], who, 19, colour=ink, smallest=12)
            scene.text(moment.label, label, 26, bold=True, colour=ink, smallest=13)
            tags = (
                Message(f"review.quality.{moment.judgement.quality}"),
                Message(f"review.luck.{moment.luck}"),
            )
            for tag, room in zip(tags, judged.columns(2, 6), strict=True):
                scene.box(room, theme.CREAM, radius=10)
                scene.text(tag, room.inset(4, 0), 17, smallest=11)
            scene.target(f"moment.{place}", cell, partial(self._show, place))

    def _show(self, place: int) -> None:
        self._place = place

    def _replay(self, move: int) -> None:
        table = Table(self.table.match, self.table.seating)
        table.unjudged = self.table.unjudged
        table.go_back_to(move)
        self.app.replace(TableScreen(self.app, table))
