"""The slots of the special and the dodge, and what all slots on the action bar share."""

from functools import partial

from pygame import FRect

from shardkeep.campaigns.realms.content.schema import Family, ticks
from shardkeep.campaigns.realms.run import Run
from shardkeep.text import tr
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.art.sprites import Look
from shardkeep.ui.realms.hud.icons import countdown
from shardkeep.ui.realms.hud.tooltips import special_tip
from shardkeep.ui.realms.scene.styles import style_of
from shardkeep.ui.toolkit import widgets
from shardkeep.ui.toolkit.canvas import Canvas
from shardkeep.ui.toolkit.controls import Action, Control, Key
from shardkeep.ui.toolkit.draw_cache import OverlayMemo
from shardkeep.ui.toolkit.screen import Ui

SLOT, GAP = 58, 8


class AbilitySlots:
    def __init__(self, ui: Ui, run: Run, use_special: Action) -> None:
        self._ui, self._run, self._use_special, self._memo = ui, run, use_special, OverlayMemo(ui)

    def draw(self, canvas: Canvas, special: FRect, family: Family) -> None:
        """The dodge's slot is the next after the special's."""
        ui, run, dodge = self._ui, self._run, special.move(SLOT + GAP, 0)
        waiting = max(0, run.hero.special_ready - run.state.tick)
        resting = max(0, run.hero.dodge_ready - run.state.tick)

        def paint() -> None:
            tip, look = partial(special_tip, run, family), Look(tint="dim" if waiting else None)
            draw_slot(
                ui, Control("special", special, press=self._use_special, tip=tip), not waiting
            )
            canvas.sprite(style_of(run, family.special).icon, special.center, 44, look)
            draw_key(ui, special, "realms.special")
            about = widgets.plain_tip(tr("Dodge"), tr("Nothing can hit you while you roll."))
            draw_slot(ui, Control("dodge", dodge, tip=about), not resting)
            canvas.sprite("dodging", dodge.center, 42)
            draw_key(ui, dodge, "realms.dodge")

        self._memo.draw((family.special, special.topleft, not waiting, not resting), paint)
        if waiting:
            draw_cooldown(canvas, special, waiting / max(1, ticks(family.special_cooldown_s)))
            canvas.heading(countdown(waiting), special.center, 19, palette.WHITE)
        rest = ticks(run.rules.hero.dodge_s + run.rules.hero.dodge_cooldown_s)
        draw_cooldown(canvas, dodge, resting / max(1, rest))


def draw_slot(ui: Ui, control: Control, is_ready: bool) -> None:
    """Draw a slot, whose control also covers the key above it."""
    ui.canvas.box(chrome.slot, control.box, palette.GOLD if is_ready else palette.EDGE)
    control.box = control.box.inflate(6, 16).move(-2, -8)
    ui.controls.add(control)


def draw_key(ui: Ui, slot: FRect, key: Key) -> None:
    widgets.key_or_button(ui, key, (slot.left - 4, slot.top - 2), "midleft")


def draw_cooldown(canvas: Canvas, slot: FRect, waiting: float) -> None:
    """A shade over the slot, which shrinks as the wait runs out."""
    if waiting > 0:
        height = max(4, round(min(1, waiting) * 11) * 4)
        shade = FRect(slot.left + 3, slot.bottom - 3 - height, slot.w - 6, height)
        canvas.shape(chrome.plate, shade, palette.PIT, 0.7, 4)
