"""The first screen: the two games, her aquarium, and the crab with one next thing."""

from dataclasses import replace
from functools import partial

from fish_classroom.drawing import theme
from fish_classroom.drawing.geometry import Rect
from fish_classroom.drawing.theme import GAP, SNUG, TARGET, THIN, WIDE
from fish_classroom.language.catalog import LANGUAGES
from fish_classroom.language.message import Message
from fish_classroom.teaching.guidance.slices import Chore, Work
from fish_classroom.teaching.ideas import Idea, mastered
from fish_classroom.teaching.next_thing import NextThing, Offer, at_a_glance, next_thing
from fish_classroom.ui.shell import destinations as to
from fish_classroom.ui.shell.navigator import Navigator
from fish_classroom.ui.shell.scene import Action, Scene
from fish_classroom.ui.shell.screen import Screen
from fish_classroom.ui.warm_up import load_teaching
from fish_classroom.ui.widgets.buttons import Style, button, button_face, round_button
from fish_classroom.ui.widgets.creatures import draw_bowl, draw_new_mark
from fish_classroom.ui.widgets.guide import GUIDE_HEIGHT, Guide
from fish_classroom.ui.widgets.top_bar import MARGIN, language_buttons, mute_tool

_POSTERS = {"little_fish": "poster-little-fish", "go_fish": "poster-go-fish"}
"""By the game's name, so that this screen shows before any rules are loaded."""
_PLAY_HEIGHT = 80
_CAPTION = 28
_BUTTONS_HEIGHT = _PLAY_HEIGHT + TARGET + _CAPTION + 2 * WIDE
_OFFER_WIDTH = 390


class HomeScreen(Screen):
    is_spoken = True

    def __init__(self, navigator: Navigator) -> None:
        self.navigator = navigator
        self.guide = Guide(navigator.session)
        self._loading = Chore(load_teaching())
        self._next: NextThing | None = None
        self._creatures: list[Idea] = []
        self._has_new_creature = False

    def returned(self) -> None:
        self.navigator.session.look_again()

    def work(self) -> Work:
        return self._loading.work()

    def refresh(self) -> None:
        learner = self.navigator.session.learner
        if self._loading.is_done:
            self._next, won = next_thing(learner), learner.progress.won
            newest_last = {id: place for place, id in enumerate(won)}
            self._creatures = sorted(
                mastered(learner.progress), key=lambda idea: -newest_last.get(idea.id, len(won))
            )
            self._has_new_creature = any(idea.id not in won for idea in self._creatures)
        else:
            self._next = at_a_glance(learner)
        self.guide.hear((_greeting(self._next.offer),) if self._next else ())

    def draw(self, scene: Scene) -> None:
        bar, page = scene.rect.inset(MARGIN, 8).cut_top(TARGET, GAP)
        self._draw_children(scene, self._draw_tools(scene, bar))
        thing = self._next
        if thing and thing.offer is not Offer.GAME:
            corner, beside = page.cut_right(_OFFER_WIDTH, WIDE)
            room = self.guide.draw(scene, beside)._replace(w=page.w)
            self._draw_offer(scene, corner.cut_bottom(GUIDE_HEIGHT)[0].inset(0, THIN), thing)
        else:
            room = self.guide.draw(scene, page)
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

    def _draw_children(self, scene: Scene, bar: Rect) -> None:
        session = self.navigator.session
        who, following = bar._replace(w=min(bar.w, 560)).columns(2, SNUG)
        names = dict(session.named_children())
        name = names.get(session.learner.id, Message("ui.who.guest"))
        button(scene, "who", who, name, self.navigator.link(to.Page.WHO), glyph="child", size=theme.LABEL)
        scene.targets["who"] = replace(scene.targets["who"], name=Message("ui.who.title"))
        ids = list(names)
        place = ids.index(session.learner.id) + 1 if session.learner.id in names else 0
        if ids and (next_id := ids[place % len(ids)]) != session.learner.id:
            label, action = Message("ui.who.next", name=names[next_id]), partial(session.pass_to, next_id)
            button(scene, "next_child", following, label, action, glyph="next", size=theme.NOTE)
            scene.targets["next_child"] = replace(scene.targets["next_child"], name=Message("ui.who.pass"))

    def _draw_game(self, scene: Scene, column: Rect, game: str) -> None:
        link, title = self.navigator.link, Message(f"ui.game.{game}")
        poster, play, more = _parts(column)
        scene.picture(_POSTERS[game], poster.inset(-GAP, 0).moved(0, GAP))
        scene.target(f"poster.{game}", poster, link(to.Play(game)), quiet=True, name=title)
        style: Style = "accent" if self._next == NextThing(Offer.GAME, game) else "plain"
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

    def _draw_offer(self, scene: Scene, rect: Rect, thing: NextThing) -> None:
        idea, id, label = thing.idea, "continue", Message("ui.continue")
        destination: to.Destination = to.Page.CONTINUE
        if idea and thing.offer is not Offer.UNFINISHED:
            id, label = "offer", idea.title
            destination = to.IdeaLesson(idea.id) if thing.offer is Offer.LESSON else to.IdeaPractice(idea.id)
        disc, room = button_face(scene, rect, "accent")[0].inset(SNUG).cut_left(rect.h + GAP, SNUG)
        if not idea and thing.game in _POSTERS:
            scene.picture(_POSTERS[thing.game], disc)
        else:
            scene.mark("disc", disc, theme.PAPER)
            scene.picture(idea.picture if idea else "icon", disc.inset(disc.h * 0.16))
        arrow, room = room.cut_right(40, THIN)
        scene.glyph("play", arrow.inset(SNUG))
        scene.text(label, room, theme.BODY, bold=True)
        scene.target(id, rect, self.navigator.link(destination), default=True, name=label)


def _greeting(offer: Offer) -> Message:
    return {
        Offer.UNFINISHED: Message("ui.greeting.unfinished"),
        Offer.LESSON: Message("ui.greeting.lesson"),
        Offer.PRACTICE: Message("ui.greeting.practice"),
        Offer.GAME: Message("ui.greeting.game"),
    }[offer]


def _parts(column: Rect) -> tuple[Rect, Rect, Rect]:
    """The picture, its button, and the row of smaller things."""
    more, rest = column.cut_bottom(TARGET + _CAPTION, WIDE)
    main, picture = rest.cut_bottom(_PLAY_HEIGHT, SNUG)
    return picture, main, more


def _comment(scene: Scene, id: str, cell: Rect, glyph: str, label: Message, action: Action) -> None:
    caption, above = cell.cut_bottom(_CAPTION)
    round_button(scene, id, above.fitted(), glyph, label, action)
    scene.text(label, caption, theme.NOTE)
