"""What lies on each page, checked from its nodes and writings."""

from collections import Counter
from functools import cache
from itertools import combinations

import pytest

from fish_classroom.drawing.looks import Label, Picture
from fish_classroom.games.registry import GAMES, GO_FISH, LITTLE_FISH
from fish_classroom.language.catalog import LANGUAGES, translate
from fish_classroom.language.message import Message
from fish_classroom.printing.decks import CELLS
from fish_classroom.printing.die import NET, TABS
from fish_classroom.printing.page import BLACK, MM, Stroke
from fish_classroom.printing.printouts import printouts
from fish_classroom.printing.worksheet import find_tasks, worksheet_pages
from fish_classroom.teaching.guidance.teacher import game_title, rule_text

PRINTOUTS = {printout.name: printout for printout in printouts()}


@cache
def pages(name, language="en"):
    return [page for page in PRINTOUTS[name].pages(language) if page]


def texts(page, rect=None):
    return [writing.text for writing in page.writings if not rect or rect.contains(*writing.rect.centre)]


def pictures(page):
    """Each with its centre."""
    return [
        (look.name, (x + w / 2) / page.scale, (y + h / 2) / page.scale)
        for look, x, y, w, h in page.nodes
        if isinstance(look, Picture)
    ]


def faults(page):
    printable = page.rect.inset(8 * MM)
    for text, rect, _, clipped, _ in page.writings:
        if clipped or not (
            printable.contains(rect.x, rect.y) and printable.contains(rect.right, rect.bottom)
        ):
            yield text
    for one, other in combinations(page.writings, 2):
        if one.rect.inset(0.6).overlaps(other.rect.inset(0.6)):
            yield one.text, other.text


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("name", PRINTOUTS)
def test_no_text_is_clipped_overlaps_or_leaves_the_paper(name, language):
    assert [fault for page in pages(name, language) for fault in faults(page)] == []


def test_words_are_printed_in_pure_black():
    nodes = [node for name in ("teachers_guide", "go_fish_cards") for node in pages(name)[0].inked()]
    assert {node.look.colour for node in nodes if isinstance(node.look, Label)} == {BLACK}


def printed_cards(game):
    return Counter(
        (name, *filter(str.isdigit, texts(front, cell)))
        for front in pages(f"{game.name}_cards")[::2]
        for cell in CELLS
        for name, x, y in pictures(front)
        if cell.contains(x, y)
    )


def test_each_deck_is_exactly_the_cards_of_its_game():
    assert printed_cards(GO_FISH) == {(f"animal-{kind}", str(kind)): 4 for kind in range(1, 14)}
    fish = [(f"fish-{species}", value) for species in range(1, 11) for value in "112234"]
    assert printed_cards(LITTLE_FISH) == Counter([*fish, *[("cuttlefish",)] * 6])


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_backs_mirror_the_fronts_and_are_all_alike(game):
    sheets = pages(f"{game.name}_cards")
    for front, back in zip(sheets[::2], sheets[1::2], strict=True):
        turned = sorted((round(y), back.rect.w - x) for _, x, y in pictures(back))
        faces = sorted((round(y), x) for _, x, y in pictures(front))
        assert [x for _, x in turned] == pytest.approx([x for _, x in faces], abs=1)
        for (back_y, x), (front_y, _) in zip(turned, faces, strict=True):
            assert any(cell.contains(x, back_y) and cell.contains(x, front_y) for cell in CELLS)
        assert set(texts(back)) == {translate(game_title(game), "en")}
        assert len({name for name, _, _ in pictures(back)}) == 1
        assert any(isinstance(node.look, Stroke) for node in front.nodes)


def test_the_net_folds_into_a_cube_with_one_tab_for_each_open_edge():
    def scaled(vector, by):
        return tuple(by * part for part in vector)

    # Each square's outward, rightward and downward directions once it is folded.
    folded, open_edges = {(1, 1): ((0, 0, 1), (1, 0, 0), (0, 1, 0))}, {}
    waiting = list(folded)
    for square in waiting:
        out, right, down = folded[square]
        for across, along in ((1, 0), (-1, 0), (0, 1), (0, -1)):
            towards = scaled(right, across) if across else scaled(down, along)
            beside = square[0] + across, square[1] + along
            if beside not in NET:
                has_tab = (across, along) in TABS.get(square, ())
                open_edges.setdefault(frozenset((out, towards)), []).append(has_tab)
            elif beside not in folded:
                bent = scaled(out, -(across or along))
                folded[beside] = (towards, bent, down) if across else (towards, right, bent)
                waiting.append(beside)
    assert len({out for out, _, _ in folded.values()}) == len(NET) == 6
    assert [sorted(tabs) for tabs in open_edges.values()] == [[False, True]] * 7
    figures = [writing.text for writing in pages("die")[0].writings if writing.size > 60]
    assert Counter(figures) == Counter(["−1", "1", "1", "2", "3", "3"] * 2)


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_page_holds_every_rule_and_marks_the_house_rulings(game):
    (page,) = pages(f"{game.name}_rules", "uk")
    for rule in game.rules:
        assert " ".join(map(page.say, rule_text(game, rule))) in texts(page)
    for rule in game.house_rules:
        assert page.say(Message(f"rules.{game.name}.{rule}.house")) in texts(page)
    assert [name for name, _, _ in pictures(page)].count("glyph-home") == len(game.house_rules) + 1


@pytest.mark.parametrize("number", [1, 2])
def test_the_key_gives_the_answers_of_the_printed_puzzles(number):
    *sheets, key = filter(None, worksheet_pages(number, "ru"))
    tasks = list(filter(None, find_tasks(number)))
    answers = [text.split(" — ") for text in texts(key) if len(text) == len("1 — А")]
    assert len(answers) == 12
    for sheet, game in zip(sheets, GAMES.values(), strict=True):
        assert sheet.say(game_title(game)) in texts(sheet)
        assert list(faults(sheet)) == []
        for place, (_, puzzle) in enumerate((task for task in tasks if task.game is game), 1):
            (question,) = (text for text in texts(sheet) if text.startswith(f"{place}. "))
            assert question.endswith(sheet.say(puzzle.question[-1]))
            figure, letter = answers.pop(0)
            assert figure == str(place)
            assert puzzle.options["АБВГ".index(letter)].is_right
