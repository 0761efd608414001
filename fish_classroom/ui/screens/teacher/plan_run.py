"""The scenery of a lesson plan: a slide for each part, and the activities that its parts open."""

from itertools import islice

from fish_classroom.drawing import theme
from fish_classroom.drawing.geometry import Rect
from fish_classroom.drawing.rule_pictures import draw_rule_picture
from fish_classroom.drawing.theme import GAP, SNUG, THIN, WIDE
from fish_classroom.language.message import Message
from fish_classroom.storage.saves import Save
from fish_classroom.teaching.guidance.spots import Spot
from fish_classroom.teaching.plans.plan import Deskwork, Talk
from fish_classroom.teaching.plans.run import OPEN_PART, PlanRun
from fish_classroom.teaching.restoring import sound_saves
from fish_classroom.ui.boards.board import Touch
from fish_classroom.ui.screens.scenery import Scenery
from fish_classroom.ui.shell import destinations as to
from fish_classroom.ui.shell.navigator import Navigator
from fish_classroom.ui.shell.notices import Notice
from fish_classroom.ui.shell.scene import Scene
from fish_classroom.ui.widgets.buttons import panel


class PlanScenery(Scenery):
    def __init__(self, navigator: Navigator, run: PlanRun) -> None:
        super().__init__(navigator)
        self.run = run

    @property
    def has_side(self) -> bool:
        return False

    def opened(self, save: Save | None) -> None:
        if not self.navigator.session.settings.projector:
            lines = Message("plans.projector.what"), Message("plans.projector.keys")
            self.navigator.notify(Notice(Message("plans.projector.title"), lines))
        self.navigator.project(True)
        self.follow(OPEN_PART, save)

    def follow(self, spot: Spot, save: Save | None) -> None:
        exercise, learner = self.run.part.doing, self.navigator.session.learner
        if not save or not self.run.is_opened or isinstance(exercise, Deskwork | Talk):
            return
        parent = f"{save.id}/{self.run.part.name}"
        # A part's save is about as new as its plan's.
        recent = islice(sound_saves(learner), 2 * len(self.run.plan.parts))
        own = next(
            (
                each
                for each in recent
                if each.parent == parent or (each.is_format_1 and exercise.owns(each.data))
            ),
            None,
        )
        activity, is_done = exercise.begin(learner, own.data if own else {})
        if activity.save_kind:
            own = own or learner.saves.new(activity.save_kind)
            own.parent = parent
        self.navigator.open(to.Guided(activity, own, is_done))

    def draw_cards(self, scene: Scene, rect: Rect, touch: Touch, is_covered: bool) -> None:
        part = self.run.part
        panel(scene, rect)
        heading, room = rect.inset(20, 10).cut_top(62, THIN)
        time, title = heading.cut_right(270, GAP)
        scene.text(part.title, title, theme.TITLE, bold=True, align="left")
        scene.box(time.inset(0, 7), theme.LIT_FILL if part.is_at_screen else theme.SAFE_FILL, radius=24)
        scene.text(part.place, time.inset(10, 7), theme.BODY, bold=True)
        if not part.is_at_screen:
            steps, room = room.cut_right(room.w * 0.66, WIDE)
            self._draw_steps(scene, steps)
        draw_rule_picture(scene, room.centred(min(room.w, 640), room.h), self.run.plan.game, part.rule)

    def _draw_steps(self, scene: Scene, rect: Rect) -> None:
        """They all stay in sight while the groups work."""
        steps = self.run.part.steps
        for number, (step, row) in enumerate(zip(steps, rect.rows(len(steps), THIN), strict=True)):
            if number == self.run.step:
                scene.box(row, theme.LIT_FILL, theme.LIT, 16, 3)
            figure, words = row.inset(10, 4).cut_left(40, SNUG)
            scene.text(number + 1, figure, theme.TITLE, bold=True)
            scene.text(step, words, theme.HEADING, align="left")
