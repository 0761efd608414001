"""A tour of the boxes: a ready one, the largest and the smallest, and the screens that follow them."""

from collections.abc import Iterator

from fish_classroom.ui.shell import destinations as to
from tools.driver import Driver
from tools.tours import Tour


def boxes(driver: Driver) -> Iterator[str]:
    driver.open(to.Page.TEACHER)
    yield "menu"
    driver.click("box")
    yield "standard"
    driver.click("box.own", "cuttlefish.plus", "cuttlefish.plus", "value.0", "value.1")
    yield "largest"
    driver.open(to.Page.REAL_CARDS)
    driver.click("pile.1", "card.3:4", "card.3:4")
    yield "refused"
    driver.click("box", *["species.minus"] * 4, *["values.minus"] * 4, *["cuttlefish.minus"] * 8)
    yield "smallest"
    driver.click("done")
    yield "fewest-keys"
    driver.click("box", "box.quick", "done", "pile.0", "card.1:3", "card.8:2")
    yield "quick-keys"
    driver.open(to.GameSetup("little_fish"))
    yield "set-up"
    driver.open(to.Printing())
    yield "printing"


TOURS: dict[str, Tour] = {"boxes": boxes}
