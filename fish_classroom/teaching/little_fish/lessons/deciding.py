"""The steps of a lesson in which she flips or stops. The picture itself gives the answer and its reason."""

from fish_classroom.games.little_fish import events
from fish_classroom.games.little_fish.game import LittleFishMatch
from fish_classroom.games.little_fish.ladder import marked
from fish_classroom.games.little_fish.moves import Choice, Flip, Stop
from fish_classroom.games.protocol import Level
from fish_classroom.language.message import Message
from fish_classroom.teaching.guidance.coach import Quality
from fish_classroom.teaching.guidance.spots import Spot
from fish_classroom.teaching.lessons.facts import Chances, Line, Lines
from fish_classroom.teaching.lessons.script import Decide, PauseOn
from fish_classroom.teaching.lessons.tasks import Do, Say
from fish_classroom.teaching.little_fish import reasons, verdicts
from fish_classroom.teaching.little_fish.spots import FLIP, STOP

_BUTTONS: dict[Choice, Spot] = {Flip(): FLIP, Stop(): STOP}


def _marked_button(match: LittleFishMatch, level: Level) -> Spot:
    choice = marked(match.view, level)
    if choice is None:
        raise ValueError("the picture points to neither move")
    return _BUTTONS[choice]


def _mistakes(match: LittleFishMatch, level: Level) -> dict[Spot, Lines[LittleFishMatch]]:
    """The move that a table would call poor, if there is one, with the reason against it."""
    return {
        button: reasons.advice(match.view, match.deal.players, level).sentences
        for choice, button in _BUTTONS.items()
        if verdicts.judge(match.view, choice, match.deal.players, level).quality is Quality.POOR
    }


def decide(level: Level, *opening: Message) -> Decide[LittleFishMatch]:
    """A question, asked while the scales are held. The rehearsal refuses it where the choice is close."""

    def do(match: LittleFishMatch) -> Do[LittleFishMatch]:
        right, wrong = _marked_button(match, level), _mistakes(match, level)
        if not wrong:
            raise ValueError("either move is fine, so neither may be marked wrong")
        lines = *opening, Message("lesson_chance.decide")
        return Do(lines, right, wrong=wrong, show=Chances(level), is_question=True)

    return Decide(do)


def follow_needle(level: Level, *lines: Line[LittleFishMatch]) -> Decide[LittleFishMatch]:
    """She makes the move that the needle points to. It is no question, and is not recorded."""

    def do(match: LittleFishMatch) -> Do[LittleFishMatch]:
        right, wrong = _marked_button(match, level), _mistakes(match, level)
        return Do(lines, right, arrow=True, wrong=wrong, show=Chances(level, shows_reason=True))

    return Decide(do)


def after_stop(level: Level, *lines: Message) -> tuple[PauseOn, Say[LittleFishMatch]]:
    """While the row joins the catch, the picture that she chose from shows why."""
    return PauseOn(events.RowKept), Say(lines, show=Chances(level, shows_reason=True, before_move=True))


def after_flip(level: Level, *lines: Message) -> tuple[PauseOn, Say[LittleFishMatch]]:
    """While the card joins the row, the picture that she chose from shows why."""
    return PauseOn(events.Flipped), Say(lines, show=Chances(level, shows_reason=True, before_move=True))
