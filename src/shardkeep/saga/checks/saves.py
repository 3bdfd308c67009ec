"""What must be true of a saved game of Saga."""

from collections.abc import Collection, Iterator

from shardkeep.engine.core.save_checks import Claim, Id, are_distinct
from shardkeep.saga.content.derived import Content
from shardkeep.saga.content.schema import TOP_LEVEL
from shardkeep.saga.state import HERO, Option, State


def ids(state: State, content: Content) -> Iterator[Id]:
    tables, hero = content.tables, state.hero
    fighters = [it for key, it in state.fighters.items() if key != HERO]
    relics = [*hero.relics, *state.tithed, *(held for it in fighters for held in it.wields)]
    relics += [it.carries for it in fighters if it.carries]
    coming = list(state.arrivals)
    if raid := state.raid:
        coming += raid.waiting + [arrival for wave in raid.waves for arrival in wave]
    yield from ((hero.kind, tables.heroes), (hero.weapon.kind, tables.weapons))
    yield from ((held.kind, tables.relics) for held in relics)
    yield from ((shard, tables.shards) for shard in hero.shards)
    yield from ((twist, tables.twists) for twist in state.twists)
    yield from ((it.kind, tables.creatures) for it in fighters)
    yield from ((it.kind, tables.creatures) for it in coming)
    yield from ((it.kind, content.buildings) for it in state.road.buildings)
    yield from ((card.kind, tables.cards) for card in state.road.hero.hand)
    if state.boss:
        yield state.boss, [shard.boss for shard in tables.shards.values()]
    for offer in state.offers:
        for option in (*offer.options, *([offer.incoming] if offer.incoming else [])):
            yield from _option_ids(option, content)


def _option_ids(option: Option, content: Content) -> Iterator[Id]:
    tables = content.tables
    bosses = [shard.boss for shard in tables.shards.values()]
    known: dict[str, Collection[str]] = {
        "relic": tables.relics,
        "card": tables.cards,
        "weapon": tables.weapons,
        "boss": bosses,
        "ware": tables.wares,
    }
    if option.what in known:
        yield option.kind, known[option.what]


def claims(state: State, content: Content) -> Iterator[Claim]:
    land, day = state.land, content.tables.rules.day
    yield HERO in state.fighters, "it has no hero"
    yield all(it.max_health > 0 for it in state.fighters.values()), "a fighter has no health"
    yield 1 <= state.act <= len(content.acts), "there is no such act"
    yield 0 <= state.rank <= len(content.tables.ranks), "there is no such rank"
    cells = land.road + land.plots
    is_on_map = all(0 <= x < day.width and 0 <= y < day.height for x, y in cells)
    yield land.road and is_on_map and are_distinct(cells), "its road does not fit its map"
    yield 0 <= state.road.hero.place < len(land.road), "the hero is off the road"
    levels = [held.level for held in (*state.hero.relics, *state.tithed)]
    levels += [*land.tiers.values(), *(it.tier for it in state.fighters.values())]
    yield all(1 <= level <= TOP_LEVEL for level in levels), "a level or a tier is out of range"
    yield (state.phase == "raid") == bool(state.raid), "its raid does not match its phase"
    yield (state.phase == "night") == bool(state.gate), "its Gate does not match its phase"
    enemies = [enemy.id for enemy in state.road.all_enemies()]
    if state.raid:
        enemies += [mob.id for mob in state.raid.realms.scene.mobs]
    if state.gate and (battle := state.gate.keeper.battle):
        enemies += [enemy.id for enemy in battle.enemies if enemy.health]
    yield all(enemy in state.fighters for enemy in enemies), "it holds an enemy that has no numbers"
