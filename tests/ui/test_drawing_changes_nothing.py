"""State changes after an input or a tick, and never while a screen is drawn."""

from collections import deque
from enum import Enum
from functools import cache, cached_property
from random import Random
from types import GeneratorType

import pytest

from fish_classroom.teaching.lab.visit import LabVisit
from tools.driver import Driver
from tools.tours import all_tours

TOURS = all_tours()


@cache
def stands_for_itself(sort):
    """Whether a snapshot stops at values of this type: they cannot change, or they are not ours."""
    if issubclass(sort, Enum | type):
        return True
    if issubclass(sort, dict | list | tuple | deque | set | frozenset | Random | GeneratorType):
        return False
    is_frozen = hasattr(sort, "__dataclass_params__") and sort.__dataclass_params__.frozen
    return is_frozen or not sort.__module__.startswith(("fish_classroom", "tools"))


@cache
def is_cached(sort, name):
    return isinstance(getattr(sort, name, None), cached_property)


def snapshot(thing, seen):
    """All that can be reached from here and can change. A value that cannot change stands for itself."""
    sort = type(thing)
    if stands_for_itself(sort):
        return thing
    if id(thing) in seen:
        return "met before"
    seen[id(thing)] = thing
    if isinstance(thing, dict):
        return [(key, snapshot(value, seen)) for key, value in thing.items()]
    if isinstance(thing, list | tuple | deque):
        return [snapshot(item, seen) for item in thing]
    if isinstance(thing, set | frozenset):
        return frozenset(thing)
    if isinstance(thing, Random):
        return thing.getstate()
    if isinstance(thing, GeneratorType):
        return thing.gi_frame and thing.gi_frame.f_lasti
    fields = getattr(thing, "__dict__", {}).items()
    return [(name, snapshot(value, seen)) for name, value in fields if not is_cached(sort, name)]


@pytest.mark.parametrize("projector", [False, True], ids=["desk", "projector"])
@pytest.mark.parametrize("tour", TOURS)
def test_drawing_changes_nothing(tour, projector, tmp_path):
    driver, changed, stops = Driver(tmp_path), [], 0
    draw = driver.loop.drawn

    def watched():
        # Every drawing is watched, since the first of a state is the one that would change it.
        before = snapshot(driver.navigator, {})
        scene = draw()
        if snapshot(driver.navigator, {}) != before:
            changed.append(driver.navigator.screen)
        return scene

    driver.loop.drawn = watched
    driver.do(lambda: driver.session.change(projector=projector))
    for stop in TOURS[tour](driver):
        stops += 1
        first, second = watched(), watched()
        assert first.nodes == second.nodes == driver.scene.nodes, stop
        assert not changed, stop
    assert stops


def test_a_snapshot_sees_a_change_deep_in_a_screen_or_an_activity(tmp_path):
    driver = Driver(tmp_path)
    driver.click("lab", "preset.flip")
    visit = driver.activity(LabVisit)
    for change in (lambda: driver.guided.guide.turn_to(1), visit.run.hits.pop, visit._luck.random):
        before = snapshot(driver.navigator, {})
        assert snapshot(driver.navigator, {}) == before
        change()
        assert snapshot(driver.navigator, {}) != before
