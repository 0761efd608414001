"""What a click or a key stands for in the scene that is showing."""

from collections.abc import Callable
from functools import partial
from math import dist

from fish_classroom.ui.shell.focus import ARROWS, nearest_towards, next_in_order
from fish_classroom.ui.shell.navigator import Navigator
from fish_classroom.ui.shell.scene import Action, Key, Scene, Target

PRESS_KEYS = ("Return", "space")
DOUBLE_CLICK_SECONDS = 0.3
_SAME_SPOT = 40
"""In units. A finger does not land twice on one pixel."""


def _nothing() -> None:
    """An input that only moves the focus, or ends an animation."""


class Controls:
    def __init__(self, navigator: Navigator, clock: Callable[[], float]) -> None:
        self._navigator = navigator
        self._clock = clock
        self.pointer: tuple[int, int] | None = None
        self.by_keyboard = False
        self._last_click: tuple[tuple[int, int], str | None] | None = None
        self._answered_at = 0.0

    def under_pointer(self, scene: Scene) -> Target | None:
        if self.pointer is None:
            return None
        x, y = (pixels / scene.scale for pixels in self.pointer)
        return next((each for each in reversed(scene.targets.values()) if each.rect.contains(x, y)), None)

    def focused(self, scene: Scene) -> Target | None:
        return scene.targets.get(self._navigator.focus or "", scene.default)

    def click(self, scene: Scene, x: int, y: int) -> Action | None:
        """None for the second half of a double click."""
        self.pointer = x, y
        target = self.under_pointer(scene)
        if self._last_click and self._clock() - self._answered_at < DOUBLE_CLICK_SECONDS:
            point, id = self._last_click
            is_counting = target and target.is_counter and target.id == id
            if dist(point, (x, y)) < _SAME_SPOT * scene.scale and not is_counting:
                return None
        self._last_click, self.by_keyboard = ((x, y), target.id if target else None), False
        # A dialog lets events in while its click is still being answered.
        self._answered_at = self._clock()
        self._navigator.focus = target.id if target and target.on_key else None
        return target.action if target else _nothing

    def click_answered(self) -> None:
        """A double click is timed from here, since its second half waits while a slow disk is written."""
        self._answered_at = self._clock()

    def key(self, scene: Scene, key: Key) -> Action | None:
        """A held key only edits text and moves the focus."""
        focused, navigator = self.focused(scene), self._navigator
        is_typing = focused and focused.id == navigator.focus
        if key.repeated and (key.control or key.name == "Return"):
            return None
        if is_typing and focused and focused.on_key and focused.on_key(key):
            return _nothing
        if key.name == "Tab" or key.name in ARROWS:
            return partial(self._move_focus, scene, key)
        if key.repeated:
            return None
        pressed = (target.action for target in scene.targets.values() if key.chord in target.keys)
        if shortcut := next(pressed, scene.shortcuts.get(key.chord)):
            return shortcut
        if key.name in ("Next", "Prior"):
            return self._forward(scene) if key.name == "Next" else self._backward(scene)
        if key.name in PRESS_KEYS:
            self.by_keyboard = True
            if focused and focused.on_key:
                navigator.focus = focused.id
            return focused.action if focused else _nothing
        return None

    def _forward(self, scene: Scene) -> Action | None:
        """A clicker has two buttons. This one rings the first option, and then presses what is ringed."""
        focus = self._navigator.focus
        if focus and focus in scene.ring:
            return scene.targets[focus].action
        if scene.forward:
            return scene.forward
        if scene.ring[1:]:
            return partial(self._ring, scene.ring[0])
        only = scene.targets[scene.ring[0]] if scene.ring else scene.default
        return only.action if only else None

    def _backward(self, scene: Scene) -> Action | None:
        """The other moves the ring on, and off the last option."""
        focus = self._navigator.focus
        if focus and focus in scene.ring:
            return partial(self._ring, [*scene.ring, None][scene.ring.index(focus) + 1])
        return scene.backward

    def _ring(self, id: str | None) -> None:
        self._navigator.focus = id

    def _move_focus(self, scene: Scene, key: Key) -> None:
        stops = [target for target in scene.targets.values() if not target.quiet]
        self.by_keyboard, current = True, self.focused(scene)
        if current not in stops or current is None:
            self._ring(stops[0].id if stops else None)
        elif key.name == "Tab":
            self._ring(next_in_order(stops, current, key.shift).id)
        else:
            self._ring(nearest_towards(stops, current, key.name).id)
