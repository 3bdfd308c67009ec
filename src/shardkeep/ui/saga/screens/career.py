"""What the player's earlier runs have opened and scored. These locks bind only the window."""

from shardkeep.campaigns.achievements import achievements_in
from shardkeep.engine.core.achievements import Achievement
from shardkeep.saga.content.loading import NAME
from shardkeep.saga.content.schema import HeroSpec
from shardkeep.storage.profile import FinishedRun, Profile, read_timestamp


class Career:
    def __init__(self, profile: Profile, besides: FinishedRun | None = None) -> None:
        """`besides` is a run to leave out, so that its ending can tell what it has changed."""
        self._profile, left_out = profile, besides and besides.identity
        self.runs = [it for it in profile.runs if it.campaign == NAME and it.identity != left_out]

    def lock(self, hero: HeroSpec) -> Achievement | None:
        """What must still be earned before this hero can be chosen."""
        name = f"{NAME}.{hero.opened_by}"
        return None if name in self._profile.achievements else achievements_in(NAME).get(name)

    @property
    def top_rank(self) -> int:
        """A win opens the rank above its own, for every hero."""
        won = (run.summary for run in self.runs if run.summary.outcome == "won")
        return max((summary.count("rank") + 1 for summary in won), default=0)

    def best_score(self, hero: str | None = None) -> int:
        """The best score of the runs without mods, with one hero or with any."""
        runs = (it for it in self.runs if not it.mods and hero in (None, it.choices.get("hero")))
        return max((run.summary.count("score") for run in runs), default=0)

    def newly_earned(self) -> list[str]:
        """The ids of Saga's achievements that were earned since the last of these runs ended."""
        ends = [read_timestamp(run.finished) for run in self.runs]
        return [
            name
            for name, when in self._profile.achievements.items()
            if name in achievements_in(NAME) and all(read_timestamp(when) > end for end in ends)
        ]
