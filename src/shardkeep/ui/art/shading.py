"""Gives a flat SVG drawing its ink outline, violet shadow and warm rim light."""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import groupby

import pygame

from shardkeep.ui.art.drawing import Drawing, PaintedShape, Shape, View
from shardkeep.ui.art.palette import INK

MARGIN, SPAN = 6, 112  # the 100-unit drawing, plus room for its outline
SILHOUETTE, PART_EDGE = 5.5, 2.8  # stroke widths in drawing units; half of each shows
PROBE_SIZE = 28  # a thumbnail this small is enough to find a part's bounding box
PROBE_FRAME = pygame.Rect(-7, -7, 42, 42)  # it also sees parts that reach outside the drawing
# Each brightens or darkens a colour, and then shifts it so far towards another.
Tone = tuple[float, str, float]
EDGE, SHADOW, LIGHT = (0.3, INK, 0.6), (0.78, "#4a2f7a", 0.2), (1.1, "#fff2c0", 0.28)


def shade(drawing: Drawing, size: int, wearing: Collection[str] = ()) -> pygame.Surface:
    """Make a finished sprite. This takes milliseconds, so cache the result."""
    sprite, steps = begin_shading(drawing, size, wearing)
    for _ in steps:
        pass
    return sprite


def begin_shading(
    drawing: Drawing, size: int, wearing: Collection[str]
) -> tuple[pygame.Surface, Iterator[int]]:
    """A sprite's ink, and the steps that paint the rest on it."""
    frame, shapes = pygame.Rect(0, 0, size, size), list(drawing.shapes(wearing))
    sprite = silhouette(shapes, size, frame)
    return sprite, paint(sprite, shapes, size, frame)


def silhouette(shapes: Iterable[Shape], size: int, frame: pygame.Rect) -> pygame.Surface:
    """The ink that lies behind the shapes. `frame` is the pixels wanted, of a sprite of `size`."""
    return _window(_ink(shapes), size, frame)


def paint(
    picture: pygame.Surface, shapes: Iterable[Shape], size: int, frame: pygame.Rect
) -> Iterator[int]:
    """Paint a few shapes at each step, and yield how many pixels that step worked on."""
    for is_part, run in groupby(shapes, lambda shape: shape.is_part):
        if is_part:
            for shape in run:
                yield _paint_part(picture, shape, size, frame)
        else:  # neighbouring details need no shading, so they share one pass
            picture.blit(_window(_unshaded(run), size, frame))
            yield frame.w * frame.h // 4


def sketch(
    shapes: Sequence[Shape], size: int, frame: pygame.Rect, ink: pygame.Surface | None = None
) -> pygame.Surface:
    """Outlines and flat colours, in a tenth of the time that shading takes.

    It draws on `ink`, if their `silhouette` has been made already.
    """
    if ink is None:
        return _window(_ink(shapes) + _unshaded(shapes), size, frame)
    ink.blit(_window(_unshaded(shapes), size, frame))
    return ink


def bounds(shapes: Sequence[Shape], size: int) -> pygame.Rect:
    """A box of pixels that holds the shapes and their outline."""
    return _probe(_ink(shapes) + [PaintedShape(shape, 2, INK) for shape in shapes], size)


def _ink(shapes: Iterable[Shape]) -> list[PaintedShape]:
    return [PaintedShape(shape, SILHOUETTE, INK) for shape in shapes if shape.is_solid]


def _unshaded(shapes: Iterable[Shape]) -> list[PaintedShape]:
    painted_shapes = []
    for shape in shapes:
        painted_shapes += (
            [PaintedShape(shape, PART_EDGE, INK), PaintedShape(shape)]
            if shape.is_solid
            else [PaintedShape(shape)]
        )
    return painted_shapes


def _probe(painted_shapes: Sequence[PaintedShape], size: int) -> pygame.Rect:
    found = _window(painted_shapes, PROBE_SIZE, PROBE_FRAME).get_bounding_rect()
    found = found.move(PROBE_FRAME.topleft).inflate(2, 2)  # a probe's pixel holds the edge too
    return pygame.Rect([round(value * size / PROBE_SIZE) for value in found]).inflate(2, 2)


def _window(painted_shapes: Sequence[PaintedShape], size: int, box: pygame.Rect) -> pygame.Surface:
    """Draw the pixels inside `box` of a sprite `size` pixels square."""
    transform = f"translate({-box.x} {-box.y}) scale({size / SPAN}) translate({MARGIN} {MARGIN})"
    view, picture = View((max(1, box.w), max(1, box.h)), transform, size / SPAN), None
    for _, run in groupby(painted_shapes, _pass_of):
        together = list(run)
        drawn = together[0].shape.drawing.draw(together, view)
        if picture:
            picture.blit(drawn)
        picture = picture or drawn
    return picture or pygame.Surface(view.size, pygame.SRCALPHA)


def _pass_of(painted: PaintedShape) -> object:
    """The game's own drawings share a pass. Each of a mod's pays for its own."""
    drawing = painted.shape.drawing
    if drawing.is_plain:
        return drawing.cost_limit
    return drawing, painted.shape.transform


def _toned(colour: pygame.Color, tone: Tone) -> pygame.Color:
    brightness, towards, amount = tone
    red, green, blue = (min(255, int(c * brightness)) for c in tuple(colour)[:3])
    return pygame.Color(red, green, blue).lerp(towards, amount)


def _paint_part(sprite: pygame.Surface, shape: Shape, size: int, frame: pygame.Rect) -> int:
    """Paint one part: dark edge, shadow at the lower right, rim light at the upper left."""
    painted_shapes = [PaintedShape(shape, fill="#ffffff" if shape.drawing.is_plain else "")]
    box = _probe(painted_shapes, size)
    drawn = _window(painted_shapes, size, box)
    depth = max(1, round(min(drawn.get_bounding_rect().size) * 0.15))
    rim, shift = max(1, round(2.3 * size / SPAN)), (-depth, -round(depth * 0.7))
    if shape.drawing.is_plain:  # SVG allows #f00 for #ff0000, and pygame does not
        colour = pygame.Color(re.sub(r"^#(.)(.)(.)$", r"#\1\1\2\2\3\3", shape.node.attrib["fill"]))
        fills = _shade_colour(drawn, colour, rim, shift)
    else:
        colour = pygame.Color(pygame.transform.average_color(drawn, consider_alpha=True))
        fills = _shade_picture(drawn, rim, shift)
    edge = PaintedShape(shape, PART_EDGE, _toned(colour, EDGE).hex[:7])
    sprite.blit(_window([edge], size, box), box.move(-frame.x, -frame.y))
    sprite.blit(fills, box.move(-frame.x, -frame.y))
    return box.w * box.h


def _shade_colour(
    mask: pygame.Surface, colour: pygame.Color, rim: int, shift: tuple[int, int]
) -> pygame.Surface:
    base, lit, fills = (pygame.Surface(mask.size, pygame.SRCALPHA) for _ in range(3))
    base.fill(colour)
    lit.fill(_toned(colour, LIGHT))
    fills.fill(_toned(colour, SHADOW))
    base.blit(mask, special_flags=pygame.BLEND_RGBA_MULT)
    lit.blit(base, (rim - shift[0], rim - shift[1]))
    lit.blit(mask, special_flags=pygame.BLEND_RGBA_MULT)
    fills.blit(lit, shift)
    fills.blit(mask, special_flags=pygame.BLEND_RGBA_MULT)
    return fills


def _shade_picture(own: pygame.Surface, rim: int, shift: tuple[int, int]) -> pygame.Surface:
    """The same for a part of many colours, as with a gradient: each pixel is toned in place."""
    mask, base = own.copy(), own.copy()
    mask.fill((255, 255, 255, 0), special_flags=pygame.BLEND_RGBA_MAX)
    base.fill((0, 0, 0, 255), special_flags=pygame.BLEND_RGBA_MAX)
    lit, fills = _toned_picture(base, LIGHT), _toned_picture(base, SHADOW)
    for upper, under, offset in (
        (base, lit, (rim, rim)),
        (lit, fills, shift),
        (fills, None, (0, 0)),
    ):
        moved = pygame.Surface(mask.size, pygame.SRCALPHA)
        moved.blit(mask, offset)
        upper.blit(moved, special_flags=pygame.BLEND_RGBA_MULT)
        if under:
            under.blit(upper)
    return fills


def _toned_picture(picture: pygame.Surface, tone: Tone) -> pygame.Surface:
    brightness, towards, amount = tone
    picture, kept = picture.copy(), round(255 * brightness * (1 - amount))
    picture.fill((kept, kept, kept), special_flags=pygame.BLEND_RGB_MULT)
    picture.fill(pygame.Color("black").lerp(towards, amount), special_flags=pygame.BLEND_RGB_ADD)
    return picture
