from collections import Counter
from dataclasses import replace
from fractions import Fraction
from itertools import count
from math import sqrt
from random import Random

import pytest

from fish_classroom.games.little_fish import rules
from fish_classroom.games.little_fish.cards import CUTTLEFISH, without
from fish_classroom.games.little_fish.moves import Flip
from fish_classroom.games.match import Deal, Match
from fish_classroom.games.protocol import Level, Skill
from fish_classroom.games.registry import GO_FISH, LITTLE_FISH
from fish_classroom.language.catalog import translate
from fish_classroom.storage.settings import Settings
from fish_classroom.teaching.guidance import slices
from fish_classroom.teaching.guidance.slices import Work
from fish_classroom.teaching.lab.trials import RunSpot
from fish_classroom.teaching.lab.visit import HALT, GuessSpot, LabVisit
from fish_classroom.teaching.registry import all_presets, course_of

PRESETS = all_presets()


def ran(inquiry, trials, seed=1):
    visit = LabVisit(inquiry, Random(seed))
    visit.act(GuessSpot(1))
    visit.act(RunSpot(trials))
    while visit.work() is not Work.NONE:
        pass
    return visit


def said(visit):
    return [translate(sentence, "en") for sentence in visit.prompt.sentences]


def assert_settles(run):
    for bar, (_, chance, *_) in enumerate(run.bars):
        spread = sqrt(chance.value * (1 - chance.value) / run.done)
        assert abs(run.share(bar) - chance.value) <= 4.5 * spread


def played(game, players, seed):
    match = Match.replay(Deal(game, tuple("ABCD"[:players]), game.short_size, seed))
    while not match.over:
        yield match
        match = match.choose(match.computer_choice(Skill.BEGINNER))


def test_the_presets_keep_their_names_and_their_chances():
    assert set(PRESETS) == {"flip.short_row", "flip", "flip.long_row", "die", "ask", "ask.clue", "race"}
    assert all(preset.build(Settings()).topic == preset.topic in PRESETS for preset in PRESETS.values())
    chances = {
        name: [bar.chance for bar in preset.build(Settings()).experiment.bars]
        for name, preset in PRESETS.items()
    }
    assert [chance.counted for chance in chances["flip"]] == [(42, 63), (15, 63), (6, 63)]
    assert [chance.counted for chance in chances["die"]] == [(5, 6), (3, 6), (2, 6)]
    assert [chance.value for chance in chances["ask.clue"]] == [0, 1]
    assert chances["race"] == [None] * 6


@pytest.mark.parametrize("name", [name for name in PRESETS if name != "race"])
def test_the_bars_settle_at_the_chance(name):
    run = ran(PRESETS[name].build(Settings()), 10_000).run
    assert run.done == 10_000
    assert_settles(run)


def test_trials_are_luck_and_not_a_copy_of_the_chance():
    assert len({tuple(ran(PRESETS["flip"].build(Settings()), 100, seed).run.hits) for seed in range(5)}) == 5


def test_every_little_fish_position_opens_its_experiment_and_flips_follow_the_rules():
    kinds = Counter()
    for match in played(LITTLE_FISH, 3, 2):
        position = match.position
        visit = ran(course_of(LITTLE_FISH).inquiry_at(match.view, match.deal.players, None), 10)
        kinds[visit.inquiry.topic] += 1
        assert visit.inquiry.topic == ("die" if position.stealing else "flip")
        for (bar,), card, *_ in () if position.stealing else visit.run.latest:
            stacked = replace(position, deck=(card, *without(position.deck, [card])))
            safe = rules.play(stacked, Flip(), match.deal.deck)[0].event.safe
            assert bar == (0 if safe else 2 if card == CUTTLEFISH else 1)
    assert kinds["die"] and kinds["flip"] >= 66


@pytest.mark.parametrize("players", [2, 4])
def test_every_go_fish_position_deals_hands_that_fit(players):
    for match in played(GO_FISH, players, 5):
        view = match.view
        visit = ran(course_of(GO_FISH).inquiry_at(view, match.deal.players, view.hand[-1]), 300)
        assert visit.inquiry.setting.animal == view.hand[-1]
        assert_settles(visit.run)
        for hands in (trial.hands for trial in visit.run.latest):
            assert tuple(map(len, hands)) == view.hand_sizes and hands[view.seat] == view.hand


def test_the_race_counts_the_winners_of_real_rounds():
    run = ran(PRESETS["race"].build(Settings()), 10).run
    wins = [sum(trial.scores[bar][0] >= trial.scores[bar][1] for trial in run.latest) for bar in range(6)]
    assert run.hits == wins
    assert wins[0] < wins[-1]


def test_a_run_goes_in_slices_that_do_not_change_its_result_and_can_be_stopped(monkeypatch):
    visit, ticks = ran(PRESETS["die"].build(Settings()), 0), count()
    monkeypatch.setattr(slices, "perf_counter", lambda: next(ticks) / 1000)
    visit.act(RunSpot(10_000))
    for _ in range(7):
        assert visit.work() is Work.SHOWN
    assert visit.run.is_running and 7 < visit.run.done < 200
    assert translate(visit.prompt.subtitle, "en").startswith(f"{visit.run.done} out of 10")
    visit.act(HALT)
    assert visit.work() is Work.NONE
    assert visit.run.hits == ran(visit.inquiry, visit.run.done).run.hits


def test_a_leader_is_named_only_with_a_clear_lead():
    visit = ran(PRESETS["race"].build(Settings()), 0)
    run = visit.run
    run.done, run.hits = 100, [5, 20, 50, 52, 45, 58]
    assert "Coach and Stop at 4 are too close to tell apart." in said(visit)
    run.done, run.hits = 10_000, [hits * 100 for hits in run.hits]
    assert "In the lead so far: Coach." in said(visit)


def test_the_die_compares_cards_won_and_not_wins():
    visit = ran(PRESETS["die"].build(Settings()), 10_000)
    run = visit.run
    assert max(run.hits) == run.hits[0] and run.cards_won(0) < min(run.cards_won(1), run.cards_won(2))
    assert "Call 1" not in said(visit)[1]


def test_trials_are_told_in_the_terms_of_the_chance():
    visit = ran(PRESETS["flip"].build(Settings()), 0)
    run = visit.run
    run.done, run.hits = 1000, [700, 300, 0]
    assert run.share(0) == Fraction(7, 10)
    told = {level: [translate(visit.observed(bar, level), "en") for bar in (0, 2)] for level in Level}
    assert told == {
        Level.WORDS: ["700 out of 1000", "0 out of 1000"],
        Level.COUNTS: ["about 44 out of 63", "0 out of 1000"],
        Level.FRACTIONS: ["70%", "0%"],
    }
