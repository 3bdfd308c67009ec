"""What must be true of a saved game of Loop before it is played."""

from collections import Counter
from collections.abc import Iterator

from shardkeep.campaigns.loop.content.derived import Content
from shardkeep.campaigns.loop.state import (
    CASTLE,
    GOLD_PILE,
    HERO,
    Card,
    Enemy,
    Item,
    Purchase,
    Soldier,
    State,
)
from shardkeep.campaigns.loop.worlds.world import World
from shardkeep.engine.core.save_checks import Claim, Id, are_distinct


def ids(state: State, content: Content) -> Iterator[Id]:
    """Each content id in a state, with the table that must hold it."""
    hero, battle, shop = state.hero, state.battle, state.shop
    enemies = [enemy.kind for enemy in state.all_enemies() + (battle.fallen if battle else [])]
    items = [item.kind for item in (*hero.bag, *hero.worn.values())]
    items += [kind for kind in state.pickups.values() if kind != GOLD_PILE]
    items += [*state.secret_powers.values(), *((*shop.buying, *shop.selling) if shop else ())]
    for removal in shop.removals() if shop else ():
        items += filter(None, (removal.item.kind, removal.secret_power))
    buildings = [card.kind for card in hero.hand] + [building.kind for building in state.buildings]
    buildings += [credit.kind for credit in state.credits.values()]
    for kind in (*enemies, *state.bosses, *state.kills, *state.damage_taken):
        yield kind, content.enemies
    yield from ((kind, content.enemies) for kind in filter(None, [state.killer]))
    yield from ((kind, content.items) for kind in items)
    yield from ((kind, content.buildings) for kind in buildings)


def claims(state: State, world: World, content: Content) -> Iterator[Claim]:
    hero, enemies = state.hero, state.all_enemies()
    places = [hero.place, *state.pickups, *(enemy.place for enemy in enemies)]
    is_on_road = all(0 <= place < len(world.road) for place in places)
    yield is_on_road, "someone stands beyond the end of the road"
    cells = [(building.x, building.y) for building in state.buildings]
    is_on_map = all(0 <= x < world.width and 0 <= y < world.height for x, y in cells)
    yield is_on_map and are_distinct(cells), "a building stands off the map, or on another"
    standing = [(building.kind, building.x, building.y) for building in state.buildings]
    placed = [(each.card.kind, each.x, each.y) for each in state.placements]
    yield Counter(placed) <= Counter(standing), "a building that could be taken back is missing"
    homes = {soldier.home for soldier in state.soldiers}
    yield homes <= {HERO, *state.credits}, "a soldier comes from nowhere"
    items = [*hero.bag, *hero.worn.values()]
    items += [removal.item for removal in state.shop.removals()] if state.shop else []
    levels = [item.level for item in items] + [enemy.level for enemy in enemies]
    counts = (state.ticks, state.rounds, state.cycles, hero.health, hero.gold, hero.experience)
    yield min(*counts, *levels) >= 0, "a count is below zero"
    things: list[Item | Card | Enemy | Soldier] = [*items, *hero.hand, *enemies, *state.soldiers]
    things += [placement.card for placement in state.placements]
    numbers = [thing.id for thing in things]
    yield are_distinct(numbers) and max(numbers, default=0) <= state.last_id, "its ids clash"
    is_dressed = all(content.items[item.kind].slot == slot for slot, item in hero.worn.items())
    yield is_dressed, "something is worn where it does not belong"
    has_set_out = state.cycles or hero.place != CASTLE
    yield has_set_out or not state.battle, "there is a battle before the first step"
    if shop := state.shop:
        wares = [*shop.buying, *(item.kind for item in items if content.items[item.kind].price)]
        yield all(kind in shop.selling for kind in wares), "the shop lacks a price"
        prices = [*shop.buying.values(), *shop.selling.values(), *(t.price for t in shop.trades)]
        yield min(prices, default=0) >= 0, "a price is below zero"
        purchases = Counter(trade.item.kind for trade in shop.trades if isinstance(trade, Purchase))
        is_sound = all(isinstance(trade, Purchase) or trade.sold for trade in shop.trades)
        yield is_sound and purchases <= Counter(shop.bought), "the shop's trades do not add up"
