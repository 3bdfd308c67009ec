"""The battlefield: the fighters, their plates and signs, and the choice of a target."""

from functools import partial

import pygame
from pygame import FRect

from shardkeep.campaigns.keeper.commands import Attack
from shardkeep.campaigns.keeper.state import HERO
from shardkeep.campaigns.keeper.text import narration
from shardkeep.campaigns.keeper.view import BattleView, Foe
from shardkeep.text import tr
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.keeper.context import KeeperContext
from shardkeep.ui.keeper.hud.layout import TOP, Layout, beside, clear_of, fits_left_of
from shardkeep.ui.keeper.scene import intents
from shardkeep.ui.keeper.scene.fighters import Fighters, Placed
from shardkeep.ui.keeper.scene.figures import draw_health, draw_name
from shardkeep.ui.keeper.scene.formation import Placement
from shardkeep.ui.toolkit import widgets
from shardkeep.ui.toolkit.canvas import Canvas
from shardkeep.ui.toolkit.controls import Control, Tip


class Arena:
    def __init__(self, context: KeeperContext) -> None:
        self._context, self._ui, self._director = context, context.ui, context.director
        self._fighters = Fighters(context)
        self._attacked_at: object = None  # the pointer's place, where it shows no tooltip
        self._pointer: object = self._ui.controls.mouse  # the mark follows it only when it moves
        self._guided_to: Foe | None = None
        self._is_inspecting = False
        self._foes: list[Foe] = []  # as last drawn

    def guide_focus(self) -> None:
        """Keep the focus on the marked enemy, so that arrows pick a target and Enter attacks."""
        target, last = self._context.target, self._guided_to
        if target and not (self._ui.focus.is_on and last and last.id == target.id):
            self._context.lead_focus(f"foe:{target.number}")
        self._guided_to = target

    def draw(self, canvas: Canvas, layout: Layout, view: BattleView) -> Placed:
        ui, foes = self._ui, {foe.id: foe for foe in view.foes}
        self._foes = view.foes
        target = None if self._context.is_behind else self._context.target
        placed = self._fighters.draw(canvas, layout, foes, target)
        room = self._explain_hero(view, placed[HERO], layout)
        for id_, stand in placed.items():  # from left to right, as Tab goes
            actor, foe = self._director.actors[id_], foes.get(id_)
            if actor.has_fallen or actor.post or actor.tint:
                continue
            feet, width = (stand.slot.centerx, stand.feet), stand.slot.w
            track = draw_health(canvas, actor, feet, width, self._director.clock)
            plate = draw_name(canvas, actor, track, width, bool(foe and foe is target))
            ui.notices.keep_clear(canvas, plate)
            if foe:
                self._offer(canvas, foe, stand.slot, plate, room, foe is target)
        self._lift_tooltip(view)
        self._announce_party(canvas, view)
        self._announce_end(canvas, layout.field)
        ui.controls.shortcut("inspect", self._inspect, self._context.inspect_key)
        self._pointer = self._pointing()
        return placed

    def _explain_hero(self, view: BattleView, stand: Placement, layout: Layout) -> FRect:
        """Returns the part of the field that his sign leaves to the enemies' tags."""
        facts = [
            tr("Attack {attack}. Next Heal {heal}.", attack=view.attack, heal=view.heal),
            *view.perks,
        ]
        widgets.explain(self._ui, "hero", stand.slot, widgets.plain_tip(tr("You"), *facts))
        left = 0.0
        if view.foes and not self._context.is_behind:
            left = intents.draw_incoming(self._ui, view, stand.slot, layout.is_compact).right
        return FRect(left + 4, 0, layout.field.right - left - 8, layout.field.h)

    def _offer(
        self, canvas: Canvas, foe: Foe, slot: FRect, plate: FRect, room: FRect, is_target: bool
    ) -> None:
        context = self._context
        is_spent = self._director.verdict or self._director.actors[foe.id].has_acted
        top = slot.top if is_spent else intents.draw_intent(self._ui, foe, slot, context.icon_of)
        digit = pygame.K_0 + context.digits[foe.id]
        key = pygame.K_RETURN if is_target and self._ui.prompts.device == "pad" else digit
        cap = widgets.prompt(self._ui, key, (plate.left + 28, plate.top - 13), _name(foe))
        place = slot.scale_by(0.3, 0.8).move_to(bottom=slot.bottom)  # which it leaves to strike
        self._ui.notices.keep_clear(canvas, cap, place)
        box = FRect(slot.left, top, slot.w, plate.bottom + 5 - top)
        attack, tip = partial(self._attack, foe), partial(self._tip, foe, box)
        control = Control(_name(foe), box, attack, (digit,), tip=tip)
        is_pointed_at = self._ui.controls.add(control) and self._pointing() != self._pointer
        if is_pointed_at and not foe.is_shielded:
            context.marked = foe.id
        is_struck = self._director.reactions.has_number(foe.id)
        if (is_target or foe.is_shielded) and not is_struck:  # its numbers stand there
            inspect = context.inspect_key if self._ui.focus.is_at(_name(foe)) else None
            intents.draw_tag(self._ui, foe, self._foes, box.midtop, room, inspect)

    def _lift_tooltip(self, view: BattleView) -> None:
        """Grow the hovered enemy's control, so that its tooltip clears the neighbours' signs."""
        controls = self._ui.controls
        line = [controls.find(_name(foe)) for foe in view.foes if not foe.is_boss]
        for index, control in enumerate(line):
            if control and control.name == controls.hovered and not self._ui.focus.at:
                top = min(it.box.top for it in line[max(0, index - 1) : index + 2] if it)
                control.box.update(control.box.left, top, control.box.w, control.box.bottom - top)

    def _attack(self, foe: Foe) -> None:
        self._attacked_at = self._ui.controls.mouse
        self._context.attempt(Attack(foe.id))

    def _pointing(self) -> object:
        return self._ui.focus.at.name if self._ui.focus.at else self._ui.controls.mouse

    def _tip(self, foe: Foe, box: FRect) -> Tip | None:
        """An enemy's tooltip. The focus is mostly on one, so there it waits to be asked for."""
        is_unasked = not self._is_inspecting if self._ui.focus.at else self._is_attacking()
        if is_unasked or self._director.is_busy:  # it would cover the blows
            return None
        canvas, tip = self._ui.canvas, intents.foe_tip(foe, self._foes)
        bosses = (self._ui.controls.find(_name(it)) for it in self._foes if it.is_boss)
        boss = next(bosses, None)
        if boss and boss.box.left < box.left and fits_left_of(boss.box):  # so as not to cover him
            return beside(canvas, tip, boss.box)
        return clear_of(canvas, tip, box)

    def _is_attacking(self) -> bool:
        """Whether the mouse still rests where it last clicked on an enemy."""
        return self._ui.controls.mouse == self._attacked_at

    def _inspect(self) -> None:
        focus = self._ui.focus
        is_on_a_foe = bool(focus.at and focus.at.name.startswith("foe:"))
        self._is_inspecting = not (self._is_inspecting and is_on_a_foe)
        self._ui.speaker.play("tick")
        if not is_on_a_foe:
            self._guided_to = None
            focus.turn_on()

    def _announce_party(self, canvas: Canvas, view: BattleView) -> None:
        """How they work together, until the player has chosen his first action."""
        if not view.party or view.turn > 1 or self._director.actors[HERO].move:
            return
        name = canvas.lettering(view.party.name, 22, palette.GOLD, "heading", is_outlined=True)
        about = canvas.wrapped(view.party.about, 330, 16, palette.TEXT, True)
        wish = FRect(8, TOP + 28, 366, canvas.measure(about)[1] + 52)

        def paint(box: FRect) -> None:
            canvas.box(chrome.panel, box, palette.TRIM, False)
            canvas.put(name, (box.centerx, box.top + 22))
            canvas.put(about, (box.centerx, box.top + 36), "midtop")

        self._ui.notices.show("party", wish, paint)

    def _announce_end(self, canvas: Canvas, field: FRect) -> None:
        if verdict := self._director.verdict:
            colour = palette.GOLD if verdict.end == "victory" else palette.PINK
            text = narration.ending(self._context.tables, verdict.end, verdict.killer)
            words = canvas.lettering(
                text, 60, colour, "heading", is_outlined=True, fit=field.w - 80
            )
            wish = FRect((0, 0), canvas.measure(words)).move_to(
                center=(field.centerx, field.h * 0.32)
            )
            self._ui.notices.show("verdict", wish, lambda box: canvas.put(words, box.center))


def _name(foe: Foe) -> str:
    return f"foe:{foe.number}"
