"""The Journal menu: the Codex, the achievements and the history, each imported on first use."""

from collections.abc import Callable

from shardkeep.campaigns.achievements import all_achievements
from shardkeep.engine.core.game import Game
from shardkeep.storage.profile import Profile
from shardkeep.text import tr, tr_count, tr_later
from shardkeep.ui.menus.submenu import Submenu, SubmenuEntry
from shardkeep.ui.toolkit.screen import Screen, Ui


class JournalScreen(Submenu):
    title = tr_later("Journal")

    def __init__(self, ui: Ui, profile: Profile, begin: Callable[[Game], None]) -> None:
        """`begin` starts a run that the player picks from the history."""
        super().__init__(ui)
        self._profile, self._begin = profile, begin

    def entries(self) -> list[SubmenuEntry]:
        profile, achievements = self._profile, all_achievements().keys()
        done = len(achievements & profile.achievements)
        earned = tr("{done} of {total} earned", done=done, total=len(achievements))
        outcomes = [run.summary.outcome for run in profile.runs if run.summary.outcome]
        finished = tr_count(
            "{count} run finished, {won} won",
            "{count} runs finished, {won} won",
            len(outcomes),
            won=outcomes.count("won"),
        )
        return [
            SubmenuEntry(
                tr("Codex"), tr("The creatures, items and places met"), "codex", self._codex
            ),
            SubmenuEntry(tr("Achievements"), earned, "trophy", self._achievements),
            SubmenuEntry(tr("History"), finished, "hourglass", self._history),
        ]

    def _codex(self) -> Screen:
        from shardkeep.ui.journal.codex.screen import CodexScreen

        return CodexScreen(self.ui, self._profile)

    def _achievements(self) -> Screen:
        from shardkeep.ui.journal.achievements import AchievementsScreen

        return AchievementsScreen(self.ui, self._profile)

    def _history(self) -> Screen:
        from shardkeep.ui.journal.history import HistoryScreen

        return HistoryScreen(self.ui, self._profile, self._begin)
