"""Says why a file or a record was refused."""

from fish_classroom.games.errors import IllegalMove, RecordedMoveError, RecordError
from fish_classroom.games.registry import GAMES
from fish_classroom.language.message import Message
from fish_classroom.teaching.guidance.presenter import refusal, rule_title

RECORD_ERRORS = (RecordError, RecordedMoveError)


def problem(error: RecordError | RecordedMoveError) -> Message:
    if isinstance(error, RecordError):
        return Message(f"record.cause.{error.cause}", **error.details)
    reason = error.reason
    if isinstance(reason, IllegalMove):
        title = rule_title(GAMES[error.game], reason.rule)
        return Message(
            "record.illegal_move",
            number=str(error.number),
            title=title,
            rule=reason.rule,
            why=refusal(reason),
        )
    return Message("record.unreadable_move", number=str(error.number), why=problem(reason))
