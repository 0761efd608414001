"""One frame of a screen: what is painted, what can be pressed, what should fly, and what is said."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace

from fish_classroom.drawing import theme
from fish_classroom.drawing.geometry import Rect
from fish_classroom.drawing.looks import Veil
from fish_classroom.drawing.sheet import Node, Sheet
from fish_classroom.language.clips import Sound
from fish_classroom.language.message import Argument

NARROWEST, LOWEST = 1024, 768
"""A scene is at least this large in units, whatever the window's size."""

Action = Callable[[], object]


@dataclass(frozen=True)
class Key:
    """`name` is Tk's keysym, except that a letter is named by its place on an English keyboard."""

    name: str
    char: str = ""
    control: bool = False
    shift: bool = False
    repeated: bool = False
    alt: bool = False
    """Alt, AltGr or Option is down. Such a key can type its `char` in a text field, and does nothing else."""

    @property
    def chord(self) -> str:
        return f"Control-{self.name}" if self.control else self.name


@dataclass(frozen=True)
class Target:
    id: str
    rect: Rect
    action: Action
    keys: tuple[str, ...] = ()
    default: bool = False
    """Enter and space press it when nothing else has the focus."""
    quiet: bool = False
    """Answers the mouse, but is no stop for the arrows and shows no hover."""
    on_key: Callable[[Key], bool] | None = None
    """A text field takes keys while it has the focus."""
    is_counter: bool = False
    """A double click on it is two clicks."""
    name: Argument = ""
    state: object = None
    """What a press depends on besides the id and the name: a button's label, a pager's page."""

    @property
    def meaning(self) -> object:
        """A value that is equal for two targets of one screen when pressing them is the same choice."""
        return self.id, self.name, self.state


@dataclass(frozen=True)
class Trip:
    """Something drawn by `draw` travels from a place of the last scene to a place of this one."""

    draw: Callable[[Sheet, Rect], None]
    aspect: float
    source: str
    target: str


@dataclass(frozen=True)
class Speech:
    words: tuple[Argument, ...] = ()
    first: int = 0
    """Those before it have been said already, and are only repeated."""
    moment: Hashable = None
    sound: Sound | None = None
    """Played when the moment is new."""
    is_secret: bool = False
    """A hand is showing that another child at this screen must not know."""


class Scene(Sheet):
    def __init__(self, pixels: tuple[int, int], language: str, focus: str | None = None) -> None:
        scale = min(pixels[0] / NARROWEST, pixels[1] / LOWEST)
        super().__init__(pixels[0] / scale, pixels[1] / scale, scale, language)
        self.focus = focus
        self.targets: dict[str, Target] = {}
        self.shortcuts: dict[str, Action] = {}
        self.places: dict[str, Rect] = {}
        self.nodes_at: dict[str, range] = {}
        self.badges: list[Node] = []
        self.trips: list[Trip] = []
        self.speech = Speech()
        self.repeat: Action | None = None
        """Says the speech again. None while the voice is off."""
        self.forward: Action | None = None
        self.backward: Action | None = None
        self.ring: list[str] = []
        """For a clicker: what its two buttons do, and the targets that it chooses between."""
        self.takes_typing: str | None = None
        """The text field that a letter goes to, wherever the focus is."""
        self.portrait: str | None = None
        """The picture of the child who is called "you" here."""

    def target(
        self,
        id: str,
        rect: Rect,
        action: Action,
        keys: tuple[str, ...] = (),
        default: bool = False,
        quiet: bool = False,
        on_key: Callable[[Key], bool] | None = None,
        is_counter: bool = False,
        name: Argument = "",
        state: object = None,
    ) -> None:
        """A later target lies over an earlier one."""
        self.targets[id] = Target(id, rect, action, keys, default, quiet, on_key, is_counter, name, state)

    def target_at(self, pixel: tuple[int, int]) -> Target | None:
        x, y = pixel[0] / self.scale, pixel[1] / self.scale
        return next((each for each in reversed(self.targets.values()) if each.rect.contains(x, y)), None)

    @property
    def default(self) -> Target | None:
        return next((target for target in self.targets.values() if target.default), None)

    def make_default(self, id: str) -> None:
        self.targets = {name: replace(each, default=name == id) for name, each in self.targets.items()}

    @contextmanager
    def only_shown(self) -> Iterator[None]:
        """What is drawn inside the block cannot be pressed."""
        targets = dict(self.targets)
        yield
        self.targets = targets

    @contextmanager
    def place(self, spot: str, rect: Rect) -> Iterator[None]:
        """Names what is drawn inside the block. If it is new, it stays hidden until its card arrives."""
        start = len(self.nodes)
        yield
        self.places[spot], self.nodes_at[spot] = rect, range(start, len(self.nodes))

    @contextmanager
    def badge(self) -> Iterator[None]:
        """What is drawn inside the block sits on a target's edge, and stays above that target's outline."""
        start = len(self.nodes)
        yield
        self.badges += self.nodes[start:]

    def veil(self) -> None:
        """Dim all that is drawn so far, and put it out of reach."""
        self.add(Veil(theme.INK, 140), self.rect)
        self.targets.clear()
        self.badges.clear()
        self.shortcuts.clear()
        self.writings.clear()
        self.speech = Speech()
        self.forward, self.backward, self.ring = None, None, []
