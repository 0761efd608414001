"""The first code that runs in the built folder, where it lies in `program/packages`."""

import io
import os
import sys
from pathlib import Path

PROGRAM = Path(__file__).absolute().parent.parent


def main() -> None:
    # The Linux launcher sets this itself, since it may be running a copy of `program`.
    os.environ.setdefault("FISH_CLASSROOM_PORTABLE", str(PROGRAM.parent / "data"))
    os.environ["TCL_LIBRARY"] = str(PROGRAM / "tcl" / "tcl8.6")
    os.environ["TK_LIBRARY"] = str(PROGRAM / "tcl" / "tk8.6")
    if sys.platform == "linux":
        _load_tk()
    sys.exit(_run() if sys.stderr else _run_without_console())


def _run() -> int:
    from fish_classroom.cli import main

    return main()


def _load_tk() -> None:
    """Where the system has no Xft, a Tk without it takes the other's place."""
    try:
        import _tkinter  # noqa: F401
    except ImportError:
        import contextlib
        import ctypes

        # With no Xlib either, the subcommands still work.
        with contextlib.suppress(OSError):
            ctypes.CDLL(str(PROGRAM / "lib" / "libtk-plain.so"))


def _run_without_console() -> int:
    """After a double click on Windows, a start that fails must say why in a box."""
    sys.stderr = complaints = io.StringIO()
    try:
        status = _run()
    except SystemExit as stop:
        status = int(stop.code or 0)
    except Exception:
        sys.excepthook(*sys.exc_info())
        status = 1
    if status and sys.platform == "win32":
        import ctypes

        warning_icon = 0x30
        ctypes.windll.user32.MessageBoxW(None, complaints.getvalue()[-1500:], "Fish Classroom", warning_icon)
    return status


if __name__ == "__main__":
    main()
