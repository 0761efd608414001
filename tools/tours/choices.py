"""A tour of the choices around a table: skipping the first game, the level, and a name for a seat."""

from collections.abc import Iterator

from fish_classroom.games.protocol import Level
from fish_classroom.games.registry import GAMES
from fish_classroom.storage.progress import Did
from tools.driver import Driver
from tools.tours import Tour
from tools.tours.tables import LONG_NAMES


def choices(driver: Driver) -> Iterator[str]:
    driver.session.learner.record(Did.LEVEL, Level.POCKET)
    for game in reversed(GAMES):
        driver.click(f"learn.{game}", "first_game")
        yield f"first-game-{game}"
        driver.click("home")
    driver.click("play.little_fish", "skip")
    yield "level-offer"
    driver.click("keep_level", "level")
    yield "level"
    for level in Level:
        driver.click(f"level.{level}")
        yield f"level-{level}"
    driver.click("home", "learn.little_fish")
    yield "path-with-both-games"
    driver.session.roster.add([*LONG_NAMES * 5, "Кириченко-Шевченко Олександра-Вікторія"])
    driver.click("home", "setup.little_fish", "teams")
    yield "setup-teams"
    driver.click("teams", "player.1")
    yield "seat-name"
    driver.click(f"child.{driver.session.named_children()[0][0]}", "add", "done", "player.2")
    yield "setup-named"


TOURS: dict[str, Tour] = {"choices": choices}
