"""Times the slowest exchange while a stick goes twice round ten laptops.

python -m benchmarks.exchange
"""

import sys
import time
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from fish_classroom.classroom.exchange import exchange
from fish_classroom.classroom.stick import FILE_NAME
from fish_classroom.storage.progress import Did
from fish_classroom.storage.session import Session
from fish_classroom.teaching.ideas import all_ideas

LAPTOPS = 10
CHILDREN = 30
TRIES = 50
"""Of each child on each laptop."""
MOST_SECONDS = 1
MOST_GROWTH = 12


def _laptop(folder: Path, children: int, random: Random) -> Path:
    """It has typed the class for itself, so its ids are its own."""
    session = Session(folder)
    topics = sorted(topic for idea in all_ideas().values() for topic in idea.topics)
    for child in session.roster.add(f"Дитина {number}" for number in range(children)):
        learner = session.learner_of(child.id)
        for _ in range(TRIES):
            learner.record(random.choice((Did.RIGHT, Did.WRONG)), random.choice(topics))
    session.store()
    return folder


def _measure(children: int) -> float:
    with TemporaryDirectory() as temporary:
        (stick := Path(temporary) / "stick").mkdir()
        laptops = [_laptop(Path(temporary) / str(n), children, Random(n)) for n in range(LAPTOPS)]
        seconds = []
        for folder in laptops * 2:
            start = time.perf_counter()
            outcome = exchange(Session(folder), stick)
            seconds.append(time.perf_counter() - start)
        assert outcome.children == children
        size = (stick / FILE_NAME).stat().st_size / 1e6
    print(f"{children} children, {size:.1f} MB: median {median(seconds):.2f} s, slowest {max(seconds):.2f} s")
    return max(seconds)


def main() -> int:
    small, large = _measure(CHILDREN), _measure(10 * CHILDREN)
    print(f"Ten times the children take {large / small:.1f} times as long")
    return int(small > MOST_SECONDS or large > MOST_GROWTH * small)


if __name__ == "__main__":
    sys.exit(main())
