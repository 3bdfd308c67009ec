"""Finds the staging of each mini-game, timed or untimed."""

from typing import Any

from shardkeep.campaigns.keeper.content.schema import MinigameName
from shardkeep.ui.keeper.scene.minigames import bar, count, hymn, lanes, numbers, shape
from shardkeep.ui.keeper.scene.minigames.stage import Staging

STAGINGS: dict[MinigameName, tuple[type[Staging[Any]], type[Staging[Any]]]] = {  # untimed, timed
    "shape": (shape.UntimedShape, shape.TimedShape),
    "bar": (bar.UntimedBar, bar.TimedBar),
    "numbers": (numbers.UntimedNumbers, numbers.TimedNumbers),
    "hymn": (hymn.UntimedHymn, hymn.Hymn),
    "lanes": (lanes.UntimedLanes, lanes.TimedLanes),
    "count": (count.UntimedCount, count.Count),
}
