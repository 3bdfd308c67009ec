"""Finds the staging of each mini-game, timed or untimed."""

from typing import Any

from shardkeep.campaigns.keeper.content.schema import MinigameName
from shardkeep.ui.keeper.scene.minigames import bar, count, final_boss, hymn, lanes, numbers, shape
from shardkeep.ui.keeper.scene.minigames.staging import Staging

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
    "shape": (final_boss.UntimedLocks, final_boss.TimedLock),
    "bar": (final_boss.UntimedKey, final_boss.TimedKey),
    "numbers": (final_boss.UntimedHour, final_boss.TimedHour),
    "hymn": (final_boss.UntimedNames, final_boss.TimedNames),
    "lanes": (final_boss.UntimedStones, final_boss.TimedStones),
    "count": (final_boss.UntimedHoard, final_boss.TimedHoard),
}
BY_BOSS = {"keeper": KEEPERS, "keeper_unbound": KEEPERS}


def staging_of(boss: str, name: MinigameName, is_timed: bool) -> type[Staging[Any]]:
    return BY_BOSS.get(boss, STAGINGS)[name][is_timed]
