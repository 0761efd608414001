"""Opens screens by name. Each is imported when first wanted, which keeps the start quick."""

from typing import TYPE_CHECKING, Any

from fish_classroom.language.message import Message
from fish_classroom.ui.widgets.notice import Notice, damage_notice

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


def open_lab_menu(app: "App") -> None:
    from fish_classroom.ui.screens.lab_menu import LabMenuScreen

    app.open(LabMenuScreen(app))


def open_teacher_menu(app: "App") -> None:
    from fish_classroom.ui.screens.teacher_menu import TeacherMenuScreen

    app.open(TeacherMenuScreen(app))


def open_plans(app: "App") -> None:
    from fish_classroom.ui.screens.plans import PlansScreen

    app.open(PlansScreen(app))


def open_printing(app: "App") -> None:
    from fish_classroom.ui.screens.printing import PrintScreen

    app.open(PrintScreen(app))


def open_real_cards(app: "App") -> None:
    from fish_classroom.ui.screens.real_cards import RealCardsScreen

    app.open(RealCardsScreen(app))


def open_class_list(app: "App") -> None:
    from fish_classroom.ui.screens.class_list import ClassScreen

    app.open(ClassScreen(app))


def open_saved_games(app: "App") -> None:
    from fish_classroom.ui.screens.saved_games import SavedGamesScreen

    app.open(SavedGamesScreen(app))


def open_settings(app: "App") -> None:
    from fish_classroom.ui.screens.settings import SettingsScreen

    app.open(SettingsScreen(app))


def _read_activity(data: dict[str, Any]) -> Any:
    """A lesson in play, or a table."""
    if "lesson" in data:
        from fish_classroom.teaching.tutor.saved import read_lesson

        return read_lesson(data)
    from fish_classroom.teaching.saved_table import read_table

    return read_table(data)


def resume(app: "App") -> None:
    """Continue whatever was last in use."""
    app.saves.found_damage = False
    save = next(app.saves.newest_first(_read_activity), None)
    if save and "lesson" in save.data:
        from fish_classroom.ui.screens.lesson import LessonScreen

        app.open(LessonScreen(app, _read_activity(save.data).lesson, save))
    elif save:
        from fish_classroom.ui.screens.table import TableScreen

        app.open(TableScreen(app, _read_activity(save.data), save))
    if app.saves.found_damage:
        app.tell(damage_notice(recovered=save is not None))
    elif not save:
        app.tell(Notice(Message("ui.cannot_continue.title"), (Message("ui.cannot_continue.why"),)))
