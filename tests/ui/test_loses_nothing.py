"""The whole app against kills, bad disks, damaged files and its own bugs."""

import errno
import json
import os
import shutil
import signal
import time
import traceback
from pathlib import Path
from random import Random

import pytest

from fish_classroom.storage import documents
from fish_classroom.storage.error_log import ErrorLog
from fish_classroom.storage.saves import Save
from fish_classroom.teaching.lessons.listing import all_lessons
from fish_classroom.teaching.lessons.saved import write_lesson
from fish_classroom.teaching.plans.listing import PLANS
from fish_classroom.teaching.plans.run import Place
from fish_classroom.teaching.table.saved import write_table
from fish_classroom.teaching.table.table import Table
from fish_classroom.ui.screens.learn.lesson import LessonScreen
from fish_classroom.ui.screens.play.table import TableScreen
from fish_classroom.ui.screens.teacher.plan_run import run_plan
from tools.driver import Driver

KILLS = 200
LEAVING = ("home", "leave", "rules", "settings", "lab")


def activity(screen):
    return write_table(screen.table) if isinstance(screen, TableScreen) else write_lesson(screen.tutor)


def canonical(data):
    return json.dumps({**data, "format": 1}, sort_keys=True)


def begin(driver, whim):
    driver.app.go_home()
    driver.redraw()
    if whim.random() < 0.4:
        driver.open(LessonScreen(driver.app, whim.choice(all_lessons())))
    else:
        driver.click(whim.choice(["play.go_fish", "play.little_fish"]), "start")


def play_until_killed(folder, seed, report):
    """Reports what it is about to store, and what it has shown."""
    whim, keep = Random(seed), Save.keep

    def reporting_keep(save, data):
        report("storing", canonical(data))
        keep(save, data)

    Save.keep = reporting_keep
    driver = Driver(folder)
    driver.click("continue") if driver.has("continue") and seed % 10 else begin(driver, whim)
    while True:
        screen = driver.app.screen
        if driver.has("again") or (
            isinstance(screen, LessonScreen) and screen.tutor.work.step > len(screen.tutor.beats) - 3
        ):
            begin(driver, whim)
            continue
        targets = [target for id, target in driver.scene.targets.items() if id not in LEAVING]
        target = whim.choices(targets, [30 if target.default else 1 for target in targets])[0]
        before = canonical(activity(screen))
        if target.id.startswith("language."):
            report("language", target.id[-2:])
        driver.app.perform(target.action)
        driver.stage.redraw()
        if driver.app.screen is screen and canonical(activity(screen)) != before:
            report("shown", canonical(activity(screen)))
        report("spoken", driver.app.settings.language)


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
def test_after_a_kill_at_any_moment_continue_is_at_the_same_step(tmp_path):
    whim, folder, kinds = Random(0), tmp_path / "data", set()
    may_be, may_speak = set(), {""}
    for warm in range(6):
        begin(Driver(tmp_path / "warm"), Random(warm))
    for seed in range(KILLS):
        log = tmp_path / f"{seed}.log"
        log.touch()
        if not (child := os.fork()):
            try:
                out = os.open(log, os.O_WRONLY | os.O_APPEND)
                play_until_killed(
                    folder, seed, lambda *line, out=out: os.write(out, "\t".join(line).encode() + b"\n")
                )
            finally:
                traceback.print_exc()
                os._exit(1)
        while b"shown" not in log.read_bytes():
            assert os.waitpid(child, os.WNOHANG) == (0, 0)
            time.sleep(0.002)
        time.sleep(whim.random() * 0.03)
        os.kill(child, signal.SIGKILL)
        assert os.WIFSIGNALED(os.waitpid(child, 0)[1])
        for line in log.read_text().split("\n")[:-1]:
            kind, value = line.split("\t")
            may_be = {"shown": {value}, "storing": may_be | {value}}.get(kind, may_be)
            may_speak = {"spoken": {value}, "language": may_speak | {value}}.get(kind, may_speak)
        driver = Driver(folder)
        assert driver.app.settings.language in may_speak
        driver.click("continue")
        assert driver.app.notice is None
        assert canonical(activity(driver.app.screen)) in may_be
        kinds.add(type(driver.app.screen))
    assert kinds == {TableScreen, LessonScreen}
    assert not list(folder.rglob("*damaged*"))


def at_first_choice(folder):
    driver = Driver(folder)
    driver.click("play.little_fish", "deal_number")
    driver.type("1207")
    driver.click("start", "next")
    return driver


def continued(folder):
    driver = Driver(folder)
    driver.click("continue")
    return driver


def fill_the_disk(patch):
    def no_room(handle):
        raise OSError(errno.ENOSPC, "No space left on device")

    patch.setattr(os, "fsync", no_room)


def protect_the_folder(patch):
    open_file = Path.open

    def read_only(path, mode="r", *arguments, **options):
        if mode[0] != "r":
            raise OSError(errno.EROFS, "Read-only file system")
        return open_file(path, mode, *arguments, **options)

    patch.setattr(Path, "open", read_only)


def hold_the_draft(patch):
    replace = Path.replace

    def held(source, target):
        if source.suffix == ".draft":
            raise PermissionError(errno.EACCES, "in use")
        return replace(source, target)

    patch.setattr(Path, "replace", held)
    patch.setattr(documents.time, "sleep", lambda _: None)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [(fill_the_disk, "disk is full"), (protect_the_folder, "read-only"), (hold_the_draft, "another program")],
)
def test_a_disk_that_refuses_is_named_once_and_costs_nothing(spoil, cause, tmp_path):
    driver = at_first_choice(tmp_path)
    stored = activity(driver.app.screen)
    with pytest.MonkeyPatch.context() as patch:
        spoil(patch)
        driver.click("flip")
        assert cause in " ".join(driver.texts)
        driver.click("notice.close", "language.ru", "stop")
        assert driver.app.notice is None
        assert activity(continued(tmp_path).app.screen) == stored
    driver.click("hint" if driver.has("hint") else "judge")
    assert activity(continued(tmp_path).app.screen) == activity(driver.app.screen)
    assert Driver(tmp_path).app.settings.language == "ru"


def test_leaving_a_game_or_a_child_while_the_disk_is_full_loses_nothing(tmp_path):
    driver = at_first_choice(tmp_path)
    (child,) = driver.app.roster.add(["Оля"])
    with pytest.MonkeyPatch.context() as patch:
        fill_the_disk(patch)
        driver.click("flip", "notice.close")
        played = activity(driver.app.screen)
        driver.app.record(lambda progress: progress.lessons.update(["a"]))
        driver.click("home", "next_child")
    assert driver.app.child == child
    driver.click("who", "child.guest", "continue")
    assert activity(driver.app.screen) == played
    assert Driver(tmp_path).app.progress.lessons == {"a": 1}


def test_a_game_played_past_the_move_limit_still_continues(tmp_path, monkeypatch):
    driver = at_first_choice(tmp_path)
    driver.click("flip", "stop")
    monkeypatch.setattr("fish_classroom.games.record.MOST_MOVES", 1)
    assert activity(continued(tmp_path).app.screen) == activity(driver.app.screen)


@pytest.mark.parametrize(
    "damage", [lambda b: b[:200], lambda b: bytes(len(b)), lambda b: b.replace(b'"flip"', b'"pass"')]
)
def test_a_damaged_save_gives_way_to_the_step_before(damage, tmp_path):
    driver = at_first_choice(tmp_path)
    before = activity(driver.app.screen)
    driver.click("flip")
    (path,) = tmp_path.rglob("0*.json")
    path.write_bytes(spoiled := damage(path.read_bytes()))
    again = continued(tmp_path)
    assert "A saved file was damaged" in again.texts
    assert activity(again.app.screen) == before
    again.click("notice.close", "flip")
    assert [aside.read_bytes() for aside in tmp_path.rglob("*.damaged-*")] == [spoiled]


def test_a_damaged_class_list_with_no_copy_is_reported_at_the_start(tmp_path):
    (tmp_path / "class.json").write_bytes(bytes(40))
    assert "A saved file was damaged" in Driver(tmp_path).texts


def test_an_unexpected_error_is_logged_and_the_game_goes_on(tmp_path, monkeypatch, logged_errors):
    driver = at_first_choice(tmp_path)
    monkeypatch.setattr(Table, "hint", lambda table: 1 / 0)
    driver.redraw()
    driver.click("hint")
    assert "Oops, something went wrong" in driver.texts
    driver.click("notice.close", "flip")
    assert len(driver.app.screen.table.match.turns) == 1
    ErrorLog(tmp_path).handle(logged_errors.pop())
    assert "ZeroDivisionError" in (tmp_path / "errors.log").read_text()


def test_a_screen_that_cannot_be_drawn_is_left_and_can_be_continued(tmp_path, logged_errors):
    driver = at_first_choice(tmp_path)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Table, "shown", lambda *_: 1 / 0)
        driver.click("flip")
    driver.click("notice.close", "continue")
    assert len(driver.app.screen.table.match.turns) == 1
    assert logged_errors.pop().exc_info[0] is ZeroDivisionError


def test_a_finished_game_is_kept_until_its_result_is_left(tmp_path):
    driver = at_first_choice(tmp_path)
    driver.app.change(warnings=False)
    for _ in range(500):
        if not driver.has("again"):
            driver.press("Return")
    assert continued(tmp_path).has("again")
    driver.click("home")
    assert not driver.has("continue")


def test_a_game_goes_to_a_file_and_opens_on_another_laptop(tmp_path):
    driver, other = at_first_choice(tmp_path / "one"), Driver(tmp_path / "other")
    driver.click("flip")
    played = activity(driver.app.screen)
    driver.host.chosen = other.host.chosen = tmp_path / "гра.json"
    driver.click("home", "teacher", "saved", "export.0")
    other.click("teacher", "saved", "open")
    assert activity(other.app.screen) == played
    other.host.chosen.write_text('{"format": 9}')
    other.click("home", "teacher", "saved", "open")
    assert "newer format" in " ".join(other.texts)


@pytest.mark.parametrize("plan", PLANS.values(), ids=PLANS)
def test_a_power_cut_in_a_lesson_plan_continues_inside_the_plan(plan, tmp_path):
    def state(app):
        inner = getattr(app.screen, "inner", None)
        is_saved = isinstance(inner, TableScreen) or (
            isinstance(inner, LessonScreen) and inner.tutor.work.step
        )
        return (app.leader or app.screen).place, type(inner), activity(inner) if is_saved else None

    driver = Driver(tmp_path)
    driver.app.change(warnings=False)
    driver.app.perform(lambda: run_plan(driver.app, Place(plan)))
    driver.redraw()
    met = set()
    for presses in range(2000):
        driver.press("Next")
        if not driver.app.screens[1:]:
            break
        now = state(driver.app)
        if presses % 13 == 0:
            copy = shutil.copytree(tmp_path / "children", tmp_path / str(presses) / "children").parent
            assert state(continued(copy).app) == now
            met.add(now[1])
    assert {type(None), LessonScreen} <= met
    assert not driver.app.screens[1:]
