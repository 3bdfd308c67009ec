"""Fills a stage with mobs and chests (R26, R27)."""

from collections.abc import Iterator

from shardkeep.campaigns.realms.content.derived import GOLDEN
from shardkeep.campaigns.realms.content.schema import Draw, Stage
from shardkeep.campaigns.realms.run import Run
from shardkeep.campaigns.realms.space import layout as marks
from shardkeep.campaigns.realms.space.directions import Point, length
from shardkeep.campaigns.realms.state import Chest, Mob

ITEM_CHEST = "item"
DOOR_CLEARANCE = 6  # no mob stands nearer than this to the way in
MOB_SPACING = 1.6  # nor this near another, while the room has space


def fill(run: Run) -> None:
    stage = run.stage
    assert stage
    rooms = run.content.mob_rooms(stage)
    kinds = [kind for draw in stage.mobs.values() for kind in _drawn(run, draw)]
    kinds.sort(key=lambda kind: -radius_of(run, kind))
    # Dealt from the far end, the largest first, so that the rooms grow harder.
    for index, room in enumerate(reversed(rooms)):
        dealt = kinds[index :: len(rooms)]
        for place, at in scatter(run, dealt, room):
            spawn(run, dealt[place], at, room)
    _make_elites(run, stage, rooms)
    if stage.boss:
        spawn(run, run.region.boss, run.layout.spots(marks.BOSS, rooms.stop)[0], rooms.stop)
    place_chests(run, stage)


def spawn(
    run: Run, kind: str, at: Point, room: int, elite: str | None = None, move: str | None = None
) -> Mob:
    mob = Mob(
        id=run.new_id(), x=at[0], y=at[1], health=0, kind=kind, room=room, home=at, elite=elite
    )
    mob.move = move
    mob.health = run.stats(mob).max_health
    run.scene.mobs.append(mob)
    return mob


def _drawn(run: Run, draw: Draw) -> list[str]:
    weights = {
        kind: run.rules.mobs.theme_weight if spec.debuff == run.region.theme else 1
        for kind, spec in run.tables.mobs.items()
        if spec.tier == draw.tier
    }
    return [run.dice.weighted(weights) for _ in range(draw.count)]


def radius_of(run: Run, kind: str) -> float:
    return run.content.radius(run.tables.mobs[kind].tier)


def scatter(run: Run, kinds: list[str], room: int) -> Iterator[tuple[int, Point]]:
    """A spot for each mob, with its index. They stand in mixed packs, to be fought together."""
    if not kinds:
        return
    door_x, door_y = run.layout.doorway(room).centre
    spots = list(run.layout.free_spots(room, max(radius_of(run, kind) for kind in kinds)))
    spots = [(x, y) for x, y in spots if length(x - door_x, y - door_y) >= DOOR_CLEARANCE] or spots
    free, packs = spots, max(1, round(len(kinds) / run.rules.mobs.pack_size))
    for pack in range(packs):
        middle_x, middle_y = run.dice.pick(free or spots)
        for index in range(pack, len(kinds), packs):
            aim_x, aim_y = middle_x + run.dice.uniform(-1, 1), middle_y + run.dice.uniform(-1, 1)
            at = min(free or spots, key=lambda spot: length(spot[0] - aim_x, spot[1] - aim_y))
            free = [(x, y) for x, y in free if length(x - at[0], y - at[1]) >= MOB_SPACING]
            yield index, at


def _make_elites(run: Run, stage: Stage, rooms: range) -> None:
    """Elites stand at even intervals along the chain."""
    mobs, prize = run.scene.mobs, None if run.scene.stage in run.state.tally.clears else stage.prize
    for number, elite in enumerate(stage.elites, 1):
        room = rooms[len(rooms) * number // (len(stage.elites) + 1)]
        size = run.tables.elites[elite].size
        if suited := [mob for mob in mobs if not mob.elite and run.stats(mob).size == size]:
            mob = min(suited, key=lambda mob: abs(mob.room - room))
            mobs.remove(mob)
            spawn(run, mob.kind, mob.home, mob.room, elite).carries, prize = prize, None


def place_chests(run: Run, stage: Stage) -> None:
    rooms, kinds = run.content.mob_rooms(stage), [ITEM_CHEST] * run.region.item_chests
    for kind, spec in run.tables.chests.items():
        if not (stage.boss and kind == GOLDEN):
            kinds += [kind] * (spec.per_boss_stage if stage.boss else spec.per_plain_stage)
    free: list[tuple[int, Point]] = []
    for kind in kinds:
        free = free or [(r, spot) for r in rooms for spot in run.layout.spots(marks.CHEST, r)]
        room, spot = free.pop(run.dice.below(len(free)))
        run.scene.chests.append(Chest(kind, room, *spot))
