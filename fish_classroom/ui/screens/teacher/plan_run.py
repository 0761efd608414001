"""The scenery of a lesson plan: a slide for each part, and the activities that its parts open."""

from functools import partial
from itertools import islice

from fish_classroom.drawing import theme
from fish_classroom.drawing.geometry import Rect
from fish_classroom.drawing.plan_pictures import draw_plan_picture
from fish_classroom.drawing.theme import GAP, SNUG, THIN, WIDE
from fish_classroom.games.protocol import Level, Position
from fish_classroom.games.registry import GAMES
from fish_classroom.language.message import Message
from fish_classroom.storage.progress import Progress
from fish_classroom.storage.saves import Save, SaveKeeper
from fish_classroom.teaching.guidance.activity import level_of
from fish_classroom.teaching.guidance.advice import Advice
from fish_classroom.teaching.guidance.spots import Spot
from fish_classroom.teaching.plans.clock import MINUTE
from fish_classroom.teaching.plans.exercises import ClassAsPupil
from fish_classroom.teaching.plans.plan import DeskTrials, Summary
from fish_classroom.teaching.plans.run import END, OPEN_PART, WHAT_IF, PlanRun
from fish_classroom.teaching.plans.wrappers import PartInPlay
from fish_classroom.teaching.registry import course_of
from fish_classroom.teaching.restoring import sound_saves
from fish_classroom.teaching.table.table import Table
from fish_classroom.ui.boards.board import OnTouch
from fish_classroom.ui.screens.scenery import Scenery, SceneryWrapper
from fish_classroom.ui.shell import destinations as to
from fish_classroom.ui.shell.navigator import Navigator
from fish_classroom.ui.shell.notices import Notice
from fish_classroom.ui.shell.scene import Scene
from fish_classroom.ui.widgets.buttons import light, panel
from fish_classroom.ui.widgets.tally_chart import draw_tally
from fish_classroom.ui.widgets.top_bar import Tool

_FINGERS_HEIGHT = 88
_QUESTION_HEIGHT = 76


class PlanScenery(Scenery):
    leads_others = True

    def __init__(self, navigator: Navigator, run: PlanRun) -> None:
        super().__init__(navigator)
        self.run = run

    def has_side(self, advice: Advice) -> bool:
        return False

    def tools(self, act: OnTouch) -> list[Tool]:
        return [] if self.run.tally else _what_if_tool(self.navigator, self.run, None, None)

    def finished(self, save: Save) -> None:
        for part in list(self.navigator.session.learner.saves.newest_first()):
            if part.parent.startswith(f"{save.id}/"):
                part.discard()

    def opened(self, keeper: SaveKeeper) -> None:
        start = partial(self.run.start_clock, lambda: self.navigator.now)
        if self.navigator.session.settings.projector:
            start()
        else:
            lines = Message("plans.projector.what"), Message("plans.projector.keys")
            self.navigator.notify(Notice(Message("plans.projector.title"), lines, when_closed=start))
        self.navigator.project(True)
        self.follow(OPEN_PART, keeper)

    def follow(self, spot: Spot, keeper: SaveKeeper) -> None:
        save, exercise, saves = keeper.save, self.run.part.exercise, self.navigator.session.learner.saves
        if save and spot == END:
            self.finished(save)
        if not save or not self.run.is_opened or not exercise:
            return
        parent = f"{save.id}/{self.run.part.name}"
        # A part's save is about as new as its plan's.
        recent = islice(sound_saves(self.navigator.session.learner), 2 * len(self.run.plan.parts))
        own = next((each for each in recent if each.parent == parent), None)
        part = PartInPlay(exercise.begin(own.data if own else {}), self.run)
        if part.save_kind:
            own = own or saves.new(part.save_kind)
            own.parent = parent
        self.navigator.open(to.Guided(part, own))

    def draw_cards(self, scene: Scene, rect: Rect, touch: OnTouch, advice: Advice) -> None:
        part, tally, left = self.run.part, self.run.tally, self.run.seconds_left
        panel(scene, rect)
        heading, room = rect.inset(20, 10).cut_top(62, THIN)
        is_summary = isinstance(part.doing, Summary)
        if not is_summary and (left is None or tally or part.answers):
            time, heading = heading.cut_right(250, GAP)
            scene.box(time.inset(0, THIN), theme.LIT_FILL, radius=24)
            label, size = (part.place, theme.BODY) if left is None else (_clock(left), theme.HEADING)
            scene.text(label, time.inset(GAP, THIN), size, bold=True)
        scene.text(part.title, heading, theme.TITLE, bold=True, align="left")
        if tally:
            draw_tally(scene, room, tally)
            return
        if part.answers and self.run.is_answered:
            question, room = room.cut_top(_QUESTION_HEIGHT, THIN)
            scene.text(part.steps[self.run.step], question, theme.HEADING, align="left")
        elif left is not None and not part.answers:
            steps, room = room.cut_left(room.w * 0.6, WIDE)
            self._draw_steps(scene, steps)
            if not is_summary:
                timer, room = room.cut_top(room.h * 0.45, GAP)
                _draw_timer(scene, timer, left, part.minutes * MINUTE)
        draw_plan_picture(scene, room, self.run.plan.game, self.run.slide.picture)

    def _draw_steps(self, scene: Scene, rect: Rect) -> None:
        """They all stay in sight while the groups work."""
        part = self.run.part
        steps = part.steps[:-1] if isinstance(part.doing, DeskTrials) else part.steps
        for number, (step, row) in enumerate(zip(steps, rect.rows(len(steps), THIN), strict=True)):
            if number == self.run.step and not self.run.is_finished:
                light(scene, row.inset(THIN))
            figure, words = row.inset(10, 4).cut_left(40, SNUG)
            scene.text(number + 1, figure, theme.TITLE, bold=True)
            scene.text(step, words, theme.HEADING, align="left")


class DuringPlanScenery(SceneryWrapper):
    """Around whatever is open while a plan runs. It keeps the plan's time on the disk."""

    def __init__(self, inner: Scenery, plan_keeper: SaveKeeper) -> None:
        super().__init__(inner)
        self._plan_keeper = plan_keeper

    def follow(self, spot: Spot, keeper: SaveKeeper) -> None:
        self._plan_keeper.keep()
        plan, own = self._plan_keeper.save, keeper.save
        if plan and plan.is_waiting and own and own.data:
            # Continue opens the newest save, which must be that of the screen in sight.
            own.write_again()
        self.inner.follow(spot, keeper)


class PartScenery(DuringPlanScenery):
    def __init__(self, inner: Scenery, plan_keeper: SaveKeeper, part: PartInPlay) -> None:
        super().__init__(inner, plan_keeper)
        self._part = part

    @property
    def options_height(self) -> float:
        return _FINGERS_HEIGHT

    def tools(self, act: OnTouch) -> list[Tool]:
        """A part has none of its table's own tools."""
        activity = self._part.inner
        level = level_of(activity.pupil) if isinstance(activity, Table) else None
        return _what_if_tool(self.navigator, self._part.run, self.inner.position, level)

    def follow(self, spot: Spot, keeper: SaveKeeper) -> None:
        super().follow(spot, keeper)
        if not self._part.run.is_opened:
            self.navigator.back()


def _what_if_tool(
    navigator: Navigator, run: PlanRun, position: Position | None, level: Level | None
) -> list[Tool]:
    what_if = course_of(GAMES[run.plan.game]).what_if
    if not what_if:
        return []

    def open_it() -> None:
        navigator.open(to.Guided(what_if(position, ClassAsPupil(Progress(level=level)))))

    return [Tool(WHAT_IF.id, "question", Message("plans.what_if"), open_it, is_worded=True)]


def _clock(seconds: int) -> str:
    return f"{seconds // MINUTE}:{seconds % MINUTE:02}"


def _draw_timer(scene: Scene, rect: Rect, left: int, whole: int) -> None:
    scene.box(rect, theme.SAFE_FILL if left else theme.CREAM, radius=24)
    track, face = rect.inset(WIDE, GAP).cut_bottom(GAP, THIN)
    if not left:
        scene.text(Message("plans.time_is_up"), rect.inset(WIDE), theme.HUGE, bold=True)
        return
    scene.text(_clock(left), face, theme.GIANT, bold=True)
    scene.box(track, theme.PAPER, radius=5)
    scene.box(track._replace(w=max(GAP, track.w * left / whole)), theme.SAFE, radius=5)
