"""Every piece that can be said has a fresh clip. None of this needs a synthesiser."""

import ast
from array import array

import pytest

from fish_classroom.games.little_fish.cards import HIGHEST_VALUE, MOST_SPECIES
from fish_classroom.language.catalog import LANGUAGES
from fish_classroom.language.clips import INDEX, PACK, Clips, Sound
from fish_classroom.language.message import YOU, Message
from fish_classroom.language.names import of_animals, player_name, points
from fish_classroom.language.spoken import pieces
from fish_classroom.resources import LOCALES
from fish_classroom.teaching.guidance.chance import Chance
from tests.language.message_ids import Reader, families
from tests.source import last_name, package
from tools.voice import pack
from tools.voice.real_play import scenes
from tools.voice.script import NOMINATIVE, script
from tools.voice.spelling import spelled

every_language = pytest.mark.parametrize("language", LANGUAGES)
_SEE_NUMBERS = pieces(Message("spoken.see_numbers"), "en")[0]


@every_language
def test_every_piece_has_a_clip_and_no_clip_is_stale(language):
    wanted, clips = pack.sources(script(language), language), Clips(LOCALES / language).index
    made = {key: clip.source for key, clip in clips.items() if clip.source != pack.PERSON}
    assert not wanted.keys() - clips.keys(), "run `python -m tools.voice`"
    assert not made.items() - wanted.items(), "run `python -m tools.voice`"


def test_all_clips_fit_in_fifty_megabytes():
    assert sum((LOCALES / each / name).stat().st_size for each in LANGUAGES for name in (PACK, INDEX)) <= 50e6


def test_real_play_says_nothing_that_the_script_lacks(tmp_path):
    said, names = set(), set()
    for scene in scenes(tmp_path, seed=1, patience=12):
        said.update(scene.speech.words)
        names.update(target.name for target in scene.targets.values())
    assert len(said) > 300
    for language in LANGUAGES:
        assert not {piece for each in said | names for piece in pieces(each, language)} - script(language)
        assert all(pieces(each, language) for each in said if isinstance(each, Message))
    assert not [each for each in said if _SEE_NUMBERS in pieces(each, "en")]


@every_language
def test_every_round_score_of_any_box_is_said(language):
    known = script(language)
    for score in range(1, MOST_SPECIES * HIGHEST_VALUE + 1):
        for name in (YOU, Message("table.robot"), player_name("Оля", 3)):
            said = pieces(Message("little_fish.score.gets", name=name, points=points(score)), language)
            assert str(score) in " ".join(said).split()
            assert known.issuperset(said)


def test_the_script_knows_which_sentences_have_their_animals_in_the_nominative():
    source, found = package(), set()
    reader = Reader(source, families())
    for path, call in source.calls("Message"):
        values = [each.value for each in call.keywords if each.arg == "animals"]
        makers = {
            last_name(made.func) for v in values for made in source.origins(v) if isinstance(made, ast.Call)
        }
        if "animals" in makers and path.startswith("teaching/") and "/lessons/" not in path:
            found.update(reader.strings(path, call.args[0]))
    assert found == NOMINATIVE


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        (Message("table.win", name=player_name("Оля", 1)), ["Penguin wins!"]),
        (Message("table.win", name=player_name("", 2)), ["Whale wins!"]),
        (Message("go_fish.has_none", name=YOU, animals=of_animals(6)), ["You have no Owls"]),
        (
            Message("go_fish.has_none", name=player_name("Оля", 0), animals=of_animals(6)),
            ["Dolphin,", "This player has no Owls"],
        ),
        (Message("little_fish.grows", points=points(10)), ["The catch grows by 10 points"]),
        (Message("little_fish.grows", points=points(21)), ["The catch grows,", "By 21 points"]),
        (Message("little_fish.grows", points=points(69)), ["Look at the numbers on the screen"]),
        (Chance.out_of(2, 6).count, ["2 out of 6"]),
        (Chance.out_of(20, 63).count, ["About 3 out of 10"]),
        (Chance.out_of(1, 63).count, ["Less than 1 out of 10"]),
        (Chance.out_of(62, 63).count, ["More than 9 out of 10"]),
        ("what somebody typed", []),
    ],
)
def test_pieces(words, expected):
    assert pieces(words, "en") == expected


@pytest.mark.parametrize(
    ("language", "piece", "expected"),
    [
        ("uk", "Ще 2 Сови,", "Ще дві Сови,"),
        ("uk", "Ти береш 1 картку", "Ти береш одну картку."),
        ("uk", "1 з 63", "один із шістдесяти трьох."),
        ("uk", "На кубику −1", "На кубику мінус один."),
        ("ru", "1 очко и 2 рыбки", "одно очко и две рыбки."),
        ("ru", "Меньше 4 рыбок", "Меньше четырёх рыбок."),
        ("uk", "+10 000", "плюс десять тисяч."),
        ("ru", "До 1 000", "До одной тысячи."),
        ("uk", "До 1 000", "До однієї тисячі."),
        ("uk", "Крок 1/4", "Крок один із чотирьох."),
        ("ru", "Шаг 1/4", "Шаг один из четырёх."),
        ("uk", "Каракатиць у цій коробці лише 2", "Каракатиць у цій коробці лише дві."),
        ("uk", "У цій коробці таких лише 1", "У цій коробці таких лише одна."),
        ("ru", "Каракатиц в этой коробке всего 1", "Каракатиц в этой коробке всего одна."),
        ("ru", "В этой коробке таких всего 2", "В этой коробке таких всего две."),
        ("uk", "І ти береш рівно 1", "І ти береш рівно одну."),
        ("ru", "И ты берёшь ровно 2", "И ты берёшь ровно две."),
        (
            "uk",
            "Небезпечних карток було 21 з 63",
            "Небезпечних карток було двадцять одна із шістдесяти трьох.",
        ),
        ("ru", "Опасных карточек было 2 из 6", "Опасных карточек было две из шести."),
        ("uk", "Грань із −1", "Грань з числом мінус один."),
        ("uk", "Після −1", "Після числа мінус один."),
        ("ru", "Грань с −1", "Грань с числом минус один."),
        ("ru", "После −1", "После числа минус один."),
        ("en", "+10,000", "plus ten thousand."),
    ],
)
def test_numbers_are_spelled_in_their_gender_and_case(language, piece, expected):
    assert spelled(piece, language).replace("\u0301", "").lower() == expected.lower()


@pytest.mark.parametrize(("total", "ending"), [(25, ["14", "Out of 25"]), (99, [_SEE_NUMBERS])])
def test_a_vote_is_said_with_its_counts(total, ending):
    vote = Message("vote.result", option=Message("ui.next"), hands=14, total=total)
    assert pieces(vote, "en")[-len(ending) :] == ending
    assert script("en").issuperset(ending)


def test_a_piece_that_leads_on_is_synthesised_with_a_sequel_and_equal_clips_are_kept_once(
    tmp_path, monkeypatch
):
    monkeypatch.setattr(
        pack, "_encoded", lambda samples, source: pack.Encoded(b"H", samples.tobytes(), 1, source)
    )
    pack.update(
        tmp_path, ["Кит", "Кит!", "Кит,"], "uk", lambda text, voice, sequel: array("h", [len(sequel)])
    )
    index = Clips(tmp_path).index
    assert index["Кит"].start == index["Кит!"].start != index["Кит,"].start


def test_a_render_redoes_only_what_changed_and_leaves_a_recording_alone(tmp_path, monkeypatch):
    monkeypatch.setattr(
        pack, "_encoded", lambda samples, source: pack.Encoded(b"H", samples.tobytes(), 1, source)
    )
    spoken = []

    def speak(text, voice, sequel):
        spoken.append(text)
        return array("h", [len(spoken)])

    assert pack.update(tmp_path, ["One", "Two", "Old"], "en", speak) == (3 + len(Sound), 0)
    pack.record(tmp_path, "Two", array("h", [77]))
    spoken.clear()
    assert pack.update(tmp_path, ["One", "Two", "New"], "en", speak) == (1, 1)
    assert spoken == ["New."]
    assert pack.update(tmp_path, [], "en", speak) == (0, 2)
    assert Clips(tmp_path).ogg("Two") == b"H" + array("h", [77]).tobytes()
