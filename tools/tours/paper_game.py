"""A tour of “Now with real cards”, page by page."""

from collections.abc import Iterator

from fish_classroom.games.registry import GAMES
from fish_classroom.teaching.registry import course_of
from fish_classroom.ui.shell import destinations as to
from tools.driver import Driver
from tools.tours import Tour


def paper_game(driver: Driver) -> Iterator[str]:
    for name, game in GAMES.items():
        driver.open(to.LessonPath(name))
        yield f"paper-{name}-path"
        driver.click("paper")
        for number, _ in enumerate(course_of(game).paper_pages, 1):
            yield f"paper-{name}-{number}"
            while driver.guided.guide.has_more:
                driver.click("next")
                yield f"paper-{name}-{number}-more"
            driver.click("next")


TOURS: dict[str, Tour] = {"paper_game": paper_game}
