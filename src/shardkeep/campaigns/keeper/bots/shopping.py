"""Spends coins on whatever adds most to the hero's strength for its price."""

import re

from shardkeep.campaigns.keeper.commands import Buy
from shardkeep.campaigns.keeper.run import Stats
from shardkeep.campaigns.keeper.sight import HomeSight, Ware

HEAL_WORTH = 0.3  # HP, for a point of Heal
PICKINESS = 0.8  # the share of the best bargain in stock that is still worth buying
SAVINGS = 100  # coins kept for a build item, while the climb is going well
# The percent of strength that each percent of a build item's effect adds.
EFFECT_WORTH = {
    "splitting_maul": 0.15,
    "stinging_censer": 0.1,
    "vampire_fang": 0.7,
    "bramble_cloak": 0.5,
    "hawk_lens": 0.1,
    "headsmans_axe": 0.25,
    "ambush_dagger": 0.4,
    "war_drum": 0.8,
    "chain_flail": 0.8,
    "everfull_chalice": 0.03,
    "warding_charm": 0.1,
    "berserker_mask": 0.3,
}
UNFAMILIAR_WORTH = 0.2  # a mod's effect


def shop(home: HomeSight, coins: int) -> Buy | None:
    wares = sorted(home.stock, key=lambda ware: -bargain(home.stats, ware))
    for ware in wares:
        value = bargain(home.stats, ware)
        if not value or value < PICKINESS * bargain(home.stats, wares[0]):
            break
        savings = 0 if ware.effects or _is_pressed(home) else SAVINGS
        if ware.price + savings <= coins:
            return Buy(ware.kind)
    return None


def bargain(hero: Stats, ware: Ware) -> float:
    """The share added to strength, which is Attack times HP, for each coin."""
    gives = ware.gives
    gain = gives.attack / hero.attack + (gives.health + HEAL_WORTH * gives.heal) / hero.health
    gain += EFFECT_WORTH.get(ware.kind, UNFAMILIAR_WORTH) * _added_effect(ware) / 100
    return gain / max(1, ware.price)


def _added_effect(ware: Ware) -> int:
    """The label gives the effect with this copy and then, if it differs, the effect now."""
    percents = [int(number) for number in re.findall(r"(\d+)%", " ".join(ware.effects))]
    if ware.owned:
        return max(0, percents[0] - percents[-1]) if percents else 0
    return percents[0] if percents else 0


def _is_pressed(home: HomeSight) -> bool:
    return bool(home.boss or (home.report and home.report.end != "victory"))
