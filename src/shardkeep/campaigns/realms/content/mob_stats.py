"""A mob's stats in one stage, worked out once from the tables (R27, R31, R33, R34)."""

from dataclasses import dataclass

from shardkeep.campaigns.realms.behaviours.hooks import MobTrait
from shardkeep.campaigns.realms.content.derived import Content
from shardkeep.campaigns.realms.content.schema import (
    TICKS_PER_SECOND,
    Debuff,
    Elite,
    MobSpec,
    rounded,
    ticks,
)
from shardkeep.campaigns.realms.state import Cause

_ORDINARY = Elite(name="", size="")


@dataclass(slots=True)
class MobStats:
    spec: MobSpec
    cause: Cause  # of its blows; it also gives its name
    sprite: str
    size: str
    radius: float
    max_health: int
    armour: float
    damage: float
    step: float  # tiles a tick, before its move's `walk_mult`
    cooldown: int
    rest_mult: float
    trigger: float
    chase: float
    debuff_level: int
    resistances: dict[Debuff, int]
    phases: list[list[str]]  # of moves; only a boss has several phases, or moves
    traits: tuple[MobTrait, ...]
    xp: int
    gold: int
    drop_chance: float
    is_boss: bool = False


def stats_of(content: Content, stage_id: str, kind: str, elite_id: str | None = None) -> MobStats:
    tables, region_id = content.tables, content.region_of(stage_id)
    stage, region, spec = tables.stages[stage_id], tables.regions[region_id], tables.mobs[kind]
    tier, rules, pay = tables.tiers[spec.tier], tables.rules.mobs, tables.rules.rewards
    cause = Cause("mobs", kind, region_id, elite_id)
    elite = tables.elites[elite_id] if elite_id else _ORDINARY
    scale = next((draw.scale for draw in stage.mobs.values() if draw.tier == spec.tier), 1)
    worth = min(1, scale) * (pay.elite_mult * elite.reward_mult if elite_id else 1)
    trigger, chase = tier.trigger_tiles, tier.chase_tiles
    if spec.attack == "ranged":
        trigger = max(trigger, spec.reach_tiles * rules.ranged_range_mult)
        chase = max(chase, trigger * rules.ranged_range_mult)
    stats = MobStats(
        spec,
        cause=cause,
        sprite=content.role(cause).sprite,
        size=tier.size,
        radius=tables.sizes[tier.size].radius_tiles,
        max_health=rounded(spec.health * scale * stage.health_mult * elite.health_mult),
        armour=spec.armour + elite.armour,
        damage=spec.damage * scale * stage.damage_mult,
        step=spec.speed_tiles_s * elite.speed_mult / TICKS_PER_SECOND,
        cooldown=ticks(spec.cooldown_s * elite.rest_mult),
        rest_mult=elite.rest_mult,
        trigger=trigger,
        chase=chase,
        debuff_level=spec.debuff_level,
        resistances={spec.resist: spec.resist_level} if spec.resist else {},
        phases=[[spec.move]],
        traits=content.elite_traits[elite_id] if elite_id else (),
        xp=rounded(tier.xp * worth * pay.xp_mult * region.xp_mult),
        gold=rounded(tier.gold * worth * pay.gold_mult * region.gold_mult),
        drop_chance=min(1, tables.sizes[tier.size].drop_chance * region.drop_mult),
    )
    if elite_id and elite.always_drops:
        stats.drop_chance = 1
    for trait in stats.traits:
        stats.phases = trait.phases(stats.phases)
    if (fight := stage.boss) and kind == region.boss:
        stats.traits += content.boss_traits
        stats.is_boss, stats.phases = True, stage.boss_phases or region.boss_phases
        stats.max_health, stats.damage = fight.health, fight.damage
        stats.debuff_level = fight.modifier_level
        stats.resistances = dict.fromkeys(stats.resistances, fight.modifier_level)
        stats.step *= rules.boss_speed_mult
        stats.xp = rounded(fight.xp * region.xp_mult)
        stats.gold = rounded(fight.gold * region.gold_mult)
    return stats
