"""One test for each named rule of Go Fish."""

import pytest

from fish_classroom.games.errors import IllegalMove
from fish_classroom.games.go_fish.events import as_seen
from fish_classroom.games.go_fish.rules import Ask, Position, legal, play, start
from fish_classroom.games.registry import GO_FISH
from tests.staging import go_fish, rules_of


def table(*hands, pond="", sets=None):
    def digits(text):
        return tuple(map(int, text))

    laid = tuple(map(digits, sets or [""] * len(hands)))
    return Position(6, tuple(map(digits, hands)), digits(pond), laid, turn=0)


def ask(position, target, kind):
    happenings = play(position, Ask(target, kind))
    return rules_of(happenings), happenings[-1].position


def refusal(position, target, kind):
    with pytest.raises(IllegalMove) as caught:
        play(position, Ask(target, kind))
    return caught.value.rule


def test_deal():
    position = go_fish("12345", "23456", pond="61").position
    assert position.hands == ((1, 2, 3, 4, 5), (2, 3, 4, 5, 6))
    assert (position.pond[:2], len(position.pond)) == ((6, 1), 14)
    assert [GO_FISH.most_players(kinds) for kinds in range(6, 14)] == [4, 4, 5, 6, 6, 6, 6, 6]


def test_dealt_set():
    match = go_fish("12345", "66366")
    assert rules_of(match.opening) == ["deal", "dealt_set", "first_player"]
    assert (match.position.hands[1], match.position.sets) == ((3,), ((), (6,)))


def test_first_player():
    position = start(3, 2, 6, (1, 2, 3, 4, 5, 6) * 4)[-1].position
    assert position.turn == 2
    assert ask(position, 0, 1)[1].turn == 0


def test_ask():
    position = table("112", "34", "5", pond="6")
    assert set(legal(position)) == {Ask(1, 1), Ask(1, 2), Ask(2, 1), Ask(2, 2)}
    assert [refusal(position, *bad) for bad in [(1, 3), (0, 1), (3, 1), (-1, 1)]] == ["ask"] * 4


def test_ask_whom():
    assert refusal(table("1", "", "2", pond="3"), 1, 1) == "ask_whom"
    assert ask(table("1", "", "", pond="34"), 2, 1)[0][:2] == ["ask_whom", "go_fish"]


def test_give_all():
    rules, after = ask(table("12", "113", pond="4"), 1, 1)
    assert rules[1] == "give_all"
    assert after.hands == ((1, 1, 1, 2), (3,))


def test_given_set():
    rules, after = ask(table("112", "113", pond="4"), 1, 1)
    assert rules == ["ask", "give_all", "given_set"]
    assert (after.turn, after.hands[0], after.scores) == (0, (2,), (1, 0))


def test_given_no_set():
    rules, after = ask(table("12", "13", pond="4"), 1, 1)
    assert (rules[-1], after.turn, after.pond) == ("given_no_set", 1, (4,))


def test_go_fish():
    rules, after = ask(table("1", "2", pond="34"), 1, 1)
    assert (rules[1], after.hands[0], after.pond) == ("go_fish", (1, 3), (4,))


def test_drawn_asked_set():
    rules, after = ask(table("1112", "3", pond="14"), 1, 1)
    assert (rules[-1], after.turn, after.sets[0]) == ("drawn_asked_set", 0, (1,))


def test_drawn_asked_no_set():
    rules, after = ask(table("11", "3", pond="14"), 1, 1)
    assert (rules[-1], after.turn, after.hands[0]) == ("drawn_asked_no_set", 1, (1, 1, 1))


def test_drawn_other():
    rules, after = ask(table("1", "3", pond="24"), 1, 1)
    assert (rules[-1], after.turn) == ("drawn_other", 1)


def test_drawn_other_set():
    rules, after = ask(table("1222", "3", pond="24"), 1, 1)
    assert (rules[-1], after.turn, after.sets[0]) == ("drawn_other_set", 1, (2,))


def test_empty_own_turn():
    rules, after = ask(table("111", "13", pond="45"), 1, 1)
    assert (rules[-1], after.turn, after.hands[0]) == ("empty_own_turn", 0, (4,))


def test_empty_other_turn():
    _, waiting = ask(table("1", "2", "1", pond="456"), 2, 1)
    assert (waiting.turn, waiting.hands[2]) == (1, ())
    rules, after = ask(waiting, 0, 2)
    assert (rules[-1], after.turn, after.hands[2]) == ("empty_other_turn", 2, (5,))


def test_empty_pond():
    rules, after = ask(table("1", "2", "1"), 1, 1)
    assert (rules, after.turn, after.hands[0]) == (["ask", "empty_pond"], 1, (1,))


def test_sit_out():
    rules, after = ask(table("111", "1", "22", "22", sets=["34", "56", "", ""]), 1, 1)
    assert (rules[-2:], after.turn) == (["sit_out", "sit_out"], 2)


def test_game_end():
    rules, after = ask(table("11", "11", sets=["23", "456"]), 1, 1)
    assert (rules[-1], after.winners, legal(after)) == ("game_end", (0, 1), [])
    assert refusal(after, 1, 1) == "game_end"


def test_a_drawn_card_looks_the_same_to_the_others():
    asked, other = (play(table("11", "3", pond=pond), Ask(1, 1))[-1].event for pond in ("14", "24"))
    assert as_seen(asked, 1) == as_seen(other, 1) == as_seen(other, None)
    assert (as_seen(asked, 0).kind, as_seen(other, 0).kind) == (1, 2)


def test_every_rule_has_its_test():
    assert [rule for rule in GO_FISH.rules if f"test_{rule}" not in globals()] == []
    assert len(GO_FISH.rules) == 18
