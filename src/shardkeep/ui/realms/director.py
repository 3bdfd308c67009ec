"""Gives each event its sight and sound."""

from collections.abc import Sequence

from shardkeep.campaigns.realms import events
from shardkeep.campaigns.realms.space.shapes import Arc, Circle
from shardkeep.campaigns.realms.state import HERO
from shardkeep.engine.messages import Event
from shardkeep.ui.art import palette
from shardkeep.ui.realms import effects
from shardkeep.ui.realms.camera import TILE
from shardkeep.ui.realms.fixtures import ERUPTION
from shardkeep.ui.realms.hero import CHEST
from shardkeep.ui.realms.icons import NUMERALS
from shardkeep.ui.realms.pace import Pace
from shardkeep.ui.realms.stage import Stage
from shardkeep.ui.realms.table import Table
from shardkeep.ui.toolkit.canvas import Point

HIT_FREEZE, KILL_FREEZE, HURT_FREEZE, BOSS_FREEZE = 0.035, 0.055, 0.08, 0.45  # seconds
FOOTSTEP_TICKS = 9
DEBUFF_COLOURS = {"bleeding": palette.PINK, "element": "#d3b0ff", "knockback": palette.GOLD}
SOUNDS: dict[type[Event], str] = {
    events.Dodged: "roll",
    events.WoundUp: "wind_up",
    events.Crashed: "block",
    events.Enraged: "roar",
    events.Sealed: "gate",
    events.LevelledUp: "level_up",
    events.Opened: "chest",
    events.Found: "rare_loot",
    events.Overflowed: "overflow",
    events.Dropped: "pick_up",
    events.Drank: "drink",
    events.Equipped: "equip",
    events.Unequipped: "equip",
    events.Arranged: "pick_up",
    events.Bought: "buy",
    events.Sold: "sell",
    events.Upgraded: "build",
    events.Unlocked: "unlock",
    events.Cleared: "stage_clear",
    events.Defeated: "defeat",
    events.Arrived: "portal",
}
STRIKE_SOUNDS = {
    "arc": "swing",
    "shots": "enemy_shot",
    "dash": "charge",
    "circle": "slam",
    "rain": "explode",
}


class Director:
    def __init__(self, table: Table, pace: Pace, stage: Stage) -> None:
        self._ui, self._run, self._pace, self._stage = table.ui, table.run, pace, stage
        self._effects = stage.effects
        self._source: Point = (0.0, 0.0)  # of any gold that is gained next
        self._hero_was: Point = (0.0, 0.0)
        table.listeners.append(self._notice)

    def _notice(self, happened: Sequence[Event]) -> None:
        """When the hero has left the scene in this very command, there is nothing to show in it."""
        has_left = any(isinstance(event, events.Arrived) for event in happened)
        for event in happened:
            if sound := SOUNDS.get(type(event)):
                self._ui.speaker.play(sound)
            if not has_left:
                self._show_fight(event)
                self._show_fortune(event)

    def _show_fight(self, event: Event) -> None:
        match event:
            case events.Ticked(tick):
                self._follow_feet(tick)
            case events.Attacked():
                self._attacked(event)
            case events.Damaged():
                self._damaged(event)
            case events.Struck():
                self._struck(event)
            case events.Died(target) if target != HERO:
                self._died(target)
            case events.Afflicted(target, debuff, level) if target == HERO:
                name = f"{self._run.tables.debuffs[debuff].name} {NUMERALS[level]}"
                self._say(HERO, name, DEBUFF_COLOURS[debuff], 17)
                self._ui.speaker.play("afflicted")
            case events.Resisted(target):
                self._say(target, "Resisted", palette.SKY, 15)
            case events.Crashed(target):
                self._say(target, "Dazed", palette.CREAM, 17)
                self._stage.camera.shake(3)
            case events.Enraged(target):
                self._say(target, "Enraged!", palette.FIRE, 32, 1.6)
                self._stage.camera.shake(10)
            case events.Sealed():
                self._ui.speaker.play("roar")
                self._stage.camera.shake(8)

    def _show_fortune(self, event: Event) -> None:
        hero, items = self._run.hero, self._run.content.items
        match event:
            case events.Opened(_, x, y):
                self._source = (x, y)
                self._effects.add(effects.puff(1, palette.GOLD, 8), (x, y), 0.45)
            case events.Gained("gold", amount):
                flight = effects.coins(min(9, 1 + amount // 6), lambda: self._stage.hero_chest)
                self._effects.add(flight, self._source, 0.7)
                x, y = self._source
                self._effects.say(f"+{amount:,} gold", (x, y + 0.8), palette.GOLD, 15)
                self._ui.speaker.play("coin")
            case events.Gained("item", _, str(kind)):
                self._say(HERO, items[kind].name, "#dcc2ff", 18, 1.6)
                self._ui.speaker.play("loot")
            case events.Overflowed(kind):
                self._ui.say(f"No room for {items[kind].name}. Press I, and drop something.")
            case events.Dropped(kind):
                self._ui.say(f"You dropped {items[kind].name}. It vanishes if you leave.")
            case events.Healed(target, amount):
                self._say(target, f"+{amount}", palette.LIME, 22)
            case events.Drank(kind):
                self._say(HERO, items[kind].name, palette.SKY, 17, 1.2)
            case events.Equipped(_, kind):
                self._say(HERO, items[kind].name, palette.WHITE, 17, 1.2)
            case events.LevelledUp(level):
                self._effects.add(effects.puff(1.8, palette.GOLD, 12), (hero.x, hero.y), 0.6)
                self._say(HERO, f"Level {level}!", palette.GOLD, 30, 1.8)
            case events.Unlocked(_, portal):
                x, y = self._run.layout.portals[portal]
                self._effects.add(effects.puff(2, palette.TEAL, 12), (x, y), 0.6)
                self._effects.say("Entrance unlocked", (x, y - 2.8), palette.SKY, 22, 2)

    def _follow_feet(self, tick: int) -> None:
        hero = self._run.hero
        self._stage.hero.is_walking = (hero.x, hero.y) != self._hero_was
        if self._stage.hero.is_walking and tick % (2 if hero.dodge else FOOTSTEP_TICKS) == 0:
            self._effects.add(effects.footstep, (hero.x, hero.y + 0.15), 0.35)
        self._hero_was = (hero.x, hero.y)

    def _attacked(self, event: events.Attacked) -> None:
        figure, shape = self._stage.hero, event.shape
        figure.swing(self._effects.now)
        if isinstance(shape, Arc):
            swing = effects.swoosh(shape, palette.WHITE, figure.is_backhand)
            self._effects.add(swing, (shape.x, shape.y), 0.17)
            self._ui.speaker.play("swing")
        elif self._run.tables.weapons[event.kind].type == "bow":
            self._ui.speaker.play("shoot")
        else:
            self._ui.speaker.play("zap")

    def _damaged(self, event: events.Damaged) -> None:
        target, amount, now = event.target, f"{event.amount:,}", self._effects.now
        if event.debuff:
            self._say(target, amount, DEBUFF_COLOURS[event.debuff], 17)
            return
        self._effects.add(effects.spark, self._above(target, 1), 0.16)
        if target == HERO:
            self._stage.hero.hit_at = now
            self._say(HERO, f"-{amount}", palette.WOUND, 30)
            self._ui.speaker.play("hurt")
            self._stage.camera.shake(7)
            self._pace.freeze(HURT_FREEZE)
        else:
            self._stage.figures[target].hit_at = now
            self._say(target, amount, "#ffd45e", 27)
            self._ui.speaker.play("hit")
            self._stage.camera.shake(2.5)
            self._pace.freeze(HIT_FREEZE)

    def _struck(self, event: events.Struck) -> None:
        run = self._run
        if figure := self._stage.figures.get(event.source):
            figure.struck_at = self._effects.now
        hazards = run.stage.hazards if run.stage else []
        hazard = next((h for h in hazards if run.tables.hazards[h].name == event.cause), None)
        self._ui.speaker.play(
            "trap" if hazard else STRIKE_SOUNDS[run.tables.moves[event.move].strike]
        )
        for shape in event.shapes:
            at = (shape.x, shape.y)
            if isinstance(shape, Arc):
                self._effects.add(effects.swoosh(shape, palette.PINK), at, 0.18)
            elif isinstance(shape, Circle):
                self._effects.add(effects.shockwave(shape), at, 0.35)
                if hazard:
                    self._effects.add(effects.eruption(f"{hazard}_strike", ERUPTION), at, 0.45)
                else:
                    self._stage.camera.shake(shape.radius * 1.5)

    def _died(self, target: int) -> None:
        figure = self._stage.figures[target]
        figure.died_at, self._source = self._effects.now, (figure.mob.x, figure.mob.y)
        self._effects.add(effects.puff(0.5 + figure.breed.radius * 1.5), self._source, 0.4)
        self._ui.speaker.play("enemy_dies")
        self._pace.freeze(BOSS_FREEZE if figure.breed.is_boss else KILL_FREEZE)
        self._stage.camera.shake(14 if figure.breed.is_boss else 3.5)

    def _say(
        self, target: int, text: str, colour: str, size: int, seconds: float = effects.WORD_SECONDS
    ) -> None:
        """What befalls the hero is written by his feet, apart from what he does to others."""
        at = self._above(target, -1.5 if target == HERO else 2.7)
        self._effects.say(text, at, colour, size, seconds, stacks_down=target == HERO)

    def _above(self, target: int, chests: float) -> Point:
        """A point so many times as high as a figure's middle, in tiles."""
        if target == HERO:
            return self._run.hero.x, self._run.hero.y - chests * CHEST * 1.2 / TILE
        figure = self._stage.figures[target]
        return figure.mob.x, figure.mob.y - chests * figure.chest / TILE
