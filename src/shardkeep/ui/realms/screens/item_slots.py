"""Draws items in their slots, with marks for what is worn, better or too high a level."""

from time import perf_counter

from pygame import FRect

from shardkeep.campaigns.realms import advice
from shardkeep.campaigns.realms.content.schema import Potion
from shardkeep.campaigns.realms.rules import inventory
from shardkeep.campaigns.realms.run import Run
from shardkeep.campaigns.realms.state import Item
from shardkeep.campaigns.realms.text.descriptions import NUMERALS
from shardkeep.text import tr
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.art.sprites import Tint
from shardkeep.ui.realms.hud.icons import draw_item
from shardkeep.ui.realms.screens.panel import LEFT
from shardkeep.ui.toolkit.canvas import Canvas, Point
from shardkeep.ui.toolkit.widgets import square

SHADING_BUDGET = 0.012  # seconds a frame; a full bag's icons arrive over the first few frames
ARROW = "M50 8 L92 54 H66 V92 H34 V54 H8 Z"
TICK = "M2 54 L20 36 L38 54 L80 10 L98 28 L38 90 Z"


class ItemSlots:
    def __init__(self, run: Run) -> None:
        self._run = run
        self._shaded: set[tuple[str, float]] = set()
        self._spent = 0.0
        self._verdicts: dict[str, bool] = {}
        self._judged_in: list[int] = []

    def begin(self) -> None:
        """Start a frame."""
        self._spent = 0.0
        if (worn := list(self._run.hero.worn.values())) != self._judged_in:
            self._judged_in, self._verdicts = worn, {}

    def is_upgrade(self, kind: str) -> bool:
        """Better than what is worn, and wearable now."""
        if kind not in self._verdicts:
            is_wearable = not inventory.wearing_needs(self._run, kind)
            self._verdicts[kind] = is_wearable and advice.is_better(self._run, kind)
        return self._verdicts[kind]

    def icon(
        self, canvas: Canvas, kind: str, centre: Point, size: float, tint: Tint | None = None
    ) -> None:
        if (kind, size) in self._shaded:
            draw_item(canvas, self._run, kind, centre, size, tint)
        elif self._spent < SHADING_BUDGET:
            began = perf_counter()
            draw_item(canvas, self._run, kind, centre, size, tint)
            self._shaded.add((kind, size))
            self._spent += perf_counter() - began

    def item(self, canvas: Canvas, item: Item, box: FRect) -> None:
        """An item of the inventory."""
        spec = self._run.content.items[item.kind]
        if isinstance(spec, Potion):
            self.potion(canvas, item.kind, item.count, box)
            return
        is_beyond = inventory.wearing_needs(self._run, item.kind)
        self.icon(canvas, item.kind, box.center, box.w - 6, "dim" if is_beyond else None)
        if is_beyond:
            at = (box.centerx, box.bottom - 10)
            canvas.heading(tr("Lv {level}", level=spec.level_req), at, 14, palette.PINK, fit=box.w)
        elif inventory.is_worn(self._run, item):
            badge = square((box.right - 8, box.top + 8), 19)
            canvas.shape(chrome.disc, badge, palette.GOLD, 1, 2)
            canvas.shape(chrome.glyph, badge.inflate(-7, -7), TICK, palette.INK, 0)
        elif self.is_upgrade(item.kind):
            draw_arrow(canvas, (box.right - 9, box.top + 10))

    def potion(self, canvas: Canvas, kind: str, count: int, box: FRect) -> None:
        self.icon(canvas, kind, box.center, box.w - 6, None if count else "dim")
        grade = NUMERALS[self._run.tables.potions[kind].level]
        canvas.heading(grade, (box.left + 2, box.top + 11), 14, palette.CREAM, "midleft")
        colour = palette.WHITE if count else palette.PINK
        canvas.heading(str(count), (box.right - 2, box.bottom - 10), 14, colour, "midright")


def draw_arrow(canvas: Canvas, centre: Point, size: float = 17) -> None:
    canvas.shape(chrome.glyph, square(centre, size), ARROW, palette.LIME, 16)


def draw_arrow_legend(canvas: Canvas, window: FRect) -> None:
    """Explain the upgrade arrow, at the left of the window's row of keys."""
    x, y = window.left + 28, window.bottom - 31
    draw_arrow(canvas, (x, y))
    canvas.text(tr("Better than what you wear"), (x + 14, y), 15, palette.MUTED, fit=LEFT - 22)


def draw_locked(canvas: Canvas, box: FRect, has_lock: bool) -> None:
    """A slot that an upgrade would open."""
    canvas.box(chrome.plate, box.inflate(-4, -4), palette.WELL, 0.55, 7)
    if has_lock:
        canvas.sprite("lock", box.center, 22, opacity=0.55)
