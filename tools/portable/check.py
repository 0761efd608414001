"""python -m tools.portable.check BUILT_DIR SCREENSHOT_DIR

Uses a copy of a built folder as a teacher would. A twin, the app from this checkout with no window,
gets the same clicks and keys, and the screen must show what the twin draws.
"""

import json
import os
import shutil
import sys
from itertools import cycle
from pathlib import Path

from fish_classroom import explain
from fish_classroom.classroom.lists.class_list import ClassList
from fish_classroom.language.catalog import LANGUAGES
from tools.portable.build import copy_folder
from tools.portable.checking import check_parser, run_checks
from tools.portable.laptop import SCREEN, Laptop
from tools.portable.twin import TwinCheck, require, saved_moves
from tools.voice.null_sink import NullSink

_EXAMPLES = Path(__file__).resolve().parents[2] / "tests" / "examples"
_WORKBOOK = _EXAMPLES.parent / "classroom" / "documents" / "register.xlsx"
_IMPORT_ALL = """
import fish_classroom, miniaudio, pkgutil, python_calamine, tkinter.filedialog
for module in pkgutil.walk_packages(fish_classroom.__path__, "fish_classroom."):
    if not module.name.endswith("__main__"):
        __import__(module.name)
from fish_classroom.language.catalog import LANGUAGES, translate
[translate(1_000_000, language) for language in LANGUAGES]
"""
_LOCK = """
import sys, filelock
with filelock.FileLock(sys.argv[1]):
    try:
        filelock.FileLock(sys.argv[1]).acquire(timeout=0)
    except filelock.Timeout:
        sys.exit(0)
sys.exit(1)
"""
_COUNT_TO_150 = """
import pathlib, sys
from fish_classroom.storage.documents import Document
from fish_classroom.storage.folder import DataFolder
path = pathlib.Path(sys.argv[1])
for _ in range(150):
    Document(DataFolder(path.parent), path, 1).change(lambda old: {"count": old.get("count", 0) + 1})
"""


class Check(TwinCheck):
    def __init__(self, built: Path, scratch: Path, pictures: Path, display: str, sink: NullSink) -> None:
        laptop = Laptop(scratch / "Марія Іванівна", display, (built / "Fish Classroom.exe").exists())
        super().__init__(laptop, pictures, sink)
        self.stick = scratch / "Флешка вчителя" / "Рибчина школа"
        self._scratch = scratch
        copy_folder(built, self.stick)

    def play_and_continue(self, language: str, game: str) -> None:
        twin_folder = self._scratch / f"twin-{language}"
        shutil.rmtree(self.stick / "data", ignore_errors=True)
        with self._running(twin_folder, language):
            self._keep_picture(f"{language}-home")
            self._start_game(game, language)
            self._play()
            self._keep_picture(f"{language}-killed")
        before = saved_moves(self.stick / "data")
        require(before, f"{language}: {len(before)} moves of {game} are saved beside the program")
        self.stick = self.stick.rename(self.stick.with_name(f"Рибчина школа ({language})"))
        with self._running(twin_folder, language):
            self._click("continue")
            self._keep_picture(f"{language}-continued")
            self._play()
            windowed = self.laptop.area()
            self._change_size("F5", (0, 0, *SCREEN))
            self._keep_picture(f"{language}-full-screen")
            self._change_size("Escape", windowed)
        after = saved_moves(self.stick / "data")
        require(after[: len(before)] == before != after, f"{language}: killed, moved, continued, F5, Esc")
        require(not (self.stick / "data" / "errors.log").exists(), f"{language}: no error was logged")

    def subcommands(self, language: str) -> None:
        records = sorted(_EXAMPLES.glob("*.json"))
        done = self.laptop.command(
            self.stick, "explain", "--json", "--lang", language, *map(self.laptop.path, records)
        )
        expected = [explain(json.loads(path.read_bytes()), lang=language) for path in records]
        answers = list(map(json.loads, done.stdout.splitlines()))
        require(
            answers == expected, f"{language}: explain agrees with the checkout on {len(records)} records"
        )
        folder = self.laptop.home / f"Друк {language}"
        done = self.laptop.command(self.stick, "print", self.laptop.path(folder), "--lang", language)
        sheets = [path for path in folder.glob("*.pdf") if path.read_bytes().startswith(b"%PDF")]
        require(sheets and not done.returncode, f"{language}: print writes {len(sheets)} PDFs")

    def workbooks(self) -> None:
        register, exported = self._scratch / "register.xlsx", self._scratch / "results.xlsx"
        shutil.copyfile(_WORKBOOK, register)
        shutil.rmtree(self.stick / "data", ignore_errors=True)
        with self._running(self._scratch / "twin-workbooks", "uk"):
            self._click("teacher", "class")
            self._click_and_choose("open", register, register)
            self._keep_picture("workbook")
            self._click("keep")
            self._click_as_grown_up("needs")
            self._click("export")
            self._click_and_choose("xlsx", exported, self._scratch / "twin-workbooks" / exported.name)
        names = sorted(ClassList.from_file(register).names)
        require(
            sorted(ClassList.from_file(exported).names) == names,
            f"{len(names)} names are read from a workbook, and exported to another",
        )

    def whole_package(self) -> None:
        failed = self.laptop.start_python(self.stick, "-c", _IMPORT_ALL).wait()
        require(not failed, "every module imports, and Babel formats numbers in every language")

    def two_writers(self) -> None:
        lock = self.laptop.path(self.laptop.home / "lock")
        failed = self.laptop.start_python(self.stick, "-c", _LOCK, lock).wait()
        require(not failed, "a file lock keeps a second taker out")
        path = self.laptop.home / "count.json"
        words = ("-c", _COUNT_TO_150, self.laptop.path(path))
        for writer in [self.laptop.start_python(self.stick, *words) for _ in range(2)]:
            writer.wait()
        require(json.loads(path.read_bytes())["count"] == 300, "two processes lose none of 300 changes")

    def data_folders(self) -> None:
        require(not self._settings_at_home(), "so far the user's data folder is untouched")
        shutil.rmtree(self.stick / "data")
        chosen = self._scratch / "Вибрана папка"
        with self._running(self._scratch / "twin-chosen", "en", FISH_CLASSROOM_HOME=self.laptop.path(chosen)):
            self._click("language.ru")
        require((chosen / "settings.json").exists(), "FISH_CLASSROOM_HOME wins")
        self._set_modes(0o444, 0o555)
        try:
            with self._running(self._scratch / "twin-read-only", "en"):
                self._click("language.uk")
        finally:
            self._set_modes(0o644, 0o755)
        require(self._settings_at_home(), "from a read-only folder, data goes to the user's data folder")
        with self._running(self._scratch / "twin-no-modes", "en"):
            self._click("language.uk")
        require(
            (self.stick / "data" / "settings.json").exists(), "with no executable bits, data stays beside"
        )

    def _start_from(self) -> Path:
        return self.stick

    def _settings_at_home(self) -> list[Path]:
        place = "wine/drive_c/users/*/AppData/Local" if self.laptop.wine else ".local/share"
        return list(self.laptop.home.glob(f"{place}/fish-classroom/settings.json"))

    def _set_modes(self, of_files: int, of_folders: int) -> None:
        for path in (self.stick, *self.stick.rglob("*")):
            path.chmod(of_folders if path.is_dir() else of_files)


def main() -> int:
    parser = check_parser("tools.portable.check", __doc__, "BUILT_DIR")
    options = parser.parse_args()
    if not (options.folder / "program").is_dir():
        parser.error(f"{options.folder} is not a built folder")
    if os.geteuid() == 0:
        parser.error("run this as an ordinary user: to root, no folder is read-only")

    def checks(scratch: Path, sink: NullSink) -> None:
        check = Check(options.folder, scratch, options.pictures, options.display, sink)
        check.whole_package()
        check.workbooks()
        for language, game in zip(LANGUAGES, cycle(("little_fish", "go_fish"))):
            check.play_and_continue(language, game)
            check.subcommands(language)
        check.two_writers()
        check.data_folders()

    return run_checks(parser, ["wine"] if (options.folder / "Fish Classroom.exe").exists() else [], checks)


if __name__ == "__main__":
    sys.exit(main())
