"""The effects that each event starts: for hits and deaths, and for rewards and items."""

import math

from shardkeep.campaigns.realms import events
from shardkeep.campaigns.realms.space.shapes import Arc, Circle
from shardkeep.campaigns.realms.state import HERO
from shardkeep.campaigns.realms.text.descriptions import graded
from shardkeep.engine.core.messages import Event
from shardkeep.text import tr
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.realms.context import RealmsContext
from shardkeep.ui.realms.input.game_clock import GameClock
from shardkeep.ui.realms.scene import effects
from shardkeep.ui.realms.scene.fixtures import ERUPTION
from shardkeep.ui.realms.scene.stage import Stage
from shardkeep.ui.realms.scene.transitions import ENTRANCE_SECONDS
from shardkeep.ui.toolkit.canvas import Point
from shardkeep.ui.toolkit.sprite_batch import SpriteBatch

HIT_FREEZE, KILL_FREEZE, HURT_FREEZE, BOSS_FREEZE = 0.035, 0.055, 0.08, 0.45  # seconds
MARK_SECONDS = 0.35
BOSS_BURSTS = (palette.FIRE, palette.GOLD, palette.CREAM, palette.GOLD, palette.WHITE)
DEBUFF_COLOURS = {"bleeding": palette.PINK, "element": "#d3b0ff", "knockback": palette.GOLD}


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


class HitEffects:
    def __init__(self, context: RealmsContext, clock: GameClock, stage: Stage) -> None:
        self._ui, self._run, self._clock, self._stage = context.ui, context.run, clock, stage
        self._effects = stage.effects

    def show(self, event: Event) -> None:
        match event:
            case events.Attacked():
                self._attacked(event)
            case events.Damaged():
                self._damaged(event)
            case events.Struck():
                self._struck(event)
            case events.Died(target) if target != HERO:
                self._died(target)
            case events.Afflicted(target, debuff, level) if target == HERO:
                name = graded(self._run, debuff, level)
                self._stage.say(HERO, name, DEBUFF_COLOURS[debuff], 17)
                self._ui.speaker.play("afflicted")
            case events.Resisted(target):
                self._stage.say(target, tr("Resisted"), palette.SKY, 15)
            case events.Crashed(target):
                self._stage.say(target, tr("Dazed"), palette.CREAM, 17)
                self._stage.camera.shake(3)
            case events.Enraged(target):
                self._stage.say(target, tr("Enraged!"), palette.FIRE, 32, 1.6)
                self._stage.camera.shake(10)
            case events.Sealed():
                self._introduce_boss()

    def _introduce_boss(self) -> None:
        self._ui.speaker.play("roar")
        self._stage.camera.shake(8)
        self._clock.freeze(ENTRANCE_SECONDS)
        for mob in () if self._ui.settings.reduced_motion else self._run.scene.mobs:
            if self._run.stats(mob).is_boss:
                self._stage.camera.pan_to((mob.x, mob.y - 1.5), ENTRANCE_SECONDS)

    def _attacked(self, event: events.Attacked) -> None:
        actor, shape = self._stage.hero, event.shape
        actor.swing(self._effects.now)
        if isinstance(shape, Arc):
            swing = effects.swoosh(shape, palette.WHITE, actor.is_backhand)
            self._effects.add(swing, (shape.x, shape.y), 0.17)
            self._ui.speaker.play("swing")
        elif self._run.tables.weapons[event.kind].type == "bow":
            self._ui.speaker.play("shoot")
        else:
            self._ui.speaker.play("zap")

    def _damaged(self, event: events.Damaged) -> None:
        target, amount, now = event.target, f"{event.amount:,}", self._effects.now
        if event.debuff:
            self._stage.say(target, amount, DEBUFF_COLOURS[event.debuff], 17)
            return
        if self._ui.settings.reduced_motion:
            self._effects.add(_steady_mark, self._stage.above(target, 1), MARK_SECONDS)
        else:
            self._effects.add(effects.spark, self._stage.above(target, 1), 0.16)
            (self._stage.hero if target == HERO else self._stage.actors[target]).hit_at = now
        if target == HERO:
            self._stage.say(HERO, f"-{amount}", palette.WOUND, 30)
            self._ui.speaker.play("hurt")
            self._stage.camera.shake(7)
            self._clock.freeze(HURT_FREEZE)
        else:
            self._stage.say(target, amount, "#ffd45e", 27)
            self._ui.speaker.play("hit")
            self._stage.camera.shake(2.5)
            self._clock.freeze(HIT_FREEZE)

    def _struck(self, event: events.Struck) -> None:
        if actor := self._stage.actors.get(event.source):
            actor.struck_at = self._effects.now
        hazard = event.cause.kind if event.cause.table == "hazards" else None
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
        actor = self._stage.actors[target]
        is_calm = self._ui.settings.reduced_motion  # it is then gone at once, without its flash
        actor.died_at, at = (
            -math.inf if is_calm else self._effects.now,
            (actor.mob.x, actor.mob.y),
        )
        self._effects.add(effects.puff(0.5 + actor.stats.radius * 1.5), at, 0.4)
        for index, colour in enumerate(BOSS_BURSTS if actor.stats.is_boss else ()):
            burst = effects.puff(2 + index * 0.7, colour, 10 + index * 4)
            self._effects.add(burst, at, 0.7, delay=index * 0.18)
        self._ui.speaker.play("enemy_dies")
        self._clock.freeze(BOSS_FREEZE if actor.stats.is_boss else KILL_FREEZE)
        self._stage.camera.shake(14 if actor.stats.is_boss else 3.5)


def _steady_mark(stamps: SpriteBatch, at: Point, age: float) -> None:
    """What reduced motion shows of a hit, in place of a flash."""
    stamps.shape(chrome.glyph, at, (26, 26), chrome.CROSS, palette.WOUND)
