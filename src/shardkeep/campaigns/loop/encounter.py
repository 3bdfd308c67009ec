"""A bounded piece of Loop: a given hero on a given road, for one battle, some cycles or some time.

Health is in points, as the player reads it. A `place` counts the road's cells from the Castle.
"""

from collections.abc import Iterator
from typing import Any, Literal

from msgspec.structs import replace

from shardkeep.campaigns.loop.content.derived import Content
from shardkeep.campaigns.loop.rules import inventory, spawning
from shardkeep.campaigns.loop.rules.levels import full_health
from shardkeep.campaigns.loop.run import Bounds, Run, world_bosses
from shardkeep.campaigns.loop.state import CASTLE, Building, Card, Item, Soldier, hundredths
from shardkeep.campaigns.loop.worlds.world import Goal, World
from shardkeep.engine.content.loading import Amount, Count, Entry, PositiveAmount, PositiveCount
from shardkeep.engine.core.encounter import Encounter, Result
from shardkeep.engine.core.save_checks import are_distinct
from shardkeep.engine.errors import BadSetup, unknown

ENDINGS: dict[str | None, Literal["victory", "defeat", "withdrawal", "time"]] = {
    "goal": "victory",
    "death": "defeat",
    "withdrawal": "withdrawal",
    "time": "time",
}


class ItemSetup(Entry, frozen=True):
    kind: str
    level: Count = 0
    bought: bool = False  # a full bag spares what was bought
    secret_power: str | None = None  # in Confusing mode; a rare item without one rolls it


class HeroSetup(Entry, frozen=True):
    health: Amount | None = None  # by default, full
    gold: Count = 0
    experience: Count = 0
    place: Count = CASTLE
    worn: list[ItemSetup] | None = None  # by default, what a new hero wears
    bag: list[ItemSetup] = []
    hand: list[str] = []  # kinds of building
    soldiers: list[PositiveAmount] = []  # the health of each


class EnemySetup(Entry, frozen=True):
    kind: str
    place: Count
    level: Count | None = None  # by default, the cycles completed
    health: PositiveAmount | None = None  # by default, full


class BuildingSetup(Entry, frozen=True):
    kind: str
    x: Count
    y: Count
    built_on: Count = 0  # the cycles completed by then, from which a spawner counts
    uses: Count = 0


class LoopEncounter(Encounter, frozen=True, kw_only=True):
    """An encounter's description. Its limits replace the world's goal and deadline."""

    world: str | dict[str, Any] | None = None  # a built-in or mod's world, or a world file's data
    hero: HeroSetup = HeroSetup()
    enemies: list[EnemySetup] = []
    buildings: list[BuildingSetup] | None = None  # by default, the world's own
    bosses_slain: list[str] = []  # which do not come again
    cycles_completed: Count = 0  # which sets the level of new enemies and items
    has_shop: bool = True
    can_withdraw: bool = False  # outside a battle, by the `Withdraw` command
    # The limits, of which it needs at least one:
    one_battle: bool = False  # won with the first battle, or once no enemy is left
    cycles: PositiveCount | None = None  # won when this many more are completed
    seconds: PositiveAmount | None = None  # of game time, after which it ends undecided

    @property
    def bounds(self) -> Bounds:
        return Bounds(self.one_battle, self.seconds, self.has_shop, self.can_withdraw)


class LoopResult(Result, frozen=True, kw_only=True):
    """The fields that it shares with `LoopEncounter` can describe the next one as they are."""

    hero: HeroSetup
    enemies: list[EnemySetup]  # those left alive
    buildings: list[BuildingSetup]
    bosses_slain: list[str]
    cycles_completed: int
    seconds: float


def bounded_world(encounter: LoopEncounter, world: World, content: Content) -> World:
    """The world with the encounter's goal in place of its own goal and deadline."""
    rules = {option: value for option, value in world.rules.items() if option != "cycle_limit"}
    if world_bosses(world, content):  # even if it was the goal that brought them
        rules["bosses"] = True
    goal = None
    if encounter.cycles:
        goal = Goal("cycles", encounter.cycles_completed + encounter.cycles)
    buildings = world.buildings if encounter.buildings is None else ()
    return replace(world, goal=goal, rules=rules, buildings=buildings)


def arrange(run: Run, encounter: LoopEncounter) -> None:
    """Fill a new run as described, or raise `BadSetup`."""
    _check_ids(encounter, run.content)
    for is_true, cause in _requirements(run, encounter):
        if not is_true:
            raise BadSetup(cause)
    run.state.cycles = encounter.cycles_completed
    run.state.bosses = dict.fromkeys(encounter.bosses_slain, "dead")
    _arrange_hero(run, encounter.hero)
    for setup in encounter.buildings or ():
        cell = (setup.x, setup.y)
        terrain = run.content.buildings[setup.kind].stands_on
        if not (run.board.contains(cell) and run.board.is_a(terrain, cell)):
            raise BadSetup(f"{setup.kind} needs a {terrain} cell, which {cell} is not")
        if run.board.is_taken(cell):
            raise BadSetup(f"a building already stands at {cell}")
        run.board.add(Building(run.new_id(), setup.kind, *cell, setup.built_on, setup.uses))
    for enemy in encounter.enemies:
        _add_enemy(run, enemy)


def result_of(run: Run) -> LoopResult:
    state, hero = run.state, run.hero

    def carried(item: Item) -> ItemSetup:
        return ItemSetup(item.kind, item.level, item.bought, state.secret_powers.get(item.id))

    return LoopResult(
        ending=ENDINGS[state.ending],
        health=hero.health / 100,
        gold=hero.gold,
        kills=dict(state.kills),
        hero=HeroSetup(
            health=hero.health / 100,
            gold=hero.gold,
            experience=hero.experience,
            place=hero.place,
            worn=[carried(item) for item in hero.worn.values()],
            bag=[carried(item) for item in hero.bag],
            hand=[card.kind for card in hero.hand],
            soldiers=[soldier.health / 100 for soldier in state.soldiers],
        ),
        enemies=[EnemySetup(e.kind, e.place, e.level, e.health / 100) for e in state.all_enemies()],
        buildings=[BuildingSetup(b.kind, b.x, b.y, b.built_on, b.uses) for b in state.buildings],
        bosses_slain=[kind for kind, status in state.bosses.items() if status == "dead"],
        cycles_completed=state.cycles,
        seconds=run.seconds,
    )


def _check_ids(encounter: LoopEncounter, content: Content) -> None:
    hero = encounter.hero
    items = [*(hero.worn or ()), *hero.bag]
    rares = [kind for kind, item in content.items.items() if item.is_rare]
    buildings = [building.kind for building in encounter.buildings or ()]
    for what, kinds, known in (
        ("item", [item.kind for item in items], content.items),
        ("secret power", [i.secret_power for i in items if i.secret_power is not None], rares),
        ("building", hero.hand + buildings, content.buildings),
        ("enemy", [enemy.kind for enemy in encounter.enemies], content.enemies),
        ("boss", encounter.bosses_slain, [k for k, e in content.enemies.items() if e.is_boss]),
    ):
        for kind in kinds:
            if kind not in known:
                raise BadSetup(unknown(what, kind, known))


def _requirements(run: Run, encounter: LoopEncounter) -> Iterator[tuple[object, str]]:
    """What must be true of a description, each with what to say if it is not."""
    hero, rules, options = encounter.hero, run.rules, run.options
    has_limit = encounter.one_battle or encounter.cycles or encounter.seconds
    yield has_limit, "an encounter needs a limit: one_battle, cycles or seconds"
    yield encounter.enemies or not encounter.one_battle, "one_battle needs an enemy"
    is_alive = hero.health is None or 0 < hundredths(hero.health) <= run.full_health
    yield is_alive, f"the hero's health is above 0 and at most {rules.hero.health:g}"
    places = [hero.place, *(enemy.place for enemy in encounter.enemies)]
    yield max(places) < len(run.board.road), f"a place is from 0 to {len(run.board.road) - 1}"
    slots = [run.content.items[item.kind].slot for item in hero.worn or ()]
    yield all(slots) and are_distinct(slots), "each worn item needs a slot of its own"
    yield len(hero.bag) <= rules.hero.bag_size, f"the bag holds {rules.hero.bag_size} items"
    yield len(hero.hand) <= rules.hero.hand_size, f"the hand holds {rules.hero.hand_size} cards"
    most = options.max_soldiers
    yield most is None or len(hero.soldiers) <= most, f"this world allows {most} soldiers"
    are_sound = all(hundredths(each) <= hundredths(rules.soldier.health) for each in hero.soldiers)
    yield are_sound, f"a soldier's health is at most {rules.soldier.health:g}"
    for building in encounter.buildings or ():
        is_past = building.built_on <= encounter.cycles_completed
        yield is_past, "built_on is at most cycles_completed"
        snares = run.content.buildings[building.kind].snares
        uses = snares.uses if snares and snares.uses else options.trap_uses
        lasts = uses is None or building.uses < max(1, uses)
        yield lasts, f"a building wears out after {uses} uses in this world"


def _arrange_hero(run: Run, setup: HeroSetup) -> None:
    hero = run.hero
    hero.gold, hero.experience, hero.place = setup.gold, setup.experience, setup.place
    if setup.health is not None:
        hero.health = hundredths(setup.health)
    if setup.worn is not None:
        hero.worn.clear()
        for worn in setup.worn:
            slot = run.content.items[worn.kind].slot
            assert slot
            hero.worn[slot] = _new_item(run, worn)
    hero.bag = [_new_item(run, item) for item in setup.bag]
    hero.hand = [Card(run.new_id(), kind) for kind in setup.hand]
    run.state.soldiers = [Soldier(run.new_id(), hundredths(health)) for health in setup.soldiers]


def _new_item(run: Run, setup: ItemSetup) -> Item:
    item = Item(run.new_id(), setup.kind, setup.level, setup.bought)
    if setup.secret_power and run.has_secret_powers:
        run.state.secret_powers[item.id] = setup.secret_power
    else:
        inventory.roll_secret_power(run, item)
    return item


def _add_enemy(run: Run, setup: EnemySetup) -> None:
    enemy = spawning.new_enemy(run, setup.kind, setup.place)
    if setup.level is not None:
        enemy.level = setup.level
    most = full_health(run, enemy)
    enemy.health = most if setup.health is None else hundredths(setup.health)
    if enemy.health > most:
        raise BadSetup(f"a {setup.kind} of level {enemy.level} has at most {most / 100:g} health")
    if run.content.enemies[setup.kind].is_boss:
        run.state.bosses[setup.kind] = "alive"
    run.state.enemies.append(enemy)
