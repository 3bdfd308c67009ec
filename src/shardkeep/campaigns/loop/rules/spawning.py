"""How enemies, soldiers and pickups come onto the road (L4, L6, L17)."""

from shardkeep.campaigns.loop import events
from shardkeep.campaigns.loop.content.schema import SoldierRules, Spawns
from shardkeep.campaigns.loop.rules.credit import credit_of
from shardkeep.campaigns.loop.rules.levels import enemy_points
from shardkeep.campaigns.loop.run import Run
from shardkeep.campaigns.loop.state import (
    CASTLE,
    GOLD_PILE,
    HERO,
    Building,
    Enemy,
    Soldier,
    hundredths,
)
from shardkeep.campaigns.loop.worlds.world import Cell, distance


def new_enemy(run: Run, kind: str, place: int) -> Enemy:
    level = run.state.cycles
    health = enemy_points(run, run.content.enemies[kind].health, level)
    return Enemy(run.new_id(), kind, level, place, health)


def spawn(run: Run, kind: str, place: int) -> Enemy:
    enemy = new_enemy(run, kind, place)
    run.state.enemies.append(enemy)
    run.emit(events.Spawned(enemy.id, kind, *run.board.road[place]))
    return enemy


def may_stand(run: Run, kind: str, place: int) -> bool:
    for behaviour in run.content.enemies[kind].behaviours:
        if not behaviour.may_stand(run, kind, place):
            return False
    return True


def spawner_places(run: Run, spawns: Spawns, cell: Cell) -> list[int]:
    """Where a spawner on `cell` would put each of its enemies: the nearest places first."""
    board = run.board
    nearby = map(board.place_of.get, board.around(cell, spawns.radius))
    # Neither `None`, which is off the road, nor 0, which is the Castle.
    legal = [place for place in nearby if place and may_stand(run, spawns.enemy, place)]
    legal.sort(key=lambda place: (distance(cell, board.road[place]), place))
    return [legal[turn % len(legal)] for turn in range(spawns.count)] if legal else []


def cycles_to_wait(run: Run, spawns: Spawns, building: Building) -> int:
    """Until a spawner's next enemies come. 1 means at the end of this cycle."""
    return spawns.every_cycles - (run.state.cycles - building.built_on) % spawns.every_cycles


def recruit(run: Run, home: int, numbers: SoldierRules) -> None:
    """Add a soldier, unless the hero has as many as the world allows (L17)."""
    soldiers, most = run.state.soldiers, run.options.max_soldiers
    if most is None or len(soldiers) < most:
        soldiers.append(Soldier(run.new_id(), hundredths(numbers.health), home))
        if home != HERO:
            credit_of(run, home)  # now, since he may outlast the building
        run.emit(events.Recruited(soldiers[-1].id))


def boss_place(run: Run) -> int:
    """Bosses appear halfway round the road (L37)."""
    return len(run.board.road) // 2


def scatter_pickups(run: Run) -> None:
    """Put a pile of gold on the road, and perhaps an item, where the world has pickups (L6)."""
    if not run.options.pickups:
        return
    rules, last = run.rules.pickups, len(run.board.road) - 1
    run.state.pickups.setdefault(run.dice.between(1, last), GOLD_PILE)
    if run.dice.chance(rules.item_chance):
        run.state.pickups.setdefault(run.dice.between(1, last), rules.item)


def place_away_from_hero(run: Run) -> int:
    hero, last = run.hero.place, len(run.board.road) - 1
    if hero == CASTLE:
        return run.dice.between(1, last)
    place = run.dice.between(1, last - 1)
    return place + 1 if place >= hero else place
