"""All the rules of a game on one page."""

from collections.abc import Iterator
from math import ceil

from fish_classroom.drawing.geometry import Rect
from fish_classroom.drawing.plan_pictures import draw_plan_picture
from fish_classroom.drawing.rule_pictures import PICTURE_ASPECT
from fish_classroom.games.little_fish.game import LittleFish
from fish_classroom.games.protocol import C, Game, P, V
from fish_classroom.language.message import Message
from fish_classroom.printing.decks import EMBLEMS
from fish_classroom.printing.page import GREY, PaperPage
from fish_classroom.teaching.guidance.presenter import game_title, rule_text, rule_title

_PICTURE, _BESIDE = 150, 10
_HOUSE = 22
_SIZES = (19, 18, 17, 16, 15)
_LEAST_GAP = 8
_BEST_IN_EXAMPLE = 4


def rule_pages(game: Game[P, C, V], about: Message, language: str) -> Iterator[PaperPage]:
    page = PaperPage(language)
    body = page.heading(game_title(game), Message("ui.rules"), EMBLEMS[game.name])
    body = page.paragraph(about, body, 19, gap=6)
    legend, body = body.cut_bottom(24, 4)
    _draw_ruling(page, legend, Message("print.rules.legend"), 17)
    half = ceil(len(game.rules) / 2)
    columns = list(zip(body.columns(2, 20), (game.rules[:half], game.rules[half:]), strict=True))

    def spare(column: Rect, rules: tuple[str, ...], size: float) -> float:
        return (column.h - sum(_height(page, game, rule, column.w, size) for rule in rules)) / len(rules)

    fitting = (size for size in _SIZES if all(spare(*column, size) >= _LEAST_GAP for column in columns))
    size = next(fitting, _SIZES[-1])
    for column, rules in columns:
        gap = spare(column, rules, size)
        for rule in rules:
            cell, column = column.cut_top(_height(page, game, rule, column.w, size) + gap)
            page.line([(cell.x, cell.y), (cell.right, cell.y)], GREY, 0.9)
            _draw_rule(page, cell.inset(0, gap / 2 - 1), game, rule, size)
    yield page


def _lacks_example(game: Game[P, C, V], rule: str) -> bool:
    """The rule book scores a catch with a 4, which some boxes lack."""
    return rule == "round_score" and isinstance(game, LittleFish) and _BEST_IN_EXAMPLE not in game.box.values


def _texts(page: PaperPage, game: Game[P, C, V], rule: str) -> tuple[str, str, str]:
    title = f"{game.rules.index(rule) + 1}. {page.say(rule_title(game, rule))}"
    ruling = page.say(Message(f"rules.{game.name}.{rule}.house")) if rule in game.house_rules else ""
    sentences = rule_text(game, rule)
    if _lacks_example(game, rule):
        sentences = sentences[:1]
    return title, " ".join(map(page.say, sentences)), ruling


def _height(page: PaperPage, game: Game[P, C, V], rule: str, width: float, size: float) -> float:
    title, text, ruling = _texts(page, game, rule)
    beside = width - _PICTURE - _BESIDE
    words = page.text_height(title, beside, size, True) + page.text_height(text, beside, size)
    below = page.text_height(ruling, width - _HOUSE, size - 1) if ruling else 0
    return max(words, _PICTURE / PICTURE_ASPECT) + below


def _draw_rule(page: PaperPage, cell: Rect, game: Game[P, C, V], rule: str, size: float) -> None:
    title, text, ruling = _texts(page, game, rule)
    if ruling:
        below, cell = cell.cut_bottom(page.text_height(ruling, cell.w - _HOUSE, size - 1))
        _draw_ruling(page, below, ruling, size - 1)
    picture, words = cell.cut_left(_PICTURE, _BESIDE)
    draw_plan_picture(page, picture, game.name, "best_fish" if _lacks_example(game, rule) else rule)
    page.paragraph(text, page.paragraph(title, words, size, bold=True), size)


def _draw_ruling(page: PaperPage, rect: Rect, words: Message | str, size: float) -> None:
    house, rest = rect.cut_left(_HOUSE)
    page.glyph("home", Rect(house.x, house.y + 2, size, size))
    page.paragraph(words, rest, size)
