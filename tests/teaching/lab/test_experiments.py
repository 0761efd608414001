import re
from collections import Counter
from dataclasses import replace
from itertools import count
from math import sqrt
from random import Random

import pytest

from fish_classroom.games.little_fish import rules
from fish_classroom.games.little_fish.box import QUICK_BOX
from fish_classroom.games.little_fish.cards import without
from fish_classroom.games.little_fish.moves import Flip
from fish_classroom.games.little_fish.simulation import positions
from fish_classroom.games.match import Deal, Match
from fish_classroom.games.protocol import Skill
from fish_classroom.games.registry import GO_FISH, LITTLE_FISH
from fish_classroom.language.catalog import translate
from fish_classroom.storage.settings import Settings
from fish_classroom.teaching.guidance import slices
from fish_classroom.teaching.guidance.slices import Work
from fish_classroom.teaching.guidance.spots import AnswerSpot
from fish_classroom.teaching.lab.trials import RunSpot
from fish_classroom.teaching.lab.visit import HALT, LabVisit
from fish_classroom.teaching.little_fish import experiments
from fish_classroom.teaching.little_fish.experiments import RISKY_BAR, SAFE_BAR
from fish_classroom.teaching.registry import all_presets, course_of

PRESETS = all_presets()


def ran(inquiry, trials, seed=1):
    visit = LabVisit(inquiry, Random(seed))
    visit.act(AnswerSpot(1))
    if trials:
        visit.act(RunSpot(trials))
    while visit.work() is not Work.NONE:
        pass
    return visit


def said(visit):
    return [translate(sentence, "en") for sentence in visit.prompt.saying.sentences]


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
    assert [chance.counted for chance in chances["flip"]] == [(21, 63), (42, 63)]
    assert [chance.counted for chance in chances["die"]] == [(5, 6), (3, 6), (2, 6)]
    assert [chance.value for chance in chances["ask.clue"]] == [0, 1]
    assert chances["race"] == [None] * 4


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
            assert bar == (SAFE_BAR if safe else RISKY_BAR)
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


def test_every_racer_plays_the_same_round_of_the_quick_box(monkeypatch):
    rounds = []

    def watched(seated, target, seed, box):
        rounds.append(list(positions(seated, target, seed, box)))
        return rounds[-1]

    monkeypatch.setattr(experiments, "positions", watched)
    run = ran(PRESETS["race"].build(Settings()), 10).run
    assert len(rounds) == 40
    for number, trial in enumerate(run.latest):
        own = rounds[4 * number : 4 * number + 4]
        assert len({each[0] for each in own}) == 1
        assert sorted(own[0][0].deck) == sorted(QUICK_BOX.deck)
        assert [scores[0] for scores in trial.scores] == [each[-1].scores[number % 2] for each in own]
    assert len({each[0].deck for each in rounds}) == 10
    assert run.hits == [
        sum(trial.scores[bar][0] > trial.scores[bar][1] for trial in run.latest) for bar in range(4)
    ]


def test_a_thousand_rounds_show_that_most_cards_are_safe_loses():
    visit = ran(PRESETS["race"].build(Settings()), 1000)
    assert visit.prompt.actions.options[-1].spot == RunSpot(1000)
    assert visit.run.hits[0] < min(visit.run.hits[1:])
    assert "“Most are safe” is the weakest rule." in said(visit)


def test_a_run_goes_in_slices_that_do_not_change_its_result_and_can_be_stopped(monkeypatch):
    visit, ticks = ran(PRESETS["die"].build(Settings()), 0), count()
    monkeypatch.setattr(slices, "perf_counter", lambda: next(ticks) / 1000)
    visit.act(RunSpot(10_000))
    assert Counter(visit.work() for _ in range(24)) == {Work.UNSEEN: 22, Work.SHOWN: 2}
    assert visit.run.is_running and 24 < visit.run.done < 200
    assert visit.prompt.top.progress == visit.run.done / 10_000
    visit.act(HALT)
    assert visit.work() is Work.NONE
    assert visit.run.hits == ran(visit.inquiry, visit.run.done).run.hits


def raced(wins, rounds):
    """The racers win the same rounds as far as they can, which makes a lead as clear as it can be."""
    visit = ran(PRESETS["race"].build(Settings()), 0)
    run = visit.run
    run.done, run.hits = rounds, wins
    run.together = Counter(tuple(bar for bar in range(4) if number < wins[bar]) for number in range(rounds))
    return visit


CLOSE = "The best results are so close that the gap may be only luck."
MIDDLE = "We cannot tell yet which is better: the pocket rule or the scales."
WEAKEST, MORE = "“Most are safe” is the weakest rule.", "Luck still hides a lot, so play more rounds."
COACH_LEADS = "“Coach” is clearly in the lead."


@pytest.mark.parametrize(
    ("wins", "conclusion"),
    [
        ([60, 61, 60, 62], [CLOSE, MORE]),
        ([60, 62, 63, 66], [CLOSE, "“Coach” beats “Most are safe”.", MIDDLE]),
        ([50, 62, 63, 70], [COACH_LEADS, WEAKEST, MIDDLE]),
        ([50, 60, 70, 80], [COACH_LEADS, "Each rule here beats the one above it."]),
        ([50, 80, 70, 60], ["“Pocket rule” is in the lead, as you guessed!", WEAKEST]),
        ([80, 60, 60, 60], ["“Most are safe” is clearly in the lead.", MORE]),
    ],
)
def test_the_race_concludes_only_what_its_numbers_show(wins, conclusion):
    assert said(raced(wins, 100)) == conclusion


def test_a_lead_is_not_clear_when_the_racers_win_different_rounds():
    visit = raced([50, 50, 50, 60], 110)
    assert said(visit)[0] == COACH_LEADS
    visit.run.together = Counter({(0, 1, 2): 50, (3,): 60})
    assert said(visit) == [CLOSE, MORE]


def test_the_die_compares_cards_won_and_not_wins():
    visit = ran(PRESETS["die"].build(Settings()), 10_000)
    run = visit.run
    assert max(run.hits) == run.hits[0] and run.cards_won(0) < min(run.cards_won(1), run.cards_won(2))
    assert run.ranking[-1] == 0 and "Call 1" not in said(visit)[0]


@pytest.mark.parametrize(("trials", "scale"), [(10, "10"), (100, "100"), (111, "100")])
@pytest.mark.parametrize("name", PRESETS)
def test_every_number_is_out_of_the_trials_made_and_at_most_out_of_a_hundred(name, trials, scale):
    visit = ran(PRESETS[name].build(Settings()), trials)
    figures = [told(bar) for bar in range(len(visit.run.bars)) for told in (visit.observed, visit.expected)]
    assert {translate(figure, "en").split(" of ")[1] for figure in figures if figure} == {scale}
    assert not re.search(r"\d+ (out )?of \d", " ".join(said(visit)))


def test_a_long_run_is_rounded_but_never_to_never_or_always():
    visit = raced([0, 3, 2066, 3110], 3111)
    assert [translate(visit.observed(bar), "en") for bar in range(4)] == [
        "0 out of 100",
        "less than 1 out of 100",
        "about 66 out of 100",
        "more than 99 out of 100",
    ]


def test_the_cards_won_are_on_the_scale_of_the_bars():
    visit = ran(PRESETS["die"].build(Settings()), 0)
    visit.run.done, visit.run.hits = 10_000, [8376, 5028, 3342]
    won = [translate(visit.cards_won(bar), "en") for bar in range(3)]
    assert won == [f"Won: about {number} cards" for number in (84, 100, 99)]


def test_runs_land_on_round_totals_and_their_buttons_say_where():
    visit, presses = ran(PRESETS["flip"].build(Settings()), 1), []
    for size in (10, 100, 100, 1, 100, 10_000):
        (button,) = (each for each in visit.prompt.actions.options if each.spot == RunSpot(size))
        visit.act(button.spot)
        while visit.work() is not Work.NONE:
            pass
        presses.append((translate(button.label, "en"), visit.run.done))
    assert presses == [
        ("Up to 10", 10),
        ("Up to 100", 100),
        ("+100", 200),
        ("+1", 201),
        ("Up to 300", 300),
        ("Up to 10,000", 10_000),
    ]


def test_the_chance_is_told_from_the_tenth_trial():
    inquiry = PRESETS["flip"].build(Settings())
    assert ran(inquiry, 9).expected(RISKY_BAR) is None
    assert translate(ran(inquiry, 10).expected(RISKY_BAR), "en") == "about 3 out of 10"


@pytest.mark.parametrize(("guess", "verdict"), [(1, "more often"), (3, "was close"), (7, "less often")])
def test_the_guess_of_risky_cards_is_set_against_the_trials(guess, verdict):
    visit = LabVisit(PRESETS["flip"].build(Settings()), Random(1))
    assert said(visit)[-1] == "How many cards out of 10 will be risky?"
    visit = ran(visit.inquiry, 10_000)
    visit.act(AnswerSpot(guess))
    assert verdict in said(visit)[0]
