"""Who needs what: how each child stands with each idea. Children are never ranked."""

from collections.abc import Sequence
from typing import NamedTuple

from fish_classroom.language.message import Message
from fish_classroom.storage.progress import Progress
from fish_classroom.teaching.ideas import Grasp, Idea, all_ideas, standing
from fish_classroom.teaching.registry import all_lessons

_CHANCE = "chance"


class Needs(NamedTuple):
    id: str
    name: str
    progress: Progress
    grasps: dict[str, Grasp]
    """By the idea's id."""

    @property
    def task(self) -> Idea | None:
        return all_ideas().get(self.progress.task.idea) if self.progress.task else None

    def ideas(self, grasp: Grasp, among: Sequence[Idea]) -> list[Idea]:
        return [idea for idea in among if self.grasps[idea.id] is grasp]

    def most_useful(self, among: Sequence[Idea]) -> Idea:
        """The first that she needs help with, or else has not tried."""
        return (*self.ideas(Grasp.NEEDS_HELP, among), *self.ideas(Grasp.NOT_TRIED, among), *among)[0]

    def tries(self, idea: Idea) -> tuple[int, int]:
        """All her first tries at it, right and wrong."""
        right, wrong = self.progress.right, self.progress.wrong
        return sum(right[topic] for topic in idea.topics), sum(wrong[topic] for topic in idea.topics)


def needs_of(id: str, name: str, progress: Progress) -> Needs:
    return Needs(id, name, progress, {idea.id: standing(progress, idea) for idea in all_ideas().values()})


def idea_areas() -> dict[str, list[Idea]]:
    """Each game's rules, and then chance."""
    areas: dict[str, list[Idea]] = {"little_fish": [], "go_fish": [], _CHANCE: []}
    for idea in all_ideas().values():
        areas[_CHANCE if all_lessons()[idea.id].is_about_chance else idea.game].append(idea)
    return areas


def area_title(area: str) -> Message:
    return Message("class_list.chance") if area == _CHANCE else Message(f"ui.game.{area}")


def grasp_title(grasp: Grasp) -> Message:
    return {
        Grasp.NOT_TRIED: Message("needs.not_tried"),
        Grasp.NEEDS_HELP: Message("needs.needs_help"),
        Grasp.HAS_IT: Message("needs.has_it"),
    }[grasp]
