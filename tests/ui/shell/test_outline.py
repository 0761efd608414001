"""The hover and focus outlines follow the shape that is painted."""

import pytest

from fish_classroom.drawing.geometry import Rect
from fish_classroom.teaching.guidance.spots import SeatSpot
from fish_classroom.teaching.table.seating import Seating
from fish_classroom.ui.boards.board import pile_of_backs
from fish_classroom.ui.shell.outline import outline
from fish_classroom.ui.shell.scene import Scene
from fish_classroom.ui.widgets.buttons import light
from tests.staging import little_fish
from tools.driver import Driver, point_on
from tools.tours.tables import seat_table

CARD = Rect(100, 100, 100, 140)


def shape(node):
    return node.x, node.y, node.w, node.h, node.look.radius


def hovered(driver, id):
    driver.loop.point(point_on(driver.scene, id))
    return driver.loop.frame.nodes[-1]


@pytest.mark.parametrize("pixels", [(1024, 768), (1920, 1080)])
def test_a_round_button_has_round_outlines(pixels, tmp_path):
    driver = Driver(tmp_path, pixels=pixels)
    driver.do(lambda: setattr(driver.navigator, "focus", "settings"))
    focus = driver.loop.frame.nodes[-1]
    driver.do(lambda: setattr(driver.navigator, "focus", None))
    hover = hovered(driver, "settings")
    for ring in (focus, hover):
        assert ring.w == ring.h and ring.look.radius == ring.w // 2
    assert focus.w > hover.w


def test_a_catch_on_the_water_gets_one_plain_outline(tmp_path):
    driver = Driver(tmp_path)
    seat_table(driver, little_fish("1:1 2:1"), Seating((None, None), staged=True))
    ring, strip = hovered(driver, SeatSpot(0).id), driver.scene.targets[SeatSpot(0).id].rect
    assert (ring.w - 8, ring.h - 8, ring.look.radius - 4) == (round(strip.w), round(strip.h), 16)


def lit_card(scene):
    light(scene, CARD, 10)
    scene.box(CARD, "white", radius=10)


def fan(scene):
    for x in (0, 20, 40):
        scene.box(CARD.moved(x, 0), "white", radius=10)


def veiled_card(scene):
    lit_card(scene)
    scene.veil()


@pytest.mark.parametrize(
    ("draw", "rect", "expected"),
    [
        (lit_card, CARD, (*CARD, 10)),
        (lit_card, CARD.inset(-20, 0), (*CARD, 10)),
        (lambda scene: pile_of_backs(scene, CARD, "back-go-fish", 40), CARD, (*CARD, 10)),
        (fan, CARD._replace(w=140), (100, 100, 140, 140, 10)),
        (lambda scene: scene.mark("disc", CARD.centred(20, 20), "white"), CARD, (*CARD, 16)),
        (veiled_card, CARD, (*CARD, 16)),
    ],
    ids=["lit card", "card in a wider target", "deck", "fanned pile", "only a detail", "under a veil"],
)
def test_the_outline_takes_the_shape_on_the_target(draw, rect, expected):
    scene = Scene((1024, 768), "en")
    draw(scene)
    scene.target("it", rect, print)
    assert shape(outline(scene, scene.targets["it"], 0, 3)) == expected
