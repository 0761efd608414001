"""The real window, under real mouse and key events. Any Tk callback error fails the test."""

import shutil
import subprocess
import sys
import time
from random import Random
from types import SimpleNamespace

import pytest
from PIL import Image, ImageChops, ImageGrab

from fish_classroom.games.registry import GAMES
from fish_classroom.storage.saves import Saves
from fish_classroom.teaching.table.seating import Seating
from fish_classroom.teaching.table.table import Phase, Table
from fish_classroom.ui.screens.play.table import TableScreen
from tests.staging import ROOT, little_fish
from tools.driver import whole_picture

MOVES = ("pile.", "ask.", "flip", "stop", "call.", "rob.", "pass")


def start(window, game):
    window.click(f"play.{game}", "deal_number")
    window.press("4", "2", "Return")
    window.click("start")
    return window.app.screen.table


def seat(window, top):
    table = Table(little_fish(top), Seating((None, None), staged=True))
    window.app.open(TableScreen(window.app, table))
    window.stage.redraw()
    window.click("next")
    return table


@pytest.mark.parametrize("game", GAMES)
def test_a_whole_game_by_mouse_alone(game, open_window):
    window, whim = open_window("uk"), Random(1)
    table = start(window, game)
    while table.phase is not Phase.OVER:
        pressing = [id for id in ("insist", "next") if window.has(id)]
        window.click(whim.choice(pressing or [id for id in window.scene.targets if id.startswith(MOVES)]))
    assert any(text.count("Перемага") for text in window.texts)
    window.click("review")
    window.settle()
    window.click("replay")
    assert window.app.screen.table.phase is Phase.CHOICE


@pytest.mark.parametrize("game", GAMES)
def test_a_whole_game_by_keyboard_alone(game, open_window):
    window, whim = open_window("ru"), Random(2)

    def tab_to(id):
        for _ in range(60):
            if window.stage.focused and window.stage.focused.id == id:
                return
            window.press("Tab")
        raise AssertionError(f"Tab never reaches {id}")

    tab_to(f"play.{game}")
    window.press("Return")
    tab_to("deal_number")
    window.press("7", "Return", "Return")
    table = window.app.screen.table
    while table.phase is not Phase.OVER:
        if window.has("insist"):
            window.press("Right", "space")
        elif table.phase is Phase.CHOICE and whim.random() < 0.5:
            window.press(whim.choice("123456"))
        else:
            window.press("Return")
    assert any(text.count("Побежда") for text in window.texts)


def test_fast_clicks_during_the_animation_make_one_move_each(open_window):
    window = open_window()
    window.app.change(warnings=False)
    table = seat(window, "1:1 2:1 3:1 4:1 5:1")
    window.stage._clock = lambda: 0.0
    for flipped in range(1, 6):
        window.click("flip")
        assert window.stage.is_moving
        assert len(table.match.position.row) == flipped


def test_hammering_next_never_makes_a_move_for_a_child(open_window):
    window = open_window()
    table = start(window, "little_fish")
    x, y = (round(length * window.scene.scale) for length in window.scene.targets["next"].rect.centre)
    for _ in range(8):
        window.click_at(x, y)
    assert table.match.turns == ()


def test_switching_language_in_the_middle_of_a_step_changes_only_the_words(open_window):
    window = open_window("en")
    table = seat(window, "6:4 1:2 8:3 1:1")
    window.click("flip", "flip", "flip", "flip")
    if window.has("insist"):
        window.click("insist")
    before = table.match, table.cursor, list(window.scene.targets)
    window.click("language.uk")
    assert "Додому" in window.texts
    assert any(text.startswith("Знову Риба-клоун") for text in window.texts)
    assert (table.match, table.cursor, list(window.scene.targets)) == before


def test_the_screen_shows_what_a_fresh_drawing_would(open_window, display):
    window = open_window(pixels=(1280, 800))
    seat(window, "6:4 1:2 1:3")
    window.click("flip", "flip", "hint", "language.ru", "flip", "next")
    window.resize((1100, 820))
    window.click("next")
    window.settle()
    window.stage.point(None)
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
    window.click("play.go_fish", "name.0")
    window.press("Control-v")
    window.click("start")
    assert "Оля \U0001f41f {x}" in window.texts


def key_event(keysym, keycode, char="", state=0, time=0):
    return SimpleNamespace(keysym=keysym, keycode=keycode, char=char, state=state, time=time)


@pytest.mark.parametrize(
    ("system", "event", "chord"),
    [
        ("x11", key_event("Cyrillic_ya", 52, "\x1a", state=4), "Control-z"),
        ("x11", key_event("Cyrillic_yu", 60, "ю"), "period"),
        ("win32", key_event("??", 86, "\x16", state=4), "Control-v"),
        (
            "win32",
            key_event("Ukrainian_ghe_with_upturn", 85, "ґ", state=0x20004),
            "Ukrainian_ghe_with_upturn",
        ),
        ("x11", key_event("Z", 29, "Z", state=2), "z"),
    ],
)
def test_letters_work_by_their_place_under_a_cyrillic_layout(system, event, chord):
    keyboard = pytest.importorskip("fish_classroom.ui.shell.keyboard")
    assert keyboard.Keyboard(system).press(event).chord == chord


def test_a_held_key_does_not_race_through_the_game():
    keyboard = pytest.importorskip("fish_classroom.ui.shell.keyboard").Keyboard("x11")
    assert keyboard.press(key_event("space", 65, time=1))
    assert not keyboard.press(key_event("space", 65, time=2))
    keyboard.release(key_event("space", 65, time=3))
    assert not keyboard.press(key_event("space", 65, time=3))
    keyboard.release(key_event("space", 65, time=4))
    assert keyboard.press(key_event("space", 65, time=9))


def wait_for(find):
    deadline = time.monotonic() + 60
    while not (found := find()):
        assert time.monotonic() < deadline
        time.sleep(0.05)
    return found


def test_the_launcher_opens_a_record_and_takes_input_from_the_x_server(display, tmp_path):
    if not shutil.which("xdotool"):
        pytest.skip("input from the X server needs xdotool")
    record = ROOT / "tests" / "examples" / "little-fish-stop-or-flip.json"
    saves = Saves(tmp_path / "home" / "children" / "guest")

    def moves():
        return [len(save.data["moves"]) for save in saves.newest_first()]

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
    window.click("play.go_fish")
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
    before = window.stage.frame.image.copy()
    window.press("Right")
    ringed = window.stage.focused.rect
    assert window.stage.focused.id == "puzzles.little_fish"
    changed = ImageChops.difference(before, window.stage.frame.image).getbbox()
    assert changed == pytest.approx((ringed.x, ringed.y, ringed.right, ringed.bottom), abs=7)


def test_one_click_passes_the_laptop_and_its_saves_to_the_next_child(open_window):
    window = open_window("uk")
    window.app.roster.add(["Ілля", "Єва"])
    window.stage.redraw()
    window.click("next_child", "play.go_fish", "start", "home")
    assert (window.app.child.name, window.has("continue")) == ("Єва", True)
    window.click("next_child")
    assert (window.app.child.name, window.has("continue")) == ("Ілля", False)


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere the dialog is the system's")
def test_a_file_dialog_starts_in_the_users_folders_and_can_be_cancelled(open_window, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DOCUMENTS_DIR", str(tmp_path))
    window, seen = open_window(), []

    def cancel():
        seen.append(window.root.tk.eval("set ::tk::dialog::file::__tk_filedialog(selectPath)"))
        seen.append(window.root.tk.eval("set ::tk::dialog::file::showHiddenVar"))
        window.root.tk.eval("::tk::dialog::file::CancelCmd .__tk_filedialog")

    def when_open():
        is_open = window.root.tk.eval("grab current")
        window.root.after(20, cancel if is_open else when_open)

    window.click("teacher", "saved")
    when_open()
    window.click("open")
    assert (seen, window.app.notice) == ([str(tmp_path), "0"], None)
