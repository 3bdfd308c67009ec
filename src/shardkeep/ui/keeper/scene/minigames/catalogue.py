"""Finds the staging of each mini-game, timed or untimed."""

from typing import Any

from shardkeep.campaigns.keeper.content.schema import MinigameName
from shardkeep.ui.keeper.scene.minigames import bar, count, hymn, kept, lanes, numbers, shape
from shardkeep.ui.keeper.scene.minigames.stage import Staging

Stagings = dict[MinigameName, tuple[type[Staging[Any]], type[Staging[Any]]]]  # untimed, timed
STAGINGS: Stagings = {
    "shape": (shape.UntimedShape, shape.TimedShape),
    "bar": (bar.UntimedBar, bar.TimedBar),
    "numbers": (numbers.UntimedNumbers, numbers.TimedNumbers),
    "hymn": (hymn.UntimedHymn, hymn.Hymn),
    "lanes": (lanes.UntimedLanes, lanes.TimedLanes),
    "count": (count.UntimedCount, count.Count),
}
KEEPERS: Stagings = {
    "shape": (kept.UntimedLocks, kept.TimedLock),
    "bar": (kept.UntimedKey, kept.TimedKey),
    "numbers": (kept.UntimedHour, kept.TimedHour),
    "hymn": (kept.UntimedNames, kept.TimedNames),
    "lanes": (kept.UntimedStones, kept.TimedStones),
    "count": (kept.UntimedHoard, kept.TimedHoard),
}
BY_BOSS = {"keeper": KEEPERS, "keeper_unbound": KEEPERS}


def staging_of(boss: str, name: MinigameName, is_timed: bool) -> type[Staging[Any]]:
    return BY_BOSS.get(boss, STAGINGS)[name][is_timed]
