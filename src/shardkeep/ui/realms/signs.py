"""Words and pointers over the scene: what a portal needs, what a key does, which way to go."""

import math

import pygame
from pygame import FRect, Vector2

from shardkeep.campaigns.realms import sight
from shardkeep.campaigns.realms.objective import Objective
from shardkeep.campaigns.realms.rules import stats
from shardkeep.campaigns.realms.rules.stations import MERCHANTS, Station, stations
from shardkeep.campaigns.realms.run import Run
from shardkeep.campaigns.realms.state import Item
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.realms.camera import TILE, Camera
from shardkeep.ui.realms.chores import Chores
from shardkeep.ui.realms.fixtures import needs
from shardkeep.ui.realms.hero import pointer
from shardkeep.ui.realms.icons import draw_item
from shardkeep.ui.realms.table import Table
from shardkeep.ui.toolkit import widgets
from shardkeep.ui.toolkit.canvas import Canvas, Point
from shardkeep.ui.toolkit.controls import Action, Control

NEAR = 3  # tiles within which a shut portal says what it needs
MERCHANT_NAMES = {"blacksmith": "Blacksmith", "potion_seller": "Potion seller"}
VERBS = {"map": "Enter", "hub": "Travel", "home": "Return to hub"}


def draw_station_signs(canvas: Canvas, camera: Camera, table: Table, chores: Chores) -> None:
    run, nearest = table.run, chores.station()
    for station in stations(run):
        x, y = camera.place(station.x, station.y)
        if not run.stage:
            top = y - (92 if station.kind in MERCHANTS else 112)
            canvas.heading(_name(run, station), (x, top), 18, palette.CREAM)
        if reason := needs(run, station):
            if math.dist((station.x, station.y), (run.hero.x, run.hero.y)) < NEAR:
                _plaque(canvas, canvas.wrapped(reason, 220, 15, palette.WHITE, True), (x, y - 34))
        elif station == nearest and not table.bot:
            at = (x, y - (124 if station.kind in MERCHANTS else 40))
            _prompt(table, "use", pygame.K_e, VERBS.get(station.kind, "Trade"), at, chores.use)


def draw_offer(canvas: Canvas, table: Table, item: Item, bottom: Point, take: Action) -> FRect:
    run = table.run
    now, then = stats.loadout(run), stats.loadout(run, item.kind)
    gain = f"Armour {then.armour}%, up from {now.armour}%"
    if item.kind in run.tables.weapons:
        gain = f"{then.damage_per_second:.1f} damage a second, up from {now.damage_per_second:.1f}"
    name = f"Equip {run.content.items[item.kind].name}"
    title = canvas.lettering(name, 21, palette.GOLD, "heading", is_outlined=True)
    words = canvas.lettering(gain, 16, palette.LIME)
    width = canvas.measure(title)[0] + canvas.measure(words)[0] + 130
    box = FRect(0, 0, width, 58).move_to(midbottom=bottom)
    table.ui.controls.add(Control("offer", box, take))
    canvas.box(chrome.panel, box, palette.LIME)
    y = box.centery - 2
    widgets.keycap(canvas, pygame.K_f, (box.left + 44, y))
    draw_item(canvas, run, item.kind, (box.left + 72, y), 44)
    left = canvas.put(title, (box.left + 96, y), "midleft").right
    canvas.put(words, (left + 12, y), "midleft")
    return box


def draw_way(canvas: Canvas, camera: Camera, run: Run, goal: Objective, time: float) -> None:
    """An arrow near the hero, along the way to the objective, unless he is fighting or there."""
    hero = run.hero
    if sight.is_in_a_fight(run) or (way := sight.way_to(run, goal)) is None:
        return
    degrees = math.degrees(math.atan2(way[1], way[0]))
    out = Vector2(TILE * 2.1 + 5 * math.sin(time * 5), 0).rotate(degrees)
    centre = out + camera.place(hero.x, hero.y - 0.3)
    box = widgets.square((centre.x, centre.y), 44)
    canvas.shape(pointer, box, round(degrees / 10) * 10, palette.GOLD)


def _name(run: Run, station: Station) -> str:
    if station.kind == "map":
        return run.tables.maps[station.to].name
    return MERCHANT_NAMES.get(station.kind) or f"To {run.tables.regions[station.to].name}"


def _plaque(canvas: Canvas, words: pygame.Surface, at: Point) -> None:
    box = FRect((0, 0), canvas.measure(words)).inflate(20, 12).move_to(center=at)
    canvas.box(chrome.plate, box, palette.PIT, 0.85)
    canvas.put(words, box.center)


def _prompt(table: Table, name: str, key: int, text: str, at: Point, action: Action) -> None:
    canvas = table.ui.canvas
    words = canvas.lettering(text, 17, palette.WHITE)
    box = FRect(0, 0, canvas.measure(words)[0] + 50, 36).move_to(center=at)
    table.ui.controls.add(Control(name, box, action))
    canvas.box(chrome.plate, box, palette.PIT, 0.85)
    widgets.keycap(canvas, key, (box.left + 31, box.centery))
    canvas.put(words, (box.left + 39, box.centery), "midleft")
