"""When each of the first world's hints applies, and what it points at."""

from collections.abc import Callable
from functools import cache
from pathlib import Path

from shardkeep.campaigns.loop.rules.inventory import bag_is_full, hand_is_full, potions
from shardkeep.campaigns.loop.run import Run
from shardkeep.engine.content.files import read_table
from shardkeep.ui.loop.context import LoopContext
from shardkeep.ui.play.hints import Hints, Lessons


@cache
def lessons() -> Lessons:
    return read_table(Path(__file__).with_name("lessons.toml"), Lessons)


def _first(prefix: str, matches: list[object]) -> str | None:
    """The name of the control that shows the first match."""
    return next((f"{prefix}:{index}" for index, match in enumerate(matches) if match), None)


def _upgrade(run: Run) -> str | None:
    slots = [run.content.items[item.kind].slot for item in run.hero.bag]
    return _first("bag", [slot and slot not in run.hero.worn for slot in slots])


def _spawner(run: Run) -> str | None:
    return _first("card", [run.content.buildings[card.kind].spawns for card in run.hero.hand])


def _support(run: Run) -> str | None:
    specs = [run.content.buildings[card.kind] for card in run.hero.hand]
    return _first("card", [spec.shoots or spec.emboldens for spec in specs])


def _has_unused_bonus_weapon(run: Run) -> bool:
    kinds = {kind for item in run.hero.bag for kind in run.content.items[item.kind].bonus_against}
    return any(enemy.kind in kinds for enemy in run.state.enemies)


MOVING_TARGETS = {"upgrade": _upgrade, "spawner": _spawner, "support": _support}
SITUATIONS: dict[str, Callable[[Run], object]] = {
    "shop": lambda run: run.state.shop,
    "walk": lambda run: True,
    "potion": lambda run: run.hero.health < run.full_health / 2 and potions(run),
    "card": lambda run: run.hero.hand,
    "gear": _upgrade,
    "spawner": _spawner,
    "support": _support,
    "stake": _has_unused_bonus_weapon,
    "overflow": lambda run: hand_is_full(run) or bag_is_full(run),
    "snowball": lambda run: run.state.cycles >= 3,
    "speed": lambda run: True,
}


def coach_for(context: LoopContext) -> Hints:
    run = context.run
    world = run.content.worlds.get(context.game.setup.world_id)
    hints = lessons().hints if world and world.teaches else {}

    def applies(name: str) -> object:
        is_in_place = (name == "shop") == bool(run.state.shop)
        return is_in_place and not context.game.is_over and SITUATIONS[name](run)

    coach = Hints(context.ui, context.session, hints, applies)
    context.listeners.append(coach.notice)
    return coach


def locate(run: Run, target: str) -> str | None:
    return MOVING_TARGETS[target](run) if target in MOVING_TARGETS else target
