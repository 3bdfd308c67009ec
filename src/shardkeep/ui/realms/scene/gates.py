"""Draws a sealed way: its bars, how many enemies keep it shut, and where the last of them are."""

import math

from pygame import FRect, Vector2

from shardkeep.campaigns.realms.rules import gates
from shardkeep.campaigns.realms.run import Run
from shardkeep.campaigns.realms.space.layout import Box
from shardkeep.campaigns.realms.state import Mob
from shardkeep.text import tr_count
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.realms.scene.camera import TILE, Camera
from shardkeep.ui.realms.scene.effects import Paint
from shardkeep.ui.realms.scene.hero_drawing import pointer
from shardkeep.ui.realms.scene.styles import GateStyle, gate_style
from shardkeep.ui.toolkit.canvas import Canvas, Point
from shardkeep.ui.toolkit.sprite_batch import SpriteBatch

LOCK = 44
LAST_FEW = 3  # enemies, each of which is pointed out
EDGES = (130, 250)  # of the window, across and down, which a pointer keeps out of


class Gates:
    def __init__(self, run: Run) -> None:
        self._run = run
        self._guards: list[Mob] = []
        self._counted: object = None

    @property
    def guards(self) -> list[Mob]:
        """The gate's guards, cached until a mob comes or goes, as they are slow to find."""
        scene = self._run.scene
        if (state := (scene.gate, len(scene.mobs), self._run.state.next_id)) != self._counted:
            self._guards, self._counted = gates.guards(self._run), state
        return self._guards

    def draw(self, stamps: SpriteBatch, camera: Camera, time: float) -> None:
        layout, scene = self._run.layout, self._run.scene
        doors = [layout.doorway(len(layout.rooms) - 1)] if scene.is_sealed else []
        if scene.gate is not None:
            doors.append(layout.gateway(scene.gate))
        for door in doors:
            _draw_door(stamps, camera.place(*door.centre), door, gate_style(scene.region), time)

    def draw_signs(
        self, stamps: SpriteBatch, camera: Camera, time: float, panels: list[FRect]
    ) -> list[FRect]:
        """Returns what they cover. The count is left out while one of the `panels` is near it."""
        run, canvas, covered = self._run, stamps.canvas, []
        if run.scene.gate is None:
            return []
        door = run.layout.gateway(run.scene.gate)
        is_south = door.top >= run.layout.rooms[run.scene.gate].bottom - 1
        x, y = camera.place(*door.centre)
        sign = FRect(0, 0, 160, 40).move_to(center=(x, y + 50 if is_south else y - 50))
        if canvas.area.collidepoint(x, y) and sign.collidelist(panels) < 0:
            left = tr_count("{count} enemy left", "{count} enemies left", len(self.guards))
            words = canvas.lettering(left, 17, palette.WHITE, "heading")
            box = FRect((0, 0), canvas.measure(words)).inflate(20, 8).move_to(center=sign.center)
            box.clamp_ip(canvas.area)
            canvas.box(chrome.plate, box, palette.PIT, 0.88)
            canvas.put(words, box.center)
            covered.append(box)
        if len(self.guards) <= LAST_FEW and run.scene.room == run.scene.gate:
            for mob in self.guards:
                covered += point_to(stamps, camera.place(mob.x, mob.y), time)
        return covered


def opening(door: Box, style: GateStyle) -> Paint:
    """The effect of a gate sinking from the middle outwards, as its lock flies off."""
    places = _posts(door)

    def paint(stamps: SpriteBatch, at: Point, age: float) -> None:
        canvas = stamps.canvas
        post = canvas.sprites.get(style.sprite, canvas.pixels(style.size))
        for place in places:
            sunk = min(1, max(0, age * 2 - place.length() / TILE / 4))
            standing = post.subsurface((0, 0, post.width, round(post.height * (1 - sunk))))
            foot = (at[0] + place.x, at[1] + place.y + canvas.measure(post)[1] / 2)
            canvas.put(standing, foot, "midbottom")
        canvas.sprite("lock", (at[0], at[1] - 8 - 70 * age), LOCK, opacity=1 - age)

    return paint


def _posts(door: Box) -> list[Vector2]:
    """The middle of each drawing in a gate, from the gate's own middle, back to front."""
    return [(Vector2(x + 0.5, y + 0.3) - door.centre) * TILE for x, y in door.cells()]


def _draw_door(stamps: SpriteBatch, at: Point, door: Box, style: GateStyle, time: float) -> None:
    size = ((door.right - door.left) * TILE + 20, (door.bottom - door.top) * TILE + 20)
    if stamps.canvas.area.colliderect(FRect((0, 0), size).move_to(center=at)):
        stamps.shape(chrome.plate, at, size, palette.SHADOW, 0.5, 18)
        for place in _posts(door):
            stamps.sprite(style.sprite, (at[0] + place.x, at[1] + place.y), style.size)
        stamps.sprite("lock", (at[0], at[1] - 8 + 2 * math.sin(time * 3)), LOCK)


def point_to(stamps: SpriteBatch, at: Point, time: float) -> list[FRect]:
    """A skull and an arrow near the window's edge, for an enemy that is beyond it."""
    canvas: Canvas = stamps.canvas
    if canvas.area.collidepoint(at):
        return []
    inside = canvas.area.inflate(-EDGES[0], -EDGES[1])
    way = Vector2(at) - inside.center
    way /= max(abs(way.x) / inside.w, abs(way.y) / inside.h) * 2
    degrees, skull = round(way.as_polar()[1] / 10) * 10, way + inside.center
    x, y = skull + Vector2(30 + 3 * math.sin(time * 6), 0).rotate(degrees)
    stamps.sprite("skull", (skull.x, skull.y), 32)
    stamps.shape(pointer, (x, y), (34, 34), degrees, palette.WOUND)
    return [FRect(0, 0, 80, 80).move_to(center=skull)]
