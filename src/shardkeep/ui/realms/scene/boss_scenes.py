"""The moments for which play stands still: a boss's entrance, its fall and its prize."""

import math
from functools import partial
from itertools import cycle

from pygame import Vector2

from shardkeep.campaigns.realms import events
from shardkeep.campaigns.realms.space.shapes import Circle
from shardkeep.campaigns.realms.text import descriptions
from shardkeep.engine.core.messages import Event
from shardkeep.text import tr
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.realms.context import RealmsContext
from shardkeep.ui.realms.hud.icons import item_sprite
from shardkeep.ui.realms.input.game_clock import GameClock
from shardkeep.ui.realms.scene import effects, strokes, trails
from shardkeep.ui.realms.scene.actors import DOWNFALL_SECONDS, Actor, Gesture
from shardkeep.ui.realms.scene.camera import PAN_SECONDS
from shardkeep.ui.realms.scene.entrances import ENTRANCES
from shardkeep.ui.realms.scene.stage import Stage
from shardkeep.ui.realms.scene.styles import boss_style
from shardkeep.ui.toolkit.canvas import Point
from shardkeep.ui.toolkit.sprite_batch import SpriteBatch
from shardkeep.ui.toolkit.widgets import square

ENTRANCE_SECONDS, ENRAGING_SECONDS, PRIZE_SECONDS = 1.8, 0.8, 1.8
LAST_BLOW_FREEZE = 0.3
RING = 12  # drawings that rise round a boss
BURST_AT = 0.7  # the share of its downfall at which a boss bursts
PRIZE_SIZE, PRIZE_HEIGHT, PRIZE_ROOM = 96, 64, 360


class BossScenes:
    def __init__(self, context: RealmsContext, clock: GameClock, stage: Stage) -> None:
        self._ui, self._run, self._clock, self._stage = context.ui, context.run, clock, stage
        self._effects = stage.effects
        self._has_fallen = False

    def finish_downfall(self) -> None:
        """The camera stays only for a prize."""
        self._has_fallen = False
        if not self._clock.is_held:
            self._stage.camera.end_pan_in(PAN_SECONDS)

    def is_downfall(self, event: Event) -> bool:
        actor = self._stage.actors.get(event.target) if isinstance(event, events.Died) else None
        return bool(actor and actor.stats.is_boss)

    def show(self, event: Event) -> None:
        actors = self._stage.actors
        match event:
            case events.Sealed():
                for actor in actors.values():
                    if actor.stats.is_boss:
                        self.introduce(actor)
            case events.Enraged(target):
                self._enrage(actors[target])
            case events.Died(target) if self.is_downfall(event):
                self._fall(actors[target])
            case events.Found(kind, x, y, is_prize=True) if self._has_fallen:
                self._award(kind, (x, y))

    def introduce(self, boss: Actor) -> None:
        self._clock.hold(ENTRANCE_SECONDS)
        at = (boss.mob.x, boss.mob.y)
        boss.gesture = Gesture("entrance", self._clock.time, ENTRANCE_SECONDS)
        boss.is_flipped = self._run.hero.x < boss.mob.x
        self.pan_to(at, ENTRANCE_SECONDS)
        style = boss_style(boss.stats.sprite)
        ENTRANCES[style.entrance](self._effects, style, at, -1 if boss.is_flipped else 1)
        self._ui.speaker.play("roar")
        self._stage.camera.shake(8)

    def _enrage(self, boss: Actor) -> None:
        boss.gesture = Gesture("empower", self._clock.time, ENRAGING_SECONDS)
        self._effects.decorate(effects.puff(3, palette.FIRE, 14), (boss.mob.x, boss.mob.y), 0.6)
        self._stage.say(boss.mob.id, tr("Enraged!"), palette.FIRE, 30, 1.6)
        self._stage.camera.shake(10)

    def _fall(self, boss: Actor) -> None:
        """Start a boss's death: it reels, shafts of light break out of it, and it bursts."""
        decorate, at, self._has_fallen = self._effects.decorate, (boss.mob.x, boss.mob.y), True
        chest, burst = (
            self._stage.above(boss.mob.id, 1),
            LAST_BLOW_FREEZE + DOWNFALL_SECONDS * BURST_AT,
        )
        boss.gesture = Gesture("downfall", self._clock.time, DOWNFALL_SECONDS)
        self._clock.freeze(LAST_BLOW_FREEZE)
        if all(mob.room != boss.mob.room for mob in self._run.scene.mobs):  # or the fight goes on
            self._clock.hold(DOWNFALL_SECONDS)
            self.pan_to(at, LAST_BLOW_FREEZE + DOWNFALL_SECONDS + PRIZE_SECONDS)
        self._stage.camera.shake(14)
        self._ui.speaker.play("boss_falls")
        style = boss_style(boss.stats.sprite)
        colours = cycle(style.colours)
        if style.has_shafts:
            decorate(partial(_shafts, style.colours), chest, burst, on_ground=True)
        for beat in range(6):
            x, y = Vector2(chest) + Vector2(0.9, 0).rotate(beat * 137)
            decorate(effects.sparks(beat * 137, next(colours), 2.4), (x, y), 0.3, 0.3 + beat * 0.22)
        for beat in range(3):
            dust = effects.puff(2 + beat, next(colours), 12 + beat * 6)
            decorate(dust, chest, 0.7, burst + beat * 0.08)
        if style.debris:
            decorate(effects.debris(style.debris, 5, 2.6), at, 1.1, 0.5)
            decorate(effects.debris(style.debris, 14, 5), at, 1.4, burst)
        if style.fall:
            self._ring(style.fall, at, 0.6, 1.7)
        elif not style.has_shafts:
            cracks = trails.crater(Circle(*at, 4), style.colours[0], 11)
            decorate(cracks, at, 1.2, burst, on_ground=True)

    def _ring(self, sprite: str, at: Point, delay: float, seconds: float) -> None:
        """Drawings rise from the ground round a point, one after another."""
        for step in range(RING):
            way = Vector2(2.6 + step % 2 * 0.7, 0).rotate(step * 360 / RING)
            place, rising = (
                (at[0] + way.x, at[1] + way.y * 0.8 + 0.4),
                effects.eruption(sprite, 72),
            )
            self._effects.decorate(rising, place, seconds, delay + step * 0.05, on_ground=True)

    def _award(self, kind: str, at: Point) -> None:
        self._clock.hold(PRIZE_SECONDS)
        self._stage.hero.cheer(PRIZE_SECONDS)
        is_calm, name = self._ui.settings.reduced_motion, self._run.content.items[kind].name
        self._effects.add(_prize(item_sprite(kind), is_calm), at, PRIZE_SECONDS)
        self._effects.add(self._keep_prize_clear, at, PRIZE_SECONDS)
        words, below = tr("Your prize: {item}", item=name), (at[0], at[1] + 1.7)
        self._effects.words.add(words, below, palette.GOLD, 27, seconds=PRIZE_SECONDS + 0.6)
        if weapon := self._run.tables.weapons.get(kind):
            family = self._run.tables.families[self._run.content.family_of(weapon)]
            about = tr(
                "{family}, with {damage} damage and {special}",
                family=family.name,
                damage=weapon.damage,
                special=self._run.tables.attacks[family.special].name,
            )
            effect = descriptions.attack_effect(self._run, family.special)
            for line, tiles, size in ((about, 2.5, 17), (effect, 3.2, 15)):
                below = (at[0], at[1] + tiles)
                self._effects.words.add(
                    line, below, palette.WHITE, size, seconds=PRIZE_SECONDS + 0.6
                )
        self._ui.speaker.play("prize")

    def _keep_prize_clear(self, stamps: SpriteBatch, at: Point, _: float) -> None:
        if self._clock.is_held:  # no longer, or it would push aside the banner that follows
            self._ui.notices.keep_crowd_clear(stamps.canvas, [square(at, PRIZE_ROOM)])

    def pan_to(self, at: Point, seconds: float) -> None:
        if not self._ui.settings.reduced_motion:
            self._stage.camera.pan_to((at[0], at[1] - 1.5), seconds)


def _shafts(colours: list[str], stamps: SpriteBatch, at: Point, age: float) -> None:
    for shaft in range(1 + int(age * 9)):
        length = min(1, (age * 9 - shaft) * 0.8 + 0.2) * 250
        way = Vector2(length, 0).rotate(shaft * 137 + age * 25)
        for colour, width in ((colours[shaft % len(colours)], 26), (palette.WHITE, 9)):
            strokes.polygon(stamps.canvas, colour, at, strokes.sliver(Vector2(), way, width, 0.45))


def _prize(sprite: str, is_calm: bool) -> effects.Paint:
    """The effect of a prize rising from the ground, in a wheel of golden rays."""

    def paint(stamps: SpriteBatch, at: Point, age: float) -> None:
        canvas, turned = stamps.canvas, 0 if is_calm else age * 50
        grown = 1 if is_calm else math.sin(min(1, age * 4, (1 - age) * 8) * math.pi / 2)
        at = (at[0], at[1] - 16 - (PRIZE_HEIGHT - 16) * grown)
        for ray in range(12):
            way = Vector2((92 if ray % 2 else 128) * grown, 0).rotate(ray * 30 + turned)
            colour = palette.CREAM if ray % 2 else palette.GOLD
            strokes.polygon(canvas, colour, at, strokes.sliver(way * 0.3, way, 22 * grown, 0.3))
        canvas.shape(chrome.disc, square(at, 116), palette.BLUE, 1, 4, opacity=grown)
        canvas.shape(chrome.ring, square(at, 110), palette.GOLD, 4, 0.12, opacity=grown)
        canvas.sprite(sprite, at, PRIZE_SIZE, opacity=min(1, grown * 2))

    return paint
