import re
from dataclasses import replace
from functools import cache
from itertools import islice
from random import Random

import pytest

from fish_classroom.games.go_fish.advice import advise
from fish_classroom.games.go_fish.odds import ask_chances, holdings
from fish_classroom.games.go_fish.rules import Ask
from fish_classroom.games.protocol import Level, Skill
from fish_classroom.language.catalog import LANGUAGES, translate
from fish_classroom.resources import LOCALES
from fish_classroom.teaching.go_fish.coach import GoFishCoach
from fish_classroom.teaching.go_fish.spots import AskChanceSpot, PileSpot
from fish_classroom.teaching.guidance.coach import Luck, Quality
from fish_classroom.teaching.guidance.spots import SeatSpot
from tests.go_fish_play import random_game, reshuffled, staged

COACH = GoFishCoach()
NAMES = ("Ann", "Bob", "Cy", "Dee", "Eve", "Fay")
HANDS = [(1, 1, 1, 2, 3), (1, 2, 4, 4, 5), (3, 5, 5, 6, 6)]


def sure_set():
    """Ann holds three Cats, and Bob has asked Cy for Cats."""
    return staged(HANDS, [(2, 2), (2, 1), (0, 6)], pond=(4, 4, 2))


@cache
def views():
    games = [(2 + seed % 3, 6, seed) for seed in range(21)] + [(2, 13, 2)]
    alone = staged([(1, 1, 1, 2, 3), (4, 4, 4, 4, 1)], [(1, 1)])
    return [match.view for game in games for match in random_game(*game)] + [alone.view]


def names_at(view):
    return NAMES[: len(view.hand_sizes)]


def english(sentences):
    return " ".join(translate(sentence, "en") for sentence in sentences)


def all_said(view, level):
    names = names_at(view)
    remarks = list(COACH.hints(view, names, level))
    said = [*COACH.position(view, names), *COACH.odds(view, names, level)]
    for ask in view.legal:
        remarks += COACH.origin(view, AskChanceSpot(*ask), names, level)
        said += [COACH.label(ask, names), *COACH.judge(view, ask, names, level).reason]
        said += [COACH.thought(view, ask, skill, names) for skill in Skill]
    return said + [sentence for remark in remarks for sentence in remark.sentences]


def test_every_sentence_is_said_somewhere_and_is_short_in_every_language():
    said = {sentence for view in views() for level in Level for sentence in all_said(view, level)}
    catalog = (LOCALES / "en" / "LC_MESSAGES" / "go_fish_coach.po").read_text(encoding="utf-8")
    assert {sentence.id for sentence in said} == set(re.findall(r'^msgid "(.+)"', catalog, re.MULTILINE))
    for sentence in said:
        for language in LANGUAGES:
            text = translate(sentence, language)
            assert not re.search(r"[{}]|\d[.,]\d", text)
            assert len(text) <= 75 or sentence.id == "go_fish_coach.position.hand", text


def test_the_advice_is_short_and_lights_its_pile_and_player():
    for view in views()[::3]:
        ask, remark = advise(view).choice, COACH.advice(view, names_at(view), Level.COUNTS)
        assert len(remark.sentences) in (2, 3)
        assert remark.lit == {PileSpot(ask.kind), SeatSpot(ask.target)}
        assert COACH.hints(view, names_at(view), Level.COUNTS)[2] == remark


def test_advice_against_the_likeliest_ask_says_why():
    view = staged([(1, 2, 3, 3, 3), (1, 2, 4, 4, 5)]).view
    assert english(COACH.advice(view, NAMES, Level.COUNTS).sentences) == (
        "Ask Bob for Bunnies. Another ask brings cards more often, but only sets win."
        " This gives the best chance of a set: about 3 out of 10."
    )


@pytest.mark.parametrize("level", Level)
def test_only_a_certain_chance_reads_as_certain(level):
    certain = re.compile(r"impossible|certain|never|always|\b(0|100)%|\b(0|10) out of 10")
    for view in views()[::2]:
        told = COACH.odds(view, names_at(view), level)
        for sentence, chance in zip(told, ask_chances(view).values(), strict=True):
            assert bool(certain.search(english([sentence]))) == (chance in (0, 1))


def test_a_chance_opens_into_its_clues():
    def origin(about):
        return [english(step.sentences) for step in COACH.origin(sure_set().view, about, NAMES, Level.WORDS)]

    assert origin(AskChanceSpot(1, 1)) == [
        "Remember: Bob asked for Cats. That means at least one.",
        "Chance that Bob has Cats: certain.",
    ]
    assert origin(AskChanceSpot(2, 2))[:3] == [
        "Remember: Cy answered “I have no Dogs.” Since then, Cy has drawn 1 secret card.",
        "You have 1 Dog. 3 more cards like that are somewhere else.",
        "There are 18 cards that you cannot see. Cy holds 6 of them.",
    ]


@pytest.mark.parametrize(("players", "kinds"), [(2, 13), (3, 6), (6, 13)])
def test_reshuffling_the_secrets_changes_no_number_hint_or_move(players, kinds):
    def everything(match):
        holdings.cache_clear()
        moves = [match.computer_choice(skill) for skill in Skill]
        return ask_chances(match.view), all_said(match.view, Level.FRACTIONS), moves

    changed = 0
    for match in islice(random_game(players, kinds, 3), 1, 50, kinds):
        other = reshuffled(match, Random(0))
        changed += other.position.hands != match.position.hands
        assert everything(other) == everything(match)
    assert changed


def test_a_thought_does_not_depend_on_the_thinkers_other_cards():
    for view in views()[::5]:
        for ask in view.legal:
            for skill in Skill:
                bare = replace(view, hand=(ask.kind,))
                assert COACH.thought(view, ask, skill, NAMES) == COACH.thought(bare, ask, skill, NAMES)


def test_passing_over_a_sure_set_is_poor():
    judgement = COACH.judge(sure_set().view, Ask(2, 1), NAMES, Level.WORDS)
    assert judgement.quality is Quality.POOR
    assert english(judgement.reason).endswith("Ask for Cats: Bob surely has the rest.")


def test_a_first_ask_is_never_poor_without_a_likely_set():
    view = staged([(1, 2, 3, 3, 3), (1, 2, 4, 4, 5)], kinds=13).view
    qualities = [COACH.judge(view, ask, NAMES, Level.WORDS).quality for ask in view.legal]
    assert qualities == [Quality.CLOSE, Quality.CLOSE, Quality.GOOD]


def test_the_advised_ask_is_good_and_a_forced_one_weighs_nothing():
    for view in views():
        judgement = COACH.judge(view, advise(view).choice, NAMES, Level.WORDS)
        assert judgement.quality is Quality.GOOD
        assert judgement.weight == 0 if len(view.legal) == 1 else judgement.weight >= 0


def luck_of(match, ask):
    return COACH.luck(match.view, ask, [happening.event for happening in match.choose(ask).latest])


def test_luck_compares_the_outcome_with_its_chance():
    assert luck_of(sure_set(), Ask(1, 1)) is Luck.PLAIN
    assert luck_of(sure_set(), Ask(2, 1)) is Luck.PLAIN
    assert luck_of(staged(HANDS), Ask(1, 1)) is Luck.GOOD
    assert luck_of(staged(HANDS), Ask(2, 2)) is Luck.BAD
    assert luck_of(staged([HANDS[0], HANDS[2]], pond=(1,)), Ask(1, 2)) is Luck.GOOD
