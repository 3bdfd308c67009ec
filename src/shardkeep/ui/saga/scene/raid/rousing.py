"""Shows which buildings the hero can rouse, and the moment when he does."""

import math

from pygame import FRect, Vector2

from shardkeep.campaigns.realms.content.schema import ticks
from shardkeep.saga.fields.raid import RaidField
from shardkeep.saga.rules.raid_allies import can_rouse
from shardkeep.saga.run import Run
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.realms.scene import effects, strokes
from shardkeep.ui.realms.scene.camera import TILE, Camera
from shardkeep.ui.realms.scene.effects import Effects
from shardkeep.ui.saga.scene.raid.buildings import Site
from shardkeep.ui.toolkit.canvas import Canvas, Point
from shardkeep.ui.toolkit.gauge import draw_gauge
from shardkeep.ui.toolkit.sprite_batch import SpriteBatch

MOST_CALLS = 2  # buildings that say what they would do: the nearest
CALL_SIZE, CRY_SIZE = 16, 30
REST_BAR, REST_STEPS = (64, 9), 8


class Rousing:
    def __init__(self, run: Run, field: RaidField, sites: dict[int, Site]) -> None:
        self._run, self._field, self._radius = run, field, run.rules.raid.rouse_tiles * TILE
        self._rousable = [(it, sites[it.id]) for it, _ in field.sites if sites[it.id].call]

    def preload(self, canvas: Canvas) -> None:
        for _, site in self._rousable:
            canvas.lettering(site.call, CALL_SIZE, palette.INK, "heading")
            canvas.lettering(site.call, CRY_SIZE, palette.GOLD, "heading", is_outlined=True)

    def draw_on_ground(self, stamps: SpriteBatch, camera: Camera) -> None:
        """Draw a ring where the nearest can be roused, and a bar under each that rests."""
        field, rest = self._field, ticks(self._run.rules.raid.rouse_s)
        for building, site in self._rousable:
            site.is_ready = bool(field.scene.mobs) and can_rouse(self._run, field, building)
            left = field.raid.rousable_at.get(building.id, 0) - field.ruleset.state.tick
            if left > 0 and not field.raid.ending:
                x, y = camera.place(*site.foot)
                share = int(REST_STEPS * (1 - left / rest)) / REST_STEPS
                box = FRect((0, 0), REST_BAR).move_to(center=(x, y + 12))
                draw_gauge(stamps.canvas, box, share, palette.GOLD)
        for site in self._nearest_ready()[:1]:
            strokes.ring(stamps.canvas, palette.GOLD, camera.place(*site.middle), self._radius, 3)

    def _nearest_ready(self) -> list[Site]:
        hero = (self._field.hero.x, self._field.hero.y)
        ready = (site for _, site in self._rousable if site.is_ready)
        return sorted(ready, key=lambda it: math.dist(it.middle, hero))

    def draw_calls(
        self, canvas: Canvas, camera: Camera, time: float, panels: list[FRect]
    ) -> list[FRect]:
        """Returns what they cover."""
        calls: list[FRect] = []
        for site in self._nearest_ready()[:MOST_CALLS]:
            words, (x, y) = (
                canvas.lettering(site.call, CALL_SIZE, palette.INK, "heading"),
                camera.place(*site.top),
            )
            box = FRect((0, 0), canvas.measure(words)).inflate(18, 6)
            box.midbottom = (x, y - 6 + 3 * math.sin(time * 5))
            if canvas.area.contains(box) and box.collidelist(panels + calls) < 0:
                canvas.box(chrome.plate, box, palette.GOLD, 0.95)
                canvas.put(words, box.center)
                calls.append(box)
        return calls


def set_off(shown: Effects, site: Site) -> None:
    """Rays break out of it, a wave crosses the arena, and its call is cried."""

    def rays(stamps: SpriteBatch, at: Point, age: float) -> None:
        for ray in range(10):
            way = Vector2(190 if ray % 2 else 140, 0).rotate(ray * 36 + 10)
            corners = strokes.sliver(
                way * (0.25 + 0.7 * age), way * (0.8 + 0.4 * age), 20 * (1 - age)
            )
            strokes.polygon(stamps.canvas, palette.WHITE if ray % 2 else site.colour, at, corners)

    site.fired_at = shown.now
    shown.decorate(rays, site.middle, 0.45)
    shown.decorate(effects.shockwave(8, site.colour), site.middle, 0.5, on_ground=True)
    shown.words.add(site.call, site.top, palette.GOLD, CRY_SIZE, seconds=1.4)
