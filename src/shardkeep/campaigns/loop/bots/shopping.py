"""What to sell and what to buy."""

from collections.abc import Iterator

from shardkeep.campaigns.loop.bots import equipment
from shardkeep.campaigns.loop.bots.forecast import Aim, current_aim, spawners
from shardkeep.campaigns.loop.commands import Buy, Sell, SellDuplicates
from shardkeep.campaigns.loop.rules import inventory, shop
from shardkeep.campaigns.loop.rules.inventory import displaced_by, is_spared
from shardkeep.campaigns.loop.run import Run
from shardkeep.campaigns.loop.state import Shop
from shardkeep.engine.core.messages import Command

WORTH_BUYING = 1.15  # how much harder a new weapon must hit; above equipment.WORTH_CHANGING
FEW_POTIONS, MANY_POTIONS = 1, 6


def trade(run: Run) -> Command | None:
    visit, aim = run.state.shop, current_aim(run)
    assert visit
    if _can_sell_out(run, visit, aim):
        return next(Sell(item.kind) for item in run.hero.bag if item.kind in visit.selling)
    keeps_bag_full = _keeps_bag_full(run, aim)
    if not keeps_bag_full and (sale := _sell_junk(run, visit)):
        return sale
    wanted = list(_shopping_list(run, visit))
    if keeps_bag_full and inventory.bag_is_full(run):  # any purchase now overflows into experience
        wanted += [
            kind for kind in visit.buying if visit.buying[kind] == min(visit.buying.values())
        ]
    return next((Buy(kind) for kind in wanted if _can_buy(run, kind)), None)


def _can_buy(run: Run, kind: str) -> bool:
    """Whether it is allowed, and would push nothing precious out of the bag."""
    displaced = displaced_by(run, shop.ware(run, kind))
    return not (shop.why_not_buy(run, Buy(kind)) or (displaced and is_spared(run, displaced)))


def _can_sell_out(run: Run, visit: Shop, aim: Aim) -> bool:
    """Whether emptying the bag would win the game."""
    worth = sum(visit.selling.get(item.kind, 0) for item in run.hero.bag)
    return 0 < aim.gold <= worth and not aim.experience and not aim.cycles


def _keeps_bag_full(run: Run, aim: Aim) -> bool:
    """Whether to keep the bag full, for overflow's experience, where gold buys little."""
    is_healthy = run.hero.health * 2 > run.full_health
    is_calm = is_healthy and not run.options.enemy_growth
    return is_calm and bool(aim.experience and run.options.overflow_xp) and not aim.gold


def _sell_junk(run: Run, visit: Shop) -> Command | None:
    if shop.duplicates(run):
        return SellDuplicates()
    keepers = [
        spare.kind
        for foe in _foes_to_arm_for(run)
        if (spare := equipment.best_spare_weapon(run, foe))
        if equipment.blow_with(run, spare, foe) > equipment.blow_with(run, None, foe)
    ]
    for item in run.hero.bag:
        spec = run.content.items[item.kind]
        if item.kind in visit.selling and not (
            spec.restores or spec.revives or spec.entrances or item.kind in keepers
        ):
            return Sell(item.kind)
    return None


def _shopping_list(run: Run, visit: Shop) -> Iterator[str]:
    """What to buy, the most needed first."""
    items, potions = run.content.items, len(inventory.potions(run))
    cures = [kind for kind in visit.buying if items[kind].restores]
    yield from (kind for kind in visit.buying if equipment.protects(run, shop.ware(run, kind)))
    is_saving = _wants_gold(run)
    if run.options.enemy_growth or not is_saving:
        for foe in _foes_to_arm_for(run):
            yield from _better_weapons(run, visit, foe)
    if potions < FEW_POTIONS and (not is_saving or run.hero.health * 2 < run.full_health):
        yield from cures
    if run.options.enemy_growth and not is_saving:
        yield from (kind for kind in visit.buying if items[kind].revives)
        if potions < MANY_POTIONS:
            yield from cures


def _wants_gold(run: Run) -> bool:
    goal = run.world.goal
    return goal is not None and any(leaf.goal == "gold" for leaf in goal.leaves())


def _better_weapons(run: Run, visit: Shop, foe: str | None) -> list[str]:
    """The weapons on sale that are an improvement, the hardest-hitting first."""
    blows = {
        kind: equipment.blow_with(run, shop.ware(run, kind), foe)
        for kind in visit.buying
        if run.content.items[kind].slot == "weapon"
    }
    to_beat = equipment.best_blow(run, foe) * WORTH_BUYING
    return sorted((kind for kind in blows if blows[kind] >= to_beat), key=lambda kind: -blows[kind])


def _foes_to_arm_for(run: Run) -> list[str | None]:
    """`None`, which stands for any ordinary enemy, then those that are being bred."""
    return [None, *dict.fromkeys(spawns.enemy for _, spawns in spawners(run))]
