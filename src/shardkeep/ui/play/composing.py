"""Puts a figure's shaded parts together in a pose.

Points are complex numbers, so that multiplying by one both turns and scales.
"""

import cmath
import math
from collections.abc import Generator, Sequence
from typing import NamedTuple

import pygame

from shardkeep.ui.art.parts import STEP, Part
from shardkeep.ui.art.rig import GROUND, Joint
from shardkeep.ui.art.shading import SPAN
from shardkeep.ui.play.clips import REST, Motion, Pose
from shardkeep.ui.toolkit.sprite_batch import BatchSprite

MIDDLE = 50 + 56j  # a figure turns about this, and bursts from it
SHADOW, SHADOW_COLOUR = 62 + 18j, (20, 12, 32, 76)
GLOW = (255, 205, 130)
FEET_DEPTH = 4  # units of outline below the ground line
THROW, THROW_HEIGHT, DRIFT = 26, 34, 30  # units

Limb = tuple[tuple[Joint, ...], Part]


class Placement(NamedTuple):
    centre: complex
    turn: complex  # its length is the scale
    opacity: float


class Style(NamedTuple):
    shaded_size: int  # pixels, of the sprite as its parts were shaded
    size: int  # and as it is wanted
    has_shadow: bool
    is_smooth: bool  # or else it turns its parts roughly, which takes half the time


def compose(limbs: Sequence[Limb], pose: Pose, style: Style) -> Generator[int, None, BatchSprite]:
    """A picture placed from its feet. It yields the work that each part took."""
    shaded_size, size, has_shadow, is_smooth = style
    root, unit = pose.get("root", REST), shaded_size / SPAN
    pieces: list[tuple[pygame.Surface, pygame.Surface, complex]] = []
    for index, (joints, part) in enumerate(limbs):
        place = _posed(joints, part, pose)
        if (root.scatter or root.drift) and joints[0].bone != "ground":
            place = _thrown(place, part, index, root)
        if place.opacity > 0 and abs(place.turn) > 0.05:
            ink, colour = (_turned(side, place, is_smooth) for side in (part.ink, part.colour))
            pieces.append((ink, colour, (place.centre - GROUND + root.sink * 1j) * unit))
            yield STEP // 4 + ink.width * ink.height * (4 if is_smooth else 1) // 6
    boxes = [ink.get_frect(center=(at.real, at.imag)) for ink, _, at in pieces]
    shadow = pygame.FRect(0, 0, SHADOW.real * unit, SHADOW.imag * unit).move_to(center=(0, 0))
    whole = shadow.unionall(boxes)
    if root.sink > 0:
        whole.h = FEET_DEPTH * unit - whole.top

    # The box is of whole pixels in the result, so that a figure does not shiver between frames.
    tall = size / shaded_size * (1 - root.squash / 100)
    wide = size / shaded_size * (1 + root.squash / 200)
    left, top = math.floor(whole.left * wide), math.floor(whole.top * tall)
    result = (math.ceil(whole.right * wide) - left, math.ceil(whole.bottom * tall) - top)
    sheet = pygame.Surface((round(result[0] / wide), round(result[1] / tall)), pygame.SRCALPHA)
    x, y = 0.5 - left / wide, 0.5 - top / tall
    if has_shadow:
        pygame.draw.ellipse(sheet, SHADOW_COLOUR, shadow.move(x, y))
    for layer in (0, 1):
        for (ink, colour, _), box in zip(pieces, boxes, strict=True):
            sheet.blit(colour if layer else ink, (box.x + x, box.y + y))
    yield STEP + sheet.width * sheet.height // 6
    crop = (picture := _lit(pygame.transform.smoothscale(sheet, result), root)).get_bounding_rect()
    return picture.subsurface(crop).copy(), left + crop.x, top + crop.y


def _posed(joints: Sequence[Joint], part: Part, pose: Pose) -> Placement:
    if joints[0].bone != "ground":
        joints = (Joint("root", MIDDLE), *joints)
    centre, turn, opacity = part.centre, 1 + 0j, 1.0
    for bone, pivot in reversed(joints):
        motion = pose.get(bone, REST)
        own = cmath.rect(1 + motion.grow / 100, math.radians(motion.turn))
        centre, turn = pivot + (centre - pivot) * own + complex(motion.x, motion.y), turn * own
        if bone != "root":
            opacity *= 1 - motion.fade / 100
    return Placement(centre, turn, opacity)


def _thrown(place: Placement, part: Part, index: int, root: Motion) -> Placement:
    """Parts that scatter fly outward and land in a heap. Those that drift float apart."""
    luck = (index * 0.618 + 0.2) % 1 * 2 - 1  # from -1 to 1, and unlike its neighbours'
    away, flown, drifted = part.centre - MIDDLE + 8 * luck, root.scatter / 100, root.drift / 100
    centre = place.centre + cmath.rect(DRIFT * drifted, cmath.phase(away))
    is_upright = part.extent.imag > part.extent.real
    spin = math.copysign(80 if is_upright else 25, away.real) + 15 * luck
    floor = GROUND.imag - 0.36 * min(part.extent.real, part.extent.imag)
    centre += flown * THROW * (0.5 * luck + math.tanh(away.real / 12))
    rise = THROW_HEIGHT * (1 + 0.4 * luck) * 4 * flown * (1 - flown) * (floor - centre.imag) / 80
    centre += 1j * ((floor - centre.imag) * flown**3 - rise)
    turn = place.turn * cmath.rect(1, math.radians(spin * flown + 40 * luck * drifted))
    return Placement(centre, turn, place.opacity)


def _turned(picture: pygame.Surface, place: Placement, is_smooth: bool) -> pygame.Surface:
    zoom, angle = cmath.polar(place.turn)
    if abs(place.turn - 1) > 0.002:
        if is_smooth:
            # pygame only stretches a picture that it does not turn, and centres that differently.
            picture = pygame.transform.rotozoom(picture, -math.degrees(angle) or 0.01, zoom)
        else:
            if abs(zoom - 1) > 0.002:
                picture = pygame.transform.scale_by(picture, zoom)
            picture = pygame.transform.rotate(picture, -math.degrees(angle))
    if place.opacity < 1:
        picture = picture.copy()
        picture.set_alpha(round(255 * place.opacity))
    return picture


def _lit(picture: pygame.Surface, root: Motion) -> pygame.Surface:
    if root.glow > 0:
        light = picture.copy()  # its own colours, so that the ink stays dark
        strength = [min(255, round(value * root.glow / 50)) for value in GLOW]
        light.fill(strength, special_flags=pygame.BLEND_RGB_MULT)
        picture.blit(light, special_flags=pygame.BLEND_RGB_ADD)
    if root.fade > 0:
        alpha = max(0, round(255 * (1 - root.fade / 100)))
        picture.fill((255, 255, 255, alpha), special_flags=pygame.BLEND_RGBA_MULT)
    return picture
