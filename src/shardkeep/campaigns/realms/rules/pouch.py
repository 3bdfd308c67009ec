"""The pouch, and drinking from it (R18-R20)."""

from math import ceil

from shardkeep.campaigns.realms import commands, events
from shardkeep.campaigns.realms.content.schema import TICKS_PER_SECOND, ticks
from shardkeep.campaigns.realms.rules import inventory, levels
from shardkeep.campaigns.realms.run import Run
from shardkeep.campaigns.realms.state import Buff, Flask
from shardkeep.engine.core.messages import Refusal, refuse

NO_SLOT, FULL_HEALTH = refuse("no_pouch_slot"), refuse("full_health")


def why_not_drink(run: Run, command: commands.Drink) -> Refusal | None:
    if not 0 <= command.slot < len(run.hero.pouch):
        return NO_SLOT
    if (flask := run.hero.pouch[command.slot]) is None or not flask.count:
        return refuse("no_potion_left")
    if not run.stage:
        return refuse("drink_in_hub")
    if wait := locked_for(run, flask.kind):
        return refuse("potion_not_ready", item=flask.kind, seconds=ceil(wait / TICKS_PER_SECOND))
    is_wasted = run.tables.potions[flask.kind].heal and run.hero.health >= run.max_health
    return FULL_HEALTH if is_wasted else None


def drink(run: Run, command: commands.Drink) -> None:
    hero, now = run.hero, run.state.tick
    flask = hero.pouch[command.slot]
    assert flask
    potion = run.tables.potions[flask.kind]
    flask.count -= 1
    hero.locks[potion.kind] = now + ticks(potion.duration_s + potion.cooldown_s)
    run.emit(events.Drank(flask.kind))
    if potion.duration_s:
        hero.buffs[potion.kind] = Buff(flask.kind, now + ticks(potion.duration_s))
    levels.heal(run, potion.heal)


def locked_for(run: Run, kind: str) -> int:
    """The ticks until the hero may drink again."""
    locks = run.hero.locks
    return max(0, locks.get(run.tables.potions[kind].kind, 0) - run.state.tick) if locks else 0


def wear_off(run: Run) -> None:
    buffs = run.hero.buffs
    for kind in [kind for kind, buff in buffs.items() if buff.ends <= run.state.tick]:
        del buffs[kind]


def why_not_assign(run: Run, command: commands.Assign) -> Refusal | None:
    pouch = run.hero.pouch
    if run.stage:
        return refuse("pack_in_stage")
    if not 0 <= command.slot < len(pouch):
        return NO_SLOT
    old = pouch[command.slot]
    if command.kind == (old.kind if old else None):
        return refuse("already_there" if old else "already_empty")
    if command.kind is not None and slot_holding(run, command.kind) is not None:
        return None
    freed = 0
    if command.kind is not None:
        if command.kind not in run.tables.potions or not inventory.owned(run, command.kind):
            return refuse("no_such_potion")
        freed = _slots_freed(run, command.kind) * run.rules.items.potion_stack
    return (
        inventory.no_room(run, old.kind)
        if old and inventory.room_for(run, old.kind) + freed < old.count
        else None
    )


def assign(run: Run, command: commands.Assign) -> None:
    """A potion that has a slot already changes places, and otherwise the old one goes back."""
    pouch, old = run.hero.pouch, run.hero.pouch[command.slot]
    if command.kind and (other := slot_holding(run, command.kind)) is not None:
        pouch[command.slot], pouch[other] = pouch[other], old
    else:
        pouch[command.slot] = Flask(command.kind) if command.kind else None
        refill(run)
        if old and old.count:
            inventory.store(run, old.kind, old.count)
    run.emit(events.Arranged("pouch"))


def slot_holding(run: Run, kind: str) -> int | None:
    return next((i for i, flask in enumerate(run.hero.pouch) if flask and flask.kind == kind), None)


def space_for(run: Run, kind: str) -> int:
    """How many more of an item the pouch would take."""
    flasks = (flask for flask in run.hero.pouch if flask and flask.kind == kind)
    return sum(max(0, run.tables.potions[kind].pouch_max - flask.count) for flask in flasks)


def held(run: Run, kind: str) -> int:
    """How many the hero has in the inventory and the pouch together."""
    pouched = sum(flask.count for flask in run.hero.pouch if flask and flask.kind == kind)
    return inventory.owned(run, kind) + pouched


def refill(run: Run) -> None:
    for flask in filter(None, run.hero.pouch):
        for item in filter(None, run.hero.bags["potion"][:]):
            if item.kind == flask.kind:
                taken = min(item.count, space_for(run, flask.kind))
                flask.count += taken
                inventory.remove(run, item, taken)


def _slots_freed(run: Run, kind: str) -> int:
    """How many stacks filling a slot of the pouch would use up."""
    wanted, freed = run.tables.potions[kind].pouch_max, 0
    for item in filter(None, run.hero.bags["potion"]):
        if item.kind == kind:
            wanted -= item.count
            if wanted >= 0:
                freed += 1
    return freed
