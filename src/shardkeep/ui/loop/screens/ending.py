"""The victory and defeat windows (L34)."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

import pygame
from pygame import FRect

from shardkeep.campaigns.loop.rules.credit import credits_by_kind
from shardkeep.campaigns.loop.state import Credit
from shardkeep.campaigns.loop.text import descriptions
from shardkeep.campaigns.story import story
from shardkeep.text import number, percent, quoted, tr, tr_later
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.art.sprites import PLAIN
from shardkeep.ui.loop.context import LoopContext
from shardkeep.ui.loop.hud.tooltips import work_done
from shardkeep.ui.loop.screens.credit_map import CreditMap
from shardkeep.ui.menus.story_art import draw_shard
from shardkeep.ui.toolkit import widgets
from shardkeep.ui.toolkit.canvas import COMPACT, Canvas
from shardkeep.ui.toolkit.controls import Action, Control
from shardkeep.ui.toolkit.screen import Screen

SIZE = (1000, 544)
MOST_SOURCES, MOST_CREDITS = 5, 8
KEY_DELAY = 1
TITLES = {"won": tr_later("Victory!"), "lost": tr_later("Defeat"), None: tr_later("The end")}


class Exit(NamedTuple):
    """A button that leaves the ending. Enter presses the first."""

    name: str
    label: str
    action: Action
    tip: str = ""


class EndScreen(Screen):
    is_pop_up = True
    least = COMPACT

    def __init__(self, context: LoopContext, exits: Sequence[Exit], leave: Action) -> None:
        super().__init__(context.ui)
        self._leave = leave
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
        title = tr(TITLES[self._summary.outcome])
        widgets.pop_up(self.ui, box, title, palette.LEAF if self._is_won else palette.WINE)
        # An Enter or an A that was meant for a card or the shop must not skip this window.
        self.steers_itself = self.ui.time <= self._opened_at + KEY_DELAY
        # First, so that the focus starts there.
        self._draw_exits(box, None if self.steers_itself else pygame.K_RETURN)
        inner = box.inflate(-48, 0)
        cause = self._cause()
        canvas.heading(cause, (box.centerx, box.top + 56), 24, palette.WHITE, fit=inner.w)
        figures = FRect(inner.left, box.top + 76, 272, 252)
        dealt = figures.move_to(left=figures.right + 8, w=364)
        self._draw_figures(canvas, figures)
        self._draw_credits(canvas, dealt)
        taken = dealt.move_to(left=dealt.right + 8, w=inner.right - dealt.right - 8)
        self._draw_damage(canvas, taken)
        self._draw_remark(canvas, FRect(inner.left, box.top + 334, inner.w, 90))
        self._draw_unlocks(canvas, (box.centerx, box.top + 445))

    def _draw_exits(self, box: FRect, key: int | None) -> None:
        ui, count = self.ui, len(self._exits)
        place = FRect(0, 0, 228 if count > 1 else 300, 54)
        for index, (name, label, action, about) in enumerate(self._exits):
            x = box.centerx + (index - (count - 1) / 2) * 240
            place = place.move_to(midbottom=(x, box.bottom - 22))
            colour, its_key = (palette.BUTTON, None) if index else (palette.LEAF, key)
            tip = widgets.plain_tip("", about) if about else None
            widgets.button(ui, name, place, label, action, colour, key=its_key, tip=tip)
        if key:
            ui.controls.shortcut("escape", self._leave, pygame.K_ESCAPE)

    def _cause(self) -> str:
        state, world = self._run.state, self._run.world
        if self._is_won:
            return tr("{world} is won.", world=world.shown_name)
        if self._summary.outcome is None:
            return tr("You leave the road in cycle {cycle}.", cycle=state.cycles + 1)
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
            ("cycle", tr("Cycles completed"), number(figures["cycles"])),
            (
                "experience",
                tr("XP") if self._run.world.goal else tr("Score"),
                number(figures["experience"]),
            ),
            ("coin", tr("Gold"), number(figures["gold"])),
            ("skull", tr("Enemies slain"), number(sum(figures["kills"].values()))),
        )
        canvas.box(chrome.slot, box)
        about = tr("{mode}, seed {seed}", mode=self._run.mode.name, seed=str(self._setup.seed))
        canvas.heading(about, (box.centerx, box.top + 26), 19, fit=box.w - 24)
        for index, (icon, label, value) in enumerate(rows):
            y = box.top + 66 + index * 39
            canvas.sprite(icon, (box.left + 26, y), 30)
            figure = canvas.heading(value, (box.right - 14, y), 20, palette.WHITE, "midright", 104)
            canvas.text(label, (box.left + 48, y), 16, fit=figure.left - box.left - 52)

    def _draw_damage(self, canvas: Canvas, box: FRect) -> None:
        damage: dict[str, float] = self._summary.figures["damage_taken"]
        canvas.box(chrome.slot, box)
        canvas.heading(tr("What dealt you damage"), (box.centerx, box.top + 26), 19, fit=box.w - 24)
        if not damage:
            canvas.text(tr("Not a scratch."), box.center, 17, palette.MUTED, "center")
        total = sum(damage.values())
        for index, kind in enumerate(sorted(damage, key=lambda k: -damage[k])[:MOST_SOURCES]):
            row = FRect(box.left + 8, box.top + 48 + index * 39, box.w - 20, 38)
            track = _draw_row(canvas, row, kind, self._run.content.enemies[kind].name, 134)
            _draw_share(canvas, track, damage[kind], total, palette.RED)

    def _draw_credits(self, canvas: Canvas, box: FRect) -> None:
        """The hero's damage and each kind of building's, then what the others did (L42)."""
        state, names = self._run.state, self._run.content.buildings
        canvas.box(chrome.slot, box)
        canvas.heading(tr("Who did the work"), (box.centerx, box.top + 26), 19, fit=box.w - 24)
        rows = [(Credit("hero", state.hero_damage), 0), *credits_by_kind(state)][:MOST_CREDITS]
        total, pitch = sum(credit.damage for credit, _ in rows), min(39, (box.h - 50) / len(rows))
        for index, (credit, count) in enumerate(rows):
            row = FRect(box.left + 8, box.top + 44 + index * pitch, box.w - 20, pitch)
            label = tr("You")
            if count:
                label = tr("{building} ×{count}", building=names[credit.kind].name, count=count)
                tip = widgets.plain_tip("", tr("See on the map what each one did."))
                show = partial(self._open_map, credit.kind)
                if self.ui.controls.add(Control(f"credit:{credit.kind}", row, show, tip=tip)):
                    canvas.box(chrome.plate, row.inflate(6, 0), palette.PLUM, 0.35, 5)
            track = _draw_row(canvas, row, credit.kind, label, 184)
            if credit.damage:
                _draw_share(canvas, track, credit.damage / 100, total / 100, palette.OCHRE)
            else:
                canvas.text(work_done(credit), track.center, 15, palette.MUTED, "center", track.w)

    def _open_map(self, kind: str) -> None:
        self.ui.open(CreditMap(self.ui, self._run, kind))

    def _draw_remark(self, canvas: Canvas, box: FRect) -> None:
        state = self._run.state
        occasion = state.ending if state.ending and self._summary.outcome else "deadline"
        remark = story().remark("loop", occasion, self._setup.seed + state.ticks)
        canvas.box(chrome.parchment, box)
        canvas.sprite("keeper", (box.left + 56, box.centery - 2), 80)
        name = canvas.lettering(tr("The Keeper"), 18, palette.WINE, "heading")
        canvas.put(name, (box.left + 110, box.top + 11), "topleft")
        canvas.paragraph(
            quoted(remark), (box.left + 110, box.top + 35), box.w - 130, 17, palette.INK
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


def _draw_row(canvas: Canvas, row: FRect, sprite: str, label: str, width: float) -> FRect:
    """Draw a picture and its label in `width`, and return the place for a bar beside them."""
    canvas.sprite(sprite, (row.left + 19, row.centery), 38 if row.h >= 38 else 28)
    canvas.text(label, (row.left + 40, row.centery), 15, fit=width - 42)
    return FRect(row.left + width, row.centery - 11, row.w - width, 23)


def _draw_share(canvas: Canvas, track: FRect, amount: float, total: float, colour: str) -> None:
    """Draw a share as a flat, dark bar, so that its figure can be read over it."""
    canvas.box(chrome.plate, track, palette.PIT, 1, 5)
    bar = track.move_to(w=max(6, track.w * amount / total))
    canvas.box(chrome.plate, bar, palette.mix(colour, palette.PIT, 0.35), 1, 5)
    figure = f"{number(round(amount))}  ({percent(amount / total)})"
    canvas.heading(figure, track.move(-4, 0).midright, 17, palette.WHITE, "midright", track.w - 6)
