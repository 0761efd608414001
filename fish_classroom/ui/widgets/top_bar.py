"""The bar at the top of every screen: the way back, the title, who is playing and the languages."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from fish_classroom.drawing import theme
from fish_classroom.drawing.button_looks import Style
from fish_classroom.drawing.geometry import Rect
from fish_classroom.drawing.theme import GAP, TARGET, THIN
from fish_classroom.drawing.typeset import text_width
from fish_classroom.language.catalog import LANGUAGES, OWN_NAMES
from fish_classroom.language.message import Argument, Message, Words
from fish_classroom.ui.shell.navigator import Navigator
from fish_classroom.ui.shell.scene import Action, Scene
from fish_classroom.ui.widgets.buttons import button, round_button
from fish_classroom.ui.widgets.portrait import seated_portrait, tag_the_bar

MARGIN = 12
_WORDED_WIDTH = 200
_NARROWEST_TITLE = 440
"""With less room, the title leaves the centre."""
_ROOMY_BAR = 600


class Tool(NamedTuple):
    id: str
    glyph: str
    label: Argument
    action: Action
    keys: tuple[str, ...] = ()
    style: Style = "plain"
    is_worded: bool = False
    """Whether it shows its label on a wide button, for what no picture can say."""

    @property
    def width(self) -> float:
        return _WORDED_WIDTH if self.is_worded else TARGET


def language_name(language: str, short: bool = False) -> str:
    return OWN_NAMES[language][: 3 if short else None]


def _next_language(navigator: Navigator, scene: Scene) -> str:
    following = LANGUAGES[(LANGUAGES.index(navigator.session.language) + 1) % len(LANGUAGES)]
    scene.shortcuts["F2"] = partial(navigator.session.set_language, following)
    return following


def language_buttons(navigator: Navigator, scene: Scene, rect: Rect) -> None:
    session = navigator.session
    for language, disc in zip(LANGUAGES, rect.columns(len(LANGUAGES), THIN), strict=True):
        is_spoken = language == session.language
        scene.mark("disc", disc.moved(0, 2).inset(1), theme.SHADOW)
        scene.mark("disc", disc.inset(1), theme.PAPER)
        if is_spoken:
            scene.box(disc.inset(1), theme.INK, radius=disc.h / 2)
        ink = theme.PAPER if is_spoken else theme.INK
        scene.text(language_name(language, short=True), disc.inset(THIN), theme.LABEL, bold=True, colour=ink)
        choose = partial(session.set_language, language)
        scene.target(
            f"language.{language}", disc, choose, name=Message("ui.language", name=language_name(language))
        )
    _next_language(navigator, scene)


def mute_tool(navigator: Navigator) -> Tool:
    """The projector remembers its own choice."""
    session = navigator.session
    is_on, setting = session.settings.is_voiced, "projector_voice" if session.settings.projector else "voice"
    label = Message("ui.voice.mute") if is_on else Message("ui.voice.unmute")
    return Tool(
        "mute", "sound" if is_on else "muted", label, partial(session.change, **{setting: not is_on}), ("F4",)
    )


def home_tool(navigator: Navigator) -> Tool:
    if navigator.leader:
        return Tool("home", "", Message("ui.plan"), navigator.go_home, ("Home",))
    return Tool("home", "home", Message("ui.home"), navigator.go_home, ("Home",))


def ways_out(navigator: Navigator) -> list[Tool]:
    """Home, and Back where that is not the same."""
    home = home_tool(navigator)
    if navigator.screens[2:] and navigator.screens[-2] is not navigator.leader:
        return [home, Tool("back", "back", Message("ui.back"), navigator.back, ("BackSpace",))]
    return [home._replace(keys=(*home.keys, "BackSpace"))]


def _draw_tool(scene: Scene, rect: Rect, tool: Tool) -> None:
    if tool.is_worded:
        button(
            scene, tool.id, rect, tool.label, tool.action, keys=tool.keys, style=tool.style, size=theme.LABEL
        )
    else:
        round_button(scene, tool.id, rect, tool.glyph, tool.label, tool.action, tool.keys, tool.style)


def tool_bar(
    navigator: Navigator, scene: Scene, left: Sequence[Tool], right: Sequence[Tool]
) -> tuple[Rect, Rect, Rect]:
    """Adds the voice and the language on the right. Returns the bar, the room between the tools, the page."""
    bar, page = scene.rect.inset(MARGIN, 8).cut_top(TARGET, GAP)
    following, shown = _next_language(navigator, scene), language_name(scene.language, short=True)
    language = Tool(f"language.{following}", "", shown, scene.shortcuts["F2"])
    right = [*right, mute_tool(navigator), language] if navigator.screen.is_spoken else [*right, language]
    between = bar
    for tool in left:
        place, between = between.cut_left(tool.width, THIN)
        _draw_tool(scene, place, tool)
    tools, between = between.cut_right(sum(tool.width + THIN for tool in right) - THIN, THIN)
    for tool in right:
        place, tools = tools.cut_left(tool.width, THIN)
        _draw_tool(scene, place, tool)
    return bar, between, page


def top_bar(
    navigator: Navigator,
    scene: Scene,
    title: Words,
    subtitle: Words = "",
    left: Sequence[Tool] | None = None,
    right: Sequence[Tool] = (),
    progress: float | None = None,
) -> Rect:
    """Without tools on the `left` it offers the ways out. Returns the page below it."""
    bar, between, page = tool_bar(navigator, scene, ways_out(navigator) if left is None else left, right)
    if not navigator.is_with_teacher and (portrait := seated_portrait(navigator.session)):
        between = tag_the_bar(scene, between, portrait, between.w < _ROOMY_BAR)
        scene.portrait = portrait.picture
    middle = bar.inset(max(between.x - bar.x, bar.right - between.right) + THIN, 0)
    if middle.w < _NARROWEST_TITLE:
        middle = between.inset(THIN, 0)
    if progress is not None:
        track = Rect(middle.centre[0] - 130, middle.bottom + 1, 260, 6)
        scene.box(track, theme.PAPER, radius=3)
        scene.box(track._replace(w=6 + (track.w - 6) * progress), theme.SAFE, radius=3)
    if subtitle:
        fits_a_line = text_width(scene.say(subtitle), theme.SMALLEST) < middle.w - THIN
        under, middle = middle.cut_bottom(25) if fits_a_line else middle.inset(0, -THIN).cut_bottom(38)
        scene.text(subtitle, under, theme.NOTE, colour=theme.MUTED)
    scene.text(title, middle, theme.HEADING, bold=True)
    return page
