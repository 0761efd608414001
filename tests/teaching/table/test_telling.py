"""How a table is told to a child who plays: the mark, fading, duties, waiting and the first games."""

from dataclasses import replace

import pytest

from fish_classroom.games.go_fish.odds import ask_chances
from fish_classroom.games.go_fish.rules import Ask
from fish_classroom.games.little_fish.cards import Card
from fish_classroom.games.little_fish.events import DieRolled
from fish_classroom.games.little_fish.moves import Call, Flip, Steal, Stop
from fish_classroom.games.match import Deal, Match
from fish_classroom.games.protocol import Level, Skill
from fish_classroom.games.registry import GAMES
from fish_classroom.language.catalog import translate
from fish_classroom.language.names import of_animals
from fish_classroom.storage.progress import Did
from fish_classroom.teaching.go_fish.spots import GO_FISH_CALL, PileSpot
from fish_classroom.teaching.guidance.coach import Quality
from fish_classroom.teaching.guidance.prompt import HINT, NEXT, PAUSE
from fish_classroom.teaching.guidance.slices import Work
from fish_classroom.teaching.guidance.spots import DECK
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

ALONE = Seating((None, Skill.BEGINNER), is_new_shuffle=True)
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
    followed = set()
    for prompt in moments(table):
        is_a_choice = table.steps.phase is Phase.CHOICE and len(table.match.legal) > 1
        is_marked = is_a_choice and table.presenter.coach.marked(table.match.view, level) is not None
        assert bool(prompt.advice.suggested) == is_marked
        if is_marked:
            followed.add(len(table.match.turns))
    assert len(followed) > 1
    for move in followed:
        assert table.match.turns[move].move.choice == game.advised(table.match.before(move).view, level)


def test_the_reason_is_given_at_every_choice():
    table = table_of(little_fish("1:1 2:1 3:1"))
    for reason in ("Only 11 of 65 cards", "Only 16 of 64 cards", "Only 21 of 63 cards"):
        to_choice(table).act(FLIP)
        advice = studied(table).prompt.advice
        assert translate(advice.sentences[0], "en").startswith(reason) and advice.suggested == FLIP


def test_with_no_sound_the_reason_for_an_easy_flip_fades_and_that_for_a_stop_does_not():
    table, told = table_of(little_fish("1:1 2:1 3:1 4:4 5:4")), []
    table.pupil.settings = replace(table.pupil.settings, voice=False)
    for _ in range(5):
        to_choice(table).act(FLIP)
        told.append(len(studied(table).prompt.advice.sentences))
    assert told == [2, 2, 1, 2, 2] and table.prompt.advice.suggested == STOP


def at_the_pocket_level(match):
    table = to_choice(table_of(match))
    table.pupil.settings = replace(table.pupil.settings, warnings=True)
    table.pupil.record(Did.LEVEL, Level.POCKET)
    return table


def where_the_pocket_rule_misses():
    """Four fish, of which only the first adds a point."""
    match = little_fish("1:4 2:4 3:4 4:1 4:1 5:1 1:1 2:1 3:1")
    for choice in (*[Flip()] * 3, Stop(), *[Flip()] * 6):
        match = match.choose(choice)
    return at_the_pocket_level(match)


def test_the_pocket_rule_marks_nothing_where_it_misses_until_a_hint_shows_the_scales():
    table = where_the_pocket_rule_misses()
    advice = table.prompt.advice
    assert (advice.suggested, advice.odds.level) == (None, Level.POCKET)
    assert "it misses here" in translate(advice.sentences[0], "en")
    table.act(HINT)
    assert (table.prompt.advice.suggested, table.prompt.advice.odds.level) == (FLIP, Level.SCALES)


@pytest.mark.parametrize("spot", [FLIP, STOP])
def test_neither_the_pocket_rule_nor_the_scales_bring_a_warning_where_they_differ(spot):
    table = where_the_pocket_rule_misses()
    moves = len(table.match.turns)
    table.act(spot)
    assert len(table.match.turns) == moves + 1


def test_a_warning_at_the_pocket_level_shows_the_scales_that_it_speaks_of():
    table = at_the_pocket_level(little_fish("1:1").choose(Flip()))
    table.act(STOP)
    assert table.prompt.actions.is_warning and table.prompt.advice.odds.level is Level.SCALES
    assert "11 of 65" in said(table)


def test_the_picture_that_she_chose_from_stays_while_the_card_that_came_is_told():
    table = to_choice(table_of(little_fish("1:1 C").choose(Flip())))
    before = table.prompt.advice.odds
    table.act(FLIP)
    assert table.prompt.advice.odds == replace(before, chosen=Flip())


def test_the_guide_does_not_smile_when_her_own_fish_is_stolen():
    match = little_fish("1:4 C").choose(Flip()).choose(Stop()).choose(Flip())
    table = table_of(match.play(Steal(Call(0, 1), 3, (Card(1, 4),))))
    while not isinstance(table.steps.step.event, DieRolled):
        table.act(NEXT)
    assert table.prompt.saying.face == "guide-kind"
    assert translate(table.steps.step.spoken.words, "en") == "I take 1 of your cards!"


@pytest.mark.parametrize("name", GAMES)
def test_the_first_game_brings_up_the_main_rules_and_is_won_by_following_the_mark(name):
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


def test_the_first_game_of_little_fish_tells_the_best_fish_and_has_a_stop_with_most_cards_safe():
    table = first_game(PRESENTERS["little_fish"], StandInPupil())
    told = {
        sentence.id
        for prompt in moments(table)
        for sentence in (*prompt.saying.sentences, *prompt.advice.sentences)
    }
    reasons = {f"little_fish_coach.advice.{id}" for id in ("little_to_lose", "safe_but_costly")}
    assert told >= {*reasons, "little_fish.brief.best_fish"}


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
        if duty and duty.is_a_question:
            assert sight == Sight(duty.seat)
        if table.steps.phase is Phase.COVER:
            assert sight == Sight()
            lifted = table.match.position.turn if table.steps.asked is None else table.steps.asked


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
        table.pupil.record(Did.HEARD, "review.verdict.good.bad")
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
        assert prompt.advice.sentences or not prompt.advice.suggested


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
                and 3 not in map(view.hand.count, view.hand)
            ):
                hopeless.append((view, weigh(PRESENTERS["go_fish"], match, move, NAMES, Level.POCKET)))
    assert hopeless
    for view, moment in hopeless:
        better = translate(of_animals(GAMES["go_fish"].advised(view, Level.POCKET).kind), "en")
        assert moment.judgement.quality is not Quality.CLOSE
        assert better in " ".join(translate(sentence, "en") for sentence in moment.sentences)


def test_the_scoring_is_nobodys_turn():
    prompts = moments(first_game(PRESENTERS["little_fish"], StandInPupil()))
    titles = {each.top.title.id for each in prompts if each.top.rule.name == "round_score"}
    assert titles and "ui.table.turn" not in titles


@pytest.mark.parametrize("every_step", [False, True])
def test_a_robots_thought_stands_beside_the_picture_that_it_chose_from(every_step):
    thoughts = 0
    for seed in range(4):
        pupil, game = StandInPupil(), GAMES["little_fish"]
        pupil.settings = replace(pupil.settings, every_step=every_step)
        match = Match.replay(Deal(game, ("", ""), game.short_size, seed))
        table = table_of(match, Seating((None, Skill.FAIR)), pupil)
        for prompt in moments(table):
            if prompt.saying.thought and prompt.advice.odds:
                thoughts += 1
                assert prompt.advice.odds.view == table.match.before(-1).view
    assert thoughts > 10


def test_a_robot_says_what_it_takes_from_her_however_often_she_has_heard_it():
    match = little_fish("1:4 C").choose(Flip()).choose(Stop()).choose(Flip())
    pupil = StandInPupil()
    for _ in range(3):
        table = table_of(match.play(Steal(Call(0, 1), 3, (Card(1, 4),))), pupil=pupil)
        while not isinstance(table.steps.step.event, DieRolled):
            table.act(NEXT)
        assert translate(table.prompt.saying.thought, "en") == "I take 1 of your cards!"
        table.act(NEXT)


@pytest.mark.parametrize(
    ("top", "is_told"), [("1:2 1:1", True), ("1:4 2:4 3:4 4:4 5:4 1:1", False), ("C", False)]
)
def test_a_good_flip_that_goes_wrong_is_called_bad_luck_twice_and_a_poor_one_never(top, is_told):
    match, pupil, told = little_fish(top), StandInPupil(), []
    pupil.settings = replace(pupil.settings, warnings=False)
    pupil.record(Did.SHOWN_FIRST, "")
    for _ in top.split()[1:]:
        match = match.choose(Flip())
    for _ in range(3):
        table = to_choice(table_of(match, pupil=pupil))
        table.act(FLIP)
        told.append("Good choice, bad luck" in said(studied(table)))
        table.act(NEXT)
    assert told == [is_told, is_told, False]
