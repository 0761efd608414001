"""What a screen needs from a game's board, and the parts that the two boards share."""

from collections.abc import Callable, Collection, Hashable, Sequence
from functools import partial
from typing import Protocol

from fish_classroom.drawing import theme
from fish_classroom.drawing.geometry import Rect
from fish_classroom.drawing.looks import Align
from fish_classroom.drawing.sheet import Sheet
from fish_classroom.drawing.theme import HAIR, SNUG, THIN
from fish_classroom.drawing.typeset import text_width
from fish_classroom.games.protocol import Deck, P_contra, Position, Skill, SomeCard, V_contra
from fish_classroom.language.message import YOU, Argument, Message, Words
from fish_classroom.language.names import SEAT_CREATURES
from fish_classroom.teaching.guidance.advice import Odds
from fish_classroom.teaching.guidance.robots import robot_picture
from fish_classroom.teaching.guidance.spots import FaceSpot, NumberSpot, Spot
from fish_classroom.teaching.guidance.steps import Aid, Shown
from fish_classroom.teaching.lab.trials import Run
from fish_classroom.ui.shell.scene import Scene

OnTouch = Callable[[Spot], object]
BADGE_HEIGHT = 34


class Board(Protocol[P_contra, V_contra]):
    projected_lines: int
    """The most lines that its game's usual sentences take on the projector."""
    keeps_foot_for_chances: bool
    """Its foot is empty unless chances show, so the options may lie there."""

    def draw(
        self,
        scene: Scene,
        rect: Rect,
        shown: Shown[P_contra],
        touch: OnTouch,
        odds: Odds[V_contra] | None = None,
    ) -> None:
        """The cards. Each spot becomes a place, and a target under the spot's id."""

    def has_side(self, shown: Shown[P_contra]) -> bool:
        """Whether the chances need room at the side. Otherwise they stand by their cards."""

    def draw_chances(
        self, scene: Scene, rect: Rect, odds: Odds[V_contra], shown: Shown[P_contra], touch: OnTouch
    ) -> None:
        """The picture at the side of the table."""

    def draw_aid(self, scene: Scene, rect: Rect, aid: Aid, shown: Shown[P_contra]) -> None:
        """The game's own thing beside the table."""

    def draw_trials(self, scene: Scene, rect: Rect, setting: Aid, run: Run) -> None:
        """Beside the lab's bars: what the experiment is about, and what the latest trials showed."""

    def cast(self, deck: Deck) -> Sequence[SomeCard]:
        """One card of each animal or species in a fresh deck."""

    def draw_card(self, card: SomeCard | None, sheet: Sheet, rect: Rect) -> None:
        """None is the back."""


SomeBoard = Board[Position, Hashable]


def draw_badge(scene: Scene, rect: Rect, words: Argument, fill: str = theme.PAPER) -> None:
    """A number in a pill, in the middle of `rect`."""
    badge = rect.centred(min(64, rect.w - HAIR), BADGE_HEIGHT)
    scene.box(badge, fill, radius=BADGE_HEIGHT / 2)
    scene.text(words, badge, theme.BODY if badge.w > 50 else theme.NOTE, bold=True)


def draw_pile_size(scene: Scene, pile: Rect, count: int) -> None:
    """On the pile itself, where no ring round it can cross the number."""
    draw_badge(scene, pile.inset(SNUG, pile.h * 0.08).cut_bottom(BADGE_HEIGHT)[0], count)


def draw_name(scene: Scene, rect: Rect, name: Words, size: float, align: Align = "left") -> None:
    """Whole if it fits, else its first word, else its initials."""
    words = scene.say(name).replace("-", "- ").split()
    forms = [scene.say(name), *(word.rstrip("-") for word in words[:1] if not words[-1].isdigit())]
    fitting = (form for form in forms if text_width(form, theme.SMALLEST + 1, True) < rect.w - HAIR)
    scene.text(next(fitting, "".join(word[0] for word in words[:3])), rect, size, bold=True, align=align)


def number_target(scene: Scene, rect: Rect, about: Spot, touch: OnTouch) -> None:
    spot = NumberSpot(about)
    scene.target(spot.id, rect, partial(touch, spot), name=Message("ui.name.number"))


def explained_area(scene: Scene, rect: Rect, spot: Spot, lit: Collection[Spot], touch: OnTouch) -> None:
    """A part of a picture that glows when it is spoken of, and tells of itself on a touch. Draw it first."""
    if spot in lit:
        scene.box(rect, theme.GLOW_FILL, theme.GLOW, 20, 3)
    scene.places[spot.id] = rect
    number_target(scene, rect, spot, touch)


def icon_id(move: str) -> str:
    return f"scales.{move}"


def move_icon(scene: Scene, rect: Rect, move: Spot, touch: OnTouch) -> None:
    """A move's icon in a picture looks like its button, and so does what the button does."""
    scene.places[icon_id(move.id)] = rect
    scene.target(icon_id(move.id), rect, partial(touch, move), quiet=True)


def headed(scene: Scene, rect: Rect, heading: Message) -> Rect:
    title, rest = rect.cut_top(32, THIN)
    scene.text(heading, title, theme.LABEL, bold=True)
    return rest


def tray(scene: Scene, rect: Rect, heading: Message) -> Rect:
    scene.box(rect, theme.MIST, radius=14)
    return headed(scene, rect.inset(6), heading)


def tile(scene: Scene, rect: Rect, lit: bool) -> None:
    scene.box(rect, theme.GLOW_FILL if lit else theme.MIST, theme.GLOW if lit else None, 14, 3)


def avatar(sheet: Sheet, rect: Rect, seat: int, robot: Skill | None, portrait: str | None = None) -> None:
    disc = rect.fitted()
    sheet.mark("disc", disc, theme.SEATS[seat])
    sheet.picture(
        robot_picture(robot) if robot else portrait or f"creature-{SEAT_CREATURES[seat]}",
        disc.inset(0 if robot else disc.w * 0.08),
    )


def seat_avatar(scene: Scene, rect: Rect, shown: Shown[Position], seat: int) -> None:
    """She has her own picture only among robots, since the voice calls other children by their seats'."""
    is_hers = shown.names[seat] == YOU and shown.computers.count(None) == 1
    avatar(scene, rect, shown.look_of(seat), shown.computers[seat], scene.portrait if is_hers else None)


def face_target(scene: Scene, rect: Rect, shown: Shown[Position], seat: int, touch: OnTouch) -> None:
    """Lies over the seat's own target, so add it after that one."""
    if seat in shown.faces:
        spot = FaceSpot(seat)
        scene.target(spot.id, rect, partial(touch, spot), quiet=True)


def name_plate(
    scene: Scene, rect: Rect, shown: Shown[Position], seat: int, size: float = theme.LABEL
) -> None:
    face, room = rect.cut_left(rect.h, SNUG)
    seat_avatar(scene, face, shown, seat)
    draw_name(scene, room, shown.names[seat], size)


def pile_of_backs(sheet: Sheet, rect: Rect, back: str, count: int) -> None:
    """A thick pile looks thick, and an empty one leaves its outline."""
    if not count:
        sheet.box(rect, None, theme.LINE, rect.w / 10, 2.5)
    layers = min(count, 1 + count // 12, 4) if count > 2 else count
    for layer in reversed(range(layers)):
        sheet.picture(back, rect.moved(2 * layer, 2 * layer))
