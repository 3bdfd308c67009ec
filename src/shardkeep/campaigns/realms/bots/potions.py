"""Which potions go in the pouch, and when to drink them."""

from shardkeep.campaigns.realms.bots.fighting import Foe
from shardkeep.campaigns.realms.commands import Assign, Drink
from shardkeep.campaigns.realms.rules import pouch
from shardkeep.campaigns.realms.rules.waking import UNAWARE
from shardkeep.campaigns.realms.run import Run

HURT, DESPERATE = 0.7, 0.35  # shares of full health
SAVINGS = 10  # times the price of a potion that it could do without
CROWD = 6  # foes awake, which are worth a potion that the boss can spare


def can_afford(run: Run, kind: str) -> bool:
    spec = run.tables.potions[kind]
    return spec.cost * (1 if spec.heal else SAVINGS) <= run.hero.gold


def packing_list(run: Run) -> list[str]:
    """A potion for each slot of the pouch, the most needed first."""
    sorts = ("healing", "strength", f"{run.region.theme}_resistance", "speed")
    chosen = (_pick(run, sort) for sort in sorts)
    return list(filter(None, chosen))[: len(run.hero.pouch)]


def pack(run: Run) -> Assign | None:
    orders = (Assign(slot, kind) for slot, kind in enumerate(packing_list(run)))
    return next((order for order in orders if not pouch.why_not_assign(run, order)), None)


def drink(run: Run, foes: list[Foe]) -> Drink | None:
    for slot, flask in enumerate(run.hero.pouch):
        if flask and flask.count and not pouch.why_not_drink(run, Drink(slot)):
            heal = run.tables.potions[flask.kind].heal
            if _needs_healing(run, heal) if heal else _is_hard_fight(run, foes, flask.count):
                return Drink(slot)
    return None


def _pick(run: Run, sort: str) -> str | None:
    """The strongest that is held or affordable, unless much of its healing would be wasted."""
    potions = run.tables.potions
    kinds = [kind for kind, spec in potions.items() if spec.kind == sort]
    kinds.sort(key=lambda kind: potions[kind].level)
    suitable = [
        kind
        for kind in kinds
        if potions[kind].heal <= run.max_health * (1 - DESPERATE)
        and (pouch.held(run, kind) or can_afford(run, kind))
    ]
    return suitable[-1] if suitable else next(iter(kinds), None)


def _needs_healing(run: Run, heal: int) -> bool:
    health, full = run.hero.health, run.max_health
    return health <= full * DESPERATE or health <= min(full * HURT, full - heal)


def _is_hard_fight(run: Run, foes: list[Foe], doses: int) -> bool:
    awake = [foe.mob for foe in foes if foe.mob.mode not in UNAWARE]
    is_spare = doses > 1 or not (run.stage and run.stage.boss)
    return (is_spare and len(awake) >= CROWD) or any(run.stats(mob).is_boss for mob in awake)
