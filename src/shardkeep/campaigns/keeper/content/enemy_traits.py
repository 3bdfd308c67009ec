"""What an enemy's kind and quirk make of it. Every blow asks, so it is worked out once."""

from collections.abc import Mapping

from shardkeep.campaigns.keeper.behaviours.hooks import Trait, overrides
from shardkeep.campaigns.keeper.content.schema import EnemySpec

QUIRK = "quirk:"  # marks the keys of the behaviours that an enemy has from its quirk
Traits = Mapping[str, Trait]


class Nature:
    def __init__(self, spec: EnemySpec, own: Traits, odd: Traits) -> None:
        self.spec = spec
        self.by_key = {**own, **{QUIRK + key: trait for key, trait in odd.items()}}
        self.traits = traits = list(self.by_key.values())
        self.shields = [trait for trait in traits if overrides(trait, Trait.is_shielded)]
        self.scalers = [trait for trait in traits if overrides(trait, Trait.base_damage)]
        self.blocks = max((trait.blocks for trait in traits), default=0)
        self.frees_kills = any(trait.frees_kills for trait in traits)
        # K9: non-sprites, then sprites, then whatever acts last.
        self.precedence = (any(trait.acts_last for trait in traits), spec.rank == "sprite")


class OddNatures(dict[str, Nature]):
    """Those with one quirk, by kind. Each is made when it is first asked for."""

    def __init__(
        self, specs: Mapping[str, EnemySpec], own: Mapping[str, Traits], odd: Traits
    ) -> None:
        self._specs, self._own, self._odd = specs, own, odd

    def __missing__(self, kind: str) -> Nature:
        self[kind] = Nature(self._specs[kind], self._own[kind], self._odd)
        return self[kind]
