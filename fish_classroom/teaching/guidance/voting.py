"""The class's vote, and the cover over the chances, around any activity."""

from dataclasses import replace

from fish_classroom.language.message import Message
from fish_classroom.teaching.guidance.activity import Activity, Pupil, Wrapper
from fish_classroom.teaching.guidance.advice import Advice, visible
from fish_classroom.teaching.guidance.audience import Audience, Players
from fish_classroom.teaching.guidance.prompt import (
    CLOSE,
    GUIDE,
    REDO,
    TICK,
    UNDO,
    Option,
    Prompt,
    Ring,
    Timing,
)
from fish_classroom.teaching.guidance.spots import NamedSpot, Spot
from fish_classroom.teaching.guidance.vote import VOTE, Vote

UNCOVER = NamedSpot("reveal")


class Voting(Wrapper):
    """Every activity on the screen is wrapped in this. For a child alone it adds no button."""

    def __init__(self, inner: Activity, pupil: Pupil) -> None:
        super().__init__(inner)
        self._pupil = pupil
        self.vote: Vote | None = None
        self._uncovered: Timing | None = None
        """The timing of the moment at which the cover came off."""

    @property
    def _audience(self) -> Audience:
        return self.audience(self._pupil.settings)

    @property
    def is_counting(self) -> bool:
        return self.vote is not None and self.vote.counting is not None

    def _is_uncovered(self, prompt: Prompt) -> bool:
        return self._uncovered is not None and self._uncovered.moment == prompt.timing.moment

    def _advice(self, prompt: Prompt) -> Advice:
        if self.is_counting:
            return Advice(is_covered=True)
        return visible(prompt.advice, self._audience, self._is_uncovered(prompt))

    def act(self, spot: Spot) -> None:
        if spot == VOTE:
            actions = self.prompt.actions
            if any(tool.spot == VOTE for tool in actions.tools):
                self.vote = Vote(actions.choices)
        elif spot == UNCOVER:
            self._uncovered = self.inner.prompt.timing
        elif spot in (TICK, GUIDE):
            self.inner.act(spot)
        elif self.vote and spot == CLOSE:
            self.vote = self._uncovered = None
        elif self.vote and spot not in (UNDO, REDO):
            self._act_in(self.vote, spot)
        elif self._is_shown_on_fingers(spot):
            prompt = self.inner.prompt
            self.vote, self._uncovered = Vote(prompt.actions.choices, spot), prompt.timing
        else:
            self._pass_on(spot)

    def _is_shown_on_fingers(self, spot: Spot) -> bool:
        """Whether this is the class's answer to a covered choice, which uncovers before it is played."""
        if self._audience.players is not Players.WHOLE_CLASS:
            return False
        prompt = self.inner.prompt
        return self._advice(prompt).is_covered and any(spot == each.spot for each in prompt.actions.choices)

    def _act_in(self, vote: Vote, spot: Spot) -> None:
        chosen = vote.act(spot)
        if vote.counting is None:
            self._uncovered = self.inner.prompt.timing
        if chosen:
            self._play(chosen)

    def _play(self, spot: Spot) -> None:
        self._pass_on(spot)
        actions = self.inner.prompt.actions
        if actions.is_warning:
            # The class has seen the chances and the advice, so it needs no warning.
            self._pass_on(spot)
        elif actions.is_half_chosen and actions.choices[1:]:
            self.vote = Vote(actions.choices)
        elif actions.is_half_chosen:
            self._play(actions.choices[0].spot)

    def _pass_on(self, spot: Spot) -> None:
        self.vote = None
        self.inner.act(spot)
        self._cover_a_new_moment()

    def _cover_a_new_moment(self) -> None:
        if self._uncovered and not self._is_uncovered(self.inner.prompt):
            self._uncovered = None

    def back(self) -> None:
        if not self.vote:
            self.inner.back()
            self._cover_a_new_moment()
        elif self.vote.is_at_start:
            self.vote = self._uncovered = None
        else:
            self.vote.back()

    @property
    def prompt(self) -> Prompt:
        prompt = self.inner.prompt
        prompt = replace(prompt, advice=self._advice(prompt))
        return _during(self.vote, prompt) if self.vote else self._with_buttons(prompt)

    def _with_buttons(self, prompt: Prompt) -> Prompt:
        actions, ring, audience = prompt.actions, prompt.ring, self._audience
        is_a_choice = len(actions.choices) > 1 and not actions.is_warning
        if prompt.advice.is_covered and audience.players is not Players.WHOLE_CLASS:
            uncover = Option(UNCOVER, Message("ui.table.uncover"), "eye")
            actions = replace(actions, tools=(*actions.tools, uncover))
            ring = replace(ring, first=(*ring.first, UNCOVER))
        if is_a_choice and audience.can_vote:
            label = Message("vote.count") if actions.is_by_fingers else Message("vote.button")
            actions = replace(actions, tools=(*actions.tools, Option(VOTE, label, "vote")))
            ring = replace(ring, last=(VOTE, *ring.last))
        return replace(prompt, actions=actions, ring=ring)


def _during(vote: Vote, prompt: Prompt) -> Prompt:
    # After a show of fingers the advice alone is said: the chosen answer shows on its button.
    saying = replace(prompt.saying, sentences=() if vote.is_by_eye else vote.sentences)
    return replace(prompt, saying=saying, actions=vote.actions, ring=Ring())
