import json
from collections import Counter
from functools import cache
from itertools import islice
from pathlib import Path
from random import Random

import pytest

from fish_classroom.games.go_fish import odds
from fish_classroom.games.go_fish.counting import ways
from fish_classroom.games.go_fish.odds import ask_chances, holdings, sample_hands, sample_hands_with_pauses
from fish_classroom.games.go_fish.rules import Ask
from fish_classroom.games.record import read_record
from tests.go_fish_brute_force import Tables
from tests.go_fish_play import random_game, staged

EXAMPLES = Path(__file__).parents[2] / "examples"
SLOW_ENDINGS = (Path(__file__).parent / "slow_endings.jsonl").read_text(encoding="utf-8").splitlines()
"""Records with an empty pond, too large to count in time, whose cards seldom change hands in the chains.

Their `chances` are the exact count with no limit on its work, confirmed by a separate sampler of whole decks.
"""


@pytest.fixture(autouse=True)
def nothing_remembered():
    holdings.cache_clear()
    yield
    holdings.cache_clear()


@cache
def counted_by_brute_force():
    """Five animals are fewer than a game may have, but keep three hands small enough to list."""
    counted = []
    for players, kinds, games in ((2, 6, 12), (2, 7, 2), (3, 5, 10), (3, 6, 1)):
        for seed in range(games):
            views = [match.view for match in random_game(players, kinds, seed) if match.position.turn == 1]
            tables = Tables(views[0])
            counted += [(view, tables.holdings(view)) for view in views]
    return counted


def counted_afresh(view):
    holdings.cache_clear()
    return holdings(view)


def assert_agree(found, true, within):
    assert found.keys() == true.keys()
    for ask, shares in true.items():
        assert found[ask] == pytest.approx(shares, abs=within)
        assert [share > 0 for share in found[ask]] == [share > 0 for share in shares]


def assert_sure_only_when_certain(view, true):
    for ask, chance in ask_chances(view).items():
        assert (chance == 0, chance == 1) == (not any(true[ask][1:]), not true[ask][0])


@pytest.mark.parametrize("name", ["go-fish-first-ask", "go-fish-clues"])
def test_the_examples(name):
    record = json.loads((EXAMPLES / f"{name}.json").read_text(encoding="utf-8"))
    expected = {Ask(ask["from"], ask["kind"]): ask["chance"] for ask in record["expected"]["odds"]["asks"]}
    assert ask_chances(read_record(record).view) == pytest.approx(expected, abs=1e-6)


def test_small_games_are_counted_exactly():
    for view, true in counted_by_brute_force():
        assert_agree(holdings(view), true, within=1e-9)
        assert_sure_only_when_certain(view, true)


def test_the_estimate_for_uncountable_hands_agrees_with_brute_force(monkeypatch):
    monkeypatch.setattr(ways, "MOST_EDGES", 0)
    for view, true in counted_by_brute_force()[::4]:
        assert_agree(holdings(view), true, within=0.03)
        assert_sure_only_when_certain(view, true)


@pytest.mark.parametrize(("players", "kinds", "seed"), [(3, 13, 1), (4, 11, 2), (6, 9, 3)])
def test_the_estimates_of_large_games_agree_with_the_exact_count(monkeypatch, players, kinds, seed):
    for match in islice(random_game(players, kinds, seed), 0, None, 5):
        monkeypatch.setattr(odds, "_EXACT_STATES_ROOMY", 0)
        monkeypatch.setattr(odds, "_EXACT_STATES_TIGHT", 0)
        estimate = counted_afresh(match.view)
        monkeypatch.setattr(odds, "_EXACT_STATES_ROOMY", 10**9)
        monkeypatch.setattr(odds, "_EXACT_STATES_TIGHT", 10**9)
        assert_agree(estimate, counted_afresh(match.view), within=0.03)


def test_a_refusal_holds_until_the_next_draw():
    hands = [(1, 1, 2, 2, 3), (2, 3, 3, 4, 4), (4, 5, 5, 6, 6)]
    still_none = staged(hands, [(1, 1), (2, 4), (0, 5)], pond=(6, 5))
    drew_since = staged(hands, [(1, 1), (0, 4), (0, 5)], pond=(6, 5, 5))
    assert ask_chances(still_none.view)[Ask(1, 1)] == 0
    assert 0 < ask_chances(drew_since.view)[Ask(1, 1)] < 1


def test_a_set_in_the_deal_leaves_one_secret_card():
    view = staged([(1, 1, 2, 2, 3), (4, 4, 4, 4, 5)]).view
    assert ask_chances(view) == pytest.approx({Ask(1, 1): 2 / 15, Ask(1, 2): 2 / 15, Ask(1, 3): 3 / 15})


def test_thousands_of_repeated_refusals_teach_nothing_new():
    def refused(match):
        return [ask for ask in match.legal if ask.kind not in match.position.hands[ask.target]]

    match = next(match for match in random_game(5, 13, 4) if not match.position.pond)
    for _ in range(5):
        match = match.choose(refused(match)[0])
    early, seat = ask_chances(match.view), match.position.turn
    while len(match.turns) < 2000 or match.position.turn != seat:
        match = match.choose(refused(match)[0])
    assert any(0 < chance < 1 for chance in early.values())
    assert ask_chances(match.view) == early


def test_of_asks_shown_as_30_percent_about_30_percent_succeed():
    shown, came, asks = Counter(), Counter(), Counter()
    for seed in range(24):
        for match in islice(random_game(3 + seed % 3, 13, seed), seed % 5, 60, 9):
            for ask, chance in ask_chances(match.view).items():
                holds = ask.kind in match.position.hands[ask.target]
                assert holds == chance or 0 < chance < 1
                band = min(int(chance * 5), 2)
                shown[band] += chance
                came[band] += holds
                asks[band] += 1
    for band in range(3):
        assert asks[band] > 200
        three_deviations = 1.5 * asks[band] ** 0.5
        assert came[band] == pytest.approx(shown[band], abs=three_deviations)


def test_sampled_hands_come_as_often_as_they_are_likely():
    for match in islice(random_game(3, 5, 5), 2, 9, 3):
        view, trials = match.view, 4000
        true = {
            tuple(tuple(Counter(dict(enumerate(hand))).elements()) for hand in hands): chance
            for hands, chance in Tables(view).hands(view).items()
        }
        sampled = Counter(islice(sample_hands(view, Random(1)), trials))
        assert sampled.keys() <= true.keys()
        for hands, chance in true.items():
            assert sampled[hands] / trials == pytest.approx(chance, abs=0.002 + 5 * (chance / trials) ** 0.5)


@pytest.mark.parametrize("players", [2, 4, 6])
def test_sampled_hands_fit_a_full_game_to_its_end(players):
    for match in islice(random_game(players, 13, 7), 3, None, 16):
        view, trials = match.view, 1500
        deals = list(islice(sample_hands(view, Random(2)), trials))
        assert {tuple(map(len, hands)) for hands in deals} == {view.hand_sizes}
        assert {hands[view.seat] for hands in deals} == {view.hand}
        for ask, chance in ask_chances(view).items():
            hits = sum(ask.kind in hands[ask.target] for hands in deals)
            assert hits / trials == pytest.approx(chance, abs=0.06 if 0 < chance < 1 else 0)


def test_sampled_hands_include_those_that_differ_by_a_ring_of_cards():
    # Trades of two cards alone never reach some of these deals.
    view = next(islice(random_game(6, 9, 213), 27, None)).view
    deals = list(islice(sample_hands(view, Random(3)), 2000))
    assert any(0.2 < chance < 0.8 for chance in ask_chances(view).values())
    for ask, chance in ask_chances(view).items():
        assert sum(ask.kind in hands[ask.target] for hands in deals) / 2000 == pytest.approx(chance, abs=0.05)


@pytest.mark.parametrize("number", range(len(SLOW_ENDINGS)))
def test_endings_that_mix_slowly_are_stirred_long_enough(number):
    record = json.loads(SLOW_ENDINGS[number])
    true = {Ask(target, kind): chance for target, kind, chance in record["chances"]}
    view = read_record(record).view
    chances = ask_chances(view)
    assert chances == pytest.approx(true, abs=0.03)
    assert all(chances[ask] == true[ask] for ask in true if {chances[ask], true[ask]} & {0, 1})

    deals = list(islice(sample_hands(view, Random(4)), 4000))
    sampled = {ask: sum(ask.kind in hands[ask.target] for hands in deals) / len(deals) for ask in true}
    assert sampled == pytest.approx(true, abs=0.04)


def test_pauses_come_before_the_first_deal_and_change_no_deal():
    view = read_record(json.loads(SLOW_ENDINGS[0])).view
    steps = list(islice(sample_hands_with_pauses(view, Random(5)), 3000))
    deals = [hands for hands in steps if hands]
    assert steps.index(deals[0]) > 20
    assert deals == list(islice(sample_hands(view, Random(5)), len(deals)))
