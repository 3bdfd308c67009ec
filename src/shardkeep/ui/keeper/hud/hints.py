"""When each of Keeper's hints applies."""

from collections.abc import Callable
from functools import cache
from pathlib import Path

from shardkeep.campaigns.keeper.view import BattleView, HomeView
from shardkeep.engine.content.files import read_table
from shardkeep.ui.keeper.context import KeeperContext
from shardkeep.ui.play.hints import Hints, Lessons

IN_BATTLE: dict[str, Callable[[BattleView], object]] = {
    "attack": lambda view: True,
    "intents": lambda view: True,
    "heal": lambda view: view.health <= view.max_health - view.heal,
    "inspect": lambda view: True,
}
AT_HOME: dict[str, Callable[[HomeView], object]] = {
    "shop": lambda view: view.report,
    "boss": lambda view: view.boss,
}


@cache
def lessons() -> Lessons:
    return read_table(Path(__file__).with_name("lessons.toml"), Lessons)


def hints_for(context: KeeperContext) -> Hints:
    def applies(name: str) -> object:
        if isinstance(context.view, BattleView):
            return name in IN_BATTLE and IN_BATTLE[name](context.view)
        return name in AT_HOME and AT_HOME[name](context.view)

    return Hints(context.ui, context.session, lessons().hints, applies)
