"""The effects that rewards start: gold, items, levels, and a way that opens."""

from shardkeep.campaigns.realms import events
from shardkeep.campaigns.realms.content.schema import TICKS_PER_SECOND
from shardkeep.campaigns.realms.state import HERO
from shardkeep.engine.core.messages import Event
from shardkeep.text import tr, tr_later
from shardkeep.ui.art import palette
from shardkeep.ui.realms.context import RealmsContext
from shardkeep.ui.realms.scene import effects, gates
from shardkeep.ui.realms.scene.actors import DYING_SECONDS
from shardkeep.ui.realms.scene.stage import Stage
from shardkeep.ui.realms.scene.styles import gate_style
from shardkeep.ui.toolkit.canvas import Point

GOLD_GAINED = tr_later("+{amount} gold")


class RewardEffects:
    def __init__(self, context: RealmsContext, stage: Stage) -> None:
        self._ui, self._run, self._stage, self._effects = (
            context.ui,
            context.run,
            stage,
            stage.effects,
        )
        self._source: Point = (0.0, 0.0)  # of any gold that is gained next
        self._opened: tuple[object, float] | None = None  # a scene, and the tick to say so at

    def show(self, event: Event) -> None:
        hero, items = self._run.hero, self._run.content.items
        match event:
            case events.Died(target) if target != HERO:
                mob = self._stage.actors[target].mob
                self._source = (mob.x, mob.y)
            case events.Opened(_, x, y):
                self._source = (x, y)
                self._effects.decorate(effects.puff(1, palette.GOLD, 8), (x, y), 0.45)
            case events.Gained("gold", amount):
                flight = effects.coins(min(9, 1 + amount // 6), lambda: self._stage.hero_chest)
                self._effects.decorate(flight, self._source, 0.7)
                self._stage.say(HERO, GOLD_GAINED, palette.GOLD, 15, amount=amount)
                self._ui.speaker.play("coin")
            case events.Gained("item", _, str(kind)):
                self._stage.say(HERO, items[kind].name, "#dcc2ff", 17, 1.6)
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
            case events.Drank(kind):
                self._stage.say(HERO, items[kind].name, palette.SKY, 17, 1.2)
            case events.Equipped(_, kind):
                self._stage.say(HERO, items[kind].name, palette.WHITE, 17, 1.2)
            case events.LevelledUp(level) if level == hero.level:  # the last, of several at once
                self._effects.decorate(effects.puff(1.8, palette.GOLD, 12), (hero.x, hero.y), 0.6)
                self._stage.say(HERO, tr("Level {level}!", level=level), palette.GOLD, 30, 1.8)
            case events.GateOpened(room):
                self._open_gate(room)
            case events.Ticked(tick) if self._opened and tick >= self._opened[1]:
                if self._opened[0] is self._run.scene:
                    self._stage.say(HERO, tr("The way is open!"), palette.CREAM, 22, 1.8)
                self._opened = None
            case events.Unlocked(_, portal):
                x, y = self._run.layout.portals[portal]
                self._effects.decorate(effects.puff(2, palette.TEAL, 12), (x, y), 0.6)
                self._ui.say(tr("Entrance unlocked. You can now start this stage from here."))

    def _open_gate(self, room: int) -> None:
        """The gate may be out of sight, so a ring spreads from the hero too.

        The words wait until the last guard has finished dying, as they could cover it.
        """
        door, add, decorate = (
            self._run.layout.gateway(room),
            self._effects.add,
            self._effects.decorate,
        )
        style = gate_style(self._run.scene.region)
        decorate(gates.opening(door, style), door.centre, 0.9, on_ground=True)
        decorate(effects.puff(2.6, style.colour, 16), door.centre, 0.7)
        decorate(effects.shockwave(3.2, palette.GOLD), door.centre, 0.5)
        add(effects.shockwave(2.4, palette.GOLD), self._stage.above(HERO, 0), 0.5, on_ground=True)
        self._opened = (self._run.scene, self._run.state.tick + DYING_SECONDS * TICKS_PER_SECOND)
