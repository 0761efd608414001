import re
from random import Random

import pytest

from fish_classroom.games.little_fish.advice import Advice, Reason, advise
from fish_classroom.games.little_fish.events import DieRolled, Flipped
from fish_classroom.games.little_fish.moves import Call, Flip, Pass, Stop
from fish_classroom.games.little_fish.odds import flip_odds
from fish_classroom.games.little_fish.players import choose
from fish_classroom.games.protocol import Level, Skill
from fish_classroom.language.catalog import LANGUAGES, translate
from fish_classroom.language.message import Message
from fish_classroom.teaching.guidance.coach import Luck, Quality
from fish_classroom.teaching.little_fish import reasons
from fish_classroom.teaching.little_fish.coach import LittleFishCoach
from fish_classroom.teaching.little_fish.spots import CUTTLEFISHES, FLIP, SAFE, STOP, TWINS, CallChanceSpot
from tests.little_fish_views import cards, real_moments, reshuffled, staged

COACH = LittleFishCoach()
NAMES = ("Оля", "Тарас", "Мар’яна", "{Max}")
TOPICS = (SAFE, TWINS, CUTTLEFISHES, STOP, FLIP)
SURE = re.compile(
    r"\b(0%|100%|never|always|impossible|certain|ніколи|завжди|неможливо|обов’язково"
    r"|никогда|всегда|невозможно|обязательно)"
)
LONGEST_SENTENCE = 78


def remarks(view, level):
    topics = [
        *TOPICS,
        *(CallChanceSpot(call.target, call.count) for call in view.legal if isinstance(call, Call)),
    ]
    origins = [COACH.origin(view, topic, NAMES, level) for topic in topics]
    assert all(origins)
    return [*COACH.hints(view, NAMES, level), *(remark for origin in origins for remark in origin)]


def spoken(view, level):
    """All that the guide or a computer player can say here."""
    return [
        *(sentence for remark in remarks(view, level) for sentence in remark.sentences),
        *COACH.odds(view, NAMES, level),
        *(COACH.label(choice, NAMES) for choice in view.legal),
        *(sentence for choice in view.legal for sentence in COACH.judge(view, choice, NAMES, level).reason),
        *(COACH.thought(view, choose(view, skill, Random(0)), skill, NAMES) for skill in Skill),
    ]


def english(sentences):
    return [translate(sentence, "en") for sentence in sentences]


def told(view, topic):
    return english(s for remark in COACH.origin(view, topic, NAMES, Level.COUNTS) for s in remark.sentences)


@pytest.mark.parametrize("level", Level)
def test_every_sentence_is_short_in_every_language_and_only_certainty_reads_as_certain(level):
    views = [match.view for match in real_moments()]
    sentences, uncertain = set(), set()
    for view in views[list(Level).index(level) :: 3]:
        said = spoken(view, level)
        sentences.update(said)
        odds = flip_odds(view) if view.row else None
        if odds and odds.safe and odds.twin and odds.cuttlefish:
            uncertain.update(said)
    assert len(uncertain) > 100
    for sentence in sentences:
        for language in LANGUAGES:
            text = translate(sentence, language)
            assert 0 < len(text) <= LONGEST_SENTENCE, text
            assert not re.search(r"\d[.,]\d|[.!?] ", text), text
            assert sentence not in uncertain or not SURE.search(text), text


@pytest.mark.parametrize("reason", Reason)
def test_every_reason_has_words_for_the_guide_and_for_a_computer_player(reason):
    for language in LANGUAGES:
        for level in Level:
            assert translate(reasons.why(staged("1:3"), Advice(Flip(), reason, {}), level), language)
        assert translate(Message(f"little_fish_coach.thought.{reason}", points=3), language)


def test_the_position_names_the_row_and_every_catch():
    view = staged("1:3 2:1", mine="3:2 3:4")
    assert english(COACH.position(view, NAMES)) == [
        "The deck has 62 cards.",
        "In the row: Clownfish 3 and Goldfish 1.",
        "Оля has a catch worth 4 points: Pufferfish 4.",
        "Тарас has no catch yet.",
    ]
    for match in real_moments()[::20]:
        for language in LANGUAGES:
            assert all(translate(sentence, language) for sentence in COACH.position(match.view, NAMES))


def test_reshuffling_the_deck_changes_no_word():
    for seed, match in enumerate(real_moments()[::15]):
        assert spoken(reshuffled(match, seed).view, Level.COUNTS) == spoken(match.view, Level.COUNTS)


def test_the_advice_is_a_suggestion_and_a_reason_and_is_the_last_hint():
    view = staged("1:4 2:4 3:4")
    advice = COACH.advice(view, NAMES, Level.COUNTS)
    assert english(advice.sentences) == [
        "My advice: stop now.",
        "It does not pay to risk 12 points (risky cards: 21 out of 63).",
    ]
    assert advice.lit == {STOP}
    assert COACH.hints(view, NAMES, Level.COUNTS)[2] == advice


def test_each_number_is_traced_to_its_cards():
    view = staged("1:3 2:2 3:4", mine="2:3 3:1")
    assert "Take the risky cards away: 61 − 19 = 42." in told(view, SAFE)
    assert "Such a twin takes 3 points, but leaves you 3 points." in told(view, TWINS)
    assert "The rest are in the deck: 6 − 0 = 6." in told(view, CUTTLEFISHES)
    assert told(view, STOP)[1:] == [
        "Clownfish is new to your catch and adds 3 points.",
        "Goldfish 2 adds nothing: you already have a 3.",
        "Pufferfish 4 replaces your 1 and adds 3 points.",
        "Stop now, and your catch grows by 6 points.",
    ]
    # 42 safe cards keep 6 points each and add 7 × 13; 8 twins spare 3 points each.
    assert told(view, FLIP)[-3:] == [
        "That makes 367 points in 61 tries.",
        "In 10 tries, one more flip wins about 60 points.",
        "In 10 tries, stopping wins 60 points.",
    ]


def test_a_call_is_traced_to_its_faces():
    assert told(staged(theirs=["1:4 2:2"], stealing=True), CallChanceSpot(1, 2))[1:] == [
        "A call of 2 wins on the faces 2, 3 and 3.",
        "Rolling 2 or more: 3 out of 6.",
        "Тарас has cards that add to your points: 2 out of 2.",
        "Your catch is empty, so −1 costs you nothing.",
        "In 10 tries, this call wins about 30 points.",
    ]


def test_the_advised_choice_is_good_and_a_forced_one_has_no_weight():
    qualities = set()
    for match in real_moments()[::3]:
        for choice in match.legal:
            judgement = COACH.judge(match.view, choice, NAMES, Level.WORDS)
            qualities.add(judgement.quality)
            assert judgement.weight >= 0
            assert judgement.weight == 0 or len(match.legal) > 1
            assert judgement.quality is Quality.GOOD or choice != advise(match.view).choice
    assert qualities == set(Quality)


@pytest.mark.parametrize(
    ("view", "choice", "quality"),
    [
        (staged("1:4 2:4 3:4 4:4 5:4"), Flip(), Quality.POOR),
        (staged("1:2 2:2 3:2"), Stop(), Quality.CLOSE),
        (staged("1:3 2:3 3:3"), Flip(), Quality.CLOSE),
        (staged(theirs=["1:4 2:4"], stealing=True), Pass(), Quality.POOR),
        (staged("1:1", mine="2:4", theirs=["2:3"], deck="2:1"), Flip(), Quality.GOOD),
    ],
)
def test_only_a_clear_loss_is_poor(view, choice, quality):
    assert COACH.judge(view, choice, NAMES, Level.WORDS).quality is quality


@pytest.mark.parametrize(
    ("view", "card", "safe", "luck"),
    [
        (staged("1:4 2:3"), "1:1", False, Luck.BAD),
        (staged("1:4 2:3"), "cuttlefish", False, Luck.BAD),
        (staged("1:4 2:3"), "3:4", True, Luck.GOOD),
        (staged("1:4 2:3"), "3:1", True, Luck.PLAIN),
        (staged("1:4 2:3", mine="2:4"), "2:1", False, Luck.PLAIN),
        (staged("1:4 2:3", deck="1:1"), "1:1", False, Luck.PLAIN),
        (staged(), "cuttlefish", False, Luck.PLAIN),
    ],
)
def test_the_luck_of_a_flip(view, card, safe, luck):
    assert COACH.luck(view, Flip(), [Flipped(0, *cards(card), safe)]) is luck


@pytest.mark.parametrize(
    ("count", "die", "gained", "rule", "luck"),
    [
        (1, 2, 2, "steal_won", Luck.PLAIN),
        (3, 3, 6, "steal_won", Luck.GOOD),
        (3, 2, 0, "steal_missed", Luck.PLAIN),
        (2, 1, 0, "steal_missed", Luck.BAD),
        (3, -1, -4, "steal_minus", Luck.BAD),
    ],
)
def test_the_luck_of_a_roll(count, die, gained, rule, luck):
    view = staged(mine="4:4", theirs=["1:2 2:2 3:2"], stealing=True)
    assert COACH.luck(view, Call(1, count), [DieRolled(0, 1, count, die, (), gained, rule)]) is luck


def test_a_stop_has_no_luck():
    stops = [match for match in real_moments() if match.view.row][::10]
    lucks = {COACH.luck(m.view, Stop(), [h.event for h in m.choose(Stop()).latest]) for m in stops}
    assert lucks == {Luck.PLAIN}


def test_each_level_thinks_its_own_thought():
    view = staged("1:4 2:3", deck="1:1 1:2 2:1 3:4 4:4 5:4 6:1 7:3", scores=(65, 73))
    assert english(COACH.thought(view, choose(view, skill, Random(0)), skill, NAMES) for skill in Skill) == [
        "I like this fish, so I stop!",
        "One more fish is not worth risking 7 points.",
        "I am behind, so I take a risk.",
    ]
