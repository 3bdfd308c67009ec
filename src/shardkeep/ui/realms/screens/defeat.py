"""What killed the hero, what it cost, and the way straight back in (R30)."""

import pygame
from pygame import FRect

from shardkeep.campaigns.realms.commands import Enter
from shardkeep.campaigns.realms.events import Defeated
from shardkeep.campaigns.realms.text.names import name_of, stage_title
from shardkeep.campaigns.story import story
from shardkeep.text import number, quoted, tr, tr_count
from shardkeep.text.punctuation import labelled
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.realms.context import RealmsContext
from shardkeep.ui.realms.screens.creature_pictures import cause_sprite
from shardkeep.ui.realms.screens.panel import Panel
from shardkeep.ui.realms.screens.portal import entrance_names, furthest
from shardkeep.ui.toolkit import widgets
from shardkeep.ui.toolkit.canvas import Canvas

SIZE = (980, 620)
MOST_BARS = 8
LOSS, LOSS_WITH_NOTE, REMARK, CHOICES = 76, 122, 88, 58  # heights
INPUT_GUARD_SECONDS = 0.5  # seconds; a key or click meant for the fight must not dismiss it


class DefeatScreen(Panel):
    def __init__(self, context: RealmsContext, event: Defeated) -> None:
        super().__init__(context)
        self._event, self._way = event, Enter(event.stage, furthest(self.run, event.stage))
        self._remark = story().remark(
            "realms", "defeat", context.game.setup.seed + context.game.defeats()
        )

    def draw(self, canvas: Canvas) -> None:
        window = self.window(canvas, SIZE, tr("Defeat"), palette.WINE)
        choices = FRect(window.left + 30, window.bottom - CHOICES - 28, window.w - 60, CHOICES)
        remark = choices.move_to(h=REMARK).move(0, -REMARK - 10)
        above = FRect(choices.left, window.top + 44, choices.w, remark.top - window.top - 52)
        loss = LOSS_WITH_NOTE if self.run.state.lost_and_found else LOSS
        self._draw_killer(canvas, above.move_to(size=(290, above.h - loss - 8)))
        self._draw_loss(canvas, above.move_to(size=(290, loss)).move_to(bottom=above.bottom))
        self._draw_wounds(canvas, above.move_to(w=above.w - 300).move(300, 0))
        self._draw_remark(canvas, remark)
        self._draw_choices(choices)

    def _draw_killer(self, canvas: Canvas, box: FRect) -> None:
        stage, cause, x = self._event.stage, self._event.cause, box.centerx
        canvas.box(chrome.slot, box)
        middle, size = (x, box.centery - 36), box.h - 112
        canvas.shape(chrome.glow, widgets.square(middle, size + 24), palette.RED)
        canvas.sprite(cause_sprite(self.run, cause), middle, size)
        canvas.text(tr("Slain by"), (x, box.bottom - 72), 15, palette.MUTED, "center")
        name = name_of(self.run.content, cause)
        canvas.heading(name, (x, box.bottom - 48), 24, palette.WHITE, fit=box.w - 16)
        where = tr("in {stage}", stage=stage_title(self.run.content, stage))
        canvas.text(where, (x, box.bottom - 21), 15, palette.MUTED, "center", box.w - 16)

    def _draw_loss(self, canvas: Canvas, box: FRect) -> None:
        gold, left, y = self._event.gold, box.left + 70, box.top + 26
        canvas.box(chrome.slot, box)
        canvas.sprite("coin", (box.left + 38, y + 12), 46)
        lost = tr("{gold} gold lost", gold=gold) if gold else tr("No gold lost")
        canvas.heading(lost, (left, y), 24, anchor="midleft", fit=box.right - left - 8)
        canvas.text(
            tr("You keep all your items."), (left + 2, y + 26), 16, fit=box.right - left - 8
        )
        if self.run.state.lost_and_found:
            where = tr("What lay on the ground is in any merchant's lost and found.")
            canvas.paragraph(where, (box.left + 16, y + 46), box.w - 28, 15, palette.GOLD)

    def _draw_wounds(self, canvas: Canvas, box: FRect) -> None:
        wounds = [
            (cause_sprite(self.run, it.cause), name_of(self.run.content, it.cause), it.count)
            for it in sorted(self._event.wounds, key=lambda wound: -wound.count)
        ]
        title = tr("Damage taken on this visit: {total}", total=sum(it[-1] for it in wounds))
        canvas.box(chrome.slot, box)
        canvas.heading(title, (box.centerx, box.top + 28), 20, fit=box.w - 20)
        least = (box.h - 60) / MOST_BARS
        if len(wounds) > MOST_BARS:
            wounds, rest = wounds[: MOST_BARS - 1], wounds[MOST_BARS - 1 :]
            others = tr_count("{count} other", "{count} others", len(rest))
            wounds.append(("skull", others, sum(amount for _, _, amount in rest)))
            tip = widgets.plain_tip(
                "", *(labelled(name, number(amount)) for _, name, amount in rest)
            )
            last = FRect(box.left, box.bottom - least - 10, 290, least)
            widgets.explain(self.ui, "other_wounds", last, tip)
        worst = max([1, *(amount for _, _, amount in wounds)])
        pitch = least * min(1.5, MOST_BARS / max(1, len(wounds)))
        for index, (sprite, name, amount) in enumerate(wounds):
            y = box.top + 52 + (index + 0.5) * pitch
            canvas.sprite(sprite, (box.left + 30, y), least - 2)
            canvas.text(name, (box.left + 54, y), 16, fit=276)
            track = FRect(box.left + 336, y - 11, box.w - 406, 22)
            widgets.bar(canvas, track, amount / worst, palette.RED)
            canvas.heading(number(amount), (box.right - 14, y), 18, palette.WHITE, "midright", 54)

    def _draw_remark(self, canvas: Canvas, box: FRect) -> None:
        canvas.box(chrome.parchment, box)
        canvas.sprite("keeper", (box.left + 58, box.centery - 2), 76)
        name = canvas.lettering(tr("The Keeper"), 18, palette.WINE, "heading")
        canvas.put(name, (box.left + 114, box.top + 12), "topleft")
        at = (box.left + 114, box.top + 34)
        canvas.paragraph(quoted(self._remark), at, box.w - 134, 17, palette.INK)

    def _draw_choices(self, box: FRect) -> None:
        stay, retry = box.move_to(w=290), FRect(box.left + 300, box.top, box.w - 300, box.h)
        entrance = entrance_names(self.run, self._way.stage)[self._way.portal]
        widgets.button(
            self.ui, "stay", stay, tr("Stay in the hub"), self._stay, key=pygame.K_ESCAPE
        )
        widgets.button(
            self.ui,
            "retry",
            retry,
            tr("Try again from: {entrance}", entrance=entrance),
            self._retry,
            palette.LEAF,
            key=pygame.K_RETURN,
            refusal=self.context.refusal(self._way),
            icon="portal",
        )

    def _stay(self) -> None:
        if self.age >= INPUT_GUARD_SECONDS:
            self.close()

    def _retry(self) -> None:
        if self.age >= INPUT_GUARD_SECONDS and self.context.attempt(self._way):
            self.close()
