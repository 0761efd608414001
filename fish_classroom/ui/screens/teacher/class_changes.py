"""Changes to the class that its screens share. Nothing is deleted without asking."""

from collections.abc import Sequence

from fish_classroom.language.message import Message, Words
from fish_classroom.storage.roster import GUEST, MOST_CHILDREN, Child
from fish_classroom.ui.shell.app import App
from fish_classroom.ui.shell.scene import Action
from fish_classroom.ui.widgets.notice import Notice


def add_children(app: App, names: Sequence[str]) -> list[Child]:
    """All of them, or none and a notice."""
    app.roster.reload()
    added: list[Child] = []
    if len(app.roster.children) + len(names) > MOST_CHILDREN:
        why = Message(
            "class_list.full.why", kept=len(app.roster.children), new=len(names), limit=MOST_CHILDREN
        )
        app.tell(Notice(Message("ui.who.full.title"), (why, Message("class_list.full.how"))))
    else:
        app.attempt(lambda: added.extend(app.roster.add(names)))
    return added


def ask_to_delete(app: App, id: str, name: Words, then: Action) -> None:
    def delete() -> None:
        if _delete(app, lambda: app.roster.remove([id]), id == app.child_id):
            then()

    what = Message("class_list.delete.guest" if id == GUEST else "class_list.delete.child")
    _ask(app, Message("class_list.delete.title"), (name, what), delete)


def ask_to_delete_everybody(app: App) -> None:
    lines = (Message("class_list.children", count=len(app.roster.children)), Message("class_list.delete.all"))
    _ask(app, Message("class_list.delete.all_title"), lines, lambda: _delete(app, app.roster.clear, True))


def _ask(app: App, title: Message, lines: tuple[Words, ...], delete: Action) -> None:
    app.tell(
        Notice(title, (*lines, Message("class_list.delete.final")), (Message("class_list.delete"), delete))
    )


def _delete(app: App, remove: Action, is_at_laptop: bool) -> bool:
    is_done = app.attempt(remove, Message("class_list.delete.failed"))
    if is_at_laptop:
        # Also after a failure, which may have taken half of the files.
        app.pass_to(GUEST)
    return is_done
