"""Playing a card (L10, L23)."""

from shardkeep.campaigns.loop import events
from shardkeep.campaigns.loop.commands import Build
from shardkeep.campaigns.loop.content.schema import EnemySpec
from shardkeep.campaigns.loop.run import Run
from shardkeep.campaigns.loop.state import Building, Card
from shardkeep.campaigns.loop.worlds.world import WHERE, Cell


def in_hand(run: Run, card_id: int) -> Card | None:
    return next((card for card in run.hero.hand if card.id == card_id), None)


def blocking_enemies(run: Run, kind: str) -> dict[tuple[str, int], EnemySpec]:
    """L10: the enemies that shun this building, by their kind and place."""
    if kind not in run.shunned:
        return {}
    everyone, specs = run.state.all_enemies(), run.content.enemies
    return {(e.kind, e.place): specs[e.kind] for e in everyone if specs[e.kind].shuns == kind}


def blocked_cells(run: Run, kind: str) -> dict[Cell, str]:
    """The cells too close to one of those, with its name."""
    return {
        cell: spec.name
        for (_, place), spec in blocking_enemies(run, kind).items()
        for cell in run.board.around(run.board.road[place], spec.battle_radius)
    }


def legal_cells(run: Run, kind: str) -> list[Cell]:
    """Where a card of this kind can be played now."""
    board, terrain = run.board, run.content.buildings[kind].stands_on
    blocked = blocked_cells(run, kind)
    return [
        cell for cell in board.cells_of(terrain) if not board.is_taken(cell) and cell not in blocked
    ]


def why_not_build(run: Run, command: Build) -> str | None:
    card, cell, board = in_hand(run, command.card), (command.x, command.y), run.board
    if card is None:
        return "That card is not in your hand."
    spec = run.content.buildings[card.kind]
    if not board.contains(cell):
        return "That is outside the map."
    if board.is_taken(cell):
        return "A building already stands there."
    if not board.is_a(spec.stands_on, cell):
        return f"A {spec.name} must stand {WHERE[spec.stands_on]}."
    if guard := blocked_cells(run, card.kind).get(cell):
        return f"A {guard} is too close for a {spec.name}."
    return None


def build(run: Run, command: Build) -> None:
    card = in_hand(run, command.card)
    assert card
    run.hero.hand.remove(card)
    building = place_building(run, card.kind, (command.x, command.y))
    run.emit(events.Built(building.id, building.kind, building.x, building.y))


def place_building(run: Run, kind: str, cell: Cell) -> Building:
    building = Building(run.new_id(), kind, *cell, built_on=run.state.cycles)
    run.board.add(building)
    return building
