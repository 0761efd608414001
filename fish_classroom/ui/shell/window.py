"""The Tk window: one canvas showing one picture."""

import io
import sys
import time
import tkinter as tk
from collections.abc import Callable
from contextlib import nullcontext
from functools import cached_property
from math import ceil
from pathlib import Path
from typing import TYPE_CHECKING

from PIL import Image

from fish_classroom.drawing import theme
from fish_classroom.games.slices import Sliced
from fish_classroom.language.catalog import translate
from fish_classroom.language.message import Message, Words
from fish_classroom.resources import IMAGES
from fish_classroom.storage.session import Session
from fish_classroom.teaching.guidance.slices import Chore
from fish_classroom.ui.shell.frame import Frame
from fish_classroom.ui.shell.keyboard import Keyboard
from fish_classroom.ui.shell.loop import Loop
from fish_classroom.ui.shell.loudspeaker import Output
from fish_classroom.ui.shell.navigator import Navigator, Router
from fish_classroom.ui.shell.scene import LOWEST, NARROWEST, Action

if TYPE_CHECKING:
    from fish_classroom.ui.shell.dialogs import Dialogs

_FRAME_SECONDS = 1 / 60
_RESIZE_PAUSE_MS = 15
_FLUSH_PIXELS = 200_000
_X11_WHEEL = (4, 5, 6, 7)
"""X11 reports a turn of the wheel, up, down or sideways, as a press of one of these buttons."""
_VIEWER_PAUSE_MS, _VIEWER_LOOKS = 250, 20
"""A starter that still runs after so long has found a viewer, and waits for it to be closed."""


class Window:
    def __init__(
        self,
        root: tk.Tk,
        session: Session,
        route: Router,
        warm_up: Sliced[None],
        output: Output,
        clock: Callable[[], float] = time.perf_counter,
    ) -> None:
        self.root = root
        self._output = output
        self._clock = clock
        self.navigator = Navigator(session, self, route)
        self.loop: Loop | None = None
        self._keyboard = Keyboard(root.tk.call("tk", "windowingsystem"))
        self._jobs: dict[str, str] = {}
        self._fullscreen = False
        self._is_closed = False
        self._unflushed = 0
        self._is_first_patch = True
        self._warm_up = Chore(self._set_icon_and(warm_up))

        self._title = ""
        self._set_title()
        root.minsize(NARROWEST // 2, LOWEST // 2)
        root.geometry("{}x{}".format(*_first_size(root)))
        self.canvas = tk.Canvas(root, highlightthickness=0, borderwidth=0, background=theme.WATER_TOP)
        self.canvas.pack(fill="both", expand=True)
        self._photo = tk.PhotoImage(master=root)
        self.canvas.create_image(0, 0, image=self._photo, anchor="nw")
        self.canvas.bind("<Configure>", self._on_configure)
        self.canvas.bind("<ButtonPress>", self._on_click)
        self.canvas.bind("<Motion>", lambda event: self._on_pointer((event.x, event.y)))
        self.canvas.bind("<Leave>", lambda event: self._on_pointer(None))
        self.canvas.bind("<KeyPress>", self._on_key)
        self.canvas.bind("<KeyRelease>", self._keyboard.release)
        self.canvas.bind("<FocusOut>", lambda event: self._keyboard.forget())
        self.canvas.focus_set()
        root.protocol("WM_DELETE_WINDOW", self.close)

    def perform(self, action: Action | None) -> None:
        """As if an input had led to it."""
        assert self.loop
        self.loop.perform(action)
        self._settle()

    def close(self) -> None:
        if self._is_closed:
            return
        for job in self._jobs.values():
            self.root.after_cancel(job)
        self._jobs.clear()
        self.navigator.session.store(is_closing=True)
        self._is_closed = True
        self.root.destroy()

    @property
    def fullscreen(self) -> bool:
        return self._fullscreen

    @fullscreen.setter
    def fullscreen(self, on: bool) -> None:
        if on != self._fullscreen:
            from fish_classroom.ui.shell.fullscreen import set_fullscreen

            self._fullscreen = on
            set_fullscreen(self.root, on)

    @cached_property
    def documents(self) -> Path:
        from fish_classroom.ui.shell.viewer import documents_folder

        return documents_folder()

    def open_file(self, path: Path, failed: Action) -> None:
        from fish_classroom.ui.shell.viewer import start_viewer

        def watch(looks_left: int) -> None:
            status = poll()
            if status is None and looks_left:
                self._later("viewer", _VIEWER_PAUSE_MS, lambda: watch(looks_left - 1))
            elif status:
                self.perform(failed)

        try:
            poll = start_viewer(path)
        except OSError:
            failed()
        else:
            self._later("viewer", _VIEWER_PAUSE_MS, lambda: watch(_VIEWER_LOOKS))

    def clipboard(self) -> str:
        try:
            return self.root.clipboard_get()
        except tk.TclError:
            return ""

    def ask_file(self, title: Words, patterns: str) -> Path | None:
        return self._ask(lambda dialogs, words, language: dialogs.ask_file(words, patterns, language), title)

    def ask_new_file(self, title: Words, name: str) -> Path | None:
        return self._ask(lambda dialogs, words, language: dialogs.ask_new_file(words, name, language), title)

    def ask_folder(self, title: Words) -> Path | None:
        return self._ask(lambda dialogs, words, language: dialogs.ask_folder(words, language), title)

    @cached_property
    def _dialogs(self) -> "Dialogs":
        from fish_classroom.ui.shell.dialogs import Dialogs

        return Dialogs(self.root)

    def _ask(self, dialog: "Callable[[Dialogs, str, str], Path | None]", title: Words) -> Path | None:
        language = self.navigator.session.language
        with self.loop.absence.suspended() if self.loop else nullcontext():
            answer = dialog(self._dialogs, translate(title, language), language)
        if not self._is_closed:
            self.canvas.focus_set()
            self._keyboard.forget()
        return answer

    def _set_title(self) -> None:
        title = translate(Message("ui.title"), self.navigator.session.language)
        if title != self._title:
            self._title = title
            self.root.title(title)

    def _set_icon(self) -> None:
        self._icon = tk.PhotoImage(master=self.root, data=_icon_png())
        self.root.iconphoto(True, self._icon)

    def _send(self, patch: Image.Image, x: int, y: int) -> None:
        if self._is_closed:
            return
        # Plain PPM needs no ImageTk, which some builds of Python cannot load.
        data = b"P6 %d %d 255 " % patch.size + patch.tobytes()
        self.root.tk.call(str(self._photo), "put", data, "-format", "ppm", "-to", x, y)
        self._unflushed += patch.width * patch.height
        if self._is_first_patch or self._unflushed > _FLUSH_PIXELS:
            self._is_first_patch = False
            self._flush()

    def _flush(self) -> None:
        self._unflushed = 0
        self.root.update_idletasks()

    def _later(self, name: str, milliseconds: int, job: Action) -> None:
        def run() -> None:
            del self._jobs[name]
            job()

        if name in self._jobs:
            self.root.after_cancel(self._jobs[name])
        self._jobs[name] = self.root.after(milliseconds, run)

    def _on_configure(self, event: "tk.Event[tk.Canvas]") -> None:
        self._later("resize", _RESIZE_PAUSE_MS if self.loop else 0, self._fit)

    def _fit(self) -> None:
        pixels = max(self.canvas.winfo_width(), 64), max(self.canvas.winfo_height(), 48)
        if self.loop and self.loop.frame.pixels == pixels:
            return
        self._photo.configure(width=pixels[0], height=pixels[1])
        if self.loop:
            self.loop.resize(pixels)
        else:
            self.loop = Loop(
                self.navigator, pixels, lambda size: Frame(size, self._send), self._clock, self._output
            )
        self._settle()

    def _on_click(self, event: "tk.Event[tk.Canvas]") -> None:
        """Any mouse button is a press, since a touch board sends a long press as a right click."""
        if event.num in _X11_WHEEL and self.root.tk.call("tk", "windowingsystem") == "x11":
            return
        self.canvas.focus_set()
        if self.loop:
            self.loop.click(event.x, event.y)
            self._settle()

    def _on_pointer(self, pointer: tuple[int, int] | None) -> None:
        if self.loop:
            cursor = "hand2" if self.loop.point(pointer) else ""
            # Configuring a canvas repaints all of it, so the cursor is set on its parent.
            if cursor != self.root.cget("cursor"):
                self.root.configure(cursor=cursor)
            if not self.loop.is_busy:
                self._await_tick()
            elif "tick" not in self._jobs:
                # The move has ended a long absence, and so brought a new screen.
                self._settle()

    def _on_key(self, event: "tk.Event[tk.Canvas]") -> str | None:
        key = self._keyboard.press(event)
        if self.loop:
            self.loop.key(key)
            self._settle()
        return "break" if event.keysym in ("Tab", "ISO_Left_Tab") else None

    def _tick(self) -> None:
        assert self.loop
        began = time.perf_counter()
        self.loop.tick()
        self._settle(time.perf_counter() - began)

    def _settle(self, spent: float = 0) -> None:
        assert self.loop
        if self._is_closed:
            return
        self._flush()
        self._set_title()
        self._is_first_patch = True
        self._await_question()
        if self.loop.is_busy:
            pause = _FRAME_SECONDS - spent if self.loop.is_moving else 0
            self._later("tick", max(1, round(pause * 1000)), self._tick)
            return
        self._await_tick()
        self._later("chore", 1, self._do_chore)

    def _await_tick(self) -> None:
        assert self.loop
        if (seconds := self.loop.next_tick_in) is not None:
            self._later("tick", ceil(seconds * 1000) + 1, self._tick)
        elif job := self._jobs.pop("tick", None):
            self.root.after_cancel(job)

    def _await_question(self) -> None:
        """Input does not move this timer. If it runs out too early, it is set again for the rest."""
        assert self.loop
        if "question" not in self._jobs and (seconds := self.loop.question_in) is not None:
            self._later("question", ceil(seconds * 1000) + 1, self._ask_if_due)

    def _ask_if_due(self) -> None:
        assert self.loop
        self.loop.ask_if_due()
        self._settle()

    def _set_icon_and(self, warm_up: Sliced[None]) -> Sliced[None]:
        self._set_icon()
        yield
        yield from warm_up

    def _do_chore(self) -> None:
        if self.loop and not self.loop.is_busy and not self._warm_up.is_done:
            self._warm_up.work()
            self._later("chore", 1, self._do_chore)

    @property
    def is_idle(self) -> bool:
        return self._jobs.keys() <= {"question"}


def _icon_png() -> bytes:
    """Small, since title bars shrink a large icon badly."""
    content = io.BytesIO()
    with Image.open(IMAGES / "256" / "icon.png") as icon:
        icon.reduce(4).save(content, "PNG", compress_level=0)
    return content.getvalue()


def _first_size(root: tk.Tk) -> tuple[int, int]:
    """Most of the screen, leaving room for a title bar and a task bar."""
    width, height = root.winfo_screenwidth(), root.winfo_screenheight()
    if sys.platform != "win32" and height <= LOWEST:
        return min(width, height * 16 // 9), height
    height = max(min(height * 86 // 100, LOWEST), height * 3 // 4)
    return min(width * 96 // 100, height * 16 // 10), height
