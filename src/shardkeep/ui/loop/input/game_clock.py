"""Turns real time into commands: pauses, speeds, alarms, auto-equip and auto-drink."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from shardkeep.campaigns.loop import events
from shardkeep.campaigns.loop.commands import Advance, Drink, Equip
from shardkeep.campaigns.loop.rules.battle import needs_potion
from shardkeep.campaigns.loop.rules.inventory import in_bag, potions
from shardkeep.campaigns.loop.state import HERO
from shardkeep.engine.core.messages import Event
from shardkeep.ui.loop.context import UNDO, LoopContext
from shardkeep.ui.loop.hud.gear_comparison import is_upgrade

SPEEDS = (1, 2, 4, 8)
MOST_STEPS_A_FRAME = 5
STOPPING_SPEED = 6  # a pause lets the current step finish, quickly, so the screen shows the truth
FASTEST_EFFECTS = 2  # any faster, and the rising numbers could not be read
LOW_HEALTH = 0.25
UNDO_SECONDS = 1.2  # for which time waits after building, so that a slip can be taken back
BOT_THINKS, BOT_SHOPS = 0.15, 0.7  # seconds of game time that a watched bot takes over a choice


class Pause(NamedTuple):
    """Why time stands still. The banner puts it into words."""

    reason: Literal["player", "resumed", "low_health", "no_potion", "boss_spawned", "boss_attacks"]
    boss: str | None = None

    @property
    def is_for_health(self) -> bool:
        return self.reason in ("low_health", "no_potion")


BY_PLAYER = Pause("player")


class GameClock:
    def __init__(self, context: LoopContext, *, is_set_by_viewer: bool = False) -> None:
        self._context, self._run = context, context.run
        self.is_set_by_viewer = is_set_by_viewer  # of a replay
        self.speed = SPEEDS[0]
        self.pause: Pause | None = None
        self._was_low = False
        self._waits_until = 0.0  # in real time
        self._new_items: list[int] = []
        context.listeners.append(self._notice)

    @property
    def is_running(self) -> bool:
        context = self._context
        is_waiting = context.held or (self._run.state.shop and not context.bot)
        return not (self.pause or is_waiting or self._offers_undo or context.game.is_over)

    @property
    def _offers_undo(self) -> bool:
        return self._context.ui.time < self._waits_until and bool(self._run.state.placements)

    def toggle_pause(self) -> None:
        self.pause, self._waits_until = None if self.pause else BY_PLAYER, 0

    def set_speed(self, speed: int) -> None:
        self.speed, self.pause, self._waits_until = speed, None, 0

    def shift(self, by: int) -> None:
        self.set_speed(SPEEDS[min(max(0, SPEEDS.index(self.speed) + by), len(SPEEDS) - 1)])
        self._context.ui.speaker.play("click")

    def update(self, seconds: float) -> None:
        stage, ui = self._context.stage, self._context.ui
        if self._offers_undo and ui.controls.hovered == UNDO:
            self._waits_until = ui.time + UNDO_SECONDS / 2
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
        if self._drinks_unaided and needs_potion(self._run) and not context.refusal(Drink()):
            context.apply(Drink())
        command = context.session.bots_command() if context.bot else Advance()
        context.apply(command)
        if not isinstance(command, Advance):
            context.stage.occupy(BOT_SHOPS if self._run.state.shop else BOT_THINKS)

    @property
    def _drinks_unaided(self) -> bool:
        context = self._context
        return context.ui.settings.auto_drink and not context.bot and bool(potions(self._run))

    def _notice(self, happened: Sequence[Event]) -> None:
        if self._context.bot or self._context.game.is_over:
            return
        self._new_items += [e.id for e in happened if isinstance(e, events.Gained) and e.id]
        settings = self._context.ui.settings
        if any(isinstance(event, events.Built | events.BuildUndone) for event in happened):
            self._waits_until = self._context.ui.time + UNDO_SECONDS
        has_drunk = any(map(self.is_drink, happened))
        if has_drunk:
            self._was_low = False
        if has_drunk and self.pause and self.pause.is_for_health:
            self.pause = None
        is_news = not self._drinks_unaided and self._has_fallen_low(happened)
        if is_news and settings.pause_on_low_health:
            self._alarm(Pause("low_health" if potions(self._run) else "no_potion"))
        elif settings.pause_on_boss and (news := self._boss_news(happened)):
            self._alarm(news)

    def is_drink(self, event: Event) -> bool:
        return isinstance(event, events.Drank)

    def _has_fallen_low(self, happened: Sequence[Event]) -> bool:
        """Whether health has just fallen below a quarter, or within two such rounds of death."""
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
        """Equip upgrades among new finds only, so that what the player takes off stays off."""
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
