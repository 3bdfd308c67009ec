"""Playing a card, and taking it back (L10, L23, L41)."""

from shardkeep.campaigns.loop import events
from shardkeep.campaigns.loop.commands import Build, UndoBuild
from shardkeep.campaigns.loop.run import Run
from shardkeep.campaigns.loop.state import Building, Card, Placement
from shardkeep.campaigns.loop.worlds.world import Cell
from shardkeep.engine.core.messages import Refusal, refuse


def in_hand(run: Run, card_id: int) -> Card | None:
    return next((card for card in run.hero.hand if card.id == card_id), None)


def blocking_enemies(run: Run, kind: str) -> list[tuple[str, int]]:
    """The kind and place of each enemy near which this building may not be built (L10)."""
    if not (blockers := run.blockers[kind]):
        return []
    return [(e.kind, e.place) for e in run.state.all_enemies() if e.kind in blockers]


def blocked_cells(run: Run, kind: str) -> dict[Cell, str]:
    """The cells that are too close to such an enemy, each with that enemy's kind."""
    board, specs = run.board, run.content.enemies
    return {
        cell: enemy
        for enemy, place in dict.fromkeys(blocking_enemies(run, kind))
        for cell in board.around(board.road[place], specs[enemy].battle_radius)
    }


def legal_cells(run: Run, kind: str) -> list[Cell]:
    """Where a card of this kind can be played now."""
    board, terrain = run.board, run.content.buildings[kind].stands_on
    blocked = blocked_cells(run, kind)
    return [
        cell for cell in board.cells_of(terrain) if not board.is_taken(cell) and cell not in blocked
    ]


def why_not_build(run: Run, command: Build) -> Refusal | None:
    card, cell, board = in_hand(run, command.card), (command.x, command.y), run.board
    if card is None:
        return refuse("no_such_card")
    spec = run.content.buildings[card.kind]
    if not board.contains(cell):
        return refuse("off_the_map")
    if board.is_taken(cell):
        return refuse("cell_taken")
    if not board.is_a(spec.stands_on, cell):
        return refuse(f"needs_{spec.stands_on}", building=card.kind)
    if enemy := blocked_cells(run, card.kind).get(cell):
        return refuse("enemy_too_close", enemy=enemy, building=card.kind)
    return None


def build(run: Run, command: Build) -> None:
    card = in_hand(run, command.card)
    assert card
    run.state.placements.append(Placement(card, run.hero.hand.index(card), command.x, command.y))
    run.hero.hand.remove(card)
    building = place_building(run, card.kind, (command.x, command.y))
    run.emit(events.Built(building.id, building.kind, building.x, building.y))


def why_not_undo_build(run: Run, command: UndoBuild) -> Refusal | None:
    return None if run.state.placements else refuse("no_building_to_undo")


def undo_build(run: Run, command: UndoBuild) -> None:
    placement = run.state.placements.pop()
    building, card = run.board.building_at[placement.x, placement.y], placement.card
    run.board.remove(building)
    run.hero.hand.insert(placement.index, card)
    run.emit(events.BuildUndone(building.id, building.kind, building.x, building.y, card.id))


def place_building(run: Run, kind: str, cell: Cell) -> Building:
    building = Building(run.new_id(), kind, *cell, built_on=run.state.cycles)
    run.board.add(building)
    return building


def uses_left(run: Run, building: Building) -> int | None:
    """`None` for a building that never wears out."""
    for behaviour in run.content.buildings[building.kind].behaviours:
        if (uses := behaviour.uses_left(run, building)) is not None:
            return uses
    return None
