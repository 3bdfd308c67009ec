"""A fighter as the player last saw it: how each event shows on it, and how it is drawn."""

import math
from dataclasses import dataclass, field, replace

import pygame
from pygame import FRect

from shardkeep.campaigns.keeper import events
from shardkeep.campaigns.keeper.state import HERO
from shardkeep.campaigns.keeper.text.names import MASK, shown
from shardkeep.engine.core.messages import Event
from shardkeep.text import tr, tr_later
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.art.sprites import FEET, Look, Sprites
from shardkeep.ui.keeper.scene.appearance import appearance
from shardkeep.ui.play.floating_text import FloatingText, TextStyle
from shardkeep.ui.play.poses import HERO_GEAR, IMPACT, Pose, Poses
from shardkeep.ui.sound.speaker import Speaker
from shardkeep.ui.toolkit.canvas import Canvas, Point
from shardkeep.ui.toolkit.widgets import bar, square

WIND_UP, FALL, WORDS = 0.16, 0.4, 1.1  # seconds
TEXT = TextStyle[None](WORDS, rise=34, row_height=34, overlap=lambda *_: True, pushes_up=True)
MISS_WORDS = {
    "dodged": tr_later("Dodged"),
    "blocked": tr_later("Blocked"),
    "missed": tr_later("Missed"),
}
EFFECT_WORDS = {
    "charge": tr_later("Charging"),
    "empower": tr_later("Stronger!"),
    "slow": tr_later("Weakening"),
    "repeat": tr_later("Again!"),
    "dodge": tr_later("Gust"),
    "poison": tr_later("Poisoned"),
    "shatter": tr_later("Shattered!"),
    "taken": tr_later("Mine!"),
}


FLASH, SCAR, APPEAR = 0.1, 0.7, 0.3  # seconds
COLLAPSE = tuple(Look(squash=squash) for squash in (0, 15, 30, 45))
POSES = Poses(breath=2, reach=150, recoil=8, collapse=COLLAPSE, fade_delay=0)
HERO_POSES = replace(
    POSES,
    swings_arm=True,
    collapse=tuple(look._replace(tint="dim") for look in COLLAPSE),
    fade_delay=None,
)
CALM_REACH = 0.2  # the share of a lunge that is left under reduced motion


@dataclass
class Actor:
    id: int
    kind: str
    name: str
    health: int | None
    max_health: int | None
    x: float | None = None  # None until the arena has given it a place
    # Moments on the director's clock:
    appeared_at: float = -math.inf
    struck_at: float = -math.inf
    hurt_at: float = -math.inf
    fell_at: float | None = None
    words: FloatingText[None] = field(default_factory=lambda: FloatingText(TEXT))

    def say(self, text: str, colour: str, clock: float) -> None:
        """Float text up from its chest."""
        self.words.add(text, None, colour, 38 if len(text) < 7 else 24, clock)

    def show(self, event: Event, clock: float, speaker: Speaker) -> None:
        def say(text: str, colour: str, sound: str) -> None:
            self.say(text, colour, clock)
            speaker.play(sound)

        match event:
            case events.Damaged():
                self.health, self.hurt_at = event.health, clock
                colour = palette.WOUND if self.id == HERO else palette.GOLD
                say(f"−{shown(event.amount)}", colour, "hurt" if self.id == HERO else "hit")
            case events.Healed():
                self.health = event.health
                say(f"+{shown(event.amount)}", palette.LIME, "heal")
            case events.Resized():
                self.health, self.max_health = event.health, event.max_health
                say(tr("Max {health}", health=shown(event.max_health)), palette.SKY, "trance")
            case events.Missed():
                say(
                    tr(MISS_WORDS[event.how]),
                    palette.SKY,
                    "block" if event.how == "blocked" else "dodge",
                )
            case events.Affected():
                if event.effect in EFFECT_WORDS:
                    self.say(tr(EFFECT_WORDS[event.effect]), palette.VIOLET, clock)
            case events.Died() | events.Vanished():
                self.fell_at = clock or 1e-9
                speaker.play("enemy_dies")


def draw_actor(
    canvas: Canvas,
    actor: Actor,
    foot: Point,
    sizes: tuple[float, float],
    clock: float,
    time: float,
    is_shielded: bool = False,
) -> None:
    """`sizes` are its full size and its size in this crowd. `time` is 0 under reduced motion."""
    (x, y), (full, size), is_hero = foot, sizes, actor.id == HERO
    look, forward, _, opacity = _pose(actor, clock, time)
    opacity = min(opacity, (clock - actor.appeared_at) / APPEAR)
    forward = forward if time else forward * CALM_REACH
    if is_hero:
        x, look = x + forward, look._replace(wearing=HERO_GEAR)
    else:
        x -= forward
    if opacity <= 0:
        return
    shadow = FRect(0, 0, size * 0.66, size * 0.15).move_to(center=(x, y - 2))
    canvas.shape(chrome.disc, shadow, palette.SHADOW, 0.28, opacity=opacity)
    pixels = (canvas.pixels(full), canvas.pixels(size))
    picture = canvas.cache.get(_fitted, canvas.sprites, actor.kind, look, *pixels)
    centre = (x, y - size * FEET)
    canvas.put(picture, centre, opacity=opacity)
    if is_shielded:
        canvas.shape(chrome.ring, square(centre, size * 1.02), palette.VIOLET)
    if time and 0 <= clock - actor.hurt_at < 2 * FLASH:
        canvas.shape(chrome.glyph, square(centre, 84), chrome.SPARK, "#ffe28a", 0)
    elif not time and 0 <= clock - actor.hurt_at < SCAR:
        canvas.shape(chrome.glyph, square(centre, size * 0.5), chrome.SLASH, palette.RED, 6)


def _pose(actor: Actor, clock: float, time: float) -> Pose:
    is_foe = actor.id != HERO
    poses = POSES if is_foe else HERO_POSES
    if actor.fell_at:
        return poses.at("dying", (clock - actor.fell_at) / FALL, is_foe)
    if 0 <= (phase := (clock - actor.struck_at) / WIND_UP * IMPACT) < 1:
        return poses.at("striking", phase, is_foe)
    if not time:
        return Pose(Look(flipped=is_foe))
    if clock - actor.hurt_at < FLASH:
        return poses.at("hit", 0, is_foe)
    return poses.at("standing", time * 0.5 + actor.id * 0.37, is_foe)


def _fitted(sprites: Sprites, kind: str, look: Look, full: int, size: int) -> pygame.Surface:
    """A party that grows is shrunk, which is far quicker than shading all of it again."""
    picture = sprites.get(kind, full, look)
    return picture if size == full else pygame.transform.smoothscale_by(picture, size / full)


def draw_plate(canvas: Canvas, actor: Actor, foot: Point, width: float, is_target: bool) -> FRect:
    """Its health and its name. Returns what they cover."""
    track = FRect(0, foot[1] + 14, min(width - 6, 176), 24).move_to(centerx=foot[0])
    if actor.health is None or actor.max_health is None:
        bar(canvas, track, 1, palette.EDGE, MASK)
    else:
        label = f"{actor.health:,} / {actor.max_health:,}".replace(
            " ", " " if track.w > 130 else ""
        )
        label = label if len(label) * 8 < track.w else f"{actor.health:,}"
        colour = palette.LEAF if actor.id == HERO else palette.RED
        bar(canvas, track, actor.health / actor.max_health, colour, label)
    colour, size = palette.GOLD if is_target else palette.WHITE, 18 if width > 150 else 14
    name = appearance().titled(actor.kind, actor.name)
    lines = canvas.split(name, size, width - 12, "heading")[:3]
    for row, line in enumerate(lines):
        at = (foot[0], track.bottom + 11 + row * (size + 2))
        canvas.heading(line, at, size, colour, fit=width)
    return track.move_to(h=track.h + 1 + len(lines) * (size + 1))


def draw_words(canvas: Canvas, actor: Actor, chest: Point, clock: float, time: float) -> None:
    actor.words.draw(canvas, lambda _: chest, clock, rises=bool(time))
