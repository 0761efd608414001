"""What the class finds hard, and what one child does."""

from collections.abc import Iterator, Sequence
from functools import partial

from fish_classroom.classroom.list_words import LONGEST_FULL_NAME
from fish_classroom.classroom.report import Tally, export, hardest_first, lessons_done
from fish_classroom.drawing import theme
from fish_classroom.drawing.geometry import Rect
from fish_classroom.drawing.theme import GAP, SNUG, TARGET, WIDE
from fish_classroom.language.catalog import translate
from fish_classroom.language.message import Message, Words
from fish_classroom.language.typed import tidy
from fish_classroom.storage.disk import write_whole
from fish_classroom.storage.progress import Progress
from fish_classroom.storage.roster import GUEST
from fish_classroom.teaching.guidance.slices import Chore, Work
from fish_classroom.teaching.registry import all_lessons
from fish_classroom.ui.screens.teacher.class_changes import ask_to_delete
from fish_classroom.ui.shell.navigator import Navigator
from fish_classroom.ui.shell.notices import Notice
from fish_classroom.ui.shell.scene import Scene
from fish_classroom.ui.shell.screen import Screen
from fish_classroom.ui.widgets.buttons import Style, button, panel
from fish_classroom.ui.widgets.pager import Pager
from fish_classroom.ui.widgets.text_field import text_field
from fish_classroom.ui.widgets.top_bar import top_bar

_ROWS = 7


class ClassProgressScreen(Screen):
    """The guest is counted apart from the children: it may be anybody, the teacher too."""

    def __init__(self, navigator: Navigator) -> None:
        self.navigator = navigator
        self.ids = [child.id for child in navigator.session.roster.children]
        self.progress: dict[str, Progress] = {}
        self._reading = Chore(self._read())
        self.pager = Pager()
        self.tallies: list[Tally] | None = None
        self.lessons = 0

    def _read(self) -> Iterator[None]:
        for id in self.ids:
            self.progress[id] = self.navigator.session.learner_of(id).progress
            yield
        self.tallies = hardest_first(self.progress.values())
        self.lessons = sum(map(lessons_done, self.progress.values()))

    def work(self) -> Work:
        return self._reading.work()

    def draw(self, scene: Scene) -> None:
        children = len(self.ids)
        title, count = Message("class_list.progress"), Message("class_list.children", count=children)
        footer, page = top_bar(self.navigator, scene, title, count).cut_bottom(TARGET + 4, GAP)
        if self.tallies is None:
            scene.text(
                Message("class_list.loading", done=len(self.progress), all=children), page, theme.HEADING
            )
            return
        pages, footer = footer.cut_right(250, GAP)
        save, summary = footer.cut_right(290, GAP)
        _draw_tallies(scene, page, self.pager.draw(scene, pages, self.tallies, _ROWS), of_class=True)
        panel(scene, summary)
        scene.text(
            Message("class_list.class_lessons", count=self.lessons),
            summary.inset(16, 4),
            theme.NOTE,
            align="left",
        )
        label = Message("class_list.export")
        button(scene, "export", save, label, self._export, glyph="save", style="accent", size=theme.LABEL)

    def _export(self) -> None:
        navigator = self.navigator
        say = partial(translate, language=navigator.session.language)
        path = navigator.host.ask_new_file(Message("class_list.export"), say(Message("class_list.csv.file")))
        if not path:
            return
        names, progress = dict(navigator.session.roster.children), self.progress
        children = [
            (names[id], progress[id]) for id, _ in navigator.session.named_children() if id in progress
        ]
        content = export(children, navigator.session.language)
        if navigator.attempt(lambda: write_whole(path, content)):
            navigator.notify(
                Notice(Message("class_list.exported"), (tidy(path.name), Message("class_list.exported.how")))
            )


class ChildScreen(Screen):
    def __init__(self, navigator: Navigator, id: str) -> None:
        self.navigator = navigator
        self.id = id
        progress = navigator.session.learner_of(id).progress
        self.tallies, self.lessons = hardest_first([progress]), lessons_done(progress)
        self.pager = Pager()
        self.name = self._shown_name()
        self.typed: str | None = None
        """The new name, while the child is being renamed."""

    def draw(self, scene: Scene) -> None:
        navigator = self.navigator
        lessons = Message("class_list.lessons", done=self.lessons, all=len(all_lessons()))
        footer, page = top_bar(navigator, scene, self.name, lessons).cut_bottom(TARGET + 4, GAP)
        pages, footer = footer.cut_right(250, GAP)
        _draw_tallies(scene, page, self.pager.draw(scene, pages, self.tallies, _ROWS), of_class=False)
        if self.typed is not None:
            self._draw_renaming(scene, footer, self.typed)
            return
        done, rename, delete = footer.columns(3, GAP)
        button(
            scene,
            "done",
            done,
            Message("class_list.to_list"),
            navigator.back,
            glyph="back",
            size=theme.LABEL,
            default=True,
        )
        if self.id != GUEST:
            button(
                scene, "rename", rename, Message("class_list.rename"), self._begin_renaming, size=theme.LABEL
            )
        ask = partial(ask_to_delete, navigator, self.id, self.name, navigator.back)
        button(scene, "delete", delete, Message("class_list.delete"), ask, glyph="trash", size=theme.LABEL)

    def _draw_renaming(self, scene: Scene, rect: Rect, typed: str) -> None:
        type_name = partial(setattr, self, "typed")
        cancel, rect = rect.cut_right(140, GAP)
        keep, field = rect.cut_right(150, GAP)
        text_field(self.navigator, scene, "name", field, typed, type_name, longest=LONGEST_FULL_NAME)
        style: Style = "accent" if tidy(typed) else "dim"
        rename = partial(self._rename, tidy(typed))
        button(scene, "keep", keep, Message("class_list.keep_name"), rename, style=style, size=theme.LABEL)
        button(scene, "cancel", cancel, Message("ui.cancel"), partial(type_name, None), size=theme.LABEL)

    def _shown_name(self) -> Words:
        return dict(self.navigator.session.named_children()).get(self.id, Message("ui.who.guest"))

    def _begin_renaming(self) -> None:
        self.typed, self.navigator.focus = (
            dict(self.navigator.session.roster.children).get(self.id, ""),
            "name",
        )

    def _rename(self, name: str) -> None:
        if not name:
            self.navigator.focus = "name"
        elif self.navigator.attempt(lambda: self.navigator.session.roster.rename(self.id, name)):
            self.typed, self.name = None, self._shown_name()


def _draw_tallies(scene: Scene, rect: Rect, tallies: Sequence[Tally], of_class: bool) -> None:
    if not tallies:
        card = rect.centred(820, 240)
        panel(scene, card)
        picture, words = card.inset(30).cut_left(170, WIDE)
        scene.picture("guide", picture)
        scene.text(Message("class_list.no_tries"), words, theme.BODY, align="left")
    for tally, row in zip(tallies, rect.rows(_ROWS, SNUG), strict=False):
        panel(scene, row)
        topic, counts = row.inset(20, 6).columns(2, WIDE)
        area, title = topic.cut_bottom(24)
        scene.text(tally.topic.title, title, theme.BODY, bold=True, align="left")
        scene.text(tally.topic.area, area, theme.NOTE, colour=theme.MUTED, align="left")
        under, words = counts.cut_bottom(24)
        wrong = Message("class_list.wrong", wrong=tally.wrong, count=tally.tries)
        scene.text(wrong, words, theme.LABEL, align="left")
        if of_class:
            who, under = under.cut_right(250, WIDE)
            label = Message("class_list.children_wrong", wrong=tally.children_wrong, all=tally.children)
            scene.text(label, who, theme.NOTE, colour=theme.MUTED, align="left")
        bar = under.centred(under.w, 14)
        scene.box(bar, theme.SAFE_FILL, theme.LINE, radius=7, thickness=1)
        if tally.wrong:
            scene.box(bar._replace(w=max(bar.h, bar.w * tally.wrong / tally.tries)), theme.TWIN, radius=7)
