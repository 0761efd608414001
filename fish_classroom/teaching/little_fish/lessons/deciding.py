"""Flip or stop, by one rung of the ladder. The rung itself gives the answer and its reason."""

from fish_classroom.games.little_fish import events
from fish_classroom.games.little_fish.game import LittleFishMatch
from fish_classroom.games.little_fish.ladder import suggested
from fish_classroom.games.little_fish.moves import Stop
from fish_classroom.games.protocol import Level
from fish_classroom.language.message import Message
from fish_classroom.teaching.lessons.facts import Chances
from fish_classroom.teaching.lessons.script import Decide, PauseOn
from fish_classroom.teaching.lessons.tasks import Do, Say
from fish_classroom.teaching.little_fish import reasons
from fish_classroom.teaching.little_fish.spots import FLIP, STOP


def decide(level: Level, *opening: Message) -> Decide[LittleFishMatch]:
    def do(match: LittleFishMatch) -> Do[LittleFishMatch]:
        right, wrong = (STOP, FLIP) if suggested(match.view, level) == Stop() else (FLIP, STOP)
        why = reasons.advice(match.view, match.deal.players, level).sentences[-1]
        lines = *opening, Message("lesson_chance.decide")
        return Do(lines, right, wrong={wrong: why}, show=Chances(level), is_question=True)

    return Decide(do)


def good_stop(level: Level, *more: Message) -> tuple[PauseOn, Say[LittleFishMatch]]:
    """Tells why it was right, while the row joins the catch."""

    def why(match: LittleFishMatch) -> Message:
        return reasons.advice(match.before(-1).view, match.deal.players, level).sentences[0]

    return PauseOn(events.RowKept), Say(
        (why, *more), show=Chances(level, shows_reason=True, before_move=True)
    )


def good_flip(why: Message) -> tuple[PauseOn, Say[LittleFishMatch]]:
    return PauseOn(events.Flipped), Say(why)
