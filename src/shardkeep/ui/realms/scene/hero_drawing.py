"""Draws the hero, with the weapon that he holds and the attack that he is charging."""

import math

import pygame
from pygame import Vector2

from shardkeep.campaigns.realms import view
from shardkeep.campaigns.realms.content.schema import TICKS_PER_SECOND, ticks
from shardkeep.campaigns.realms.rules import equipment, hero_attacks
from shardkeep.campaigns.realms.run import Run
from shardkeep.campaigns.realms.space.directions import AIMS
from shardkeep.campaigns.realms.space.shapes import Lane, Shape
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.art.rig import BOW_GRIP, Held
from shardkeep.ui.art.sprites import Tint
from shardkeep.ui.play.animator import Animator, Figure
from shardkeep.ui.play.clips import IMPACT, WOUND
from shardkeep.ui.realms.hud.icons import item_sprite
from shardkeep.ui.realms.input.game_clock import GameClock
from shardkeep.ui.realms.scene import strokes
from shardkeep.ui.realms.scene.actors import FLINCH_SECONDS, NO_GESTURE, Gesture, Marks
from shardkeep.ui.realms.scene.camera import TILE
from shardkeep.ui.realms.scene.crowd import draw_ring, draw_shadow
from shardkeep.ui.realms.scene.styles import AttackStyle, style_of
from shardkeep.ui.toolkit.canvas import Canvas, Point
from shardkeep.ui.toolkit.sprite_batch import BatchSprite, SpriteBatch

SIZE, CHEST, DROP = 84, 24, 9  # his middle is this far above his place, and his feet this far below
MARKS_MARGIN = 24  # by which the marks of his statuses may pass his picture
FOLLOW_THROUGH, WIND_UP, STRIDE_SECONDS, FALL_SECONDS = 0.24, 0.12, 0.42, 0.6
AIMED_POSES = 10
OUTLINE, BOB = 2, 4
POINTER = "M22 8 L92 50 L22 92 L42 50 Z"


class HeldWeapon:
    """The weapon in the hero's hand, which is asked for every frame and seldom changes."""

    def __init__(self, run: Run) -> None:
        self._run, self._item, self._loadout = run, run.hero.worn["weapon"], equipment.loadout(run)

    def now(self) -> equipment.Loadout:
        """The hero's loadout, refreshed only when he changes weapons."""
        if (item := self._run.hero.worn["weapon"]) != self._item:
            self._item, self._loadout = item, equipment.loadout(self._run)
        return self._loadout


def outfit(run: Run) -> tuple[str, ...]:
    """The groups of the hero's drawing that his armour shows."""
    shown = {"head": "helmet", "chest": "armour"}
    return tuple(group for slot, group in shown.items() if slot in run.hero.worn)


class HeroActor:
    def __init__(
        self, run: Run, clock: GameClock, animator: Animator, sprite: str, marks: Marks
    ) -> None:
        self._sprite, self._marks, self._outlined = sprite, marks, strokes.outliner()
        self._run, self._clock, self._animator, self.held = run, clock, animator, HeldWeapon(run)
        self.hit_at = self.flash_ends = -math.inf  # as an `Actor`'s
        self.is_walking = False
        self.gesture = NO_GESTURE
        self._struck_at: float | None = None  # the gesture's aim, in degrees
        self._lunge = 0.0
        self._figure: Figure | None = None
        self._dressed: object = None  # all that the figure depends on
        self._feet, self._is_flipped = Vector2(), False  # as last drawn
        self._behind, self._behind_at = pygame.Surface((0, 0)), (0, 0)

    @property
    def _aim(self) -> float:
        return self._run.hero.aim * 360 / AIMS

    def strike(self, style: AttackStyle) -> None:
        """The rules strike at once, so the clip starts with the weapon on its target."""
        seconds = FOLLOW_THROUGH * max(1, style.weight) ** 0.7
        self.gesture = Gesture(style.clip, self._clock.time, seconds, IMPACT)
        self._struck_at, self._lunge = self._aim, style.lunge

    def cheer(self, seconds: float) -> None:
        self.gesture, self._struck_at = Gesture("cheer", self._clock.time, seconds, -1), None

    def pose(self) -> tuple[str, float, float | None]:
        """The hero's clip, its phase, and in an attack its aim."""
        run, hero, clock, gesture = self._run, self._run.hero, self._clock, self.gesture
        is_in_gesture = clock.time - gesture.since < gesture.seconds
        if not hero.health:
            return "fall", (clock.time - self.hit_at) / FALL_SECONDS, None
        if charge := hero.charge:
            share = max(0, (clock.now - charge.since) / (charge.full - charge.since))
            return style_of(run, charge.attack).clip, WOUND * min(1, share * 1.5), self._aim
        if hero.dodge and hero.dodge.ticks and not clock.is_held:
            if is_in_gesture and hero.attacked >= run.state.tick - ticks(gesture.seconds):
                return gesture.clip, IMPACT, self._struck_at
            return "roll", 1 - hero.dodge.ticks / max(1, ticks(run.rules.hero.dodge_s)), None
        due = (hero.attack_ready - clock.now) / TICKS_PER_SECOND
        if clock.is_attack_held and 0 < due < WIND_UP and not clock.is_held:
            attack = hero_attacks.next_attack(run, self.held.now())
            if not run.tables.attacks[attack].charge_beats:
                return style_of(run, attack).clip, IMPACT * (1 - due / WIND_UP), self._aim
        if is_in_gesture:
            return gesture.clip, gesture.phase(clock.time), self._struck_at
        if clock.time - self.hit_at < FLINCH_SECONDS:
            return "flinch", 0.2 + 0.8 * (clock.time - self.hit_at) / FLINCH_SECONDS, None
        if self.is_walking and not clock.is_held:
            return "walk", clock.time / STRIDE_SECONDS, None
        return "idle", clock.time / 1.6, None

    def draw_ground_marks(self, stamps: SpriteBatch, at: Point) -> None:
        """A ring that picks him out, a pointer for his aim, and where a charge will land."""
        run, hero = self._run, self._run.hero
        if charge := hero.charge:
            colour, share = style_of(run, charge.attack).colour, charge.share(run.state.tick)
            for shape in view.charged_shapes(run):
                origin = Vector2(at) + Vector2(shape.x - hero.x, shape.y - hero.y) * TILE
                _draw_charge(stamps, origin, shape, share, colour)
        draw_shadow(stamps, at, run.hero_radius)
        draw_ring(stamps, at, run.hero_radius, palette.CREAM, 2.5)
        degrees = round(self._aim / 10) * 10
        x, y = Vector2(at) + Vector2(TILE * 0.95, 0).rotate(degrees)
        stamps.shape(pointer, (x, y), (22, 22), degrees, palette.CREAM)

    def take_pose(self, canvas: Canvas, at: Point, now: float, *, is_calm: bool) -> BatchSprite:
        """The frame for `draw`. `now` is on the effects' clock."""
        hero, (clip, phase, aim) = self._run.hero, self.pose()
        self._feet = feet = Vector2(at[0], at[1] + DROP)
        self._is_flipped = 90 < (self._aim if aim is None else aim) < 270
        if clip == "roll" and hero.dodge:
            self._is_flipped = hero.dodge.dx < 0
        if aim is not None and phase >= IMPACT and not is_calm:
            feet += Vector2(self._lunge * (1 - phase) / (1 - IMPACT), 0).rotate(aim)
        if aim is not None and self.is_walking and not is_calm:  # his steps show in an attack too
            feet.y -= BOB * abs(math.sin(self._clock.time / STRIDE_SECONDS * math.tau))
        tint: Tint | None = "flash" if now < self.flash_ends else None
        if aim is not None:  # each pose is made for each aim, so there are fewer of them
            phase = math.floor(phase * AIMED_POSES + 1e-6) / AIMED_POSES
        return self._figure_on(canvas).frame(clip, phase, self._is_flipped, tint, aim)

    def draw(self, canvas: Canvas, frame: BatchSprite, *, is_in_a_crowd: bool) -> None:
        """Draw the hero, outlined in a crowd and while he cannot be hit."""
        assert self._figure
        run, hero, feet = self._run, self._run.hero, self._feet
        if (is_safe := run.state.tick < hero.grace_ends) or is_in_a_crowd:
            frame = self._outlined(
                frame, palette.SKY if is_safe else palette.WHITE, canvas.pixels(OUTLINE)
            )
        picture, left, top = frame
        corner = (feet.x * canvas.scale + left, feet.y * canvas.scale + top)
        self._keep_what_is_behind(canvas, picture.get_rect(topleft=corner))
        canvas.surface.blit(picture, corner)
        statuses = [self._marks[debuff] for debuff in hero.afflictions]
        # They show with no tint, which would hide him.
        self._figure.draw_statuses((feet.x, feet.y), statuses, self._clock.time)

    def erase(self, frame: pygame.Surface) -> None:
        """Take him out of a copy of the last frame, so that he can be shown falling in it."""
        frame.blit(self._behind, self._behind_at)

    def draw_fall(self, seconds: float) -> None:
        if self._figure:
            feet = (self._feet.x, self._feet.y)
            self._figure.draw(feet, "fall", seconds / FALL_SECONDS, self._is_flipped)

    def _keep_what_is_behind(self, canvas: Canvas, body: pygame.Rect) -> None:
        marks = canvas.pixels(2 * MARKS_MARGIN)
        box = body.inflate(marks, marks).clip(canvas.surface.get_rect())
        if box:
            self._behind, self._behind_at = canvas.surface.subsurface(box).copy(), box.topleft

    def _figure_on(self, canvas: Canvas) -> Figure:
        run, held = self._run, self.held.now()
        if self._figure and self._dressed == (canvas, held, outfit(run)):
            return self._figure
        self._dressed = (canvas, held, outfit(run))
        family, sprite = run.tables.families[held.family], item_sprite(held.kinds["weapon"])
        first = style_of(run, family.chain[0])
        if first.clip == "bow":
            holding = Held(sprite, scale=0.85, grip=BOW_GRIP)
        elif held.weapon.kind == "ranged":
            holding = Held(sprite, scale=0.72)
        else:
            holding = Held(sprite, scale=min(1.0, 0.34 + 0.3 * held.weapon.reach_tiles))
        figure = self._animator.figure(
            canvas, self._sprite, SIZE, wearing=outfit(run), holding=holding, is_lead=True
        )
        if figure is not self._figure:
            self._figure = figure
            attacks = [style_of(run, name).clip for name in (*family.chain, family.special)]
            figure.prepare("idle", "walk", *attacks, "roll", "flinch")
        return figure


def _draw_charge(stamps: SpriteBatch, at: Vector2, shape: Shape, share: float, colour: str) -> None:
    """A line of dots that grows down a lane, or a ring that grows to fill its outline."""
    if isinstance(shape, Lane):
        steps = range(TILE + 20, round(shape.length * TILE * share), 24)
        dots = [(at.x + shape.dx * far, at.y + shape.dy * far) for far in steps]
        stamps.scatter(stamps.of_shape(chrome.disc, (12, 12), colour, 1, 2), dots)
    else:
        strokes.ring(stamps.canvas, palette.WHITE, at, shape.radius * TILE, 2)
        strokes.ring(stamps.canvas, colour, at, shape.radius * TILE * share, 3 + 4 * share)


def pointer(w: float, h: float, degrees: int, colour: str) -> str:
    place = f"rotate({degrees} {w / 2} {h / 2}) translate({w * 0.15} {h * 0.15})"
    return f'<g transform="{place}">{chrome.glyph(w * 0.7, h * 0.7, POINTER, colour)}</g>'
