"""A lesson in play, as an activity: which beat is showing, and what a touch leads to."""

from random import Random
from typing import Generic

from fish_classroom.games.fields import Json
from fish_classroom.games.protocol import C, P, V
from fish_classroom.language.clips import Sound
from fish_classroom.language.message import Message, Sentences
from fish_classroom.storage.progress import Did
from fish_classroom.storage.saves import SaveKind
from fish_classroom.teaching.guidance.activity import Activity, Pupil
from fish_classroom.teaching.guidance.prompt import (
    DONE,
    FINISH,
    GO_ON,
    HINT,
    NEXT,
    UNDO,
    Emphasis,
    Option,
    Prompt,
    Rule,
    hint_option,
    undo_option,
)
from fish_classroom.teaching.guidance.slices import Work
from fish_classroom.teaching.guidance.spots import AnswerSpot, NumberSpot, Spot
from fish_classroom.teaching.guidance.teacher import Select
from fish_classroom.teaching.lab.trials import Run, RunSpot
from fish_classroom.teaching.lessons.answering import Answering
from fish_classroom.teaching.lessons.beats import Beat, beats_of
from fish_classroom.teaching.lessons.effort import Effort, TrialsDone, read_effort, write_effort
from fish_classroom.teaching.lessons.script import (
    HUNDRED,
    Choose,
    Do,
    Find,
    Guess,
    Lesson,
    Results,
    Trials,
    read,
)

_RUNS = (1, 10, HUNDRED)
_SECONDS_FOR_A_TICK = 0.9
_SECONDS_FOR_A_REASON = 8
"""With the sentence's own time, enough for ten words at 45 a minute."""


class Tutor(Activity, Generic[P, C, V]):
    save_kind = SaveKind.LESSON

    def __init__(self, lesson: Lesson[P, C, V], pupil: Pupil, saved: Json | None = None) -> None:
        """Raises `RecordError` for a save that no release wrote."""
        self.lesson = lesson
        self.pupil = pupil
        self.beats = beats_of(lesson)
        self.effort = read_effort(saved, self.beats) if saved else Effort()
        self.effort.clicks = self.answering.recognised()
        self._is_counted = self.is_over
        self._has_strayed = False
        self._has_gone_back = False
        self._clicks_left: dict[int, list[Spot]] = {}
        """By step, so that going back finds a question as it was left."""
        self.runs: list[Run] = []
        """Empty unless trials or their results are showing."""
        self._runs_of: object = None
        self._follow_trials()

    @property
    def beat(self) -> Beat[P, C, V]:
        return self.beats[self.effort.step]

    @property
    def answering(self) -> Answering[P, C, V]:
        return Answering(self.lesson.teacher, self.beat, self.effort.clicks)

    @property
    def is_over(self) -> bool:
        return self.effort.step == len(self.beats) - 1

    @property
    def is_finished(self) -> bool:
        return self._is_counted

    @property
    def saved(self) -> Json:
        if self.effort == Effort(self.effort.seed):
            return {}
        return {"lesson": self.lesson.id, **write_effort(self.effort, [beat.id for beat in self.beats])}

    @property
    def can_advance(self) -> bool:
        task = self.beat.task
        if isinstance(task, Trials):
            return self._trials_at(self.effort.step).number >= HUNDRED
        is_asking = isinstance(task, Guess) or bool(self.answering.right_spots)
        return not self.is_over and (self.answering.is_solved or not is_asking)

    def act(self, spot: Spot) -> None:
        self._has_strayed = False
        if spot == NEXT and self.can_advance:
            self._go_on()
        elif spot == UNDO:
            self._go_to(max((step for step in range(self.effort.step) if self.beats[step].task), default=0))
        elif spot == HINT:
            self._remember(HINT)
        elif isinstance(spot, RunSpot):
            # Trials stop at each full hundred, and the next one starts afresh.
            done, salt = self._trials_at(self.effort.step)
            self.effort.trials[self.effort.step] = TrialsDone(
                done + min(spot.times, HUNDRED - done % HUNDRED), salt
            )
            self._follow_trials()
        elif spot != DONE:
            self._click(spot.about if isinstance(spot, NumberSpot) else spot)
        elif self.is_over and not self.pupil.progress.lessons[self.lesson.id]:
            # It was reopened at its end, and the progress had not reached the disk.
            self._note_finish()

    def back(self) -> None:
        """It takes back one press of a clicker: a mark, or else a step."""
        effort = self.effort
        if effort.clicks:
            effort.clicks.pop()
        elif effort.step:
            self._go_to(effort.step - 1)
            answers = self.answering.right_spots if isinstance(self.beat.task, Find | Choose) else ()
            effort.clicks = list(self._clicks_left.get(effort.step, answers))
        self._has_strayed, self._has_gone_back = False, True

    def work(self) -> Work:
        return next((run.work() for run in self.runs if run.is_running), Work.NONE)

    def _click(self, spot: Spot) -> None:
        task, effort, answering = self.beat.task, self.effort, self.answering
        if answering.is_solved or not answering.takes(spot):
            self._has_strayed = True
        elif isinstance(task, Guess) and isinstance(spot, AnswerSpot):
            effort.guesses[effort.step] = spot.place
            self._go_on()
        elif answering.is_the_move(spot):
            self._note_first_try(is_right=True)
            self._go_on()
        elif not isinstance(task, Do) or answering.meaning(spot) != Select(self.beat.selected):
            self._remember(spot)
            is_stray = isinstance(task, Do) and not any(answering.mean_alike(spot, no) for no in task.wrong)
            if (self.answering.is_mistaken and not is_stray) or self.answering.is_solved:
                self._note_first_try(self.answering.is_solved)

    def _remember(self, spot: Spot) -> None:
        self.effort.clicks = [*(earlier for earlier in self.effort.clicks if earlier.id != spot.id), spot]

    def _note_first_try(self, is_right: bool) -> None:
        """An answer that a hint pointed at says nothing about the child."""
        duty, task = self.beat.duty, self.beat.task
        is_question = task.is_question if isinstance(task, Do) else isinstance(task, Find | Choose)
        if not (duty.is_a_question if duty else is_question):
            return
        if self.effort.step not in self.effort.tried and HINT not in self.effort.clicks:
            lesson = self.lesson
            topic = lesson.id if lesson.is_about_chance else f"{lesson.game.name}.{self.beat.rule}"
            did = Did.RIGHT if is_right else Did.WRONG
            self.pupil.record(did, topic, f"{self.effort.seed:x}/{self.beat.id}")
        self.effort.tried.add(self.effort.step)

    def _go_on(self) -> None:
        self._clicks_left[self.effort.step] = self.effort.clicks
        self._go_to(self.effort.step + 1)

    def _go_to(self, step: int) -> None:
        self.effort.step, self.effort.clicks, self._has_gone_back = step, [], False
        self._follow_trials()
        if self.is_over and not self._is_counted:
            self._is_counted = True
            self._note_finish()

    def _note_finish(self) -> None:
        lesson, occasion = self.lesson, f"{self.effort.seed:x}"
        for rule in lesson.rules:
            self.pupil.record(Did.HEARD, f"{lesson.game.name}.{rule}", f"{occasion}/{rule}")
        self.pupil.record(Did.FINISHED, lesson.id, occasion)

    def _latest(self, kind: type) -> int | None:
        steps = range(self.effort.step, -1, -1)
        return next((step for step in steps if isinstance(self.beats[step].task, kind)), None)

    def _trials_at(self, step: int) -> TrialsDone:
        return self.effort.trials.get(step, TrialsDone(0, step))

    def _follow_trials(self) -> None:
        """Only the trials of the latest hundred are shown."""
        task, step = self.beat.task, self._latest(Trials)
        if step is None or not task or not (isinstance(task, Trials) or isinstance(task.show, Results)):
            self.runs, self._runs_of = [], None
            return
        beat, (done, salt) = self.beats[step], self._trials_at(step)
        hundreds = max(done - 1, 0) // HUNDRED
        if self._runs_of != (step, hundreds) and isinstance(beat.task, Trials):
            self._runs_of = step, hundreds
            self.runs = [
                Run(experiment(beat.match), Random(f"{self.effort.seed} {salt} {number} {hundreds}"))
                for number, experiment in enumerate(beat.task.experiments)
            ]
        for run in self.runs:
            run.go_to(done - hundreds * HUNDRED)

    @property
    def guess(self) -> tuple[Message, Message, Message] | None:
        """The latest prediction that was asked for, the child's answer, and the true one."""
        step = self._latest(Guess)
        if step is None or step not in self.effort.guesses:
            return None
        beat = self.beats[step]
        assert isinstance(beat.task, Guess)
        labels = [read(label, beat.match) for label in beat.task.labels]
        return beat.sentences[-1], labels[self.effort.guesses[step]], labels[beat.task.answer]

    @property
    def _tells_every_step(self) -> bool:
        settings = self.pupil.settings
        return settings.projector or settings.every_step or self._has_gone_back

    @property
    def _reason(self) -> Message | None:
        """Why the answer that she has given is right, where the script says."""
        answering = self.answering
        return answering.why(answering.right_spots[0]) if answering.is_solved else None

    @property
    def sentences(self) -> Sentences:
        beat = self.beat
        if reason := self._reason:
            return (reason,)
        if isinstance(beat.task, Trials) and self.can_advance:
            return Message("lesson.trials.done", number=HUNDRED), Message("lesson.trials.compare")
        return (beat.in_full,) if beat.in_full and self._tells_every_step else beat.sentences

    @property
    def _reply(self) -> Message | None:
        answering = self.answering
        if self._has_strayed:
            if self.is_over or self._seconds is not None:
                return None
            return Message("lesson.press_next") if self.can_advance else Message("lesson.use_buttons")
        if answering.is_mistaken:
            return answering.why(self.effort.clicks[-1])
        # On the projector a reply would take the question's place, and the ticks say as much.
        is_halfway = answering.found and not answering.is_solved and not self.pupil.settings.projector
        return Message("lesson.find_more") if is_halfway else None

    @property
    def _seconds(self) -> float | None:
        """After which this moment goes on by itself."""
        if self._tells_every_step:
            return None
        if self.answering.is_solved:
            return _SECONDS_FOR_A_REASON if self._reason else _SECONDS_FOR_A_TICK
        return None if self.beat.sentences else self.beat.seconds

    @property
    def _face(self) -> str:
        if self.is_over or self.answering.is_solved:
            return "guide-cheers"
        return "guide-thinks" if self.answering.is_mistaken else "guide"

    @property
    def prompt(self) -> Prompt:
        answering, task = self.answering, self.beat.task
        options, lead = answering.options, answering.lead
        is_open = bool(answering.right_spots) and not answering.is_solved
        if isinstance(task, Trials):
            options, lead = self._run_options()
        is_question = isinstance(task, Guess) or (isinstance(task, Choose) and is_open)
        is_question |= isinstance(task, Do) and task.is_question
        has_next = self.can_advance and (self._seconds is None or self._reason is not None)
        return Prompt(
            title=self.lesson.title,
            subtitle=Message("lesson.real_trials") if self.runs else Message("lesson.staged"),
            sentences=self.sentences,
            reply=(self._reply,) if self._reply else (),
            thought=None if self._tells_every_step else self.beat.thought,
            face=self._face,
            picture=self.beat.picture,
            moment=(self.effort.step, *answering.found, *answering.mistakes),
            progress=self.effort.step / (len(self.beats) - 1),
            flights=() if self.effort.clicks else self.beat.flights,
            sound=Sound.WIN if self.is_over else None if self.effort.clicks else self.beat.sound,
            rule=Rule(self.lesson.game.name, answering.rule),
            options=options,
            ballot=[option for option in options if is_question and option.spot not in answering.mistakes],
            reachable=answering.candidates if is_open else (),
            lead=options[0].spot if isinstance(task, Guess) else lead,
            points_at_lead=answering.arrow is not None,
            next=FINISH if self.is_over else GO_ON if has_next else None,
            goes_on_after=self._seconds,
            help=hint_option() if is_open and not lead else None,
            undo=undo_option(self.effort.step > 0, Message("ui.back")),
        )

    def _run_options(self) -> tuple[list[Option], Spot | None]:
        lead = (
            None if self.can_advance else RunSpot(HUNDRED if self._trials_at(self.effort.step).number else 1)
        )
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
