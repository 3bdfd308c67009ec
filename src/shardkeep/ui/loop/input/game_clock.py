"""Turns real time into `advance` commands, with pauses, speeds, alarms and auto-equip."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from shardkeep.campaigns.loop import events
from shardkeep.campaigns.loop.commands import Advance, Equip
from shardkeep.campaigns.loop.rules.inventory import in_bag, potions
from shardkeep.campaigns.loop.state import HERO
from shardkeep.engine.core.messages import Event
from shardkeep.ui.loop.context import LoopContext
from shardkeep.ui.loop.hud.gear_comparison import is_upgrade

SPEEDS = (1, 2, 4, 8)
MOST_STEPS_A_FRAME = 5
STOPPING_SPEED = 6  # a pause lets the current step finish, quickly, so the screen shows the truth
FASTEST_EFFECTS = 2  # any faster, and the rising numbers could not be read
LOW_HEALTH = 0.25
BOT_THINKS, BOT_SHOPS = 0.15, 0.7  # seconds of game time that a watched bot takes over a choice


class Pause(NamedTuple):
    """Why time stands still. The banner puts it into words."""

    reason: Literal["player", "resumed", "low_health", "no_potion", "boss_spawned", "boss_attacks"]
    boss: str | None = None


BY_PLAYER = Pause("player")


class GameClock:
    def __init__(self, context: LoopContext, *, is_set_by_viewer: bool = False) -> None:
        self._context, self._run = context, context.run
        self.is_set_by_viewer = is_set_by_viewer  # of a replay
        self.speed = SPEEDS[0]
        self.pause: Pause | None = None
        self._was_low = False
        self._new_items: list[int] = []
        context.listeners.append(self._notice)

    @property
    def is_running(self) -> bool:
        context = self._context
        is_waiting = context.held or (self._run.state.shop and not context.bot)
        return not (self.pause or is_waiting or context.game.is_over)

    def toggle_pause(self) -> None:
        self.pause = None if self.pause else BY_PLAYER

    def set_speed(self, speed: int) -> None:
        self.speed, self.pause = speed, None

    def shift(self, by: int) -> None:
        self.set_speed(SPEEDS[min(max(0, SPEEDS.index(self.speed) + by), len(SPEEDS) - 1)])
        self._context.ui.speaker.play("click")

    def update(self, seconds: float) -> None:
        stage = self._context.stage
        is_stopping = self.pause == BY_PLAYER or self._context.held
        time = seconds * (max(self.speed, STOPPING_SPEED) if is_stopping else self.speed)
        for _ in range(MOST_STEPS_A_FRAME):
            time = stage.advance(time)
            if stage.is_busy:
                break
            self._auto_equip()
            if not self.is_running:
                break
            self._step()
        option = self._context.host.speed  # in `seconds`
        stage.pass_real_time(seconds * min(self.speed, FASTEST_EFFECTS / option))

    def _step(self) -> None:
        context = self._context
        command = context.session.bots_command() if context.bot else Advance()
        context.apply(command)
        if not isinstance(command, Advance):
            context.stage.occupy(BOT_SHOPS if self._run.state.shop else BOT_THINKS)

    def _notice(self, happened: Sequence[Event]) -> None:
        if self._context.bot or self._context.game.is_over:
            return
        self._new_items += [e.id for e in happened if isinstance(e, events.Gained) and e.id]
        settings = self._context.ui.settings
        has_drunk = any(isinstance(event, events.Drank) for event in happened)
        if has_drunk and self.pause and self.pause.reason in ("low_health", "no_potion"):
            self.pause = None
        if self._has_fallen_low(happened) and settings.pause_on_low_health:
            self._alarm(Pause("low_health" if potions(self._run) else "no_potion"))
        elif settings.pause_on_boss and (news := self._boss_news(happened)):
            self._alarm(news)

    def _has_fallen_low(self, happened: Sequence[Event]) -> bool:
        """Below a quarter, or within two more rounds like the last. It warns once a fall."""
        run = self._run
        lost = sum(e.amount for e in happened if isinstance(e, events.Damaged) and e.target == HERO)
        is_low = run.hero.health <= max(run.full_health * LOW_HEALTH, 2 * lost * 100)
        is_news = is_low and not self._was_low and lost > 0
        self._was_low = is_news or (self._was_low and run.hero.health < run.full_health * 0.4)
        return is_news

    def _boss_news(self, happened: Sequence[Event]) -> Pause | None:
        specs, battle = self._run.content.enemies, self._run.state.battle
        for event in happened:
            if isinstance(event, events.Spawned) and specs[event.kind].is_boss:
                return Pause("boss_spawned", event.kind)
            if isinstance(event, events.BattleStarted) and battle:
                if bosses := [foe.kind for foe in battle.foes if specs[foe.kind].is_boss]:
                    return Pause("boss_attacks", bosses[0])
        return None

    def _alarm(self, pause: Pause) -> None:
        self.pause = pause
        self._context.ui.speaker.play("alarm")

    def _auto_equip(self) -> None:
        """Only new finds, so that what the player takes off stays off."""
        run, context = self._run, self._context
        new_items, self._new_items = self._new_items, []
        for item in filter(None, (in_bag(run, item_id) for item_id in new_items)):
            equip = Equip(item.id)
            if (
                context.ui.settings.auto_equip
                and is_upgrade(run, item)
                and not context.refusal(equip)
            ):
                context.apply(equip)
