import pytest


@pytest.mark.parametrize("seed", [1, 2])
def test_a_short_run_of_monkeys_breaks_nothing(seed, display, tmp_path):
    from tools.monkey import Monkey

    monkey = Monkey(tmp_path, seed)
    monkey.run(500)
    assert len(monkey.screens) >= 4
