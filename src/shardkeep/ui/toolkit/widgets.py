"""Buttons, prompts, switches, tabs and bars. Each call draws one and declares its control."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame
from pygame import FRect

from shardkeep.text import tr
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.art.lettering import NARROWEST
from shardkeep.ui.art.sprites import PLAIN, Look
from shardkeep.ui.input.codes import CODES, NAMES
from shardkeep.ui.toolkit.canvas import SMALLEST_TEXT, Anchor, Canvas, Point
from shardkeep.ui.toolkit.controls import Action, Control, Key, Line, Tip
from shardkeep.ui.toolkit.screen import Ui

WIDEST_TAB, TAB_ICON = 200, 56
ROOM_FOR_BOTH = 160  # a wider button has room for its label and its key
LIGHT_FACE = 160  # the grey level above which a button's small words are dark
XBOX_COLOURS = {
    CODES["pad_a"]: palette.LEAF,
    CODES["pad_b"]: palette.RED,
    CODES["pad_x"]: palette.BLUE,
    CODES["pad_y"]: "#b8801f",
}
PAD_SYMBOLS = {  # the path and colour of each button that bears a sign and no letters
    ("playstation", CODES["pad_a"]): ("M18 18 L82 82 M82 18 L18 82", "#9cc0ff"),
    ("playstation", CODES["pad_b"]): ("M50 12 A38 38 0 0 0 50 88 A38 38 0 0 0 50 12", "#ff8f8f"),
    ("playstation", CODES["pad_x"]): ("M17 17 H83 V83 H17 Z", "#ffa8e6"),
    ("playstation", CODES["pad_y"]): ("M50 10 L90 78 H10 Z", "#6fe8bd"),
    ("nintendo", CODES["pad_back"]): ("M14 50 H86", palette.WHITE),
    ("nintendo", CODES["pad_start"]): ("M14 50 H86 M50 14 V86", palette.WHITE),
}
ARROWS = {
    CODES["pad_up"]: chrome.UP,
    CODES["pad_down"]: chrome.DOWN,
    CODES["pad_left"]: chrome.BACK,
    CODES["pad_right"]: chrome.PLAY,
}
CURRENCIES = ("◊", "₪")


def square(centre: Point, side: float) -> FRect:
    return FRect(centre[0] - side / 2, centre[1] - side / 2, side, side)


def plain_tip(title: str, *lines: str) -> Callable[[], Tip]:
    return lambda: Tip(title, [Line(line) for line in lines])


def explain(ui: Ui, name: str, box: FRect, tip: Callable[[], Tip | None]) -> None:
    """Give an area a tooltip."""
    ui.controls.add(Control(name, box, tip=tip))


def button(
    ui: Ui,
    name: str,
    box: FRect,
    label: str,
    action: Action,
    colour: str = palette.BUTTON,
    *,
    key: Key | None = None,
    shows_key: bool = True,
    refusal: str | None = None,
    tip: Callable[[], Tip | None] | None = None,
    icon: str | None = None,
    glyph: str | None = None,
    note: str = "",
) -> None:
    """A `note` is a second line, on a tall button."""

    def click() -> None:
        ui.speaker.play("click")
        action()

    canvas = ui.canvas
    control = Control(name, box, click, () if key is None else (key,), refusal, tip)
    is_hovered = ui.controls.add(control) and not refusal
    is_pressed = is_hovered and ui.controls.pressed == name
    if refusal or is_hovered:
        colour = palette.DISABLED if refusal else palette.mix(colour, palette.WHITE, 0.15)
    canvas.box(chrome.button, box, colour, is_pressed)
    face = box.inflate(-14, 0).move(0, 1 if is_pressed else -2)
    cap_y = face.top + 26 if note else face.centery
    cap = 0.0
    if key and shows_key:
        room = face.w - (min(box.h - 16, 36) if icon else 0)
        if not note and label and _is_crowded(ui, label, key, room):
            prompt(ui, key, (box.right - 4, box.top - 2), name)
        elif cap := prompt(ui, key, (face.right - 4, cap_y), name).w:
            cap += 6
    if icon:
        side = box.h * 0.64 if note else min(box.h - 16, 36)
        look = Look(tint="dim") if refusal else PLAIN
        canvas.sprite(icon, (face.left + side / 2 + 1, face.centery), side, look)
        face = FRect(face.left + side, face.top, face.w - side, face.h)
    ink = palette.MUTED if refusal else palette.WHITE
    if glyph:
        canvas.shape(chrome.glyph, square(face.center, box.h / 2), glyph, ink)
    elif note:
        canvas.heading(
            label,
            (face.left + 4, face.centery - 12),
            28,
            ink,
            "midleft",
            face.w - cap - 8 if cap and box.h < 100 else face.w,
        )
        ink = palette.INK if pygame.Color(colour).grayscale().r > LIGHT_FACE else ink
        canvas.text(note, (face.left + 7, face.centery + 17), 16, ink, fit=face.w - 8)
    else:
        face.w -= cap
        _label(canvas, label, face, min(26, box.h * 0.47), ink)


def _is_crowded(ui: Ui, label: str, key: Key, room: float) -> bool:
    """Whether the key's cap would cut the label short, and so must move to the corner."""
    if room > ROOM_FOR_BOTH:
        return False
    canvas = ui.canvas
    least = canvas.lettering(label, SMALLEST_TEXT, palette.WHITE, "heading", is_outlined=True)
    return (
        canvas.measure(least)[0] * NARROWEST > room - keycap_width(canvas, ui.prompts.name(key)) - 6
    )


def _label(canvas: Canvas, label: str, face: FRect, size: float, ink: str) -> None:
    """Draw a button's label. A coin or token sign needs the sentence face, so it goes apart."""
    if label.endswith(CURRENCIES):
        face.w -= (
            canvas.text(label[-1], (face.right - 2, face.centery), size, ink, "midright").w + 2
        )
        canvas.heading(label[:-1].strip(), face.midright, size, ink, "midright", face.w)
    else:
        canvas.heading(label, face.center, size, ink, fit=face.w)


def prompt(ui: Ui, key: Key, right: Point, control: str = "") -> FRect:
    """Show what to press on the device in use. The box is empty if there is nothing.

    Enter presses whatever has the focus, so then its cap shows only on that `control`.
    """
    is_enter = key == pygame.K_RETURN and control
    if is_enter and ui.focus.takes(pygame.BUTTON_LEFT) and not ui.focus.is_at(control):
        return FRect(right, (0, 0))
    return key_or_button(ui, key, right)


def key_or_button(ui: Ui, key: Key, at: Point, anchor: Anchor = "midright") -> FRect:
    """Draw a key's cap, or its button if a gamepad is in use."""
    if code := ui.prompts.button_for(key):
        return pad_button(ui, code, at, anchor)
    if isinstance(key, str) and not ui.bindings.codes_on("keys", key):
        if clicks := ui.bindings.codes_on("mouse", key):
            return mouse_button(ui.canvas, clicks[0], at, anchor)
    name = ui.prompts.name(key)
    return keycap(ui.canvas, name, at, anchor) if name else FRect(at, (0, 0))


def pad_button(ui: Ui, code: int, at: Point, anchor: Anchor = "midright") -> FRect:
    canvas, name = ui.canvas, ui.prompts.code_name(code)
    label = canvas.lettering(name, 14, palette.WHITE, "heading")
    symbol = PAD_SYMBOLS.get((ui.prompts.make, code))
    width = 25 if symbol or len(name) == 1 or code in ARROWS else canvas.measure(label)[0] + 16
    box = FRect(0, 0, width, 25).move_to(**{anchor: at})
    colours = XBOX_COLOURS if ui.prompts.make == "xbox" else {}
    canvas.box(chrome.pad_button, box, colours.get(code, palette.EDGE))
    if symbol:
        canvas.shape(chrome.pad_symbol, square(box.center, 14), *symbol)
    elif code in ARROWS:
        canvas.shape(chrome.glyph, square(box.center, 12), ARROWS[code], palette.WHITE, 0)
    else:
        canvas.put(label, box.center)
    return box


def mouse_button(canvas: Canvas, code: int, at: Point, anchor: Anchor = "midright") -> FRect:
    box = FRect(0, 0, 20, 28).move_to(**{anchor: at})
    canvas.shape(chrome.mouse, box, NAMES[code])
    return box


def keycap(canvas: Canvas, name: str, at: Point, anchor: Anchor = "midright") -> FRect:
    label = canvas.lettering(name, 14, palette.INK, "heading")
    box = FRect(0, 0, _around(canvas, label), 25).move_to(**{anchor: at})
    canvas.box(chrome.keycap, box)
    canvas.put(label, (box.centerx, box.centery - 2))
    return box


def keycap_width(canvas: Canvas, name: str) -> float:
    return _around(canvas, canvas.lettering(name, 14, palette.INK, "heading"))


def _around(canvas: Canvas, label: pygame.Surface) -> float:
    return max(24, canvas.measure(label)[0] + 14)


def switch(ui: Ui, box: FRect, label: str, setting: str, about: str, size: float = 18) -> None:
    """A tick box for one of the settings."""

    def flip() -> None:
        ui.speaker.play("click")
        ui.choose(setting, not getattr(ui.settings, setting))

    is_hovered = ui.controls.add(Control(setting, box, flip, tip=plain_tip(label, about)))
    tick_box = square((box.left + box.h / 2, box.centery), box.h - 2)
    ui.canvas.box(chrome.slot, tick_box, palette.GOLD if is_hovered else palette.EDGE)
    if getattr(ui.settings, setting):
        ui.canvas.sprite("check", tick_box.center, tick_box.h)
    left = tick_box.right + size / 2
    ui.canvas.text(label, (left, box.centery), size, fit=box.right - left)


def switch_width(canvas: Canvas, label: str, height: float, size: float, most: float) -> float:
    """What a `switch` needs for its label, up to `most`."""
    words = canvas.measure(canvas.lettering(label, size, palette.TEXT))[0]
    return min(most, height + size / 2 + words)


def done(ui: Ui, window: FRect, close: Action, label: str = "") -> None:
    """The way out of a pop-up, in the place where they all have it."""
    place = FRect(0, 0, 200, 52).move_to(midbottom=(window.centerx, window.bottom - 28))
    button(ui, "done", place, label or tr("Done"), close, palette.LEAF, key=pygame.K_ESCAPE)


def tabs(
    ui: Ui,
    row: FRect,
    labels: Sequence[str],
    shown: int,
    show: Callable[[int], None],
    *,
    names: Sequence[str] = (),
    icons: Sequence[str] = (),
    has_keys: bool = True,
) -> None:
    """Page Up and Page Down, or the shoulder buttons, go round the one row that `has_keys`.

    `names` are the controls', for labels that change.
    """
    names = names or [f"tab:{label}" for label in labels]
    pitch = min(WIDEST_TAB + TAB_ICON if icons else WIDEST_TAB, row.w / len(labels))
    row = row.move_to(w=pitch * len(labels)).move_to(centerx=row.centerx)
    for index, label in enumerate(labels):
        place = FRect(row.left + index * pitch + 2, row.top, pitch - 4, row.h)
        colour = palette.OCHRE if index == shown else palette.BUTTON
        icon = icons[index] if icons else None
        button(ui, names[index], place, label, partial(show, index), colour, icon=icon)
        if index == shown:
            ui.canvas.shape(chrome.glyph, square(place.midbottom, 16), chrome.DOWN, palette.WHITE)
    if not has_keys:
        return

    def turn(by: int) -> None:
        ui.speaker.play("click")
        ui.focus.move_to(names[(shown + by) % len(labels)])
        show((shown + by) % len(labels))

    for name, by, key, x in (
        ("previous_tab", -1, pygame.K_PAGEUP, row.left + 12),
        ("next_tab", 1, pygame.K_PAGEDOWN, row.right - 12),
    ):
        ui.controls.shortcut(name, partial(turn, by), key)
        if code := ui.prompts.button_for(key):
            pad_button(ui, code, (x, row.top - 5), "center")


def bar(
    canvas: Canvas, box: FRect, share: float, colour: str, label: str = "", trail: float = 0
) -> None:
    """`trail` is the share held a moment ago, which shows what has just been lost."""
    canvas.box(chrome.groove, box)
    inner = box.inflate(-4, -4)
    fill = partial(_fill, canvas, inner)
    if trail > share:
        fill(trail, "#fff2c0")
    fill(share, colour)
    if label:
        canvas.heading(label, box.center, max(14, box.h * 0.62), palette.WHITE, fit=box.w - 4)


def _fill(canvas: Canvas, inner: FRect, share: float, colour: str) -> None:
    if share > 0:
        width = max(inner.h * 0.7, inner.w * min(1, share))
        canvas.box(chrome.filling, FRect(inner.left, inner.top, width, inner.h), colour)


def strip(canvas: Canvas, box: FRect) -> None:
    """A panel along the bottom or the right of the window, trimmed on the side that faces in."""
    canvas.fill(box, palette.PANEL)
    is_upright = box.h > box.w
    for offset, width, colour in ((0, 6, palette.INK), (2, 2, palette.TRIM)):
        line = (
            box.move_to(w=width).move(offset, 0)
            if is_upright
            else box.move_to(h=width).move(0, offset)
        )
        canvas.fill(line, colour)


def pop_up(ui: Ui, box: FRect, title: str, colour: str = palette.PLUM) -> None:
    """A panel with its title on a ribbon across the top edge."""
    ui.controls.add(Control(f"panel:{title}", box))
    ui.notices.keep_clear(ui.canvas, box.move_to(top=box.top - 20, h=box.h + 20))
    ui.canvas.box(chrome.panel, box)
    label = ui.canvas.lettering(
        title, 28, palette.WHITE, "heading", is_outlined=True, fit=box.w - 150
    )
    width = max(160, ui.canvas.measure(label)[0] + 56)
    ribbon(ui.canvas, FRect(0, 0, width, 52).move_to(center=(box.centerx, box.top + 6)), colour)
    ui.canvas.put(label, (box.centerx, box.top + 4))


def ribbon(canvas: Canvas, box: FRect, colour: str) -> None:
    tails = box.inflate(52, -12).move(0, 5)
    canvas.shape(chrome.ribbon_tails, tails, palette.mix(colour, palette.INK, 0.35))
    canvas.box(chrome.button, box, colour)
