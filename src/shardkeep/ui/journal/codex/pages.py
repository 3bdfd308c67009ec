"""What a page of the Codex holds. Each campaign has a `PageSource` that writes its own."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Sequence
from importlib import import_module
from typing import NamedTuple

import pygame

from shardkeep.campaigns import codex_of, new_game
from shardkeep.engine.core.codex import Section, Subject
from shardkeep.engine.core.game import Game
from shardkeep.ui.art.sprites import PLAIN, Look
from shardkeep.ui.toolkit.canvas import Canvas, Point


class Drawing(NamedTuple):
    sprite: str
    look: Look = PLAIN
    badge: str | None = None  # tells apart those that share a sprite
    colour: str | None = None  # of its tile's edge, which groups it with its like


class StatRow(NamedTuple):
    icon: str
    label: str
    value: str


class Page(NamedTuple):
    title: str
    category: str
    stat_rows: Sequence[StatRow]  # at most five
    lines: Sequence[str]
    table: Sequence[Sequence[str]] = ()  # in rows, the headings first


class PageSource(ABC):
    """Writes one campaign's pages of the Codex, and knows which subjects are met."""

    def __init__(self, game: Game, met: Collection[str], *, is_played: bool) -> None:
        """A game that is not played only lends its content."""
        self.game, self.is_played = game, is_played
        self._codex, self._met = codex_of(game), met
        self.sections: dict[Section, list[Subject]] = {}
        for subject in self._codex.subjects():
            self.sections.setdefault(subject.section, []).append(subject)

    def has_seen(self, table: str, kind: str) -> bool:
        return self._codex.id_of(table, kind) in self._met

    def is_met(self, subject: Subject) -> bool:
        return self.has_seen(subject.table, subject.kind)

    def tally(self, *sections: Section) -> tuple[int, int]:
        """How many are met, and how many there are."""
        subjects = [subject for section in sections for subject in self.sections[section]]
        return sum(map(self.is_met, subjects)), len(subjects)

    @abstractmethod
    def drawing(self, subject: Subject) -> Drawing:
        """A subject's drawing. For a place, an emblem that stands in until it is met."""

    @abstractmethod
    def page(self, subject: Subject) -> Page: ...

    def clues(self, subject: Subject) -> list[str]:
        """How to meet it, where that is not the usual way of its section."""
        return []

    def paint(self, canvas: Canvas, place: Subject, size: Point) -> pygame.Surface:
        """A view of a place, which may be slow to make."""
        return canvas.scene(place.kind, size)


def page_source(campaign: str, met: Collection[str], played: Game | None = None) -> PageSource:
    """A campaign's pages, with the content of the game being played if that is its own."""
    source: type[PageSource] = import_module(f"shardkeep.ui.{campaign}.screens.codex").PAGE_SOURCE
    if played and played.setup.campaign == campaign:
        return source(played, met, is_played=True)
    return source(new_game(campaign, 0), met, is_played=False)
