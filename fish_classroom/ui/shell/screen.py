"""What every screen is, and what it may ask of the window."""

from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from fish_classroom.ui.shell.scene import Scene

if TYPE_CHECKING:
    from fish_classroom.ui.shell.app import App


class Host(Protocol):
    fullscreen: bool

    def clipboard(self) -> str: ...

    def ask_file(self, title: str, patterns: str) -> Path | None: ...

    def ask_new_file(self, title: str, name: str) -> Path | None: ...

    def ask_folder(self, title: str) -> Path | None: ...


class Screen:
    """Holds a screen's state and draws it afresh after every input. It owns no timer and no Tk object."""

    leads_others = False
    """Whether it opens screens one after another, as a lesson plan does. Home then leads back to it."""

    def __init__(self, app: "App") -> None:
        self.app = app

    def draw(self, scene: Scene) -> None:
        raise NotImplementedError

    def work(self) -> bool:
        """Do a short slice of slow work while all is still. True asks for a redraw and another slice."""
        return False

    def returned(self) -> None:
        """The screens above this one have been left."""

    def left(self) -> None:
        """This screen is closed for good. May raise `OSError`."""

    def keep(self) -> None:
        """Store what must outlive a power cut, after each input and before it shows. May raise `OSError`."""
