"""The behaviours through which Keeper's turns reach Saga's moves, soldiers and buildings."""

from shardkeep.campaigns.keeper.behaviours import hooks
from shardkeep.campaigns.keeper.behaviours.hooks import Hazard, Omen, SharedRoll, Trait
from shardkeep.campaigns.keeper.content.schema import Tables
from shardkeep.campaigns.keeper.rules import attacks
from shardkeep.campaigns.keeper.run import Run as KeeperRun
from shardkeep.campaigns.keeper.state import Enemy, Intent
from shardkeep.saga import events
from shardkeep.saga.combat import actions, conditions, damage, effects, stats
from shardkeep.saga.combat.effects import host_of
from shardkeep.saga.content.schema import Action, AtGate, Creature, Move, at_level
from shardkeep.saga.fields.road import USUAL_BLOW
from shardkeep.saga.run import Happening, Run
from shardkeep.saga.state import HERO
from shardkeep.saga.text.descriptions import describe, describe_move

OMENS: dict[Action, Omen] = {
    "summon": "summon",
    "heal": "heal",
    "empower": "empower",
    "might": "empower",
    "guard": "dodge",
    "aegis": "dodge",
    "echo": "repeat",
    "shatter": "shatter",
    "steal": "drain",
}
PLAIN_ATTACK = Move(name="", damage=USUAL_BLOW)


def moves_of(creature: Creature) -> dict[str, Move]:
    """By the keys under which Keeper's intents name them."""
    gate = creature.gate
    moves = {f"move_{index}": move for index, move in enumerate(gate.moves or (PLAIN_ATTACK,))}
    return moves | {f"later_{index}": move for index, move in enumerate(gate.later_moves)}


def blow_size(run: Run, enemy: int, move: Move) -> int:
    """What each of a move's blows would deal now, before the hero's defences."""
    return damage.strengthened(run, enemy, stats.might(run, enemy) * move.damage / 100)


def _start_of_later_cycle(gate: AtGate, turns_made: int) -> int:
    """A boss who is enraged before he has made his heavy move makes it next."""
    if any(move.is_heavy for move in gate.moves[:turns_made]):
        return 0
    return next((index for index, move in enumerate(gate.later_moves) if move.is_heavy), 0)


class FollowsCycle(Trait[KeeperRun], frozen=True):
    """Chooses each turn's move, and says what the creature does besides."""

    creature: Creature

    def describe(self, tables: Tables) -> str:
        return describe(self.creature)

    def plan(self, run: KeeperRun, enemy: Enemy, intent: Intent, roll: SharedRoll) -> bool:
        saga, gate, intent.damage = host_of(run), self.creature.gate, None
        fighter = saga.fighters[enemy.id]
        is_low = conditions.holds(saga, "low", Happening("beat", enemy.id))
        if gate.later_moves and is_low and not fighter.is_enraged:
            fighter.is_enraged, fighter.turn = True, _start_of_later_cycle(gate, fighter.turn)
            run.emit(events.Enraged(enemy.id))
        prefix, cycle = ("later", gate.later_moves) if fighter.is_enraged else ("move", gate.moves)
        key = f"{prefix}_{fighter.turn % max(1, len(cycle))}"
        fighter.turn += 1
        if fighter.misses_turn or fighter.trance:
            fighter.misses_turn = False
        else:
            intent.moves.append(key)
            move = moves_of(self.creature)[key]
            intent.damage = move.damage if move.is_heavy else None
        return False


class MakesMove(Trait[KeeperRun], frozen=True):
    """Keeper's own rules deal a heavy move's first blow, after its mini-game."""

    key: str
    move: Move

    def describe(self, tables: Tables) -> str:
        """No description, since the cycle of moves shows it."""
        return ""

    def sign(self, run: KeeperRun, enemy: Enemy) -> hooks.Move | None:
        move = self.move
        if not move.effects:
            return None
        effect = move.effects[0]
        amount = at_level(effect.amount, 1) if effect.of == "points" else None
        return hooks.Move(OMENS.get(effect.do, "hurt"), lambda: describe_move(move), amount)

    def act(self, run: KeeperRun, enemy: Enemy) -> None:
        saga, move = host_of(run), self.move
        if move.name:
            run.emit(events.MoveMade(enemy.id, self.key))
        blows = move.times - 1 if move.is_heavy else move.times
        for _ in range(blows if move.damage else 0):
            if enemy.health and not _is_taken_by_soldier(saga, enemy, move):
                attacks.enemy_attacks(run, enemy, move.damage)
        if enemy.health:
            effects.perform(saga, move.effects, Happening("power", enemy.id, HERO), enemy.kind)
            effects.settle(saga)


def _is_taken_by_soldier(run: Run, enemy: Enemy, move: Move) -> bool:
    """Whether the front soldier takes this blow: each turn's first that is not a boss's."""
    gate, soldiers = run.state.gate, run.state.road.soldiers
    assert gate
    assert gate.keeper.battle
    turn = gate.keeper.battle.turn
    if not soldiers or gate.covered_turn == turn or run.creature(enemy.id).rank == "boss":
        return False
    gate.covered_turn, front = turn, soldiers[0].id
    if dealt := damage.attack(run, enemy.id, front, move.damage):
        run.field.wound(front, dealt, enemy.id, enemy.kind)
    effects.settle(run)
    return True


class Night(Hazard[KeeperRun], frozen=True):
    """Soldiers and buildings strike after the hero's last action, and a turn's end is a beat."""

    def describe(self, tables: Tables) -> str:
        return ""

    def after_action(self, run: KeeperRun, roll: SharedRoll) -> None:
        saga = host_of(run)
        if run.battle.actions:
            return
        for soldier in tuple(saga.state.road.soldiers):
            if (target := _allies_target(saga, run)) is not None:
                actions.soldier_strikes(saga, soldier.id, target, USUAL_BLOW)
                effects.settle(saga)
        for building in saga.field.auras():
            target = _allies_target(saga, run)
            if target is not None and saga.content.has_trigger(building.kind, "volley"):
                effects.trigger(saga, "volley", HERO, target, building)
        assert saga.state.gate
        saga.state.gate.enemies_turn = run.battle.turn

    def on_turn_end(self, run: KeeperRun, roll: SharedRoll) -> None:
        effects.pass_beat(host_of(run))


def _allies_target(saga: Run, run: KeeperRun) -> int | None:
    """The enemy that the hero last attacked, or else the weakest."""
    enemies = saga.field.enemies()
    if run.battle.last_target in enemies:
        return run.battle.last_target
    return min(enemies, key=saga.field.health, default=None)
