"""What the lessons, plans and the lab's presets say. They are staged, so every value can be read off."""

from collections.abc import Iterator

from fish_classroom.language.message import Argument
from fish_classroom.storage.settings import Settings
from fish_classroom.teaching.guidance.remark import says
from fish_classroom.teaching.lessons.answering import Answering
from fish_classroom.teaching.lessons.rehearsal import steps_of
from fish_classroom.teaching.registry import all_lessons, all_plans, all_presets


def rehearsed() -> Iterator[Argument]:
    for plan in all_plans().values():
        yield from (step for part in plan.parts for step in (*part.steps, *part.moral))
        yield from (answer.sentence for part in plan.parts for answer in part.answers)
    for preset in all_presets().values():
        yield from preset.build(Settings()).opening
    for lesson in all_lessons().values():
        for step in steps_of(lesson):
            yield from (*step.sentences, *filter(None, (step.in_full, step.thought)))
            yield from (option.label for option in Answering(step, ()).options)
            if question := step.question:
                reasons = *(answer.why for answer in question.answers), question.otherwise or says()
                yield from (sentence for reason in reasons for sentence in reason.sentences)
