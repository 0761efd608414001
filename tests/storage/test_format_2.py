"""The stored samples of format 2 and of the class file open whole. Never edit the samples: add new ones."""

import json
import shutil
from collections import defaultdict

import pytest

from fish_classroom.cli import main
from fish_classroom.games.little_fish.box import STANDARD_BOX, Box
from fish_classroom.games.protocol import Level, Skill
from fish_classroom.language.catalog import translate
from fish_classroom.storage.progress import Assignment
from fish_classroom.storage.roster import GUEST
from fish_classroom.storage.session import Session
from fish_classroom.teaching.guidance.activity import unwrapped
from fish_classroom.teaching.guidance.slices import Work
from fish_classroom.teaching.registry import all_lessons, all_plans
from fish_classroom.teaching.restoring import restore, sound_saves
from tests.pupil import StandInPupil
from tests.staging import ROOT
from tools.driver import Driver

STORED = ROOT / "tests" / "stored"
OLYA, TARAS, MARYANA = "2ea042bb8827", "6dde783c5604", "86a3e99b9abf"
QUICK_BOX = Box(species=8, values=(1, 2, 3), cuttlefish=2, die=(-1, 1, 1, 2, 3, 3))
REWRITTEN = {
    "chance.call",
    "chance.coach",
    "chance.pocket",
    "chance.scales",
    "chance.danger",
    "go_fish.ask",
    "go_fish.empty_hand",
    "little_fish.last_card",
}
"""Lessons whose steps have changed since the samples were saved."""


def samples_by(key, file_name):
    samples = defaultdict(list)
    for line in (STORED / file_name).read_bytes().splitlines():
        sample = json.loads(line)
        samples[sample["save"][key]].append(sample)
    return samples


LESSONS = samples_by("lesson", "format-2-lessons.jsonl")
"""Saves from every step, wrong button and right answer, with the `hits` of the trials that showed."""
PLANS = samples_by("plan", "format-2-plans.jsonl")
"""Saves from every slide, and from every part that opens on the screen."""


@pytest.fixture
def folder(tmp_path):
    """It is also the command line's data folder."""
    yield shutil.copytree(STORED / "format-2", tmp_path / "home")
    assert not list(tmp_path.rglob("*damaged*"))


@pytest.fixture
def stick(tmp_path):
    return shutil.copytree(STORED / "class-file-1", tmp_path / "stick")


def reopened(folder, child):
    """Every activity that the child has saved, newest first."""
    session = Session(folder)
    learner = session.learner_of(child)
    activities = [restore(save.data, learner) for save in sound_saves(learner)]
    assert session.folder.incidents == []
    return activities


def continued(folder, child):
    """What Continue on Home opens for the child."""
    session = Session(folder)
    session.pass_to(child)
    session.store()
    driver = Driver(folder)
    driver.click("continue")
    return unwrapped(driver.guided.activity)


def names(cards):
    return " ".join(map(str, cards))


def finish_work(activity):
    while activity.work() is not Work.NONE:
        pass


def run_class_command(capsys, *words):
    assert main(["class", *map(str, words), "--json"]) == 0
    return json.loads(capsys.readouterr().out)


def assert_holds_the_class(session):
    assert dict(session.roster.children) == {OLYA: "Оля", TARAS: "Тарас", MARYANA: "Мар’яна"}
    olya, taras, maryana = (session.learner_of(id).progress for id in (OLYA, TARAS, MARYANA))
    assert (olya.level, taras.level, maryana.level) == (Level.POCKET, Level.COACH, None)
    assert olya.lessons == {"little_fish.flip": 1, "little_fish.twin": 1}
    assert olya.right == {"little_fish.twin": 6, "chance.count": 2, "little_fish.flip": 1}
    assert olya.wrong == {"little_fish.twin": 1, "little_fish.cuttlefish": 1}
    assert olya.solved == {"keep": 2}
    assert olya.won == ["little_fish.flip", "little_fish.twin"]
    assert taras.lessons == {"go_fish.deal": 1}
    assert (taras.right, taras.wrong) == ({"go_fish.deal": 2, "go_fish.dealt_set": 1}, {})
    assert (olya.task, maryana.task) == (None, None)
    assert taras.task == Assignment("966662b3a5ea", "little_fish.twin", ("little_fish.twin",))
    assert (maryana.heard["little_fish.brief.twin"], maryana.heard.total()) == (2, 7)
    assert session.folder.incidents == []


def test_settings(folder):
    session = Session(folder)
    settings = session.settings
    assert (session.language, settings.second_language, session.learner.name) == ("uk", "en", "Оля")
    assert (settings.motion, settings.voice) == (False, False)
    assert (settings.every_step, settings.cover_chances) == (True, True)
    assert settings.box == QUICK_BOX


def test_the_class_and_its_progress(folder):
    assert_holds_the_class(Session(folder))


def test_the_command_line_reports_the_first_tries(folder, capsys):
    children = run_class_command(capsys, "report")["children"]
    tries = [(child["name"], child["right"], child["wrong"]) for child in children]
    assert tries == [("Мар’яна", 0, 0), ("Оля", 9, 2), ("Тарас", 3, 0)]


def test_a_lesson_goes_on_with_its_guess_and_its_trials(folder):
    lesson = continued(folder, OLYA)
    saved = lesson.saved
    assert (saved["lesson"], saved["steps"][-1]) == ("chance.count", "count.varies")
    assert (saved["tried"], saved["guesses"]) == (["count.find", "count.chance"], [["count.guess", 0]])
    assert [(run.done, run.hits) for run in lesson.runs] == [(100, [25])]


def test_a_lesson_of_go_fish(folder):
    _, lesson = reopened(folder, TARAS)
    assert (lesson.saved["lesson"], lesson.saved["steps"][-1]) == ("go_fish.ask", "ask.hand_over")


def test_a_game_of_little_fish(folder):
    _, table = reopened(folder, OLYA)
    match = table.match
    assert (match.game.box, len(match.turns), match.position.turn) == (STANDARD_BOX, 15, 0)
    assert names(match.position.deck[:3]) == "5:1 8:4 7:1"
    assert table.history.seating.computers == (None, Skill.FAIR)


def test_a_game_of_little_fish_with_another_box(folder):
    match = continued(folder, MARYANA).match
    assert (match.game.box, len(match.turns), match.position.turn) == (QUICK_BOX, 9, 0)
    assert names(match.position.deck[:3]) == "4:2 2:1 7:3"


def test_a_game_of_go_fish(folder):
    table, _ = reopened(folder, TARAS)
    position = table.match.position
    assert (len(table.match.turns), position.turn) == (5, 2)
    assert position.hands == ((5, 8, 9, 11, 13, 13), (4, 6, 6, 7, 8, 12, 12), (1, 1, 2, 3, 4, 8))
    assert table.history.seating.computers == (None, Skill.BEGINNER, None)


def test_a_plan_and_the_games_of_its_parts(folder):
    open_part, plan, earlier_part, _ = reopened(folder, GUEST)
    saved = plan.saved
    assert (saved["plan"], saved["part"], saved["opened"], saved["minutes"]) == ("danger", "pocket", True, 8)
    assert saved["results"] == [3, 4, 2, 5, 3, 1, 4]
    assert names(open_part.match.position.row) == "1:1 7:2 3:1"
    assert (len(earlier_part.match.turns), earlier_part.history.seating.teams) == (7, True)


def test_continue_opens_the_part_that_the_plan_had_open(folder):
    position = continued(folder, GUEST).match.position
    assert (names(position.row), names(position.deck[:3])) == ("1:1 7:2 3:1", "8:1 7:1 2:1")


def test_real_cards(folder):
    desk = reopened(folder, GUEST)[-1].desk
    assert (desk.box, [names(pile) for pile in desk.piles if pile]) == (QUICK_BOX, ["1:3 8:2", "1:2"])


def test_the_class_file_brings_the_whole_class_to_a_new_laptop(stick, tmp_path, capsys):
    outcome = run_class_command(capsys, "exchange", stick)
    assert (outcome["children"], outcome["tries_received"], outcome["tries_sent"]) == (3, 14, 0)
    assert_holds_the_class(Session(tmp_path / "home"))


def test_the_class_file_adds_nothing_to_the_laptop_that_wrote_it(folder, stick, capsys):
    outcome = run_class_command(capsys, "exchange", stick)
    assert (outcome["children"], outcome["tries_received"], outcome["tries_sent"]) == (3, 0, 0)
    assert_holds_the_class(Session(folder))


def test_the_class_file_remembers_a_deleted_child(stick, tmp_path, capsys):
    Session(tmp_path / "home").roster.add(["Дмитро"])
    assert run_class_command(capsys, "exchange", stick, "--join")["deleted"] == ["Дмитро"]


def assert_at_nearest_step(tutor, save):
    """At the latest step reached that the lesson still has, with all that belongs to the surviving steps."""
    ids, saved = [step.id for step in tutor.steps], tutor.saved
    assert tutor.step.id == next((id for id in reversed(save["steps"]) if id in ids), ids[0])
    assert tutor.is_over == save["steps"][-1].endswith(".summary")
    assert set(saved.get("tried", ())) == set(save["tried"]) & set(ids)
    assert (saved.get("guesses", []), saved.get("trials", [])) == (save["guesses"], save["trials"])


@pytest.mark.parametrize("lesson", LESSONS)
def test_every_step_of_every_lesson_reopens_at_its_place(lesson):
    assert lesson in all_lessons()
    for sample in LESSONS[lesson]:
        save, pupil = sample["save"], StandInPupil()
        activity = restore(save, pupil)
        finish_work(activity)
        if lesson in REWRITTEN:
            assert_at_nearest_step(activity, save)
        else:
            assert activity.saved == {
                key: save[key] for key in save.keys() - {"kind", "id", "parent", "format"}
            }
        assert [run.hits[0] for run in activity.runs] == sample["hits"]
        assert all(translate(sentence, "en") for sentence in activity.prompt.saying.sentences)
        assert pupil.recorded == []


@pytest.mark.parametrize("plan", PLANS)
def test_every_slide_of_every_plan_reopens_at_its_place(plan):
    assert plan in all_plans()
    for sample in PLANS[plan]:
        save = sample["save"]
        activity = restore(save, StandInPupil())
        if save["part"] in activity.part.replaces:
            assert (save["part"], activity.step, activity.is_opened) == ("scales", 0, False)
            continue
        kept = "plan", "part", "opened", "minutes", "results"
        assert [activity.saved[key] for key in kept] == [save[key] for key in kept]
        assert activity.step == (len(activity.part.steps) - 1 if save["opened"] else save["step"])
        assert activity.part_time.minutes == save["part_minutes"]
