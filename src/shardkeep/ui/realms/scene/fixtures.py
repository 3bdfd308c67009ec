"""Draws portals, merchants, chests, traps and loot, all beneath the actors."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from shardkeep.campaigns.realms.rules import loot, portals
from shardkeep.campaigns.realms.rules.stations import MERCHANTS, Station
from shardkeep.campaigns.realms.run import Run
from shardkeep.campaigns.realms.space.layout import Box
from shardkeep.campaigns.realms.state import Chest
from shardkeep.engine.core.messages import Refusal
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.art.sprites import FEET, Look
from shardkeep.ui.realms.hud.icons import draw_item, status_sprite
from shardkeep.ui.realms.scene.camera import Camera
from shardkeep.ui.realms.scene.crowd import draw_shadow
from shardkeep.ui.realms.scene.gates import LOCK
from shardkeep.ui.realms.scene.styles import gate_style
from shardkeep.ui.toolkit.canvas import Canvas, Point
from shardkeep.ui.toolkit.sprite_batch import SpriteBatch
from shardkeep.ui.toolkit.widgets import square

PORTAL, MERCHANT, CHEST, LOOT, ERUPTION = 140, 104, 62, 44, 84
TRAPS = {"vent": (54, 0), "turret": (66, 18)}  # the size, and how far up it is drawn
TWINKLE = "M50 0 Q55 45 100 50 Q55 55 50 100 Q45 55 0 50 Q45 45 50 0 Z"
OFF_SCREEN = 220  # units beyond the canvas's edge, past which nothing can show


class Fixtures(NamedTuple):
    stations: Sequence[Station]
    chests: Sequence[Chest]


def needs(run: Run, station: Station) -> Refusal | None:
    """What keeps a portal shut."""
    if station.kind == "hub":
        return portals.hub_needs(run, station.to)
    if station.kind != "map":
        return None
    reasons = [portals.stage_needs(run, stage) for stage in run.content.stages_of(station.to)]
    return reasons[0] if reasons and all(reasons) else None


def preload(canvas: Canvas, run: Run) -> None:
    """Render the sprites now, so that none is first rendered in the middle of a fight."""
    drawings: list[tuple[str, float]] = [("portal", PORTAL), ("lock", 24), ("coin", 22)]
    if run.stage:
        drawings += [
            (status_sprite(name), size) for name in run.tables.debuffs for size in (20, 36)
        ]
        gate = gate_style(run.scene.region)
        drawings += [("lock", LOCK), (gate.sprite, gate.size), ("skull", 32)]
        for kind in ("item", *run.tables.chests):
            drawings += [(f"chest_{kind}", CHEST), (f"chest_{kind}_open", CHEST)]
        for name in run.stage.hazards:
            hazard = run.content.hazards[name]
            if hazard.fixture:
                drawings.append((name, TRAPS[hazard.fixture][0]))
            if hazard.erupts:
                drawings.append((f"{name}_strike", ERUPTION))
    for name, size in drawings:
        canvas.sprites.get(name, canvas.pixels(size))


def draw_fixtures(
    stamps: SpriteBatch, camera: Camera, run: Run, shown: Fixtures, time: float
) -> None:
    canvas = stamps.canvas
    area = canvas.area.inflate(2 * OFF_SCREEN, 2 * OFF_SCREEN)
    if run.stage:
        _draw_traps(stamps, camera, run, area)
    for station in shown.stations:
        if area.collidepoint(at := camera.place(station.x, station.y)):
            _draw_station(stamps, run, station, at, time)
    for chest in shown.chests:
        if area.collidepoint(at := camera.place(chest.x, chest.y)):
            is_guarded = not chest.is_open and loot.is_guarded(run, chest)
            draw_shadow(stamps, at, 0.5)
            if not chest.is_open and not is_guarded:
                glow = 0.75 + 0.25 * math.sin(time * 4)
                canvas.shape(chrome.glow, square(at, 110), palette.GOLD, 0.14, opacity=glow)
            sprite = f"chest_{chest.kind}_open" if chest.is_open else f"chest_{chest.kind}"
            canvas.sprite(sprite, (at[0], at[1] - 10), CHEST)
            if is_guarded:
                canvas.sprite("lock", (at[0] + 22, at[1] + 6), 24)


def draw_loot(canvas: Canvas, camera: Camera, run: Run, time: float) -> list[FRect]:
    """Returns what the names cover. A name that would cross another is left out."""
    names: list[FRect] = []
    for it in run.scene.loot:
        x, y = camera.place(it.x, it.y)
        if not it.is_flying:
            canvas.shape(chrome.haze, FRect(x - 34, y - 6, 68, 28), palette.VIOLET)
            name = run.content.items[it.kind].name
            words = canvas.lettering(name, 15, "#dcc2ff", "heading", is_outlined=True)
            if (
                FRect((0, 0), canvas.measure(words)).move_to(center=(x, y - 48)).collidelist(names)
                < 0
            ):
                names.append(canvas.put(words, (x, y - 48)))
        draw_item(canvas, run, it.kind, (x, y - 16 + 3 * math.sin(time * 4 + it.id)), LOOT)
    return names


def _draw_traps(stamps: SpriteBatch, camera: Camera, run: Run, area: FRect) -> None:
    assert run.stage
    view = Box(*map(int, (*camera.tile_at(area.topleft), *camera.tile_at(area.bottomright))))
    rooms = [
        room for room in run.content.mob_rooms(run.stage) if run.layout.rooms[room].meets(view)
    ]
    for name in run.stage.hazards:
        if (hazard := run.content.hazards[name]).fixture is None:
            continue
        size, lift = TRAPS[hazard.fixture]
        for room in rooms:
            for x, y in (camera.place(*spot) for spot in hazard.sources(run, room)):
                stamps.sprite(name, (x, y - lift), size)


def _draw_station(stamps: SpriteBatch, run: Run, station: Station, at: Point, time: float) -> None:
    canvas, (x, y) = stamps.canvas, at
    if station.kind in MERCHANTS:
        draw_shadow(stamps, at, 0.6)
        look = Look(squash=3 if time % 1.6 < 0.8 else 0, flipped=run.hero.x < station.x)
        middle = (x, y + 14 - MERCHANT * FEET)
        canvas.sprite(f"{station.kind}_{run.scene.region}", middle, MERCHANT, look)
        return
    middle, is_shut = (x, y + 22 - PORTAL * FEET), needs(run, station)
    sprite = "portal_shut" if is_shut else "portal_road" if station.kind == "hub" else "portal"
    canvas.sprite(sprite, middle, PORTAL)
    for mote in range(0 if is_shut else 5):
        age = (time * 0.45 + mote / 5) % 1
        box = square((x + 58 * math.sin(mote * 2.4), y - 130 * age), 12)
        canvas.shape(chrome.glyph, box, TWINKLE, palette.WHITE, 0, opacity=math.sin(age * math.pi))
