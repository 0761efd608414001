"""A tour of the puzzles: each kind at its easiest and its hardest, missed, hinted and solved."""

from collections.abc import Iterator

from fish_classroom.games.registry import GAMES
from fish_classroom.teaching.puzzles.listing import kinds_of
from fish_classroom.teaching.puzzles.practice import TO_A_DIFFICULTY
from fish_classroom.teaching.puzzles.puzzle import DIFFICULTIES, Kind
from fish_classroom.ui.screens.learn.puzzle import PuzzleScreen
from tools.driver import Driver
from tools.tours import Tour


def _one_puzzle(driver: Driver, kind: Kind, name: str) -> Iterator[str]:
    driver.click(f"kind.{kind.name}")
    screen = driver.app.screen
    assert isinstance(screen, PuzzleScreen) and screen.practice.puzzle
    answer = screen.practice.puzzle.answer
    yield f"{name}-asked"
    driver.click(f"option.{0 if answer else 1}")
    yield f"{name}-missed"
    driver.click("hint", "hint", f"option.{answer}")
    yield f"{name}-solved"
    driver.click("back")


def _jump_to_hardest(driver: Driver, kind: Kind) -> None:
    driver.app.record(
        lambda progress: progress.solved.update({kind.name: TO_A_DIFFICULTY * DIFFICULTIES[-1]})
    )


def puzzles(driver: Driver) -> Iterator[str]:
    for game in GAMES:
        driver.app.go_home()
        driver.redraw()
        driver.click(f"puzzles.{game}")
        yield f"menu-{game}-new"
        for kind in kinds_of(game):
            yield from _one_puzzle(driver, kind, f"{kind.name}-easy")
            _jump_to_hardest(driver, kind)
            yield from _one_puzzle(driver, kind, f"{kind.name}-hard")
        yield f"menu-{game}-practised"


TOURS: dict[str, Tour] = {"puzzles": puzzles}
