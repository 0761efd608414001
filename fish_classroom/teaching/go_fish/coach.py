"""The coach of Go Fish: its odds and advice, in words."""

from collections.abc import Sequence

from fish_classroom.games.go_fish.advice import advise
from fish_classroom.games.go_fish.events import Event, Given, SetLaid
from fish_classroom.games.go_fish.odds import ask_chances
from fish_classroom.games.go_fish.rules import Ask
from fish_classroom.games.go_fish.view import View
from fish_classroom.games.protocol import Skill
from fish_classroom.language.message import Message, Sentences
from fish_classroom.teaching import spots
from fish_classroom.teaching.chance import Level
from fish_classroom.teaching.coach import Judgement, Luck, Quality, Remark
from fish_classroom.teaching.go_fish import origin
from fish_classroom.teaching.names import Names, animals, counted_animals, of_animals


class GoFishCoach:
    def label(self, choice: Ask, names: Names) -> Message:
        return Message("go_fish_coach.label", name=names[choice.target], animals=animals(choice.kind))

    def position(self, view: View, names: Names) -> Sentences:
        hand = tuple(counted_animals(kind, view.hand.count(kind)) for kind in sorted(set(view.hand)))
        return (
            Message("go_fish_coach.position.hand", name=names[view.seat], cards=hand),
            *(
                Message("go_fish_coach.position.seat", name=name, cards=size, sets=len(laid))
                for name, size, laid in zip(names, view.hand_sizes, view.sets, strict=True)
            ),
            Message("go_fish_coach.position.pond", count=view.pond_size),
        )

    def odds(self, view: View, names: Names, level: Level) -> Sentences:
        return tuple(origin.chance_of(view, ask, names, level) for ask in view.legal)

    def origin(self, view: View, topic: Ask, names: Names, level: Level) -> tuple[Remark, ...]:
        """The clues that the chance of a legal ask comes from."""
        return tuple(origin.steps(view, topic, names, level))

    def advice(self, view: View, names: Names, level: Level) -> Remark:
        ask = advise(view).choice
        return Remark(
            (
                Message("go_fish_coach.suggest", name=names[ask.target], animals=of_animals(ask.kind)),
                origin.chance_of(view, ask, names, level),
            ),
            frozenset({spots.pile(ask.kind), spots.seat(ask.target)}),
        )

    def hints(self, view: View, names: Names, level: Level) -> tuple[Remark, Remark, Remark]:
        piles = frozenset(spots.pile(kind) for kind in view.hand)
        return (
            Remark((Message("go_fish_coach.hint.look"),), piles),
            Remark((Message("go_fish_coach.hint.count"),), frozenset({spots.CHANCES})),
            self.advice(view, names, level),
        )

    def thought(self, view: View, choice: Ask, skill: Skill, names: Names) -> Message:
        return Message("go_fish_coach.thought.try", animals=of_animals(choice.kind))

    def judge(self, view: View, choice: Ask, names: Names, level: Level) -> Judgement:
        quality = Quality.GOOD if choice == advise(view).choice else Quality.CLOSE
        return Judgement(quality, 0, (origin.chance_of(view, choice, names, level),))

    def luck(self, view: View, choice: Ask, events: Sequence[Event]) -> Luck:
        surprise = any(isinstance(event, Given | SetLaid) for event in events) - ask_chances(view)[choice]
        return Luck.GOOD if surprise > 0.6 else Luck.BAD if surprise < -0.6 else Luck.PLAIN
