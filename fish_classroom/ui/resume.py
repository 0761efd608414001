"""Continue: opens whatever was last in use, at the same step."""

from itertools import islice

from fish_classroom.games.fields import Json
from fish_classroom.language.message import Message
from fish_classroom.storage.saves import Save
from fish_classroom.teaching.table.saved import read_table
from fish_classroom.ui.screens.play.table import TableScreen
from fish_classroom.ui.shell.app import App
from fish_classroom.ui.widgets.notice import Notice, damage_notice


def resume(app: App) -> None:
    app.saves.found_damage = False
    newest = next(app.saves.newest_first(_check), None)
    if newest and "plan" in newest.data:
        _resume_plan(app, newest, None)
    elif newest:
        # A game or lesson that a plan opened lies right on top of that plan.
        below = next(islice(app.saves.newest_first(), 1, None), None)
        if below and below.data.get("opened") is True:
            _resume_plan(app, below, newest)
        else:
            _resume_activity(app, newest)
    if app.saves.found_damage:
        app.tell(damage_notice(recovered=newest is not None))
    elif not app.screens[1:]:
        app.tell(Notice(Message("ui.cannot_continue.title"), (Message("ui.cannot_continue.why"),)))


def _check(data: Json) -> None:
    if "lesson" in data:
        from fish_classroom.teaching.lessons.saved import read_lesson

        read_lesson(data)
    elif "plan" in data:
        from fish_classroom.teaching.plans.run import read_place

        read_place(data)
    else:
        read_table(data, is_own=True)


def _resume_activity(app: App, save: Save) -> None:
    if "lesson" in save.data:
        from fish_classroom.teaching.lessons.saved import read_lesson
        from fish_classroom.ui.screens.learn.lesson import LessonScreen

        app.open(LessonScreen(app, read_lesson(save.data).lesson, save))
    else:
        app.open(TableScreen(app, read_table(save.data, is_own=True), save))


def _resume_plan(app: App, plan: Save, activity: Save | None) -> None:
    from fish_classroom.teaching.plans.run import place_in
    from fish_classroom.ui.screens.teacher.plan_parts import belongs_to
    from fish_classroom.ui.screens.teacher.plan_run import run_plan

    place = place_in(plan)
    if place and (activity is None or belongs_to(activity, place)):
        screen = run_plan(app, place, plan)
        if plan.data.get("opened") is True and place.part.is_at_screen:
            screen.open_part(activity)
    elif activity:
        _resume_activity(app, activity)
