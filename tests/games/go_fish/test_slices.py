import json
from dataclasses import replace
from functools import cache
from itertools import islice, zip_longest
from pathlib import Path
from random import Random

import pytest

from fish_classroom.games.go_fish import odds
from fish_classroom.games.go_fish.clues import clues
from fish_classroom.games.go_fish.counting import crowd, evidence, exact, ways
from fish_classroom.games.go_fish.fullest import best_ask, count
from fish_classroom.games.go_fish.known import known
from fish_classroom.games.go_fish.odds import holdings, sample_hands
from fish_classroom.games.record import read_record
from tests.go_fish_play import random_game

SLICE_SIZES = [
    (module, name)
    for module in (crowd, evidence, exact, ways)
    for name in vars(module)
    if name.endswith("_PER_SLICE")
]


def forget():
    for remembered in (clues, known, holdings):
        remembered.cache_clear()


def is_counted(view):
    return holdings.recall(view) is not None


@pytest.fixture(autouse=True)
def nothing_remembered():
    forget()
    yield
    forget()


@cache
def counted_at_once():
    """Early and late positions, which between them need every method of counting."""
    ending = (Path(__file__).parent / "slow_endings.jsonl").read_text(encoding="utf-8").splitlines()[0]
    views = [read_record(json.loads(ending)).view]
    for players in (2, 4, 6):
        views += [match.view for match in islice(random_game(players, 13, 7), 3, 80, 25)]
    counted = {view: holdings(view) for view in views}
    forget()
    return counted


def slices_of(view):
    return len(list(count(view)))


@pytest.mark.parametrize("size", [3, 10**9])
def test_the_size_of_the_slices_changes_no_number_and_no_deal(monkeypatch, size):
    def deals(view):
        return list(islice(sample_hands(view, Random(1)), 20))

    dealt = {view: deals(view) for view in counted_at_once()}
    for module, name in SLICE_SIZES:
        monkeypatch.setattr(module, name, size)
    for view, true in counted_at_once().items():
        assert slices_of(view)
        assert holdings(view) == true
        assert deals(view) == dealt[view]


def test_a_counted_view_needs_no_more_work(monkeypatch):
    view, true = next(iter(counted_at_once().items()))
    assert not is_counted(view)
    assert slices_of(view) > 100
    monkeypatch.delattr(odds, "gather")
    same = replace(view, history=tuple(replace(event) for event in view.history))
    assert is_counted(same)
    assert not slices_of(same)
    assert holdings(same) == true
    assert known.recall(same) and best_ask(same) in same.legal


def test_an_abandoned_count_leaves_nothing_behind():
    for view, true in counted_at_once().items():
        slices = slices_of(view)
        forget()
        for done in (1, slices // 2, slices):
            forget()
            assert len(list(islice(count(view), done))) == done
            assert not is_counted(view)
        assert holdings(view) == true


def test_interleaved_counts_do_not_disturb_each_other():
    counted = counted_at_once()
    list(zip_longest(*map(count, [*counted, *counted])))
    assert all(map(is_counted, counted))
    assert {view: holdings(view) for view in counted} == counted


def test_a_view_can_be_counted_at_once_while_its_slices_wait():
    view, true = next(iter(counted_at_once().items()))
    waiting = count(view)
    next(waiting)
    assert holdings(view) == true
    list(waiting)
    assert holdings(view) == true


def test_the_views_unused_for_longest_are_forgotten():
    kept, *others = [match.view for match in islice(random_game(2, 13, 1), 20)]
    for view in others:
        holdings(kept)
        holdings(view)
    assert is_counted(kept)
    assert is_counted(others[-1])
    assert not is_counted(others[0])
