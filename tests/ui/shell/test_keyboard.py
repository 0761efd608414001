import string
import subprocess
import time
import tkinter as tk
from types import SimpleNamespace

import pytest

from fish_classroom.ui.shell.keyboard import Keyboard
from fish_classroom.ui.shell.scene import Key
from tools.driver import Driver

SYSTEMS = ["x11", "win32", "aqua"]
SHIFT, CONTROL, COMMAND = 0x1, 0x4, 0x8
KEYPAD = {"Home": 79, "Up": 80, "Prior": 81, "Left": 83, "Right": 85}
KEYPAD |= {"End": 87, "Down": 88, "Next": 89, "Insert": 90, "Delete": 91}


def event(keysym, keycode=200, char="", state=0, time=0):
    return SimpleNamespace(keysym=keysym, keycode=keycode, char=char, state=state, time=time)


class Fingers:
    """Sends what Tk sends on each system, and tells whether each press was taken for a repeat."""

    def __init__(self, system):
        self.system, self.keyboard, self.now = system, Keyboard(system), 1000

    def event(self, place, state):
        code = place << 24 | (ord("A") if state & SHIFT else ord("a")) if self.system == "aqua" else place
        return event("a", code, state=state, time=self.now)

    def down(self, place, state=0):
        self.now += 30
        return self.keyboard.press(self.event(place, state)).repeated

    def up(self, place, state=0):
        self.now += 30
        self.keyboard.release(self.event(place, state))

    def repeat(self, place, state=0):
        self.now += 30
        if self.system != "win32":
            self.keyboard.release(self.event(place, state))
        return self.keyboard.press(self.event(place, state)).repeated


@pytest.mark.parametrize(
    ("system", "pressed", "chord"),
    [
        ("x11", event("Cyrillic_ya", 52, "\x1a", CONTROL), "Control-z"),
        ("x11", event("Cyrillic_en", 29, "\x19", CONTROL), "Control-y"),
        ("x11", event("Cyrillic_yu", 60, "ю"), "period"),
        ("x11", event("Z", 29, "Z", 0x2), "z"),
        ("x11", event("KP_Page_Down"), "Next"),
        ("x11", event("KP_Page_Up"), "Prior"),
        ("x11", event("KP_Left", 83, "4", 0x10), "4"),
        ("x11", event("KP_Delete", 91, ",", 0x10), "KP_Decimal"),
        ("x11", event(",", 60, ","), "comma"),
        ("win32", event("??", 86, "\x16", CONTROL), "Control-v"),
        ("win32", event("ґ", 85, "ґ", 0x20004), "ґ"),
        ("aqua", event("Cyrillic_em", 9 << 24 | ord("м"), "", COMMAND), "Control-v"),
    ],
)
def test_a_key_means_the_same_under_any_layout(system, pressed, chord):
    assert Keyboard(system).press(pressed).chord == chord


@pytest.mark.parametrize("system", SYSTEMS)
@pytest.mark.parametrize("name", ["Insert", "KP_Insert"])
def test_shift_with_insert_is_paste(system, name):
    assert Keyboard(system).press(event(name, state=SHIFT)) == Key("v", control=True)
    assert Keyboard(system).press(event(name)) == Key("Insert")


@pytest.mark.parametrize("system", SYSTEMS)
@pytest.mark.parametrize(("sign", "name"), [(".", "period"), ("+", "plus"), ("-", "minus"), ("=", "equal")])
def test_tk_9_and_tk_8_give_the_same_key(system, sign, name):
    keys = [Keyboard(system).press(event(keysym, char=sign)) for keysym in (sign, name)]
    assert keys == [Key(name, sign)] * 2


@pytest.mark.parametrize("system", SYSTEMS)
def test_every_repeat_is_marked_and_no_new_press_is(system):
    fingers = Fingers(system)
    for _ in range(2):
        assert [fingers.down(30), fingers.repeat(30), fingers.repeat(30)] == [False, True, True]
        fingers.up(30)


@pytest.mark.parametrize("system", SYSTEMS)
def test_two_held_keys_both_repeat(system):
    fingers = Fingers(system)
    assert [fingers.down(30), fingers.down(31)] == [False, False]
    assert [fingers.repeat(30), fingers.repeat(31)] == [True, True]
    fingers.up(30)
    assert [fingers.repeat(31), fingers.down(30)] == [True, False]


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_modifier_neither_hides_a_repeat_nor_leaves_a_key_stuck(system):
    fingers = Fingers(system)
    assert [fingers.down(30), fingers.down(50), fingers.repeat(30, SHIFT)] == [False, False, True]
    fingers.up(50, SHIFT)
    assert [fingers.repeat(30), fingers.down(50)] == [True, False]
    fingers.up(30, SHIFT)
    assert not fingers.down(30)


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_key_released_in_another_window_is_new_again(system):
    fingers = Fingers(system)
    fingers.down(30)
    fingers.keyboard.forget()
    assert not fingers.down(30)


def test_two_presses_queued_on_windows_are_two():
    keyboard, page_down = Keyboard("win32"), event("Next", 34, time=500)
    first = keyboard.press(page_down)
    keyboard.release(page_down)
    assert first == keyboard.press(page_down) == Key("Next")


def test_presses_that_never_get_a_release_are_not_repeats():
    fingers = Fingers("aqua")
    assert [fingers.down(6, COMMAND), fingers.down(6, COMMAND)] == [False, False]
    assert fingers.repeat(6, COMMAND)
    keyboard = Keyboard("x11")
    assert [keyboard.press(event("??", 0, letter, time=5)).repeated for letter in "éé"] == [False, False]


@pytest.mark.parametrize(
    ("system", "state"),
    [
        pytest.param("x11", 0x8, id="x11-Alt"),
        pytest.param("x11", 0x8 | CONTROL, id="x11-Ctrl-Alt"),
        pytest.param("x11", 0x40, id="x11-Super"),
        pytest.param("win32", 0x20000, id="win32-Alt"),
        pytest.param("win32", 0x20000 | CONTROL, id="win32-AltGr"),
        pytest.param("aqua", 0x10, id="aqua-Option"),
        pytest.param("aqua", COMMAND, id="aqua-Command"),
    ],
)
def test_the_systems_chords_do_nothing(system, state, tmp_path):
    driver = Driver(tmp_path)
    before = driver.scene
    chars = {"space": " ", "Return": "\r", "Tab": "\t", "period": ".", "r": "r"}
    for name in (*chars, "F2", "F4", "F11", "Right", "Next", "Escape"):
        driver.loop.key(Keyboard(system).press(event(name, char=chars.get(name, ""), state=state)))
        assert driver.scene is before, name


@pytest.mark.parametrize(
    ("system", "state", "typed"),
    [
        pytest.param("x11", 0x80, "ґ", id="x11-AltGr"),
        pytest.param("x11", 0x10, "ґ", id="x11-NumLock"),
        pytest.param("x11", 0x8, "", id="x11-Alt"),
        pytest.param("win32", 0x20000 | CONTROL, "ґ", id="win32-AltGr"),
        pytest.param("win32", 0x8, "ґ", id="win32-NumLock"),
        pytest.param("win32", 0x20000, "", id="win32-Alt"),
        pytest.param("aqua", 0x10, "ґ", id="aqua-Option"),
        pytest.param("aqua", 0x10 | COMMAND, "", id="aqua-Option-Command"),
    ],
)
def test_alt_gr_and_option_type_and_alt_does_not(system, state, typed, tmp_path):
    driver = Driver(tmp_path)
    driver.click("who", "name")
    driver.loop.key(Keyboard(system).press(event("ґ", char="ґ", state=state)))
    assert driver.navigator.screen.typed == typed


def test_space_is_new_after_the_windows_menu_has_taken_the_release_of_alt_space():
    fingers = Fingers("win32")
    fingers.down(32, 0x20000)
    assert not fingers.down(32)


@pytest.fixture
def root(display):
    root = tk.Tk()
    root.wait_visibility()
    root.focus_force()
    root.update()
    yield root
    root.destroy()


def test_every_sign_gets_the_name_that_tk_knows_it_by(root):
    for sign in string.punctuation:
        name = Keyboard("x11").press(event(sign, char=sign)).name
        root.bind(f"<Key-{name}>", "break")  # Tk refuses a name that it does not know.
        assert len(name) > 1
    assert len(root.bind()) == len(string.punctuation)


@pytest.fixture
def xdotool(root):
    """Gives the keys that came, once `until` holds of them."""
    keyboard, keys = Keyboard("x11"), []
    root.bind("<KeyPress>", lambda event: keys.append(keyboard.press(event)))
    root.bind("<KeyRelease>", keyboard.release)

    def send(command, until):
        keys.clear()
        subprocess.run(["xdotool", *command.split()], check=True)
        deadline = time.monotonic() + 60
        while not until(keys):
            assert time.monotonic() < deadline, keys
            root.update()
            time.sleep(0.005)
        return list(keys)

    yield send
    subprocess.run(["xdotool", "keyup", "space", "Next", "Shift_L"], check=True)


def ends_with_f5(keys):
    return keys and keys[-1].name == "F5"


def test_the_real_keypad_follows_num_lock(xdotool):
    codes = " ".join(map(str, KEYPAD.values()))
    keys = xdotool(f"key {codes} Num_Lock 83 90 Num_Lock shift+118 F5", ends_with_f5)
    chords = [key.chord for key in keys if key.name not in ("Num_Lock", "Shift_L")]
    assert chords == [*KEYPAD, "4", "0", "Control-v", "F5"]


def test_really_held_keys_are_new_only_once(xdotool):
    def thrice(name):
        return lambda keys: sum(key.name == name for key in keys) >= 3

    keys = xdotool("keydown space", thrice("space"))
    keys += xdotool("keydown Next", thrice("Next"))
    keys += xdotool("keydown Shift_L", lambda keys: sum(key.shift for key in keys) >= 3)
    keys += xdotool("keyup Shift_L space Next sleep 0.05 key Next F5", ends_with_f5)
    assert [key.name for key in keys if not key.repeated] == ["space", "Next", "Shift_L", "Next", "F5"]
