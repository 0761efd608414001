from functools import cache

import pytest

from fish_classroom.games.go_fish.ladder import Heard, best_ask, heard_from, outlooks
from fish_classroom.games.go_fish.odds import ask_chances
from fish_classroom.games.go_fish.rules import Ask
from fish_classroom.games.protocol import Level
from fish_classroom.teaching.guidance.chance import Chance
from tests.go_fish_brute_force import Tables
from tests.go_fish_play import dealt, random_game, staged

HANDS = [(1, 1, 1, 2, 3), (1, 2, 4, 4, 5), (3, 5, 5, 6, 6)]


@cache
def matches():
    return [match for seed in range(12) for match in random_game(2 + seed % 3, 6, seed)]


def tenths(chance):
    return Chance.about(chance).picture[0]


def test_a_cross_lasts_until_that_player_draws():
    match = staged(HANDS, [(2, 2)], pond=(4, 4, 2))
    assert heard_from(match.view, 0) == (Heard(2, 1),)
    assert heard_from(match.view, 2) == (Heard(2, 0),)
    match = match.choose(Ask(2, 1)).choose(Ask(0, 6))
    assert heard_from(match.view, 2) == (Heard(6, 1),)


def test_what_was_heard_is_true_and_the_same_for_everybody():
    for match in matches():
        laid = {kind for sets in match.position.sets for kind in sets}
        for seat, hand in enumerate(match.position.hands):
            heard = heard_from(match.view, seat)
            assert heard == heard_from(match.view_from(seat), seat)
            for kind, at_least in heard:
                assert kind not in laid
                assert hand.count(kind) >= at_least if at_least else kind not in hand


def test_the_chance_of_a_set_agrees_with_a_list_of_every_table():
    from_pond = 0
    for players, kinds, games in ((2, 6, 8), (3, 5, 6)):
        for seed in range(games):
            views = [match.view for match in random_game(players, kinds, seed) if match.position.turn == 1]
            tables = Tables(views[0])
            for view in views:
                deals = tables.hands(view)
                triples = {kind for kind in view.hand if view.hand.count(kind) == 3}
                for (target, kind), outlook in outlooks(view, Level.SCALES).items():
                    given = drawn = 0
                    for hands, chance in deals.items():
                        if hands[target][kind]:
                            given += chance * (hands[target][kind] + view.hand.count(kind) == 4)
                        elif view.pond_size:
                            lying = sum(4 - sum(hand[triple] for hand in hands) for triple in triples)
                            drawn += chance * lying / view.pond_size
                    assert outlook.of_set == pytest.approx(given + drawn, abs=1e-9)
                    from_pond += drawn > 0
    assert from_pond > 50


def test_the_pocket_rule_follows_its_words():
    for match in matches():
        view = match.view
        heard = {ask: dict(heard_from(view, ask.target)).get(ask.kind) for ask in view.legal}
        piles = {ask: view.hand.count(ask.kind) for ask in view.legal}
        hopeful = [ask for ask in view.legal if heard[ask] != 0] or view.legal
        biggest = [ask for ask in hopeful if piles[ask] == max(piles[each] for each in hopeful)]
        sets = [ask for ask in view.legal if heard[ask] == 4 - piles[ask]]
        assert best_ask(view, Level.POCKET) in (sets or [ask for ask in biggest if heard[ask]] or biggest)


@pytest.mark.parametrize("level", [Level.SCALES, Level.COACH])
def test_only_the_named_weight_passes_over_a_better_number(level):
    weighed = 0
    for match in matches():
        view, shown = match.view, outlooks(match.view, level)
        assert {ask: outlook.of_yes for ask, outlook in shown.items()} == ask_chances(view)
        assert not shown[best_ask(view, level)].may_be_taken
        for kind in (None, *set(view.hand)):
            best = shown[best_ask(view, level, kind)]
            for ask, outlook in shown.items():
                if kind in (None, ask.kind) and tenths(outlook.of_set) > tenths(best.of_set):
                    assert outlook.may_be_taken
        marked = any(outlook.may_be_taken for outlook in shown.values())
        assert marked or best_ask(view, level) == best_ask(view, Level.SCALES)
        weighed += marked
    assert bool(weighed) == (level is Level.COACH)


@pytest.mark.parametrize("level", Level)
def test_the_suggestion_is_the_best_ask_for_its_animal_and_ends_the_game(level):
    for seed in range(9):
        match, met = dealt(2 + seed % 3, 6, seed), set()
        while not match.over:
            ask = match.game.advised(match.view, level)
            assert ask == best_ask(match.view, level, ask.kind)
            assert (match.position.hands, match.position.turn) not in met
            met.add((match.position.hands, match.position.turn))
            match = match.choose(ask)
