"""Loop's pages of the Codex. Most of their words are those of its tooltips."""

from collections.abc import Iterator

import pygame
from msgspec.structs import replace
from pygame import FRect, Vector2

from shardkeep.campaigns.loop.campaign import start_trial
from shardkeep.campaigns.loop.codex import CASTLE, SOLDIER
from shardkeep.campaigns.loop.game import LoopGame
from shardkeep.campaigns.loop.rules import rewards, shop
from shardkeep.campaigns.loop.rules.equipment import Loadout
from shardkeep.campaigns.loop.rules.shop import price_at
from shardkeep.campaigns.loop.run import Run
from shardkeep.campaigns.loop.state import Item
from shardkeep.campaigns.loop.text import descriptions
from shardkeep.campaigns.loop.worlds.lookup import built_in_world
from shardkeep.campaigns.loop.worlds.world import CASTLE_KIND, World
from shardkeep.engine.core.codex import Subject
from shardkeep.text import counted, number
from shardkeep.ui.journal.codex.grid import VIEW_SHAPE
from shardkeep.ui.journal.codex.pages import Book, Drawing, Figure, Page
from shardkeep.ui.loop.hud import tooltips
from shardkeep.ui.loop.scene.actors import Actor, Spot
from shardkeep.ui.loop.scene.grid import Grid
from shardkeep.ui.loop.scene.scenery import Scenery
from shardkeep.ui.toolkit.canvas import Canvas, Point
from shardkeep.ui.toolkit.controls import Tip

EMBLEMS = {SOLDIER: "soldier", CASTLE: CASTLE_KIND}
VISITS_LISTED = 5


class LoopBook(Book):
    game: LoopGame

    def drawing(self, subject: Subject) -> Drawing:
        if subject.section == "places":
            return Drawing("cycle")
        return Drawing(EMBLEMS.get((subject.table, subject.kind), subject.kind))

    def page(self, subject: Subject) -> Page:
        run = self._first_moment()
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

    def _first_moment(self) -> Run:
        """A run to try things on, by the rules of the world being played or else the usual ones."""
        world = self.game.run.world
        rules = (world.rules if self.is_played else {}) | {"bosses": True}
        run = start_trial(replace(world, rules=rules, buildings=()), self.game.run.content).run
        run.hero.worn.clear()
        return run


def _texts(tip: Tip) -> list[str]:
    return [line.text for line in tip.lines]


def _enemy(run: Run, kind: str) -> Page:
    spec = run.content.enemies[kind]
    figures = [
        Figure("heart", "Health", number(spec.health)),
        Figure("sword", "Damage", number(spec.damage)),
        Figure("target", "Battle radius", number(spec.battle_radius)),
        Figure("experience", "XP", number(rewards.experience_for(run, kind))),
    ]
    actor = Actor(0, kind, Spot(Vector2(), Vector2()), spec.health, spec.health)
    lines = [fact.text for fact in tooltips.enemy_facts(run, actor, spec) if not fact.is_bare]
    return Page(spec.name, "Boss" if spec.boss else "Enemy", figures, [*lines, *_habits(run, kind)])


def _habits(run: Run, kind: str) -> Iterator[str]:
    content, spec = run.content, run.content.enemies[kind]
    if roams := spec.roams:
        often = f"every {number(roams.every_seconds)} s"
        yield f"{number(roams.chance)}% chance that one comes onto the road, {often}."
    for building in content.buildings.values():
        if building.spawns and building.spawns.enemy == kind:
            yield f"The {building.name} breeds it."
    if spec.shuns:
        yield f"It keeps away from every {content.buildings[spec.shuns].name}."
    if boss := spec.boss:
        needs = f" and {boss.experience:,} XP" if boss.experience else ""
        yield f"In a world with bosses, it comes after {counted(boss.cycles, 'cycle')}{needs}."
        if boss.reward_item:
            yield f"It drops the {content.items[boss.reward_item].name}."
    if growth := run.options.enemy_growth:
        yield f"In this world, each cycle adds {number(growth)}% to a newcomer's health and damage."


def _soldier(run: Run) -> Page:
    spec = run.rules.soldier
    figures = [
        Figure("heart", "Health", number(spec.health)),
        Figure("sword", "Damage", number(spec.damage)),
        Figure("target", "Battle radius", number(spec.battle_radius)),
    ]
    icon_places = [
        building.name for building in run.content.buildings.values() if building.recruits
    ]
    lines = [f"Joins you as you pass the {name}, and fights at your side." for name in icon_places]
    return Page("Soldier", "Ally", figures, lines)


def _item(run: Run, kind: str) -> Page:
    spec, item, figures = run.content.items[kind], Item(0, kind), []
    if spec.slot:
        run.hero.worn[spec.slot] = item  # so that its tooltip compares it with nothing
    if spec.slot == "weapon":
        damage = Loadout(run, run.hero.worn).damage_dealt() / 100
        figures.append(Figure("sword", "Damage", number(damage)))
    lines = _texts(tooltips.item_tip(run, item))
    if spec.price and not spec.market:
        bands = [("Costs", run.rules.shop.buying)] * (spec.stocked != "never")
        for label, band in [*bands, ("Sells for", run.rules.shop.selling)]:
            low, high = (price_at(spec.price, percent) for percent in band)
            figures.append(Figure("coin", label, f"{low:,} to {high:,}"))
    if spec.rare:
        where = "" if spec.rare.always else ", in a world that has it"
        lines.append(f"{number(spec.rare.chance)}% of enemies drop it{where}.")
    if kind == run.rules.hero.unarmed:
        lines.append("You fight with it when you hold no weapon.")
    if spec.slot == "weapon" and (growth := run.options.weapon_growth):
        lines.append(f"In this world, each level adds {number(growth)}% to its damage.")
    category = f"{'rare ' * bool(spec.rare)}{spec.slot or 'item'}".capitalize()
    return Page(spec.name, category, figures, lines)


def _building(run: Run, kind: str) -> Page:
    spec = run.content.buildings[kind]
    figures = [Figure("card", "Stands on", spec.stands_on.title())]
    if spec.radius:
        figures.append(Figure("target", "Radius", number(spec.radius)))
    return Page(spec.name, "Building", figures, _texts(tooltips.card_tip(run, kind)))


def _castle(run: Run) -> Page:
    visits = [shop.next_visit(0)]
    while len(visits) < VISITS_LISTED:
        visits.append(shop.next_visit(visits[-1]))
    lines = [
        "Every cycle begins and ends here.",
        f"Its shop opens after cycles {', '.join(map(str, visits))} and so on.",
    ]
    return Page("Castle", "Building", [], lines)


def _world(run: Run, name: str, world: World) -> Page:
    figures = [Figure("cycle", "Road", counted(len(world.road), "cell"))]
    if run.content.worlds[name].generated:
        figures = [Figure("cycle", "Road", "By seed")]
    figures.append(Figure("card", "Buildings", number(len(world.buildings))))
    goal = ("Goal: " if world.goal else "") + descriptions.goal_sentence(world.goal)
    changes = ". ".join(descriptions.rule_changes(world, run.content) or ["The standard rules"])
    lines = [*filter(None, [world.description]), f"{goal}.", f"{changes}."]
    return Page(world.name, "World", figures, lines)


BOOK = LoopBook
