"""The lesson plans of Little Fish. Every deal is of the quick box, which the groups have on paper."""

from dataclasses import replace
from functools import partial
from typing import cast

from fish_classroom.games.little_fish.box import QUICK_BOX
from fish_classroom.games.little_fish.cards import CUTTLEFISH, Cards, without
from fish_classroom.games.little_fish.game import LittleFish
from fish_classroom.games.little_fish.moves import Choice, Flip
from fish_classroom.games.little_fish.rules import ONE_ROUND, Position
from fish_classroom.games.little_fish.view import View
from fish_classroom.games.match import Deal
from fish_classroom.games.protocol import Level
from fish_classroom.games.registry import LITTLE_FISH
from fish_classroom.language.message import Message
from fish_classroom.teaching.guidance.advice import Help
from fish_classroom.teaching.guidance.chance import Chance
from fish_classroom.teaching.ideas import Idea
from fish_classroom.teaching.little_fish import experiments
from fish_classroom.teaching.little_fish.boxes import call_chance
from fish_classroom.teaching.little_fish.presenter import LITTLE_FISH_PRESENTER as PRESENTER
from fish_classroom.teaching.little_fish.staging import cards_named
from fish_classroom.teaching.plans.exercises import CLASS_SETTINGS, ClassGame, LabTrials
from fish_classroom.teaching.plans.plan import (
    POCKET_RULE,
    DeskTrials,
    Deskwork,
    Handout,
    Per,
    Plan,
    PlanPart,
    Showing,
    Slide,
    Summary,
    Talk,
    rule_slide,
)

_QUICK = replace(CLASS_SETTINGS, box=QUICK_BOX)


def _deal(top: str, seed: int, first: int = 0) -> Deal[Position, Choice, View]:
    """The seed shuffles the other fish and rolls the die. Cuttlefish come last, unless they are named."""
    deal, named = Deal(LittleFish(QUICK_BOX), ("", ""), ONE_ROUND, seed, first), cards_named(top)
    rest = without(cast(Cards, deal.shuffled(0)), named)
    return replace(deal, decks=((*named, *sorted(rest, key=lambda card: card == CUTTLEFISH)),))


def _risk_in_the_lab() -> Chance:
    """The groups try what the lab then asks."""
    inquiry = experiments.USUAL_ROW.build(_QUICK)
    chance = inquiry.experiment.bars[inquiry.guessed_bar or 0].chance
    assert chance
    return chance


def _question(position: Position) -> Message:
    return Message("plans.vote.steal") if position.stealing else Message("plans.vote.flip")


def _game(
    deal: Deal[Position, Choice, View], moves: int, votes: int, begins_after: int = 0
) -> ClassGame[Position, Choice, View]:
    return ClassGame(PRESENTER, deal, _question, moves, votes, begins_after=begins_after)


_FIRST = replace(_game(_deal("6:1 4:3 2:3 4:2 5:1 5:2", 6), 6, 3, begins_after=1), help=Help.NONE)
"""The fourth card is a twin, which leaves the first fish to a class that has flipped so far."""
_MOST_ARE_SAFE = _game(_deal("1:2 4:3 8:3 4:1", 5), 1, 1, begins_after=3)
"""Most cards are safe, and the scales still say stop."""
_FOUR_FISH = replace(_game(_deal("1:1 7:1 3:1 8:2 7:2", 2), 2, 2, begins_after=3), needed=Flip())
"""The scales tip to Stop at the fourth fish, as the pocket rule says."""
_STEAL = _game(_deal("6:3 2:2 5:1 4:2 cuttlefish", 14, first=1), 1, 1, begins_after=6)
_BAD_LUCK = replace(_game(_deal("2:1 2:3", 4), 1, 1, begins_after=1), needed=Flip())
_EXTRA_WEIGHT = replace(_game(_deal("", 127), 1, 1, begins_after=11), level=Level.COACH)
"""The plain scales are almost level, and the coach's weight for a steal tips them to Flip."""
_HUNDRED_TRIES = LabTrials(experiments.USUAL_ROW, _QUICK, guesses=(), sizes=(10, 100))

_rule = partial(rule_slide, LITTLE_FISH.name)
_A_TURN = _rule("first_player"), _rule("flip"), _rule("stop"), _rule("twin")
_THE_SCORE = (
    _rule("last_card"),
    _rule("round_score", variant="best_fish"),
    Slide(Message("plans.bead"), "beads"),
    _rule("game_end", variant="most_points"),
)
_A_STEAL = tuple(map(_rule, ("steal_call", "steal_won", "steal_missed", "steal_minus", "steal_pass")))
_WITH_NO_DIE = Showing((*_A_TURN, _rule("cuttlefish", variant="cuttlefish_alone"), *_THE_SCORE))
_WITH_THE_DIE = Showing((*_A_TURN, _rule("cuttlefish"), *_A_STEAL, *_THE_SCORE))
_POCKET = Showing(
    (
        Slide(Message("plans.pocket_why"), "level_scales"),
        Slide(POCKET_RULE, "pocket_rule"),
        Slide(Message("plans.pocket_adds"), "row_adds"),
        Slide(Message("plans.pocket_example"), "row_adds"),
        Slide(Message("plans.pocket_misses"), "pocket_rule"),
    )
)

DANGER = Plan(
    "danger",
    LITTLE_FISH.name,
    ("fish-1", "fish-3"),
    (
        Handout("quick_cards", Per.GROUP),
        Handout("little_fish_rules", Per.GROUP),
        Handout("recording_sheet", Per.GROUP),
        Handout("score_sheet", Per.GROUP),
        Handout("pocket_card", Per.CHILD),
    ),
    (
        PlanPart("flip_rules", 2, _WITH_NO_DIE, "flip"),
        PlanPart("flip", 4, _FIRST, "flip", replaces=("twin", "keep")),
        PlanPart("risky", 2, Talk(2, ("risky_cards", "trial_deck")), "twin", ("trial_row", "risky_cards")),
        PlanPart(
            "flip_trials",
            7,
            DeskTrials(4, _risk_in_the_lab(), tries=10),
            "twin",
            ("trial_row", "trial_row", "risky_cards", "risky_cards"),
        ),
        PlanPart("flip_lab", 1, _HUNDRED_TRIES, "twin", ("trial_row",)),
        PlanPart("weigh", 3, _MOST_ARE_SAFE, "stop", ("trial_row", *["level_scales"] * 3, "rich_row")),
        PlanPart("pocket", 4, _FOUR_FISH, "stop", ("small_row",), replaces=("flip_teams",)),
        PlanPart("pocket_rule", 1, _POCKET, "stop"),
        PlanPart("flip_groups", 7, Deskwork(3), "stop", ("pocket_rule",)),
        PlanPart(
            "flip_talk",
            3,
            Talk(3, ("one_fish_deck", "trial_deck", "trial_deck")),
            "twin",
            ("one_fish", "trial_row", "trial_deck"),
        ),
        PlanPart("flip_learned", 1, Summary(3), "stop", ("risky_cards", "scales", "pocket_rule")),
    ),
    checks=(Idea.KEEP, Idea.SCORE, Idea.COUNTING, Idea.WEIGHING, Idea.WEIGHING),
)
LUCK = Plan(
    "luck",
    LITTLE_FISH.name,
    ("cuttlefish", "die-3"),
    (
        Handout("quick_cards", Per.GROUP),
        Handout("little_fish_rules", Per.GROUP),
        Handout("die", Per.GROUP),
        Handout("recording_sheet", Per.GROUP),
        Handout("score_sheet", Per.GROUP),
    ),
    (
        PlanPart("steal_rules", 3, _WITH_THE_DIE, "steal_call"),
        PlanPart("steal", 3, _STEAL, "steal_call", ("cuttlefish", "die_faces")),
        PlanPart(
            "die_trials",
            8,
            DeskTrials(3, call_chance(QUICK_BOX, 3), tries=12),
            "steal_won",
            ("die_faces",),
            replaces=("die_lab",),
        ),
        PlanPart("luck", 3, _BAD_LUCK, "twin", ("scales", "small_fish"), replaces=("scales", "memory")),
        PlanPart("coach", 3, _EXTRA_WEIGHT, "flip", ("coach", "steal_weight"), age=9),
        PlanPart(
            "race",
            3,
            LabTrials(experiments.RACE, sizes=(1, 100, 1000)),
            "stop",
            ("pocket_rule", "race"),
            age=8,
        ),
        PlanPart(
            "die_groups",
            8,
            Deskwork(3),
            "steal_minus",
            ("first_player", "steal_call", "steal_minus"),
            replaces=("real_cards",),
        ),
        PlanPart("die_talk", 3, Talk(3), "steal_call", ("die_faces", "both_cuttlefish_out", "steal_minus")),
        PlanPart("die_learned", 1, Summary(3), "steal_call", ("die_faces", "both_cuttlefish_out", "scales")),
    ),
    checks=(Idea.STEAL, Idea.MEMORY, Idea.MEMORY, Idea.LUCK, Idea.LUCK),
)
