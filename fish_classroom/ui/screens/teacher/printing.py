"""What can be printed, as pictures. A click makes its PDF."""

from collections.abc import Collection, Sequence
from functools import partial
from pathlib import Path

from fish_classroom.drawing import theme
from fish_classroom.drawing.geometry import Rect
from fish_classroom.drawing.theme import GAP, HAIR, SNUG
from fish_classroom.drawing.typeset import text_width
from fish_classroom.language.message import Message
from fish_classroom.printing.printouts import PrintJob, Printout, printouts
from fish_classroom.teaching.guidance.slices import Work
from fish_classroom.teaching.little_fish.boxes import box_name
from fish_classroom.ui.shell import destinations as to
from fish_classroom.ui.shell.navigator import Navigator
from fish_classroom.ui.shell.notices import Notice
from fish_classroom.ui.shell.scene import Scene
from fish_classroom.ui.shell.screen import Screen
from fish_classroom.ui.widgets.buttons import button, button_face, panel
from fish_classroom.ui.widgets.top_bar import top_bar

_PICTURES = {
    "little_fish_cards": ("fish-1", "back-little-fish", "cuttlefish"),
    "little_fish_rules": ("book", "fish-3"),
    "die": ("die-minus", "die-2", "die-3"),
    "go_fish_cards": ("animal-1", "back-go-fish", "animal-10"),
    "go_fish_rules": ("book", "animal-5"),
    "score_sheet": ("trophy",),
    "voting_cards": ("flip", "stop"),
    "worksheet": ("puzzle", "fish-4"),
    "teachers_guide": ("teacher", "guide"),
}
_GLYPHS = ("book", "flip", "stop", "puzzle", "teacher")
_LONGEST_PATH = 120
_LINE_IN_EMS = 27


class PrintScreen(Screen):
    def __init__(self, navigator: Navigator, only: Collection[str]) -> None:
        self.navigator = navigator
        self.worksheet = 1
        self.job: PrintJob | None = None
        if only:
            self.start([printout for printout in self.offered if printout.name in only])

    @property
    def offered(self) -> Sequence[Printout]:
        return printouts(self.worksheet, self.navigator.session.settings.box)

    def start(self, wanted: Sequence[Printout]) -> None:
        navigator = self.navigator
        if folder := navigator.host.ask_folder(Message("print.ask_folder")):
            self.job, navigator.focus = PrintJob(wanted, folder, navigator.session.language), None

    def work(self) -> Work:
        # The job is put back only if its step succeeds.
        job, self.job = self.job, None
        if not job:
            return Work.NONE
        try:
            if job.step():
                self.job = job
            else:
                self._report(job, Message("print.done"))
        except OSError as error:
            _, why = job.problem(error)
            lines = _in_lines(job.folder), why, Message("print.failed.advice")
            self.navigator.notify(Notice(Message("print.failed.title"), lines))
        return Work.SHOWN

    def _report(self, job: PrintJob, title: Message) -> None:
        where = Message("print.saved", count=len(job.written)), _in_lines(job.folder)
        names = ", ".join(path.name for path in job.written)
        self.navigator.notify(Notice(title, (*where, names, Message("print.now_print"))))

    def _stop(self) -> None:
        job, self.job = self.job, None
        if job and job.written:
            self._report(job, Message("print.stopped"))

    def draw(self, scene: Scene) -> None:
        page = top_bar(self.navigator, scene, Message("print.screen"), Message("print.subtitle"))
        actions, page = page.cut_bottom(76, GAP)
        offered = self.offered
        for printout, cell in zip(offered, page.grid(3, 3, GAP), strict=True):
            self._draw_tile(scene, cell, printout)
        others, box, everything = actions.columns(3, GAP)
        label = Message("print.other_puzzles")
        button(scene, "other_puzzles", others, label, self._renumber, glyph="again", size=theme.BODY)
        name = box_name(self.navigator.session.settings.box)
        button(scene, "box", box, name, self.navigator.link(to.BoxChoice()), glyph="box")
        start = partial(self.start, offered)
        button(scene, "all", everything, Message("print.all"), start, glyph="print", style="accent")
        if self.job:
            self._draw_progress(scene, self.job)

    def _renumber(self) -> None:
        self.worksheet += 1

    def _draw_tile(self, scene: Scene, cell: Rect, printout: Printout) -> None:
        note, rest = button_face(scene, cell)[0].inset(10, 8).cut_bottom(26)
        title, stage = rest.cut_bottom(36, HAIR)
        pictures = _PICTURES[printout.name]
        for name, place in zip(pictures, stage.tiles(len(pictures), 1, SNUG, 170), strict=True):
            if name in _GLYPHS:
                scene.glyph(name, place.inset(place.w * 0.14), theme.LIT)
            else:
                scene.picture(name, place)
        scene.text(printout.title, title, theme.BODY, bold=True)
        scene.text(printout.note, note, theme.NOTE, colour=theme.MUTED)
        scene.target(f"print.{printout.name}", cell, partial(self.start, [printout]))

    def _draw_progress(self, scene: Scene, job: PrintJob) -> None:
        scene.veil()
        card = scene.rect.centred(720, 300)
        panel(scene, card)
        title, current, track, below = card.inset(28, 20).rows(4)
        scene.text(Message("print.making"), title, theme.HEADING, bold=True)
        scene.text(job.wanted[len(job.written)].title, current, theme.BODY)
        track = track.centred(track.w, 24).moved(0, -10)
        scene.box(track, theme.MIST, theme.LINE, 12, 1.5)
        scene.box(track._replace(w=24 + (track.w - 24) * job.share), theme.SAFE, radius=12)
        button(scene, "print.stop", below.centred(260, 66), Message("print.stop"), self._stop, default=True)


def _in_lines(folder: Path) -> str:
    """A path may have no space to break at. A very long one keeps its end."""
    path, lines = str(folder), [""]
    for letter in path if len(path) <= _LONGEST_PATH else "…" + path[1 - _LONGEST_PATH :]:
        if text_width(lines[-1] + letter, 1) > _LINE_IN_EMS:
            lines.append("")
        lines[-1] += letter
    return "\n".join(lines)
