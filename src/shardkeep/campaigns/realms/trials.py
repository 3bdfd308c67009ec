"""Puts the hero in the fight where he would meet one entry of the tables."""

from shardkeep.campaigns.realms.commands import Enter
from shardkeep.campaigns.realms.derived import Content
from shardkeep.campaigns.realms.rules import bags, peopling, portals, waking
from shardkeep.campaigns.realms.run import Run
from shardkeep.campaigns.realms.space.directions import Point, length
from shardkeep.campaigns.realms.specs import Potion
from shardkeep.campaigns.realms.state import Flask, Mob, Scene


def residents(content: Content, stage_id: str) -> list[str]:
    """The mobs that a stage may hold, its boss last."""
    tables, stage = content.tables, content.tables.stages[stage_id]
    tiers = [draw.tier for draw in stage.mobs.values() if draw.count]
    boss = [tables.regions[content.region_of(stage_id)].boss] if stage.boss else []
    return [kind for kind, mob in tables.mobs.items() if mob.tier in tiers] + boss


def arrange(run: Run, table: str, entry: str, *, at_the_end: bool) -> None:
    """The fight is in the stage's first room with mobs, or else in its last."""
    stages = list(run.tables.stages)
    stage = next((name for name in stages if entry in _uses(run.content, name, table)), stages[0])
    run.hero.level = min(run.tables.stages[stage].level_req, len(run.content.levels))
    run.hero.xp, run.hero.health = run.content.levels[run.hero.level - 1].xp_total, run.max_health
    run.state.scene = Scene(run.content.region_of(stage))
    run.survey()
    portals.enter(run, Enter(stage))
    at_the_end |= table == "mobs" and entry == run.region.boss
    host = (max if at_the_end else min)(run.scene.mobs, key=lambda mob: mob.room)
    _stand_by(run, host)
    if table in ("mobs", "elites", "moves"):
        _replace_mobs(run, host, table, entry)
    elif table in ("armour", "weapons", "potions"):
        _hand_over(run, entry)
    for mob in (mob for mob in run.scene.mobs if mob.room == host.room):
        waking.wake(run, mob)


def _uses(content: Content, stage_id: str, table: str) -> list[str]:
    """The ids of one table that a stage depends on."""
    stage, kinds = content.tables.stages[stage_id], residents(content, stage_id)
    tiers = [content.tables.mobs[kind].tier for kind in kinds]
    uses = {
        "stages": [stage_id],
        "maps": [stage.map],
        "difficulties": [stage.difficulty],
        "hazards": stage.hazards,
        "elites": stage.elites,
        "mobs": kinds,
        "tiers": tiers,
        "sizes": [content.tables.tiers[tier].size for tier in tiers],
    }
    return uses.get(table, [content.region_of(stage_id)])


def _stand_by(run: Run, mob: Mob) -> None:
    gap = run.breed(mob).radius + run.hero_radius + 1

    def error(spot: Point) -> float:
        return abs(length(spot[0] - mob.x, spot[1] - mob.y) - gap)

    run.hero.x, run.hero.y = min(run.layout.footholds(mob.room, run.hero_radius), key=error)
    run.scene.room, run.scene.seen = mob.room, [mob.room]


def _replace_mobs(run: Run, host: Mob, table: str, entry: str) -> None:
    """Two of them, one nearly dead, so that both its attacks and its death are played."""
    kind, elite = entry if table == "mobs" else host.kind, entry if table == "elites" else None
    spots = run.layout.footholds(host.room, run.content.radius(run.tables.mobs[kind].tier))
    at = min(spots, key=lambda spot: length(spot[0] - host.x, spot[1] - host.y), default=host.home)
    run.scene.mobs[:] = [mob for mob in run.scene.mobs if mob.room != host.room]
    dying, whole = (peopling.spawn(run, kind, at, host.room, elite) for _ in range(2))
    dying.health = 1
    if table == "moves":
        run.breed(whole).phases = [[entry]] * len(run.breed(whole).phases)


def _hand_over(run: Run, kind: str) -> None:
    spec = run.content.items[kind]
    if isinstance(spec, Potion):
        run.hero.pouch[0], run.hero.health = Flask(kind, 1), max(1, run.max_health // 3)
    elif bags.room_for(run, kind):
        run.hero.worn[bags.slot_of(spec)] = bags.store(run, kind).id
