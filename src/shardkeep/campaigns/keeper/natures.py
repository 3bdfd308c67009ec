"""What an enemy's kind and quirk make of it. Every blow asks, so it is worked out once."""

from collections.abc import Mapping

from shardkeep.campaigns.keeper.hooks import Trait
from shardkeep.campaigns.keeper.specs import EnemySpec

QUIRK = "quirk:"  # marks the keys of the behaviours that an enemy has from its quirk


class Nature:
    def __init__(self, spec: EnemySpec, own: Mapping[str, Trait], odd: Mapping[str, Trait]) -> None:
        self.spec = spec
        self.by_key = {**own, **{QUIRK + key: trait for key, trait in odd.items()}}
        self.traits = traits = list(self.by_key.values())
        self.shields = _overriding("is_shielded", traits)
        self.scalers = _overriding("base_damage", traits)
        self.blocks = max((trait.blocks for trait in traits), default=0)
        self.frees_kills = any(trait.frees_kills for trait in traits)
        # K9: non-sprites, then sprites, then whatever acts last.
        self.precedence = (any(trait.acts_last for trait in traits), spec.rank == "sprite")


def _overriding(hook: str, traits: list[Trait]) -> list[Trait]:
    return [trait for trait in traits if getattr(type(trait), hook) is not getattr(Trait, hook)]
