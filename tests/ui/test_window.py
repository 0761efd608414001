"""The real window, under real mouse and key events. Any Tk callback error fails the test."""

import subprocess
import sys
import time
from random import Random

import pytest
from PIL import Image, ImageChops, ImageGrab

from fish_classroom.games.registry import GAMES
from fish_classroom.storage.session import Session
from fish_classroom.teaching.table.seating import Seating
from fish_classroom.teaching.table.step_queue import Phase
from fish_classroom.teaching.table.table import Table
from tests.staging import ROOT, little_fish
from tools.driver import whole_picture
from tools.tours.tables import seat_table


def start(window, game):
    window.click(f"setup.{game}", "deal_number")
    window.press("4", "2", "Return")
    window.click("start")
    return window.activity(Table)


def seat(window, top):
    window.session.change(every_step=True)
    return seat_table(window, little_fish(top), Seating((None, None), staged=True))


@pytest.mark.parametrize("game", GAMES)
def test_a_whole_game_by_mouse_alone(game, open_window):
    window, whim = open_window("uk"), Random(1)
    table = start(window, game)
    while table.steps.phase is not Phase.OVER:
        window.click(whim.choice(window.moves))
        window.let_it_tick()
    assert window.has("again")
    window.click("review")
    window.settle()
    window.click("replay")
    assert window.activity(Table).steps.phase is Phase.CHOICE


@pytest.mark.parametrize("game", GAMES)
def test_a_whole_game_by_keyboard_alone(game, open_window):
    window, whim = open_window("ru"), Random(2)

    def tab_to(id):
        for _ in range(60):
            if (focused := window.loop.controls.focused(window.scene)) and focused.id == id:
                return
            window.press("Tab")
        raise AssertionError(f"Tab never reaches {id}")

    tab_to(f"setup.{game}")
    window.press("Return")
    tab_to("deal_number")
    window.press("7", "Return", "Return")
    table = window.activity(Table)
    while table.steps.phase is not Phase.OVER:
        if window.has("insist"):
            window.press("Right", "space")
        elif table.steps.phase is Phase.CHOICE and whim.random() < 0.5:
            window.press(whim.choice("123456"))
        else:
            window.press("Return")
        window.let_it_tick()
    assert window.has("again")


def test_fast_clicks_during_the_animation_make_one_move_each(open_window):
    window = open_window()
    window.session.change(warnings=False)
    table = seat(window, "1:1 2:1 3:1 4:1 5:1")
    window.loop._clock = lambda: 0.0
    for flipped in range(1, 6):
        window.click("flip")
        assert window.loop.is_moving
        assert len(table.match.position.row) == flipped


def test_hammering_next_never_makes_a_move_for_a_child(open_window):
    window = open_window()
    table = seat(window, "1:1 1:2")
    window.click("flip", "flip")
    x, y = (round(length * window.scene.scale) for length in window.scene.targets["next"].rect.centre)
    for _ in range(8):
        window.click_at(x, y)
    assert len(table.match.turns) == 2


def buttons(window):
    return [id for id in window.scene.targets if not id.startswith("language.")]


def test_switching_language_in_the_middle_of_a_step_changes_only_the_words(open_window):
    window = open_window("en")
    table = seat(window, "6:4 1:2 8:3 1:1")
    window.click("flip", "flip", "flip", "flip")
    if window.guided.prompt.actions.is_warning:
        window.click("flip")
    before = table.match, table.steps.cursor, buttons(window)
    window.click("language.uk")
    assert any(text.startswith("Знову Риба-клоун") for text in window.texts)
    assert (table.match, table.steps.cursor, buttons(window)) == before


def test_the_screen_shows_what_a_fresh_drawing_would(open_window, display):
    window = open_window(pixels=(1280, 800))
    seat(window, "6:4 1:2 1:3")
    window.click("flip", "flip", "hint", "language.uk", "flip", "next")
    window.resize((1100, 820))
    window.click("next")
    window.settle()
    window.loop.point(None)
    window.root.update()
    fresh = whole_picture((1100, 820), window.scene.nodes)
    x, y = window.window.canvas.winfo_rootx(), window.window.canvas.winfo_rooty()
    window.root.winfo_pointerx()
    shown = ImageGrab.grab((x, y, x + 1100, y + 820)).convert("RGB")
    assert ImageChops.difference(shown, fresh).getbbox() is None


def test_an_idle_window_runs_no_timer_and_leaving_cancels_the_rest(open_window):
    window = open_window()
    seat(window, "6:4 1:2")
    window.click("flip", "home")
    window.settle()
    assert not window.root.tk.call("after", "info")


def test_an_emoji_in_a_name_is_harmless(open_window):
    window = open_window()
    window.window.clipboard = lambda: "Оля \U0001f41f\n\u202e{x}"
    window.click("setup.go_fish", "name.0")
    window.press("Control-v")
    assert "Оля \U0001f41f {x}" in window.texts
    window.click("player.1", "start")
    assert "Оля \U0001f41f {x}" in window.texts


def wait_for(find):
    deadline = time.monotonic() + 60
    while not (found := find()):
        assert time.monotonic() < deadline
        time.sleep(0.05)
    return found


def test_the_launcher_opens_a_record_and_takes_input_from_the_x_server(display, tmp_path):
    record = ROOT / "tests" / "examples" / "little-fish-stop-or-flip.json"

    def moves():
        return [len(save.data["moves"]) for save in Session(tmp_path / "home").learner.saves.newest_first()]

    # With ImageTk out of reach, as on some builds of Python.
    script = "import sys, runpy; sys.modules['PIL.ImageTk'] = None; runpy.run_module('fish_classroom')"
    app = subprocess.Popen([sys.executable, "-c", script, record], cwd=ROOT, stderr=subprocess.PIPE)
    try:
        before = wait_for(moves)[0]
        navy = Image.new("RGB", (1, 1), "#17324d").getpixel((0, 0))
        wait_for(lambda: navy in {colour for _, colour in ImageGrab.grab().convert("RGB").getcolors(2**22)})
        subprocess.run(
            ["xdotool", "mousemove", "800", "30", "click", "1", "key", "1", "key", "1"], check=True
        )
        wait_for(lambda: moves() and moves()[0] > before)
    finally:
        app.kill()
    assert app.communicate()[1] == b""
    assert not (tmp_path / "home" / "errors.log").exists()


def test_tk_is_given_one_opaque_picture_and_no_text_or_buttons(open_window):
    window = open_window("uk")
    window.click("setup.go_fish")
    canvas = window.window.canvas
    (item,) = canvas.find_all()
    assert (canvas.type(item), canvas.winfo_children(), window.root.winfo_children()) == (
        "image",
        [],
        [canvas],
    )
    assert not window.root.tk.call(canvas.itemcget(item, "image"), "transparency", "get", 5, 5)


def test_the_keyboard_focus_can_be_seen(open_window):
    window = open_window()
    before = window.loop.frame.image.copy()
    window.press("Right")
    ringed = window.loop.controls.focused(window.scene).rect
    assert window.loop.controls.focused(window.scene).id == "play.go_fish"
    changed = ImageChops.difference(before, window.loop.frame.image).getbbox()
    assert changed == pytest.approx((ringed.x, ringed.y, ringed.right, ringed.bottom), abs=7)


def test_each_child_has_her_own_saves(open_window):
    window = open_window("uk")
    window.session.roster.add(["Ілля", "Єва"])
    window.do()
    window.click("who", window.tile_of("Єва"), "setup.little_fish", "start", "flip", "home")
    assert (window.session.learner.name, window.has("continue")) == ("Єва", True)
    window.click("who", window.tile_of("Ілля"))
    assert (window.session.learner.name, window.has("continue")) == ("Ілля", False)


def test_the_title_bar_follows_the_language(open_window):
    window = open_window("uk")
    assert window.root.title() == "Рибчина школа"
    window.click("language.en")
    assert window.root.title() == "Fish Classroom"
