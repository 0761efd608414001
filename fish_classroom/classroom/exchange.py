"""One exchange between this laptop and a folder: both end with all that either knew."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from fish_classroom.classroom.matching import match_children
from fish_classroom.classroom.own_class import OwnClass
from fish_classroom.classroom.stick import ExchangeError, disk_problem, read_class, write_class
from fish_classroom.classroom.whole_class import Member, WholeClass, gathered
from fish_classroom.language.message import Message
from fish_classroom.language.typed import tidy
from fish_classroom.storage.laptop import new_id
from fish_classroom.storage.roster import MOST_CHILDREN
from fish_classroom.storage.session import Session


@dataclass
class Answers:
    """What the teacher has said, by the ids in the questions."""

    same: dict[str, str | None] = field(default_factory=dict)
    """Which child in the folder this one is. None is nobody."""
    deletes: dict[str, bool] = field(default_factory=dict)


class NamesakeQuestion(Exception):
    def __init__(self, id: str, child: Member, others: Mapping[str, Member]) -> None:
        self.id, self.child, self.others = id, child, others


class DeletionQuestion(Exception):
    def __init__(self, names: Mapping[str, str]) -> None:
        self.names = names


class ExchangeOutcome(NamedTuple):
    children: int
    tries_received: int
    tries_sent: int
    deleted: list[str]
    kept_apart: list[str]

    def sentences(self) -> list[Message]:
        sentences = [
            Message("exchange.children", count=self.children),
            Message("exchange.tries", received=self.tries_received, sent=self.tries_sent),
        ]
        if self.deleted:
            sentences.append(Message("exchange.deleted", names=some_names(self.deleted)))
        if self.kept_apart:
            sentences.append(Message("exchange.kept_apart", names=some_names(self.kept_apart)))
        return sentences


def some_names(names: list[str], most: int = 8) -> tuple[str | Message, ...]:
    shown = tuple(map(tidy, names[:most]))
    rest = len(names) - len(shown)
    return (*shown, Message("exchange.more_names", count=rest)) if rest else shown


def exchange(session: Session, folder: Path, answers: Answers | None = None) -> ExchangeOutcome:
    """With no `answers`, deletions go ahead and namesakes are kept apart.

    With them, a question that is still open is raised before anything changes. Raises `ExchangeError`.
    """
    theirs, path = read_class(folder), session.folder.path
    session.store()
    try:
        with session.folder.locked():
            own = OwnClass(session)
            agreed, revived, kept_apart = _settled(own.whole, theirs, answers)
            if len(agreed.members) > MOST_CHILDREN:
                why = Message("exchange.too_many", count=len(agreed.members), limit=MOST_CHILDREN)
                raise ExchangeError(folder, why, Message("exchange.unchanged"))
            # The folder first: it then holds the answers, and the laptop can catch up after any cut.
            path = folder
            has_sent = write_class(folder, agreed)
            path = session.folder.path
            if has_sent or agreed != own.whole:
                session.laptop.renew()
            own.become(agreed, revived)
    except OSError as error:
        raise ExchangeError(path, disk_problem(error), Message("exchange.try_again")) from error
    session.look_again()
    session.store()
    ours = own.whole
    return ExchangeOutcome(
        children=len(agreed.members),
        tries_received=agreed.first_tries - _tries_kept(ours, agreed, revived),
        tries_sent=agreed.first_tries - _tries_kept(theirs, agreed, {}),
        deleted=[ours.name_of(id) for id in ours.members if not agreed.has(id) and id not in revived],
        kept_apart=kept_apart,
    )


def _settled(
    ours: WholeClass, theirs: WholeClass, answers: Answers | None
) -> tuple[WholeClass, dict[str, str], list[str]]:
    """The class that both will hold, the new ids of those kept from deletion, and the names kept apart."""
    agreed, doubts, spared = match_children(ours, theirs, answers.same if answers else {})
    revived = {}
    if answers:
        doomed = [id for id in ours.members if not agreed.has(id)]
        if unasked := {id: ours.name_of(id) for id in doomed if id not in answers.deletes}:
            raise DeletionQuestion(unasked)
        for id, others in doubts:
            raise NamesakeQuestion(id, agreed.members[id], {other: agreed.members[other] for other in others})
        # A deletion is for good, so she who stays is a new child with the same results.
        revived = {id: new_id() for id in doomed if not answers.deletes[id]}
        agreed = agreed.merged(gathered((new, ours.members[id]) for id, new in revived.items()))
    return agreed, revived, sorted({*spared, *(agreed.name_of(doubt.ours) for doubt in doubts)})


def _tries_kept(before: WholeClass, after: WholeClass, revived: Mapping[str, str]) -> int:
    return sum(
        member.journal.first_tries for id, member in before.members.items() if after.has(revived.get(id, id))
    )
