"""What to sell and buy in a hub."""

from shardkeep.campaigns.realms.bots import equipment, potions
from shardkeep.campaigns.realms.commands import Buy, Sell, Upgrade
from shardkeep.campaigns.realms.content.schema import Potion
from shardkeep.campaigns.realms.rules import inventory, pouch, shop
from shardkeep.campaigns.realms.run import Run

HEALING_DOSES, OTHER_DOSES = 5, 2
WEAPON_GAIN = 1.15  # times the merit of the one in hand
ARMOUR_GAIN = 2  # points
CRAMPED = 0.75  # the share of a section that is full


def next_sale(run: Run) -> Sell | None:
    needed = potions.packing_list(run)
    spare = [item for item in run.hero.bags["potion"] if item and item.kind not in needed]
    return next((Sell(item.id, item.count) for item in equipment.junk(run) + spare), None)


def next_gear(run: Run) -> Buy | None:
    """The best weapon that it can afford, then the most armour, keeping gold back for healing."""
    hero, worn, offers = run.hero, equipment.worn_scores(run), []
    budget = hero.gold - _gold_for_healing(run)
    for kind in shop.stock(run, "blacksmith"):
        spec = run.content.items[kind]
        if isinstance(spec, Potion) or spec.level_req > hero.level or spec.cost > budget:
            continue
        slot, score = inventory.slot_of(spec), equipment.score(spec)
        least = worn[slot] * WEAPON_GAIN if slot == "weapon" else worn[slot] + ARMOUR_GAIN
        if score >= least and inventory.room_for(run, kind):
            offers.append((slot == "weapon", score - worn[slot], kind))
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
    """The pouch, and any section that is still cramped once its junk is sold."""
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
