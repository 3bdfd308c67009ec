"""The results of checking a mod."""

from dataclasses import dataclass, field

from shardkeep.engine.content.mod_folders import ModFolder
from shardkeep.engine.errors import BadFile


@dataclass
class ModFindings:
    name: str
    description: str = ""
    author: str = ""
    version: str = ""
    faults: list[BadFile] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    overrides: list[str] = field(default_factory=list)  # a line for each mod that it overrules
    changes: list[str] = field(default_factory=list)  # a line for each campaign
    differences: list[str] = field(default_factory=list)  # a line for each changed value
    sprites: dict[str, bytes] = field(default_factory=dict)  # those that can be drawn, by path

    def note(self, source: object, remark: str, place: str = "") -> None:
        self.notes.append(str(BadFile(str(source), remark, place)))

    def name_zip(self, mod: ModFolder) -> None:
        """Name the mod's zip wherever its temporary copy is named."""
        self.faults = [mod.shown_fault(fault) for fault in self.faults]
        self.notes = [mod.shown(note) for note in self.notes]
