"""Animates the fighters of every campaign, within a budget for each frame (docs/art.md).

Sizes are in canvas units, and `feet` is the point on the ground where a figure stands.
"""

from collections import deque
from collections.abc import Collection, Hashable, Iterator
from functools import cached_property
from typing import NamedTuple
from weakref import WeakValueDictionary

import pygame

from shardkeep.ui.art.cache import Generations
from shardkeep.ui.art.parts import MILLISECOND, STEP
from shardkeep.ui.art.rig import Attached, Costume, Held
from shardkeep.ui.art.sprites import Tint, tinted
from shardkeep.ui.play.clips import IMPACT, WOUND, Clip
from shardkeep.ui.play.frame_maker import FrameMaker
from shardkeep.ui.play.status_marks import draw_marks, status_tint
from shardkeep.ui.toolkit.canvas import Canvas, Point
from shardkeep.ui.toolkit.screen import Ui
from shardkeep.ui.toolkit.sprite_batch import BatchSprite, speed_up_blits

GENERATION_PIXELS = 5_000_000  # of finished frames; two generations take at most 40 MB
FULL = 0.8  # the share of a generation beyond which no frame is made ahead of need
STALE_AFTER = 300  # frames without jobs, after which new ones may push out older frames
# No new work starts once a frame has done this much: ahead of need, for a crowd, and for a lead.
AHEAD, CROWD, LEAD = 0.4 * MILLISECOND, 0.5 * MILLISECOND, 2 * MILLISECOND
LEAST = 0.25 * MILLISECOND  # that a lead is given, however much else the frame has to do
AIM_STEP = 30  # degrees
AIMS = range(-90, 91, AIM_STEP)
CROWD_PIXELS = 30_000  # a smaller frame may be drawn many times over
FLASHES = ("flash", "faint_flash")


class Moment(NamedTuple):
    """One frame of a figure. A plain tuple of the same values finds it just as well."""

    figure: "Figure"
    clip: str
    step: int
    is_flipped: bool = False
    aim: int = 0  # degrees below the way that it faces
    is_calm: bool = False


class Animator:
    """Whatever is drawn before the first `work` is made at once, however long that takes."""

    def __init__(self, ui: Ui) -> None:
        self.ui = ui
        self.frames = Generations[BatchSprite](GENERATION_PIXELS)
        self.jobs: deque[Iterator[int]] = deque()  # each yields the work that a step did
        self.spent = {False: 0, True: 0}  # work in this frame, by whether it was for a lead
        self.is_opening = True
        self.has_sketched = False  # a newcomer in flat colours, in this frame
        self._misses = 0  # of the canvas's cache, after the last frame
        self._quiet_frames = 0  # since it last had jobs
        self._figures: WeakValueDictionary[Hashable, Figure] = WeakValueDictionary()
        # Those of this frame and the last. A caller need not hold one while it is being made.
        self._asked_for: tuple[set[Figure], set[Figure]] = (set(), set())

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
        """A lead is a hero or a boss: it has a budget apart, and flashes only faintly."""
        costume, pixels = (sprite, wearing, holding, attached, recolour), canvas.pixels(size)
        key = (canvas, costume, pixels, is_lead, has_shadow)
        if (figure := self._figures.get(key)) is None:
            maker = FrameMaker(canvas.sprites, Costume(*costume), pixels, has_shadow)
            figure = self._figures[key] = Figure(self, canvas, maker, is_lead)
        self._asked_for[0].add(figure)
        return figure

    def work(self) -> None:
        """Call once a frame, after drawing. It spends what is left of the budget ahead of need."""
        if self.jobs and self._quiet_frames > STALE_AFTER and self.frames.fullness >= FULL:
            self.frames.age()
        self._quiet_frames = 0 if self.jobs else self._quiet_frames + 1
        spent, misses = sum(self.spent.values()), self.ui.canvas.cache.misses
        load = self.ui.canvas.load
        if not self.is_opening:
            spent += STEP * (misses - self._misses)  # new words and panels took that time
        while self.jobs and spent < AHEAD and load.allows():
            if (done := next(self.jobs[0], None)) is None:
                self.jobs.popleft()
            else:
                spent += done
                load.add(done / MILLISECOND)
        self.spent, self._misses = {False: 0, True: 0}, misses
        self.is_opening = self.has_sketched = False
        self._asked_for = (set(), self._asked_for[0])

    def give_way(self) -> None:
        """Other slow work has been done in this frame, so only a lead's frames are still made."""
        self.spent[False] = max(self.spent[False], round(CROWD))

    def spend(self, work: int, is_lead: bool) -> None:
        self.spent[is_lead] += work
        self.ui.canvas.load.add(work / MILLISECOND)

    def has_budget(self, is_lead: bool) -> bool:
        if self.is_opening or (is_lead and self.spent[True] < LEAST):
            return True
        return self.spent[is_lead] < (LEAD if is_lead else CROWD) and self.ui.canvas.load.allows()


class Figure:
    """A drawing, dressed and sized. `Animator.figure` makes it."""

    def __init__(
        self, animator: Animator, canvas: Canvas, maker: FrameMaker, is_lead: bool
    ) -> None:
        self._animator, self._canvas, self._frames = animator, canvas, animator.frames
        self._maker, self._clips, self._is_lead = maker, maker.clips, is_lead
        self._making: Iterator[int] = iter(())  # a frame that was needed, and may take a while
        self._spare: dict[bool, BatchSprite] = {}  # to show meanwhile, facing each way
        self._begun: set[str] = set()  # the clips of which a frame has been made
        self._prepared: set[tuple[str, bool]] = set()

    @cached_property
    def height(self) -> float:
        return self._maker.height() / self._canvas.scale

    @property
    def is_ready(self) -> bool:
        """Whether its parts are shaded. Until then, it is drawn in flat colours."""
        return self._maker.is_shaded

    def pick(self, *clips: str) -> str:
        """The first that it knows."""
        return next((clip for clip in clips if clip in self._clips), "strike")

    def seconds(self, clip: str) -> float:
        return (self._clips.get(clip) or self._clips["strike"]).seconds

    def prepare(self, *clips: str, is_flipped: bool | None = None) -> None:
        """Have these made ahead of need. Turning one about later costs next to nothing."""
        for clip in (self._clips[self.pick(name)] for name in clips):
            if (clip.name, way := bool(is_flipped)) not in self._prepared:
                self._prepared.add((clip.name, way))
                self._animator.jobs.append(self._prepare(clip, way))

    def shade(self) -> Iterator[int]:
        """Shade the figure before its scene opens. Each step yields the work that it did."""
        _ = self.height
        yield 2 * STEP
        yield from self._maker.shade()

    def prepare_now(self) -> None:
        """Shade and measure it as a scene opens, since it will appear in the first moments."""
        self.frame("walk", 0)
        _ = self.height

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
        key = self._key(self._clips.get(clip) or self._clips["strike"], phase, is_flipped, aim)
        frame = self._frames.young.get(key) or self._find(Moment(*key))
        return self._tinted(frame, tint) if tint else frame

    def _tinted(self, frame: BatchSprite, tint: Tint) -> BatchSprite:
        """It never waits for the budget, since a tint that came and went would flicker."""
        if tint in FLASHES:
            if self._animator.ui.settings.reduced_motion:
                return frame
            tint = "faint_flash" if self._is_lead else tint
        if not (found := self._frames.find(key := (frame, tint))):
            found = (tinted(frame[0], tint), *frame[1:])
            self._animator.spend(self._keep(key, found), self._is_lead)
        return found

    def _key(
        self, clip: Clip, phase: float, is_flipped: bool, aim: float | None
    ) -> tuple["Figure", str, int, bool, int, bool]:
        if is_calm := self._animator.ui.settings.reduced_motion:
            clip = self._clips.get(clip.calm, clip)
            phase = _held_phase(clip, phase)
        name, kind, _, frames, _, _ = clip
        if kind == "loop":
            return self, name, int(phase * frames) % frames, is_flipped, 0, is_calm
        step, pitch = int(min(max(phase, 0), 1) * frames + 1e-6), 0
        if aim is not None and kind == "attack":
            below = ((180 - aim if is_flipped else aim) + 180) % 360 - 180
            pitch = round(min(max(below, -90), 90) / AIM_STEP) * AIM_STEP
        return self, name, step, is_flipped, pitch, is_calm

    def _find(self, moment: Moment) -> BatchSprite:
        animator, is_lead = self._animator, self._is_lead
        is_newcomer = not (self._spare or animator.is_opening)
        if is_newcomer and self._maker.needs_shading(changes_gear=is_lead):
            return self._nearest(moment)  # its sketch is work enough for this frame
        while not (ready := self._frames.find(moment)) and animator.has_budget(is_lead):
            if (done := next(self._making, None)) is None:
                self._making = self._make(moment, is_hurried=not animator.is_opening)
            else:
                animator.spend(done, is_lead)
            if moment in self._frames.young:
                self._making = iter(())  # it refers to this figure, which could never be freed
        return ready or self._nearest(moment)

    def _nearest(self, moment: Moment) -> BatchSprite:
        """The pose at another aim, or else the clip's latest ready frame, a loop's or a sketch."""
        _, clip, wanted, is_flipped, aim, is_calm = moment
        steps = range(wanted, -1, -1) if clip in self._begun else ()
        for other in sorted(AIMS, key=lambda it: abs(it - aim)) if aim and steps else ():
            if ready := self._frames.find((self, clip, wanted, is_flipped, other, is_calm)):
                return ready
        for step in steps:
            if ready := self._frames.find((self, clip, step, is_flipped, aim, is_calm)):
                return ready
        if is_flipped not in self._spare:
            if not self._spare:
                if not (sketch := self._sketch()):
                    return pygame.Surface((0, 0)), 0, 0
                self._spare[False] = sketch
            self._spare = {
                not way: _flipped(frame) for way, frame in self._spare.items()
            } | self._spare
        return self._spare[is_flipped]

    def _sketch(self) -> BatchSprite | None:
        if self._animator.has_sketched:  # many came at once, so it waits
            return None
        self._animator.has_sketched = True
        self._animator.spend(2 * MILLISECOND, self._is_lead)
        return self._maker.sketch()

    def _prepare(self, clip: Clip, is_flipped: bool) -> Iterator[int]:
        """Make a clip's frames ahead of need, without pushing out frames that are in use."""
        if not self._begun:
            _ = self.height  # which is slow the first time
            yield 2 * STEP
        for step in range(clip.frames + 1):
            moment = Moment(*self._key(clip, step / clip.frames + 1e-9, is_flipped, None))
            has_room = self._frames.fullness < FULL or not self._begun
            if has_room and not self._frames.find(moment):
                yield from self._make(moment, is_hurried=False)

    def _make(self, moment: Moment, *, is_hurried: bool) -> Iterator[int]:
        """Make and keep a frame, from its mirror image if it can."""
        clip = self._clips[moment.clip]
        if twin := self._frames.find(moment._replace(is_flipped=not moment.is_flipped)):
            frame = _flipped(twin)
        else:
            phase, aim, is_calm = moment.step / clip.frames, moment.aim, moment.is_calm
            frame = yield from self._maker.compose(clip, phase, aim, is_calm, is_hurried)
            frame = _flipped(frame) if moment.is_flipped else frame
        work = self._keep(moment, frame)
        self._begun.add(moment.clip)
        if clip.kind == "loop":
            self._spare = {moment.is_flipped: frame}
        yield work

    def _keep(self, key: Hashable, frame: BatchSprite) -> int:
        """Returns the work that a new frame is taken to have cost."""
        pixels = frame[0].width * frame[0].height
        # A shadow is too much that is translucent for packing to pay.
        if not (self._is_lead or self._maker.has_shadow) and pixels < CROWD_PIXELS:
            speed_up_blits(frame[0])
        self._frames.keep(key, frame, pixels + 200)  # its key and record take room too
        return STEP // 2 + pixels // 2


def _held_phase(clip: Clip, phase: float) -> float:
    """The phase under reduced motion: a loop stands still, and an attack has two poses."""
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
