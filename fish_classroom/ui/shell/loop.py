"""Joins input, the app and the frame, with no knowledge of Tk."""

from collections.abc import Callable, Sequence
from typing import Protocol

from fish_classroom.drawing import theme
from fish_classroom.drawing.looks import Box
from fish_classroom.drawing.sheet import Node
from fish_classroom.ui.shell.animation import Animation
from fish_classroom.ui.shell.app import App
from fish_classroom.ui.shell.focus import ARROWS, nearest_towards, next_in_order
from fish_classroom.ui.shell.scene import Action, Key, Scene, Target

PRESS_KEYS = ("Return", "space")


class Surface(Protocol):
    pixels: tuple[int, int]

    def show(self, nodes: Sequence[Node]) -> None: ...


NewSurface = Callable[[tuple[int, int]], Surface]


class Stage:
    def __init__(
        self, app: App, pixels: tuple[int, int], new_frame: NewSurface, clock: Callable[[], float]
    ) -> None:
        self.app = app
        self._new_frame = new_frame
        self._clock = clock
        self._pointer: tuple[int, int] | None = None
        self._by_keyboard = False
        self._animation: Animation | None = None
        self._started = 0.0
        self._has_work = False
        self.frame = new_frame(pixels)
        self.scene = Scene(pixels, app.language)
        self.redraw()

    @property
    def is_busy(self) -> bool:
        """Whether `tick` has anything to do. An idle window runs no timer."""
        return self.is_moving or self._has_work

    @property
    def is_moving(self) -> bool:
        return self._animation is not None

    def resize(self, pixels: tuple[int, int]) -> None:
        self.frame = self._new_frame(pixels)
        self.redraw()

    def redraw(self) -> None:
        before = self.scene
        self.scene = Scene(self.frame.pixels, self.app.language, self.app.focus)
        self.app.draw(self.scene)
        if self.app.focus not in self.scene.targets:
            self.app.focus = None
        self._animation, self._has_work = None, True
        if self.scene.trips and self.app.settings.motion:
            self._animation, self._started = Animation(before, self.scene), self._clock()
        self._show()
        # Painting a whole new screen must not use up the cards' time.
        self._started = self._clock()

    def tick(self) -> None:
        """One frame of the animation or, when all is still, one slice of the screen's work."""
        if self._animation:
            self._show()
        elif self._has_work:
            self._has_work = False
            if self.app.work():
                self.redraw()

    def point(self, pointer: tuple[int, int] | None) -> bool:
        """The mouse has moved. Returns whether it is over something to press."""
        hovered = self._hovered()
        self._pointer = pointer
        if self._hovered() is not hovered:
            self._show()
        return self._hovered() is not None

    def click(self, x: int, y: int) -> None:
        self._pointer, self._by_keyboard = (x, y), False
        target = self._under_pointer()
        self.app.focus = target.id if target and target.on_key else None
        self._act(target.action if target else None)

    def key(self, key: Key) -> None:
        focused = self.focused
        if focused and focused.on_key and focused.id == self.app.focus and focused.on_key(key):
            self._act(None)
        elif shortcut := self._shortcut(key.chord):
            self._act(shortcut)
        elif key.name in PRESS_KEYS:
            self._by_keyboard = True
            if focused and focused.on_key:
                self.app.focus = focused.id
            self._act(focused.action if focused else None)
        elif key.name == "Tab" or key.name in ARROWS:
            self._move_focus(key)
            self._act(None)

    @property
    def focused(self) -> Target | None:
        targets = self.scene.targets
        default = next((target for target in targets.values() if target.default), None)
        return targets.get(self.app.focus or "", default)

    def _shortcut(self, chord: str) -> Action | None:
        pressed = (target.action for target in self.scene.targets.values() if chord in target.keys)
        return next(pressed, self.scene.shortcuts.get(chord))

    def _move_focus(self, key: Key) -> None:
        stops = [target for target in self.scene.targets.values() if not target.quiet]
        self._by_keyboard, current = True, self.focused
        if current not in stops or current is None:
            self.app.focus = stops[0].id if stops else None
        elif key.name == "Tab":
            self.app.focus = next_in_order(stops, current, key.shift).id
        else:
            self.app.focus = nearest_towards(stops, current, key.name).id

    def _act(self, action: Action | None) -> None:
        if action:
            self.app.perform(action)
        self.redraw()

    def _under_pointer(self) -> Target | None:
        if self._pointer is None:
            return None
        x, y = (pixels / self.scene.scale for pixels in self._pointer)
        return next(
            (target for target in reversed(self.scene.targets.values()) if target.rect.contains(x, y)), None
        )

    def _hovered(self) -> Target | None:
        target = self._under_pointer()
        return target if target and not target.quiet else None

    def _show(self) -> None:
        nodes = self.scene.nodes
        if self._animation:
            elapsed = self._clock() - self._started
            if elapsed < self._animation.seconds:
                nodes = self._animation.nodes_at(elapsed)
            else:
                self._animation = None
        ringed = self.focused if self._by_keyboard or self.app.focus else None
        self.frame.show([*nodes, *self._ring(self._hovered(), 0, 3), *self._ring(ringed, 5, 4)])

    def _ring(self, target: Target | None, margin: float, thickness: float) -> list[Node]:
        if target is None or target.quiet:
            return []
        scene = self.scene
        look = Box(None, scene.pixels(16 + margin), theme.INK, scene.pixels(thickness))
        return [scene.node(look, target.rect.inset(-margin))]
