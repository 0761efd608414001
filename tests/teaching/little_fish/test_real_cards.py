import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fish_classroom.games.errors import RecordError
from fish_classroom.games.little_fish.box import STANDARD_BOX
from fish_classroom.games.little_fish.cards import CARD_NAMED, CUTTLEFISH
from fish_classroom.games.little_fish.events import DieRolled, Flipped
from fish_classroom.games.little_fish.moves import Stop
from fish_classroom.games.little_fish.odds import flip_odds
from fish_classroom.games.match import Deal, Match
from fish_classroom.games.protocol import Level, Skill
from fish_classroom.games.registry import LITTLE_FISH
from fish_classroom.language.catalog import LANGUAGES, translate
from fish_classroom.storage.reading import parse_json, read_json
from fish_classroom.teaching.guidance.problems import problem
from fish_classroom.teaching.guidance.prompt import NEXT, REDO, UNDO
from fish_classroom.teaching.little_fish.desk import CATCH, OUT, ROW, Desk
from fish_classroom.teaching.little_fish.desk_file import read_desk, write_desk
from fish_classroom.teaching.little_fish.real_cards import (
    CLEAR,
    NEXT_PLAYER,
    PLAYERS,
    ROW_OUT,
    ROW_TO_CATCH,
    STEAL_LOST,
    STEAL_WON,
    TAKE_BACK,
    CardKeySpot,
    DeskPileSpot,
    RealCards,
)
from fish_classroom.teaching.little_fish.spots import FLIP, STOP
from fish_classroom.teaching.registry import PRESENTERS
from tests.pupil import StandInPupil
from tests.staging import ROOT, cards

SAMPLE = ROOT / "tests" / "stored" / "format-1" / "real-cards.json"


def said(real):
    return real.prompt.saying.sentences + real.prompt.advice.sentences


def enter(real, pile, cards):
    real.act(DeskPileSpot(pile))
    for card in cards:
        real.act(CardKeySpot(CARD_NAMED[str(card)]))


def test_a_game_clicked_in_gets_the_advice_of_the_table():
    match, compared = Match.replay(Deal(LITTLE_FISH, ("",) * 3, LITTLE_FISH.short_size, 4)), 0
    while not match.over:
        now = match.position
        if now.row:
            real = RealCards(Desk(), StandInPupil())
            real.act(PLAYERS)
            for place in range(3):
                enter(real, CATCH + place, now.catches[(now.turn + place) % 3])
            enter(real, OUT, now.discard)
            enter(real, ROW, now.row)
            advice = PRESENTERS[LITTLE_FISH.name].coach.advice(match.view, real.names, Level.SCALES)
            assert real.prompt.advice.sentences == advice.sentences
            assert flip_odds(real.desk.view) == flip_odds(match.view)
            compared += 1
        match = match.choose(match.computer_choice(Skill.FAIR))
    assert compared > 30


def click_in(real, match):
    """Clicks the latest move as a teacher would who watches the paper game."""
    if match.turns[-1].move == Stop():
        real.act(STOP)
    for event, _ in match.latest:
        if isinstance(event, Flipped):
            for _ in range(1 if event.safe else 2):
                real.act(CardKeySpot(event.card))
        elif isinstance(event, DieRolled) and event.cards:
            real.act(STEAL_LOST if event.die < 0 else DeskPileSpot(CATCH + event.target))
            for card in event.cards:
                real.act(CardKeySpot(card))
    if real.desk.is_stealing and not match.position.stealing:
        real.act(NEXT)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_round_clicked_move_by_move_passes_the_turn_and_steals_by_the_rules(players):
    rules, coach = set(), PRESENTERS[LITTLE_FISH.name].coach
    for seed in range(6):
        match = Match.replay(Deal(LITTLE_FISH, ("",) * players, LITTLE_FISH.short_size, seed))
        real = RealCards(Desk(((),) * (CATCH + players)), StandInPupil())
        for _ in range(match.position.turn):
            real.act(NEXT_PLAYER)
        while not (match := match.choose(match.computer_choice(Skill.FAIR))).over and match.position.deck:
            click_in(real, match)
            rules |= {event.rule for event, _ in match.latest}
            assert real.desk.view == match.view
            assert read_desk(write_desk(real.desk)) == real.desk
            if match.view.stealing:
                assert said(real)[:-1] == coach.advice(match.view, real.names, Level.SCALES).sentences
    assert rules >= {"stop", "twin", "cuttlefish", "steal_won", "steal_missed", "steal_minus"}


def test_a_file_without_its_optional_keys_gives_the_same_choice_to_the_first_player():
    desk = Desk((cards("1:1"), (), cards("2:1"), cards("3:1"), cards("4:1")), turn=2)
    data = write_desk(desk)
    assert (data["format"], data.pop("turn")) == (1, 2)
    assert read_desk(data).catches == (cards("4:1"), cards("2:1"), cards("3:1"))


@pytest.mark.parametrize("misfit", [{"turn": 3}, {"turn": -1}, {"turn": "1"}, {"stolen": 0}, {"stolen": []}])
def test_an_optional_key_that_does_not_fit_is_ignored(misfit):
    assert read_desk(read_json(SAMPLE) | misfit) == read_desk(read_json(SAMPLE))


@pytest.mark.parametrize(
    ("pile", "cards", "cause"),
    [
        (OUT, ["2:1"] * 3, "too_many"),
        (OUT, ["cuttlefish"] * 7, "extra_cuttlefish"),
        (ROW, ["2:1", "3:1", "2:4"], "twin"),
        (ROW, ["cuttlefish"], "cuttlefish_in_row"),
        (CATCH, ["cuttlefish"], "cuttlefish_in_catch"),
        (CATCH + 1, ["cuttlefish"], "cuttlefish_in_catch"),
        (OUT, STANDARD_BOX.deck, "empty_deck"),
    ],
)
def test_an_impossible_card_is_explained_on_the_screen_and_in_a_file(pile, cards, cause):
    real = RealCards(Desk(), StandInPupil())
    enter(real, pile, cards)
    sentences = real.prompt.saying.sentences
    assert sentences[0].id == f"real_cards.cannot.{cause}"
    assert len(real.desk.cards) == len(cards) - 1
    with pytest.raises(RecordError) as refused:
        read_desk(write_desk(Desk().with_pile(pile, tuple(cards))))
    assert refused.value.cause == f"desk.{cause}"
    for language in LANGUAGES:
        assert all(translate(words, language) for words in (*sentences, problem(refused.value)))


def test_the_icons_under_the_scales_answer_a_touch():
    real = RealCards(Desk(), StandInPupil())
    enter(real, ROW, ["1:4"])
    real.act(FLIP)
    assert real.prompt.saying.sentences[-1].id == "real_cards.prompt.flip"
    real.act(STOP)
    assert (real.desk.piles[ROW], len(real.desk.piles[CATCH])) == ((), 1)


def test_only_the_coach_assumes_anything_and_says_so_after_the_advice():
    real = RealCards(Desk(), StandInPupil())
    enter(real, ROW, ["1:4"])
    assert not real.prompt.saying.sentences
    assert translate(real.prompt.advice.sentences[0], "en").startswith("11 of 65 cards are risky")
    real.pupil.progress.level = Level.COACH
    assert said(real)[0].id.startswith("little_fish_coach.")
    assert said(real)[-1].id == "real_cards.assumes.empty"
    enter(real, CATCH + 1, ["2:4"])
    assert said(real)[-1].id == "real_cards.assumes.entered"


def test_cards_of_players_who_leave_stay_out_of_the_deck():
    real = RealCards(Desk(), StandInPupil())
    real.act(PLAYERS)
    real.act(PLAYERS)
    enter(real, CATCH + 3, ["2:4"])
    real.act(PLAYERS)
    assert write_desk(real.desk)["out"] == ["2:4"] and len(real.names) == 2


CARDS = st.sampled_from(sorted(CARD_NAMED))
ACTIONS = st.one_of(
    st.just(lambda real: CardKeySpot(CUTTLEFISH)),
    CARDS.map(lambda name: lambda real: CardKeySpot(CARD_NAMED[name])),
    st.integers(0, 5).map(lambda pile: lambda real: DeskPileSpot(pile % len(real.desk.piles))),
    st.sampled_from([ROW_TO_CATCH, ROW_OUT, NEXT, NEXT_PLAYER, STEAL_WON, STEAL_LOST]).map(
        lambda spot: lambda real: spot
    ),
    st.sampled_from([UNDO, REDO, CLEAR, TAKE_BACK, PLAYERS]).map(lambda spot: lambda real: spot),
)


@given(st.lists(ACTIONS, min_size=20, max_size=80))
def test_any_clicks_leave_a_possible_desk_that_saves_and_undoes(actions):
    real = RealCards(Desk(), StandInPupil())
    for action in actions:
        spot = action(real)
        for _ in range(2 if spot == CardKeySpot(CUTTLEFISH) else 1):
            real.act(spot)
        assert real.pile < len(real.desk.piles) and said(real)
        assert read_desk(write_desk(real.desk)) == real.desk
    last = real.desk
    for _ in actions * 2:
        real.act(UNDO)
    assert real.desk == Desk()
    while real.desk != last and real.prompt.top.can_redo:
        real.act(REDO)
    assert real.desk == last


def test_a_file_of_format_1_opens():
    desk = read_desk(read_json(SAMPLE))
    odds = flip_odds(desk.view)
    assert (odds.safe, odds.twin, odds.cuttlefish, odds.stop_points) == (39, 14, 5, 7)
    assert write_desk(desk) == json.loads(SAMPLE.read_bytes())


VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5) | CARDS,
    lambda inner: st.lists(inner, max_size=5) | st.dictionaries(st.text(max_size=3), inner, max_size=2),
    max_leaves=8,
)
PILES = st.lists(CARDS, max_size=5)


@st.composite
def spoilt_files(draw):
    data = json.loads(SAMPLE.read_bytes())
    key = draw(st.sampled_from(sorted(data)))
    data[key] = draw(VALUES | PILES | st.lists(PILES, max_size=5))
    if not draw(st.integers(0, 9)):
        del data[key]
    content = json.dumps(data).encode()
    place = draw(st.integers(0, 4 * len(content)))
    return content[:place] + draw(st.binary(max_size=2)) * (place < len(content)) + content[place + 1 :]


@settings(max_examples=300)
@given(spoilt_files())
def test_any_file_gives_a_possible_desk_or_a_refusal_in_words(content):
    try:
        desk = read_desk(parse_json(content))
    except RecordError as error:
        assert all(translate(problem(error), language) for language in LANGUAGES)
    else:
        assert sorted(desk.cards + desk.view.unseen) == sorted(STANDARD_BOX.deck)
        assert said(RealCards(desk, StandInPupil()))


@pytest.mark.parametrize(
    ("last", "caught", "out"), [("2:1", "1:3", "2:4 3:4 2:1"), ("C", "", "1:3 2:4 3:4 C")]
)
def test_a_second_click_plays_out_a_twin_or_a_cuttlefish(last, caught, out):
    real = RealCards(Desk(), StandInPupil())
    for card in cards(f"1:3 2:4 3:4 {last}"):
        real.act(CardKeySpot(card))
    assert real.desk.piles[ROW] == cards("1:3 2:4 3:4")
    real.act(CardKeySpot(*cards(last)))
    assert [real.desk.piles[pile] for pile in (ROW, CATCH, OUT)] == [(), cards(caught), cards(out)]
