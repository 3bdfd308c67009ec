"""Upgrades the plain state of older saves."""

from typing import Any

from shardkeep.campaigns.loop.content.derived import Content
from shardkeep.campaigns.loop.state import Item, Shop, Soldier, State

UNRECORDED: dict[type, tuple[str, ...]] = {
    State: ("hero_damage", "credits", "placements"),
    Soldier: ("home",),
    Item: ("bought",),
    Shop: ("trades",),
}


def mark_purchases(state: Any, content: Content) -> Any:
    """Format 1 did not record what was bought, which a full bag now spares (L27).

    Two kinds of purchase can still be told: gear that never drops, and those of an open shop visit.
    """
    if not content.rules.overflow.spares_purchases:
        return state
    hero = state["hero"]
    dropped = {kind for drop in content.rules.rewards.drops for kind in drop.one_of}
    this_visit = list((state.get("shop") or {}).get("bought", []))
    held = [*hero.get("bag", []), *hero.get("worn", {}).values()]
    for item in sorted(held, key=lambda item: item["id"], reverse=True):
        spec = content.items.get(item["kind"])
        if item["kind"] in this_visit:
            this_visit.remove(item["kind"])
            item["bought"] = True
        elif spec and spec.price and not spec.rare and item["kind"] not in dropped:
            item["bought"] = True
    return state
