"""What a table does: whose turn it is, which step is showing, and what a click leads to."""

from collections import Counter
from collections.abc import Sequence
from enum import Enum, auto
from functools import partial
from typing import Any

from fish_classroom.games.errors import IllegalMove
from fish_classroom.games.match import Match
from fish_classroom.language.message import Message, Sentences
from fish_classroom.teaching.guidance.aside import Aside
from fish_classroom.teaching.guidance.chance import Level
from fish_classroom.teaching.guidance.coach import Quality, Remark
from fish_classroom.teaching.guidance.steps import Shown, Sight, Step
from fish_classroom.teaching.guidance.teacher import Option, Select, refusal
from fish_classroom.teaching.guidance.vote import Vote
from fish_classroom.teaching.registry import TEACHERS
from fish_classroom.teaching.table.review import is_real_choice, weigh
from fish_classroom.teaching.table.seating import Seating

HINT_STEPS = 3


class Phase(Enum):
    STEP = auto()
    COVER = auto()
    CHOICE = auto()
    COMPUTER = auto()
    OVER = auto()


class Table:
    def __init__(self, match: Match, seating: Seating) -> None:
        self.match = match
        self.seating = seating
        self.teacher = TEACHERS[match.game.name]
        self.names = seating.names(match.deal.players)
        self.cursor = 0
        """Which event of the latest move is showing. Past the last one, the next choice is."""
        self.furthest = match.seen
        self.unjudged: frozenset[int] = frozenset()
        """Moves chosen after Undo."""
        self.holder: int | None = None
        """Among children who share the screen, the one who has lifted the cover."""
        self.fewer_steps = False
        self.warns = False
        self._thought_of: tuple[object, Message] | None = None
        self._forget_choice()

    def _forget_choice(self) -> None:
        self.selected: int | None = None
        self.hints_given = 0
        self._tried: Counter[str] = Counter()
        self.vote: Vote | None = None
        self.revealed = False
        """Whether covered chances have been uncovered for this choice."""
        self._aside: Aside | None = None

    @property
    def topic(self) -> Any:
        return self._aside and self._aside.topic

    @property
    def doubted(self) -> Any:
        return self._aside and self._aside.doubted

    @property
    def sight(self) -> Sight:
        children = self.seating.children
        if self.seating.open_hands or not children or not self.match.game.has_secret_hands:
            return Sight(children[0] if len(children) == 1 else None, open_hands=True)
        return Sight(children[0] if len(children) == 1 else self.holder)

    @property
    def step(self) -> Step | None:
        latest = self.match.latest
        if self.cursor >= len(latest):
            return None
        return self.teacher.narrate(latest[self.cursor], self.names, self.sight)

    @property
    def phase(self) -> Phase:
        step, mover = self.step, self.match.position.turn
        if step and not step.leads_on:
            return Phase.STEP
        if self.match.over:
            return Phase.OVER
        if self.seating.computers[mover]:
            return Phase.COMPUTER
        return Phase.CHOICE if self.sight.sees(mover) else Phase.COVER

    @property
    def rule(self) -> str:
        step = self.step
        if self._aside and self._aside.rule:
            return self._aside.rule
        if step and self.phase is not Phase.CHOICE:
            return step.rule
        return self.teacher.rule_at_choice(self.match.position)

    @property
    def shows_chances(self) -> bool:
        return self.phase in (Phase.CHOICE, Phase.COMPUTER) and self.sight.sees(self.match.position.turn)

    @property
    def next_card_seen(self) -> bool:
        return self.match.game.progress(self.match.position) < self.furthest

    @property
    def options(self) -> Sequence[Option]:
        return self.teacher.options(self.match.position, self.selected, self.names)

    @property
    def ballot(self) -> list[Option]:
        options = self.teacher.ballot(self.match.position, self.selected, self.names)
        return [option for option in options if self.is_allowed(option.spot)]

    @property
    def clicker_order(self) -> list[str]:
        """What has been tried and taken back comes last, so that PageDown alone never goes in circles."""
        return sorted((option.spot for option in self.ballot), key=lambda spot: self._tried[spot])

    def is_allowed(self, spot: str) -> bool:
        try:
            self.teacher.read_click(self.match.position, self.selected, spot)
        except IllegalMove:
            return False
        return True

    def remark(self, level: Level) -> Remark:
        if self._aside:
            return self._aside.remark(level)
        if self.vote:
            return Remark(self.vote.sentences)
        step, phase = self.step, self.phase
        name = self.names[self.match.position.turn]
        if step:
            return Remark(step.sentences, step.lit)
        if phase is Phase.COVER:
            return Remark((Message("table.cover.next", name=name), Message("table.cover.look_away")))
        if phase is Phase.COMPUTER:
            return Remark((Message("table.turn_of", name=name),))
        return self.teacher.prompt(self.match.position, self.selected, self.names)

    @property
    def picture(self) -> str | None:
        return self.step.picture if self.step and not self._aside else None

    def suggestion(self, level: Level) -> Sentences:
        """The advice that stands beside a real choice without being asked for."""
        if self.vote and self.vote.counting is not None:
            return ()
        unasked = self.teacher.always_advises or self.revealed
        if unasked and self.phase is Phase.CHOICE and not self._aside and len(self.match.legal) > 1:
            return self.teacher.coach.advice(self.match.view, self.names, level).sentences
        return ()

    def shown(self, level: Level) -> Shown:
        step, position = self.step, self.match.position
        return Shown(
            position=step.position if step else position,
            names=self.names,
            actor=step.actor if step else position.turn,
            sight=self.sight,
            computers=self.seating.computers,
            event=step.event if step else None,
            lit=self.remark(level).lit,
            selected=self.selected,
            choosing=self.phase is Phase.CHOICE and not (self.options or self.is_telling or self.vote),
            thought=self._thought(),
            next_card_seen=self.next_card_seen and self.phase is Phase.CHOICE,
        )

    def _thought(self) -> Message | None:
        if self.cursor or not self.match.turns:
            return None
        turn = self.match.turns[-1]
        skill = self.seating.computers[turn.before.turn]
        if not skill:
            return None
        if self._thought_of is None or self._thought_of[0] is not turn:
            view, choice = self.match.before(-1).view, self.match.game.choice_of(turn.move)
            self._thought_of = turn, self.teacher.coach.thought(view, choice, skill, self.names)
        return self._thought_of[1]

    def study(self, level: Level) -> None:
        """Work out the coming choice ahead of time. The odds and the advice keep what they found."""
        if not self.match.over:
            self.teacher.coach.advice(self.match.view, self.names, level)

    def advance(self) -> None:
        """The Next button."""
        phase = self.phase
        if phase is Phase.COVER:
            self.holder = self.match.position.turn
            self._aside = self._after_undo() if len(self.match.turns) in self.unjudged else None
        elif phase is Phase.STEP:
            self._show_step(self.cursor + 1)
        if phase is Phase.COMPUTER or (self.phase is Phase.COMPUTER and not self.step):
            self._play_computer()

    def step_back(self) -> None:
        """Look at the previous event again. The game itself does not change."""
        if self.cursor:
            self._forget_choice()
            self.cursor -= 1

    def _show_step(self, cursor: int) -> None:
        self._forget_choice()
        self.cursor = cursor
        while self.fewer_steps and (step := self.step) and step.minor:
            self.cursor += 1
        step = self.step
        if self.holder != (step.actor if step else self.match.position.turn):
            self.holder = None

    def _play_computer(self) -> None:
        skill = self.seating.computers[self.match.position.turn]
        assert skill
        self.play(self.match.computer_choice(skill))
        while self.fewer_steps and self.phase is Phase.COMPUTER and self.step:
            self.play(self.match.computer_choice(skill))

    def play(self, choice: Any) -> None:
        if self.next_card_seen:
            self.unjudged |= {len(self.match.turns)}
        self.match = self.match.choose(choice)
        self.furthest = max(self.furthest, self.match.seen)
        self._show_step(0)

    def click(self, spot: str, level: Level = Level.COUNTS) -> None:
        if self.phase is Phase.OVER or self.vote:
            return
        if self.phase is not Phase.CHOICE:
            wait = Message("table.cover.first" if self.phase is Phase.COVER else "table.press_next")
            self._aside = Aside.saying(wait)
            return
        try:
            meaning = self.teacher.read_click(self.match.position, self.selected, spot)
        except IllegalMove as reason:
            self._aside = Aside.saying(refusal(reason), rule=reason.rule)
            return
        if isinstance(meaning, Select):
            self.selected, self._aside = meaning.part, None
            self._tried[spot] += 1
        elif meaning != self.doubted and self._is_poor(meaning, level):
            self._tried[spot] += 1
            self._aside = Aside(lambda level: [self._doubt(meaning, level)], doubted=meaning)
        else:
            self.play(meaning)

    def _is_poor(self, choice: Any, level: Level) -> bool:
        if not self.warns or len(self.match.turns) in self.unjudged or self.next_card_seen:
            return False
        return self.teacher.coach.judge(self.match.view, choice, self.names, level).quality is Quality.POOR

    def _doubt(self, choice: Any, level: Level) -> Remark:
        reason = self.teacher.coach.judge(self.match.view, choice, self.names, level).reason
        return Remark((Message("table.sure"), *reason))

    def hint(self) -> None:
        if self.phase is Phase.CHOICE:
            self.hints_given = self.hints_given % HINT_STEPS + 1
            hints = partial(self.teacher.coach.hints, self.match.view, self.names)
            self._aside = Aside(hints, place=self.hints_given - 1)

    def open_number(self, topic: Any) -> None:
        self._aside = Aside(
            partial(self.teacher.coach.origin, self.match.view, topic, self.names), topic=topic
        )

    def start_vote(self) -> None:
        self.close_aside()
        self.vote = Vote(self.ballot)

    def end_vote(self) -> None:
        self.vote = None

    def count_on(self) -> None:
        assert self.vote
        self.vote.go_on()
        self.revealed |= self.vote.counting is None

    def play_vote(self, spot: str) -> None:
        """The class has seen the chances and the advice, so nobody asks whether it is sure."""
        self.vote = None
        meaning = self.teacher.read_click(self.match.position, self.selected, spot)
        if not isinstance(meaning, Select):
            self.play(meaning)
            return
        self.selected = meaning.part
        if len(self.ballot) > 1:
            self.start_vote()
        else:
            self.play_vote(self.ballot[0].spot)

    def reveal(self) -> None:
        self.revealed = True

    @property
    def is_telling(self) -> bool:
        """Whether the origin of a number is being told, which takes the place of the choice."""
        return self.topic is not None

    def continue_aside(self, level: Level) -> None:
        if self._aside and not self._aside.go_on(level):
            self.close_aside()

    def think_again(self) -> None:
        self.selected = self._aside = None

    def close_aside(self) -> None:
        self._aside = None

    def _childrens_moves(self) -> list[int]:
        return [
            move for move, turn in enumerate(self.match.turns) if not self.seating.computers[turn.before.turn]
        ]

    def judged_moves(self) -> list[int]:
        moves = self._childrens_moves()
        return [move for move in moves if move not in self.unjudged and is_real_choice(self.match, move)]

    @property
    def can_judge(self) -> bool:
        """Whether a child's real choice is showing, with a reason that the watcher may hear."""
        if not self.step or self.step.awaits_luck or not self.match.turns:
            return False
        seat = self.match.turns[-1].before.turn
        return not self.seating.computers[seat] and self.sight.sees(seat) and is_real_choice(self.match, -1)

    def judge(self) -> None:
        move = len(self.match.turns) - 1
        if move in self.unjudged:
            self._aside = Aside.saying(Message("review.after_undo"))
        else:
            self._aside = Aside(lambda level: [Remark(weigh(self.match, move, self.names, level).sentences)])

    @property
    def can_undo(self) -> bool:
        return any(not self.seating.computers[turn.before.turn] for turn in self.match.turns)

    def undo(self) -> None:
        if self.can_undo:
            self.go_back_to(self._childrens_moves()[-1])

    def go_back_to(self, move: int) -> None:
        self.match = self.match.rewound(move)
        self.unjudged = frozenset(earlier for earlier in self.unjudged if earlier < move) | {move}
        self._show_step(len(self.match.latest))
        # A cover must first say whose cards come next.
        self._aside = None if self.phase is Phase.COVER else self._after_undo()

    def _after_undo(self) -> Aside:
        if self.next_card_seen:
            return Aside.saying(*self.teacher.seen_before(self.match.position))
        return Aside.saying(Message("table.undone"))
