"""What stands beside the cards when there are no chances to show: the rule, or the result."""

from fish_classroom.drawing import theme
from fish_classroom.drawing.geometry import Rect
from fish_classroom.drawing.rule_pictures import draw_rule_picture
from fish_classroom.games.protocol import Game
from fish_classroom.language.message import Message
from fish_classroom.teaching.guidance.steps import Shown
from fish_classroom.teaching.guidance.teacher import rule_text, rule_title
from fish_classroom.ui.boards.board import name_plate
from fish_classroom.ui.shell.scene import Scene

_LOWEST_PICTURE = 164


def draw_rule(scene: Scene, rect: Rect, game: Game, rule: str, title_only: bool) -> None:
    rect = rect.inset(8, 4)
    heading, rest = rect.cut_top(36, 2)
    book, heading = heading.cut_left(28, 8)
    scene.glyph("book", book, theme.MUTED)
    label = Message("ui.house_rule" if rule in game.house_rules else "ui.rule")
    scene.text(label, heading, 20, colour=theme.MUTED, align="left")
    if title_only:
        title, picture = rest.cut_top(min(130, rest.h * 0.45), 6)
        scene.text(rule_title(game, rule), title, 44, bold=True)
    else:
        title = scene.text(rule_title(game, rule), rest._replace(h=76), 29, bold=True, align="left", top=True)
        text, rest = " ".join(map(scene.say, rule_text(game, rule))), rest.cut_top(title.h, 6)[1]
        room = rest if rest.h < 300 else rest._replace(h=rest.h - _LOWEST_PICTURE - 8)
        picture = rest.cut_top(scene.text(text, room, 23, align="left", top=True).h, 8)[1]
    if picture.h >= _LOWEST_PICTURE:
        # Framed and labelled, so that nobody takes its cards for those in play.
        frame = picture.inset(-8, 0).cut_bottom(min(picture.h, picture.w / 1.9 + 36))[0].moved(0, 4)
        scene.box(frame, theme.MIST, radius=14)
        caption, diagram = frame.inset(6, 4).cut_top(22)
        scene.text(Message("ui.for_example"), caption.inset(4, 0), 16, colour=theme.MUTED, align="left")
        draw_rule_picture(scene, diagram, game.name, rule)


def draw_result(scene: Scene, rect: Rect, shown: Shown) -> None:
    scores = shown.position.scores
    lines, trophy = rect.cut_bottom(min(rect.h * 0.8, len(scores) * 62), 4)
    scene.picture("trophy", trophy.centred(trophy.w, min(trophy.h, 220)))
    by_score = sorted(range(len(scores)), key=lambda seat: -scores[seat])
    for seat, line in zip(by_score, lines.rows(len(scores), 4), strict=True):
        won = seat in shown.position.winners
        scene.box(line, theme.CREAM if won else theme.MIST, theme.ACCENT_EDGE if won else None)
        figure, name = line.inset(8, 4).cut_right(54, 2)
        name_plate(scene, name.centred(name.w, min(name.h, 42)), shown, seat)
        scene.text(scores[seat], figure, 32, bold=True, align="right")


def draw_thought(scene: Scene, rect: Rect, thought: Message) -> Rect:
    """A computer player's bubble, taken from the bottom of the panel. Returns the rest."""
    bubble, rest = rect.cut_bottom(104, 4)
    robot, bubble = bubble.cut_left(54, 8)
    scene.picture("robot", robot.cut_bottom(54)[0])
    scene.mark("disc", Rect(robot.right - 14, robot.y + 34, 9, 9), theme.LIT)
    scene.mark("disc", Rect(robot.right - 6, robot.y + 18, 12, 12), theme.LIT)
    scene.box(bubble, theme.LIT_FILL, theme.LIT, 24)
    scene.text(thought, bubble.inset(12, 5), 22, smallest=14)
    return rest
