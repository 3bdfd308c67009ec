"""Gives each event its animation and its sound."""

from collections.abc import Sequence

from shardkeep.campaigns.realms import events
from shardkeep.engine.core.messages import Event
from shardkeep.ui.realms.context import RealmsContext
from shardkeep.ui.realms.input.game_clock import GameClock
from shardkeep.ui.realms.scene import effects
from shardkeep.ui.realms.scene.event_effects import HitEffects, RewardEffects
from shardkeep.ui.realms.scene.stage import Stage
from shardkeep.ui.toolkit.canvas import Point

FOOTSTEP_TICKS = 9
SOUNDS: dict[type[Event], str] = {
    events.Dodged: "roll",
    events.WoundUp: "wind_up",
    events.Crashed: "block",
    events.Enraged: "roar",
    events.Sealed: "gate",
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
STRIKE_SOUNDS = {
    "arc": "swing",
    "shots": "enemy_shot",
    "dash": "charge",
    "circle": "slam",
    "rain": "explode",
}


class Director:
    def __init__(self, context: RealmsContext, clock: GameClock, stage: Stage) -> None:
        self._ui, self._run, self._stage, self._effects = (
            context.ui,
            context.run,
            stage,
            stage.effects,
        )
        self._hit_effects, self._reward_effects = (
            HitEffects(context, clock, stage),
            RewardEffects(context, stage),
        )
        self._hero_was: Point = (0.0, 0.0)
        context.listeners.append(self._notice)

    def _notice(self, happened: Sequence[Event]) -> None:
        """When the hero has left the scene in this very command, there is nothing to show in it."""
        has_left = events.Arrived in map(type, happened)
        for event in happened:
            if sound := SOUNDS.get(type(event)):
                self._ui.speaker.play(sound)
            if has_left:
                continue
            if isinstance(event, events.Struck):
                self._ui.speaker.play(self._sound_of(event))
            if isinstance(event, events.Ticked):
                self._follow_feet(event.tick)
            else:
                self._hit_effects.show(event)
                self._reward_effects.show(event)

    def _sound_of(self, event: events.Struck) -> str:
        if event.cause.table == "hazards":
            return "trap"
        return STRIKE_SOUNDS[self._run.tables.moves[event.move].strike]

    def _follow_feet(self, tick: int) -> None:
        hero = self._run.hero
        self._stage.hero.is_walking = (hero.x, hero.y) != self._hero_was
        if self._stage.hero.is_walking and tick % (2 if hero.dodge else FOOTSTEP_TICKS) == 0:
            self._effects.add(effects.footstep, (hero.x, hero.y + 0.15), 0.35)
        self._hero_was = (hero.x, hero.y)
