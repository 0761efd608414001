"""Was it a good choice, and was it lucky? The two are judged apart."""

from collections.abc import Sequence

from fish_classroom.games.little_fish.advice import advise
from fish_classroom.games.little_fish.events import DieRolled, Event, Flipped
from fish_classroom.games.little_fish.moves import Call, Choice, Flip, Stop
from fish_classroom.games.little_fish.view import View
from fish_classroom.language.message import Message
from fish_classroom.teaching.chance import Level
from fish_classroom.teaching.coach import Judgement, Luck, Quality
from fish_classroom.teaching.little_fish.reasons import why
from fish_classroom.teaching.names import Names

CLEAR_LOSS = 1.0


def judge(view: View, choice: Choice, names: Names, level: Level) -> Judgement:
    advice = advise(view)
    reason = why(view, advice, level)
    loss = advice.worth[advice.choice] - advice.worth[choice]
    if choice == advice.choice:
        return Judgement(Quality.GOOD, max(advice.worth.values()) - min(advice.worth.values()), (reason,))
    if loss < CLEAR_LOSS:
        return Judgement(Quality.CLOSE, loss, (Message("little_fish_coach.judge.close"),))
    return Judgement(Quality.POOR, loss, (_better(advice.choice, names), reason))


def _better(choice: Choice, names: Names) -> Message:
    if isinstance(choice, Call):
        return Message("little_fish_coach.better.call", count=choice.count, name=names[choice.target])
    if isinstance(choice, Flip):
        return Message("little_fish_coach.better.flip")
    return Message(f"little_fish_coach.better.{'stop' if isinstance(choice, Stop) else 'pass'}")


def luck(view: View, choice: Choice, events: Sequence[Event]) -> Luck:
    for event in events:
        if isinstance(event, Flipped):
            return Luck.PLAIN if event.safe else Luck.BAD
        if isinstance(event, DieRolled):
            return Luck.GOOD if event.die >= event.count else Luck.BAD
    return Luck.PLAIN
