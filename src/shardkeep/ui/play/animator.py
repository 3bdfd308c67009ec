"""Animates the fighters of every campaign, within a budget for each frame (docs/art.md).

Sizes are in canvas units, and `feet` is the point on the ground where a figure stands.
"""

import cmath
import math
from collections import deque
from collections.abc import Collection, Hashable, Iterator
from functools import cached_property
from typing import NamedTuple
from weakref import WeakValueDictionary

import pygame

from shardkeep.ui.art.cache import Generations
from shardkeep.ui.art.parts import MILLISECOND, STEP
from shardkeep.ui.art.rig import GROUND, Attached, Costume, Held, read_rig
from shardkeep.ui.art.shading import MARGIN, SPAN, bounds, sketch
from shardkeep.ui.art.sprites import MISSING, UNDRAWABLE, Sprites, Tint, tinted
from shardkeep.ui.play.clips import IMPACT, REST, WOUND, Clip, Pose, clips_of
from shardkeep.ui.play.composing import Limb, compose
from shardkeep.ui.play.status_marks import draw_marks, status_tint
from shardkeep.ui.toolkit.canvas import Canvas, Point
from shardkeep.ui.toolkit.screen import Ui
from shardkeep.ui.toolkit.sprite_batch import BatchSprite, speed_up_blits

GENERATION_PIXELS = 5_000_000  # of finished frames; two generations take at most 40 MB
# No new work starts once a frame has done this much: ahead of need, for a crowd, and for a lead.
AHEAD, CROWD, LEAD = 0.7 * MILLISECOND, MILLISECOND, 3 * MILLISECOND
AIM_STEP = 30  # degrees
SMALL = 192  # pixels; a smaller figure is composed larger and then shrunk, to keep it crisp
FLASHES = ("flash", "faint_flash")


class Moment(NamedTuple):
    """One frame of a figure. A plain tuple of the same values finds it just as well."""

    figure: "Figure"
    clip: str
    step: int
    is_flipped: bool = False
    tint: Tint | None = None
    aim: int = 0  # degrees below the way that it faces
    is_calm: bool = False


class Animator:
    """Whatever is drawn before the first `work` is made at once, however long that takes."""

    def __init__(self, ui: Ui) -> None:
        self.ui = ui
        self.frames = Generations[BatchSprite](GENERATION_PIXELS)
        self.jobs: deque[Iterator[int]] = deque()  # each yields the work that a step did
        self.spent = -math.inf  # work in this frame
        self._figures: WeakValueDictionary[Hashable, Figure] = WeakValueDictionary()

    def figure(
        self,
        canvas: Canvas,
        sprite: str,
        size: float,
        *,
        wearing: tuple[str, ...] = (),
        holding: Held | None = None,
        attached: tuple[Attached, ...] = (),
        recolour: tuple[str, str] | None = None,
        is_lead: bool = False,
        has_shadow: bool = False,
    ) -> "Figure":
        """A lead is a hero or a boss: its frames are made first, and it flashes only faintly."""
        costume, pixels = (sprite, wearing, holding, attached, recolour), canvas.pixels(size)
        key = (canvas, costume, pixels, is_lead, has_shadow)
        if (figure := self._figures.get(key)) is None:
            figure = Figure(self, canvas, Costume(*costume), pixels, is_lead, has_shadow)
            self._figures[key] = figure
        return figure

    def work(self) -> None:
        """Call once a frame, after drawing. It spends what is left of the budget ahead of need."""
        self.spent = max(0, self.spent)
        while self.jobs and self.spent < AHEAD:
            if (done := next(self.jobs[0], None)) is None:
                self.jobs.popleft()
            else:
                self.spent += done
        self.spent = 0


class Figure:
    """A drawing, dressed and sized. `Animator.figure` makes it."""

    def __init__(
        self,
        animator: Animator,
        canvas: Canvas,
        costume: Costume,
        pixels: int,
        is_lead: bool,
        has_shadow: bool,
    ) -> None:
        self._animator, self._canvas, self._frames = animator, canvas, animator.frames
        self._pixels, self._is_lead, self._has_shadow = pixels, is_lead, has_shadow
        # Near sizes share their parts.
        self._shaded_size = 32 * math.ceil(max(pixels, min(pixels * 1.5, SMALL)) / 32)
        self._rig = read_rig(costume, canvas.sprites.sound_markup)
        self._clips = clips_of(self._rig.plan)
        self._limbs: list[Limb] = []
        self._shading = self._shade()
        self._last: dict[bool, BatchSprite] = {}  # the newest frame made, facing each way
        self._prepared: set[tuple[str, bool]] = set()

    @cached_property
    def height(self) -> float:
        shapes = [shape for layer in self._rig.layers for shape in layer.shapes]
        top = bounds(shapes, SPAN).top  # a box is about as loose as the margin is wide
        return (GROUND.imag - top) / SPAN * self._pixels / self._canvas.scale

    @property
    def is_ready(self) -> bool:
        """Whether its parts are shaded. Until then, it is drawn in flat colours."""
        return len(self._limbs) == len(self._rig.layers)

    def pick(self, *clips: str) -> str:
        """The first that it knows."""
        return next((clip for clip in clips if clip in self._clips), "strike")

    def seconds(self, clip: str) -> float:
        return self._clips[self.pick(clip)].seconds

    def prepare(self, *clips: str, is_flipped: bool | None = None) -> None:
        """Have these made ahead of need, facing both ways unless told which."""
        for clip in clips:
            for way in (False, True) if is_flipped is None else (is_flipped,):
                if (clip, way) not in self._prepared:
                    self._prepared.add((clip, way))
                    self._animator.jobs.append(self._prepare(self._clips[self.pick(clip)], way))

    def draw(
        self,
        feet: Point,
        clip: str,
        phase: float,
        is_flipped: bool = False,
        tint: Tint | None = None,
        aim: float | None = None,
        opacity: float = 1,
        statuses: Collection[str] = (),
        time: float = 0,
    ) -> None:
        picture, left, top = self.frame(clip, phase, is_flipped, tint or status_tint(statuses), aim)
        if opacity < 1:
            picture = picture.copy()
            picture.set_alpha(max(0, round(opacity * 255)))
        scale = self._canvas.scale
        self._canvas.put(picture, (feet[0] + left / scale, feet[1] + top / scale), "topleft")
        self.draw_statuses(feet, statuses, time)

    def draw_statuses(self, feet: Point, statuses: Collection[str], time: float) -> None:
        if statuses:
            is_calm = self._animator.ui.settings.reduced_motion
            draw_marks(self._canvas, feet, self.height, statuses, 0.1 if is_calm else time)

    def frame(
        self,
        clip: str,
        phase: float,
        is_flipped: bool = False,
        tint: Tint | None = None,
        aim: float | None = None,
    ) -> BatchSprite:
        """A picture and its top left, in pixels from the feet. `aim` is in degrees from the right.

        If the frame is not ready, and the budget is spent, this is the nearest that is.
        """
        key = self._key(
            self._clips.get(clip) or self._clips["strike"], phase, is_flipped, tint, aim
        )
        return self._frames.young.get(key) or self._find(Moment(*key))

    def _key(
        self, clip: Clip, phase: float, is_flipped: bool, tint: Tint | None, aim: float | None
    ) -> tuple["Figure", str, int, bool, Tint | None, int, bool]:
        if is_calm := self._animator.ui.settings.reduced_motion:
            clip = self._clips.get(clip.calm, clip)
            phase, tint = _held_phase(clip, phase), None if tint in FLASHES else tint
        elif tint == "flash" and self._is_lead:
            tint = "faint_flash"
        name, kind, _, frames, _, _ = clip
        if kind == "loop":
            return self, name, int(phase * frames) % frames, is_flipped, tint, 0, is_calm
        step, pitch = int(min(max(phase, 0), 1) * frames + 1e-6), 0
        if aim is not None and kind == "attack":
            below = ((180 - aim if is_flipped else aim) + 180) % 360 - 180
            pitch = round(min(max(below, -90), 90) / AIM_STEP) * AIM_STEP
        return self, name, step, is_flipped, tint, pitch, is_calm

    def _find(self, moment: Moment) -> BatchSprite:
        if ready := self._frames.find(moment):
            return ready
        animator, budget = self._animator, LEAD if self._is_lead else CROWD
        while animator.spent < budget:
            if (done := next(self._shading, None)) is None:
                animator.spent += self._make(moment)
                return self._frames.young[moment]
            animator.spent += done
        for step in range(moment.step, -1, -1):
            for tint in {moment.tint: 0, None: 0}:
                if ready := self._frames.find(moment._replace(step=step, tint=tint)):
                    return ready
        if moment.is_flipped not in self._last:
            self._last[moment.is_flipped] = self._sketch(moment.is_flipped)
        return self._last[moment.is_flipped]

    def _prepare(self, clip: Clip, is_flipped: bool) -> Iterator[int]:
        yield from self._shading
        for step in range(clip.frames + 1):
            moment = Moment(*self._key(clip, step / clip.frames + 1e-9, is_flipped, None, None))
            if not self._frames.find(moment):
                yield self._make(moment)

    def _shade(self) -> Iterator[int]:
        parts = self._canvas.sprites.parts
        try:
            for joints, shapes in self._rig.layers:
                self._limbs.append((joints, (yield from parts.shade(shapes, self._shaded_size))))
        except UNDRAWABLE:
            self._rig, self._limbs = read_rig(Costume(MISSING), Sprites().markup), []
            yield from self._shade()

    def _make(self, moment: Moment) -> int:
        """Make and keep a frame, from a like one if it can. Returns the work done."""
        work = STEP
        if moment.tint:
            if not self._frames.find(plain := moment._replace(tint=None)):
                work += self._make(plain)
            picture, left, top = self._frames.young[plain]
            frame = (tinted(picture, moment.tint), left, top)
        elif twin := self._frames.find(moment._replace(is_flipped=not moment.is_flipped)):
            frame = _flipped(twin)
        else:
            sizes = (self._shaded_size, self._pixels)
            frame = compose(self._limbs, self._pose(moment), *sizes, self._has_shadow)
            frame = _flipped(frame) if moment.is_flipped else frame
            work += self._shaded_size**2
        if self._pixels < SMALL and not self._is_lead:
            speed_up_blits(frame[0])
        self._frames.keep(moment, frame, frame[0].width * frame[0].height + 200)
        if self._clips[moment.clip].kind == "loop" or moment.is_flipped not in self._last:
            self._last[moment.is_flipped] = frame
        return work + self._pixels**2 // 4

    def _pose(self, moment: Moment) -> Pose:
        clip = self._clips[moment.clip]
        pose = clip.pose(phase := moment.step / clip.frames)
        root, arm = pose.get("root", REST), pose.get("arm", REST)
        if moment.is_calm and clip.kind == "attack":
            root = REST
        if pitch := moment.aim * min(1, phase / 0.2, (1 - phase) / 0.25):
            lunge = cmath.rect(root.x, math.radians(pitch))
            root = root._replace(x=lunge.real, y=root.y + lunge.imag)
            thrust = complex(arm.x, arm.y) * cmath.rect(1, math.radians(pitch))
            arm = arm._replace(turn=arm.turn + pitch, x=thrust.real, y=thrust.imag)
        return pose | {"root": root, "arm": arm}

    def _sketch(self, is_flipped: bool) -> BatchSprite:
        shapes = [shape for layer in self._rig.layers for shape in layer.shapes]
        size, feet = self._pixels, (GROUND + complex(MARGIN, MARGIN)) * self._pixels / SPAN
        frame = (sketch(shapes, size, pygame.Rect(0, 0, size, size)), -feet.real, -feet.imag)
        self._animator.spent += STEP * len(shapes) // 8
        return _flipped(frame) if is_flipped else frame


def _held_phase(clip: Clip, phase: float) -> float:
    """Under reduced motion a loop stands still, and an attack shows only its two key poses."""
    if clip.kind == "loop":
        return 0
    if clip.kind == "once":
        return phase
    if not 0 < phase < 0.85:
        return 0
    return WOUND if phase < IMPACT else IMPACT


def _flipped(frame: BatchSprite) -> BatchSprite:
    picture, left, top = frame
    return pygame.transform.flip(picture, True, False), -left - picture.width, top
