"""python -m tools.release.check RELEASE_DIR SCREENSHOT_DIR

Under Wine: installs over an older version, plays, upgrades, plays on, and uninstalls.
"""

import sys
import time
import zipfile
from pathlib import Path

from fish_classroom.language.catalog import LANGUAGES
from fish_classroom.version import VERSION
from tools.portable.checking import check_parser, run_checks
from tools.portable.laptop import APP_NAMES, Laptop, wait_for
from tools.portable.twin import TwinCheck, require, saved_moves
from tools.release import archives, installer
from tools.release.build import FILE_NAMES
from tools.voice.null_sink import NullSink

_KEY = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\FishClassroom"
_APP_IS_OPEN, _FOLDER_IS_TAKEN, _WINDOWS_IS_OLD, _CANNOT_WRITE = 3, 4, 5, 6
_PAGE_SECONDS = 2


def _contents(folder: Path) -> dict[str, bytes]:
    return {str(path.relative_to(folder)): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def _write(folder: Path, *names: str) -> None:
    for name in names:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(name, encoding="utf-8")


class Check(TwinCheck):
    def __init__(self, release: Path, scratch: Path, pictures: Path, display: str, sink: NullSink) -> None:
        super().__init__(Laptop(scratch / "Марія Іванівна", display, wine=True), pictures, sink)
        self._release = release
        self._scratch = scratch
        self._setup = release / FILE_NAMES["installer"]
        (local,) = self.laptop.home.glob("wine/drive_c/users/*/AppData/Local")
        self._user = local.parents[1]
        self._data = local / "fish-classroom"
        self._folder = local / "Programs" / "Fish Classroom"

    def refusals(self) -> None:
        self._wine("winecfg", "-v", "win7")
        require(self._install() == _WINDOWS_IS_OLD, "Windows 7 is refused")
        self._wine("winecfg", "-v", "win10")
        taken = self._scratch / "taken"
        _write(taken, "program/notes.txt")
        status = self._install(into=taken)
        require(
            (status, [*_contents(taken)]) == (_FOLDER_IS_TAKEN, ["program/notes.txt"]),
            "a folder with somebody's `program` in it is refused, and left as it was",
        )
        status = self._install(into=taken / "program" / "notes.txt" / "below")
        require(status == _CANNOT_WRITE, "a folder that cannot be made is refused")

    def install_over_older(self) -> None:
        """The older version is a stand-in, none of whose files the release has."""
        older, setup = self._scratch / "older", self._scratch / "older.exe"
        guides = {language: f"old-{language}.pdf" for language in LANGUAGES}
        _write(older, "Fish Classroom.exe", "program/old.dll", "licences/old/LICENSE", *guides.values())
        installer.build(older, guides, "0.1.0", setup)
        self._wine(str(setup), "/S", "/LANG=ru")
        require((self._folder / "program" / "old.dll").exists(), "an older version is installed, in Russian")
        self._require_shortcuts("ru")
        require(self._install("/LANG=uk") == 0, "the release installs over it silently, in Ukrainian")
        self._require_installed("uk")

    def play(self) -> None:
        with self._running(self._scratch / "twin", "uk"):
            self._keep_picture("home")
            self._start_game("little_fish", "uk")
            self._play()
            self._keep_picture("played")
            require(self._install() == _APP_IS_OPEN, "while the app is open, an upgrade is refused")
            require(self._uninstall_in_place() == _APP_IS_OPEN, "and so is an uninstall")
        moves = saved_moves(self._data)
        require(moves, f"started from the desktop, it saves {len(moves)} moves in the user's folder")
        self._require_installed("uk")

    def upgrade(self) -> None:
        data, moves = _contents(self._data), saved_moves(self._data)
        _write(self._folder, "program/packages/stale.pyc")
        require(self._install() == 0, "it installs again in place")
        self._require_installed("uk")
        former, self._folder = self._folder, self._scratch / "Програми школи" / "Рибки тут"
        require(self._install("/LANG=en", into=self._folder) == 0, "/D= takes a Cyrillic path with spaces")
        require(not former.exists(), "the copy in the former folder is gone")
        self._require_installed("en")
        require(_contents(self._data) == data, "the upgrades changed no byte of the data")
        with self._running(self._scratch / "twin", "uk"):
            self._click("continue")
            self._keep_picture("continued")
            self._play()
        after = saved_moves(self._data)
        require(after[: len(moves)] == moves != after, "the game goes on after the upgrades")
        require(not (self._data / "errors.log").exists(), "no error was logged")

    def uninstall(self) -> None:
        data = _contents(self._data)
        _write(self._folder, "my notes.txt")
        self._wine(str(self._folder / "Uninstall.exe"), "/S")
        # It hands over to a copy of itself, and returns at once.
        wait_for("the uninstaller go", lambda: not (self._folder / "Uninstall.exe").exists())
        left = [path.name for path in self._folder.iterdir()]
        require(left == ["my notes.txt"], "the uninstall leaves only the teacher's own file")
        require(not self._shortcuts() and self._wine("reg", "query", _KEY), "no shortcut or entry is left")
        require(_contents(self._data) == data, "the uninstall changed no byte of the data")

    def wizard(self) -> None:
        """Keeps the first page in each language, then installs by Enter alone."""
        for language, name in APP_NAMES.items():
            with self.laptop.start_in_wine(str(self._setup), f"/LANG={language}") as setup:
                try:
                    self._see_title(name)
                    self._keep_screen(f"setup-{language}")
                    self.laptop.press("Escape")
                    require(
                        setup.wait(60) == 1, f"{language}: the wizard is titled {name}, and Esc leaves it"
                    )
                finally:
                    setup.kill()
        self._folder = self._data.with_name("Programs") / "Fish Classroom"
        self.laptop.start_in_wine(str(self._setup))
        self._see_title(f"Fish Classroom {VERSION}")
        for page in ("language", "welcome", "folder"):
            self._keep_screen(f"setup-{page}")
            self.laptop.press("Return")
        wait_for("the install end", lambda: not self._wine("reg", "query", _KEY, "/v", "NoRepair"))
        self._keep_screen("setup-finished")
        self._require_installed("en")

    def _start_from(self) -> Path:
        # Wine writes a shortcut's target in its code page, which has no Cyrillic.
        if not self._folder.name.isascii():
            return self._folder
        (shortcut,) = self._user.glob("Desktop/*.lnk")
        return shortcut

    def _wine(self, *words: str) -> int:
        return self.laptop.start_in_wine(*words).wait()

    def _install(self, *options: str, into: Path | None = None) -> int:
        # NSIS wants the path with no quotes, and Wine would quote a word that has a space.
        place = f"/D={self.laptop.path(into)}".split(" ") if into else []
        return self._wine(str(self._setup), "/S", *options, *place)

    def _uninstall_in_place(self) -> int:
        place = "C:\\" + "\\".join(self._folder.relative_to(self._user.parents[1]).parts)
        return self._wine(str(self._folder / "Uninstall.exe"), "/S", *f"_?={place}".split(" "))

    def _require_installed(self, language: str) -> None:
        with zipfile.ZipFile(self._release / FILE_NAMES["windows"]) as stick:
            expected = {name.removeprefix(f"{archives.TOP}/"): stick.read(name) for name in stick.namelist()}
        del expected["READ ME.txt"]
        found = _contents(self._folder)
        expected |= {installer.MARK: b"", "Uninstall.exe": found.get("Uninstall.exe", b"")}
        require(found == expected, f"the folder holds the release's {len(expected)} files and no other")
        self._require_shortcuts(language)
        require(not self._wine("reg", "query", _KEY), "it is among the user's installed apps")

    def _require_shortcuts(self, language: str) -> None:
        name, shortcuts = APP_NAMES[language], self._shortcuts()
        places = sorted(path.parent.name for path in shortcuts)
        guides = [path for path in shortcuts if path.stem != name]
        require(
            places == sorted(["Desktop", name, name])
            and [b".pdf" in path.read_bytes() for path in guides] == [True],
            f"{language}: the shortcuts are the app's two and the guide's",
        )

    def _shortcuts(self) -> list[Path]:
        return [*self._user.glob("Desktop/*.lnk"), *self._user.glob("AppData/Roaming/**/*.lnk")]

    def _see_title(self, words: str) -> None:
        wait_for(f"a window titled {words}", lambda: words in self.laptop.title())

    def _keep_screen(self, name: str) -> None:
        time.sleep(_PAGE_SECONDS)
        self.laptop.whole_screen().save(self._pictures / f"{name}.png")


def main() -> int:
    parser = check_parser("tools.release.check", __doc__, "RELEASE_DIR")
    options = parser.parse_args()
    release = options.folder.resolve()
    for name in (FILE_NAMES["installer"], FILE_NAMES["windows"], archives.CHECKSUMS):
        if not (release / name).is_file():
            parser.error(f"{options.folder} has no {name}")

    def checks(scratch: Path, sink: NullSink) -> None:
        listed = (release / archives.CHECKSUMS).read_text(encoding="utf-8")
        require(listed == archives.checksums(release), "the checksums match")
        check = Check(release, scratch, options.pictures, options.display, sink)
        try:
            check.refusals()
            check.install_over_older()
            check.play()
            check.upgrade()
            check.uninstall()
            check.wizard()
        finally:
            check.laptop.switch_off()

    return run_checks(parser, ("wine", "makensis"), checks)


if __name__ == "__main__":
    sys.exit(main())
