"""What the parts of the editor share: the draft, its history and problems, and the captions."""

from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import NamedTuple

from shardkeep.campaigns.loop.campaign import start_trial
from shardkeep.campaigns.loop.content.loading import loop_content
from shardkeep.campaigns.loop.run import Run
from shardkeep.campaigns.loop.worlds.editing.draft import Draft, Refused
from shardkeep.campaigns.loop.worlds.editing.history import ROAD, History
from shardkeep.campaigns.loop.worlds.editing.problems import Diagnosis, Problem, diagnose
from shardkeep.campaigns.loop.worlds.editing.value_edits import smallest_world
from shardkeep.engine.content.files import read_table
from shardkeep.engine.content.loading import Entry, Words
from shardkeep.text import tr, tr_later
from shardkeep.ui.input.prompts import Advice
from shardkeep.ui.toolkit.controls import Action, Line, Tip
from shardkeep.ui.toolkit.fields import Fields
from shardkeep.ui.toolkit.screen import Ui

MOVE_TOOL = "hand"  # the tool that moves the view


class Caption(Advice, frozen=True):
    label: Words

    def tip(self, ui: Ui, title: str = "") -> Tip:
        return Tip(title, [Line(ui.prompts.spell(self))])


class Captions(Entry, frozen=True):
    commands: dict[str, Caption]
    tools: dict[str, Caption]
    no_road: Advice
    building: Advice  # how any of them is placed
    on_map: Advice  # what the focus can do there
    rules: dict[str, Caption]  # the options on each of two pages, in order
    loot: dict[str, Caption]


@cache
def editor_captions() -> Captions:
    return read_table(Path(__file__).with_name("captions.toml"), Captions)


class Change(NamedTuple):
    page: str
    label: str


PARTS = {
    "name": Change("world", tr_later("Name")),
    "description": Change("world", tr_later("Description")),
    "landscape": Change("world", tr_later("Landscape")),
    "goal": Change("goal", tr_later("Goal")),
    "rare_items": Change("loot", tr_later("Rare finds")),
}


def changes_between(old: Draft, new: Draft) -> list[Change]:
    """The settings that differ. Changes to the map are left out, since they are in plain sight."""
    options = {
        option: Change(page, caption.label)
        for page, captions in (("rules", editor_captions().rules), ("loot", editor_captions().loot))
        for option, caption in captions.items()
    } | {"bonus_xp": Change("loot", tr_later("Bonus XP"))}
    return [
        *(change for key, change in PARTS.items() if getattr(old, key) != getattr(new, key)),
        *(change for key, change in options.items() if old.rules.get(key) != new.rules.get(key)),
    ]


class EditorState:
    def __init__(self, ui: Ui) -> None:
        self.ui, self.content, self.fields = ui, loop_content(), Fields(ui)
        self.history = History(Draft())
        self.tool = ROAD
        self.page = "world"  # the one that is open in the sidebar
        self.problem_index = 0  # counts through the problems
        self._diagnosed: tuple[Draft, Diagnosis] | None = None
        self._run: tuple[Draft, Run] | None = None

    @property
    def draft(self) -> Draft:
        return self.history.draft

    @property
    def diagnosis(self) -> Diagnosis:
        if self._diagnosed is None or self._diagnosed[0] is not self.draft:
            self._diagnosed = (self.draft, diagnose(self.draft, self.content))
        return self._diagnosed[1]

    @property
    def problems(self) -> list[Problem]:
        """The faults, or the warnings once there are no faults."""
        return self.diagnosis.faults or self.diagnosis.warnings

    @property
    def shown_problem(self) -> Problem | None:
        """The problem that is put into words, and flagged on the map."""
        return self.problems[self.problem_index % len(self.problems)] if self.problems else None

    @property
    def run(self) -> Run:
        """A game to ask the rules about: on the draft, or if that is faulty, with its options."""
        if self._run is None or self._run[0] is not self.draft:
            world = self.diagnosis.world or smallest_world(self.content, rules=self.draft.rules)
            self._run = (self.draft, start_trial(world, self.content).run)
        return self._run[1]

    @property
    def why_not_ready(self) -> str | None:
        """Why the draft cannot be played or saved."""
        if not self.draft.road:
            return self.ui.prompts.spell(editor_captions().no_road)
        return next((fault.text for fault in self.diagnosis.faults), None)

    def edit(self, change: Callable[..., Draft], *details: object, box: str = "") -> None:
        """Make `change(draft, *details)` a step of the history, or say why not, naming `box`."""
        try:
            self.history.change(change(self.draft, *details))
        except Refused as refusal:
            self.ui.refuse(f"{box}: {refusal}" if box else str(refusal))
        else:
            self.ui.drop_stale_toast()

    def undo(self) -> None:
        self._step_history(self.history.undo, tr_later("Undone: {changes}"))

    def redo(self) -> None:
        self._step_history(self.history.redo, tr_later("Redone: {changes}"))

    def _step_history(self, step: Action, message: str) -> None:
        """Take a step through the history, and turn to the page that it changes."""
        before = self.draft
        step()
        self.ui.drop_stale_toast()
        if changes := changes_between(before, self.draft):
            if all(change.page != self.page for change in changes):
                self.page = changes[0].page
            self.ui.say(tr(message, changes="; ".join(tr(change.label) for change in changes)))
