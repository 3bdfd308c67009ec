"""Checks a mod's picture: whether it would show, and whether its rig makes sense."""

from collections.abc import Iterator
from xml.parsers.expat import ErrorString, ExpatError

import pygame

from shardkeep.engine.content.files import MALFORMED
from shardkeep.engine.content.media import SPRITES
from shardkeep.engine.errors import nearest, place_in_file, shown, unknown
from shardkeep.modding.sprite_checks import Remark
from shardkeep.text import english_or, tr, tr_later
from shardkeep.ui.art.drawing import CLASSES, Drawing
from shardkeep.ui.art.exported import ExportedDrawing
from shardkeep.ui.art.mod_art import ModArt
from shardkeep.ui.art.rig import BONES, bone_of, pivot_of, plan_names
from shardkeep.ui.art.shading import shade
from shardkeep.ui.decoding.refusal import cause_of

# What resvg takes can grow faster than the pixels do, so it is tried at the size of a fighter.
PLAIN_PROOF, EXPORTED_PROOF, SCENE_PROOF = 48, 256, (1280, 576)
LOST_PICTURE = tr_later("a picture in it is not drawn; embed it as a PNG, JPEG, GIF or WebP")
MOST_SKIPPED_STYLES = 5  # that are named


def picture_faults(art: ModArt, path: str, *, draws: bool) -> Iterator[Remark]:
    """Without `draws` it only reads the file, which is quick."""
    is_sprite = path.rpartition("/")[0] == SPRITES
    try:
        drawing = art.open(path)
        faults = list(dict.fromkeys(_rig_faults(drawing))) if is_sprite else []
        is_blank = draws and not faults and not _proof(drawing, is_sprite).get_bounding_rect()
    except (OSError, ValueError, pygame.error) as error:
        if isinstance(broken := error.__cause__, ExpatError):
            fault = english_or(ErrorString(broken.code), tr(MALFORMED))
            place = place_in_file(broken.lineno, broken.offset + 1)
            yield Remark(path, tr("broken SVG ({fault})", fault=fault), place)
        else:
            yield Remark(path, tr("it cannot be drawn ({cause})", cause=cause_of(error)))
        return
    yield from (Remark(path, cause, place) for place, cause in faults)
    if path in art.lost_pictures:
        yield Remark(path, tr(LOST_PICTURE), is_fault=is_blank)
    elif is_blank:
        yield Remark(path, tr("the drawing is blank; put its shapes on its page"))
    if isinstance(drawing, ExportedDrawing):
        for css in list(dict.fromkeys(drawing.skipped_styles))[:MOST_SKIPPED_STYLES]:
            cause = tr(
                "the style {style} cannot be drawn and is skipped; write a plain value",
                style=shown(css),
            )
            yield Remark(path, cause, is_fault=False)
    if is_sprite:
        yield from (Remark(path, cause, is_fault=False) for cause in _misspelt_classes(drawing))


def _proof(drawing: Drawing, is_sprite: bool) -> pygame.Surface:
    if isinstance(drawing, ExportedDrawing) and not is_sprite:
        return drawing.fill(SCENE_PROOF, "none")
    return shade(drawing, PLAIN_PROOF if drawing.is_plain else EXPORTED_PROOF)


def _rig_faults(drawing: Drawing) -> Iterator[tuple[str, str]]:
    root = drawing.root
    if (plan := root.get("data-plan")) is not None and plan not in plan_names():
        yield "data-plan", unknown("plan", plan, plan_names())
    for group in root.iter():
        if (pivot := group.get("data-pivot")) is None:
            continue
        place = f'data-pivot="{pivot}"'
        if pivot_of(group, drawing) is None:
            yield place, tr("a pivot is two numbers, which give a point on or near the page")
        elif group is not root and bone_of(group) not in BONES:
            yield place, unknown("bone", bone_of(group), BONES)


def _misspelt_classes(drawing: Drawing) -> Iterator[str]:
    """Notes on unknown classes. With no style sheet, they can only be meant for shading."""
    if drawing.root.find(".//style") is None:
        names = {node.get("class", "") for node in drawing.root.iterfind(".//*")}
        for name in sorted(names.difference(CLASSES)):
            if len(name) < 6 and nearest(name, CLASSES):
                yield unknown("class", name, CLASSES)
