"""A game that is one battle: its description, how it starts, and its result."""

from collections.abc import Collection, Iterator
from typing import Annotated, Literal

import msgspec

from shardkeep.campaigns.keeper.behaviours.final_boss import Becomes, DealsOutItems
from shardkeep.campaigns.keeper.content.derived import Content
from shardkeep.campaigns.keeper.content.schema import Tables
from shardkeep.campaigns.keeper.game import KeeperGame
from shardkeep.campaigns.keeper.rules import spawning, stages, turns
from shardkeep.campaigns.keeper.rules.health import update_max_health
from shardkeep.campaigns.keeper.run import Run
from shardkeep.campaigns.keeper.state import BattleEnd, EncounterState, Item, Source, State
from shardkeep.engine.content.files import convert
from shardkeep.engine.content.loading import Count, PositiveCount
from shardkeep.engine.core.dice import Dice, checked_seed
from shardkeep.engine.core.encounter import Encounter, Result
from shardkeep.engine.errors import BadFile, BadSetup, unknown
from shardkeep.engine.formats.save import Outcome, Setup

Health = Annotated[int, msgspec.Meta(ge=1)]
OUTCOMES: dict[BattleEnd, Outcome] = {"victory": "won", "defeat": "lost"}
ENDINGS: dict[BattleEnd, Literal["victory", "defeat", "withdrawal", "time"]] = {
    "victory": "victory",
    "defeat": "defeat",
    "fled": "withdrawal",
    "escaped": "withdrawal",
    "time": "time",
}


class Hero(msgspec.Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    level: Count = 0
    health: Health | None = None  # by default his maximum
    coins: Count = 0
    items: list[Item] = []
    shards: list[str] = []


class Opponent(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    kind: str
    quirk: str | None = None
    health: Health | None = None  # by default its maximum


class KeeperEncounter(Encounter, frozen=True, kw_only=True):
    """An encounter's description. With no party, boss or act, the rules draw a party."""

    hero: Hero = Hero()
    location: str | None = None  # by default the Keeper's, where nothing interferes
    stage: PositiveCount = 1  # which scales every enemy but the Keeper
    party: list[Opponent] = []  # to the right of the boss or the Keeper
    boss: str | None = None
    act: Count = 0  # the Keeper's stage at which to start, from 1
    can_flee: bool = True  # the Overlord can always be fled
    turn_limit: PositiveCount | None = None  # over all acts; the enemies still act in the last turn


class KeeperResult(Result, frozen=True, kw_only=True):
    """`items` and `shards` are all that the hero holds now."""

    items: list[Item]
    shards: list[str]
    tokens: int
    turns: int
    killer: Source | None


class EncounterGame(KeeperGame):
    """A game of one battle. Flight and the turn limit end it with no outcome."""

    @property
    def is_over(self) -> bool:
        return self.state.battle is None

    @property
    def outcome(self) -> Outcome | None:
        return OUTCOMES.get(self.state.report.end) if self.state.report else None

    def milestones(self) -> list[str]:
        return []

    def result(self) -> KeeperResult | None:
        state, report, encounter = self.state, self.state.report, self.state.encounter
        if not (report and encounter):
            return None
        return KeeperResult(
            ending=ENDINGS[report.end],
            health=encounter.health,
            gold=state.coins,
            kills=dict(encounter.kills),
            items=list(state.items),
            shards=list(state.shards),
            tokens=state.tokens,
            turns=state.tally.turns,
            killer=report.killer,
        )


def begin_encounter(setup: Setup, content: Content, description: Encounter) -> EncounterGame:
    if not isinstance(description, KeeperEncounter):
        raise BadSetup("an encounter of Keeper is described by a KeeperEncounter")
    try:
        encounter = convert(setup.encounter, KeeperEncounter, "the encounter")
    except BadFile as fault:
        raise BadSetup(str(fault)) from None
    _check(content, encounter)
    hero, location = encounter.hero, encounter.location or content.tables.rules.keeper.location
    state = State(location, hero.coins, stage=encounter.stage, level=hero.level)
    state.items, state.shards, state.checkpoint = hero.items, hero.shards, encounter.stage
    state.encounter = EncounterState(encounter.can_flee, encounter.turn_limit)
    run = Run(content, setup.mode, state, Dice(checked_seed(setup.seed)))
    battle = stages.open_battle(run, location)
    battle.health = _starting_health("the hero", hero.health, battle.max_health)
    battle.boss, battle.act = encounter.boss, encounter.act
    _add_enemies(run, encounter)
    turns.begin_turn(run)
    return EncounterGame(setup, run)


def _add_enemies(run: Run, encounter: KeeperEncounter) -> None:
    battle, enemies = run.battle, []
    if encounter.boss:
        enemies.append(spawning.make_enemy(run, encounter.boss, encounter.stage))
    elif encounter.act:
        form = keeper_forms(run.content)[encounter.act - 1]
        if any(isinstance(trait, DealsOutItems) for trait in run.content.enemies[form].values()):
            battle.taken, battle.kit = battle.kit, []  # as his earlier form would have left them
            update_max_health(run, Source("taken_items"))
        enemies.append(spawning.make_enemy(run, form, stages.UNSCALED))
    for opponent in encounter.party:
        enemy = spawning.make_enemy(run, opponent.kind, encounter.stage)
        enemy.quirk = opponent.quirk
        enemy.health = _starting_health(opponent.kind, opponent.health, enemy.max_health)
        enemies.append(enemy)
    if enemies:
        spawning.add_party(run, enemies)
    else:
        spawning.draw_party(run)


def keeper_forms(content: Content) -> list[str]:
    """The enemy that the Keeper is in each of his stages."""
    forms = [content.tables.rules.keeper.enemy]
    for form in forms:
        traits = content.enemies[form].values()
        forms += [it.enemy for it in traits if isinstance(it, Becomes) and it.enemy not in forms]
    return forms


def _starting_health(who: str, health: int | None, most: int) -> int:
    if health is not None and health > most:
        raise BadSetup(f"{who} has at most {most} health, not {health}")
    return health or most


def _check(content: Content, encounter: KeeperEncounter) -> None:
    for what, name, known in _ids(content.tables, encounter):
        if name is not None and name not in known:
            raise BadSetup(unknown(what, name, known))
    if len(set(encounter.hero.shards)) < len(encounter.hero.shards):
        raise BadSetup("the hero can hold only one of each shard")
    if encounter.boss and encounter.act:
        raise BadSetup("an encounter has a boss or an act of the Keeper, not both")
    if encounter.act > (acts := len(keeper_forms(content))):
        raise BadSetup(f"the Keeper has {acts} acts, not {encounter.act}")
    size = len(encounter.party) + (1 if encounter.boss or encounter.act else 0)
    if size > (most := content.tables.rules.party.most):
        raise BadSetup(f"a party has at most {most} enemies, not {size}")


def _ids(
    tables: Tables, encounter: KeeperEncounter
) -> Iterator[tuple[str, str | None, Collection[str]]]:
    yield "location", encounter.location, tables.locations
    yield "boss", encounter.boss, tables.enemies
    for shard in encounter.hero.shards:
        yield "shard", shard, tables.shards
    for item in encounter.hero.items:
        yield "item", item.kind, tables.items
        yield "tier", item.tier, tables.tiers
    for opponent in encounter.party:
        yield "enemy", opponent.kind, tables.enemies
        yield "quirk", opponent.quirk, tables.quirks
