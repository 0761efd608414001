"""The first screen: the two games, her aquarium, and the crab with the next thing on her route."""

from itertools import pairwise

from fish_classroom.drawing import theme
from fish_classroom.drawing.button_looks import Style, button_face
from fish_classroom.drawing.geometry import Rect
from fish_classroom.drawing.theme import GAP, HAIR, SNUG, TARGET, THIN, WIDE
from fish_classroom.games.fields import Json
from fish_classroom.language.catalog import LANGUAGES
from fish_classroom.language.message import Message, Sentences
from fish_classroom.storage.progress import Did, Progress
from fish_classroom.teaching.guidance.slices import Chore, Work
from fish_classroom.teaching.offer import FOR_A_NEWCOMER, Occasion, Offer, first_game_offer
from fish_classroom.ui.shell import destinations as to
from fish_classroom.ui.shell.navigator import Navigator
from fish_classroom.ui.shell.scene import Action, Scene
from fish_classroom.ui.shell.screen import Screen
from fish_classroom.ui.warm_up import load_teaching
from fish_classroom.ui.widgets.buttons import button, round_button
from fish_classroom.ui.widgets.creatures import draw_bowl, draw_new_mark
from fish_classroom.ui.widgets.guide import GUIDE_HEIGHT, Guide
from fish_classroom.ui.widgets.pointers import draw_tick
from fish_classroom.ui.widgets.portrait import draw_name_tag, seated_portrait
from fish_classroom.ui.widgets.top_bar import MARGIN, language_buttons, mute_tool

_POSTERS = {"little_fish": "poster-little-fish", "go_fish": "poster-go-fish"}
"""By the game's name, so that this screen shows before any rules are loaded."""
_PLAY_HEIGHT = 80
_CAPTION = 28
_BUTTONS_HEIGHT = _PLAY_HEIGHT + TARGET + _CAPTION + 2 * WIDE
_OFFER_WIDTH, _CONTINUE_WIDTH = 390, 150
_CHILD_WIDTH = 320
_ARROW, _STONE = 32, 24


class HomeScreen(Screen):
    is_spoken = True

    def __init__(self, navigator: Navigator) -> None:
        self.navigator = navigator
        self.guide = Guide(navigator.session)
        self._loading = Chore(load_teaching())
        self._offer: Offer | None = None
        self._visit = 0, 0
        """How many of its things she has done, and how many it has."""
        self._unfinished: Json | None = None
        self._creatures: list[str] = []
        self._has_new_creature = False
        self._greeted: set[str] = set()
        """The children who have been at Home since the start, and have left it."""

    def returned(self) -> None:
        self.navigator.session.look_again()

    def work(self) -> Work:
        return self._loading.work()

    def refresh(self) -> None:
        learner, has_ended_a_visit = self.navigator.session.learner, False
        self._unfinished = learner.saves.peek() if learner.saves.exist() else None
        if self._loading.is_done:
            # Imported here, since Home shows before any lesson is loaded.
            from fish_classroom.teaching.rewards import lessons_rewarded
            from fish_classroom.teaching.route import Route

            route, won = Route(learner), learner.progress.won
            self._offer, has_ended_a_visit = route.offer, route.has_ended_a_visit
            self._visit = min(len(route.visit), route.visit_length - 1), route.visit_length
            newest_last = {id: place for place, id in enumerate(won)}
            self._creatures = sorted(
                lessons_rewarded(learner.progress), key=lambda id: -newest_last.get(id, len(won))
            )
            self._has_new_creature = any(id not in won for id in self._creatures)
        else:
            self._offer = FOR_A_NEWCOMER if learner.progress == Progress() else None
        self.guide.hear(self._greeting(learner.id not in self._greeted, has_ended_a_visit))

    def _greeting(self, is_first: bool, has_ended_a_visit: bool) -> Sentences:
        hello = (Message("route.hello"),) if is_first else ()
        if self._is_continue_first:
            return *hello, Message("route.go_on")
        if not self._offer:
            return ()
        if has_ended_a_visit and not is_first and self._offer.occasion is not Occasion.TASK:
            return Message("route.visit_over"), Message("route.rest")
        return *hello, Message(f"route.offer.{self._offer.occasion}")

    @property
    def _is_continue_first(self) -> bool:
        """A task comes before all that she has left halfway, except the task itself."""
        if self._unfinished is None:
            return False
        is_the_offer = self._offer is not None and self._unfinished.get("lesson") == self._offer.lesson
        return is_the_offer or not self.navigator.session.learner.progress.task

    def _leave_for(self, destination: to.Destination) -> Action:
        """Into something to do. The route hears what she was offered, whether or not this is it."""

        def leave() -> None:
            learner = self.navigator.session.learner
            self._greeted.add(learner.id)
            if self._offer:
                learner.record(Did.OFFERED, self._offer.id)
            self.navigator.open(destination)

        return leave

    def draw(self, scene: Scene) -> None:
        bar, page = scene.rect.inset(MARGIN, 8).cut_top(TARGET, GAP)
        self._draw_child(scene, self._draw_tools(scene, bar))
        offer, beside = self._offer, page
        # A game's own button is the way to its first game, and a lesson that is begun has Continue.
        if (
            offer
            and offer.occasion is not Occasion.FIRST_GAME
            and (self._unfinished or {}).get("lesson") != offer.lesson
        ):
            corner, beside = beside.cut_right(_OFFER_WIDTH, GAP)
            self._draw_offer(scene, corner.cut_bottom(GUIDE_HEIGHT)[0].inset(0, THIN), offer)
        if self._unfinished is not None:
            corner, beside = beside.cut_right(_OFFER_WIDTH if beside is page else _CONTINUE_WIDTH, GAP)
            self._draw_continue(scene, corner.cut_bottom(GUIDE_HEIGHT)[0].inset(0, THIN), self._unfinished)
        room = self.guide.draw(scene, beside)._replace(w=page.w)
        width = min(room.w - 2 * GAP, 1260)
        stage = room.centred(width, min(room.h - WIDE, width / 4 + _BUTTONS_HEIGHT))
        gap = stage.w * 0.035
        side, games = stage.cut_right(stage.w * 0.22, gap)
        for game, column in zip(_POSTERS, games.columns(len(_POSTERS), gap), strict=True):
            self._draw_game(scene, column, game)
        self._draw_side(scene, side)

    def _draw_tools(self, scene: Scene, bar: Rect) -> Rect:
        """From the right. Returns the rest of the bar."""
        link = self.navigator.link
        languages, bar = bar.cut_right(len(LANGUAGES) * (TARGET + THIN) - THIN, WIDE)
        language_buttons(self.navigator, scene, languages)
        settings, bar = bar.cut_right(TARGET, SNUG)
        round_button(scene, "settings", settings, "settings", Message("ui.settings"), link(to.Page.SETTINGS))
        disc, bar = bar.cut_right(TARGET, SNUG)
        mute = mute_tool(self.navigator)
        round_button(scene, mute.id, disc, mute.glyph, mute.label, mute.action, mute.keys)
        presenter, bar = bar.cut_right(200, WIDE)
        label = Message("ui.teacher")
        button(scene, "teacher", presenter, label, link(to.Page.TEACHER), glyph="teacher", size=theme.NOTE)
        return bar

    def _draw_child(self, scene: Scene, bar: Rect) -> None:
        rect, ask = bar._replace(w=min(bar.w, _CHILD_WIDTH)), self.navigator.link(to.Page.WHO)
        room = button_face(scene, rect)[0].inset(GAP, HAIR)
        others, room = room.cut_right(_ARROW, GAP)
        scene.glyph("people", others)
        if portrait := seated_portrait(self.navigator.session):
            draw_name_tag(scene, room, portrait, theme.BODY)
        else:
            scene.text(Message("ui.who.guest"), room.inset(GAP, 0), theme.BODY, bold=True, align="left")
        scene.target("who", rect, ask, name=Message("ui.who.title"))

    def _draw_game(self, scene: Scene, column: Rect, game: str) -> None:
        link, title = self._leave_for, Message(f"ui.game.{game}")
        poster, play, more = _parts(column)
        scene.picture(_POSTERS[game], poster.inset(-GAP, 0).moved(0, GAP))
        scene.target(f"poster.{game}", poster, link(to.Play(game)), quiet=True, name=title)
        is_offered = self._offer == first_game_offer(game) and not self._is_continue_first
        style: Style = "accent" if is_offered else "plain"
        button(
            scene,
            f"play.{game}",
            play,
            title,
            link(to.Play(game)),
            glyph="play",
            style=style,
            size=theme.HEADING,
        )
        learn, puzzles, setup = more.centred(min(more.w, 310), more.h).columns(3)
        _comment(scene, f"learn.{game}", learn, "learn", Message("ui.learn"), link(to.LessonPath(game)))
        _comment(
            scene, f"puzzles.{game}", puzzles, "puzzle", Message("ui.puzzles"), link(to.PuzzleMenu(game))
        )
        _comment(scene, f"setup.{game}", setup, "people", Message("ui.players"), link(to.GameSetup(game)))

    def _draw_side(self, scene: Scene, column: Rect) -> None:
        link, title = self.navigator.link, Message("ui.aquarium.short")
        poster, below, more = _parts(column)
        bowl = poster.cut_bottom(poster.w)[0]
        draw_bowl(scene, bowl, self._creatures)
        if self._has_new_creature:
            draw_new_mark(scene, bowl.part(0.76, 0.1, 0.22, 0.22))
        scene.target("bowl", bowl, link(to.Page.AQUARIUM), quiet=True, name=title)
        button(scene, "aquarium", below, title, link(to.Page.AQUARIUM))
        _comment(scene, "lab", more, "lab", Message("ui.lab"), link(to.Page.LAB))

    def _draw_offer(self, scene: Scene, rect: Rect, offer: Offer) -> None:
        is_first = not self._is_continue_first
        face = button_face(scene, rect, "accent" if is_first else "plain")[0]
        disc, room = face.inset(SNUG).cut_left(face.h - 2 * SNUG, SNUG)
        scene.mark("disc", disc, theme.PAPER if is_first else theme.MIST)
        scene.picture(offer.picture, disc.inset(disc.h * 0.16))
        arrow, room = room.cut_right(_ARROW, THIN)
        scene.glyph("play", arrow.inset(THIN))
        if offer.occasion is not Occasion.TASK:
            stones, room = room.cut_bottom(_STONE, THIN)
            _draw_visit(scene, stones, *self._visit)
        scene.text(offer.title, room, theme.BODY, bold=True)
        scene.target("offer", rect, self._leave_for(to.Offered(offer)), default=is_first, name=offer.title)

    def _draw_continue(self, scene: Scene, rect: Rect, save: Json) -> None:
        label, is_first = Message("ui.continue"), self._is_continue_first
        room = button_face(scene, rect, "accent" if is_first else "plain")[0].inset(SNUG)
        is_wide = rect.w >= _OFFER_WIDTH
        picture, words = room.cut_left(rect.h + GAP, SNUG) if is_wide else room.cut_top(room.h * 0.62)
        scene.picture(_POSTERS.get(str(save.get("game")), "icon"), picture)
        scene.text(label, words, theme.BODY if is_wide else theme.LABEL, bold=True)
        scene.target("continue", rect, self._leave_for(to.Page.CONTINUE), default=is_first, name=label)


def _draw_visit(scene: Scene, rect: Rect, done: int, length: int) -> None:
    """A stone for each thing in the visit: ticked if it is done, and dark if it is the one on offer."""
    stones = rect.tiles(length, 1, WIDE, _STONE)
    # Joined into a path, or they would be taken for a count of the puzzles on offer.
    for before, after in pairwise(stones):
        scene.beam((before.right - THIN, before.centre[1]), (after.x + THIN, after.centre[1]), theme.INK, 3)
    for place, stone in enumerate(stones):
        if place < done:
            draw_tick(scene, stone)
        else:
            scene.mark("disc" if place == done else "ring", stone.inset(THIN), theme.INK)


def _parts(column: Rect) -> tuple[Rect, Rect, Rect]:
    """The picture, its button, and the row of smaller things."""
    more, rest = column.cut_bottom(TARGET + _CAPTION, WIDE)
    main, picture = rest.cut_bottom(_PLAY_HEIGHT, SNUG)
    return picture, main, more


def _comment(scene: Scene, id: str, cell: Rect, glyph: str, label: Message, action: Action) -> None:
    caption, above = cell.cut_bottom(_CAPTION)
    round_button(scene, id, above.fitted(), glyph, label, action)
    scene.text(label, caption, theme.NOTE)
