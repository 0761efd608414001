"""What each choice is worth by the forecast, in points of lead, and what that worth is made of."""

from collections import Counter
from collections.abc import Sequence
from enum import Enum, auto
from itertools import accumulate
from math import comb
from typing import Protocol

from fish_classroom.games.little_fish.box import DIE_SIDES
from fish_classroom.games.little_fish.cards import CUTTLEFISH
from fish_classroom.games.little_fish.forecast import KEPT, STEPS, Forecast, Outlook, dot
from fish_classroom.games.little_fish.moves import Call, Choice, Flip, Pass, Stop
from fish_classroom.games.little_fish.view import View

SHIELD = 3.0
"""How strongly one more card in a catch turns blind picks away from its best fish."""


class Factor(Enum):
    FISH = auto()
    """What the mover's own fish add by the end of the round."""
    SPARES = auto()
    """Cards that add no points now, but soften a steal."""
    STEAL = auto()
    """The steal that follows a cuttlefish."""
    DECK = auto()
    """Who gets the cards that are left."""
    HARM = auto()
    """What a steal costs the opponent."""
    STANDING = auto()
    """Whether a risk suits the mover's place in the game."""


class Weighing(Protocol):
    worth: dict[Choice, float]
    """For every legal choice. Only the differences have a meaning."""

    def factors(self, choice: Choice) -> dict[Factor, float]:
        """The parts of a choice's worth. They add up to it."""


class FlipWeighing:
    """One more flip against stopping. Danger and stake only grow, so looking deeper gains nothing."""

    def __init__(self, view: View) -> None:
        self._view = view
        self._forecast = forecast = Forecast(view)
        self._me = me = forecast.outlooks[view.seat]
        self._steal = self._steal_worth()
        self._deck = self._shorter_deck_worth()
        shield = SHIELD * me.exposed / forecast.sizes_when_robbed[view.seat]
        self._outcomes = self._outcomes_by(me.missing, shield, self._steal)
        # The standing is that of a player without the row, so the row is added and taken off again.
        row = self._row_worths(me.missing, shield)[-1]
        gamble = [(ways, row + points + self._deck) for ways, points in self._outcomes]
        self.worth: dict[Choice, float] = {Stop(): 0, Flip(): forecast.standing.sure_points(gamble) - row}

    def factors(self, choice: Choice) -> dict[Factor, float]:
        if choice == Stop():
            return {}
        new_steps = [
            0 if held else missing for held, missing in zip(self._me.own, self._me.missing, strict=True)
        ]
        fish = _mean(self._outcomes_by(new_steps, shield=0, steal=0))
        steal = self._steal * self._forecast.cuttlefish / len(self._view.unseen)
        mean = _mean(self._outcomes)
        return {
            Factor.FISH: fish,
            Factor.SPARES: mean - fish - steal,
            Factor.STEAL: steal,
            Factor.DECK: self._deck,
            Factor.STANDING: self.worth[choice] - mean - self._deck,
        }

    def _row_worths(self, missing: Sequence[float], shield: float) -> list[float]:
        """The worth of keeping no card of the row, the first one, the first two, and so on."""
        stays = 1 - self._me.loses
        return [0, *accumulate(shield + stays * sum(missing[STEPS[fish]]) for fish in self._view.row)]

    def _outcomes_by(self, missing: Sequence[float], shield: float, steal: float) -> list[tuple[int, float]]:
        """(copies, gain over stopping) for each card of the deck."""
        kept = self._row_worths(missing, shield)
        twins = {fish.species: kept[place] - kept[-1] for place, fish in enumerate(self._view.row)}
        dangers = {CUTTLEFISH.species: steal - kept[-1], **twins}
        # The forecast counted on perhaps catching this very card later.
        stays = (1 - self._me.loses) / (1 - self._me.catches)
        return [
            (copies, dangers[card[0]] if card[0] in dangers else shield + stays * sum(missing[STEPS[card]]))
            for card, copies in Counter(self._view.unseen).items()
        ]

    def _steal_worth(self) -> float:
        me, forecast = self._me, self._forecast
        swings = [
            me.blind_gain(rival) + rivalry * rival.blind_loss
            for rival, rivalry in zip(forecast.outlooks, forecast.standing.rivalry, strict=True)
            if rival is not me
        ]
        return max(0, forecast.haul * max(swings) - me.blind_loss * forecast.minus_chance)

    def _shorter_deck_worth(self) -> float:
        """A flip takes one card from whoever would have flipped the last one."""
        me, forecast = self._me, self._forecast
        worth = 0.0
        for player, rivalry, last_flip in zip(
            forecast.outlooks, forecast.standing.rivalry, forecast.last_flip, strict=True
        ):
            fish = KEPT * dot(forecast.deck, player.missing) * (1 - player.loses) / (1 - player.catches)
            if player is me:
                worth -= last_flip * (fish + forecast.cuttlefish * self._steal)
            else:
                their_gain = forecast.haul * player.blind_gain(me) - player.blind_loss * forecast.minus_chance
                my_loss = forecast.haul * me.blind_loss / (len(forecast.outlooks) - 1)
                theft = max(0, rivalry * their_gain + my_loss)
                worth += last_flip * (rivalry * fish + forecast.cuttlefish * theft)
        return worth / len(self._view.unseen)


class CallWeighing:
    def __init__(self, view: View) -> None:
        forecast = Forecast(view)
        me = forecast.outlooks[view.seat]
        self.worth: dict[Choice, float] = {Pass(): 0}
        self._factors: dict[Choice, dict[Factor, float]] = {Pass(): {}}
        for call in view.legal:
            if isinstance(call, Call):
                gain, harm = _swing(me, forecast.outlooks[call.target], call.count)
                harm *= forecast.standing.rivalry[call.target]
                faces, minus = view.box.winning_faces(call.count), view.box.minus_faces
                gamble = [(faces, gain + harm), (minus, -me.blind_loss), (DIE_SIDES - faces - minus, 0)]
                self.worth[call] = forecast.standing.sure_points(gamble)
                mean_harm = harm * faces / DIE_SIDES
                self._factors[call] = {
                    Factor.FISH: _mean(gamble) - mean_harm,
                    Factor.HARM: mean_harm,
                    Factor.STANDING: self.worth[call] - _mean(gamble),
                }

    def factors(self, choice: Choice) -> dict[Factor, float]:
        return self._factors[choice]


def _swing(thief: Outlook, victim: Outlook, count: int) -> tuple[float, float]:
    """What so many cards picked blind add to one catch, and cost the other, by the end of the round."""
    gained, harmed = {}, {}
    for held in set(victim.own):
        picks = [
            (taken, comb(held, taken) * comb(victim.size - held, count - taken) / comb(victim.size, count))
            for taken in range(1, min(held, count) + 1)
        ]
        gained[held] = sum(chance * (1 - (thief.loses / (1 - thief.steals)) ** n) for n, chance in picks)
        harmed[held] = sum(chance * (((1 - victim.steals) / victim.loses) ** n - 1) for n, chance in picks)
    return dot(map(gained.__getitem__, victim.own), thief.missing), dot(
        map(harmed.__getitem__, victim.own), victim.missing
    )


def _mean(outcomes: Sequence[tuple[int, float]]) -> float:
    return sum(ways * points for ways, points in outcomes) / sum(ways for ways, _ in outcomes)
