"""Widgets that set a number."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from shardkeep.ui.art import chrome, palette
from shardkeep.ui.toolkit.controls import Control, Tip
from shardkeep.ui.toolkit.screen import Ui
from shardkeep.ui.toolkit.widgets import bar, button, explain, square

SLIDER_STEP = 5


def stepper(
    ui: Ui, box: FRect, setting: str, steps: Sequence[int], tip: Callable[[], Tip | None]
) -> None:
    """A percentage between two arrows. The settings file may hold one that is between steps."""
    value = getattr(ui.settings, setting)
    well = box.inflate(-2 * (box.h + 8), -4)
    explain(ui, setting, well, tip)
    ui.canvas.box(chrome.slot, well)
    ui.canvas.heading(f"{value}%", well.center, 20, palette.WHITE)
    ends = {
        "less": ("left", chrome.BACK, max((s for s in steps if s < value), default=None)),
        "more": ("right", chrome.PLAY, min((s for s in steps if s > value), default=None)),
    }
    for name, (side, glyph, step) in ends.items():
        place = box.move_to(w=box.h + 4).move_to(**{side: getattr(box, side)})
        refusal = None if step else f"It goes from {steps[0]}% to {steps[-1]}%."
        choose = partial(ui.choose, setting, step)
        button(ui, f"{setting}:{name}", place, "", choose, refusal=refusal, glyph=glyph)


def slider(ui: Ui, name: str, box: FRect, percent: int, change: Callable[[int], None]) -> None:
    def follow_mouse() -> None:
        share = min(1, max(0, (ui.controls.mouse[0] - box.left) / box.w))
        if not ui.focus.at:
            change(round(share * 100 / SLIDER_STEP) * SLIDER_STEP)

    def nudge(way: tuple[int, int]) -> bool:
        change(min(100, max(0, percent + way[0] * SLIDER_STEP)))
        return bool(way[0])

    control = Control(name, box.inflate(24, 16), press=follow_mouse, drag=follow_mouse, nudge=nudge)
    is_hovered = ui.controls.add(control)
    bar(ui.canvas, box, percent / 100, palette.OCHRE)
    knob = square((box.left + box.w * percent / 100, box.centery), box.h + 10)
    ui.canvas.shape(chrome.disc, knob, palette.WHITE if is_hovered else palette.CREAM, 1, 3)
