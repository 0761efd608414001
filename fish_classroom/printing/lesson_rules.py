"""The rules of one lesson on a page, in the words and pictures of its slides."""

from collections.abc import Iterator
from math import ceil

from fish_classroom.drawing.plan_pictures import draw_plan_picture
from fish_classroom.games.registry import GAMES
from fish_classroom.language.message import Message
from fish_classroom.printing.decks import EMBLEMS
from fish_classroom.printing.page import GREY, PaperPage
from fish_classroom.teaching.guidance.presenter import game_title
from fish_classroom.teaching.plans.plan import Plan

_COLUMNS = 2
_SIZE = 21
_LEAST_HEIGHT_FOR_A_PICTURE_ABOVE = 240


def lesson_rule_pages(plan: Plan, language: str) -> Iterator[PaperPage]:
    page, game = PaperPage(language), GAMES[plan.game]
    body = page.heading(Message("print.title.rules", game=game_title(game)), plan.title, EMBLEMS[plan.game])
    slides = sorted(plan.rule_slides, key=lambda slide: game.rules.index(slide.rules[0]))
    rows = ceil(len(slides) / _COLUMNS)
    cells = [cell for column in body.columns(_COLUMNS, 20) for cell in column.rows(rows)]
    for number, (slide, cell) in enumerate(zip(slides, cells, strict=False), 1):
        page.line([(cell.x, cell.y), (cell.right, cell.y)], GREY, 0.9)
        room = cell.inset(0, 6)
        if cell.h >= _LEAST_HEIGHT_FOR_A_PICTURE_ABOVE:
            picture, words = room.cut_top(room.h * 0.6, 8)
        else:
            picture, words = room.cut_left(room.w * 0.38, 10)
        draw_plan_picture(page, picture, plan.game, slide.picture)
        page.text(f"{number}. {page.say(slide.sentence)}", words, _SIZE, align="left")
    yield page
