"""Saga's lobby: its heroes and ranks, today's twists, and how far each saved run has come."""

from collections.abc import Sequence
from datetime import date
from functools import lru_cache, partial

import pygame
from pygame import FRect

from shardkeep.campaigns.daily import daily_game, today
from shardkeep.engine.core.game import Game
from shardkeep.engine.formats.save import Summary
from shardkeep.saga.content.loading import NAME, saga_content
from shardkeep.saga.content.schema import Handicap
from shardkeep.saga.game import SagaGame
from shardkeep.saga.rules.score import score
from shardkeep.saga.text.descriptions import describe
from shardkeep.text import DOT, tr, tr_count, tr_later
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.art.sprites import PLAIN, Look
from shardkeep.ui.lobby.save_card import Pip, Progress
from shardkeep.ui.lobby.screen import FOOTER, GAP, Lobby
from shardkeep.ui.menus.enabled_mods import working_mods
from shardkeep.ui.play.animator import Animator
from shardkeep.ui.saga.screens.career import Career
from shardkeep.ui.saga.screens.hero_card import HeroCard
from shardkeep.ui.saga.screens.road_picture import paint_road
from shardkeep.ui.toolkit import widgets
from shardkeep.ui.toolkit.canvas import Canvas
from shardkeep.ui.toolkit.pager import Pager
from shardkeep.ui.toolkit.screen import Ui

ACROSS = 4  # heroes to a page; a mod may add more
LOWER_ROW, RANK_SHARE, BEGIN_WIDTH = 180, 0.36, 206


class SagaLobby(Lobby):
    campaign = NAME
    premise = tr_later(
        "One hero and one life. By day you build the road, at dusk you fight in what you built, "
        "and at night you face what you left alive."
    )

    def __init__(self, ui: Ui) -> None:
        """It opens on the last run's hero, and on the highest rank that is open."""
        super().__init__(ui)
        content, career = saga_content(working_mods(ui, NAME)), Career(self.profile)
        self._ranks, self._emblems = list(content.tables.ranks.values()), list(content.tables.ranks)
        self._cards = [
            HeroCard(content, kind, career.lock(hero), career.best_score(kind))
            for kind, hero in content.tables.heroes.items()
        ]
        self._cards[0] = self._cards[0]._replace(lock=None)  # or a mod could lock them all
        last = career.runs[-1].choices.get("hero") if career.runs else None
        chosen = next((it for it in self._cards if it.kind == last and not it.lock), self._cards[0])
        self.hero, self._best_score = chosen.kind, career.best_score()
        self.rank = self._top_rank = min(career.top_rank, len(self._ranks))
        self._pager, self._animator = Pager(ui, has_keys=True), Animator(ui)
        self._pager.show(self._cards.index(chosen))

    def draw_choices(self, canvas: Canvas, body: FRect) -> None:
        lower = body.move_to(h=LOWER_ROW).move_to(bottom=body.bottom)
        self._draw_heroes(body.move_to(h=lower.top - body.top - 4).move(0, 2))
        begin = lower.move_to(w=BEGIN_WIDTH).move_to(right=lower.right)
        ranks = lower.move_to(w=lower.w * RANK_SHARE).move_to(right=begin.left - 4)
        twists = lower.move_to(w=ranks.left - lower.left - 4)  # away from Begin, which has none
        for panel, draw in (
            (ranks, self._draw_rank),
            (twists, self._draw_twists),
            (begin, self._draw_begin),
        ):
            canvas.box(chrome.panel, panel, palette.EDGE, False)
            draw(canvas, panel.inflate(-34, -32).move(0, -2))

    def _draw_heroes(self, row: FRect) -> None:
        if len(self._cards) > ACROSS:
            row = row.move_to(h=row.h - FOOTER + 8)
        shown, pitch = self._pager.page(self._cards, ACROSS, row), (row.w + GAP) / ACROSS
        left = row.centerx - (len(shown) * pitch - GAP) / 2
        for place, (_, card) in enumerate(shown):
            box = FRect(left + place * pitch, row.top, pitch - GAP, row.h)
            choose = partial(self._choose, card.kind)
            card.draw(
                self.ui,
                self._animator,
                box,
                choose,
                pygame.K_1 + place,
                is_chosen=card.kind == self.hero,
            )
        self._animator.work()
        self._pager.draw(FRect(row.left, row.bottom, row.w, FOOTER - 8))

    def _choose(self, hero: str) -> None:
        self.ui.speaker.play("click")
        self.hero = hero

    def _draw_rank(self, canvas: Canvas, box: FRect) -> None:
        rank, ranks = self.rank, self._ranks
        title = tr("Rank {rank}", rank=rank)
        if rank:
            title = tr("Rank {rank}: {rule}", rank=rank, rule=ranks[rank - 1].name)
        row = box.move_to(h=42)
        canvas.heading(title, row.center, 23, fit=row.w - 110)
        self._draw_rank_buttons(row)
        self._draw_rank_pips(canvas, FRect(box.left, row.bottom + 1, box.w, 32))
        words = describe(ranks[rank - 1]) if rank else tr("The plain rules.")
        if rank > 1:
            earlier = tr_count(
                "The rule below it holds too.", "The {count} rules below it hold too.", rank - 1
            )
            words = f"{words} {earlier}"
        canvas.paragraph(words, (box.centerx, row.bottom + 36), box.w, 15, anchor="midtop")
        if rank == self._top_rank < len(ranks):
            opens = tr("A win opens rank {rank}: {rule}.", rank=rank + 1, rule=ranks[rank].name)
            canvas.text(opens, (box.centerx, box.bottom - 8), 14, palette.GOLD, "center", box.w)

    def _draw_rank_buttons(self, row: FRect) -> None:
        lowest = None if self.rank else tr("This is the lowest rank.")
        highest = None
        if self.rank == len(self._ranks):
            highest = tr("This is the highest rank.")
        elif self.rank == self._top_rank:
            highest = tr("Win a run at this rank to open the next.")
        for name, glyph, left, step, refusal in (
            ("lower_rank", chrome.BACK, row.left, -1, lowest),
            ("higher_rank", chrome.PLAY, row.right - 48, 1, highest),
        ):
            turn = partial(setattr, self, "rank", self.rank + step)
            place = row.move_to(left=left, w=48)
            widgets.button(self.ui, name, place, "", turn, refusal=refusal, glyph=glyph)

    def _draw_rank_pips(self, canvas: Canvas, row: FRect) -> None:
        """Each names its rule when it is pointed at."""
        pitch = min(36, (row.w + 8) / max(1, len(self._ranks)))
        left = row.centerx - pitch * len(self._ranks) / 2
        for rank, rule in enumerate(self._ranks, 1):
            pip = widgets.square((left + (rank - 0.5) * pitch, row.centery), row.h)
            canvas.shape(chrome.socket, pip, palette.FIRE if rank <= self.rank else palette.EDGE)
            look = PLAIN if rank <= self.rank else Look(tint="dim")
            emblem = "lock" if rank > self._top_rank else self._emblems[rank - 1]
            canvas.sprite(emblem, pip.center, pip.h * 0.7, look)
            title = tr("Rank {rank}: {rule}", rank=rank, rule=rule.name)
            widgets.explain(self.ui, f"rank:{rank}", pip, widgets.plain_tip(title, describe(rule)))

    def _draw_twists(self, canvas: Canvas, box: FRect) -> None:
        canvas.sprite("calendar", (box.left + 12, box.top + 11), 26)
        title = tr("Twists in today's daily run only")
        canvas.heading(title, (box.left + 28, box.top + 11), 18, palette.SKY, "midleft", box.w - 28)
        twists = _twists(today())
        for index, (kind, twist) in enumerate(twists.items()):
            top = box.top + 28 + index * (box.h - 26) / len(twists)
            canvas.sprite(kind, (box.left + 20, top + 24), 40)
            canvas.heading(
                twist.name, (box.left + 44, top + 8), 16, anchor="midleft", fit=box.w - 44
            )
            canvas.paragraph(describe(twist), (box.left + 46, top + 18), box.w - 44, 14)

    def _draw_begin(self, canvas: Canvas, box: FRect) -> None:
        begin = partial(self.start, None, hero=self.hero, rank=self.rank)
        place, key = box.move_to(h=66), pygame.K_RETURN
        widgets.button(self.ui, "begin", place, tr("Begin"), begin, palette.LEAF, key=key)
        self.seed.draw(FRect(box.left + 2, place.bottom + 8, box.w - 4, 38))
        best = tr("Best score: {score}", score=self._best_score)
        words = best if self._best_score else tr("No score yet")
        canvas.text(words, (box.centerx, box.bottom - 10), 15, palette.GOLD, "center", box.w)

    def progress(self, game: Game) -> Progress:
        assert isinstance(game, SagaGame)
        run = game.run
        health = tr("{health} of {most} health", health=run.health, most=run.me.max_health)
        points = tr_count("{count} point", "{count} points", score(run))
        relics = [Pip(held.kind, is_held=True) for held in run.hero.relics]
        words = DOT.join((health, points))
        return Progress(game.caption(), words, relics, partial(paint_road, run))

    def best(self, results: Sequence[Summary]) -> str:
        return tr("Best score: {score}", score=max(it.count("score") for it in results))


@lru_cache(1)
def _twists(day: date) -> dict[str, Handicap]:
    game = daily_game(NAME, day)
    assert isinstance(game, SagaGame)
    return {kind: game.run.tables.twists[kind] for kind in game.state.twists}
