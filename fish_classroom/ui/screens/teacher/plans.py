"""The teacher's guide: the three plans, and the pages to read before a lesson."""

from collections.abc import Sequence
from functools import partial
from itertools import islice

from fish_classroom.drawing import theme
from fish_classroom.drawing.geometry import Rect
from fish_classroom.language.message import Message
from fish_classroom.storage.roster import GUEST
from fish_classroom.storage.saves import Saves
from fish_classroom.teaching.plans.guide import Entry, Section, key_sections, plan_sections
from fish_classroom.teaching.plans.listing import PLANS
from fish_classroom.teaching.plans.plan import Plan
from fish_classroom.teaching.plans.run import Place, place_in
from fish_classroom.ui.screens.teacher.plan_run import run_plan
from fish_classroom.ui.shell.app import App
from fish_classroom.ui.shell.scene import Scene
from fish_classroom.ui.shell.screen import Screen
from fish_classroom.ui.widgets.buttons import GAP, TARGET, button, choice_row, panel
from fish_classroom.ui.widgets.top_bar import top_bar

_GROUNDS = (theme.SAND, theme.SAFE_FILL, theme.LIT_FILL)

_SAVES_SEARCHED = 20


def _print(app: App, names: Sequence[str]) -> None:
    from fish_classroom.printing.printouts import printouts
    from fish_classroom.ui.screens.teacher.printing import PrintScreen

    screen = PrintScreen(app)
    screen.start([printout for printout in printouts() if printout.name in (*names, "teachers_guide")])
    if screen.job:
        app.open(screen)


class PlansScreen(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.returned()

    def returned(self) -> None:
        recent = islice(Saves(self.app.roster.folder_of(GUEST)).newest_first(), _SAVES_SEARCHED)
        self._save = next(filter(place_in, recent), None)
        self.place = self._save and place_in(self._save)

    def draw(self, scene: Scene) -> None:
        app, place = self.app, self.place
        page = top_bar(app, scene, Message("plans.title"))
        footer, cards = page.centred(min(page.w, 1300), page.h).cut_bottom(76, GAP)
        for plan, ground, card in zip(PLANS.values(), _GROUNDS, cards.columns(len(PLANS), 12), strict=True):
            self._draw_plan(scene, card, plan, ground)
        keys, rest = footer.cut_left(cards.columns(len(PLANS), 12)[0].w, 12)
        reading = partial(self._read, None)
        button(scene, "keys", keys, Message("plans.keys"), reading, glyph="question", size=23)
        if place:
            label = Message("plans.go_on", plan=place.plan.title, part=place.part.title)
            go_on = partial(run_plan, app, place, self._save)
            button(scene, "go_on", rest, label, go_on, glyph="play", style="accent", size=23)

    def _read(self, plan: Plan | None) -> None:
        self.app.open(GuideScreen(self.app, plan))

    def _draw_plan(self, scene: Scene, rect: Rect, plan: Plan, ground: str) -> None:
        panel(scene, rect)
        poster, rest = rect.inset(12).cut_top(rect.h * 0.24, 6)
        scene.box(poster, ground, radius=14)
        for picture, place in zip(plan.pictures, poster.inset(12).columns(2, 4), strict=True):
            scene.picture(picture, place)
        title, rest = rest.cut_top(72)
        scene.text(plan.title, title, 28, bold=True)
        timing, rest = rest.cut_top(28, 4)
        scene.text(plan.timing, timing, 19, colour=theme.MUTED)
        buttons, aim = rest.cut_bottom(2 * TARGET + 12, 6)
        scene.text(plan.aim, aim, 22, top=True)
        read, run = buttons.rows(2, 8)
        label = Message("plans.read")
        button(scene, f"read.{plan.name}", read, label, partial(self._read, plan), glyph="book", size=25)
        button(
            scene,
            f"run.{plan.name}",
            run,
            Message("plans.run"),
            partial(run_plan, self.app, Place(plan)),
            glyph="play",
            style="plain" if self.place else "accent",
            size=25,
            default=not self.place and plan is next(iter(PLANS.values())),
        )


class GuideScreen(Screen):
    """A plan, a section at a time. Without a plan, the keys."""

    def __init__(self, app: App, plan: Plan | None) -> None:
        super().__init__(app)
        self.plan = plan
        self.sections = plan_sections(plan) if plan else key_sections()
        self.open_at = 0

    def _turn_to(self, place: int) -> None:
        self.open_at = min(max(place, 0), len(self.sections) - 1)

    def draw(self, scene: Scene) -> None:
        app, plan = self.app, self.plan
        page = top_bar(app, scene, plan.title if plan else Message("plans.keys"), plan.timing if plan else "")
        tabs, page = page.centred(min(page.w, 1300), page.h).cut_top(TARGET, 6)
        headings = list(enumerate(section.heading for section in self.sections))
        choice_row(scene, "section", tabs, headings, self.open_at, self._turn_to)
        scene.shortcuts["Next"] = partial(self._turn_to, self.open_at + 1)
        scene.shortcuts["Prior"] = partial(self._turn_to, self.open_at - 1)
        actions, sheet = page.cut_bottom(TARGET + 2, 6)
        _draw_section(scene, sheet, self.sections[self.open_at])
        first, _, last = actions.columns(3, GAP)
        printing = partial(_print, app, plan.printouts if plan else ())
        label = Message("plans.print.lesson" if plan else "plans.print.guide")
        button(scene, "print", first, label, printing, glyph="print", size=23)
        if plan:
            run = partial(run_plan, app, Place(plan))
            button(scene, "run", last, Message("plans.run"), run, glyph="play", style="accent", size=25)
        else:
            button(scene, "close", last, Message("ui.close"), app.back, glyph="close", style="accent")


def _draw_section(scene: Scene, rect: Rect, section: Section) -> None:
    panel(scene, rect)
    rows = rect.inset(10, 8).rows(len(section.entries))
    for number, (entry, row) in enumerate(zip(section.entries, rows, strict=True)):
        if number % 2:
            scene.box(row, theme.MIST, radius=12)
        _draw_entry(scene, row.inset(10, 2), entry)


def _draw_entry(scene: Scene, row: Rect, entry: Entry) -> None:
    head, text = row.cut_left(row.w * 0.3, 14)
    size = 19 if entry.part else 24
    if entry.part:
        where, head = head.cut_bottom(21)
        colour = theme.LIT if entry.part.is_at_screen else theme.SAFE
        glyph, where = where.cut_left(18, 6)
        scene.glyph("fullscreen" if entry.part.is_at_screen else "cards", glyph, colour)
        scene.text(entry.part.place, where, 16, colour=theme.MUTED, align="left")
    scene.text(entry.head, head, size, bold=True, align="left")
    scene.text(entry.text, text, size, align="left")
