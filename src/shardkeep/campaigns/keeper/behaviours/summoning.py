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


def summoned_text(tables: Tables, enemy: str | None, least: int, most: int) -> str:
    """Words for those who are summoned. The player is never told an enemy's class (K17)."""
    name = tables.enemies[enemy].name if enemy else None
    if least < most:
        if name:
            return tr("{least} to {most} {name}s", least=least, most=most, name=name)
        return tr("{least} to {most} random enemies", least=least, most=most)
    if name:
        return tr_count("a {name}", "{count} {name}s", least, name=name)
    return tr_count("a random enemy", "{count} random enemies", least)


def _bring(run: Run, summoner: Enemy, kinds: list[str]) -> None:
    for kind in kinds:
        summon(run, make_enemy(run, kind, summoner.stage), summoner.as_source())


class Summons(Spell, frozen=True):
    enemy: str

    def describe(self, tables: Tables) -> str:
        return with_chance(
            self.chance, tr("summons a {name}.", name=tables.enemies[self.enemy].name)
        )

    def sign(self, run: Run, enemy: Enemy) -> Move:
        return Move(
            "summon", lambda: tr("Summons a {name}", name=run.tables.enemies[self.enemy].name)
        )

    def act(self, run: Run, enemy: Enemy) -> None:
        _bring(run, enemy, [self.enemy])


class ArrivesWith(Trait, frozen=True):
    count: Few
    enemy: str | None = None
    rank: Rank = "sprite"

    def describe(self, tables: Tables) -> str:
        escort = summoned_text(tables, self.enemy, self.count, self.count)
        return tr("Arrives with {enemies}.", enemies=escort)

    def escort(self, run: Run) -> list[str]:
        return pick_kinds(run, self.enemy, self.rank, self.count)


class Leaves(Trait, frozen=True):
    least: Few
    most: Few
    enemy: str | None = None
    rank: Rank = "sprite"

    def describe(self, tables: Tables) -> str:
        summoned = summoned_text(tables, self.enemy, self.least, self.most)
        return tr("Its death summons {enemies}.", enemies=summoned)

    def on_death(self, run: Run, enemy: Enemy) -> None:
        count = run.dice.between(self.least, max(self.least, self.most))
        _bring(run, enemy, pick_kinds(run, self.enemy, self.rank, count))
