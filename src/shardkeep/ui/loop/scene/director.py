"""Acts out the events of each command on the stage, one after another, with their sounds."""

import math
from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial

from shardkeep.campaigns.loop import events
from shardkeep.campaigns.loop.state import HERO
from shardkeep.campaigns.loop.worlds.world import Placed
from shardkeep.engine.core.messages import Event
from shardkeep.text import tr, tr_later
from shardkeep.ui.art import palette
from shardkeep.ui.loop.scene import actors
from shardkeep.ui.loop.scene.actors import RUN_UP, WINDUP, Actor, Blow, Station
from shardkeep.ui.loop.scene.effects import Anchor, Missile
from shardkeep.ui.loop.scene.formation import at_cell
from shardkeep.ui.loop.scene.payouts import Payout, payouts
from shardkeep.ui.loop.scene.stage import Stage
from shardkeep.ui.sound.speaker import Speaker

FIRST_BLOW, LAST_BLOW, LONGEST_BEAT = 0.36, 0.8, 0.4  # as shares of a round
AFTERMATH = 0.9  # the share of a step at which arrivals and rewards show
MOST_RUN_UPS = 3  # in a round, besides the hero's and a boss's
FLASH_REST = 0.3  # seconds; under a volley an actor would otherwise never stop flinching
LOOT_SOUNDS = {"item": "loot", "card": "card"}
Strike = events.Damaged | events.Blocked | events.Infected
SOUNDS: dict[type[Event], str] = {
    events.CycleCompleted: "cycle",
    events.BattleStarted: "battle",
    events.Blocked: "block",
    events.Revived: "revive",
    events.Stunned: "stun",
    events.Entranced: "trance",
    events.Infected: "infect",
    events.Recruited: "recruit",
    events.Overflowed: "overflow",
    events.Built: "build",
    events.BuildUndone: "card",
    events.Equipped: "equip",
    events.Unequipped: "pick_up",
    events.Drank: "drink",
    events.ShopOpened: "shop",
    events.Bought: "buy",
    events.Sold: "sell",
    events.TradeUndone: "coin",
}


class Director:
    names_blocks = True

    def __init__(self, stage: Stage, speaker: Speaker) -> None:
        self.stage, self._run, self._speaker = stage, stage.run, speaker
        self.buildings = {b.id: Placed(b.kind, (b.x, b.y)) for b in self._run.state.buildings}
        self.payouts: dict[str, tuple[Payout, float]] = {}  # the last of bag and hand, and when
        self.owed: Counter[str] = Counter()  # gold and experience gained but not yet shown
        self.arriving: dict[int, float | None] = {}  # new items and cards: when each set off
        self.looted = stage.hero  # whom they fly from
        self.watchers: list[Callable[[Event], None]] = []  # who hear each event as it is seen

    def play(self, happened: Sequence[Event], seconds: float = 0, is_round: bool = False) -> None:
        """Spread one command's events over `seconds` of game time."""
        stage = self.stage
        stage.occupy(seconds)
        stage.add_actors()
        if seconds and not is_round:
            stage.march(seconds)
            if not self.arriving:
                self.looted = stage.hero
        strikes = [e for e in happened if isinstance(e, Strike) and self._is_seen(e.source)]
        beat = min(LONGEST_BEAT, (LAST_BLOW - FIRST_BLOW) / max(1, len(strikes) - 1))
        run_ups = self._run_ups(strikes)
        stunners = {event.source for event in happened if isinstance(event, events.Stunned)}
        share, struck = FIRST_BLOW if is_round else AFTERMATH, 0
        gains: Counter[str] = Counter()
        for event in happened:
            if isinstance(event, Strike) and self._is_seen(event.source):
                if is_round:
                    share, struck = FIRST_BLOW + struck * beat, struck + 1
                else:
                    self._step_into_trap(event, seconds)
                wind_up = partial(
                    self._wind_up, event, event.source in run_ups, event.source in stunners
                )
                stage.cue(share * seconds - WINDUP, wind_up)
            elif isinstance(event, events.Healed) and is_round:
                self._cast(event.source)
            elif isinstance(event, events.BattleEnded):
                share = AFTERMATH
            elif isinstance(event, events.BattleStarted):
                stage.cue(seconds, partial(self._begin_battle, event.enemies))
            elif isinstance(event, events.Gained) and event.id is None:
                gains[event.what] += event.amount
            elif isinstance(event, events.Gained) and event.id and seconds:
                self.arriving[event.id] = None
            stage.cue(share * seconds, partial(self._show, event))
        self.owed += gains
        stage.cue(AFTERMATH * seconds, partial(self._show_gains, gains))
        for payout in payouts(happened).values():
            stage.cue(AFTERMATH * seconds, partial(self._show_payout, payout))
        if is_round:
            stage.cue(seconds, self._clear_stun)

    def _run_ups(self, strikes: list[Strike]) -> set[int]:
        """A few attackers from all through the round."""
        others = [s.source for s in strikes if s.source != HERO and s.source not in self.buildings]
        return {HERO, *others[:: max(1, math.ceil(len(others) / MOST_RUN_UPS))]}

    def _is_seen(self, source: int) -> bool:
        """Damage that comes from nobody on the stage shows with whatever came before it."""
        return source in self.stage.actors or source in self.buildings

    def _is_tower(self, source: int) -> bool:
        building = self.buildings.get(source)
        return bool(building and self._run.content.buildings[building.kind].shooting_range)

    def _step_into_trap(self, blow: Strike, seconds: float) -> None:
        """Walk an enemy onto the trap that killed it, since it is no longer in the state."""
        if isinstance(blow, events.Damaged) and not (blow.health or self._is_tower(blow.source)):
            if (victim := self.stage.actors.get(blow.target)) and blow.source in self.buildings:
                trap = Station(at_cell(*self.buildings[blow.source].cell), victim, victim)
                victim.go(trap, self.stage.clock, seconds * AFTERMATH)

    def _clear_stun(self) -> None:
        battle = self._run.state.battle
        self.stage.hero.is_stunned = bool(battle and battle.stunned_round > battle.round)

    def _begin_battle(self, enemies: list[int]) -> None:
        """The first round waits for a boss to make its entrance."""
        stage = self.stage
        for boss in (it for it in map(stage.actors.get, enemies) if it and it.is_boss):
            stage.form_ranks(1)
            stage.occupy(actors.ENTRANCE_SECONDS)
            stage.reveal(boss)
            self._speaker.play("roar")
            stage.cue(actors.ENTRANCE_SECONDS * actors.LANDING, partial(self._shake_ground, boss))

    def _shake_ground(self, boss: Actor) -> None:
        self.stage.effects.add("shock", boss)
        self.stage.effects.shake()
        self._speaker.play("slam")
        if boss.fell_at:
            self.stage.effects.add("treasure", boss)
            self._speaker.play("battle_won")

    def _cast(self, source: int) -> None:
        if (healer := self.stage.actors.get(source)) and healer.is_enemy:
            healer.blow = Blow("heal", self.stage.clock + WINDUP)

    def _wind_up(self, strike: Strike, runs_up: bool, stuns: bool) -> None:
        stage, attacker = self.stage, self.stage.actors.get(strike.source)
        target = stage.actors.get(HERO if isinstance(strike, events.Blocked) else strike.target)
        if target is None:
            return
        if attacker is None:
            if self._is_tower(strike.source):
                self._shoot("arrow", self.buildings[strike.source], target)
            return
        is_heavy = stuns or (isinstance(strike, events.Damaged) and strike.critical)
        clip = "slam" if is_heavy else "strike"
        missile: Missile | None = None
        if attacker is stage.hero:
            style = stage.hero_style()
            clip, missile = style.clips[self._run.state.rounds % len(style.clips)], style.missile
        elif attacker.gap > 1:
            clip, missile = "shoot", "bolt"
        if missile:
            attacker.blow = Blow(clip, stage.clock + WINDUP)
            self._shoot(missile, attacker, target)
            return
        attacker.blow = Blow(clip, stage.clock + WINDUP, target, runs_up or attacker.is_boss)
        if attacker is stage.hero:
            stage.cue(WINDUP - RUN_UP / 2, partial(self._speaker.play, "swing"))

    def _shoot(self, missile: Missile, origin: Anchor, target: Actor) -> None:
        def loose() -> None:
            self.stage.effects.shoot(missile, target, origin, self.stage.clock)
            self._speaker.play("shoot" if missile == "arrow" else "enemy_shot")

        self.stage.cue(WINDUP - RUN_UP, loose)

    def _show(self, event: Event) -> None:
        if sound := SOUNDS.get(type(event)):
            self._speaker.play(sound)
        if actor := self.stage.actors.get(getattr(event, "target", HERO)):
            self.show_on(actor, event)
        effects = self.stage.effects
        match event:
            case events.Built():
                self.buildings[event.id] = Placed(event.kind, (event.x, event.y))
                effects.add("dust", self.buildings[event.id])
            case events.BuildUndone():
                effects.add("dust", self.buildings.pop(event.id))
            case events.TradeUndone():
                self.payouts.pop("item", None)
            case events.WoreOut():
                effects.text.add(tr("Worn out"), self.buildings.pop(event.id), palette.MUTED, 16)
            case events.Gained(kind=str(kind), id=int(gained)):
                if gained in self.arriving:
                    self.arriving[gained] = effects.now
                is_rare = event.what == "item" and self._run.content.items[kind].is_rare
                self._speaker.play("rare_loot" if is_rare else LOOT_SOUNDS[event.what])
        for watcher in self.watchers:
            watcher(event)

    def show_on(self, actor: Actor, event: Event) -> None:
        """The part of an event that happens to one actor: its target, or else the hero."""
        stage, effects = self.stage, self.stage.effects
        say = partial(effects.text.add, anchor=actor, size=18)
        match event:
            case events.Damaged():
                self._show_damage(actor, event)
            case events.Healed():
                actor.health = event.health
                say("+{amount}", colour=palette.LIME, amount=event.amount)
                effects.add("mend", actor)
                self._speaker.play("heal")
            case events.Died():
                self._show_death(actor)
            case events.Spawned() | events.Recruited():
                stage.reveal(actor)
                if isinstance(event, events.Spawned):
                    self._speaker.play("boss" if actor.is_boss else "spawn")
            case events.Infected():
                say(tr("Turned!"), colour=palette.LIME)
                if successor := stage.actors.get(event.successor):
                    successor.is_fighting = True
                    successor.go(actor.station._replace(stack=successor), stage.clock, 0)
                    stage.reveal(successor)
            case events.Blocked():
                actor.blocked_at = effects.now
                if self.names_blocks:
                    say(tr("Blocked"), colour=palette.SKY)
            case events.Stunned():
                actor.is_stunned = True
                say(tr("Stunned!"), colour=palette.CREAM)
                effects.shake()
            case events.Entranced() | events.Awoke():
                actor.is_entranced = isinstance(event, events.Entranced)
                stage.changes += 1
                say(tr("Entranced") if actor.is_entranced else tr("Awake!"), colour=palette.VIOLET)
            case events.Revived():
                actor.health = event.health
                text = tr("{item} saves you!", item=self._run.content.items[event.kind].name)
                say(text, colour=palette.GOLD, size=24, seconds=2)
                effects.add("shock", actor)

    def _show_death(self, actor: Actor) -> None:
        """Time waits for a boss to fall."""
        self.stage.fell(actor)
        self._speaker.play("enemy_dies" if actor.is_enemy else "ally_dies")
        if actor.is_enemy:
            self.looted = actor
        if actor.is_boss:
            self._speaker.play("roar")
            self.stage.occupy(actor.fall_seconds)
            self.stage.cue(actor.fall_seconds * actors.LANDING, partial(self._shake_ground, actor))

    def _show_damage(self, actor: Actor, blow: events.Damaged) -> None:
        stage, effects, is_ours = self.stage, self.stage.effects, actor.is_ours
        fall, actor.health = math.ceil(actor.health) - math.ceil(blow.health), blow.health
        if not blow.amount:
            effects.text.add(tr("No harm"), actor, palette.SKY, 16)
            self._speaker.play("block")
            return
        if effects.now - actor.hurt_at > FLASH_REST:
            actor.hurt_at = effects.now
        colour = palette.WOUND if is_ours else palette.WHITE
        if blow.source == HERO:
            is_boosted = self._run.board.damage_multiplier(self._run.hero.place) > 1
            colour = palette.FIRE if is_boosted else palette.GOLD
            if is_boosted:
                effects.add("flame", actor)
            if stage.hero.blow and stage.hero.blow.target:
                effects.add("slash", actor, stage.hero)
        size = 28 if blow.critical else 24 if HERO in (blow.source, blow.target) else 18
        is_rounded = fall and abs(fall - blow.amount) < 1  # so that it agrees with the health bar
        if self._has_own_number(blow):
            amount = fall if is_rounded else blow.amount
            effects.text.add("−{amount}", actor, colour, size, amount=amount)
        effects.add("claw" if is_ours else "spark", actor)
        is_trap = blow.source in self.buildings and not self._is_tower(blow.source)
        sound = "trap" if is_trap else "critical" if blow.critical else "hurt" if is_ours else "hit"
        self._speaker.play(sound)

    def _has_own_number(self, blow: events.Damaged) -> bool:
        """Whether to float a blow's number. A host that shows some itself overrides this."""
        return True

    def _show_payout(self, payout: Payout) -> None:
        self.payouts[payout.what] = (payout, self.stage.effects.now)

    def _show_gains(self, gains: Counter[str]) -> None:
        self.owed -= gains
        say = partial(self.stage.effects.text.add, anchor=self.stage.hero, size=17)
        if gains["experience"]:
            say(tr_later("+{amount} XP"), colour=palette.LIME, amount=gains["experience"])
        if gains["gold"]:
            say(tr_later("+{amount} gold"), colour=palette.GOLD, amount=gains["gold"])
            self._speaker.play("coin")
