"""When each of Realms' hints applies."""

from collections.abc import Callable
from functools import cache, partial
from pathlib import Path

from shardkeep.campaigns.realms import view
from shardkeep.campaigns.realms.rules import equipment, inventory, loot
from shardkeep.campaigns.realms.run import Run
from shardkeep.engine.content.files import read_table
from shardkeep.ui.play.hints import Hints, Lessons
from shardkeep.ui.realms.context import RealmsContext
from shardkeep.ui.realms.scene import roles


def _holds_gear_too_high(run: Run) -> bool:
    levels = (getattr(run.content.items[it.kind], "level_req", 0) for it in inventory.carried(run))
    return any(level > run.hero.level for level in levels)


def _holds_the_knife(run: Run) -> bool:
    weapon = equipment.loadout(run).weapon
    return weapon.kind == "melee" and not weapon.cost


def _holds_a_charged_weapon(run: Run) -> bool:
    chain = run.tables.families[equipment.loadout(run).family].chain
    return any(run.tables.attacks[name].charge_beats for name in chain)


def _sees_role(role: roles.Role, run: Run) -> bool:
    return any(mob.elite and roles.role_of(run, mob) is role for mob in view.mobs_in_view(run))


def _has_guarded_chest(run: Run) -> bool:
    chests = (chest for chest in run.scene.chests if chest.room == run.scene.room)
    return any(not chest.is_open and loot.is_guarded(run, chest) for chest in chests)


ANY_TIME: dict[str, Callable[[Run], object]] = {
    "attack": lambda run: run.stage,
    "shield": partial(_sees_role, roles.SHIELD),
    "heal": partial(_sees_role, roles.HEAL),
    "summon": partial(_sees_role, roles.SUMMON),
    "special": lambda run: (
        run.state.tally.kills and not run.hero.special_ready and view.is_in_a_fight(run)
    ),
    "charge": lambda run: run.stage and _holds_a_charged_weapon(run),
    "close": lambda run: view.is_in_a_fight(run) and _holds_the_knife(run),
    "debuff": lambda run: run.hero.afflictions,
}
IN_PEACE: dict[str, Callable[[Run], object]] = {
    "walk": lambda run: not run.stage and not run.state.tally.kills,
    "gate": lambda run: run.scene.gate is not None and run.scene.gate == run.scene.room,
    "chest": _has_guarded_chest,
    "too_high": _holds_gear_too_high,
    "swap": lambda run: run.stage and run.state.tally.kills,
    "shop": lambda run: not run.stage and run.hero.gold,
    "pouch": lambda run: not run.stage and len(run.hero.pouch) > 1 and None in run.hero.pouch,
}


@cache
def lessons() -> Lessons:
    return read_table(Path(__file__).with_name("lessons.toml"), Lessons)


def coach_for(context: RealmsContext, is_in_a_fight: Callable[[], bool]) -> Hints:
    def applies(name: str) -> object:
        if name in ANY_TIME:
            return ANY_TIME[name](context.run)
        if name in IN_PEACE:
            return not is_in_a_fight() and IN_PEACE[name](context.run)
        return is_in_a_fight()

    return Hints(context.ui, context.session, lessons().hints, applies)
