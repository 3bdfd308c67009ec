"""The road: Loop's rules, with Saga's creatures, buildings and hero."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from msgspec.structs import replace

from shardkeep.campaigns.loop import events as loop_events
from shardkeep.campaigns.loop.behaviours.hooks import BuildingBehaviour
from shardkeep.campaigns.loop.behaviours.items import Ranged
from shardkeep.campaigns.loop.content.derived import BuildingKind, EnemyKind, ItemKind
from shardkeep.campaigns.loop.content.derived import Content as LoopContent
from shardkeep.campaigns.loop.content.loading import loop_content
from shardkeep.campaigns.loop.content.schema import Boss
from shardkeep.campaigns.loop.rules import attacks, inventory
from shardkeep.campaigns.loop.run import Run as LoopRun
from shardkeep.campaigns.loop.state import Building, Enemy, Item, hundredths
from shardkeep.campaigns.loop.worlds.world import World, distance
from shardkeep.saga.combat.effects import Hooks, host_of, trigger
from shardkeep.saga.combat.field import Field
from shardkeep.saga.combat.stats import HUNDREDTHS
from shardkeep.saga.content.derived import Content
from shardkeep.saga.content.schema import Creature, Weapon
from shardkeep.saga.run import Run
from shardkeep.saga.state import HERO, Fighter
from shardkeep.text import in_english

USUAL_BLOW = 100  # percent: see `damage.attack`
MOST_ENEMIES = 60


class Works(BuildingBehaviour[LoopRun], frozen=True):
    """Raises a building's triggers when Loop's rules call on it."""

    radius: int
    shoots: bool

    def reach(self) -> int:
        return self.radius

    def shooting_range(self) -> int | None:
        return self.radius if self.shoots else None

    def shoot(self, run: LoopRun, building_id: int, enemies: Sequence[Enemy]) -> None:
        """Fire at an enemy that fights, or else one that marches, or now and then at any other."""
        saga, fighting = host_of(run), [enemy for enemy in enemies if enemy.gap]
        marching = [enemy for enemy in enemies if saga.creature(enemy.id).road.marches]
        is_due = int(run.seconds) % saga.rules.day.idle_volley_s == 0
        target = attacks.best_target(run, fighting or marching or (enemies if is_due else []))
        if target and building_id not in saga.state.land.wrecked:
            trigger(saga, "volley", HERO, target.id, saga.find_building(building_id))

    def on_hero_enters(self, run: LoopRun, building: Building) -> None:
        trigger(host_of(run), "visit", at=building)

    def on_enemy_enters(self, run: LoopRun, building: Building, enemy: Enemy) -> None:
        if enemy.health:
            trigger(host_of(run), "step", HERO, enemy.id, building)


@lru_cache(4)
@in_english
def road_content(content: Content) -> LoopContent:
    """Loop's own content with no rewards, and with Saga's entries in place of its own."""
    tables, base = content.tables, loop_content()
    nothing: dict[str, Any] = {"experience": 0, "gold_chance": 0, "card_chance": 0, "drops": ()}
    rules = replace(
        base.rules,
        hero=replace(base.rules.hero, hand_size=tables.rules.hero.hand_size, wearing=()),
        soldier=replace(base.rules.soldier, health=tables.rules.soldier.health),
        rewards=replace(base.rules.rewards, **nothing),
    )
    brutes = {act.brute for act in content.acts}
    return replace(
        base,
        rules=rules,
        enemies={kind: _enemy(spec, kind in brutes) for kind, spec in tables.creatures.items()},
        buildings={kind: _building(content, kind) for kind in content.buildings},
        items={kind: _weapon(spec) for kind, spec in tables.weapons.items()},
    )


def _enemy(spec: Creature, is_brute: bool) -> EnemyKind:
    """Loop takes a brute for a boss, so everyone aims at it first."""
    return EnemyKind(
        name=spec.name,
        health=spec.health,
        damage=USUAL_BLOW,
        battle_radius=spec.road.range,
        support_radius=max(2, spec.road.range),
        step_chance=0 if spec.road.marches else spec.road.step_chance,
        rounds_per_attack=spec.road.rounds_per_attack,
        boss=Boss(cycles=0) if is_brute else None,
        behaviours=(),
    )


def _building(content: Content, kind: str) -> BuildingKind:
    works = Works(content.tables.rules.day.reach, content.has_trigger(kind, "volley"))
    is_on_road = content.card_of(kind).stands_on == "road"
    name = content.buildings[kind].name
    return BuildingKind(
        name=name, stands_on="road" if is_on_road else "roadside", behaviours=(works,)
    )


def _weapon(spec: Weapon) -> ItemKind:
    behaviours = (Ranged(spec.range),) if spec.range > 1 else ()
    return ItemKind(name=spec.name, slot="weapon", damage=USUAL_BLOW, behaviours=behaviours)


def open_road(run: Run) -> LoopRun:
    """Loop's run over the saved road, in this act's landscape."""
    act, day, road = run.act, run.rules.day, tuple(run.state.land.road)
    world = World(act.name, "", act.landscape, day.width, day.height, road, (), (), None, {})
    content = road_content(run.content)
    loop = LoopRun(content, world, next(iter(content.modes)), run.state.road, run.dice)
    loop.hooks, loop.events = Hooks(run), run.events
    loop.full_health = hundredths(run.me.max_health)
    return loop


def hold_weapon(run: Run) -> None:
    held = run.hero.weapon
    run.road.hero.worn["weapon"] = Item(run.road.new_id(), held.kind, held.level - 1)


def working_buildings(run: Run, around: tuple[int, int]) -> list[Building]:
    """The buildings within reach of a cell that are not wrecked."""
    reach, wrecked = run.rules.day.reach, run.state.land.wrecked
    return [
        it
        for it in run.state.road.buildings
        if distance((it.x, it.y), around) <= reach and it.id not in wrecked
    ]


class Road(Field):
    name = "road"
    ruleset: LoopRun

    def __init__(self, run: Run) -> None:
        self._run, self.ruleset, self._state = run, run.road, run.state.road

    def find(self, enemy: int) -> Enemy | None:
        return next((it for it in self._state.all_enemies() if it.id == enemy), None)

    def health(self, fighter: int) -> int:
        body = self._state.hero if fighter == HERO else self.find(fighter)
        return body.health // HUNDREDTHS if body else 0

    def set_hero_health(self, health: int, most: int) -> None:
        self._state.hero.health, self.ruleset.full_health = hundredths(health), hundredths(most)

    def enemies(self) -> list[int]:
        foes = self._state.battle.foes if self._state.battle else []
        return [foe.id for foe in sorted(foes, key=lambda foe: (foe.gap, foe.health))]

    def near(self, fighter: int) -> list[int]:
        """All in the same battle; or, for an enemy that is in none, those on the next cells."""
        enemy = None if fighter == HERO else self.find(fighter)
        if enemy is None or enemy.gap:
            return [other for other in self.enemies() if other != fighter]
        road = self.ruleset.board.road
        others = (other for other in self._state.enemies if other is not enemy)
        return [it.id for it in others if distance(road[it.place], road[enemy.place]) <= 1]

    def auras(self) -> list[Building]:
        return working_buildings(self._run, self.ruleset.hero_cell)

    def wound(self, target: int, amount: int, by: int, source: str) -> None:
        loop, battle, damage = self.ruleset, self._state.battle, hundredths(amount)
        body = self.find(target) or self._run.find_soldier(target)
        if body is None:
            attacks.wound_hero(loop, by, source, damage)
        elif isinstance(body, Enemy) and not body.gap:
            attacks.wound_on_road(loop, body, by, damage)
        elif battle:
            attacks.wound(loop, battle, body, by, damage)

    def heal(self, target: int, amount: int, by: int, source: str) -> None:
        if body := self.find(target) or self._run.find_soldier(target):
            body.health += hundredths(amount)
            self.ruleset.emit(loop_events.Healed(target, by, amount, body.health / HUNDREDTHS))
        else:
            inventory.heal_hero(self.ruleset, hundredths(amount), by)

    def interrupt(self, enemy: int, beats: int) -> None:
        """Make an enemy miss its next attack, however seldom it makes one."""
        if (battle := self._state.battle) and (foe := self.find(enemy)) and foe.gap:
            pace = self._run.creature(enemy).road.rounds_per_attack
            foe.acts_from = max(foe.acts_from, battle.round + max(beats, pace) + 1)

    def spawn(self, fighter: Fighter, place: int) -> Enemy | None:
        if len(self._state.all_enemies()) >= MOST_ENEMIES:
            return None
        loop, health = self.ruleset, hundredths(fighter.max_health)
        enemy = Enemy(loop.new_id(), fighter.kind, fighter.tier - 1, place, health, health)
        self._state.enemies.append(enemy)
        self._run.fighters[enemy.id] = fighter
        loop.emit(loop_events.Spawned(enemy.id, enemy.kind, *loop.board.road[place]))
        return enemy

    def add_enemy(self, fighter: Fighter, beside: int) -> int | None:
        summoner, battle = self.find(beside), self._state.battle
        enemy = self.spawn(fighter, summoner.place if summoner else self._state.hero.place)
        if enemy and battle and (summoner is None or summoner.gap):
            self._state.enemies.remove(enemy)
            enemy.gap, enemy.acts_from = 1, battle.round + 1
            battle.foes.append(enemy)
        return enemy.id if enemy else None

    def add_soldier(self, soldier: int) -> None:
        self.ruleset.emit(loop_events.Recruited(soldier))
