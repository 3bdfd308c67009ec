"""The top of the screen: health, statuses, a boss's bar, the minimap and the objective."""

from functools import partial

import pygame
from pygame import FRect

from shardkeep.campaigns.realms import view
from shardkeep.campaigns.realms.objective import Objective
from shardkeep.campaigns.realms.rules import levels
from shardkeep.campaigns.realms.rules.stations import stations
from shardkeep.campaigns.realms.run import Run
from shardkeep.campaigns.realms.space.floor import PIT, SOLID
from shardkeep.campaigns.realms.space.layout import MARGIN, Layout
from shardkeep.campaigns.realms.text.descriptions import NUMERALS
from shardkeep.campaigns.realms.text.names import name_of, objective_text, stage_title
from shardkeep.text import number, tr
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.art.sprites import Look
from shardkeep.ui.realms.context import RealmsContext
from shardkeep.ui.realms.hud import low_health
from shardkeep.ui.realms.hud.icons import countdown, status_sprite
from shardkeep.ui.realms.hud.target_plate import preload_target
from shardkeep.ui.realms.hud.tooltips import status_tip
from shardkeep.ui.realms.scene.hero_drawing import outfit
from shardkeep.ui.toolkit import widgets
from shardkeep.ui.toolkit.canvas import Canvas, Point
from shardkeep.ui.toolkit.draw_cache import OverlayMemo
from shardkeep.ui.toolkit.gauge import draw_gauge
from shardkeep.ui.toolkit.widgets import square

TRAIL_FADES, TRAIL_STEPS = 0.5, 56  # of a whole bar in a second, and in how many steps
PANEL = (316, 84)
MAP, SMALL_MAP = (232, 158), (212, 128)  # the second for a large UI scale
BOSS_BAR = 460
FACE = (0.245, 0.07, 0.52, 0.52)  # the part of the hero's drawing that is his portrait
SEEN, UNSEEN, DEEP = "#a79bc4", "#5a4d78", "#3a3050"
ICONS = {"blacksmith": "anvil", "potion_seller": "potion", "hub": "portal_road"}
ICON = 17


class Minimap:
    def __init__(self, canvas: Canvas, run: Run, box: FRect) -> None:
        self._canvas, self._layout, self._run = canvas, run.layout, run
        floor = run.layout.floor
        self._tiles = (floor.width - 2 * MARGIN, floor.height - 2 * MARGIN)
        self._tile = min(box.w / self._tiles[0], box.h / self._tiles[1])
        self._box = FRect(0, 0, self._tiles[0] * self._tile, self._tiles[1] * self._tile)
        self._box.center = box.center
        self._seen, self._unseen = self._paint(SEEN), self._paint(UNSEEN)
        for icon in ("portal", "chest_golden", "pouch", "lock") if run.stage else ():
            canvas.sprites.get(icon, canvas.pixels(ICON))  # so that none is shaded in a fight
        self._dot = canvas.sheet((3, 3)).surface
        self._dot.fill(palette.RED)

    def shows(self, canvas: Canvas, layout: Layout) -> bool:
        return self._canvas is canvas and self._layout is layout

    def places(self) -> tuple[list[int], list[tuple[str, Point]]]:
        """All that `draw_places` shows: the rooms seen, and each icon with its tile."""
        run, scene = self._run, self._run.scene
        icons = [(ICONS.get(s.kind, "portal"), (s.x, s.y)) for s in stations(run)]
        shut = (chest for chest in scene.chests if not chest.is_open and chest.room in scene.seen)
        icons += [("chest_golden", (chest.x, chest.y)) for chest in shut]
        icons += [("pouch", (loot.x, loot.y)) for loot in scene.loot if not loot.is_flying]
        if scene.gate is not None and scene.gate in scene.seen:
            icons.append(("lock", self._layout.gateway(scene.gate).centre))
        if run.stage and not scene.is_cleared and scene.room != len(self._layout.rooms) - 1:
            icons.append(("skull" if run.stage.boss else "target", self._layout.rooms[-1].centre))
        return scene.seen[:], icons

    def draw_places(self) -> None:
        canvas, (seen, icons), picture = self._canvas, self.places(), self._unseen.copy()
        for room in seen:
            box = self._layout.rooms[room].moved(-MARGIN, -MARGIN)
            sides = (box.left, box.top, box.right - box.left, box.bottom - box.top)
            pixels = canvas.pixel_box(FRect([side * self._tile for side in sides]))
            picture.blit(self._seen, pixels, pixels)
        canvas.put(picture, self._box.topleft, "topleft")
        for icon, at in icons:
            canvas.sprite(icon, self._place(*at), ICON)

    def draw_fighters(self) -> None:
        canvas, hero = self._canvas, self._run.hero
        (left, top), tile = self._place(0, 0), self._tile * canvas.scale
        left, top = (
            left * canvas.scale - self._dot.width / 2,
            top * canvas.scale - self._dot.width / 2,
        )
        mobs = view.mobs_in_view(self._run)
        canvas.surface.fblits([(self._dot, (left + m.x * tile, top + m.y * tile)) for m in mobs])
        canvas.shape(chrome.disc, square(self._place(hero.x, hero.y), 9), palette.WHITE, 1, 2)

    def _place(self, x: float, y: float) -> Point:
        return self._box.x + (x - MARGIN) * self._tile, self._box.y + (y - MARGIN) * self._tile

    def _paint(self, colour: str) -> pygame.Surface:
        floor = self._layout.floor
        shades = dict.fromkeys(SOLID, palette.WELL) | {PIT: DEEP}
        pixels = {tile: bytes(pygame.Color(shades.get(tile, colour))) for tile in set(floor.tiles)}
        whole = b"".join(pixels[tile] for tile in floor.tiles)
        picture = pygame.image.frombytes(whole, (floor.width, floor.height), "RGBA")
        sharp = pygame.transform.scale_by(picture.subsurface((MARGIN, MARGIN), self._tiles), 4)
        sheet = self._canvas.sheet(self._box.size).surface
        sheet.blit(pygame.transform.smoothscale(sharp, sheet.size))
        return sheet


class TopBar:
    def __init__(self, context: RealmsContext) -> None:
        self._ui, self._run = context.ui, context.run
        self.minimap: Minimap | None = None
        self._memos = {
            name: OverlayMemo(context.ui)
            for name in ("hero", "hero_bar", "boss_bar", "statuses", "map", "objective")
        }
        self._note_height = 0.0  # of the objective, under the map
        self._trails = {"hero": 0.0, "boss": 0.0}  # where each bar stood a moment ago

    def update(self, seconds: float) -> None:
        for name in self._trails:
            self._trails[name] -= seconds * TRAIL_FADES

    def draw(self, canvas: Canvas, area: FRect, goal: Objective) -> list[FRect]:
        """Returns what its two panels cover."""
        corner = FRect((0, 0), MAP if area.h > 640 else SMALL_MAP).move_to(topright=area.topright)
        self._draw_hero(canvas, FRect(area.topleft, PANEL), self._run.hero.health)
        statuses = list(view.statuses(self._run, self._run.hero))
        shown = [(it.kind, it.level, countdown(it.ticks_left), _share_left(it)) for it in statuses]
        first = FRect(area.left + 4, area.top + 88, 46, 46)
        self._memos["statuses"].draw(shown, partial(self._draw_statuses, canvas, first, statuses))
        self._ui.notices.keep_clear(canvas, first.move_to(size=(52 * len(statuses), 76)))
        self._draw_map(canvas, corner, goal)
        between = FRect(area.left + PANEL[0], 44, area.w - PANEL[0] - corner.w, 24)
        self._draw_boss(canvas, between.inflate(min(-40, BOSS_BAR - between.w), 0))
        return [FRect(area.topleft, PANEL), corner.move_to(h=corner.h + self._note_height)]

    def draw_fallen(self, canvas: Canvas, area: FRect) -> None:
        self._draw_hero(canvas, FRect(area.topleft, PANEL), health=0)

    def _bar(self, name: str, box: FRect, health: int, most: int) -> None:
        share = health / most
        self._trails[name] = max(share, self._trails[name])
        trail = int(self._trails[name] * TRAIL_STEPS) / TRAIL_STEPS

        def paint() -> None:
            widgets.bar(
                self._ui.canvas,
                box,
                share,
                palette.RED,
                f"{number(health)} / {number(most)}",
                trail,
            )

        self._memos[f"{name}_bar"].draw((health, most, trail > share and trail), paint)

    def _draw_hero(self, canvas: Canvas, box: FRect, health: int) -> None:
        run, hero = self._run, self._run.hero
        is_low = low_health.is_low(run) and self._ui.ambient_time % 0.6 < 0.35
        frame = FRect(box.left + 12, box.top + 11, 58, 58)

        def paint() -> None:
            canvas.box(chrome.panel, box, palette.RED if is_low else palette.TRIM)
            canvas.box(chrome.slot, frame, palette.RED if is_low else palette.EDGE)
            whole = canvas.sprites.get("hero", canvas.pixels(104), Look(outfit(run)))
            face = pygame.Rect([round(whole.width * share) for share in FACE])
            canvas.put(whole.subsurface(face), frame.center)
            level = tr("Level {level}", level=hero.level)
            canvas.heading(level, (frame.right + 8, box.top + 56), 17, anchor="midleft")
            gained, needed = (progress := levels.xp_progress(run)) or (1, 1)
            label = tr("{gained} / {needed} XP", gained=str(gained), needed=str(needed))
            xp = FRect(frame.right + 82, box.top + 46, 150, 20)
            widgets.bar(
                canvas, xp, gained / (needed or 1), palette.BLUE, label if progress else tr("Max")
            )

        self._memos["hero"].draw((is_low, hero.xp, outfit(run)), paint)
        self._bar("hero", FRect(frame.right + 8, box.top + 13, 224, 26), health, run.max_health)

    def _draw_statuses(self, canvas: Canvas, box: FRect, statuses: list[view.Status]) -> None:
        for status in statuses:
            colour = palette.RED if status.is_debuff else palette.LIME
            canvas.box(chrome.slot, box, colour)
            canvas.sprite(status_sprite(status.kind), (box.centerx - 2, box.centery - 2), 36)
            corner = (box.right - 2, box.bottom - 11)
            canvas.heading(NUMERALS[status.level], corner, 16, palette.WHITE, "midright")
            share = _share_left(status)
            draw_gauge(canvas, FRect(box.left, box.bottom + 2, box.w, 8), share, colour)
            below = (box.centerx, box.bottom + 20)
            canvas.heading(countdown(status.ticks_left), below, 14, palette.WHITE)
            tip = partial(status_tip, self._run, status)
            widgets.explain(self._ui, f"status:{status.kind}", box, tip)
            box = box.move(52, 0)

    def _draw_map(self, canvas: Canvas, box: FRect, goal: Objective) -> None:
        run, scene = self._run, self._run.scene
        well = FRect(box.left + 14, box.top + 38, box.w - 28, box.h - 54)
        if not self.minimap or not self.minimap.shows(canvas, run.layout):
            self.minimap = Minimap(canvas, run, well.inflate(-14, -18).move(0, 2))
            preload_target(canvas)
        minimap = self.minimap

        def paint() -> None:
            canvas.box(chrome.panel, box)
            hub = run.tables.hubs[scene.region].name
            title = stage_title(run.content, scene.stage) if scene.stage else hub
            canvas.heading(title, (box.centerx, box.top + 23), 17, fit=box.w - 20)
            canvas.box(chrome.slot, well)
            minimap.draw_places()

        def paint_objective() -> None:
            words = canvas.wrapped(objective_text(run.content, goal), box.w - 42, 15, palette.WHITE)
            note = FRect(box.left + 2, box.bottom, box.w - 4, canvas.measure(words)[1] + 14)
            self._note_height = note.h
            canvas.box(chrome.plate, note, palette.PIT, 0.78)
            marker = widgets.square((note.left + 17, note.top + 16), 15)
            canvas.shape(chrome.glyph, marker, chrome.PLAY, palette.GOLD)
            canvas.put(words, (note.left + 32, note.top + 7), "topleft")

        wording = (goal.task, goal.stage, goal.number, goal.boss)
        self._memos["map"].draw((scene.stage, scene.region, minimap.places()), paint)
        self._memos["objective"].draw(wording, paint_objective)
        minimap.draw_fighters()

    def _draw_boss(self, canvas: Canvas, box: FRect) -> None:
        run = self._run
        for mob in run.scene.mobs if run.stage and run.stage.boss else ():
            if mob.mode != "asleep" and (stats := run.stats(mob)).is_boss:
                name = name_of(run.content, stats.cause)
                canvas.heading(name, (box.centerx, box.top - 17), 24, palette.CREAM, fit=box.w)
                self._ui.notices.keep_clear(canvas, box.inflate(0, 62))
                self._bar("boss", box, mob.health, stats.max_health)
                for index, status in enumerate(view.statuses(run, mob)):
                    x, y = box.left + 16 + index * 96, box.bottom + 16
                    canvas.sprite(status_sprite(status.kind), (x, y), 26)
                    label = f"{NUMERALS[status.level]}  {countdown(status.ticks_left)}"
                    canvas.heading(label, (x + 14, y), 15, palette.WHITE, "midleft")


def _share_left(status: view.Status) -> float:
    return round(status.ticks_left / max(1, status.ticks) * 21) / 21
