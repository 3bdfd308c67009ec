"""The two panels along the top: the hero with his buttons, and the hour with what awaits him."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import pygame
from pygame import FRect

from shardkeep.engine.core.messages import Command
from shardkeep.saga.combat import stats
from shardkeep.saga.commands import Drink, SoundHorn, UseShard
from shardkeep.saga.fields.raid import weapon_look
from shardkeep.saga.rules import powers, rousing, tithed
from shardkeep.saga.run import Run
from shardkeep.saga.state import Phase
from shardkeep.saga.text import captions
from shardkeep.saga.text.descriptions import numeral
from shardkeep.text import DOT, number, tr, tr_later
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.art.sprites import PLAIN, Look
from shardkeep.ui.keeper.hud.action_bar import DIAMOND
from shardkeep.ui.saga.colours import family_colours
from shardkeep.ui.saga.context import TOP_BAR, SagaContext
from shardkeep.ui.saga.hud import tooltips
from shardkeep.ui.saga.hud.relic_rail import medallion
from shardkeep.ui.saga.hud.sky import draw_sky
from shardkeep.ui.toolkit import widgets
from shardkeep.ui.toolkit.canvas import Canvas, Point
from shardkeep.ui.toolkit.controls import Action, Control, Tip
from shardkeep.ui.toolkit.draw_cache import OverlayMemo

SLOT, SKY_WIDTH, SHARD_KEYS = 48, 196, 3
HEALTH = FRect(66, 9, 236, 25)
STATS = (("might", "sword", 54), ("armour", "armour", 48), ("soldiers", "soldier", 48))
PURSE: Point = (HEALTH.left + sum(width for *_, width in STATS) + 11, 46)
PHASES: dict[Phase, str] = {
    "dawn": tr_later("Dawn"),
    "day": tr_later("Day"),
    "dusk": tr_later("Dusk"),
    "raid": tr_later("Raid"),
    "night": tr_later("Night"),
}
DIM = Look(tint="dim")


class Readings(NamedTuple):
    """What the scene has shown so far, which may lag behind the rules."""

    health: int
    trail: int  # the health of a moment ago
    guard: int
    gold: int
    hour: float
    phase: Phase
    act: int
    shards: tuple[str, ...]
    boss: str | None


def power_box(place: int) -> FRect:
    """The flask's is first, the horn's second, and then each shard's."""
    return FRect(HEALTH.right + 8 + place * (SLOT + 4), 8, SLOT, SLOT)


def shard_box(number: int) -> FRect:
    """Shards count from 1."""
    return power_box(number + 1)


def answering_horn(run: Run) -> int:
    """How many buildings the horn would rouse if it were sounded now."""
    return 0 if powers.why_not_sound_horn(run, SoundHorn()) else len(rousing.rousable(run))


class TopBar:
    def __init__(
        self, context: SagaContext, attempt: Callable[[Command], object], open_menu: Action
    ) -> None:
        self._context, self._attempt, self._open_menu = context, attempt, open_menu
        self.has_tips = True
        self._memos = [OverlayMemo(context.ui) for _ in range(5)]
        self.panels = [FRect(), FRect()]  # as last drawn

    def draw(self, canvas: Canvas, readings: Readings, build: object) -> None:
        """`build` is all else that it shows. A part is painted again only if it has changed."""
        health, trail, guard, gold, hour, *shared = readings
        parts = (
            (self._draw_panel, None),
            (self._draw_health, (health, trail, guard)),
            (self._draw_stats, gold),
            (self._draw_powers, None),
            (self._draw_hour, hour),
        )
        for memo, (paint, shown) in zip(self._memos, parts, strict=True):
            memo.draw((shown, shared, self.has_tips, build), partial(paint, canvas, readings))

    def _explain(self, name: str, box: FRect, tip: Callable[[], Tip]) -> None:
        if self.has_tips:
            widgets.explain(self._context.ui, name, box, tip)

    def _draw_panel(self, canvas: Canvas, readings: Readings) -> None:
        run, hero = self._context.run, self._context.run.hero
        self.panels[0] = panel = FRect(2, 0, shard_box(len(readings.shards)).right + 10, TOP_BAR)
        canvas.box(chrome.panel, panel, palette.TRIM, False)
        box = FRect(12, 8, SLOT, SLOT)
        canvas.box(chrome.slot, box)
        canvas.sprite(weapon_look(run.content, hero.weapon).lower(), box.center, SLOT - 4)
        if hero.weapon.level > 1:
            canvas.heading(numeral(hero.weapon.level), (box.right - 9, box.bottom - 9), 16)
        weapon = partial(captions.weapon_caption, run, hero.weapon)
        self._explain("weapon", box, lambda: tooltips.caption_tip(weapon()))

    def _draw_powers(self, canvas: Canvas, readings: Readings) -> None:
        self._draw_flask(canvas)
        self._draw_horn(canvas, readings.phase)
        for place, shard in enumerate(readings.shards, 1):
            self._draw_shard(canvas, place, shard)
        if readings.phase == "night":  # where each costs an action
            for place in range(len(readings.shards) + 2):
                corner = widgets.square(power_box(place).move(5, 5).topleft, 22)
                canvas.shape(chrome.glyph, corner, DIAMOND, palette.GOLD)

    def _draw_health(self, canvas: Canvas, readings: Readings) -> None:
        run, most = self._context.run, self._context.run.me.max_health
        label = f"{number(readings.health)} / {number(most)}"
        widgets.bar(
            canvas, HEALTH, readings.health / most, palette.RED, label, readings.trail / most
        )
        if readings.guard:
            canvas.box(chrome.outline, HEALTH.inflate(2, 2), palette.SKY, 0, 3)
            at = (HEALTH.right - 8, HEALTH.centery)
            amount = canvas.heading(number(readings.guard), at, 17, palette.SKY, "midright")
            canvas.sprite("shield", (amount.left - 9, amount.centery), 24)
        self._explain("health", HEALTH, partial(tooltips.health_tip, run))

    def _draw_stats(self, canvas: Canvas, readings: Readings) -> None:
        run, box = self._context.run, FRect(HEALTH.left, HEALTH.bottom + 1, 0, 22)
        amounts = (stats.might(run), stats.armour(run), len(run.state.road.soldiers), readings.gold)
        for (name, icon, width), amount in zip(
            (*STATS, ("gold", "coin", 86)), amounts, strict=True
        ):
            box = box.move_to(left=box.right, w=width)
            canvas.sprite(icon, (box.left + 11, box.centery), 24)
            colour = palette.GOLD if name == "gold" else palette.WHITE if amount else palette.MUTED
            at = (box.left + 22, box.centery)
            canvas.heading(number(amount), at, 17, colour, "midleft")
            self._explain(name, box, partial(tooltips.stat_tip, run, name))

    def _draw_flask(self, canvas: Canvas) -> None:
        run, box = self._context.run, power_box(0)
        is_hovered = self._declare("flask", box, Drink(), partial(tooltips.flask_tip, run), "flask")
        canvas.box(chrome.slot, box, palette.GOLD if is_hovered else palette.RED)
        canvas.sprite("potion", box.center, SLOT - 6, PLAIN if run.hero.flasks else DIM)
        canvas.heading(number(run.hero.flasks), (box.right - 9, box.top + 11), 19, palette.WHITE)
        self._show_key("flask", box)

    def _draw_horn(self, canvas: Canvas, phase: Phase) -> None:
        """While it can be sounded it is outlined, and counts the buildings that would answer."""
        run, box, has_key = self._context.run, power_box(1), phase != "raid"
        verb, tip = "gate_horn" if phase == "night" else "horn", partial(tooltips.horn_tip, run)
        is_hovered = self._declare("horn", box, SoundHorn(), tip, verb if has_key else None)
        answering = answering_horn(run)
        canvas.box(chrome.slot, box, palette.GOLD if is_hovered or answering else palette.EDGE)
        is_ready = run.state.has_horn and phase in ("day", "night")
        if answering:
            canvas.box(chrome.outline, box.inflate(6, 6), palette.CREAM, 0, 3)
        canvas.sprite("war_horn", box.center, SLOT - 6, PLAIN if is_ready else DIM)
        if answering:
            canvas.heading(number(answering), (box.right - 9, box.top + 11), 19, palette.WHITE)
        if has_key:
            self._show_key(verb, box)

    def _draw_shard(self, canvas: Canvas, place: int, shard: str) -> None:
        run, box, name = self._context.run, shard_box(place), f"shard_{place}"
        words = partial(captions.shard_caption, run, shard)
        tip = lambda: tooltips.caption_tip(words())  # noqa: E731
        verb = name if place <= SHARD_KEYS else None
        is_hovered = self._declare(name, box, UseShard(shard), tip, verb)
        wait = run.me.cooldowns.get(shard)
        colour = family_colours(run.tables, [run.tables.shards[shard].family])[0]
        colour = palette.GOLD if is_hovered else palette.EDGE if wait else colour
        canvas.box(chrome.slot, box, colour)
        canvas.sprite(shard, box.center, SLOT - 6, DIM if wait else PLAIN)
        if wait:
            canvas.heading(number(wait), box.move(2, -4).center, 24, palette.WHITE)
        if verb:
            self._show_key(verb, box)

    def _declare(
        self, name: str, box: FRect, command: Command, tip: Callable[[], Tip], verb: str | None
    ) -> bool:
        key = verb and self._context.verb(verb)
        use, keys = partial(self._attempt, command), (key,) if key else ()
        control = Control(name, box, use, keys, tip=tip if self.has_tips else None)
        return self._context.ui.controls.add(control)

    def _show_key(self, name: str, box: FRect) -> None:
        if verb := self._context.verb(name):
            widgets.key_or_button(self._context.ui, verb, (box.left - 4, box.bottom - 3), "midleft")

    def _draw_hour(self, canvas: Canvas, readings: Readings) -> None:
        context, run = self._context, self._context.run
        badges = self._badges(readings.boss)
        panel = FRect(0, 0, SKY_WIDTH + (len(badges) + 1) * (SLOT + 4) + 26, TOP_BAR)
        panel.right = canvas.area.right - 2
        canvas.box(chrome.panel, panel, palette.TRIM, False)
        box = FRect(panel.left + 12, 8, SKY_WIDTH, SLOT)
        act = run.content.acts[max(0, readings.act - 1)].name
        words = DOT.join((act, tr(PHASES[readings.phase])))
        canvas.heading(words, (box.centerx, box.top + 11), 16, palette.CREAM, fit=box.w)
        draw_sky(
            canvas, FRect(box.left, box.top + 25, box.w, 22), readings.hour, run.rules.day.laps
        )
        self._explain("hour", box, partial(tooltips.hour_tip, run))
        for name, icon, count, colour, tip in badges:
            box = FRect(box.right + 4, 8, SLOT, SLOT)
            canvas.shape(medallion, box, colour, colour)
            canvas.sprite(icon, box.center, SLOT - 6)
            if count:
                canvas.heading(number(count), (box.right - 7, box.bottom - 8), 16)
            self._explain(name, box, tip)
        box, pause = FRect(box.right + 6, 10, SLOT - 2, SLOT - 2), self._open_menu
        widgets.button(context.ui, "menu", box, "", pause, glyph=chrome.MENU)
        context.ui.controls.shortcut("pause_menu", pause, pygame.K_ESCAPE)
        self.panels[1] = panel

    def _badges(self, boss: str | None) -> list[tuple[str, str, int, str, Callable[[], Tip]]]:
        """Each has its control's name, its icon, a count, its colour and its tooltip."""
        run = self._context.run
        badges: list[tuple[str, str, int, str, Callable[[], Tip]]] = []
        if boss:
            words = partial(captions.boss_caption, run, boss)
            badges.append(("boss", boss, 0, palette.RED, lambda: tooltips.caption_tip(words())))
        if taken := tithed.keepers_relics(run):
            tip = partial(tooltips.tithed_tip, run)
            badges.append(("tithed", "keeper", len(taken), palette.VIOLET, tip))
        if handicaps := run.handicaps():
            tip = partial(tooltips.handicaps_tip, run)
            badges.append(("handicaps", "scroll", len(handicaps), palette.OCHRE, tip))
        return badges
