"""Acts out the events of each command on the stage, one after another, with their sounds."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial

from shardkeep.campaigns.loop import events
from shardkeep.campaigns.loop.content.derived import Content
from shardkeep.campaigns.loop.rules.equipment import known_loadout
from shardkeep.campaigns.loop.state import HERO
from shardkeep.campaigns.loop.text.descriptions import overflow_pay
from shardkeep.campaigns.loop.worlds.world import Placed
from shardkeep.engine.core.messages import Event
from shardkeep.text import Plural, tr, tr_later
from shardkeep.ui.art import palette
from shardkeep.ui.loop.scene.actors import STRIKE_SECONDS, Actor, Spot
from shardkeep.ui.loop.scene.formation import at_cell
from shardkeep.ui.loop.scene.stage import Stage
from shardkeep.ui.play.poses import IMPACT
from shardkeep.ui.sound.speaker import Speaker

FIRST_BLOW, LAST_BLOW, LONGEST_BEAT = 0.36, 0.8, 0.4  # as shares of a round
AFTERMATH = 0.9  # the share of a step at which arrivals and rewards show
FLASH_REST = 0.3  # seconds; under a volley an actor would otherwise stay white
LOOT_SOUNDS = {"item": "loot", "card": "card"}
BLOWS = (events.Damaged, events.Blocked, events.Infected)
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
    events.Equipped: "equip",
    events.Unequipped: "pick_up",
    events.Drank: "drink",
    events.ShopOpened: "shop",
    events.Bought: "buy",
    events.Sold: "sell",
    events.TradeUndone: "coin",
}


@dataclass
class Payout:
    """What a full bag or hand gave up during one command, and what that paid."""

    what: str  # "item" or "card"
    kinds: list[str] = field(default_factory=list)
    paid: Counter[str] = field(default_factory=Counter)

    def sentence(self, content: Content) -> str:
        count, pay = len(self.kinds), overflow_pay(self.paid["experience"], self.paid["gold"])
        if self.what == "item":
            name = content.items[self.kinds[0]].name
            several = Plural("{count} item", "{count} items")
            paid, lost = tr_later("Bag full: {gone} paid {pay}"), tr_later("Bag full: lost {gone}")
        else:
            name = content.buildings[self.kinds[0]].name
            several = Plural("{count} card", "{count} cards")
            paid, lost = (
                tr_later("Hand full: {gone} paid {pay}"),
                tr_later("Hand full: lost {gone}"),
            )
        gone = name if count == 1 else tr(several, count=count)
        return tr(paid if pay else lost, gone=gone, pay=pay)


def payouts(happened: Sequence[Event]) -> dict[str, Payout]:
    """What the bag and the hand paid during one command."""
    found: dict[str, Payout] = {}
    for event in happened:
        if isinstance(event, events.Overflowed):
            payout = found.setdefault(event.what, Payout(event.what))
            payout.kinds.append(event.kind)
            payout.paid.update(gold=event.gold, experience=event.experience)
    return found


class Director:
    def __init__(self, stage: Stage, speaker: Speaker) -> None:
        self.stage, self._run, self._speaker = stage, stage.run, speaker
        self.buildings = {b.id: Placed(b.kind, (b.x, b.y)) for b in self._run.state.buildings}
        self.payouts: dict[str, tuple[Payout, float]] = {}  # the last of bag and hand, and when
        self.owed: Counter[str] = Counter()  # gold and experience gained but not yet shown
        self.arriving: dict[int, float | None] = {}  # new items and cards: when each set off

    def play(self, happened: Sequence[Event], seconds: float = 0, is_round: bool = False) -> None:
        """Spread one command's events over `seconds` of game time."""
        stage = self.stage
        stage.occupy(seconds)
        stage.add_actors()
        if seconds and not is_round:
            stage.march(seconds)
        blows = sum(isinstance(event, BLOWS) for event in happened)
        beat = min(LONGEST_BEAT, (LAST_BLOW - FIRST_BLOW) / max(1, blows - 1))
        share, struck = FIRST_BLOW if is_round else AFTERMATH, 0
        gains: Counter[str] = Counter()
        for event in happened:
            if is_round and isinstance(event, BLOWS):
                share, struck = FIRST_BLOW + struck * beat, struck + 1
                stage.cue(share * seconds - STRIKE_SECONDS * IMPACT, partial(self._wind_up, event))
            elif isinstance(event, events.BattleEnded):
                share = AFTERMATH
            elif isinstance(event, events.Damaged) and self._is_tower(event.source):
                stage.cue(share * seconds - STRIKE_SECONDS * IMPACT, partial(self._wind_up, event))
            elif isinstance(event, events.Damaged):
                self._step_into_trap(event, seconds)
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

    def _is_tower(self, source: int) -> bool:
        building = self.buildings.get(source)
        return bool(building and self._run.content.buildings[building.kind].shooting_range)

    def _step_into_trap(self, event: events.Damaged, seconds: float) -> None:
        """Walk an enemy onto the trap that killed it, since it is no longer in the state."""
        victim = self.stage.actors.get(event.target)
        if victim and not event.health:
            trap = at_cell(*self.buildings[event.source].cell)
            victim.go(trap, self.stage.clock, seconds * AFTERMATH)

    def _clear_stun(self) -> None:
        battle = self._run.state.battle
        self.stage.hero.is_stunned = bool(battle and battle.stunned_round > battle.round)

    def _wind_up(self, blow: events.Damaged | events.Blocked | events.Infected) -> None:
        stage = self.stage
        target = stage.actors.get(HERO if isinstance(blow, events.Blocked) else blow.target)
        attacker = stage.actors.get(blow.source)
        if target is None:
            return
        if attacker is None:
            if tower := self.buildings.get(blow.source):
                self._shoot(at_cell(tower.cell[0], tower.cell[1] - 0.2), target)
            return
        towards = target.spot.cell + target.spot.offset - attacker.spot.cell - attacker.spot.offset
        attacker.struck_at, attacker.strike = stage.clock, towards.clamp_magnitude(1.6) * 0.35
        if attacker.id == HERO and known_loadout(self._run).weapon.battle_radius:
            attacker.strike *= -0.2  # a bow's recoil
            self._shoot(attacker.spot, target)
        elif attacker.id == HERO:
            self._speaker.play("swing")
            stage.cue(STRIKE_SECONDS * 0.35, partial(self._slash, attacker, target))

    def _shoot(self, origin: Spot, target: Actor) -> None:
        self.stage.effects.add("arrow", target.spot, origin)
        self._speaker.play("shoot")

    def _slash(self, attacker: Actor, target: Actor) -> None:
        self.stage.effects.add("slash", target.spot, attacker.spot)

    def _show(self, event: Event) -> None:
        if sound := SOUNDS.get(type(event)):
            self._speaker.play(sound)
        actor = self.stage.actors.get(getattr(event, "target", HERO))
        if actor:
            self._show_on(actor, event)
        effects = self.stage.effects
        match event:
            case events.Built():
                self.buildings[event.id] = Placed(event.kind, (event.x, event.y))
                effects.add("dust", at_cell(event.x, event.y))
            case events.TradeUndone():
                self.payouts.pop("item", None)
            case events.WoreOut():
                del self.buildings[event.id]
                effects.words(tr("Worn out"), at_cell(event.x, event.y), palette.MUTED, 16)
            case events.Gained(kind=str(kind), id=int(gained)):
                if gained in self.arriving:
                    self.arriving[gained] = effects.now
                is_rare = event.what == "item" and self._run.content.items[kind].is_rare
                self._speaker.play("rare_loot" if is_rare else LOOT_SOUNDS[event.what])

    def _show_on(self, actor: Actor, event: Event) -> None:
        """The part of an event that happens to one actor: its target, or else the hero."""
        effects, content = self.stage.effects, self._run.content
        say = partial(effects.words, spot=actor.spot)
        match event:
            case events.Damaged():
                self._show_damage(actor, event)
            case events.Healed():
                actor.health = event.health
                say("+{amount}", colour=palette.LIME, amount=event.amount)
                self._speaker.play("heal")
            case events.Died():
                actor.health, actor.fell_at = 0, effects.now or 1e-9
                effects.add("dust", actor.spot)
                self._speaker.play("enemy_dies" if event.kind in content.enemies else "ally_dies")
            case events.Spawned() | events.Recruited():
                actor.is_waiting, actor.appeared_at = False, effects.now
                if isinstance(event, events.Spawned):
                    self._speaker.play("boss" if actor.is_boss else "spawn")
            case events.Infected():
                say(tr("Turned!"), colour=palette.LIME)
                if successor := self.stage.actors.get(event.successor):
                    successor.is_waiting, successor.is_fighting = False, True
                    successor.spot, successor.appeared_at = actor.spot, effects.now
            case events.Blocked():
                say(tr("Blocked"), colour=palette.SKY, size=17)
            case events.Stunned():
                actor.is_stunned = True
                say(tr("Stunned!"), colour=palette.CREAM)
            case events.Entranced() | events.Awoke():
                actor.is_entranced = isinstance(event, events.Entranced)
                say(
                    tr("Entranced") if actor.is_entranced else tr("Awake!"),
                    colour=palette.VIOLET,
                    size=17,
                )
            case events.Revived():
                actor.health = event.health
                text = tr("{item} saves you!", item=content.items[event.kind].name)
                say(text, colour=palette.GOLD, size=24)

    def _show_damage(self, actor: Actor, blow: events.Damaged) -> None:
        effects, is_ours = self.stage.effects, actor.kind not in self._run.content.enemies
        actor.health = blow.health
        if not blow.amount:
            effects.words(tr("No harm"), actor.spot, palette.SKY, 16)
            self._speaker.play("block")
            return
        if effects.now - actor.hurt_at > FLASH_REST:
            actor.hurt_at = effects.now
        colour = (
            palette.WOUND if is_ours else palette.GOLD if blow.source == HERO else palette.WHITE
        )
        size = 27 if blow.critical else 22 if HERO in (blow.source, blow.target) else 17
        text = "−{amount}!" if blow.critical else "−{amount}"
        effects.words(text, actor.spot, colour, size, blow.amount)
        effects.add("spark", actor.spot)
        is_trap = blow.source in self.buildings and not self._is_tower(blow.source)
        sound = "trap" if is_trap else "critical" if blow.critical else "hurt" if is_ours else "hit"
        self._speaker.play(sound)

    def _show_payout(self, payout: Payout) -> None:
        self.payouts[payout.what] = (payout, self.stage.effects.now)

    def _show_gains(self, gains: Counter[str]) -> None:
        self.owed -= gains
        say = partial(self.stage.effects.words, spot=self.stage.hero.spot, size=17)
        if gains["experience"]:
            say(tr_later("+{amount} XP"), colour=palette.LIME, amount=gains["experience"])
        if gains["gold"]:
            say(tr_later("+{amount} gold"), colour=palette.GOLD, amount=gains["gold"])
            self._speaker.play("coin")
