from dataclasses import replace
from fractions import Fraction
from itertools import combinations
from math import isfinite
from random import Random
from statistics import mean

import pytest

from fish_classroom.games.little_fish import rules
from fish_classroom.games.little_fish.box import STANDARD_BOX, Box
from fish_classroom.games.little_fish.cards import CUTTLEFISH, without
from fish_classroom.games.little_fish.endgame import EndgameWeighing, is_endgame
from fish_classroom.games.little_fish.ladder import (
    MOST_WEIGHTS,
    ROLLS,
    call_worths,
    marked,
    scales_at,
    suggested,
    weigh,
)
from fish_classroom.games.little_fish.moves import Call, Flip, Pass, Steal, Stop
from fish_classroom.games.little_fish.odds import flip_odds
from fish_classroom.games.little_fish.stakes import face_stakes, stakes_at
from fish_classroom.games.little_fish.view import View, view_of
from fish_classroom.games.little_fish.worth import Factor
from fish_classroom.games.protocol import Level
from fish_classroom.games.registry import LITTLE_FISH
from fish_classroom.games.slices import finish
from tests.little_fish_claims import THREE_QUARTERS, checked_views, tried
from tests.little_fish_views import real_moments, staged


def flips():
    return [view for view in checked_views() if view.row]


def steals():
    return [view for view in checked_views() if view.stealing]


def best_choice(view):
    return suggested(view, Level.COACH)


def test_the_pocket_rule_and_the_scales_stop_where_the_contract_says():
    assert len(flips()) > 1500
    for view in flips():
        n = tried(view)
        assert suggested(view, Level.POCKET) == n.pocket_move
        assert suggested(view, Level.SCALES) == (Stop() if n.lose > n.win else Flip())
        scales = {"win": n.win, "lose": n.lose}
        assert LITTLE_FISH.advice_json(view, Level.POCKET) == {"scales": scales, "misses": n.pocket_misses}
        assert LITTLE_FISH.advice_json(view, Level.SCALES) == {"scales": scales, "misses": False}
        odds = flip_odds(view)
        assert n.win - n.lose == n.cards * (odds.flip_points - odds.stop_points)


def test_each_card_has_the_beads_that_flipping_it_would_add_or_cost():
    for view in flips():
        safe, risky = stakes_at(view)
        beads = [(card, True, points) for card, points in safe] + [
            (card, False, -points) for card, points in risky
        ]
        assert sorted(beads) == sorted(each[:3] for each in tried(view).outcomes)
        assert stakes_at(view).worst_loss == tried(view).worst


def test_each_face_has_the_mean_beads_of_every_blind_pick():
    for view in steals():
        assert {call: face_stakes(view, call) for call in tried(view).beads} == tried(view).beads


def test_the_mark_never_goes_against_the_pans():
    seen = set()
    for view in flips():
        n = tried(view)
        needle = None if n.is_close else Stop() if n.lose > n.win else Flip()
        assert marked(view, Level.SCALES) == needle
        assert marked(view, Level.POCKET) == (None if n.pocket_misses else n.pocket_move)
        weights = sum(weight.points for weight in scales_at(view, Level.COACH).weights)
        if weights:
            assert marked(view, Level.COACH) == (Flip() if n.win + weights > n.lose else Stop())
        else:
            assert marked(view, Level.COACH) == needle
        seen.add((needle, n.pocket_misses))
    assert len(seen) == 5


def test_the_scales_make_the_best_call_and_the_pocket_rule_marks_its_own_only_if_nearly_as_good():
    assert len(steals()) > 200
    misses = 0
    for view in steals():
        n, best, call = tried(view), suggested(view, Level.SCALES), suggested(view, Level.POCKET)
        assert n.worth[best] == max(n.worth.values())
        assert (best == Pass()) == (n.worth[best] == 0)
        if call != Pass():
            assert len(n.helpful(call.target)) == max(len(n.helpful(seat)) for seat in n.rivals)
            assert call.count == min(2 if max(view.box.die) > 1 else 1, len(view.catches[call.target]))
        if marked(view, Level.POCKET) is None:
            misses += 1
            assert n.worth[call] < n.worth[best]
        else:
            # The beads are counted in tenths over six faces, so each side may be rounded by a sixtieth.
            least = min(THREE_QUARTERS * n.worth[best], n.worth[best] - Fraction(1, 10)) - Fraction(2, 60)
            assert marked(view, Level.POCKET) == call and n.worth[call] >= least
        assert LITTLE_FISH.advice_json(view, Level.POCKET) == {}
    assert misses > 10


@pytest.mark.parametrize("level", Level)
def test_nobody_rolls_a_die_that_cannot_win(level):
    view = replace(staged(mine="2:1", theirs=["1:4"], stealing=True), box=Box(10, (1, 4), 6, (-1,) * 6))
    assert suggested(view, level) == Pass()


def test_the_coach_flips_by_its_scales_and_every_weight_is_needed_and_real():
    seen = set()
    for view in flips():
        n, scales = tried(view), scales_at(view, Level.COACH)
        tilt = n.win - n.lose + sum(weight.points for weight in scales.weights)
        assert best_choice(view) == (Stop() if tilt < 0 else Flip())
        assert bool(scales.weights) == (best_choice(view) != suggested(view, Level.SCALES))
        assert len(scales.weights) <= MOST_WEIGHTS
        assert n.points or best_choice(view) == Flip()
        for factor, points in scales.weights:
            seen.add(factor)
            weighing = weigh(view)
            real = weighing.factors(Flip())[factor] * len(view.unseen)
            assert abs(real - (n.win - n.lose) * (factor is Factor.FISH) - points) < 0.501
            assert tilt * (tilt - points) <= 0
    assert seen == set(Factor) - {Factor.HARM}


def test_the_coach_calls_by_its_picture_and_every_weight_is_real():
    seen = set()
    for view in steals():
        worths, points = call_worths(view, Level.COACH), tried(view).worth
        totals = {Pass(): 0, **{worth.call: worth.total for worth in worths}}
        assert totals[best_choice(view)] == max(totals.values())
        assert any(worth.weights for worth in worths) == (best_choice(view) != suggested(view, Level.SCALES))
        weighing = weigh(view)
        for worth in worths:
            for factor, weight in worth.weights:
                seen.add(factor)
                real = weighing.factors(worth.call)[factor] - points[worth.call] * (factor is Factor.FISH)
                assert abs(real * ROLLS - weight) < 0.501
    assert seen == {Factor.FISH, Factor.HARM, Factor.STANDING}


def test_the_picture_gives_up_almost_none_of_the_coachs_worth():
    losses = [
        max(worth.values()) - worth[best_choice(v)]
        for v in (*flips(), *steals())[::3]
        if (worth := weigh(v).worth)
    ]
    assert mean(losses) < 0.005


def test_a_redraw_weighs_nothing_again():
    view, steal = flips()[0], steals()[0]
    assert scales_at(view, Level.COACH) is scales_at(replace(view), Level.COACH)
    assert call_worths(steal, Level.COACH) is call_worths(replace(steal), Level.COACH)


def test_the_factors_add_up_to_the_worth():
    for match in real_moments():
        if len(match.legal) > 1:
            weighing = weigh(match.view)
            for choice, worth in weighing.worth.items():
                assert sum(weighing.factors(choice).values()) == pytest.approx(worth)


def test_a_twin_spares_the_cards_before_it():
    deck = "2:1 2:2 2:2 2:3 3:2 4:2 5:2 6:2"
    assert best_choice(staged("1:4 2:1", deck=deck)) == Flip()
    assert best_choice(staged("2:1 1:4", deck=deck)) == Stop()


def test_a_sure_win_is_not_gambled_for_points():
    view = staged(mine="1:4", theirs=["2:3"], deck="", stealing=True, target=1)
    assert suggested(view, Level.SCALES) == Call(1, 1)
    assert best_choice(view) == Pass()


def test_the_leader_is_robbed_first():
    view = staged(mine="9:1", theirs=["1:4 2:3 3:3", "4:4 5:4 6:3"], scores=(50, 60, 20), stealing=True)
    assert suggested(view, Level.SCALES).target == 2
    assert best_choice(view).target == 1


def wins_after(position, move):
    """Seat 0's chance in a game for two, by the real rules and every order of the deck."""
    after = rules.play(position, move, lambda number: STANDARD_BOX.deck)[-1].position
    if after.winners:
        return Fraction(0 in after.winners, len(after.winners))
    return (min if after.turn else max)(wins_by(after, choice) for choice in rules.legal(after))


def wins_by(position, choice):
    if choice == Flip():
        decks = [(card, *without(position.deck, [card])) for card in position.deck]
        return mean(wins_after(replace(position, deck=deck), choice) for deck in decks)
    if not isinstance(choice, Call):
        return wins_after(position, choice)
    rolls = []
    for die in STANDARD_BOX.die:
        owner, count = (0, 1) if die < 0 else (1, choice.count * (die >= choice.count))
        picks = combinations(position.catches[owner], count)
        rolls.append(mean(wins_after(position, Steal(choice, die, pick)) for pick in picks))
    return mean(rolls)


@pytest.mark.parametrize("stealing", [False, True])
def test_at_the_end_of_the_game_the_advice_wins_as_often_as_any_choice(stealing):
    mattered = 0
    for seed in range(25):
        fish = tuple(Random(seed).sample(STANDARD_BOX.deck[:24], 13))
        row, deck = ((), ()) if stealing else (fish[8:9], fish[9 : 11 + seed % 3])
        position = rules.Position(1, (0, 0), deck, (fish[:4], fish[4:8]), 0, row=row, stealing=stealing)
        view = view_of(position, 0)
        assert is_endgame(view)
        wins = {choice: wins_by(position, choice) for choice in view.legal}
        assert wins[best_choice(view)] == max(wins.values())
        mattered += len(set(wins.values())) > 1
    assert mattered >= 10


@pytest.mark.parametrize("target", [1, 2, 77, 10**6, 10**400], ids=lambda target: len(str(target)))
def test_odd_positions_and_any_target_get_a_legal_advice(target):
    for seed in range(150):
        luck = Random(seed)
        fish = luck.sample([card for card in STANDARD_BOX.deck if card != CUTTLEFISH], 60)
        stealing = seed % 3 == 0
        row = () if stealing else tuple({card.species: card for card in fish[:8]}.values())
        deck = fish[8 : 8 + luck.choice([0, 1, 2, 8])] + [CUTTLEFISH] * luck.randint(not stealing, 5)
        sizes = [luck.choice([0, 1, 11]), luck.choice([1, 11]), 0, 11][: luck.randint(2, 4)]
        catches = tuple(tuple(sorted(fish[16 + 11 * seat :][:size])) for seat, size in enumerate(sizes))
        scores = tuple(luck.randrange(min(target, 100_000)) for _ in sizes)
        view = View(0, target, scores, tuple(sorted(deck)), row, catches, stealing)
        assert all(suggested(view, level) in view.legal for level in Level)
        assert all(map(isfinite, weigh(view).worth.values()))


def test_a_count_that_was_left_halfway_spoils_nothing_and_a_finished_one_is_kept():
    views = [view for view in flips() if is_endgame(view) and view.row and len(view.unseen) > 2][:20]
    assert views
    for view in (replace(view, target=987) for view in views):
        whole = EndgameWeighing(view)
        finish(whole.count())
        left = LITTLE_FISH.count(view)
        for _ in range(3):
            next(left)
        assert weigh(view).worth == whole.worth
        assert not list(LITTLE_FISH.count(view))
        assert list(left)
        assert weigh(view).worth == whole.worth
