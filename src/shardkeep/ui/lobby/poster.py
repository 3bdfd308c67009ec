"""A campaign's picture and premise, and the two shards that it holds."""

from pygame import FRect

from shardkeep.campaigns.story import Road, Shard, story
from shardkeep.storage.profile import Profile
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.art.sprites import Look
from shardkeep.ui.lobby.progress import frame
from shardkeep.ui.menus.story_art import VIEW, draw_shard
from shardkeep.ui.toolkit import widgets
from shardkeep.ui.toolkit.canvas import Canvas

ROOMY = 560  # from this height up, the type is larger


def draw_poster(canvas: Canvas, box: FRect, road: Road, premise: str, profile: Profile) -> None:
    canvas.box(chrome.panel, box)
    inner, size = box.inflate(-36, -36), 17 if box.h > ROOMY else 15
    view = inner.move_to(h=inner.w * VIEW[1] / VIEW[0])
    canvas.put(canvas.scene(road.campaign, view.size), view.topleft, "topleft")
    frame(canvas, view)
    banner = FRect(0, 0, 164, 48).move_to(center=(box.centerx, view.bottom + 8))
    widgets.ribbon(canvas, banner, road.colour)
    canvas.heading(road.name, (banner.centerx, banner.centery - 2), 27, palette.WHITE)
    shards = [shard for shard in story().shards if shard.milestone.startswith(road.campaign)]
    height = 84 if box.h > ROOMY else 68
    top = inner.bottom - height * len(shards)
    middle = (box.centerx, (banner.bottom + top) / 2)
    canvas.paragraph(premise, middle, inner.w, size, palette.CREAM, "center")
    for index, shard in enumerate(shards):
        place = FRect(inner.left, top + index * height, inner.w, height - 4)
        _draw_deed(canvas, place, shard, is_lit=shard.milestone in profile.milestones)


def _draw_deed(canvas: Canvas, box: FRect, shard: Shard, *, is_lit: bool) -> None:
    canvas.box(chrome.slot, box, palette.GOLD if is_lit else palette.EDGE)
    centre, left = (box.left + 24, box.centery), box.left + 46
    draw_shard(canvas, shard, centre, 44, Look(tint=None if is_lit else "dim"))
    if is_lit:
        canvas.sprite("check", (centre[0] + 9, centre[1] + 14), 24)
    deed = canvas.wrapped(shard.deed, box.right - left - 4, 14, palette.MUTED)
    top = box.centery - canvas.measure(deed)[1] / 2 + 11
    canvas.heading(shard.name, (left - 2, top - 10), 17, anchor="midleft")
    canvas.put(deed, (left, top), "topleft")
