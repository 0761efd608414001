"""A tour of printing: the pictures, the progress, and both endings."""

from collections.abc import Iterator
from unittest.mock import patch

from fish_classroom.teaching.guidance.slices import Work
from fish_classroom.ui.screens.teacher.printing import PrintScreen
from tools.driver import Driver
from tools.tours import Tour


def printing(driver: Driver) -> Iterator[str]:
    driver.click("teacher", "print")
    yield "printouts"
    folder = driver.host.chosen = driver.session.folder.path / ("Щ" * 70) / ("W" * 70)
    # Whoever walks the tour may wait for all work to end, so the job is held where it is.
    with patch.object(PrintScreen, "work", return_value=Work.NONE):
        driver.click("print.die")
        yield "progress"
    driver.do()
    yield "saved"
    driver.click("notice.close")
    driver.host.chosen = next(folder.iterdir())
    driver.click("all")
    yield "refused"


TOURS: dict[str, Tour] = {"printing": printing}
