"""Both paths, some lessons step by step, and the pictures and crowded steps of all the others."""

from collections.abc import Iterator

from fish_classroom.games.registry import GAMES
from fish_classroom.teaching.lessons.listing import path_of
from fish_classroom.teaching.lessons.script import Guess, Trials
from fish_classroom.teaching.lessons.tutor import Tutor
from fish_classroom.ui.screens.learn.lesson import LessonScreen
from tools.driver import Driver
from tools.tours import Tour


def tutor_of(driver: Driver) -> Tutor:
    screen = driver.app.screen
    assert isinstance(screen, LessonScreen)
    return screen.tutor


def take_step(driver: Driver) -> None:
    """Answer rightly, and go on to the next step."""
    tutor = tutor_of(driver)
    step, task = tutor.work.step, tutor.beat.task
    if isinstance(task, Guess):
        driver.click(tutor.options[0].spot)
    elif isinstance(task, Trials) and not tutor.can_advance:
        driver.click("run.100")
    elif not tutor.is_solved:
        driver.click(*tutor.right_spots)
    while tutor.work.step == step:
        driver.click("next")


def _walk(driver: Driver, name: str, every_step: bool) -> Iterator[str]:
    tutor = tutor_of(driver)
    while not tutor.is_over:
        label, task = f"{name}-{tutor.work.step:02}", tutor.beat.task
        if task and (every_step or task.show or tutor.options[2:]):
            yield label
        if isinstance(task, Trials):
            driver.click("run.100")
            yield f"{label}-run"
        wrong = [option.spot for option in tutor.options if option.spot not in tutor.right_spots]
        if every_step and wrong and tutor.right_spots:
            driver.click(wrong[0])
            yield f"{label}-wrong"
        take_step(driver)
    if every_step:
        yield f"{name}-done"
    driver.click("next")


def _path(game: str, in_full: tuple[str, ...]) -> Tour:
    def tour(driver: Driver) -> Iterator[str]:
        driver.click(f"learn.{game}")
        yield f"{game}-path-new"
        for number, lesson in enumerate(path_of(game)):
            driver.click("start")
            yield from _walk(driver, lesson.id, lesson.id in in_full)
            if number == 2:
                yield f"{game}-path-begun"
        yield f"{game}-path-done"

    return tour


_IN_FULL = ("go_fish.ask", "go_fish.whom", "little_fish.twin", "little_fish.steal")
TOURS: dict[str, Tour] = {f"lessons_{game}": _path(game, _IN_FULL) for game in GAMES}
