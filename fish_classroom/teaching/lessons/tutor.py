"""A lesson in play, as an activity: which step is showing, and what a touch leads to."""

from collections.abc import Callable
from dataclasses import replace
from random import Random
from typing import Generic

from fish_classroom.games.fields import Json
from fish_classroom.games.match import Match
from fish_classroom.games.protocol import C, P, V
from fish_classroom.language.clips import Sound
from fish_classroom.language.message import Argument, Message, Sentences
from fish_classroom.storage.progress import Did
from fish_classroom.storage.saves import SaveKind
from fish_classroom.teaching.guidance.activity import Activity, Pupil
from fish_classroom.teaching.guidance.advice import Advice, Odds
from fish_classroom.teaching.guidance.attempt import Attempt
from fish_classroom.teaching.guidance.prompt import (
    DONE,
    FINISH,
    GO_ON,
    GUIDE,
    HINT,
    NEXT,
    UNDO,
    Actions,
    Emphasis,
    Option,
    Prompt,
    Ring,
    Rule,
    Saying,
    Timing,
    TopBar,
    hint_option,
    undo_option,
)
from fish_classroom.teaching.guidance.question import Question
from fish_classroom.teaching.guidance.remark import says
from fish_classroom.teaching.guidance.slices import Work
from fish_classroom.teaching.guidance.spots import NumberSpot, Spot
from fish_classroom.teaching.guidance.steps import Shown
from fish_classroom.teaching.lab.trials import Run, RunSpot
from fish_classroom.teaching.lessons.answering import Answering
from fish_classroom.teaching.lessons.facts import CHILD, Chances, Figure, Heaps, Results
from fish_classroom.teaching.lessons.rehearsal import steps_of
from fish_classroom.teaching.lessons.script import Lesson
from fish_classroom.teaching.lessons.state import LessonState, TrialsDone, read_state, write_state
from fish_classroom.teaching.lessons.step import LessonStep
from fish_classroom.teaching.lessons.tasks import HUNDRED

_RUNS = (1, 10, HUNDRED)
_SECONDS_FOR_A_TICK = 0.9
_SECONDS_FOR_A_REASON = 2
"""On top of the time that the reason takes to hear or to read."""


class Tutor(Activity, Generic[P, C, V]):
    save_kind = SaveKind.LESSON

    def __init__(self, lesson: Lesson[P, C, V], pupil: Pupil, saved: Json | None = None) -> None:
        """Raises `RecordError` for a save that no release wrote."""
        self.lesson = lesson
        self.pupil = pupil
        self.steps = steps_of(lesson)
        self.state = read_state(saved, self.steps) if saved else LessonState()
        self.state.clicks = self.answering.recognised()
        self._is_counted = self.is_over
        self._has_strayed = False
        self._explanation = says()
        """Of the part of the picture that she has just touched."""
        self._is_told_in_full = False
        self._clicks_left: dict[int, list[Spot]] = {}
        """By step, so that going back finds a question as it was left."""
        self.runs: list[Run] = []
        """Empty unless trials or their results are showing."""
        self._runs_of: object = None
        self._follow_trials()

    @property
    def step(self) -> LessonStep[P, C, V]:
        return self.steps[self.state.place]

    @property
    def answering(self) -> Answering[P, C, V]:
        return Answering(self.step, self.state.clicks, self.state.seed)

    @property
    def shown(self) -> Shown[P]:
        shown = self.answering.shown
        return replace(shown, lit=self._explanation.lit or shown.lit)

    @property
    def figure(self) -> Figure[Match[P, C, V]] | None:
        figure = self.step.figure
        if isinstance(figure, Heaps) and figure.solved and self.answering.is_solved:
            return figure.solved
        return figure

    @property
    def is_over(self) -> bool:
        return self.state.place == len(self.steps) - 1

    @property
    def is_finished(self) -> bool:
        return self._is_counted

    @property
    def saved(self) -> Json:
        if self.state == LessonState(self.state.seed):
            return {}
        return {"lesson": self.lesson.id, **write_state(self.state, [step.id for step in self.steps])}

    @property
    def can_advance(self) -> bool:
        if self.step.trials:
            return self._trials_at(self.state.place).number >= HUNDRED
        return not self.is_over and (self.answering.is_solved or not self.step.question)

    def act(self, spot: Spot) -> None:
        self._has_strayed, self._explanation = False, says()
        if spot == NEXT and self.can_advance:
            self._go_on()
        elif spot == UNDO:
            self._go_to(
                max((place for place in range(self.state.place) if self.steps[place].task), default=0)
            )
        elif spot == GUIDE:
            self._is_told_in_full = True
        elif isinstance(spot, RunSpot):
            self._run_trials(spot.times)
        elif isinstance(spot, NumberSpot):
            self._touch_picture(spot.about)
        elif spot != DONE:
            self._click(spot)
        elif self.is_over and not self.pupil.progress.lessons[self.lesson.id]:
            # The lesson was reopened at its end, and the progress had not reached the disk.
            self._note_finish()

    def back(self) -> None:
        """Takes back one press of a clicker: a mark, or else a step."""
        state = self.state
        if state.clicks:
            state.clicks.pop()
        elif state.place:
            self._go_to(state.place - 1)
            answers = () if self.step.is_move else self.answering.right_spots
            state.clicks = list(self._clicks_left.get(state.place, answers))
        self._has_strayed, self._is_told_in_full, self._explanation = False, True, says()

    def work(self) -> Work:
        return next((run.work() for run in self.runs if run.is_running), Work.NONE)

    def _touch_picture(self, about: Spot) -> None:
        """The picture of her own chances tells of itself, as at a table, unless the touch is an answer."""
        step, odds = self.step, self._advice.odds
        is_an_answer = step.question is not None and step.question.answer_at(about) is not None
        if not odds or is_an_answer or step.actor != CHILD or odds.chosen is not None:
            self._click(about)
            return
        coach = self.lesson.presenter.coach
        self._explanation = coach.origin(step.match.view_from(CHILD), about, step.names, odds.level)[0]

    def _click(self, spot: Spot) -> None:
        step, question, answering = self.step, self.step.question, self.answering
        is_taken = answering.is_open if spot == HINT else answering.takes(spot) and not answering.is_solved
        if not (step.task and question and is_taken):
            self._has_strayed = True
        elif question.is_guess:
            self.state.guesses[self.state.place] = question.spots.index(spot)
            self._go_on()
        elif pressed := spot if spot == HINT else step.task.recognise(spot, step.situation):
            self._press(question, pressed)

    def _press(self, question: Question, spot: Spot) -> None:
        state = self.state
        attempt = Attempt(question, state.clicks, is_judged=state.place in state.tried)
        if attempt.press(spot, self.pupil, f"{state.seed:x}/{self.step.id}") and question.topic:
            state.tried.add(state.place)
        if self.step.is_move and attempt.is_solved:
            self._go_on()
        else:
            state.clicks = list(attempt.presses)

    def _go_on(self) -> None:
        self._clicks_left[self.state.place] = self.state.clicks
        self._go_to(self.state.place + 1)

    def _go_to(self, place: int) -> None:
        self.state.place, self.state.clicks, self._is_told_in_full = place, [], False
        self._follow_trials()
        if self.is_over and not self._is_counted:
            self._is_counted = True
            self._note_finish()

    def _note_finish(self) -> None:
        lesson, occasion = self.lesson, f"{self.state.seed:x}"
        for rule in lesson.rules:
            self.pupil.record(Did.HEARD, f"{lesson.game.name}.{rule}", f"{occasion}/{rule}")
        self.pupil.record(Did.FINISHED, lesson.id, occasion)

    def _latest(self, is_wanted: Callable[[LessonStep[P, C, V]], object]) -> int | None:
        return next(
            (place for place in range(self.state.place, -1, -1) if is_wanted(self.steps[place])), None
        )

    def _trials_at(self, place: int) -> TrialsDone:
        return self.state.trials.get(place, TrialsDone(0, place))

    def _run_trials(self, times: int) -> None:
        """Trials stop at each full hundred, and the next one starts afresh."""
        done, salt = self._trials_at(self.state.place)
        self.state.trials[self.state.place] = TrialsDone(done + min(times, HUNDRED - done % HUNDRED), salt)
        self._follow_trials()

    def _follow_trials(self) -> None:
        """Only the trials of the latest hundred are shown."""
        place = self._latest(lambda step: step.trials)
        if place is None or not (self.step.trials or self.step.figure == Results()):
            self.runs, self._runs_of = [], None
            return
        step, (done, salt) = self.steps[place], self._trials_at(place)
        hundreds = max(done - 1, 0) // HUNDRED
        if self._runs_of != (place, hundreds):
            self._runs_of = place, hundreds
            self.runs = [
                Run(experiment(step.match), Random(f"{self.state.seed} {salt} {number} {hundreds}"))
                for number, experiment in enumerate(step.trials)
            ]
        for run in self.runs:
            run.go_to(done - hundreds * HUNDRED)

    @property
    def guess(self) -> tuple[Message, Argument, Argument] | None:
        """The latest prediction that was asked for, the child's answer, and the true one."""
        place = self._latest(lambda step: step.is_guess)
        if place is None or place not in self.state.guesses or not (question := self.steps[place].question):
            return None
        answers = question.answers
        return (
            question.asks[-1],
            answers[self.state.guesses[place]].label,
            answers[question.right_place].label,
        )

    @property
    def _tells_every_step(self) -> bool:
        settings = self.pupil.settings
        return self.audience(settings).hears_every_step or settings.every_step or self._is_told_in_full

    @property
    def _reason(self) -> Sentences:
        """Why the answer that she has given is right, where the script says."""
        answering = self.answering
        return answering.why(answering.right_spots[0]) if answering.is_solved else ()

    @property
    def _about_creature(self) -> Message:
        progress, id = self.pupil.progress, self.lesson.id
        if self.audience(self.pupil.settings).is_projected:
            return Message("lesson.creature.for_everybody")
        is_hers_already = progress.lessons[id] > 1 or id in progress.won
        return Message("lesson.creature.lives_there" if is_hers_already else "lesson.creature.moves_in")

    @property
    def sentences(self) -> Sentences:
        step = self.step
        if self.is_over:
            return *step.sentences, self._about_creature
        if reason := self._reason:
            return reason
        if self._reply[1:]:
            # A long reply needs the room, so only the question itself stays above it.
            return step.sentences[-1:]
        if step.trials and self.can_advance:
            wins_cards = any(run.bars[0].cards_won for run in self.runs)
            compare = Message("lesson.trials.compare_cards" if wins_cards else "lesson.trials.compare")
            return Message("lesson.trials.done", number=HUNDRED), compare
        return (step.in_full,) if step.in_full and self._tells_every_step else step.sentences

    @property
    def _reply(self) -> Sentences:
        answering = self.answering
        if self._explanation.sentences:
            return self._explanation.sentences
        if self._has_strayed:
            if self.is_over or self._seconds is not None:
                return ()
            return (Message("lesson.press_next") if self.can_advance else Message("lesson.use_buttons"),)
        if answering.is_mistaken:
            return answering.why(self.state.clicks[-1])
        if self.state.clicks[-1:] == [HINT]:
            # A crossed button shows what the reason is about. A wrong place keeps no such mark.
            crossed = [
                each for each in answering.mistakes[-1:] if any(each == one.spot for one in answering.options)
            ]
            return (answering.why(crossed[0]) if crossed else ()) or (Message("lesson.follow_arrow"),)
        # On the projector a reply would take the question's place, and the ticks say as much.
        if answering.found and answering.is_open and not self.audience(self.pupil.settings).is_projected:
            return (Message("lesson.find_more"),)
        return ()

    @property
    def _seconds(self) -> float | None:
        """How long until this moment goes on by itself, if it does."""
        if self._tells_every_step:
            return None
        if self.answering.is_solved:
            return _SECONDS_FOR_A_REASON if self._reason else _SECONDS_FOR_A_TICK
        return None if self.step.sentences else self.step.seconds

    @property
    def _face(self) -> str:
        if self.is_over or self.answering.is_solved:
            return "guide-cheers"
        return "guide-thinks" if self.answering.is_mistaken else "guide"

    @property
    def _advice(self) -> Advice:
        figure, match = self.step.figure, self.step.match
        if not isinstance(figure, Chances):
            return Advice()
        view = (match.before(-1) if figure.before_move else match).view_from(CHILD)
        chosen = match.turns[-1].move.choice if figure.before_move else None
        # The reply to a wrong move names the right one, so the scales show it too.
        has_chosen = self.step.is_move and self.answering.attempt and self.answering.attempt.mistakes
        is_shown = figure.shows_reason or has_chosen or (self.answering.is_solved and not figure.stays_held)
        return Advice(Odds(view, figure.level, chosen=chosen, help=figure.help), is_held_back=not is_shown)

    @property
    def prompt(self) -> Prompt:
        answering, step, reply = self.answering, self.step, self._reply
        is_untouched = not self.state.clicks
        return Prompt(
            TopBar(
                self.lesson.title,
                Message("lesson.real_trials") if self.runs else Message("lesson.staged"),
                progress=self.state.place / (len(self.steps) - 1),
                rule=Rule(self.lesson.game.name, answering.rule),
                undo=undo_option(self.state.place > 0, Message("ui.back")),
            ),
            Saying(
                self.sentences,
                reply=reply,
                thought=None if self._tells_every_step else step.thought,
                picture=step.picture,
                face=self._face,
            ),
            Timing(
                (self.state.place, *answering.found, *answering.mistakes),
                flights=step.flights if is_untouched else (),
                sound=Sound.WIN if self.is_over else step.sound if is_untouched else None,
                goes_on_after=self._seconds,
            ),
            self._actions(answering),
            self._advice,
            Ring(places=answering.candidates),
        )

    def _actions(self, answering: Answering[P, C, V]) -> Actions:
        options, lead = self._run_options() if self.step.trials else (answering.options, answering.lead)
        has_next = self.can_advance and (self._seconds is None or bool(self._reason))
        return Actions(
            options,
            choices=answering.choices,
            lead=options[0].spot if self.step.is_guess else lead,
            points_at_lead=answering.arrow is not None,
            next=FINISH if self.is_over else GO_ON if has_next else None,
            hint=hint_option() if answering.is_open and not lead else None,
        )

    def _run_options(self) -> tuple[list[Option], Spot | None]:
        has_begun = self._trials_at(self.state.place).number > 0
        lead = None if self.can_advance else RunSpot(HUNDRED if has_begun else 1)
        options = [
            Option(
                RunSpot(times),
                Message("lesson.trials.run", count=times),
                "play",
                Emphasis.LEADS if RunSpot(times) == lead else Emphasis.PLAIN,
                number,
            )
            for number, times in enumerate(_RUNS, 1)
        ]
        return options, lead
