"""What a session adds to the journal: things met for the first time, and achievements."""

from collections.abc import Collection, Iterable, Sequence

from shardkeep.campaigns import BASE_CAMPAIGNS, codex_of
from shardkeep.campaigns.achievements import (
    CAREER,
    achievements_in,
    is_fair,
    tracker_of,
)
from shardkeep.engine.core.achievements import Achievement
from shardkeep.engine.core.game import Game
from shardkeep.engine.core.messages import Event
from shardkeep.storage.profile import FinishedRun, Profile, timestamp


def career_achievements(runs: Sequence[FinishedRun], earned: Collection[str]) -> list[str]:
    """The ids of the career achievements met by these runs (oldest first) and achievements."""
    fair = [run for run in runs if is_fair(run.world_id, bool(run.mods))]
    won = {run.campaign for run in fair if run.summary.outcome == "won"}
    met = {
        "three_roads": all(achievements_in(name).keys() & earned for name in BASE_CAMPAIGNS),
        "grudge_match": _has_won_after_losing(fair),
        "shardkeeper": won.issuperset(BASE_CAMPAIGNS),
    }
    return [f"{CAREER}.{name}" for name, is_met in met.items() if is_met]


def _has_won_after_losing(runs: Sequence[FinishedRun]) -> bool:
    lost = []
    for run in runs:
        start = (run.campaign, run.world_id, run.mode, run.seed, run.choices)
        if run.summary.outcome == "lost":
            lost.append(start)
        elif run.summary.outcome == "won" and start in lost:
            return True
    return False


class Unlocks:
    """Adds each unlock to `profile` in memory. `SaveWriter` stores them."""

    def __init__(self, game: Game, profile: Profile) -> None:
        self.sightings: list[str] = []
        self.achievements: dict[str, str] = {}  # as in the profile
        self._game, self._profile = game, profile
        self._spot, self._known = codex_of(game).spot, set(profile.codex)
        self._unannounced: list[Achievement] = []
        self._outcome = game.outcome
        counts = is_fair(game.setup.world_id, bool(game.setup.mods)) and not game.setup.encounter
        self._tracker = tracker_of(game, profile.achievements) if counts else None
        self.note(())
        if (
            self._tracker
        ):  # a second copy of the game, or an earlier release, may have done the rest
            self._review_career()

    def note(self, happened: Sequence[Event]) -> bool:
        """Take in a command's events, and return whether they earned an achievement."""
        for name in self._spot(happened):
            if name not in self._known:
                self._known.add(name)
                self.sightings.append(name)
                self._profile.codex.append(name)
        if self._tracker is None:
            return False
        earned = self._tracker.earned_by(happened)
        if not earned and self._game.outcome == self._outcome:
            return False
        before, self._outcome = len(self.achievements), self._game.outcome
        self._unlock(earned)
        self._review_career()
        return len(self.achievements) > before

    def take_unlocks(self) -> list[Achievement]:
        unannounced, self._unannounced = self._unannounced, []
        return unannounced

    def _review_career(self) -> None:
        runs = [*self._profile.runs, FinishedRun.of(self._game.setup, self._game.summary())]
        self._unlock(career_achievements(runs, self._profile.achievements))

    def _unlock(self, names: Iterable[str]) -> None:
        for name in names:
            if name not in self._profile.achievements:
                self.achievements[name] = self._profile.achievements[name] = timestamp()
                self._unannounced.append(achievements_in(name.partition(".")[0])[name])
