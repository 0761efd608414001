"""A tour of the class list: an empty class, a preview, the children, their progress and the refusals."""

from collections.abc import Iterator
from itertools import product
from random import Random

from fish_classroom.classroom.list_words import LONGEST_FULL_NAME
from fish_classroom.games.registry import GAMES
from fish_classroom.storage.learner import Learner
from fish_classroom.storage.progress import Did
from fish_classroom.teaching.registry import all_lessons
from fish_classroom.ui.shell import destinations as to
from tools.driver import Driver
from tools.tours import Tour

_SURNAMES = ("Шевченко", "Ґудзь", "Коваль", "Єременко", "Іваненко", "Бондар", "Мельник", "Їжак")
_NAMES = ("Оля", "Тарас", "Мар’яна", "Дмитро")
_LONGEST = ("Квітка-Основ’яненко Олександра-Анастасія Володимирівна " * 2)[:LONGEST_FULL_NAME]


def _register() -> str:
    names = [*product(_SURNAMES, _NAMES), ("Коваль", "Оля"), _LONGEST.split(" ", 1), (_LONGEST, "Оля")]
    rows = [f"{number}\t{last}\t{first}\t12.03.2018" for number, (last, first) in enumerate(names, 1)]
    return "\n".join(["Список учнів 3-А класу", "№\tПрізвище\tІм’я\tДата народження", *rows, "\tРазом: 35"])


def _practise(learner: Learner, random: Random) -> None:
    lessons = all_lessons()
    topics = [f"{game.name}.{rule}" for game in GAMES.values() for rule in game.rules]
    topics += [id for id, lesson in lessons.items() if lesson.is_about_chance]
    for id in random.sample(list(lessons), 5):
        learner.record(Did.FINISHED, id)
    for place in random.choices(range(len(topics)), k=60):
        learner.record(Did.RIGHT if random.random() > place % 9 / 12 else Did.WRONG, topics[place])


def class_list(driver: Driver) -> Iterator[str]:
    session = driver.session
    driver.open(to.Page.CLASS)
    yield "empty"
    driver.host.chosen = session.folder.path / "3-А.xlsx"
    session.folder.path.mkdir(exist_ok=True)
    driver.host.chosen.write_bytes(b"PK\x03\x04")
    driver.click("open")
    yield "workbook"
    driver.host.pasted = _register()
    driver.click("notice.close", "paste")
    yield "preview"
    driver.click("page.earlier")
    yield "preview-end"
    driver.click("tab.columns")
    yield "preview-columns"
    driver.click("keep")
    yield "list"
    driver.click("paste", "tab.left_out")
    yield "preview-again"
    driver.click("close", "progress")
    yield "no-progress"
    for number, child in enumerate(session.roster.children[-6:]):
        _practise(session.learner_of(child.id), Random(number))
    driver.click("back", "progress")
    for page in range(6):
        yield f"progress-{page + 1}"
        driver.click("page.later")
    driver.host.chosen = session.folder.path / "3-А.csv"
    driver.click("export")
    yield "exported"
    driver.click("notice.close", "back", f"child.{session.roster.children[-1].id}")
    yield "child"
    driver.click("rename")
    yield "rename"
    driver.click("cancel", "delete")
    yield "delete"
    driver.click("notice.offer", "delete_all")
    yield "delete-all"


TOURS: dict[str, Tour] = {"class_list": class_list}
