"""Makes one figure's frames, in steps that each yield the work done, so that none stalls play."""

import cmath
import hashlib
import math
from collections.abc import Callable, Generator, Iterator
from contextlib import suppress
from functools import cached_property, partial

import pygame

from shardkeep.ui.art.disk_cache import Placed
from shardkeep.ui.art.drawing import Shape
from shardkeep.ui.art.parts import STEP
from shardkeep.ui.art.rig import GROUND, Costume, read_rig
from shardkeep.ui.art.shading import MARGIN, SPAN, bounds, silhouette, sketch
from shardkeep.ui.art.sprites import Sprites
from shardkeep.ui.play.clips import REST, WOUND, Clip, clips_of
from shardkeep.ui.play.composing import Limb, Style, compose
from shardkeep.ui.toolkit.sprite_batch import BatchSprite

SMALL = 192  # pixels; a smaller figure is composed larger and then shrunk, to keep it crisp
SIZE_STEP = 32  # pixels; figures of nearly one size share their shaded parts


class FrameMaker:
    """Makes a figure's frames, facing right. It shades parts only if a frame is not on disk."""

    def __init__(self, sprites: Sprites, costume: Costume, pixels: int, has_shadow: bool) -> None:
        self._parts, self._pixels, self.has_shadow = sprites.parts, pixels, has_shadow
        wanted = max(pixels, min(pixels * 1.5, SMALL))
        self._shaded_size = SIZE_STEP * math.ceil(wanted / SIZE_STEP)
        self._read_rig = partial(read_rig, costume, sprites.drawing)
        self._rig = self._read_rig()
        self._disk, self._track_digests = sprites.disk.poses, dict[str, str]()
        self._limbs: list[Limb] = []
        self._ink: pygame.Surface | None = None  # of a sketch that is half made
        self.clips = clips_of(self._rig.plan)
        self._shading = self._shade()

    @property
    def is_shaded(self) -> bool:
        return len(self._limbs) == len(self._rig.layers)

    def needs_shading(self, *, changes_gear: bool) -> bool:
        """Whether its first frame is many steps away. With one outfit, its last part tells."""
        unshaded = self._rig.layers[len(self._limbs) :]
        layers = unshaded if changes_gear else unshaded[-1:]
        return not all(self._parts.has(layer.shapes, self._shaded_size) for layer in layers)

    def shade(self) -> Iterator[int]:
        """Shade the parts that are left. Other callers share the work."""
        while (done := next(self._shading, None)) is not None:
            yield done

    def height(self) -> float:
        """In pixels. A box is about as loose as the margin is wide."""
        _, (_, top) = self._placed("top", self._mark_top)
        return (GROUND.imag - top) / SPAN * self._pixels

    def _mark_top(self) -> Placed:
        return pygame.Surface((1, 1), pygame.SRCALPHA), bounds(self._shapes(), SPAN).topleft

    def sketch(self) -> BatchSprite | None:
        """A large one that is not on disk takes two calls, of which the first gives nothing."""
        size, feet = self._pixels, (GROUND + complex(MARGIN, MARGIN)) * self._pixels / SPAN
        frame = pygame.Rect(0, 0, size, size)
        name = f"sketch_{size}"
        if size > SMALL and not self._ink and not self._disk.has((self._drawing_digest, name)):
            with suppress(ValueError):  # a refusal is met again below
                self._ink = silhouette(self._shapes(), size, frame)
                return None
        picture, _ = self._placed(
            name, lambda: (sketch(self._shapes(), size, frame, self._ink), (0, 0))
        )
        self._ink = None
        return picture, -feet.real, -feet.imag

    def _placed(self, name: str, make: Callable[[], Placed]) -> Placed:
        try:
            return self._disk.placed((self._drawing_digest, name), make)
        except ValueError as error:
            self._use_stand_in(error)
            self._shading = self._shade()
            return self._placed(name, make)

    def _use_stand_in(self, error: ValueError) -> None:
        """Replace a drawing that has just been refused with the stand-in."""
        if not any(shape.drawing.refusal for shape in self._shapes()):
            raise error
        self._rig, self._limbs, self._ink = self._read_rig(), [], None
        vars(self).pop("_drawing_digest", None)

    def compose(
        self, clip: Clip, phase: float, pitch: float, is_calm: bool, is_hurried: bool
    ) -> Generator[int, None, BatchSprite]:
        """`pitch` points an attack so many degrees downward. A calm attack stays on its spot.

        In a hurry, a large figure's passing frames are rough. A small one's are kept on disk.
        """
        if self._shaded_size > SMALL:
            return (yield from self._compose(clip, phase, pitch, is_calm, is_hurried))
        key = (self._fingerprint, self._tracks_of(clip), phase, pitch, is_calm)
        found = self._disk.read(key)
        yield STEP
        if found:
            return found[0], *found[1]
        picture, left, top = yield from self._compose(clip, phase, pitch, is_calm, is_hurried)
        key = (self._fingerprint, *key[1:])  # a stand-in may have taken a drawing's place
        yield STEP
        self._disk.write(key, picture, (int(left), int(top)))
        yield 2 * STEP
        return picture, left, top

    @cached_property
    def _drawing_digest(self) -> str:
        layers = [(joints, [it.key for it in shapes]) for joints, shapes in self._rig.layers]
        return _digest(layers)

    @property
    def _fingerprint(self) -> tuple[str, int, bool]:
        """A key for all that the frames depend on, except their clips."""
        return self._drawing_digest, self._pixels, self.has_shadow

    def _tracks_of(self, clip: Clip) -> str:
        if clip.name not in self._track_digests:
            self._track_digests[clip.name] = _digest(clip)
        return self._track_digests[clip.name]

    def _compose(
        self, clip: Clip, phase: float, pitch: float, is_calm: bool, is_hurried: bool
    ) -> Generator[int, None, BatchSprite]:
        yield from self.shade()
        pose = clip.pose(phase)
        root, arm = pose.get("root", REST), pose.get("arm", REST)
        if is_calm and clip.kind == "attack":
            root = REST
        if pitch := pitch * min(1, phase / 0.2, (1 - phase) / 0.25):
            lunge = cmath.rect(root.x, math.radians(pitch))
            root = root._replace(x=lunge.real, y=root.y + lunge.imag)
            thrust = complex(arm.x, arm.y) * cmath.rect(1, math.radians(pitch))
            arm = arm._replace(turn=arm.turn + pitch, x=thrust.real, y=thrust.imag)
        is_lasting = is_calm or clip.kind == "loop" or phase in (0, WOUND, 1)
        is_smooth = is_lasting or not is_hurried or self._shaded_size <= SMALL
        style = Style(self._shaded_size, self._pixels, self.has_shadow, is_smooth)
        return (yield from compose(self._limbs, pose | {"root": root, "arm": arm}, style))

    def _shapes(self) -> list[Shape]:
        return [shape for layer in self._rig.layers for shape in layer.shapes]

    def _shade(self) -> Iterator[int]:
        try:
            for joints, shapes in self._rig.layers:
                part = yield from self._parts.shade(shapes, self._shaded_size)
                self._limbs.append((joints, part))
        except ValueError as error:
            self._use_stand_in(error)
            yield from self._shade()


def _digest(thing: object) -> str:
    return hashlib.sha256(repr(thing).encode()).hexdigest()
