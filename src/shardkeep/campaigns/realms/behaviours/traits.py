"""What elites and bosses do besides their moves. Their plain multipliers are in `mob_stats`."""

from collections.abc import Callable
from typing import Any

from shardkeep.campaigns.realms import events
from shardkeep.campaigns.realms.behaviours import roles
from shardkeep.campaigns.realms.behaviours.hooks import MobMove, MobTrait
from shardkeep.campaigns.realms.content.derived import GOLDEN
from shardkeep.campaigns.realms.content.schema import Elite, MobRules, ticks
from shardkeep.campaigns.realms.rules import mob_attacks
from shardkeep.campaigns.realms.run import Run
from shardkeep.campaigns.realms.space import layout as marks
from shardkeep.campaigns.realms.state import NOBODY, Chest, Mob
from shardkeep.text import percent, tr
from shardkeep.text.punctuation import paragraph


def with_damage(move: MobMove, reach: float = 0) -> str:
    """A move's description, with its share of the mob's damage if that is not the whole."""
    if move.damage_mult == 1:
        return move.describe(reach)
    share = percent(move.damage_mult)
    return paragraph([move.describe(reach), tr("That deals {share} damage.", share=share)])


class ReplacesMove(MobTrait, frozen=True):
    """Replaces the mob's own move."""

    move: str

    def describe(self, moves: dict[str, MobMove]) -> str:
        return tr("Its attack is replaced. {move}", move=with_damage(moves[self.move]))

    def phases(self, own: list[list[str]]) -> list[list[str]]:
        return [[self.move]]


class StrikesOnDeath(MobTrait, frozen=True):
    """This move is wound up where the mob dies, with its damage."""

    move: str

    def describe(self, moves: dict[str, MobMove]) -> str:
        return tr("As it dies: {move}", move=with_damage(moves[self.move]))

    def on_death(self, run: Run, mob: Mob) -> None:
        blow = mob_attacks.blow_of(run, mob, self.move, NOBODY)
        mob_attacks.start_unattended(run, self.move, blow, mob.x, mob.y)


class Enrages(MobTrait, frozen=True):
    """Goes on to its second phase at a share of its health (R33)."""

    share: float

    def describe(self, moves: dict[str, MobMove]) -> str:
        share = percent(self.share)
        return tr("At {share} health, it is enraged, and changes its moves.", share=share)

    def on_wounded(self, run: Run, mob: Mob) -> None:
        if not mob.phase and mob.health <= run.stats(mob).max_health * self.share:
            mob.phase, mob.turn = 1, 0
            run.emit(events.Enraged(mob.id))


class SkipsStuckMove(MobTrait, frozen=True):
    """Passes over a move that it has long been unable to begin (R33)."""

    after_s: float

    def on_chasing(self, run: Run, mob: Mob) -> None:
        if run.state.tick - max(mob.ready, mob.until) >= ticks(self.after_s):
            mob.turn, mob.ready = mob.turn + 1, run.state.tick


class HoldsArena(MobTrait, frozen=True):
    """Its death opens the door, ends its shots and leaves the golden chests (R33)."""

    def on_death(self, run: Run, mob: Mob) -> None:
        scene, spot = run.scene, run.layout.spots(marks.GOLDEN_CHEST, mob.room)[0]
        for _ in range(run.tables.chests[GOLDEN].per_boss_stage):
            scene.chests.append(Chest(GOLDEN, mob.room, *spot))
        scene.shots = [shot for shot in scene.shots if shot.blow.source != mob.id]
        scene.is_sealed = False
        run.load_floor()


ELITE_FIELDS: dict[str, Callable[[Any], MobTrait]] = {  # of elites.toml
    "move": ReplacesMove,
    "last_move": StrikesOnDeath,
    "shield": roles.ShieldsOthers,
    "heal": roles.HealsOthers,
    "summon": roles.Summons,
}


def of_elite(spec: Elite) -> tuple[MobTrait, ...]:
    given = ((trait, getattr(spec, field)) for field, trait in ELITE_FIELDS.items())
    return tuple(trait(value) for trait, value in given if value)


def of_boss(rules: MobRules) -> tuple[MobTrait, ...]:
    return Enrages(rules.boss_phase_share), SkipsStuckMove(rules.boss_skip_s), HoldsArena()
