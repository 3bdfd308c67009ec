"""The column beside the map: the hero, his allies, what is coming, and the potion button."""

import math
from functools import partial
from typing import NamedTuple

from pygame import FRect

from shardkeep.campaigns.loop.commands import Drink
from shardkeep.campaigns.loop.rules import shop
from shardkeep.campaigns.loop.rules.equipment import known_loadout
from shardkeep.campaigns.loop.rules.inventory import potions
from shardkeep.campaigns.loop.text import descriptions
from shardkeep.text import number, tr, tr_count
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.art.sprites import Look
from shardkeep.ui.loop.context import LoopContext
from shardkeep.ui.loop.hud.inventory import HEIGHT, Inventory
from shardkeep.ui.loop.hud.item_animations import IconPlaces
from shardkeep.ui.loop.scene.actor_drawing import draw_health
from shardkeep.ui.toolkit import widgets
from shardkeep.ui.toolkit.canvas import Canvas
from shardkeep.ui.toolkit.controls import Line, Tip
from shardkeep.ui.toolkit.draw_cache import OverlayMemo

MARGIN = 18
ROWS = {  # their heights
    "name": 34,
    "hero": 104,
    "health": 28,
    "allies": 36,
    "inventory": HEIGHT,
    "calendar": 63,
    "drink": 54,
}
LOW_ROWS = {"hero": 102, "health": 24, "allies": 32, "calendar": 58, "drink": 46}
GAP, PORTRAIT = 5, 94
SOLDIERS_SHOWN = 5
TRAIL_SPEED = 0.35  # of full health per second, at which the mark of recent damage closes
LAST_CYCLES = 3  # a deadline this near turns red


class Facts(NamedTuple):
    """What the column shows of the state. Most commands change none of it."""

    wearing: tuple[str, ...]
    figures: list[tuple[str, str]]  # an icon and its words
    upcoming: list[tuple[str, str, str]]  # an icon, its words and their colour
    potions: int
    refusal: str | None  # to drink one


class Sidebar:
    def __init__(self, context: LoopContext) -> None:
        self._context, self._run, self._inventory = context, context.run, Inventory(context)
        self._hero, self._allies, self._foot = (OverlayMemo(context.ui) for _ in range(3))
        self._trail = 0.0
        self._read_at, self._facts = context.moment, self._read()
        self._worn = self._facts.wearing  # in the portrait

    def update(self, seconds: float) -> None:
        hero = self._context.stage.hero
        self._trail = max(hero.health / hero.full_health, self._trail - TRAIL_SPEED * seconds)

    def draw(self, canvas: Canvas, area: FRect, icon_places: IconPlaces) -> None:
        context, hero = self._context, self._context.stage.hero
        column = FRect(area.left + MARGIN + 1, area.top, area.w - 2 * MARGIN, area.h)
        rows = _rows(column)
        health = f"{number(math.ceil(hero.health))} / {number(math.ceil(hero.full_health))}"
        share = hero.health / hero.full_health
        widgets.bar(canvas, rows["health"], share, palette.RED, health, self._trail)
        self._inventory.draw(canvas, rows["inventory"], icon_places)
        if self._read_at != context.moment:
            self._read_at, self._facts = context.moment, self._read()
        facts = self._facts
        if canvas.shading.allows("hero", canvas.pixels(PORTRAIT), Look(facts.wearing)):
            self._worn = facts.wearing
        self._hero.draw((self._worn, facts.figures), partial(self._draw_head, canvas, rows))
        soldiers = [each.health for each in context.stage.soldiers if not each.is_waiting]
        self._allies.draw(soldiers, partial(self._draw_allies, canvas, rows["allies"], soldiers))
        foot = (facts.upcoming, facts.potions, facts.refusal, context.ui.settings.auto_drink)
        self._foot.draw(foot, partial(self._draw_foot, canvas, rows))

    def _read(self) -> Facts:
        run, context = self._run, self._context
        return Facts(
            context.stage.hero_style().wearing,
            self._figures(),
            self._upcoming(),
            len(potions(run)),
            context.refusal(Drink()),
        )

    def _draw_foot(self, canvas: Canvas, rows: dict[str, FRect]) -> None:
        context, row = self._context, rows["drink"]
        self._draw_upcoming(canvas, rows["calendar"])
        width = widgets.switch_width(canvas, tr("Auto"), 24, 15, row.w * 0.4)
        switch = FRect(row.right - width, row.centery - 13, width, 24)
        about = tr("Drink a potion whenever the next round could kill you.")
        widgets.switch(context.ui, switch, tr("Auto"), "auto_drink", about, 15)
        widgets.button(
            context.ui,
            "drink",
            row.move_to(w=row.w - width - 6),
            tr("Drink ({potions})", potions=self._facts.potions),
            partial(context.attempt, Drink()),
            palette.RED,
            key=context.verb("drink"),
            refusal=self._facts.refusal,
        )

    def _draw_head(self, canvas: Canvas, rows: dict[str, FRect]) -> None:
        if name := rows.get("name"):
            canvas.heading(self._run.world.shown_name, name.center, 24, fit=name.w + 16)
        box = rows["hero"]
        widgets.explain(self._context.ui, "hero", box, self._hero_tip)
        canvas.box(chrome.slot, box)
        portrait = (box.left + 54, box.centery + 1)
        canvas.shape(chrome.disc, widgets.square(portrait, 90), palette.NIGHT)
        canvas.sprite("hero", portrait, PORTRAIT, Look(self._worn))
        for index, (icon, text) in enumerate(self._facts.figures):
            y = box.centery + (index - 1.5) * 23
            canvas.sprite(icon, (box.left + 116, y), 23)
            canvas.text(text, (box.left + 131, y), 15, fit=box.w - 134)

    def _figures(self) -> list[tuple[str, str]]:
        run, context, loadout = self._run, self._context, known_loadout(self._run)
        fire = run.board.damage_multiplier(run.hero.place)
        damage = number(loadout.damage_dealt(multiplier=fire) / 100)
        return [
            ("campfire" if fire > 1 else "sword", tr("{damage} damage", damage=damage)),
            ("shield", tr("{chance}% block", chance=loadout.block_chance)),
            ("coin", tr("{gold} gold", gold=context.shown("gold", run.hero.gold))),
            ("experience", tr("{xp} XP", xp=context.shown("experience", run.hero.experience))),
        ]

    def _hero_tip(self) -> Tip:
        run, loadout = self._run, known_loadout(self._run)
        about = descriptions.mode_sentence(run.mode, run.world, run.content)
        lines = [
            tr(
                "{damage} damage a round, away from campfires.", damage=loadout.damage_dealt() / 100
            ),
            tr("Battle radius {radius}.", radius=loadout.battle_radius),
            tr("{mode} mode: {about}", mode=run.mode.name, about=about),
        ]
        changes = [
            Line(f"{c}.", palette.FAINT) for c in descriptions.rule_changes(run.world, run.content)
        ]
        return Tip(tr("You"), [*map(Line, lines), *changes])

    def _allies_tip(self) -> Tip:
        rules = self._run.rules.soldier
        blows = [self._run.numbers_of(soldier).damage for soldier in self._run.state.soldiers]
        about = tr(
            "Soldiers join at a Barracks. Each deals {damage} damage a round.", damage=rules.damage
        )
        if any(blow != rules.damage for blow in blows):
            about = tr("Together, your soldiers deal {damage} damage a round.", damage=sum(blows))
        return Tip(tr("Allies"), [Line(about)])

    def _draw_allies(self, canvas: Canvas, box: FRect, soldiers: list[float]) -> None:
        """`soldiers` holds the health of each."""
        widgets.explain(self._context.ui, "allies", box, self._allies_tip)
        canvas.heading(tr("Allies"), box.midleft, 20, anchor="midleft", fit=62)
        if not soldiers:
            canvas.text(tr("None"), (box.left + 68, box.centery), 15, palette.MUTED)
        shown = SOLDIERS_SHOWN if len(soldiers) <= SOLDIERS_SHOWN else SOLDIERS_SHOWN - 1
        place = FRect(box.left + 62, box.top, 35, box.h)
        for health in soldiers[:shown]:
            canvas.box(chrome.slot, place)
            canvas.sprite("soldier", (place.centerx, place.centery - 2), 31)
            bar = FRect(place.left + 3, place.bottom - 8, place.w - 6, 7)
            draw_health(canvas, bar, health / self._run.rules.soldier.health, is_ours=True)
            place = place.move(37, 0)
        if len(soldiers) > shown:
            canvas.heading(f"+{len(soldiers) - shown}", place.center, 17, palette.WHITE, fit=44)

    def _upcoming(self) -> list[tuple[str, str, str]]:
        state, limit = self._run.state, self._run.options.cycle_limit
        wait = shop.next_opening(self._run) - state.cycles
        visit = tr_count("Shop after this cycle", "Shop in {count} cycles", wait)
        if state.shop:
            visit = tr("The shop is open")
        elif not wait:
            visit = tr("Shop after this battle")
        rows = [("shop", visit, palette.TEXT)] if self._run.has_shop else []
        if limit is not None:
            left = max(0, limit - state.cycles)
            deadline = tr_count("Last cycle!", "Deadline in {count} cycles", left)
            colour = palette.PINK if left <= LAST_CYCLES else palette.TEXT
            rows.append(("hourglass", deadline if left else tr("Time is up!"), colour))
        if self._run.bounds and (seconds := self._run.bounds.seconds):
            time = descriptions.clock(math.ceil(max(0, seconds - self._run.seconds)))
            rows.append(("hourglass", tr("{time} left", time=time), palette.TEXT))
        if news := self._next_boss():
            rows.append(("skull", news, palette.TEXT))
        return rows

    def _draw_upcoming(self, canvas: Canvas, box: FRect) -> None:
        rows = self._facts.upcoming
        step = min(27, box.h / max(1, len(rows)))
        for index, (icon, text, colour) in enumerate(rows):
            y = box.centery + (index - (len(rows) - 1) / 2) * step
            canvas.sprite(icon, (box.left + 15, y), step + 1)
            canvas.text(text, (box.left + 36, y), 16, colour, fit=box.w - 36)

    def _next_boss(self) -> str | None:
        run = self._run
        for kind in run.bosses:
            spec, status = run.content.enemies[kind], run.state.bosses.get(kind)
            if status == "alive":
                return tr("{boss} is here", boss=spec.name)
            if spec.boss and not status:
                if (wait := spec.boss.cycles - run.state.cycles) > 0:
                    return tr_count(
                        "{boss} in {count} cycle", "{boss} in {count} cycles", wait, boss=spec.name
                    )
                return tr("{boss} at {xp} XP", boss=spec.name, xp=spec.boss.experience)
        return None


def _rows(column: FRect) -> dict[str, FRect]:
    """A low window loses the world's name and squeezes the bag. A tall one spreads them all."""
    heights: dict[str, float] = dict(ROWS)
    if column.h < sum(ROWS.values()) + GAP * (len(ROWS) + 1):
        left = column.h - sum(LOW_ROWS.values()) - GAP * len(ROWS)
        heights = {name: LOW_ROWS.get(name, min(HEIGHT, left)) for name in ROWS if name != "name"}
    gap = (column.h - sum(heights.values())) / (len(heights) + 1)
    rows, top = {}, column.top + gap
    for name, height in heights.items():
        rows[name] = FRect(column.left, round(top), column.w, height)
        top += height + gap
    return rows
