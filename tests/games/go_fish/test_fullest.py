"""The slots and the rule, against a list of every table that fits."""

from collections import Counter

import pytest

from fish_classroom.games.go_fish.fullest import best_ask
from fish_classroom.games.go_fish.known import heard_hands, known, known_during_move
from fish_classroom.games.go_fish.odds import holdings
from fish_classroom.games.go_fish.rules import Ask
from fish_classroom.games.protocol import Level
from tests.go_fish_brute_force import small_games
from tests.go_fish_play import dealt, random_game, staged


def test_a_card_is_known_exactly_when_it_is_there_at_every_table_that_fits():
    counted = in_pond = 0
    for view, deals in small_games():
        certain = known(view)
        for seat, hand in enumerate(certain.hands):
            least = [min(hands[seat][kind] for hands in deals) for kind in range(view.kinds + 1)]
            assert hand == tuple(Counter(dict(enumerate(least))).elements())
            counted += seat != view.seat and hand != heard_hands(view)[seat]
        for kind in set(view.hand):
            lying = {4 - sum(hand[kind] for hand in hands) for hands in deals}
            assert set(certain.pond[kind]) == lying
            four = certain.four(kind)
            assert (four.mine, four.in_pond, four.theirs[view.seat]) == (view.hand.count(kind), min(lying), 0)
            in_pond += bool(four.in_pond)
    assert min(counted, in_pond) > 100


def test_the_suggestion_is_the_fullest_four_that_may_get_a_yes_and_then_the_likeliest():
    for view, deals in small_games():
        yes = {ask: sum(p for hands, p in deals.items() if hands[ask.target][ask.kind]) for ask in view.legal}
        filled = {
            ask: view.hand.count(ask.kind) + min(hands[ask.target][ask.kind] for hands in deals)
            for ask in view.legal
        }
        for kind in (None, *set(view.hand)):
            asks = [ask for ask in view.legal if kind in (None, ask.kind)]
            hopeful = [ask for ask in asks if yes[ask]] or asks
            fullest = [ask for ask in hopeful if filled[ask] == max(map(filled.get, hopeful))]
            assert best_ask(view, kind) in fullest
            assert yes[best_ask(view, kind)] == pytest.approx(max(map(yes.get, fullest)))


@pytest.mark.parametrize(("players", "kinds"), [(2, 13), (4, 6), (6, 9)])
def test_at_large_tables_the_slots_and_the_chances_agree_on_what_is_certain(players, kinds):
    for match in random_game(players, kinds, 4):
        for ask, shares in holdings(match.view).items():
            least = next(count for count, share in enumerate(shares) if share)
            assert known(match.view).four(ask.kind).theirs[ask.target] == least


def test_after_every_event_what_is_known_is_true():
    dealt_set = staged([(1, 1, 2, 3, 5), (4, 4, 4, 4, 1)], [(1, 1)])
    games = [list(random_game(2 + seed % 3, 6 + seed % 4, seed))[-1] for seed in range(12)]
    for match in (dealt_set, *games):
        events = []
        for event, position in match.happenings():
            events.append(event)
            for seat in range(len(position.hands)):
                certain = known_during_move(position, events, seat)
                assert certain.hands[seat] == position.hands[seat]
                for told, hand in zip(certain.hands, position.hands, strict=True):
                    assert Counter(told) <= Counter(hand)
                for kind in position.hands[seat]:
                    assert position.pond.count(kind) in certain.pond[kind]


def test_what_was_heard_is_true_and_the_same_for_everybody():
    for seed in range(12):
        for match in random_game(2 + seed % 3, 6, seed):
            for seat, hand in enumerate(match.position.hands):
                assert heard_hands(match.view) == heard_hands(match.view_from(seat))
                assert Counter(heard_hands(match.view)[seat]) <= Counter(hand)


def test_every_level_gives_the_same_ask_and_following_it_ends_the_game():
    for seed in range(18):
        match, met = dealt(2 + seed % 3, 6, seed), set()
        while not match.over:
            (ask,) = {match.game.advised(match.view, level) for level in Level}
            assert (match.position.hands, match.position.turn) not in met
            met.add((match.position.hands, match.position.turn))
            match = match.choose(ask)


def test_cards_of_two_players_do_not_add_up():
    """Both have asked for Cats, which makes two with either of them, and she has three Bunnies."""
    hands = (1, 3, 3, 3, 6), (1, 2, 4, 4, 5), (1, 5, 5, 6, 7), (8, 8, 9, 9, 2)
    match = staged(hands, [(3, 6), (3, 1), (3, 1), (0, 8)], pond=(10, 11, 12, 13), kinds=13)
    four = known(match.view).four(1)
    assert (four.theirs, four.filled(1), four.unknown) == ((0, 1, 1, 0), 2, 1)
    assert best_ask(match.view).kind == 3
    assert best_ask(match.view, 1) in (Ask(1, 1), Ask(2, 1))
