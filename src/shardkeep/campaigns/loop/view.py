"""What a player sees of a game of Loop, as plain data. The dice and secret powers stay hidden."""

from typing import Any

import msgspec

from shardkeep.campaigns.loop.rules import goals, inventory, levels, shop, undo
from shardkeep.campaigns.loop.rules.building import uses_left
from shardkeep.campaigns.loop.rules.equipment import known_loadout
from shardkeep.campaigns.loop.run import Run
from shardkeep.campaigns.loop.state import Battle, Building, Enemy, Purchase, Shop
from shardkeep.campaigns.loop.worlds.world import Goal


def view(run: Run) -> dict[str, Any]:
    state, world = run.state, run.world
    return {
        "world": {
            "name": world.name,
            "width": world.width,
            "height": world.height,
            "road": [[x, y] for x, y in world.road],
            "rules": msgspec.to_builtins(run.options),
            "rare_items": list(run.rare_items),
        },
        "goal": _goal(run, world.goal) if world.goal else None,
        "seconds": run.seconds,
        "cycles": state.cycles,
        "next_shop_cycle": shop.next_opening(run) if run.has_shop else None,
        "hero": _hero(run),
        "soldiers": [{"id": ally.id, "health": ally.health / 100} for ally in state.soldiers],
        "enemies": [_enemy(run, enemy) for enemy in state.enemies],
        "buildings": [_building(run, building) for building in state.buildings],
        "pickups": [{"kind": kind, **_at(run, place)} for place, kind in state.pickups.items()],
        "bosses": {kind: state.bosses.get(kind, "waiting") for kind in run.bosses},
        "battle": _battle(run, state.battle) if state.battle else None,
        "shop": _shop(run, state.shop) if state.shop else None,
    }


def _at(run: Run, place: int) -> dict[str, int]:
    x, y = run.board.road[place]
    return {"x": x, "y": y}


def _goal(run: Run, goal: Goal) -> dict[str, Any]:
    have, need = goals.progress(run, goal)
    shown: dict[str, Any] = {"goal": goal.goal, "have": have, "need": need}
    if goal.is_group:
        shown["subgoals"] = [_goal(run, subgoal) for subgoal in goal.subgoals]
    return shown


def _hero(run: Run) -> dict[str, Any]:
    hero, loadout = run.hero, known_loadout(run)
    return {
        **_at(run, hero.place),
        "health": hero.health / 100,
        "max_health": run.full_health / 100,
        "damage": loadout.damage_dealt(multiplier=run.board.damage_multiplier(hero.place)) / 100,
        "battle_radius": loadout.battle_radius,
        "gold": hero.gold,
        "experience": hero.experience,
        "worn": msgspec.to_builtins(hero.worn),
        "bag": msgspec.to_builtins(hero.bag),
        "overflows_next": next_lost.id if (next_lost := inventory.next_to_go(run)) else None,
        "hand": msgspec.to_builtins(hero.hand),
    }


def _enemy(run: Run, enemy: Enemy) -> dict[str, Any]:
    return {
        "id": enemy.id,
        "kind": enemy.kind,
        **_at(run, enemy.place),
        "level": enemy.level,
        "health": enemy.health / 100,
        "max_health": levels.full_health(run, enemy) / 100,
    }


def _building(run: Run, building: Building) -> dict[str, Any]:
    return {
        "id": building.id,
        "kind": building.kind,
        "x": building.x,
        "y": building.y,
        "built_on": building.built_on,
        "uses_left": uses_left(run, building),
    }


def _shop(run: Run, visit: Shop) -> dict[str, Any]:
    next_undo = None
    if trade := undo.next_to_undo(run):
        next_undo = {
            "trade": "buy" if isinstance(trade, Purchase) else "sell",
            "kinds": [item.kind for item in undo.traded_items(trade)],
            "price": trade.price,
        }
    return {
        "buying": dict(visit.buying),
        "selling": dict(visit.selling),
        "bought": list(visit.bought),
        "undo": next_undo,
    }


def _battle(run: Run, battle: Battle) -> dict[str, Any]:
    return {
        "round": battle.round,
        "stunned": battle.stunned_round > battle.round,
        "enemies": [
            _enemy(run, foe) | {"gap": foe.gap, "trance": foe.trance} for foe in battle.foes
        ],
    }
