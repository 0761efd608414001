"""The stack of open screens, and the notices over them."""

import logging
from collections.abc import Callable
from functools import partial

from fish_classroom.language.message import Message
from fish_classroom.storage.incidents import Mishap
from fish_classroom.storage.session import Session
from fish_classroom.ui.shell import destinations as to
from fish_classroom.ui.shell.destinations import Destination
from fish_classroom.ui.shell.notices import Notice, notice_of, storage_problem
from fish_classroom.ui.shell.scene import Action
from fish_classroom.ui.shell.screen import Host, Screen

log = logging.getLogger(__name__)

Router = Callable[["Navigator", Destination], None]
"""Pushes the screens that a destination stands for."""


class Navigator:
    def __init__(self, session: Session, host: Host, route: Router) -> None:
        self.session = session
        self.host = host
        self._route = route
        self.screens: list[Screen] = []
        self.notices: list[Notice] = []
        self.focus: str | None = None
        self.now = 0.0
        """The loop's clock, as of the input or tick in hand."""
        self.open(to.Page.HOME)

    @property
    def screen(self) -> Screen:
        return self.screens[-1]

    @property
    def leader(self) -> Screen | None:
        """The lesson plan that opened the screen in sight, if one did."""
        return next((screen for screen in reversed(self.screens[:-1]) if screen.leads_others), None)

    def open(self, destination: Destination) -> None:
        self._route(self, destination)

    def link(self, destination: Destination) -> Action:
        return partial(self.open, destination)

    def push(self, screen: Screen) -> None:
        self.screens.append(screen)
        self.focus = None

    def replace(self, destination: Destination) -> None:
        self._close_down_to(len(self.screens) - 1)
        self.open(destination)

    def back(self) -> None:
        self._return_to(len(self.screens) - 1)

    def go_home(self) -> None:
        self._return_to(self.screens.index(self.leader) + 1 if self.leader else 1)

    def _return_to(self, count: int) -> None:
        self._close_down_to(count)
        # What the screens have left behind may be listed by the one that shows now.
        self.session.store()
        self.screen.returned()

    def _close_down_to(self, count: int) -> None:
        while len(self.screens) > max(count, 1):
            self.screens.pop().left()
        self.focus = None

    def project(self, on: bool) -> None:
        """The projector wants large sentences and the whole screen."""
        self.session.change(projector=on)
        self.host.fullscreen = on

    def notify(self, notice: Notice) -> None:
        if notice not in self.notices:
            self.notices.append(notice)
        self.focus = None

    def dismiss(self) -> None:
        del self.notices[0]

    def tell_incidents(self) -> None:
        if not self.screens[1:]:
            self.session.catch_up()
        incidents = self.session.folder.incidents
        while incidents:
            incident = incidents.pop(0)
            if incident.mishap is Mishap.CHILD_DELETED:
                self._return_to(1)
            self.notify(notice_of(incident))

    def attempt(self, write: Action, failure: Message | None = None) -> bool:
        """For what the user asked to save or delete. Nothing tries again, so every failure is reported."""
        try:
            write()
        except OSError as error:
            log.warning("cannot save: %s", error)
            lines = storage_problem(error), Message("class_list.try_again")
            self.notify(Notice(failure or Message("ui.unsaved.title"), lines))
            return False
        return True
