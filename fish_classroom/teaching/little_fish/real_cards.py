"""A game played with paper cards, as the teacher clicks it in: an activity."""

from dataclasses import dataclass, replace
from functools import partial

from fish_classroom.games.fields import Json
from fish_classroom.games.little_fish.box import QUICK_BOX, Box
from fish_classroom.games.little_fish.cards import CUTTLEFISH, Card, without
from fish_classroom.games.little_fish.rules import Position, twin_place
from fish_classroom.games.protocol import Level
from fish_classroom.language.message import Message
from fish_classroom.language.names import Names, player_name
from fish_classroom.storage.saves import SaveKind
from fish_classroom.teaching.guidance.activity import Activity, Pupil, level_of
from fish_classroom.teaching.guidance.advice import Advice, Odds
from fish_classroom.teaching.guidance.comment import Comment
from fish_classroom.teaching.guidance.prompt import (
    GO_ON,
    NEXT,
    REDO,
    UNDO,
    Actions,
    Emphasis,
    Option,
    Prompt,
    Ring,
    Saying,
    Timing,
    TopBar,
    undo_option,
)
from fish_classroom.teaching.guidance.remark import Remark
from fish_classroom.teaching.guidance.spots import NamedSpot, NumberSpot, Spot
from fish_classroom.teaching.little_fish.boxes import box_label
from fish_classroom.teaching.little_fish.desk import OUT, ROW, Desk, Fault, desk_like
from fish_classroom.teaching.little_fish.desk_file import read_desk, write_desk
from fish_classroom.teaching.little_fish.presenter import LITTLE_FISH_PRESENTER
from fish_classroom.teaching.little_fish.spots import FLIP, STOP

TAKE_BACK = NamedSpot("take_back")
ROW_TO_CATCH = NamedSpot("row_to_catch")
ROW_OUT = NamedSpot("row_out")
NEXT_PLAYER = NamedSpot("next_player")
STEAL_WON = NamedSpot("steal_won")
STEAL_LOST = NamedSpot("steal_lost")
PLAYERS = NamedSpot("players")
CLEAR = NamedSpot("clear")
SAVE_FILE = NamedSpot("save")
OPEN_FILE = NamedSpot("open")
OTHER_BOX = NamedSpot("box")
TO_LAB = NamedSpot("lab")

_COACH = LITTLE_FISH_PRESENTER.coach


@dataclass(frozen=True)
class DeskPileSpot(Spot):
    prefix = "pile"
    pile: int


@dataclass(frozen=True)
class CardKeySpot(Spot):
    prefix = "card"
    card: Card


class RealCards(Activity):
    save_kind: SaveKind | None = SaveKind.REAL_CARDS

    def __init__(self, desk: Desk, pupil: Pupil) -> None:
        self.desk = desk
        self.pile = self._usual_pile
        """Where a click goes."""
        self.taking_back = False
        self.comment: Comment | None = None
        self.pupil = pupil
        self._earlier: list[tuple[Desk, int]] = []
        self._undone: list[Desk] = []
        self._refused: Card | None = None
        self._doubts_box = False

    @property
    def names(self) -> Names:
        return [player_name("", seat) for seat in range(len(self.desk.catches))]

    @property
    def saved(self) -> Json:
        return write_desk(self.desk) if self.desk != Desk(box=self.desk.box) else {}

    def act(self, spot: Spot) -> None:
        comment, self.comment = self.comment, None
        refused, self._refused = self._refused, None
        self._doubts_box = False
        if isinstance(spot, CardKeySpot):
            self._click(spot.card, is_again=spot.card == refused)
        elif isinstance(spot, NumberSpot) and not (comment and comment.about == spot.about):
            self.comment = Comment(
                partial(_COACH.origin, self.desk.view, spot.about, self.names), about=spot.about
            )
        elif spot == NEXT and comment and (comment.about or not self.desk.is_stealing):
            self.comment = comment.next(level_of(self.pupil))
        elif spot == UNDO and self._earlier:
            self._undone.append(self.desk)
            (self.desk, self.pile), self.taking_back = self._earlier.pop(), False
        elif spot == REDO and self._undone:
            *later, desk = self._undone
            self.change(desk)
            self._undone = later
        elif self.desk.is_stealing:
            self._act_in_steal(spot)
        else:
            self._act_in_turn(spot)

    def _act_in_steal(self, spot: Spot) -> None:
        own = DeskPileSpot(self.desk.own_catch)
        if spot == NEXT:
            self.change(self.desk.with_next_turn())
        elif spot in (STEAL_LOST, own) and self._can_lose:
            self.pile = own.pile
        elif spot == STEAL_WON and self._is_losing_a_card:
            self.pile = self._usual_pile
        elif isinstance(spot, DeskPileSpot) and spot.pile in self.desk.piles_to_rob:
            self.pile = spot.pile

    def _act_in_turn(self, spot: Spot) -> None:
        if isinstance(spot, DeskPileSpot):
            self.pile = spot.pile
        elif spot == NEXT_PLAYER and not self.desk.piles[ROW]:
            self.change(self.desk.with_next_turn())
        elif spot == TAKE_BACK:
            self.taking_back = not self.taking_back
        elif spot == FLIP:
            self.pile, self.taking_back = ROW, False
            self.comment = Comment.saying(Message("real_cards.prompt.flip"))
        elif spot in (ROW_TO_CATCH, STOP, ROW_OUT):
            self.change(self.desk.with_row_moved(OUT if spot == ROW_OUT else self.desk.own_catch))
            self.pile = ROW
        elif spot == CLEAR:
            self.change(self.desk.cleared(self.pupil.settings.box))
            self.pile = ROW
        elif spot == PLAYERS:
            self.change(self.desk.with_next_player_count())

    def back(self) -> None:
        comment = self.comment
        self.comment = replace(comment, place=comment.place - 1) if comment and comment.place else None

    def _click(self, card: Card, is_again: bool) -> None:
        cards = self.desk.piles[self.pile]
        ends_turn = self.pile == ROW and (card == CUTTLEFISH or twin_place(cards, card) is not None)
        if self.takes_from_pile and card not in cards:
            self.comment = Comment.saying(*Fault("not_in_pile", card).sentences(self.desk.box))
        elif self.desk.is_stealing:
            self.change(self.desk.after_steal_of(card, self.pile))
        elif self.taking_back:
            self.change(self.desk.with_pile(self.pile, without(cards, [card])))
        elif ends_turn and is_again:
            self.change(self.desk.after_bust(card))
        else:
            self.change(self.desk.with_added(self.pile, (card,)))
            self._refused = card if self.comment else None

    def change(self, desk: Desk) -> None:
        if fault := desk.fault:
            self.comment = Comment.saying(*fault.sentences(desk.box))
            self._doubts_box = fault.is_of_the_box
            return
        is_same_task = (desk.turn, desk.is_stealing) == (self.desk.turn, self.desk.is_stealing)
        if desk != self.desk:
            self._earlier.append((self.desk, self.pile))
            self.desk, self._undone = desk, []
        self.taking_back, self.comment = False, None
        piles = desk.piles_to_rob if desk.is_stealing else range(len(desk.piles))
        if not is_same_task or self.pile not in piles:
            self.pile = self._usual_pile

    def change_box(self, box: Box) -> None:
        before = len(self.desk.cards)
        self.change(self.desk.with_box(box))
        if len(self.desk.cards) < before:
            self.comment = Comment.saying(Message("real_cards.dropped"))

    @property
    def _usual_pile(self) -> int:
        return self.desk.piles_to_rob[0] if self.desk.is_stealing else ROW

    @property
    def takes_from_pile(self) -> bool:
        """Whether a click takes its card from the chosen pile, and not from the deck."""
        return self.taking_back or self.desk.is_stealing

    @property
    def _has_choice(self) -> bool:
        return bool(self.desk.piles[ROW]) or self.desk.view.stealing

    @property
    def _is_losing_a_card(self) -> bool:
        return self.desk.is_stealing and self.pile == self.desk.own_catch

    @property
    def _advice(self) -> Remark:
        if self.comment or self.taking_back or self._is_losing_a_card or not self._has_choice:
            return Remark(())
        advice = _COACH.advice(self.desk.view, self.names, level_of(self.pupil))
        if self.desk.is_stealing:
            todo = "stolen" if self.desk.stolen else "roll"
            return Remark((*advice.sentences, Message(f"real_cards.prompt.{todo}")), advice.lit)
        if level_of(self.pupil) is not Level.COACH:
            return advice
        # Only the coach looks at the other catches and the score.
        others = "entered" if self.desk.piles_to_rob else "empty"
        return Remark((*advice.sentences, Message(f"real_cards.assumes.{others}")), advice.lit)

    @property
    def remark(self) -> Remark:
        if self.comment:
            return self.comment.remark(level_of(self.pupil))
        if self.taking_back:
            return Remark((Message("real_cards.prompt.take_back"),))
        if self._is_losing_a_card:
            return Remark((Message("real_cards.prompt.lost"),))
        if self.desk.stolen:
            return Remark((Message("real_cards.prompt.stolen"),))
        if self._has_choice:
            return Remark((), self._advice.lit)
        turn = Message("real_cards.prompt.turn", number=self.desk.turn + 1)
        return Remark((turn,) if self.desk.cards else (turn, Message("real_cards.prompt.pile")))

    @property
    def _options(self) -> list[Option]:
        save = Option(SAVE_FILE, Message("real_cards.save"), "save")
        lab = Option(TO_LAB, Message("real_cards.lab"), "lab")
        if self.desk.is_stealing:
            return [*self._outcomes, save, lab]
        has_row = bool(self.desk.piles[ROW])
        taking = Emphasis.CHOSEN if self.taking_back else Emphasis.PLAIN
        offered = Emphasis.LEADS if self.comment and self._doubts_box else Emphasis.PLAIN
        return [
            Option(TAKE_BACK, Message("real_cards.take_back"), "minus", taking),
            Option(
                ROW_TO_CATCH,
                Message("real_cards.row_to_catch"),
                "check",
                Emphasis.PLAIN if has_row else Emphasis.DIM,
            ),
            Option(ROW_OUT, Message("real_cards.row_out"), "close")
            if has_row
            else Option(NEXT_PLAYER, Message("real_cards.next_player"), "skip"),
            Option(CLEAR, Message("real_cards.clear"), "trash"),
            Option(PLAYERS, Message("real_cards.players", number=len(self.names)), "people"),
            Option(OTHER_BOX, Message("box.title"), "box", offered),
            save,
            Option(OPEN_FILE, Message("real_cards.open"), "folder"),
            lab,
        ]

    @property
    def _outcomes(self) -> list[Option]:
        """The rolls that move a card. After any other, Next passes the turn."""
        won = Emphasis.PLAIN if self._is_losing_a_card else Emphasis.CHOSEN
        lost = Emphasis.CHOSEN if self._is_losing_a_card else Emphasis.PLAIN
        return [
            Option(STEAL_WON, Message("real_cards.steal.won"), "plus", won),
            Option(
                STEAL_LOST,
                Message("real_cards.steal.lost"),
                "minus",
                lost if self._can_lose else Emphasis.DIM,
            ),
        ]

    @property
    def _can_lose(self) -> bool:
        return self.desk.stolen == 0 and bool(self.desk.piles[self.desk.own_catch])

    @property
    def prompt(self) -> Prompt:
        goes_on = self.desk.is_stealing or (self.comment and self.comment.about)
        odds = None if self.desk.stolen else Odds(self.desk.view, level_of(self.pupil))
        return Prompt(
            TopBar(
                Message("real_cards.title"),
                box_label(self.desk.box),
                undo=undo_option(bool(self._earlier)),
                can_redo=bool(self._undone),
                has_levels=True,
            ),
            Saying(self.remark.sentences),
            Timing(self.desk),
            Actions(self._options, next=GO_ON if goes_on else None),
            Advice(odds, self._advice.sentences, gives_choice_away=self._has_choice),
        )


def resumed(saved: Json, pupil: Pupil) -> RealCards:
    """Cards that lie on the desk keep their box. An empty desk takes the laptop's."""
    desk = read_desk(saved) if saved else Desk()
    return RealCards(desk if desk.cards else desk.cleared(pupil.settings.box), pupil)


class WhatIf(RealCards):
    """A copy of a table's cards. It is not stored, so the teacher's own real cards stay as they were."""

    save_kind = None

    def __init__(self, position: Position | None, pupil: Pupil) -> None:
        super().__init__(desk_like(position) if position else Desk(box=QUICK_BOX), pupil)

    @property
    def prompt(self) -> Prompt:
        prompt, kept = super().prompt, (TAKE_BACK, ROW_TO_CATCH, ROW_OUT, TO_LAB)
        options = [option for option in prompt.actions.options if option.spot in kept]
        return replace(
            prompt,
            top=replace(prompt.top, title=Message("plans.what_if")),
            saying=prompt.saying
            if self.comment or self.taking_back
            else Saying((Message("plans.what_if.how"),)),
            actions=replace(prompt.actions, options=options),
            ring=Ring(last=[NEXT, TAKE_BACK, *map(CardKeySpot, dict.fromkeys(self.desk.box.deck))]),
        )
