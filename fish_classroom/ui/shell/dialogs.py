"""Asks for files and folders. Windows and macOS have dialogs of their own; on X11 Tk's needs our care."""

import os
import sys
import tkinter as tk
from itertools import product
from pathlib import Path

from fish_classroom.drawing import theme
from fish_classroom.language.catalog import translate
from fish_classroom.language.message import Message

_PATH = "%1$s"
_WORDS = {
    "&Directory:": Message("dialog.folder"),
    "&Selection:": Message("dialog.chosen"),
    "File &name:": Message("dialog.file_name"),
    "Files of &type:": Message("dialog.file_type"),
    "&Open": Message("dialog.open"),
    "&Save": Message("dialog.save"),
    "&OK": Message("dialog.ok"),
    "&Cancel": Message("dialog.cancel"),
    "&Yes": Message("dialog.yes"),
    "&No": Message("dialog.no"),
    'File "%1$s" already exists.\nDo you want to overwrite it?': Message("dialog.replace", path=_PATH),
    'File "%1$s" does not exist.': Message("dialog.no_file", path=_PATH),
    'File "%1$s"  does not exist.': Message("dialog.no_file", path=_PATH),  # Tk 8.6 has two spaces.
    'Directory "%1$s" does not exist.': Message("dialog.no_folder", path=_PATH),
    'Cannot change to the directory "%1$s".\nPermission denied.': Message("dialog.locked", path=_PATH),
    'Invalid file name "%1$s".': Message("dialog.bad_name", path=_PATH),
}
_COLOURS = {
    "background": theme.MIST,
    "foreground": theme.INK,
    "activeBackground": theme.LIT,
    "activeForeground": theme.PAPER,
}
# The paths that Tcl already holds were read in the old encoding, and it loads its dialogs from them.
_SWITCH_TO_UTF8 = """
    set old [encoding system]
    set recode {{old text} {encoding convertfrom utf-8 [encoding convertto $old $text]}}
    set here [apply $recode $old [pwd]]
    cd /
    encoding system utf-8
    cd $here
    encoding dirs [lmap path [encoding dirs] {apply $recode $old $path}]
    set ::auto_path [lmap path $::auto_path {apply $recode $old $path}]
    set ::tk_library [apply $recode $old $::tk_library]
    auto_load_index
"""


class Dialogs:
    """Each question gives None if it is cancelled, or if the root is destroyed meanwhile."""

    def __init__(self, root: tk.Tk) -> None:
        self._root = root
        self._is_tks_own = root.tk.call("tk", "windowingsystem") == "x11"
        # Under the C locale Tcl reads names as Latin-1, though on the disk they are UTF-8.
        self._names_are_utf8 = self._is_tks_own and sys.getfilesystemencoding() in ("utf-8", "ascii")
        self._last_folder: Path | None = None

    def ask_file(self, title: str, patterns: str, language: str) -> Path | None:
        endings = _in_any_case(patterns.split()) if self._is_tks_own else patterns.split()
        types = (
            (translate(Message("dialog.suitable_files"), language), tuple(endings)),
            (translate(Message("dialog.all_files"), language), "*"),
        )
        return self._ask("tk_getOpenFile", title, language, "-filetypes", types)

    def ask_new_file(self, title: str, name: str, language: str) -> Path | None:
        options = "-initialfile", name, "-defaultextension", Path(name).suffix
        return self._ask("tk_getSaveFile", title, language, *options)

    def ask_folder(self, title: str, language: str) -> Path | None:
        return self._ask("tk_chooseDirectory", title, language)

    def _ask(self, dialog: str, title: str, language: str, *options: object) -> Path | None:
        call = self._root.tk.call
        try:
            if self._is_tks_own:
                self._prepare(language)
            answer = call(dialog, "-parent", ".", "-title", title, "-initialdir", self._start(), *options)
            # Tk would use them again: in the old language, and waiting for ever if the root is destroyed.
            call("destroy", ".__tk_filedialog", ".__tk_choosedir")
        except tk.TclError:
            if self._root_exists():
                raise
            return None
        if not answer:
            return None
        path = Path(os.fsdecode(str(answer).encode()) if self._names_are_utf8 else str(answer))
        self._last_folder = path if _is_folder(path) else path.parent
        return path

    def _root_exists(self) -> bool:
        try:
            return bool(self._root.winfo_exists())
        except tk.TclError:
            return False

    def _start(self) -> str:
        from platformdirs import user_documents_path

        choices = self._last_folder, user_documents_path(), Path.home()
        start = next((path for path in choices if path and _is_folder(path)), Path())
        return os.fsencode(start).decode(errors="replace") if self._names_are_utf8 else str(start)

    def _prepare(self, language: str) -> None:
        call = self._root.tk.call
        if self._names_are_utf8 and call("encoding", "system") != "utf-8":
            call("apply", ("", _SWITCH_TO_UTF8))

        # The dialog lists hidden folders, and has the setting only once it is loaded.
        call("auto_load", "::tk::dialog::file::")
        call("set", "::tk::dialog::file::showHiddenVar", 0)

        # The list is always white, but its letters take the desktop's colour.
        call("ttk::style", "theme", "use", "clam")
        call("ttk::style", "configure", ".", "-background", theme.MIST, "-foreground", theme.INK)
        call("ttk::style", "configure", ".", "-troughcolor", theme.LINE, "-selectbackground", theme.LIT)
        call("ttk::style", "map", ".", "-background", ("disabled", theme.MIST), "-selectbackground", "")
        call("ttk::style", "map", "TEntry", "-selectbackground", "")
        for window, (option, colour) in product(("TkFDialog", "TkChooseDir"), _COLOURS.items()):
            self._root.option_add(f"*{window}*{option}", colour, "interactive")

        # The locale first: choosing it loads Tk's own words, which have no Ukrainian, over any set before.
        call("::msgcat::mclocale", language)
        for source, words in _WORDS.items():
            call(
                "namespace", "eval", "::tk", ("::msgcat::mcset", language, source, translate(words, language))
            )


def _is_folder(path: Path) -> bool:
    try:
        return path.is_dir()
    except OSError:
        return False


def _in_any_case(patterns: list[str]) -> list[str]:
    """Every spelling. Tk shows the first few to the user, so the usual ones lead."""
    usual = [*patterns, *map(str.upper, patterns), *map(str.title, patterns)]
    cases = ([dict.fromkeys((sign.lower(), sign.upper())) for sign in pattern] for pattern in patterns)
    return list(dict.fromkeys([*usual, *("".join(signs) for case in cases for signs in product(*case))]))
