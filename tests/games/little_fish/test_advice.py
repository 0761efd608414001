from dataclasses import replace
from fractions import Fraction
from itertools import combinations
from math import isfinite
from random import Random
from statistics import mean

import pytest

from fish_classroom.games.little_fish import rules
from fish_classroom.games.little_fish.advice import Reason, advise, best_choice, weigh
from fish_classroom.games.little_fish.box import STANDARD_BOX
from fish_classroom.games.little_fish.cards import CUTTLEFISH, without
from fish_classroom.games.little_fish.endgame import is_endgame
from fish_classroom.games.little_fish.moves import Call, Flip, Pass, Steal, Stop
from fish_classroom.games.little_fish.odds import counted_choice, counted_points
from fish_classroom.games.little_fish.view import View, view_of
from tests.little_fish_views import real_moments, staged

BY_THE_COUNT = {
    Reason.MUST_FLIP,
    Reason.NO_DANGER,
    Reason.NOTHING_TO_LOSE,
    Reason.FLIP_PAYS,
    Reason.STOP_PAYS,
    Reason.CALL_PAYS,
    Reason.PASS_PAYS,
}


def test_the_count_is_given_as_the_reason_only_where_it_agrees():
    against = set()
    for match in real_moments():
        advice, counted = advise(match.view), counted_points(match.view)
        assert set(advice.worth) == set(match.legal)
        assert advice.choice == best_choice(match.view)
        if counted[advice.choice] < max(counted.values()):
            against.add(advice.reason)
    assert len(against) >= 4
    assert not against & BY_THE_COUNT


def test_the_factors_add_up_to_the_worth():
    for match in real_moments():
        if len(match.legal) > 1:
            weighing = weigh(match.view)
            for choice, worth in weighing.worth.items():
                assert sum(weighing.factors(choice).values()) == pytest.approx(worth)


@pytest.mark.parametrize(
    ("view", "choice", "reason"),
    [
        (staged(), Flip(), Reason.MUST_FLIP),
        (staged("1:1"), Flip(), Reason.FLIP_PAYS),
        (staged("1:4 2:4 3:4 4:4"), Stop(), Reason.STOP_PAYS),
        (staged("1:3 2:3 3:3", mine="1:4 2:4 3:4", theirs=["4:4 5:4"]), Flip(), Reason.NOTHING_TO_LOSE),
        (staged("1:4 2:4 3:4 4:4", deck="5:1 6:1 7:1 8:1 9:1"), Flip(), Reason.NO_DANGER),
        (staged("1:1", mine="2:4", deck="2:3"), Flip(), Reason.TAKE_LAST_CARDS),
        (staged(mine="1:4", theirs=["1:3 1:2"], deck="", stealing=True), Call(1, 2), Reason.HARM),
    ],
)
def test_plain_positions(view, choice, reason):
    advice = advise(view)
    assert (advice.choice, advice.reason) == (choice, reason)


def test_a_twin_spares_the_cards_before_it():
    deck = "2:1 2:2 2:2 2:3 3:2 4:2 5:2 6:2"
    assert best_choice(staged("1:4 2:1", deck=deck)) == Flip()
    assert best_choice(staged("2:1 1:4", deck=deck)) == Stop()


def test_the_standing_turns_the_advice_in_a_last_round():
    deck = "1:1 1:2 2:1 3:4 4:4 5:4 6:1 7:3"
    behind = staged("1:4 2:3", deck=deck, scores=(65, 73))
    assert counted_choice(behind) == Stop()
    assert (advise(behind).choice, advise(behind).reason) == (Flip(), Reason.BEHIND)
    ahead = staged("1:4 2:3", deck="1:1 3:4 4:4 5:4 6:1 7:1 8:1", scores=(76, 68))
    assert counted_choice(ahead) == Flip()
    assert (advise(ahead).choice, advise(ahead).reason) == (Stop(), Reason.AHEAD)


def test_a_sure_win_is_not_gambled_for_points():
    view = staged(mine="1:4", theirs=["2:3"], deck="", stealing=True, target=1)
    assert counted_choice(view) == Call(1, 1)
    assert (advise(view).choice, advise(view).reason) == (Pass(), Reason.WINS_MORE)


def test_the_leader_is_robbed_first():
    view = staged(mine="9:1", theirs=["1:4 2:3 3:3", "4:4 5:4 6:3"], scores=(50, 60, 20), stealing=True)
    assert counted_choice(view).target == 2
    assert (advise(view).choice.target, advise(view).reason) == (1, Reason.HARM_LEADER)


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
        advice = advise(view)
        assert advice.choice in view.legal
        assert all(map(isfinite, advice.worth.values()))
