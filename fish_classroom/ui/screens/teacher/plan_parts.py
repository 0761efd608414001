"""The screens that a plan opens. Those that would go on for ever are given an end."""

from collections.abc import Callable
from dataclasses import replace

from fish_classroom.drawing import theme
from fish_classroom.games.protocol import Game
from fish_classroom.storage.saves import Save
from fish_classroom.teaching.lessons.listing import all_lessons
from fish_classroom.teaching.plans.plan import Activity, Lab, Lesson, Puzzles, TeamGame
from fish_classroom.teaching.plans.run import Place
from fish_classroom.teaching.puzzles.listing import KINDS
from fish_classroom.teaching.puzzles.practice import Practice
from fish_classroom.teaching.table.saved import read_table
from fish_classroom.teaching.table.table import Phase
from fish_classroom.ui.screens.lab.experiment import LabScreen, preset_screen
from fish_classroom.ui.screens.learn.lesson import LessonScreen
from fish_classroom.ui.screens.learn.puzzle import PuzzleScreen
from fish_classroom.ui.screens.play.table import TableScreen
from fish_classroom.ui.screens.teacher.real_cards import RealCardsScreen
from fish_classroom.ui.shell.app import App
from fish_classroom.ui.shell.scene import Scene
from fish_classroom.ui.shell.screen import Screen

Inner = LessonScreen | TableScreen | LabScreen | PuzzleScreen | RealCardsScreen


class PartScreen(Screen):
    """Shows another screen.

    Once it has done its share, PageDown leads back to the plan. The mouse and other keys can still go on.
    """

    def __init__(self, inner: Inner, is_done: Callable[[], bool]) -> None:
        super().__init__(inner.app)
        self.inner = inner
        self._is_done = is_done

    def draw(self, scene: Scene) -> None:
        self.inner.draw(scene)
        if self._is_done() and not self.inner.guide.has_more and "home" in scene.targets:
            for id, target in scene.targets.items():
                scene.targets[id] = replace(target, keys=tuple(key for key in target.keys if key != "Next"))
            scene.box(scene.targets["home"].rect.inset(-4), None, theme.ACCENT, 20, 6)
            scene.shortcuts["Next"] = self.app.go_home

    def work(self) -> bool:
        return self.inner.work()

    def keep(self) -> None:
        self.inner.keep()

    def returned(self) -> None:
        self.inner.returned()

    def left(self) -> None:
        self.inner.left()


def belongs_to(save: Save, place: Place) -> bool:
    activity = place.part.activity
    if isinstance(activity, Lesson):
        return save.data.get("lesson") == activity.id
    return (
        isinstance(activity, TeamGame)
        and "game" in save.data
        and save.data.get("seed") == activity.deal_number
    )


def screen_for(app: App, game: Game, activity: Activity, save: Save | None = None) -> Screen:
    if isinstance(activity, Lesson):
        lesson = next(lesson for lesson in all_lessons() if lesson.id == activity.id)
        # A lesson has an end of its own.
        return PartScreen(LessonScreen(app, lesson, save), lambda: False)
    if isinstance(activity, TeamGame):
        return _team_game(app, game, activity, save)
    if isinstance(activity, Lab):
        lab = preset_screen(app, activity.preset)
        return PartScreen(lab, lambda: lab.run.done >= activity.trials and not lab.run.is_running)
    if isinstance(activity, Puzzles):
        return _puzzles(app, activity)
    cards = RealCardsScreen(app)
    return PartScreen(cards, lambda: cards.entry.topic is None)


def _team_game(app: App, game: Game, activity: TeamGame, save: Save | None) -> Screen:
    table = read_table(save.data, is_own=True) if save else activity.table(game)

    def is_done() -> bool:
        is_waiting = table.phase is Phase.CHOICE and not table.vote and not table.is_telling
        return is_waiting and activity.is_played(table)

    return PartScreen(TableScreen(app, table, save), is_done)


def _puzzles(app: App, activity: Puzzles) -> Screen:
    screen = PuzzleScreen(app, KINDS[activity.kind])
    solved: set[Practice] = set()

    def is_done() -> bool:
        if screen.practice.is_solved:
            solved.add(screen.practice)
        return screen.practice.is_solved and len(solved) >= activity.number

    return PartScreen(screen, is_done)
