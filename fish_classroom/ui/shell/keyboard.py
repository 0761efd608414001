"""Turns Tk's key events into keys that mean the same under any layout."""

import tkinter as tk

from fish_classroom.ui.shell.scene import Key

_SHIFT, _CONTROL, _COMMAND, _WINDOWS_ALT = 0x1, 0x4, 0x8, 0x20000
_SAME_AS = {"KP_Enter": "Return", "ISO_Left_Tab": "Tab", "KP_Next": "Next", "KP_Prior": "Prior"}
_SAME_AS |= {"Page_Down": "Next", "Page_Up": "Prior", **{f"KP_{digit}": digit for digit in "0123456789"}}
_BY_PLACE = {
    "x11": {43: "h", 52: "z", 55: "v", 60: "period"},
    "win32": {72: "h", 90: "z", 86: "v", 190: "period"},
    "aqua": {4: "h", 6: "z", 9: "v", 47: "period"},
}
_BY_CYRILLIC_LETTER = {"р": "h", "я": "z", "м": "v", "ю": "period"}
_NEVER_REPEAT = ("Return", "space", "Next", "Prior", "period", "F5", "F11", "Escape")


class Keyboard:
    def __init__(self, system: str) -> None:
        self._system = system
        self._held: int | None = None
        self._released: tuple[int, int] | None = None

    def press(self, event: "tk.Event[tk.Canvas]") -> Key | None:
        """None for a held key that would otherwise race through the game."""
        state = event.state if isinstance(event.state, int) else 0
        name = _SAME_AS.get(event.keysym, event.keysym)
        if not (len(name) == 1 and name.isascii()) and name not in ("comma", "semicolon", "colon"):
            code = event.keycode >> 24 if self._system == "aqua" else event.keycode
            by_place = _BY_PLACE.get(self._system, {}).get(code, name)
            name = _BY_CYRILLIC_LETTER.get(event.char.lower(), by_place)
        # X11 repeats a key as a release and a press at one instant; the others send presses alone.
        repeated = event.keycode == self._held or (
            event.time and (event.keycode, event.time) == self._released
        )
        self._held = event.keycode
        if repeated and name in _NEVER_REPEAT:
            return None
        # Windows reports AltGr, which types ґ, as Control with Alt.
        alt_gr = self._system == "win32" and state & _WINDOWS_ALT
        control = bool(state & (_COMMAND if self._system == "aqua" else _CONTROL)) and not alt_gr
        return Key(name.lower() if len(name) == 1 else name, event.char, control, bool(state & _SHIFT))

    def release(self, event: "tk.Event[tk.Canvas]") -> None:
        self._held, self._released = None, (event.keycode, event.time)

    def forget(self) -> None:
        self._held = None
