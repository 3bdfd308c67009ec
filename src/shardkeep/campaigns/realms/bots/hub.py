"""What the smart bot does in a hub: equip, sell, buy, fill the pouch, and choose a stage."""

from typing import NamedTuple

from shardkeep.campaigns.realms.bots import potions, walking
from shardkeep.campaigns.realms.bots.equipment import GearChooser
from shardkeep.campaigns.realms.commands import Buy, Enter, Equip, Sell, Travel, Upgrade
from shardkeep.campaigns.realms.content.schema import Armour, Potion
from shardkeep.campaigns.realms.objective import objective
from shardkeep.campaigns.realms.rules import inventory, portals, pouch, shop
from shardkeep.campaigns.realms.rules.stations import MERCHANTS, Station, stations
from shardkeep.campaigns.realms.run import Run
from shardkeep.engine.core.messages import Command

HEALING_DOSES, OTHER_DOSES = 5, 2
WEAPON_GAIN = 1.15  # times the score of the one in hand
ARMOUR_GAIN = 2  # points
URGENCY = {"weapon": 1, "melee": 1, "ranged": -1}  # by use; armour has 0
CRAMPED = 0.75  # the share of a section that is full


def next_sale(run: Run, gear_chooser: GearChooser) -> Sell | None:
    needed = potions.packing_list(run)
    spare = [item for item in run.hero.bags["potion"] if item and item.kind not in needed]
    return next((Sell(item.id, item.count) for item in gear_chooser.junk(run) + spare), None)


def next_gear(run: Run, gear_chooser: GearChooser) -> Buy | None:
    """The gear to buy: main weapon, armour, then a second weapon. It saves gold for healing."""
    hero, best, offers = run.hero, gear_chooser.best(run), []
    budget = hero.gold - _gold_for_healing(run)
    for kind in shop.stock(run, "blacksmith"):
        spec = run.content.items[kind]
        if isinstance(spec, Potion) or spec.level_req > hero.level or spec.cost > budget:
            continue
        use, score = gear_chooser.rate(run, kind)
        owned = best[use][0] if use in best else 0
        least = owned + ARMOUR_GAIN if isinstance(spec, Armour) else owned * WEAPON_GAIN
        if score >= least and inventory.room_for(run, kind):
            offers.append((URGENCY.get(use, 0), score - owned, kind))
    return Buy(max(offers)[-1]) if offers else None


def next_potion(run: Run) -> Buy | None:
    """Healing whenever it is short, and the other sorts once it is rich."""
    for kind in potions.packing_list(run):
        doses = HEALING_DOSES if run.tables.potions[kind].heal else OTHER_DOSES
        has_room = shop.room_for(run, kind)
        if pouch.held(run, kind) < doses and potions.can_afford(run, kind) and has_room:
            return Buy(kind)
    return None


def next_upgrade(run: Run) -> Upgrade | None:
    """The pouch, and any section that is still nearly full once its junk is sold."""
    hero = run.hero
    cramped = [name for name, bag in hero.bags.items() if sum(map(bool, bag)) > CRAMPED * len(bag)]
    for order in map(Upgrade, ["pouch", *cramped]):
        level = shop.next_upgrade(run, order.section)
        if level and not shop.why_not_upgrade(run, order):
            if level.cost <= hero.gold - _gold_for_healing(run):
                return order
    return None


def _gold_for_healing(run: Run) -> int:
    specs = {kind: run.tables.potions[kind] for kind in potions.packing_list(run)}
    return sum(
        spec.cost * max(0, HEALING_DOSES - pouch.held(run, kind))
        for kind, spec in specs.items()
        if spec.heal
    )


class Task(NamedTuple):
    command: Command
    station: Station | None = None  # where it must be given


def next_task(run: Run, gear_chooser: GearChooser) -> Task | None:
    """`None` if a mod has left no stage open."""
    if order := gear_chooser.change_armour(run) or potions.pack(run):
        return Task(order)
    if not inventory.is_worn(run, weapon := gear_chooser.arms(run).main):
        return Task(Equip(weapon.id))
    merchants = {station.kind: station for station in stations(run) if station.kind in MERCHANTS}
    if sale := next_sale(run, gear_chooser):
        return Task(sale, min(merchants.values(), key=lambda m: walking.distance_to(run, m.x, m.y)))
    if purchase := next_gear(run, gear_chooser):
        return Task(purchase, merchants["blacksmith"])
    if upgrade := next_upgrade(run):
        return Task(upgrade)
    if purchase := next_potion(run):
        return Task(purchase, merchants["potion_seller"])
    stage = objective(run).stage or _least_played(run)
    return _set_out(run, stage) if stage else None


def _least_played(run: Run) -> str | None:
    """The open stage with the fewest clears, the hardest first."""
    stages = [stage for stage in reversed(run.tables.stages) if portals.is_playable(run, stage)]
    return min(stages, key=lambda stage: run.state.tally.clears.get(stage, 0), default=None)


def _set_out(run: Run, stage: str) -> Task | None:
    regions, places = list(run.tables.regions), {(s.kind, s.to): s for s in stations(run)}
    here, there = regions.index(run.scene.region), regions.index(run.content.region_of(stage))
    if here == there:
        return Task(
            Enter(stage, _entrance(run, stage)), places["map", run.tables.stages[stage].map]
        )
    region = regions[here + (1 if there > here else -1)]
    return None if portals.hub_needs(run, region) else Task(Travel(region), places["hub", region])


def _entrance(run: Run, stage: str) -> int:
    """The last one unlocked, unless it comes for XP, or for the gold to buy potions."""
    is_stocked = any(flask and flask.count for flask in run.hero.pouch[:1])
    is_retry = stage not in run.state.tally.clears
    return portals.entrances(run, stage)[-1] if is_retry and is_stocked else 0
