"""A boss's entrance or last words, over the darkened field."""

import pygame
from pygame import FRect

from shardkeep.campaigns.keeper.events import Spoke
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.art.sprites import Look
from shardkeep.ui.toolkit import widgets
from shardkeep.ui.toolkit.canvas import Canvas

SIZE, SLIDE_SECONDS, LINE_SECONDS, LINE = 400, 0.45, 0.35, 33


def draw_speech(canvas: Canvas, field: FRect, speech: Spoke, age: float, is_calm: bool) -> None:
    arrival = 1 if is_calm else min(1, age / SLIDE_SECONDS)
    canvas.box(chrome.plate, field, palette.SHADOW, 0.82, 0, opacity=arrival)
    is_entrance = speech.occasion == "entrance"
    centre = (field.centerx + 400 + 320 * (1 - arrival) ** 3, field.centery + 24)
    glow = palette.RED if is_entrance else palette.SKY
    canvas.shape(chrome.glow, widgets.square(centre, SIZE * 1.2), glow, 0.13, opacity=arrival)
    canvas.sprite(
        speech.kind, centre, SIZE, Look(flipped=True, tint=None if is_entrance else "dim")
    )
    lines, left = speech.text.splitlines(), field.centerx - 590
    top = field.centery - (len(lines) * LINE) / 2 + 30
    canvas.heading(speech.name, (left - 4, top - 48), 52, anchor="midleft", opacity=arrival)
    for row, line in enumerate(lines):
        opacity = 1 if is_calm else (age - SLIDE_SECONDS) / LINE_SECONDS - row
        words = canvas.lettering(line, 21, palette.TEXT, fit=790)
        canvas.put(words, (left, top + row * LINE), "topleft", opacity)
    cap = widgets.keycap(canvas, pygame.K_SPACE, (left + 56, field.bottom - 30))
    canvas.text("Skip", (cap.right + 8, cap.centery), 16, palette.MUTED)
