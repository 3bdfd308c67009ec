"""Gives each event its animation and its sound."""

from collections.abc import Callable, Sequence

from shardkeep.campaigns.realms import events
from shardkeep.campaigns.realms.state import HERO
from shardkeep.engine.core.messages import Event
from shardkeep.ui.art import palette
from shardkeep.ui.realms.context import RealmsContext
from shardkeep.ui.realms.hud.banner import Banner
from shardkeep.ui.realms.input.game_clock import GameClock
from shardkeep.ui.realms.scene import effects
from shardkeep.ui.realms.scene.boss_scenes import BossScenes
from shardkeep.ui.realms.scene.hit_effects import HitEffects
from shardkeep.ui.realms.scene.reward_effects import RewardEffects
from shardkeep.ui.realms.scene.stage import Stage
from shardkeep.ui.toolkit.canvas import Point

FOOTSTEP_TICKS = 9
EVENT_MS = 0.1  # about what an event costs, once in the rules and once to show
BUSY_EVENTS, SHOWN_AT_ONCE = 8, 3  # a tick with so many leaves the rest to the next frame
SOUNDS: dict[type[Event], str] = {
    events.Dodged: "roll",
    events.WoundUp: "wind_up",
    events.Crashed: "block",
    events.Enraged: "roar",
    events.Sealed: "gate",
    events.GateOpened: "way_opens",
    events.LevelledUp: "level_up",
    events.Opened: "chest",
    events.Found: "rare_loot",
    events.Overflowed: "overflow",
    events.Dropped: "pick_up",
    events.Drank: "drink",
    events.Equipped: "equip",
    events.Unequipped: "equip",
    events.Arranged: "pick_up",
    events.Bought: "buy",
    events.Sold: "sell",
    events.Upgraded: "build",
    events.TradeUndone: "coin",
    events.Reclaimed: "loot",
    events.Unlocked: "unlock",
    events.Cleared: "stage_clear",
    events.Defeated: "defeat",
    events.Arrived: "portal",
}


class Director:
    def __init__(
        self, context: RealmsContext, clock: GameClock, stage: Stage, banner: Banner
    ) -> None:
        self._ui, self._run, self._clock, self._stage = context.ui, context.run, clock, stage
        self.watchers: list[Callable[[Event], None]] = []  # each hears an event as it is shown
        self._banner, self.boss_scenes = banner, BossScenes(context, clock, stage)
        self._parts = (
            HitEffects(context, clock, stage),
            RewardEffects(context, stage),
            self.boss_scenes,
        )
        self._hero_was: Point = (0.0, 0.0)
        self._after_downfall: list[Event] = []
        self._late: Sequence[Event] = ()  # of a busy tick, still to be shown
        context.listeners.append(self._notice)

    @property
    def is_busy(self) -> bool:
        return self._clock.is_held or bool(self._after_downfall or self._late)

    def update(self, seconds: float) -> None:
        """Play the ticks that are due. What a boss's death brings is shown once it has fallen."""
        self._stage.effects.now += seconds
        if self._late:
            self._show(self._take_late())
        self._clock.update(seconds)
        if self._after_downfall and not self._clock.is_held:
            waiting, self._after_downfall = self._after_downfall, []
            self._show(waiting)
            self.boss_scenes.finish_downfall()

    def _notice(self, happened: Sequence[Event]) -> None:
        self._ui.canvas.load.claim(EVENT_MS * len(happened[1:]))
        happened = [*self._take_late(), *happened]
        if len(happened) >= BUSY_EVENTS and self._can_wait(happened):
            happened, self._late = happened[:SHOWN_AT_ONCE], happened[SHOWN_AT_ONCE:]
            self._stage.is_behind = True
        self._show(happened)

    def _take_late(self) -> Sequence[Event]:
        late, self._late, self._stage.is_behind = self._late, (), False
        return late

    def _can_wait(self, happened: Sequence[Event]) -> bool:
        """Whether they are a tick's, which changes neither the scene nor who is in it."""
        kinds = set(map(type, happened))
        if events.Ticked not in kinds or kinds & {events.Arrived, events.Summoned}:
            return False
        return not any(map(self.boss_scenes.is_downfall, happened))

    def _show(self, happened: Sequence[Event]) -> None:
        """When the hero has left the scene in this very command, there is nothing to show in it."""
        self._ui.canvas.load.claim(EVENT_MS * len(happened[1:]))
        kinds = set(map(type, happened))
        if has_left := events.Arrived in kinds:
            self._after_downfall = []
        elif events.Summoned in kinds:
            self._stage.add_new_mobs()
        for index, event in enumerate(happened):
            if sound := SOUNDS.get(type(event)):
                self._ui.speaker.play(sound)
            self._banner.show(event)
            for watcher in self.watchers:
                watcher(event)
            if has_left or not self._is_on_stage(event):
                continue
            if isinstance(event, events.Ticked):
                self._follow_hero(event.tick)
            for part in self._parts:
                part.show(event)
            if self.boss_scenes.is_downfall(event) and self._clock.is_held:
                self._after_downfall += happened[index + 1 :]
                return

    def _is_on_stage(self, event: Event) -> bool:
        """Whether an event's target has an actor. A mob that came and went in a tick has none."""
        target = getattr(event, "target", HERO)
        return target == HERO or target in self._stage.actors

    def _follow_hero(self, tick: int) -> None:
        hero, decorate = self._run.hero, self._stage.effects.decorate
        self._stage.hero.is_walking = (hero.x, hero.y) != self._hero_was
        if self._stage.hero.is_walking and tick % (2 if hero.dodge else FOOTSTEP_TICKS) == 0:
            decorate(effects.footstep, (hero.x, hero.y + 0.15), 0.35)
        self._hero_was = (hero.x, hero.y)
        if tick == hero.special_ready:
            self._ui.speaker.play("special_ready")
            decorate(effects.shockwave(1, palette.SKY), self._hero_was, 0.3, on_ground=True)
