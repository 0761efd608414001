"""Why a move or a record is refused, as data that `teaching` puts into words."""


class IllegalMove(ValueError):
    def __init__(self, rule: str, cause: str) -> None:
        super().__init__(f"{rule}: {cause}")
        self.rule = rule
        self.cause = cause


class RecordError(ValueError):
    def __init__(self, cause: str, **details: int | str) -> None:
        super().__init__(f"{cause} {details}")
        self.cause = cause
        self.details = details


class RecordedMoveError(ValueError):
    """A record's move, counted from 1, cannot be read or played."""

    def __init__(self, number: int, game: str, reason: IllegalMove | RecordError) -> None:
        super().__init__(f"move {number}: {reason}")
        self.number = number
        self.game = game
        self.reason = reason
