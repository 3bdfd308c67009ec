"""The still things of Saga's map: plots, lairs on their blighted ground, tiers and wrecks."""

from typing import NamedTuple

from pygame import FRect, Vector2

from shardkeep.campaigns.loop.worlds.world import Placed
from shardkeep.saga.run import Run
from shardkeep.saga.state import Cell
from shardkeep.saga.text.descriptions import numeral
from shardkeep.text import tr
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.art.sprites import FEET, PLAIN, Look
from shardkeep.ui.loop.scene.camera import Grid
from shardkeep.ui.loop.scene.ground import Landscape
from shardkeep.ui.loop.scene.scenery import building_site, shadow
from shardkeep.ui.saga.colours import family_colours
from shardkeep.ui.toolkit import widgets
from shardkeep.ui.toolkit.canvas import Canvas, Point

LAIR_GROWTH, TIER_GROWTH = 1.16, 0.07
CASTLE = 0.78  # of its size in Loop, so that the plots round it can be seen
ON_ROAD, ON_ROAD_FOOT = 0.86, 0.26  # its size, and how far below its cell's middle it stands
WRECK = Look(tilt=-14, squash=25, tint="dim")


class Site(NamedTuple):
    placed: Placed
    tier: int = 1
    is_wrecked: bool = False
    colour: str | None = None  # of a lair's family


def lair_colour(run: Run, kind: str) -> str | None:
    if lair := run.content.card_of(kind).lair:
        return family_colours(run.tables, [lair.family] if lair.family else [])[0]
    return None


def draw_plot(sheet: Canvas, grid: Grid, cell: Cell, look: Landscape, opacity: float = 1) -> None:
    sheet.shape(
        _plot, grid.square(cell).inflate(-6, -6), look.road[0], look.road[2], opacity=opacity
    )


def draw_blight(sheet: Canvas, grid: Grid, site: Site) -> None:
    if site.colour:
        x, y = site.placed.cell
        box = FRect(0, 0, grid.cell * 1.6, grid.cell * 1.15).move_to(
            center=grid.centre(x, y + 0.16)
        )
        sheet.shape(_blight, box, site.colour)


def draw_site(
    canvas: Canvas, grid: Grid, road: tuple[Cell, ...], site: Site, opacity: float = 1
) -> None:
    kind, cell = site.placed
    (x, y), size = building_site(canvas, grid, (), site.placed)
    if cell == road[0]:
        size *= CASTLE
    elif cell in road:
        (x, y), size = grid.centre(cell[0], cell[1] + ON_ROAD_FOOT), size * ON_ROAD
    size *= (LAIR_GROWTH if site.colour else 1) + TIER_GROWTH * (site.tier - 1)
    shadow(canvas, (x, y), size * 1.15)
    look = WRECK if site.is_wrecked else PLAIN
    canvas.sprite(kind, (x, y - size * FEET), size, look, opacity)


def draw_badges(canvas: Canvas, grid: Grid, site: Site) -> None:
    box = grid.square(site.placed.cell)
    if site.colour:
        mark = widgets.square((box.left + 9, box.bottom - 9), 26)
        canvas.shape(chrome.disc, mark, site.colour, 1, 2)
        canvas.sprite("skull", mark.center, 20)
    if site.is_wrecked:
        canvas.heading(tr("Wrecked"), (box.centerx, box.bottom - 9), 15, palette.WOUND)
    if site.tier > 1:
        draw_tier(canvas, (box.right - 12, box.top + 10), site.tier)


def draw_tier(canvas: Canvas, at: Point, tier: int, colour: str = palette.INK) -> None:
    canvas.shape(chrome.plate, FRect(0, 0, 28, 20).move_to(center=at), colour, 0.92, 6)
    canvas.heading(numeral(tier), at, 15, palette.GOLD)


def draw_arrow(canvas: Canvas, grid: Grid, road: tuple[Cell, ...], place: int) -> None:
    """On a place of the road, pointing against the hero's way."""
    degrees = round((Vector2(road[place - 1]) - road[place]).as_polar()[1])
    canvas.shape(_arrow, widgets.square(grid.centre(*road[place]), grid.cell * 0.4), degrees)


def _arrow(w: float, h: float, degrees: int) -> str:
    turn = f"scale({w / 20} {h / 20}) rotate({degrees} 10 10)"
    line = 'd="M7 4 L14 10 L7 16" fill="none" stroke-linecap="round" stroke-linejoin="round"'
    return (
        f'<g transform="{turn}"><path {line} stroke="{palette.INK}" stroke-width="5.5"/>'
        f'<path {line} stroke="{palette.WOUND}" stroke-width="3"/></g>'
    )


def _plot(w: float, h: float, edge: str, earth: str) -> str:
    """Cleared earth, roped off between four pegs."""
    box = f'x="4" y="6" width="{w - 8}" height="{h - 10}" rx="6"'
    pegs = "".join(
        f'<rect x="{x - 2.2}" y="{y - 6}" width="4.4" height="9" rx="1.6" fill="{palette.CREAM}" '
        f'stroke="{palette.INK}" stroke-width="1.4"/>'
        for x in (5, w - 5)
        for y in (8, h - 5)
    )
    return (
        f'<rect {box} fill="{edge}" opacity=".42"/><rect {box} fill="none" stroke="{earth}" '
        f'stroke-width="2" stroke-dasharray="6 5" opacity=".85"/>{pegs}'
    )


def _blight(w: float, h: float, colour: str) -> str:
    blot = (
        "M4 38 Q14 32 12 20 Q26 22 30 8 Q42 16 52 3 Q60 16 74 9 Q76 22 92 21 Q86 33 97 40 "
        "Q85 46 89 58 Q74 55 68 68 Q57 60 47 69 Q40 58 24 63 Q24 52 9 53 Q14 44 4 38Z"
    )
    dark = palette.mix(colour, palette.SHADOW, 0.72)
    return (
        f'<path d="{blot}" transform="scale({w / 100} {h / 72})" fill="{dark}" stroke="{colour}" '
        'stroke-width="2.4" stroke-linejoin="round" opacity=".88"/>'
    )
