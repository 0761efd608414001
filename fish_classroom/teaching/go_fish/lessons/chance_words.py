"""From impossible to certain: the five words for a chance."""

from fish_classroom.games.go_fish.game import GoFishMatch
from fish_classroom.language.message import Message
from fish_classroom.language.names import animal
from fish_classroom.teaching.go_fish.lessons.kit import (
    BUNNY,
    CAT,
    DOG,
    ELEPHANT,
    FOX,
    FROG,
    HEDGEHOG,
    OWL,
    GoFishLesson,
    chance_in_hand,
    deal,
    drawing_from_hand,
    hand,
)
from fish_classroom.teaching.go_fish.presenter import GO_FISH_PRESENTER
from fish_classroom.teaching.lessons.common import CHANCE_WORDS, ROBOT
from fish_classroom.teaching.lessons.facts import Line, Results, Spread, told
from fish_classroom.teaching.lessons.tasks import Alternative, Choose, Guess, Say, Trials

HAND = Spread(Message("lesson_chance.words.hand"), hand)


def which_word(question: Message, *kinds: int) -> Choose[GoFishMatch]:
    chance = chance_in_hand(kinds)

    def why(word: Message, meaning: Message) -> Line[GoFishMatch]:
        return lambda match: (
            Message("lesson_chance.words.count", chance=chance(match).count, word=word)
            if chance(match).word == word
            else meaning
        )

    meanings = (
        Message("lesson_chance.words.if_none"),
        Message("lesson_chance.words.if_few"),
        Message("lesson_chance.words.if_half"),
        Message("lesson_chance.words.if_most"),
        Message("lesson_chance.words.if_all"),
    )
    answers = (
        Alternative(word, why(word, meaning)) for word, meaning in zip(CHANCE_WORDS, meanings, strict=True)
    )
    return Choose(question, lambda match: chance(match).word, tuple(answers), show=HAND, keeps_order=True)


LESSON = GoFishLesson(
    id="chance.words",
    presenter=GO_FISH_PRESENTER,
    title=Message("lesson_chance.words.title"),
    picture="animal-6",
    rules=(),
    script=[
        deal(
            (CAT, CAT, CAT, DOG, DOG), (BUNNY, BUNNY, HEDGEHOG, FROG, FOX), pond=(OWL,), asks=[(ROBOT, CAT)]
        ),
        Say((Message("lesson_chance.words.mix"), Message("lesson_chance.words.blind")), show=HAND),
        Guess(
            Message("lesson_chance.words.guess"),
            (animal(CAT), animal(OWL), animal(ELEPHANT)),
            answer=0,
            show=HAND,
        ),
        Trials(
            (
                Message("lesson_chance.words.each"),
                Message("lesson_chance.words.put_back"),
                told("lesson.trials.press"),
            ),
            tuple(drawing_from_hand(animal(kind), (kind,)) for kind in (CAT, OWL, ELEPHANT)),
        ),
        Say(
            (Message("lesson_chance.words.more_cards"), Message("lesson_chance.words.never")), show=Results()
        ),
        which_word(Message("lesson_chance.words.elephant"), ELEPHANT),
        which_word(Message("lesson_chance.words.any_animal"), CAT, DOG, OWL),
        which_word(Message("lesson_chance.words.owl"), OWL),
        which_word(Message("lesson_chance.words.cat_or_dog"), CAT, DOG),
        which_word(Message("lesson_chance.words.cat"), CAT),
    ],
    summary=Message("lesson_chance.words.summary"),
)
