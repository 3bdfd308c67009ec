"""The results of checking a mod."""

from dataclasses import dataclass, field

from shardkeep.engine.errors import BadFile


@dataclass
class ModFindings:
    name: str
    description: str = ""
    faults: list[BadFile] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    changes: list[str] = field(default_factory=list)  # a line for each campaign
    differences: list[str] = field(default_factory=list)  # a line for each changed value
    sprites: dict[str, bytes] = field(default_factory=dict)  # those that can be drawn, by path

    def note(self, source: object, remark: str, place: str = "") -> None:
        self.notes.append(str(BadFile(str(source), remark, place)))
