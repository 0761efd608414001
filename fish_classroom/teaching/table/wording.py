"""What is said at a table: everything, or only what this child has not yet heard twice."""

from dataclasses import dataclass
from functools import cached_property
from typing import Generic

from fish_classroom.games.protocol import C, Level, P, Skill, V
from fish_classroom.language.message import Message, Sentences
from fish_classroom.teaching.guidance.activity import Pupil, level_of
from fish_classroom.teaching.guidance.advice import Help
from fish_classroom.teaching.guidance.audience import Audience, Players
from fish_classroom.teaching.guidance.coach import Luck, Quality
from fish_classroom.teaching.guidance.presenter import Presenter
from fish_classroom.teaching.guidance.remark import Remark, says
from fish_classroom.teaching.guidance.spots import SeatSpot, Spot
from fish_classroom.teaching.guidance.steps import Sight
from fish_classroom.teaching.table.analysis import Analysis
from fish_classroom.teaching.table.choosing import Choosing
from fish_classroom.teaching.table.habits import opening_habit
from fish_classroom.teaching.table.history import History
from fish_classroom.teaching.table.introducing import introduced
from fish_classroom.teaching.table.review import weigh
from fish_classroom.teaching.table.step_queue import Phase, StepQueue

TELLINGS = 2
"""So often is a thing told in words. After that the motion and the picture tell it."""


@dataclass(frozen=True)
class Wording(Generic[P, C, V]):
    presenter: Presenter[P, C, V]
    history: History[P, C, V]
    steps: StepQueue[P, C, V]
    choosing: Choosing[P, C, V]
    analysis: Analysis[P, C, V]
    pupil: Pupil

    @property
    def audience(self) -> Audience:
        return Audience.of(self.pupil.settings, self.history.seating.players)

    @property
    def is_full(self) -> bool:
        return self.pupil.settings.every_step or self.audience.hears_every_step or self.steps.is_paused

    @property
    def level(self) -> Level:
        """The level of the picture and the advice. A closer look turns the pocket rule into the scales."""
        level = Level.SCALES if self.history.seating.is_first_game else level_of(self.pupil)
        return Level.SCALES if level is Level.POCKET and self.choosing.has_looked_closer else level

    @cached_property
    def help(self) -> Help:
        if not self.history.seating.is_first_game:
            return Help.ALL
        return introduced(self.presenter.first_game(), self.history, self.steps.phase is Phase.CHOICE)

    @property
    def may_choose_first(self) -> bool:
        """A class has its cover for that, and a first game is there to show her."""
        return not (self.audience.can_vote or self.history.seating.is_first_game)

    @property
    def chooses_first(self) -> bool:
        """Unless she has said which she wants, she is shown first in her first real game of each kind."""
        progress, deal = self.pupil.progress, self.history.match.deal
        is_shown_first = progress.is_shown_first
        if is_shown_first is None:
            is_shown_first = progress.first_deals.get(deal.game.name, str(deal.seed)) == str(deal.seed)
        return self.may_choose_first and not is_shown_first

    @property
    def is_held(self) -> bool:
        """Whether the choice in hand waits for her, with no needle and no mark."""
        return self._is_a_choice and self.chooses_first and not self.choosing.has_looked_closer

    @property
    def _is_a_choice(self) -> bool:
        return self.steps.phase is Phase.CHOICE and len(self.history.match.legal) > 1

    def _times_heard(self, sentence: Message) -> int:
        """A lesson on a rule counts as a telling of it."""
        heard, step = self.pupil.progress.heard, self.steps.step
        in_lessons = (
            heard[f"{self.presenter.game.name}.{step.rule}"] if step and sentence == step.brief else 0
        )
        return heard[sentence.id] + in_lessons

    def _if_new(self, *sentences: Message | None) -> Sentences:
        return tuple(each for each in sentences if each and self._times_heard(each) < TELLINGS)

    @property
    def _comment(self) -> Remark | None:
        comment = self.choosing.comment
        return comment.remark(self.level) if comment and not comment.is_reply else None

    @property
    def reply(self) -> Sentences:
        comment = self.choosing.comment
        return comment.remark(self.level).sentences if comment and comment.is_reply else ()

    @property
    def replier(self) -> Skill | None:
        return self.choosing.comment.robot if self.choosing.comment else None

    @cached_property
    def _in_full(self) -> Remark:
        position, names = self.history.match.position, self.steps.names
        if self.steps.phase is Phase.COVER and (asked := self.steps.asked) is not None:
            who = Message("table.cover.answers", name=names[asked])
            return Remark((who, Message("table.cover.hand_over")), frozenset({SeatSpot(asked)}))
        if step := self.steps.step:
            return Remark(step.sentences, step.lit)
        if self.steps.phase is Phase.COVER:
            who = Message("table.cover.next", name=names[position.turn])
            return Remark((who, Message("table.cover.look_away")))
        if self.steps.phase is Phase.COMPUTER:
            return Remark((Message("table.turn_of", name=names[position.turn]),))
        return self.presenter.prompt(position, self.choosing.selected, names)

    @cached_property
    def _briefly(self) -> Sentences:
        step, duty, asked = self.steps.step, self.steps.duty, None
        # A class votes, so nobody tells it what to touch.
        is_a_vote = self.audience.players is Players.WHOLE_CLASS and self.history.match.legal[1:]
        if self.steps.phase is Phase.CHOICE and not is_a_vote:
            position = self.history.match.position
            asked = self.presenter.prompt(position, self.choosing.selected, self.steps.names).sentences[-1]
        call = duty.call if duty else asked
        told = step.brief if step else None, self._her_turn_to_weigh, self._consolation
        if call and self.choosing.has_waited:
            return *self._if_new(*told), call
        return self._if_new(*told, call)

    @property
    def _consolation(self) -> Message | None:
        """When a good flip of hers has just gone wrong, so that she does not blame the choice."""
        step, match = self.steps.step, self.history.match
        if not step or self.steps.cursor or self.steps.release or self.help is not Help.ALL:
            return None
        move, is_her_loss = len(match.turns) - 1, step.loser == step.actor in self.history.seating.children
        if not is_her_loss or move in self.history.unjudged or not self.analysis.has_earlier_odds:
            return None
        moment = weigh(self.presenter, match, move, self.steps.names, level_of(self.pupil))
        return (
            moment.verdict if moment.judgement.quality is Quality.GOOD and moment.luck is Luck.BAD else None
        )

    @property
    def _her_turn_to_weigh(self) -> Message | None:
        if not self.is_held:
            return None
        has_scales = self.presenter.has_levels and self.level is not Level.POCKET
        return Message("table.held.scales") if has_scales else Message("table.held.mark")

    @property
    def _ending(self) -> Sentences:
        match, children = self.history.match, self.history.seating.children
        said = self._in_full.sentences[-2 if self.is_full else -1 :]
        if len(children) != 1 or children[0] in match.position.winners:
            return said
        praise = self.presenter.praise(match, children[0]) or Message("table.to_the_end")
        return *said[:-1], Message("table.lost"), praise

    @property
    def sentences(self) -> Sentences:
        if self._comment:
            return self._comment.sentences
        if self.steps.phase is Phase.OVER:
            return self._ending
        if release := self.steps.release:
            return release.sentences or ((Message("table.release.let_go"),) if self.is_full else ())
        if self.is_full or self.steps.phase is Phase.COVER:
            return self._in_full.sentences
        return (*self._said_by_child, *self._whose_duty, *self._briefly)

    @property
    def _whose_duty(self) -> Sentences:
        """After an answer, the laptop is with a child other than the one who must draw."""
        duty, sight = self.steps.duty, self.steps.sight
        if not duty or sight.sees(duty.seat):
            return ()
        return (Message("table.cover.next", name=self.steps.names[duty.seat]),)

    @property
    def _said_by_child(self) -> Sentences:
        spoken = self.steps.step.spoken if self.steps.step else None
        if not spoken or self.history.seating.computers[spoken.seat]:
            return ()
        # A call that she has made with a button is news only to another child.
        return (spoken.words,) if spoken.is_question or self.history.seating.children[1:] else ()

    @property
    def familiar(self) -> Sentences:
        """Her own question holds no new words for a child alone who has read it twice."""
        if self.is_full or self.history.seating.children[1:]:
            return ()
        return tuple(each for each in self._said_by_child if not self._if_new(each))

    @property
    def public(self) -> frozenset[Message] | None:
        """What would be said with no hand in sight. None where nobody has anything to hide."""
        steps, match = self.steps, self.history.match
        if (
            steps.sight.open_hands
            or steps.sight.seat is None
            or not self.history.seating.children[1:]
            or match.over
        ):
            return None
        # A pile that she has touched is her secret until she has asked for it.
        said: list[Message | None] = [*self.presenter.prompt(match.position, None, steps.names).sentences]
        said.append(self.presenter.prompt(match.position, self.choosing.selected, steps.names).sentences[-1])
        if steps.step:
            step = self.presenter.narrate(match.latest[steps.cursor], steps.names, Sight())
            said += (*step.sentences, step.brief, step.spoken.words if step.spoken else None)
        if steps.duty:
            said.append(steps.duty.call)
        return frozenset(filter(None, said))

    @property
    def lit(self) -> frozenset[Spot]:
        duty = self.steps.duty
        if duty and not self._comment:
            is_corrected = self.reply and not self.replier
            is_pointed_at = not duty.is_a_question or is_corrected or self.is_full
            return frozenset([duty.spot] if is_pointed_at else [])
        return (self._comment or self._in_full).lit

    @property
    def _thought(self) -> Message | None:
        return None if self.steps.cursor or self._comment else self.analysis.thought

    @property
    def _said_by_robot(self) -> Message | None:
        spoken = (
            self.steps.step.spoken if self.steps.step and not self.is_full and not self._comment else None
        )
        return spoken.words if spoken and self.history.seating.computers[spoken.seat] else None

    @property
    def habit(self) -> Message | None:
        habit = None if self.steps.cursor or self.choosing.comment else opening_habit(self.history)
        return habit if self.is_full or self._if_new(habit) else None

    @property
    def thought(self) -> Message | None:
        if self.habit:
            return self._said_by_robot
        if self.is_full:
            return self._thought
        return self._said_by_robot or next(iter(() if self._briefly else self._if_new(self._thought)), None)

    @property
    def is_advised(self) -> bool:
        may_tell = not self.chooses_first or self.choosing.has_heard_the_move
        return self._is_a_choice and may_tell and self.analysis.has_odds

    @cached_property
    def _advised(self) -> Remark:
        if not self.is_advised or self._comment:
            return says()
        return self.presenter.coach.advice(self.history.match.view, self.steps.names, self.level)

    @property
    def _is_read_alone(self) -> bool:
        return not (self.pupil.settings.is_voiced or self.is_full or self.audience.can_vote)

    @property
    def advice(self) -> Sentences:
        """A child with no sound has to read every word, so the reason for an easy choice fades for her."""
        gist = self._advised.gist
        if gist and self._is_read_alone and not self._if_new(gist):
            return (gist,)
        return self._advised.sentences

    @property
    def fading(self) -> Sentences:
        """What counts as told once this moment is over."""
        if self.is_full or self.steps.phase in (Phase.COVER, Phase.OVER):
            return ()
        thought = self.thought if self.thought != self._said_by_robot else None
        gist = self._advised.gist if self._is_read_alone and self.help is Help.ALL else None
        return *self._briefly, *self._if_new(gist, *self._said_by_child), *filter(None, [thought, self.habit])

    @property
    def waits(self) -> bool:
        """For Next: at every step of the full telling, and at a rule that she has not met."""
        brief = self.steps.step.brief if self.steps.step else None
        is_unmet = brief is not None and not self._times_heard(brief)
        return self.is_full or is_unmet or self._comment is not None

    @property
    def has_nothing_new(self) -> bool:
        step = self.steps.step
        is_minor = step is not None and step.minor and not self.is_full
        is_due = self.steps.duty or self.steps.must_hand_over
        return is_minor and not (self.sentences or self._said_by_robot or self.habit or is_due)
