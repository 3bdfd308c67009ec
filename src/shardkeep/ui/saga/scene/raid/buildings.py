"""The map's buildings in an arena: where they stand, their auras and shots, and a lair's fall."""

import math
from dataclasses import dataclass, replace

import pygame
from pygame import FRect, Vector2

from shardkeep.campaigns.loop.state import Building
from shardkeep.campaigns.loop.worlds.world import CASTLE_KIND
from shardkeep.saga.content.derived import Kit
from shardkeep.saga.content.schema import Action
from shardkeep.saga.fields.raid import RaidField
from shardkeep.saga.run import Run
from shardkeep.saga.state import NOBODY, Volley
from shardkeep.saga.text.descriptions import numeral
from shardkeep.text import tr
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.art.sprites import FEET, Look
from shardkeep.ui.loop.scene.scenery import shadow
from shardkeep.ui.realms.scene import strokes
from shardkeep.ui.realms.scene.camera import TILE, Camera
from shardkeep.ui.realms.scene.crowd import Bystander
from shardkeep.ui.saga.scene.raid.arena_ground import ArenaGround
from shardkeep.ui.toolkit.canvas import Canvas, Point
from shardkeep.ui.toolkit.sprite_batch import BatchSprite, SpriteBatch

HELPER, ON_ROAD, LAIR, CASTLE, SHOT = 150, 124, 164, 220, 56  # sizes
FOOT = 0.95  # tiles below the middle of a plot's solid square
OWN_TRIGGERS = {"volley", "step", "visit", "lap"}  # any other rule holds while the hero is near
BOUNCE_SECONDS, COLLAPSE_SECONDS = 0.18, 1.5
ARC_HEIGHT, TURN = 46, 15  # of a shot's flight, and the degrees between its pictures
COLOURS: dict[Action, str] = {
    "scale": palette.FIRE,
    "burn": palette.FIRE,
    "bleed": palette.PINK,
    "guard": palette.SKY,
    "heal": "#a6e05a",
    "recruit": palette.SKY,
    "trance": palette.VIOLET,
    "stagger": palette.GOLD,
}


@dataclass(slots=True)
class Site:
    kind: str
    name: str
    middle: Point  # of its cell, in tiles
    foot: Point
    size: float
    colour: str = palette.CREAM  # of what it does
    triggers: frozenset[str] = frozenset()  # none, if it takes no part
    shot: str | None = None  # the drawing of what it fires; with none, a ball of its colour
    call: str = ""  # the name of what it does when it is roused
    is_ready: bool = False  # to be roused
    is_flat: bool = False
    is_idle: bool = False
    is_target: bool = False  # the raid is on it
    fired_at: float = -math.inf  # on the effects' clock, as is the next
    falls_at: float = math.inf

    @property
    def top(self) -> Point:
        return self.foot[0], self.foot[1] - self.size * 0.7 / TILE


class Buildings:
    """An arena's buildings. It notes them at the start, since a won raid changes the map."""

    def __init__(self, run: Run, field: RaidField) -> None:
        self._field, self._rules, arena = field, run.rules.raid, field.arena
        self.sites = {it.id: _site_of(run, field, it) for it in arena.buildings}
        if arena.castle:
            x, y = arena.middle(arena.castle)
            self.sites[NOBODY] = Site(CASTLE_KIND, "", (x, y), (x, y + FOOT), CASTLE)

    def paint_ground(self, ground: ArenaGround) -> None:
        """What never changes: shadows, and the reach of each aura."""
        sheet, across = ground.sheet, 2 * self._rules.aura_tiles * TILE
        for site in self.sites.values():
            if site.triggers - OWN_TRIGGERS:
                box = FRect(0, 0, across, across).move_to(center=ground.place(site.middle))
                sheet.shape(_aura, box, site.colour)
            if not site.is_flat:
                shadow(sheet, ground.place(site.foot), site.size * 1.15)

    def preload(self, stamps: SpriteBatch) -> None:
        """Each look that a building takes in a fight, and what it fires."""
        for site in self.sites.values():
            for is_ready in {False, bool(site.call)} if site.triggers else ():
                for fired_at in (-math.inf, 0):
                    _frame(stamps, replace(site, is_ready=is_ready, fired_at=fired_at), 0)
            if site.shot:
                stamps.canvas.sprites.get(site.shot, stamps.canvas.pixels(SHOT))

    def draw_on_ground(self, stamps: SpriteBatch, camera: Camera, now: float) -> None:
        """Traps, the spot on which to visit a building, and the auras that the hero is in."""
        raid, hero = self._field.raid, self._field.hero
        near, touch = {it.id for it in self._field.auras()}, 2 * self._rules.touch_tiles * TILE
        for building, site in self.sites.items():
            at = camera.place(*site.middle)
            if building in near and site.triggers - OWN_TRIGGERS:
                x, y = camera.place(hero.x, hero.y)
                stamps.shape(chrome.ring, (x, y + 8), (78, 34), site.colour, 4, 0.3)
            if "visit" in site.triggers and building not in raid.visited:
                stamps.shape(chrome.ring, at, (touch, touch), site.colour, 3.5, 0.25)
            if site.is_flat:
                stamps.put(_frame(stamps, site, now), camera.place(*site.foot))
            elif now >= site.falls_at:
                _draw_rubble(stamps, camera.place(*site.foot))

    def standing(self, stamps: SpriteBatch, camera: Camera, now: float) -> list[Bystander]:
        found = []
        for site in self.sites.values():
            if not site.is_flat and now < site.falls_at + COLLAPSE_SECONDS:
                feet = camera.place(*site.foot)
                cover = FRect(0, 0, site.size * 0.6, site.size * 0.8).move_to(midbottom=feet)
                found.append(Bystander(feet, _frame(stamps, site, now), cover))
        return found

    def draw_names(self, canvas: Canvas, camera: Camera, panels: list[FRect]) -> list[FRect]:
        """Returns what they cover."""
        names: list[FRect] = []
        for site in self.sites.values():
            if site.triggers:
                words = canvas.lettering(site.name, 15, site.colour, "heading", is_outlined=True)
                x, y = camera.place(*site.foot)
                box = FRect((0, 0), canvas.measure(words)).move_to(midtop=(x, y + 6))
                if canvas.area.contains(box) and box.collidelist(panels + names) < 0:
                    names.append(canvas.put(words, box.center))
        return names

    def draw_shot(
        self, stamps: SpriteBatch, camera: Camera, volley: Volley, goal: Point, tick: float
    ) -> None:
        """Draw a shot arcing from the building's top to wherever its target is now."""
        site, share = (
            self.sites[volley.building],
            (tick - volley.fired) / (volley.lands - volley.fired),
        )
        start, end = Vector2(camera.place(*site.top)), Vector2(camera.place(*goal))
        tail, head = (
            start.lerp(end, part) - (0, ARC_HEIGHT * math.sin(part * math.pi))
            for part in (min(1, max(0, share - back)) for back in (0.45, 0))
        )
        strokes.polygon(stamps.canvas, site.colour, (0, 0), strokes.sliver(tail, head, 14))
        if site.shot:
            degrees = round((head - tail).as_polar()[1] / TURN) * TURN
            stamps.sprite(site.shot, (head.x, head.y), SHOT, Look(tilt=-degrees))
        else:
            stamps.shape(chrome.disc, (head.x, head.y), (22, 22), site.colour, 1, 2.5)


def _site_of(run: Run, field: RaidField, building: Building) -> Site:
    kind, cell, (x, y) = building.kind, (building.x, building.y), field.arena.site(building)
    name, is_lair = run.content.buildings[kind].name, bool(run.content.card_of(kind).lair)
    if (tier := run.tier(building.id)) > 1:
        name = tr("{name} {level}", name=name, level=numeral(tier))
    site = Site(kind, name, (x, y), (x, y + FOOT), LAIR if is_lair else HELPER)
    site.is_target, site.is_idle = (
        building.id in field.raid.lairs,
        building.id not in field.raid.buildings,
    )
    site.is_idle |= is_lair and not site.is_target
    if not site.is_idle:
        kit = run.building_kit(building)
        site.triggers, site.colour = frozenset(kit.rules) - {"lap"}, _colour_of(kit)
        site.shot = _shot_of(kit)
        site.call = rouse.name if (rouse := run.content.card_of(kind).rouse) else ""
    if "step" in run.building_kit(building).rules:  # it lies exactly where it bites
        site.size, site.is_flat = ON_ROAD, True
        site.foot = (x, y + ON_ROAD * 0.24 / TILE)
    elif cell in field.arena.road:
        site.size, site.foot = ON_ROAD, (x, y + 0.6)
    return site


def _colour_of(kit: Kit) -> str:
    rules = (active.rule for actives in kit.rules.values() for active in actives)
    actions = (effect.do for rule in rules for effect in (rule, *rule.also))
    return next((COLOURS[action] for action in actions if action in COLOURS), palette.CREAM)


def _shot_of(kit: Kit) -> str | None:
    """A rock if it wounds several, and an arrow if it wounds one."""
    rules = (active.rule for active in kit.rules.get("volley", ()))
    wounded = {it.to for rule in rules for it in (rule, *rule.also) if it.do == "hurt"}
    if not wounded:
        return None
    return "rock" if "near" in wounded else "shot_arrow"


def _frame(stamps: SpriteBatch, site: Site, now: float) -> BatchSprite:
    """A building's sprite: dark unless rousable, ducking as it fires, sinking as it falls."""
    look = Look(
        squash=7 if now - site.fired_at < BOUNCE_SECONDS else 0,
        tint="dim" if site.is_idle else None if site.is_ready else "dusk",
    )
    if now < site.falls_at:
        return stamps.lowered(stamps.of_sprite(site.kind, site.size, look), -site.size * FEET)
    canvas, age = stamps.canvas, (now - site.falls_at) / COLLAPSE_SECONDS
    whole = canvas.sprites.get(site.kind, canvas.pixels(site.size), look)
    height = round(whole.height * (0.5 + FEET) * (1 - age * age))
    shudder = math.sin(age * 60) * 4 * canvas.scale
    return (
        whole.subsurface(pygame.Rect(0, 0, whole.width, height)),
        shudder - whole.width / 2,
        -height,
    )


def _draw_rubble(stamps: SpriteBatch, foot: Point) -> None:
    stamps.shape(chrome.disc, (foot[0], foot[1] - 22), (150, 70), palette.INK, 0.4)
    for x, y, size in ((-8, -52, 56), (-46, -32, 44), (40, -36, 56), (8, -20, 44), (-24, -8, 30)):
        stamps.sprite("rock", (foot[0] + x, foot[1] + y), size)


def _aura(w: float, h: float, colour: str) -> str:
    edge = f'stroke="{colour}" stroke-width="3" stroke-dasharray="14 12" stroke-opacity=".8"'
    place = f'cx="{w / 2}" cy="{h / 2}" r="{w / 2 - 2}"'
    return f'<circle {place} fill="{colour}" fill-opacity=".09" {edge}/>'
