"""The bar at the top of every screen: the way back, the title and the languages."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from fish_classroom.drawing import theme
from fish_classroom.drawing.geometry import Rect
from fish_classroom.language.catalog import LANGUAGES, OWN_NAMES
from fish_classroom.language.message import Message, Words
from fish_classroom.ui.shell.app import App
from fish_classroom.ui.shell.scene import Action, Scene
from fish_classroom.ui.widgets.buttons import GAP, TARGET, Style, button

MARGIN = 12
_TOOL_WIDTH = 84


class Tool(NamedTuple):
    id: str
    glyph: str
    label: Words
    action: Action
    keys: tuple[str, ...] = ()
    style: Style = "plain"


def language_name(language: str, short: bool = False) -> str:
    return OWN_NAMES[language][: 3 if short else None]


def language_buttons(app: App, scene: Scene, rect: Rect, short: bool) -> None:
    for cell, language in zip(rect.columns(len(LANGUAGES), 4), LANGUAGES, strict=True):
        style: Style = "chosen" if language == app.language else "plain"
        name = language_name(language, short)
        button(scene, f"language.{language}", cell, name, partial(app.speak, language), style=style, size=21)
    following = LANGUAGES[(LANGUAGES.index(app.language) + 1) % len(LANGUAGES)]
    scene.shortcuts["F2"] = partial(app.speak, following)


def home_tool(app: App) -> Tool:
    if app.leader:
        return Tool("home", "teacher", Message("ui.plan"), app.go_home, ("Home",))
    return Tool("home", "home", Message("ui.home"), app.go_home, ("Home",))


def top_bar(
    app: App, scene: Scene, title: Words, subtitle: Words = "", tools: Sequence[Tool] | None = None
) -> Rect:
    """Without `tools` it offers Home, and Back where that is not the same. Returns the page below it."""
    bar, page = scene.rect.inset(MARGIN, 8).cut_top(TARGET, GAP)
    if tools is None:
        tools = [home_tool(app)]
        if app.screens[2:] and app.screens[-2] is not app.leader:
            tools.append(Tool("back", "back", Message("ui.back"), app.back))
        scene.shortcuts["BackSpace"] = app.back
    for tool in tools:
        cell, bar = bar.cut_left(_TOOL_WIDTH, 6)
        button(
            scene, tool.id, cell, tool.label, tool.action, glyph=tool.glyph, keys=tool.keys, style=tool.style
        )
    languages, middle = bar.cut_right(len(LANGUAGES) * (TARGET + 4) - 4, GAP)
    language_buttons(app, scene, languages, short=True)
    if subtitle:
        under, middle = middle.cut_bottom(25)
        scene.text(subtitle, under, 19, colour=theme.MUTED, smallest=13)
    scene.text(title, middle, 30 if subtitle else 34, bold=True, smallest=17)
    return page
