"""A boss's entrance or last words, over the darkened field."""

import pygame

from shardkeep.campaigns.keeper.text.narration import Speech
from shardkeep.text import tr
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.art.sprites import Look
from shardkeep.ui.keeper.hud.layout import Layout
from shardkeep.ui.keeper.scene.appearance import appearance
from shardkeep.ui.toolkit import widgets
from shardkeep.ui.toolkit.screen import Ui

SIZE, SLIDE_SECONDS, LINE_SECONDS, LINE = 400, 0.45, 0.35, 33


def draw_speech(ui: Ui, layout: Layout, speech: Speech, age: float) -> None:
    """Under reduced motion nothing slides, but the dark still fades in: a cut would be a flash."""
    canvas, field, zoom, across = ui.canvas, layout.field, layout.zoom, layout.page.w / 1280
    arrival, is_entrance = min(1, age / SLIDE_SECONDS), speech.occasion == "entrance"
    canvas.box(chrome.plate, field, palette.SHADOW, 0.82, 0, opacity=arrival)
    slide = 0 if ui.settings.reduced_motion else 320 * (1 - arrival) ** 3
    centre, size = (field.centerx + 410 * across + slide, field.centery + 24), SIZE * zoom
    glow = palette.RED if is_entrance else palette.SKY
    canvas.shape(chrome.glow, widgets.square(centre, size * 1.2), glow, 0.13, opacity=arrival)
    look = Look(flipped=True, tint=None if is_entrance else "dim")
    canvas.sprite(speech.kind, centre, size, look, arrival)
    lines, left, pitch = speech.text.splitlines(), field.centerx - 590 * across, LINE * across
    top = field.centery - len(lines) * pitch / 2 + 30
    name_at, width = (left - 4, top - 48 * across), 790 * across
    name = appearance().titled(speech.kind, speech.name)
    canvas.heading(name, name_at, 52 * across, anchor="midleft", fit=width, opacity=arrival)
    for row, line in enumerate(lines):
        words = canvas.lettering(line, 21 * across, palette.TEXT, fit=width)
        opacity = (age - SLIDE_SECONDS) / LINE_SECONDS - row
        canvas.put(words, (left, top + row * pitch), "topleft", opacity)
    key = pygame.K_RETURN if ui.prompts.device == "pad" else "keeper.skip"
    cap = widgets.prompt(ui, key, (left + 56, field.bottom - 30))
    canvas.text(tr("Skip"), (cap.right + 8, cap.centery), 16, palette.MUTED)
