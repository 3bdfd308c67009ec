"""What is announced under the top bar: why time stands still, and a boss's health."""

import math

import pygame
from pygame import FRect

from shardkeep.campaigns.loop.rules.building import blocking_enemies
from shardkeep.campaigns.loop.state import Card
from shardkeep.text import number, tr, tr_later
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.loop.context import MAP, LoopContext
from shardkeep.ui.loop.input.game_clock import GameClock, Pause
from shardkeep.ui.loop.scene.actors import Actor
from shardkeep.ui.toolkit import widgets
from shardkeep.ui.toolkit.canvas import Canvas
from shardkeep.ui.toolkit.controls import Action, Control, Key
from shardkeep.ui.toolkit.screen import Ui

TOP, HEIGHT = 63, 46
PROMPT_WIDTH = 122  # the least for an action's name and its key
PAUSES = {
    "player": tr_later("Paused"),
    "resumed": tr_later("Welcome back"),
    "low_health": tr_later("Low health! Press {key} to drink a potion."),
    "no_potion": tr_later("Low health! You have no potion."),
    "boss_spawned": tr_later("{boss} is on the road!"),
    "boss_attacks": tr_later("{boss} attacks!"),
}


def draw_banners(context: LoopContext, clock: GameClock, area: FRect, boss: Actor | None) -> None:
    """`boss` is one whose health is not shown elsewhere."""
    if (context.run.state.shop and not isinstance(context.held, Card)) or context.game.is_over:
        return
    box = FRect(0, TOP, 440, HEIGHT).move_to(centerx=area.centerx)
    if context.ui.prompts.device == "pad":  # below the speeds' prompts
        box.y += 16
    if boss and not context.held:
        draw_boss_bar(context, boss, box)
        context.ui.notices.keep_clear(context.ui.canvas, box)
        box = box.move(0, HEIGHT)
    if context.held:
        actions: dict[str, Key | None] = {tr("Cancel"): pygame.K_ESCAPE}
        if context.ui.focus.is_at(MAP):
            actions = {tr("Build"): pygame.K_RETURN} | actions
        if context.ui.controls.mouse[1] < box.bottom + 60:  # out of the way of what is held
            box.bottom = area.bottom - 8
        show_banner(context, box, _advice(context), actions)
    elif clock.pause:
        reason, actions = pause_text(context, clock.pause), {tr("Go on"): context.verb("pause")}
        show_banner(context, box, reason, actions, clock.toggle_pause)


def preload_banners(context: LoopContext) -> None:
    """Make the parts of an alarm's banner, since it comes in the busiest frame of a battle."""
    canvas = context.ui.canvas
    for pause in (Pause("low_health"), Pause("no_potion")):
        banner_label(canvas, pause_text(context, pause))
    unseen = FRect(0, -2 * HEIGHT, canvas.area.w / 2, HEIGHT)
    canvas.box(chrome.panel, unseen, palette.GOLD, False)
    if key := context.verb("pause"):
        widgets.prompt(context.ui, key, unseen.midright)


def draw_boss_bar(context: LoopContext, boss: Actor, box: FRect) -> None:
    canvas, name = context.ui.canvas, context.run.content.enemies[boss.kind].name
    is_down = boss.is_down(context.stage.effects.now)
    canvas.box(chrome.panel, box, palette.GOLD if is_down else palette.RED, False)
    if is_down:
        words = tr("{boss} is defeated!", boss=name)
        canvas.heading(words, box.move(0, -2).center, 24, fit=box.w - 24)
        return
    label = canvas.heading(name, (box.left + 16, box.centery - 2), 20, anchor="midleft", fit=150)
    track = FRect(label.right + 8, box.centery - 13, box.right - label.right - 24, 22)
    health = f"{number(math.ceil(boss.health))} / {number(math.ceil(boss.full_health))}"
    widgets.bar(canvas, track, boss.health / boss.full_health, palette.RED, health)


def pause_text(context: LoopContext, pause: Pause) -> str:
    boss = context.run.content.enemies[pause.boss].name if pause.boss else ""
    return tr(PAUSES[pause.reason], boss=boss, key=context.ui.prompts.spell("{loop.drink}"))


def _advice(context: LoopContext) -> str:
    if not isinstance(context.held, Card):
        return tr("Time waits while you choose a slot")
    for kind, _ in blocking_enemies(context.run, context.held.kind):
        name = context.run.content.enemies[kind].name
        return tr("Crossed cells are too near a {enemy}", enemy=name)
    return tr("Time waits while you place it")


def banner_label(canvas: Canvas, text: str) -> pygame.Surface:
    return canvas.lettering(text, 19, palette.CREAM, "heading", is_outlined=True)


def show_banner(
    context: LoopContext,
    place: FRect,
    text: str,
    actions: dict[str, Key | None],
    click: Action | None = None,
) -> None:
    ui, canvas = context.ui, context.ui.canvas
    label = banner_label(canvas, text)
    prompts = sum(_prompt_width(ui, name, key) for name, key in actions.items())
    wish = place.move_to(w=canvas.measure(label)[0] + 38 + prompts)

    def paint(box: FRect) -> None:
        canvas.box(chrome.panel, box, palette.GOLD, False)
        x, y = box.right - 16, box.centery - 2
        canvas.put(label, (box.left + 18, y), "midleft")
        for action_name, key in reversed(actions.items()):
            x = widgets.prompt(ui, key, (x, y)).left if key else x
            x = canvas.text(action_name, (x - 7, y), 15, anchor="midright").left - 14
        if click:
            ui.controls.add(Control("banner", box, click))

    ui.notices.show("banner", wish.move_to(centerx=place.centerx), paint)


def _prompt_width(ui: Ui, name: str, key: Key | None) -> float:
    words = ui.canvas.measure(ui.canvas.lettering(name, 15, palette.TEXT))[0]
    cap = widgets.keycap_width(ui.canvas, ui.prompts.name(key)) if key else 0
    return max(PROMPT_WIDTH, words + cap + 21)
