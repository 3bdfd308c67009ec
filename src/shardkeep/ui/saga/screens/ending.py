"""The end of a run: its score, its road, what did the damage, and what it has opened."""

from collections.abc import Callable
from functools import partial

import pygame
from msgspec.structs import replace
from pygame import FRect

from shardkeep.campaigns import chosen_seed
from shardkeep.campaigns.daily import MODE, day_of, today
from shardkeep.playthrough.history import begin_again
from shardkeep.saga.rules.score import Part, parts
from shardkeep.saga.text.captions import Caption, relic_caption, shard_caption
from shardkeep.saga.text.descriptions import describe
from shardkeep.storage.profile import FinishedRun
from shardkeep.text import DOT, number, quoted, tr, tr_later
from shardkeep.text.runs import hero_and_rank
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.lobby.save_card import frame
from shardkeep.ui.navigation import begin_game
from shardkeep.ui.saga.context import SagaContext
from shardkeep.ui.saga.hud.relic_rail import draw_relic
from shardkeep.ui.saga.hud.tooltips import caption_tip
from shardkeep.ui.saga.remarks import keeper_says
from shardkeep.ui.saga.screens.career import Career
from shardkeep.ui.saga.screens.ending_panels import (
    TITHES_HEIGHT,
    draw_credits,
    draw_tithes,
    draw_unlocks,
    unlocks_of,
)
from shardkeep.ui.saga.screens.lobby import SagaLobby
from shardkeep.ui.saga.screens.road_picture import paint_road, road_grid, ruins
from shardkeep.ui.toolkit import widgets
from shardkeep.ui.toolkit.canvas import COMPACT, Canvas
from shardkeep.ui.toolkit.controls import Action, Tip
from shardkeep.ui.toolkit.screen import Screen

LARGEST = (1180, 670)
GAP, BUTTONS, REMARK, RELICS = 10, 54, 70, 46
COUNT_SECONDS = 1.0  # in which the score and the bars rise
DEAF_SECONDS = 0.5  # a press this early was meant for the fight
SCORED: dict[Part, str] = {
    "kills": tr_later("Enemies slain"),
    "raids": tr_later("Lairs raided, by their tiers"),
    "shards": tr_later("Shards"),
    "recipes": tr_later("Recipes"),
    "victory": tr_later("Victory"),
    "health": tr_later("Health left"),
    "rank": tr_later("Rank"),
}


class EndScreen(Screen):
    is_pop_up, least = True, COMPACT

    def __init__(self, context: SagaContext, leave: Action) -> None:
        super().__init__(context.ui)
        game, self._run, self._leave = context.game, context.run, leave
        self._context = context
        self._setup, self._summary = game.setup, game.summary()
        self._is_won, self._is_kept = game.outcome == "won", context.session.is_kept
        self._career = Career(context.session.profile, FinishedRun.of(game.setup, self._summary))
        self._killer, self._boss_left = game.killer_name(), context.boss_left
        self._remark = keeper_says(context, "won" if self._is_won else "lost")
        self._unlocks = (
            unlocks_of(self._run, self._career, self._next_rank) if self._is_kept else []
        )
        self._best_before, self._seconds = self._career.best_score(), 0.0
        self._road: tuple[object, pygame.Surface] | None = None

    @property
    def _next_rank(self) -> int | None:
        rank = self._run.state.rank + 1
        return rank if self._is_won and rank <= len(self._run.tables.ranks) else None

    def update(self, seconds: float) -> None:
        self._seconds += seconds

    @property
    def _risen(self) -> float:
        if self.ui.settings.reduced_motion:
            return 1
        return 1 - (1 - min(1, self._seconds / COUNT_SECONDS)) ** 3

    def draw(self, canvas: Canvas) -> None:
        size = (min(LARGEST[0], canvas.area.w - 16), min(LARGEST[1], canvas.area.h - 30))
        box = canvas.centred(*size).move(0, 11)
        title, colour = tr("The saga ends"), palette.WINE
        if self._is_won:
            title, colour = tr("Victory"), palette.OCHRE
        widgets.pop_up(self.ui, box, title, colour)
        inner = FRect(box.left + 22, box.top + 38, box.w - 44, box.h - 58)
        buttons = inner.move_to(h=BUTTONS).move_to(bottom=inner.bottom)
        remark = inner.move_to(h=REMARK).move_to(bottom=buttons.top - 6)
        body = inner.move_to(h=remark.top - inner.top - 6)
        left = body.move_to(w=body.w * 0.26)
        right = body.move_to(w=body.w * 0.33).move_to(right=body.right)
        middle = FRect(left.right + GAP, body.top, right.left - left.right - 2 * GAP, body.h)
        self._draw_result(canvas, left)
        self._draw_road(canvas, middle.move_to(h=middle.h - RELICS - 4).inflate(-4, -4))
        self._draw_relics(canvas, middle.move_to(h=RELICS).move_to(bottom=middle.bottom))
        if self._run.is_finale and self._run.state.tithed:
            right.h -= TITHES_HEIGHT + 4
            draw_tithes(self._context, canvas, right.move_to(top=right.bottom + 4, h=TITHES_HEIGHT))
        draw_credits(self.ui, self._run, right, self._risen)
        self._draw_remark(canvas, remark)
        self._draw_buttons(buttons)

    def _draw_result(self, canvas: Canvas, box: FRect) -> None:
        canvas.box(chrome.slot, box)
        score, x, width = self._summary.count("score"), box.centerx, box.w - 20
        canvas.heading(tr("Score"), (x, box.top + 22), 19)
        canvas.heading(number(round(score * self._risen)), (x, box.top + 60), 50, palette.WHITE)
        lines = [
            tr("{word}: {meaning}", word=tr(SCORED[part]), meaning=points)
            for part, points in parts(self._run).items()
            if points
        ]
        widgets.explain(self.ui, "score", box.move_to(h=86), widgets.plain_tip(tr("Score"), *lines))
        if self._is_kept and not self._setup.mods and score > self._best_before > 0:
            canvas.heading(tr("Your best yet!"), (x, box.top + 98), 17, palette.LIME, fit=width)
        elif self._best_before:
            best = tr("Best score: {score}", score=self._best_before)
            canvas.text(best, (x, box.top + 98), 15, palette.MUTED, "center", width)
        seed = tr("Seed {seed}", seed=str(self._setup.seed))
        origin = DOT.join((hero_and_rank(self._setup.choices), seed))
        canvas.text(origin, (x, box.top + 120), 14, palette.MUTED, "center", width)
        fate = canvas.paragraph(self._fate(), (x, box.top + 134), width, 15, anchor="midtop")
        figures = FRect(box.left + 8, fate.bottom + 4, box.w - 16, 28)
        self._draw_figures(canvas, figures)
        draw_unlocks(
            self.ui,
            self._unlocks,
            figures.move_to(top=figures.bottom + 2, h=box.bottom - figures.bottom - 8),
        )

    def _draw_figures(self, canvas: Canvas, row: FRect) -> None:
        tally, minutes = self._run.state.tally, round(self._summary.count("seconds") / 60)
        figures = (
            (
                "hourglass",
                tr("{minutes} min", minutes=minutes),
                tr("The run's length, at normal speed"),
            ),
            ("chest_golden", number(len(tally.raided)), tr("Lairs raided")),
            ("skull", number(sum(tally.kills.values())), tr("Enemies slain")),
        )
        place = row.move_to(w=row.w * 0.4)
        for icon, value, label in figures:
            canvas.sprite(icon, (place.left + 16, place.centery), 24)
            canvas.heading(value, (place.left + 30, place.centery), 16, palette.WHITE, "midleft")
            widgets.explain(self.ui, f"figure:{icon}", place, widgets.plain_tip(label))
            place = place.move_to(left=place.right, w=row.w * 0.28)

    def _fate(self) -> str:
        run = self._run
        if self._is_won:
            return tr("The Keep is yours.")
        if self._killer is None:
            return tr("You fell in {place}.", place=run.act.name)
        fate = tr("Slain in {place}: {killer}.", place=run.act.name, killer=self._killer)
        if run.is_finale:
            fate = tr("Slain by {killer}.", killer=self._killer)
        if self._boss_left is None:
            return fate
        boss, health, most = self._boss_left
        if boss == self._killer:
            return tr(
                "Slain by {boss}, with {health} of {most} health still to go.",
                boss=boss,
                health=health,
                most=most,
            )
        left = tr("{boss} had {health} of {most} health left.", boss=boss, health=health, most=most)
        return f"{fate} {left}"

    def _draw_road(self, canvas: Canvas, box: FRect) -> None:
        run = self._run
        if self._road is None or self._road[0] != (canvas, box.size):
            paint_road(run, sheet := canvas.sheet(box.size))
            self._road = (canvas, box.size), sheet.surface
        canvas.put(self._road[1], box.topleft, "topleft")
        frame(canvas, box)
        grid = road_grid(run, box)
        for cell, kind in ruins(run).items():
            tip = widgets.plain_tip(run.content.buildings[kind].name, tr("You raided it."))
            widgets.explain(
                self.ui, f"ruin:{cell}", widgets.square(grid.centre(*cell), grid.cell), tip
            )
        for it in run.state.road.buildings:
            spec, centre = run.content.buildings[it.kind], grid.centre(it.x, it.y)
            tip = widgets.plain_tip(spec.name, *filter(None, [describe(spec, run.tier(it.id))]))
            widgets.explain(self.ui, f"building:{it.id}", widgets.square(centre, grid.cell), tip)

    def _draw_relics(self, canvas: Canvas, row: FRect) -> None:
        """Draw the hero's relics, and then his shards."""
        run, relics, shards = self._run, self._run.hero.relics, self._run.hero.shards
        count = len(relics) + len(shards)
        pitch = min(row.h + 2, row.w / max(1, count))
        for index in range(count):
            x = row.centerx + (index - (count - 1) / 2) * pitch
            box = widgets.square((x, row.centery), pitch - 3)
            if index < len(relics):
                draw_relic(canvas, run.tables, held := relics[index], box)
                caption = partial(relic_caption, run, held.kind, held.level)
            else:
                canvas.sprite(shard := shards[index - len(relics)], box.center, box.w)
                caption = partial(shard_caption, run, shard)
            widgets.explain(self.ui, f"held:{index}", box, partial(_tip, caption))

    def _draw_remark(self, canvas: Canvas, box: FRect) -> None:
        canvas.box(chrome.parchment, box)
        canvas.sprite("keeper", (box.left + 48, box.centery - 2), box.h - 12)
        words = canvas.wrapped(quoted(self._remark), box.w - 116, 18, palette.INK)
        canvas.put(words, (box.left + 96, box.centery - 2), "midleft")

    def _draw_buttons(self, row: FRect) -> None:
        ui, rank = self.ui, self._run.state.rank
        exits: list[tuple[str, str, Action, int]] = [
            ("again", tr("Play again"), partial(self._play, rank), pygame.K_RETURN),
            ("lobby", tr("Choose a hero"), lambda: ui.open(SagaLobby(ui)), pygame.K_h),
            ("main_menu", tr("Main menu"), lambda: None, pygame.K_ESCAPE),
        ]
        if higher := self._next_rank:
            label = tr("Try rank {rank}", rank=higher)
            exits.insert(1, ("next_rank", label, partial(self._play, higher), pygame.K_r))
        pitch = min(270, (row.w + GAP) / len(exits))
        left = row.centerx - (pitch * len(exits) - GAP) / 2
        for index, (name, label, action, key) in enumerate(exits):
            place = FRect(left + index * pitch, row.top, pitch - GAP, row.h)
            colour = palette.BUTTON if index else palette.LEAF
            widgets.button(
                ui, name, place, label, partial(self._leave_for, action), colour, key=key
            )

    def _leave_for(self, action: Action) -> None:
        if self._seconds < DEAF_SECONDS:
            return
        self._leave()
        if self not in self.ui.screens:  # or else saving failed, and the player is being asked
            action()

    def _play(self, rank: int) -> None:
        """With the same hero and mods, on a new road. A daily run's twists are left behind."""
        setup = self._setup
        mode = MODE if day_of(setup, today()) else setup.mode
        setup = replace(setup, seed=chosen_seed(None), mode=mode)
        begin_game(self.ui, begin_again(replace(setup, choices=setup.choices | {"rank": rank})))


def _tip(caption: Callable[[], Caption]) -> Tip:
    return caption_tip(caption())
