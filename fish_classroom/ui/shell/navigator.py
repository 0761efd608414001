"""The stack of open screens, and the notices over them."""

import logging
from collections.abc import Callable
from functools import partial

from fish_classroom.language.message import Message
from fish_classroom.storage.incidents import Mishap
from fish_classroom.storage.roster import GUEST
from fish_classroom.storage.saves import SaveKind, kind_of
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
        self.is_asking = False
        """Until somebody says who is playing, every way Home leads to that question."""
        self._covered: tuple[str | None, list[Notice]] = None, []
        """The focus and the notices of the screen under the question."""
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
        if self.is_asking and not self.screens[1:]:
            self.is_asking = False
            if self.may_ask:
                self.ask_who()

    def _close_down_to(self, count: int) -> None:
        while len(self.screens) > max(count, 1):
            self.screens.pop().left()
        self.focus = None

    @property
    def _question_place(self) -> int:
        """Where "Who is playing?" lies in the stack, or would."""
        return next((place for place, each in enumerate(self.screens) if each.asks_who), len(self.screens))

    @property
    def is_with_teacher(self) -> bool:
        """Whether the screen in sight, or the one under the question, is the teacher's."""
        screens = self.screens[: self._question_place]
        return not screens[-1].is_spoken and any(screen.is_teachers for screen in screens)

    @property
    def may_ask(self) -> bool:
        """A lesson is not interrupted: neither a plan, nor the guest on the projector."""
        session = self.session
        is_projected = session.settings.projector and session.learner.id == GUEST
        is_lesson = is_projected or any(screen.leads_others for screen in self.screens)
        is_asked = self.is_asking and self.screen.asks_who
        return bool(session.roster.children) and not is_lesson and not is_asked

    def ask_at_start(self) -> None:
        """A plan that was broken off goes on from Home, with no question."""
        learner = self.session.learner
        if self.session.roster.children:
            newest = learner.saves.peek() if learner.id == GUEST else {}
            if kind_of(newest) != SaveKind.PLAN and not newest.get("parent"):
                self.ask_who()

    def ask_who(self) -> None:
        """Over what is open, which waits untouched for the same child."""
        self.is_asking = True
        if (place := self._question_place) < len(self.screens):
            self._close_down_to(place)
        else:
            self._covered, self.notices = (self.focus, self.notices), []
        self.open(to.Page.WHO)

    def seat(self, child_id: str) -> None:
        """The answer to "Who is playing?". Any child but the last one begins at Home."""
        session, own = self.session, self.session.roster.class_of(child_id)
        is_elsewhere = own and own is not session.roster.current
        if own and is_elsewhere and not self.attempt(partial(session.roster.choose, own.id)):
            return
        self.is_asking = False
        if child_id == session.learner.id and self._question_place > 1 and not self.is_with_teacher:
            self._uncover()
        else:
            # Closed first, since a screen may write for its child as it closes.
            self._close_all()
            session.pass_to(child_id)
            self._return_to(1)

    def let_teacher_in(self) -> None:
        """Past the question, which comes again when she goes Home."""
        if self.is_with_teacher:
            self._uncover()
        else:
            self._close_all()
            self.open(to.Page.TEACHER)

    def _uncover(self) -> None:
        self._close_down_to(self._question_place)
        (self.focus, notices), self._covered = self._covered, (None, [])
        self.notices += notices

    def _close_all(self) -> None:
        """What a covered notice offered belongs to a screen that is gone."""
        self._close_down_to(1)
        self.notices += [notice for notice in self._covered[1] if not notice.offer]
        self._covered = None, []

    def project(self, on: bool) -> None:
        """The projector wants large sentences and the whole screen."""
        self.session.change(projector=on)
        self.host.fullscreen = on

    def notify(self, notice: Notice) -> None:
        if notice not in self.notices:
            self.notices.append(notice)
        self.focus = None

    def dismiss(self) -> None:
        if when_closed := self.notices.pop(0).when_closed:
            when_closed()

    def tell_incidents(self) -> None:
        if self._question_place == 1:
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
