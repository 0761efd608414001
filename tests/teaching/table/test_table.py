"""What a table does, with no window."""

import json
from random import Random

import pytest

from fish_classroom.games.go_fish.rules import Ask
from fish_classroom.games.little_fish.ladder import is_slow_to_weigh
from fish_classroom.games.match import Deal, Match
from fish_classroom.games.protocol import Level, Skill
from fish_classroom.games.registry import GAMES
from fish_classroom.language.catalog import LANGUAGES, translate
from fish_classroom.storage.progress import Did
from fish_classroom.storage.settings import Settings
from fish_classroom.teaching.go_fish.spots import PileSpot
from fish_classroom.teaching.guidance.coach import Luck, Quality
from fish_classroom.teaching.guidance.presenter import rule_text
from fish_classroom.teaching.guidance.prompt import HINT, NEXT, REDO, UNDO
from fish_classroom.teaching.guidance.slices import Work
from fish_classroom.teaching.guidance.spots import DECK
from fish_classroom.teaching.guidance.steps import Sight
from fish_classroom.teaching.little_fish.spots import FLIP, PASS, STOP, CallSpot
from fish_classroom.teaching.registry import PRESENTERS
from fish_classroom.teaching.restoring import read_table
from fish_classroom.teaching.table.history import History
from fish_classroom.teaching.table.review import most_telling, weigh
from fish_classroom.teaching.table.seating import Seating
from fish_classroom.teaching.table.step_queue import Phase
from fish_classroom.teaching.table.table import Table
from fish_classroom.teaching.table.telling import JUDGE
from tests.pupil import StandInPupil
from tests.staging import NAMES, go_fish, little_fish, random_game

CHILDREN = Seating((None, None))
LONG_ROW = "1:4 2:4 3:4 4:4 5:4 6:4 7:4 8:4"


def table_of(match, seating):
    pupil = StandInPupil(settings=Settings(warnings=False, every_step=True))
    return Table(PRESENTERS[match.game.name], History(match, seating), pupil)


def studied(table):
    while table.work() is not Work.NONE:
        pass
    return table


def restarted(table):
    return studied(read_table(json.loads(json.dumps(table.saved)), table.pupil))


def said(table, language="en"):
    return " ".join(
        translate(each, language) for each in table.prompt.saying.reply or table.prompt.saying.sentences
    )


def to_choice(table):
    while table.steps.phase not in (Phase.CHOICE, Phase.OVER):
        studied(table).act(NEXT)
    return table


def clicked(table, *spots):
    for spot in spots:
        to_choice(table).act(spot)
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
    steps = [PRESENTERS[game.name].narrate(happening, NAMES, Sight(0)) for happening in happenings]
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
    table = clicked(table_of(little_fish("1:1"), CHILDREN), STOP)
    assert (said(table), table.prompt.top.rule.name, table.match.turns) == (
        "You must flip at least one card first.",
        "flip",
        (),
    )
    table = clicked(table_of(go_fish("12345", "23456"), CHILDREN), DECK)
    assert (table.prompt.top.rule.name, table.match.turns) == ("go_fish", ())


def test_a_click_during_a_step_makes_no_move():
    table = clicked(table_of(little_fish("1:1 1:2"), CHILDREN), FLIP, FLIP)
    table.act(FLIP)
    assert (len(table.match.turns), table.steps.phase) == (2, Phase.STEP)


def test_undo_keeps_the_next_card_and_says_that_it_was_seen():
    table = clicked(table_of(little_fish("1:1 2:2 3:3"), CHILDREN), FLIP, FLIP)
    table.act(UNDO)
    assert "already seen" in said(table)
    assert table.telling.shown.next_card_seen
    clicked(table, FLIP)
    assert str(table.match.position.row[-1]) == "2:2"
    assert not table.history.next_card_seen


def test_undo_of_a_stop_has_seen_nothing():
    table = clicked(table_of(little_fish("1:1 2:2"), CHILDREN), FLIP, STOP)
    table.act(UNDO)
    assert said(table) == "You can choose again."


def test_undo_goes_back_past_the_computer():
    table = to_choice(clicked(table_of(little_fish("1:1"), Seating((None, Skill.FAIR))), FLIP, STOP))
    assert len(table.match.turns) > 2
    table.act(UNDO)
    assert (len(table.match.turns), table.steps.phase) == (1, Phase.CHOICE)


def test_a_choice_made_after_undo_is_not_judged():
    table = clicked(table_of(little_fish("1:1 2:2 3:3 4:4"), CHILDREN), FLIP, FLIP, FLIP)
    table.act(UNDO)
    table.act(UNDO)
    clicked(table, FLIP, FLIP)
    table.act(JUDGE)
    assert "after Undo" in said(table)
    clicked(table, FLIP)
    assert table.history.judged_moves() == [3]


def test_children_who_share_a_screen_get_a_cover_between_hands():
    table = table_of(go_fish("12345", "23456", pond="6"), CHILDREN)
    while table.steps.phase is Phase.STEP:
        assert table.steps.sight == Sight()
        table.act(NEXT)
    assert table.steps.phase is Phase.COVER
    clicked(table, PileSpot(1))
    for sight in (Sight(0), Sight(), Sight(1)):
        assert table.steps.sight == sight
        table.act(NEXT)
    while table.steps.phase is Phase.STEP:
        assert table.steps.sight == Sight()
        table.act(NEXT)
    assert (table.steps.phase, table.steps.sight) == (Phase.COVER, Sight())
    table.act(UNDO)
    assert table.steps.phase is Phase.COVER


def test_open_hands_need_no_cover():
    table = table_of(go_fish("12345", "23456"), Seating((None, None), open_hands=True))
    table.act(NEXT)
    table.act(NEXT)
    assert table.steps.phase is Phase.CHOICE


def test_what_the_computer_draws_reads_the_same_whatever_it_is():
    def steps(pond):
        match = go_fish("22345", "13456", pond=pond).choose(Ask(1, 2)).choose(Ask(0, 1))
        told = [PRESENTERS["go_fish"].narrate(happening, NAMES, Sight(0)) for happening in match.latest]
        return [(step.sentences, step.rule, step.lit, step.flights) for step in told]

    assert steps("61") == steps("65")


def test_a_clearly_poor_choice_is_questioned_before_its_card_is_seen():
    table = clicked(table_of(little_fish(LONG_ROW), CHILDREN), *[FLIP] * 7)
    table.pupil.settings = Settings(warnings=True, every_step=True)
    table.act(FLIP)
    assert said(table).startswith("Wait, there is a better move!") and len(table.match.turns) == 7
    assert [option.spot for option in table.prompt.actions.options] == [FLIP, STOP]
    assert table.prompt.advice.suggested == STOP
    table.act(FLIP)
    moment = weigh(table.presenter, table.match, 7, NAMES, Level.POCKET)
    assert (moment.judgement.quality, moment.luck) == (Quality.POOR, Luck.GOOD)


def test_a_good_choice_can_be_unlucky():
    table = clicked(table_of(little_fish("1:1 C"), CHILDREN), FLIP, FLIP)
    table.act(JUDGE)
    assert said(table).startswith("Good choice, bad luck.")


def test_the_review_keeps_the_weightiest_moment_and_one_of_each_kind_in_order():
    table = clicked(table_of(little_fish(LONG_ROW), CHILDREN), *[FLIP] * 8, STOP)
    moments = [
        weigh(table.presenter, table.match, move, NAMES, Level.POCKET)
        for move in table.history.judged_moves()
    ]
    kept = most_telling(moments)
    assert [moment.move for moment in kept] == sorted(moment.move for moment in kept)
    assert len(kept) == 3
    assert max(moments, key=lambda moment: moment.judgement.weight) in kept
    assert {moment.judgement.quality for moment in kept} >= {Quality.GOOD, Quality.POOR}


def test_hints_come_in_three_steps_and_the_suggestion_is_always_there():
    table = clicked(table_of(little_fish("1:4 2:4"), CHILDREN), FLIP, FLIP)
    assert studied(table).prompt.advice.sentences
    hints = []
    for _ in range(4):
        table.act(HINT)
        hints.append(said(table))
    assert len(set(hints)) == 3
    assert hints[3] == hints[0]


@pytest.mark.parametrize("every_step", [False, True])
@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_saved_table_opens_at_the_same_step(game, every_step):
    table = table_of(
        Match.replay(Deal(game, ("Оля", "", ""), game.short_size, 5)), Seating((None, *list(Skill)[:2]))
    )
    table.pupil.settings, whim = Settings(every_step=every_step), Random(5)
    while table.steps.phase is not Phase.OVER:
        # Until the first move there is no save.
        reopened = restarted(table) if studied(table).match.turns else table
        assert (reopened.telling.shown, said(reopened)) == (table.telling.shown, said(table))
        if table.steps.phase is Phase.CHOICE:
            table.play(whim.choice(table.match.legal))
        else:
            table.act(NEXT)


def test_undo_of_a_pass_has_seen_no_roll():
    table = clicked(table_of(little_fish("1:1 C"), CHILDREN), FLIP, STOP, FLIP, PASS)
    table = restarted(table)
    table.act(UNDO)
    assert not table.history.next_card_seen
    clicked(table, CallSpot(1)).act(UNDO)
    assert table.history.next_card_seen


def test_a_game_has_nothing_to_save_before_its_first_move():
    table = to_choice(table_of(little_fish("1:1"), CHILDREN))
    assert table.saved == {}
    assert clicked(table, FLIP).saved["moves"] == [{"do": "flip"}]


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_redo_brings_back_a_whole_game_with_a_restart_at_every_step(game):
    size = 30 if not game.has_secret_hands else game.short_size
    table, whim = (
        table_of(Match.replay(Deal(game, ("", ""), size, 3)), Seating((None, Skill.FAIR))),
        Random(3),
    )
    while to_choice(table).steps.phase is not Phase.OVER:
        table.play(whim.choice(table.match.legal))
    played = table.saved["moves"], table.match.position
    while table.history.childrens_moves():
        table.act(UNDO)
    assert not table.match.turns
    while (table := restarted(table)).prompt.top.can_redo:
        table.act(REDO)
    assert (table.saved["moves"], table.match.position) == played
    assert table.is_finished


def test_a_new_move_ends_redo():
    table = clicked(table_of(little_fish("1:1 2:2"), CHILDREN), FLIP, FLIP)
    table.act(UNDO)
    assert not clicked(table, STOP).prompt.top.can_redo


@pytest.mark.parametrize("level", list(Level))
def test_only_the_coachs_odds_wait_for_the_count_of_the_last_cards(level):
    match = Match.replay(Deal(GAMES["little_fish"], NAMES[:2], 1, 3))
    while not (match.view.row and is_slow_to_weigh(match.view)):
        match = match.choose(match.legal[0])
    pupil = StandInPupil()
    pupil.record(Did.LEVEL, level)
    table = Table(PRESENTERS["little_fish"], History(match, CHILDREN), pupil)
    table.steps.cursor = table.steps.end
    assert table.prompt.actions.options
    assert (table.prompt.advice.odds is None) == (level is Level.COACH)
    assert studied(table).prompt.advice.odds
