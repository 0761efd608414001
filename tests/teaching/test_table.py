"""What a table does, with no window."""

import json
from random import Random

import pytest

from fish_classroom.games.go_fish.rules import Ask
from fish_classroom.games.little_fish.moves import Flip
from fish_classroom.games.match import Deal, Match
from fish_classroom.games.protocol import Skill
from fish_classroom.games.registry import GAMES
from fish_classroom.language.catalog import LANGUAGES, translate
from fish_classroom.teaching.guidance.chance import Level
from fish_classroom.teaching.guidance.coach import Luck, Quality
from fish_classroom.teaching.guidance.steps import Sight
from fish_classroom.teaching.guidance.teacher import rule_text
from fish_classroom.teaching.registry import TEACHERS
from fish_classroom.teaching.table.review import most_telling, weigh
from fish_classroom.teaching.table.saved import read_table, write_table
from fish_classroom.teaching.table.seating import Seating
from fish_classroom.teaching.table.table import Phase, Table
from tests.staging import NAMES, go_fish, little_fish, random_game

CHILDREN = Seating((None, None))
LONG_ROW = "1:4 2:4 3:4 4:4 5:4 6:4 7:4 8:4"


def said(table, language="en"):
    return " ".join(translate(sentence, language) for sentence in table.remark(Level.COUNTS).sentences)


def to_choice(table):
    while table.phase not in (Phase.CHOICE, Phase.OVER):
        table.advance()
    return table


def clicked(table, *spots):
    for spot in spots:
        to_choice(table).click(spot)
    return table


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_rule_is_told_in_one_or_two_short_sentences(game):
    matches = [
        random_game(game, 2 + seed % 3, (game.short_size, game.full_size)[seed % 2], seed)
        for seed in range(24)
    ]
    happenings = [happening for match in matches for happening in match.happenings()]
    if game.has_secret_hands:
        lone = (
            go_fish("11112", "22233").choose(Ask(1, 2)),
            go_fish("11112", "33332", pond="45").choose(Ask(1, 2)),
        )
        happenings += [happening for match in lone for happening in match.happenings()]
        emptied = go_fish("11122", "33332", pond="5").choose(Ask(1, 2))
        happenings += [*emptied.happenings(), *ask_with_no_opponent_holding_cards()]
    steps = [TEACHERS[game.name].narrate(happening, NAMES, Sight(0)) for happening in happenings]
    assert {step.event.rule for step in steps} == set(game.rules)
    assert {len(step.sentences) for step in steps} <= {1, 2}
    sentences = {sentence for step in steps for sentence in step.sentences}
    sentences |= {sentence for rule in game.rules for sentence in rule_text(game, rule)}
    for language in LANGUAGES:
        assert max(len(translate(sentence, language).split()) for sentence in sentences) <= 16


def ask_with_no_opponent_holding_cards():
    match = go_fish("22234", "11112").choose(Ask(1, 2))
    return match.choose(Ask(1, 3)).latest


def test_a_wrong_click_is_answered_with_its_rule_and_changes_nothing():
    table = clicked(Table(little_fish("1:1"), CHILDREN), "stop")
    assert (said(table), table.rule, table.match.turns) == (
        "You must flip at least one card first.",
        "flip",
        (),
    )
    table = clicked(Table(go_fish("12345", "23456"), CHILDREN), "deck")
    assert (table.rule, table.match.turns) == ("go_fish", ())


def test_a_click_during_a_step_makes_no_move():
    table = clicked(Table(little_fish("1:1 1:2"), CHILDREN), "flip", "flip")
    table.click("flip")
    assert (len(table.match.turns), table.phase) == (2, Phase.STEP)


def test_undo_keeps_the_next_card_and_says_that_it_was_seen():
    table = clicked(Table(little_fish("1:1 2:2 3:3"), CHILDREN), "flip", "flip")
    table.undo()
    assert "already seen" in said(table)
    assert table.shown(Level.COUNTS).next_card_seen
    clicked(table, "flip")
    assert str(table.match.position.row[-1]) == "2:2"
    assert not table.next_card_seen


def test_undo_of_a_stop_has_seen_nothing():
    table = clicked(Table(little_fish("1:1 2:2"), CHILDREN), "flip", "stop")
    table.undo()
    assert said(table) == "You can choose again."


def test_undo_goes_back_past_the_computer():
    table = to_choice(clicked(Table(little_fish("1:1"), Seating((None, Skill.FAIR))), "flip", "stop"))
    assert len(table.match.turns) > 2
    table.undo()
    assert (len(table.match.turns), table.phase) == (1, Phase.CHOICE)


def test_a_choice_made_after_undo_is_not_judged():
    table = clicked(Table(little_fish("1:1 2:2 3:3 4:4"), CHILDREN), "flip", "flip", "flip")
    table.undo()
    table.undo()
    clicked(table, "flip", "flip")
    table.judge()
    assert "after Undo" in said(table)
    clicked(table, "flip")
    assert table.judged_moves() == [3]


def test_children_who_share_a_screen_get_a_cover_between_hands():
    table = Table(go_fish("12345", "23456", pond="6"), CHILDREN)
    while table.phase is Phase.STEP:
        assert table.sight == Sight()
        table.advance()
    assert table.phase is Phase.COVER
    clicked(table, "pile.1", "seat.1")
    while table.phase is Phase.STEP:
        assert table.sight == Sight(0)
        table.advance()
    assert (table.phase, table.sight) == (Phase.COVER, Sight())
    table.undo()
    assert table.phase is Phase.COVER


def test_open_hands_need_no_cover():
    table = Table(go_fish("12345", "23456"), Seating((None, None), open_hands=True))
    table.advance()
    table.advance()
    assert table.phase is Phase.CHOICE


def test_what_the_computer_draws_reads_the_same_whatever_it_is():
    def steps(pond):
        match = go_fish("22345", "13456", pond=pond).choose(Ask(1, 2)).choose(Ask(0, 1))
        told = [TEACHERS["go_fish"].narrate(happening, NAMES, Sight(0)) for happening in match.latest]
        return [(step.sentences, step.rule, step.lit, step.flights) for step in told]

    assert steps("61") == steps("65")


def test_a_clearly_poor_choice_is_questioned_before_its_card_is_seen():
    table = clicked(Table(little_fish(LONG_ROW), CHILDREN), *["flip"] * 7)
    table.warns = True
    table.click("flip")
    assert said(table).startswith("Are you sure?")
    assert (len(table.match.turns), table.doubted) == (7, Flip())
    table.play(table.doubted)
    moment = weigh(table.match, 7, NAMES, Level.COUNTS)
    assert (moment.judgement.quality, moment.luck) == (Quality.POOR, Luck.GOOD)


def test_a_good_choice_can_be_unlucky():
    table = clicked(Table(little_fish("1:1 C"), CHILDREN), "flip", "flip")
    table.judge()
    assert said(table).startswith("Good choice, bad luck.")


def test_the_review_keeps_the_weightiest_moments_in_order():
    table = clicked(Table(little_fish(LONG_ROW), CHILDREN), *["flip"] * 8, "stop")
    moments = [weigh(table.match, move, NAMES, Level.COUNTS) for move in table.judged_moves()]
    kept = most_telling(moments)
    assert [moment.move for moment in kept] == sorted(moment.move for moment in kept)
    assert len(kept) == 3
    assert min(m.judgement.weight for m in kept) >= max(m.judgement.weight for m in moments if m not in kept)


def test_hints_come_in_three_steps_and_the_suggestion_is_always_there():
    table = clicked(Table(little_fish("1:4 2:4"), CHILDREN), "flip", "flip")
    assert table.suggestion(Level.COUNTS)
    hints = []
    for _ in range(4):
        table.hint()
        hints.append(said(table))
    assert len(set(hints)) == 3
    assert hints[3] == hints[0]


@pytest.mark.parametrize("fewer_steps", [False, True])
@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_saved_table_opens_at_the_same_step(game, fewer_steps):
    table = Table(
        Match.replay(Deal(game, ("Оля", "", ""), game.short_size, 5)), Seating((None, *list(Skill)[:2]))
    )
    table.fewer_steps, whim = fewer_steps, Random(5)
    while table.phase is not Phase.OVER:
        reopened = read_table(json.loads(json.dumps(write_table(table))))
        assert (reopened.shown(Level.COUNTS), said(reopened)) == (table.shown(Level.COUNTS), said(table))
        if table.phase is Phase.CHOICE:
            table.play(whim.choice(table.match.legal))
        else:
            table.advance()


def test_undo_of_a_pass_has_seen_no_roll():
    table = clicked(Table(little_fish("1:1 C"), CHILDREN), "flip", "stop", "flip", "pass")
    table = read_table(write_table(table))
    table.undo()
    assert not table.next_card_seen
    clicked(table, "call.1").undo()
    assert table.next_card_seen
