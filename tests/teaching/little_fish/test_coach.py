import json
import re
from dataclasses import replace
from fractions import Fraction
from functools import cache
from itertools import product

import pytest

from fish_classroom.games.little_fish.box import Box
from fish_classroom.games.little_fish.events import DieRolled, Flipped
from fish_classroom.games.little_fish.ladder import suggested
from fish_classroom.games.little_fish.moves import Call, Flip, Pass, Stop
from fish_classroom.games.little_fish.players import LEVELS
from fish_classroom.games.protocol import Level, Skill
from fish_classroom.games.record import read_record
from fish_classroom.language.catalog import LANGUAGES, translate
from fish_classroom.language.message import Message
from fish_classroom.language.names import player_name, points
from fish_classroom.language.spoken import pieces
from fish_classroom.teaching.guidance.coach import Luck, Quality
from fish_classroom.teaching.guidance.spots import RowSpot, SeatSpot
from fish_classroom.teaching.little_fish.coach import LittleFishCoach
from fish_classroom.teaching.little_fish.reasons import Reason, reason_at
from fish_classroom.teaching.little_fish.spots import (
    COULD_LOSE,
    COULD_WIN,
    FLIP,
    RISKY,
    ROW_FISH,
    ROW_POINTS,
    STOP,
    CallChanceSpot,
    RiskySpot,
)
from fish_classroom.teaching.registry import presenter_of
from fish_classroom.teaching.table.choosing import Choosing
from fish_classroom.teaching.table.review import Moment, weigh
from tests.little_fish_claims import (
    CLAIMS,
    NAMES,
    THREE_QUARTERS,
    Said,
    checked_views,
    false_claims,
    name_of,
    tried,
)
from tests.little_fish_views import cards, real_moments, staged
from tests.staging import ROOT
from tools.catalogs import entries
from tools.voice import script
from tools.voice.spelling import spelled

COACH = LittleFishCoach()
RARE = (
    staged(),
    replace(staged(theirs=["1:4"], stealing=True), box=Box(10, (1, 4), 6, (-1,) * 6)),
    staged(mine="1:4", theirs=["2:3"], deck="", stealing=True, target=1),
    staged("1:4 2:3", deck="1:1 1:2 2:1 3:4 4:4 5:4 6:1 7:3", scores=(65, 73)),
    staged("1:4 2:3", deck="1:1 3:4 4:4 5:4 6:1 7:1 8:1", scores=(76, 68)),
    staged("1:4 2:4 3:4 4:4 5:4 6:4"),
    # The coach stops, though nothing can be lost.
    staged("7:3 4:1", "2:1 3:2 4:2 6:1", ["1:3 2:3 5:2"], deck="3:1 4:3 8:2 8:3", target=1),
    staged("3:4 6:3", "1:3 2:4 4:4 5:4 6:4", ["1:4 5:3"], deck="4:4 6:4 6:4", target=1),
)


def record(name):
    [path] = (ROOT / "tests/coach_cases").glob(f"{name}*.json")
    return read_record(json.loads(path.read_text(encoding="utf-8")))


def case(number):
    return record(f"lf{number}-").view


@cache
def views():
    return (*RARE, *map(case, range(1, 12)), *checked_views())


def english(sentences):
    return [translate(sentence, "en") for sentence in sentences]


def told(view, spot, level=Level.SCALES):
    return english(s for remark in COACH.origin(view, spot, NAMES, level) for s in remark.sentences)


def touchable(view, level):
    """The spots of this position that explain themselves."""
    yield from map(SeatSpot, range(len(view.catches)))
    if view.stealing:
        yield from (CallChanceSpot(call.target, call.count) for call in view.legal if isinstance(call, Call))
        if not view.unseen:
            yield RISKY
        return
    yield from (RISKY, ROW_POINTS, *map(RowSpot, range(len(view.row))))
    yield from [ROW_FISH] if level is Level.POCKET else [COULD_WIN, COULD_LOSE]
    yield from map(RiskySpot, {each.card.species for each in tried(view).outcomes if not each.is_safe})


def judging(level):
    return Level.SCALES if level is Level.POCKET else level


@cache
def verdicts(view, level):
    return {choice: COACH.judge(view, choice, NAMES, level) for choice in view.legal}


def all_that_is_said(view):
    """Each group of sentences, with where it is said."""
    for level in Level:
        said = Said(view, level, suggested(view, level))
        yield said, COACH.advice(view, NAMES, level).sentences
        for spot in touchable(view, level):
            remarks = COACH.origin(view, spot, NAMES, level)
            assert remarks
            yield from (
                (Said(view, level, said.best, None, spot, each.lit), each.sentences) for each in remarks
            )
        judge = judging(level)
        best = suggested(view, judge)
        yield from (
            (Said(view, judge, best, lit=hint.lit), hint.sentences)
            for hint in COACH.hints(view, NAMES, level)
        )
        yield from (
            (Said(view, judge, best, move), each.reason) for move, each in verdicts(view, level).items()
        )
    for skill in Skill:
        for move in view.legal:
            yield Said(view, LEVELS.get(skill, Level.SCALES), move), [COACH.thought(view, move, skill, NAMES)]


@cache
def heard_and_false():
    heard, false = set(), []
    for view in views():
        for said, sentences in all_that_is_said(view):
            assert sentences
            heard.update(sentences)
            false += [(each, said) for each in false_claims(said, sentences)]
    return heard, false


def test_every_sentence_is_true_of_its_position_level_and_move():
    assert len(views()) > 2000
    assert heard_and_false()[1][:3] == []


def test_every_sentence_of_the_catalog_has_a_claim_and_is_heard():
    shown = ("label.", "position.", "odds.", "weight.")
    written = {name_of(Message(id)) for id in entries("en", "little_fish_coach")}
    assert {name for name in written if not name.startswith(shown)} == set(CLAIMS)
    assert set(map(name_of, heard_and_false()[0])) == set(CLAIMS)


def test_a_wrong_count_and_a_sentence_with_no_claim_are_caught():
    said = Said(staged("1:4 2:3"), Level.SCALES, Flip())
    true, wrong = (
        Message("little_fish_coach.facts.risky", count=n, whole=64, points=points(7)) for n in (16, 17)
    )
    unknown = Message("little_fish_coach.advice.the_rule_says_so")
    assert false_claims(said, [true, wrong, unknown]) == [wrong, unknown]


@pytest.mark.parametrize("language", LANGUAGES)
def test_all_that_the_coach_says_is_in_the_script_and_keeps_its_counts(language):
    ids = list(entries("en", "little_fish_coach"))
    spoken = (id for id in ids if not script._UNSPOKEN.match(id))
    scripted = {
        piece for id in spoken for each in script._expanded(id, ids) for piece in pieces(each, language)
    }
    picks = [
        Message("little_fish_coach.pick", name=player_name(name, seat)) for seat, name in enumerate(NAMES)
    ]
    for sentence in (*picks, *(each for each in heard_and_false()[0] if name_of(each) != "pick")):
        said = pieces(sentence, language)
        assert set(said) <= scripted
        assert re.findall(r"\d+", " ".join(said)) == re.findall(r"\d+", translate(sentence, language))


@pytest.mark.parametrize(
    ("language", "count", "whole", "words"),
    [
        ("en", 1, 2, "one, of two cards is risky, and it could take one point."),
        (
            "en",
            21,
            22,
            "twenty-one, of twenty-two cards are risky, and one could take, twenty-one points.",
        ),
        ("uk", 1, 2, "одна картка, із двох небезпечна, і така картка може забрати один бал."),
        ("uk", 2, 21, "дві картки, із двадцяти однієї небезпечні, і одна така може забрати два бали."),
        ("uk", 5, 11, "п’ять карток, із одинадцяти небезпечні, і одна така може забрати п’ять балів."),
        (
            "uk",
            11,
            40,
            "одинадцять карток, із сорока небезпечні, і одна така може забрати, одинадцять балів.",
        ),
        (
            "uk",
            21,
            22,
            "двадцять одна картка, із двадцяти двох небезпечна, "
            "і така картка може забрати, двадцять один бал.",
        ),
        (
            "uk",
            22,
            68,
            "двадцять дві картки, із шістдесяти восьми небезпечні, "
            "і одна така може забрати, двадцять два бали.",
        ),
        ("ru", 1, 2, "одна карточка, из двух опасна, и такая карточка может забрать одно очко."),
        ("ru", 2, 21, "две карточки, из двадцати одной опасны, и одна такая может забрать два очка."),
        ("ru", 5, 11, "пять карточек, из одиннадцати опасны, и одна такая может забрать пять очков."),
        (
            "ru",
            11,
            40,
            "одиннадцать карточек, из сорока опасны, и одна такая может забрать, одиннадцать очков.",
        ),
        (
            "ru",
            21,
            22,
            "двадцать одна карточка, из двадцати двух опасна, "
            "и такая карточка может забрать, двадцать одно очко.",
        ),
        (
            "ru",
            22,
            68,
            "двадцать две карточки, из шестидесяти восьми опасны, "
            "и одна такая может забрать, двадцать два очка.",
        ),
    ],
)
def test_both_counts_are_spoken_in_their_gender_and_case(language, count, whole, words):
    sentence = Message("little_fish_coach.facts.risky", count=count, whole=whole, points=points(count))
    said = " ".join(spelled(piece, language) for piece in pieces(sentence, language))
    assert said.replace("\u0301", "").lower() == words


def test_a_word_gets_one_stress_mark():
    assert spelled("Береш 2 Сови", "uk") == "бере\u0301ш дві сови\u0301."


def test_the_scales_give_both_counts_in_every_language():
    at_stake = [view for view in views() if tried(view).risky and tried(view).points]
    why = {
        (COACH.advice(view, NAMES, Level.SCALES).sentences, tried(view).risky, tried(view).cards)
        for view in at_stake
    }
    assert len(why) > 500
    for (sentences, risky, cards_left), language in product(why, LANGUAGES):
        numbers = re.findall(r"\d+", " ".join(translate(each, language) for each in sentences))
        assert {str(risky), str(cards_left)} <= set(numbers)


def test_a_reason_gives_a_fact_of_the_position_and_never_only_a_rule():
    facts_in_themselves = {
        *(Reason.MUST_FLIP, Reason.NO_RISK, Reason.WORTHLESS_ROW, Reason.MISSES_FLIP, Reason.MISSES_STOP),
        *(Reason.NO_HELP, Reason.NO_FACE, Reason.PASS_PAYS, Reason.MISSES_CALL),
    }
    for view, level in product(views(), Level):
        *facts, last = map(name_of, COACH.advice(view, NAMES, level).sentences)
        reason = reason_at(view, level)
        assert last.endswith(f".{reason}")
        assert reason in facts_in_themselves or set(facts) - {"pick"}
        if reason.startswith("weights_"):
            assert facts[-1].startswith("origin.weight.")


def test_verdicts_come_from_the_scales_or_the_coach():
    seen = set()
    for view, level in product(views(), Level):
        judge, worth = judging(level), tried(view).worth
        is_weighted = level is Level.COACH and any(Said(view, level, Flip()).weights.values())
        best = suggested(view, judge)
        for choice, verdict in verdicts(view, level).items():
            quality = verdict.quality
            seen.add((level, quality))
            assert verdict.weight >= 0 and (view.legal[1:] or not verdict.weight)
            assert choice != best or quality is Quality.GOOD
            if level is Level.POCKET and choice == suggested(view, level):
                assert quality is not Quality.POOR
                assert (quality is Quality.RULE_MISSES) == (COACH.marked(view, level) is None)
            elif level is Level.POCKET:
                assert verdict == verdicts(view, judge)[choice]
            elif not is_weighted:
                check_plain_verdict(view, quality, worth[choice], worth[best])
    assert seen == {
        *product(Level, set(Quality) - {Quality.RULE_MISSES}),
        (Level.POCKET, Quality.RULE_MISSES),
    }


def check_plain_verdict(view, quality, hers, best):
    if not view.stealing:
        is_close = hers >= THREE_QUARTERS * best
        assert quality is (Quality.GOOD if hers == best else Quality.CLOSE if is_close else Quality.POOR)
        return
    # A call's points are rounded to sixtieths.
    rounding, fine = Fraction(1, 60), min(THREE_QUARTERS * best, best - Fraction(1, 10))
    assert quality is not Quality.GOOD or best - hers < rounding
    assert hers < fine + rounding if quality is Quality.POOR else hers > fine - rounding


def test_bad_luck_is_never_said_of_a_choice_against_the_count():
    label, blamed = Message("little_fish_coach.label.flip"), 0
    for view, level in product(views(), (Level.POCKET, Level.SCALES)):
        worth = tried(view).worth
        for choice, verdict in verdicts(view, level).items():
            if Moment(0, view.seat, label, verdict, Luck.BAD, 0).verdict.id.endswith(".bad"):
                blamed += 1
                assert max(worth.values()) - worth[choice] <= Fraction(view.stealing, 60)
    assert blamed > 2000


@pytest.mark.parametrize(
    ("name", "move", "words"),
    [
        (
            "lf-pocket-flip-nothing-to-gain",
            Flip(),
            "says flip, but it misses here. This deck could take more",
        ),
        ("lf-pocket-too-risky-1-card", Stop(), "says stop, but it misses here. This deck could bring more"),
    ],
)
def test_where_the_pocket_rule_misses_nothing_is_marked_and_following_it_gets_no_warning(name, move, words):
    match = record(name)
    assert COACH.marked(match.view, Level.POCKET) is None
    assert words in " ".join(english(COACH.advice(match.view, NAMES, Level.POCKET).sentences))
    assert COACH.judge(match.view, move, NAMES, Level.POCKET).quality is Quality.RULE_MISSES
    for level, played in ((Level.POCKET, move), (Level.SCALES, None)):
        choosing = Choosing(presenter_of(match.game), match, NAMES)
        assert choosing.touch(FLIP if move == Flip() else STOP, level) == played


def test_the_look_back_does_not_blame_luck_for_a_flip_with_nothing_to_win():
    match = record("lookback-good-choice-bad-luck")
    pocket, scales = (weigh(presenter_of(match.game), match, 26, NAMES, level) for level in list(Level)[:2])
    assert (tried(match.before(26).view).win, pocket.luck) == (0, Luck.BAD)
    assert english(pocket.sentences[:1]) == ["You followed the pocket rule, but the rule misses here."]
    assert english(scales.sentences[:1]) == ["Another move was better here."]


@pytest.mark.parametrize(
    ("view", "words"),
    [
        (
            staged("1:1 2:1 3:1 4:1"),
            "The row has 4 fish, and it adds 4 points. A long row often meets a twin.",
        ),
        (
            staged("1:1 2:1 3:1 4:1", deck="cuttlefish 5:1"),
            "1 of 2 cards is risky, and it could take 4 points.",
        ),
        (
            staged("1:4 2:3 3:1", mine="3:1", deck="3:2"),
            "The deck has 1 card. It is risky. But you would lose no",
        ),
    ],
)
def test_the_pocket_rule_fears_no_card_that_has_left_the_deck(view, words):
    assert " ".join(english(COACH.advice(view, NAMES, Level.POCKET).sentences)).startswith(words)


@pytest.mark.parametrize(
    ("number", "choice", "quality", "words"),
    [
        (
            1,
            Call(2, 1),
            Quality.POOR,
            "I would pick Тарас. Over many rolls, a call of 2 would bring more points.",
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
        (4, Pass(), Quality.POOR, "Over many rolls, a call of 2 would bring more points."),
        (5, Stop(), Quality.POOR, "5 of 47 cards are risky, but you would lose no points. I would flip."),
        (6, Stop(), Quality.POOR, "No card is risky. I would flip."),
        (7, Stop(), Quality.GOOD, "You may catch the other fish later. I would stop."),
        (8, Stop(), Quality.CLOSE, "Each flip leaves less for the others. I would flip."),
        (9, Pass(), Quality.POOR, "I would pick Мар’яна. With the extra weights, calling 1 beats your move."),
        (10, Flip(), Quality.POOR, "are all risky. You could lose 1 point. I would stop."),
        (
            11,
            Flip(),
            Quality.GOOD,
            "what these fish are worth. The extra weight tips the scales. I would flip.",
        ),
    ],
)
def test_positions_where_words_easily_mislead(number, choice, quality, words):
    verdict = COACH.judge(case(number), choice, NAMES, Level.COACH)
    assert verdict.quality is quality
    assert " ".join(english(verdict.reason)).endswith(words)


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
        ["Look at the cards of the deck. How many of them are risky?"],
        ["One bead is one point. Which pan has more beads?"],
        [
            "16 of 64 cards are risky, and one could take 7 points.",
            "The scales are almost level. Either choice is fine.",
        ],
    ]
    assert hints[-1] == COACH.advice(view, NAMES, Level.SCALES)
    assert hints[-1].lit == {COULD_WIN, COULD_LOSE}
    assert len(COACH.hints(staged(), NAMES, Level.POCKET)) == 1


def test_each_number_is_traced_to_its_cards():
    view = staged("1:3 2:2 3:4", mine="2:3 3:1", theirs=["2:1"])
    assert [told(view, RowSpot(place)) for place in range(3)] == [
        ["This fish is new to you, so it adds 3 points."],
        ["This fish adds nothing: yours is at least as good."],
        ["This fish beats yours by 3 points."],
    ]
    assert re.findall(r"\d+", " ".join(told(view, RISKY))) == ["6", "6", "3", "3"]
    assert told(view, SeatSpot(1)) == ["No fish here would add to your points."]
    assert (
        told(RARE[3], COULD_WIN, Level.COACH)[-1] == "The aim is to win the game, so the score matters too."
    )


def test_a_call_is_traced_to_its_faces_and_from_the_scales_on_to_its_points():
    view, spot = staged(theirs=["1:4 2:2"], stealing=True), CallChanceSpot(1, 2)
    faces = ["This call wins if the die shows 2 or more.", "Your catch is empty, so −1 costs you nothing."]
    assert told(view, spot, Level.POCKET) == faces
    assert told(view, spot) == [*faces, *english([Message("little_fish_coach.origin.face_beads")])]


def test_the_odds_in_words_are_the_numbers_of_the_level():
    view = staged("1:4 2:3")
    pocket = ["Risky cards: 16 out of 64.", "Fish in the row: 2. The row adds 7 points."]
    assert english(COACH.odds(view, NAMES, Level.POCKET)) == pocket
    assert english(COACH.odds(view, NAMES, Level.SCALES)) == [*pocket, "Could win: 104. Could lose: 92."]
    assert english(COACH.odds(RARE[2], NAMES, Level.COACH)) == [
        "Тарас has fish that would help you: 1 out of 1.",
        "Faces that win a call of 1: 5 out of 6.",
        "If each face came up once, the points would be about +11.",
        "Extra weight “The score”: −100.",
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
