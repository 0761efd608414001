"""Files that survive a power cut, a bad disk and a second window."""

import errno
import os
from pathlib import Path

import pytest

from fish_classroom.storage import disk
from fish_classroom.storage.disk import write_whole
from fish_classroom.storage.documents import Document
from fish_classroom.storage.folder import DataFolder
from fish_classroom.storage.incidents import Mishap
from tests.disks import fail

DAMAGE = {
    "truncated": lambda content: content[: len(content) // 2],
    "zero-filled": lambda content: bytes(len(content)),
    "emptied": lambda content: b"",
    "another shape": lambda content: b"[1]",
}


def document_in(path):
    return Document(DataFolder(path), path / "a.json", 1)


def mishaps(folder):
    return [incident.mishap for incident in folder.incidents]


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
    monkeypatch.setattr(disk.time, "sleep", lambda _: None)
    try:
        write_whole(path, b"new")
    except PermissionError:
        assert kept == b"old"
    assert (path.read_bytes(), list(tmp_path.iterdir())) == (kept, [path])


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_file_is_set_aside_and_its_copy_is_used(damage, tmp_path):
    document, spoiled = document_in(tmp_path), []
    for value in (1, 2):
        document.change(lambda stored, value=value: {"values": [*(stored or {}).get("values", []), value]})
        spoiled.append(DAMAGE[damage](document.path.read_bytes()))
        document.path.write_bytes(spoiled[-1])
    assert document.read()["values"] == [1, 2]
    assert [path.read_bytes() for path in sorted(tmp_path.glob("a.json.damaged-*"))] == spoiled
    assert mishaps(document.folder) == [Mishap.RECOVERED]


@pytest.mark.parametrize("number", [errno.EIO, errno.EINVAL, errno.EACCES])
def test_a_file_that_cannot_be_read_is_not_damage(number, tmp_path, monkeypatch):
    document = document_in(tmp_path)
    document.change(lambda _: {"value": 1})
    with monkeypatch.context() as patch:
        fail(patch, Path, "read_bytes", number, "a.json")
        for use in (document.read, lambda: document.change(lambda _: {})):
            with pytest.raises(OSError):
                use()
    assert (document.read()["value"], mishaps(document.folder)) == (1, [])
    assert not list(tmp_path.glob("*damaged*"))


def test_a_damaged_file_that_cannot_be_set_aside_is_told_once_and_not_overwritten(tmp_path, monkeypatch):
    document = document_in(tmp_path)
    document.path.write_bytes(b'{"form')
    fail(monkeypatch, Path, "replace", errno.EACCES, "a.json")
    assert (document.read(), document.folder.incidents.pop().mishap) == (None, Mishap.LOST)
    with pytest.raises(PermissionError):
        document.change(lambda _: {})
    assert (document.path.read_bytes(), mishaps(document.folder)) == (b'{"form', [])
