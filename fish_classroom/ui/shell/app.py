"""The state of one window: its settings, its stack of screens and its notice."""

import logging
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from typing import Any

from fish_classroom.language.catalog import translate
from fish_classroom.language.message import Message, Words
from fish_classroom.language.order import name_order
from fish_classroom.storage.progress import Progress, ProgressStore
from fish_classroom.storage.roster import GUEST, Child, Roster
from fish_classroom.storage.saves import Saves
from fish_classroom.storage.settings import Settings, SettingsStore
from fish_classroom.teaching.guidance.chance import Level
from fish_classroom.ui.shell.scene import Action, Scene
from fish_classroom.ui.shell.screen import Host, Screen
from fish_classroom.ui.widgets.notice import Notice, damage_notice, draw_notice, storage_problem

log = logging.getLogger(__name__)


class App:
    def __init__(self, host: Host, folder: Path, settings: SettingsStore, language: str) -> None:
        from fish_classroom.ui.screens.home import HomeScreen

        self.host = host
        self.folder = folder
        self.language = language
        self._settings = settings
        self.roster = Roster(folder)
        self.focus: str | None = None
        self.notice: Notice | None = None
        self.blanked = False
        self._has_complained = self._has_failed = False
        self._closing: list[Screen] = []
        self._earlier_progress: list[ProgressStore] = []
        self._open_child_folder()
        self.screens: list[Screen] = [HomeScreen(self)]

    @property
    def settings(self) -> Settings:
        return self._settings.current

    @property
    def level(self) -> Level:
        return Level(self.settings.level)

    @property
    def screen(self) -> Screen:
        return self.screens[-1]

    @property
    def child(self) -> Child | None:
        """None is the guest."""
        return self.roster.find(self.settings.child)

    @property
    def child_id(self) -> str:
        return self.settings.child if self.child else GUEST

    @property
    def progress(self) -> Progress:
        return self._progress.current

    def named_children(self) -> list[tuple[str, Words]]:
        """Ids and names, in the language's order. Children who share a name are numbered."""
        children = sorted(self.roster.children, key=lambda child: name_order(child.name, self.language))
        namesakes = Counter(child.name for child in children)
        met: Counter[str] = Counter()
        named: list[tuple[str, Words]] = []
        for id, name in children:
            met[name] += 1
            named.append((id, f"{name} ({met[name]})" if namesakes[name] > 1 else name))
        return named

    def pass_to(self, child_id: str) -> None:
        self.change(child=child_id)
        self._earlier_progress.append(self._progress)
        self._open_child_folder()

    def _open_child_folder(self) -> None:
        folder = self.roster.folder_of(self.child_id)
        self.saves, self._progress = Saves(folder), ProgressStore(folder)
        stores = self._settings, self.roster, self._progress
        damaged = [store.document for store in stores if store.document.was_damaged]
        for document in damaged:
            document.was_damaged = False
        if damaged:
            self.tell(damage_notice(recovered=all(document.read() for document in damaged)))

    def record(self, edit: Callable[[Progress], object]) -> None:
        """Change the progress of the child at the laptop. The edit may be run more than once."""
        self.store(lambda: self._progress.change(edit))

    def change(self, **settings: Any) -> None:
        self.store(lambda: self._settings.change(**settings))

    def project(self, on: bool) -> None:
        """The projector wants large sentences and the whole screen."""
        self.change(projector=on)
        self.host.fullscreen = on

    def say(self, words: Words) -> str:
        return translate(words, self.language)

    def speak(self, language: str) -> None:
        self.language = language
        self.change(language=language)

    def open(self, screen: Screen) -> None:
        self.screens.append(screen)
        self.focus = None

    def replace(self, screen: Screen) -> None:
        self._close_down_to(len(self.screens) - 1)
        self.open(screen)

    def back(self) -> None:
        self._close_down_to(len(self.screens) - 1)
        self.screen.returned()

    @property
    def leader(self) -> Screen | None:
        """The lesson plan that opened the screen in sight, if one did."""
        return next((screen for screen in reversed(self.screens[:-1]) if screen.leads_others), None)

    def go_home(self) -> None:
        self._close_down_to(self.screens.index(self.leader) + 1 if self.leader else 1)
        self.screen.returned()

    def _close_down_to(self, count: int) -> None:
        while len(self.screens) > max(count, 1):
            self._closing.append(self.screens.pop())
            self.store(self._finish_closing)
        self.focus = None

    def _finish_closing(self) -> None:
        """A screen that the disk refused waits here, so that leaving it loses nothing."""
        while self._closing:
            screen = self._closing.pop(0)
            try:
                screen.keep()
                screen.left()
            except OSError:
                self._closing.insert(0, screen)
                raise

    def _store_waiting(self) -> None:
        self._earlier_progress = [progress for progress in self._earlier_progress if progress.is_waiting]
        self.store(self._settings.store_waiting)
        for progress in (*self._earlier_progress, self._progress):
            self.store(progress.store_waiting)
        self.store(self._finish_closing)

    def tell(self, notice: Notice | None) -> None:
        self.notice, self.focus = notice, None

    def store(self, write: Action) -> None:
        """For what is saved by itself. A disk that refuses is reported once, and play goes on."""
        try:
            write()
        except OSError as error:
            if not self._has_complained:
                self._complain(error, Message("ui.unsaved.title"), Message("ui.unsaved.go_on"))
            self._has_complained = self._has_failed = True

    def attempt(self, write: Action, failure: Message | None = None) -> bool:
        """For what the user asked to save or delete. Nothing tries again, so every failure is reported."""
        try:
            write()
        except OSError as error:
            self._complain(error, failure or Message("ui.unsaved.title"), Message("class_list.try_again"))
            return False
        return True

    def _complain(self, error: OSError, title: Message, advice: Message) -> None:
        log.warning("cannot save: %s", error)
        self.tell(Notice(title, (storage_problem(error), advice)))

    def perform(self, action: Action) -> None:
        self._has_failed = False
        try:
            # First what a refusing disk left waiting: the action may need it, as Continue does.
            self._store_waiting()
            action()
            self.store(self.screen.keep)
            self._has_complained &= self._has_failed
        except Exception:
            self._apologise()

    def work(self) -> bool:
        try:
            return not self.notice and not self.blanked and self.screen.work()
        except Exception:
            self._apologise()
            return True

    def draw(self, scene: Scene) -> None:
        if self.blanked:
            self._draw_blank(scene)
            return
        try:
            self.screen.draw(scene)
        except Exception:
            # A screen that cannot be drawn is left; what it stored is there to continue.
            self._apologise()
            self.back()
            scene.nodes.clear()
        if self.notice:
            draw_notice(scene, self.notice, lambda: self.tell(None))
        self._add_shortcuts(scene)

    def _add_shortcuts(self, scene: Scene) -> None:
        def set_fullscreen(on: bool) -> None:
            self.host.fullscreen = on

        scene.shortcuts["period"] = lambda: setattr(self, "blanked", True)
        scene.shortcuts["F5"] = lambda: set_fullscreen(True)
        scene.shortcuts["F11"] = lambda: set_fullscreen(not self.host.fullscreen)
        # A clicker's start button sends F5 and Esc in turn, so Esc never leaves a game.
        scene.shortcuts.setdefault("Escape", lambda: set_fullscreen(False))

    def _draw_blank(self, scene: Scene) -> None:
        def wake() -> None:
            self.blanked = False

        scene.box(scene.rect.inset(-1), "#000000", radius=0)
        keys = ("period", "Escape", "F5", "Next", "Prior")
        scene.target("wake", scene.rect, wake, keys, default=True, quiet=True)

    def _apologise(self) -> None:
        log.exception("unexpected error")
        self.tell(Notice(Message("ui.error.title"), (Message("ui.error.go_on"), Message("ui.error.logged"))))
