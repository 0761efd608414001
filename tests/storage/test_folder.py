import errno
from pathlib import Path

import platformdirs
import pytest

from fish_classroom.storage.folder import data_folder

USERS_FOLDER = platformdirs.user_data_path("fish-classroom", appauthor=False)


@pytest.fixture
def beside(tmp_path, monkeypatch):
    monkeypatch.delenv("FISH_CLASSROOM_HOME", raising=False)
    monkeypatch.setenv("FISH_CLASSROOM_PORTABLE", str(tmp_path / "мої дані"))
    return tmp_path / "мої дані"


def refuse(monkeypatch, method, code):
    def fail(*_, **__):
        raise OSError(code, "refused")

    monkeypatch.setattr(Path, method, fail)


def test_an_installed_app_uses_the_users_folder(beside, monkeypatch):
    monkeypatch.delenv("FISH_CLASSROOM_PORTABLE")
    assert data_folder() == USERS_FOLDER


def test_a_writable_stick_keeps_the_data_and_gets_no_litter(beside):
    assert data_folder() == beside
    assert list(beside.iterdir()) == []


def test_a_chosen_home_wins_and_leaves_the_stick_alone(beside, tmp_path, monkeypatch):
    monkeypatch.setenv("FISH_CLASSROOM_HOME", str(tmp_path / "chosen"))
    assert data_folder() == tmp_path / "chosen"
    assert not beside.exists()


@pytest.mark.parametrize("method", ["mkdir", "write_bytes"])
@pytest.mark.parametrize("code", [errno.EACCES, errno.EROFS])
def test_a_read_only_stick_gives_way_to_the_users_folder(beside, monkeypatch, method, code):
    refuse(monkeypatch, method, code)
    assert data_folder() == USERS_FOLDER


def test_a_file_in_the_way_is_left_alone(beside):
    beside.write_text("mine")
    assert data_folder() == USERS_FOLDER
    assert beside.read_text() == "mine"


def test_a_full_stick_is_kept_only_if_it_has_a_data_folder(beside, monkeypatch):
    with monkeypatch.context() as patch:
        refuse(patch, "mkdir", errno.ENOSPC)
        assert data_folder() == USERS_FOLDER
    beside.mkdir()
    refuse(monkeypatch, "write_bytes", errno.ENOSPC)
    assert data_folder() == beside
