"""The strip under the Gate: the boss's cycle of moves, and Attack, Guard and the special."""

from functools import partial
from itertools import groupby

import pygame
from pygame import FRect

from shardkeep.campaigns.keeper.commands import Attack
from shardkeep.campaigns.keeper.view import dread_rule
from shardkeep.engine.core.messages import Command
from shardkeep.saga.combat import stats
from shardkeep.saga.commands import Guard, Special
from shardkeep.saga.fields.raid import weapon_look
from shardkeep.saga.rules.forecast import Blow
from shardkeep.saga.text.cycles import Cycle, CycleMove
from shardkeep.saga.text.descriptions import describe
from shardkeep.text import in_context, tr, tr_count
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.keeper.hud.action_bar import draw_actions_left, draw_fast_switch
from shardkeep.ui.keeper.hud.layout import Layout
from shardkeep.ui.realms.hud.icons import item_sprite
from shardkeep.ui.saga.context import RELIC_RAIL
from shardkeep.ui.saga.scene.gate.context import GateContext
from shardkeep.ui.saga.scene.gate.signs import action_icon
from shardkeep.ui.toolkit import widgets
from shardkeep.ui.toolkit.controls import Line, Tip
from shardkeep.ui.toolkit.screen import Ui

DREAD_WARNING = 5  # turns; until then it is only one more thing to wonder about
TIP_ROOM = 360  # the widest that a button's tooltip is
BUTTONS_SHARE, HEAD = 0.56, 38  # of the strip's width, and the height of its row of headings


def draw_strip(context: GateContext, layout: Layout, *, has_actions: bool) -> None:
    strip = layout.log.union(layout.shards)
    if layout.is_compact:  # the relics reach down this far
        strip = FRect(RELIC_RAIL, strip.top, strip.right - RELIC_RAIL, strip.h)
    actions = strip.move_to(w=strip.w * BUTTONS_SHARE)
    cycle = strip.move_to(w=strip.w - actions.w - 16).move_to(right=strip.right)
    context.ui.notices.keep_clear(context.ui.canvas, strip)
    if has_actions:
        _draw_actions(context, actions)
    if context.cycle:
        _draw_cycle(context.ui, context.cycle, cycle, is_lost=context.is_move_lost)


def _draw_actions(context: GateContext, box: FRect) -> None:
    ui, run, target = context.ui, context.saga.run, context.target
    draw_actions_left(context, context.view, box)
    draw_fast_switch(context, box.right - 76, box.top)
    _draw_countdown(context, box.left + 160, (box.right - 92, box.top + 16))
    if not target:
        return
    special, width = run.tables.weapons[run.hero.weapon.kind].special, (box.w - 12) / 3

    foes = (ui.controls.find(f"foe:{foe.number}") for foe in context.view.foes)
    room = min([TIP_ROOM, *(it.box.left - 8 for it in foes if it)])
    corner = box.move_to(left=4, w=room)  # tooltips stand here, on the hero's side

    def offer(
        column: int,
        name: str,
        command: Command,
        words: tuple[str, str, str],
        colour: str,
        icon: str,
    ) -> None:
        label, note, about = words
        title = special.name if name == "special" else label
        widgets.button(
            ui,
            name,
            FRect(box.left + column * (width + 6), box.top + HEAD + 2, width, 84),
            label,
            partial(context.attempt, command),
            colour,
            key=context.saga.verb(name),
            refusal=context.refusal(command),
            tip=lambda: Tip(title, [Line(about)], stands_on=corner, column=corner),
            icon=icon if width > 210 else None,
            note=note,
        )

    (attack_blow, special_blow), guard = context.blows(target), stats.guard_amount(run)
    blow = _blow_text(attack_blow)
    about = tr(
        "Hit the marked enemy with your Might of {might}, as changed by your weapon, relics and "
        "statuses, and by its guard. Your soldiers and buildings then aim at it too.",
        might=stats.might(run),
    )
    weapon = item_sprite(weapon_look(run.content, run.hero.weapon))
    offer(0, "attack", Attack(target.id), (tr("Attack"), blow, about), palette.RED, weapon)
    about = tr(
        "Stop {amount} damage, and bring your special and shards a turn nearer. You answer each "
        "blow that it stops whole with {percent}% of an attack.",
        amount=guard,
        percent=run.rules.gate.guard_riposte,
    )
    words = (
        tr(in_context("an action", "Guard")),
        tr("Stop {amount}, counter", amount=guard),
        about,
    )
    offer(1, "guard", Guard(), words, palette.BLUE, "shield")
    aim = tr("The figure is for the marked enemy.")
    wait = run.me.cooldowns.get(run.hero.weapon.kind)
    if wait:
        note = tr_count("In {count} turn", "In {count} turns", wait)
    elif any(special_blow):
        note = _blow_text(special_blow)
    else:
        note = special.name
    offer(
        2,
        "special",
        Special(target.id),
        (
            tr("Special"),
            note,
            f"{describe(special)} {aim}" if any(special_blow) else describe(special),
        ),
        palette.OCHRE,
        "empowering",
    )
    attack = partial(context.attempt, Attack(target.id))
    ui.controls.shortcut("attack:enter", attack, pygame.K_RETURN)


def _blow_text(blow: Blow) -> str:
    if blow.healed:
        return tr("{damage}, but it heals {healed}", damage=blow.health, healed=blow.healed)
    if not blow.guard:
        return tr("{damage} damage", damage=blow.health)
    if not blow.health:
        return tr("Strips {guard} guard", guard=blow.guard)
    return tr("{damage}, past {guard} guard", damage=blow.health, guard=blow.guard)


def _draw_countdown(context: GateContext, left: float, right: tuple[float, float]) -> None:
    """Until Dread is near, its place tells the boss's stance, or what else takes an action."""
    is_near = context.tables.rules.dread.from_turn - context.view.turn <= DREAD_WARNING
    if is_near and (countdowns := context.view.countdowns):
        text, is_due = countdowns[0]
        box = context.ui.canvas.text(
            text, right, 15, palette.PINK if is_due else palette.MUTED, "midright"
        )
        tip = widgets.plain_tip(tr("Dread"), dread_rule(context.game.run))
        widgets.explain(context.ui, "countdowns", box, tip)
    else:
        words, colour = tr("A flask, shard or horn takes one too."), palette.CREAM
        moves = context.cycle.moves if context.cycle and not context.is_move_lost else []
        if stance := next((move.stance for move in moves if move.is_now), None):
            words, colour = describe(stance), palette.GOLD
        context.ui.canvas.text(words, (left, right[1]), 15, colour, fit=right[0] - left)


def _draw_cycle(ui: Ui, cycle: Cycle, box: FRect, *, is_lost: bool) -> None:
    canvas, y = ui.canvas, box.top + 16
    note = (
        tr("New moves at half health")
        if cycle.has_more
        else tr("Enraged")
        if cycle.is_later
        else ""
    )
    colour = palette.WOUND if cycle.is_later else palette.MUTED
    left = canvas.text(note, (box.right - 2, y), 14, colour, "midright").left
    canvas.heading(cycle.name, (box.left + 2, y), 20, anchor="midleft", fit=left - box.left - 8)
    pitch = (box.w + 14) / len(cycle.moves)
    for index, move in enumerate(cycle.moves):
        card = FRect(box.left + index * pitch, box.top + HEAD + 2, pitch - 14, 82)
        _draw_move(ui, move, card, f"move:{index}", box.left - 8, is_lost=is_lost and move.is_now)
        if index:
            arrow = widgets.square((card.left - 7, card.centery), 12)
            canvas.shape(chrome.glyph, arrow, chrome.PLAY, palette.MUTED, 0)


def _draw_move(
    ui: Ui, move: CycleMove, card: FRect, name: str, edge: float, *, is_lost: bool
) -> None:
    """Draw a move's card. Its tooltip stays left of `edge`, off the boss and his moves."""
    canvas, lines = ui.canvas, [move.effect] if move.effect else []
    canvas.box(chrome.slot, card, palette.GOLD if move.is_now else palette.EDGE)
    ink = palette.GOLD if move.is_now else palette.WHITE
    rows = canvas.split(move.name, 16, card.w - 10, "heading")[:2]
    for row, words in enumerate(rows):
        y = card.top + 20 + 17 * (row - (len(rows) - 1) / 2)
        canvas.heading(words, (card.centerx, y), 16 if len(rows) == 1 else 14, ink, fit=card.w - 4)
    y = card.top + 49
    if move.blows:
        runs = ((size, len([*equal])) for size, equal in groupby(move.blows))
        blows = "+".join(f"{size}×{times}" if times > 1 else str(size) for size, times in runs)
        at, room = (
            (card.centerx + (0 if move.effect else 12), y),
            card.w - (56 if move.effect else 32),
        )
        number = canvas.heading(blows, at, 20, palette.WOUND, fit=room)
        canvas.sprite("warning" if move.is_heavy else "sword", (number.left - 13, y), 24)
        lines.insert(0, tr("It attacks for {damage}.", damage=blows))
    if move.action:
        canvas.sprite(
            action_icon(move.action), (number.right + 15 if move.blows else card.centerx, y), 26
        )
    if move.is_heavy:
        lines.append(tr("You meet it with a mini-game, and a perfect defence strikes back."))
    if move.stance:
        lines.append(tr("{move}: {effect}", move=move.stance.name, effect=describe(move.stance)))
    later = tr("Mini-game") if move.is_heavy else move.stance.name if move.stance else ""
    foot = tr("This turn") if move.is_now else later
    if is_lost:
        foot, cross = tr("Staggered"), widgets.square((card.centerx, y), 34)
        canvas.shape(chrome.glyph, cross, chrome.CROSS, palette.GOLD)
    canvas.text(
        foot,
        (card.centerx, card.bottom - 13),
        14,
        palette.CREAM if move.is_now else palette.MUTED,
        "center",
        card.w - 4,
    )
    widgets.explain(ui, name, card, lambda: Tip(move.name, [*map(Line, lines)], edge))
