"""Behaviours that bring other enemies (K8, K19, K22)."""

from shardkeep.campaigns.keeper.behaviours.hooks import Move, Trait
from shardkeep.campaigns.keeper.behaviours.spells import Spell
from shardkeep.campaigns.keeper.content.schema import Few, Rank, Tables
from shardkeep.campaigns.keeper.rules.spawning import make_enemy, summon
from shardkeep.campaigns.keeper.run import Run
from shardkeep.campaigns.keeper.state import Enemy
from shardkeep.campaigns.keeper.text.names import with_chance
from shardkeep.text import tr, tr_count


def pick_kinds(run: Run, enemy: str | None, rank: Rank, count: int) -> list[str]:
    """Copies of one enemy, or else different ones of a rank."""
    if enemy:
        return [enemy] * count
    kinds = list(run.content.ranks[rank])
    return [kinds.pop(run.dice.below(len(kinds))) for _ in range(min(count, len(kinds)))]


def _bring(run: Run, summoner: Enemy, kinds: list[str]) -> None:
    for kind in kinds:
        summon(run, make_enemy(run, kind, summoner.stage), summoner.as_source())


class Summons(Spell, frozen=True):
    enemy: str

    def describe(self, tables: Tables) -> str:
        return with_chance(
            self.chance, tr("Summons a {name}.", name=tables.enemies[self.enemy].name)
        )

    def sign(self, run: Run, enemy: Enemy) -> Move:
        return Move(
            "summon", lambda: tr("Summons a {name}", name=run.tables.enemies[self.enemy].name)
        )

    def act(self, run: Run, enemy: Enemy) -> None:
        _bring(run, enemy, [self.enemy])


class ArrivesWith(Trait[Run], frozen=True):
    count: Few
    enemy: str | None = None
    rank: Rank = "sprite"

    def describe(self, tables: Tables) -> str:
        if self.enemy:
            name = tables.enemies[self.enemy].name
            return tr_count(
                "Arrives with a {name}.", "Arrives with {count} {name}s.", self.count, name=name
            )
        return tr_count(
            "Arrives with a random enemy.", "Arrives with {count} random enemies.", self.count
        )

    def escort(self, run: Run) -> list[str]:
        return pick_kinds(run, self.enemy, self.rank, self.count)


class Leaves(Trait[Run], frozen=True):
    least: Few
    most: Few
    enemy: str | None = None
    rank: Rank = "sprite"

    def describe(self, tables: Tables) -> str:
        name = tables.enemies[self.enemy].name if self.enemy else None
        least, most = self.least, self.most
        if least < most and name:
            return tr(
                "Its death summons {least} to {most} {name}s.", least=least, most=most, name=name
            )
        if least < most:
            return tr("Its death summons {least} to {most} random enemies.", least=least, most=most)
        if name:
            return tr_count(
                "Its death summons a {name}.",
                "Its death summons {count} {name}s.",
                least,
                name=name,
            )
        return tr_count(
            "Its death summons a random enemy.", "Its death summons {count} random enemies.", least
        )

    def on_death(self, run: Run, enemy: Enemy) -> None:
        count = run.dice.between(self.least, max(self.least, self.most))
        _bring(run, enemy, pick_kinds(run, self.enemy, self.rank, count))
