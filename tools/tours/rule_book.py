"""A tour of the rule book: every leaf, and the index."""

from collections.abc import Iterator

from fish_classroom.games.registry import GAMES
from fish_classroom.ui.shell import destinations as to
from tools.driver import Driver
from tools.tours import Tour


def rule_book(driver: Driver) -> Iterator[str]:
    for game in GAMES.values():
        for rule in game.rules:
            driver.navigator.go_home()
            driver.open(to.RuleBook(game.name, rule))
            yield f"{game.name}-{rule}"
        driver.click("index")
        yield f"{game.name}-index-2"
        driver.click("page.earlier")
        yield f"{game.name}-index-1"


TOURS: dict[str, Tour] = {"rule_book": rule_book}
