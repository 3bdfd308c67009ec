"""Hosts a whole run: its autosave, its pause menu and its ending."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from shardkeep.campaigns.daily import is_daily, today
from shardkeep.engine.core.game import Game
from shardkeep.playthrough.session import Session
from shardkeep.text import tr
from shardkeep.text.runs import describe
from shardkeep.ui.art import palette
from shardkeep.ui.campaign_ui import find_campaign_ui
from shardkeep.ui.journal.screen import JournalScreen
from shardkeep.ui.menus.options import OptionsScreen
from shardkeep.ui.menus.pause import Entries, HelpScreen, PauseMenu, Topic
from shardkeep.ui.menus.save_errors import leave_safely
from shardkeep.ui.play.context import PlayContext
from shardkeep.ui.play.host import Host, draw_badge
from shardkeep.ui.toolkit import widgets
from shardkeep.ui.toolkit.canvas import Canvas, Point
from shardkeep.ui.toolkit.screen import Ui


class RunHost(Host):
    def __init__(self, ui: Ui, session: Session, begin: Callable[[Game], None]) -> None:
        """`begin` starts another run, for the history."""
        super().__init__(ui, session)
        self._begin = begin

    def pass_time(self, seconds: float) -> None:
        self.session.pass_time(seconds)
        self._report_notices()

    def open_menu(self, topics: Sequence[Topic]) -> None:
        self.session.save()
        self.ui.open(PauseMenu(self.ui, self._footnote, partial(self._entries, topics)))

    def _footnote(self) -> str:
        setup = self.session.game.setup
        origin = describe(setup)
        if is_daily(setup, today()):
            origin = tr("Today's daily run, seed {seed}", seed=str(setup.seed))
        saving = tr("The game saves itself.")
        if not self.session.is_kept:
            saving = tr("A watched game is not saved.")
        return f"{origin}\n{saving}"

    def _entries(self, topics: Sequence[Topic]) -> Entries:
        ui, profile, setup = self.ui, self.session.profile, self.session.game.setup
        return {
            "help": (tr("How to play"), lambda: ui.open(HelpScreen(ui, topics))),
            "journal": (tr("Journal"), lambda: ui.open(JournalScreen(ui, profile, self._begin))),
            "options": (tr("Options"), lambda: ui.open(OptionsScreen(ui))),
            **find_campaign_ui(setup.campaign).menu_entries(ui, self.session),
            "main_menu": (tr("Main menu"), self.leave),
            "quit": (tr("Quit to desktop"), ui.quit),
        }

    def leave(self) -> None:
        leave_safely(self.ui, self.ui.go_home)

    def show_ending(self, context: PlayContext[Any]) -> bool:
        """If play goes on after a victory, the ending is shown only once."""
        screens = find_campaign_ui(context.game.setup.campaign)
        if screens.ending_lesson:
            if self.session.knows(lesson := screens.ending_lesson(context.game)):
                return False
            self.session.learn(lesson)
        self.ui.open(screens.ending(context, self.leave))
        return True

    def draw_status(self, canvas: Canvas, corner: Point) -> None:
        if problem := self.session.problem:
            title = tr("Saving failed")
            box = draw_badge(canvas, corner, "warning", title, palette.RED)
            tip = widgets.plain_tip(title, problem, tr("It will be tried again in a moment."))
            widgets.explain(self.ui, "saving_failed", box, tip)
        elif self.session.bot:
            draw_badge(canvas, corner, "gear", tr("A bot plays"))

    def unsaved(self) -> str | None:
        problem = self.session.flush()
        self._report_notices()
        return problem

    def closed(self) -> None:
        self.session.close()
        self._report_notices()

    def _report_notices(self) -> None:
        if notices := self.session.take_notices():
            self.ui.report(tr("About your profile and replays"), notices)
