import logging

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def own_data_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("FISH_CLASSROOM_HOME", str(tmp_path / "home"))


@pytest.fixture(autouse=True)
def logged_errors():
    """The app logs an unexpected error and carries on. A test fails on it, unless it clears this list."""
    records = []
    handler = logging.Handler(logging.ERROR)
    handler.emit = records.append
    logger = logging.getLogger("fish_classroom")
    logger.addHandler(handler)
    yield records
    logger.removeHandler(handler)
    assert not records, logging.Formatter().format(records[0])
