"""Everything that is reported about a batch."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from shardkeep.lab.analysis.entry_rates import NewEntries, Picks
from shardkeep.lab.analysis.notable_runs import NotableRuns
from shardkeep.lab.analysis.tally import Comparison, Tally
from shardkeep.lab.batch import Batch, Request
from shardkeep.lab.result_store import SeedResults
from shardkeep.lab.runs import Result


class Findings:
    def __init__(
        self,
        request: Request,
        batch: Batch,
        entries: Iterable[SeedResults],
        renamed: Sequence[Path] = (),
    ) -> None:
        """The entries are in order of seed. `renamed` are earlier replays, by their new paths."""
        self.request, self.batch, self.renamed = request, batch, renamed
        self.tally, self.notable_runs = Tally(), NotableRuns()
        self.picks = Picks(batch.pickable)
        self.new_entries = NewEntries(batch.campaign, batch.new_entries)
        self.comparison = Comparison() if batch.has_baseline else None
        self.first_missing = batch.seeds.start  # after Ctrl-C, the seed that was longest in play
        self.first_crash: tuple[Result, bool] | None = None  # and whether it was without the mods
        for entry in entries:
            self._add(entry)

    @property
    def is_interrupted(self) -> bool:
        return self.first_missing in self.batch.seeds

    @property
    def tallies(self) -> dict[str, Tally]:
        """Each tally, by the title of its column."""
        if self.comparison is None:
            return {"Runs": self.tally}
        return {"Unmodded": self.comparison.baseline, "Modded": self.tally}

    def _add(self, entry: SeedResults) -> None:
        result, baseline = entry
        self.tally.add(result)
        self.picks.add(result)
        self.new_entries.add(result)
        self.notable_runs.consider(entry)
        if self.comparison and baseline:
            self.comparison.add(result, baseline)
        if result["seed"] == self.first_missing:
            self.first_missing += 1
        for run in (result, baseline):
            if run and "error" in run and not self.first_crash:
                self.first_crash = run, run is baseline
