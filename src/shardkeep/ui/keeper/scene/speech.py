"""A boss's entrance or last words, over the darkened field."""

import pygame
from pygame import FRect

from shardkeep.campaigns.keeper.text.narration import Speech
from shardkeep.text import tr
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.keeper.context import KeeperContext
from shardkeep.ui.keeper.hud.layout import Layout
from shardkeep.ui.keeper.scene.actors import Actor
from shardkeep.ui.keeper.scene.appearance import appearance
from shardkeep.ui.keeper.scene.figures import draw_actor
from shardkeep.ui.keeper.scene.formation import Formation
from shardkeep.ui.toolkit import widgets
from shardkeep.ui.toolkit.canvas import Point
from shardkeep.ui.toolkit.screen import Ui

DARK = "#38304c"
SLIDE_SECONDS, LINE_SECONDS, LINE = 0.45, 0.35, 33
NAME_DELAY = 0.03  # seconds, in which it is too faint to see; the first frame is long without it


def draw_speech(context: KeeperContext, layout: Layout, speech: Speech) -> None:
    """Draw a speech. Under reduced motion the dark still fades in, since a cut would flash."""
    ui, director = context.ui, context.director
    canvas, field, across = ui.canvas, layout.field, layout.page.w / 1280
    age = director.clock - director.speech_began
    arrival = min(1, age / SLIDE_SECONDS)
    dark = pygame.Color("white").lerp(DARK, arrival)
    canvas.surface.fill(dark, canvas.pixel_box(field), pygame.BLEND_RGB_MULT)
    ui.notices.keep_clear(canvas, canvas.area)
    for actor in director.actors.values():
        if actor.kind == speech.kind and not actor.has_fallen:
            _draw_speaker(context, layout, actor, arrival, speech.occasion == "entrance")
            break
    lines, left, pitch = speech.text.splitlines(), field.centerx - 590 * across, LINE * across
    top = field.centery - len(lines) * pitch / 2 + 30
    name_at, width = (left - 4, top - 48 * across), 790 * across
    name = appearance().titled(speech.kind, speech.name)
    if age > NAME_DELAY:
        canvas.heading(name, name_at, 52 * across, anchor="midleft", fit=width, opacity=arrival)
    for row, line in enumerate(lines):
        if (opacity := (age - SLIDE_SECONDS) / LINE_SECONDS - row) > 0:
            words = canvas.lettering(line, 21 * across, palette.TEXT, fit=width)
            canvas.put(words, (left, top + row * pitch), "topleft", opacity)
    draw_skip(ui, (left, field.bottom - 30))


def draw_skip(ui: Ui, left: Point) -> None:
    """Names the key that skips."""
    key = pygame.K_RETURN if ui.prompts.device == "pad" else "keeper.skip"
    width = widgets.keycap_width(ui.canvas, ui.prompts.name(key))
    cap = widgets.prompt(ui, key, (left[0] + width, left[1]))
    ui.canvas.text(tr("Skip"), (cap.right + 8, cap.centery), 16, palette.CREAM)


def _draw_speaker(
    context: KeeperContext, layout: Layout, actor: Actor, arrival: float, is_entrance: bool
) -> None:
    """Draw the speaker, who steps from his place in the line into a pool of light."""
    canvas, director, time = context.ui.canvas, context.director, context.ui.ambient_time
    stand = Formation(context.tables, layout, director.line).stand(actor, 0)
    end = layout.page.left + layout.page.w * 0.83
    x = end + (stand.slot.centerx - end) * (1 - arrival) ** 3 if time else end
    halo = FRect(0, 0, stand.size * 1.4, stand.size * 0.34).move_to(center=(x, stand.feet))
    colour = palette.RED if is_entrance else palette.SKY
    canvas.shape(chrome.glow, halo, colour, 0.25, opacity=arrival)
    draw_actor(context, actor, (x, stand.feet), stand.size, director.clock)
