"""Realms' pages of the Codex."""

from copy import copy
from functools import cached_property

import pygame
from pygame import FRect

from shardkeep.campaigns.realms.codex import stages_by_mob
from shardkeep.campaigns.realms.content.mob_stats import stats_of
from shardkeep.campaigns.realms.content.schema import Armour, Weapon
from shardkeep.campaigns.realms.game import RealmsGame
from shardkeep.campaigns.realms.rules import equipment, shop
from shardkeep.campaigns.realms.rules.stations import MERCHANTS
from shardkeep.campaigns.realms.run import Run
from shardkeep.campaigns.realms.space import layout as marks
from shardkeep.campaigns.realms.space.layout import Layout
from shardkeep.campaigns.realms.text import descriptions
from shardkeep.campaigns.realms.text.names import stage_title
from shardkeep.engine.core.codex import Subject
from shardkeep.text import listed, number, tr
from shardkeep.ui.art.sprites import FEET, Look
from shardkeep.ui.art.terrain_looks import HUB
from shardkeep.ui.journal.codex.pages import Drawing, Page, PageSource, StatRow
from shardkeep.ui.realms.hud.icons import WEAPON_TILT, item_sprite, status_sprite
from shardkeep.ui.realms.scene.camera import TILE
from shardkeep.ui.realms.scene.fixtures import CHEST, MERCHANT, PORTAL
from shardkeep.ui.realms.scene.roles import elite_role
from shardkeep.ui.realms.scene.styles import style_of
from shardkeep.ui.realms.scene.terrain.ground import Ground
from shardkeep.ui.realms.screens import codex_mobs
from shardkeep.ui.toolkit.canvas import Canvas, Point

HUB_SPAN, MAP_SPAN = 28, 22  # tiles across a view
Fixtures = dict[str, tuple[str, float]]  # a sprite and its size, by the mark that it stands on


def hub_page(run: Run, name: str) -> Page:
    tables, region = run.tables, run.tables.regions[name]
    factors = [
        ("coin", tr("Gold"), region.gold_mult),
        ("experience", tr("XP"), region.xp_mult),
        ("backpack", tr("Drops"), region.drop_mult),
    ]
    stat_rows = [StatRow(icon, label, f"×{number(by)}") for icon, label, by in factors]
    maps = listed(tables.maps[it].name for it in run.content.maps_of(name))
    lines = [
        tr("Its portals lead to {maps}.", maps=maps),
        tr(
            "The mobs of this region favour {debuff}, and its merchants "
            "sell the gear and potions that resist it.",
            debuff=tables.debuffs[region.theme].name,
        ),
    ]
    if region.hub_requires:
        stage = stage_title(run.content, region.hub_requires)
        lines.append(tr("The road here opens when you clear {stage}.", stage=stage))
    return Page(tables.hubs[name].name, tr("Hub, {region}", region=region.name), stat_rows, lines)


def map_page(run: Run, name: str) -> Page:
    tables, spec = run.tables, run.tables.maps[name]
    region, lines = tables.regions[spec.region], []
    stat_rows = [
        StatRow("door", tr("Rooms"), number(len(spec.rooms))),
        StatRow("chest_item", tr("Item chests"), number(region.item_chests)),
    ]
    table = [[tr("Difficulty"), tr("Level"), tr("Mobs"), tr("Elites"), tr("Traps"), tr("Boss")]]
    for stage in (tables.stages[it] for it in run.content.stages_of(name)):
        difficulty = tables.difficulties[stage.difficulty].name
        lines.append(tr("{difficulty}: {about}", difficulty=difficulty, about=stage.about))
        mobs = sum(draw.count for draw in stage.mobs.values())
        counts = (stage.level_req, mobs, len(stage.elites), len(stage.hazards))
        table.append([difficulty, *map(number, counts), tr("Yes") if stage.boss else tr("No")])
    return Page(spec.name, tr("Map, {region}", region=region.name), stat_rows, lines, table)


def paint_hub(canvas: Canvas, run: Run, region: str, size: Point) -> pygame.Surface:
    layout, view = run.content.hub(region), _view(canvas, size, HUB_SPAN)
    fixtures: Fixtures = dict.fromkeys(marks.MAP_PORTALS, ("portal", PORTAL))
    fixtures |= dict.fromkeys(marks.EARLIER_HUB + marks.LATER_HUB, ("portal_road", PORTAL))
    fixtures[marks.BLACKSMITH] = (f"blacksmith_{region}", MERCHANT)
    fixtures[marks.POTION_SELLER] = (f"potion_seller_{region}", MERCHANT)
    x, y = layout.rooms[0].centre
    return _paint(view, Ground(view, layout, region, HUB), layout, (x, y - 1), fixtures)


def paint_map(canvas: Canvas, run: Run, name: str, size: Point) -> pygame.Surface:
    """Paint a map's first room, which anyone who has entered it has seen."""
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


class RealmsPages(PageSource):
    game: RealmsGame

    def drawing(self, subject: Subject) -> Drawing:
        run, (section, table, kind) = self.game.run, subject
        if section == "places":
            return Drawing("portal_road" if table == "hubs" else "portal")
        if section == "items":
            return Drawing(item_sprite(kind), Look(tilt=WEAPON_TILT if table == "weapons" else 0))
        if table == "elites":
            badge = role.emblem if (role := elite_role(run, kind)) else "crown"
            return Drawing(codex_mobs.typical_sprite(run, kind), badge=badge)
        stages, mob = self._home_of(kind)
        stats = stats_of(run.content, stages[0], mob)
        return Drawing(stats.sprite, badge=stats.spec.debuff and status_sprite(stats.spec.debuff))

    def page(self, subject: Subject) -> Page:
        run, kind = self.game.run, subject.kind
        if subject.table == "mobs":
            return codex_mobs.mob_page(run, *self._home_of(kind))
        others = {"elites": codex_mobs.elite_page, "hubs": hub_page, "maps": map_page}
        return others.get(subject.table, _item_page)(run, kind)

    def paint(self, canvas: Canvas, place: Subject, size: Point) -> pygame.Surface:
        paint = paint_hub if place.table == "hubs" else paint_map
        return paint(canvas, self.game.run, place.kind, size)

    @cached_property
    def _homes(self) -> dict[str, list[str]]:
        return stages_by_mob(self.game.run.content)

    def _home_of(self, kind: str) -> tuple[list[str], str]:
        """The stages of a region's mob, and its id in mobs.toml."""
        stages = self._homes[kind]
        return stages, kind.removeprefix(f"{self.game.run.content.region_of(stages[0])}.")


def _item_page(run: Run, kind: str) -> Page:
    spec, stat_rows = run.content.items[kind], []
    if isinstance(spec, Weapon):
        rate = equipment.loadout(run, trying=kind).attacks_per_second
        special = run.tables.families[run.content.family_of(spec)].special
        stat_rows = [
            StatRow("sword", tr("Damage"), number(spec.damage)),
            StatRow("hourglass", tr("Attacks / s"), number(rate)),
            StatRow("target", tr("Reach"), number(spec.reach_tiles)),
            StatRow(style_of(run, special).icon, tr("Special"), run.tables.attacks[special].name),
        ]
    elif isinstance(spec, Armour):
        stat_rows = [StatRow("shield", tr("Armour"), f"{spec.armour}%")]
    stat_rows.append(StatRow("shop", tr("Price"), descriptions.gold(spec.cost)))
    stat_rows.append(StatRow("coin", tr("Sells for"), number(shop.sale_price(run, kind))))
    lines = [*descriptions.facts(run, spec)]
    if hubs := [run.tables.hubs[it].name for it in run.tables.regions if _sells(run, it, kind)]:
        lines.append(tr("For sale in {hubs}.", hubs=listed(hubs)))
    return Page(spec.name, descriptions.category(spec), stat_rows, lines)


def _sells(run: Run, region: str, kind: str) -> bool:
    there = copy(run)
    there.region = run.tables.regions[region]
    return any(kind in shop.stock(there, merchant) for merchant in MERCHANTS)


PAGE_SOURCE = RealmsPages
