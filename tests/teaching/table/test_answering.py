"""Children at one laptop answer each other's asks."""

from random import Random

import pytest

from fish_classroom.games.go_fish.events import Asked
from fish_classroom.games.match import Deal, Match
from fish_classroom.games.protocol import Skill
from fish_classroom.games.registry import GO_FISH
from fish_classroom.language.catalog import translate
from fish_classroom.teaching.go_fish.spots import GO_FISH_CALL, PileSpot
from fish_classroom.teaching.guidance.prompt import NEXT, UNDO
from fish_classroom.teaching.guidance.steps import Sight
from fish_classroom.teaching.table.seating import Seating
from fish_classroom.teaching.table.step_queue import Phase
from fish_classroom.teaching.table.telling import MY_CARDS
from tests.staging import go_fish
from tests.teaching.table.test_table import restarted, said, studied, to_choice
from tests.teaching.table.test_telling import CHILDREN, moments, table_of


def at_the_cover(kind):
    table = to_choice(table_of(go_fish("12345", "23456", pond="6"), CHILDREN))
    table.act(PileSpot(kind))
    table.act(NEXT)
    return table


@pytest.mark.parametrize("open_hands", [False, True])
@pytest.mark.parametrize("computers", [(None, None), (None, None, None), (None, Skill.FAIR, None)])
def test_every_ask_of_a_child_is_answered_by_that_child_from_her_own_hand(computers, open_hands):
    match = Match.replay(Deal(GO_FISH, ("",) * len(computers), GO_FISH.short_size, 7))
    table, answered = table_of(match, Seating(computers, open_hands=open_hands)), []
    for _ in moments(table):
        assert not (open_hands and table.steps.phase is Phase.COVER)
        if (duty := table.steps.duty) and duty.is_a_question:
            answered.append(table.telling.shown.sight.seat)
    asked = [event.target for event, _ in table.match.happenings() if isinstance(event, Asked)]
    assert answered == [seat for seat in asked if not computers[seat]] != []


@pytest.mark.parametrize(
    ("kind", "right", "wrong"), [(1, GO_FISH_CALL, PileSpot(2)), (2, PileSpot(2), GO_FISH_CALL)]
)
def test_the_cover_names_her_and_a_wrong_answer_is_corrected_in_silence(kind, right, wrong):
    table = at_the_cover(kind)
    assert said(table).startswith("Тарас answers.") and table.steps.sight == Sight()
    table.act(right)
    assert table.steps.phase is Phase.COVER
    table.act(MY_CARDS)
    table.act(wrong)
    saying = table.prompt.saying
    assert table.steps.sight == Sight(1) and saying.reply and not saying.public & set(saying.reply)
    table.act(right)
    assert (table.steps.cursor, table.steps.sight) == (1, Sight())


def test_a_restart_or_an_undo_during_an_answer_shows_no_hand():
    table = at_the_cover(2)
    table.act(MY_CARDS)
    assert restarted(table).steps.sight == Sight()
    for each in (table, at_the_cover(2)):
        each.act(UNDO)
        assert (each.steps.phase, each.steps.sight) == (Phase.COVER, Sight())


def test_whatever_is_pressed_a_hand_appears_only_from_under_a_cover_that_names_its_owner():
    match = Match.replay(Deal(GO_FISH, ("Оля", "Тарас", "Іван"), GO_FISH.short_size, 3))
    table, whim, shown = table_of(match, Seating((None,) * 3)), Random(3), set()
    while not studied(table).is_finished:
        before, was_covered, prompt, luck = (
            table.steps.sight.seat,
            table.steps.phase is Phase.COVER,
            table.prompt,
            whim.random(),
        )
        if luck < 0.15:
            table.back()
        else:
            table.act(UNDO if luck < 0.17 else prompt.advice.suggested or prompt.actions.lead or NEXT)
        if (seat := table.steps.sight.seat) not in (None, before):
            assert was_covered and match.deal.players[seat] in translate(prompt.saying.sentences[0], "en")
            shown.add(seat)
    assert shown == {0, 1, 2}


def test_the_title_names_who_answers_and_the_guide_who_draws():
    table = at_the_cover(1)
    assert translate(table.prompt.top.title, "en") == "Answers: Тарас"
    table.act(MY_CARDS)
    assert translate(table.prompt.top.title, "en") == "Answers: Тарас"
    table.act(GO_FISH_CALL)
    assert translate(table.prompt.top.title, "en") == "Turn: Оля"
    assert said(table).endswith("Оля plays next. Touch the pond to draw.")
