"""Every message id that the code can produce, read from its source."""

import ast
from collections.abc import Iterable, Iterator, Mapping
from itertools import product
from typing import NamedTuple, get_args

from fish_classroom.classroom.lists import class_list
from fish_classroom.games.go_fish.rules import MOST_KINDS
from fish_classroom.games.little_fish.box import READY_BOXES, STANDARD_BOX
from fish_classroom.games.little_fish.cards import CUTTLEFISH
from fish_classroom.games.little_fish.worth import Factor
from fish_classroom.games.protocol import Level, Skill
from fish_classroom.games.registry import GAMES
from fish_classroom.language.message import YOU_FORMS
from fish_classroom.language.names import SEAT_CREATURES
from fish_classroom.printing import idea as idea_sheet
from fish_classroom.printing.printouts import printouts
from fish_classroom.teaching.guidance.coach import Luck, Quality
from fish_classroom.teaching.ideas import Idea, Mistake
from fish_classroom.teaching.judge import Grasp, Why
from fish_classroom.teaching.little_fish import thoughts
from fish_classroom.teaching.little_fish.box_copy import Amount
from fish_classroom.teaching.little_fish.boxes import OWN
from fish_classroom.teaching.little_fish.desk import Fault
from fish_classroom.teaching.little_fish.reasons import Reason
from fish_classroom.teaching.offer import Occasion
from fish_classroom.teaching.plans import notes
from fish_classroom.teaching.plans.plan import POCKET_RULE, Per, Showing
from fish_classroom.teaching.registry import all_plans, all_presets, all_puzzles
from fish_classroom.ui.screens.teacher import menu
from tests.source import Source, argument, package

Families = Mapping[str, Iterable[object]]
"""An f-string with its holes left empty, and what fills them: a value, or a tuple for several holes."""

_OF_THE_POCKET_RULE = {
    Reason.MISSES_CALL,
    *("no_risk", "worthless_row", "small_row", "many_fish", "many_points"),
    *("misses_flip", "misses_stop", "helpful"),
}
"""No robot plays by it."""
_OF_A_CALL = {Reason.CALLS_ALIKE, "helpful", "call_pays", "harm", "score_call", "weights_call"}


class Use(NamedTuple):
    id: str
    arguments: frozenset[str] | None
    """None where they are unpacked from a mapping."""


def forms_for_her(use: Use) -> set[str]:
    """The ids that this use leads to when one of its arguments is `YOU`. None of them has to exist."""
    return {
        use.id + ending
        for name, ending in YOU_FORMS.items()
        if use.arguments is None or name in use.arguments
    }


class Reader:
    def __init__(self, source: Source, families: Families) -> None:
        self._source = source
        self._families = families
        self.families_met: set[str] = set()

    def uses(self) -> Iterator[Use]:
        for path, call in self._source.calls("Message") + self._source.calls("told"):
            # A chance has a method `told` too, and the function `told` only hands its id on.
            is_in_told = any(getattr(scope, "name", "") == "told" for scope in self._source.scopes(call))
            if ast.unparse(call.func).endswith(".told") or (is_in_told and ast.unparse(call.args[0]) == "id"):
                continue
            names = [keyword.arg for keyword in call.keywords]
            given = None if None in names else frozenset(filter(None, names))
            yield from (Use(id, given) for id in self.strings(path, call.args[0]))

    def passed(self, function: str, place: int, name: str) -> set[str]:
        """All that the code passes for one parameter."""
        given = ((path, argument(call, place, name)) for path, call in self._source.calls(function))
        return {text for path, node in given if node for text in self.strings(path, node)}

    def strings(self, path: str, node: ast.expr) -> Iterator[str]:
        for origin in self._source.origins(node):
            if isinstance(origin, ast.Constant):
                yield str(origin.value)
            elif isinstance(origin, ast.JoinedStr):
                yield from self._filled(path, origin)
            elif isinstance(origin, ast.Name) and (handed := self._handed_in(origin)):
                yield from (text for given in handed for text in self.strings(path, given))
            else:
                raise LookupError(
                    f"{path}:{origin.lineno}: cannot tell what `{ast.unparse(origin)}` may be."
                    " Write a string or an f-string there."
                )

    def _handed_in(self, name: ast.Name) -> list[ast.expr]:
        """For a parameter, what its function is called with."""
        for scope in self._source.scopes(name):
            if isinstance(scope, ast.FunctionDef):
                names = [each.arg for each in scope.args.posonlyargs + scope.args.args if each.arg != "self"]
                if name.id in names:
                    calls = (call for _, call in self._source.calls(scope.name))
                    return [node for call in calls if (node := argument(call, names.index(name.id), name.id))]
        return []

    def _filled(self, path: str, node: ast.JoinedStr) -> list[str]:
        family = "".join(str(part.value) if isinstance(part, ast.Constant) else "{}" for part in node.values)
        holes = [self._source.origins(p.value) for p in node.values if isinstance(p, ast.FormattedValue)]
        written = [[each.value for each in hole if isinstance(each, ast.Constant)] for hole in holes]
        if list(map(len, written)) == list(map(len, holes)):
            return [family.format(*values) for values in product(*written)]
        if family not in self._families:
            raise LookupError(
                f"{path}:{node.lineno}: nothing says what fills {ast.unparse(node)}."
                f' Add the line `"{family}": VALUES,` to `families` in tests/language/message_ids.py.'
            )
        self.families_met.add(family)
        return [
            family.format(*v) if isinstance(v, tuple) else family.format(v) for v in self._families[family]
        ]


def families() -> Families:
    """Values come from the code. An f-string whose own function spells its values out needs no line."""
    source = package()
    faults = Reader(source, {}).passed("Fault", 0, "cause")
    # A file is never asked to take a card back.
    code = Reader(source, {"desk.{}": faults - {"not_in_pile"}})
    animals = range(1, MOST_KINDS + 1)
    rules = [(name, rule) for name, game in GAMES.items() for rule in game.rules]
    plans = all_plans()
    parts = [part for plan in plans.values() for part in plan.parts]
    told = [part for part in parts if not isinstance(part.doing, Showing)]
    keys = [name for names in notes._KEYS.values() for name in names]
    sections = [
        *notes.key_sections(),
        *(each for plan in plans.values() for each in notes.plan_sections(plan)),
    ]
    factors = [factor.name.lower() for factor in Factor]
    levels = [level for kind in all_puzzles().values() for level in kind.difficulties]

    def cases(puzzle: str) -> set[str]:
        return {case for level in all_puzzles()[puzzle].difficulties for case in level.cases}

    return {
        "box.amount.{}": Amount,
        "box.name.{}": [*READY_BOXES, OWN],
        "box.tab.{}": [*READY_BOXES, OWN],
        "cards.animal.{}.one": animals,
        "cards.animal.{}.many": animals,
        "cards.animal.{}.of_many": animals,
        "cards.animal.{}.counted": animals,
        "cards.fish.{}": [CUTTLEFISH.species, *STANDARD_BOX.all_species],
        "class_list.reason.{}": set(get_args(class_list.Reason)) - {"too_long"},
        "ideas.mistake.{}": Mistake,
        "ideas.title.{}": Idea,
        "lab.title.{}": {preset.topic for preset in all_presets().values()},
        "little_fish_coach.advice.call.{}": _OF_A_CALL,
        "little_fish_coach.advice.{}": set(Reason) - _OF_A_CALL,
        "little_fish_coach.origin.weight.{}": factors,
        "little_fish_coach.thought.{}": set(Reason) - _OF_THE_POCKET_RULE - thoughts._SAID_AS.keys(),
        "little_fish_coach.weight.{}": factors,
        "needs.grasp.{}": Grasp,
        "needs.why.{}": [why.name.lower() for why in Why if why is not Why.OFTEN_WRONG],
        "plans.handout.{}": {
            name for plan in plans.values() for name, per in plan.printouts if per is Per.GROUP
        },
        "plans.key.{}.head": keys,
        "plans.key.{}.text": keys,
        "plans.part.{}.moral": [part.name for part in parts if part.moral],
        "plans.part.{}.note": [part.name for part in parts],
        "plans.part.{}.step.{}": [(part.name, n) for part in told for n, _ in enumerate(part.steps, 1)],
        "plans.part.{}.answer.{}": [(part.name, n) for part in parts for n, _ in enumerate(part.answers, 1)],
        "plans.part.{}.hear": [part.name for part in parts],
        "plans.part.{}.say": [part.name for part in parts if part.to_say != POCKET_RULE],
        "plans.rule.{}.{}": [
            (plan.game, slide.picture) for plan in plans.values() for slide in plan.rule_slides
        ],
        "plans.part.{}.title": [part.name for part in parts],
        "plans.plan.{}.aim": plans,
        "plans.plan.{}.before": plans,
        "plans.plan.{}.heard.{}": list(product(plans, notes._MISCONCEPTIONS)),
        "plans.plan.{}.print": plans,
        "plans.plan.{}.title": plans,
        "plans.plan.{}.truth.{}": list(product(plans, notes._MISCONCEPTIONS)),
        "plans.section.{}": [section.name for section in sections],
        "print.idea.reminder.{}": set(Idea) - idea_sheet._RULES.keys(),
        "print.note.{}": [printout.name for printout in printouts() if not printout.own_note],
        "print.score.how.{}": GAMES,
        "puzzles.chance_words.means.{}": cases("chance_words"),
        "puzzles.chance_words.{}.question": ("risky", "safe"),
        "puzzles.chance_words.{}.{}": list(product(("risky", "safe"), cases("chance_words"))),
        "puzzles.comparing.caption.{}": (1, 2, 3),
        "puzzles.comparing.imagine.{}": (1, 2, 3),
        "puzzles.comparing.made_equal.{}": (1, 2, 3),
        "puzzles.luck.why.{}": cases("luck"),
        "puzzles.memory.told.{}": ("fish_gone", "cuttlefish_gone"),
        "puzzles.memory.why.{}": ("fish_gone", "cuttlefish_gone"),
        "puzzles.which_call.steals.{}": (2, 3),
        "route.offer.{}": Occasion,
        "puzzles.go_again.why.{}": cases("go_again"),
        "puzzles.player.{}": range(max(level.players for level in levels)),
        "puzzles.title.{}": all_puzzles(),
        "puzzles.whom_to_ask.why.{}": cases("whom_to_ask"),
        "real_cards.cannot.{}": faults,
        "real_cards.instead.{}": [cause for cause in faults if not Fault(cause, CUTTLEFISH).is_of_the_box],
        "record.cause.{}": code.passed("RecordError", 0, "cause"),
        "refusal.{}": code.passed("IllegalMove", 1, "cause"),
        "review.verdict.{}.{}": [
            (quality, luck)
            for quality, luck in product(Quality, Luck)
            if quality is Quality.GOOD or luck is not Luck.BAD
        ],
        "rules.{}.title": GAMES,
        "rules.{}.{}.first": rules,
        "rules.{}.{}.house": [(name, rule) for name, rule in rules if rule in GAMES[name].house_rules],
        "rules.{}.{}.second": rules,
        "rules.{}.{}.title": rules,
        "spoken.seat.{}": SEAT_CREATURES,
        "ui.game.{}": GAMES,
        "ui.level.{}": Level,
        "ui.level.about.{}": Level,
        "ui.level.for.{}": Level,
        "ui.menu.{}.about": [name for name, _, _ in menu._ENTRIES],
        "ui.menu.{}.title": [name for name, _, _ in menu._ENTRIES],
        "ui.setting.{}": code.passed("_switch", 2, "name"),
        "ui.setup.first.{}": GAMES,
        "table.habit.{}.{}": [(game, skill) for game in GAMES for skill in Skill],
        "ui.setup.player.{}": Skill,
    }
