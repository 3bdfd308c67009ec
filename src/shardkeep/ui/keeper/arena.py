"""The battlefield: the hero, the party in a row, and what each of them is about to do."""

from functools import partial

import pygame
from pygame import FRect

from shardkeep.campaigns.keeper import narration
from shardkeep.campaigns.keeper.commands import Attack
from shardkeep.campaigns.keeper.hooks import Sign
from shardkeep.campaigns.keeper.narration import MASK, shown
from shardkeep.campaigns.keeper.sight import BattleSight, Foe
from shardkeep.campaigns.keeper.state import HERO
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.keeper.figures import draw_figure, draw_words
from shardkeep.ui.keeper.staging import staging
from shardkeep.ui.keeper.table import Table
from shardkeep.ui.keeper.theatre import Puppet
from shardkeep.ui.toolkit import widgets
from shardkeep.ui.toolkit.canvas import LAYOUT, Canvas
from shardkeep.ui.toolkit.controls import Control, Line, Tip

FLOOR = 96  # from the feet down to the bottom of the field
HERO_X, CROWDED_HERO_X, CROWD = 240, 140, 5
WIDEST_SLOT, NARROWEST_SLOT = 190, 104
SIGN = 42  # the height of one
GLIDE = 10  # how quickly figures close ranks, per second


class Arena:
    def __init__(self, table: Table) -> None:
        self._table, self._theatre = table, table.theatre
        self._drawn_at = 0.0
        self._mouse = table.ui.controls.mouse

    def draw(self, canvas: Canvas, field: FRect, sight: BattleSight) -> None:
        table, theatre, time = self._table, self._theatre, self._table.ui.ambient_time
        ease, self._drawn_at = min(1, (table.ui.time - self._drawn_at) * GLIDE), table.ui.time
        foes, y = {foe.id: foe for foe in sight.foes}, field.bottom - FLOOR
        places = self._places(field)
        for puppet in theatre.puppets.values():
            x, _ = places.get(puppet.id, (puppet.x or 0, 0))
            puppet.x = x if puppet.x is None or not time else puppet.x + (x - puppet.x) * ease
        target = None if table.is_behind else table.target
        for puppet in reversed(theatre.puppets.values()):
            foe, width = foes.get(puppet.id), places.get(puppet.id, (0, WIDEST_SLOT))[1]
            size = self._size(puppet, width)
            slot = FRect(0, y - size * 0.9, width, size * 0.9 + FLOOR - 8).move_to(
                centerx=puppet.x or 0
            )
            if foe and foe is target and not puppet.fell_at:
                ring = FRect(0, 0, size * 0.9, size * 0.22).move_to(center=(slot.centerx, y - 2))
                canvas.shape(chrome.ring, ring.inflate(4, 4), palette.INK, 8, 0)
                canvas.shape(chrome.ring, ring, palette.GOLD, 4)
            sizes, is_shielded = (self._full_size(puppet), size), bool(foe and foe.is_shielded)
            draw_figure(canvas, puppet, (slot.centerx, y), sizes, theatre.clock, time, is_shielded)
            if puppet.id == HERO:
                self._draw_hero_signs(canvas, sight, puppet, slot, y)
            elif not puppet.fell_at:
                number = foe.number if foe else None
                self._draw_plate(canvas, puppet, slot, y, number, foe is not None and foe is target)
                if foe and number:
                    self._draw_foe_signs(canvas, foe, slot, number, foe is target)
        for puppet in theatre.puppets.values():
            draw_words(
                canvas,
                puppet,
                (
                    puppet.x or 0,
                    y - self._size(puppet, places.get(puppet.id, (0, WIDEST_SLOT))[1]) * 0.62,
                ),
                theatre.clock,
                time,
            )
        self._mouse = table.ui.controls.mouse

    def _full_size(self, puppet: Puppet) -> int:
        spec = self._table.tables.enemies.get(puppet.kind)
        return staging().size(puppet.kind, spec.rank if spec else "")

    def _size(self, puppet: Puppet, width: float) -> float:
        return min(self._full_size(puppet), round(min(width * 1.25, width + 28) / 8) * 8)

    def _places(self, field: FRect) -> dict[int, tuple[float, float]]:
        """The middle and the width of each standing figure's slot."""
        party = [p for p in self._theatre.puppets.values() if p.id != HERO and not p.fell_at]
        left = field.centerx - LAYOUT[0] / 2
        hero_x = left + (CROWDED_HERO_X if len(party) > CROWD else HERO_X)
        start, end = hero_x + (120 if len(party) > CROWD else 190), left + LAYOUT[0] - 14
        # Everyone gets room for a name; what is left is shared by size.
        extras = [max(WIDEST_SLOT, self._full_size(p)) - NARROWEST_SLOT for p in party]
        spare = min(1, (end - start - NARROWEST_SLOT * len(party)) / max(1, sum(extras)))
        widths = [NARROWEST_SLOT + extra * spare for extra in extras]
        places, x = {HERO: (hero_x, 210.0)}, (start + end - sum(widths)) / 2
        for puppet, width in zip(party, widths, strict=True):
            places[puppet.id], x = (x + width / 2, width), x + width
        return places

    def _draw_plate(
        self,
        canvas: Canvas,
        puppet: Puppet,
        slot: FRect,
        y: float,
        number: int | None,
        is_target: bool,
    ) -> None:
        """Its health and its name."""
        track = FRect(0, y + 14, min(slot.w - 6, 176), 24).move_to(centerx=slot.centerx)
        if puppet.health is None or puppet.max_health is None:
            widgets.bar(canvas, track, 1, palette.EDGE, MASK)
        else:
            label = f"{puppet.health:,} / {puppet.max_health:,}".replace(" ", " " * (track.w > 130))
            colour = palette.LEAF if puppet.id == HERO else palette.RED
            widgets.bar(canvas, track, puppet.health / puppet.max_health, colour, label)
        if number:
            widgets.keycap(canvas, pygame.K_0 + number, (track.left + 26, track.top - 13))
        colour, size = palette.GOLD if is_target else palette.WHITE, 18 if slot.w > 150 else 14
        for row, line in enumerate(canvas.split(puppet.name, size, slot.w - 16)[:3]):
            canvas.heading(
                line, (slot.centerx, track.bottom + 13 + row * (size + 1)), size, colour, fit=slot.w
            )

    def _draw_hero_signs(
        self, canvas: Canvas, sight: BattleSight, hero: Puppet, slot: FRect, y: float
    ) -> None:
        table = self._table
        self._draw_plate(canvas, hero, slot, y, None, False)
        facts = [f"Attack {sight.attack:,}. Next Heal {sight.heal:,}.", *sight.perks]
        widgets.explain(table.ui, "hero", slot, widgets.plain_tip("You", *facts))
        if table.is_behind:
            return
        danger, amount = narration.danger_text(sight), narration.incoming_text(sight)
        label = canvas.lettering(
            f"Incoming {amount}", 22, palette.WHITE, "heading", is_outlined=True
        )
        box = FRect(
            0, 0, max(canvas.measure(label)[0] + 36, 230 * bool(danger)), 78 if danger else 50
        )
        box.midbottom = (slot.centerx, slot.top - 8)
        about = "What you lose by the end of this turn, luck aside. Kills lower it."
        widgets.explain(table.ui, "incoming", box, widgets.plain_tip("Incoming", about))
        canvas.box(chrome.panel, box, palette.RED if danger else palette.TRIM, bool(danger))
        canvas.put(label, (box.centerx, box.top + 23))
        if danger:
            words = canvas.heading(danger, (box.centerx + 13, box.top + 50), 18, palette.WOUND)
            canvas.sprite("warning", (words.left - 14, words.centery), 26)

    def _draw_foe_signs(
        self, canvas: Canvas, foe: Foe, slot: FRect, number: int, is_target: bool
    ) -> None:
        table, attack = self._table, Attack(foe.id)
        top = slot.top + 2
        signs = [(sign.omen, _sign_label(canvas, sign, foe.damage is None)) for sign in foe.intent]
        widths = [46 + canvas.measure(label)[0] + 5 * bool(label.width) for _, label in signs]
        is_row, x = sum(widths) <= slot.w, slot.centerx - sum(widths) / 2
        for index, ((omen, label), width) in enumerate(zip(signs, widths, strict=True)):
            rise = 1 if is_row else len(signs) - index
            badge = FRect(
                x if is_row else slot.centerx - width / 2, slot.top - rise * SIGN, width, SIGN
            )
            canvas.box(chrome.parchment, badge)
            canvas.sprite(staging().omens[omen], (badge.left + 23, badge.centery - 2), 29)
            canvas.put(label, (badge.left + 40, badge.centery - 2), "midleft")
            x, top = x + width, min(top, badge.top)
        if foe.holds:
            canvas.sprite(foe.holds[0], (slot.right - 28, slot.bottom - FLOOR - 12), 54)
        box = FRect(slot.left, top, slot.w, slot.bottom - top)
        keys, tip = (pygame.K_0 + number,), partial(foe_tip, foe)
        control = Control(f"foe:{number}", box, partial(table.attempt, attack), keys, tip=tip)
        if table.ui.controls.add(control) and table.ui.controls.mouse != self._mouse:
            table.marked = foe.id
        if is_target or foe.is_shielded:
            text = canvas.lettering(target_text(foe), 15, palette.CREAM)
            tag = FRect(0, 0, canvas.measure(text)[0] + 20, 28).move_to(
                midbottom=(slot.centerx, top - 4)
            )
            tag.clamp_ip(canvas.area.inflate(-8, 0))
            canvas.box(chrome.plate, tag, palette.INK, 0.88)
            canvas.put(text, tag.center)
            if is_target:
                pointer = widgets.square((slot.centerx, tag.top - 15), 34)
                canvas.shape(chrome.glyph, pointer, chrome.DOWN, palette.GOLD)


def _sign_label(canvas: Canvas, sign: Sign, is_masked: bool) -> pygame.Surface:
    is_harmful = sign.omen in ("attack", "drain", "halve", "secret", "repeat")
    text = "" if sign.amount is None else f"{sign.amount:,}{sign.unit}"
    text = MASK if is_masked or sign.omen == "secret" else text
    text = {"charge": f"in {text}", "miss": "Miss", "repeat": "×2"}.get(sign.omen, text)
    return canvas.lettering(text, 21, palette.WINE if is_harmful else palette.PINE, "heading")


def target_text(foe: Foe) -> str:
    if foe.is_shielded:
        return "Shielded by allies"
    block = f", {foe.block:g}% block" if foe.block else ""
    return f"Takes {foe.blow:,}  ·  {foe.dodge}% dodge{block}"


def foe_tip(foe: Foe) -> Tip:
    """K33."""
    health = f"HP {shown(foe.health)} / {shown(foe.max_health)}"
    lines = [Line(f"{health}. Damage {shown(foe.damage)}. Dodge {foe.dodge}%.")]
    lines.append(Line(f"This turn: {narration.intent_text(foe.intent)}", palette.BAD))
    lines += map(Line, foe.notes)
    if not foe.is_shielded:
        lines.append(Line(f"Your Attack would deal {foe.blow:,}.", palette.GOOD))
    return Tip(foe.name, lines)
