"""What is always on screen: health, statuses, gold, the pouch, the map and the objective."""

import math
from functools import partial

import pygame
from pygame import FRect

from shardkeep.campaigns.realms import sight
from shardkeep.campaigns.realms.commands import Drink
from shardkeep.campaigns.realms.objective import Objective
from shardkeep.campaigns.realms.rules import growth, pouch, stats
from shardkeep.campaigns.realms.specs import TICKS_PER_SECOND, ticks
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.art.sprites import Look
from shardkeep.ui.realms.chores import Chores
from shardkeep.ui.realms.hero import outfit
from shardkeep.ui.realms.icons import NUMERALS, draw_item, status_sprite
from shardkeep.ui.realms.minimap import Minimap
from shardkeep.ui.realms.panels.tips import item_tip, status_tip
from shardkeep.ui.realms.table import Table
from shardkeep.ui.toolkit import widgets
from shardkeep.ui.toolkit.canvas import Canvas
from shardkeep.ui.toolkit.controls import Action, Control

EDGE, SLOT, MAP = 8, 58, (204, 104)
LOW_HEALTH = 0.3
TRAIL_FADES = 0.5  # of a whole bar in a second


class Hud:
    def __init__(self, table: Table, chores: Chores, open_menu: Action) -> None:
        self._table, self._ui, self._run = table, table.ui, table.run
        self._chores, self._open_menu = chores, open_menu
        self._minimap: Minimap | None = None
        self._trails = {"hero": 1.0, "boss": 1.0}  # where each bar stood a moment ago

    def update(self, seconds: float) -> None:
        for name in self._trails:
            self._trails[name] -= seconds * TRAIL_FADES

    def draw(self, canvas: Canvas, goal: Objective) -> None:
        area = canvas.area.inflate(-2 * EDGE, -2 * EDGE)
        self._draw_health(canvas, FRect(area.topleft, (316, 84)))
        self._draw_statuses(canvas, FRect(area.left + 4, area.top + 88, 46, 46))
        self._draw_map(canvas, FRect(0, 0, 232, 158).move_to(topright=area.topright), goal)
        self._draw_boss(canvas, FRect(0, 0, 460, 24).move_to(midtop=(area.centerx + 40, 44)))
        self._draw_gold(canvas, FRect(0, 0, 140, 50).move_to(bottomleft=area.bottomleft))
        self._draw_belt(canvas, area)
        self._draw_buttons(canvas, area)

    def _bar(self, name: str, box: FRect, health: int, most: int) -> None:
        share = health / most
        self._trails[name] = trail = max(share, self._trails[name])
        widgets.bar(self._ui.canvas, box, share, palette.RED, f"{health:,} / {most:,}", trail)

    def _draw_health(self, canvas: Canvas, box: FRect) -> None:
        run, hero = self._run, self._run.hero
        is_low = hero.health <= run.max_health * LOW_HEALTH and self._ui.ambient_time % 0.6 < 0.35
        canvas.box(chrome.panel, box, palette.RED if is_low else palette.TRIM)
        frame = FRect(box.left + 12, box.top + 11, 58, 58)
        canvas.box(chrome.slot, frame, palette.RED if is_low else palette.EDGE)
        whole = canvas.sprites.get("hero", canvas.pixels(104), Look(outfit(run)))
        head = pygame.Rect([round(whole.width * share) for share in (0.245, 0.07, 0.52, 0.52)])
        canvas.put(whole.subsurface(head), frame.center)
        self._bar(
            "hero", FRect(frame.right + 8, box.top + 13, 224, 26), hero.health, run.max_health
        )
        canvas.heading(f"Level {hero.level}", (frame.right + 8, box.top + 56), 17, anchor="midleft")
        gained, needed = (progress := growth.xp_progress(run)) or (1, 1)
        label = f"{gained} / {needed} XP" if progress else "Max"
        xp = FRect(frame.right + 82, box.top + 46, 150, 20)
        widgets.bar(canvas, xp, gained / (needed or 1), palette.BLUE, label)

    def _draw_statuses(self, canvas: Canvas, box: FRect) -> None:
        for status in sight.statuses(self._run, self._run.hero):
            colour = palette.RED if status.is_debuff else palette.LIME
            canvas.box(chrome.slot, box, colour)
            canvas.sprite(status_sprite(status.kind), (box.centerx - 2, box.centery - 2), 36)
            corner = (box.right - 2, box.bottom - 11)
            canvas.heading(NUMERALS[status.level], corner, 16, palette.WHITE, "midright")
            share = round(status.ticks_left / status.ticks * 42) / 42
            canvas.shape(chrome.gauge, FRect(box.left, box.bottom + 2, box.w, 8), share, colour)
            canvas.heading(
                _seconds(status.ticks_left), (box.centerx, box.bottom + 20), 14, palette.WHITE
            )
            tip = partial(status_tip, self._run, status)
            widgets.explain(self._ui, f"status:{status.kind}", box, tip)
            box = box.move(52, 0)

    def _draw_map(self, canvas: Canvas, box: FRect, goal: Objective) -> None:
        run, scene, minimap = self._run, self._run.scene, self._minimap
        if not minimap or minimap.canvas is not canvas or minimap.layout is not run.layout:
            minimap = self._minimap = Minimap(canvas, run, (MAP[0] - 14, MAP[1] - 18))
        canvas.box(chrome.panel, box)
        title = (
            run.content.title(scene.stage) if scene.stage else run.tables.hubs[scene.region].name
        )
        canvas.heading(title, (box.centerx, box.top + 23), 17, fit=box.w - 28)
        well = FRect((box.left + 14, box.top + 38), MAP)
        canvas.box(chrome.slot, well)
        minimap.draw((well.centerx, well.centery + 2))
        words = canvas.wrapped(goal.text, box.w - 46, 15, palette.WHITE)
        note = FRect(box.left + 2, box.bottom, box.w - 4, canvas.measure(words)[1] + 14)
        canvas.box(chrome.plate, note, palette.PIT, 0.78)
        marker = widgets.square((note.left + 17, note.top + 16), 15)
        canvas.shape(chrome.glyph, marker, chrome.PLAY, palette.GOLD)
        canvas.put(words, (note.left + 32, note.top + 7), "topleft")

    def _draw_boss(self, canvas: Canvas, box: FRect) -> None:
        run = self._run
        for mob in run.scene.mobs if run.stage and run.stage.boss else ():
            if mob.mode != "asleep" and (breed := run.breed(mob)).is_boss:
                canvas.heading(breed.name, (box.centerx, box.top - 17), 24, palette.CREAM)
                self._bar("boss", box, mob.health, breed.max_health)
                for index, status in enumerate(sight.statuses(run, mob)):
                    x, y = box.left + 16 + index * 96, box.bottom + 16
                    canvas.sprite(status_sprite(status.kind), (x, y), 26)
                    label = f"{NUMERALS[status.level]}  {_seconds(status.ticks_left)}"
                    canvas.heading(label, (x + 14, y), 15, palette.WHITE, "midleft")

    def _draw_gold(self, canvas: Canvas, box: FRect) -> None:
        canvas.box(chrome.panel, box)
        canvas.sprite("coin", (box.left + 28, box.centery - 2), 28)
        gold = f"{self._run.hero.gold:,}"
        canvas.heading(gold, (box.left + 46, box.centery - 2), 22, anchor="midleft", fit=box.w - 58)

    def _draw_belt(self, canvas: Canvas, area: FRect) -> None:
        """The weapon, the dodge and the pouch, each with its key and its wait."""
        run, hero, now = self._run, self._run.hero, self._run.state.tick
        width = (len(hero.pouch) + 2) * (SLOT + 8) + 32
        box = FRect(0, 0, width, SLOT + 26).move_to(midbottom=area.midbottom)
        canvas.box(chrome.panel, box)
        slot, held = FRect(box.left + 14, box.top + 12, SLOT, SLOT), stats.loadout(run)
        tip = partial(item_tip, run, held.kinds["weapon"])
        self._ui.controls.add(Control("weapon", slot, self._chores.swap_weapon, tip=tip))
        canvas.box(chrome.slot, slot, palette.GOLD)
        draw_item(canvas, run, held.kinds["weapon"], slot.center, 46)
        _finish_slot(canvas, slot, pygame.K_q, (hero.attack_ready - now) / held.cooldown)
        slot = slot.move(SLOT + 8, 0)
        tip = widgets.plain_tip("Dodge", "Nothing can hit you while you roll.")
        widgets.explain(self._ui, "dodge", slot, tip)
        canvas.box(chrome.slot, slot, palette.GOLD if hero.dodge_ready <= now else palette.EDGE)
        canvas.sprite("dodging", slot.center, 42)
        wait = ticks(run.rules.hero.dodge_s + run.rules.hero.dodge_cooldown_s)
        _finish_slot(canvas, slot, pygame.K_SPACE, (hero.dodge_ready - now) / max(1, wait))
        for index in range(len(hero.pouch)):
            self._draw_flask(canvas, slot.move((index + 1) * (SLOT + 8) + 12, 0), index)

    def _draw_flask(self, canvas: Canvas, slot: FRect, index: int) -> None:
        run, flask = self._run, self._run.hero.pouch[index]
        drink = partial(self._table.attempt, Drink(index))
        tip = partial(item_tip, run, flask.kind) if flask else None
        self._ui.controls.add(Control(f"flask:{index}", slot, drink, tip=tip))
        wait = pouch.locked_for(run, flask.kind) if flask else 0
        is_ready = bool(flask and flask.count and not wait)
        canvas.box(chrome.slot, slot, palette.GOLD if is_ready else palette.EDGE)
        if flask:
            draw_item(canvas, run, flask.kind, slot.center, 46, None if is_ready else "dim")
            corner = (slot.right - 3, slot.bottom - 11)
            canvas.heading(f"×{flask.count}", corner, 15, palette.WHITE, "midright")
        if wait:
            canvas.heading(_seconds(wait), (slot.centerx, slot.centery - 4), 19, palette.WHITE)
        _finish_slot(canvas, slot, pygame.K_1 + index, 0)

    def _draw_buttons(self, canvas: Canvas, area: FRect) -> None:
        ui, box = self._ui, FRect(0, 0, 46, 44).move_to(bottomright=area.bottomright)
        tip = widgets.plain_tip("", "Pause, help and options (Esc)")
        widgets.button(
            ui,
            "menu",
            box,
            "",
            self._open_menu,
            key=pygame.K_ESCAPE,
            shows_key=False,
            tip=tip,
            glyph=chrome.MENU,
        )
        box = FRect(0, 0, 150, 44).move_to(bottomright=(box.left - 6, box.bottom))
        widgets.button(ui, "inventory", box, "", self._chores.open_inventory)
        cap = widgets.keycap(canvas, pygame.K_i, (box.right - 10, box.centery - 2))
        canvas.heading(
            "Inventory", ((box.left + cap.left) / 2 + 3, box.centery - 2), 20, palette.WHITE
        )


def _finish_slot(canvas: Canvas, slot: FRect, key: int, waiting: float) -> None:
    if waiting > 0:
        height = max(4, round(min(1, waiting) * 13) * 4)
        veil = FRect(slot.left + 3, slot.bottom - 3 - height, slot.w - 6, height)
        canvas.shape(chrome.plate, veil, palette.PIT, 0.7, 4)
    cap_right = slot.left + (50 if key == pygame.K_SPACE else 20)
    widgets.keycap(canvas, key, (cap_right, slot.top - 2))


def _seconds(count: int) -> str:
    return f"{math.ceil(count / TICKS_PER_SECOND)}s"
