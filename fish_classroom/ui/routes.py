"""Opens screens by name. Each is imported when first wanted, which keeps the start quick."""

from typing import TYPE_CHECKING

from fish_classroom.language.message import Message
from fish_classroom.ui.widgets.notice import Notice

if TYPE_CHECKING:
    from fish_classroom.ui.app import App


def open_setup(app: "App", game: str) -> None:
    from fish_classroom.games.registry import GAMES
    from fish_classroom.ui.screens.setup import SetupScreen

    app.open(SetupScreen(app, GAMES[game]))


def open_path(app: "App", game: str) -> None:
    from fish_classroom.games.registry import GAMES
    from fish_classroom.ui.screens.path import PathScreen

    app.open(PathScreen(app, GAMES[game]))


def open_puzzles(app: "App", game: str) -> None:
    from fish_classroom.games.registry import GAMES
    from fish_classroom.ui.screens.puzzle_menu import PuzzleMenuScreen

    app.open(PuzzleMenuScreen(app, GAMES[game]))


def open_who(app: "App") -> None:
    from fish_classroom.ui.screens.who import WhoScreen

    app.open(WhoScreen(app))


def open_settings(app: "App") -> None:
    from fish_classroom.ui.screens.settings import SettingsScreen

    app.open(SettingsScreen(app))


def resume(app: "App") -> None:
    """Continue whatever was last in use."""
    from fish_classroom.teaching.saved_table import read_table
    from fish_classroom.ui.screens.table import TableScreen

    app.saves.found_damage = False
    save = next(app.saves.newest_first(read_table), None)
    if save:
        app.open(TableScreen(app, read_table(save.data), save))
    if app.saves.found_damage:
        outcome = Message("ui.damaged.recovered" if save else "ui.damaged.lost")
        app.tell(Notice(Message("ui.damaged.title"), (Message("ui.damaged.kept"), outcome)))
    elif not save:
        app.tell(Notice(Message("ui.cannot_continue.title"), (Message("ui.cannot_continue.why"),)))
