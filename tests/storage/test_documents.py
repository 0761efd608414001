"""Files that survive a power cut, a bad disk and a second window."""

import errno
import json
import os
from pathlib import Path

import pytest

from fish_classroom.storage import documents
from fish_classroom.storage.documents import Document, NewerFormatError, write_whole
from fish_classroom.storage.progress import ProgressStore
from fish_classroom.storage.saves import Saves
from fish_classroom.storage.settings import SettingsStore

DAMAGE = {
    "truncated": lambda content: content[: len(content) // 2],
    "zero-filled": lambda content: bytes(len(content)),
    "emptied": lambda content: b"",
    "another shape": lambda content: b"[1]",
}


def test_content_reaches_the_disk_before_the_name_does(tmp_path, monkeypatch):
    order, replace = [], Path.replace
    monkeypatch.setattr(os, "fsync", lambda handle: order.append(("fsync", os.fstat(handle).st_size)))
    monkeypatch.setattr(Path, "replace", lambda *paths: order.append("rename") or replace(*paths))
    write_whole(tmp_path / "file", b"12345")
    assert order[:2] == [("fsync", 5), "rename"]


@pytest.mark.parametrize(("failures", "kept"), [(4, b"new"), (99, b"old")])
def test_a_rename_that_fails_for_a_while_is_tried_again(failures, kept, tmp_path, monkeypatch):
    path, replace, left = tmp_path / "file", Path.replace, iter(range(failures))
    path.write_bytes(b"old")

    def held_by_an_antivirus(*paths):
        if next(left, None) is not None:
            raise PermissionError(errno.EACCES, "in use")
        return replace(*paths)

    monkeypatch.setattr(Path, "replace", held_by_an_antivirus)
    monkeypatch.setattr(documents.time, "sleep", lambda _: None)
    try:
        write_whole(path, b"new")
    except PermissionError:
        assert kept == b"old"
    assert (path.read_bytes(), list(tmp_path.iterdir())) == (kept, [path])


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_file_is_set_aside_and_its_copy_is_used(damage, tmp_path):
    document, spoiled = Document(tmp_path / "a.json", 1), []
    for value in (1, 2):
        document.change(lambda stored, value=value: {"values": [*(stored or {}).get("values", []), value]})
        spoiled.append(DAMAGE[damage](document.path.read_bytes()))
        document.path.write_bytes(spoiled[-1])
    assert document.read()["values"] == [1, 2]
    assert [path.read_bytes() for path in sorted(tmp_path.glob("a.json.damaged-*"))] == spoiled


def test_a_newer_format_is_left_untouched(tmp_path):
    newer = b'{"format": 2, "language": "ru"}'
    (tmp_path / "settings.json").write_bytes(newer)
    store = SettingsStore(tmp_path)
    with pytest.raises(NewerFormatError):
        store.change(motion=False)
    assert not store.current.motion
    assert (tmp_path / "settings.json").read_bytes() == newer


def test_a_newer_save_is_left_untouched(tmp_path):
    saves = Saves(tmp_path)
    saves.folder.mkdir()
    (saves.folder / "000001.json").write_text('{"format": 2}')
    saves.new().keep({"step": 1})
    assert [save.data["step"] for save in saves.newest_first()] == [1]
    assert (saves.folder / "000001.json").read_text() == '{"format": 2}'


def test_one_bad_setting_costs_no_other_and_unknown_ones_stay(tmp_path):
    stored = {"format": 1, "language": "de", "level": [], "motion": False, "later": 7}
    (tmp_path / "settings.json").write_text(json.dumps(stored))
    store = SettingsStore(tmp_path)
    assert (store.current.language, store.current.level, store.current.motion) == ("", "counts", False)
    store.change(language="en")
    assert store.document.read()["later"] == 7


def test_two_windows_lose_neither_settings_nor_progress(tmp_path):
    settings, progress = [SettingsStore(tmp_path) for _ in "ab"], [ProgressStore(tmp_path) for _ in "ab"]
    settings[0].change(language="ru")
    settings[1].change(motion=False)
    for store, lesson in zip(progress * 2, "abab", strict=True):
        store.change(lambda done, lesson=lesson: done.lessons.update([lesson]))
    assert (SettingsStore(tmp_path).current.language, SettingsStore(tmp_path).current.motion) == ("ru", False)
    assert ProgressStore(tmp_path).current.lessons == {"a": 2, "b": 2}


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
def test_two_processes_that_write_at_once_lose_nothing(tmp_path):
    def count_to_fifty():
        store = ProgressStore(tmp_path)
        for _ in range(50):
            store.change(lambda progress: progress.note("topic", True))

    if not (other := os.fork()):
        try:
            count_to_fifty()
        finally:
            os._exit(0)
    count_to_fifty()
    os.waitpid(other, 0)
    assert ProgressStore(tmp_path).current.right == {"topic": 100}


def test_two_windows_that_continue_one_game_each_keep_their_own(tmp_path):
    Saves(tmp_path).new().keep({"moves": ""})
    one, other = (next(Saves(tmp_path).newest_first()) for _ in "ab")
    for moves in (1, 2):
        one.keep({"moves": "a" * moves})
        other.keep({"moves": "b" * moves})
    assert [save.data["moves"] for save in Saves(tmp_path).newest_first()] == ["bb", "aa"]
    other.discard()
    assert [save.data["moves"] for save in Saves(tmp_path).newest_first()] == ["aa"]


def fail_with(number, monkeypatch, method, path):
    real = getattr(Path, method)

    def failing(self, *arguments):
        if self == path:
            raise OSError(number, os.strerror(number))
        return real(self, *arguments)

    monkeypatch.setattr(Path, method, failing)
    monkeypatch.setattr(documents.time, "sleep", lambda _: None)


@pytest.mark.parametrize(("number", "is_damage"), [(errno.EIO, True), (errno.EACCES, False)])
def test_a_file_that_cannot_be_read_gives_way_to_its_copy(number, is_damage, tmp_path, monkeypatch):
    document = Document(tmp_path / "a.json", 1)
    document.change(lambda _: {"value": 1})
    fail_with(number, monkeypatch, "read_bytes", document.path)
    assert (document.read()["value"], document.was_damaged) == (1, is_damage)


def test_a_damaged_file_that_cannot_be_set_aside_is_not_overwritten(tmp_path, monkeypatch):
    document = Document(tmp_path / "a.json", 1)
    document.path.write_bytes(b'{"form')
    fail_with(errno.EACCES, monkeypatch, "rename", document.path)
    with pytest.raises(PermissionError):
        document.change(lambda _: {})
    assert document.path.read_bytes() == b'{"form'


def test_a_save_that_an_editor_has_saved_again_can_still_be_deleted(tmp_path):
    saves = Saves(tmp_path)
    saves.new().keep({"moves": []})
    path = saves.folder / "000001.json"
    path.write_text(json.dumps(json.loads(path.read_text()), indent=2))
    next(saves.newest_first()).discard()
    assert not saves.exist()
