"""A tour of one child's ask and another's answer at one laptop, with hidden hands and with open ones."""

from collections.abc import Iterator
from functools import partial

from fish_classroom.games.match import Deal, Match
from fish_classroom.games.registry import GO_FISH
from fish_classroom.teaching.guidance.prompt import NEXT
from fish_classroom.teaching.guidance.spots import DECK
from fish_classroom.teaching.table.seating import Seating
from tools.driver import Driver
from tools.tours import Tour
from tools.tours.tables import LONG_NAMES, seat_table, skip_to_choice


def answers(driver: Driver) -> Iterator[str]:
    match = Match.replay(Deal(GO_FISH, LONG_NAMES[:2], GO_FISH.short_size, 1207))
    for name, open_hands in (("hidden", False), ("open", True)):
        table = seat_table(driver, match, Seating((None, None), open_hands=open_hands))
        skip_to_choice(driver, table)
        driver.do(partial(table.play, match.legal[0]))
        while table.steps.must_hand_over:
            yield f"answer-{name}-{table.steps.phase.name.lower()}"
            driver.do(partial(driver.guided.act, NEXT))
        yield f"answer-{name}-asked"
        driver.click(DECK.id)
        yield f"answer-{name}-corrected"
        driver.do(partial(driver.guided.act, NEXT))
        yield f"answer-{name}-answered"


TOURS: dict[str, Tour] = {"answers": answers}
