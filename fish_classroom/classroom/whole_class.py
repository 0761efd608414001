"""A class with its results, as a value. Its merge is commutative, associative and idempotent."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from fish_classroom.storage.class_history import Tombstone
from fish_classroom.storage.progress_file import Journal


class Naming(NamedTuple):
    """The greater wins: the later rename, or between two at once the same one everywhere."""

    number: int
    name: str


class Member(NamedTuple):
    naming: Naming
    journal: Journal = Journal()
    """Every key in it names the id under which it was recorded, so a union conflates nothing."""

    def merged(self, other: "Member") -> "Member":
        return Member(max(self.naming, other.naming), self.journal.merged(other.journal))


@dataclass(frozen=True)
class WholeClass:
    """Made by `gathered`."""

    members: Mapping[str, Member] = field(default_factory=dict)
    """The living, each under the least of her ids."""
    joined: Mapping[str, str] = field(default_factory=dict)
    """Every other id of a child, with that least one."""
    deleted: frozenset[Tombstone] = frozenset()

    def main_id(self, id: str) -> str:
        return self.joined.get(id, id)

    def name_of(self, id: str) -> str:
        return self.members[self.main_id(id)].naming.name

    def has(self, id: str) -> bool:
        return self.main_id(id) in self.members

    @cached_property
    def first_tries(self) -> int:
        return sum(member.journal.first_tries for member in self.members.values())

    def merged(self, other: "WholeClass") -> "WholeClass":
        return gathered(
            [*self.members.items(), *other.members.items()],
            [*self.joined.items(), *other.joined.items()],
            self.deleted | other.deleted,
        )


def gathered(
    members: Iterable[tuple[str, Member]] = (),
    same: Iterable[tuple[str, str]] = (),
    deleted: Iterable[Tombstone] = (),
) -> WholeClass:
    """The ids in a pair of `same` are one child, and a tombstone for any of her ids deletes her."""
    joined, deleted = _least_ids(same), frozenset(deleted)
    dead = {joined.get(tombstone.id, tombstone.id) for tombstone in deleted}
    living: dict[str, Member] = {}
    for id, member in members:
        if (id := joined.get(id, id)) not in dead:
            living[id] = living[id].merged(member) if id in living else member
    return WholeClass(living, joined, deleted)


def _least_ids(pairs: Iterable[tuple[str, str]]) -> dict[str, str]:
    lesser: dict[str, str] = {}

    def least(id: str) -> str:
        while id in lesser:
            id = lesser[id]
        return id

    for pair in pairs:
        low, high = sorted(map(least, pair))
        if low != high:
            lesser[high] = low
    return {id: least(id) for id in lesser}
