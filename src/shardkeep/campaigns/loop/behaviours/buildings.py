"""Buildings' behaviours: they breed, shoot, embolden, heal, recruit and snare (L23, L24)."""

from collections.abc import Iterator, Sequence

from shardkeep.campaigns.loop import events
from shardkeep.campaigns.loop.behaviours.hooks import BuildingBehaviour, Mention
from shardkeep.campaigns.loop.content import schema
from shardkeep.campaigns.loop.rules import attacks, inventory, rewards, spawning
from shardkeep.campaigns.loop.rules.credit import credit_damage, credit_of
from shardkeep.campaigns.loop.run import Run
from shardkeep.campaigns.loop.state import Building, Enemy, hundredths
from shardkeep.text import tr, tr_count, tr_later


class Spawns(schema.Spawns, BuildingBehaviour[Run], frozen=True):
    """Every few cycles, it puts enemies on the road nearby (L24)."""

    def mentions(self) -> Iterator[Mention]:
        yield "spawns.enemy", self.enemy, "enemies"

    def reach(self) -> int:
        return self.radius

    def on_cycle(self, run: Run, building: Building) -> None:
        if (run.state.cycles - building.built_on) % self.every_cycles == 0:
            for place in spawning.spawner_places(run, self, (building.x, building.y)):
                spawning.spawn(run, self.enemy, place)
                credit_of(run, building.id).bred += 1

    def describe(self, run: Run, building: Building | None) -> Iterator[str]:
        name = run.content.enemies[self.enemy].name
        enemies = tr_count("{count} {enemy}", "{count} {enemy}s", self.count, enemy=name)
        yield tr_count(
            "Breeds {enemies} every cycle.",
            "Breeds {enemies} every {count} cycles.",
            self.every_cycles,
            enemies=enemies,
        )
        experience = rewards.experience_for(run, self.enemy)
        yield tr("Each is worth {xp} XP, and may drop loot.", xp=experience)
        if building:
            yield tr_count(
                "The next come when this cycle ends.",
                "The next come in {count} cycles.",
                spawning.cycles_to_wait(run, self, building),
            )
            if not spawning.spawner_places(run, self, (building.x, building.y)):
                yield tr("They have nowhere to stand, so none will come.")


class Shoots(schema.Shoots, BuildingBehaviour[Run], frozen=True):
    """Each second it damages one enemy, and prefers those that are fighting the hero."""

    def reach(self) -> int:
        return self.radius

    def shooting_range(self) -> int:
        return self.radius

    def shoot(self, run: Run, building_id: int, enemies: Sequence[Enemy]) -> None:
        fighting = [enemy for enemy in enemies if enemy.gap]
        if not (target := attacks.best_target(run, fighting or enemies)):
            return
        battle, damage = run.state.battle, hundredths(self.damage)
        if battle and fighting:
            lost = attacks.wound(run, battle, target, building_id, damage)
        else:
            lost = attacks.wound_on_road(run, target, building_id, damage)
        credit_damage(run, building_id, lost)

    def describe(self, run: Run, building: Building | None) -> Iterator[str]:
        text = (
            tr_later("{damage} damage a second to one enemy within radius {radius}, battle or not.")
            if run.rules.battle.towers_shoot_outside
            else tr_later(
                "{damage} damage a second to one enemy within radius {radius}, in battle."
            )
        )
        yield tr(text, damage=self.damage, radius=self.radius)


class Emboldens(schema.Emboldens, BuildingBehaviour[Run], frozen=True):
    """It multiplies the damage of a hero who fights nearby."""

    def reach(self) -> int:
        return self.radius

    def damage_multiplier(self, distance: int) -> float | None:
        return self.multiplier if distance <= self.radius else None

    def describe(self, run: Run, building: Building | None) -> Iterator[str]:
        yield tr(
            "Your damage is ×{multiplier} within radius {radius}.",
            multiplier=self.multiplier,
            radius=self.radius,
        )
        yield tr("A second one adds nothing where they overlap.")


class Heals(schema.Heals, BuildingBehaviour[Run], frozen=True):
    """It heals the hero as he passes, by default by the world's `village_heal`."""

    def _amount(self, run: Run) -> float:
        return run.options.village_heal if self.amount is None else self.amount

    def on_hero_enters(self, run: Run, building: Building) -> None:
        if healed := inventory.heal_hero(run, hundredths(self._amount(run)), building.id):
            credit_of(run, building.id).healing += healed

    def describe(self, run: Run, building: Building | None) -> Iterator[str]:
        yield tr("You regain {health} health as you pass.", health=self._amount(run))


class Recruits(schema.Recruits, BuildingBehaviour[Run], frozen=True):
    """Soldiers join the hero as he passes, by default with the numbers of `rules.soldier` (L17)."""

    def soldier(self, usual: schema.SoldierRules) -> schema.SoldierRules:
        return schema.SoldierRules(
            health=self.health or usual.health,
            damage=usual.damage if self.damage is None else self.damage,
            battle_radius=self.battle_radius or usual.battle_radius,
        )

    def on_hero_enters(self, run: Run, building: Building) -> None:
        for _ in range(self.count):
            spawning.recruit(run, building.id, run.soldiers_from[building.kind])

    def describe(self, run: Run, building: Building | None) -> Iterator[str]:
        soldier, most = self.soldier(run.rules.soldier), run.options.max_soldiers
        if self.count == 1:
            yield tr(
                "A soldier joins as you pass: {health} health, {damage} damage.",
                health=soldier.health,
                damage=soldier.damage,
            )
        else:
            yield tr_count(
                "{count} soldier joins as you pass: {health} health, {damage} damage.",
                "{count} soldiers join as you pass: {health} health, {damage} damage each.",
                self.count,
                health=soldier.health,
                damage=soldier.damage,
            )
        if self.battle_radius:
            yield tr("Their battle radius is {radius}.", radius=self.battle_radius)
        if most is not None:
            yield tr("At most {most} follow you.", most=most)


class Snares(schema.Snares, BuildingBehaviour[Run], frozen=True):
    """It damages each enemy that steps on it, until `uses` or the world's `trap_uses` are spent."""

    def _uses(self, run: Run) -> int | None:
        return self.uses or run.options.trap_uses

    def uses_left(self, run: Run, building: Building) -> int | None:
        uses = self._uses(run)
        return None if uses is None else uses - building.uses

    def on_enemy_enters(self, run: Run, building: Building, enemy: Enemy) -> None:
        if self.uses_left(run, building) == 0:
            return
        lost = attacks.wound_on_road(run, enemy, building.id, hundredths(self.damage))
        credit_damage(run, building.id, lost)
        building.uses += 1
        if self.uses_left(run, building) == 0:
            run.board.remove(building)
            run.emit(events.WoreOut(building.id, building.kind, building.x, building.y))

    def describe(self, run: Run, building: Building | None) -> Iterator[str]:
        yield tr("{damage} damage to each enemy that steps on it.", damage=self.damage)
        uses = self.uses_left(run, building) if building else self._uses(run)
        if uses is not None:
            yield tr_count("Good for {count} use.", "Good for {count} uses.", uses)
