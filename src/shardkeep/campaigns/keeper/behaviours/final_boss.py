"""The Keeper's own behaviours (K27-K31)."""

from shardkeep.campaigns.keeper import events
from shardkeep.campaigns.keeper.behaviours.hooks import Move, SharedRoll, Trait
from shardkeep.campaigns.keeper.content.schema import Few, Tables
from shardkeep.campaigns.keeper.rules import stats
from shardkeep.campaigns.keeper.rules.deaths import return_items
from shardkeep.campaigns.keeper.rules.health import hurt_hero, resize, update_max_health
from shardkeep.campaigns.keeper.rules.spawning import add_enemy, has_room, make_enemy, summon
from shardkeep.campaigns.keeper.rules.stats import gear_of, intact_shards, percent_of
from shardkeep.campaigns.keeper.run import Run
from shardkeep.campaigns.keeper.state import HERO, Enemy, Intent, Item, Source
from shardkeep.campaigns.keeper.text.names import with_chance
from shardkeep.engine.content.loading import Count, Percent, PositiveCount
from shardkeep.text import tr


class TakesItems(Trait[Run], frozen=True):
    health_percent: Count
    most_health: Count
    attack_percent: Count
    most_damage: Count

    def describe(self, tables: Tables) -> str:
        return tr("Has taken your items, and grown on them.")

    def on_spawn(self, run: Run, enemy: Enemy) -> None:
        battle = run.battle
        loot = gear_of(run, battle.kit).stats
        battle.taken, battle.kit = battle.taken + battle.kit, []
        run.emit(events.Affected(enemy.id, "taken", enemy.as_source()))
        update_max_health(run, enemy.as_source())
        enemy.damage += min(self.most_damage, percent_of(loot.attack, self.attack_percent))
        if gain := min(self.most_health, percent_of(loot.health, self.health_percent)):
            resize(run, enemy, enemy.health + gain, enemy.max_health + gain, Source("taken_items"))


class ShattersShards(Trait[Run], frozen=True):
    chance: Percent

    def describe(self, tables: Tables) -> str:
        return with_chance(self.chance, tr("Shatters one of your shards for this fight."))

    def plan(self, run: Run, enemy: Enemy, intent: Intent, roll: SharedRoll) -> bool:
        if roll.wins(self.chance) and (shards := intact_shards(run)):
            intent.subject = run.dice.pick(shards)
            return True
        return False

    def sign(self, run: Run, enemy: Enemy) -> Move:
        assert enemy.intent
        shard = run.tables.shards[enemy.intent.subject or ""].name
        return Move("shatter", lambda: tr("Shatters your {shard}", shard=shard))

    def act(self, run: Run, enemy: Enemy) -> None:
        assert enemy.intent
        if (shard := enemy.intent.subject) and shard not in run.battle.shattered:
            run.battle.shattered.append(shard)
            run.emit(events.Affected(HERO, "shatter", enemy.as_source(), subject=shard))
            update_max_health(run, Source("broken_shard", shard))


class ChannelsShards(Trait[Run], frozen=True):
    chance: Percent
    percent: Count

    def describe(self, tables: Tables) -> str:
        return with_chance(
            self.chance, tr("Deals {percent}% more for each intact shard.", percent=self.percent)
        )

    def plan(self, run: Run, enemy: Enemy, intent: Intent, roll: SharedRoll) -> bool:
        if roll.wins(self.chance) and intent.damage:
            intent.damage = percent_of(intent.damage, 100 + self.percent * len(intact_shards(run)))
        return False


class TurnsShards(Trait[Run], frozen=True):
    chance: Percent
    percent: Count

    def describe(self, tables: Tables) -> str:
        return with_chance(
            self.chance,
            tr("Each intact shard drains {percent}% of your maximum HP.", percent=self.percent),
        )

    def plan(self, run: Run, enemy: Enemy, intent: Intent, roll: SharedRoll) -> bool:
        return roll.wins(self.chance) and bool(intact_shards(run))

    def _amount(self, run: Run) -> int:
        return percent_of(run.battle.max_health, self.percent * len(intact_shards(run)))

    def sign(self, run: Run, enemy: Enemy) -> Move:
        amount = self._amount(run)
        return Move(
            "drain", lambda: tr("Turns your shards on you for {amount}", amount=str(amount)), amount
        )

    def act(self, run: Run, enemy: Enemy) -> None:
        hurt_hero(run, self._amount(run), Source("shards"))


class Becomes(Trait[Run], frozen=True):
    enemy: str

    def describe(self, tables: Tables) -> str:
        return tr("Death is not the end of him.")

    def on_death(self, run: Run, enemy: Enemy) -> None:
        battle = run.battle
        battle.turn = 0
        if battle.act:
            battle.act += 1
        if has_room(run):
            add_enemy(run, make_enemy(run, self.enemy, enemy.stage))


class DealsOutItems(Trait[Run], frozen=True):
    enemy: str
    most: Few
    returns_every: PositiveCount

    def describe(self, tables: Tables) -> str:
        return tr("Has dealt your items out to guard him. Kill one to get its items back.")

    def on_spawn(self, run: Run, enemy: Enemy) -> None:
        items = sorted(run.battle.taken, key=lambda item: -stats.price(run, item))
        run.battle.taken = []
        return_items(run, items[:: self.returns_every], Source("returned_items"))
        kept = [item for index, item in enumerate(items) if index % self.returns_every]
        hands = min(self.most, len(kept))
        for hand in range(hands):
            entity = make_enemy(run, self.enemy, enemy.stage)
            entity.items = kept[hand::hands]
            loot = gear_of(run, entity.items).stats
            entity.health = entity.max_health = entity.health + loot.health
            entity.damage += loot.attack
            summon(run, entity, enemy.as_source())


class HidesBehindAllies(Trait[Run], frozen=True):
    def describe(self, tables: Tables) -> str:
        return tr("Cannot be targeted or hurt while an ally lives.")

    def is_shielded(self, run: Run, enemy: Enemy) -> bool:
        """Two that hide cannot hide behind each other.

        The dead count until they are cleared away, since their deaths may bring new allies.
        """
        return any(self not in run.traits_of(ally).all for ally in run.battle.enemies)


class Drops(Trait[Run], frozen=True):
    item: str

    def describe(self, tables: Tables) -> str:
        return tr("Holds the {item}.", item=tables.items[self.item].name)

    def on_death(self, run: Run, enemy: Enemy) -> None:
        item = Item(self.item)
        run.battle.kit.append(item)
        run.battle.prizes.append(item)
        run.emit(events.Gained("item", kind=item.kind, who=Source("item", item=item)))
        update_max_health(run, Source("item", item=item))


class Refills(Trait[Run], frozen=True):
    party: Few
    stage: PositiveCount

    def describe(self, tables: Tables) -> str:
        return tr(
            "At the end of each turn, summons until his party numbers {party}.", party=self.party
        )

    def on_spawn(self, run: Run, enemy: Enemy) -> None:
        self.on_turn_end(run, enemy)

    def on_turn_end(self, run: Run, enemy: Enemy) -> None:
        for _ in range(self.party - len(run.living())):
            kind = run.dice.pick(run.content.natives[None])
            summon(run, make_enemy(run, kind, self.stage), enemy.as_source())


class MakesKillsFree(Trait[Run], frozen=True):
    @property
    def frees_kills(self) -> bool:
        return True

    def describe(self, tables: Tables) -> str:
        return tr("While he lives, an Attack that kills costs no action.")
