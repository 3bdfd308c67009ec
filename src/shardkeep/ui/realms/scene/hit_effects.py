"""The effects that each event of a fight starts: attacks, hits, deaths and what roles do."""

from pygame import Vector2

from shardkeep.campaigns.realms import events
from shardkeep.campaigns.realms.content.schema import TICKS_PER_SECOND
from shardkeep.campaigns.realms.space.shapes import Arc, Circle
from shardkeep.campaigns.realms.state import HERO, NOBODY
from shardkeep.campaigns.realms.text.descriptions import graded
from shardkeep.engine.core.messages import Event
from shardkeep.text import tr, tr_later
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.play.clips import IMPACT
from shardkeep.ui.realms.context import RealmsContext
from shardkeep.ui.realms.input.game_clock import GameClock
from shardkeep.ui.realms.scene import effects, roles, trails
from shardkeep.ui.realms.scene.actors import (
    DYING_SECONDS,
    FLASH_SECONDS,
    FLINCH_SECONDS,
    FOLLOW_THROUGH,
    Actor,
    Gesture,
)
from shardkeep.ui.realms.scene.fixtures import ERUPTION
from shardkeep.ui.realms.scene.stage import Stage
from shardkeep.ui.realms.scene.styles import style_of
from shardkeep.ui.toolkit.canvas import Point
from shardkeep.ui.toolkit.sprite_batch import SpriteBatch

HIT_FREEZE, KILL_FREEZE, HURT_FREEZE = 0.045, 0.06, 0.08  # seconds; a hit's is scaled by its weight
LAST_KILL_FREEZE = 0.14  # for the one that ends a fight
THROWN = 55  # divided by a mob's size, it is how many tiles the killing blow throws it
MARK_SECONDS, CAST_SECONDS, ALARM_SECONDS = 0.35, 0.5, 0.7
MOST_SPARKS = 5  # in one tick; more would hide the fight
HEAVY = 1.5  # the weight from which a hit has a bigger number and a louder sound
TELLING = 0.5  # the share of a mob's health from which a lighter hit has that number too
DEALT, TAKEN, HEALED = tr_later("{amount}"), tr_later("−{amount}"), tr_later("+{amount}")
DEBUFF_COLOURS = {
    "bleeding": palette.PINK,
    "element": "#9fe8ff",
    "knockback": palette.GOLD,
    "burning": palette.FIRE,
}
STRIKE_SOUNDS = {
    "arc": "swing",
    "shots": "enemy_shot",
    "dash": "charge",
    "circle": "slam",
    "rain": "explode",
}


class HitEffects:
    def __init__(self, context: RealmsContext, clock: GameClock, stage: Stage) -> None:
        self._ui, self._run, self._clock, self._stage = context.ui, context.run, clock, stage
        self._effects = stage.effects
        self._weight, self._colour = 1.0, palette.GOLD  # of the hero's latest attack
        self._sparks = 0
        self._shielded: int | None = None  # the target of the next hit, if a shield weakens it

    def show(self, event: Event) -> None:
        stage, time = self._stage, self._clock.time
        match event:
            case events.Ticked():
                self._sparks = 0
            case events.Woke(target) if not stage.actors[target].stats.is_boss:
                self._woke(stage.actors[target])
            case events.Attacked():
                self._attacked(event)
            case events.Charging(attack=attack):
                self._ui.speaker.play(style_of(self._run, attack).charge_sound)
            case events.Jumped(x, y, target):
                self._jump((x, y - 0.4), target)
                self._ui.speaker.play("bolt_jump")
            case events.Damaged(debuff=str(debuff)):
                stage.say(event.target, DEALT, DEBUFF_COLOURS[debuff], 17, amount=event.amount)
            case events.Damaged():
                self._hit(event)
            case events.WoundUp(source) if source in stage.actors:  # and not a trap
                actor = stage.actors[source]
                actor.is_flipped = self._run.hero.x < actor.mob.x
                if actor.mob.until != actor.wound_until:  # or else it is a rain's next burst
                    actor.wound_at, actor.wound_until = time, actor.mob.until
            case events.Struck():
                self._struck(event)
            case events.Died(target) if target != HERO and not stage.actors[target].stats.is_boss:
                self._died(target)
            case events.Afflicted(target, debuff, level) if target == HERO:
                stage.say(HERO, graded(self._run, debuff, level), DEBUFF_COLOURS[debuff], 17)
                self._ui.speaker.play("afflicted")
            case events.Resisted(target):
                stage.say(target, tr("Resisted"), palette.SKY, 15)
            case events.Staggered(target, ticks):
                stage.actors[target].stagger_ends = time + ticks / TICKS_PER_SECOND
            case events.Crashed(target):
                actor = stage.actors[target]
                rest = (actor.mob.until - self._clock.now) / TICKS_PER_SECOND
                actor.gesture = Gesture("stagger", time, rest)  # without a stagger's stars
                stage.say(target, tr("Hit a wall"), palette.CREAM, 17)
                stage.camera.shake(3)
            case events.Shielded(target):
                self._shielded = target
            case events.Healed():
                self._healed(event)
            case events.Summoned(source, targets):
                self._summoned(source, targets)

    def _woke(self, actor: Actor) -> None:
        """Turn a woken mob on the hero, under an alarm mark unless a damage number shows."""
        camera, actor.is_flipped = self._stage.camera, self._run.hero.x < actor.mob.x
        actor.gesture = Gesture("flinch", self._clock.time, FLINCH_SECONDS)
        woke_at = self._clock.time
        mark = effects.alarm(
            lambda: camera.place(*actor.above(2.7)) if actor.hit_at < woke_at else None
        )
        self._effects.decorate(mark, actor.above(0), ALARM_SECONDS)

    def _attacked(self, event: events.Attacked) -> None:
        style, shape = style_of(self._run, event.attack), event.shape
        self._weight, self._colour = style.weight * (0.5 + event.charge / 2), style.colour
        self._stage.hero.strike(style)
        self._ui.speaker.play(style.sound)
        trails.leave(self._effects, style.trail, shape, style.colour)
        if isinstance(shape, Circle):
            dust = effects.puff(shape.radius, palette.CREAM, 6 + round(shape.radius * 3))
            self._effects.decorate(dust, (shape.x, shape.y), 0.4)
        if isinstance(shape, Circle) or event.is_special:
            self._stage.camera.shake(3 * self._weight)

    def _hit(self, event: events.Damaged) -> None:
        stage, target = self._stage, event.target
        victim = stage.hero if target == HERO else stage.actors[target]
        victim.hit_at = self._clock.time
        if target == HERO:
            stage.say(HERO, TAKEN, palette.WOUND, 30, amount=event.amount)
            self._impact(event, palette.WOUND, 1.5, "hurt")
            stage.camera.shake(7)
            self._clock.freeze(HURT_FREEZE)
        elif target == self._shielded:
            self._shielded = None
            stage.say(target, DEALT, roles.SHIELD.colour, 17, amount=event.amount)
            self._effects.add(effects.emblem(roles.SHIELD.emblem, 28), stage.above(target, 1), 0.3)
            self._ui.speaker.play("block")
        elif event.source != HERO:  # the hero feels only his own blows
            stage.say(
                target,
                DEALT,
                palette.WHITE,
                22 if event.source != NOBODY else 17,
                amount=event.amount,
            )
            self._impact(event, palette.CREAM, 0.3, "hit")
        else:
            is_heavy = self._weight >= HEAVY
            is_telling = event.amount >= TELLING * stage.actors[target].stats.max_health
            size = 30 if is_heavy or is_telling else 22
            stage.say(target, DEALT, "#ffd45e", size, amount=event.amount)
            self._impact(event, self._colour, self._weight, "critical" if is_heavy else "hit")
            stage.camera.shake(2.5 * self._weight)
            self._clock.freeze(HIT_FREEZE * min(2, self._weight))

    def _impact(self, event: events.Damaged, colour: str, weight: float, sound: str) -> None:
        """A flash, and sparks that fly away from whoever struck."""
        stage, target, at = self._stage, event.target, self._stage.above(event.target, 1)
        self._ui.speaker.play(sound)
        if self._ui.settings.reduced_motion:
            self._effects.add(_steady_mark, at, MARK_SECONDS)
            return
        victim = stage.hero if target == HERO else stage.actors[target]
        victim.flash_ends = self._effects.now + FLASH_SECONDS
        self._sparks += 1
        if self._sparks > MOST_SPARKS:
            return
        is_known = event.source == HERO or event.source in stage.actors
        way = Vector2(at) - stage.above(event.source, 1) if is_known else Vector2(0, -1)
        self._effects.add(effects.sparks(way.as_polar()[1], colour, weight), at, 0.2)

    def _struck(self, event: events.Struck) -> None:
        run, time, actor = self._run, self._clock.time, self._stage.actors.get(event.source)
        hazard = event.cause.kind if event.cause.table == "hazards" else None
        strike = run.tables.moves[event.move].strike
        self._ui.speaker.play("trap" if hazard else STRIKE_SOUNDS[strike])
        if actor and actor.mob.health:
            actor.gesture = Gesture(actor.clip_for(run, event.move), time, FOLLOW_THROUGH, IMPACT)
            actor.aim_swing(run, event.shapes[0], time)
        for shape in event.shapes:
            at = (shape.x, shape.y)
            if isinstance(shape, Arc):
                self._effects.add(trails.swipe(shape, "#ffb4a6"), at, 0.16)
            elif isinstance(shape, Circle):
                self._effects.add(effects.shockwave(shape.radius, palette.CREAM), at, 0.2)
                if hazard:
                    self._effects.add(effects.eruption(f"{hazard}_strike", ERUPTION), at, 0.45)
                    continue
                self._stage.camera.shake(shape.radius * 1.5)
                if actor and actor.stats.is_boss:
                    trail = "lightning" if strike == "rain" else "quake"
                    trails.leave(self._effects, trail, shape, palette.FIRE)
                else:
                    self._effects.decorate(effects.puff(shape.radius, palette.CREAM), at, 0.35)

    def _died(self, target: int) -> None:
        actor = self._stage.actors[target]
        actor.gesture = Gesture("die", self._clock.time, DYING_SECONDS)
        at, hero = Vector2(actor.mob.x, actor.mob.y), self._run.hero
        if (way := at - (hero.x, hero.y)) and not self._ui.settings.reduced_motion:
            way.scale_to_length(THROWN / actor.size)
            if self._run.floor.fits(at.x + way.x, at.y + way.y, actor.stats.radius):
                actor.wished_aside, at = (way.x, way.y), at + way
        dust, lands = effects.puff(0.5 + actor.stats.radius * 1.5), DYING_SECONDS / 2
        self._effects.decorate(dust, (at.x, at.y), 0.4, lands)
        self._effects.leave_stain(actor.stats.radius, (at.x, at.y), lands)
        is_last = all(mob.mode == "asleep" for mob in self._run.scene.mobs if mob.health)
        self._ui.speaker.play("enemy_dies")
        self._clock.freeze(LAST_KILL_FREEZE if is_last else KILL_FREEZE)
        self._stage.camera.shake(7 if is_last else 3.5)

    def _healed(self, event: events.Healed) -> None:
        stage, target, colour = self._stage, event.target, roles.HEAL.colour
        stage.say(target, HEALED, colour, 22, amount=event.amount)
        if event.source is not None:
            self._cast(event.source, "heal")
            self._stream(event.source, target, colour)
            self._effects.add(effects.emblem(roles.HEAL.emblem, 28), stage.above(target, 1), 0.5)

    def _summoned(self, source: int, targets: list[int]) -> None:
        stage, colour = self._stage, roles.SUMMON.colour
        self._cast(source, "summon")
        stage.say(source, tr("Summons!"), colour, 17)
        for target in stage.actors.keys() & targets:  # one may have died in this very tick
            stage.actors[target].gesture = Gesture("appear", self._clock.time, CAST_SECONDS)
            self._stream(source, target, colour)
            circle, at = effects.shockwave(0.8, colour), stage.above(target, 0)
            self._effects.add(circle, at, CAST_SECONDS, on_ground=True)

    def _cast(self, source: int, spell: str) -> None:
        """A spell's clip and its sound have one name."""
        self._stage.actors[source].gesture = Gesture(spell, self._clock.time, CAST_SECONDS, IMPACT)
        self._ui.speaker.play(spell)

    def _jump(self, start: Point, target: int) -> None:
        x, y = self._stage.above(target, 1)
        self._effects.add(trails.link((x - start[0], y - start[1]), self._colour, 11), start, 0.32)

    def _stream(self, source: int, target: int, colour: str) -> None:
        start, (x, y) = self._stage.above(source, 2), self._stage.above(target, 1)
        self._effects.add(trails.stream((x - start[0], y - start[1]), colour), start, 0.5)


def _steady_mark(stamps: SpriteBatch, at: Point, age: float) -> None:
    """What reduced motion shows of a hit, in place of a flash."""
    stamps.shape(chrome.glyph, at, (26, 26), chrome.CROSS, palette.WOUND)
