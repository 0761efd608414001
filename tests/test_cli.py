import ctypes
import json
import os
import subprocess
import sys
from unittest.mock import Mock

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fish_classroom import __version__, cli, explain
from fish_classroom.cli import main
from fish_classroom.games.errors import RecordError
from fish_classroom.language.catalog import translate
from fish_classroom.storage.reading import parse_json
from fish_classroom.teaching.guidance.problems import problem
from tests.staging import EXAMPLES, ROOT, example

GOOD = str(ROOT / "tests" / "examples" / "go-fish-clues.json")


def run(*arguments, **environment):
    quiet = {key: value for key, value in os.environ.items() if key != "DISPLAY"}
    return subprocess.run(
        [sys.executable, *arguments], cwd=ROOT, env=quiet | environment, capture_output=True
    )


def without_tkinter(*arguments):
    script = (
        "import sys; sys.modules['tkinter'] = None; from fish_classroom.cli import main; sys.exit(main())"
    )
    return run("-c", script, *arguments)


@pytest.mark.parametrize("launcher", [["fish_classroom.py"], ["-m", "fish_classroom"]])
def test_each_launcher_tells_its_version(launcher):
    assert run(*launcher, "--version").stdout.decode().split() == ["fish-classroom", __version__]


def test_explain_needs_no_tkinter():
    done = without_tkinter("explain", GOOD, "--json")
    assert (done.returncode, json.loads(done.stdout)) == (0, explain(example("go-fish-clues")))


def test_no_tkinter_names_the_cure():
    done = without_tkinter("--lang", "en")
    assert done.returncode == 1
    assert b"apt install python3-tk" in done.stderr
    assert b"Traceback" not in done.stderr


@pytest.mark.skipif(sys.platform != "linux", reason="only X11 can lack a display")
def test_no_display_names_the_cure():
    pytest.importorskip("tkinter")
    done = run(
        "fish_classroom.py", LANG="ru_RU.UTF-8", LANGUAGE="", LC_ALL="", LC_MESSAGES="", PYTHONUTF8="1"
    )
    assert done.returncode == 1
    assert done.stderr.decode().startswith("Нет экрана")


@pytest.mark.parametrize("level", ["pocket", "scales", "coach"])
def test_the_level_picks_the_advice_and_the_numbers(level, capsys):
    (path,) = (path for path in EXAMPLES if path.stem == "little-fish-stop-or-flip")
    answer = explain(example(path.stem), "en", level)
    assert main(["explain", str(path), "--lang", "en", "--level", level, "--json"]) == 0
    assert json.loads(capsys.readouterr().out) == answer
    assert main(["explain", str(path), "--lang", "en", "--level", level]) == 0
    told = capsys.readouterr().out
    assert " ".join(told.splitlines()).endswith(answer["advice"]["why"])
    assert ("Could win" in told) == (level != "pocket")


def test_an_unknown_level_is_refused(capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["explain", GOOD, "--level", "fractions"])
    assert "pocket" in capsys.readouterr().err


@pytest.mark.parametrize("encoding", ["cp866", "cp1251", "ascii"])
def test_output_survives_a_narrow_pipe(encoding):
    told = run("fish_classroom.py", "explain", GOOD, "немає.json", PYTHONIOENCODING=encoding)
    assert told.returncode == 2
    assert b"Traceback" not in told.stderr
    data = run("fish_classroom.py", "explain", GOOD, "--json", PYTHONIOENCODING=encoding)
    assert json.loads(data.stdout.decode(encoding)) == explain(example("go-fish-clues"))


def test_output_survives_having_no_streams(monkeypatch):
    monkeypatch.setattr(sys, "stdout", None)
    monkeypatch.setattr(sys, "stderr", None)
    assert main(["explain", GOOD, "missing.json"]) == 2


@pytest.mark.parametrize(("flag", "status"), [("--version", 0), ("--help", 0), ("--no-such-flag", 2)])
def test_flags_survive_having_no_streams(flag, status, monkeypatch):
    monkeypatch.setattr(sys, "stdout", None)
    monkeypatch.setattr(sys, "stderr", None)
    with pytest.raises(SystemExit) as stop:
        main([flag])
    assert stop.value.code == status


def double_click(monkeypatch, *words):
    """Gives the status, and the text of each message box."""
    windows = Mock()
    with monkeypatch.context() as patch:
        patch.setattr(ctypes, "windll", windows, raising=False)
        for name, value in {"platform": "win32", "stdout": None, "stderr": None}.items():
            patch.setattr(sys, name, value)
        patch.setattr(sys, "argv", ["fish-classroom-gui", *words])
        status = cli.gui_main()
    return status, [call.args[1] for call in windows.user32.MessageBoxW.call_args_list]


def test_with_no_console_success_shows_no_box(monkeypatch):
    assert double_click(monkeypatch, "explain", GOOD) == (0, [])


@pytest.mark.parametrize("words", [["explain", "немає.json"], ["--no-such-flag"]])
def test_with_no_console_a_refusal_is_shown_in_a_box(words, monkeypatch):
    status, (box,) = double_click(monkeypatch, *words)
    assert status == 2
    assert words[-1] in box


def test_with_no_console_a_crash_is_shown_in_a_box(monkeypatch):
    monkeypatch.setattr(cli, "main", Mock(side_effect=RuntimeError("broken")))
    status, (box,) = double_click(monkeypatch)
    assert status == 1
    assert "RuntimeError: broken" in box


@pytest.mark.parametrize("path", EXAMPLES, ids=lambda path: path.stem)
def test_a_position_is_told_in_words(path, capsys):
    assert main(["--lang", "en", "explain", str(path)]) == 0
    told = capsys.readouterr().out
    assert "Оля" in told
    assert explain(example(path.stem), "en")["over"] == (
        "win" in told.splitlines()[-1] and "turn" not in told
    )


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1251"])
def test_every_usual_encoding_reads_alike(encoding, tmp_path, capsys):
    path = tmp_path / "гра.json"
    text = json.dumps(example("go-fish-clues"), ensure_ascii=False, indent=1).replace("\n", "\r\n")
    path.write_bytes(text.encode(encoding))
    main(["explain", GOOD])
    clean = capsys.readouterr().out
    assert main(["explain", str(path)]) == 0
    assert capsys.readouterr().out == clean


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (b"\0" * 100, "not text"),
        (b'{"format": 1,\n "game": }', "line 2"),
        (b"[]", "one JSON object"),
        (b"[" * 500_000, "too deep"),
        (b" " * (2**20 + 1), "too large"),
        (b'{"format": ' + b"9" * 9000 + b"}", "too long"),
        (b'{"format": 7}', "newer format"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_named_and_the_others_are_still_explained(content, cause, tmp_path, capsys):
    bad = tmp_path / "bad.json"
    bad.write_bytes(content)
    assert main(["explain", str(bad), GOOD, "--json", "--lang", "en"]) == 2
    printed = capsys.readouterr()
    refused, explained = map(json.loads, printed.out.splitlines())
    assert list(refused) == ["error"]
    assert explained["turn"] == 1
    assert "bad.json" in printed.err
    assert cause in printed.err
    assert bad.read_bytes() == content


def test_a_bad_record_does_not_open_the_window(tmp_path, capsys):
    assert main([str(tmp_path), "--lang", "en"]) == 2
    assert "folder" in capsys.readouterr().err


@given(st.binary(max_size=60) | st.text('{}[]",:\\ 1eа\ufeff', max_size=40).map(str.encode))
def test_any_bytes_are_read_or_clearly_refused(content):
    try:
        parse_json(content)
    except RecordError as error:
        assert translate(problem(error), "uk").endswith(".")
