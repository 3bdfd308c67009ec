"""Enemies' behaviours: how they come, where they stand and what they do in battle (L8-L10, L37)."""

from collections.abc import Iterator

from shardkeep.campaigns.loop import events
from shardkeep.campaigns.loop.behaviours.hooks import EnemyBehaviour, Mention
from shardkeep.campaigns.loop.content import schema
from shardkeep.campaigns.loop.rules import attacks, inventory, rewards, spawning
from shardkeep.campaigns.loop.rules.equipment import critical_chance, known_loadout
from shardkeep.campaigns.loop.rules.levels import enemy_points, full_health
from shardkeep.campaigns.loop.run import Run
from shardkeep.campaigns.loop.state import Battle, Enemy, Soldier, hundredths
from shardkeep.text import number, one_of, tr, tr_count


class Roams(schema.Roams, EnemyBehaviour[Run], frozen=True):
    """It appears now and then, at a random place on the road (L4)."""

    def on_tick(self, run: Run, kind: str) -> None:
        if run.is_due_every(self.every_seconds) and run.dice.chance(self.chance):
            place = spawning.place_away_from_hero(run)
            if spawning.may_stand(run, kind, place):
                spawning.spawn(run, kind, place)

    def describe_habits(self, run: Run) -> Iterator[str]:
        yield tr(
            "{chance}% chance that one comes onto the road, every {seconds} s.",
            chance=self.chance,
            seconds=self.every_seconds,
        )


class Critical(schema.Critical, EnemyBehaviour[Run], frozen=True):
    """Some of its attacks deal another, greater damage (L9)."""

    def roll_critical(self, run: Run, guard: float) -> float | None:
        return self.damage if run.dice.chance(critical_chance(self.chance, guard)) else None

    def describe_damage(self, run: Run, kind: str, level: int) -> Iterator[str]:
        chance = critical_chance(self.chance, known_loadout(run).critical_guard)
        damage = describe_hit(run, kind, self.damage, level)
        yield tr("{chance}% chance of a critical: {damage}.", chance=chance, damage=damage)


def describe_hit(run: Run, kind: str, listed: float, level: int) -> str:
    """An enemy's damage at a level, with what the hero's gear lets through if that differs."""
    damage = enemy_points(run, listed, level)
    taken = known_loadout(run).damage_taken(damage, kind)
    if taken == damage:
        return number(damage / 100)
    return tr("{damage} ({taken} to you)", damage=damage / 100, taken=taken / 100)


class Infects(schema.Infects, EnemyBehaviour[Run], frozen=True):
    """Its attack may replace an ally of the hero with a new enemy of its own kind (L8)."""

    def replace_attack(self, run: Run, battle: Battle, enemy: Enemy, ally: Soldier | Enemy) -> bool:
        if not run.dice.chance(self.chance):
            return False
        successor = spawning.new_enemy(run, enemy.kind, run.hero.place)
        successor.gap, successor.acts_from = 1, battle.round + 1
        battle.foes.append(successor)
        run.emit(events.Infected(ally.id, enemy.id, successor.id))
        attacks.kill(run, battle, ally)
        return True

    def describe(self, run: Run, kind: str) -> Iterator[str]:
        name = run.content.enemies[kind].name
        yield tr("{chance}% chance to turn an ally into a {enemy}.", chance=self.chance, enemy=name)


class Stuns(schema.Stuns, EnemyBehaviour[Run], frozen=True):
    """Its hit may make the hero miss the next round (L37)."""

    def after_hitting_hero(self, run: Run, battle: Battle, enemy: Enemy) -> None:
        if run.dice.chance(self.chance):
            battle.stunned_round = battle.round + 1
            run.emit(events.Stunned(enemy.id))

    def describe(self, run: Run, kind: str) -> Iterator[str]:
        yield tr("{chance}% chance to make you miss a round.", chance=self.chance)


class HealsOthers(schema.HealsOthers, EnemyBehaviour[Run], frozen=True):
    """Before each attack, it heals every other hostile enemy in the battle (L37)."""

    def before_attack(self, run: Run, battle: Battle, enemy: Enemy) -> None:
        for other in attacks.hostiles(battle):
            amount = min(hundredths(self.amount), full_health(run, other) - other.health)
            if other is not enemy and amount > 0:
                other.health += amount
                run.emit(events.Healed(other.id, enemy.id, amount / 100, other.health / 100))

    def describe(self, run: Run, kind: str) -> Iterator[str]:
        yield tr("Heals the other enemies by {amount} before each attack.", amount=self.amount)


class Shuns(EnemyBehaviour[Run], frozen=True):
    """A kind of building is never within its battle radius (L10)."""

    building: str

    def mentions(self) -> Iterator[Mention]:
        yield "shuns", self.building, "buildings"

    def may_stand(self, run: Run, kind: str, place: int) -> bool:
        return not run.board.is_near(self.building, place, run.content.enemies[kind].battle_radius)

    def blocks(self, building: str) -> bool:
        return building == self.building

    def describe_habits(self, run: Run) -> Iterator[str]:
        name = run.content.buildings[self.building].name
        yield tr("It keeps away from every {building}.", building=name)


class Boss(schema.Boss, EnemyBehaviour[Run], frozen=True):
    """It appears once, when the hero has come far enough, and pays a reward of its own (L37)."""

    def mentions(self) -> Iterator[Mention]:
        yield "boss.reward_item", self.reward_item, "items"

    def on_cycle(self, run: Run, kind: str) -> None:
        is_due = run.state.cycles >= self.cycles and run.hero.experience >= self.experience
        if is_due and kind in run.bosses and kind not in run.state.bosses:
            run.state.bosses[kind] = "alive"
            spawning.spawn(run, kind, spawning.boss_place(run))

    def extra_experience(self) -> int:
        return self.reward_experience

    def drop_loot(self, run: Run) -> None:
        if self.reward_item:
            inventory.gain_item(run, self.reward_item)

    def describe_habits(self, run: Run) -> Iterator[str]:
        if self.experience:
            yield tr_count(
                "In a world with bosses, it comes after {count} cycle and {xp} XP.",
                "In a world with bosses, it comes after {count} cycles and {xp} XP.",
                self.cycles,
                xp=self.experience,
            )
        else:
            yield tr_count(
                "In a world with bosses, it comes after {count} cycle.",
                "In a world with bosses, it comes after {count} cycles.",
                self.cycles,
            )
        if self.reward_item:
            yield tr("It drops the {item}.", item=run.content.items[self.reward_item].name)


class Drops(EnemyBehaviour[Run], frozen=True):
    """Its death rolls each row, for one of its items or cards, besides the usual rewards (L21)."""

    rows: tuple[schema.Drop, ...]

    def drop_loot(self, run: Run) -> None:
        rewards.roll_drops(run, self.rows)

    def describe(self, run: Run, kind: str) -> Iterator[str]:
        for row in self.rows:
            loot = one_of([_loot_name(run, each) for each in dict.fromkeys(row.one_of)])
            yield tr("{chance}% chance to drop: {loot}.", chance=row.chance, loot=loot)


def _loot_name(run: Run, kind: str) -> str:
    if item := run.content.items.get(kind):
        return item.name
    return tr("{building} card", building=run.content.buildings[kind].name)
