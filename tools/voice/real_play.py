"""A seeded child who wanders through games, lessons, puzzles and the lab, to hear what is really said."""

from collections.abc import Iterator
from pathlib import Path
from random import Random
from unittest.mock import patch

from fish_classroom.games.protocol import Skill
from fish_classroom.games.registry import GAMES
from fish_classroom.teaching.guidance.activity import Activity
from fish_classroom.teaching.lab.visit import LabVisit
from fish_classroom.teaching.lessons.tutor import Tutor
from fish_classroom.teaching.plans.run import PlanRun
from fish_classroom.teaching.puzzles.practice import Practice
from fish_classroom.teaching.registry import PRESENTERS, all_lessons, all_plans, all_presets, all_puzzles
from fish_classroom.teaching.table.setup import Seat, Setup
from fish_classroom.ui.screens.guided import GuidedScreen
from fish_classroom.ui.shell import destinations as to
from fish_classroom.ui.shell.scene import Scene
from tools.driver import Driver

_LEFT_ALONE = ("home", "back", "language.", "mute", "repeat", "settings", "lab", "rules", "skip", "again")
_TABLES = (
    [Seat(), Seat(skill=Skill.BEGINNER)],
    [Seat("Оля"), Seat(), Seat(skill=Skill.BEGINNER)],
    [Seat(), Seat(skill=Skill.BEGINNER), Seat(skill=Skill.BEGINNER)],
)


def scenes(folder: Path, seed: int, patience: int) -> Iterator[Scene]:
    """She gives a puzzle `patience` clicks, and a game ten times as many."""
    whim, driver = Random(seed), Driver(folder)
    driver.session.change(motion=False, projector_voice=True)
    with patch("random.SystemRandom.getrandbits", lambda _, bits: whim.getrandbits(bits)):
        for page in _pages():
            driver.open(page)
            yield driver.scene
            driver.do(driver.navigator.go_home)
            yield driver.scene
        for activity, share in _activities(driver, whim):
            driver.session.change(every_step=whim.random() < 0.4, projector=whim.random() < 0.15)
            driver.open(activity if isinstance(activity, to.Page) else to.Guided(activity))
            for _ in range(share * patience):
                if not isinstance(driver.navigator.screen, GuidedScreen):
                    break
                yield driver.scene
                _act(driver, whim)
            driver.do(driver.navigator.go_home)


def _pages() -> Iterator[to.Destination]:
    yield from (to.Page.WHO, to.Page.AQUARIUM, to.Page.LAB)
    for name, game in GAMES.items():
        yield from (to.LessonPath(name), to.PuzzleMenu(name), to.RuleBook(name, game.rules[0]))


def _activities(driver: Driver, whim: Random) -> Iterator[tuple[Activity | to.Page, int]]:
    learner = driver.session.learner
    for presenter in PRESENTERS.values():
        for seats in _TABLES:
            setup = Setup(presenter)
            setup.seats, setup.open_hands = seats, presenter.game.has_secret_hands and whim.random() < 0.3
            yield setup.start(learner), 10
    yield to.Page.REAL_CARDS, 3
    for plan in all_plans().values():
        yield PlanRun(plan), 1
        for part in plan.parts:
            if part.exercise and not isinstance(activity := part.exercise.begin({}).activity, LabVisit):
                yield activity, 1
    yield from ((Tutor(lesson, learner), 2) for lesson in all_lessons().values())
    yield from ((Practice(kind, learner), 1) for kind in all_puzzles().values())
    for preset in all_presets().values():
        if preset.topic != "race":
            yield LabVisit(preset.build(learner.settings), whim), 1


def _act(driver: Driver, whim: Random) -> None:
    scene = driver.scene
    if driver.loop.pause_left is not None:
        driver.wait()
        return
    # Ten thousand trials say nothing that a hundred do not.
    ids = [id for id in scene.targets if not id.startswith(_LEFT_ALONE) and not id.endswith("10000")]
    onward = [id for id in driver.moves if id in ids] or [id for id in ids if scene.targets[id].default]
    id = whim.choice(onward if onward and whim.random() < 0.6 else ids)
    driver.do(scene.targets[id].action)
