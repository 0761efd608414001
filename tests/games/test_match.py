"""What holds for every game that can be played."""

import json
from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fish_classroom.games.little_fish.moves import Call, Flip, Steal, Stop
from fish_classroom.games.match import Deal, Match
from fish_classroom.games.protocol import has_luck
from fish_classroom.games.record import read_record, write_record
from fish_classroom.games.registry import GO_FISH, LITTLE_FISH
from tests.staging import NAMES, example, little_fish, random_game
from tools.census import cards_on


@st.composite
def finished_games(draw):
    game, sizes = draw(st.sampled_from([(GO_FISH, range(6, 14)), (LITTLE_FISH, (1, 30, 77))]))
    size = draw(st.sampled_from(sizes))
    return random_game(game, draw(st.integers(2, game.most_players(size))), size, draw(st.integers(0, 10**6)))


@given(finished_games())
def test_every_game_ends_and_no_card_is_made_or_lost(match):
    assert match.over
    whole = Counter(match.game.fresh_deck(match.deal.size))
    for event, position in match.happenings():
        assert cards_on(position) == whole
        assert event.rule in match.game.rules


@given(finished_games(), st.floats(0, 1))
def test_replay_equals_play(match, share):
    part = match.before(int(share * len(match.turns)))
    replayed = read_record(json.loads(json.dumps(write_record(part))))
    assert list(replayed.happenings()) == list(part.happenings())


@given(finished_games(), st.floats(0, 0.99))
def test_after_undo_and_a_restart_the_same_choices_meet_the_same_luck(match, share):
    foreign = {key: value for key, value in write_record(match).items() if key != "seed"}
    back = int(share * len(match.turns))
    again = read_record(json.loads(json.dumps(write_record(read_record(foreign).rewound(back)))))
    for turn in match.turns[back:]:
        again = again.choose(turn.move.choice)
    assert [turn.move for turn in again.turns] == [turn.move for turn in match.turns]
    assert again.position == match.position


def test_another_call_or_a_detour_meets_the_same_roll():
    def roll(choices):
        match = little_fish("1:1 2:2 3:3 C")
        for choice in choices:
            match = match.choose(choice)
        return match.turns[-1].move.die

    direct = [Flip(), Flip(), Stop(), Flip(), Flip()]
    detour = [Flip(), Stop(), Flip(), Stop(), Flip(), Stop(), Flip()]
    assert roll([*direct, Call(0, 1)]) == roll([*direct, Call(0, 2)]) == roll([*detour, Call(0, 1)])


def test_the_die_is_fair():
    match = read_record(example("little-fish-steal"))
    rolls = Counter()
    for seed in range(600):
        deal = Deal(LITTLE_FISH, match.deal.players, 1, seed, decks=match.deal.decks)
        move = Match(deal, match.opening, match.turns[-1:]).choose(Call(1, 1)).turns[-1].move
        assert isinstance(move, Steal)
        rolls[move.die] += 1
    assert all(abs(rolls[face] - 100 * faces) < 36 for face, faces in {-1: 1, 1: 2, 2: 1, 3: 2}.items())


def test_a_deal_number_gives_the_same_cards_in_every_release():
    assert Deal(GO_FISH, NAMES[:2], 6, 1207).deck(0)[:10] == (2, 2, 6, 3, 4, 1, 6, 1, 6, 5)
    assert list(map(str, Deal(LITTLE_FISH, NAMES[:2], 1, 1207).deck(0)[:5])) == [
        "1:4",
        "8:1",
        "3:1",
        "9:4",
        "10:4",
    ]


@pytest.mark.parametrize("seed", range(12))
def test_trying_other_calls_after_undo_does_not_change_the_first_calls_cards(seed):
    record = write_record(random_game(LITTLE_FISH, 2, 77, seed))
    match = read_record({**record, "seed": seed // 2 * 2})
    for place, turn in enumerate(match.turns):
        if isinstance(turn.move, Steal):
            again = match.before(place + 1).rewound(place)
            for other in again.legal:
                again = again.choose(other).rewound(place)
            assert again.choose(turn.move.call).turns[-1].move == turn.move


def test_playing_a_settled_move_keeps_its_luck():
    match = random_game(LITTLE_FISH, 3, 1, seed=4)
    assert any(has_luck(turn.move) for turn in match.turns)
    again = Match(replace(match.deal, seed=5), match.opening)
    for turn in match.turns:
        again = again.play(turn.move)
    assert again.turns == match.turns
