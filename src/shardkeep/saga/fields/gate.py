"""The Gate: Keeper's rules, with Saga's creatures and hero."""

from functools import lru_cache

from msgspec.structs import replace

from shardkeep.campaigns.keeper.behaviours.hooks import Trait
from shardkeep.campaigns.keeper.content.derived import Content as KeeperContent
from shardkeep.campaigns.keeper.content.loading import keeper_content
from shardkeep.campaigns.keeper.content.schema import (
    DreadRules,
    EnemySpec,
    Growth,
    ItemSpec,
    LocationSpec,
)
from shardkeep.campaigns.keeper.rules import health, spawning
from shardkeep.campaigns.keeper.rules.stats import refresh_loadout
from shardkeep.campaigns.keeper.run import Run as KeeperRun
from shardkeep.campaigns.keeper.state import Enemy, Intent, Item, Source
from shardkeep.campaigns.loop.state import Building
from shardkeep.saga import events
from shardkeep.saga.combat.effects import Hooks
from shardkeep.saga.combat.field import Field
from shardkeep.saga.content.derived import Content
from shardkeep.saga.content.schema import Ability, Creature
from shardkeep.saga.fields.gate_behaviours import FollowsCycle, MakesMove, Night, moves_of
from shardkeep.saga.fields.road import USUAL_BLOW
from shardkeep.saga.fields.soldiers import change_soldier_health
from shardkeep.saga.run import Run
from shardkeep.saga.state import HERO, NOBODY, Fighter, Gate
from shardkeep.saga.text.descriptions import GATE, source_names
from shardkeep.text import in_english

LOCATION = "gate"


@lru_cache(4)
@in_english
def gate_content(content: Content) -> KeeperContent:
    """Keeper's own content with no rewards, and with Saga's creatures in place of its own.

    Whatever can deal damage is listed as an item, so that Keeper's events can name it.
    """
    tables, base, gate = content.tables, keeper_content().tables, content.tables.rules.gate
    rules = replace(
        base.rules,
        hero=replace(base.rules.hero, attack=Growth(USUAL_BLOW, 0, 1)),
        party=replace(base.rules.party, most=gate.most_enemies),
        drops=replace(base.rules.drops, item_chance=0, summoned_coins=0),
        dread=DreadRules(gate.dread_from, gate.dread_percent),
        bosses=replace(base.rules.bosses, best_defence=gate.best_defence),
    )
    speakers = {kind: it.gate.speaks_as for kind, it in tables.creatures.items()}
    changed = replace(
        base,
        rules=rules,
        enemies={kind: _enemy(spec) for kind, spec in tables.creatures.items()},
        items={kind: ItemSpec(name=name) for kind, name in source_names(content).items()},
        locations={LOCATION: LocationSpec(name=GATE)},
        speeches={kind: base.speeches[it] for kind, it in speakers.items() if it},
    )
    traits = {kind: _traits(spec) for kind, spec in tables.creatures.items()}
    perks = {kind: {} for kind in changed.items}  # type: ignore[var-annotated]
    return KeeperContent(changed, traits, {}, {LOCATION: {"night": Night()}}, perks)


def _enemy(spec: Creature) -> EnemySpec:
    rank = {"lesser": "basic", "chief": "special", "boss": "boss"}[spec.rank]
    return EnemySpec(
        name=spec.name,
        rank=rank,  # type: ignore[arg-type]
        health=spec.health,
        damage=spec.damage,
        minigame=spec.gate.minigame,
    )


def _traits(spec: Creature) -> dict[str, Trait[KeeperRun]]:
    moves = {key: MakesMove(key, move) for key, move in moves_of(spec).items()}
    return {"cycle": FollowsCycle(spec), **moves}


class GateField(Field):
    name = "gate"
    ruleset: KeeperRun

    def __init__(self, run: Run, gate: Gate) -> None:
        self._run, self.gate, content = run, gate, gate_content(run.content)
        self.ruleset = KeeperRun(content, next(iter(content.tables.modes)), gate.keeper, run.dice)
        self.ruleset.hooks, self.ruleset.events = Hooks(run), run.events
        refresh_loadout(self.ruleset)

    def _find(self, enemy: int) -> Enemy | None:
        return self.ruleset.find_enemy(enemy) if self.gate.keeper.battle else None

    def health(self, fighter: int) -> int:
        keeper = self.gate.keeper
        if fighter == HERO:
            assert keeper.encounter
            return keeper.battle.health if keeper.battle else keeper.encounter.health
        enemy = self._find(fighter)
        return enemy.health if enemy else 0

    def set_hero_health(self, health: int, most: int) -> None:
        keeper = self.gate.keeper
        assert keeper.encounter
        keeper.encounter.health = health
        if battle := keeper.battle:
            battle.health, battle.max_health = health, most

    def enemies(self) -> list[int]:
        return [enemy.id for enemy in self.ruleset.living()] if self.gate.keeper.battle else []

    def near(self, fighter: int) -> list[int]:
        """An enemy's neighbours in the line. Every enemy is near the hero."""
        if fighter == HERO:
            return self.enemies()
        line = [it.id for it in self.ruleset.battle.enemies if it.health or it.id == fighter]
        if fighter not in line:
            return []
        place = line.index(fighter)
        return line[place + 1 : place + 2] + line[max(0, place - 1) : place]

    def auras(self) -> list[Building]:
        return [it for it in self._run.state.road.buildings if it.id in self.gate.buildings]

    def wound(self, target: int, amount: int, by: int, source: str) -> None:
        if target == HERO:
            health.hurt_hero(self.ruleset, amount, _cause(source), self._find(by))
        elif enemy := self._find(target):
            health.hurt(self.ruleset, enemy, amount, _cause(source), None if by == NOBODY else by)
        else:
            change_soldier_health(self._run, target, -amount)

    def heal(self, target: int, amount: int, by: int, source: str) -> None:
        if target == HERO:
            health.heal_hero(self.ruleset, amount, _cause(source))
        elif enemy := self._find(target):
            health.heal(self.ruleset, enemy, amount, _cause(source))
        else:
            change_soldier_health(self._run, target, amount)

    def interrupt(self, enemy: int, beats: int) -> None:
        """Cancel an enemy's move. One that has acted already loses its next turn instead."""
        battle, body = self.ruleset.battle, self._find(enemy)
        assert body
        is_yet_to_act = enemy in battle.queue or self.gate.enemies_turn != battle.turn
        if body.intent and is_yet_to_act:
            body.intent = Intent()
        else:
            self._run.fighters[enemy].misses_turn = True

    def stance(self, enemy: int) -> Ability | None:
        body = self._find(enemy)
        if not (body and body.intent) or self.gate.enemies_turn == self.ruleset.battle.turn:
            return None
        moves = moves_of(self._run.creature(enemy))
        return next((moves[key].stance for key in body.intent.moves), None)

    def riposte(self) -> int:
        is_guarding = self.gate.guarded_turn == self.ruleset.battle.turn
        return self._run.rules.gate.guard_riposte if is_guarding else 0

    def new_enemy(self, fighter: Fighter) -> Enemy:
        battle, health = self.ruleset.battle, fighter.max_health
        battle.last_id += 1
        self._run.fighters[battle.last_id] = fighter
        return Enemy(battle.last_id, fighter.kind, 1, health, health, fighter.damage, 0, 0)

    def add_enemy(self, fighter: Fighter, beside: int) -> int | None:
        """Add a summoned enemy, which falls with its summoner."""
        summoner = self._find(beside)
        if not (summoner and summoner.health and spawning.has_room(self.ruleset)):
            return None
        if (most := self._run.creature(beside).gate.party) and len(self.enemies()) >= most:
            return None
        enemy = self.new_enemy(fighter)
        enemy.dies_with = beside
        spawning.summon(self.ruleset, enemy, summoner.as_source())
        return enemy.id

    def add_soldier(self, soldier: int) -> None:
        self.ruleset.emit(events.SoldierJoined(soldier))


def _cause(source: str) -> Source:
    return Source("item", item=Item(source))
