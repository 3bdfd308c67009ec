"""What mobs and chests give, and how it comes to the hero (R21, R26, R34, R35)."""

from shardkeep.campaigns.realms import commands, events
from shardkeep.campaigns.realms.content.schema import (
    TICKS_PER_SECOND,
    Armour,
    Weapon,
    rounded,
    ticks,
)
from shardkeep.campaigns.realms.rules import inventory, lost_and_found
from shardkeep.campaigns.realms.rules.levels import gain_gold
from shardkeep.campaigns.realms.run import Run
from shardkeep.campaigns.realms.space.directions import length
from shardkeep.campaigns.realms.state import Chest, Loot
from shardkeep.engine.core.messages import Refusal, refuse

STILL_TICKS = ticks(0.5)  # loot lies still at first, to be seen


def roll_item(run: Run) -> str:
    assert run.stage
    tables, rules = run.tables, run.rules.rewards
    group = run.dice.weighted(rules.groups)
    if group == "potion":
        level = tables.difficulties[run.stage.difficulty].level
        fitting = [kind for kind, spec in tables.potions.items() if spec.level == level]
        return run.dice.pick(fitting or list(tables.potions))
    gear: dict[str, Armour | Weapon] = (
        {**tables.armour}
        if group == "armour"
        else {
            kind: spec
            for kind, spec in tables.weapons.items()
            if spec.kind == group and not spec.is_prize
        }
    )
    ceiling = max(rules.lowest_ceiling, run.stage.level_req + rules.levels_ahead)
    levels = sorted({spec.level_req for spec in gear.values() if spec.level_req <= ceiling})
    weights = {
        kind: rules.base_weight + _favour(run, spec)
        for kind, spec in gear.items()
        if spec.level_req in levels[-rules.level_reqs :] and spec.cost
    }
    return run.dice.weighted(weights) if weights else run.dice.pick(list(tables.potions))


def _favour(run: Run, spec: Armour | Weapon) -> int:
    if isinstance(spec, Weapon) and spec.debuff in run.rules.rewards.favoured.get(spec.kind, ()):
        return spec.debuff_level
    return 0


def spawn_item(run: Run, kind: str, x: float, y: float, *, is_prize: bool = False) -> None:
    run.scene.loot.append(Loot(run.new_id(), kind, 1, x, y, run.state.tick + STILL_TICKS))
    run.emit(events.Found(kind, x, y, is_prize))


def gather(run: Run) -> None:
    hero, rules = run.hero, run.rules.items
    step = rules.magnet_speed / TICKS_PER_SECOND
    for loot in run.scene.loot[:]:
        dx, dy = hero.x - loot.x, hero.y - loot.y
        distance = length(dx, dy)
        if distance > rules.magnet_tiles and not loot.is_flying:
            loot.is_shunned = False
        elif not loot.is_flying:
            _attract(run, loot)
        elif distance > step:
            loot.x, loot.y = loot.x + dx * step / distance, loot.y + dy * step / distance
        else:
            loot.x, loot.y, loot.is_flying = hero.x, hero.y, False
            _pick_up(run, loot)


def _attract(run: Run, loot: Loot) -> None:
    if loot.is_shunned or run.state.tick < loot.rests_until:
        return
    if inventory.room_for(run, loot.kind):
        loot.is_flying = run.floor.sees(loot.x, loot.y, run.hero.x, run.hero.y)
    elif not loot.is_refused:
        loot.is_refused = True
        run.emit(events.Overflowed(loot.kind))


def _pick_up(run: Run, loot: Loot) -> None:
    if count := min(loot.count, inventory.room_for(run, loot.kind)):
        run.emit(events.Gained("item", count, loot.kind, inventory.store(run, loot.kind, count).id))
        loot.count -= count
    if not loot.count:
        run.scene.loot.remove(loot)


def is_guarded(run: Run, chest: Chest) -> bool:
    return chest.room == run.scene.gate or any(mob.room == chest.room for mob in run.scene.mobs)


def chest_to_open(run: Run) -> Chest | None:
    """A chest in the hero's room that would open at his touch."""
    here = (chest for chest in run.scene.chests if chest.room == run.scene.room)
    return next((chest for chest in here if not chest.is_open and not is_guarded(run, chest)), None)


def open_touched(run: Run) -> None:
    hero, reach = run.hero, run.rules.items.touch_tiles
    for chest in run.scene.chests:
        if chest.is_open or abs(chest.x - hero.x) > reach:
            continue
        if length(chest.x - hero.x, chest.y - hero.y) <= reach and not is_guarded(run, chest):
            chest.is_open = True
            run.emit(events.Opened(chest.kind, chest.x, chest.y))
            if spec := run.tables.chests.get(chest.kind):
                gold = run.dice.between(spec.gold_min, spec.gold_max)
                gain_gold(run, rounded(gold * run.region.gold_mult))
            else:
                spawn_item(run, roll_item(run), chest.x, chest.y)


def why_not_drop(run: Run, command: commands.Drop) -> Refusal | None:
    if (item := inventory.find(run, command.item)) is None:
        return inventory.NOT_CARRIED
    return refuse("drop_equipped") if inventory.is_worn(run, item) else None


def drop(run: Run, command: commands.Drop) -> None:
    """Drop an item. On crowded ground, the oldest items go to the lost and found."""
    hero, item = run.hero, inventory.find(run, command.item)
    assert item
    run.scene.loot.append(Loot(item.id, item.kind, item.count, hero.x, hero.y, 0, is_shunned=True))
    run.emit(events.Dropped(item.kind, item.count))
    inventory.remove(run, item, item.count)
    for loot in run.scene.loot[: -run.rules.items.most_on_ground]:
        lost_and_found.hand_in(run, loot)
