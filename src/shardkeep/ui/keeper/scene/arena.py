"""The battlefield: where each fighter stands, and the mark on the enemy that the hero will hit."""

from functools import partial
from typing import NamedTuple

import pygame
from pygame import FRect

from shardkeep.campaigns.keeper.commands import Attack
from shardkeep.campaigns.keeper.state import HERO
from shardkeep.campaigns.keeper.text import narration
from shardkeep.campaigns.keeper.view import BattleView, Foe
from shardkeep.text import tr
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.keeper.context import KeeperContext
from shardkeep.ui.keeper.hud.layout import TOP, Layout
from shardkeep.ui.keeper.hud.tooltips import clear_of
from shardkeep.ui.keeper.scene import intents
from shardkeep.ui.keeper.scene.actors import Actor, draw_actor, draw_plate, draw_words
from shardkeep.ui.keeper.scene.appearance import appearance
from shardkeep.ui.toolkit import widgets
from shardkeep.ui.toolkit.canvas import Canvas
from shardkeep.ui.toolkit.controls import Control, Tip

GLIDE = 10  # how quickly figures close ranks, per second
FLOOR, PLATE = 96, 88  # from the feet to the bottom of the field, and of the name
HEADROOM = 78  # for a row of signs and the target's tag
HEIGHT = 0.9  # of a figure above its feet, as a share of its size
HERO_X, CROWDED_HERO_X, CROWD = 240, 140, 5
WIDEST_SLOT, NARROWEST_SLOT = 190, 90


class Placement(NamedTuple):
    slot: FRect  # from its head to its name
    feet: float
    full_size: int
    size: float  # in this crowd


class Formation:
    def __init__(self, context: KeeperContext, layout: Layout) -> None:
        self._context, self._layout = context, layout
        self._feet = layout.field.bottom - max(PLATE, FLOOR * layout.zoom)
        self._places = self._line_up()

    def stand(self, actor: Actor, ease: float) -> Placement:
        """Moves it the share `ease` of the way to its place. The fallen stay where they fell."""
        x, width = self._places.get(actor.id, (actor.x or 0, WIDEST_SLOT))
        actor.x = x if actor.x is None else actor.x + (x - actor.x) * ease
        full = self._full_size(actor)
        size = min(full, round(min(width * 1.25, width + 28) / 8) * 8)
        slot = FRect(actor.x - width / 2, self._feet - size * HEIGHT, width, size * HEIGHT + PLATE)
        return Placement(slot, self._feet, full, size)

    def _full_size(self, actor: Actor) -> int:
        spec = self._context.tables.enemies.get(actor.kind)
        size = appearance().size(actor.kind, spec.rank if spec else "") * self._layout.zoom
        return round(min(size, (self._feet - TOP - HEADROOM) / HEIGHT))

    def _line_up(self) -> dict[int, tuple[float, float]]:
        """The middle and the width of each standing figure's slot."""
        page, zoom, actors = self._layout.page, self._layout.zoom, self._context.director.actors
        party = [actor for actor in actors.values() if actor.id != HERO and not actor.fell_at]
        is_crowded = len(party) > CROWD
        hero_x = page.left + (CROWDED_HERO_X if is_crowded else HERO_X) * zoom
        start, end = hero_x + (120 if is_crowded else 190) * zoom, page.right - 14
        # Everyone gets room for a name; what is left is shared by size.
        widest = WIDEST_SLOT * max(1, zoom)
        extras = [max(widest, self._full_size(actor)) - NARROWEST_SLOT for actor in party]
        spare = min(1, (end - start - NARROWEST_SLOT * len(party)) / max(1, sum(extras)))
        widths = [NARROWEST_SLOT + extra * spare for extra in extras]
        places, x = {HERO: (hero_x, 210 * zoom)}, (start + end - sum(widths)) / 2
        for actor, width in zip(party, widths, strict=True):
            places[actor.id], x = (x + width / 2, width), x + width
        return places


class Arena:
    def __init__(self, context: KeeperContext) -> None:
        self._context, self._ui, self._director = context, context.ui, context.director
        self._drawn_at = 0.0
        self._pointer: object = self._ui.controls.mouse  # the mark follows it only when it moves
        self._guided_to: Foe | None = None
        self._is_inspecting = False

    def guide_focus(self) -> None:
        """It rests on the marked enemy, so that the arrows pick a target and Enter attacks."""
        target, last = self._context.target, self._guided_to
        if target and not (self._ui.focus.is_on and last and last.id == target.id):
            self._context.lead_focus(f"foe:{target.number}")
        self._guided_to = target

    def draw(self, canvas: Canvas, layout: Layout, view: BattleView) -> None:
        ui, clock, time = self._ui, self._director.clock, self._ui.ambient_time
        ease = min(1, (ui.time - self._drawn_at) * GLIDE) if time else 1
        ranks, foes = Formation(self._context, layout), {foe.id: foe for foe in view.foes}
        placed = [(actor, ranks.stand(actor, ease)) for actor in self._director.actors.values()]
        target = None if self._context.is_behind else self._context.target
        for actor, stand in reversed(placed):
            foe = foes.get(actor.id)
            self._draw_fighter(canvas, actor, stand, foe, bool(foe and foe is target))
        room = self._explain_hero(view, placed[0][1], layout)
        for actor, stand in placed:  # signs stand before every figure, and Tab goes left to right
            if (foe := foes.get(actor.id)) and not actor.fell_at:
                self._offer(canvas, actor, foe, stand, room, foe is target)
        for actor, stand in placed:
            chest = (stand.slot.centerx, stand.feet - stand.size * 0.62)
            draw_words(canvas, actor, chest, clock, time)
        self._draw_battle_end(canvas, layout.field)
        ui.controls.shortcut("inspect", self._inspect, "keeper.inspect")
        self._drawn_at, self._pointer = ui.time, self._pointing()

    def _draw_fighter(
        self, canvas: Canvas, actor: Actor, stand: Placement, foe: Foe | None, is_target: bool
    ) -> None:
        foot, size = (stand.slot.centerx, stand.feet), stand.size
        if is_target and not actor.fell_at:
            ring = FRect(0, 0, size * 0.9, size * 0.22).move_to(center=foot).move(0, -2)
            canvas.shape(chrome.ring, ring.inflate(4, 4), palette.INK, 8, 0)
            canvas.shape(chrome.ring, ring, palette.GOLD, 4)
        sizes, is_shielded = (stand.full_size, size), bool(foe and foe.is_shielded)
        clock, time = self._director.clock, self._ui.ambient_time
        draw_actor(canvas, actor, foot, sizes, clock, time, is_shielded)
        if actor.id == HERO or (not foe and not actor.fell_at):
            draw_plate(canvas, actor, foot, stand.slot.w, is_target=False)

    def _explain_hero(self, view: BattleView, stand: Placement, layout: Layout) -> FRect:
        """Returns the part of the field that his sign leaves to the enemies' tags."""
        facts = [
            tr("Attack {attack}. Next Heal {heal}.", attack=view.attack, heal=view.heal),
            *view.perks,
        ]
        widgets.explain(self._ui, "hero", stand.slot, widgets.plain_tip(tr("You"), *facts))
        left = 0.0
        if not self._context.is_behind:
            left = intents.draw_incoming(self._ui, view, stand.slot, layout.is_compact).right
        return FRect(left + 4, 0, layout.field.right - left - 8, layout.field.h)

    def _offer(
        self,
        canvas: Canvas,
        actor: Actor,
        foe: Foe,
        stand: Placement,
        room: FRect,
        is_target: bool,
    ) -> None:
        context, slot = self._context, stand.slot
        top = slot.top if self._director.verdict else intents.draw_intent(canvas, foe, slot)
        if foe.holds:
            canvas.sprite(foe.holds[0], (slot.right - 28, stand.feet - 20), 54)
        plate = draw_plate(canvas, actor, (slot.centerx, stand.feet), slot.w, is_target)
        digit = pygame.K_0 + context.digits[foe.id]
        key = pygame.K_RETURN if is_target and self._ui.prompts.device == "pad" else digit
        widgets.prompt(self._ui, key, (plate.left + 28, plate.top - 13), _name(foe))
        box = FRect(slot.left, top, slot.w, plate.bottom + 5 - top)
        attack, tip = partial(context.attempt, Attack(foe.id)), partial(self._tip, foe, box)
        control = Control(_name(foe), box, attack, (digit,), tip=tip)
        is_pointed_at = self._ui.controls.add(control) and self._pointing() != self._pointer
        if is_pointed_at and not foe.is_shielded:
            context.marked = foe.id
        if is_target or foe.is_shielded:
            intents.draw_tag(self._ui, foe, box.midtop, room, self._ui.focus.is_at(_name(foe)))

    def _pointing(self) -> object:
        return self._ui.focus.at.name if self._ui.focus.at else self._ui.controls.mouse

    def _tip(self, foe: Foe, box: FRect) -> Tip | None:
        """The focus is nearly always on an enemy, so there its tooltip waits to be asked for."""
        if self._ui.focus.at and not self._is_inspecting:
            return None
        return clear_of(self._ui.canvas, intents.foe_tip(foe), box)

    def _inspect(self) -> None:
        focus = self._ui.focus
        is_on_a_foe = bool(focus.at and focus.at.name.startswith("foe:"))
        self._is_inspecting = not (self._is_inspecting and is_on_a_foe)
        self._ui.speaker.play("tick")
        if not is_on_a_foe:
            self._guided_to = None
            focus.turn_on()

    def _draw_battle_end(self, canvas: Canvas, field: FRect) -> None:
        if verdict := self._director.verdict:
            colour = palette.GOLD if verdict.end == "victory" else palette.PINK
            text = narration.ending(self._context.tables, verdict.end, verdict.killer)
            canvas.heading(text, (field.centerx, field.h * 0.36), 60, colour, fit=field.w - 80)


def _name(foe: Foe) -> str:
    return f"foe:{foe.number}"
