"""What a player sees of Saga. The Gate's view is Keeper's, with Saga's numbers put in."""

from collections.abc import Iterator
from itertools import groupby
from typing import Any

import msgspec
from msgspec.structs import replace

from shardkeep.campaigns.keeper.text.public import public_view
from shardkeep.campaigns.keeper.view.battle import BattleView, Foe, Sign, see_battle
from shardkeep.campaigns.realms.view import shots_in_view, threats
from shardkeep.saga.combat import stats
from shardkeep.saga.combat.stats import HUNDREDTHS
from shardkeep.saga.content.schema import Move
from shardkeep.saga.events import Status
from shardkeep.saga.fields.gate_behaviours import moves_of
from shardkeep.saga.rules import arrivals, forecast, night, raids
from shardkeep.saga.rules.score import score
from shardkeep.saga.run import Run
from shardkeep.saga.state import HERO, Fighter, Offer
from shardkeep.saga.text.descriptions import describe
from shardkeep.text import all_of, tr


def statuses(fighter: Fighter) -> dict[Status, int]:
    amounts: dict[Status, int] = {
        "bleed": fighter.bleed.amount if fighter.bleed else 0,
        "burn": fighter.burn.amount if fighter.burn else 0,
        "strain": fighter.strain,
        "stagger": fighter.staggered,
        "trance": fighter.trance,
        "guard": fighter.guard,
        "empower": fighter.empowered,
        "aegis": fighter.aegis,
        "echo": fighter.echo,
    }
    return {status: amount for status, amount in amounts.items() if amount}


def see_gate(run: Run) -> BattleView:
    seen = see_battle(night.field_of(run).ruleset, lambda _, score: forecast.incoming(run, score))
    if forecast.has_chances(run):
        worst = forecast.incoming(run, is_worst=True)
        if worst.total > seen.incoming.total:
            seen = replace(seen, incoming=worst, includes_luck=True)
    foes = [_see_foe(run, foe) for foe in seen.foes]
    return replace(seen, attack=stats.might(run), heal=stats.flask_heal(run), foes=foes)


def _see_foe(run: Run, foe: Foe) -> Foe:
    enemy, creature = night.field_of(run).ruleset.find_enemy(foe.id), run.creature(foe.id)
    assert enemy
    signs = [sign for sign in foe.intent if sign.omen != "attack"]
    for key in enemy.intent.moves if enemy.intent else ():
        if (move := moves_of(creature)[key]).damage:
            others = (it for it in signs if it.omen != "wait")
            signs = [*_attack_signs(run, foe.id, move), *others]
    damage, notes = stats.might(run, foe.id), [note for note in foe.notes if note]
    if wielded := [run.tables.relics[it.kind].name for it in run.fighters[foe.id].wields]:
        notes.append(tr("He wields your {relics}.", relics=all_of(wielded)))
    blow = forecast.blow(run, foe.id).health
    return replace(foe, intent=signs, damage=damage, blow=blow, notes=notes)


def _attack_signs(run: Run, enemy: int, move: Move) -> Iterator[Sign]:
    """A sign for each run of equal blows, and a last one for their echoes."""
    own, echoes = forecast.enemy_blows(run, enemy, move)
    name = move.name or run.creature(enemy).name
    for size, equal in groupby(own):
        if (times := len([*equal])) > 1:
            text = tr(
                "{move}: attacks {times} times for {damage}", move=name, times=times, damage=size
            )
            yield Sign("attack", text, size, f"×{times}")
        else:
            yield Sign("attack", tr("{move}: attacks for {damage}", move=name, damage=size), size)
    if echoes:
        text = tr("Echo: if it wounds, it strikes again for {damage}", damage=sum(echoes))
        yield Sign("attack", text, sum(echoes))


def view(run: Run) -> dict[str, Any]:
    state, hero = run.state, run.hero
    offer = state.offers[-1] if state.offers else None
    seen = {
        "phase": state.phase,
        "act": state.act,
        "rank": state.rank,
        "twists": state.twists,
        "score": score(run),
        "boss": state.boss,
        "hero": {
            "kind": hero.kind,
            "health": run.health,
            "max_health": run.me.max_health,
            "might": stats.might(run),
            "armour": stats.armour(run),
            "gold": hero.gold,
            "flasks": hero.flasks,
            "has_horn": state.has_horn,
            "weapon": {"kind": hero.weapon.kind, "grade": hero.weapon.level},
            "relics": hero.relics,
            "shards": hero.shards,
            "cooldowns": _cooldowns(run),
            "statuses": statuses(run.me),
            "soldiers": [soldier.health // HUNDREDTHS for soldier in state.road.soldiers],
        },
        "tithed": state.tithed,
        "escaped": state.escaped,
        "offer": offer and _offer(offer),
        "map": _map(run),
        "enemies": [_enemy(run, it) for it in run.fighters if it != HERO and run.field.health(it)],
        "raid": _raid(run) if state.raid else None,
        "gate": _gate(run) if state.gate and state.gate.keeper.battle else None,
    }
    plain: dict[str, Any] = msgspec.json.decode(msgspec.json.encode(seen))
    return plain


def _cooldowns(run: Run) -> dict[str, int]:
    powers = [run.hero.weapon.kind, *run.hero.shards]
    return {power: run.me.cooldowns.get(power, 0) for power in powers}


def _offer(offer: Offer) -> dict[str, Any]:
    options = [msgspec.structs.asdict(option) for option in offer.options]
    return {"occasion": offer.occasion, "options": options}


def _map(run: Run) -> dict[str, Any]:
    state, land = run.state, run.state.land
    return {
        "road": land.road,
        "plots": land.plots,
        "place": state.road.hero.place,
        "lap": state.lap,
        "meter": state.meter,
        "raids_left": state.raids_left,
        "hand": state.road.hero.hand,
        "buildings": [
            {"id": it.id, "kind": it.kind, "x": it.x, "y": it.y, "tier": run.tier(it.id)}
            | {"is_wrecked": it.id in land.wrecked}
            for it in state.road.buildings
        ],
        "arrivals": arrivals.next_lap(run),
        "is_fighting": state.road.battle is not None,
    }


def _enemy(run: Run, enemy: int) -> dict[str, Any]:
    fighter = run.fighters[enemy]
    seen = {
        "id": enemy,
        "kind": fighter.kind,
        "health": run.field.health(enemy),
        "max_health": fighter.max_health,
        "damage": stats.might(run, enemy),
        "statuses": statuses(fighter),
    }
    if run.state.raid and (body := raids.field_of(run).body(enemy)):
        return seen | {"x": body.x, "y": body.y}
    places = {it.id: {"place": it.place} for it in run.state.road.all_enemies()}
    return seen | places.get(enemy, {})


def _raid(run: Run) -> dict[str, Any]:
    field = raids.field_of(run)
    raid, realms = field.raid, field.ruleset
    return {
        "tick": realms.state.tick,
        "wave": raid.wave_count - len(raid.waves),
        "waves": raid.wave_count,
        "flees_at": raid.flees_at,
        "tiles": realms.floor.rows,
        "x": field.hero.x,
        "y": field.hero.y,
        "dodge_ready": field.hero.dodge_ready,
        "special_ready": field.hero.special_ready,
        "threats": [{"shapes": it.shapes, "strikes": it.strikes} for it in threats(realms)],
        "shots": [{"x": it.x, "y": it.y, "dx": it.dx, "dy": it.dy} for it in shots_in_view(realms)],
        "soldiers": [{"x": it.x, "y": it.y} for it in raid.allies],
    }


def _gate(run: Run) -> dict[str, Any]:
    seen = public_view(night.field_of(run).ruleset.content, see_gate(run))
    for foe in seen["foes"]:
        stance = run.field.stance(foe["id"])
        foe["stance"] = stance and {"name": stance.name, "text": describe(stance)}
    return {key: seen[key] for key in ("turn", "actions", "foes", "incoming", "minigame")}
