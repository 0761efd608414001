"""Lets a presentation clicker, which has only PageDown and PageUp, make a choice."""

from collections.abc import Collection, Sequence

from fish_classroom.ui.shell.app import App
from fish_classroom.ui.shell.scene import Scene
from fish_classroom.ui.widgets.guide import Guide


def choose_by_clicker(app: App, scene: Scene, guide: Guide, ids: Sequence[str]) -> None:
    """PageDown rings the first option, PageUp moves the ring on, and PageDown again presses it."""
    if app.focus in ids:
        assert app.focus
        following = [*ids, None][ids.index(app.focus) + 1]
        scene.shortcuts["Prior"] = lambda: setattr(app, "focus", following)
        scene.shortcuts["Next"] = scene.targets[app.focus].action
    elif len(ids) == 1:
        scene.shortcuts["Next"] = guide.then(scene.targets[ids[0]].action)
    else:
        scene.shortcuts["Next"] = guide.then(lambda: setattr(app, "focus", ids[0]))


def answer_by_clicker(app: App, scene: Scene, guide: Guide, prefix: str, tried: Collection[str] = ()) -> None:
    """For the targets whose ids begin so, if the scene has any that have not been tried."""
    if ids := [id for id in scene.targets if id.startswith(prefix) and id not in tried]:
        choose_by_clicker(app, scene, guide, ids)
