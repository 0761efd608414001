"""Every screen, in its ordinary and its most crowded state. Screenshots and the layout test walk them.

Each module here has a `TOURS` table.
"""

import importlib
import pkgutil
from collections.abc import Callable, Iterator

from tools.driver import Driver

Tour = Callable[[Driver], Iterator[str]]
"""Brings the app to one state after another, and yields a name for each."""


def vote(driver: Driver, name: str) -> Iterator[str]:
    """Where a vote is on offer: its count and its result. Nothing is played."""
    if driver.has("vote"):
        driver.click("vote", "digit.1", "digit.7", "next", "digit.9")
        yield f"{name}-vote"
        while driver.has("digit.1"):
            driver.click("next")
        yield f"{name}-voted"
        driver.click("close")


def all_tours() -> dict[str, Tour]:
    modules = (
        importlib.import_module(f"{__name__}.{found.name}") for found in pkgutil.iter_modules(__path__)
    )
    return {name: tour for module in modules for name, tour in module.TOURS.items()}
