"""A tour of the teacher's guide: every page of it, and every slide of every plan."""

from collections.abc import Iterator

from fish_classroom.teaching.registry import all_plans
from tools.driver import Driver
from tools.tours import Tour


def plans(driver: Driver) -> Iterator[str]:
    driver.click("teacher", "plans")
    yield "plans"
    for page in ("keys", *(f"read.{name}" for name in all_plans())):
        driver.click(page)
        for section in [id for id in driver.scene.targets if id.startswith("section.")]:
            driver.click(section)
            yield f"{page}-{section}"
        driver.press("BackSpace")
    for plan in all_plans().values():
        driver.click(f"run.{plan.name}")
        if driver.navigator.notices:
            yield "projector-on"
            driver.press("Next")
        for part in plan.parts:
            driver.click(f"part.{part.name}")
            for step in range(len(part.steps)):
                driver.press(*["Next"] * min(step, 1))
                yield f"slide-{part.name}-{step + 1}"
        driver.press("BackSpace")
        yield f"go-on-{plan.name}"


TOURS: dict[str, Tour] = {"plans": plans}
