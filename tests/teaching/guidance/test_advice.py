"""The one decision on how much advice shows."""

from dataclasses import replace

import pytest

from fish_classroom.games.protocol import Level
from fish_classroom.language.message import Message
from fish_classroom.storage.settings import Settings
from fish_classroom.teaching.guidance.advice import Advice, Odds, visible
from fish_classroom.teaching.guidance.audience import Audience, Players
from fish_classroom.teaching.guidance.spots import DECK

ADVICE = Advice(Odds("view", Level.SCALES), (Message("a.b"),), DECK, gives_choice_away=True)


@pytest.mark.parametrize(
    ("settings", "players", "is_covered"),
    [
        (Settings(), Players.CHILDREN, False),
        (Settings(projector=True), Players.CHILDREN, False),
        (Settings(projector=True), Players.TEAMS, False),
        (Settings(cover_chances=True), Players.CHILDREN, True),
    ],
)
def test_a_class_that_guesses_first_sees_nothing_until_it_has(settings, players, is_covered):
    audience = Audience.of(settings, players)
    assert visible(ADVICE, audience, False) == (Advice(is_covered=True) if is_covered else ADVICE)
    assert visible(ADVICE, audience, True) == ADVICE
    assert not visible(replace(ADVICE, gives_choice_away=False), audience, False).is_covered


def test_a_class_in_a_plan_votes_from_the_held_picture():
    shown = visible(ADVICE, Audience.of(Settings(), Players.WHOLE_CLASS), False)
    assert shown == Advice(Odds("view", Level.SCALES, False), is_covered=True)


def test_advice_that_is_held_back_leaves_only_the_picture():
    shown = visible(replace(ADVICE, is_held_back=True), Audience(), True)
    assert (shown.odds, shown.sentences, shown.suggested) == (Odds("view", Level.SCALES, False), (), None)
