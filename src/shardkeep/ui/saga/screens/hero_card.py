"""A hero's card in the lobby: who he is and what he starts with, or how he is opened."""

from collections.abc import Callable
from typing import NamedTuple

from pygame import FRect

from shardkeep.engine.core.achievements import Achievement
from shardkeep.saga.content.derived import Content
from shardkeep.saga.content.schema import Ability
from shardkeep.saga.fields.raid import weapon_look
from shardkeep.saga.state import Held
from shardkeep.saga.text.descriptions import describe
from shardkeep.text import number, tr
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.art.sprites import PLAIN, Look
from shardkeep.ui.play.animator import Animator
from shardkeep.ui.realms.hud.icons import item_sprite
from shardkeep.ui.saga.scene.gate.cast import weapon_in_hand
from shardkeep.ui.toolkit import widgets
from shardkeep.ui.toolkit.controls import Action, Control, Tip
from shardkeep.ui.toolkit.screen import Ui

WORDS, SLOT = 114, 44  # the height beneath the picture, and the side of a starting item
LOCKED = Look(tint="dim")


class HeroCard(NamedTuple):
    content: Content
    kind: str
    lock: Achievement | None
    best_score: int

    def draw(
        self, ui: Ui, animator: Animator, box: FRect, choose: Action, key: int, *, is_chosen: bool
    ) -> None:
        canvas, hero = ui.canvas, self.content.tables.heroes[self.kind]
        refusal = tr("To open this hero: {task}", task=self.lock.task) if self.lock else None
        is_hovered = ui.controls.add(Control(f"hero:{self.kind}", box, choose, (key,), refusal))
        if is_chosen:
            canvas.box(chrome.plate, box.inflate(8, 6).move(0, -2), palette.GOLD, 0.55, 20)
        edge = palette.TRIM if is_hovered and not refusal else palette.EDGE
        canvas.box(chrome.panel, box, palette.GOLD if is_chosen else edge, is_chosen)
        inner = box.inflate(-28, -30).move(0, -2)
        stage = inner.move_to(h=inner.h - WORDS)
        self._draw_portrait(ui, animator, stage, is_chosen=is_chosen)
        self._draw_kit(ui, stage.inflate(-10, -10))
        health = max(1, self.content.tables.rules.hero.health + hero.vigour)
        canvas.sprite("heart", (stage.left + 18, stage.bottom - 18), 24)
        canvas.heading(
            number(health), (stage.left + 32, stage.bottom - 18), 16, palette.WHITE, "midleft"
        )
        widgets.prompt(ui, key, (stage.left + 30, stage.top + 18))
        colour = palette.MUTED if self.lock else palette.GOLD
        canvas.heading(hero.name, (box.centerx, stage.bottom + 18), 26, colour, fit=inner.w)
        about, ink = (refusal, palette.CREAM) if refusal else (hero.about, palette.TEXT)
        canvas.paragraph(about, (box.centerx, stage.bottom + 37), inner.w, 15, ink, "midtop")
        if self.best_score:
            best = tr("Best score: {score}", score=self.best_score)
            canvas.text(best, (box.centerx, inner.bottom - 8), 14, palette.GOLD, "center", inner.w)

    def _draw_portrait(self, ui: Ui, animator: Animator, stage: FRect, *, is_chosen: bool) -> None:
        canvas = ui.canvas
        canvas.box(chrome.slot, stage)
        size = min(stage.h * 0.9, stage.w - SLOT - 24) // 4 * 4
        foot = (stage.centerx - SLOT * 0.75, stage.centery + size * 0.44)
        if not self.lock:
            light = palette.FIRE if is_chosen else palette.VIOLET
            canvas.shape(chrome.glow, widgets.square((foot[0], stage.centery), size), light, 0.14)
        weapon = weapon_in_hand(self.content, Held(self.content.tables.heroes[self.kind].weapon))
        figure = animator.figure(canvas, self.kind, size, holding=weapon, has_shadow=True)
        phase = ui.ambient_time / figure.seconds("idle") if is_chosen else 0
        figure.draw(foot, "idle", phase, tint=LOCKED.tint if self.lock else None)
        if self.lock:
            canvas.sprite("lock", (foot[0], stage.bottom - 34), 52)

    def _draw_kit(self, ui: Ui, room: FRect) -> None:
        tables = self.content.tables
        hero = tables.heroes[self.kind]
        weapon = item_sprite(weapon_look(self.content, Held(hero.weapon)))
        kit = (
            (weapon, tables.weapons[hero.weapon], tr("Starting weapon")),
            (hero.relic, tables.relics[hero.relic], tr("Starting relic")),
            (hero.card, tables.cards[hero.card], tr("A card that only this hero is dealt")),
        )
        side = min(SLOT, room.h / len(kit) - 2)
        for index, (sprite, spec, role) in enumerate(kit):
            slot = widgets.square(
                (room.right - side / 2, room.centery + (index - 1) * (side + 3)), side
            )
            ui.canvas.shape(chrome.socket, slot, palette.EDGE if self.lock else palette.TRIM)
            ui.canvas.sprite(sprite, slot.center, side * 0.8, LOCKED if self.lock else PLAIN)
            widgets.explain(ui, f"kit:{self.kind}:{index}", slot, _tip(spec, role))


def _tip(spec: Ability, role: str) -> Callable[[], Tip]:
    return widgets.plain_tip(spec.name, *filter(None, (role, describe(spec))))
