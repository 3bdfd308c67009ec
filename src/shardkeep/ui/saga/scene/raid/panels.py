"""What a raid shows over its arena: the waves, each chief's bar, the abilities and Withdraw."""

import math
from collections import defaultdict
from collections.abc import Callable
from functools import partial

from pygame import FRect

from shardkeep.campaigns.realms.content.schema import TICKS_PER_SECOND
from shardkeep.campaigns.realms.state import Mob
from shardkeep.saga import view
from shardkeep.saga.combat import conditions
from shardkeep.saga.commands import Withdraw
from shardkeep.saga.fields.raid import RaidField
from shardkeep.saga.state import Held
from shardkeep.saga.text.captions import tithe_note
from shardkeep.text import number, tr, tr_count
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.realms.hud.ability_slots import GAP, SLOT, AbilitySlots
from shardkeep.ui.realms.scene.hero_drawing import HeldWeapon
from shardkeep.ui.realms.screens.panel import side_by_side
from shardkeep.ui.saga.context import SagaContext
from shardkeep.ui.saga.hud.statuses import draw_statuses, poise_of, status_tip
from shardkeep.ui.toolkit import widgets
from shardkeep.ui.toolkit.canvas import Canvas, Point
from shardkeep.ui.toolkit.controls import Action
from shardkeep.ui.toolkit.draw_cache import OverlayMemo

EDGE, WAVES, WIELDED = 8, (196, 74), 42
CHIEF_BAR, CHIEF_ROW = 440, 640  # the most for one chief, and for all
NEAR_BAR = (90, 210)  # a chief whose chest is within this box round a bar has his face under it


class RaidPanels:
    def __init__(self, context: SagaContext, field: RaidField, use_special: Action) -> None:
        self._context, self._ui, self._run, self._field = context, context.ui, context.run, field
        self._abilities = AbilitySlots(context.ui, field.ruleset, use_special)
        self._held, self._memo = HeldWeapon(field.ruleset), OverlayMemo(context.ui)
        self._chief_memos = defaultdict[int, OverlayMemo](partial(OverlayMemo, context.ui))
        self._are_bars_low = True

    def draw(self, canvas: Canvas, locate: Callable[[int], Point | None]) -> list[FRect]:
        """Returns what they cover. `locate` finds a fighter's chest."""
        area, raid = self._context.free_area(canvas).inflate(-2 * EDGE, -2 * EDGE), self._field.raid
        if raid.ending:
            return []
        waves = FRect((0, 0), WAVES).move_to(topright=area.topright)
        slots = FRect(0, 0, 2 * SLOT + GAP + 28, SLOT + 26).move_to(bottomright=area.bottomright)
        if raid.wave_count > 1:
            self._draw_waves(canvas, waves)
        canvas.box(chrome.panel, slots)
        family = self._field.ruleset.tables.families[self._held.now().family]
        self._abilities.draw(canvas, FRect(slots.left + 14, slots.top + 12, SLOT, SLOT), family)
        if raid.lairs and raid.rests_until is not None and not self._context.bot:
            top = waves.bottom + 2 if raid.wave_count > 1 else waves.top
            self._draw_withdraw(waves.move_to(top=top, h=46))
        chiefs = [mob for mob in self._field.scene.mobs if self._field.ruleset.stats(mob).is_boss]
        if not chiefs:
            return [waves, slots]
        width = min(CHIEF_BAR * len(chiefs), CHIEF_ROW, 2 * (waves.left - canvas.area.centerx))
        high = FRect(0, 0, width, 22).move_to(midtop=(canvas.area.centerx, area.top + 26))
        low = high.move_to(bottom=area.bottom - WIELDED + 2)
        row = self._clear_row(high, low, [at for it in chiefs if (at := locate(it.id))])
        bars = side_by_side(row.inflate(-16, 0), len(chiefs), gap=12)
        return [waves, slots, *map(partial(self._draw_chief, canvas), chiefs, bars)]

    def _clear_row(self, high: FRect, low: FRect, chests: list[Point]) -> FRect:
        """The chiefs' bars keep to one edge of the screen until a chief comes under them."""

        def hides(row: FRect) -> bool:
            return any(map(row.inflate(NEAR_BAR).move(0, 30).collidepoint, chests))

        if hides(high) != hides(low):
            self._are_bars_low = hides(high)
        return low if self._are_bars_low else high

    def _draw_waves(self, canvas: Canvas, box: FRect) -> None:
        raid, now = self._field.raid, self._field.ruleset.state.tick
        wave = raid.wave_count - len(raid.waves)
        if raid.flees_at is not None:
            seconds = math.ceil((raid.flees_at - now) / TICKS_PER_SECOND)
            line = tr("Hold out for {seconds} s", seconds=seconds)
        elif raid.rests_until is None:
            left = len(raid.waiting) + len(self._field.scene.mobs)
            line = tr_count("{count} enemy left", "{count} enemies left", left)
        else:
            wave, seconds = wave + 1, math.ceil((raid.rests_until - now) / TICKS_PER_SECOND)
            line = tr("Begins in {seconds} s", seconds=seconds)

        def paint() -> None:
            title = tr("Wave {wave} of {waves}", wave=wave, waves=raid.wave_count)
            canvas.box(chrome.panel, box)
            canvas.heading(
                tr("Last wave") if wave == raid.wave_count else title,
                (box.centerx, box.top + 24),
                20,
                fit=box.w - 24,
            )
            canvas.text(line, (box.centerx, box.top + 48), 16, palette.WHITE, "center", box.w - 24)

        self._memo.draw((wave, line, box.topleft), paint)

    def _draw_withdraw(self, box: FRect) -> None:
        context = self._context
        tip = widgets.plain_tip(
            tr("Withdraw"),
            tr("Leave with no prize. The lair stays, and its chief comes to the Gate."),
        )
        withdraw = partial(context.attempt, Withdraw())
        widgets.button(
            self._ui,
            "withdraw",
            box,
            tr("Withdraw"),
            withdraw,
            key=context.verb("withdraw"),
            tip=tip,
        )

    def _draw_chief(self, canvas: Canvas, mob: Mob, bar: FRect) -> FRect:
        """Draw a chief's name and health, with what he wields and his statuses below."""
        most, name = (
            self._field.ruleset.stats(mob).max_health,
            self._run.tables.creatures[mob.kind].name,
        )
        is_current = self._field is self._run.field
        is_shielded = is_current and conditions.is_shielded(self._run, mob.id)

        def paint() -> None:
            canvas.heading(name, (bar.centerx, bar.top - 14), 22, palette.CREAM, fit=bar.w)
            colour, health = palette.BLUE if is_shielded else palette.RED, number(mob.health)
            widgets.bar(canvas, bar, mob.health / most, colour, f"{health} / {number(most)}")
            if is_shielded:
                canvas.sprite("shield", (bar.left + 16, bar.centery), 32)

        self._chief_memos[mob.id].draw((mob.health, most, is_shielded, bar), paint)
        if is_current:
            fighter = self._run.fighters[mob.id]
            for index, held in enumerate(fighter.wields):
                box = FRect(bar.left + index * (WIELDED + 4), bar.bottom + 2, WIELDED, WIELDED)
                self._draw_wielded(canvas, held, box)
            at = (bar.centerx + len(fighter.wields) * WIELDED / 2, bar.bottom + 16)
            statuses = view.statuses(fighter)
            row = draw_statuses(canvas, statuses, at, poise_of(self._run, mob.kind), 24)
            tip = partial(status_tip, self._run, statuses, mob.kind, name)
            widgets.explain(self._ui, f"statuses:{mob.id}", row, tip)
        return bar.inflate(0, 72).move(0, 8)

    def _draw_wielded(self, canvas: Canvas, held: Held, box: FRect) -> None:
        name = self._run.tables.relics[held.kind].name
        canvas.box(chrome.slot, box, palette.RED)
        canvas.sprite(held.kind, box.center, box.w - 6)
        widgets.explain(
            self._ui,
            f"wielded:{held.kind}",
            box,
            widgets.plain_tip(name, tithe_note(self._run, held).text),
        )
