"""One test for each named rule of Little Fish."""

import pytest

from fish_classroom.games.errors import IllegalMove
from fish_classroom.games.little_fish.box import STANDARD_BOX
from fish_classroom.games.little_fish.cards import score
from fish_classroom.games.little_fish.moves import Call, Flip, Pass, Steal, Stop
from fish_classroom.games.little_fish.rules import Position, legal, play, start
from fish_classroom.games.registry import LITTLE_FISH
from tests.staging import cards, rules_of


def table(deck="9:1 9:2", row="", catches=("", ""), scores=None, target=77, **more):
    scores = scores or (0,) * len(catches)
    turn = more.pop("turn", 0)
    return Position(target, scores, cards(deck), tuple(map(cards, catches)), turn, row=cards(row), **more)


def move(position, made):
    happenings = play(position, made, lambda _: STANDARD_BOX.deck)
    return rules_of(happenings), happenings[-1].position


def refusal(position, made):
    with pytest.raises(IllegalMove) as caught:
        move(position, made)
    return caught.value.rule


def robbery(own="5:1"):
    return table(catches=(own, "1:1 2:2 3:3"), stealing=True)


def test_first_player():
    opening = start(3, 2, 77, STANDARD_BOX.deck)
    assert (rules_of(opening), opening[0].position.turn) == (["first_player"], 2)
    assert move(table(row="1:1", catches=("", "", ""), turn=2), Stop())[1].turn == 0


def test_flip():
    assert legal(table()) == [Flip()]
    assert refusal(table(), Stop()) == "flip"
    rules, after = move(table(), Flip())
    assert (rules, after.row, after.deck, after.turn) == (["flip"], cards("9:1"), cards("9:2"), 0)


def test_stop():
    rules, after = move(table(row="1:1 2:4"), Stop())
    assert (rules, after.row, after.catches[0], after.turn) == (["stop"], (), cards("1:1 2:4"), 1)


def test_twin():
    rules, after = move(table("1:1 9:1", row="6:4 1:2 8:3"), Flip())
    assert (rules, after.turn) == (["flip", "twin"], 1)
    assert (after.catches[0], after.discard) == (cards("6:4"), cards("1:2 8:3 1:1"))


def test_cuttlefish():
    rules, after = move(table("C 9:1", row="6:4", catches=("1:1", "2:2")), Flip())
    assert (rules, after.catches[0], after.discard) == (["flip", "cuttlefish"], cards("1:1"), cards("6:4 C"))
    assert legal(after) == [Call(1, 1), Pass()]
    assert refusal(after, Flip()) == "cuttlefish"


def test_steal_call():
    position = table(catches=("4:4", "1:1 2:2", "", "1:2 2:1 3:1 4:1"), stealing=True)
    assert legal(position) == [Call(1, 1), Call(1, 2), Call(3, 1), Call(3, 2), Call(3, 3), Pass()]
    for call in Call(0, 1), Call(1, 3), Call(2, 1), Call(3, 4), Call(3, 0), Call(4, 1), Call(-1, 1):
        assert refusal(position, Steal(call, 1, ())) == "steal_call"
    assert refusal(position, Steal(Call(1, 1), 4, cards("1:1"))) == "steal_call"
    assert refusal(table(catches=("", "1:1")), Steal(Call(1, 1), 1, cards("1:1"))) == "steal_call"


def test_steal_pass():
    rules, after = move(robbery(), Pass())
    assert (rules, after.turn, after.catches) == (["steal_pass"], 1, robbery().catches)
    rules, after = move(table("C 9:1", catches=("1:1", "")), Flip())
    assert (rules[-1], after.turn) == ("steal_pass", 1)
    assert move(table("C 9:1", catches=("", "1:1")), Flip())[1].stealing


def test_steal_won():
    rules, after = move(robbery(), Steal(Call(1, 2), 3, cards("1:1 3:3")))
    assert (rules[-1], after.turn) == ("steal_won", 1)
    assert after.catches == (cards("5:1 1:1 3:3"), cards("2:2"))
    for wrong in "1:1 2:2 3:3", "1:1 1:1", "1:1 9:4":
        assert refusal(robbery(), Steal(Call(1, 2), 3, cards(wrong))) == "steal_won"


def test_steal_missed():
    rules, after = move(robbery(), Steal(Call(1, 3), 2, ()))
    assert (rules[-1], after.catches, after.turn) == ("steal_missed", robbery().catches, 1)


def test_steal_minus():
    rules, after = move(robbery(), Steal(Call(1, 1), -1, cards("5:1")))
    assert (rules[-1], after.catches[0], after.discard) == ("steal_minus", (), cards("5:1"))
    assert refusal(robbery(), Steal(Call(1, 1), -1, ())) == "steal_minus"
    assert move(robbery(own=""), Steal(Call(1, 1), -1, ()))[1].catches == robbery(own="").catches


def test_last_card():
    rules, after = move(table("2:3", row="1:1"), Flip())
    assert (rules[1], after.scores) == ("last_card", (4, 0))
    _, stealing = move(table("C", catches=("", "1:4")), Flip())
    assert move(stealing, Steal(Call(1, 1), 1, cards("1:4")))[1].scores == (4, 0)


def test_round_score():
    assert score(cards("1:2 1:3 1:2 1:4 1:3")) == 4
    rules, after = move(table("2:1", catches=("1:2 1:4", "3:3 4:1"), scores=(10, 20)), Flip())
    assert (rules.count("round_score"), after.scores) == (2, (15, 24))


@pytest.mark.parametrize(
    ("scores", "first"), [((9, 9, 5, 9), 2), ((5, 9, 9, 5), 3), ((5, 4, 9, 9), 0), ((9, 0, 9, 9), 1)]
)
def test_next_round(scores, first):
    rules, after = move(table("2:1", catches=("",) * 4, scores=scores, turn=1), Flip())
    assert (rules[-1], after.turn, after.round) == ("next_round", first, 1)
    assert (len(after.deck), after.catches, after.discard) == (66, ((),) * 4, ())


def test_game_end():
    assert move(table("2:1", scores=(75, 0)), Flip())[1].winners == ()
    assert move(table("2:1", catches=("", "1:4"), scores=(76, 76)), Flip())[1].winners == (1,)
    rules, after = move(table("2:1", catches=("", "1:1"), scores=(76, 76)), Flip())
    assert (rules[-1], after.winners, legal(after)) == ("game_end", (0, 1), [])
    assert refusal(after, Flip()) == "game_end"


def test_a_game_of_one_round_ends_even_with_no_points():
    assert move(table("C", target=1), Flip())[1].winners == (0, 1)


def test_every_rule_has_its_test():
    assert [rule for rule in LITTLE_FISH.rules if f"test_{rule}" not in globals()] == []
    assert len(LITTLE_FISH.rules) == 14
