"""The worlds that the lobby lists (built in, a mod's or the player's), and each one's card."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

import pygame
from pygame import FRect

from shardkeep.campaigns.loop.content.derived import Content
from shardkeep.campaigns.loop.rules.goals import share_met
from shardkeep.campaigns.loop.run import Run
from shardkeep.campaigns.loop.text import descriptions
from shardkeep.campaigns.loop.worlds.lookup import built_in_world, foreign_id, mod_world
from shardkeep.campaigns.loop.worlds.reader import read_world
from shardkeep.campaigns.loop.worlds.world import Placed, World
from shardkeep.engine.content.mods import Mod
from shardkeep.engine.errors import BadFile
from shardkeep.engine.formats.save import Summary
from shardkeep.storage.saved_worlds import list_worlds
from shardkeep.text import DOT, tr
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.lobby.save_card import Bar, Progress, frame
from shardkeep.ui.loop.scene.camera import Grid
from shardkeep.ui.loop.scene.scenery import Scenery
from shardkeep.ui.toolkit.canvas import Canvas, Point
from shardkeep.ui.toolkit.screen import Ui

LEAST_WORDS, TALLEST_MAP = 92, 136  # the heights that a card is shared into


def files_holding(world_id: str, content: Content) -> dict[Path, World]:
    """The files that hold this world, whatever they call it."""
    found = {}
    for file in list_worlds():
        with suppress(BadFile):  # the lobby reports it
            if foreign_id(world := read_world(file, content).world) == world_id:
                found[file] = world
    return found


class WorldEntry(NamedTuple):
    id: str
    world: World
    choice: Path | str  # what a new game asks for: a stored file, or a name
    grade: str = ""

    @property
    def file(self) -> Path | None:
        return self.choice if isinstance(self.choice, Path) else None


def world_entries(ui: Ui, content: Content, mods: Sequence[Mod]) -> list[WorldEntry]:
    """The worlds on offer. The player is told, once, of a file that does not load."""
    offers = {
        name: WorldEntry(name, built_in_world(name, 0, content), name, _grade(name, content))
        for name in content.worlds
    }
    brought = {name: mod for mod in mods for name in mod.worlds}
    for name, mod in brought.items():
        world_id, (world, _) = mod_world(mod, name, content)
        offers.pop(name, None)  # the built-in world that it replaces
        offers[world_id] = WorldEntry(world_id, world, name, tr("From a mod"))
    faults = []
    for file in list_worlds():
        try:
            world = read_world(file, content).world
            offers.setdefault(foreign_id(world), WorldEntry(foreign_id(world), world, file))
        except BadFile as fault:
            faults.append(
                tr("{fault}. It is left as it is, and will be listed once it loads.", fault=fault)
            )
    ui.report_once(tr("A world does not load"), faults)
    return list(offers.values())


def _grade(world_id: str, content: Content) -> str:
    worlds = content.worlds
    challenges = [name for name, spec in worlds.items() if not (spec.teaches or spec.generated)]
    if world_id in challenges:
        return tr("Challenge {number}", number=challenges.index(world_id) + 1)
    return tr("Start here") if worlds[world_id].teaches else ""


class WorldCard:
    def __init__(self, offer: WorldEntry, results: Sequence[Summary]) -> None:
        self.offer, self._results = offer, [result for result in results if result.outcome]
        self.is_won = any(result.outcome == "won" for result in results)
        self._map: tuple[object, pygame.Surface] | None = None

    def draw(self, canvas: Canvas, box: FRect, *, is_under_way: bool) -> None:
        world, inner = self.offer.world, box.inflate(-24, -28).move(0, -2)
        view = inner.move_to(h=min(inner.h - LEAST_WORDS, TALLEST_MAP))
        if self._map is None or self._map[0] != (canvas, view.size):
            self._map = ((canvas, view.size), _map(canvas, view.size, world, world.buildings))
        canvas.put(self._map[1], view.topleft, "topleft")
        frame(canvas, view)
        if self.is_won:
            canvas.sprite("crown", (view.right - 18, view.top + 17), 38)
        tag = FRect(view.left + 2, view.bottom - 24, 92, 22)
        status = tr("Under way") if is_under_way else ""
        tags = ((self.offer.grade, palette.TEXT), (status, palette.GOLD))
        for text, colour in tags:
            if text:
                canvas.box(chrome.plate, tag, palette.INK, 0.9)
                canvas.text(text, tag.center, 14, colour, "center", fit=tag.w - 4)
            tag = tag.move(94, 0)
        self._draw_words(canvas, FRect(view.bottomleft, (inner.w, inner.h - view.h)))

    def _draw_words(self, canvas: Canvas, box: FRect) -> None:
        world, x = self.offer.world, box.centerx
        canvas.heading(world.shown_name, (x, box.top + box.h * 0.19), 21, fit=box.w)
        goal = descriptions.labelled_goal(world.goal, 44)
        canvas.paragraph(goal, (x, box.top + box.h * 0.56), box.w, 14, anchor="center")
        best = descriptions.best_result(self._results, world.goal is not None)
        colour = palette.LIME if self.is_won else palette.TEXT if self._results else palette.MUTED
        canvas.text(best, (x, box.top + box.h * 0.91), 14, colour, "center", box.w)


def progress_of(run: Run) -> Progress:
    """A saved run's progress. On a road with no goal, the bar is the hero's health."""
    world, hero = run.world, run.hero
    if world.goal:
        share = share_met(run, world.goal)
        bar = Bar(share, tr("{percent}% of the goal", percent=int(share * 100)))
    else:
        share = hero.health / run.full_health
        bar = Bar(share, tr("{percent}% health", percent=round(share * 100)), palette.RED)
    figures = DOT.join(
        (
            tr("Cycle {cycle}", cycle=run.state.cycles + 1),
            tr("{xp} XP", xp=hero.experience),
            tr("{gold} gold", gold=hero.gold),
        )
    )
    return Progress(world.shown_name, figures, bar, partial(_paint, run))


def _paint(run: Run, canvas: Canvas) -> None:
    buildings = [Placed(built.kind, (built.x, built.y)) for built in run.state.buildings]
    canvas.put(_map(canvas, canvas.area.size, run.world, buildings), (0, 0), "topleft")


def _map(canvas: Canvas, size: Point, world: World, buildings: Iterable[Placed]) -> pygame.Surface:
    area = FRect((0, 0), size)
    grid = Grid(world, area.inflate(-4, -12), smallest_figure=15)
    return Scenery(canvas, world, area, grid).compose(buildings)
