"""The one screen of every activity: paging, Next, Hint, Undo, the clicker, the vote and the cover."""

from collections.abc import Hashable
from contextlib import nullcontext
from dataclasses import replace
from functools import partial

from fish_classroom.drawing import theme
from fish_classroom.drawing.cards import CARD_ASPECT
from fish_classroom.drawing.geometry import Rect
from fish_classroom.drawing.theme import GAP, THIN, WIDE
from fish_classroom.games.fields import Json
from fish_classroom.games.protocol import Level
from fish_classroom.language.catalog import translate
from fish_classroom.language.message import Message
from fish_classroom.storage.progress import Did
from fish_classroom.storage.saves import SaveKind
from fish_classroom.teaching.guidance.activity import level_of
from fish_classroom.teaching.guidance.prompt import (
    CLOSE,
    DONE,
    GO_ON,
    HINT,
    INSIST,
    NEXT,
    REDO,
    UNDO,
    Emphasis,
)
from fish_classroom.teaching.guidance.slices import Work
from fish_classroom.teaching.guidance.spots import NumberSpot, Spot
from fish_classroom.teaching.guidance.steps import Flight
from fish_classroom.teaching.guidance.vote import VOTE, Vote
from fish_classroom.teaching.plans.exercises import Share
from fish_classroom.teaching.plans.run import PlanRun
from fish_classroom.teaching.plans.tally import ResultSpot
from fish_classroom.ui.screens.in_plan import WHAT_IF, InPlan
from fish_classroom.ui.screens.scenery import Scenery
from fish_classroom.ui.shell import destinations as to
from fish_classroom.ui.shell.navigator import Navigator
from fish_classroom.ui.shell.scene import Scene, Trip
from fish_classroom.ui.shell.screen import Pause, Screen
from fish_classroom.ui.widgets.buttons import button
from fish_classroom.ui.widgets.guide import GUIDE_HEIGHT, Guide
from fish_classroom.ui.widgets.options import answer_button, answer_id, option_button, option_cells, style_of
from fish_classroom.ui.widgets.pointers import draw_arrow, draw_suggestion
from fish_classroom.ui.widgets.top_bar import Tool, top_bar
from fish_classroom.ui.widgets.vote_panel import draw_count

_ROW_HEIGHT = 72
_ANSWERS_HEIGHT = 88
_NEXT_WIDTH = 132
_TOOL_WIDTH = 96
_MOST_BESIDE_THE_SIDE = 5
_SECONDS_A_WORD = 0.5


class GuidedScreen(Screen):
    is_spoken = True

    def __init__(self, navigator: Navigator, opened: to.Guided, scenery: Scenery) -> None:
        self.navigator = navigator
        self.activity, self.save, share = opened
        self.scenery = scenery
        self.leads_others = self.activity.save_kind is SaveKind.PLAN
        self._plan = self._plan_of(navigator, share)
        self._moving_on: Pause | None = None
        if self.activity.save_kind and not self.save:
            self.save = navigator.session.learner.saves.new(self.activity.save_kind)
        self.guide = Guide(navigator.session)
        self.vote: Vote | None = None
        self.prompt = self.activity.prompt
        self._is_revealed = False
        self._is_going_forward = not (self.save and self.save.data)
        self._moment: Hashable = object()
        self._flights: tuple[Flight, ...] = ()
        self._kept: Json = {}
        self._keep()

    def _plan_of(self, navigator: Navigator, share: Share | None) -> InPlan | None:
        leader = next((each for each in (self, *reversed(navigator.screens)) if each.leads_others), None)
        if isinstance(leader, GuidedScreen) and isinstance(leader.activity, PlanRun):
            return InPlan(navigator, leader.activity, share, leader._keep)
        return None

    @property
    def _is_for_class(self) -> bool:
        """A plan's part, where every question goes to a show of fingers."""
        return bool(self._plan and self._plan.share)

    def act(self, spot: Spot) -> None:
        is_answer = any(spot == option.spot for option in self.prompt.ballot)
        if is_answer or self.prompt.reachable or spot == VOTE:
            # One group's result follows another's, so the ring waits at its start.
            is_in_a_series = isinstance(spot, ResultSpot) and self.navigator.focus
            self.navigator.focus = "next" if is_in_a_series else None
        if self._plan and self._plan.act(spot):
            return
        if spot == VOTE:
            self.vote = Vote(self.prompt.ballot)
        elif is_answer and self._is_for_class and self._is_covered and not self.vote:
            self.vote, self._is_revealed = Vote(self.prompt.ballot, spot), True
        elif self.vote and spot == CLOSE:
            self._close_vote()
        elif not self.vote or spot in (UNDO, REDO):
            self.vote = None
            self._pass_on(spot)
        else:
            chosen = self.vote.act(spot)
            self._is_revealed |= self.vote.counting is None
            if chosen:
                self._play_vote(chosen)

    def _pass_on(self, spot: Spot) -> None:
        self.activity.act(spot)
        self._is_going_forward = spot not in (UNDO, REDO)
        self._keep()
        if spot == DONE:
            self.navigator.back()
        else:
            self.scenery.follow(spot, self.save)
            self._keep()

    def _play_vote(self, spot: Spot) -> None:
        self.vote = None
        self._pass_on(spot)
        prompt = self.activity.prompt
        if any(option.spot == INSIST for option in prompt.ballot):
            # The class has seen the chances and the advice, so nobody asks whether it is sure.
            self._pass_on(INSIST)
        elif prompt.is_half_chosen and prompt.ballot[1:]:
            self.vote = Vote(prompt.ballot)
        elif prompt.is_half_chosen:
            self._play_vote(prompt.ballot[0].spot)

    def _close_vote(self) -> None:
        self.vote, self._is_revealed = None, False

    def _step_back(self) -> None:
        if self.vote and self.vote.is_at_start:
            self._close_vote()
        elif self.vote or not (self._plan and self._plan.step_out()):
            (self.vote or self.activity).back()
        self._is_going_forward = False
        self._keep()

    def _reveal(self) -> None:
        self._is_revealed = True

    def _keep(self) -> None:
        if self.save and (saved := self.activity.saved) != self._kept:
            self._kept = saved
            self.save.keep(saved) if saved else self.save.discard()

    def work(self) -> Work:
        work = self.activity.work()
        if work is Work.SHOWN:
            self._keep()
        return work

    def returned(self) -> None:
        self.activity.resume()
        self._keep()

    def left(self) -> None:
        if self.save and self.activity.is_finished:
            self.save.discard()
            for part in [*self.navigator.session.learner.saves.newest_first()] if self.leads_others else ():
                if part.parent.startswith(f"{self.save.id}/"):
                    part.discard()

    def refresh(self) -> None:
        if self._plan:
            self._plan.keep_time()
        prompt = self._plan.over(self.activity.prompt) if self._plan else self.activity.prompt
        is_new, self._moment = prompt.moment != self._moment, prompt.moment
        self._is_revealed &= not is_new
        self._flights = prompt.flights if is_new and self._is_going_forward else ()
        self.prompt = prompt = self.vote.over(prompt) if self.vote else prompt
        self.guide.hear_prompt(replace(prompt, advice=()) if self._is_covered else prompt)
        self._moving_on = None
        if prompt.goes_on_after is not None:
            language = self.navigator.session.language
            words = sum(len(translate(sentence, language).split()) for sentence in self.guide.saying)
            onward = self.guide.then(partial(self.act, NEXT))
            seconds = prompt.goes_on_after + words * _SECONDS_A_WORD
            self._moving_on = Pause(self.guide.utterance, seconds, onward)
        self.pause = self._moving_on or (self._plan.tick if self._plan else None)

    @property
    def _is_covered(self) -> bool:
        if self._is_for_class and not (self.prompt.ballot or self.vote):
            return False
        is_asked = self.navigator.session.settings.cover_chances or self._plan is not None
        return is_asked and not self._is_revealed and self.prompt.can_be_covered

    @property
    def _can_vote(self) -> bool:
        settings, prompt = self.navigator.session.settings, self.prompt
        is_in_class = settings.projector or settings.cover_chances or prompt.is_for_teams
        is_a_choice = len(prompt.ballot) > 1 and all(option.spot != INSIST for option in prompt.ballot)
        return is_in_class and is_a_choice and not self.vote

    def draw(self, scene: Scene) -> None:
        prompt, scenery = self.prompt, self.scenery
        page = top_bar(self.navigator, scene, prompt.title, prompt.subtitle, *self._tools(), prompt.progress)
        corner, beside = page.cut_right(_NEXT_WIDTH, GAP)
        above = self.guide.draw(scene, beside, prompt.picture, prompt.face)._replace(w=page.w)
        row, cards = above.cut_bottom(_ANSWERS_HEIGHT if self._is_for_class else _ROW_HEIGHT, GAP + THIN)
        is_counting = self.vote and self.vote.counting is not None
        if scenery.has_side or is_counting:
            width = min(440, page.w * 0.33, page.w - scenery.narrowest_cards - GAP)
            side, cards = cards.cut_right(width, GAP)
            if len(prompt.options) <= _MOST_BESIDE_THE_SIDE and not scenery.narrowest_cards:
                side, row = side._replace(h=above.h), row._replace(w=cards.w)
            self._draw_side(scene, side)
        # In a vote, digits count hands, and no card may take them as its own key.
        with scene.only_shown() if self.vote else nullcontext():
            scenery.draw_cards(scene, cards, self.act, self._is_covered or bool(is_counting))
        if self._moving_on:
            # A click anywhere on the table hurries it.
            repeat = scene.targets.get("repeat")
            scene.targets = {id: each for id, each in scene.targets.items() if each.rect.y < page.y - GAP}
            scene.target("hurry", page, self._moving_on.then, quiet=True)
            scene.targets |= {repeat.id: repeat} if repeat else {}
        self._draw_options(scene, scenery.room_for_options(self._draw_controls(scene, row)))
        self._draw_corner(scene, corner.cut_bottom(GUIDE_HEIGHT)[0])
        self._lead(scene)
        if draw_card := scenery.draw_card:
            scene.trips += (
                Trip(partial(draw_card, each.card), CARD_ASPECT, each.source.id, each.target.id)
                for each in self._flights
            )

    def _tools(self) -> tuple[list[Tool], list[Tool]]:
        prompt, tools = self.prompt, self.scenery.ways_out()
        if prompt.rule:
            book = self.navigator.link(to.RuleBook(*prompt.rule))
            tools.append(Tool("rules", "book", Message("ui.rules"), book, ("F1",)))
        if undo := prompt.undo:
            keys = "BackSpace", "Control-z"
            tools.append(Tool("undo", "undo", undo.label, partial(self.act, UNDO), keys, style_of(undo)))
        if prompt.can_redo:
            tools.append(Tool("redo", "redo", Message("ui.redo"), partial(self.act, REDO), ("Control-y",)))
        others = self.scenery.tools(self.act)
        if self._plan:
            others += self._plan.tools(self.activity, self.scenery.position)
        if prompt.has_levels:
            learner = self.navigator.session.learner
            level, levels = level_of(learner), list(Level)
            climb = partial(learner.record, Did.LEVEL, levels[(levels.index(level) + 1) % len(levels)])
            others.insert(0, Tool("level", level.value, Message(f"ui.level.{level}"), climb, ("F3",)))
        return tools, others

    def _draw_side(self, scene: Scene, rect: Rect) -> None:
        scene.box(rect, theme.PAPER, radius=28)
        room = rect.inset(GAP)
        if self.vote and self.vote.counting is not None:
            draw_count(scene, room, self.vote, self.act, self.scenery.draw_card)
            for keys, hands in ((("plus", "equal", "KP_Add"), 1), (("minus", "KP_Subtract"), -1)):
                scene.shortcuts.update(dict.fromkeys(keys, partial(self.vote.add, hands)))
        elif self._is_covered:
            scene.text(Message("ui.table.guess"), room.inset(WIDE), theme.HEADING, bold=True)
        else:
            self.scenery.draw_side(scene, room, self.act)

    def _draw_controls(self, scene: Scene, row: Rect) -> Rect:
        """From the right. Returns the room that is left for the options."""
        if self._is_for_class:
            return row
        if self._is_covered and not self.vote:
            cell, row = row.cut_right(_TOOL_WIDTH, GAP)
            button(scene, "reveal", cell, Message("ui.table.uncover"), self._reveal, glyph="eye")
        if self._can_vote:
            cell, row = row.cut_right(_TOOL_WIDTH, GAP)
            button(
                scene,
                VOTE.id,
                cell,
                Message("vote.button"),
                partial(self.act, VOTE),
                glyph="vote",
                keys=("v",),
            )
        return row

    @property
    def _shows_answers(self) -> bool:
        return self._is_for_class and (self.vote.is_by_eye if self.vote else bool(self.prompt.ballot[1:]))

    def _id_of(self, spot: Spot) -> str:
        return answer_id(spot) if self._shows_answers else spot.id

    def _draw_options(self, scene: Scene, row: Rect) -> None:
        options = self.prompt.options
        for option, cell in zip(options, option_cells(row, options), strict=True):
            if self.guide.has_more and option.emphasis is Emphasis.LEADS:
                option = replace(option, emphasis=Emphasis.PLAIN)
            if self._shows_answers:
                answer_button(scene, cell, option, partial(self.act, option.spot))
            else:
                option_button(scene, cell, option, partial(self.act, option.spot), self.scenery.draw_card)
        for key, spot in self.scenery.keys.items():
            scene.shortcuts[key] = partial(self.act, spot)

    def _draw_corner(self, scene: Scene, corner: Rect) -> None:
        """Hint and Next have places of their own, so that a hurried click on one never plays or asks."""
        above, rect = corner.rows(2, THIN)
        if help := self.prompt.help:
            keys = ("h",) if help.spot == HINT else ("v",) if help.spot == VOTE else ()
            button(
                scene,
                help.spot.id,
                above,
                help.label,
                partial(self.act, help.spot),
                glyph=help.glyph,
                keys=keys,
                size=theme.LABEL,
            )
        if onward := GO_ON if self.guide.has_more else self.prompt.next:
            action = self.guide.then(partial(self.act, onward.spot))
            button(scene, "next", rect, onward.label, action, glyph=onward.glyph, style="accent")

    def _lead(self, scene: Scene) -> None:
        """What Enter presses, and what a clicker does."""
        prompt = self.prompt
        suggested = self._id_of(prompt.suggested) if prompt.suggested else ""
        if suggested in scene.targets and not self._is_covered:
            draw_suggestion(scene, scene.targets[suggested].rect)
        lead = prompt.lead or (prompt.help.spot if prompt.help else None)
        if "next" in scene.targets or self._moving_on:
            scene.make_default("next" if "next" in scene.targets else "hurry")
        elif lead:
            scene.make_default(lead.id if lead.id in scene.targets else NumberSpot(lead).id)
            if prompt.points_at_lead:
                draw_arrow(scene, scene.places[lead.id])
        scene.ring = self._ring(scene)
        scene.backward = self.guide.back_then(self._step_back)
        if self.guide.has_more:
            scene.forward = scene.targets["next"].action

    def _ring(self, scene: Scene) -> list[str]:
        """In the order of the screen, which says nothing about the right answer."""
        prompt, targets = self.prompt, scene.targets
        ids = [self._id_of(option.spot) for option in prompt.ballot] + [VOTE.id] * self._can_vote
        others = [spot.id for spot in prompt.reachable if spot.id in targets]
        if not self._plan:
            others.sort(key=lambda id: (targets[id].rect.bottom // _ROW_HEIGHT, targets[id].rect.x))
        ids = ["reveal", *["next"] * bool(others), *ids, *others]
        if self._plan and not self.leads_others and not self._is_for_class:
            ids.insert(0, "back")
        elif self._plan and (others or prompt.ballot[1:]):
            ids += ["rules", WHAT_IF, *["home"] * self._is_for_class]
        return [id for id in ids if id in targets]
