"""What a computer player thinks aloud. Each level gives the reason that it really had."""

from fish_classroom.games.little_fish.advice import Reason, advise, counted_reason
from fish_classroom.games.little_fish.moves import Call, Choice, Flip
from fish_classroom.games.little_fish.odds import flip_odds
from fish_classroom.games.little_fish.view import View
from fish_classroom.games.protocol import Skill
from fish_classroom.language.message import Message
from fish_classroom.language.names import points


def thought(view: View, choice: Choice, skill: Skill) -> Message:
    """`choice` is the one that this level made in this view."""
    if len(view.legal) == 1:
        reason = Reason.MUST_FLIP
    elif skill is Skill.BEGINNER:
        return _forgetful(choice)
    else:
        reason = counted_reason(view, choice) if skill is Skill.FAIR else advise(view).reason
    if reason is Reason.STOP_PAYS:
        odds = flip_odds(view)
        if odds.stop_points and odds.danger:
            return Message("little_fish_coach.thought.stop_pays", points=points(odds.stop_points))
        return Message("little_fish_coach.thought.nothing_to_win")
    return Message(f"little_fish_coach.thought.{reason}")


def _forgetful(choice: Choice) -> Message:
    if isinstance(choice, Call):
        return Message("little_fish_coach.forgetful.call")
    if isinstance(choice, Flip):
        return Message("little_fish_coach.forgetful.flip")
    return Message("little_fish_coach.forgetful.stop")
