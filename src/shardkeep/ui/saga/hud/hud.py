"""The one HUD of all phases. Its numbers change as the scene shows why."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from shardkeep.engine.core.messages import Command, Event
from shardkeep.saga.combat import stats
from shardkeep.saga.events import GoldChanged, ShardWon, StatusChanged
from shardkeep.saga.rules.tithed import keepers_relics
from shardkeep.saga.run import Run
from shardkeep.saga.state import HERO
from shardkeep.ui.saga.context import RELIC_RAIL, TOP_BAR, SagaContext
from shardkeep.ui.saga.hud.relic_rail import draw_rail, slot_box
from shardkeep.ui.saga.hud.top_bar import Readings, TopBar, answering_horn
from shardkeep.ui.saga.scene.field_view import FieldView
from shardkeep.ui.toolkit.canvas import Canvas
from shardkeep.ui.toolkit.controls import Action
from shardkeep.ui.toolkit.draw_cache import OverlayMemo

TRAIL_SPEED = 0.4  # of the health bar, each second


class Hud:
    def __init__(
        self, context: SagaContext, attempt: Callable[[Command], object], open_menu: Action
    ) -> None:
        self._context, self._rail = context, OverlayMemo(context.ui)
        self._top_bar = TopBar(context, attempt, open_menu)
        run = context.run
        self._gold, self._guard, self._trail = run.hero.gold, run.me.guard, float(run.health)
        self._phase, self._act = run.state.phase, run.state.act
        self._shards, self._boss = tuple(run.hero.shards), run.state.boss
        context.watchers.append(self._see)

    def _see(self, event: Event) -> None:
        if isinstance(event, GoldChanged):
            self._gold = max(0, self._gold + event.amount)
        elif isinstance(event, ShardWon):
            self._shards = tuple(self._context.run.hero.shards)
        elif isinstance(event, StatusChanged) and (event.target, event.status) == (HERO, "guard"):
            self._guard = event.amount

    def update(self, seconds: float, view: FieldView) -> None:
        run = self._context.run
        fall = TRAIL_SPEED * run.me.max_health * seconds
        if not self._context.is_handing_off:  # or else dawn's healing would look like a wound
            self._trail = max(view.shown_health, self._trail - fall)
        if view.field is run.field:
            self._phase, self._act = run.state.phase, run.state.act
        if not view.is_busy:
            self._gold, self._guard = run.hero.gold, run.me.guard
        if view.field.name != "gate" or not view.is_busy:
            self._shards, self._boss = tuple(run.hero.shards), run.state.boss

    def draw(
        self, canvas: Canvas, health: int, hour: float, lit: tuple[str, ...], *, has_tips: bool
    ) -> None:
        """`lit` relics work with what the player is looking at."""
        context, run = self._context, self._context.run
        shown = (health, round(self._trail), self._guard, self._gold, round(hour, 2))
        readings = Readings(*shown, self._phase, self._act, self._shards, self._boss)
        build, self._top_bar.has_tips = _build(run), has_tips
        self._top_bar.draw(canvas, readings, build)
        rail_paint = partial(draw_rail, context, canvas, lit, has_tips=has_tips)
        self._rail.draw((lit, has_tips, build, self._phase, self._act), rail_paint)
        foot = slot_box(context, canvas, len(run.hero.relics) - 1).bottom
        rail = FRect(0, TOP_BAR, RELIC_RAIL, max(0, foot - TOP_BAR))
        context.ui.notices.keep_clear(canvas, *self._top_bar.panels, rail)


def _build(run: Run) -> object:
    """All else that the HUD shows."""
    hero, state = run.hero, run.state
    held = [(it.kind, it.level) for it in (hero.weapon, *hero.relics)]
    waits = [run.me.cooldowns.get(shard) for shard in hero.shards]
    numbers = (stats.might(run), stats.armour(run), run.me.max_health, hero.flasks)
    horn = state.has_horn, answering_horn(run)
    return (
        held,
        waits,
        numbers,
        horn,
        len(state.road.soldiers),
        len(keepers_relics(run)),
    )
