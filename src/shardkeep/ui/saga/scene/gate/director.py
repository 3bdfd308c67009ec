"""Keeper's director, which also acts out soldiers, buildings, relics, statuses and boss moves."""

from collections import deque
from collections.abc import Iterable
from typing import NamedTuple

from shardkeep.campaigns.keeper import events as keeper
from shardkeep.campaigns.keeper.content.derived import Content
from shardkeep.campaigns.keeper.view import BattleView
from shardkeep.engine.core.messages import Event
from shardkeep.saga import events, view
from shardkeep.saga.combat import stats
from shardkeep.saga.combat.stats import HUNDREDTHS
from shardkeep.saga.events import Status
from shardkeep.saga.fields.gate_behaviours import moves_of
from shardkeep.saga.state import HERO
from shardkeep.text import tr
from shardkeep.ui.art import palette
from shardkeep.ui.keeper.scene.actors import Actor, Move, Post
from shardkeep.ui.keeper.scene.appearance import Missile
from shardkeep.ui.keeper.scene.director import Director, Wording
from shardkeep.ui.keeper.scene.effects import Burst
from shardkeep.ui.keeper.scene.moves import ShownAction, attack_by
from shardkeep.ui.saga.context import SagaContext
from shardkeep.ui.saga.scene.gate import cast
from shardkeep.ui.saga.scene.gate.signs import is_acting

ON_THE_BODY: dict[Status, str] = {
    "bleed": "bleeding",
    "burn": "burning",
    "stagger": "stagger",
    "trance": "trance",
}
CHIEF_SECONDS, ENRAGE_SECONDS, GUARD_SECONDS = 0.4, 1.3, 0.25
INTRODUCTION_SECONDS, ENTRANCE_SECONDS, ROUSE_SECONDS = 3.8, 5.0, 0.45
CHIEF_PACE = 380  # units a second, as he walks out of the dark
QUICK = 0.07  # seconds after a wound that nobody is seen to deal, of which a build makes many
ALLIES_SPEED = 1.8  # there may be a dozen of them in every turn
UNHURRIED_BLOWS, FASTEST = 6, 3.0  # a turn with more is shown that much faster, up to this
BLOWS = (keeper.Damaged, keeper.Healed, events.Absorbed, events.SoldierHealthChanged)
UNPLACED = Post(0, 0, 1)


class Headline(NamedTuple):
    icon: str
    title: str
    text: str
    until: float  # on the director's clock
    quote: str = ""


class GateDirector(Director):
    def __init__(self, context: SagaContext, content: Content) -> None:
        super().__init__(context.ui, content)
        self._context, self._run = context, context.run
        self.statuses: dict[int, dict[Status, int]] = {}
        self.headline: Headline | None = None
        self._introductions: deque[tuple[Actor, Headline]] = deque()  # still to be shown
        self.is_opening = False  # the enemies are coming, and no turn has been played
        self.is_special = False  # the command that is being shown is the weapon's special
        self._has_swung = False  # in this action: what else he hits falls to the same blow
        self._attackers: list[int] = []  # who may strike a soldier in this turn
        self._recovered: set[int] = set()  # who are still staggered, but have lost their attack
        self._is_allys_move = False
        self._pace = 1.0  # of the command that is being shown
        self._is_dealt = False  # the next wound follows a move that has been shown

    def muster(self) -> None:
        """Put the hero's side on the field."""
        run, hero = self._run, self.actors[HERO]
        hero.kind, hero.style = run.hero.kind, cast.hero_style(run)
        lairs = run.lairs()
        for building in (it for it in run.field.auras() if it not in lairs):
            look = Actor(building.id, building.kind, "", None, None, post=UNPLACED, stance=None)
            self.actors.setdefault(building.id, look)
        joining = {it.soldier for it in self._script if isinstance(it, events.SoldierJoined)}
        for soldier in run.state.road.soldiers:
            if soldier.id not in joining:
                self._enlist(soldier.id).health = soldier.health // HUNDREDTHS

    def sync(self, seen: BattleView) -> None:
        run = self._run
        self.sync_actors(seen, ())
        self.muster()
        self._recovered = {foe.id for foe in seen.foes if is_acting(run, foe.id)}
        for actor in self.actors.values():
            if (fighter := run.fighters.get(actor.id)) and not actor.post:
                self.statuses[actor.id] = view.statuses(fighter)
                self._dress(actor)
                if actor.is_enemy:
                    actor.style, actor.tint = cast.enemy_style(run, actor.kind), None
                    actor.aura = palette.RED if fighter.is_enraged else None
        self._attackers = [
            foe.id
            for foe in seen.foes
            if not foe.is_boss and any(sign.omen == "attack" for sign in foe.intent)
        ]

    def play(self, happened: Iterable[Event], damage_summary: Wording | None) -> None:
        self._has_swung = self._is_allys_move = False
        super().play(_last_words_last([*happened]), damage_summary)
        blows = 0 if self.is_opening else sum(isinstance(it, BLOWS) for it in self._script)
        self._pace = min(FASTEST, max(1, blows / UNHURRIED_BLOWS))

    def update(self, seconds: float, speed: float) -> None:
        pace = max(self._pace, ALLIES_SPEED if self._is_allys_move else 1)
        super().update(seconds, speed * (pace if self.is_busy and not self.speech else 1))
        if not self.is_busy:
            self.is_opening = False
            self._show_next_introduction()

    def _show_next_introduction(self) -> None:
        """Show the next chief's headline. The player may already act meanwhile."""
        if self._introductions and not (self.headline and self.clock < self.headline.until):
            chief, headline = self._introductions.popleft()
            if not (chief.has_fallen or self.verdict):
                self.headline = headline._replace(until=self.clock + INTRODUCTION_SECONDS)

    def _enlist(self, soldier: int) -> Actor:
        most = stats.soldier_health(self._run)
        return self.actors.setdefault(
            soldier, Actor(soldier, "soldier", "", most, most, post=UNPLACED)
        )

    def _dress(self, actor: Actor) -> None:
        held = set(self.statuses.get(actor.id, ()))
        if actor.id in self._recovered:
            held.discard("stagger")
        actor.statuses = tuple(mark for status, mark in ON_THE_BODY.items() if status in held)
        actor.stance = "stagger" if "stagger" in held else "guard" if "guard" in held else "idle"

    def _newcomer(self, event: keeper.Spawned) -> Actor:
        actor = super()._newcomer(event)
        actor.style = cast.enemy_style(self._run, event.kind)
        if actor.walks_in:
            actor.style, actor.tint = actor.style._replace(pace=CHIEF_PACE), "night"
        return actor

    def _action(self, event: Event) -> ShownAction | None:
        action = self._find_action(event)
        self._is_dealt = action is not None
        if action:
            self._is_allys_move = bool(action.actor.post)
        return action

    def _find_action(self, event: Event) -> ShownAction | None:
        match event:
            case events.Fired(source) if self.is_special and source == self._run.hero.weapon.kind:
                return self._swing(event.targets)
            case events.Riposted():
                return self._swing([event.target])
            case events.Fired():
                return self._firing(event)
            case events.SoldierHealthChanged() if event.amount < 0 and event.soldier in self.actors:
                ready = (self.actors.get(enemy) for enemy in self._attackers)
                enemy = next(
                    (it for it in ready if it and not (it.has_acted or it.has_fallen)), None
                )
                return attack_by(enemy)._replace(targets=(event.soldier,)) if enemy else None
            case keeper.Damaged() if event.source in self.actors:
                striker = self.actors[event.source]
                if striker.stance is None or (striker.id == HERO and self._has_swung):
                    return None
                self._has_swung |= striker.id == HERO
        return super()._action(event)

    def _swing(self, targets: Iterable[int]) -> ShownAction | None:
        """A blow of the hero's that the rules report as wounds alone."""
        enemies = tuple(it for it in targets if it in self.actors and self.actors[it].is_enemy)
        self._has_swung = True
        return attack_by(self.actors[HERO])._replace(targets=enemies) if enemies else None

    def _firing(self, event: events.Fired) -> ShownAction | None:
        """A relic needs no move of the hero's, and a summons has its own."""
        owner, tables = self.actors.get(event.owner), self._run.tables
        following = self._script[1] if len(self._script) > 1 else None
        if not owner or owner.has_fallen or isinstance(following, keeper.Spawned):
            return None
        targets = tuple(event.targets)
        is_harmful = any(
            it in self.actors and self.actors[it].is_enemy != owner.is_enemy for it in targets
        )
        if owner.post and is_harmful and isinstance(following, keeper.Damaged):
            return ShownAction(owner, "idle", cast.ARROW, "shoot", targets)
        if owner.post:
            return ShownAction(owner, "idle", palette.CREAM, "trance", targets)
        if event.source in tables.shards:
            self._has_swung = True
            return ShownAction(owner, "cast", Missile(event.source, 76, 700), "wind_up", targets)
        if owner.is_enemy and not targets:  # it only changed a blow
            return None
        if owner.is_enemy and not (is_harmful and owner.has_acted):  # or else its blow carried it
            return ShownAction(
                owner, "cast", palette.VIOLET if is_harmful else palette.LIME, "wind_up", targets
            )
        return None

    def _write(self, event: Event) -> None:
        """The Gate keeps no log."""
        self._context.reveal(event)

    def _show(self, event: Event) -> None:
        actor = self.actors.get(getattr(event, "target", -1))
        if isinstance(event, keeper.Died | keeper.Spawned | events.Enraged):
            self._is_allys_move = False
        is_downfall = isinstance(event, keeper.Died) and actor and actor.is_boss
        if is_downfall or isinstance(event, keeper.BattleEnded | keeper.Spoke | events.Enraged):
            self._pace = 1
        match event:
            case events.SoldierJoined():
                self._enlist(event.soldier).play("appear", self.clock)
                self._speaker.play("recruit")
            case events.SoldierHealthChanged() if event.soldier in self.actors:
                self._show_soldier(self.actors[event.soldier], event)
            case events.StatusChanged() if actor:
                self._show_status(actor, event)
            case events.Absorbed() if actor:
                actor.play("block", self.clock)
                self.reactions.effects.bursts.append(
                    Burst("parry", actor.id, palette.SKY, self.clock)
                )
                self._speaker.play("block")
            case events.MoveMade() if actor:
                move = moves_of(self._run.tables.creatures[actor.kind])[event.move]
                if not move.is_heavy:
                    self.reactions.say(actor, move.name, palette.CREAM)
            case events.Fired(source) if source == self._run.hero.weapon.kind:
                self._name_special(event)
            case events.Roused(building) if building in self.actors:
                self._show_roused(self.actors[building])
            case events.Riposted():
                self.reactions.say(self.actors[HERO], tr("Riposte!"), palette.LIME)
            case keeper.Spoke(occasion="death"):
                for speaker in (it for it in self.actors.values() if it.kind == event.kind):
                    speaker.statuses = ()
                super()._show(event)
            case keeper.Spoke():
                super()._show(event)
                self._wait = min(self._wait, ENTRANCE_SECONDS)
            case events.Enraged() if actor:
                self._show_rage(actor)
            case _:
                super()._show(event)
                self._follow_up(event)

    def _show_roused(self, building: Actor) -> None:
        rouse = self._run.content.card_of(building.kind).rouse
        assert rouse
        self.reactions.say(building, rouse.name, palette.GOLD)
        self.reactions.effects.bursts.append(Burst("rise", building.id, palette.GOLD, self.clock))
        self._speaker.play("power_used")
        self._wait = ROUSE_SECONDS

    def _name_special(self, event: events.Fired) -> None:
        if self.is_special:
            self.is_special, special = False, self._run.tables.weapons[event.source].special
            self.reactions.say(self.actors[HERO], special.name, palette.GOLD)
            self._speaker.play("critical")

    def _follow_up(self, event: Event) -> None:
        if isinstance(event, keeper.Damaged | keeper.Healed) and not self._is_dealt:
            self._wait = min(self._wait, QUICK)
        elif isinstance(event, keeper.Spawned) and self.actors[event.target].walks_in:
            self._introduce(self.actors[event.target])

    def _introduce(self, chief: Actor) -> None:
        """Announce a chief, and name the lair that the player spared."""
        run = self._run
        cards = ((lair.kind, run.content.card_of(lair.kind)) for lair in run.lairs())
        lair = next((kind for kind, it in cards if it.lair and it.lair.chief == chief.kind), None)
        if lair:
            words = tr("You spared the {lair}.", lair=run.content.sources[lair].name)
            quote, self._wait = run.tables.creatures[chief.kind].gate.greeting, CHIEF_SECONDS
            self._introductions.append((chief, Headline(lair, chief.name, words, 0, quote)))
            self._speaker.play("alarm")

    def _show_soldier(self, soldier: Actor, event: events.SoldierHealthChanged) -> None:
        if event.amount < 0:
            soldier.wound(event.health, self.clock)
            self.reactions.show_wound(soldier, -event.amount)
            self.reactions.effects.bursts.append(
                Burst("hit", soldier.id, palette.WOUND, self.clock)
            )
            self._speaker.play("hit" if event.health else "ally_dies")
            self._wait = 0.2
        soldier.health = event.health
        if not event.health:
            soldier.gone_at = self.clock + 0.9
            soldier.play("die", self.clock)

    def _show_status(self, actor: Actor, event: events.StatusChanged) -> None:
        held = self.statuses.setdefault(actor.id, {})
        if event.status == "guard" and event.amount > held.get("guard", 0):
            self.reactions.effects.bursts.append(Burst("rise", actor.id, palette.SKY, self.clock))
            self._speaker.play("equip")
            self._wait = GUARD_SECONDS if not actor.is_enemy else QUICK
        if event.status == "stagger" and event.amount > held.get("stagger", 0):
            self._recovered.discard(actor.id)
            held.pop("strain", None)
        held[event.status] = event.amount
        if not event.amount:
            del held[event.status]
        self._dress(actor)

    def _show_rage(self, boss: Actor) -> None:
        boss.aura, boss.move = palette.RED, Move("empower", self.clock, self.clock + 0.6)
        self.reactions.effects.shaken_at, self._wait = self.clock + 0.6, ENRAGE_SECONDS
        title, text = tr("{name} is enraged", name=boss.name), tr("The cycle of moves has changed.")
        self.headline = Headline(boss.kind, title, text, self.clock + ENRAGE_SECONDS + 1)
        self._speaker.play("roar")


def _last_words_last(happened: list[Event]) -> list[Event]:
    """A boss's party falls first, so that his last words are followed by his own fall alone."""
    for index, event in enumerate(happened):
        if isinstance(event, keeper.Spoke) and event.occasion == "death":
            end = 1 + max(n for n, it in enumerate(happened) if isinstance(it, keeper.Died))
            own, party = happened[index : index + 2], happened[index + 2 : end]
            return [*happened[:index], *party, *own, *happened[end:]]
    return happened
