"""What floats above every screen: the focus, the tooltip and the toast."""

from pygame import FRect

from shardkeep.text import tr
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.toolkit.canvas import Canvas
from shardkeep.ui.toolkit.controls import Line, Tip
from shardkeep.ui.toolkit.notices import Rank
from shardkeep.ui.toolkit.screen import Ui

TIP_WIDTH, PADDING = 320, 15
TOAST_WIDTH, TOAST_TOP = 760, 92
LARGE_CONTROL = 300  # beyond this a tooltip follows the mouse, not the control


def draw_focus(ui: Ui) -> None:
    if ui.focus.at:
        box = ui.focus.at.box.inflate(10, 10).clip(ui.canvas.area)
        ui.canvas.box(chrome.focus, box)
    elif ui.focus.is_on and ui.controls.mouse[0] >= 0:
        ui.canvas.shape(
            chrome.glyph, FRect(ui.controls.mouse, (30, 30)).move(-4, -2), chrome.POINTER
        )


def draw_tooltip(ui: Ui) -> None:
    """What merely comes under a still mouse opens no tooltip."""
    control = ui.controls.under_mouse()
    if control is None or ui.controls.is_dragging:
        return
    if not ui.focus.at and (ui.is_mouse_at_rest or control.name != ui.controls.sought):
        return
    tip = control.tip() if control.tip else None
    if control.refusal:
        tip = tip or Tip("", [])
        tip = tip._replace(lines=[*tip.lines, Line(control.refusal, palette.BAD)])
    if tip:
        x, y = ui.controls.mouse
        is_large = max(control.box.size) > LARGE_CONTROL
        subject = FRect(x - 30, y - 24, 60, 48) if is_large else control.box
        ui.notices.tooltip = _draw_tip(ui.canvas, tip, ui.focus.at.box if ui.focus.at else subject)


def _draw_tip(canvas: Canvas, tip: Tip, subject: FRect) -> FRect:
    widest = tip.column.w - 2 * PADDING if tip.column else TIP_WIDTH
    rows = [canvas.wrapped(line.text, widest, 15, line.colour) for line in tip.lines]
    if tip.title:
        rows.insert(0, canvas.lettering(tip.title, 20, palette.WINE, "heading", fit=widest))
    sizes = [canvas.measure(row) for row in rows]
    width = max(size[0] for size in sizes) + 2 * PADDING
    box = FRect(0, 0, width, sum(size[1] + 2 for size in sizes) + 2 * PADDING - 4)
    area = canvas.area.inflate(-8, -8)
    _place_beside(box, tip.stands_on or subject, area)
    if tip.column and not tip.stands_on:
        box.midleft = (tip.column.left, subject.centery)
        box.clamp_ip(area)
    elif tip.left_of is not None:
        box.midright = (tip.left_of, subject.centery)
        box.clamp_ip(area)
    canvas.box(chrome.parchment, box)
    y = box.top + PADDING - 3
    for row in rows:
        y = canvas.put(row, (box.left + PADDING, y), "topleft").bottom + 2
    return box


def _place_beside(box: FRect, subject: FRect, area: FRect) -> None:
    """Move a tooltip off its subject: above it, or else to a side, or else below."""
    is_at_right_edge = subject.left > area.right - TIP_WIDTH
    box.midbottom = (subject.centerx, subject.top - 6)
    if is_at_right_edge:
        box.midright = (subject.left - 6, subject.centery)
    elif box.top < area.top:
        box.midtop = (subject.centerx, subject.bottom + 6)
    box.clamp_ip(area)


def offer_toast(ui: Ui) -> None:
    if ui.toast and ui.time < ui.toast.until:
        canvas = ui.canvas
        words = canvas.wrapped(ui.toast.text, TOAST_WIDTH, 17, palette.TEXT)
        wish = FRect((0, 0), canvas.measure(words)).inflate(44, 28)
        wish.midtop = (canvas.area.centerx, TOAST_TOP)

        def paint(box: FRect) -> None:
            canvas.box(chrome.panel, box, palette.GOLD, False)
            canvas.put(words, (box.centerx, box.centery - 2))

        ui.notices.show("toast", wish, paint, Rank.TOAST)


def show_loading(ui: Ui) -> None:
    """Draw "Loading" over the last frame at once, as the next may take half a second."""
    box = ui.canvas.centred(250, 76)
    ui.canvas.box(chrome.panel, box, palette.GOLD)
    ui.canvas.sprite("hourglass", (box.left + 48, box.centery - 2), 46)
    ui.canvas.heading(
        tr("Loading…"),
        (box.left + 82, box.centery - 2),
        28,
        palette.CREAM,
        "midleft",
        fit=box.w - 96,
    )
    ui.present()
