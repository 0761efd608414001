"""Opens screens by name. Each is imported when first wanted, which keeps the start quick."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from fish_classroom.ui.shell.app import App


def open_setup(app: "App", game: str) -> None:
    from fish_classroom.games.registry import GAMES
    from fish_classroom.ui.screens.play.setup import SetupScreen

    app.open(SetupScreen(app, GAMES[game]))


def open_path(app: "App", game: str) -> None:
    from fish_classroom.games.registry import GAMES
    from fish_classroom.ui.screens.learn.path import PathScreen

    app.open(PathScreen(app, GAMES[game]))


def open_puzzles(app: "App", game: str) -> None:
    from fish_classroom.games.registry import GAMES
    from fish_classroom.ui.screens.learn.puzzle_menu import PuzzleMenuScreen

    app.open(PuzzleMenuScreen(app, GAMES[game]))


def open_who(app: "App") -> None:
    from fish_classroom.ui.screens.who import WhoScreen

    app.open(WhoScreen(app))


def open_lab_menu(app: "App") -> None:
    from fish_classroom.ui.screens.lab.menu import LabMenuScreen

    app.open(LabMenuScreen(app))


def open_teacher_menu(app: "App") -> None:
    from fish_classroom.ui.screens.teacher.menu import TeacherMenuScreen

    app.open(TeacherMenuScreen(app))


def open_plans(app: "App") -> None:
    from fish_classroom.ui.screens.teacher.plans import PlansScreen

    app.open(PlansScreen(app))


def open_printing(app: "App") -> None:
    from fish_classroom.ui.screens.teacher.printing import PrintScreen

    app.open(PrintScreen(app))


def open_real_cards(app: "App") -> None:
    from fish_classroom.ui.screens.teacher.real_cards import RealCardsScreen

    app.open(RealCardsScreen(app))


def open_class_list(app: "App") -> None:
    from fish_classroom.ui.screens.teacher.class_list import ClassScreen

    app.open(ClassScreen(app))


def open_saved_games(app: "App") -> None:
    from fish_classroom.ui.screens.play.saved_games import SavedGamesScreen

    app.open(SavedGamesScreen(app))


def open_settings(app: "App") -> None:
    from fish_classroom.ui.screens.settings import SettingsScreen

    app.open(SettingsScreen(app))


def resume(app: "App") -> None:
    from fish_classroom.ui.resume import resume

    resume(app)
