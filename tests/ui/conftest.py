import os
import shutil
import subprocess
import sys

import pytest


@pytest.fixture(scope="session")
def display():
    """A screen of our own where Xvfb is installed, so that no window gets in the user's way."""
    pytest.importorskip("tkinter", reason="window tests need tkinter")
    if not shutil.which("Xvfb"):
        if sys.platform == "linux" and not os.environ.get("DISPLAY"):
            pytest.skip("window tests need a display or Xvfb")
        yield os.environ.get("DISPLAY")
        return
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1920x1080x24", "-nolisten", "tcp"]
    # Xlib ends the process when its server goes, so the server has to outlive us and then stop itself.
    server = subprocess.Popen([*command, "-terminate"], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
    name = ":" + server.stdout.readline().decode().strip()
    import tkinter

    tkinter.Tk(screenName=name).destroy()
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("DISPLAY", name)
        yield name


@pytest.fixture
def open_window(display, tmp_path):
    from tools.window_driver import WindowDriver

    windows = []

    def open_one(language="en", pixels=(1024, 768)):
        windows.append(WindowDriver(tmp_path / "home", language, pixels))
        return windows[-1]

    yield open_one
    for window in windows:
        window.close()
        assert window.errors == []
