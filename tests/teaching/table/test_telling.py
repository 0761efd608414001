"""How a table is told to a child who plays: the mark, fading, duties, waiting and the first games."""

from dataclasses import replace

import pytest

from fish_classroom.games.go_fish.odds import ask_chances, set_chances
from fish_classroom.games.go_fish.rules import Ask
from fish_classroom.games.little_fish.moves import Call, Flip, Stop
from fish_classroom.games.match import Deal, Match
from fish_classroom.games.protocol import Level, Skill
from fish_classroom.games.registry import GAMES
from fish_classroom.language.catalog import translate
from fish_classroom.language.names import of_animals
from fish_classroom.storage.progress import Did
from fish_classroom.teaching.go_fish.spots import GO_FISH_CALL, PileSpot
from fish_classroom.teaching.guidance.coach import Quality
from fish_classroom.teaching.guidance.prompt import NEXT, PAUSE
from fish_classroom.teaching.guidance.slices import Work
from fish_classroom.teaching.guidance.spots import DECK, AnswerSpot
from fish_classroom.teaching.guidance.steps import Sight
from fish_classroom.teaching.little_fish.spots import DIE, FLIP, STOP
from fish_classroom.teaching.registry import PRESENTERS
from fish_classroom.teaching.table.history import History
from fish_classroom.teaching.table.look_back import LookBack
from fish_classroom.teaching.table.review import weigh
from fish_classroom.teaching.table.seating import Seating, first_game_id
from fish_classroom.teaching.table.starting import first_game, game_to_play, next_game
from fish_classroom.teaching.table.step_queue import Phase
from fish_classroom.teaching.table.table import Table
from fish_classroom.teaching.table.telling import AGAIN, SKIP
from tests.pupil import StandInPupil
from tests.staging import NAMES, go_fish, little_fish, random_game
from tests.teaching.table.test_table import restarted, said, studied, to_choice

ALONE = Seating((None, Skill.BEGINNER))
CHILDREN = Seating((None, None))
MAIN_RULES = {
    "little_fish": {"flip", "stop", "twin", "cuttlefish", "steal_call", "round_score"},
    "go_fish": {"deal", "ask", "give_all", "go_fish", "given_set", "drawn_other", "game_end"},
}


def table_of(match, seating=ALONE, pupil=None):
    return studied(Table(PRESENTERS[match.game.name], History(match, seating), pupil or StandInPupil()))


def moments(table):
    """Plays by touching whatever is marked or due, and yields the prompt before each touch."""
    while not studied(table).is_finished:
        yield (prompt := table.prompt)
        if asking := table.choosing.asking:
            table.act(AnswerSpot([reply.is_right for reply in asking.attempt.question.answers].index(True)))
        else:
            table.act(prompt.advice.suggested or prompt.actions.lead or NEXT)


def to_duty(table):
    while not table.steps.duty:
        assert table.steps.phase is not Phase.CHOICE
        studied(table).act(NEXT)
    return table


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("players", [2, 3])
@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_following_the_mark_plays_what_her_level_advises(game, players, level):
    match = Match.replay(Deal(game, ("",) * players, game.short_size, 7))
    table = table_of(match, Seating((None, *[Skill.BEGINNER] * (players - 1))))
    table.pupil.record(Did.LEVEL, level)
    for prompt in moments(table):
        is_a_choice = table.steps.phase is Phase.CHOICE and len(table.match.legal) > 1
        assert bool(prompt.advice.suggested) == (is_a_choice and not table.choosing.asking)
    hers = table.history.judged_moves()
    assert len(hers) > 1
    for move in hers:
        assert table.match.turns[move].move.choice == game.advised(table.match.before(move).view, level)


def test_advice_fades_after_two_tellings_and_its_mark_stays():
    table, told = table_of(little_fish("1:1 2:1 3:1 4:1")), []
    for _ in range(3):
        to_choice(table).act(FLIP)
        told.append((bool(studied(table).prompt.advice.sentences), table.prompt.advice.suggested))
    assert told == [(True, FLIP), (True, FLIP), (False, FLIP)]
    another_child = table_of(table.match)
    assert to_choice(another_child).prompt.advice.sentences


@pytest.mark.parametrize("name", GAMES)
def test_the_first_game_brings_up_the_main_rules_and_is_won_by_the_pocket_rule(name):
    pupil = StandInPupil()
    table = game_to_play(PRESENTERS[name], pupil)
    assert table.history.seating.is_first_game
    assert sum(bool(prompt.advice.suggested) for prompt in moments(table)) >= 4
    assert table.match.position.winners == (0,)
    assert {happening.event.rule for happening in table.match.happenings()} >= MAIN_RULES[name]
    assert restarted(table).prompt.actions.lead == AGAIN
    assert pupil.progress.lessons == {first_game_id(name): 1}
    for real in (next_game(table), game_to_play(PRESENTERS[name], pupil)):
        assert (real.history.seating, real.match.deal.size) == (ALONE, GAMES[name].short_size)


def test_the_first_game_of_little_fish_tells_the_best_fish_and_both_halves_of_the_pocket_rule():
    table = first_game(PRESENTERS["little_fish"], StandInPupil())
    told = {
        sentence.id
        for prompt in moments(table)
        for sentence in (*prompt.saying.sentences, *prompt.advice.sentences)
    }
    pocket_rule = {f"little_fish_coach.advice.{id}" for id in ("small_row", "many_fish", "many_points")}
    assert told >= {*pocket_rule, "little_fish.brief.best_fish"}


@pytest.mark.parametrize("name", GAMES)
def test_a_child_who_skips_gets_a_real_game_and_is_still_told_its_rules(name):
    pupil = StandInPupil()
    first_game(PRESENTERS[name], pupil).act(SKIP)
    assert not game_to_play(PRESENTERS[name], pupil).history.seating.is_first_game
    assert not pupil.progress.heard
    table = table_of(Match.replay(Deal(GAMES[name], ("", ""), GAMES[name].short_size, 7)), pupil=pupil)
    assert any(prompt.actions.next for prompt in moments(table))


def test_she_flips_by_touching_the_deck_and_rolls_by_touching_the_die():
    table = to_choice(table_of(little_fish("1:1 C"), CHILDREN))
    table.act(DECK)
    assert len(table.match.position.row) == 1
    for choice in (Stop(), Flip(), Call(0, 1)):
        table.play(choice)
    prompt = to_duty(table).prompt
    assert (prompt.actions.lead, prompt.actions.next, prompt.timing.goes_on_after) == (DIE, None, None)
    table.act(DECK)
    assert table.prompt.timing.moment == prompt.timing.moment
    table.act(DIE)
    assert table.steps.step.event.die is not None


def test_she_draws_from_the_lit_pond_herself():
    table = to_choice(table_of(go_fish("12345", "23456", pond="6")))
    table.act(PileSpot(1))
    shown = to_duty(table).telling.shown
    assert (shown.lit, 6 in shown.position.hands[0]) == ({DECK}, False)
    table.act(DECK)
    assert 6 in table.telling.shown.position.hands[0]


@pytest.mark.parametrize(
    ("asked", "right", "wrong", "animal"),
    [
        (2, PileSpot(2), GO_FISH_CALL, "Dog"),
        (2, PileSpot(2), PileSpot(3), "Dog"),
        (6, GO_FISH_CALL, PileSpot(2), "Owl"),
    ],
)
def test_she_answers_an_ask_with_the_request_in_sight_and_a_wrong_answer_is_explained(
    asked, right, wrong, animal
):
    table = table_of(go_fish("12345", "23456", pond="5").choose(Ask(1, 1)).choose(Ask(0, asked)))
    before = to_duty(table).prompt
    assert (before.saying.picture, table.telling.shown.lit, before.actions.points_at_lead) == (
        f"animal-{asked}",
        set(),
        False,
    )
    table.act(wrong)
    after = table.prompt
    assert animal in said(table) and table.telling.shown.lit == {right}
    assert (after.timing.moment, after.saying.thought, after.saying.picture) == (
        before.timing.moment,
        before.saying.thought,
        before.saying.picture,
    )
    table.act(right)
    assert table.prompt.timing.moment != before.timing.moment


def test_between_children_only_the_one_who_lifted_the_cover_sees_a_hand():
    table, lifted = table_of(go_fish("12345", "23456"), CHILDREN), None
    for _ in moments(table):
        sight, duty = table.steps.sight, table.steps.duty
        assert sight in (Sight(), Sight(lifted))
        assert not (duty and duty.is_a_question)
        if table.steps.phase is Phase.COVER:
            assert sight == Sight()
            lifted = table.match.position.turn


def test_a_step_waits_at_an_unmet_rule_then_plays_by_itself_and_then_needs_no_words():
    pupil, told = StandInPupil(), []
    for _ in range(3):
        table = table_of(little_fish("1:1 2:1 2:2 3:1").choose(Flip()).choose(Stop()), pupil=pupil)
        table.play(Flip())
        table.play(Flip())
        prompt = studied(table).prompt
        told.append(
            (
                bool(prompt.actions.next),
                prompt.timing.goes_on_after is not None,
                bool(prompt.saying.sentences),
            )
        )
        table.act(NEXT)
    assert told == [(True, False, True), (False, True, True), (False, True, False)]


def test_pause_gives_a_faded_step_its_full_telling():
    table = table_of(little_fish("1:1 1:2"))
    for _ in range(2):
        table.pupil.record(Did.HEARD, "little_fish.twin")
        table.play(Flip())
    assert not table.prompt.saying.sentences
    table.act(PAUSE)
    assert "twin" in said(table) and table.prompt.actions.next and table.prompt.timing.goes_on_after is None


@pytest.mark.parametrize("setting", ["every_step", "projector"])
@pytest.mark.parametrize("name", GAMES)
def test_the_full_telling_never_fades_or_goes_on_by_itself(name, setting):
    pupil = StandInPupil()
    pupil.settings = replace(pupil.settings, **{setting: True})
    for prompt in moments(first_game(PRESENTERS[name], pupil)):
        assert prompt.saying.sentences and prompt.timing.goes_on_after is None
        assert bool(prompt.advice.sentences) == bool(prompt.advice.suggested)


def test_now_and_then_she_says_why_she_stopped_and_only_her_first_answer_counts():
    row, asked = little_fish("1:4 2:4"), []
    for seed in range(12):
        table = to_choice(table_of(Match.replay(replace(row.deal, seed=seed)).choose(Flip()).choose(Flip())))
        table.act(STOP)
        asked += [table] * bool(table.choosing.asking)
    assert 0 < len(asked) < 12
    table = asked[0]
    rights = [reply.is_right for reply in table.choosing.asking.attempt.question.answers]
    assert all(option.picture for option in table.prompt.actions.options)
    table.act(AnswerSpot(rights.index(False)))
    assert (len(table.prompt.saying.sentences), len(table.match.turns)) == (2, 2)
    table.act(AnswerSpot(rights.index(True)))
    assert table.match.turns[-1].move.choice == Stop()
    assert (table.pupil.progress.wrong, table.pupil.progress.right) == ({"chance.pocket": 1}, {})


def looked_back(match):
    look = LookBack(table_of(match))
    while look.work() is not Work.NONE:
        pass
    return look


def test_the_look_back_shows_the_choice_and_then_the_cuttlefish_that_came():
    look = looked_back(little_fish("1:1 C").choose(Flip()).choose(Flip()))
    assert [str(card) for card in look.shown.position.row] == ["1:1"]
    look.act(NEXT)
    assert [str(card) for card in look.shown.position.row] == ["1:1", "cuttlefish"]
    assert "bad luck" in said(look)


def test_the_look_back_at_a_hopeless_ask_names_a_better_animal():
    hopeless = []
    for seed in range(8):
        match = random_game(GAMES["go_fish"], 2, 6, 2 * seed)
        for move in History(match, ALONE).judged_moves():
            view, ask = match.before(move).view, match.turns[move].move.choice
            chances = ask_chances(view)
            if (
                not chances[ask]
                and chances[match.game.advised(view, Level.POCKET)]
                and not set_chances(view)[ask]
            ):
                hopeless.append((view, weigh(PRESENTERS["go_fish"], match, move, NAMES, Level.POCKET)))
    assert hopeless
    for view, moment in hopeless:
        better = translate(of_animals(GAMES["go_fish"].advised(view, Level.POCKET).kind), "en")
        assert moment.judgement.quality is not Quality.CLOSE
        assert better in " ".join(translate(sentence, "en") for sentence in moment.sentences)
