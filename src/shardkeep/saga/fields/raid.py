"""A raid's arena: Realms' rules, with Saga's creatures and hero."""

from dataclasses import replace as replace_fields
from functools import lru_cache

from msgspec.structs import replace

from shardkeep.campaigns.loop.state import Building
from shardkeep.campaigns.realms import events as realms_events
from shardkeep.campaigns.realms.behaviours.traits import Enrages, SkipsStuckMove
from shardkeep.campaigns.realms.content.derived import Content as RealmsContent
from shardkeep.campaigns.realms.content.loading import realms_content
from shardkeep.campaigns.realms.content.mob_stats import MobStats
from shardkeep.campaigns.realms.content.schema import (
    TICKS_PER_SECOND,
    Debuff,
    MobSpec,
    Role,
    ticks,
)
from shardkeep.campaigns.realms.rules import damage as realms_damage
from shardkeep.campaigns.realms.run import Run as RealmsRun
from shardkeep.campaigns.realms.space.directions import Point, length, normalised
from shardkeep.campaigns.realms.state import Affliction, Body, Cause, Mob, Slide
from shardkeep.saga import events
from shardkeep.saga.combat.effects import Hooks
from shardkeep.saga.combat.field import Field
from shardkeep.saga.content.derived import Content
from shardkeep.saga.content.schema import Creature
from shardkeep.saga.fields.arena import Arena
from shardkeep.saga.fields.road import USUAL_BLOW
from shardkeep.saga.fields.soldiers import change_soldier_health
from shardkeep.saga.run import Run
from shardkeep.saga.state import HERO, Ally, Fighter, Held, Raid
from shardkeep.text import in_english

EVERYWHERE = 100.0  # tiles; no creature in an arena loses sight of the hero
NEVER = 10**9  # a tick
RECOVERY = {"small": 0.15, "medium": 0.25, "big": 0.8, "boss": 2.0}  # from a push, by size
ROOTED = 1e6  # a recovery that leaves nothing of a push
PUSH_FORCE = 2.0
KNOCKBACK = Slide(0, 0, 0.25, 8)  # of a stagger


@lru_cache(4)
@in_english
def raid_content(content: Content) -> RealmsContent:
    """Realms' own content, with Saga's weapons and creatures in place of its own."""
    tables, base = content.tables, realms_content()
    weapons = {
        look: replace(
            base.tables.weapons[look],
            name=spec.name,
            family=kind,
            damage=spec.raid.power,
            reach_tiles=spec.raid.reach_tiles,
            push_force=spec.raid.push_force,
            cooldown_s=spec.raid.cooldown_s,
            debuff=None,
            debuff_level=0,
        )
        for kind, spec in tables.weapons.items()
        for look in spec.raid.looks
    }
    debuffs = {  # they only show and slow: Saga deals their damage and weakens
        name: replace(it, levels=[replace(level, damage_mult=1.0) for level in it.levels])
        for name, it in base.tables.debuffs.items()
    }
    cast = {kind: Role(spec.name, kind) for kind, spec in content.sources.items()}
    changed = replace(
        base.tables,
        weapons=weapons,
        debuffs=debuffs,
        mobs={kind: _mob(spec) for kind, spec in tables.creatures.items()},
        casts=dict.fromkeys(base.tables.regions, cast),
    )
    return replace_fields(base, tables=changed)


def _mob(spec: Creature) -> MobSpec:
    return MobSpec(
        tier="",
        health=spec.health,
        armour=0,
        speed_tiles_s=spec.raid.speed,
        recovery=RECOVERY[spec.raid.size] if spec.raid.speed else ROOTED,
        damage=USUAL_BLOW,
        attack="melee",
        reach_tiles=spec.raid.reach_tiles,
        push_force=PUSH_FORCE,
        cooldown_s=spec.raid.cooldown_s,
        move=spec.raid.moves[0],
        name=spec.name,
    )


def weapon_look(content: Content, held: Held) -> str:
    """The id of the weapon of Realms that it is drawn as."""
    looks = content.tables.weapons[held.kind].raid.looks
    return looks[min(held.level, len(looks)) - 1]


class ArenaRun(RealmsRun):
    """Realms' run in a place that is no stage, among creatures whose numbers are Saga's."""

    def __init__(self, run: Run, raid: Raid, arena: Arena) -> None:
        self._saga, self._arena = run, arena
        super().__init__(raid_content(run.content), raid.realms, run.dice)
        self.events = run.events

    def load_scene(self) -> None:
        super().load_scene()
        self.layout = self._arena.layout
        self.load_floor()

    @property
    def max_health(self) -> int:
        return self._saga.me.max_health

    def stats(self, mob: Mob) -> MobStats:
        if mob.id not in self._stats:
            self._stats[mob.id] = self._stats_of(mob, self._saga.fighters[mob.id])
        return self._stats[mob.id]

    def _stats_of(self, mob: Mob, fighter: Fighter) -> MobStats:
        creature, spec = self._saga.tables.creatures[mob.kind], self.tables.mobs[mob.kind]
        raid, rules, is_greater = creature.raid, self.rules.mobs, creature.rank != "lesser"
        traits = (Enrages(rules.boss_phase_share), SkipsStuckMove(rules.boss_skip_s))
        return MobStats(
            spec,
            cause=Cause("mobs", mob.kind, self.scene.region),
            sprite=mob.kind,
            size=raid.size,
            radius=self.tables.sizes[raid.size].radius_tiles,
            max_health=fighter.max_health,
            armour=0,
            damage=self._saga.rules.raid.blows,
            step=raid.speed / TICKS_PER_SECOND,
            cooldown=ticks(raid.cooldown_s),
            rest_mult=1,
            trigger=EVERYWHERE,
            chase=EVERYWHERE,
            debuff_level=0,
            resistances={},
            phases=[list(raid.moves), list(raid.later_moves or raid.moves)],
            traits=traits if is_greater else (),
            xp=0,
            gold=0,
            drop_chance=0,
            is_boss=is_greater,
        )


class RaidField(Field):
    name = "raid"
    ruleset: ArenaRun

    def __init__(self, run: Run, raid: Raid) -> None:
        self._run, self.raid, self.arena = run, raid, Arena(run, raid.centre)
        self.ruleset = ArenaRun(run, raid, self.arena)
        self.ruleset.hooks = Hooks(run)  # Realms never calls `after_attack`; each tick settles
        self.plan = run.content.raid_plan(raid.plan)
        self.most_at_once = self.plan.at_once or run.rules.raid.most_at_once
        self.hero, self.scene = raid.realms.hero, raid.realms.scene
        self.sites = [
            (it, self.arena.site(it)) for it in self.arena.buildings if it.id in raid.buildings
        ]
        for mob in self.scene.mobs:
            self.ruleset.stats(mob)  # while its fighter is known

    def body(self, fighter: int) -> Body | None:
        if fighter == HERO:
            return self.hero
        for mob in self.scene.mobs:
            if mob.id == fighter:
                return mob
        return None

    def health(self, fighter: int) -> int:
        body = self.body(fighter)
        return body.health if body else 0

    def set_hero_health(self, health: int, most: int) -> None:
        self.hero.health = health

    def mobs_within(self, x: float, y: float, tiles: float) -> list[Mob]:
        """The mobs whose edge is that near, the nearest first."""
        stats = self.ruleset.stats
        near = [
            (gap, mob.id, mob)
            for mob in self.scene.mobs
            if (gap := length(mob.x - x, mob.y - y) - stats(mob).radius) <= tiles
        ]
        return [mob for _, _, mob in sorted(near)]

    def enemies(self) -> list[int]:
        return [mob.id for mob in self.mobs_within(self.hero.x, self.hero.y, EVERYWHERE)]

    def near(self, fighter: int) -> list[int]:
        body, tiles = self.body(fighter), self._run.rules.raid.near_tiles
        mobs = self.mobs_within(body.x, body.y, tiles) if body else []
        return [mob.id for mob in mobs if mob is not body]

    def auras(self) -> list[Building]:
        hero, tiles = self.hero, self._run.rules.raid.aura_tiles
        return [it for it, (x, y) in self.sites if length(hero.x - x, hero.y - y) <= tiles]

    def wound(self, target: int, amount: int, by: int, source: str) -> None:
        if body := self.body(target):
            cause = Cause("mobs", source, self.scene.region)
            realms_damage.wound(self.ruleset, body, by, amount, cause)
        else:
            change_soldier_health(self._run, target, -amount)

    def heal(self, target: int, amount: int, by: int, source: str) -> None:
        if body := self.body(target):
            body.health += amount
            self.ruleset.emit(realms_events.Healed(target, amount, body.health))
        else:
            change_soldier_health(self._run, target, amount)

    def interrupt(self, enemy: int, beats: int) -> None:
        mob, rules = self.body(enemy), self._run.rules.raid
        assert isinstance(mob, Mob)
        realms_damage.stagger(self.ruleset, mob, ticks(beats * rules.beat_s or rules.stagger_s))
        if not (beats or mob.push) and self.ruleset.stats(mob).step:
            dx, dy = normalised(mob.x - self.hero.x, mob.y - self.hero.y)
            mob.push = replace(KNOCKBACK, dx=dx, dy=dy)

    def update_statuses(self, fighter: int) -> None:
        if body := self.body(fighter):
            record = self._run.fighters[fighter]
            shown: dict[Debuff, object] = {"bleeding": record.bleed, "element": record.burn}
            body.afflictions = {
                name: Affliction(1, NEVER, NEVER, HERO) for name, it in shown.items() if it
            }

    def spawn(self, fighter: Fighter, at: Point) -> Mob:
        """Add a mob at the nearest spot that it fits. It stands still for a moment."""
        realms, rules = self.ruleset, self._run.rules.raid
        radius = realms.tables.sizes[
            self._run.tables.creatures[fighter.kind].raid.size
        ].radius_tiles
        x, y = at[0] + realms.dice.uniform(-0.5, 0.5), at[1] + realms.dice.uniform(-0.5, 0.5)
        if not (realms.layout.rooms[0].holds(x, y) and realms.floor.fits(x, y, radius)):
            x, y = realms.layout.nearest_free_spot(0, radius, at)
        health, kind = fighter.max_health, fighter.kind
        mob = Mob(id=realms.new_id(), x=x, y=y, health=health, kind=kind, room=0, home=(x, y))
        mob.mode, mob.until = "recovering", realms.state.tick + ticks(rules.emerge_s)
        self._run.fighters[mob.id] = fighter
        self.scene.mobs = [*self.scene.mobs, mob]
        realms.stats(mob)
        realms.emit(events.Emerged(mob.id))
        return mob

    def dismiss(self, mob: Mob) -> None:
        """Remove a mob from the arena, without counting a kill."""
        mob.health = 0
        self.scene.mobs = [other for other in self.scene.mobs if other is not mob]
        del self._run.fighters[mob.id]
        self.ruleset.emit(events.Escaped(mob.id))

    def add_enemy(self, fighter: Fighter, beside: int) -> int | None:
        summoner = self.body(beside)
        if summoner is None or len(self.scene.mobs) >= self.most_at_once:
            return None
        return self.spawn(fighter, (summoner.x, summoner.y)).id

    def add_soldier(self, soldier: int) -> None:
        self.raid.allies.append(Ally(soldier, self.hero.x, self.hero.y))
        self.ruleset.emit(events.SoldierJoined(soldier))
