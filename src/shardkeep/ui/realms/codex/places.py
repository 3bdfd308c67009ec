"""The pages of Realms' hubs and maps, and a view of each that is painted as it is in play."""

import pygame
from pygame import FRect

from shardkeep.campaigns.realms.run import Run
from shardkeep.campaigns.realms.space import layout as marks
from shardkeep.campaigns.realms.space.layout import Layout
from shardkeep.text import number
from shardkeep.ui.art.sprites import FEET
from shardkeep.ui.journal.codex.pages import Figure, Page
from shardkeep.ui.realms.camera import TILE
from shardkeep.ui.realms.fixtures import CHEST, MERCHANT, PORTAL
from shardkeep.ui.realms.terrain.ground import Ground
from shardkeep.ui.realms.terrain.look import HUB
from shardkeep.ui.toolkit.canvas import Canvas, Point

HUB_SPAN, MAP_SPAN = 28, 22  # tiles across a view
Fixtures = dict[str, tuple[str, float]]  # a sprite and its size, by the mark that it stands on


def hub_page(run: Run, name: str) -> Page:
    tables, region = run.tables, run.tables.regions[name]
    factors = [
        ("coin", "Gold", region.gold_mult),
        ("experience", "XP", region.xp_mult),
        ("backpack", "Drops", region.drop_mult),
    ]
    figures = [Figure(icon, label, f"×{number(by)}") for icon, label, by in factors]
    maps = ", ".join(tables.maps[it].name for it in run.content.maps_of(name))
    lines = [
        f"Its portals lead to {maps}.",
        f"The mobs of this region favour {tables.debuffs[region.theme].name}, and its merchants "
        "sell the gear and potions that resist it.",
    ]
    if region.hub_requires:
        lines.append(
            f"The road here opens when you clear {run.content.title(region.hub_requires)}."
        )
    return Page(tables.hubs[name].name, f"Hub, {region.name}", figures, lines)


def map_page(run: Run, name: str) -> Page:
    tables, spec = run.tables, run.tables.maps[name]
    region, lines = tables.regions[spec.region], []
    figures = [
        Figure("door", "Rooms", number(len(spec.rooms))),
        Figure("chest_item", "Item chests", number(region.item_chests)),
    ]
    table = [["Difficulty", "Level", "Mobs", "Elites", "Traps", "Boss"]]
    for stage in (tables.stages[it] for it in run.content.stages_of(name)):
        difficulty = tables.difficulties[stage.difficulty].name
        lines.append(f"{difficulty}: {stage.about}")
        mobs = sum(draw.count for draw in stage.mobs.values())
        counts = (stage.level_req, mobs, len(stage.elites), len(stage.hazards))
        table.append([difficulty, *map(number, counts), "Yes" if stage.boss else "No"])
    return Page(spec.name, f"Map, {region.name}", figures, lines, table)


def paint_hub(canvas: Canvas, run: Run, region: str, size: Point) -> pygame.Surface:
    layout, view = run.content.hub(region), _view(canvas, size, HUB_SPAN)
    fixtures: Fixtures = dict.fromkeys(marks.MAP_PORTALS, ("portal", PORTAL))
    fixtures |= dict.fromkeys(marks.EARLIER_HUB + marks.LATER_HUB, ("portal_road", PORTAL))
    fixtures[marks.BLACKSMITH] = (f"blacksmith_{region}", MERCHANT)
    fixtures[marks.POTION_SELLER] = (f"potion_seller_{region}", MERCHANT)
    x, y = layout.rooms[0].centre
    return _paint(view, Ground(view, layout, region, HUB), layout, (x, y - 1), fixtures)


def paint_map(canvas: Canvas, run: Run, name: str, size: Point) -> pygame.Surface:
    """Its first room, which anyone who has entered has seen."""
    layout, view = run.content.map(name), _view(canvas, size, MAP_SPAN)
    ground = Ground(view, layout, run.tables.maps[name].region, name)
    fixtures: Fixtures = {marks.PORTAL: ("portal", PORTAL), marks.CHEST: ("chest_silver", CHEST)}
    x, y = layout.rooms[0].centre
    return _paint(view, ground, layout, (x, y - 1), fixtures)


def _view(canvas: Canvas, size: Point, tiles: int) -> Canvas:
    view, zoom = canvas.sheet(size), size[0] / (tiles * TILE)
    view.scale, view.area = view.scale * zoom, FRect(0, 0, size[0] / zoom, size[1] / zoom)
    return view


def _paint(
    view: Canvas, ground: Ground, layout: Layout, middle: Point, fixtures: Fixtures
) -> pygame.Surface:
    left, top = middle[0] * TILE - view.area.w / 2, middle[1] * TILE - view.area.h / 2
    ground.draw(view, (round(left * view.scale), round(top * view.scale)), 0)
    for mark, (sprite, size) in fixtures.items():
        for x, y in layout.spots(mark):
            view.sprite(sprite, (x * TILE - left, (y + 0.4) * TILE - top - size * FEET), size)
    return view.surface
