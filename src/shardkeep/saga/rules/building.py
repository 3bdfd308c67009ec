"""Playing a card: on a free cell or on its twin, with the recipes that follow."""

from typing import NamedTuple

from shardkeep.campaigns.loop import events as loop_events
from shardkeep.campaigns.loop.commands import Build
from shardkeep.campaigns.loop.rules.building import in_hand, place_building
from shardkeep.campaigns.loop.state import Building
from shardkeep.campaigns.loop.worlds.world import distance
from shardkeep.engine.core.messages import Refusal, refuse
from shardkeep.saga import events
from shardkeep.saga.content.schema import TOP_LEVEL
from shardkeep.saga.rules import arrivals
from shardkeep.saga.run import Run
from shardkeep.saga.state import Cell


class Combination(NamedTuple):
    recipe: str
    changed: Cell  # whose building becomes it
    neighbour: Cell


def takes_lairs(run: Run) -> bool:
    return run.state.phase == "day" and not run.is_finale


def why_not_place(run: Run, kind: str, cell: Cell) -> Refusal | None:
    card, board = run.tables.cards[kind], run.road.board
    if run.state.phase not in ("day", "dusk"):
        return refuse("not_on_the_map")
    if card.lair and not takes_lairs(run):
        return refuse("lair_needs_day", card=kind)
    if twin := board.building_at.get(cell):
        if run.content.card_id(twin.kind) != kind:
            return refuse("cell_taken")
        return refuse("top_tier", card=twin.kind) if run.tier(twin.id) >= TOP_LEVEL else None
    if card.stands_on == "plot":
        return None if cell in run.state.land.plots else refuse("needs_plot", card=kind)
    return None if board.place_of.get(cell) else refuse("needs_road", card=kind)


def legal_cells(run: Run, kind: str) -> list[Cell]:
    land = run.state.land
    cells = land.plots if run.tables.cards[kind].stands_on == "plot" else land.road
    return [cell for cell in cells if not why_not_place(run, kind, cell)]


def combinations(run: Run, kind: str, cell: Cell) -> list[Combination]:
    """The recipes that a card would complete on a free cell. A building becomes one at most."""
    if cell in run.road.board.building_at:
        return []
    found: dict[Cell, Combination] = {}
    for other in neighbours(run, cell):
        there = (other.x, other.y)
        for name, recipe in run.tables.recipes.items():
            if recipe.needs == (kind, run.content.card_id(other.kind)):
                found.setdefault(cell, Combination(name, cell, there))
            elif recipe.needs == (other.kind, kind):
                found.setdefault(there, Combination(name, there, cell))
    return list(found.values())


def fits_the_map(run: Run, kind: str) -> bool:
    """Whether a card could raise its twin or complete a recipe."""
    taken = run.road.board.building_at
    return any(cell in taken or combinations(run, kind, cell) for cell in legal_cells(run, kind))


def neighbours(run: Run, cell: Cell) -> list[Building]:
    return [it for it in run.state.road.buildings if distance((it.x, it.y), cell) == 1]


def partner(run: Run, kind: str, cell: Cell) -> Building | None:
    """The oldest lair of another kind beside a lair's cell, with which it shares its raid."""
    card_id = run.content.card_id
    lairs = (it for it in neighbours(run, cell) if run.content.card_of(it.kind).lair)
    return next((it for it in lairs if card_id(it.kind) != card_id(kind)), None)


def why_not_build(run: Run, command: Build) -> Refusal | None:
    card = in_hand(run.road, command.card)
    return why_not_place(run, card.kind, (command.x, command.y)) if card else refuse("no_such_card")


def build(run: Run, command: Build) -> None:
    """A new lair's first creatures come at once."""
    card, cell, board = in_hand(run.road, command.card), (command.x, command.y), run.road.board
    assert card
    run.road.hero.hand.remove(card)
    if twin := board.building_at.get(cell):
        raise_tier(run, twin)
        return
    combined = combinations(run, card.kind, cell)
    building = _place(run, card.kind, cell)
    for combination in combined:
        _combine(run, combination)
    if run.tables.cards[card.kind].lair:
        arrivals.spawn(run, arrivals.from_lair(run, building))


def plant_lair(run: Run, kind: str) -> None:
    """The Keeper's goes on a free plot with no neighbour, if there is one."""
    free = [cell for cell in run.state.land.plots if cell not in run.road.board.building_at]
    if cells := [cell for cell in free if not neighbours(run, cell)]:
        lair = _place(run, kind, run.dice.pick(cells))
        run.emit(events.Planted(lair.id))


def _place(run: Run, kind: str, cell: Cell) -> Building:
    building = place_building(run.road, kind, cell)
    if run.tables.cards[kind].lair and (extra := run.changes["lair_tier"]) > 0:
        run.state.land.tiers[building.id] = min(TOP_LEVEL, 1 + extra)
    run.emit(loop_events.Built(building.id, building.kind, *cell))
    return building


def raise_tier(run: Run, building: Building) -> None:
    if (tier := run.tier(building.id) + 1) <= TOP_LEVEL:
        run.state.land.tiers[building.id] = tier
        run.emit(events.Raised(building.id, tier))


def _combine(run: Run, combination: Combination) -> None:
    board, recipe = run.road.board, combination.recipe
    building = board.building_at[combination.changed]
    building.kind = recipe
    run.road.board = board.with_buildings(run.state.road.buildings)
    run.road.board.changes = board.changes + 1
    run.emit(events.Combined(building.id, board.building_at[combination.neighbour].id, recipe))
    if recipe not in run.state.tally.recipes:
        run.state.tally.recipes.append(recipe)
