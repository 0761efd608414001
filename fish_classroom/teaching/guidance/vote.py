"""A show of hands before a choice: first the count, then the chances, then the move."""

from collections.abc import Sequence

from fish_classroom.language.message import Message, Sentences
from fish_classroom.teaching.guidance.teacher import Option

MOST_HANDS = 99


class Vote:
    def __init__(self, options: Sequence[Option]) -> None:
        self.options = options
        self.hands = [0] * len(options)
        self.counting: int | None = 0
        """The option whose hands are up. None once the count is done."""
        self._typing = False

    def count(self, place: int) -> None:
        self.counting, self._typing = place, False

    def type_digit(self, digit: int) -> None:
        """Digits build a number, and one too many starts it again."""
        if self.counting is not None:
            longer = self.hands[self.counting] * 10 + digit
            self.hands[self.counting] = longer if self._typing and longer <= MOST_HANDS else digit
            self._typing = True

    def add(self, hands: int) -> None:
        if self.counting is not None:
            self.hands[self.counting] = min(max(self.hands[self.counting] + hands, 0), MOST_HANDS)
            self._typing = False

    @property
    def is_at_last(self) -> bool:
        return self.counting == len(self.options) - 1

    def go_on(self) -> None:
        if self.counting is None or self.is_at_last:
            self.counting = None
        else:
            self.count(self.counting + 1)

    def go_back(self) -> None:
        self.count(len(self.options) - 1 if self.counting is None else max(self.counting - 1, 0))

    @property
    def ranking(self) -> list[int]:
        return sorted(range(len(self.options)), key=lambda place: -self.hands[place])

    @property
    def winner(self) -> Option | None:
        """None for a tie, which the teacher settles."""
        first, second = self.ranking[:2]
        return self.options[first] if self.hands[first] > self.hands[second] else None

    @property
    def sentences(self) -> Sentences:
        if self.counting is not None:
            return (Message("vote.hands_up", option=self.options[self.counting].label),)
        if self.winner is None:
            return (Message("vote.tie"),)
        return (
            Message("vote.result", option=self.winner.label, hands=max(self.hands), total=sum(self.hands)),
        )
