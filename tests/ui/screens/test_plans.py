"""A lesson plan on the real screens, by clicker alone and by touch alone."""

import shutil
from dataclasses import replace
from random import Random

import pytest

from fish_classroom.drawing.looks import Beads, Picture
from fish_classroom.drawing.plan_pictures import TRIAL_ROW
from fish_classroom.games.little_fish.box import QUICK_BOX
from fish_classroom.games.little_fish.moves import Stop
from fish_classroom.games.match import Match
from fish_classroom.language.catalog import translate
from fish_classroom.storage.saves import SaveKind
from fish_classroom.teaching.guidance.activity import unwrapped
from fish_classroom.teaching.lab.visit import LabVisit
from fish_classroom.teaching.lessons.tutor import Tutor
from fish_classroom.teaching.little_fish.desk import ROW
from fish_classroom.teaching.little_fish.real_cards import RealCards
from fish_classroom.teaching.plans.exercises import ClassGame
from fish_classroom.teaching.plans.run import PlanRun
from fish_classroom.teaching.registry import all_plans
from fish_classroom.teaching.table.table import Table
from fish_classroom.ui.screens.guided import GuidedScreen
from fish_classroom.ui.screens.play.rule_book import RuleBookScreen
from tools.driver import Driver
from tools.teacher import ClassTeacher, sensibly

each_plan = pytest.mark.parametrize("plan", all_plans())
CLASSES = {"sensible": sensibly, "first answer": lambda _: 0, "last answer": lambda _: -1}


def is_asking(driver):
    return bool(driver.guided.prompt.actions.choices[1:]) and not driver.guided.guide.has_more


def at_question(folder, plan, part):
    teacher = ClassTeacher(Driver(folder), plan)
    teacher.driver.click(f"part.{part}")
    while not is_asking(teacher.driver):
        teacher.step()
    return teacher, teacher.driver


def after_power_cut(folder):
    driver = Driver(folder)
    driver.press("Next")
    return driver


@each_plan
@pytest.mark.parametrize("answering", CLASSES.values(), ids=CLASSES)
def test_by_clicker_alone_every_part_fits_its_minutes(tmp_path, plan, answering):
    teacher = ClassTeacher(Driver(tmp_path), plan)
    parts = teacher.run.plan.parts
    assert [*dict.fromkeys(teacher.steps(answering))] == [part.name for part in parts]
    assert {
        part.name: teacher.seconds[part.name]
        for part in parts
        if teacher.seconds[part.name] > 60 * part.minutes
    } == {}
    assert sum(part.minutes for part in parts) == 35
    assert sum(part.minutes for part in parts if part.is_at_screen) <= 15
    assert not teacher.driver.navigator.notices
    assert not [*teacher.driver.session.learner.saves.newest_first()]


@each_plan
def test_by_touch_alone_it_runs_and_nothing_is_given_away_before_a_vote(tmp_path, plan):
    teacher = ClassTeacher(Driver(tmp_path), plan, by_touch=True)
    driver, asked = teacher.driver, set()
    for part in teacher.steps():
        screen = driver.guided
        assert driver.has("rules") and any("of 35 min" in text for text in driver.texts)
        if not is_asking(driver):
            continue
        asked.add(part)
        numbers = [option.number for option in screen.prompt.actions.options]
        assert numbers == sorted(set(numbers)) and {*map(str, numbers)} <= {*driver.texts}
        assert len({option.emphasis for option in screen.prompt.actions.options}) == 1
        answers = driver.scene.ring[: len(numbers)]
        assert answers == sorted(answers, key=lambda id: driver.scene.targets[id].rect.x)
        assert driver.scene.default.id == "vote" and not driver.has("hint")
        if isinstance(unwrapped(screen.activity), Table):
            assert len(screen.guide.saying) == 1 and "?" in translate(screen.guide.saying[0], "en")
            advice = {
                translate(sentence, "en") for sentence in unwrapped(screen.activity).prompt.advice.sentences
            }
            assert advice and not advice & {*driver.texts}
            assert not [id for id in driver.scene.targets if id.startswith("number.")]
    assert asked == {part.name for part in teacher.run.plan.parts if part.exercise} - {"flip_lab"}


def test_the_mark_and_the_advice_come_after_the_vote_and_a_wrong_answer_is_played(tmp_path, monkeypatch):
    marks = []
    monkeypatch.setattr(
        "fish_classroom.ui.screens.guided.draw_suggestion", lambda _, rect: marks.append(rect)
    )
    teacher, driver = at_question(tmp_path, "danger", "pocket")
    assert not marks
    teacher.pick("fingers.stop")
    assert marks[-1] == driver.scene.targets["fingers.flip"].rect
    assert any("8 of 23 cards are risky" in text for text in driver.texts)
    driver.press("Next")
    assert any("I would flip" in text for text in driver.texts)
    driver.press("Next")
    assert driver.activity(Table).match.turns[-1].move == Stop()


def test_the_clicker_reaches_the_count_of_hands_and_needs_no_digits(tmp_path):
    teacher, driver = at_question(tmp_path, "danger", "pocket")
    teacher.pick("vote")
    assert not any("I would" in text for text in driver.texts)
    while "vote.1" not in driver.scene.ring or driver.guided.guide.has_more:
        driver.press("Next")
    teacher.pick("vote.1")
    assert driver.activity(Table).match.turns[-1].move == Stop()


@pytest.mark.parametrize(("plan", "part"), [("danger", "pocket"), ("clues", "blind_lab")])
def test_page_up_takes_back_an_answer_and_then_leads_to_the_slide(tmp_path, plan, part):
    teacher, driver = at_question(tmp_path, plan, part)
    question, activity = driver.guided.prompt.timing.moment, unwrapped(driver.guided.activity)
    teacher.step()
    if isinstance(activity, Table):
        driver.press("Prior")
        assert is_asking(driver) and not driver.guided.prompt.advice.odds.shows_reason
        teacher.step()
        teacher.step()
        teacher.step()
    assert driver.guided.prompt.timing.moment != question
    driver.press("Prior")
    assert activity.guess is None if isinstance(activity, LabVisit) else len(activity.match.turns) == 3
    driver.press("Prior")
    assert driver.activity(PlanRun).part.name == part


@each_plan
def test_the_clicker_skips_every_part_from_its_slide(tmp_path, plan):
    teacher = ClassTeacher(Driver(tmp_path), plan)
    for part in teacher.run.plan.parts[1:]:
        teacher.pick("skip_part")
        assert (teacher.driver.activity(PlanRun).part, teacher.run.step) == (part, 0)


@each_plan
def test_one_page_down_leaves_every_slide_that_asks_for_no_entry(tmp_path, plan):
    teacher = ClassTeacher(Driver(tmp_path), plan)
    run, driver = teacher.run, teacher.driver
    while not run.is_finished:
        before = run.saved
        if run.is_opened or run.tally:
            teacher.step()
        else:
            driver.press("Next")
            assert run.saved != before, run.part.name


def test_page_up_goes_back_through_the_start_of_a_part_and_page_down_returns(tmp_path):
    teacher = ClassTeacher(Driver(tmp_path), "clues")
    run, driver = teacher.run, teacher.driver
    driver.press("Next", "Next", "Next", "Prior", "Next")
    assert (run.part.name, run.step) == ("ask_rules", 1)
    driver.press("Prior", "Prior")
    assert (run.part.name, run.step) == ("sort", 1)
    driver.press("Next", "Prior", "Next")
    assert (run.part.name, run.step) == ("sort", 1)


def test_the_list_of_plans_says_what_each_group_needs(tmp_path):
    driver = Driver(tmp_path)
    driver.click("teacher", "plans")
    assert {
        "24 cards (animals 1–6), the rules",
        "26 Little Fish cards, the rules, a recording sheet, a score sheet",
        "26 Little Fish cards, the rules, a die, a recording sheet, a score sheet",
    } <= {*driver.texts}


def test_the_ask_with_no_clue_speaks_of_no_clues(tmp_path):
    _, driver = at_question(tmp_path, "clues", "blind_lab")
    assert not any("clue" in translate(each, "en") for each in driver.activity(LabVisit).inquiry.opening)


def test_the_beads_of_a_long_pan_are_round(tmp_path):
    _, driver = at_question(tmp_path, "luck", "luck")
    blocks = [node for node in driver.scene.nodes if isinstance(node.look, Beads) and node.look.is_round]
    sizes = [node.look.bead(node.w, node.h) for node in blocks]
    assert sizes and all(radius and width > 0.8 * height for width, height, radius in sizes)


def test_the_clicker_leaves_a_part_at_a_question(tmp_path):
    teacher, driver = at_question(tmp_path, "clues", "ask")
    teacher.pick("home")
    assert driver.activity(PlanRun).part.name == "desk_rules"


def test_after_a_power_cut_page_down_continues_at_the_same_question(tmp_path):
    teacher, driver = at_question(tmp_path, "danger", "pocket")
    for _ in ("the answer", "the chance and the stake", "the advice"):
        teacher.step()
    again = after_power_cut(tmp_path)
    assert again.activity(Table).match.position == driver.activity(Table).match.position
    assert again.scene.ring == driver.scene.ring and "1 of 35 min · staged deal" in again.texts


def test_a_rule_and_what_if_come_back_to_the_same_place(tmp_path):
    teacher, driver = at_question(tmp_path, "luck", "coach")
    screen, position = driver.guided, driver.activity(Table).match.position
    teacher.pick("rules")
    assert isinstance(driver.navigator.screen, RuleBookScreen)
    driver.press("Next", "Next")
    teacher.pick("what_if")
    desk = driver.activity(RealCards).desk
    assert (desk.piles[ROW], desk.catches, desk.box) == (position.row, position.catches, QUICK_BOX)
    assert sorted(desk.position.deck) == sorted(position.deck)
    assert "What do you think?" in driver.texts
    card = next(
        card for card in position.deck if card.species not in (0, *(fish.species for fish in position.row))
    )
    teacher.pick(f"card.{card}")
    assert driver.activity(RealCards).desk.piles[ROW] == (*position.row, card)
    teacher.pick("back")
    assert (
        driver.guided is screen
        and unwrapped(screen.activity).match.position == position
        and is_asking(driver)
    )
    assert not [*driver.session.learner.saves.newest_first(SaveKind.REAL_CARDS)]


def test_the_timer_runs_down_and_never_moves_the_plan_on(tmp_path):
    driver = ClassTeacher(Driver(tmp_path), "clues").driver
    driver.wait()
    assert "1:59" in driver.texts
    driver.now += 600
    driver.wait()
    assert {"Time is up", "10 of 35 min"} <= {*driver.texts}
    assert (driver.activity(PlanRun).part.name, driver.activity(PlanRun).step) == ("sort", 0)
    assert driver.loop.pause_left > 1
    driver.click("home")
    assert driver.loop.pause_left is None


@pytest.mark.parametrize("by_touch", [False, True])
def test_the_groups_results_are_pooled_on_one_scale_and_outlive_a_power_cut(tmp_path, by_touch):
    teacher = ClassTeacher(Driver(tmp_path), "danger", by_touch)
    teacher.driver.click("part.flip_trials", "next", "next", "next")
    for id in ("result.3", "result.10", "undo", "result.0", "result.5"):
        teacher.pick(id)
    assert {"8 out of 30", "about 10 out of 30"} <= {*after_power_cut(tmp_path).texts}


def test_a_groups_result_is_one_digit(tmp_path):
    driver = ClassTeacher(Driver(tmp_path), "danger").driver
    driver.click("part.flip_trials", "next", "next", "next")
    driver.press(*"3425314")
    assert driver.activity(PlanRun).tally.results == (3, 4, 2, 5, 3, 1, 4)


def test_the_lab_repeats_the_groups_test_a_hundred_times_and_asks_for_no_guess(tmp_path):
    teacher = ClassTeacher(Driver(tmp_path), "danger")
    driver = teacher.driver
    driver.click("part.flip_trials")
    trials = teacher.run.part.doing
    driver.click("part.flip_lab", "next")
    visit = driver.activity(LabVisit)
    assert visit.inquiry.setting.view.row == TRIAL_ROW
    assert trials.chance.counted == visit.run.bars[visit.inquiry.guessed_bar].chance.counted == (8, 23)
    while teacher.run.part.name == "flip_lab":
        assert not driver.guided.prompt.actions.choices and not any("guess" in text for text in driver.texts)
        teacher.step()
    assert visit.run.done == 100


def rules_in(match):
    return {happening.event.rule for turn in match.turns for happening in turn.happenings}


def rules_of_a_vote(game):
    """Those that any answers and any luck can bring up before the part ends."""
    start, found = game.begin({}).activity.match, set()
    for seed in range(40):
        whim, match = Random(seed), replace(start, deal=replace(start.deal, seed=seed))
        while not match.over and len(match.turns) < game.begins_after + game.moves:
            match = match.choose(whim.choice(match.legal))
        found |= rules_in(match)
    return found


def rules_at_the_desks(plan):
    """Those of whole games of four, with the deck of the screen. With no die, nobody steals."""
    deal = next(part.doing.deal for part in plan.parts if isinstance(part.doing, ClassGame))
    found = set()
    for seed in range(100):
        whim, match = Random(seed), Match.replay(replace(deal, players=("",) * 4, seed=seed, decks=()))
        while not match.over:
            match = match.choose(whim.choice(match.legal))
        found |= rules_in(match) | {happening.event.rule for happening in match.opening}
    has_die = any(handout.name == "die" for handout in plan.printouts)
    return {rule for rule in found if has_die or not rule.startswith("steal")}


@each_plan
def test_every_rule_is_shown_with_its_picture_before_a_vote_or_a_game_needs_it(tmp_path, plan):
    teacher = ClassTeacher(Driver(tmp_path), plan, by_touch=True)
    run, driver, shown, checked = teacher.run, teacher.driver, set(), set()
    at_the_desks = rules_at_the_desks(run.plan)
    assert {"game_end", "first_player"} < at_the_desks
    for name in teacher.steps():
        if not run.is_opened and translate(run.slide.sentence, "en") in driver.texts:
            assert (
                not run.slide.rules or sum(isinstance(node.look, Picture) for node in driver.scene.nodes) > 1
            )
            shown |= {*run.slide.rules}
        if name in checked:
            continue
        if isinstance(run.part.doing, ClassGame):
            checked.add(name)
            assert (rules_of_a_vote(run.part.doing) | {"game_end"}) - shown == set(), name
        elif name.endswith("_groups"):
            checked.add(name)
            assert at_the_desks - shown == set(), name
    assert any(name.endswith("_groups") for name in checked)


def test_the_second_plan_uses_no_word_or_picture_before_its_part(tmp_path):
    teacher, first = ClassTeacher(Driver(tmp_path), "danger", by_touch=True), {}
    for part in teacher.steps():
        for word in ("risky", "scales", "could win", "pocket", "steal from"):
            if word in " ".join(teacher.driver.texts).lower():
                first.setdefault(word, part)
    assert first == {"risky": "risky", "scales": "weigh", "could win": "weigh", "pocket": "pocket_rule"}


@each_plan
def test_a_plan_answers_its_questions_and_ends_on_what_was_learned(tmp_path, plan):
    teacher = ClassTeacher(Driver(tmp_path), plan)
    driver, (*_, talk, summary) = teacher.driver, teacher.run.plan.parts
    driver.click(f"part.{talk.name}")
    for question, answer in zip(talk.steps, talk.answers, strict=True):
        asked, answered = translate(question, "en"), translate(answer.sentence, "en")
        assert asked in driver.texts and answered not in driver.texts
        teacher.step()
        assert {asked, answered} <= {*driver.texts}
        driver.press("Next")
    driver.press(*["Next"] * 20, "Return")
    assert driver.activity(PlanRun).is_finished
    assert {translate(step, "en") for step in summary.steps} <= {*driver.texts}
    assert not [*Driver(tmp_path).session.learner.saves.newest_first()]


def test_what_if_is_worded_and_two_page_downs_show_its_answer(tmp_path):
    teacher, driver = at_question(tmp_path, "danger", "weigh")
    assert "What if…?" in driver.texts
    teacher.pick("what_if")
    driver.press("Next", "Next")
    assert driver.activity(RealCards) and not driver.guided.prompt.advice.is_covered


def test_continue_opens_the_lesson_from_a_plans_rule_book_only_while_it_was_showing(tmp_path):
    driver = ClassTeacher(Driver(tmp_path / "data"), "danger").driver
    driver.click("part.flip_groups", "rules", "show_me")
    while not driver.activity(Tutor).saved:
        driver.click(driver.scene.default.id)
    driver.now += 90
    driver.wait()
    assert after_power_cut(shutil.copytree(tmp_path / "data", tmp_path / "cut")).activity(Tutor)
    driver.do(driver.navigator.go_home)
    assert after_power_cut(tmp_path / "data").activity(PlanRun).part.name == "flip_groups"


def test_continue_opens_the_real_cards_that_were_showing_and_not_a_childs_game(tmp_path):
    driver = Driver(tmp_path)
    driver.session.roster.add(["Olia"])
    driver.do(lambda: driver.session.pass_to(driver.session.roster.children[0].id))
    driver.click("setup.little_fish", "start", "flip", "home", "teacher", "real_cards", "card.1:3")
    again = Driver(tmp_path)
    again.click("continue")
    assert again.activity(RealCards).desk == driver.activity(RealCards).desk


@each_plan
def test_the_guide_says_for_every_part_what_to_say_for_what_age_and_what_to_listen_for(tmp_path, plan):
    driver, read = Driver(tmp_path), []
    driver.click("teacher", "plans", f"read.{plan}")
    for _ in driver.navigator.screen.pages:
        read += driver.texts
        driver.press("Next")
    parts = all_plans()[plan].parts
    lines = [line for text in read for line in text.splitlines()]
    for words in ("Say: ", "Listen for: ", "From age "):
        assert sum(line.startswith(words) for line in lines) == len(parts)


def test_the_first_plan_shows_only_animals_1_to_6(tmp_path):
    teacher = ClassTeacher(Driver(tmp_path), "clues", by_touch=True)
    looks = {repr(node.look) for _ in teacher.steps() for node in teacher.driver.scene.nodes}
    assert {kind for kind in range(1, 14) if any(f"'animal-{kind}'" in look for look in looks)} == {
        *range(1, 7)
    }


def test_the_class_plays_as_the_guest_and_leaves_no_progress(tmp_path):
    driver = Driver(tmp_path)
    driver.session.roster.add(["Olia"])
    driver.do(lambda: driver.session.pass_to(driver.session.roster.children[0].id))
    assert [*ClassTeacher(driver, "clues", by_touch=True).steps()]
    assert not driver.session.learner.name and not driver.session.learner.progress.heard


def test_no_time_passes_behind_the_opening_notice(tmp_path):
    driver = Driver(tmp_path)
    driver.begin(run := PlanRun(all_plans()["clues"]))
    driver.now += 90
    driver.click("notice.close")
    assert run.seconds_left == 120
    driver.now += 30
    driver.do()
    assert run.seconds_left == 90


def test_a_class_that_has_not_met_the_scales_is_offered_no_verdict(tmp_path):
    teacher, driver = at_question(tmp_path, "danger", "flip")
    for _ in range(12):
        teacher.step()
        assert not driver.has("judge")


def test_an_icon_under_the_held_scales_gives_the_finger_answer(tmp_path):
    _, driver = at_question(tmp_path, "danger", "weigh")
    driver.click("scales.stop")
    assert driver.vote.winner.spot.id == "stop"


@pytest.mark.parametrize(("plan", "part", "row"), [("luck", "luck", 0), ("danger", "pocket", 4)])
def test_a_class_that_stops_too_soon_is_shown_the_card_that_the_moral_is_about(tmp_path, plan, part, row):
    _, driver = at_question(tmp_path, plan, part)
    table, said = driver.activity(Table), []
    begun = len(table.match.turns)
    driver.click("fingers.stop")
    while "plans.other_move" not in said:
        driver.click("next")
        said += [each.id for each in driver.guided.guide.saying]
    assert table.match.turns[begun].move.choice == Stop() and not any("moral" in id for id in said)
    driver.click("next")
    assert table.match.turns[begun].move.choice != Stop() and len(table.match.position.row) == row


def test_the_last_slide_has_a_way_out_that_one_press_too_many_does_not_take(tmp_path):
    driver = ClassTeacher(Driver(tmp_path), "clues").driver
    driver.click("part.ask_learned")
    run = driver.activity(PlanRun)
    driver.press(*["Next"] * 8, "Return")
    assert run.is_finished and driver.activity(PlanRun) is run
    driver.click("done")
    assert not isinstance(driver.navigator.screen, GuidedScreen) and not driver.session.learner.saves.exist()
