"""Writes over the fighters what befalls them."""

from shardkeep.campaigns.realms.state import HERO
from shardkeep.ui.realms.context import RealmsContext
from shardkeep.ui.realms.scene import effects
from shardkeep.ui.realms.scene.camera import TILE
from shardkeep.ui.realms.scene.hero_drawing import CHEST
from shardkeep.ui.realms.scene.stage import Stage
from shardkeep.ui.toolkit.canvas import Point


class Captions:
    def __init__(self, context: RealmsContext, stage: Stage) -> None:
        self._run, self._stage, self._effects = context.run, stage, stage.effects

    def say(
        self, target: int, text: str, colour: str, size: int, seconds: float = effects.WORD_SECONDS
    ) -> None:
        """What befalls the hero is written by his feet, apart from what he does to others."""
        at = self.above(target, -1.5 if target == HERO else 2.7)
        self._effects.say(text, at, colour, size, seconds, stacks_down=target == HERO)

    def above(self, target: int, chests: float) -> Point:
        """A point so many times as high as a figure's middle, in tiles."""
        if target == HERO:
            return self._run.hero.x, self._run.hero.y - chests * CHEST * 1.2 / TILE
        figure = self._stage.figures[target]
        return figure.mob.x, figure.mob.y - chests * figure.chest / TILE
