"""The way of one input: act, store, refresh, draw, speak. It knows no Tk."""

import logging
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import Protocol

from fish_classroom.drawing import theme
from fish_classroom.drawing.sheet import Node
from fish_classroom.language.message import Message
from fish_classroom.storage.roster import GUEST
from fish_classroom.teaching.guidance.slices import Work
from fish_classroom.ui.shell.absence import Absence
from fish_classroom.ui.shell.animation import Animation
from fish_classroom.ui.shell.controls import SLOW_TAP_SECONDS, Controls
from fish_classroom.ui.shell.loudspeaker import Output
from fish_classroom.ui.shell.navigator import Navigator
from fish_classroom.ui.shell.notices import Notice
from fish_classroom.ui.shell.outline import outline
from fish_classroom.ui.shell.scene import Action, Key, Scene, Target
from fish_classroom.ui.shell.screen import Pause
from fish_classroom.ui.shell.voice import Voice
from fish_classroom.ui.widgets.notice import draw_notice

log = logging.getLogger(__name__)


class Surface(Protocol):
    pixels: tuple[int, int]

    def show(self, nodes: Sequence[Node]) -> None: ...


NewSurface = Callable[[tuple[int, int]], Surface]


class Loop:
    def __init__(
        self,
        navigator: Navigator,
        pixels: tuple[int, int],
        new_frame: NewSurface,
        clock: Callable[[], float],
        output: Output,
        wall_clock: Callable[[], float] = time.time,
    ) -> None:
        self.navigator = navigator
        self.controls = Controls(navigator, clock)
        self.voice = Voice(output, clock)
        self.absence = Absence(clock, wall_clock)
        self._deaf_until = 0.0
        self.is_blank = False
        self._is_up = False
        self._new_frame = new_frame
        self._clock = clock
        self._animation: Animation | None = None
        self._started = 0.0
        self._has_work = False
        self._pause: Pause | None = None
        self._pause_ends = 0.0
        self.frame = new_frame(pixels)
        self.scene = Scene(pixels, navigator.session.language)
        self.perform(None)

    @property
    def is_moving(self) -> bool:
        return self._animation is not None

    @property
    def is_busy(self) -> bool:
        return self.is_moving or self._has_work

    @property
    def pause_left(self) -> float | None:
        """Seconds until the screen goes on by itself."""
        return max(self._pause_ends - self._clock(), self.voice.seconds_left) if self._pause else None

    @property
    def next_tick_in(self) -> float | None:
        """With None, and not busy, the window runs no timer but that of `question_in`."""
        return min(
            (each for each in (self.pause_left, self.voice.name_due_in) if each is not None), default=None
        )

    @property
    def question_in(self) -> float | None:
        """Seconds with no input until it asks who is playing."""
        return self.absence.seconds_left if self.navigator.may_ask else None

    def ask_if_due(self) -> None:
        if self.question_in == 0:
            self.absence.end()
            self.is_blank = False
            self.perform(self.navigator.ask_who)
            self._deaf_until = self._clock() + SLOW_TAP_SECONDS

    def _takes_input(self) -> bool:
        """A press that wakes the laptop was aimed at nothing: not at her game, and not at the question."""
        self.ask_if_due()
        self.absence.end()
        return self._clock() >= self._deaf_until

    def resize(self, pixels: tuple[int, int]) -> None:
        self.frame = self._new_frame(pixels)
        self.perform(None)

    def click(self, x: int, y: int) -> None:
        if self._takes_input() and (action := self.controls.click(self.scene, x, y)):
            self.perform(action)
            self.controls.click_answered()

    def key(self, key: Key) -> None:
        if self._takes_input() and (action := self.controls.key(self.scene, key)):
            self.perform(action)

    def point(self, pointer: tuple[int, int] | None) -> bool:
        """The mouse has moved. Returns whether it is over something to press."""
        self.ask_if_due()
        self.absence.end()
        hovered, under = self._hovered(), self.controls.under_pointer(self.scene)
        self.controls.pointer = pointer
        if (target := self.controls.under_pointer(self.scene)) is not under:
            self.voice.rest_on(target, self.scene)
        if self._hovered() is not hovered:
            self._show()
        return self._hovered() is not None

    def tick(self) -> None:
        """One frame of the animation, one slice of the screen's work, or the end of a pause."""
        if not self._is_up:
            # The first picture never waits for the clips or the device.
            self._is_up = True
            self._speak()
        self.ask_if_due()
        self.voice.tick(self.scene)
        if self._animation:
            self._show()
        elif self._has_work:
            work = Work.SHOWN
            with self._forgiving():
                work = self.navigator.screen.work()
            self._has_work = work is Work.UNSEEN
            if work is Work.SHOWN:
                self.perform(None)
        elif self._pause and not self.pause_left:
            then, self._pause = self._pause.then, None
            self.perform(then)

    def perform(self, action: Action | None) -> None:
        """All that is shown as done is on the disk first."""
        navigator = self.navigator
        navigator.now = self._clock()
        with self._forgiving():
            if action:
                # First what a refusing disk left waiting: the action may need it, as Continue does.
                navigator.session.store()
                action()
        with self._forgiving():
            navigator.session.store()
            navigator.tell_incidents()
        before = self.scene
        try:
            navigator.screen.refresh()
            navigator.tell_incidents()
            self.scene = self.drawn()
        except Exception:
            # A screen that cannot be drawn is left; what it stored is there to continue.
            self._apologise()
            if not navigator.screens[1:]:
                raise
            if navigator.screen.asks_who:
                navigator.seat(GUEST)
            else:
                navigator.back()
            self.perform(None)
            return
        if navigator.focus not in self.scene.targets:
            navigator.focus = None
        self._speak()
        self._set_going(before)

    @property
    def _is_voiced(self) -> bool:
        return self.navigator.screen.is_spoken and self.navigator.session.settings.is_voiced

    def _speak(self) -> None:
        if self._is_up:
            with self._forgiving():
                self.voice.follow(self.scene, self.navigator.screen, self._is_voiced)

    def drawn(self) -> Scene:
        navigator, host = self.navigator, self.navigator.host
        scene = Scene(self.frame.pixels, navigator.session.language, navigator.focus)
        if self.is_blank:
            scene.box(scene.rect.inset(-1), "#000000", radius=0)
            wake, keys = partial(setattr, self, "is_blank", False), ("period", "Escape", "F5", "Prior")
            scene.target("wake", scene.rect, wake, keys, default=True, quiet=True)
            return scene
        scene.repeat = self.voice.repeat if self._is_voiced else None
        navigator.screen.draw(scene)
        if navigator.notices:
            draw_notice(scene, navigator.notices[0], navigator.dismiss)
        fill = partial(setattr, host, "fullscreen")
        scene.shortcuts["period"] = partial(setattr, self, "is_blank", True)
        scene.shortcuts["F5"] = partial(fill, True)
        scene.shortcuts["F11"] = lambda: fill(not host.fullscreen)
        # A clicker's start button sends F5 and Esc in turn, so Esc never leaves a game.
        scene.shortcuts.setdefault("Escape", partial(fill, False))
        return scene

    def _set_going(self, before: Scene) -> None:
        is_in_sight = not self.is_blank and not self.navigator.notices
        self._animation, self._has_work = None, is_in_sight
        if self.scene.trips and self.navigator.session.settings.motion:
            self._animation, self._started = Animation(before, self.scene), self._clock()
        self._show()
        # Painting a whole new screen must not use up the cards' time.
        self._started = self._clock()
        pause = self.navigator.screen.pause if is_in_sight else None
        if pause and not (self._pause and self._pause.since == pause.since):
            # The voice has begun by now if it is going to, and `pause_left` waits for its end.
            self._pause_ends = (
                self._started + pause.seconds + (0 if self.voice.seconds_left else pause.reading)
            )
        self._pause = pause

    @contextmanager
    def _forgiving(self) -> Iterator[None]:
        try:
            yield
        except Exception:
            self._apologise()

    def _apologise(self) -> None:
        log.exception("unexpected error")
        lines = Message("ui.error.go_on"), Message("ui.error.logged")
        self.navigator.notify(Notice(Message("ui.error.title"), lines))

    def _hovered(self) -> Target | None:
        target = self.controls.under_pointer(self.scene)
        return target if target and not target.quiet else None

    def _show(self) -> None:
        nodes = self.scene.nodes
        if self._animation:
            elapsed = self._clock() - self._started
            if elapsed < self._animation.seconds:
                nodes = self._animation.nodes_at(elapsed)
            else:
                self._animation = None
        is_ringed = self.controls.by_keyboard or self.navigator.focus
        ringed = self.controls.focused(self.scene) if is_ringed else None
        # The hover's outline reaches a little outside its target, or a card's own dark edge would hide it.
        # It is pale, since a finger leaves the pointer behind, where a dark one would seem to mark a choice.
        hover = self._ring(self._hovered(), 4, 3, theme.SHADOW)
        rings = [*hover, *self._ring(ringed, 5, 4, theme.INK)]
        self.frame.show([*nodes, *rings, *(self.scene.badges if rings else ())])

    def _ring(self, target: Target | None, margin: float, thickness: float, colour: str) -> list[Node]:
        if target is None or target.quiet:
            return []
        return [outline(self.scene, target, margin, thickness, colour)]
