"""Settings and progress, through one window or two."""

import errno
import json
import os
import platform
import shutil
import subprocess
import sys

from fish_classroom.storage.incidents import Mishap, NewerFormatError
from fish_classroom.storage.progress import Did
from fish_classroom.storage.session import Session
from tests.disks import fail
from tests.staging import ROOT


def note(session, did, topic, occasion=""):
    session.learner.record(did, topic, occasion)
    session.store()


def events(folder):
    return json.loads((folder / "children" / "guest" / "progress.json").read_bytes())["deeds"]


def laptop(folder):
    return json.loads((folder / "laptop.json").read_bytes())["id"]


def test_a_newer_format_is_left_untouched_and_hides_no_other_refusal(tmp_path, monkeypatch):
    newer = b'{"format": 2, "language": "ru"}'
    (tmp_path / "settings.json").write_bytes(newer)
    session = Session(tmp_path)
    session.change(motion=False)
    session.store()
    assert isinstance(session.folder.incidents.pop().error, NewerFormatError)
    assert not session.settings.motion
    assert (tmp_path / "settings.json").read_bytes() == newer
    fail(monkeypatch, os, "fsync", errno.ENOSPC)
    note(session, Did.RIGHT, "topic")
    assert session.folder.incidents.pop().error.errno == errno.ENOSPC


def test_one_bad_setting_costs_no_other_and_unknown_ones_stay(tmp_path):
    stored = {"format": 1, "language": "de", "level": [], "motion": False, "later": 7}
    (tmp_path / "settings.json").write_text(json.dumps(stored))
    session = Session(tmp_path)
    assert (session.settings.language, session.settings.level, session.settings.motion) == (
        "",
        "",
        False,
    )
    session.set_language("en")
    session.store()
    assert json.loads((tmp_path / "settings.json").read_bytes())["later"] == 7


def test_two_windows_lose_no_setting(tmp_path):
    one, other = Session(tmp_path), Session(tmp_path)
    one.change(language="ru")
    other.change(motion=False)
    one.store()
    other.store()
    assert (Session(tmp_path).language, Session(tmp_path).settings.motion) == ("ru", False)


def test_two_windows_number_their_deeds_in_one_row_under_the_laptops_id(tmp_path):
    for session, topic in zip([Session(tmp_path), Session(tmp_path)] * 2, "abab", strict=True):
        note(session, Did.RIGHT, topic)
    assert events(tmp_path) == {laptop(tmp_path): [[n, "right", topic] for n, topic in enumerate("abab", 1)]}
    assert Session(tmp_path).learner.progress.right == {"a": 2, "b": 2}


def test_one_occasion_counts_once_in_any_window(tmp_path):
    sessions = Session(tmp_path), Session(tmp_path)
    for session, did in zip(sessions * 2, [Did.WRONG, Did.RIGHT] * 2, strict=True):
        note(session, did, "topic", "7/step")
    for session in (*sessions, Session(tmp_path)):
        assert (session.learner.progress.wrong, session.learner.progress.right) == ({"topic": 1}, {})


def test_a_cloned_laptop_gets_an_id_of_its_own_and_numbers_on(tmp_path, monkeypatch):
    note(Session(tmp_path), Did.RIGHT, "a")
    first = laptop(tmp_path)
    monkeypatch.setattr(platform, "node", lambda: "the next desk")
    note(Session(tmp_path), Did.WRONG, "b")
    assert events(tmp_path) == {first: [[1, "right", "a"]], laptop(tmp_path): [[2, "wrong", "b"]]}


def test_two_processes_that_write_at_once_lose_nothing(tmp_path):
    script = """
import pathlib, sys
from fish_classroom.storage.session import Session
session = Session(pathlib.Path(sys.argv[1]), "en")
print(flush=True)
input()
for _ in range(50):
    session.learner.record("right", "topic")
    session.store()
session.store(is_closing=True)
"""
    command, pipe = [sys.executable, "-c", script, tmp_path], subprocess.PIPE
    writers = [subprocess.Popen(command, cwd=ROOT, stdin=pipe, stdout=pipe, bufsize=0) for _ in "ab"]
    for writer in writers:
        writer.stdout.readline()
    for writer in writers:
        writer.stdin.write(b"\n")
    for writer in writers:
        writer.communicate()
    assert [event[0] for event in events(tmp_path)[laptop(tmp_path)]] == list(range(1, 101))


def test_progress_whose_both_copies_are_damaged_is_written_again_by_a_window_that_knew_it(tmp_path):
    session = Session(tmp_path)
    note(session, Did.FINISHED, "lesson")
    for path in tmp_path.rglob("progress.json*"):
        path.write_bytes(b"")
    session.look_again()
    session.store()
    assert Session(tmp_path).learner.progress.lessons == {"lesson": 1}


def test_a_folder_that_has_vanished_is_told_of_once_and_keeps_the_laptops_id(tmp_path):
    session = Session(folder := tmp_path / "data")
    note(session, Did.RIGHT, "a")
    before = laptop(folder)
    shutil.rmtree(folder)
    folder.mkdir()
    for told in ([Mishap.VANISHED], []):
        session.folder.incidents.clear()
        note(session, Did.RIGHT, "a")
        assert [incident.mishap for incident in session.folder.incidents] == told
    assert (laptop(folder), len(events(folder)[before])) == (before, 3)
