from dataclasses import replace
from fractions import Fraction
from itertools import combinations
from statistics import mean

from hypothesis import given
from hypothesis import strategies as st

from fish_classroom.games.little_fish import rules
from fish_classroom.games.little_fish.box import STANDARD_BOX
from fish_classroom.games.little_fish.cards import score, without
from fish_classroom.games.little_fish.events import CuttlefishFlipped, TwinFlipped
from fish_classroom.games.little_fish.moves import Flip
from fish_classroom.games.little_fish.odds import call_odds, flip_odds
from fish_classroom.games.protocol import Skill
from tests.boxes import BOXES
from tests.little_fish_views import played, real_moments, staged


def flips_of_every_card(position):
    for card in position.deck:
        on_top = replace(position, deck=(card, *without(position.deck, [card])))
        yield card, rules.play(on_top, Flip(), lambda number: STANDARD_BOX.deck)


def check_flip_odds(moments):
    for match in [match for match in moments if not match.view.stealing][::5]:
        view, odds = match.view, flip_odds(match.view)
        risks = {risk.species: risk for risk in odds.twins}
        safe, twins, cuttlefish, points = 0, [], 0, 0
        for card, happenings in flips_of_every_card(match.position):
            if happenings[0].event.safe:
                safe += 1
                points += score(view.catch + happenings[0].position.row) - score(view.catch)
            for event, _ in happenings:
                cuttlefish += isinstance(event, CuttlefishFlipped)
                if isinstance(event, TwinFlipped):
                    risk = risks[card.species]
                    assert (risk.spared, risk.spared_points) == (event.kept, event.gained)
                    assert risk.lost_points == odds.stop_points - event.gained
                    twins.append(card.species)
                    points += event.gained
        assert (odds.safe, odds.twin, odds.cuttlefish) == (safe, len(twins), cuttlefish)
        assert all(risk.cards_left == twins.count(risk.species) for risk in odds.twins)
        assert odds.stop_points == score(view.catch + view.row) - score(view.catch)
        assert odds.flip_points == Fraction(points, len(view.unseen))


def check_call_odds(moments):
    for view in [match.view for match in moments if match.view.stealing]:
        assert [odds.call for odds in call_odds(view)] == view.legal[:-1]
        for odds in call_odds(view):
            picks = combinations(view.catches[odds.call.target], odds.call.count)
            won = mean(Fraction(score(view.catch + pick)) for pick in picks)
            minus = mean([Fraction(score(without(view.catch, [card]))) for card in view.catch] or [0])
            now = Fraction(score(view.catch))
            after = [minus if face < 0 else won if face >= odds.call.count else now for face in view.box.die]
            assert odds.points == mean(after) - now
            assert odds.faces == len([face for face in view.box.die if face >= odds.call.count])


def test_flip_odds_equal_playing_every_card_of_the_deck():
    check_flip_odds(real_moments())


def test_call_odds_equal_every_roll_and_every_blind_pick():
    assert sum(match.view.stealing for match in real_moments()) > 20
    check_call_odds(real_moments())


@given(BOXES, st.integers(2, 4), st.integers(0, 999))
def test_the_odds_are_exact_in_any_box(box, players, seed):
    game = played([Skill.FAIR] * players, seed, box=box)
    moments = [game.before(moves) for moves in range(len(game.turns))]
    check_flip_odds(moments)
    check_call_odds(moments)


def test_the_danger_from_a_fresh_deck():
    all_odds = [flip_odds(staged(row)) for row in ("1:1", "1:1 2:1", "1:1 2:1 3:1")]
    assert [(odds.danger, odds.total) for odds in all_odds] == [(11, 65), (16, 64), (21, 63)]


def test_a_fish_no_larger_than_an_owned_one_adds_nothing():
    assert flip_odds(staged("1:2 2:3 3:4", mine="1:2 2:4 3:3")).stop_points == 1
