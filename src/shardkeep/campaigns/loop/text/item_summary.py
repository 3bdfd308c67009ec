"""What an item does, in the few words that fit under its name in the shop."""

from collections.abc import Iterator

from shardkeep.campaigns.loop.rules.equipment import Loadout
from shardkeep.campaigns.loop.run import Run
from shardkeep.campaigns.loop.state import Item
from shardkeep.text import listed, tr


def item_summary(run: Run, item: Item) -> str:
    """An item's two chief effects. The tooltip has them all."""
    return listed([*_effects(run, item)][:2])


def _effects(run: Run, item: Item) -> Iterator[str]:
    spec = run.content.items[item.kind]
    if spec.slot == "weapon":
        alone = Loadout(run, {"weapon": item})
        yield tr("{damage} damage", damage=alone.damage_dealt() / 100)
        for kind in spec.bonus_against:
            damage, name = alone.damage_dealt(kind) / 100, run.content.enemies[kind].name
            yield tr("{damage} to a {enemy}", damage=damage, enemy=name)
        if spec.boss_multiplier != 1:
            yield tr("×{factor} to a boss", factor=spec.boss_multiplier)
        if spec.battle_radius:
            yield tr("range {radius}", radius=spec.battle_radius)
        if spec.entrances:
            yield tr("{chance}% trance", chance=spec.entrances.chance)
    if spec.block_chance:
        yield tr("Blocks {chance}% of attacks", chance=spec.block_chance)
    if spec.absorbs:
        yield tr("Take {amount} less", amount=spec.absorbs)
    if spec.damage_taken < 100:
        yield tr("Take {percent}% less damage", percent=100 - spec.damage_taken)
    if spec.hampers:
        yield tr("deal {percent}% less", percent=100 - run.options.helmet_factor * 100)
    if spec.is_potion:
        yield tr("Restores all health")
    if spec.saves_life:
        yield tr("Saves your life once")
    if spec.market:
        yield tr("Its price swings wildly")
