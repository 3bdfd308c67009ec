"""What a campaign knows for the Codex: what there is to meet, and when it has been met."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from shardkeep.engine.core.game import Game
from shardkeep.engine.core.messages import Event

Section = Literal["creatures", "items", "buildings", "places", "relics", "keywords"]
Sighting = tuple[str, str]  # a table of content, and an id in it


class Subject(NamedTuple):
    """Something with a page of its own."""

    section: Section
    table: str
    kind: str


class Codex(ABC):
    """Lists a game's Codex subjects and spots them in play. It changes no state and no dice."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self._spotted: set[Sighting] = set()

    @abstractmethod
    def subjects(self) -> Iterable[Subject]:
        """All that the game's content lets a player meet, in the order of the pages."""

    @abstractmethod
    def sightings(self, events: Sequence[Event]) -> Iterable[Sighting]:
        """What the player could see during these events; with none, all that he can see now."""

    def id_of(self, table: str, kind: str) -> str:
        """A subject's id in the profile. It is stored, so its form must never change."""
        return f"{self.game.setup.campaign}.{table}.{kind}"

    def spot(self, events: Sequence[Event]) -> list[str]:
        """The ids of the sightings that no earlier call has returned.

        Call it with no events when play begins, and then with those of every command.
        """
        fresh = []
        for sighting in self.sightings(events):
            if sighting not in self._spotted:
                self._spotted.add(sighting)
                fresh.append(self.id_of(*sighting))
        return fresh
