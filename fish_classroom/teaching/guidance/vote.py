"""A show of hands before a choice: first the count, then the chances, then the move."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from fish_classroom.language.message import Message, Sentences
from fish_classroom.teaching.guidance.prompt import CLOSE, GO_ON, NEXT, Actions, Emphasis, Option
from fish_classroom.teaching.guidance.spots import NamedSpot, Spot

MOST_HANDS = 99
_MOST_FINALISTS = 6

VOTE = NamedSpot("vote")
ONE_MORE = NamedSpot("one_more")
ONE_FEWER = NamedSpot("one_fewer")


@dataclass(frozen=True)
class DigitSpot(Spot):
    prefix = "digit"
    digit: int


@dataclass(frozen=True)
class VoteSpot(Spot):
    prefix = "vote"
    place: int


class Vote:
    def __init__(self, options: Sequence[Option], shown: Spot | None = None) -> None:
        """`shown` is what most fingers show. With it, nothing is counted."""
        # An option that is only cards is spoken of by its number.
        self.options = [
            replace(option, label=option.number or place) if option.label == "" else option
            for place, option in enumerate(options, 1)
        ]
        self.hands = [int(option.spot == shown) for option in options]
        self.is_by_eye = shown is not None
        self.counting: int | None = None if self.is_by_eye else 0
        """The option whose hands are up. None once the count is done."""
        self._typing = False

    def act(self, spot: Spot) -> Spot | None:
        """Returns what the class has chosen, once it has."""
        if self.counting is None:
            if self.is_by_eye and any(spot == option.spot for option in self.options):
                return spot
            winner = self.winner if spot == NEXT else None
            chosen = self.options[spot.place] if isinstance(spot, VoteSpot) else winner
            return chosen.spot if chosen else None
        if isinstance(spot, VoteSpot):
            self._count(spot.place)
        elif isinstance(spot, DigitSpot):
            # Digits build a number, and one too many starts it again.
            longer = self.hands[self.counting] * 10 + spot.digit
            self.hands[self.counting] = longer if self._typing and longer <= MOST_HANDS else spot.digit
            self._typing = True
        elif spot in (ONE_MORE, ONE_FEWER):
            self.add(1 if spot == ONE_MORE else -1)
        elif spot == NEXT:
            self._count(None if self._is_at_last else self.counting + 1)
        return None

    def _count(self, place: int | None) -> None:
        self.counting, self._typing = place, False

    def add(self, hands: int) -> None:
        if self.counting is not None:
            self.hands[self.counting] = min(max(self.hands[self.counting] + hands, 0), MOST_HANDS)
            self._typing = False

    @property
    def _is_at_last(self) -> bool:
        return self.counting == len(self.options) - 1

    @property
    def is_at_start(self) -> bool:
        return self.is_by_eye or self.counting == 0

    def back(self) -> None:
        self._count(len(self.options) - 1 if self.counting is None else max(self.counting - 1, 0))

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
            return (Message("vote.tie") if any(self.hands) else Message("vote.uncounted"),)
        return (
            Message("vote.result", option=self.winner.label, hands=max(self.hands), total=sum(self.hands)),
        )

    @property
    def actions(self) -> Actions:
        """What can be pressed while the vote stands in the place of the activity's own choice."""
        tools = [Option(CLOSE, Message("ui.close"), "close")]
        # Its label says whose choice it plays, since the advice beside it may be against that.
        play = Option(NEXT, Message("vote.play"), "play")
        if self.is_by_eye:
            answers = [
                replace(option, emphasis=Emphasis.CHOSEN if hands else Emphasis.PLAIN)
                for option, hands in zip(self.options, self.hands, strict=True)
            ]
            return Actions(answers, is_by_fingers=True, next=play, tools=tools)
        if self.counting is not None:
            digits = [Option(DigitSpot(n), n, number=n, is_counter=True) for n in (*range(1, 10), 0)]
            onward = Option(NEXT, Message("ui.table.reveal"), "eye") if self._is_at_last else GO_ON
            return Actions(digits, next=onward, tools=tools)
        finalists = [
            Option(
                VoteSpot(place),
                Message("vote.counted", option=self.options[place].label, hands=self.hands[place]),
                self.options[place].glyph,
                Emphasis.CHOSEN if self.options[place] is self.winner else Emphasis.PLAIN,
                cards=self.options[place].cards,
                is_move=self.options[place].is_move,
            )
            for place in sorted(self.ranking[:_MOST_FINALISTS])
        ]
        if self.winner:
            return Actions(finalists, next=play, tools=tools)
        return Actions(finalists, choices=finalists, lead=VoteSpot(self.ranking[0]), tools=tools)
