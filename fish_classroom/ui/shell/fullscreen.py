"""Fills the monitor that the window is on."""

import sys
import tkinter as tk


def set_fullscreen(root: tk.Tk, on: bool) -> None:
    # Elsewhere the window manager picks the window's own monitor. On Windows, Tk 8.6 always fills the first.
    if sys.platform == "win32" and (_cover_other_monitor(root) if on else _uncover(root)):
        return
    root.attributes("-fullscreen", on)


if sys.platform == "win32":
    import ctypes
    from ctypes import wintypes

    _NEAREST_MONITOR, _IS_PRIMARY = 2, 1
    _STYLE, _TITLE_AND_BORDER = -16, 0x00CF_0000
    _FRAME_CHANGED, _STAY_IN_PLACE = 0x20, 0x07

    class _MonitorInfo(ctypes.Structure):
        _fields_ = (
            ("size", wintypes.DWORD),
            ("whole", wintypes.RECT),
            ("work", wintypes.RECT),
            ("flags", wintypes.DWORD),
        )

    class _Placement(ctypes.Structure):
        _fields_ = (("size", wintypes.UINT), ("state_and_places", wintypes.LONG * 10))

    _user32 = ctypes.WinDLL("user32")
    _user32.MonitorFromWindow.restype = wintypes.HMONITOR
    _windowed: dict[tk.Tk, _Placement] = {}

    def _frame(root: tk.Tk) -> wintypes.HWND:
        return wintypes.HWND(int(root.frame(), 16))

    def _cover_other_monitor(root: tk.Tk) -> bool:
        """Takes the frame off in place: `overrideredirect` makes a new window, off the task bar."""
        frame, info = _frame(root), _MonitorInfo(ctypes.sizeof(_MonitorInfo))
        monitor = wintypes.HMONITOR(_user32.MonitorFromWindow(frame, _NEAREST_MONITOR))
        if not _user32.GetMonitorInfoW(monitor, ctypes.byref(info)) or info.flags & _IS_PRIMARY:
            return False
        placement = _Placement(ctypes.sizeof(_Placement))
        _user32.GetWindowPlacement(frame, ctypes.byref(placement))
        _windowed[root] = placement
        root.state("normal")  # A maximised window stops at the task bar.
        _user32.SetWindowLongW(frame, _STYLE, _user32.GetWindowLongW(frame, _STYLE) & ~_TITLE_AND_BORDER)
        area = info.whole
        size = area.right - area.left, area.bottom - area.top
        _user32.SetWindowPos(frame, None, area.left, area.top, *size, _FRAME_CHANGED)
        return True

    def _uncover(root: tk.Tk) -> bool:
        if root not in _windowed:
            return False
        frame, placement = _frame(root), _windowed.pop(root)
        _user32.SetWindowLongW(frame, _STYLE, _user32.GetWindowLongW(frame, _STYLE) | _TITLE_AND_BORDER)
        _user32.SetWindowPlacement(frame, ctypes.byref(placement))
        _user32.SetWindowPos(frame, None, 0, 0, 0, 0, _FRAME_CHANGED | _STAY_IN_PLACE)
        return True
