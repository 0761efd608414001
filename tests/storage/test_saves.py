"""Unfinished activities, one to a file."""

import json

import pytest

from fish_classroom.storage.incidents import Mishap
from fish_classroom.storage.saves import SaveKind
from fish_classroom.storage.session import Session
from fish_classroom.teaching.restoring import restore, sound_saves

NEWER = '{"format": 9}'


def kept(session, save, **data):
    save.keep(data)
    session.store()
    return save


def begun(folder, **data):
    session = Session(folder)
    return session, kept(session, session.learner.saves.new(SaveKind.GAME), **data)


def stored(folder, key):
    return [save.data[key] for save in Session(folder).learner.saves.newest_first()]


def test_a_save_names_its_kind_its_id_and_its_parent(tmp_path):
    session = Session(tmp_path)
    save = kept(session, session.learner.saves.new(SaveKind.LESSON, "plan/part"), step=1)
    data = json.loads((session.learner.saves.path / "000001.json").read_bytes())
    assert data == {"kind": "lesson", "id": save.id, "parent": "plan/part", "format": 2, "step": 1}
    assert kept(session, save, game="go_fish").data["kind"] == "game"


def test_the_last_one_used_comes_first(tmp_path):
    session, first = begun(tmp_path, name="first")
    kept(session, session.learner.saves.new(SaveKind.GAME), name="second")
    kept(session, first, name="first again")
    assert stored(tmp_path, "name") == ["first again", "second"]


def test_a_newer_save_is_told_of_once_and_left_untouched(tmp_path):
    session, save = begun(tmp_path, step=1)
    path = session.learner.saves.path / "000001.json"
    path.write_text(NEWER)
    kept(session, save, step=2)
    for told in ([Mishap.UNREADABLE], []):
        session.folder.incidents.clear()
        assert [save.data["step"] for save in session.learner.saves.newest_first()] == [2]
        assert [incident.mishap for incident in session.folder.incidents] == told
    assert path.read_text() == NEWER


def test_a_kind_that_a_later_release_added_is_not_damage(tmp_path):
    session, _ = begun(tmp_path, kind="quiz")
    assert [restore(save.data, session.learner) for save in sound_saves(session.learner)] == [None]
    assert not session.folder.incidents


def test_two_windows_that_continue_one_game_each_keep_their_own(tmp_path):
    begun(tmp_path, moves="")
    sessions = Session(tmp_path), Session(tmp_path)
    saves = [next(session.learner.saves.newest_first()) for session in sessions]
    for moves in (1, 2):
        for session, save, letter in zip(sessions, saves, "ab", strict=True):
            kept(session, save, moves=letter * moves)
    assert stored(tmp_path, "moves") == ["bb", "aa"]
    saves[1].discard()
    sessions[1].store()
    assert stored(tmp_path, "moves") == ["aa"]


@pytest.mark.parametrize("indent", [None, 2])
def test_a_save_that_an_editor_has_saved_again_is_listed_and_can_be_deleted(indent, tmp_path):
    session, _ = begun(tmp_path, moves=[])
    path = session.learner.saves.path / "000001.json"
    path.write_text(json.dumps(json.loads(path.read_text()), indent=indent))
    next(session.learner.saves.newest_first(SaveKind.GAME)).discard()
    session.store()
    assert not session.learner.saves.exist()
