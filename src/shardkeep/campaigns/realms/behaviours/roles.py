"""The traits of elites that help other mobs: shield-bearers, healers and summoners."""

from shardkeep.campaigns.realms import events
from shardkeep.campaigns.realms.behaviours.hooks import MobMove, MobTrait
from shardkeep.campaigns.realms.content.schema import Heal, Shield, Summon, rounded, ticks
from shardkeep.campaigns.realms.rules import attacks, spawning, waking
from shardkeep.campaigns.realms.run import Run
from shardkeep.campaigns.realms.space.directions import length, normalised, spread
from shardkeep.campaigns.realms.space.shapes import Circle
from shardkeep.campaigns.realms.state import Mob
from shardkeep.text import percent, tr

SUMMONING_TILES, SUMMONING_DEG = 1.5, 120  # where the summoned appear, on the side of the hero


class ShieldsOthers(MobTrait, frozen=True):
    """Weakens hits on other mobs in range and sight. Shields do not stack."""

    spec: Shield

    def describe(self, moves: dict[str, MobMove]) -> str:
        return tr(
            "Its shield takes {share} off every hit on other mobs within {tiles} tiles.",
            share=percent(1 - self.spec.damage_mult),
            tiles=self.spec.radius_tiles,
        )

    def cover(self, run: Run, mob: Mob, ally: Mob) -> float:
        is_near = length(ally.x - mob.x, ally.y - mob.y) <= self.spec.radius_tiles
        if ally.elite != mob.elite and is_near and run.floor.sees(mob.x, mob.y, ally.x, ally.y):
            return self.spec.damage_mult
        return 1.0


class HealsOthers(MobTrait, frozen=True):
    """Periodically heals other mobs in range and sight, except bosses."""

    spec: Heal

    def describe(self, moves: dict[str, MobMove]) -> str:
        return tr(
            "Every {seconds} s, it restores {share} health to other mobs within {tiles} tiles.",
            seconds=self.spec.period_s,
            share=percent(self.spec.share),
            tiles=self.spec.radius_tiles,
        )

    def on_turn(self, run: Run, mob: Mob) -> None:
        if run.state.tick < mob.role_ready:
            return
        for ally in attacks.mobs_under(run, Circle(mob.x, mob.y, self.spec.radius_tiles)):
            stats = run.stats(ally)
            if ally.health < stats.max_health and ally.elite != mob.elite and not stats.is_boss:
                amount = rounded(stats.max_health * self.spec.share)
                amount = min(amount, stats.max_health - ally.health)
                ally.health += amount
                mob.role_ready = run.state.tick + ticks(self.spec.period_s)
                run.emit(events.Healed(ally.id, amount, ally.health, mob.id))


class Summons(MobTrait, frozen=True):
    """Calls up mobs that the stage could hold. They pay nothing, are no kills, and die with it."""

    spec: Summon

    def describe(self, moves: dict[str, MobMove]) -> str:
        return tr(
            "Every {seconds} s, it summons helpers, up to {most} at once. "
            "They give no reward, and fall when it does.",
            seconds=self.spec.period_s,
            most=self.spec.most,
        )

    def on_turn(self, run: Run, mob: Mob) -> None:
        if run.state.tick < mob.role_ready or mob.summoner is not None:
            return
        alive = sum(other.summoner == mob.id for other in run.scene.mobs)
        count, kinds = min(self.spec.count, self.spec.most - alive), self._kinds(run, mob)
        mob.role_ready = run.state.tick + ticks(self.spec.period_s)
        if count <= 0 or not kinds:
            return
        aim, called = normalised(run.hero.x - mob.x, run.hero.y - mob.y), []
        for way in spread(aim, count, SUMMONING_DEG):
            kind = run.dice.pick(kinds)
            far = run.floor.run_up(mob.x, mob.y, way, run.stats(mob).radius, SUMMONING_TILES)
            helper = spawning.spawn(
                run, kind, (mob.x + way[0] * far, mob.y + way[1] * far), mob.room
            )
            helper.summoner = mob.id
            called.append(helper)
        run.emit(events.Summoned(mob.id, [helper.id for helper in called]))
        for helper in called:
            waking.wake(run, helper)

    def _kinds(self, run: Run, mob: Mob) -> list[str]:
        """None is wider than the summoner, so each fits wherever it does."""
        assert run.scene.stage
        tables = run.tables
        return [
            kind
            for kind in run.content.residents(run.scene.stage)
            if tables.tiers[tables.mobs[kind].tier].size == self.spec.size
            and kind != run.region.boss
            and spawning.radius_of(run, kind) <= run.stats(mob).radius
        ]
