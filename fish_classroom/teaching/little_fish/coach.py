"""The Little Fish coach: chances, advice, hints and verdicts in words."""

from collections.abc import Sequence

from fish_classroom.games.little_fish.advice import advise
from fish_classroom.games.little_fish.cards import Cards, best_values, score
from fish_classroom.games.little_fish.moves import Call, Choice, Flip, Stop
from fish_classroom.games.little_fish.odds import CallOdds, call_odds, flip_odds
from fish_classroom.games.little_fish.view import View
from fish_classroom.games.protocol import Event, Level, Skill
from fish_classroom.language.message import Message, Sentences
from fish_classroom.language.names import Names, fish, points
from fish_classroom.teaching.guidance.coach import Judgement, Luck, Question, Remark
from fish_classroom.teaching.guidance.spots import DECK, SeatSpot, Spot
from fish_classroom.teaching.little_fish import origins, reasons, thoughts, verdicts
from fish_classroom.teaching.little_fish.boxes import call_chance
from fish_classroom.teaching.little_fish.origins import remark
from fish_classroom.teaching.little_fish.spots import CUTTLEFISHES, DIE, TWINS


def _listed(cards: Sequence[tuple[int, int]]) -> tuple[Message, ...]:
    return tuple(Message("little_fish_coach.position.card", fish=fish(s), value=v) for s, v in cards)


def _catch(catch: Cards, name: Message | str) -> Message:
    if not catch:
        return Message("little_fish_coach.position.no_catch", name=name)
    best = _listed(sorted(best_values(catch).items()))
    return Message("little_fish_coach.position.catch", name=name, points=points(score(catch)), best=best)


def _call(view: View, odds: CallOdds, names: Names, level: Level) -> Sentences:
    name, chance = names[odds.call.target], call_chance(view.box, odds.call.count).count
    line = Message("little_fish_coach.call.line", name=name, count=odds.call.count, chance=chance)
    return line, origins.call_yield(odds.points)


class LittleFishCoach:
    def label(self, choice: Choice, names: Names) -> Message:
        if isinstance(choice, Call):
            return Message("little_fish_coach.label.call", count=choice.count, name=names[choice.target])
        if isinstance(choice, Flip):
            return Message("little_fish_coach.label.flip")
        return Message(f"little_fish_coach.label.{'stop' if isinstance(choice, Stop) else 'pass'}")

    def position(self, view: View, names: Names) -> Sentences:
        if view.stealing:
            row = Message("little_fish_coach.position.stealing")
        elif view.row:
            row = Message("little_fish_coach.position.row", cards=_listed(view.row))
        else:
            row = Message("little_fish_coach.position.no_row")
        deck = Message("little_fish_coach.deck.size", count=len(view.unseen))
        return (deck, row, *map(_catch, view.catches, names))

    def odds(self, view: View, names: Names, level: Level) -> Sentences:
        if view.stealing:
            return tuple(sentence for odds in call_odds(view) for sentence in _call(view, odds, names, level))
        flip = flip_odds(view)
        counts = {"safe": flip.safe, "twin": flip.twin, "cuttlefish": flip.cuttlefish}
        chances = [origins.card_chance(kind, hits, flip, level) for kind, hits in counts.items()]
        if not view.row:
            return (*chances, origins.flip_yield(flip))
        return (*chances, origins.stop_keeps(flip), origins.flip_yield(flip), origins.stop_yield(flip))

    def advice(self, view: View, names: Names, level: Level) -> Remark:
        advice = advise(view)
        sentences = (reasons.suggestion(view, advice.choice, names), reasons.why(view, advice, level))
        return Remark(sentences, reasons.spots_of(advice.choice))

    def hints(self, view: View, names: Names, level: Level) -> tuple[Remark, Remark, Remark]:
        advice = self.advice(view, names, level)
        if view.stealing:
            calls = [choice for choice in view.legal if isinstance(choice, Call)]
            catches = [SeatSpot(call.target) for call in calls]
            return (
                remark(Message("little_fish_coach.hint.look_at_catches"), lit=catches),
                remark(Message("little_fish_coach.hint.count_faces"), lit=[DIE]),
                advice,
            )
        odds = flip_odds(view)
        danger = origins.card_chance("danger", odds.danger, odds, level)
        if not view.row:
            return (
                remark(Message("little_fish_coach.hint.look_at_deck"), lit=[DECK]),
                remark(Message("little_fish_coach.hint.count_cuttlefish"), danger, lit=[CUTTLEFISHES]),
                advice,
            )
        row_and_catch = [*origins.row_spots(view), SeatSpot(view.seat)]
        return (
            remark(Message("little_fish_coach.hint.look_at_row"), lit=row_and_catch),
            remark(Message("little_fish_coach.hint.count_danger"), danger, lit=[TWINS, CUTTLEFISHES]),
            advice,
        )

    def origin(self, view: View, about: Spot, names: Names, level: Level) -> tuple[Remark, ...]:
        return origins.origin(view, about, names, level)

    def thought(self, view: View, choice: Choice, skill: Skill, names: Names) -> Message:
        return thoughts.thought(view, choice, skill)

    def judge(self, view: View, choice: Choice, names: Names, level: Level) -> Judgement:
        return verdicts.judge(view, choice, names, level)

    def why(self, view: View, choice: Choice, level: Level) -> Question | None:
        return None

    def luck(self, view: View, choice: Choice, events: Sequence[Event]) -> Luck:
        return verdicts.luck(view, events)
