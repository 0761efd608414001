"""The deck remembers, and the die does not."""

from fish_classroom.games.little_fish.box import STANDARD_BOX
from fish_classroom.games.little_fish.cards import CUTTLEFISH
from fish_classroom.language.message import Message
from fish_classroom.teaching.guidance.chance import Chance
from fish_classroom.teaching.guidance.heap import Heap
from fish_classroom.teaching.lessons.common import ROBOT
from fish_classroom.teaching.lessons.facts import Dice, Heaps, Results, told
from fish_classroom.teaching.lessons.tasks import Alternative, Choose, Guess, Say, Trials
from fish_classroom.teaching.little_fish.lessons.kit import (
    ALL_FACES,
    LittleFishLesson,
    flipping_cuttlefish,
    rolling,
)
from fish_classroom.teaching.little_fish.presenter import LITTLE_FISH_PRESENTER
from fish_classroom.teaching.little_fish.staging import deal

GONE = 5
CUTTLEFISH_HEAPS = Heaps(
    (
        Heap(Message("lesson_chance.memory.out"), (CUTTLEFISH,) * GONE),
        Heap(Message("lesson_chance.memory.in_deck"), (CUTTLEFISH,) * (STANDARD_BOX.cuttlefish - GONE)),
    )
)

LESSON = LittleFishLesson(
    id="chance.memory",
    presenter=LITTLE_FISH_PRESENTER,
    title=Message("lesson_chance.memory.title"),
    picture="die-1",
    rules=(),
    script=[
        deal("cuttlefish " * GONE, turn=ROBOT, row=GONE),
        Say(
            (
                told(
                    "lesson_chance.memory.gone",
                    number=lambda match: match.position.discard.count(CUTTLEFISH),
                    total=STANDARD_BOX.cuttlefish,
                ),
                Message("lesson_chance.memory.stay_out"),
            ),
            show=CUTTLEFISH_HEAPS,
        ),
        Guess(
            Message("lesson_chance.memory.guess_deck"),
            (
                Message("lesson_chance.memory.rarer"),
                Message("lesson_chance.memory.same"),
                Message("lesson_chance.memory.oftener"),
            ),
            answer=0,
            show=CUTTLEFISH_HEAPS,
        ),
        Trials(
            (told("lesson_chance.count.dot"), told("lesson.trials.press")),
            (
                flipping_cuttlefish(Message("lesson_chance.memory.at_start"), moves_ago=GONE),
                flipping_cuttlefish(Message("lesson_chance.memory.now")),
            ),
        ),
        Say(
            (Message("lesson_chance.memory.deck_remembers"), Message("lesson_chance.memory.cannot_come")),
            show=Results(),
        ),
        Guess(
            (Message("lesson_chance.memory.rolled"), Message("lesson_chance.memory.guess_die")),
            (
                Message("lesson_chance.memory.rarer"),
                Message("lesson_chance.memory.same"),
                Message("lesson_chance.memory.oftener"),
            ),
            answer=1,
            show=Dice(Message("lesson_chance.memory.last_roll"), (-1,)),
        ),
        Trials(
            (Message("lesson_chance.memory.dot"), told("lesson.trials.press")),
            (
                rolling(Message("lesson_chance.memory.after_minus"), -1, just_after=True),
                rolling(Message("lesson_chance.memory.after_other"), -1, just_after=False),
            ),
        ),
        Say(
            (Message("lesson_chance.memory.die_forgets"), Message("lesson_chance.memory.faces_stay")),
            show=Results(),
        ),
        Choose(
            (Message("lesson_chance.memory.streak"), Message("lesson_chance.memory.next_roll")),
            Chance.out_of(STANDARD_BOX.die.count(-1), len(STANDARD_BOX.die)).count,
            (
                Alternative(Chance.out_of(0, 6).count, Message("lesson_chance.memory.face_is_there")),
                Alternative(Chance.out_of(1, 6).count, Message("lesson_chance.memory.as_ever")),
                Alternative(Chance.out_of(3, 6).count, Message("lesson_chance.memory.no_streaks")),
            ),
            show=ALL_FACES,
        ),
    ],
    summary=Message("lesson_chance.memory.summary"),
)
