"""What the parts of the editor share: the draft, its history and diagnosis, and the tool."""

from collections.abc import Callable

from shardkeep.campaigns.loop.loading import loop_content
from shardkeep.campaigns.loop.run import Run
from shardkeep.campaigns.loop.starting import start_trial
from shardkeep.campaigns.loop.worlds.editing.diagnosis import Diagnosis, Problem, diagnose
from shardkeep.campaigns.loop.worlds.editing.draft import Draft, Refused
from shardkeep.campaigns.loop.worlds.editing.history import History
from shardkeep.campaigns.loop.worlds.editing.stroke import ROAD
from shardkeep.campaigns.loop.worlds.editing.value_edits import specimen
from shardkeep.ui.toolkit.fields import Fields
from shardkeep.ui.toolkit.screen import Ui

HAND = "hand"  # the tool that moves the view


class Desk:
    def __init__(self, ui: Ui) -> None:
        self.ui, self.content, self.fields = ui, loop_content(), Fields(ui)
        self.history = History(Draft())
        self.tool = ROAD
        self.turn = 0  # counts through the problems
        self._examined: tuple[Draft, Diagnosis] | None = None
        self._run: tuple[Draft, Run] | None = None

    @property
    def draft(self) -> Draft:
        return self.history.draft

    @property
    def diagnosis(self) -> Diagnosis:
        if self._examined is None or self._examined[0] is not self.draft:
            self._examined = (self.draft, diagnose(self.draft, self.content))
        return self._examined[1]

    @property
    def problems(self) -> list[Problem]:
        """Doubts wait until the faults are mended."""
        return self.diagnosis.faults or self.diagnosis.doubts

    @property
    def told(self) -> Problem | None:
        """The problem that is put into words, and flagged on the map."""
        return self.problems[self.turn % len(self.problems)] if self.problems else None

    @property
    def run(self) -> Run:
        """A game to ask the rules about: on the draft, or if that is faulty, with its options."""
        if self._run is None or self._run[0] is not self.draft:
            world = self.diagnosis.world or specimen(self.content, rules=self.draft.rules)
            self._run = (self.draft, start_trial(world, self.content).run)
        return self._run[1]

    @property
    def obstacle(self) -> str | None:
        """Why the draft cannot be played or saved."""
        return next((fault.text for fault in self.diagnosis.faults), None)

    def edit(self, change: Callable[..., Draft], *details: object) -> None:
        """Make `change(draft, *details)` a step of the history, or tell the player why not."""
        try:
            self.history.change(change(self.draft, *details))
        except Refused as refusal:
            self.ui.refuse(str(refusal))
