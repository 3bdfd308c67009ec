"""Loop's pages of the Codex. Most of their words are those of its tooltips."""

from collections.abc import Iterator
from functools import cached_property

import pygame
from pygame import FRect

from shardkeep.campaigns.loop.campaign import CAMPAIGN
from shardkeep.campaigns.loop.codex import CASTLE, SOLDIER
from shardkeep.campaigns.loop.encounter import HeroSetup, LoopEncounter
from shardkeep.campaigns.loop.game import LoopGame
from shardkeep.campaigns.loop.rules import rewards, shop
from shardkeep.campaigns.loop.rules.equipment import Loadout
from shardkeep.campaigns.loop.rules.shop import price_at
from shardkeep.campaigns.loop.run import Run
from shardkeep.campaigns.loop.state import Item
from shardkeep.campaigns.loop.text import descriptions
from shardkeep.campaigns.loop.text.descriptions import SLOT_NAMES
from shardkeep.campaigns.loop.worlds.lookup import built_in_world
from shardkeep.campaigns.loop.worlds.world import CASTLE_KIND, World
from shardkeep.engine.core.codex import Subject
from shardkeep.text import listed, number, tr, tr_count, tr_later
from shardkeep.ui.journal.codex.grid import VIEW_SHAPE
from shardkeep.ui.journal.codex.pages import Drawing, Page, PageSource, StatRow
from shardkeep.ui.loop.hud import tooltips
from shardkeep.ui.loop.scene.camera import Grid
from shardkeep.ui.loop.scene.scenery import Scenery
from shardkeep.ui.toolkit.canvas import Canvas, Point

EMBLEMS = {SOLDIER: "soldier", CASTLE: CASTLE_KIND}
VISITS_LISTED = 5
TERRAINS = {
    "road": tr_later("Road"),
    "roadside": tr_later("Roadside"),
    "ground": tr_later("Ground"),
}
RARE_CATEGORIES = {
    "weapon": tr_later("Rare weapon"),
    "armour": tr_later("Rare armour"),
    "shield": tr_later("Rare shield"),
    "helmet": tr_later("Rare helmet"),
    None: tr_later("Rare item"),
}


class LoopPages(PageSource):
    game: LoopGame

    def drawing(self, subject: Subject) -> Drawing:
        if subject.section == "places":
            return Drawing("cycle")
        return Drawing(EMBLEMS.get((subject.table, subject.kind), subject.kind))

    def page(self, subject: Subject) -> Page:
        run = self._sample_run
        if subject.section == "places":
            return _world(run, subject.kind, self._world(subject.kind))
        if subject.table == "rules":
            return _soldier(run) if (subject.table, subject.kind) == SOLDIER else _castle(run)
        write = {"enemies": _enemy, "items": _item, "buildings": _building}[subject.table]
        return write(run, subject.kind)

    def paint(self, canvas: Canvas, place: Subject, size: Point) -> pygame.Surface:
        world, area = self._world(place.kind), FRect((0, 0), size)
        kept = area.move_to(w=min(area.w, area.h / VIEW_SHAPE)).move_to(center=area.center)
        grid = Grid(world, kept.inflate(-4, -12), smallest_figure=18)  # a tile crops the rest
        return Scenery(canvas, world, area, grid).compose(world.buildings)

    def _world(self, name: str) -> World:
        return built_in_world(name, self.game.setup.seed, self.game.run.content)

    @cached_property
    def _sample_run(self) -> Run:
        """A hero with no gear, under the rules of the world being played or else the usual ones."""
        world = self.game.run.world
        rules = (world.rules if self.is_played else {}) | {"bosses": True}
        sample = LoopEncounter(
            mods=self.game.setup.mods,
            world=world.standard_form() | {"rules": rules},
            hero=HeroSetup(worn=[]),
            buildings=[],
            cycles=1,
        )
        return CAMPAIGN.start_encounter(sample).run


def _enemy(run: Run, kind: str) -> Page:
    spec = run.content.enemies[kind]
    stat_rows = [
        StatRow("heart", tr("Health"), number(spec.health)),
        StatRow("sword", tr("Damage"), number(spec.damage)),
        StatRow("target", tr("Battle radius"), number(spec.battle_radius)),
        StatRow("experience", tr("XP"), number(rewards.experience_for(run, kind))),
    ]
    lines = [fact.text for fact in tooltips.enemy_facts(run, kind, 0) if not fact.is_stat_row]
    return Page(
        spec.name,
        tr("Boss") if spec.is_boss else tr("Enemy"),
        stat_rows,
        [*lines, *_habits(run, kind)],
    )


def _habits(run: Run, kind: str) -> Iterator[str]:
    for building in run.content.buildings.values():
        if building.spawns and building.spawns.enemy == kind:
            yield tr("The {building} breeds it.", building=building.name)
    for behaviour in run.content.enemies[kind].behaviours:
        yield from behaviour.describe_habits(run)
    if growth := run.options.enemy_growth:
        yield tr(
            "In this world, each cycle adds {growth}% to a newcomer's health and damage.",
            growth=growth,
        )


def _soldier(run: Run) -> Page:
    spec = run.rules.soldier
    stat_rows = [
        StatRow("heart", tr("Health"), number(spec.health)),
        StatRow("sword", tr("Damage"), number(spec.damage)),
        StatRow("target", tr("Battle radius"), number(spec.battle_radius)),
    ]
    homes = [building.name for building in run.content.buildings.values() if building.recruits]
    lines = [
        tr("Joins you as you pass the {building}, and fights at your side.", building=name)
        for name in homes
    ]
    return Page(tr("Soldier"), tr("Ally"), stat_rows, lines)


def _item(run: Run, kind: str) -> Page:
    spec, item, stat_rows = run.content.items[kind], Item(0, kind), []

    if spec.slot == "weapon":
        damage = Loadout(run, {"weapon": item}).damage_dealt() / 100
        stat_rows.append(StatRow("sword", tr("Damage"), number(damage)))
    lines = list(tooltips.item_facts(run, item))
    if spec.price and not spec.market:
        bands = [(tr("Costs"), run.rules.shop.buying)] if spec.stocked != "never" else []
        for label, band in [*bands, (tr("Sells for"), run.rules.shop.selling)]:
            low, high = (price_at(spec.price, percent) for percent in band)
            stat_rows.append(StatRow("coin", label, tr("{low} to {high}", low=low, high=high)))
    for behaviour in spec.behaviours:
        lines += behaviour.describe_source()
    lines += _droppers(run, kind)
    if kind == run.rules.hero.unarmed:
        lines.append(tr("You fight with it when you hold no weapon."))
    if spec.slot == "weapon" and (growth := run.options.weapon_growth):
        lines.append(tr("In this world, each level adds {growth}% to its damage.", growth=growth))
    category = tr(SLOT_NAMES[spec.slot]) if spec.slot else tr("Item")
    if spec.is_rare:
        category = tr(RARE_CATEGORIES[spec.slot])
    return Page(spec.name, category, stat_rows, lines)


def _building(run: Run, kind: str) -> Page:
    spec = run.content.buildings[kind]
    stat_rows = [StatRow("card", tr("Stands on"), tr(TERRAINS[spec.stands_on]))]
    if spec.radius:
        stat_rows.append(StatRow("target", tr("Radius"), number(spec.radius)))
    lines = [line.text for line in tooltips.card_tip(run, kind).lines]
    weights = rewards.card_weights(run.content)
    if kind in weights:
        share = round(100 * weights[kind] / sum(weights.values()), 1)
        lines.append(tr("It is {share}% of the cards that any enemy may drop.", share=share))
    return Page(spec.name, tr("Building"), stat_rows, [*lines, *_droppers(run, kind)])


def _droppers(run: Run, kind: str) -> Iterator[str]:
    for enemy in run.content.enemies.values():
        if any(drop.chance and kind in drop.one_of for drop in enemy.drops):
            yield tr("The {enemy} may drop it.", enemy=enemy.name)


def _castle(run: Run) -> Page:
    visits = [shop.next_visit(0)]
    while len(visits) < VISITS_LISTED:
        visits.append(shop.next_visit(visits[-1]))
    lines = [
        tr("Every cycle begins and ends here."),
        tr("Its shop opens after cycles {cycles} and so on.", cycles=listed(map(str, visits))),
    ]
    return Page(tr("Castle"), tr("Building"), [], lines)


def _world(run: Run, name: str, world: World) -> Page:
    stat_rows = [
        StatRow("cycle", tr("Road"), tr_count("{count} cell", "{count} cells", len(world.road)))
    ]
    if run.content.worlds[name].generated:
        stat_rows = [StatRow("cycle", tr("Road"), tr("By seed"))]
    stat_rows.append(StatRow("card", tr("Buildings"), number(len(world.buildings))))
    goal = descriptions.labelled_goal(world.goal)
    changes = ". ".join(descriptions.rule_changes(world, run.content) or [tr("The standard rules")])
    lines = [*filter(None, [world.shown_description]), f"{goal}.", f"{changes}."]
    return Page(world.shown_name, tr("World"), stat_rows, lines)


PAGE_SOURCE = LoopPages
