"""Turns Tk's key events into keys that mean the same under any layout, system and version of Tk."""

import tkinter as tk

from fish_classroom.ui.shell.scene import Key

_SHIFT, _CONTROL, _COMMAND = 0x1, 0x4, 0x8
_ALT = {"x11": 0x8 | 0x40, "win32": 0x20000, "aqua": 0x10}
"""The state bits of Alt and Super on X11, Alt on Windows and Option on macOS. Elsewhere they mean NumLock."""
_ON_KEYPAD = ("Left", "Right", "Up", "Down", "Home", "End", "Prior", "Next", "Insert", "Delete")
# Tk 9 names a punctuation key by its sign.
_SIGNS = {
    **{"!": "exclam", '"': "quotedbl", "#": "numbersign", "$": "dollar", "%": "percent", "&": "ampersand"},
    **{"'": "apostrophe", "(": "parenleft", ")": "parenright", "*": "asterisk", "+": "plus", ",": "comma"},
    **{"-": "minus", ".": "period", "/": "slash", ":": "colon", ";": "semicolon", "<": "less", "=": "equal"},
    **{">": "greater", "?": "question", "@": "at", "[": "bracketleft", "\\": "backslash", "|": "bar"},
    **{"]": "bracketright", "^": "asciicircum", "_": "underscore", "`": "grave", "~": "asciitilde"},
    **{"{": "braceleft", "}": "braceright", " ": "space"},
}
_SAME_AS = {
    **_SIGNS,
    **{f"KP_{name}": name for name in (*_ON_KEYPAD, *"0123456789")},
    **{"KP_Enter": "Return", "ISO_Left_Tab": "Tab"},
    **{"Page_Down": "Next", "Page_Up": "Prior", "KP_Page_Down": "Next", "KP_Page_Up": "Prior"},
}
_BY_PLACE = {
    "x11": {29: "y", 32: "o", 39: "s", 43: "h", 52: "z", 55: "v", 60: "period"},
    "win32": {89: "y", 79: "o", 83: "s", 72: "h", 90: "z", 86: "v", 190: "period"},
    "aqua": {16: "y", 31: "o", 1: "s", 4: "h", 6: "z", 9: "v", 47: "period"},
}
_BY_CYRILLIC_LETTER = {"н": "y", "щ": "o", "і": "s", "ы": "s", "р": "h", "я": "z", "м": "v", "ю": "period"}


class Keyboard:
    def __init__(self, system: str) -> None:
        self._system = system
        self._held: set[int] = set()
        self._released: tuple[int, int] | None = None

    def press(self, event: "tk.Event[tk.Canvas]") -> Key:
        state = event.state if isinstance(event.state, int) else 0
        name, place, shift = self._name(event), self._place(event), bool(state & _SHIFT)
        alt = bool(state & _ALT.get(self._system, 0))
        control = bool(state & (_COMMAND if self._system == "aqua" else _CONTROL))

        repeated = place in self._held or (place, event.time) == self._released
        if alt:
            # The key is not noted as held, since the system may take its release, as Alt+Space's menu does.
            return Key(name, event.char if self._alt_types(control) else "", repeated=repeated, alt=True)
        # No release follows an input method's text, which has no key code, nor a Command chord on macOS.
        if event.keycode and not (control and self._system == "aqua"):
            self._held.add(place)

        if name == "Insert" and shift:
            return Key("v", control=True, repeated=repeated)
        return Key(name, event.char, control, shift, repeated)

    def release(self, event: "tk.Event[tk.Canvas]") -> None:
        place = self._place(event)
        self._held.discard(place)
        # X11 and macOS repeat a key as a release and a press at one instant. Windows sends presses alone,
        # and there Tk stamps keys as it dequeues them, so two true presses can share an instant.
        if self._system != "win32" and event.time:
            self._released = place, event.time

    def forget(self) -> None:
        """Forgets the held keys when the focus leaves, since their releases then go elsewhere."""
        self._held.clear()

    def _alt_types(self, control: bool) -> bool:
        """Whether an Alt chord can type a letter such as ґ. Option can, and Windows' AltGr (Ctrl+Alt)."""
        if self._system == "aqua":
            return not control
        return self._system == "win32" and control

    def _place(self, event: "tk.Event[tk.Canvas]") -> int:
        # On macOS the low bits hold the character, which a modifier changes.
        return event.keycode >> 24 if self._system == "aqua" else event.keycode

    def _name(self, event: "tk.Event[tk.Canvas]") -> str:
        # Without an input method Tk ignores NumLock in the key's name, but not in its character.
        if event.keysym.startswith("KP_") and event.char.isdigit():
            return event.char
        if event.keysym == "KP_Delete" and event.char in (".", ","):
            return "KP_Decimal"
        name: str = _SAME_AS.get(event.keysym, event.keysym)
        if not (len(name) == 1 and name.isascii()) and name not in ("comma", "semicolon", "colon"):
            by_place = _BY_PLACE.get(self._system, {}).get(self._place(event), name)
            name = _BY_CYRILLIC_LETTER.get(event.char.lower(), by_place)
        return name.lower() if len(name) == 1 else name
