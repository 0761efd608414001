"""The Little Fish table shows which fish are kept and which are lost, and never before she is asked."""

import pytest

from fish_classroom.drawing import theme
from fish_classroom.drawing.looks import Picture, RoundBox
from fish_classroom.teaching.little_fish.staging import deal
from fish_classroom.teaching.puzzles.practice import Practice
from fish_classroom.teaching.table.seating import Seating
from tests.staging import little_fish
from tools.driver import Driver, point_on
from tools.tours.tables import seat_table


def under(driver, place, is_wanted):
    card = driver.scene.places[place]
    return [node for node in driver.scene.nodes if card.x <= node.x < card.right and is_wanted(node, card)]


def bins(driver, cards):
    def is_a_bin(node, card):
        return isinstance(node.look, Picture) and node.look.name == "glyph-trash" and node.y > card.bottom

    return [bool(under(driver, f"row.{place}", is_a_bin)) for place in range(cards)]


def after_flips(folder, top):
    driver = Driver(folder)
    driver.session.change(motion=False)
    seat_table(driver, little_fish(top), Seating((None, None), staged=True))
    while not driver.has("flip"):
        driver.click(driver.moves[0])
    for _ in top.split():
        turns = len(driver.guided.activity.inner.match.turns)
        while len(driver.guided.activity.inner.match.turns) == turns:
            driver.click("flip" if driver.has("flip") else driver.moves[0])
    return driver


@pytest.mark.parametrize(
    ("top", "lost"),
    [
        ("1:3 2:1 3:2 2:2", [False, True, True, True]),
        ("1:3 2:1 cuttlefish", [True, True, True]),
        ("1:3 2:1", [False, False]),
    ],
)
def test_a_bin_stands_under_each_lost_card_and_the_kept_fish_shows_its_points(tmp_path, top, lost):
    driver = after_flips(tmp_path, top)
    assert bins(driver, len(lost)) == lost
    assert ("+3" in driver.texts) != lost[0]


def test_a_puzzle_shows_no_fate_until_it_is_answered_however_many_hints_she_takes(tmp_path):
    driver = Driver(tmp_path)
    driver.click("puzzles.little_fish", "kind.keep")
    puzzle = driver.activity(Practice).puzzle
    cards = len(puzzle.shown.position.row)
    for press in ("picture", "hint", "hint"):
        driver.click(press)
        assert not any(bins(driver, cards))
    driver.click(f"answer.{puzzle.question.right_place}")
    kept = len(puzzle.question.answers[puzzle.question.right_place].cards)
    assert bins(driver, cards) == [place >= kept for place in range(cards)]


def test_a_spare_card_shows_in_the_catch(tmp_path):
    def is_a_card(node, pile):
        is_inside = pile.y <= node.y < pile.bottom
        return is_inside and isinstance(node.look, RoundBox) and node.look.outline == theme.LIT

    driver = Driver(tmp_path)
    seat_table(driver, deal("5:1", catches=("1:3 1:1 1:2 2:4", "3:1")).match(), Seating((None, None)))
    while not driver.has("flip"):
        driver.click(driver.moves[0])
    assert [len(under(driver, f"caught.0.{species}", is_a_card)) for species in (1, 2)] == [3, 1]


def test_a_badge_stays_above_the_outline_of_its_button(tmp_path):
    driver = Driver(tmp_path)
    driver.click("puzzles.little_fish", "kind.keep")
    wrong = f"answer.{0 if driver.activity(Practice).puzzle.question.right_place else 1}"
    driver.click(wrong)
    driver.loop.point(point_on(driver.scene, wrong))
    assert driver.loop.frame.nodes[-1].look.name == "glyph-close"
