"""The lessons, puzzles, experiments and plans of Go Fish."""

from fish_classroom.teaching.course import Course
from fish_classroom.teaching.go_fish import experiments
from fish_classroom.teaching.go_fish.lessons import (
    ask,
    chance_clues,
    chance_words,
    deal,
    draw,
    empty_hand,
    empty_pond,
    end,
    full_set,
    whom,
)
from fish_classroom.teaching.go_fish.paper_pages import PAPER_PAGES
from fish_classroom.teaching.go_fish.plans import CLUES
from fish_classroom.teaching.go_fish.puzzles.go_again import GO_AGAIN
from fish_classroom.teaching.go_fish.puzzles.may_ask import MAY_ASK
from fish_classroom.teaching.go_fish.puzzles.whom_to_ask import WHOM_TO_ASK

_PATH = deal, ask, draw, full_set, whom, empty_hand, empty_pond, end, chance_words, chance_clues

GO_FISH_COURSE = Course(
    lessons=tuple(module.LESSON for module in _PATH),
    puzzles=(MAY_ASK, GO_AGAIN, WHOM_TO_ASK),
    presets=(experiments.BLIND_ASK, experiments.ASK_WITH_CLUE),
    plans=(CLUES,),
    paper_pages=PAPER_PAGES,
    inquiry_at=experiments.inquiry_at,
)
