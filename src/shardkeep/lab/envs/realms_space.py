"""The shapes and bounds of Realms' observation, which are promised in docs/gymnasium.md."""

from math import ceil
from typing import NamedTuple, Self, get_args

from gymnasium import spaces

from shardkeep.campaigns.realms.content.derived import Content
from shardkeep.campaigns.realms.content.schema import TICKS_PER_SECOND, Debuff, Tables
from shardkeep.campaigns.realms.rules.inventory import SECTIONS
from shardkeep.campaigns.realms.rules.stations import StationKind
from shardkeep.campaigns.realms.space.floor import WIDEST
from shardkeep.campaigns.realms.state import Mode
from shardkeep.lab.envs.arrays import FLAG, SIGNED, Columns, box, ceiling

ENTRANCES = 3  # R28
UPGRADES = (*SECTIONS, "pouch")
ACROSS, DOWN = 12, 6  # tiles on each side of the hero's
STATUSES = 12
BRIEF = 60 * TICKS_PER_SECOND  # longer than any attack or rest
LEVEL = 10  # of a debuff, a potion, a resistance or an upgrade
FAR = 50  # tiles; further than any attack reaches


class SpaceSizes(NamedTuple):
    """The sizes of the spaces. The defaults leave room for new content."""

    armour: int = 64
    weapons: int = 64
    potions: int = 24
    pouch: int = 4
    regions: int = 4
    stages: int = 36

    @classmethod
    def needed_by(cls, tables: Tables) -> Self:
        pouch = max(level.slots for level in tables.upgrades["pouch"].levels)
        items = (len(tables.armour), len(tables.weapons), len(tables.potions))
        return cls(*map(max, (*items, pouch, len(tables.regions), len(tables.stages)), cls()))


def item_rows(tables: Tables, sizes: SpaceSizes) -> list[str | None]:
    """The kind in each row. Each section has spare rows, so a new kind moves no other."""
    sections = (
        (tables.armour, sizes.armour),
        (tables.weapons, sizes.weapons),
        (tables.potions, sizes.potions),
    )
    return [kind for kinds, rows in sections for kind in (*kinds, *[None] * (rows - len(kinds)))]


def effects(tables: Tables) -> list[str]:
    """The kind of status in each row."""
    return list(dict.fromkeys([*get_args(Debuff), *(it.kind for it in tables.potions.values())]))


def boxes(content: Content, sizes: SpaceSizes, has_specials: bool) -> dict[str, spaces.Box]:
    tables, top = content.tables, content.levels[-1]
    floors = [
        it.floor for it in (*map(content.map, tables.maps), *map(content.hub, tables.regions))
    ]
    side = ceiling(200, *(max(floor.width, floor.height) for floor in floors))
    rows = sizes.armour + sizes.weapons + sizes.potions
    price = ceiling(10_000, *(item.cost for item in content.items.values()))
    stack = ceiling(100, tables.rules.items.potion_stack)
    slots = ceiling(100, *(it.slots for each in tables.upgrades.values() for it in each.levels))
    waits = [it.duration_s + it.cooldown_s for it in tables.potions.values()]
    wait = ceiling(300, *waits) * TICKS_PER_SECOND
    health = ceiling(1000, top.max_health)
    hero: Columns = {
        "x": side, "y": side, "x_in_tile": 1, "y_in_tile": 1, "aim_x": SIGNED, "aim_y": SIGNED,
        "health": health, "max_health": health, "level": ceiling(50, len(content.levels)),
        "xp": ceiling(100_000, top.xp_total), "gold": 100 * price,
        "attack_in": BRIEF, "dodge_in": BRIEF, "is_dodging": FLAG, "armour": 100,
        "damage": ceiling(1000, *(2 * weapon.damage for weapon in tables.weapons.values())),
        "cooldown": BRIEF, "reach": FAR, "is_ranged": FLAG,
        "resists_bleeding": LEVEL, "resists_knockback": LEVEL, "resists_element": LEVEL,
        "region": sizes.regions, "stage": sizes.stages, "is_sealed": FLAG, "is_cleared": FLAG,
    }  # fmt: skip
    objective: Columns = {"x": SIGNED, "y": SIGNED, "mobs_left": 1000, "stage": sizes.stages}
    item: Columns = {"owned": stack * slots, "is_worn": FLAG, "is_stocked": FLAG, "price": price}
    stage: Columns = {"is_open": FLAG, "clears": 1000, "entrance_1": FLAG, "entrance_2": FLAG}
    weapon: Columns = {
        "family": ceiling(10, len(tables.families)),
        "chain": ceiling(10, *(len(family.chain) for family in tables.families.values())),
        "charge": 1, "special_in": BRIEF,
    }  # fmt: skip
    return {
        "hero": box(hero),
        "items": box(item, rows),
        "objective": box(objective),
        "pouch": box({"kind": rows, "count": stack, "locked_for": wait}, sizes.pouch),
        "sections": box({"level": LEVEL, "slots": slots, "free_slots": slots}, len(UPGRADES)),
        "stages": box(stage, sizes.stages),
        "statuses": box({"level": LEVEL, "ticks_left": wait}, max(STATUSES, len(effects(tables)))),
        **({"weapon": box(weapon)} if has_specials else {}),
        **_surroundings(tables, side, rows, stack),
    }


def _surroundings(tables: Tables, side: float, items: int, stack: float) -> dict[str, spaces.Box]:
    across, down = (ceil(it / 2) + 1 for it in tables.rules.combat.view)
    in_view: Columns = {"x": (-across, across), "y": (-down, down)}
    far = (-FAR - max(across, down), FAR + max(across, down))
    stages = tables.stages.values()
    scales = [it.health_mult * draw.scale for it in stages for draw in it.mobs.values()]
    strongest = max(mob.health for mob in tables.mobs.values()) * max(scales, default=1)
    strongest *= max([1, *(elite.health_mult for elite in tables.elites.values())])
    health = ceiling(10_000, strongest, *(stage.boss.health for stage in stages if stage.boss))
    mob: Columns = {
        "kind": ceiling(100, len(tables.mobs)), **in_view, "radius": WIDEST,
        "health": health, "max_health": health, "mode": len(get_args(Mode)),
        "elite": ceiling(30, len(tables.elites)), "is_boss": FLAG,
        "bleeding": LEVEL, "element": LEVEL,
    }  # fmt: skip
    threat: Columns = {
        "shape": 3, "x": far, "y": far, "radius": FAR, "dx": SIGNED, "dy": SIGNED, "length": FAR,
        "degrees": 360, "move": ceiling(30, len(tables.moves)), "strikes_in": (-BRIEF, BRIEF),
        "gap": far,
    }  # fmt: skip
    shot: Columns = {"side": 2, **in_view, "radius": WIDEST, "dx": SIGNED, "dy": SIGNED, "step": 2}
    chest: Columns = {
        "kind": ceiling(10, len(tables.chests) + 1), **in_view, "is_open": FLAG, "is_guarded": FLAG,
    }  # fmt: skip
    station: Columns = {
        "kind": len(get_args(StationKind)), "x": (-side, side), "y": (-side, side),
        "to": ceiling(20, len(tables.maps), len(tables.regions)),
    }  # fmt: skip
    return {
        "chests": box(chest, 4),
        "loot": box({"kind": items, **in_view, "count": stack}, 8),
        "mobs": box(mob, 32),
        "shots": box(shot, 32),
        "stations": box(station, 8),
        "threats": box(threat, 32),
        "tiles": spaces.Box(0, FLAG, (3, 2 * DOWN + 1, 2 * ACROSS + 1)),
    }
