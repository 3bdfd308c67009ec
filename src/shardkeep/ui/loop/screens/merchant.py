"""The merchant behind the shop's counter, and what he says."""

from collections.abc import Sequence

from pygame import FRect

from shardkeep.campaigns.loop import events
from shardkeep.campaigns.loop.rules.inventory import bag_is_full, potions
from shardkeep.campaigns.loop.state import Shop
from shardkeep.engine.core.messages import Event
from shardkeep.text import tr, tr_later
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.loop.context import LoopContext
from shardkeep.ui.toolkit.canvas import Canvas, Point

SPRITE, LARGE, SMALL = "merchant", 190, 74
CHEER_SECONDS = 0.9
REPLIES: dict[type[Event], str] = {
    events.Bought: tr_later("A fine choice. May it see you round again!"),
    events.Sold: tr_later("Barely bitten. I'll take it!"),
    events.TradeUndone: tr_later("Changed your mind? No harm done."),
}


class Merchant:
    def __init__(self, context: LoopContext) -> None:
        self._context, self._run = context, context.run
        self._reply: str | None = None
        self._cheers_until = 0.0
        context.listeners.append(self._notice)

    def draw_stall(self, canvas: Canvas, visit: Shop, box: FRect) -> None:
        """Draw the merchant under an awning, with his words above it."""
        bubble = box.move_to(h=108)
        stall = FRect(box.left, bubble.bottom + 4, box.w, box.h - bubble.h - 6)
        canvas.shape(_shelves, stall)
        self._draw_figure(canvas, (stall.centerx, stall.bottom - 32), LARGE)
        canvas.shape(_counter, stall.move_to(h=52).move_to(bottom=stall.bottom))
        self._say(canvas, bubble, self._remark(visit))

    def draw_small(self, canvas: Canvas, visit: Shop, box: FRect) -> None:
        """Draw the merchant among the wares, for a low window."""
        self._draw_figure(canvas, (box.left + SMALL / 2, box.bottom), SMALL)
        self._say(canvas, box.move_to(w=box.w - SMALL).move(SMALL, 0), self._remark(visit))

    def _draw_figure(self, canvas: Canvas, feet: Point, size: float) -> None:
        ui, figure = self._context.ui, self._context.animator.figure(canvas, SPRITE, size)
        figure.prepare("idle", is_flipped=False)
        clip = "cheer" if ui.time < self._cheers_until else "idle"
        figure.draw(feet, clip, ui.ambient_time / figure.seconds(clip), False)

    def _say(self, canvas: Canvas, box: FRect, text: str) -> None:
        canvas.box(chrome.parchment, box)
        canvas.paragraph(
            text, (box.centerx, box.centery - 2), box.w - 24, 15, palette.INK, "center"
        )

    def _remark(self, visit: Shop) -> str:
        run = self._run
        if self._reply:
            return tr(self._reply)
        if bag_is_full(run):
            return tr("That bag is bursting. I pay for whatever you can spare.")
        if run.hero.gold < min(visit.buying.values(), default=0):
            return tr("A light purse? Look all you like. The road will fill it.")
        if not potions(run):
            return tr("Out there without a potion? You are braver than I am.")
        return tr("Welcome back! A green arrow marks what beats your own gear.")

    def _notice(self, happened: Sequence[Event]) -> None:
        for event in happened:
            if isinstance(event, events.ShopOpened):
                self._reply = None
            elif type(event) in REPLIES:
                self._reply = REPLIES[type(event)]
                if not isinstance(event, events.TradeUndone):
                    self._cheers_until = self._context.ui.time + CHEER_SECONDS


def _shelves(w: float, h: float) -> str:
    """The back of the stall, and its striped awning."""
    ink, stripe = f'stroke="{palette.INK}" stroke-width="2.5"', (w - 4) / 6
    pieces = [f'<rect x="6" y="8" width="{w - 12}" height="{h - 12}" fill="#4d3340" {ink}/>']
    pieces += [
        f'<path d="M{x * stripe} 10V{h - 6}" stroke="#3c2836" stroke-width="2"/>'
        for x in range(1, 6)
    ]
    pieces.append(chrome.glow(w, h, "#ffc860", 0.07))
    for x in (3, w - 13):
        pieces.append(f'<rect x="{x}" y="8" width="10" height="{h - 12}" fill="#a3683f" {ink}/>')
    for index in range(6):
        colour = palette.WHITE if index % 2 else palette.RED
        path = f"M{2 + index * stripe} 2h{stripe}v22a{stripe / 2} 12 0 0 1 {-stripe} 0Z"
        pieces.append(f'<path d="{path}" fill="{colour}" {ink}/>')
    return "".join(pieces)


def _counter(w: float, h: float) -> str:
    ink = f'stroke="{palette.INK}" stroke-width="2.5"'
    return (
        f'<rect x="5" y="8" width="{w - 10}" height="{h - 10}" rx="3" fill="#8a5637" {ink}/>'
        f'<path d="M7 26H{w - 7}M7 38H{w - 7}" stroke="#6e4535" stroke-width="2"/>'
        f'<rect x="1.5" y="1.5" width="{w - 3}" height="13" rx="4" fill="#c98c54" {ink}/>'
    )
