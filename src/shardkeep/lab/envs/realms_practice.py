"""Starts a new hero inside a stage of Realms, fitted out as if he had earned his way there."""

from collections.abc import Iterator

from shardkeep.campaigns.realms.commands import Enter, Equip
from shardkeep.campaigns.realms.rules import inventory, portals
from shardkeep.campaigns.realms.run import Run


def send_into(run: Run, stage: str) -> None:
    hero, levels = run.hero, run.content.levels
    level = min(run.tables.stages[stage].level_req, len(levels))
    if level > hero.level:
        hero.level, hero.xp = level, levels[level - 1].xp_total
        hero.health = run.max_health
        for kind in _best_gear(run):
            if inventory.room_for(run, kind):
                inventory.equip(run, Equip(inventory.store(run, kind).id))
    run.scene.region = run.content.region_of(stage)
    portals.enter(run, Enter(stage))


def _best_gear(run: Run) -> Iterator[str]:
    """The dearest of each sort that his level allows. The melee weapon is last, so he holds it."""
    sorts = {kind: spec.slot for kind, spec in run.tables.armour.items()} | {
        kind: spec.kind for kind, spec in run.tables.weapons.items()
    }
    for sort in ("head", "chest", "boots", "ranged", "melee"):
        usable = [
            kind for kind in sorts if sorts[kind] == sort and not inventory.wearing_needs(run, kind)
        ]
        if usable:
            yield max(usable, key=lambda kind: run.content.items[kind].cost)
