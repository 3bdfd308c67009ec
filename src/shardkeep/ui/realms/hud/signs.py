"""Words and pointers over the scene: what a portal needs, what a key does, which way to go."""

import math

import pygame
from pygame import FRect, Vector2

from shardkeep.campaigns.realms import view
from shardkeep.campaigns.realms.objective import Objective
from shardkeep.campaigns.realms.rules.stations import MERCHANTS, Station, in_reach, stations
from shardkeep.campaigns.realms.run import Run
from shardkeep.campaigns.realms.space.directions import DIRECTIONS
from shardkeep.campaigns.realms.text.refusals import explain
from shardkeep.text import in_context, tr, tr_later
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.realms.context import RealmsContext
from shardkeep.ui.realms.input.interactions import Interactions
from shardkeep.ui.realms.scene.camera import TILE, Camera
from shardkeep.ui.realms.scene.fixtures import needs
from shardkeep.ui.realms.scene.hero_drawing import pointer
from shardkeep.ui.toolkit import widgets
from shardkeep.ui.toolkit.canvas import Canvas, Point
from shardkeep.ui.toolkit.controls import Action, Control
from shardkeep.ui.toolkit.screen import Ui

NEAR = 3  # tiles within which a shut portal says what it needs
NEAREST_AIM, FURTHEST_AIM = 2.5, 5.5  # tiles
NAME_WIDTH = 120
BODY = (84, 110)  # of a station, which may be clicked
USE_LIFTS = (28, 108)  # of the prompt above a portal, and above a merchant
HEADROOM = 66  # and above the hero's feet
HERO_WIDTH = 80
LOST_BELOW, LOST_ABOVE = 36, 176  # the lost and found's sign, from a merchant's feet
MERCHANT_NAMES = {"blacksmith": tr_later("Blacksmith"), "potion_seller": tr_later("Potion seller")}
USES = {"map": tr_later("Enter"), "hub": tr_later("Travel"), "home": tr_later("Return to hub")}
USES |= dict.fromkeys(MERCHANTS, in_context("an action", "Trade"))


def draw_station_signs(
    canvas: Canvas,
    camera: Camera,
    context: RealmsContext,
    interactions: Interactions,
    corners: list[FRect],
) -> None:
    """`canvas` is the world's. Only the prompt, which is a control, follows the UI scale.

    A name slides down its station to keep out from under the panels in the `corners`, and gives
    way to the hero.
    """
    run, nearest = context.run, interactions.station()
    keep_clear = context.ui.notices.keep_clear
    feet, zoom = camera.place(run.hero.x, run.hero.y)[1], canvas.scale / context.ui.canvas.scale
    for station in stations(run):
        x, y = camera.place(station.x, station.y)
        if not run.stage:
            top = y - (92 if station.kind in MERCHANTS else 112)
            for panel in corners:
                if panel.inflate(NAME_WIDTH, 24).collidepoint(x, top):
                    top = panel.bottom + 14
            if top <= y + TILE and not (station == nearest and feet - HEADROOM < top < feet):
                name = canvas.heading(_name(run, station), (x, top), 18, palette.CREAM)
                keep_clear(canvas, name)
            if station.kind in MERCHANTS and (kept := sum(run.state.lost_and_found.values())):
                hero = camera.place(run.hero.x, run.hero.y)
                keep_clear(canvas, _draw_lost_and_found(canvas, kept, (x, y), hero))
        if not run.stage:
            body = FRect((0, 0), BODY).move_to(midbottom=(x, y + TILE / 2))
            context.ui.notices.keep_fighters_clear(canvas, [body])
        if not context.bot:
            body = FRect(0, 0, BODY[0] * zoom, BODY[1] * zoom)
            body.midbottom = (x * zoom, (y + TILE / 2) * zoom)
            _take_clicks(context, interactions, station, body)
        if refusal := needs(run, station):
            if math.dist((station.x, station.y), (run.hero.x, run.hero.y)) < NEAR:
                reason = explain(run.content, refusal)
                words = canvas.wrapped(reason, 220, 15, palette.WHITE, True)
                keep_clear(canvas, _plaque(canvas, words, (x, y - 34)))
        elif station == nearest and not context.bot:
            at = (x * zoom, min(y - USE_LIFTS[station.kind in MERCHANTS], feet - HEADROOM) * zoom)
            _draw_use(context.ui, tr(USES[station.kind]), at, interactions.use)


def draw_aim(canvas: Canvas, at: Point, aim: int, tiles: float) -> None:
    """A dotted line from the hero's feet to a ring, as far off as his weapon reaches."""
    way, length = Vector2(DIRECTIONS[aim]), TILE * min(FURTHEST_AIM, max(NEAREST_AIM, tiles))
    for distance in range(round(length) - 30, TILE + 14, -22):
        x, y = at + way * distance
        canvas.shape(chrome.disc, widgets.square((x, y), 9), palette.WHITE, 1, 2)
    x, y = at + way * length
    canvas.sprite("reticle", (x, y), 48)


def draw_way(canvas: Canvas, camera: Camera, run: Run, goal: Objective, time: float) -> None:
    """An arrow near the hero, along the way to the objective, unless he is there."""
    hero = run.hero
    if (way := view.way_to(run, goal)) is None:
        return
    degrees = math.degrees(math.atan2(way[1], way[0]))
    out = Vector2(TILE * 2.1 + 5 * math.sin(time * 5), 0).rotate(degrees)
    centre = out + camera.place(hero.x, hero.y - 0.3)
    box = widgets.square((centre.x, centre.y), 44)
    canvas.shape(pointer, box, round(degrees / 10) * 10, palette.GOLD)


def _take_clicks(
    context: RealmsContext, interactions: Interactions, station: Station, body: FRect
) -> None:
    """Make a station clickable, unless a click there could mean an attack or a step."""
    run, mouse_walks = context.run, context.ui.settings.mouse_walks
    if run.stage and not (mouse_walks and run.scene.is_cleared):
        return
    name, refusal = f"station:{station.x},{station.y}", needs(run, station)
    lack = explain(run.content, refusal) if refusal else None
    if station == interactions.station():
        context.ui.controls.add(Control(name, body, interactions.use, refusal=lack))
    elif not mouse_walks and station != in_reach(run):
        context.ui.controls.add(Control(name, body, refusal=lack or tr("Walk up to it first.")))


def _name(run: Run, station: Station) -> str:
    if station.kind == "map":
        return run.tables.maps[station.to].name
    if station.kind in MERCHANTS:
        return tr(MERCHANT_NAMES[station.kind])
    return tr("To {region}", region=run.tables.regions[station.to].name)


def _draw_lost_and_found(canvas: Canvas, count: int, merchant: Point, feet: Point) -> FRect:
    """Draw the count below the merchant, or above his prompt while the hero is there."""
    words = canvas.lettering(tr("Lost and found: {count}", count=count), 15, palette.GOLD)
    x, y = merchant
    hero = FRect(0, 0, HERO_WIDTH, HEADROOM).move_to(midbottom=feet)
    is_in_the_way = _plaque_box(canvas, words, (x, y + LOST_BELOW)).colliderect(hero)
    return _plaque(canvas, words, (x, y - LOST_ABOVE if is_in_the_way else y + LOST_BELOW))


def _plaque_box(canvas: Canvas, words: pygame.Surface, at: Point) -> FRect:
    return FRect((0, 0), canvas.measure(words)).inflate(20, 12).move_to(center=at)


def _plaque(canvas: Canvas, words: pygame.Surface, at: Point) -> FRect:
    box = _plaque_box(canvas, words, at)
    canvas.box(chrome.plate, box, palette.PIT, 0.85)
    canvas.put(words, box.center)
    return box


def _draw_use(ui: Ui, text: str, at: Point, action: Action) -> None:
    canvas, cap = ui.canvas, cap_width(ui, "realms.use")
    words = canvas.lettering(text, 17, palette.WHITE)
    box = FRect(0, 0, canvas.measure(words)[0] + cap + 26, 36).move_to(midbottom=at)
    ui.controls.add(Control("use", box, action))
    canvas.box(chrome.plate, box, palette.PIT, 0.85)
    widgets.prompt(ui, "realms.use", (box.left + 7 + cap, box.centery))
    canvas.put(words, (box.left + 15 + cap, box.centery), "midleft")


def cap_width(ui: Ui, verb: str) -> float:
    """Room enough for its key or button."""
    name = ui.prompts.name(verb)
    return (
        ui.canvas.measure(ui.canvas.lettering(name, 14, palette.INK, "heading"))[0] + 16
        if name
        else 0
    )
