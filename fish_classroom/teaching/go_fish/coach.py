"""The coach of Go Fish: its odds and advice, in words."""

from collections.abc import Sequence

from fish_classroom.games.go_fish.advice import Advice, Reason, advise, prospects
from fish_classroom.games.go_fish.clues import clues_about
from fish_classroom.games.go_fish.odds import ask_chances
from fish_classroom.games.go_fish.rules import SET_SIZE, Ask
from fish_classroom.games.go_fish.view import View
from fish_classroom.games.protocol import Event, Level, Skill
from fish_classroom.language.message import Message, Sentences
from fish_classroom.language.names import Names, animals, counted_animals, of_animals
from fish_classroom.teaching.go_fish import judging, origin
from fish_classroom.teaching.go_fish.spots import AskChanceSpot, PileSpot
from fish_classroom.teaching.guidance.chance import Chance
from fish_classroom.teaching.guidance.coach import Judgement, Luck, Question, Remark
from fish_classroom.teaching.guidance.spots import CHANCES, SeatSpot, Spot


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
        return tuple(origin.chance_of(ask, chance, names, level) for ask, chance in ask_chances(view).items())

    def origin(self, view: View, about: Spot, names: Names, level: Level) -> tuple[Remark, ...]:
        """The clues that the chance of a legal ask comes from."""
        assert isinstance(about, AskChanceSpot)
        return tuple(origin.steps(view, Ask(about.target, about.kind), names, level))

    def advice(self, view: View, names: Names, level: Level) -> Remark:
        advice = advise(view)
        target, kind = advice.choice
        suggestion = Message("go_fish_coach.suggest", name=names[target], animals=of_animals(kind))
        return Remark(
            (suggestion, *_why(view, advice, names, level)), frozenset({PileSpot(kind), SeatSpot(target)})
        )

    def hints(self, view: View, names: Names, level: Level) -> tuple[Remark, Remark, Remark]:
        advice = advise(view)
        piles = frozenset(PileSpot(kind) for kind in view.hand)
        if advice.reason in (Reason.SURE_SET, Reason.BEST_SET_CHANCE):
            kind = advice.choice.kind
            held = Message("go_fish_coach.you_hold", cards=counted_animals(kind, view.hand.count(kind)))
            count = Remark(
                (held, Message("go_fish_coach.hint.count_one")), frozenset({PileSpot(kind), CHANCES})
            )
        else:
            count = Remark(
                (Message("go_fish_coach.hint.count_all"), Message("go_fish_coach.hint.at_once")),
                piles | {CHANCES},
            )
        return Remark((Message("go_fish_coach.hint.look"),), piles), count, self.advice(view, names, level)

    def thought(self, view: View, choice: Ask, skill: Skill, names: Names) -> Message:
        # Only the ask and the public clues pick the sentence: even "I am sure" would tell of the hand.
        name, wanted = names[choice.target], of_animals(choice.kind)
        if skill is Skill.BEGINNER:
            return Message("go_fish_coach.thought.guess", animals=wanted)
        if not view.hand_sizes[choice.target]:
            return Message("go_fish_coach.thought.alone")
        clue = clues_about(view, choice.kind)[choice.target]
        if clue.at_least:
            return Message("go_fish_coach.thought.remember", name=name, animals=wanted)
        if clue.has_none and view.pond_size:
            return Message("go_fish_coach.thought.fish")
        if clue.emptied_by and clue.draws_since:
            return Message("go_fish_coach.thought.new_cards", name=name)
        return Message("go_fish_coach.thought.find_out", name=name, animals=wanted)

    def judge(self, view: View, choice: Ask, names: Names, level: Level) -> Judgement:
        return judging.judge(view, choice, names, level)

    def why(self, view: View, choice: Ask, level: Level) -> Question | None:
        return None

    def luck(self, view: View, choice: Ask, events: Sequence[Event]) -> Luck:
        return judging.luck(view, choice, events)


def _why(view: View, advice: Advice, names: Names, level: Level) -> Sentences:
    target, kind = advice.choice
    match advice.reason:
        case Reason.ONLY_ASK:
            return (Message("go_fish_coach.why.only"),)
        case Reason.SURE_SET:
            missing = counted_animals(kind, SET_SIZE - view.hand.count(kind))
            return (Message("go_fish_coach.why.sure_set", cards=missing),)
        case Reason.BEST_SET_CHANCE:
            chance = Chance.about(prospects(view)[advice.choice].of_set).count
            best = (
                Message("go_fish_coach.why.best_set")
                if level is Level.WORDS
                else Message("go_fish_coach.why.best_set_chance", chance=chance)
            )
            return (best,) if advice.is_likeliest else (Message("go_fish_coach.why.sets_count"), best)
        case Reason.LESS_EXPOSED:
            return Message("go_fish_coach.why.exposed"), Message("go_fish_coach.why.less_exposed")
        case Reason.DRAW_INSTEAD:
            return Message("go_fish_coach.why.exposed"), Message("go_fish_coach.why.draw", name=names[target])
        case Reason.NOTHING_TO_GET:
            return (Message("go_fish_coach.why.nothing"),)
        case Reason.NO_SET_YET:
            return (Message("go_fish_coach.why.no_set_yet"),)
