"""Realms' pages of the Codex."""

from copy import copy
from functools import cached_property

import pygame

from shardkeep.campaigns.realms.codex import haunts
from shardkeep.campaigns.realms.content.mob_stats import breed_of
from shardkeep.campaigns.realms.content.schema import Armour, Weapon
from shardkeep.campaigns.realms.game import RealmsGame
from shardkeep.campaigns.realms.rules import equipment, shop
from shardkeep.campaigns.realms.rules.stations import MERCHANTS
from shardkeep.campaigns.realms.run import Run
from shardkeep.engine.core.codex import Subject
from shardkeep.text import number
from shardkeep.ui.art.sprites import Look
from shardkeep.ui.journal.codex.pages import Book, Drawing, Figure, Page
from shardkeep.ui.realms.codex import mobs, places
from shardkeep.ui.realms.icons import WEAPON_TILT, item_sprite, status_sprite
from shardkeep.ui.realms.panels import words
from shardkeep.ui.toolkit.canvas import Canvas, Point


class RealmsBook(Book):
    game: RealmsGame

    def drawing(self, subject: Subject) -> Drawing:
        run, (section, table, kind) = self.game.run, subject
        if section == "places":
            return Drawing("portal_road" if table == "hubs" else "portal")
        if section == "items":
            return Drawing(item_sprite(kind), Look(tilt=WEAPON_TILT * (table == "weapons")))
        if table == "elites":
            return Drawing(mobs.typical_sprite(run, kind), badge="crown")
        stages, mob = self._haunt(kind)
        breed = breed_of(run.content, stages[0], mob)
        return Drawing(breed.sprite, badge=breed.spec.debuff and status_sprite(breed.spec.debuff))

    def page(self, subject: Subject) -> Page:
        run, kind = self.game.run, subject.kind
        if subject.table == "mobs":
            return mobs.mob_page(run, *self._haunt(kind))
        others = {"elites": mobs.elite_page, "hubs": places.hub_page, "maps": places.map_page}
        return others.get(subject.table, _item_page)(run, kind)

    def paint(self, canvas: Canvas, place: Subject, size: Point) -> pygame.Surface:
        paint = places.paint_hub if place.table == "hubs" else places.paint_map
        return paint(canvas, self.game.run, place.kind, size)

    @cached_property
    def _haunts(self) -> dict[str, list[str]]:
        return haunts(self.game.run.content)

    def _haunt(self, kind: str) -> tuple[list[str], str]:
        """The stages of a region's mob, and its id in mobs.toml."""
        stages = self._haunts[kind]
        return stages, kind.removeprefix(f"{self.game.run.content.region_of(stages[0])}.")


def _item_page(run: Run, kind: str) -> Page:
    spec, figures = run.content.items[kind], []
    if isinstance(spec, Weapon):
        rate = equipment.loadout(run, trying=kind).attacks_per_second
        figures = [
            Figure("sword", "Damage", number(spec.damage)),
            Figure("hourglass", "Attacks / s", number(rate)),
            Figure("target", "Reach", number(spec.reach_tiles)),
        ]
    elif isinstance(spec, Armour):
        figures = [Figure("shield", "Armour", f"{spec.armour}%")]
    figures.append(Figure("shop", "Price", words.gold(spec.cost)))
    figures.append(Figure("coin", "Sells for", number(shop.sale_price(run, kind))))
    lines = [*words.facts(run, spec)]
    if hubs := [run.tables.hubs[it].name for it in run.tables.regions if _sells(run, it, kind)]:
        lines.append(f"For sale in {', '.join(hubs)}.")
    return Page(spec.name, words.category(spec), figures, lines)


def _sells(run: Run, region: str, kind: str) -> bool:
    there = copy(run)
    there.region = run.tables.regions[region]
    return any(kind in shop.stock(there, merchant) for merchant in MERCHANTS)


BOOK = RealmsBook
