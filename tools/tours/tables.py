"""Tours of the menus and the tables."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from fish_classroom.games.go_fish.events import FirstChosen
from fish_classroom.games.go_fish.rules import Position as GoFishPosition
from fish_classroom.games.little_fish.box import STANDARD_BOX, Box
from fish_classroom.games.little_fish.cards import CUTTLEFISH, Card, Cards, without
from fish_classroom.games.little_fish.game import LittleFish, read_cards
from fish_classroom.games.little_fish.moves import Choice, Flip, Stop
from fish_classroom.games.little_fish.rules import Position
from fish_classroom.games.little_fish.view import View
from fish_classroom.games.match import Deal, Match
from fish_classroom.games.protocol import C, Game, Happening, Level, P, Skill, V
from fish_classroom.games.registry import GAMES, GO_FISH
from fish_classroom.storage.progress import Did
from fish_classroom.teaching.guidance.activity import level_of
from fish_classroom.teaching.guidance.presenter import Select
from fish_classroom.teaching.guidance.prompt import NEXT
from fish_classroom.teaching.guidance.slices import Work
from fish_classroom.teaching.registry import presenter_of
from fish_classroom.teaching.table.history import History
from fish_classroom.teaching.table.seating import Seating
from fish_classroom.teaching.table.step_queue import Phase
from fish_classroom.teaching.table.table import Table
from tools.driver import BaseDriver, Driver
from tools.tours import Tour, vote

LONG_NAMES = (
    "Анастасія-Жасмін",
    "Максиміліан Шумж",
    "Олександра Щукін",
    "Володимир Жмурко",
    "Maximilian Woods",
    "Мар’яна Шимченко",
)
_ALONE = Seating((None, Skill.FAIR))
_LARGEST_BOX = Box(10, (4,) * 6, 8, (3,) * 6)


def seat_table(driver: BaseDriver, match: Match[P, C, V], seating: Seating) -> Table[P, C, V]:
    table = Table(presenter_of(match.game), History(match, seating), driver.session.learner)
    driver.navigator.go_home()
    driver.begin(table)
    return table


def skip_to_choice(driver: BaseDriver, table: Table[P, C, V]) -> None:
    while table.steps.phase not in (Phase.CHOICE, Phase.OVER):
        driver.do(partial(driver.guided.act, NEXT))


def _leave_a_save(driver: Driver, players: int) -> None:
    match = Match.replay(Deal(GO_FISH, LONG_NAMES[:players], GO_FISH.full_size, 1))
    seat_table(driver, match.choose(match.legal[0]), Seating((None,) * players))
    driver.click("home")


def menus(driver: Driver) -> Iterator[str]:
    yield "home"
    driver.click("settings")
    yield "settings"
    for game in GAMES.values():
        driver.click("home", f"setup.{game.name}")
        yield f"setup-{game.name}"
        driver.click("size.full", "player.1")
        while driver.has("add"):
            driver.click("add")
        for seat, name in enumerate(LONG_NAMES[: game.most_players(game.full_size)]):
            if driver.has(f"name.{seat}"):
                driver.click(f"name.{seat}")
                driver.type(name)
        yield f"setup-{game.name}-full"
    driver.click("size.short")
    yield "notice"
    driver.click("notice.close", "start")
    _leave_a_save(driver, 6)
    yield "home-continue"
    driver.click("who")
    yield "who-first"
    driver.session.roster.add([*LONG_NAMES * 5, "Кириченко-Шевченко Олександра-Вікторія"])
    driver.do()
    yield "who"
    driver.click(f"child.{driver.session.roster.children[0].id}")
    yield "home-child"
    driver.click("teacher")
    yield "teacher"
    driver.click("saved")
    yield "saved-none"
    for number in range(7):
        _leave_a_save(driver, 6 - number % 5)
    driver.click("teacher", "saved")
    yield "saved"
    driver.click("delete.0")
    yield "saved-delete"


def _is_introducing(table: Table[P, C, V]) -> bool:
    return table.choosing.comment is not None and table.choosing.comment.is_introduction


def _step(table: Table[P, C, V]) -> None:
    """By the advice. Nothing is drawn between two stops, which keeps a tour quick."""
    if table.steps.phase is Phase.CHOICE and not _is_introducing(table):
        table.play(table.match.game.advised(table.match.view, Level.POCKET))
    else:
        table.act(NEXT)
    while table.steps.phase is Phase.COMPUTER and table.work() is Work.UNSEEN:
        pass


def _whole_game(driver: Driver, name: str, table: Table[P, C, V]) -> Iterator[str]:
    """Stops at the first sight of each rule, each duty and each kind of choice."""
    seen = set()
    while True:
        duty = table.steps.duty
        state = f"{'duty' if duty else table.steps.phase.name.lower()}-{table.telling.rule}"
        if table.history.seating.is_first_game:
            state += f"-{table.telling.help.name.lower()}"
        if _is_introducing(table):
            state += f"-{table.prompt.saying.sentences[0].id}"
        if state not in seen:
            seen.add(state)
            driver.do()
            yield f"{name}-{state}"
            if table.prompt.actions.hint:
                yield from _around_a_choice(driver, f"{name}-{state}")
            if driver.has("judge") and "judged" not in seen:
                seen.add("judged")
                driver.click("judge")
                yield f"{name}-verdict"
        if table.is_finished:
            break
        _step(table)
    driver.do()
    if driver.has("review"):
        driver.click("review")
        yield f"{name}-review"
        driver.do(partial(driver.guided.act, NEXT))
        yield f"{name}-review-outcome"
        driver.click("replay")
        yield f"{name}-replayed"


def _levels(driver: Driver, name: str) -> Iterator[str]:
    """Ends on the level that it began with."""
    learner, levels = driver.session.learner, list(Level)
    for _ in levels if driver.activity(Table).presenter.has_levels else ():
        following = levels[(levels.index(level_of(learner)) + 1) % len(levels)]
        driver.do(partial(learner.record, Did.LEVEL, following))
        yield f"{name}-{following}"
    if not driver.activity(Table).presenter.has_levels:
        driver.do()
        yield f"{name}-picture"


def _around_a_choice(driver: Driver, name: str) -> Iterator[str]:
    for stop in _levels(driver, name):
        yield stop
        for id in [id for id in driver.scene.targets if id.startswith("number.")][:2]:
            driver.click(id)
            yield f"{stop}-{id}"
            driver.click("close")
    for step in (1, 2, 3):
        driver.click("hint")
        yield f"{name}-hint-{step}"
    yield from vote(driver, name)
    if driver.guided.prompt.actions.choices[0].spot.id.startswith(("pile.", "rob.")) and _has_halves(driver):
        driver.click(driver.guided.prompt.actions.choices[0].spot.id)
        yield from _levels(driver, f"{name}-selected")


def _has_halves(driver: Driver) -> bool:
    """Whether a first touch only picks an animal or an opponent."""
    table = driver.activity(Table)
    spot = driver.guided.prompt.actions.choices[0].spot
    return isinstance(table.presenter.read_click(table.match.position, table.choosing.selected, spot), Select)


def _game(name: str, deal: Deal[P, C, V], seating: Seating) -> Tour:
    return lambda driver: _whole_game(driver, name, seat_table(driver, Match.replay(deal), seating))


def _games(game: Game[P, C, V]) -> Iterator[tuple[str, Tour]]:
    def first(driver: Driver) -> Iterator[str]:
        driver.click(f"play.{game.name}")
        yield from _whole_game(driver, f"{game.name}-first", driver.activity(Table))

    yield f"{game.name}-first", first
    yield game.name, _game(game.name, Deal(game, ("Оля", ""), game.short_size, 1207), _ALONE)
    most, name = game.most_players(game.full_size), f"{game.name}-crowded"
    children = Seating((*[None] * (most - 1), Skill.COACH))
    yield name, _game(name, Deal(game, LONG_NAMES[:most], game.full_size, 1207), children)


def _staged(driver: Driver, box: Box, top: Cards, players: int) -> Table[Position, Choice, View]:
    deal = Deal(LittleFish(box), LONG_NAMES[:players], 77, 1, decks=(top + without(box.deck, top),))
    table = seat_table(driver, Match.replay(deal), Seating((None,) * players, staged=True))
    skip_to_choice(driver, table)
    return table


def longest_row(driver: Driver) -> Iterator[str]:
    top = read_cards([f"{species}:{species % 4 + 1}" for species in range(1, 11)] + ["4:4"])
    table = _staged(driver, STANDARD_BOX, top, 4)
    for _ in range(10):
        table.play(Flip())
    skip_to_choice(driver, table)
    driver.do()
    yield from _levels(driver, "row-of-ten")
    driver.click("flip")
    yield "warning"
    driver.click("flip")
    yield "row-of-eleven"
    driver.click("undo")
    yield "undone"
    driver.click("rules")
    yield "rules"


def largest_box(driver: Driver) -> Iterator[str]:
    """The highest figures: three full catches, a full row, and then a steal from any of the three."""
    row = tuple(Card(species, 4) for species in _LARGEST_BOX.all_species)
    table = _staged(driver, _LARGEST_BOX, (*row * 3, *row, CUTTLEFISH), 4)
    turn: list[Choice] = [*(Flip() for _ in row), Stop()]
    for choice in (turn * 4)[:-1]:
        table.play(choice)
    skip_to_choice(driver, table)
    driver.do()
    yield from _levels(driver, "largest-box-row")
    table.play(Stop())
    table.play(Flip())
    skip_to_choice(driver, table)
    driver.do()
    yield from _around_a_choice(driver, "largest-box-steal")


def covered(driver: Driver) -> Iterator[str]:
    driver.session.change(cover_chances=True)
    for game in GAMES.values():
        table = seat_table(driver, Match.replay(Deal(game, ("", ""), game.short_size, 1207)), _ALONE)
        while not table.prompt.advice.gives_choice_away or table.steps.phase is not Phase.CHOICE:
            _step(table)
        driver.do()
        yield f"{game.name}-covered"
        yield from vote(driver, f"{game.name}-covered")


def largest_hand(driver: Driver) -> Iterator[str]:
    """Thirteen piles of three, the most that a hand can hold, so the position is set by hand."""
    match, kinds = Match.replay(Deal(GO_FISH, LONG_NAMES, 13, 1)), tuple(range(1, 14))
    hands = (tuple(sorted(kinds * 3)), kinds[:9], (10,), (11,), (12,), (13,))
    position = GoFishPosition(13, hands, (), ((),) * 6, 0)
    match = replace(match, opening=[Happening(FirstChosen(0), position)])
    for sight in ("hidden", "open"):
        table = seat_table(driver, match, Seating((None,) * 6, open_hands=sight == "open"))
        skip_to_choice(driver, table)
        yield from _levels(driver, f"largest-hand-{sight}")
        yield from vote(driver, f"largest-hand-{sight}")
        driver.click("pile.13")
        yield from _levels(driver, f"largest-hand-{sight}-selected")
        driver.click("home")


TOURS: dict[str, Tour] = {
    "menus": menus,
    **{name: tour for game in GAMES.values() for name, tour in _games(game)},
    "go_fish-four": _game(
        "go_fish-four", Deal(GO_FISH, ("",) * 4, GO_FISH.full_size, 5), Seating((None, *[Skill.BEGINNER] * 3))
    ),
    "longest_row": longest_row,
    "largest_box": largest_box,
    "largest_hand": largest_hand,
    "covered": covered,
}
