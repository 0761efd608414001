"""What the lessons, plans and the lab's presets say. They are staged, so every value can be read off."""

from collections.abc import Iterator

from fish_classroom.language.message import Argument
from fish_classroom.storage.settings import Settings
from fish_classroom.teaching.guidance.spots import AnswerSpot, Spot
from fish_classroom.teaching.lessons.answering import Answering
from fish_classroom.teaching.lessons.facts import read
from fish_classroom.teaching.lessons.rehearsal import steps_of
from fish_classroom.teaching.lessons.tasks import Choose, Do, Find
from fish_classroom.teaching.registry import all_lessons, all_plans, all_presets


def rehearsed() -> Iterator[Argument]:
    for plan in all_plans().values():
        yield from (step for part in plan.parts for step in (*part.steps, *part.moral))
    for preset in all_presets().values():
        yield from preset.build(Settings()).opening
    for lesson in all_lessons().values():
        for lesson_step in steps_of(lesson):
            task, answering = lesson_step.task, Answering(lesson_step, ())
            yield from (*lesson_step.sentences, *filter(None, (lesson_step.in_full, lesson_step.thought)))
            yield from (option.label for option in answering.options)
            spots: list[Spot] = []
            if isinstance(task, Choose):
                spots = [AnswerSpot(place) for place in range(len(task.answers))]
            elif isinstance(task, Do | Find):
                spots = [*answering.right_spots, *task.wrong]
            yield from filter(None, map(answering.why, spots))
            if isinstance(task, Find):
                yield read(task.otherwise, lesson_step.match)
