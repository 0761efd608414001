"""A page of puzzles for each game, and their answers on a page of their own."""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from fish_classroom.drawing import theme
from fish_classroom.drawing.cards import CARD_ASPECT, die_picture
from fish_classroom.drawing.geometry import Rect
from fish_classroom.drawing.move_icon import draw_move_icon
from fish_classroom.games.protocol import SomeCard, SomeGame
from fish_classroom.games.registry import GAMES
from fish_classroom.language.message import Message
from fish_classroom.printing import go_fish, little_fish
from fish_classroom.printing.decks import EMBLEMS, FACES
from fish_classroom.printing.excerpt import Excerpt
from fish_classroom.printing.page import BLACK, GREY, PaperPage
from fish_classroom.teaching.guidance.presenter import game_title
from fish_classroom.teaching.guidance.question import Answer
from fish_classroom.teaching.puzzles.puzzle import SomePuzzle
from fish_classroom.teaching.puzzles.search import search
from fish_classroom.teaching.registry import all_puzzles

_WANTED = (
    ("keep", 1, ("twins_apart", "twins_together", "twin_first", "cuttlefish")),
    ("score", 1, ("best_only", "equal_best")),
    ("which_call", 1, ("faces", "roll")),
    ("stop_or_flip", 0, ("little_to_lose", "safe_but_costly")),
    (
        "stop_or_flip",
        1,
        ("safe_but_costly", "more_to_win", "more_to_lose", "little_to_lose", "more_to_win"),
    ),
    ("may_ask", 0, ("not_held",)),
    ("go_again", 0, ("given_no_set", "given_set")),
    ("go_again", 1, ("drawn_asked_set", "drawn_other", "given_no_set")),
    ("go_again", 2, ("drawn_other_set", "drawn_asked_no_set")),
    ("whom_to_ask", 0, ("asked",)),
    ("whom_to_ask", 1, ("was_given",)),
)
"""Kind, difficulty and ideas: those that need no more of the table than paper shows."""
_EXCERPTS = little_fish.EXCERPTS | go_fish.EXCERPTS
_SIZE = 20
_WIDEST_CARD = 76


class WorksheetTask(NamedTuple):
    kind: str
    puzzle: SomePuzzle

    @property
    def game(self) -> SomeGame:
        return all_puzzles()[self.kind].game


def on_paper(kind: str) -> list[tuple[int, str]]:
    """The difficulties and ideas of this kind that can be printed."""
    return [(difficulty, idea) for name, difficulty, ideas in _WANTED if name == kind for idea in ideas]


def excerpt_of(task: WorksheetTask) -> Excerpt:
    return _EXCERPTS[task.kind](task.puzzle)


def find_tasks(number: int, games: Collection[str] = GAMES) -> Iterator[WorksheetTask | None]:
    """Yields None while it searches. One number always gives the same tasks."""
    for place, (name, difficulty, ideas) in enumerate(_WANTED):
        kind, seed = all_puzzles()[name], number * len(_WANTED) + place
        if kind.game.name in games:
            for puzzle in search(kind, difficulty, seed, ideas[number % len(ideas)]):
                yield WorksheetTask(name, puzzle) if puzzle else None


def worksheet_pages(number: int, language: str, games: Collection[str] = GAMES) -> Iterator[PaperPage | None]:
    tasks: list[WorksheetTask] = []
    for task in find_tasks(number, games):
        tasks += [task] if task else []
        yield None
    by_game = [(GAMES[name], [task for task in tasks if task.game.name == name]) for name in games]
    for game, own in by_game:
        page = PaperPage(language)
        title = Message("print.worksheet.title", number=str(number))
        body = page.heading(title, game_title(game), EMBLEMS[game.name])
        body = page.paragraph(Message("print.worksheet.how"), body, 21, gap=10)
        for place, (task, cell) in enumerate(zip(own, _cells(body, own), strict=True), 1):
            draw_task(page, cell, place, task)
        yield page
    yield _key(PaperPage(language), number, by_game)


def is_tall(task: WorksheetTask) -> bool:
    return excerpt_of(task).picture is not None


def _cells(room: Rect, tasks: Sequence[WorksheetTask]) -> list[Rect]:
    """Tall tasks come last, and have the right column to themselves."""
    tall = sum(map(is_tall, tasks))
    if not tall:
        return room.grid(2, 3, 14)
    left, right = room.columns(2, 14)
    return [*left.rows(len(tasks) - tall, 14), *right.rows(tall, 14)]


def puzzle_pages(number: int, game: str, language: str) -> Iterator[PaperPage | None]:
    """One game's page, without its key."""
    for page in worksheet_pages(number, language, [game]):
        yield page
        if page:
            return


def key_pages(number: int, game: str, language: str) -> Iterator[PaperPage | None]:
    key = None
    for page in worksheet_pages(number, language, [game]):
        key = page or key
        yield None
    yield key


def _letter(page: PaperPage, place: int) -> str:
    return page.say(Message("print.worksheet.letters"))[place]


def _question(page: PaperPage, task: WorksheetTask) -> str:
    # Nothing lights up on paper.
    lit, last = Message("puzzles.keep.flipped"), Message("print.worksheet.last_card")
    return " ".join(page.say(last if said == lit else said) for said in task.puzzle.question.asks)


def draw_task(page: PaperPage, cell: Rect, number: int, task: WorksheetTask) -> None:
    page.box(cell, None, GREY, 16, 1.2)
    excerpt, options = excerpt_of(task), task.puzzle.question.answers
    room = page.paragraph(f"{number}. {_question(page, task)}", cell.inset(14, 10), _SIZE, True, gap=4)
    for line in excerpt.lines:
        room = page.paragraph(" ".join(map(page.say, line)), room, _SIZE - 2, gap=2)
    are_rows = any(option.cards[1:] for option in options)
    tallest = 110 if any(option.cards for option in options) else 50
    answers, room = room.cut_bottom(64 * len(options) if are_rows else tallest, 8)
    for (caption, cards), strip in zip(excerpt.rows, room.rows(len(excerpt.rows), 2), strict=True):
        _draw_cards(page, page.paragraph(caption, strip, 16, gap=2), task.game, cards)
    for face, place in zip(excerpt.faces, room.tiles(len(excerpt.faces), 1, 10, 80), strict=True):
        page.picture(die_picture(face), place)
    if excerpt.picture:
        excerpt.picture(page, room)
    page.line([(answers.x, answers.y - 2), (answers.right, answers.y - 2)], GREY, 0.9)
    places = answers.rows(len(options)) if are_rows else answers.columns(len(options), 6)
    for index, (option, place) in enumerate(zip(options, places, strict=True)):
        _draw_option(page, place.inset(0, 2).moved(0, 3), _letter(page, index), task.game, option)


def _draw_cards(page: PaperPage, rect: Rect, game: SomeGame, cards: Sequence[SomeCard]) -> None:
    for card, place in zip(cards, rect.tiles(len(cards), CARD_ASPECT, 4, _WIDEST_CARD, True), strict=True):
        FACES[game.name](page, place, card)


def _draw_option(page: PaperPage, rect: Rect, letter: str, game: SomeGame, option: Answer) -> None:
    mark, room = rect.cut_left(30, 6)
    page.box(mark.fitted(), theme.PAPER, BLACK, 6, 1.3)
    page.text(letter, mark, 20, bold=True)
    if option.move:
        icon, room = room.cut_left(room.h - 6, 6)
        draw_move_icon(page, icon, option.move)
    if option.cards and option.label != "":
        label, room = room.cut_bottom(24, 2)
        page.text(option.label, label, _SIZE - 2, align="left")
    if option.cards:
        _draw_cards(page, room, game, option.cards)
    else:
        page.text(option.label, room, _SIZE, align="left")


def _key(
    page: PaperPage, number: int, by_game: Sequence[tuple[SomeGame, Sequence[WorksheetTask]]]
) -> PaperPage:
    room = page.heading(Message("print.key.title", number=str(number)), Message("print.key.subtitle"))
    for game, tasks in by_game:
        room = page.paragraph(game_title(game), room, 30, bold=True, gap=6)
        room = draw_answers(page, room, tasks).cut_top(14)[1]
    return page


def draw_answers(page: PaperPage, room: Rect, tasks: Sequence[WorksheetTask]) -> Rect:
    """Returns the room under them."""
    for place, (_, puzzle) in enumerate(tasks, 1):
        row, room = room.cut_top(88)
        page.line([(row.x, row.y), (row.right, row.y)], GREY, 0.9)
        answer, why = row.inset(0, 3).cut_left(110, 8)
        page.text(
            f"{place} — {_letter(page, puzzle.question.right_place)}", answer, 30, bold=True, align="left"
        )
        page.text(" ".join(map(page.say, puzzle.explanation.sentences)), why, 21, align="left")
    return room
