"""The interface through which `shardkeep check` inspects a campaign's modded content."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from typing import ClassVar

from shardkeep.engine.content.audit import Audit, Fault
from shardkeep.engine.content.mods import Mod
from shardkeep.engine.core.game import Game

Drawing = tuple[str, str, str]  # the table, the place in it and the sprite that it needs


class Inspector(ABC):
    tables: ClassVar[Sequence[str]]
    behaviours: ClassVar[Mapping[str, Mapping[str, type]]] = {}  # by table, then by key in an entry
    has_worlds: ClassVar[bool] = False
    trial_steps: ClassVar[int]  # enough for one fight

    def __init__(self, audit: Audit) -> None:
        """A campaign loads its content here, and leaves the faults in `audit`."""
        self.audit, self.mods = audit, list(audit.mods)

    @abstractmethod
    def drawings(self) -> Iterable[Drawing]:
        """Every sprite that the content names."""

    def flaws(self) -> Iterable[Fault]:
        """Faults in content that loads and runs, but spoils the game."""
        return ()

    @abstractmethod
    def oddities(self) -> Iterable[Fault]:
        """Notes on content that does no harm, but was probably not meant."""

    def world_notes(self, mod: Mod, name: str) -> list[str]:
        """Read one of a mod's worlds, or raise `BadFile`."""
        return []

    @abstractmethod
    def trial(self, table: str, entry: str, seed: int) -> Game:
        """A game arranged so that its first steps meet an entry, however late that would come."""
