"""The victory and defeat windows (L34)."""

from collections.abc import Sequence
from typing import NamedTuple

import pygame
from pygame import FRect

from shardkeep.campaigns.loop.text import descriptions
from shardkeep.campaigns.story import story
from shardkeep.text import number, tr
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.art.sprites import PLAIN
from shardkeep.ui.loop.context import LoopContext
from shardkeep.ui.menus.story_art import draw_shard
from shardkeep.ui.toolkit import widgets
from shardkeep.ui.toolkit.canvas import COMPACT, Canvas
from shardkeep.ui.toolkit.controls import Action
from shardkeep.ui.toolkit.screen import Screen

SIZE = (820, 544)
MOST_SOURCES = 5
KEY_DELAY = 1


class Exit(NamedTuple):
    """A button. The first is the one that Enter and Esc press."""

    name: str
    label: str
    action: Action
    tip: str = ""


class EndScreen(Screen):
    is_pop_up = True
    least = COMPACT

    def __init__(self, context: LoopContext, exits: Sequence[Exit]) -> None:
        super().__init__(context.ui)
        self._run, self._exits, self._setup = context.run, exits, context.game.setup
        self._summary, profile = context.game.summary(), context.session.profile
        self._opened_at = self.ui.time
        self._is_won = self._summary.outcome == "won"
        is_kept = context.session.is_kept
        earlier = profile.results(self._setup.campaign, self._setup.world_id)
        is_scored = is_kept and not self._setup.mods and (self._is_won or not self._run.world.goal)
        score = descriptions.score(self._summary)
        self._is_best = is_scored and all(score > descriptions.score(result) for result in earlier)
        lit = {*context.game.milestones()} - {*profile.milestones} if is_kept else set()
        self._shards = [shard for shard in story().shards if shard.milestone in lit]
        self.ui.speaker.play_music(None)
        self.ui.speaker.play("shard" if self._shards else "victory" if self._is_won else "defeat")

    def draw(self, canvas: Canvas) -> None:
        box = canvas.centred(*SIZE).move(0, 10)
        title = tr("Victory!") if self._is_won else tr("Defeat")
        widgets.pop_up(self.ui, box, title, palette.LEAF if self._is_won else palette.WINE)
        inner = box.inflate(-64, 0)
        cause = self._cause()
        canvas.heading(cause, (box.centerx, box.top + 56), 24, palette.WHITE, fit=inner.w)
        self._draw_figures(canvas, FRect(inner.left, box.top + 80, 300, 226))
        self._draw_damage(canvas, FRect(inner.left + 312, box.top + 80, inner.w - 312, 226))
        self._draw_remark(canvas, FRect(inner.left, box.top + 314, inner.w, 100))
        self._draw_unlocks(canvas, (box.centerx, box.top + 440))
        # An Enter or an A that was meant for a card or the shop must not skip this window.
        self.steers_itself = self.ui.time <= self._opened_at + KEY_DELAY
        self._draw_exits(box, None if self.steers_itself else pygame.K_RETURN)

    def _draw_exits(self, box: FRect, key: int | None) -> None:
        ui, count = self.ui, len(self._exits)
        place = FRect(0, 0, 244 if count > 1 else 300, 54)
        for index, (name, label, action, about) in enumerate(self._exits):
            x = box.centerx + (index - (count - 1) / 2) * 256
            place = place.move_to(midbottom=(x, box.bottom - 22))
            colour, its_key = (palette.BUTTON, None) if index else (palette.LEAF, key)
            tip = widgets.plain_tip("", about) if about else None
            widgets.button(ui, name, place, label, action, colour, key=its_key, tip=tip)
        if key:
            ui.controls.shortcut("escape", self._exits[0].action, pygame.K_ESCAPE)

    def _cause(self) -> str:
        state, world = self._run.state, self._run.world
        if self._is_won:
            return tr("{world} is won.", world=world.name)
        if state.killer:
            killer = self._run.content.enemies[state.killer]
            cycle = state.cycles + 1
            if killer.is_boss:
                return tr("Slain by {boss} in cycle {cycle}.", boss=killer.name, cycle=cycle)
            return tr("Slain by a {enemy} in cycle {cycle}.", enemy=killer.name, cycle=cycle)
        return tr(
            "The deadline passed, short of {goal}.", goal=descriptions.goal_phrase(world.goal)
        )

    def _draw_figures(self, canvas: Canvas, box: FRect) -> None:
        figures = self._summary.figures
        rows = (
            ("hourglass", tr("Game time"), descriptions.clock(figures["seconds"])),
            ("cycle", tr("Cycles completed"), f"{figures['cycles']:,}"),
            (
                "experience",
                tr("XP") if self._run.world.goal else tr("Score"),
                f"{figures['experience']:,}",
            ),
            ("coin", tr("Gold"), f"{figures['gold']:,}"),
            ("skull", tr("Enemies slain"), f"{sum(figures['kills'].values()):,}"),
        )
        canvas.box(chrome.slot, box)
        about = tr("{mode}, seed {seed}", mode=self._run.mode.name, seed=str(self._setup.seed))
        canvas.heading(about, (box.centerx, box.top + 26), 19, fit=box.w - 24)
        for index, (icon, label, value) in enumerate(rows):
            y = box.top + 60 + index * 35
            canvas.sprite(icon, (box.left + 32, y), 30)
            canvas.text(label, (box.left + 56, y), 17)
            canvas.heading(value, (box.right - 18, y), 20, palette.WHITE, "midright", fit=120)

    def _draw_damage(self, canvas: Canvas, box: FRect) -> None:
        damage: dict[str, float] = self._summary.figures["damage_taken"]
        canvas.box(chrome.slot, box)
        canvas.heading(tr("What dealt you damage"), (box.centerx, box.top + 26), 19)
        if not damage:
            canvas.text(tr("Not a scratch."), box.center, 17, palette.MUTED, "center")
        total = sum(damage.values())
        for index, kind in enumerate(sorted(damage, key=lambda k: -damage[k])[:MOST_SOURCES]):
            y = box.top + 60 + index * 35
            canvas.sprite(kind, (box.left + 34, y), 40)
            canvas.text(self._run.content.enemies[kind].name, (box.left + 60, y), 17, fit=104)
            label = f"{number(damage[kind])}  ({damage[kind] / total:.0%})"
            track = FRect(box.left + 170, y - 13, box.w - 188, 26)
            widgets.bar(canvas, track, damage[kind] / total, palette.RED, label)

    def _draw_remark(self, canvas: Canvas, box: FRect) -> None:
        state = self._run.state
        remark = story().remark("loop", state.ending or "goal", self._setup.seed + state.ticks)
        canvas.box(chrome.parchment, box)
        canvas.sprite("keeper", (box.left + 56, box.centery - 2), 88)
        name = canvas.lettering(tr("The Keeper"), 18, palette.WINE, "heading")
        canvas.put(name, (box.left + 110, box.top + 14), "topleft")
        canvas.paragraph(
            f"“{remark}”", (box.left + 110, box.top + 38), box.w - 130, 17, palette.INK
        )

    def _draw_unlocks(self, canvas: Canvas, centre: tuple[float, float]) -> None:
        unlocks = [tr("{shard} is lit!", shard=shard.name) for shard in self._shards]
        if self._is_best:
            unlocks.append(tr("Your best result here!"))
        if unlocks:
            words_box = canvas.heading("   ".join(unlocks), (centre[0] + 22, centre[1]), 22)
            icon = (words_box.left - 28, centre[1])
            if self._shards:
                draw_shard(canvas, self._shards[0], icon, 50, PLAIN)
            else:
                canvas.sprite("crown", icon, 42)
