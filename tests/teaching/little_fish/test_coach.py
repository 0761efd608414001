import json
import re
from dataclasses import replace
from functools import cache
from random import Random

import pytest

from fish_classroom.games.little_fish.box import Box
from fish_classroom.games.little_fish.events import DieRolled, Flipped
from fish_classroom.games.little_fish.ladder import suggested
from fish_classroom.games.little_fish.moves import Call, Flip, Pass, Stop
from fish_classroom.games.little_fish.players import LEVELS, choose
from fish_classroom.games.little_fish.worth import Factor
from fish_classroom.games.protocol import Level, Skill
from fish_classroom.games.record import read_record
from fish_classroom.language.catalog import LANGUAGES, translate
from fish_classroom.language.message import Message
from fish_classroom.teaching.guidance.coach import Luck, Quality
from fish_classroom.teaching.guidance.spots import RowSpot, SeatSpot
from fish_classroom.teaching.little_fish.coach import LittleFishCoach
from fish_classroom.teaching.little_fish.reasons import Reason, reason_at
from fish_classroom.teaching.little_fish.spots import (
    COULD_LOSE,
    COULD_WIN,
    RISKY,
    ROW_FISH,
    ROW_POINTS,
    STOP,
    CallChanceSpot,
)
from tests.little_fish_claims import CLAIMS, NAMES, Said, false_claims, name_of
from tests.little_fish_views import cards, counted, real_moments, seeded_views, staged
from tests.staging import ROOT

COACH = LittleFishCoach()
LONGEST_SENTENCE = 78
RARE = (
    staged(),
    replace(staged(theirs=["1:4"], stealing=True), box=Box(10, (1, 4), 6, (-1,) * 6)),
    staged(mine="1:4", theirs=["2:3"], deck="", stealing=True, target=1),
    staged("1:4 2:3", deck="1:1 1:2 2:1 3:4 4:4 5:4 6:1 7:3", scores=(65, 73)),
    staged("1:4 2:3", deck="1:1 3:4 4:4 5:4 6:1 7:1 8:1", scores=(76, 68)),
    staged("1:4 2:4 3:4 4:4 5:4 6:4"),
)


def case(number):
    [path] = (ROOT / "tests/coach_cases").glob(f"lf{number}-*.json")
    return read_record(json.loads(path.read_text(encoding="utf-8"))).view


@cache
def views():
    return (*RARE, *map(case, range(1, 12)), *seeded_views())


def english(sentences):
    return [translate(sentence, "en") for sentence in sentences]


def told(view, spot, level=Level.SCALES):
    return english(s for remark in COACH.origin(view, spot, NAMES, level) for s in remark.sentences)


def spoken(view, level):
    """All that the guide can say here."""
    spots = [
        *(ROW_FISH, ROW_POINTS, RISKY, COULD_WIN, COULD_LOSE),
        *map(RowSpot, range(len(view.row))),
        *map(SeatSpot, range(len(view.catches))),
        *(CallChanceSpot(call.target, call.count) for call in view.legal if isinstance(call, Call)),
    ]
    origins = [COACH.origin(view, spot, NAMES, level) for spot in spots]
    assert all(origins)
    for remark in (*COACH.hints(view, NAMES, level), *(remark for origin in origins for remark in origin)):
        yield from remark.sentences
    for choice in view.legal:
        yield from COACH.judge(view, choice, NAMES, level).reason
    if question := COACH.why(view, Stop(), level):
        yield from (*question.asks, *(answer.why.sentences[0] for answer in question.answers))


def test_every_advice_verdict_and_answer_is_true_of_its_position_and_move():
    heard, qualities = set(), set()
    for view in views():
        for level in Level:
            best = suggested(view, level)
            said = [(best, COACH.advice(view, NAMES, level).sentences)]
            for choice in view.legal:
                verdict = COACH.judge(view, choice, NAMES, level)
                said.append((choice, verdict.reason))
                qualities.add((level, verdict.quality))
                check_verdict(view, level, choice, best, verdict)
                if question := COACH.why(view, choice, level):
                    said.append((choice, [answer.why.sentences[0] for answer in question.answers]))
                assert bool(question) == (choice == best == Stop())
            for choice, sentences in said:
                heard.update(map(name_of, sentences))
                assert false_claims(Said(view, level, choice, best), sentences) == [], (view, level, choice)
    assert heard == set(CLAIMS)
    assert len(qualities) == len(Level) * len(Quality)


def check_verdict(view, level, choice, best, verdict):
    assert verdict.weight >= 0 and (view.legal[1:] or not verdict.weight)
    assert choice != best or verdict.quality is Quality.GOOD
    if verdict.quality is not Quality.GOOD:
        text = " ".join(english(verdict.reason))
        if not isinstance(best, Call):
            assert type(best).__name__.lower() in text
        elif isinstance(choice, Call) and choice.target != best.target:
            assert NAMES[best.target] in text or (level is Level.POCKET and "would call" in text)
        else:
            assert re.search(rf"call(ing)? {best.count}", text)
    if verdict.quality is Quality.CLOSE and not view.stealing:
        n = counted(view)
        assert (n.points and n.risky) if choice == Stop() else n.safe


def test_every_sentence_is_short_and_has_at_most_one_small_variable():
    sentences = {s for view in (*RARE, *views()[::12]) for level in Level for s in spoken(view, level)}
    assert len(sentences) > 120
    for sentence in sentences:
        assert len(sentence.arguments) <= 1
        assert all(value in NAMES or value <= 20 for _, value in sentence.arguments)
        assert len(translate(sentence, "en").split()) <= 12, sentence
        for language in LANGUAGES:
            text = translate(sentence, language)
            assert 0 < len(text) <= LONGEST_SENTENCE and not re.search(r"\d[.,]\d", text), text


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_reason_and_weight_has_its_words(language):
    for reason in Reason:
        assert translate(Message(f"little_fish_coach.advice.{reason}", count=2), language)
    for factor in Factor:
        name = factor.name.lower()
        assert 1 <= len(translate(Message(f"little_fish_coach.weight.{name}"), language).split()) <= 3
        assert translate(Message(f"little_fish_coach.origin.weight.{name}"), language)


def test_a_robot_thinks_its_real_reason_in_five_words():
    thoughts = set()
    for view in (*RARE, *views()[::4]):
        for skill in Skill:
            thought = COACH.thought(view, choose(view, skill, Random(0)), skill, NAMES)
            thoughts.add(thought)
            if skill in LEVELS:
                assert name_of(thought) == f"thought.{reason_at(view, LEVELS[skill])}"
    assert max(len(translate(each, language).split()) for each in thoughts for language in LANGUAGES) <= 5
    assert english(
        COACH.thought(RARE[3], choose(RARE[3], skill, Random(0)), skill, NAMES) for skill in Skill
    ) == [
        "Nice fish! I stop.",
        "More to lose. Stop!",
        "I am behind. Risk it!",
    ]


def test_why_did_you_stop_has_three_pictures_with_a_right_and_a_wrong_one():
    questions = {COACH.why(view, Stop(), level) for view in views()[::3] for level in Level} - {None}
    assert {[reply.is_right for reply in q.answers].index(True) for q in questions} == {0, 1, 2}
    for question in questions:
        assert len({reply.picture for reply in question.answers}) == 3
        assert {reply.is_right for reply in question.answers} == {True, False}
        for reply in question.answers:
            assert reply.why.id.endswith("right" if reply.is_right else "wrong")
            assert (ROOT / f"images/256/{reply.picture}.png").exists()
            assert all(2 <= len(translate(reply.label, language).split()) <= 4 for language in LANGUAGES)


@pytest.mark.parametrize(
    ("number", "choice", "quality", "words"),
    [
        (
            1,
            Call(2, 1),
            Quality.POOR,
            "I would pick Тарас. Over many rolls, calling 2 wins more than your move.",
        ),
        (
            2,
            Call(2, 3),
            Quality.CLOSE,
            "I would pick Тарас. With the extra weights, calling 3 beats your move.",
        ),
        (
            3,
            Call(2, 3),
            Quality.POOR,
            "I would pick Тарас. With the extra weights, calling 3 beats your move.",
        ),
        (4, Pass(), Quality.POOR, "Over many rolls, calling 2 wins more than your move."),
        (5, Stop(), Quality.POOR, "This row has no points to lose. I would flip."),
        (6, Stop(), Quality.POOR, "No card is risky. I would flip."),
        (7, Stop(), Quality.GOOD, "You may catch the other fish later. I would stop."),
        (8, Stop(), Quality.CLOSE, "Each flip leaves less for the others. I would flip."),
        (9, Pass(), Quality.POOR, "I would pick Мар’яна. With the extra weights, calling 1 beats your move."),
        (10, Flip(), Quality.POOR, "No safe card is left. I would stop."),
        (11, Flip(), Quality.GOOD, "The extra weight tips the scales. I would flip."),
    ],
)
def test_positions_where_words_easily_mislead(number, choice, quality, words):
    verdict = COACH.judge(case(number), choice, NAMES, Level.COACH)
    assert (verdict.quality, " ".join(english(verdict.reason))) == (quality, words)


def test_a_move_is_judged_by_her_own_level():
    view = staged("1:1 2:1 3:1 4:1", mine="2:1 3:1")
    assert [COACH.judge(view, Stop(), NAMES, level).quality for level in Level] == [
        Quality.GOOD,
        Quality.POOR,
        Quality.POOR,
    ]
    assert english(COACH.judge(view, Flip(), NAMES, Level.POCKET).reason) == [
        "4 fish is too risky. I would stop.",
        "But if you count every card, your move is good too.",
    ]


@pytest.mark.parametrize("level", Level)
def test_a_mistake_teaches_more_than_a_good_stop_and_that_more_than_an_easy_flip(level):
    big = staged("1:4 2:4 3:4 4:4")
    moves = [(big, Flip()), (big, Stop()), (staged("1:1"), Flip()), (staged(), Flip())]
    weights = [COACH.judge(view, choice, NAMES, level).weight for view, choice in moves]
    assert weights == sorted(set(weights), reverse=True)


def test_hints_end_in_the_advice_and_a_forced_move_needs_one():
    view = staged("1:4 2:3")
    hints = COACH.hints(view, NAMES, Level.POCKET)
    assert [english(hint.sentences) for hint in hints] == [
        ["Look at your row."],
        ["Are there 4 fish yet, or 6 points?"],
        ["7 points is too much to lose. I would stop."],
    ]
    assert hints[-1] == COACH.advice(view, NAMES, Level.POCKET)
    assert hints[-1].lit == {STOP, ROW_POINTS}
    assert len(COACH.hints(staged(), NAMES, Level.POCKET)) == 1


def test_each_number_is_traced_to_its_cards():
    view = staged("1:3 2:2 3:4", mine="2:3 3:1", theirs=["2:1"])
    assert [told(view, RowSpot(place)) for place in range(3)] == [
        ["This fish is new to you, so it adds 3 points."],
        ["This fish adds nothing: yours is at least as good."],
        ["This fish beats yours by 3 points."],
    ]
    assert re.findall(r"\d+", " ".join(told(view, RISKY))) == ["5", "3", "4", "6"]
    assert re.findall(r"\d+", " ".join(told(view, COULD_LOSE))) == ["6", "3", "3"]
    assert told(view, SeatSpot(1)) == ["No fish here would add to your points."]
    assert told(RARE[3], COULD_WIN, Level.COACH)[-1] == "The score changes how much a risk is worth."


def test_a_call_is_traced_to_its_faces_and_from_the_scales_on_to_its_points():
    view, spot = staged(theirs=["1:4 2:2"], stealing=True), CallChanceSpot(1, 2)
    faces = ["This call wins if the die shows 2 or more.", "Your catch is empty, so −1 costs you nothing."]
    assert told(view, spot, Level.POCKET) == faces
    assert told(view, spot) == [*faces, "About this many points come from 60 such rolls."]


def test_the_odds_in_words_are_the_numbers_of_the_level():
    view = staged("1:4 2:3")
    pocket = ["Risky cards: 16 out of 64.", "Fish in the row: 2. They add 7 points."]
    assert english(COACH.odds(view, NAMES, Level.POCKET)) == pocket
    assert english(COACH.odds(view, NAMES, Level.SCALES)) == [*pocket, "Could win: 104. Could lose: 92."]
    assert english(COACH.odds(RARE[2], NAMES, Level.COACH)) == [
        "Тарас has fish that would help you: 1 out of 1.",
        "Faces that win a call of 1: 5 out of 6.",
        "Points in 60 rolls: +110.",
        "Extra weight “The score”: −1000.",
    ]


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
