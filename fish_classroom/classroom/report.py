"""What a class and its children find hard, in counts of first tries. Children are never ranked."""

import csv
import io
from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple

from fish_classroom.classroom.class_list import reads_back
from fish_classroom.classroom.list_words import TEXT_MARK
from fish_classroom.games.registry import GAMES
from fish_classroom.language.catalog import translate
from fish_classroom.language.message import Message, Words
from fish_classroom.language.typed import tidy
from fish_classroom.storage.progress import Progress
from fish_classroom.teaching.guidance.teacher import rule_title
from fish_classroom.teaching.registry import all_lessons

_TRUTH_VALUES = ("true", "false", "истина", "ложь", "істина", "хибність")


class Topic(NamedTuple):
    id: str
    area: Words
    """The game, or chance."""
    title: Words


class Tally(NamedTuple):
    topic: Topic
    wrong: int
    tries: int
    children_wrong: int
    children: int
    """Those who tried it."""


@cache
def _known_topics() -> dict[str, Topic]:
    rules = [
        Topic(f"{game.name}.{rule}", Message(f"ui.game.{game.name}"), rule_title(game, rule))
        for game in GAMES.values()
        for rule in game.rules
    ]
    chance = Message("class_list.chance")
    ideas = [
        Topic(lesson.id, chance, lesson.title) for lesson in all_lessons().values() if lesson.is_about_chance
    ]
    return {topic.id: topic for topic in rules + ideas}


def tallies(children: Iterable[Progress]) -> list[Tally]:
    """Every topic that was tried, in the rule book's order. One from another release keeps its id."""
    known = _known_topics()
    sums = {id: [0, 0, 0, 0] for id in known}
    for progress in children:
        for id in sorted(progress.right.keys() | progress.wrong.keys()):
            wrong, counts = progress.wrong[id], sums.setdefault(id, [0, 0, 0, 0])
            counts[0] += wrong
            counts[1] += wrong + progress.right[id]
            counts[2] += wrong > 0
            counts[3] += 1
    other = Message("class_list.other_topic")
    return [
        Tally(known.get(id, Topic(id, other, tidy(id))), *counts) for id, counts in sums.items() if counts[1]
    ]


def hardest_first(children: Iterable[Progress]) -> list[Tally]:
    """By the share that went wrong. Two more right tries are imagined, so that 1 of 1 ranks below 8 of 10."""
    return sorted(tallies(children), key=lambda tally: (-tally.wrong / (tally.tries + 2), -tally.tries))


def lessons_done(progress: Progress) -> int:
    return sum(lesson.id in progress.lessons for lesson in all_lessons().values())


def export(children: Sequence[tuple[str, Progress]], language: str) -> bytes:
    """UTF-16 with tabs: Excel splits it alike in every locale, unlike commas or semicolons."""
    everybody = tallies(progress for _, progress in children)
    header = [Message("class_list.csv.name"), Message("class_list.csv.lessons")]
    header += [Message("class_list.csv.all_wrong"), Message("class_list.csv.all_tries")]
    for _, area, title in (tally.topic for tally in everybody):
        header.append(Message("class_list.csv.wrong", area=area, title=title))
        header.append(Message("class_list.csv.tries", area=area, title=title))
    rows = []
    for _, progress in children:
        wrong, tries = progress.wrong, progress.wrong + progress.right
        by_topic = (counts[tally.topic.id] for tally in everybody for counts in (wrong, tries))
        rows.append([lessons_done(progress), wrong.total(), tries.total(), *by_topic])
    text = io.StringIO()
    writer = csv.writer(text, csv.excel_tab)
    writer.writerow(translate(heading, language) for heading in header)
    writer.writerows([_as_text(name), *row] for (name, _), row in zip(children, rows, strict=True))
    writer.writerow(
        [translate(Message("class_list.csv.total"), language), *map(sum, zip(*rows, strict=True))]
    )
    return ("\ufeff" + text.getvalue()).encode("utf-16-le")


def _as_text(name: str) -> str:
    """Marks a name that Excel would take for a formula, a date or a number, or our reader for a title."""
    name = tidy(name)
    is_plain = name[:1].isalpha() and not any(map(str.isdigit, name)) and name.casefold() not in _TRUTH_VALUES
    return name if is_plain and reads_back(name) else TEXT_MARK + name
