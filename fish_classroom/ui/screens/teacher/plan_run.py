"""A lesson plan under way: a slide for each part, and the screens that its parts open."""

from functools import partial

from fish_classroom.drawing import theme
from fish_classroom.drawing.geometry import Rect
from fish_classroom.drawing.rule_pictures import draw_rule_picture
from fish_classroom.language.message import Message
from fish_classroom.storage.roster import GUEST
from fish_classroom.storage.saves import Save
from fish_classroom.teaching.plans.plan import Part
from fish_classroom.teaching.plans.run import Place, write_place
from fish_classroom.ui.shell.app import App
from fish_classroom.ui.shell.scene import Action, Scene
from fish_classroom.ui.shell.screen import Screen
from fish_classroom.ui.widgets.buttons import GAP, TARGET, Style, button, panel
from fish_classroom.ui.widgets.guide import Guide
from fish_classroom.ui.widgets.notice import Notice
from fish_classroom.ui.widgets.top_bar import top_bar


def run_plan(app: App, place: Place, save: Save | None = None) -> "PlanRunScreen":
    if not app.settings.projector:
        lines = Message("plans.projector.what"), Message("plans.projector.keys")
        app.tell(Notice(Message("plans.projector.title"), lines))
    app.project(True)
    # What the class answers is no one child's progress.
    if app.child:
        app.pass_to(GUEST)
    screen = PlanRunScreen(app, place, save)
    app.open(screen)
    return screen


class PlanRunScreen(Screen):
    leads_others = True

    def __init__(self, app: App, place: Place, save: Save | None = None) -> None:
        super().__init__(app)
        self.place = place
        self.guide = Guide(app)
        self._save = save or app.saves.new()
        self._kept: Place | None = None

    def keep(self) -> None:
        if self._kept != self.place:
            self._save.keep(write_place(self.place, opened=False))
            self._kept = self.place

    def returned(self) -> None:
        self._go_on()

    def _go_on(self) -> None:
        self._go_to(self.place.moved(1))

    def _go_to(self, place: Place) -> None:
        self.place, self.app.focus = place, None

    def open_part(self, save: Save | None = None) -> None:
        """`save` is the part's own game or lesson, from before a power cut."""
        from fish_classroom.ui.screens.teacher.plan_parts import screen_for

        if not save:
            self.app.store(partial(self._save.keep, write_place(self.place, opened=True)))
        self._kept = None
        self.app.open(screen_for(self.app, self.place.plan.game, self.place.part.activity, save))

    def _finish(self) -> None:
        self.app.store(self._save.discard)
        self.app.back()

    def draw(self, scene: Scene) -> None:
        place, part = self.place, self.place.part
        page = top_bar(self.app, scene, place.plan.title)
        actions, page = page.cut_bottom(TARGET + 4, GAP)
        slide = self.guide.draw(scene, page, (place.sentence,))
        panel(scene, slide)
        heading, room = slide.inset(20, 10).cut_top(62, 4)
        time, title = heading.cut_right(270, GAP)
        scene.text(part.title, title, 48, bold=True, align="left")
        scene.box(time.inset(0, 7), theme.LIT_FILL if part.is_at_screen else theme.SAFE_FILL, radius=24)
        scene.text(part.place, time.inset(10, 7), 26, bold=True)
        if not part.is_at_screen:
            steps, room = room.cut_right(room.w * 0.66, 16)
            self._draw_steps(scene, steps)
        draw_rule_picture(scene, room.centred(min(room.w, 640), room.h), place.plan.game.name, part.rule)
        self._draw_actions(scene, actions, part)

    def _draw_steps(self, scene: Scene, rect: Rect) -> None:
        """They all stay in sight while the groups work."""
        steps = self.place.part.steps
        for number, (step, row) in enumerate(zip(steps, rect.rows(len(steps), 4), strict=True)):
            if number == self.place.step:
                scene.box(row, theme.LIT_FILL, theme.LIT, 16, 3)
            figure, words = row.inset(10, 4).cut_left(40, 8)
            scene.text(number + 1, figure, 44, bold=True)
            scene.text(step, words, 33, align="left")

    def _draw_actions(self, scene: Scene, rect: Rect, part: Part) -> None:
        place, parts = self.place, self.place.plan.parts
        earlier, rest = rect.cut_left(TARGET + 8, 2 * GAP)
        back = partial(self._go_to, place.moved(-1))
        style: Style = "plain" if place.index else "dim"
        button(scene, "previous", earlier, "", back, glyph="back", keys=("Prior",), style=style)
        onward, track = rest.cut_right(250, 2 * GAP)
        cells = track.centred(min(track.w, 84 * len(parts)), track.h).columns(len(parts), 6)
        for number, (other, cell) in enumerate(zip(parts, cells, strict=True), 1):
            jump = partial(self._go_to, place.at(other))
            button(
                scene, f"part.{other.name}", cell, number, jump, style="chosen" if other is part else "plain"
            )
        action: Action
        if part.is_at_screen:
            label, glyph, action = Message("plans.open"), "play", self.open_part
        elif place.is_last:
            label, glyph, action = Message("ui.done"), "check", self._finish
        else:
            label, glyph, action = Message("ui.next"), "next", self._go_on
        button(scene, "next", onward, label, action, glyph=glyph, style="accent", keys=("Next",))
