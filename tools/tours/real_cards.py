"""A tour of the real cards: empty, ordinary, refused, explained and as full as a desk can be."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from fish_classroom.games.little_fish.box import QUICK_BOX, STANDARD_BOX
from fish_classroom.games.little_fish.cards import Card, without
from fish_classroom.games.protocol import Level
from fish_classroom.teaching.little_fish.desk import CATCH, OUT, ROW, Desk
from fish_classroom.teaching.little_fish.real_cards import RealCards
from fish_classroom.teaching.table.levels import choose_level
from tools.driver import Driver
from tools.tours import Tour


def _crowded() -> Desk:
    row = tuple(Card(species, 4) for species in STANDARD_BOX.all_species)
    catches = [
        tuple(Card(species, value) for species in STANDARD_BOX.all_species[:8]) for value in (3, 2, 2, 1)
    ]
    return Desk((row, without(STANDARD_BOX.deck, sum(catches, row))[2:], *catches))


def _steal(driver: Driver) -> Iterator[str]:
    driver.click("clear", "card.1:3", "card.8:2", "card.4:4", "row_to_catch")
    yield "turn-passed"
    driver.click("card.2:2", "row_to_catch", "card.3:1", "row_to_catch")
    driver.click("card.cuttlefish", "card.cuttlefish")
    yield "steal"
    driver.click("steal_lost")
    yield "steal-lost"
    driver.click("steal_won", "card.4:4")
    yield "steal-won"
    driver.activity(RealCards).change(replace(_crowded().with_row_moved(OUT), stolen=0))
    for level in (Level.COACH, Level.POCKET, Level.SCALES):
        driver.do(partial(choose_level, driver.session.learner, level))
        yield f"steal-crowded-{level}"


def real_cards(driver: Driver) -> Iterator[str]:
    driver.click("teacher", "real_cards")
    yield "empty"
    driver.click(f"pile.{CATCH}", "card.1:2", "card.5:4", f"pile.{OUT}", "card.cuttlefish", "card.3:1")
    driver.click(f"pile.{ROW}", "card.1:3", "card.8:2", "card.4:4")
    yield "ordinary"
    driver.click("card.4:4")
    yield "refused"
    driver.click("card.cuttlefish")
    yield "refused-cuttlefish"
    driver.click("number.chances.risky")
    yield "origin"
    driver.click("number.chances.risky", "take_back")
    yield "taking-back"
    driver.click("undo")
    yield "undone"
    driver.do(lambda: driver.session.change(cover_chances=True))
    yield "covered"
    driver.session.change(cover_chances=False)
    driver.do(lambda: choose_level(driver.session.learner, Level.POCKET))
    yield "another-level"
    driver.do(lambda: choose_level(driver.session.learner, Level.COACH))
    yield "coach"
    driver.do(lambda: choose_level(driver.session.learner, Level.SCALES))
    yield from _steal(driver)
    driver.activity(RealCards).change(
        Desk(box=QUICK_BOX).with_pile(ROW, (Card(1, 3), Card(8, 2), Card(4, 3)))
    )
    driver.do()
    yield "quick-box"
    driver.activity(RealCards).change(_crowded())
    driver.do()
    yield "crowded"
    for page in range(2):
        driver.press("Next")
        yield f"crowded-{page}"
    driver.host.chosen = driver.session.folder.path / "missing.json"
    driver.click("open")
    yield "unopened"


TOURS: dict[str, Tour] = {"real_cards": real_cards}
