"""What a table says, offers and shows as it stands. Nothing here changes it."""

from dataclasses import dataclass, replace

from fish_classroom.games.protocol import C, P, Skill, V
from fish_classroom.language.clips import Sound
from fish_classroom.language.message import Message
from fish_classroom.teaching.guidance.advice import Advice, Help, Odds
from fish_classroom.teaching.guidance.presenter import deal_label, game_title
from fish_classroom.teaching.guidance.prompt import (
    CLOSE,
    GO_ON,
    PAUSE,
    Actions,
    Emphasis,
    Option,
    Prompt,
    Rule,
    Saying,
    Timing,
    TopBar,
    hint_option,
    undo_option,
)
from fish_classroom.teaching.guidance.spots import NamedSpot, SeatSpot, Spot
from fish_classroom.teaching.guidance.steps import Shown
from fish_classroom.teaching.table.review import is_real_choice
from fish_classroom.teaching.table.step_queue import Phase
from fish_classroom.teaching.table.wording import Wording

MY_CARDS = NamedSpot("my_cards")
JUDGE = NamedSpot("judge")
AGAIN = NamedSpot("again")
REVIEW = NamedSpot("review")
PAPER = NamedSpot("paper")
SKIP = NamedSpot("skip")
WHO_GOES_FIRST = NamedSpot("show_first")
"""Changes whether the suggestion shows before her choice."""
_MOST_MOVES = 2
"""More buttons than this leave no room for a tool beside them."""
_LONGEST_SILENCE = 6
"""In seconds, on a turn that is hers."""


@dataclass(frozen=True)
class Telling(Wording[P, C, V]):
    @property
    def about(self) -> Spot | None:
        """The number whose origin is being told."""
        return self.choosing.comment.about if self.choosing.comment else None

    @property
    def shows_chances(self) -> bool:
        # A robot's thought is about the move that it has just made, and so needs that move's picture.
        is_deciding = self.steps.phase is Phase.CHOICE or (
            self.steps.phase is Phase.COMPUTER and not self._is_thinking_aloud
        )
        return is_deciding and self.steps.sight.sees(self.history.match.position.turn)

    @property
    def _is_thinking_aloud(self) -> bool:
        return self.steps.step is not None and self.thought is not None

    @property
    def rule(self) -> str:
        step, comment = self.steps.step, self.choosing.comment
        if comment and comment.rule:
            return comment.rule
        if step and self.steps.phase is not Phase.CHOICE:
            return step.rule
        return self.presenter.rule_at_choice(self.history.match.position)

    @property
    def shown(self) -> Shown[P]:
        step, position = self.steps.step, self.history.match.position
        is_choice = self.steps.phase is Phase.CHOICE
        return Shown(
            position=step.position if step else position,
            names=self.steps.names,
            actor=step.actor if step else position.turn,
            sight=self.steps.sight,
            computers=self.history.seating.computers,
            event=step.event if step else None,
            lit=self.lit,
            selected=self.choosing.selected,
            choosing=is_choice and not self.choosing.options and not self.about,
            history=[happening.event for happening in self.history.match.happenings()][
                : self._untold or None
            ],
            next_card_seen=is_choice and self.history.next_card_seen,
            help=self.help,
            faces=self._faces,
        )

    @property
    def _faces(self) -> frozenset[int]:
        seating, is_choice = self.history.seating, self.steps.phase is Phase.CHOICE
        # A staged robot does not play by its habit.
        if seating.staged or self.steps.phase in (Phase.COVER, Phase.OVER):
            return frozenset()
        robots = (seat for seat, skill in enumerate(seating.computers) if skill)
        return frozenset(
            seat for seat in robots if not (is_choice and self.choosing.is_allowed(SeatSpot(seat)))
        )

    @property
    def _thinker(self) -> Skill:
        step = self.steps.step
        seat = step.spoken.seat if step and step.spoken else self._last_mover
        return (None if seat is None else self.history.seating.computers[seat]) or Skill.BEGINNER

    @property
    def _untold(self) -> int:
        """As a place counted from the end."""
        return min(0, self.steps.cursor + 1 - len(self.history.match.latest))

    @property
    def _advice(self) -> Advice:
        if not self.shows_chances:
            return Advice(self._odds_of_latest_move, introduced=self.help)
        match, suggested = self.history.match, None
        is_introducing = self.choosing.comment and self.choosing.comment.is_introduction
        if (
            self.is_advised
            and not is_introducing
            and (marked := self.presenter.coach.marked(match.view, self.level)) is not None
        ):
            suggested = self.presenter.spot_for(match.position, self.choosing.selected, marked)
        odds = Odds(match.view, self.level) if self.analysis.has_odds else None
        return Advice(
            odds,
            self.advice,
            suggested,
            gives_choice_away=len(match.legal) > 1,
            is_held_back=self.is_held,
            introduced=self.help,
        )

    @property
    def _odds_of_latest_move(self) -> Odds[V] | None:
        """While a move is told, the picture that it was chosen from stays in sight."""
        match = self.history.match
        if not (self.steps.phase is Phase.STEP or self._is_thinking_aloud) or not match.turns:
            return None
        turn, told = match.turns[-1], self.shown.position
        # A new round has a deck of its own.
        if match.game.decks_begun(told) != match.game.decks_begun(turn.before):
            return None
        if not self.steps.sight.sees(turn.before.turn) or not self.analysis.has_earlier_odds:
            return None
        return Odds(
            match.before(-1).view, self.level, chosen=None if self.steps.release else turn.move.choice
        )

    @property
    def prompt(self) -> Prompt:
        match, step = self.history.match, self.steps.step
        actions, saying, advice = self._actions, self._saying, self._advice
        is_advised = advice.sentences and self.help is Help.ALL
        is_silent = not (saying.sentences or saying.reply or is_advised or self.choosing.has_waited)
        goes_on = not actions.next and (self.steps.release or not (actions.options or actions.lead))
        timing = Timing(
            (len(match.turns), self.steps.cursor),
            flights=step.flights if step else (),
            sound=self._sound,
            goes_on_after=(step.seconds if step else 0) if goes_on else None,
            ticks_in=_LONGEST_SILENCE
            if is_silent and (self.steps.phase is Phase.CHOICE or self.steps.duty)
            else None,
        )
        return Prompt(self._top_bar, saying, timing, actions, advice)

    @property
    def _title(self) -> Message:
        match, step, names = self.history.match, self.steps.step, self.steps.names
        if self.steps.phase is Phase.OVER or (step and not step.is_of_a_turn):
            return game_title(match.game)
        is_answering = self.steps.phase is Phase.COVER or self.steps.duty
        if (asked := self.steps.asked) is not None and is_answering and self.history.seating.children[1:]:
            return Message("ui.table.answers", name=names[asked])
        return Message("ui.table.turn", name=names[step.actor if step else match.position.turn])

    @property
    def _top_bar(self) -> TopBar:
        return TopBar(
            self._title,
            self._subtitle,
            rule=Rule(self.history.match.game.name, self.rule),
            undo=undo_option(bool(self.history.childrens_moves())),
            can_redo=bool(self.history.undone),
            has_levels=self.presenter.has_levels and not self.history.seating.is_first_game,
        )

    @property
    def _saying(self) -> Saying:
        step, comment = self.steps.step, self.choosing.comment
        return Saying(
            self.sentences,
            reply=self.reply,
            thought=self.thought,
            habit=self.habit,
            thinker=self._thinker,
            replier=self.replier,
            picture=step.picture if step and (not comment or comment.is_reply) else None,
            face=self._face,
            public=self.public,
            familiar=self.familiar,
        )

    @property
    def _actions(self) -> Actions:
        phase, choosing = self.steps.phase, self.choosing
        if phase is Phase.OVER:
            return self._actions_at_the_end
        if choosing.comment and choosing.comment.is_introduction:
            return Actions(next=GO_ON)
        if self.about:
            moves = choosing.options if phase is Phase.CHOICE else []
            return Actions(moves, next=GO_ON, tools=[Option(CLOSE, Message("ui.close"), "close")])
        if phase is Phase.CHOICE:
            choices = choosing.choices
            return Actions(
                choosing.options,
                choices=choices,
                is_half_chosen=choosing.selected is not None,
                is_warning=choosing.comment is not None and choosing.comment.is_warning,
                lead=choices[0].spot,
                hint=hint_option(choosing.hints_given, choosing.hint_steps)
                if self.help is Help.ALL
                else None,
                tools=self._who_goes_first if len(choosing.options) <= _MOST_MOVES else [],
            )
        if self.steps.release:
            # Every button stays in its place, or the screen would jump at each flip.
            onward = GO_ON if self.waits else None
            return Actions(self._moves_as_chosen, next=onward, hint=hint_option(), tools=self._who_goes_first)
        if phase is Phase.COVER:
            # Not on Next, or one click too many would show the hand to the last player.
            return Actions(
                [Option(MY_CARDS, Message("ui.table.my_cards"), "eye", Emphasis.LEADS)], lead=MY_CARDS
            )
        if duty := self.steps.duty:
            onward = GO_ON if self.is_full else None
            return Actions(duty.options, lead=duty.spot, points_at_lead=not duty.is_a_question, next=onward)
        if self.waits:
            return Actions(
                next=GO_ON, tools=[Option(JUDGE, Message("ui.table.judge"))] if self._can_judge else []
            )
        return Actions(tools=[Option(PAUSE, Message("ui.pause"), "pause")])

    @property
    def _who_goes_first(self) -> list[Option]:
        label = Message("ui.table.show_first") if self.chooses_first else Message("ui.table.choose_first")
        return [Option(WHO_GOES_FIRST, label)] if self.may_choose_first else []

    @property
    def _moves_as_chosen(self) -> list[Option]:
        """The one that she has pressed stands out, to be compared with the needle."""
        turn = self.history.match.turns[-1]
        chosen = self.presenter.spot_for(turn.before, None, turn.move.choice)
        moves = self.presenter.options(turn.before, None, self.steps.names)
        return [each if each.spot == chosen else replace(each, emphasis=Emphasis.DIM) for each in moves]

    @property
    def _actions_at_the_end(self) -> Actions:
        if self.history.seating.is_first_game:
            real = Option(AGAIN, Message("ui.table.real_game"), "play", Emphasis.LEADS)
            return Actions([Option(PAPER, Message("paper.title"), "people"), real], lead=AGAIN)
        options = [Option(AGAIN, Message("ui.table.again"), "again", Emphasis.LEADS)]
        if self.history.judged_moves():
            options.insert(0, Option(REVIEW, Message("ui.table.review"), "star"))
        return Actions(options)

    @property
    def _sound(self) -> Sound | None:
        if self.steps.phase is Phase.OVER:
            return Sound.WIN if self._has_a_child_won else None
        return self.steps.step.sound if self.steps.step else None

    @property
    def _has_a_child_won(self) -> bool:
        return bool(set(self.history.seating.children) & set(self.history.match.position.winners))

    @property
    def _face(self) -> str:
        if self.steps.phase is Phase.OVER:
            return "guide-cheers" if self._has_a_child_won else "guide-kind"
        if self.steps.step and self.steps.step.loser in self.history.seating.children:
            return "guide-kind"
        comment = self.choosing.comment
        return "guide-thinks" if comment and not (comment.is_introduction or comment.robot) else "guide"

    @property
    def _subtitle(self) -> Message:
        deal = self.history.match.deal
        size = deal_label(self.presenter, deal)
        if self.history.seating.is_first_game:
            return Message("ui.table.staged", size=Message("ui.table.first_game"))
        if self.history.seating.staged:
            return Message("ui.table.staged", size=size)
        if deal.decks and deal.decks[0] != deal.shuffled(0):
            return Message("ui.table.from_file", size=size)
        return Message("ui.table.deal", size=size, number=str(deal.seed))

    @property
    def _last_mover(self) -> int | None:
        turns = self.history.match.turns
        return turns[-1].before.turn if turns else None

    @property
    def _can_judge(self) -> bool:
        """Whether a child's real choice is showing, with a reason that the watcher may hear."""
        step, seat = self.steps.step, self._last_mover
        if self.help is not Help.ALL:
            return False
        if not step or step.awaits_luck or seat is None or self.history.seating.computers[seat]:
            return False
        return self.steps.sight.sees(seat) and is_real_choice(self.history.match, -1)
