"""Starts the window."""

import contextlib
import logging
import sys
import tkinter as tk
from pathlib import Path
from typing import TYPE_CHECKING

from fish_classroom.storage.error_log import ErrorLog
from fish_classroom.storage.settings import SettingsStore
from fish_classroom.ui.shell.window import Window

if TYPE_CHECKING:
    from fish_classroom.teaching.table.table import Table

log = logging.getLogger(__name__)


def new_root() -> tk.Tk:
    if sys.platform == "win32":
        import ctypes

        # Before Tk starts, or Windows stretches a blurry picture over a high-DPI screen.
        try:
            ctypes.windll.shcore.SetProcessDpiAwareness(2)
        except (OSError, AttributeError):
            ctypes.windll.user32.SetProcessDPIAware()
        # Or the task bar shows Python's icon instead of the window's.
        ctypes.windll.shell32.SetCurrentProcessExplicitAppUserModelID("FishClassroom")
    return tk.Tk(className="FishClassroom")


def launch(
    root: tk.Tk, folder: Path, settings: SettingsStore, language: str, fullscreen: bool, table: "Table | None"
) -> None:
    logging.getLogger("fish_classroom").addHandler(ErrorLog(folder))
    root.report_callback_exception = lambda *error: log.error("error in a Tk callback", exc_info=error)
    window = Window(root, folder, settings, language)
    if table:
        from fish_classroom.ui.screens.play.table import TableScreen

        window.app.perform(lambda: window.app.open(TableScreen(window.app, table)))
    window.fullscreen = fullscreen
    with contextlib.suppress(KeyboardInterrupt):
        root.mainloop()
