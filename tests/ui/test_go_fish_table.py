"""The Go Fish table as it is drawn: its slots, its one chance, and that it stands still."""

from itertools import product

import pytest

from fish_classroom.drawing import theme
from fish_classroom.drawing.geometry import Rect
from fish_classroom.drawing.looks import RoundBox
from fish_classroom.games.protocol import Skill
from fish_classroom.language.catalog import LANGUAGES, translate
from fish_classroom.language.message import Message
from fish_classroom.teaching.guidance.prompt import Prompt, Saying
from fish_classroom.teaching.table.seating import Seating
from fish_classroom.ui.shell.scene import Scene
from fish_classroom.ui.widgets.guide import Guide
from tests.go_fish_play import staged
from tools.catalogs import entries
from tools.driver import Driver
from tools.tours.tables import seat_table, skip_to_choice
from tools.voice.script import _expanded

HANDS = (6, 6, 1, 3, 4), (1, 2, 2, 5, 5)
WIDTH_OF_THE_BAND = 862
"""At 1024×768, beside Next."""


def seated(tmp_path, match, language="en", **settings):
    driver = Driver(tmp_path, language, (1024, 768))
    driver.session.change(**settings)
    robots = [Skill.FAIR] * (len(match.position.hands) - 1)
    skip_to_choice(driver, seat_table(driver, match, Seating((None, *robots))))
    driver.do()
    return driver


def no_owls():
    """The Robot has no Owls, and has since taken her Cat, so it is known to hold two."""
    return staged(HANDS, [(1, 6), (0, 1)], pond=(3,))


def fills(scene, kind):
    """Of the four slots, which are drawn before the faces on them."""
    four = scene.places[f"four.{kind}"]
    slots = (node for node in scene.nodes if isinstance(node.look, RoundBox) and node.w < four.w / 2)
    return [node.look.fill for node in slots if four.contains(node.x + node.w / 2, node.y + node.h / 3)][:4]


def chances(scene):
    return [
        each.text for each in scene.writings if each.text.startswith(("Chance of", "The chance of", "A “"))
    ]


def piles(scene):
    return {id: rect for id, rect in scene.places.items() if id.startswith(("pile.", "four."))}


def test_only_her_cards_and_those_of_the_player_to_ask_look_filled(tmp_path):
    hands = (1, 3, 3, 3, 6), (1, 2, 4, 4, 5), (1, 5, 5, 6, 7), (8, 8, 9, 9, 2)
    match = staged(hands, [(3, 6), (3, 1), (3, 1), (0, 8)], pond=(10, 11, 12, 13), kinds=13)
    scene = seated(tmp_path, match).scene
    assert fills(scene, 1) == [theme.GAIN, theme.KNOWN_FILL, None, None]
    assert fills(scene, 3) == [theme.GAIN] * 3 + [None]


def test_one_chance_shows_at_a_time_and_follows_a_touch_and_her_ask(tmp_path):
    driver = seated(tmp_path, no_owls(), every_step=True)
    (suggested,) = chances(driver.scene)
    assert suggested.startswith("Chance of a “yes”: about")
    driver.click("number.1.6")
    assert chances(driver.scene) == ["A “no” is certain"]
    driver.click("close", "pile.4")
    (asked,) = chances(driver.scene)
    assert asked.startswith("Chance of a “yes”: about") and asked != suggested


def test_among_several_robots_a_known_card_and_the_chance_bear_their_robots_number(tmp_path):
    hands = (1, 1, 1, 2, 3), (3, 5, 5, 6, 6), (1, 2, 4, 4, 5)
    scene = seated(tmp_path, staged(hands, [(1, 2), (0, 6), (1, 1)], pond=(4, 4, 2))).scene
    four = scene.places["four.1"]
    under = [each.text for each in scene.writings if four.y < each.rect.y < four.bottom + 2 * theme.WIDE]
    assert [text for text in under if text != "?"][-2:] == ["3", "A “yes” is certain"]
    assert any(each.text == "3" and four.overlaps(each.rect) for each in scene.writings)


def test_a_class_that_guesses_first_sees_no_slots(tmp_path):
    scene = seated(tmp_path, no_owls(), cover_chances=True).scene
    assert {id.partition(".")[0] for id in piles(scene)} == {"pile"}
    assert not chances(scene)


@pytest.mark.parametrize(("language", "projector"), list(product(LANGUAGES, (False, True))))
def test_the_table_stands_still_at_a_hint_a_touch_and_a_warning(tmp_path, language, projector):
    driver = seated(tmp_path, no_owls(), language, projector=projector)
    before = piles(driver.scene)
    for target in ("hint", "hint", "hint", "number.1.3", "close", "pile.6"):
        driver.click(target)
        assert piles(driver.scene) == before
    assert driver.guided.prompt.actions.is_warning


@pytest.mark.parametrize("language", LANGUAGES)
def test_on_the_projector_no_sentence_of_the_coach_takes_room_from_the_table(tmp_path, language):
    driver = Driver(tmp_path, language, (1024, 768))
    driver.session.change(projector=True)
    guide, robot = Guide(driver.session), Message("table.numbered_robot", number=3)

    def room_left(sentence):
        scene = Scene((1024, 768), language)
        scene.repeat = print
        guide.hear_prompt(Prompt(saying=Saying((sentence,))))
        return guide.draw(scene, Rect(0, 0, WIDTH_OF_THE_BAND, 768)).h

    ids = [
        id
        for id in entries("en", "go_fish_coach")
        if id.split(".")[1] in ("why", "whom", "hint", "origin", "judge")
    ]
    sentences = [
        each for id in ids for each in _expanded(id, ids) if dict(each.arguments).get("name", robot) == robot
    ]
    usual = room_left(Message("table.wait"))
    assert {each.id: translate(each, language) for each in sentences if room_left(each) < usual} == {}
