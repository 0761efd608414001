from itertools import product
from random import Random

import pytest

from fish_classroom.games.little_fish.advice import advise
from fish_classroom.games.little_fish.moves import Flip, Stop
from fish_classroom.games.little_fish.odds import flip_odds
from fish_classroom.games.little_fish.players import choose
from fish_classroom.games.protocol import Skill
from tests.little_fish_views import played, real_moments, reshuffled, staged

MIXES = [*product(Skill, repeat=2), tuple(Skill), *((skill,) * 4 for skill in Skill)]


@pytest.mark.parametrize("skills", MIXES, ids="-".join)
def test_any_mix_of_computer_players_finishes(skills):
    assert max(played(skills, seed=1, target=77).position.scores) >= 77


def test_reshuffling_the_deck_changes_no_number_and_no_move():
    for seed, match in enumerate(real_moments()[::4]):
        other = reshuffled(match, seed)
        assert len(match.position.deck) < 10 or other.position.deck != match.position.deck
        assert other.game.odds_json(other.view) == match.game.odds_json(match.view)
        assert advise(other.view) == advise(match.view)
        for skill in Skill:
            assert choose(other.view, skill, Random(seed)) == choose(match.view, skill, Random(seed))


def test_the_fair_player_follows_the_count_and_the_coach_its_advice():
    for match in real_moments()[::3]:
        view = match.view
        assert choose(view, Skill.COACH, Random(0)) == advise(view).choice
        if view.row:
            odds = flip_odds(view)
            assert (choose(view, Skill.FAIR, Random(0)) == Flip()) == (odds.flip_points > odds.stop_points)


def test_the_beginner_sees_only_the_newest_card():
    assert choose(staged("1:4 2:4 3:4 4:1"), Skill.BEGINNER, Random(0)) == Flip()
    assert choose(staged("1:2", mine="1:4"), Skill.BEGINNER, Random(0)) == Stop()


@pytest.mark.parametrize("skill", [Skill.FAIR, Skill.COACH])
def test_the_stronger_levels_beat_the_beginner(skill):
    wins = sum(played((Skill.BEGINNER, skill), seed).position.winners == (1,) for seed in range(20))
    assert wins >= 14
