"""What stands beside the cards when there are no chances to show: the rule, a reminder or the result."""

from fish_classroom.drawing import theme
from fish_classroom.drawing.geometry import Rect
from fish_classroom.drawing.rule_pictures import draw_rule_picture
from fish_classroom.drawing.theme import HAIR, SNUG, THIN
from fish_classroom.games.protocol import C, Game, P, Position, V
from fish_classroom.language.message import Message
from fish_classroom.teaching.guidance.steps import Shown
from fish_classroom.teaching.guidance.teacher import rule_text, rule_title
from fish_classroom.teaching.puzzles.puzzle import Puzzle
from fish_classroom.ui.boards.board import name_plate
from fish_classroom.ui.shell.scene import Scene

_LOWEST_PICTURE = 164


def draw_rule(scene: Scene, rect: Rect, game: Game[P, C, V], rule: str, title_only: bool) -> None:
    rect = rect.inset(8, 4)
    heading, rest = rect.cut_top(36, HAIR)
    book, heading = heading.cut_left(28, SNUG)
    scene.glyph("book", book, theme.MUTED)
    label = Message("ui.house_rule" if rule in game.house_rules else "ui.rule")
    scene.text(label, heading, theme.NOTE, colour=theme.MUTED, align="left")
    if title_only:
        title, picture = rest.cut_top(min(130, rest.h * 0.45), SNUG)
        scene.text(rule_title(game, rule), title, theme.TITLE, bold=True)
    else:
        title = scene.text(
            rule_title(game, rule), rest._replace(h=76), theme.BODY, bold=True, align="left", top=True
        )
        text, rest = " ".join(map(scene.say, rule_text(game, rule))), rest.cut_top(title.h, SNUG)[1]
        room = rest if rest.h < 300 else rest._replace(h=rest.h - _LOWEST_PICTURE - 8)
        picture = rest.cut_top(scene.text(text, room, theme.LABEL, align="left", top=True).h, SNUG)[1]
    if picture.h >= _LOWEST_PICTURE:
        # Framed and labelled, so that nobody takes its cards for those in play.
        frame = picture.inset(-8, 0).cut_bottom(min(picture.h, picture.w / 1.9 + 36))[0].moved(0, 4)
        scene.box(frame, theme.MIST, radius=14)
        caption, diagram = frame.inset(6, 4).cut_top(22)
        scene.text(
            Message("ui.for_example"), caption.inset(4, 0), theme.NOTE, colour=theme.MUTED, align="left"
        )
        draw_rule_picture(scene, diagram, game.name, rule)


def draw_result(scene: Scene, rect: Rect, shown: Shown[Position]) -> None:
    scores = shown.position.scores
    lines, trophy = rect.cut_bottom(min(rect.h * 0.8, len(scores) * 62), THIN)
    scene.picture("trophy", trophy.centred(trophy.w, min(trophy.h, 220)))
    by_score = sorted(range(len(scores)), key=lambda seat: -scores[seat])
    for seat, line in zip(by_score, lines.rows(len(scores), THIN), strict=True):
        won = seat in shown.position.winners
        scene.box(line, theme.CREAM if won else theme.MIST, theme.ACCENT_EDGE if won else None)
        figure, name = line.inset(8, 4).cut_right(54, HAIR)
        name_plate(scene, name.centred(name.w, min(name.h, 42)), shown, seat)
        scene.text(scores[seat], figure, theme.HEADING, bold=True, align="right")


def draw_thought(scene: Scene, rect: Rect, thought: Message) -> Rect:
    """A computer player's bubble, taken from the bottom of the panel. Returns the rest."""
    bubble, rest = rect.cut_bottom(104, THIN)
    robot, bubble = bubble.cut_left(54, SNUG)
    scene.picture("robot", robot.cut_bottom(54)[0])
    scene.mark("disc", Rect(robot.right - 14, robot.y + 34, 9, 9), theme.LIT)
    scene.mark("disc", Rect(robot.right - 6, robot.y + 18, 12, 12), theme.LIT)
    scene.box(bubble, theme.LIT_FILL, theme.LIT, 24)
    scene.text(thought, bubble.inset(12, 5), theme.LABEL)
    return rest


def draw_reminder(
    scene: Scene, rect: Rect, game: Game[P, C, V], puzzle: Puzzle[P, V], shows_rule: bool
) -> None:
    """The question, and after a try or a hint the picture of its rule."""
    picture, title = rect.centred(rect.w, min(rect.h, 320)).cut_bottom(170, SNUG)
    scene.text(
        rule_title(game, puzzle.rule) if shows_rule else puzzle.question[-1], title, theme.HEADING, bold=True
    )
    if shows_rule:
        draw_rule_picture(scene, picture, game.name, puzzle.rule)
    else:
        scene.mark("disc", picture.inset(12), theme.LIT_FILL)
        scene.glyph("question", picture.inset(42), theme.LIT)
