"""What a table says, offers and shows as it stands. Nothing here changes it."""

from dataclasses import dataclass, replace

from fish_classroom.games.protocol import C, P, V
from fish_classroom.language.clips import Sound
from fish_classroom.language.message import Message
from fish_classroom.teaching.guidance.activity import level_of
from fish_classroom.teaching.guidance.prompt import (
    CLOSE,
    GO_ON,
    INSIST,
    PAUSE,
    Emphasis,
    Option,
    Prompt,
    Rule,
    hint_option,
    undo_option,
)
from fish_classroom.teaching.guidance.spots import AnswerSpot, NamedSpot, Spot
from fish_classroom.teaching.guidance.steps import Odds, Shown
from fish_classroom.teaching.guidance.teacher import deal_label, game_title
from fish_classroom.teaching.table.choosing import THINK, Asking
from fish_classroom.teaching.table.review import is_real_choice
from fish_classroom.teaching.table.step_queue import Phase
from fish_classroom.teaching.table.wording import Wording

MY_CARDS = NamedSpot("my_cards")
JUDGE = NamedSpot("judge")
AGAIN = NamedSpot("again")
REVIEW = NamedSpot("review")
SKIP = NamedSpot("skip")


@dataclass(frozen=True)
class Telling(Wording[P, C, V]):
    @property
    def about(self) -> Spot | None:
        """The number whose origin is being told."""
        return self.choosing.aside.about if self.choosing.aside else None

    @property
    def shows_chances(self) -> bool:
        is_deciding = self.steps.phase in (Phase.CHOICE, Phase.COMPUTER)
        return is_deciding and self.steps.sight.sees(self.history.match.position.turn)

    @property
    def rule(self) -> str:
        step, aside = self.steps.step, self.choosing.aside
        if aside and aside.rule:
            return aside.rule
        if step and self.steps.phase is not Phase.CHOICE:
            return step.rule
        return self.teacher.rule_at_choice(self.history.match.position)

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
        )

    @property
    def _untold(self) -> int:
        """As a place counted from the end."""
        return min(0, self.steps.cursor + 1 - len(self.history.match.latest))

    @property
    def odds(self) -> Odds[V] | None:
        if not self.shows_chances or not self.study.has_odds:
            return None
        is_hers = self.steps.phase is Phase.CHOICE and not self.choosing.asking
        return Odds(self.history.match.view, level_of(self.pupil), shows_reason=is_hers)

    @property
    def prompt(self) -> Prompt:
        match, step, aside = self.history.match, self.steps.step, self.choosing.aside
        actor = self.steps.names[step.actor if step else match.position.turn]
        is_over = self.steps.phase is Phase.OVER
        return self._with_offers(
            Prompt(
                title=game_title(match.game) if is_over else Message("ui.table.turn", name=actor),
                subtitle=self._subtitle,
                sentences=self.sentences,
                reply=self.reply,
                face=self._face,
                picture=step.picture if step and (not aside or aside.is_reply) else None,
                moment=(len(match.turns), self.steps.cursor),
                flights=step.flights if step else (),
                sound=self._sound,
                public=self.public,
                rule=Rule(match.game.name, self.rule),
                thought=self.thought,
                has_levels=True,
                is_for_teams=self.history.seating.teams,
                undo=undo_option(bool(self.history.childrens_moves())),
                can_redo=bool(self.history.undone),
                can_be_covered=self.shows_chances and len(match.legal) > 1,
            )
        )

    def _with_offers(self, prompt: Prompt) -> Prompt:
        phase, aside = self.steps.phase, self.choosing.aside
        if phase is Phase.OVER:
            if self.history.seating.is_first_game:
                real = Option(AGAIN, Message("ui.table.real_game"), "play", Emphasis.LEADS, is_wide=True)
                return replace(prompt, options=[real], lead=AGAIN)
            again = Option(AGAIN, Message("ui.table.again"), "again", Emphasis.LEADS)
            review = [Option(REVIEW, Message("ui.table.review"), "star")] * bool(self.history.judged_moves())
            return replace(prompt, options=[*review, again])
        if self.about:
            return replace(prompt, options=[Option(CLOSE, Message("ui.close"), "close")], next=GO_ON)
        if asking := self.choosing.asking:
            return _with_question(prompt, asking)
        if aside and aside.doubted:
            # Wide, so that one more hurried click on a move lands on it.
            think = Option(THINK, Message("ui.table.think"), emphasis=Emphasis.LEADS, is_wide=True)
            options = think, Option(INSIST, Message("ui.table.insist"))
            return replace(prompt, options=options, ballot=options, lead=THINK)
        if phase is Phase.CHOICE:
            return self._with_choice(prompt)
        if phase is Phase.COVER:
            # Not on Next, or one click too many would show the hand to the last player.
            mine = Option(MY_CARDS, Message("ui.table.my_cards"), "eye", Emphasis.LEADS)
            return replace(prompt, options=[mine], lead=MY_CARDS)
        if duty := self.steps.duty:
            onward = GO_ON if self.is_full else None
            return replace(
                prompt,
                options=duty.options,
                lead=duty.spot,
                points_at_lead=not duty.is_a_question,
                next=onward,
            )
        if self.waits:
            judge = Option(JUDGE, Message("ui.table.judge")) if self._can_judge else None
            return replace(prompt, next=GO_ON, help=judge)
        seconds = self.steps.step.seconds if self.steps.step else 0
        return replace(prompt, goes_on_after=seconds, help=Option(PAUSE, Message("ui.pause"), "pause"))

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
        return "guide-thinks" if self.choosing.aside or self.choosing.asking else "guide"

    def _with_choice(self, prompt: Prompt) -> Prompt:
        choosing, match = self.choosing, self.history.match
        ballot, suggested = choosing.ballot, None
        if self.is_advised:
            advised = match.game.advised(match.view, level_of(self.pupil))
            suggested = self.teacher.spot_for(match.position, choosing.selected, advised)
        return replace(
            prompt,
            options=choosing.options,
            ballot=ballot,
            is_half_chosen=choosing.selected is not None,
            lead=ballot[0].spot,
            help=hint_option(choosing.hints_given, choosing.hint_steps),
            advice=self.advice,
            suggested=suggested,
        )

    @property
    def _subtitle(self) -> Message:
        deal = self.history.match.deal
        size = deal_label(self.teacher, deal)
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
        if not step or step.awaits_luck or seat is None or self.history.seating.computers[seat]:
            return False
        return self.steps.sight.sees(seat) and is_real_choice(self.history.match, -1)


def _with_question(prompt: Prompt, asking: Asking[C]) -> Prompt:
    replies = asking.question.replies
    options = [
        Option(
            AnswerSpot(place),
            reply.label,
            emphasis=Emphasis.WRONG if place in asking.wrong else Emphasis.LEADS,
            number=place + 1,
            picture=reply.picture,
        )
        for place, reply in enumerate(replies)
    ]
    return replace(
        prompt,
        sentences=(*(replies[place].why for place in asking.wrong[-1:]), asking.question.asked),
        options=options,
        ballot=[option for option in options if option.emphasis is Emphasis.LEADS],
        has_levels=False,
    )
