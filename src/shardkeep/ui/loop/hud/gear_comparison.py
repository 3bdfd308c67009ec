"""Compares a piece of gear with what is worn, by the rules' own formulas."""

from typing import NamedTuple

from shardkeep.campaigns.loop.rules import levels
from shardkeep.campaigns.loop.rules.equipment import known_loadout
from shardkeep.campaigns.loop.run import Run
from shardkeep.campaigns.loop.state import Item
from shardkeep.text import tr


def possible_enemies(run: Run) -> list[str]:
    """The kinds that can appear in this world."""
    return [
        kind for kind, spec in run.content.enemies.items() if not spec.is_boss or kind in run.bosses
    ]


class Change(NamedTuple):
    label: str
    old: float
    new: float
    is_better: bool


def comparison(run: Run, item: Item) -> list[Change]:
    """Each of the hero's numbers that wearing an item would change."""
    now, then = known_loadout(run), known_loadout(run, item)
    plain = (now.damage_dealt(), then.damage_dealt())
    rows = [(tr("Your damage"), plain[0] / 100, plain[1] / 100, 1)]
    for kind in possible_enemies(run):
        dealt = (now.damage_dealt(kind), then.damage_dealt(kind))
        if dealt != plain:
            label = tr("Against {enemy}", enemy=run.content.enemies[kind].name)
            rows.append((label, dealt[0] / 100, dealt[1] / 100, 1))
    rows.append((tr("Battle radius"), now.battle_radius, then.battle_radius, 1))
    rows.append((tr("Block chance in %"), now.block_chance, then.block_chance, 1))
    rows.append((tr("Trance chance in %"), now.trance_chance, then.trance_chance, 1))
    rows.append((tr("Critical guard in %"), now.critical_guard, then.critical_guard, 1))
    for kind in possible_enemies(run):
        spec = run.content.enemies[kind]
        damage = levels.enemy_points(run, spec.damage, run.state.cycles)
        taken = (now.damage_taken(damage, kind) / 100, then.damage_taken(damage, kind) / 100)
        rows.append((tr("A hit from {enemy}", enemy=spec.name), *taken, -1))
    return [
        Change(label, old, new, (new - old) * sign > 0)
        for label, old, new, sign in rows
        if old != new
    ]


def is_upgrade(run: Run, item: Item) -> bool:
    """Whether gear fills an empty slot, or changes nothing but for the better."""
    slot = run.content.items[item.kind].slot
    if slot is None or slot not in run.hero.worn:
        return slot is not None
    if run.has_secret_powers and run.content.items[run.hero.worn[slot].kind].is_rare:
        return False  # its secret power would be lost, and no number shows that
    return {change.is_better for change in comparison(run, item)} == {True}
