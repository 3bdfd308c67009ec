"""What a player can see, for screens, bots and `Game.view`."""

from collections.abc import Iterator
from typing import Any, Literal, NamedTuple

import msgspec

from shardkeep.campaigns.realms.content.schema import ticks
from shardkeep.campaigns.realms.objective import Objective, objective
from shardkeep.campaigns.realms.rules import (
    equipment,
    hero_attacks,
    loot,
    portals,
    pouch,
    shop,
    undo,
    waking,
)
from shardkeep.campaigns.realms.rules.stations import stations
from shardkeep.campaigns.realms.run import Run
from shardkeep.campaigns.realms.space.directions import Point, length
from shardkeep.campaigns.realms.space.shapes import Shape
from shardkeep.campaigns.realms.state import Body, Mob, Shot, Threat
from shardkeep.campaigns.realms.text.names import name_of, objective_text
from shardkeep.campaigns.realms.text.refusals import explain

ARRIVED = 3  # tiles from the objective


class Status(NamedTuple):
    kind: str  # a debuff, or a kind of potion
    level: int
    ticks_left: int
    ticks: int
    is_debuff: bool


def bounds(run: Run) -> tuple[float, float, float, float]:
    """The left, right, top and bottom of the view."""
    (width, height), x, y = run.rules.combat.view, run.hero.x, run.hero.y
    return x - width / 2, x + width / 2, y - height / 2, y + height / 2


def mobs_in_view(run: Run) -> list[Mob]:
    left, right, top, bottom = bounds(run)
    return [mob for mob in run.scene.mobs if left <= mob.x <= right and top <= mob.y <= bottom]


def role_of(run: Run, mob: Mob) -> Literal["shield", "heal", "summon"] | None:
    """How a mob helps the others, if it does."""
    if not mob.elite:
        return None
    elite = run.tables.elites[mob.elite]
    if elite.shield:
        return "shield"
    if elite.heal:
        return "heal"
    return "summon" if elite.summon else None


def is_in_a_fight(run: Run) -> bool:
    return any(mob.mode not in waking.UNAWARE for mob in mobs_in_view(run))


def way_to(run: Run, goal: Objective) -> Point | None:
    """Which way the arrow to the objective points, round walls; `None` once the hero is there."""
    hero = run.hero
    if goal.at is None or length(goal.at[0] - hero.x, goal.at[1] - hero.y) < ARRIVED:
        return None
    x, y = goal.at
    if not run.floor.is_clear(hero.x, hero.y, x, y, run.hero_radius):
        x, y = run.routes.waypoint(hero.x, hero.y, run.hero_radius, goal.at) or goal.at
    return x - hero.x, y - hero.y


def shots_in_view(run: Run) -> list[Shot]:
    return [shot for shot in run.scene.shots if run.is_in_view(shot.x, shot.y)]


def threats(run: Run) -> list[Threat]:
    """Every attack being shown, each of which began in view. A charge's stays until it stops."""
    return run.scene.threats + [mob.threat for mob in run.scene.mobs if mob.threat]


def charged_shapes(run: Run) -> list[Shape]:
    """What the attack that the hero is charging would strike now."""
    hero = run.hero
    if not hero.charge:
        return []
    return hero_attacks.shapes_of(run, equipment.loadout(run), hero.charge.attack, hero.aim)


def statuses(run: Run, body: Body) -> Iterator[Status]:
    now = run.state.tick
    for debuff, it in body.afflictions.items():
        whole = ticks(run.tables.debuffs[debuff].levels[it.level - 1].duration_s)
        yield Status(debuff, it.level, it.ends - now, whole, is_debuff=True)
    for kind, buff in run.hero.buffs.items() if body is run.hero else ():
        potion = run.tables.potions[buff.potion]
        yield Status(kind, potion.level, buff.ends - now, ticks(potion.duration_s), is_debuff=False)


def view(run: Run) -> dict[str, Any]:
    scene, now, goal = run.scene, run.state.tick, objective(run)
    merchant, trade = shop.merchant_in_reach(run), undo.next_trade(run)
    return {
        "tick": now,
        "region": scene.region,
        "stage": scene.stage,
        "objective": {
            "text": objective_text(run.content, goal),
            "at": list(goal.at) if goal.at else None,
        },
        "tiles": list(run.floor.rows),
        "gate": list(run.layout.gateway(scene.gate).centre) if scene.gate is not None else None,
        "hero": _hero(run),
        "mobs": [_mob(run, mob) for mob in mobs_in_view(run)],
        "threats": [
            {"move": t.move, "shapes": msgspec.to_builtins(t.shapes), "strikes_in": t.strikes - now}
            for t in threats(run)
        ],
        "shots": [
            _fields(shot, "x y dx dy step radius") | {"source": shot.blow.source}
            for shot in shots_in_view(run)
        ],
        "loot": [_fields(it, "kind count x y") for it in scene.loot if run.is_in_view(it.x, it.y)],
        "chests": [
            _fields(chest, "kind x y is_open") | {"is_guarded": loot.is_guarded(run, chest)}
            for chest in scene.chests
            if run.is_in_view(chest.x, chest.y)
        ],
        "stations": [station._asdict() for station in stations(run)],
        "stock": {
            kind: run.content.items[kind].cost
            for kind in (shop.stock(run, merchant.kind) if merchant else ())
        },
        "undo": {"trade": trade.action} | _fields(trade, "kind price count") if trade else None,
        "lost_and_found": dict(run.state.lost_and_found),
        "stages": {
            stage: {
                "needs": (needs := portals.stage_needs(run, stage)) and explain(run.content, needs),
                "clears": run.state.tally.clears.get(stage, 0),
                "portals": portals.entrances(run, stage),
            }
            for stage in run.tables.stages
        },
    }


def _hero(run: Run) -> dict[str, Any]:
    hero, now, worn = run.hero, run.state.tick, equipment.loadout(run)
    return _fields(hero, "x y aim health level xp gold worn bags upgrades") | {
        "max_health": run.max_health,
        "armour": worn.armour,
        "resistances": dict(worn.resistances),
        "statuses": [status._asdict() for status in statuses(run, hero)],
        "attack_in": max(0, hero.attack_ready - now),
        "family": worn.family,
        "charge": hero.charge.share(now) if hero.charge else None,
        "special_in": max(0, hero.special_ready - now),
        "dodge_in": max(0, hero.dodge_ready - now),
        "pouch": [
            _fields(flask, "kind count") | {"locked_for": pouch.locked_for(run, flask.kind)}
            if flask
            else None
            for flask in hero.pouch
        ],
    }


def _mob(run: Run, mob: Mob) -> dict[str, Any]:
    seen = _fields(mob, "id kind x y health mode elite summoner")
    seen["role"] = role_of(run, mob)
    seen["statuses"] = [status._asdict() for status in statuses(run, mob)]
    seen["name"] = name_of(run.content, (stats := run.stats(mob)).cause)
    return seen | _fields(stats, "size radius max_health")


def _fields(thing: object, names: str) -> dict[str, Any]:
    plain: dict[str, Any] = msgspec.to_builtins({it: getattr(thing, it) for it in names.split()})
    return plain
