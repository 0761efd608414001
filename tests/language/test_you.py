"""A lone child is "you", and never a name in a sentence written for the third person."""

from random import Random

import pytest

from fish_classroom.games.match import Deal, Match
from fish_classroom.games.protocol import Skill
from fish_classroom.games.registry import GAMES
from fish_classroom.language.catalog import id_for
from fish_classroom.language.message import YOU, YOU_FORMS
from fish_classroom.teaching.guidance.steps import Sight
from fish_classroom.teaching.registry import presenter_of
from tools.catalogs import entries

NOT_A_PLAYER = {"little_fish.size.target", "little_fish.end.target"}
"""Their `target` is a score."""


@pytest.mark.parametrize("domain", ["go_fish", "little_fish", "table"])
def test_every_sentence_about_a_player_has_a_form_for_her(domain):
    """The coach's words are said to her, about somebody else."""
    forms = entries("en", domain.partition(".")[0])
    plain = [
        id
        for id in forms.keys() - NOT_A_PLAYER
        if id.startswith(domain) and not id.endswith(tuple(YOU_FORMS.values()))
    ]
    needed = {
        (id + end, f"{{{name}}}")
        for id in plain
        for name, end in YOU_FORMS.items()
        if f"{{{name}}}" in forms[id][0]
    }
    assert needed
    assert [id for id, name in needed if id not in forms or name in forms[id][0]] == []


def said_in(game, players, seed):
    presenter, luck = presenter_of(game), Random(seed)
    names = (YOU, *(f"Robot {seat}" for seat in range(1, players)))
    match = Match.replay(Deal(game, ("",) * players, game.short_size, seed), ())
    while not match.over:
        choice = luck.choice(match.legal)
        if match.position.turn:
            yield presenter.coach.thought(match.view, choice, Skill.FAIR, names)
        else:
            yield from presenter.prompt(match.position, None, names).sentences
        match = match.choose(choice)
    for happening in match.happenings():
        yield from presenter.narrate(happening, names, Sight(0)).sentences


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_whole_games_never_put_her_before_a_third_person_verb(game):
    said = {line for seed in range(12) for line in said_in(game, 2 + seed % 2, seed)}
    about_her = {line for line in said if YOU in dict(line.arguments).values()}
    assert len({line.id for line in about_her}) >= 8
    assert {line.id for line in about_her if id_for(line, "en") == line.id} == set()
    assert not [
        line for line in said for _, value in line.arguments if isinstance(value, tuple) and YOU in value
    ]
