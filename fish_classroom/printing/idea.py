"""A sheet on one idea: its rules in pictures, a few puzzles, and their answers on a second page."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import cycle, islice

from fish_classroom.drawing.geometry import Rect
from fish_classroom.drawing.rule_pictures import PICTURE_ASPECT, draw_rule_picture
from fish_classroom.games.protocol import SomeGame
from fish_classroom.games.registry import GAMES, GO_FISH, LITTLE_FISH
from fish_classroom.language.message import Message
from fish_classroom.printing.page import PaperPage
from fish_classroom.printing.printouts import Printout
from fish_classroom.printing.worksheet import (
    WorksheetTask,
    draw_answers,
    draw_task,
    excerpt_of,
    is_tall,
    on_paper,
)
from fish_classroom.teaching.guidance.presenter import game_title, rule_text, rule_title
from fish_classroom.teaching.ideas import Idea
from fish_classroom.teaching.puzzles.search import search
from fish_classroom.teaching.registry import all_lessons, all_puzzles

_TASKS, _MOST_SEARCHES = 4, 16
_TALL_TASKS = 2
_TASK_HEIGHT, _TALL_TASK_HEIGHT = 400, 670
_ABOUT_THE_DIE = ("steal_call", "steal_won", "steal_minus"), "which_call"
_CHANCE = {
    "chance.call": _ABOUT_THE_DIE,
    "chance.memory": _ABOUT_THE_DIE,
    GO_FISH.name: (("ask", "give_all", "go_fish"), "whom_to_ask"),
    LITTLE_FISH.name: (("stop", "twin", "cuttlefish"), "stop_or_flip"),
}
"""An idea about chance has no rules of its own. These are the rules and puzzles that it is about."""


def idea_printout(idea: Idea) -> Printout:
    title = Message("print.idea.title", game=game_title(GAMES[idea.game]), title=idea.title)
    return Printout(idea.id.replace(".", "_"), title, partial(_pages, idea), is_named_by_title=True)


def _pages(idea: Idea, language: str) -> Iterator[PaperPage | None]:
    game, lesson = GAMES[idea.game], all_lessons()[idea.id]
    rules, kind = (lesson.rules, None) if lesson.rules else _CHANCE.get(idea.id, _CHANCE[idea.game])
    kind = idea.puzzle or kind
    tasks: list[WorksheetTask] = []
    for task in _find_tasks(kind, rules) if kind else ():
        tasks += [task] if task else []
        yield None
    page = PaperPage(language)
    gist = lesson.summary if lesson.is_about_chance and isinstance(lesson.summary, Message) else None
    room = page.heading(idea.title, gist or game_title(game), idea.picture)
    if tasks:
        rows = (len(tasks) + 1) // 2
        height = _TALL_TASK_HEIGHT if is_tall(tasks[0]) else _TASK_HEIGHT
        below, room = room.cut_bottom(rows * height + 40, 10)
        below = page.paragraph(Message("print.worksheet.how"), below, 21, gap=8)
        for number, (task, cell) in enumerate(zip(tasks, below.grid(2, rows, 14), strict=False), 1):
            draw_task(page, cell, number, task)
    _draw_rules(page, room, game, rules, is_roomy=not tasks)
    yield page
    if tasks:
        key = PaperPage(language)
        draw_answers(key, key.heading(idea.title, Message("print.idea.key"), idea.picture), tasks)
        yield key


def _find_tasks(kind: str, rules: Sequence[str]) -> Iterator[WorksheetTask | None]:
    """No two look alike. One may be about another rule, so that the answers differ."""
    found: list[WorksheetTask] = []
    spare: list[WorksheetTask] = []
    wanted = _TASKS
    for seed, (difficulty, idea) in enumerate(islice(cycle(on_paper(kind)), _MOST_SEARCHES)):
        for puzzle in search(all_puzzles()[kind], difficulty, seed, idea):
            yield None
            if puzzle and _looks(task := WorksheetTask(kind, puzzle)) not in map(_looks, found + spare):
                is_wanted = puzzle.rule in rules or all(other.puzzle.rule in rules for other in found)
                (found if is_wanted else spare).append(task)
        wanted = _TALL_TASKS if any(map(is_tall, found)) else _TASKS
        if len(found) == wanted:
            break
    yield from (found + spare)[:wanted]


def _looks(task: WorksheetTask) -> object:
    return task.puzzle.question.asks, excerpt_of(task)


def _draw_rules(page: PaperPage, room: Rect, game: SomeGame, rules: Sequence[str], is_roomy: bool) -> None:
    """Side by side above puzzles. With the page to themselves, they are large and lie one under another."""
    cells = room.rows(max(len(rules), 2), 24) if is_roomy else room.columns(len(rules), 20)
    size = 28 if is_roomy or len(rules) == 1 else 23 if len(rules) == 2 else 21
    for rule, cell in zip(rules, cells, strict=False):
        title, text = rule_title(game, rule), " ".join(map(page.say, rule_text(game, rule)))
        if cell.w > 2 * cell.h:
            picture, words = cell.cut_left(cell.w * 0.48, 24)
            height = page.text_height(title, words.w, size + 2, True) + page.text_height(text, words.w, size)
            words = words.centred(words.w, height + 4)
        else:
            picture, words = cell.cut_top(min(cell.w / PICTURE_ASPECT, cell.h * 0.58), 12)
        draw_rule_picture(page, picture, game.name, rule)
        page.paragraph(text, page.paragraph(title, words, size + 2, bold=True, gap=2), size)
