"""Teaches the first battle, one short hint for each action."""

from collections.abc import Callable
from typing import NamedTuple

from shardkeep.campaigns.keeper.sight import BattleSight
from shardkeep.terminal.sitting import Sitting


class Hint(NamedTuple):
    lesson: str
    text: str
    is_due: Callable[[BattleSight], bool] = lambda sight: True


HINTS = (
    Hint("keeper.terminal.attack", "Hint: choose an enemy's number to attack it."),
    Hint(
        "keeper.terminal.intent",
        "Hint: when your actions run out, each enemy still alive does what it shows.",
    ),
    Hint(
        "keeper.terminal.heal",
        "Hint: h heals you for one action. Each Heal in a battle is weaker.",
        lambda sight: sight.health < sight.max_health,
    ),
    Hint("keeper.terminal.inspect", "Hint: i explains every enemy and this place, for free."),
)


def next_hint(sitting: Sitting, sight: BattleSight) -> Hint | None:
    if sitting.game.state.level or not sitting.settings.hints:
        return None
    return next((h for h in HINTS if not sitting.knows(h.lesson) and h.is_due(sight)), None)
