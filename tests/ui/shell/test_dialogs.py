"""Tk's own dialogs, opened for real."""

import json
import os
import shutil
import subprocess
import sys
import tkinter as tk

import pytest

from fish_classroom.language.catalog import LANGUAGES, translate
from fish_classroom.language.message import Message
from fish_classroom.ui.shell.dialogs import Dialogs
from tests.staging import ROOT

QUESTIONS = {
    "file": lambda dialogs, language: dialogs.ask_file("Title", "*.csv *.txt *.tsv", language),
    "new_file": lambda dialogs, language: dialogs.ask_new_file("Title", "гра.json", language),
    "folder": lambda dialogs, language: dialogs.ask_folder("Title", language),
}


class User:
    """Takes each step once a dialog, or a warning over it, is waiting."""

    def __init__(self):
        self.root = tk.Tk()
        self.call = self.root.tk.call
        self.dialogs = Dialogs(self.root)
        self.is_closed = False

    def ask(self, question, *steps, language="en"):
        """The answer, and then what each step gave."""
        waiting, seen, errors = list(steps), [], []

        def act():
            if not (self.top and self.call("winfo", "viewable", self.top)):
                self.root.after(5, act)
                return
            self.root.update_idletasks()
            try:
                seen.append(waiting[0]())
                del waiting[0]
            except StopIteration:
                pass  # On a busy machine the last warning is still up, and lacks this step's button.
            except Exception as error:
                errors.append(error)
                self.close()
            if waiting and not errors:
                self.root.after(5, act)

        self.root.after(0, act)
        give_up = self.root.after(30_000, self.close)
        answer = QUESTIONS[question](self.dialogs, language)
        self.call("after", "cancel", give_up)
        assert (errors, waiting) == ([], [])
        return answer, *seen

    @property
    def top(self):
        return self.root.tk.eval("grab current .")

    def widgets(self, parent=None):
        for child in self.root.tk.eval(f"winfo children {parent or self.top}").split():
            yield child, self.root.tk.eval(f"winfo class {child}")
            yield from self.widgets(child)

    def find(self, name):
        return next(widget for widget, _ in self.widgets() if widget.endswith(f".{name}"))

    def items(self, option="-text"):
        canvas = self.find("canvas")
        items = self.root.tk.splitlist(self.call(canvas, "find", "withtag", "text"))
        return [str(self.call(canvas, "itemcget", item, option)) for item in items]

    def words(self):
        return {
            str(self.call(widget, "cget", "-text"))
            for widget, kind in self.widgets()
            if kind in ("TLabel", "TButton") and self.call("winfo", "ismapped", widget)
        } - {""}

    def press(self, name):
        # From the event loop, as a click is.
        self.call("after", 0, (self.find(name), "invoke"))

    def enter(self, text):
        def step():
            self.call(self.find("ent"), "delete", 0, "end")
            self.call(self.find("ent"), "insert", 0, text)
            self.press("ok")

        return step

    def ok(self):
        self.press("ok")

    def cancel(self):
        self.press("cancel")

    def close(self):
        if not self.is_closed:
            self.is_closed = True
            self.root.destroy()


@pytest.fixture
def home(tmp_path, monkeypatch):
    home = tmp_path / "вчителька"
    (home / "3-Б клас").mkdir(parents=True)
    (home / ".hidden").mkdir()
    for name in ("LIST.CSV", "mixed.tXt", "photo.png", "список.csv"):
        (home / name).write_text("Оля", encoding="utf-8")
    monkeypatch.setenv("HOME", str(home))
    for name in ("XDG_CONFIG_HOME", "XDG_DOCUMENTS_DIR"):
        monkeypatch.delenv(name, raising=False)
    return home


@pytest.fixture
def user(display, home):
    user = User()
    yield user
    user.close()


def in_new_process(script, cwd=ROOT, **variables):
    """What the script prints as JSON. It must end, and quietly."""
    start = "import json, os; from tests.ui.shell.test_dialogs import User; user = User()\n"
    done = subprocess.run(
        [sys.executable, "-c", start + script.encode("ascii", "backslashreplace").decode()],
        cwd=cwd,
        env=os.environ | {"PYTHONPATH": str(ROOT)} | variables,
        capture_output=True,
        timeout=120,
    )
    assert (done.returncode, done.stderr.decode()) == (0, "")
    return json.loads(done.stdout)


def test_endings_match_in_any_case_and_hidden_folders_stay_hidden(user, home):
    answer, listed, _ = user.ask("file", user.items, user.enter("LIST.CSV"))
    assert listed == ["3-Б клас", "LIST.CSV", "mixed.tXt", "список.csv"]
    assert answer == home / "LIST.CSV"


@pytest.mark.parametrize("question", QUESTIONS)
def test_cancel_gives_nothing(user, question):
    assert user.ask(question, user.cancel)[0] is None


def test_a_new_file_gets_its_ending(user, home):
    assert user.ask("new_file", user.ok)[0] == home / "гра.json"
    assert user.ask("new_file", user.enter("урок"))[0] == home / "урок.json"


def test_a_dialog_starts_where_the_last_ended_while_that_folder_exists(user, home):
    folder = home / "3-Б клас"
    assert user.ask("folder", user.enter(str(folder)), user.ok)[0] == folder
    assert user.ask("new_file", user.ok)[0].parent == folder
    folder.rmdir()
    (home / "Documents").mkdir()
    assert user.ask("new_file", user.ok)[0].parent == home / "Documents"


@pytest.mark.parametrize(
    ("question", "ids"),
    [
        ("file", "folder file_name file_type open cancel"),
        ("new_file", "folder file_name file_type save cancel"),
        ("folder", "folder chosen ok cancel"),
    ],
)
def test_the_words_follow_the_language_as_it_changes(user, question, ids):
    for language in (*LANGUAGES, LANGUAGES[0]):
        _, words, _ = user.ask(question, user.words, user.cancel, language=language)
        assert words == {translate(Message(f"dialog.{id}"), language) for id in ids.split()}


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    ("question", "typed", "named", "ids"),
    [
        ("new_file", "список.csv", "список.csv", ("replace", "yes", "no")),
        ("file", "100%.csv", "100%.csv", ("no_file", "ok")),
        ("file", "немає/a.csv", "немає", ("no_folder", "ok")),
    ],
)
def test_warnings_are_in_the_language_too(user, home, language, question, typed, named, ids):
    steps = user.enter(typed), user.words, lambda: user.press(ids[-1]), user.cancel
    answer, _, words, *_ = user.ask(question, *steps, language=language)
    assert words == {translate(Message(f"dialog.{id}", path=str(home / named)), language) for id in ids}
    assert answer is None


@pytest.mark.parametrize("question", QUESTIONS)
def test_a_dark_desktop_leaves_the_dialog_readable(display, home, question):
    (home / ".Xdefaults").write_text(
        "*background: #202020\n*foreground: #ffffff\n*Foreground: #ffffff\n*Menu.activeForeground: #202020\n"
    )
    user = User()

    def contrasts():
        def gap(one, other):
            return abs(sum(user.root.winfo_rgb(one)) - sum(user.root.winfo_rgb(other))) / (3 * 65535)

        def colour(widget, option):
            return str(user.call(widget, "cget", option)) or str(
                user.call("ttk::style", "lookup", ".", option)
            )

        pairs = [(fill, colour(user.find("canvas"), "-background")) for fill in user.items("-fill")]
        field = str(user.call("ttk::style", "lookup", "TEntry", "-fieldbackground")) or "white"
        pairs.append((colour(user.find("ent"), "-foreground"), field))
        for widget, kind in user.widgets():
            if kind in ("TLabel", "Menu"):
                pairs.append((colour(widget, "-foreground"), colour(widget, "-background")))
            if kind == "Menu":
                pairs.append((colour(widget, "-activeforeground"), colour(widget, "-activebackground")))
        return [gap(*pair) for pair in pairs]

    try:
        assert user.root.cget("background") == "#202020"
        assert min(user.ask(question, contrasts, user.cancel)[1]) > 0.5
    finally:
        user.close()


@pytest.mark.parametrize("utf8_mode", ["1", "0"])
def test_cyrillic_names_work_under_the_c_locale(user, home, utf8_mode):
    # As on a stick: Tk itself and the working folder have Cyrillic paths too.
    library = shutil.copytree(user.root.tk.eval("set tk_library"), home.parent / "флешка" / "tk")
    script = """
user.root.tk_focusNext()  # Makes Tcl note where its scripts are.
file, listed, _ = user.ask("file", user.items, user.enter("список.csv"), language="uk")
new = user.ask("new_file", user.ok)[0]
new.write_bytes(file.read_bytes())
print(json.dumps([listed, os.path.samefile(".", os.environ["TK_LIBRARY"])]))
"""
    variables = {"LC_ALL": "C", "PYTHONUTF8": utf8_mode, "TK_LIBRARY": str(library)}
    listed, stayed = in_new_process(script, library, **variables)
    assert listed == ["3-Б клас", "LIST.CSV", "mixed.tXt", "список.csv"]
    assert (home / "гра.json").read_text(encoding="utf-8") == "Оля"
    assert stayed


@pytest.mark.parametrize(
    ("question", "steps"),
    [
        *((question, "") for question in QUESTIONS),
        ("file", "user.enter('missing.csv'),"),
        ("new_file", "user.enter('LIST.CSV'),"),
    ],
)
def test_closing_the_window_under_a_dialog_is_a_quiet_exit(display, home, question, steps):
    script = f"""
def work():
    user.ask({question!r}, user.cancel)
    answer = user.ask({question!r}, {steps} user.close)[0]
    print(json.dumps([answer, user.dialogs.ask_folder("Too late", "en")]))
user.root.after(0, work)
user.root.mainloop()
"""
    assert in_new_process(script) == [None, None]
