"""Decides when the close-up is open, slides it in and out, and answers the pointer over it."""

import math

from pygame import FRect

from shardkeep.campaigns.loop.state import Card
from shardkeep.ui.art import palette
from shardkeep.ui.loop.close_up.battle_view import BattleView
from shardkeep.ui.loop.context import LoopContext
from shardkeep.ui.loop.input.game_clock import GameClock
from shardkeep.ui.toolkit.canvas import Canvas
from shardkeep.ui.toolkit.controls import Control, Tip

NAME = "close_up"  # of its control
SIZE, FRAME = (840, 298), 7
FASTEST_SPEED, FASTEST_PACE = 2, 3  # at which it opens: the button's, and with the option's too
# In seconds of real time:
SLIDE = 0.18
LINGER = 0.6  # that it stays open after a battle
REST = 5  # after closing, for which a lone enemy is fought on the map
LOOKOUT = 3  # cells ahead, at 1×, in which an enemy keeps it open


class CloseUp:
    def __init__(self, context: LoopContext, clock: GameClock) -> None:
        self._context, self._clock, self._stage = context, clock, context.stage
        self._view: tuple[Canvas, BattleView] | None = None
        self._is_wanted = False
        self._openness = 0.0
        self._quiet = 0.0  # since the last battle that it showed
        self._closed_for = math.inf
        self._passed_over = 0  # the number of a battle that it has left to the map

    @property
    def view(self) -> BattleView | None:
        """`None` while none of it can be seen."""
        return self._view[1] if self._view and self._openness else None

    def update(self, seconds: float) -> None:
        context, canvas = self._context, self._context.ui.canvas
        if context.ui.settings.battle_close_up:
            if self._view is None or self._view[0] is not canvas:
                size = (min(SIZE[0], context.map_area(canvas).w - 4 * FRAME), SIZE[1])
                self._view = (canvas, BattleView(context, canvas, size))
                canvas.box(_frame, self._view[1].box.inflate(2 * FRAME, 2 * FRAME))  # unseen
            self._view[1].prepare()
        self._is_wanted = self._wants_to_be_open(seconds)
        self._closed_for = 0 if self._is_wanted else self._closed_for + seconds
        is_building = isinstance(context.held, Card) or context.can_undo_build
        step = 1 if context.ui.settings.reduced_motion else seconds / SLIDE
        if self._is_wanted and not is_building:
            self._openness = min(1, self._openness + step)
        else:
            self._openness = 0 if context.held else max(0, self._openness - step)

    def draw(self, canvas: Canvas, area: FRect) -> None:
        context, view = self._context, self.view
        if view is None or self._view is None or self._view[0] is not canvas:
            return
        sunk = (1 - self._openness) ** 2 * (view.box.h + 2 * FRAME)
        view.box.midbottom = (area.centerx, area.bottom - FRAME - 4 + sunk)
        frame = view.box.inflate(2 * FRAME, 2 * FRAME)
        if not isinstance(context.held, Card):
            put_down = context.put_down
            control = Control(NAME, frame.clip(area), tip=self._tip, right_click=put_down)
            control.stops = lambda: (box for _, box in view.fighters())
            context.ui.controls.add(control)
        canvas.surface.set_clip(canvas.pixel_box(view.box.clip(area)))
        view.draw()
        canvas.surface.set_clip(None)
        _draw_frame(canvas, frame)
        context.ui.notices.keep_fighters_clear(canvas, view.covered())

    def _wants_to_be_open(self, seconds: float) -> bool:
        context, stage, speed = self._context, self._stage, self._clock.speed
        is_slow = speed <= FASTEST_SPEED and speed * context.host.speed <= FASTEST_PACE
        if self.is_in_the_way or not (is_slow and context.ui.settings.battle_close_up):
            self._closed_for = math.inf
            return False
        if not (stage.hero.is_fighting and (context.run.state.battle or stage.is_busy)):
            self._quiet += seconds
            return self._is_wanted and (self._quiet < LINGER or self.expects_battle())
        if not self._is_wanted:
            foes = sum(actor.is_fighting and actor.is_enemy for actor in stage.actors.values())
            if not (stage.boss or self.is_worth_opening(foes)):
                self._passed_over = stage.battles
        self._quiet = 0
        return self._passed_over != stage.battles

    @property
    def is_in_the_way(self) -> bool:
        return bool(self._context.run.state.shop) and not self._stage.is_busy

    def is_worth_opening(self, foes: int) -> bool:
        """Whether a battle will go on after the round being shown, and so deserves a close-up."""
        goes_on = self._context.run.state.battle is not None
        return goes_on and (foes != 1 or self._closed_for >= REST)

    def expects_battle(self) -> bool:
        run = self._context.run
        if self._clock.pause:  # the player wants to see the map
            return False
        lookout, length = LOOKOUT * self._clock.speed, len(run.board.road)
        ahead = ((enemy.place - run.hero.place) % length for enemy in run.state.enemies)
        return bool(run.state.battle) or any(cells <= lookout for cells in ahead)

    def _tip(self) -> Tip | None:
        context, view = self._context, self.view
        for actor, box in view.fighters() if view and context.wants_tooltips else ():
            if box.collidepoint(context.ui.controls.mouse):
                return context.actor_tip(actor)
        return None


def _draw_frame(canvas: Canvas, box: FRect) -> None:
    """Draw the frame as four edges, since a large transparent picture is slow to copy."""
    top, left = box.move_to(h=2 * FRAME), box.move_to(w=2 * FRAME)
    for edge in (top, left, top.move_to(bottom=box.bottom), left.move_to(right=box.right)):
        canvas.surface.set_clip(canvas.pixel_box(edge))
        canvas.box(_frame, box)
    canvas.surface.set_clip(None)


def _frame(w: float, h: float) -> str:
    shape = f'x="4.5" y="4.5" width="{w - 9}" height="{h - 9}" rx="8" fill="none"'
    return "".join(
        f'<rect {shape} stroke="{colour}" stroke-width="{width}"/>'
        for colour, width in ((palette.INK, 9), (palette.TRIM, 3))
    )
