"""A tour of printing: the pictures, the progress, and both endings."""

from collections.abc import Iterator

from fish_classroom.printing.printouts import PrintJob, printouts
from fish_classroom.ui.screens.teacher.printing import PrintScreen
from tools.driver import Driver
from tools.tours import Tour


def printing(driver: Driver) -> Iterator[str]:
    screen = PrintScreen(driver.app)
    driver.open(screen)
    yield "printouts"
    folder = driver.app.folder / ("Щ" * 70) / ("W" * 70)
    screen.job = PrintJob(
        [found for found in printouts() if found.name == "die"], folder, driver.app.language
    )
    screen.job.step()
    driver.stage.redraw()
    yield "progress"
    driver.redraw()
    yield "saved"
    driver.click("notice.close")
    driver.host.chosen = next(folder.iterdir())
    driver.click("all")
    yield "refused"


TOURS: dict[str, Tour] = {"printing": printing}
