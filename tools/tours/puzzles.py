"""A tour of the puzzles: each kind at its easiest and its hardest, missed, hinted and solved."""

from collections.abc import Iterator

from fish_classroom.games.registry import GAMES
from fish_classroom.storage.progress import Did
from fish_classroom.teaching.puzzles.practice import TO_A_DIFFICULTY, Practice
from fish_classroom.teaching.puzzles.puzzle import DIFFICULTIES, SomePuzzleKind
from fish_classroom.teaching.registry import course_of
from tools.driver import Driver
from tools.tours import Tour, vote


def _one_puzzle(driver: Driver, kind: SomePuzzleKind, name: str) -> Iterator[str]:
    driver.click(f"kind.{kind.name}")
    puzzle = driver.activity(Practice).puzzle
    assert puzzle
    yield f"{name}-asked"
    yield from vote(driver, name)
    driver.click(f"answer.{0 if puzzle.question.right_place else 1}")
    yield f"{name}-missed"
    driver.click("hint", "hint", f"answer.{puzzle.question.right_place}")
    yield f"{name}-solved"
    driver.click("back")


def _jump_to_hardest(driver: Driver, kind: SomePuzzleKind) -> None:
    for _ in range(TO_A_DIFFICULTY * DIFFICULTIES[-1]):
        driver.session.learner.record(Did.SOLVED, f"{kind.name}.any")


def puzzles(driver: Driver) -> Iterator[str]:
    for game in GAMES:
        driver.do(driver.navigator.go_home)
        driver.click(f"puzzles.{game}")
        yield f"menu-{game}-new"
        for kind in course_of(GAMES[game]).puzzles:
            yield from _one_puzzle(driver, kind, f"{kind.name}-easy")
            _jump_to_hardest(driver, kind)
            yield from _one_puzzle(driver, kind, f"{kind.name}-hard")
        yield f"menu-{game}-practised"


TOURS: dict[str, Tour] = {"puzzles": puzzles}
