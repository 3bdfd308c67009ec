"""When each of Keeper's hints applies."""

from collections.abc import Callable
from functools import cache
from pathlib import Path

from shardkeep.campaigns.keeper.view import BattleSight, HomeSight
from shardkeep.engine.content.files import read_table
from shardkeep.ui.keeper.context import KeeperContext
from shardkeep.ui.play.hints import Coach, Lessons

IN_BATTLE: dict[str, Callable[[BattleSight], object]] = {
    "attack": lambda sight: True,
    "intents": lambda sight: True,
    "heal": lambda sight: sight.health <= sight.max_health - sight.heal,
    "inspect": lambda sight: True,
}
AT_HOME: dict[str, Callable[[HomeSight], object]] = {
    "shop": lambda sight: sight.report,
    "boss": lambda sight: sight.boss,
}


@cache
def lessons() -> Lessons:
    return read_table(Path(__file__).with_name("lessons.toml"), Lessons)


def coach_for(context: KeeperContext) -> Coach:
    def applies(name: str) -> object:
        if isinstance(context.sight, BattleSight):
            return name in IN_BATTLE and IN_BATTLE[name](context.sight)
        return name in AT_HOME and AT_HOME[name](context.sight)

    return Coach(context.ui, context.session, lessons().hints, applies)
