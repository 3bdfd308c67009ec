"""How enemies and pickups come onto the road (L4, L6, L10, L24, L37)."""

from shardkeep.campaigns.loop import events
from shardkeep.campaigns.loop.content.schema import Spawns
from shardkeep.campaigns.loop.rules.levels import enemy_points
from shardkeep.campaigns.loop.run import Run
from shardkeep.campaigns.loop.state import CASTLE, GOLD_PILE, Building, Enemy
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
    """L10."""
    spec = run.content.enemies[kind]
    return not (spec.shuns and run.board.is_near(spec.shuns, place, spec.battle_radius))


def spawn_places(run: Run, spawns: Spawns, cell: Cell) -> list[int]:
    """L24: where a spawner on `cell` would put each of its enemies."""
    board = run.board
    nearby = (board.place_of.get(near, CASTLE) for near in board.around(cell, spawns.radius))
    legal = [place for place in nearby if place != CASTLE and may_stand(run, spawns.enemy, place)]
    legal.sort(key=lambda place: (distance(cell, board.road[place]), place))
    return [legal[turn % len(legal)] for turn in range(spawns.count)] if legal else []


def next_spawn_cycle(run: Run, building: Building, spawns: Spawns) -> int:
    age = run.state.cycles - building.built_on
    return run.state.cycles + spawns.every_cycles - age % spawns.every_cycles


def spawn_from_buildings(run: Run) -> None:
    for building in run.state.buildings:
        spawns = run.content.buildings[building.kind].spawns
        if spawns and (run.state.cycles - building.built_on) % spawns.every_cycles == 0:
            for place in spawn_places(run, spawns, (building.x, building.y)):
                spawn(run, spawns.enemy, place)


def boss_place(run: Run) -> int:
    """L37: the place where bosses appear."""
    return len(run.board.road) // 2


def spawn_bosses(run: Run) -> None:
    """L37."""
    state = run.state
    for kind in run.bosses:
        boss = run.content.enemies[kind].boss
        assert boss
        is_due = state.cycles >= boss.cycles and run.hero.experience >= boss.experience
        if is_due and kind not in state.bosses:
            state.bosses[kind] = "alive"
            spawn(run, kind, boss_place(run))


def scatter_pickups(run: Run) -> None:
    """L6."""
    if not run.options.pickups:
        return
    rules, last = run.rules.pickups, len(run.board.road) - 1
    run.state.pickups.setdefault(run.dice.between(1, last), GOLD_PILE)
    if run.dice.chance(rules.item_chance):
        run.state.pickups.setdefault(run.dice.between(1, last), rules.item)


def spawn_roamers(run: Run) -> None:
    """Let slugs wander onto the road (L4)."""
    for kind, spec in run.content.enemies.items():
        roams = spec.roams
        if roams and run.is_due_every(roams.every_seconds) and run.dice.chance(roams.chance):
            place = _place_away_from_hero(run)
            if may_stand(run, kind, place):
                spawn(run, kind, place)


def _place_away_from_hero(run: Run) -> int:
    hero, last = run.hero.place, len(run.board.road) - 1
    if hero == CASTLE:
        return run.dice.between(1, last)
    place = run.dice.between(1, last - 1)
    return place + 1 if place >= hero else place
