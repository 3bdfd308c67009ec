"""What hangs over the fighters' heads: each enemy's intent, its tag, and the total incoming."""

from collections.abc import Callable, Sequence

import pygame
from pygame import FRect

from shardkeep.campaigns.keeper.text import narration
from shardkeep.campaigns.keeper.text.names import MASK, shown
from shardkeep.campaigns.keeper.view import BattleView, Foe, Sign
from shardkeep.text import DOT, number, tr, tr_count
from shardkeep.text.punctuation import paragraph
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.keeper.hud.layout import TOP
from shardkeep.ui.keeper.scene.appearance import appearance
from shardkeep.ui.toolkit import widgets
from shardkeep.ui.toolkit.canvas import Canvas, Point
from shardkeep.ui.toolkit.controls import Line, Tip
from shardkeep.ui.toolkit.screen import Ui

SIGN, OMEN = 42, 29  # the height of one, and of its icon


def draw_incoming(ui: Ui, view: BattleView, hero: FRect, is_compact: bool) -> FRect:
    canvas, danger, size = ui.canvas, narration.danger_text(view), 19 if is_compact else 22
    text = tr("Incoming {damage}", damage=narration.incoming_text(view))
    label = canvas.lettering(text, size, palette.WHITE, "heading", is_outlined=True)
    warning = canvas.lettering(danger or "", size - 4, palette.WOUND, "heading", is_outlined=True)
    width = max(canvas.measure(label)[0] + 32, canvas.measure(warning)[0] + 54)
    box = FRect(0, 0, width, 78 if danger else 50).move_to(midbottom=(hero.centerx, hero.top - 8))
    box.left = max(6, box.left)
    about = tr("What you lose by the end of this turn, luck aside. Kills lower it.")
    if view.includes_luck:
        about = tr("What you lose by the end of this turn, at best and at worst. Kills lower it.")
    widgets.explain(ui, "incoming", box, widgets.plain_tip(tr("Incoming"), about))
    canvas.box(chrome.panel, box, palette.RED if danger else palette.TRIM, bool(danger))
    canvas.put(label, (box.centerx, box.top + 23))
    if danger:
        words = canvas.put(warning, (box.centerx + 13, box.top + 50))
        canvas.sprite("warning", (words.left - 14, words.centery), 26)
    return box


def draw_intent(ui: Ui, foe: Foe, slot: FRect, icon_of: Callable[[Foe, Sign], str]) -> float:
    """Draw an enemy's signs in a row, or a stack if narrow. Returns how high they reach."""
    canvas = ui.canvas
    signs = [(icon_of(foe, sign), _label(canvas, sign, foe.damage is None)) for sign in foe.intent]
    widths = [46 + canvas.measure(label)[0] + (5 if label.width else 0) for _, label in signs]
    is_row, x, top = sum(widths) <= slot.w, slot.centerx - sum(widths) / 2, slot.top
    for index, ((icon, label), width) in enumerate(zip(signs, widths, strict=True)):
        rise = 1 if is_row else len(signs) - index
        left = x if is_row else slot.centerx - width / 2
        badge = FRect(left, slot.top - rise * SIGN, width, SIGN)
        canvas.box(chrome.parchment, badge)
        ui.notices.keep_clear(canvas, badge)
        canvas.sprite(icon, (badge.left + 23, badge.centery - 2), OMEN)
        canvas.put(label, (badge.left + 40, badge.centery - 2), "midleft")
        x, top = x + width, min(top, badge.top)
    return top


def _kills(damage: int, foe: Foe) -> bool:
    return foe.health is not None and damage >= foe.health


def _splashed(target: Foe, foes: Sequence[Foe]) -> list[tuple[Foe, int]]:
    lost = {it.id: it.damage for it in target.splash}
    return [(foe, lost[foe.id]) for foe in foes if foe.id in lost]


def draw_tag(
    ui: Ui, foe: Foe, foes: Sequence[Foe], head: Point, room: FRect, inspect_key: str | None
) -> None:
    """What an Attack would do to it, under a pointer if it is the target."""
    canvas, is_lethal = ui.canvas, _kills(foe.blow, foe)
    parts = [tr("Kills it") if is_lethal else tr("Takes {damage}", damage=foe.blow)]
    if splashed := _splashed(foe, foes):
        amounts = " + ".join(number(amount) for _, amount in splashed)
        parts.append(tr("{amounts} splash", amounts=amounts))
    if more := sum(_kills(amount, other) for other, amount in splashed):
        parts.append(tr_count("kills {count} other", "kills {count} others", more))
    if foe.dodge:
        parts.append(tr("{dodge}% dodge", dodge=foe.dodge))
    if foe.block:
        parts.append(tr("{block}% block", block=foe.block))
    if foe.is_shielded:
        text = canvas.lettering(tr("Shielded by allies"), 15, palette.CREAM)
    else:
        text = canvas.lettering(DOT.join(parts), 15, palette.LIME if is_lethal else palette.CREAM)
    tag = FRect(0, 0, canvas.measure(text)[0] + 20, 28).move_to(midbottom=head).move(0, -6)
    tag.clamp_ip(room)
    canvas.box(chrome.plate, tag, palette.INK, 0.88)
    canvas.put(text, tag.center)
    above = (head[0], tag.top - 15)
    ui.notices.keep_clear(canvas, tag, widgets.square(above, 30))
    if above[1] < TOP + 14:
        return
    if inspect_key and ui.prompts.name(inspect_key):
        widgets.prompt(ui, inspect_key, (above[0] - 16, above[1]))
        canvas.heading(tr("Inspect"), (above[0] - 12, above[1]), 15, palette.WHITE, "midleft")
    elif not foe.is_shielded:
        canvas.shape(chrome.glyph, widgets.square(above, 34), chrome.DOWN, palette.GOLD)


def foe_tip(foe: Foe, foes: Sequence[Foe]) -> Tip:
    """Everything that the player knows about an enemy (K33)."""
    numbers = tr(
        "HP {health} / {most}. Damage {damage}. Dodge {dodge}%.",
        health=shown(foe.health),
        most=shown(foe.max_health),
        damage=shown(foe.damage),
        dodge=foe.dodge,
    )
    lines = [Line(numbers)]
    lines.append(
        Line(tr("This turn: {intent}", intent=narration.intent_text(foe.intent)), palette.BAD)
    )
    said = {sign.text.rstrip(".") for sign in foe.intent}
    lines += [Line(note) for note in foe.notes if note.rstrip(".") not in said]
    if foe.health is None:
        lines.append(Line(tr("It garbles its own numbers: they all read {mask}.", mask=MASK)))
    if not foe.is_shielded:
        lines.append(Line(_attack_text(foe, foes), palette.GOOD))
    return Tip(appearance().titled(foe.kind, foe.name), lines)


def _attack_text(target: Foe, foes: Sequence[Foe]) -> str:
    if _kills(target.blow, target):
        sentences = [tr("Your Attack would deal {blow}, and kill it.", blow=target.blow)]
    else:
        sentences = [tr("Your Attack would deal {blow}.", blow=target.blow)]
    for foe, amount in _splashed(target, foes):
        if _kills(amount, foe):
            sentences.append(tr("{name} would lose {hp}, and die.", name=foe.name, hp=amount))
        else:
            sentences.append(tr("{name} would lose {hp}.", name=foe.name, hp=amount))
    return paragraph(sentences)


def _label(canvas: Canvas, sign: Sign, is_masked: bool) -> pygame.Surface:
    is_harmful = sign.omen in ("attack", "drain", "halve", "secret", "repeat")
    text = "" if sign.amount is None else f"{number(sign.amount)}{sign.unit}"
    text = MASK if is_masked or sign.omen == "secret" else text
    text = {"charge": tr("in {turns}", turns=text), "miss": tr("Miss"), "repeat": "×2"}.get(
        sign.omen, text
    )
    return canvas.lettering(text, 21, palette.WINE if is_harmful else palette.PINE, "heading")
