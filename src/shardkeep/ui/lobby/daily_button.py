"""The button that starts or continues today's daily run, and shows its result."""

from collections.abc import Callable, Sequence
from datetime import date
from functools import partial

import pygame
from pygame import FRect

from shardkeep.campaigns.daily import daily_game, daily_seed, is_daily, today
from shardkeep.engine.formats.save import Summary
from shardkeep.storage.profile import Profile
from shardkeep.storage.saves import Save
from shardkeep.text import tr, tr_later
from shardkeep.text.languages import day_and_month
from shardkeep.ui.art import palette
from shardkeep.ui.navigation import begin_game, resume_game
from shardkeep.ui.toolkit import widgets
from shardkeep.ui.toolkit.screen import Ui

ABOUT = tr_later(
    "Everybody plays the same game today, without mods. A new one comes at midnight UTC."
)


class DailyButton:
    def __init__(
        self, ui: Ui, campaign: str, profile: Profile, best: Callable[[Sequence[Summary]], str]
    ) -> None:
        """`best` puts a day's results into words."""
        self._ui, self._campaign, self._best = ui, campaign, best
        self._runs = [
            run for run in profile.runs if run.campaign == campaign and run.summary.outcome
        ]
        self._results: dict[date, list[Summary]] = {}

    def draw(self, box: FRect, saves: Sequence[Save]) -> None:
        ui, day = self._ui, today()
        save = next((save for save in saves if is_daily(save.setup, day)), None)
        play = partial(resume_game, ui, save) if save else partial(self._begin, day)
        seed = tr("Seed {seed}", seed=str(daily_seed(self._campaign, day)))
        tip = widgets.plain_tip(tr("Daily run"), tr(ABOUT), seed, *([save.caption] if save else []))
        widgets.button(
            ui, "daily", box, "", play, palette.BLUE, key=pygame.K_d, icon="calendar", tip=tip
        )
        left, width = box.left + 50, box.w - 90
        name = tr("Daily run, {day}", day=day_and_month(day))
        ui.canvas.heading(name, (left, box.centery - 12), 19, palette.WHITE, "midleft", width)
        status = self._status(day, save)
        ui.canvas.text(status, (left + 2, box.centery + 10), 15, palette.WHITE, fit=width)

    def _status(self, day: date, save: Save | None) -> str:
        """The day's result. A win shows even while its save exists, as play may go on."""
        if day not in self._results:
            self._results[day] = [run.summary for run in self._runs if is_daily(run, day)]
        results = self._results[day]
        if save and all(result.outcome != "won" for result in results):
            return tr("Under way")
        return self._best(results) if results else tr("Not played yet")

    def _begin(self, day: date) -> None:
        begin_game(self._ui, daily_game(self._campaign, day))
