"""Behaviours that bring other enemies (K8, K19, K22)."""

from shardkeep.campaigns.keeper.behaviours.hooks import Sign, Trait
from shardkeep.campaigns.keeper.behaviours.spells import Spell
from shardkeep.campaigns.keeper.behaviours.wording import odds
from shardkeep.campaigns.keeper.content.schema import Few, Rank, Tables
from shardkeep.campaigns.keeper.rules.spawning import make_enemy, summon
from shardkeep.campaigns.keeper.run import Run
from shardkeep.campaigns.keeper.state import Enemy


def pick_kinds(run: Run, enemy: str | None, rank: Rank, count: int) -> list[str]:
    """Copies of one enemy, or else different ones of a rank."""
    if enemy:
        return [enemy] * count
    kinds = list(run.content.ranks[rank])
    return [kinds.pop(run.dice.below(len(kinds))) for _ in range(min(count, len(kinds)))]


def company(tables: Tables, enemy: str | None, count: str) -> str:
    """Words for those who are summoned. The player is never told an enemy's class (K17)."""
    if enemy is None:
        return "a random enemy" if count == "1" else f"{count} random enemies"
    name = tables.enemies[enemy].name
    return f"a {name}" if count == "1" else f"{count} {name}s"


def _bring(run: Run, summoner: Enemy, kinds: list[str]) -> None:
    for kind in kinds:
        summon(run, make_enemy(run, kind, summoner.stage), run.name(summoner))


class Summons(Spell, frozen=True):
    enemy: str

    def describe(self, tables: Tables) -> str:
        return odds(self.chance, f"summons a {tables.enemies[self.enemy].name}.")

    def sign(self, run: Run, enemy: Enemy) -> Sign:
        return Sign("summon", f"Summons a {run.tables.enemies[self.enemy].name}")

    def act(self, run: Run, enemy: Enemy) -> None:
        _bring(run, enemy, [self.enemy])


class ArrivesWith(Trait, frozen=True):
    count: Few
    enemy: str | None = None
    rank: Rank = "sprite"

    def describe(self, tables: Tables) -> str:
        return f"Arrives with {company(tables, self.enemy, str(self.count))}."

    def escort(self, run: Run) -> list[str]:
        return pick_kinds(run, self.enemy, self.rank, self.count)


class Leaves(Trait, frozen=True):
    least: Few
    most: Few
    enemy: str | None = None
    rank: Rank = "sprite"

    def describe(self, tables: Tables) -> str:
        count = str(self.least) if self.least >= self.most else f"{self.least} to {self.most}"
        return f"Its death summons {company(tables, self.enemy, count)}."

    def on_death(self, run: Run, enemy: Enemy) -> None:
        count = run.dice.between(self.least, max(self.least, self.most))
        _bring(run, enemy, pick_kinds(run, self.enemy, self.rank, count))
