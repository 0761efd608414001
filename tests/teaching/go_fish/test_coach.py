import json
import re
from dataclasses import replace
from functools import cache
from itertools import islice
from pathlib import Path
from random import Random

import pytest

from fish_classroom.games.go_fish.ladder import best_ask
from fish_classroom.games.go_fish.odds import ask_chances, holdings, set_chances
from fish_classroom.games.go_fish.rules import Ask
from fish_classroom.games.protocol import Level, Skill
from fish_classroom.games.record import read_record
from fish_classroom.language.catalog import LANGUAGES, translate
from fish_classroom.language.names import of_animals
from fish_classroom.resources import LOCALES
from fish_classroom.teaching.go_fish.coach import GoFishCoach
from fish_classroom.teaching.go_fish.spots import AskChanceSpot, PileSpot
from fish_classroom.teaching.guidance.chance import Chance
from fish_classroom.teaching.guidance.coach import Luck, Quality
from fish_classroom.teaching.guidance.spots import SeatSpot
from tests.go_fish_play import random_game, reshuffled, staged
from tests.teaching.go_fish.claims import CLAIMS, Table

CASES = Path(__file__).parent / "cases"
COACH = GoFishCoach()
NAMES = ("Ann", "Bob", "Cy", "Dee", "Eve", "Fay")
HANDS = [(1, 1, 1, 2, 3), (1, 2, 4, 4, 5), (3, 5, 5, 6, 6)]


def sure_set():
    """Ann holds three Cats, and Bob has asked Cy for Cats."""
    return staged(HANDS, [(2, 2), (2, 1), (0, 6)], pond=(4, 4, 2))


def case(number):
    (path,) = CASES.glob(f"gf{number}-*.json")
    return read_record(json.loads(path.read_text(encoding="utf-8")))


def matches():
    for seed in range(105):
        yield from random_game(3 if seed % 6 == 0 else 2, 6, seed)
    yield from random_game(4, 6, 0)
    yield from islice(random_game(2, 13, 2), 0, None, 4)
    yield from map(case, range(1, 6))
    yield staged([(1, 1, 1, 2, 3), (4, 4, 4, 4, 1)], [(1, 1)])


def names_at(view):
    return NAMES[: len(view.hand_sizes)]


def english(sentences):
    return " ".join(translate(sentence, "en") for sentence in sentences)


def short_id(sentence):
    return sentence.id.removeprefix("go_fish_coach.")


def spoken(table, with_origins=True):
    """Each sentence that a child may hear here, with the ask that it speaks of."""
    view, level, names = table.view, table.level, names_at(table.view)
    advice, hints = COACH.advice(view, names, level), COACH.hints(view, names, level)
    assert {PileSpot(table.best.ask.kind), SeatSpot(table.best.ask.target)} <= advice.lit == hints[2].lit
    assert dict(advice.sentences[-1].arguments)["animals"] == of_animals(table.best.ask.kind)
    assert all(len(hint.sentences) == 1 and hint.lit for hint in hints)
    said = [(table.best, sentence) for remark in (advice, *hints) for sentence in remark.sentences]
    for facts in table.asks:
        judgement = COACH.judge(view, facts.ask, names, level)
        check_verdict(judgement, facts, table)
        steps = COACH.origin(view, AskChanceSpot(*facts.ask), names, level) if with_origins else ()
        sentences = [*judgement.reason, *(sentence for step in steps for sentence in step.sentences)]
        if table.is_pocket:
            sentences += [COACH.thought(view, facts.ask, skill, names) for skill in Skill]
        said += [(facts, sentence) for sentence in sentences]
    return said


def check_verdict(judgement, facts, table):
    assert judgement.weight >= 0 if table.asks[1:] else judgement.weight == 0
    if judgement.quality is not Quality.GOOD:
        assert facts is not table.best
        better, _ = judgement.reason
        assert dict(better.arguments)["animals"] == of_animals(table.best.ask.kind)
    if not facts.of_yes and table.best.of_yes and facts.of_set < 1:
        assert judgement.quality is Quality.POOR
    if not table.is_pocket and not facts.of_set and table.best.of_set:
        assert judgement.quality is Quality.POOR


@cache
def checked():
    """The number of positions, all that was said in them, and the claims that were false."""
    positions, said, false = 0, set(), []
    for match in matches():
        positions += 1
        for place, level in enumerate(Level):
            table = Table(match, level)
            # The origins are slow and much alike at every level, so the levels take turns.
            for facts, sentence in spoken(table, with_origins=positions % len(Level) == place):
                said.add(sentence)
                quoted = {
                    "origin.yes": facts.of_yes,
                    "origin.set": facts.of_set,
                    "judge.fault.set": table.best.of_set,
                }
                chance = dict(sentence.arguments).get("chance")
                if not CLAIMS[short_id(sentence)](facts, table) or (
                    chance and chance != Chance.about(quoted[short_id(sentence)]).count
                ):
                    false.append((sentence.id, level, match.deal.seed, len(match.turns), facts.ask))
    return positions, said, false


def test_every_claim_is_true_at_every_level_and_of_every_ask():
    positions, said, false = checked()
    assert not false
    assert positions > 2000
    assert set(map(short_id, said)) == set(CLAIMS)


def test_every_sentence_of_the_catalog_has_a_claim_or_is_plain_fact():
    view = sure_set().view
    facts = (
        *COACH.position(view, NAMES[:3]),
        *COACH.odds(view, NAMES, Level.POCKET),
        COACH.label(Ask(1, 1), NAMES),
    )
    catalog = (LOCALES / "en" / "LC_MESSAGES" / "go_fish_coach.po").read_text(encoding="utf-8")
    assert {*CLAIMS, *map(short_id, facts)} == set(
        re.findall(r'^msgid "go_fish_coach.(.+?)(?:\.you)?"', catalog, re.M)
    )


def test_every_sentence_is_short_and_has_few_enough_variables_to_be_recorded():
    for sentence in checked()[1]:
        assert len(sentence.arguments) <= 2
        for language in LANGUAGES:
            text = translate(sentence, language)
            assert not re.search(r"[{}]|\d[.,]\d", text)
            assert len(text) <= 80, text
            assert "thought" not in sentence.id or len(text.split()) <= 5, text


@pytest.mark.parametrize("level", Level)
def test_a_sure_no_is_no_close_call(level):
    judgement = COACH.judge(case(1).view, Ask(case(1).legal[0].target, 1), NAMES, level)
    assert judgement.quality is Quality.POOR
    better = "Snails" if level is Level.POCKET else "Hedgehogs"
    assert english(judgement.reason) == f"It was better to ask for {better}. Your ask was sure to get a “no”."


@pytest.mark.parametrize("level", Level)
def test_a_hint_quotes_no_number_that_the_screen_lacks(level):
    hints = COACH.hints(case(2).view, NAMES, level)
    assert not re.search(r"\d", english(sentence for hint in hints for sentence in hint.sentences))


def test_only_the_named_weight_prefers_a_sure_no():
    view = case(3).view
    for level in (Level.POCKET, Level.SCALES):
        assert ask_chances(view)[best_ask(view, level)]
    assert "taken back" in english(COACH.advice(view, NAMES, Level.COACH).sentences)


def test_a_chance_opens_into_its_clues_and_no_count_that_misleads():
    steps = COACH.origin(case(4).view, AskChanceSpot(0, 5), NAMES, Level.POCKET)
    assert [english(step.sentences) for step in steps] == [
        "Earlier, Ann had no Frogs. So only a card drawn since then can be one.",
        "We count only the deals that fit all we heard.",
        "Your chance of a “yes”: about 2 out of 10.",
    ]


def test_the_best_chance_of_a_set_counts_the_pond():
    view = case(5).view
    assert best_ask(view, Level.SCALES) == Ask(1, 5)
    assert set_chances(view)[Ask(1, 5)] >= 0.455


@pytest.mark.parametrize(("players", "kinds"), [(2, 13), (3, 6), (6, 13)])
def test_reshuffling_the_secrets_changes_no_number_hint_or_move(players, kinds):
    def everything(match):
        holdings.cache_clear()
        set_chances.cache_clear()
        moves = [match.computer_choice(skill) for skill in Skill]
        said = [sentence for level in Level for _, sentence in spoken(Table(match, level))]
        return COACH.odds(match.view, NAMES, Level.COACH), said, moves

    changed = 0
    for match in islice(random_game(players, kinds, 3), 1, 50, kinds):
        other = reshuffled(match, Random(0))
        changed += other.position.hands != match.position.hands
        assert everything(other) == everything(match)
    assert changed


def test_a_thought_does_not_depend_on_the_thinkers_other_cards():
    for view in (match.view for match in islice(matches(), 0, 400, 5)):
        for ask in view.legal:
            for skill in Skill:
                bare = replace(view, hand=(ask.kind,))
                assert COACH.thought(view, ask, skill, NAMES) == COACH.thought(bare, ask, skill, NAMES)


def test_a_missed_set_teaches_more_than_a_close_call():
    missed = COACH.judge(sure_set().view, Ask(2, 1), NAMES, Level.POCKET)
    assert (
        english(missed.reason)
        == "It was better to ask Bob for Cats. We heard that the rest of your set was there."
    )
    close = COACH.judge(
        staged([(1, 2, 3, 3, 6), (1, 2, 4, 4, 5)], kinds=13).view, Ask(1, 1), NAMES, Level.POCKET
    )
    assert (missed.quality, close.quality) == (Quality.POOR, Quality.CLOSE)
    assert missed.weight > close.weight


def luck_of(match, ask):
    return COACH.luck(match.view, ask, [happening.event for happening in match.choose(ask).latest])


def test_luck_compares_the_outcome_with_its_chance():
    assert luck_of(sure_set(), Ask(1, 1)) is Luck.PLAIN
    assert luck_of(sure_set(), Ask(2, 1)) is Luck.PLAIN
    assert luck_of(staged(HANDS), Ask(1, 1)) is Luck.GOOD
    assert luck_of(staged(HANDS), Ask(2, 2)) is Luck.BAD
    assert luck_of(staged([HANDS[0], HANDS[2]], pond=(1,)), Ask(1, 2)) is Luck.GOOD
