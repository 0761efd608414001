"""The question "Why did you stop?", with pictures as answers."""

from fish_classroom.games.little_fish.ladder import pocket_at, scales_at, suggested
from fish_classroom.games.little_fish.moves import Choice, Stop
from fish_classroom.games.little_fish.view import View
from fish_classroom.games.protocol import Level
from fish_classroom.language.message import Message
from fish_classroom.teaching.guidance.question import Answer, Question
from fish_classroom.teaching.guidance.remark import says


def why(view: View, choice: Choice, level: Level) -> Question | None:
    if choice != Stop() or suggested(view, level) != choice:
        return None
    pocket = pocket_at(view)
    no_safe = _reply("no_safe", not pocket.safe)
    if level is Level.POCKET:
        fish, points = _reply("fish", pocket.has_too_many_fish), _reply("points", pocket.has_too_many_points)
        counted = (fish, points) if pocket.safe else (no_safe, points)
    else:
        scales = _reply("weights" if scales_at(view, level).weights else "scales", True, "scales")
        counted = (scales, _reply("most_risky", False) if pocket.safe > pocket.risky else no_safe)
    replies = (*counted, _reply("feeling", False))
    # So that the right answer has no place of its own.
    first = len(view.unseen) % len(replies)
    asks = (Message("little_fish_coach.why.asked"),)
    return Question(asks, replies[first:] + replies[:first], topic=f"chance.{level}")


def _reply(name: str, is_right: bool, picture: str = "") -> Answer:
    return Answer(
        label=Message(f"little_fish_coach.why.{name}.label"),
        picture=f"why-{picture or name}".replace("_", "-"),
        is_right=is_right,
        why=says(Message(f"little_fish_coach.why.{name}.{'right' if is_right else 'wrong'}")),
    )
