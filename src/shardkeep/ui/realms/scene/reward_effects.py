"""Shows what the hero gains, loses and uses."""

from shardkeep.campaigns.realms import events
from shardkeep.campaigns.realms.state import HERO
from shardkeep.engine.core.messages import Event
from shardkeep.text import tr
from shardkeep.ui.art import palette
from shardkeep.ui.realms.context import RealmsContext
from shardkeep.ui.realms.scene import effects
from shardkeep.ui.realms.scene.stage import Stage
from shardkeep.ui.toolkit.canvas import Point


class RewardEffects:
    def __init__(self, context: RealmsContext, stage: Stage) -> None:
        self._ui, self._run, self._stage, self._effects = (
            context.ui,
            context.run,
            stage,
            stage.effects,
        )
        self._source: Point = (0.0, 0.0)  # of any gold that is gained next

    def show(self, event: Event) -> None:
        hero, items = self._run.hero, self._run.content.items
        match event:
            case events.Died(target) if target != HERO:
                mob = self._stage.actors[target].mob
                self._source = (mob.x, mob.y)
            case events.Opened(_, x, y):
                self._source = (x, y)
                self._effects.add(effects.puff(1, palette.GOLD, 8), (x, y), 0.45)
            case events.Gained("gold", amount):
                flight = effects.coins(min(9, 1 + amount // 6), lambda: self._stage.hero_chest)
                self._effects.add(flight, self._source, 0.7)
                x, y = self._source
                self._effects.say(tr("+{gold} gold", gold=amount), (x, y + 0.8), palette.GOLD, 15)
                self._ui.speaker.play("coin")
            case events.Gained("item", _, str(kind)):
                self._stage.say(HERO, items[kind].name, "#dcc2ff", 18, 1.6)
                self._ui.speaker.play("loot")
            case events.Overflowed(kind):
                advice = tr(
                    "No room for {item}. Press {key} to make room, "
                    "or leave it for the lost and found.",
                    item=items[kind].name,
                    key=self._ui.prompts.spell("{realms.inventory}"),
                )
                self._ui.say(advice)
            case events.Dropped(kind):
                notice = tr(
                    "You dropped {item}. "
                    "If you leave it, any merchant's lost and found will have it.",
                    item=items[kind].name,
                )
                self._ui.say(notice)
            case events.Healed(target, amount):
                self._stage.say(target, f"+{amount}", palette.LIME, 22)
            case events.Drank(kind):
                self._stage.say(HERO, items[kind].name, palette.SKY, 17, 1.2)
            case events.Equipped(_, kind):
                self._stage.say(HERO, items[kind].name, palette.WHITE, 17, 1.2)
            case events.LevelledUp(level) if level == hero.level:  # the last, of several at once
                self._effects.add(effects.puff(1.8, palette.GOLD, 12), (hero.x, hero.y), 0.6)
                self._effects.say(
                    tr("Level {level}!", level=level), (hero.x, hero.y - 2.4), palette.GOLD, 30, 1.8
                )
            case events.Unlocked(_, portal):
                x, y = self._run.layout.portals[portal]
                self._effects.add(effects.puff(2, palette.TEAL, 12), (x, y), 0.6)
                self._ui.say(tr("Entrance unlocked. You can now start this stage from here."))
