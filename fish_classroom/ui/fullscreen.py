"""Fills the monitor that the window is on."""

import sys
import tkinter as tk


def set_fullscreen(root: tk.Tk, on: bool) -> None:
    if sys.platform != "win32":
        # Here the window manager picks the window's own monitor.
        root.attributes("-fullscreen", on)
        return

    # On Windows, Tk 8.6 always fills the first monitor, so on another we cover it with a bare window.
    import ctypes
    from ctypes import wintypes

    class MonitorInfo(ctypes.Structure):
        _fields_ = (
            ("size", wintypes.DWORD),
            ("whole", wintypes.RECT),
            ("work", wintypes.RECT),
            ("flags", wintypes.DWORD),
        )

    user32, nearest = ctypes.windll.user32, 2
    user32.MonitorFromWindow.restype = wintypes.HMONITOR
    monitor = user32.MonitorFromWindow(wintypes.HWND(root.winfo_id()), nearest)
    info = MonitorInfo(ctypes.sizeof(MonitorInfo))
    found = user32.GetMonitorInfoW(wintypes.HMONITOR(monitor), ctypes.byref(info))
    is_primary = not found or info.flags & 1
    if on and not is_primary:
        area = info.whole
        root.setvar("windowed_geometry", root.geometry())
        root.overrideredirect(True)
        root.geometry(f"{area.right - area.left}x{area.bottom - area.top}+{area.left}+{area.top}")
    elif not on and root.overrideredirect():
        root.overrideredirect(False)
        root.geometry(str(root.getvar("windowed_geometry")))
    else:
        root.attributes("-fullscreen", on)
