"""The bar at the top of every screen: the way back, the title and the languages."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from fish_classroom.drawing import theme
from fish_classroom.drawing.geometry import Rect
from fish_classroom.drawing.theme import GAP, SNUG, TARGET, THIN
from fish_classroom.language.catalog import LANGUAGES, OWN_NAMES
from fish_classroom.language.message import Argument, Message, Words
from fish_classroom.ui.shell.navigator import Navigator
from fish_classroom.ui.shell.scene import Action, Scene
from fish_classroom.ui.widgets.buttons import Style, button

MARGIN = 12
_TOOL_WIDTH = 80


class Tool(NamedTuple):
    id: str
    glyph: str
    label: Argument
    action: Action
    keys: tuple[str, ...] = ()
    style: Style = "plain"


def language_name(language: str, short: bool = False) -> str:
    return OWN_NAMES[language][: 3 if short else None]


def language_buttons(navigator: Navigator, scene: Scene, rect: Rect, short: bool) -> None:
    for cell, language in zip(rect.columns(len(LANGUAGES), THIN), LANGUAGES, strict=True):
        style: Style = "chosen" if language == navigator.session.language else "plain"
        name = language_name(language, short)
        button(
            scene,
            f"language.{language}",
            cell,
            name,
            partial(navigator.session.set_language, language),
            style=style,
            size=theme.LABEL,
        )
    following = LANGUAGES[(LANGUAGES.index(navigator.session.language) + 1) % len(LANGUAGES)]
    scene.shortcuts["F2"] = partial(navigator.session.set_language, following)


def home_tool(navigator: Navigator) -> Tool:
    if navigator.leader:
        return Tool("home", "teacher", Message("ui.plan"), navigator.go_home, ("Home",))
    return Tool("home", "home", Message("ui.home"), navigator.go_home, ("Home",))


def ways_out(navigator: Navigator) -> list[Tool]:
    """Home, and Back where that is not the same."""
    home = home_tool(navigator)
    if navigator.screens[2:] and navigator.screens[-2] is not navigator.leader:
        return [home, Tool("back", "back", Message("ui.back"), navigator.back, ("BackSpace",))]
    return [home._replace(keys=(*home.keys, "BackSpace"))]


def top_bar(
    navigator: Navigator,
    scene: Scene,
    title: Words,
    subtitle: Words = "",
    tools: Sequence[Tool] | None = None,
) -> Rect:
    """Without `tools` it offers the ways out. Returns the page below it."""
    bar, page = scene.rect.inset(MARGIN, 8).cut_top(TARGET, GAP)
    if tools is None:
        tools = ways_out(navigator)
    for tool in tools:
        cell, bar = bar.cut_left(_TOOL_WIDTH, SNUG)
        button(
            scene, tool.id, cell, tool.label, tool.action, glyph=tool.glyph, keys=tool.keys, style=tool.style
        )
    languages, middle = bar.cut_right(len(LANGUAGES) * (TARGET + 4) - 4, GAP)
    language_buttons(navigator, scene, languages, short=True)
    if subtitle:
        under, middle = middle.cut_bottom(25)
        scene.text(subtitle, under, theme.NOTE, colour=theme.MUTED)
    scene.text(title, middle, theme.HEADING, bold=True)
    return page
