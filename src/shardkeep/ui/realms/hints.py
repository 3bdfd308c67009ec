"""When each of Realms' hints applies."""

from collections.abc import Callable
from functools import cache
from pathlib import Path

from shardkeep.campaigns.realms import sight
from shardkeep.campaigns.realms.commands import Drink
from shardkeep.campaigns.realms.rules import bags, loot, pouch, stats
from shardkeep.campaigns.realms.run import Run
from shardkeep.engine.files import read_table
from shardkeep.ui.menus.coach import Coach, Lessons
from shardkeep.ui.realms.table import Table


def _can_heal(run: Run) -> bool:
    flask = run.hero.pouch[0]
    is_healing = flask is not None and run.tables.potions[flask.kind].heal > 0
    is_hurt = run.hero.health < run.max_health / 2
    return is_hurt and is_healing and not pouch.why_not_drink(run, Drink(0))


def _holds_gear_too_high(run: Run) -> bool:
    levels = (getattr(run.content.items[it.kind], "level_req", 0) for it in bags.carried(run))
    return any(level > run.hero.level for level in levels)


SITUATIONS: dict[str, Callable[[Run], object]] = {
    "walk": lambda run: not run.stage and not run.state.tally.kills,
    "drink": _can_heal,
    "attack": lambda run: run.stage,
    "dodge": lambda run: run.stage and run.state.tally.kills,
    "chest": lambda run: any(
        chest.room == run.scene.room and not chest.is_open and loot.is_guarded(run, chest)
        for chest in run.scene.chests
    ),
    "debuff": lambda run: run.hero.afflictions,
    "too_high": _holds_gear_too_high,
    "swap": lambda run: (
        run.state.tally.kills > 8
        and stats.loadout(run).weapon.kind == "melee"
        and not sight.mobs_in_view(run)
    ),
    "shop": lambda run: not run.stage and run.hero.gold,
    "pouch": lambda run: not run.stage and len(run.hero.pouch) > 1 and None in run.hero.pouch,
}


@cache
def lessons() -> Lessons:
    return read_table(Path(__file__).with_name("lessons.toml"), Lessons)


def coach_for(table: Table) -> Coach:
    hints = lessons().hints
    return Coach(table.ui, table.playthrough, hints, lambda name: SITUATIONS[name](table.run))
