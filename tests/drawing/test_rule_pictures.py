import pytest

from fish_classroom.drawing import theme
from fish_classroom.drawing.geometry import Rect
from fish_classroom.drawing.looks import Label
from fish_classroom.drawing.rule_pictures import draw_rule_picture
from fish_classroom.drawing.sheet import Sheet
from fish_classroom.games.registry import GAMES
from fish_classroom.teaching.registry import course_of

RULES = [(game.name, rule) for game in GAMES.values() for rule in game.rules]
PAGES = [(game.name, page.picture) for game in GAMES.values() for page in course_of(game).paper_pages]


def drawn(rect, game, rule):
    sheet = Sheet(700, 400, 1, "uk")
    draw_rule_picture(sheet, rect, game, rule)
    return sheet


@pytest.mark.parametrize("rect", [Rect(20, 30, 280, 150), Rect(20, 30, 600, 330)], ids=["small", "large"])
def test_every_picture_stays_in_its_place_and_has_only_legible_numbers(rect):
    room = rect.inset(-1.5)
    for game, rule in RULES + PAGES:
        sheet = drawn(rect, game, rule)
        shapes = [node for node in sheet.nodes if not isinstance(node.look, Label)]
        for part in [*shapes, *(writing.rect for writing in sheet.writings)]:
            assert room.contains(part.x, part.y), rule
            assert room.contains(part.x + part.w, part.y + part.h), rule
        for writing in sheet.writings:
            assert writing.text.isdigit() and writing.size >= theme.SMALLEST and not writing.clipped, rule


def test_each_of_the_32_rules_has_a_picture_of_its_own():
    assert len({tuple(drawn(Rect(0, 0, 380, 200), game, rule).nodes) for game, rule in RULES}) == 32
